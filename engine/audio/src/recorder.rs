//! Mixes in step with the ticks, for a file or a test.

use machine::{SoundCommand, TICKS_PER_SECOND};
use synth::{Samples, Stereo};

use crate::{Bus, Cue, Mixer};

#[derive(Default)]
pub struct Recorder(Mixer);

impl Recorder {
    pub const RATE: u32 = 48_000;
    pub const TICK_FRAMES: usize = (Self::RATE / TICKS_PER_SECOND) as usize;

    pub fn hear(&mut self, commands: &[SoundCommand]) {
        commands.iter().for_each(|command| self.0.apply(Cue::new(Bus::Cart, command), drop));
    }

    /// The next tick's worth of sound.
    pub fn tick(&mut self) -> [[i16; 2]; Self::TICK_FRAMES] {
        let mut frames: [Stereo; Self::TICK_FRAMES] = [[0.0; 2]; _];
        self.0.render(&mut frames, Self::RATE, drop);
        frames.map(|frame| frame.map(Samples::quantise))
    }
}
