//! Decides how many ticks each displayed frame runs, so that there are 60 a second on any display.

use std::time::Duration;

use machine::TICKS_PER_SECOND;

const RATE: f64 = TICKS_PER_SECOND as f64;
/// After a stall, the rest is dropped.
const MOST_CAUGHT_UP: Duration = Duration::from_millis(200);
/// A frame runs exactly one tick while that is within this many ticks of what is owed, whatever the jitter.
const TOLERANCE: f64 = 0.75;
/// A display that has run one tick a frame for this long may run this much slow for good, as 59.94 Hz does.
const STEADY_FRAMES: u32 = 12;
const FORGIVEN_EACH_FRAME: f64 = 0.0015;

#[derive(Default)]
pub struct Clock {
    /// In ticks. Negative when the game is ahead.
    owed: f64,
    steady_frames: u32,
}

impl Clock {
    /// How many ticks to run, now that `elapsed` has passed since the last call.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        self.owed = (self.owed + elapsed.as_secs_f64() * RATE).min(MOST_CAUGHT_UP.as_secs_f64() * RATE);
        let ticks = if (self.owed - 1.0).abs() <= TOLERANCE { 1 } else { self.owed.round() as u32 };
        self.owed -= f64::from(ticks);
        self.steady_frames = if ticks == 1 { self.steady_frames.saturating_add(1) } else { 0 };
        if self.steady_frames > STEADY_FRAMES {
            self.owed -= self.owed.clamp(0.0, FORGIVEN_EACH_FRAME);
        }
        ticks
    }

    /// How long after the last call the next tick may run.
    pub fn wait(&self) -> Duration {
        Duration::from_secs_f64((1.001 - TOLERANCE - self.owed).max(0.0) / RATE)
    }
}
