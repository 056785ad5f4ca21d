//! Decoded sounds.

use std::sync::Arc;

pub use synth::{Samples, Song};

#[derive(Clone)]
pub enum Sound {
    Samples(Arc<Samples>),
    Song(Arc<Song>),
}

impl Sound {
    pub fn seconds(&self) -> f64 {
        match self {
            Self::Samples(samples) => samples.seconds(),
            Self::Song(song) => song.seconds,
        }
    }
}
