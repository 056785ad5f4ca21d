//! One cycle of a wave, kept at several bandwidths so that no pitch aliases.

use std::f32::consts::{PI, TAU};
use std::sync::{Arc, LazyLock};

const SIZE_BITS: u32 = 11;
const SIZE: usize = 1 << SIZE_BITS;
/// How many harmonics each copy keeps.
const BANDWIDTHS: [usize; 16] = [1, 2, 3, 4, 6, 8, 11, 16, 22, 32, 45, 64, 90, 128, 181, 256];

/// The first sample is repeated at the end.
pub type Cycle = [f32; SIZE + 1];

static SINE_CYCLE: LazyLock<Cycle> =
    LazyLock::new(|| std::array::from_fn(|i| libm::sinf(TAU * i as f32 / SIZE as f32)));

pub static SINE: LazyLock<Arc<Wavetable>> = LazyLock::new(|| Wavetable::new(|n| [f32::from(n == 1), 0.0]));
pub static SAW: LazyLock<Arc<Wavetable>> = LazyLock::new(|| Wavetable::new(|n| [2.0 / (PI * n as f32), 0.0]));
pub static TRIANGLE: LazyLock<Arc<Wavetable>> =
    LazyLock::new(|| Wavetable::new(|n| [[0.0, 8.0, 0.0, -8.0][n % 4] / (PI * PI * (n * n) as f32), 0.0]));

pub struct Wavetable(Vec<Cycle>);

impl Wavetable {
    /// `harmonic(n)` gives the nth sine's and cosine's amplitude.
    fn new(harmonic: impl Fn(usize) -> [f32; 2]) -> Arc<Self> {
        let (mut cycle, mut added, wave) = ([0.0; SIZE + 1], 0, &*SINE_CYCLE);
        let cycles = BANDWIDTHS.map(|bandwidth| {
            for (n, [sine, cosine]) in
                (added + 1..=bandwidth).map(|n| (n, harmonic(n))).filter(|(_, parts)| *parts != [0.0; 2])
            {
                for (i, sample) in cycle.iter_mut().enumerate() {
                    *sample += sine * wave[n * i % SIZE] + cosine * wave[(n * i + SIZE / 4) % SIZE];
                }
            }
            added = bandwidth;
            cycle
        });
        Arc::new(Self(cycles.into()))
    }

    /// A staircase through `levels`, as a sound chip would play them. Their scale and offset do not matter.
    pub fn from_steps(levels: &[f32]) -> Arc<Self> {
        let (low, high) =
            levels.iter().fold((f32::MAX, f32::MIN), |(low, high), &level| (low.min(level), high.max(level)));
        let scale = 2.0 / (high - low).max(f32::EPSILON);
        Self::new(|n| {
            levels.iter().zip(levels.iter().cycle().skip(1)).zip(1..).fold(
                [0.0; 2],
                |[sine, cosine], ((level, next), step)| {
                    let angle = TAU * (n * step % levels.len()) as f32 / levels.len() as f32;
                    let jump = (next - level) * scale / (PI * n as f32);
                    [sine + jump * libm::cosf(angle), cosine - jump * libm::sinf(angle)]
                },
            )
        })
    }

    /// The richest copy that stays under half the sample rate at `step` cycles a sample.
    pub fn cycle_for(&self, step: f32) -> Option<&Cycle> {
        BANDWIDTHS.iter().rposition(|&harmonics| harmonics as f32 * step < 0.5).map(|level| &self.0[level])
    }
}

pub fn sine() -> &'static Cycle {
    &SINE_CYCLE
}

/// `phase` runs once round the cycle over the whole range of a `u32`.
#[inline(always)]
pub fn read(cycle: &Cycle, phase: u32) -> f32 {
    let (index, between) = ((phase >> (32 - SIZE_BITS)) as usize, (phase << SIZE_BITS >> 8) as f32 / (1 << 24) as f32);
    cycle[index] + (cycle[index + 1] - cycle[index]) * between
}
