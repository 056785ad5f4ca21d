//! Keeps the mixer playing what a machine's voices say, through jumps in time too.

use std::sync::Arc;

use cart::Swaps;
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

    /// Starts each of `voices` from where it has got to. Use it after [`Self::stop`].
    pub fn resume(&mut self, voices: &[Option<Voice>], swaps: &Swaps) -> Vec<Cue> {
        let playing = voices.iter().enumerate().filter(|(_, voice)| voice.is_some());
        playing.map(|(slot, voice)| self.tell(slot, voice.as_ref(), 0.0, swaps)).collect()
    }
}
