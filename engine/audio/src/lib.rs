//! Turns a machine's sound commands into samples.
//!
//! A [`Speaker`] mixes in the sound card's callback. A [`Recorder`] mixes a tick at a time, with no device.

mod limiter;
mod mixer;
mod recorder;
mod source;
mod speaker;

pub use mixer::{Bus, Cue, Mixer};
pub use recorder::Recorder;
pub use speaker::{Speaker, spread};
pub use synth::Stereo;
