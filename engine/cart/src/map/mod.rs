//! Tile maps, whichever editor made them.

pub(crate) mod grid_file;
mod json;
pub(crate) mod ldtk;
pub(crate) mod tmx;
mod xml;

use std::sync::Arc;

pub use ldtk::LevelPlace;
pub use tmx::as_typed;

use crate::{Data, Grid, Picture, Rgba, limits};

/// A cell is a tile's number, 0 for none, with these flags above it.
pub const FLIP_X: u32 = 1 << 31;
pub const FLIP_Y: u32 = 1 << 30;
/// Swaps the tile's axes, before the other flips.
pub const FLIP_DIAGONAL: u32 = 1 << 29;
pub const TILE_NUMBER: u32 = FLIP_DIAGONAL - 1;

const MOST_TILES: u64 = 1 << 20;

pub(crate) fn size_limit() -> String {
    format!("a map layer is limited to {0}x{0} tiles", limits::MAP_SIDE)
}

fn check_tile_count(count: u64) -> Result<(), String> {
    if count > MOST_TILES { Err(format!("a map's tilesets are limited to {MOST_TILES} tiles")) } else { Ok(()) }
}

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
    /// Whether this only holds more of the layer before it, where that has several tiles in a cell.
    pub is_continued: bool,
    /// Whether its tiles only dress up an int grid, and so are never walls for being in the layer.
    pub is_scenery: bool,
    /// Scripts count this layer's tiles from here, so that an int grid's cells read as its own values.
    pub numbered_after: u32,
}

impl Layer {
    fn new(name: &str, content: Content) -> Self {
        Self {
            name: name.into(),
            visible: true,
            offset: [0.0; 2],
            parallax: [1.0; 2],
            tint: Rgba::WHITE,
            properties: Data::record([]),
            content,
            is_continued: false,
            is_scenery: false,
            numbered_after: 0,
        }
    }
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
    /// Left, top, width and height in that picture. With no width, it draws nothing.
    pub source: [u16; 4],
    /// From the bottom left of the cell to the bottom left of the picture.
    pub offset: [i32; 2],
    /// Each frame's tile number and the millisecond at which it ends.
    pub animation: Vec<(u32, u64)>,
    pub properties: Data,
    /// The tile that scripts take it for, if it is only a moved or faint copy.
    pub original: Option<u32>,
}

impl Tile {
    fn new(picture: usize, source: [u16; 4]) -> Self {
        Self { picture, source, offset: [0; 2], animation: Vec::new(), properties: Data::record([]), original: None }
    }
}

#[derive(Default)]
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
    fn new(size: [u32; 2], tile_size: [u32; 2]) -> Self {
        Self {
            size,
            tile_size,
            first_cell: [0; 2],
            parallax_origin: [0.0; 2],
            background: None,
            properties: Data::record([]),
            layers: Vec::new(),
            grids: Vec::new(),
            tiles: vec![None],
            pictures: Vec::new(),
            overhang: [0; 4],
        }
    }

    /// A part of one of the pictures as a tile, if it lies within it.
    fn cut_tile(&self, picture: usize, area @ [x, y, width, height]: [i64; 4]) -> Option<Tile> {
        let [across, down] = [self.pictures[picture].width(), self.pictures[picture].height()].map(i64::from);
        let fits = x.min(y) >= 0 && width.min(height) > 0 && width <= across - x && height <= down - y;
        fits.then(|| Tile::new(picture, area.map(|value| value as u16)))
    }

    /// Gives its number.
    fn add_tile(&mut self, mut tile: Option<Tile>) -> u32 {
        if let Some(Tile { offset, source, .. }) = &mut tile {
            let farthest = limits::PICTURE_SIDE as i32;
            *offset = offset.map(|offset| offset.clamp(-farthest, farthest));
            let [cell_width, cell_height] = self.tile_size.map(|side| side as i32);
            // A diagonal flip swaps the sides.
            let longest = i32::from(source[2].max(source[3]));
            let reach = [-offset[0], longest - cell_height - offset[1], longest - cell_width + offset[0], offset[1]];
            self.overhang = std::array::from_fn(|side| self.overhang[side].max(reach[side]));
        }
        self.tiles.push(tile);
        self.tiles.len() as u32 - 1
    }

    #[inline]
    pub fn tile(&self, cell: u32) -> Option<&Tile> {
        self.tiles.get((cell & TILE_NUMBER) as usize)?.as_ref()
    }

    /// The number that scripts know a cell's tile by.
    #[inline]
    pub fn number(&self, cell: u32) -> u32 {
        self.tile(cell).and_then(|tile| tile.original).unwrap_or(cell & TILE_NUMBER)
    }

    /// The tile to show for `cell` at a moment of its animation.
    #[inline]
    pub fn shown_tile(&self, cell: u32, milliseconds: u64) -> Option<&Tile> {
        let tile = self.tile(cell)?;
        let Some(&(_, period @ 1..)) = tile.animation.last() else { return (tile.source[2] > 0).then_some(tile) };
        let moment = milliseconds % period;
        self.tile(tile.animation[tile.animation.partition_point(|&(_, end)| end <= moment)].0)
    }
}
