//! Tile maps, whichever editor made them.

pub(crate) mod tmx;
mod xml;

use std::sync::Arc;

pub use tmx::as_typed;

use crate::{Data, Grid, Picture, Rgba};

/// A cell is a tile's number, 0 for none, with these flags above it.
pub const FLIP_X: u32 = 1 << 31;
pub const FLIP_Y: u32 = 1 << 30;
/// Swaps the tile's axes, before the other flips.
pub const FLIP_DIAGONAL: u32 = 1 << 29;
pub const TILE_NUMBER: u32 = FLIP_DIAGONAL - 1;

pub struct Map {
    /// In tiles.
    pub size: [u32; 2],
    pub tile_size: [u32; 2],
    /// The column and row of the grids' first cell. Only an infinite map starts elsewhere than 0, 0.
    pub first_cell: [i32; 2],
    pub parallax_origin: [f32; 2],
    pub background: Option<Rgba>,
    pub properties: Data,
    /// Back to front, with groups flattened.
    pub layers: Vec<Layer>,
    /// The tile layers' cells, apart so that a script can edit its own copy.
    pub grids: Vec<Grid<u32>>,
    /// By tile number.
    pub tiles: Vec<Option<Tile>>,
    pub pictures: Vec<Arc<Picture>>,
    /// How far any tile's picture reaches past its cell: left, up, right, down.
    pub overhang: [i32; 4],
}

pub struct Layer {
    pub name: String,
    pub visible: bool,
    pub offset: [f32; 2],
    pub parallax: [f32; 2],
    /// With the layer's opacity as its alpha.
    pub tint: Rgba,
    pub properties: Data,
    pub content: Content,
}

pub enum Content {
    /// An index into [`Map::grids`].
    Tiles(usize),
    Objects(Vec<Object>),
    Image {
        picture: Option<usize>,
        repeat: [bool; 2],
    },
}

pub struct Tile {
    /// An index into [`Map::pictures`].
    pub picture: usize,
    /// Left, top, width and height in that picture.
    pub source: [u16; 4],
    /// From the bottom left of the cell to the bottom left of the picture.
    pub offset: [i32; 2],
    /// Each frame's tile number and the millisecond at which it ends.
    pub animation: Vec<(u32, u64)>,
    pub properties: Data,
}

pub struct Object {
    pub id: u32,
    pub name: String,
    pub class: String,
    pub shape: &'static str,
    /// The top left before rotation, for tile objects too.
    pub position: [f32; 2],
    pub size: [f32; 2],
    /// Radians clockwise about `pivot`, which is measured from `position`.
    pub rotation: f32,
    pub pivot: [f32; 2],
    pub visible: bool,
    /// As in a tile layer.
    pub cell: u32,
    /// In map pixels.
    pub points: Vec<[f32; 2]>,
    pub text: Option<String>,
    pub properties: Data,
}

impl Map {
    #[inline]
    pub fn tile(&self, cell: u32) -> Option<&Tile> {
        self.tiles.get((cell & TILE_NUMBER) as usize)?.as_ref()
    }

    /// The tile to show for `cell` at a moment of its animation.
    #[inline]
    pub fn shown_tile(&self, cell: u32, milliseconds: u64) -> Option<&Tile> {
        let tile = self.tile(cell)?;
        let Some(&(_, period @ 1..)) = tile.animation.last() else { return Some(tile) };
        let moment = milliseconds % period;
        self.tile(tile.animation[tile.animation.partition_point(|&(_, end)| end <= moment)].0)
    }
}
