//! Sound from text: `.sfx` effects and `.song` music, on one band-limited synthesiser.
//!
//! [`effect`] renders an effect to samples. [`Song::parse`] compiles music, which a [`Player`] plays as it goes.

mod effect;
mod instrument;
mod mml;
mod note;
mod player;
mod sections;
mod song;
mod wavetable;

use std::sync::Arc;

pub use effect::effect;
pub use player::Player;
pub use song::Song;

/// The left and right ear, from -1 to 1.
pub type Stereo = [f32; 2];

/// One or two interleaved channels.
pub struct Samples {
    pub rate: u32,
    pub channels: usize,
    pub data: Vec<i16>,
}

impl Samples {
    pub const FULL_SCALE: f32 = 32768.0;

    pub fn frames(&self) -> usize {
        self.data.len() / self.channels
    }

    pub fn seconds(&self) -> f64 {
        self.frames() as f64 / f64::from(self.rate)
    }

    /// The nearest 16-bit sample to a level from -1 to 1.
    pub fn quantise(level: f32) -> i16 {
        (level * Self::FULL_SCALE).round() as i16
    }
}

/// What is wrong on a line, counted from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    pub line: usize,
    pub message: String,
}

/// Finds the recording that a `sample = path` setting names.
pub type LoadSample<'a> = &'a dyn Fn(&str) -> Result<Arc<Samples>, String>;

/// Each ear's gain. The middle is full in both, and moving away lowers only the far ear.
pub fn balance(pan: f32) -> Stereo {
    let far = libm::cosf(pan.abs().min(1.0) * std::f32::consts::FRAC_PI_2).max(0.0);
    if pan > 0.0 { [far, 1.0] } else { [1.0, far] }
}
