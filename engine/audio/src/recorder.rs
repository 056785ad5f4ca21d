//! Mixes in step with the ticks, for a file or a test.

use cart::Swaps;
use machine::{SoundCommand, TICKS_PER_SECOND};
use synth::{Samples, Stereo};

use crate::{Conductor, Mixer};

pub struct Recorder {
    conductor: Conductor,
    mixer: Mixer,
}

impl Default for Recorder {
    fn default() -> Self {
        Self { conductor: Conductor::new(true), mixer: Mixer::default() }
    }
}

impl Recorder {
    pub const RATE: u32 = 48_000;
    pub const TICK_FRAMES: usize = (Self::RATE / TICKS_PER_SECOND) as usize;

    pub fn hear(&mut self, commands: &[SoundCommand]) {
        commands.iter().for_each(|command| self.mixer.apply(self.conductor.cue(command, &Swaps::default()), drop));
    }

    /// The next tick's worth of sound.
    pub fn tick(&mut self) -> [[i16; 2]; Self::TICK_FRAMES] {
        let mut frames: [Stereo; Self::TICK_FRAMES] = [[0.0; 2]; _];
        self.mixer.render(&mut frames, Self::RATE, drop);
        frames.map(|frame| frame.map(Samples::quantise))
    }
}
