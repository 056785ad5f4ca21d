//! Smooth gradient noise.

use std::f64::consts::SQRT_2;

use crate::Random;

/// Sixteen directions, none along an axis, so that a line of noise is never flat.
const SLOPES: [[f64; 2]; 4] = [[0.98, 0.195], [0.831, 0.555], [0.555, 0.831], [0.195, 0.98]];

/// From -1 to 1, with features about one unit across. Each further octave adds detail of half the size.
pub fn noise(point: [f64; 2], seed: u64, octaves: u32) -> f64 {
    let mut seeds = Random::new(seed);
    let (sum, weights) = (0..octaves).fold((0.0, 0.0), |(sum, weights), octave| {
        let (scale, seed) = (f64::from(1 << octave), seeds.bits());
        // Gradient noise is zero on its lattice, so the lattice is kept off whole numbers.
        let shifted = [0, 1].map(|axis| point[axis] * scale + 0.25 + 0.5 * seeds.fraction());
        (sum + one_octave(shifted, seed) / scale, weights + 1.0 / scale)
    });
    (sum / weights).clamp(-1.0, 1.0)
}

fn one_octave(point: [f64; 2], seed: u64) -> f64 {
    let cell = point.map(f64::floor);
    let [x, y] = [point[0] - cell[0], point[1] - cell[1]];
    let corner = |right: u8, down: u8| {
        let [column, row] =
            [(cell[0], right), (cell[1], down)].map(|(side, step)| (side as i64 as u32).wrapping_add(step.into()));
        let bits = Random::new(seed ^ (u64::from(column) << 32 | u64::from(row))).bits();
        let ([across, along], sign) = (SLOPES[bits as usize & 3], |bit: u64| if bits & bit == 0 { 1.0 } else { -1.0 });
        sign(4) * across * (x - f64::from(right)) + sign(8) * along * (y - f64::from(down))
    };
    let blend = |from: f64, to: f64, t: f64| from + (to - from) * t * t * t * (t * (6.0 * t - 15.0) + 10.0);
    SQRT_2 * blend(blend(corner(0, 0), corner(1, 0), x), blend(corner(0, 1), corner(1, 1), x), y)
}
