//! The console's own sounds.

use std::sync::{Arc, OnceLock};

use cart::sound::Sound;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Chime {
    Move,
    Confirm,
    Back,
    Insert,
    Refuse,
}

impl Chime {
    fn recipe(self) -> &'static str {
        match self {
            Self::Move => "wave triangle\npitch a5\ndecay 0.06\nvolume 0.25",
            Self::Confirm => "wave triangle\npitch e5\narpeggio 0 7\nhold 0.05\ndecay 0.14\nvolume 0.3",
            Self::Back => "wave triangle\npitch e5\narpeggio 0 -5\nhold 0.05\ndecay 0.12\nvolume 0.3",
            Self::Insert => {
                "preset low_tom\nvolume 0.3\n== layer\npreset bell\npitch c6\narpeggio 0 7 12\ndelay 0.05\ndecay 0.6\nvolume 0.16"
            }
            Self::Refuse => "preset deny\nvolume 0.25",
        }
    }

    pub fn sound(self) -> Arc<Sound> {
        static SOUNDS: [OnceLock<Arc<Sound>>; 5] = [const { OnceLock::new() }; _];
        let render =
            || synth::effect(self.recipe(), &|_| Err(String::new())).expect("the console's own effects are right");
        SOUNDS[self as usize].get_or_init(|| Arc::new(Sound::Samples(Arc::new(render())))).clone()
    }
}
