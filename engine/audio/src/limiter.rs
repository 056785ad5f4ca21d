//! Keeps the mix under full scale, and leaves it exactly as it is when it already fits.

use synth::Stereo;

const CEILING: f32 = 0.99;
/// Longer than a cycle of the lowest note, so that the gain does not ripple with the wave.
const HOLD_SECONDS: f32 = 0.05;
const RECOVERY_SECONDS: f32 = 0.15;

#[derive(Default)]
pub struct Limiter {
    /// How far the gain is below 1.
    reduction: f32,
    held_for: f32,
}

impl Limiter {
    pub fn process(&mut self, frames: &mut [Stereo], rate: f32) {
        for frame in frames {
            let needed = 1.0 - CEILING / frame[0].abs().max(frame[1].abs()).max(CEILING);
            if needed > 0.0 && needed >= self.reduction - 0.01 {
                self.held_for = 0.0;
            } else if self.held_for < HOLD_SECONDS {
                self.held_for += 1.0 / rate;
            } else {
                self.reduction = (self.reduction * (1.0 - 1.0 / (RECOVERY_SECONDS * rate)) - 1e-7).max(0.0);
            }
            self.reduction = self.reduction.max(needed);
            frame.iter_mut().for_each(|sample| *sample *= 1.0 - self.reduction);
        }
    }
}
