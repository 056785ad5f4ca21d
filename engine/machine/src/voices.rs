//! What is playing, worked out from ticks alone. The mixer follows this; nothing reads the mixer.

use std::sync::Arc;

use cart::sound::Sound;

use crate::TICKS_PER_SECOND;

const EFFECT_SLOTS: usize = 64;
pub const MUSIC_SLOT: usize = EFFECT_SLOTS;

#[derive(Clone)]
pub struct Voice {
    /// Counts up with each sound started.
    pub id: u64,
    pub sound: Arc<Sound>,
    /// `None` for the console's own sounds.
    pub file: Option<cart::FileId>,
    pub volume: f32,
    pub pan: f32,
    pub pitch: f32,
    pub looped: bool,
    /// Seconds of the sound that had played when this tick began.
    pub position: f64,
}

impl Voice {
    /// At its own loudness and pitch, once.
    pub fn new(id: u64, sound: Arc<Sound>) -> Self {
        Self { id, sound, file: None, volume: 1.0, pan: 0.0, pitch: 1.0, looped: false, position: 0.0 }
    }
}

/// What a slot plays from now on. With the id that it has already, only the settings change.
#[derive(Clone)]
pub struct SoundCommand {
    pub slot: usize,
    pub voice: Option<Voice>,
    /// How long the change takes.
    pub fade_ticks: u32,
}

#[derive(Clone)]
pub struct Voices {
    slots: [Option<Voice>; EFFECT_SLOTS + 1],
    /// The fade for each slot that this tick changed.
    changed: [Option<u32>; EFFECT_SLOTS + 1],
    started: u64,
}

impl Default for Voices {
    fn default() -> Self {
        Self { slots: [const { None }; EFFECT_SLOTS + 1], changed: [None; EFFECT_SLOTS + 1], started: 0 }
    }
}

impl Voices {
    pub fn next_id(&mut self) -> u64 {
        self.started += 1;
        self.started
    }

    /// A free slot, or else the oldest voice's, sparing loops.
    pub fn slot_for_effect(&self) -> usize {
        // Taking slots in turn leaves a sound that has just ended here time to end in the mixer.
        let in_turn = (0..EFFECT_SLOTS).map(|step| (self.started as usize + step) % EFFECT_SLOTS);
        in_turn.min_by_key(|&slot| self.slots[slot].as_ref().map(|voice| (voice.looped, voice.id))).unwrap_or(0)
    }

    pub fn find(&self, id: u64) -> Option<usize> {
        self.slots.iter().position(|voice| voice.as_ref().is_some_and(|voice| voice.id == id))
    }

    pub fn all(&self) -> &[Option<Voice>] {
        &self.slots
    }

    pub fn get(&self, slot: usize) -> Option<&Voice> {
        self.slots[slot].as_ref()
    }

    /// The slot, to be changed over `fade_ticks`.
    pub fn change(&mut self, slot: usize, fade_ticks: u32) -> &mut Option<Voice> {
        self.changed[slot] = Some(fade_ticks);
        &mut self.slots[slot]
    }

    pub fn report_changes(&mut self, commands: &mut Vec<SoundCommand>) {
        for (slot, (voice, changed)) in self.slots.iter().zip(&mut self.changed).enumerate() {
            commands.extend(changed.take().map(|fade_ticks| SoundCommand { slot, voice: voice.clone(), fade_ticks }));
        }
    }

    pub fn advance(&mut self) {
        for slot in &mut self.slots {
            slot.take_if(|voice| {
                voice.position += f64::from(voice.pitch) / f64::from(TICKS_PER_SECOND);
                !voice.looped && voice.position + 1e-9 >= voice.sound.seconds()
            });
        }
    }
}
