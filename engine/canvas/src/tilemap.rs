//! Draws the part of a map that is on screen, whatever the map's size.

use cart::map::{self, Content, Layer, Map, Object};
use cart::{Grid, Rgba};

use crate::{Canvas, Look, Origin, Pose, Quad, Rect, pixel, whole};

/// A map as it stands now, and where its pixel 0, 0 goes.
pub struct MapView<'a> {
    pub map: &'a Map,
    pub grids: &'a [Grid<u32>],
    pub position: [i32; 2],
    pub milliseconds: u64,
    pub look: Look,
}

#[inline]
fn flips(cell: u32) -> u8 {
    (u8::from(cell & map::FLIP_X != 0) * Quad::FLIP_X)
        | (u8::from(cell & map::FLIP_Y != 0) * Quad::FLIP_Y)
        | (u8::from(cell & map::FLIP_DIAGONAL != 0) * Quad::FLIP_DIAGONAL)
}

impl Canvas {
    pub fn map_layer(&mut self, view: &MapView, layer: &Layer) {
        let look = Look { tint: layer.tint.multiplied(view.look.tint), ..view.look };
        let place = |offset: [f32; 2]| {
            [0, 1].map(|axis| view.position[axis] + pixel(f64::from(offset[axis]) + self.lag(view, layer, axis)))
        };
        match &layer.content {
            _ if look.tint == Rgba::CLEAR => {}
            Content::Tiles(grid) => self.tiles(view, &view.grids[*grid], place(layer.offset), look),
            Content::Objects(objects) => {
                // Objects carry their layer's offset already.
                let origin = place([0.0; 2]);
                objects
                    .iter()
                    .filter(|object| object.visible)
                    .for_each(|object| self.tile_object(view, object, origin, look));
            }
            Content::Image { picture: None, .. } => {}
            Content::Image { picture: Some(picture), repeat } => {
                let (picture, [x, y]) = (&view.map.pictures[*picture], place(layer.offset));
                let mut area = Rect::new(x, y, picture.width() as i32, picture.height() as i32);
                if repeat[0] && !self.view.is_empty() {
                    (area.left, area.right) =
                        (self.view.left - (self.view.left - x).rem_euclid(area.width()), self.view.right);
                }
                if repeat[1] && !self.view.is_empty() {
                    (area.top, area.bottom) =
                        (self.view.top - (self.view.top - y).rem_euclid(area.height()), self.view.bottom);
                }
                self.repeated(picture, whole(picture), area, look);
            }
        }
    }

    /// How far a layer has been left behind by the camera.
    ///
    /// Layers line up when the middle of the screen is on the map's parallax origin. A map that sets none
    /// lines up when the camera is at its top left, so that no gap opens there.
    fn lag(&self, view: &MapView, layer: &Layer, axis: usize) -> f64 {
        let Some(camera) = self.camera else { return 0.0 };
        let mut travelled = f64::from(camera[axis] - view.position[axis]);
        if view.map.parallax_origin != [0.0; 2] {
            travelled += f64::from(self.frame.size[axis]) / 2.0 - f64::from(view.map.parallax_origin[axis]);
        }
        travelled * f64::from(1.0 - layer.parallax[axis])
    }

    fn tiles(&mut self, view: &MapView, grid: &Grid<u32>, origin: [i32; 2], look: Look) {
        if self.view.is_empty() {
            return;
        }
        let map = view.map;
        let [width, height] = map.tile_size.map(|side| side as i32);
        let (left, top) = (origin[0] + map.first_cell[0] * width, origin[1] + map.first_cell[1] * height);
        let [over_left, over_top, over_right, over_bottom] = map.overhang;
        let cells = |from: i32, to: i32, side: i32, count: u32| {
            from.div_euclid(side).clamp(0, count as i32)..((to - 1).div_euclid(side) + 1).clamp(0, count as i32)
        };
        let columns =
            cells(self.view.left - left - over_right, self.view.right - left + over_left, width, grid.width());
        let rows = cells(self.view.top - top - over_bottom, self.view.bottom - top + over_top, height, grid.height());
        for row in rows {
            let shown = &grid.row(row as u32)[columns.start as usize..columns.end as usize];
            for (column, &cell) in columns.clone().zip(shown) {
                let Some(tile) = map.shown_tile(cell, view.milliseconds) else { continue };
                let [.., across, down] = tile.source.map(i32::from);
                let (across, down) = if cell & map::FLIP_DIAGONAL == 0 { (across, down) } else { (down, across) };
                let (x, y) = (left + column * width + tile.offset[0], top + (row + 1) * height + tile.offset[1] - down);
                self.stretched(
                    &map.pictures[tile.picture],
                    tile.source,
                    Rect::new(x, y, across, down),
                    look,
                    flips(cell),
                );
            }
        }
    }

    fn tile_object(&mut self, view: &MapView, object: &Object, origin: [i32; 2], look: Look) {
        let Some(tile) = view.map.shown_tile(object.cell, view.milliseconds) else { return };
        let scale = [0, 1].map(|axis| f64::from(object.size[axis]) / f64::from(tile.source[2 + axis]));
        let pose = Pose {
            origin: Origin::At([0, 1].map(|axis| f64::from(object.pivot[axis]) / scale[axis])),
            scale,
            rotation: object.rotation.into(),
        };
        let at = [0, 1].map(|axis| {
            f64::from(origin[axis] + tile.offset[axis]) + f64::from(object.position[axis] + object.pivot[axis])
        });
        self.posed_with_flips(&view.map.pictures[tile.picture], tile.source, at, &pose, look, flips(object.cell));
    }
}
