//! Many copies of one sprite, at the speed of writing their quads.

use std::sync::Arc;

use bytemuck::cast;
use cart::Picture;

use crate::{Canvas, Look, Quad, Rect};

const RUN: usize = 256;
/// Adding this leaves a float's nearest whole number in its low bits, for anything within [`FAR`].
const ROUNDER: f32 = 12_582_912.0;
const FAR: f32 = 4_000_000.0;

/// Rounds down. Unlike a cast, this becomes vector instructions on every x86-64.
#[inline(always)]
fn floor(coordinate: f32) -> i32 {
    let near = if coordinate > -FAR { coordinate } else { -FAR };
    let near = if near < FAR { near } else { FAR };
    let rounded = near + ROUNDER;
    (rounded.to_bits() as i32).wrapping_sub(ROUNDER.to_bits() as i32).wrapping_sub(i32::from(rounded - ROUNDER > near))
}

impl Canvas {
    /// Draws `source` centred on each x and y.
    pub fn stamps(&mut self, picture: &Arc<Picture>, source: [u16; 4], look: Look, [xs, ys]: [&[f32]; 2]) {
        let (width, height) = (i32::from(source[2]), i32::from(source[3]));
        if xs.is_empty() || self.clip.is_empty() {
            return;
        }
        let template = self.quad(picture, source, Rect::new(0, 0, width, height), look, 0);
        let [head, tail]: [u128; 2] = cast(Quad { position: [0; 2], ..template });
        let shift = [self.shift[0] - width / 2, self.shift[1] - height / 2];
        let seen = Rect { left: self.clip.left - width, top: self.clip.top - height, ..self.clip };
        let (mut corners, mut shown) = ([0u32; RUN], [false; RUN]);
        for (xs, ys) in xs.chunks(RUN).zip(ys.chunks(RUN)) {
            for ((corner, shown), (&x, &y)) in corners.iter_mut().zip(&mut shown).zip(xs.iter().zip(ys)) {
                let (x, y) = (floor(x).wrapping_add(shift[0]), floor(y).wrapping_add(shift[1]));
                *corner = x as u32 & 0xffff | (y as u32) << 16;
                *shown = (x > seen.left) & (x < seen.right) & (y > seen.top) & (y < seen.bottom);
            }
            let mut count = xs.len();
            if !shown[..count].iter().fold(true, |all, shown| all & shown) {
                count = (0..count).fold(0, |kept, index| {
                    corners[kept] = corners[index];
                    kept + usize::from(shown[index])
                });
            }
            if !self.has_room(count) {
                return;
            }
            // As two wide stores, where a struct would be written field by field.
            let quads = corners[..count].iter().map(|&corner| cast::<_, Quad>([head | u128::from(corner), tail]));
            self.frame.quads.extend(quads);
        }
    }
}
