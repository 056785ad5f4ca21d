//! Fits tiles that are piled up, faint or between cells into grids that hold one tile a cell.

use std::sync::Arc;

use super::{Builder, project};
use crate::map::{FLIP_X, FLIP_Y, Tile};
use crate::{Grid, Picture, Problem, Result, Rgba, blend};

const DEEPEST: usize = 256;

/// How a tile that the tileset lacks is made from its own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variant {
    Moved {
        tile: u32,
        offset: [i32; 2],
    },
    /// Two cells, with their flips, as one. `under` may be empty.
    Merged {
        under: u32,
        over: u32,
        opacity: u8,
    },
}

impl Builder<'_> {
    /// As many grids as it takes for each tile to lie over those that were put down before it, and at least `least`.
    pub(super) fn pile_up(&mut self, source: &project::Layer, least: usize) -> Result<Vec<Grid<u32>>> {
        let ([columns, rows], side) = (self.map.size, self.map.tile_size[0] as i32);
        let mut grids = vec![Grid::filled(columns, rows, 0); least];
        let tileset = source.tileset.map(|uid| self.tileset(uid)).transpose()?.flatten();
        let Some((first, count, _)) = tileset.filter(|_| columns > 0 && rows > 0) else { return Ok(grids) };
        let (mut depths, uid) = (Grid::filled(columns, rows, 0u16), source.tileset.unwrap_or_default());
        for placed in source.grid_tiles.iter().chain(&source.auto_layer_tiles).filter(|placed| placed.id < count) {
            let Some(size) = self.map.tile(first + placed.id).map(|tile| i32::from(tile.source[2])) else { continue };
            let corner = placed.px.map(|at| at.clamp(-(1 << 26), 1 << 26));
            let [across, down] = [0, 1].map(|axis| {
                let cell = |at: i32| at.div_euclid(side).clamp(0, self.map.size[axis] as i32 - 1);
                cell(corner[axis])..=cell(corner[axis] + size - 1)
            });
            let (column, row) = (*across.start(), *down.start());
            let covered = || down.clone().flat_map(|y| across.clone().map(move |x| (x, y)));
            let mut depth = usize::from(covered().filter_map(|(x, y)| depths.get(x, y)).max().unwrap_or(0));
            let offset = [corner[0] - column * side, corner[1] + size - (row + 1) * side];

            // A layer's opacity applies to its piles as a whole, so in a faint layer they become single tiles.
            let beneath = depth.checked_sub(1).and_then(|depth| grids[depth].get(column, row));
            let under = beneath
                .filter(|&cell| source.opacity < 1.0 && self.map.tile(cell).is_some_and(|tile| tile.offset == offset));
            depth -= usize::from(under.is_some());
            let flips = (u32::from(placed.flips & 1) * FLIP_X) | (u32::from(placed.flips >> 1 & 1) * FLIP_Y);
            let (mut cell, opacity) =
                ((first + placed.id) | flips, Rgba::WHITE.faded(placed.opacity.unwrap_or(1.0)).alpha());
            if under.is_some() || opacity < 255 {
                cell = self.variant(Variant::Merged { under: under.unwrap_or(0), over: cell, opacity }, uid)?;
            }
            if offset != [0; 2] {
                let flips = cell & (FLIP_X | FLIP_Y);
                cell = self.variant(Variant::Moved { tile: cell ^ flips, offset }, uid)? | flips;
            }

            if depth == DEEPEST {
                return Err(Problem::new(
                    self.file,
                    format!("in `{}`, tiles lie more than {DEEPEST} deep", source.name),
                ));
            }
            if depth == grids.len() {
                grids.push(Grid::filled(columns, rows, 0));
            }
            covered().for_each(|(x, y)| depths.set(x, y, depth as u16 + 1));
            grids[depth].set(column, row, cell);
        }
        Ok(grids)
    }

    fn variant(&mut self, variant: Variant, tileset: i64) -> Result<u32> {
        let (Variant::Moved { tile: model, .. } | Variant::Merged { over: model, .. }) = variant;
        let original = Some(self.map.number(model));
        let Some(model) = self.map.tile(model).filter(|_| !self.variants.contains_key(&variant)) else {
            return Ok(self.variants.get(&variant).copied().unwrap_or(0));
        };
        let mut tile =
            Tile { properties: model.properties.clone(), original, ..Tile::new(model.picture, model.source) };
        match variant {
            Variant::Moved { offset, .. } => tile.offset = offset,
            Variant::Merged { under, over, opacity } => {
                if let Some((_, link)) = self.definition(tileset) {
                    self.cart.pixels(self.cart.files.linked(self.file, link)?)?;
                }
                let side = tile.source[2];
                let mut picture = Picture::filled(side.into(), side.into(), Rgba::CLEAR);
                self.checked(self.cart.reserve(picture.byte_size()))?;
                for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
                    picture.set(
                        x.into(),
                        y.into(),
                        blend::normal(self.pixel(under, x, y), self.pixel(over, x, y), opacity),
                    );
                }
                (tile.picture, tile.source) = (self.map.pictures.len(), [0, 0, side, side]);
                self.map.pictures.push(Arc::new(picture));
            }
        }
        let number = self.add_tile(Some(tile))?;
        Ok(*self.variants.entry(variant).or_insert(number))
    }

    fn pixel(&self, cell: u32, x: u16, y: u16) -> Rgba {
        let Some(&Tile { picture, source: [left, top, side, _], .. }) = self.map.tile(cell) else { return Rgba::CLEAR };
        let flipped = |at: u16, flag: u32| if cell & flag == 0 { at } else { side - 1 - at };
        self.map.pictures[picture]
            .get((left + flipped(x, FLIP_X)).into(), (top + flipped(y, FLIP_Y)).into())
            .unwrap_or_default()
    }
}
