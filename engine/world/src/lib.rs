//! The hot, general parts of a game's rules: tile collision, paths, overlaps, swarms, random numbers and noise.
//!
//! Everything here is plain data that gives the same answers on every system.

mod noise;
pub mod path;
mod random;
mod rounding;
mod space;
pub mod swarm;
pub mod terrain;

pub use noise::noise;
pub use random::Random;
pub use rounding::{floor, round};
pub use space::Space;

/// Boxes that only touch do not overlap.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Area {
    pub corner: [f64; 2],
    pub size: [f64; 2],
}

impl Area {
    pub fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { corner: [x, y], size: [width.max(0.0), height.max(0.0)] }
    }

    #[inline]
    pub fn end(self, axis: usize) -> f64 {
        self.corner[axis] + self.size[axis]
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        (0..2).all(|axis| self.corner[axis] < other.end(axis) && other.corner[axis] < self.end(axis))
    }

    /// To its nearest point, which is 0 inside it.
    #[inline]
    pub fn distance_squared(self, point: [f64; 2]) -> f64 {
        // `f64::max` spends instructions on NaN.
        let larger = |a: f64, b: f64| if a > b { a } else { b };
        let gap = |axis: usize| larger(larger(self.corner[axis] - point[axis], point[axis] - self.end(axis)), 0.0);
        gap(0) * gap(0) + gap(1) * gap(1)
    }

    /// The square about a circle.
    pub fn around([x, y]: [f64; 2], radius: f64) -> Self {
        Self::new(x - radius, y - radius, 2.0 * radius, 2.0 * radius)
    }
}
