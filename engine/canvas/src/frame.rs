//! One tick's drawing, laid out as the GPU reads it.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use cart::{Picture, Rgba};
use xxhash_rust::xxh3::Xxh3;

/// `shaders/quads.wgsl` reads this as one instance.
#[derive(Debug, Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Quad {
    /// The top left, before rotation.
    pub position: [i16; 2],
    pub size: [u16; 2],
    /// Left, top, width and height in the picture.
    pub source: [u16; 4],
    pub color: Rgba,
    /// An index into [`Frame::pictures`].
    pub picture: u16,
    pub flags: u8,
    /// How far the colour is pushed to white.
    pub flash: u8,
    /// From the top left, in half pixels.
    pub pivot: [i16; 2],
    pub angle: f32,
}

impl Quad {
    pub const FLIP_X: u8 = 1;
    pub const FLIP_Y: u8 = 2;
    pub const FLIP_DIAGONAL: u8 = 4;
    pub const ADDITIVE: u8 = 8;

    /// One white pixel of the frame's first picture.
    pub const SOLID: Self = Self {
        position: [0; 2],
        size: [1; 2],
        source: [0, 0, 1, 1],
        color: Rgba::WHITE,
        picture: 0,
        flags: 0,
        flash: 0,
        pivot: [0; 2],
        angle: 0.0,
    };
}

/// Pixels from `left, top` up to but not including `right, bottom`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    #[inline]
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { left: x, top: y, right: x + width, bottom: y + height }
    }

    #[inline]
    pub fn width(self) -> i32 {
        self.right - self.left
    }

    #[inline]
    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    #[inline]
    pub fn moved(self, x: i32, y: i32) -> Self {
        Self { left: self.left + x, top: self.top + y, right: self.right + x, bottom: self.bottom + y }
    }

    pub fn grown(self, by: i32) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    #[inline]
    pub fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Blend {
    #[default]
    Normal,
    /// Brightens. It shares a draw call with `Normal`.
    Add,
    /// Darkens.
    Multiply,
    /// Removes what is under it.
    Erase,
    /// Keeps only what is under it.
    Mask,
}

/// Quads that can be drawn together.
#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    pub quads: Range<u32>,
    pub clip: Rect,
    pub blend: Blend,
    /// An earlier pass that these quads show, in place of their pictures.
    pub layer: Option<u8>,
}

/// What is drawn on the screen, or on one off-screen layer.
#[derive(Debug, Clone, PartialEq)]
pub struct Pass {
    pub background: Rgba,
    pub runs: Vec<Run>,
}

#[derive(Debug, Clone, Default)]
pub struct Frame {
    pub size: [u16; 2],
    /// In order of first use.
    pub pictures: Vec<Arc<Picture>>,
    pub quads: Vec<Quad>,
    /// The last is the screen.
    pub passes: Vec<Pass>,
}

impl Frame {
    /// Feeds `hasher` everything that decides the frame's pixels.
    pub fn feed(&self, hasher: &mut Xxh3) {
        hasher.update(bytemuck::cast_slice(&self.quads));
        for picture in &self.pictures {
            hasher.update(&picture.fingerprint().to_le_bytes());
        }
        for pass in &self.passes {
            hasher.update(&pass.background.0);
            for run in &pass.runs {
                hasher.update(bytemuck::bytes_of(&[
                    run.quads.end,
                    run.blend as u32,
                    run.layer.map_or(u32::MAX, u32::from),
                ]));
                hasher.update(bytemuck::bytes_of(&run.clip));
            }
        }
    }
}
