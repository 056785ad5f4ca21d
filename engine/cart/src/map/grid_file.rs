//! A plain grid of tile numbers, from a CSV file or a spreadsheet.

use std::sync::Arc;

use super::{Content, Layer, Map, TILE_NUMBER, Tile};
use crate::{Cart, FileId, Grid, Picture, Problem, Result};

const USUAL_TILE_SIZE: [u32; 2] = [16; 2];

/// `first` is the number of the tileset's first tile. By default it is 1, or 0 in a grid that uses -1 for no tile.
pub(crate) fn load(cart: &Cart, id: FileId, first: Option<u32>) -> Result<Map> {
    let problem = |message: String| Problem::new(cart.files.path(id), message);
    let numbers = cart.table(id, None)?.whole_numbers()?;
    let first = first.unwrap_or_else(|| u32::from(!numbers.rows().flatten().any(|&number| number == -1)));
    let mut grid = Grid::filled(numbers.width(), numbers.height(), 0);
    cart.reserve(grid.byte_size()).map_err(problem)?;
    let mut last = 0;
    for (row, y) in numbers.rows().zip(0..) {
        for (cell, &number) in
            grid.row_mut(y).iter_mut().zip(row).filter(|(_, number)| ![-1, i64::MIN].contains(number))
        {
            // Tiled writes a flipped tile's flags into the top bits, and so may write a negative number.
            let tile = ((number as u32 & TILE_NUMBER) + 1).saturating_sub(first);
            if tile > super::MOST_TILES as u32 || !(i32::MIN.into()..=u32::MAX.into()).contains(&number) {
                return Err(problem(format!("{number}, in row {}, is not a tile's number", y + 1)));
            }
            (*cell, last) = (tile | number as u32 & !TILE_NUMBER, last.max(tile));
        }
    }
    let mut map = Map::new([grid.width(), grid.height()], USUAL_TILE_SIZE);
    map.tiles.resize_with(last as usize + 1, || None);
    map.layers.push(Layer::new("tiles", Content::Tiles(0)));
    map.grids.push(grid);
    Ok(map)
}

impl Map {
    /// A plain grid, drawn with these parts of `picture` as its tiles.
    pub fn with_tileset(
        &self,
        picture: Arc<Picture>,
        sources: impl Iterator<Item = [u16; 4]>,
    ) -> std::result::Result<Self, String> {
        let sources: Vec<_> = sources.take(super::MOST_TILES as usize).collect();
        if sources.len() + 1 < self.tiles.len() {
            return Err(format!("the grid uses {} tiles, and the tileset has {}", self.tiles.len() - 1, sources.len()));
        }
        let mut map = Self::new(self.size, [sources[0][2].into(), sources[0][3].into()]);
        map.layers.push(Layer::new("tiles", Content::Tiles(0)));
        (map.grids, map.pictures) = (self.grids.clone(), vec![picture]);
        for source in sources {
            map.add_tile(Some(Tile::new(0, source)));
        }
        Ok(map)
    }
}
