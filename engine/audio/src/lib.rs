//! Turns a machine's sound commands into samples.
//!
//! A [`Conductor`] makes cues of them. A [`Speaker`] mixes in the sound card's callback. A [`Recorder`] mixes a tick at a time, with no device.

mod conductor;
mod limiter;
mod mixer;
mod recorder;
mod source;
mod speaker;
mod stream;

pub use conductor::Conductor;
pub use mixer::{Cue, Mixer, Volumes};
pub use recorder::Recorder;
pub use speaker::{Speaker, spread};
pub use synth::Stereo;
