//! What a tick gives out besides its frame.

use std::collections::BTreeMap;
use std::sync::Arc;

use xxhash_rust::xxh3::Xxh3;

use crate::{PLAYERS, SoundCommand};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rumble {
    pub strength: f32,
    pub ticks: u32,
}

#[derive(Clone, Default)]
pub struct Output {
    pub sounds: Vec<SoundCommand>,
    /// The slots that were written, or with `None`, erased.
    pub saves: BTreeMap<String, Option<Arc<[u8]>>>,
    pub rumble: [Option<Rumble>; PLAYERS],
    /// Whole lines, with no control codes.
    pub printed: String,
}

impl Output {
    pub(crate) fn clear(&mut self) {
        self.sounds.clear();
        self.saves.clear();
        self.rumble = [None; PLAYERS];
        self.printed.clear();
    }

    pub(crate) fn hash(&self, files: &cart::Files, hasher: &mut Xxh3) {
        for SoundCommand { slot, voice, fade_ticks } in &self.sounds {
            hasher.update(bytemuck::bytes_of(&[*slot as u32, *fade_ticks]));
            if let Some(voice) = voice {
                hasher.update(voice.file.map_or("", |file| files.path(file)).as_bytes());
                hasher.update(bytemuck::bytes_of(&[voice.id, voice.looped.into()]));
                hasher.update(bytemuck::bytes_of(&[voice.volume, voice.pan, voice.pitch]));
            }
        }
        for (slot, bytes) in &self.saves {
            for part in [slot.as_bytes(), bytes.as_deref().unwrap_or_default()] {
                hasher.update(&(part.len() as u32).to_le_bytes());
                hasher.update(part);
            }
        }
        for (seat, rumble) in (0..).zip(self.rumble) {
            if let Some(Rumble { strength, ticks }) = rumble {
                hasher.update(bytemuck::bytes_of(&[seat, strength.to_bits(), ticks]));
            }
        }
    }
}
