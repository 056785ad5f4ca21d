//! Sounds: short ones decoded whole, and long ones decoded as they play.

mod recording;
mod tracker;
mod wav;

use std::sync::Arc;

pub(crate) use recording::Recording;
pub use synth::{Samples, Song};
pub(crate) use tracker::Tracker;

use crate::limits;

#[derive(Clone)]
pub enum Sound {
    Samples(Arc<Samples>),
    Song(Arc<Song>),
    Stream(Arc<dyn Stream>),
}

impl Sound {
    pub fn seconds(&self) -> f64 {
        match self {
            Self::Samples(samples) => samples.seconds(),
            Self::Song(song) => song.seconds,
            Self::Stream(stream) => stream.format().frames as f64 / f64::from(stream.format().rate),
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Format {
    pub rate: u32,
    /// 1 or 2.
    pub channels: usize,
    pub frames: u64,
    /// The frame that a loop goes back to.
    pub loop_start: u64,
}

impl Format {
    fn checked(self) -> Result<Self, String> {
        match self {
            Self { rate: 0 | 768_001.., .. } => Err(format!("its sample rate is {}", self.rate)),
            Self { channels: 0 | 3.., .. } => {
                Err(format!("it has {} channels; save it as mono or stereo", self.channels))
            }
            _ if self.frames > limits::SOUND_SECONDS * u64::from(self.rate) => {
                Err(format!("a sound is limited to {} minutes", limits::SOUND_SECONDS / 60))
            }
            _ => Ok(self),
        }
    }

    pub(crate) fn decoded_bytes(self) -> u64 {
        self.frames * self.channels as u64 * 2
    }
}

/// Takes interleaved samples, and says whether it wants more.
pub type Sink<'a> = &'a mut dyn FnMut(&[i16]) -> bool;

pub trait Stream: Send + Sync {
    fn format(&self) -> Format;

    /// Decodes from the frame `start` to about the end.
    fn decode(&self, start: u64, sink: Sink) -> Result<(), String>;

    /// Like `decode`, but ends exactly where the format says, whatever the decoder does.
    fn play(&self, start: u64, sink: Sink) -> Result<(), String> {
        let format = self.format();
        let (mut left, mut wanted) = (format.frames.saturating_sub(start) as usize * format.channels, true);
        let mut give = |samples: &[i16]| {
            let count = samples.len().min(left);
            left -= count;
            wanted = wanted && sink(&samples[..count]);
            wanted && left > 0
        };
        let outcome = self.decode(start, &mut give);
        while give(&[0; 1024]) {}
        outcome
    }

    /// Decodes it all and keeps none. Decoders pass over damage, which leaves the sound short.
    fn verify(&self) -> Result<(), String> {
        let (Format { rate, channels, frames, .. }, mut found) = (self.format(), 0);
        self.decode(0, &mut |samples| {
            found += (samples.len() / channels) as u64;
            true
        })?;
        let lost = frames.saturating_sub(found) as f64 / f64::from(rate);
        if lost < 0.1 {
            Ok(())
        } else {
            Err(format!("it is damaged or cut short: {lost:.1} s of it cannot be decoded"))
        }
    }

    fn decode_whole(&self) -> Result<Samples, String> {
        let Format { rate, channels, frames, .. } = self.format();
        let mut data = Vec::with_capacity(frames as usize * channels);
        self.play(0, &mut |samples| {
            data.extend_from_slice(samples);
            true
        })?;
        Ok(Samples { rate, channels, data })
    }
}
