//! Keeps the mixer playing what a machine's voices say, through jumps in time too.

use std::sync::Arc;

use cart::Swaps;
use cart::sound::Sound;
use machine::{MUSIC_SLOT, SoundCommand, TICKS_PER_SECOND, Voice};

use crate::Cue;
use crate::mixer::Bus;

pub struct Conductor {
    /// What each slot was last told.
    told: [Option<Voice>; MUSIC_SLOT + 1],
    patient: bool,
}

impl Conductor {
    /// If it is `patient`, the mixer waits for long sounds to be decoded, which a sound card cannot do.
    pub fn new(patient: bool) -> Self {
        Self { told: [const { None }; _], patient }
    }

    pub fn cue(&mut self, command: &SoundCommand, swaps: &Swaps) -> Cue {
        self.tell(command.slot, command.voice.as_ref(), command.fade_ticks as f32 / TICKS_PER_SECOND as f32, swaps)
    }

    fn tell(&mut self, slot: usize, voice: Option<&Voice>, fade: f32, swaps: &Swaps) -> Cue {
        let voice = voice.map(|voice| Voice { sound: swaps.sound(&voice.sound).clone(), ..voice.clone() });
        let cue = match (&voice, &self.told[slot]) {
            (None, _) => Cue::stop(slot, fade),
            (Some(voice), Some(told)) if voice.id == told.id && Arc::ptr_eq(&voice.sound, &told.sound) => {
                Cue::adjust(slot, voice, fade)
            }
            (Some(voice), _) => Cue::play(Bus::Cart, slot, voice, fade, self.patient),
        };
        self.told[slot] = voice;
        cue
    }

    /// Silences the cart, and ends any pause.
    pub fn stop(&mut self) -> Cue {
        self.told.fill(None);
        Cue::stop_cart()
    }

    /// Brings the mixer into line with `voices`. A sound that it has already is left alone, and one that it lacks is
    /// joined where it has got to.
    pub fn follow(&mut self, voices: &[Option<Voice>], swaps: &Swaps) -> Vec<Cue> {
        let settings = |voice: &Voice, sound: &Arc<Sound>| {
            (voice.id, Arc::as_ptr(sound), voice.volume, voice.pan, voice.pitch, voice.looped)
        };
        let mut cues = Vec::new();
        for (slot, voice) in voices.iter().enumerate() {
            let told = self.told[slot].as_ref().map(|told| settings(told, &told.sound));
            if told != voice.as_ref().map(|voice| settings(voice, swaps.sound(&voice.sound))) {
                cues.push(self.tell(slot, voice.as_ref(), 0.0, swaps));
            }
        }
        cues
    }
}
