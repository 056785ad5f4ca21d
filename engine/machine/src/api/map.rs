//! Maps: drawing them, and reading and changing their tiles and objects.

use std::ops::Range;
use std::sync::Arc;

use canvas::MapView;
use cart::map::{Content, FLIP_DIAGONAL, FLIP_X, FLIP_Y, Layer, TILE_NUMBER, as_typed};
use cart::{Data, Grid, Rgba};
use luau::Value;

use super::gfx::{Blend, look};
use super::terrain::{Rules, Walls, blocked, cast_ray, find_path, set_walls, slide};
use crate::binding::{Coordinate, Fraction, Fresh, Library, Result, Whole, unknown_choice};
use crate::objects::{Handle, Object};
use crate::{Console, TICKS_PER_SECOND, library, options, record};

pub const METHODS: Library = library! {
    /// From `assets.map`. Columns and rows count from 0, as in Tiled. Tiles are numbered from 1 through the map's
    /// tilesets in order, and 0 is no tile. An LDtk int grid's cells are its own values. Layers are named as in the
    /// editor, without their groups.
    Map {
        /// The tile in a cell, then whether it is flipped in x, in y and diagonally. Outside the map it is 0.
        get(map, layer, column, row);
        /// Puts a tile in a cell of this copy of the map. Outside the map it does nothing.
        set(map, layer, column, row, tile, options);
        /// A fresh table of a tile's custom properties. Its class is there as `type`.
        tile_properties(map, tile);
        /// One property of the topmost tile that has it in a cell, or nil.
        property(map, column, row, name);
        /// A fresh list of the objects in one layer, or in all of them.
        objects(map, layer);
        /// Moves a box by `dx` and then by `dy`, stopping at walls however long the step. Gives its new `x` and `y`, and
        /// whether it hit something on each axis. A wall is a tile whose `solid` property is true, any tile in a layer
        /// that has that property, or the outside of the map. `one_way` makes a platform that only stops a fall.
        slide(map, x, y, width, height, dx, dy, options);
        /// Whether a box, or a point, overlaps a wall.
        blocked(map, x, y, width, height);
        /// The first wall between two points, or nil.
        cast_ray(map, x1, y1, x2, y2);
        /// The cheapest way between two cells, without the first, or nil if there is none. A tile's `cost` property
        /// multiplies the cost of entering it.
        find_path(map, column, row, goal_column, goal_row, options);
        /// Chooses what counts as a wall in this copy of the map.
        set_walls(map, options);
    }
};

#[derive(Clone)]
pub struct Map {
    pub source: Arc<cart::map::Map>,
    pub grids: Vec<Grid<u32>>,
    pub walls: Arc<Walls>,
    edited: bool,
    /// Whether `source` was put together for this map, and is not an asset.
    owns_source: bool,
}

record! {
    /// One of a map's layers.
    pub struct MapLayer {
        /// As in Tiled.
        name: String,
        /// `"tiles"`, `"objects"` or `"image"`.
        kind: &'static str,
        /// Whether it shows in Tiled.
        visible: bool,
        /// Its custom properties.
        properties: Fresh,
    }
}

record! {
    /// A map's fields.
    pub struct MapFields {
        /// In pixels.
        width: u32,
        /// In pixels.
        height: u32,
        /// In tiles.
        columns: u32,
        /// In tiles.
        rows: u32,
        /// In pixels.
        tile_width: u32,
        /// In pixels.
        tile_height: u32,
        /// The background colour, if the map sets one.
        background: Option<u32>,
        /// Its custom properties.
        properties: Fresh,
        /// Back to front.
        layers: Vec<MapLayer>,
    }
}

impl Object for Map {
    type Fields = MapFields;

    fn fields(&self) -> MapFields {
        let cart::map::Map { size: [columns, rows], tile_size: [tile_width, tile_height], .. } = *self.source;
        let layers = self.source.layers.iter().filter(|layer| !layer.is_continued).map(|layer| MapLayer {
            name: layer.name.clone(),
            kind: match layer.content {
                Content::Tiles(_) => "tiles",
                Content::Objects(_) => "objects",
                Content::Image { .. } => "image",
            },
            visible: layer.visible,
            properties: Fresh(layer.properties.clone()),
        });
        MapFields {
            width: columns * tile_width,
            height: rows * tile_height,
            columns,
            rows,
            tile_width,
            tile_height,
            background: self.source.background.map(Rgba::to_rgb),
            properties: Fresh(self.source.properties.clone()),
            layers: layers.collect(),
        }
    }

    fn weight(&self) -> usize {
        let cells: u64 = self.grids.iter().filter(|_| self.edited).map(Grid::byte_size).sum();
        cells as usize
            + usize::from(self.owns_source) * size_of_val(&self.source.tiles[..])
            + size_of_val(&self.grids[..])
            + self.walls.byte_size()
    }
}

impl Map {
    pub fn new(source: Arc<cart::map::Map>, owns_source: bool) -> Self {
        Self {
            grids: source.grids.clone(),
            walls: Arc::new(Walls::new(&source, &Rules::default())),
            source,
            edited: false,
            owns_source,
        }
    }

    /// The layers called `name` that `fits`, of which there must be one.
    fn named<'a>(
        &'a self,
        name: &'a str,
        noun: &str,
        fits: fn(&Layer) -> bool,
    ) -> Result<impl Iterator<Item = &'a Layer> + use<'a>> {
        let fitting = self.source.layers.iter().filter(move |layer| fits(layer));
        if !fitting.clone().any(|layer| layer.name == name) {
            let names: Vec<_> = fitting.filter(|layer| !layer.is_continued).map(|layer| layer.name.as_str()).collect();
            return Err(format!("`map` {}", unknown_choice(noun, Value::String(name.as_bytes()), &names)));
        }
        Ok(fitting.filter(move |layer| layer.name == name))
    }

    /// Which of `grids` make up the tile layer called `name`, and the number that its tiles count from.
    pub fn grids_named(&self, name: &str) -> Result<(Range<usize>, u32)> {
        let mut layers = self.named(name, "tile layer", |layer| matches!(layer.content, Content::Tiles(_)))?;
        let Some(&Layer { content: Content::Tiles(first), numbered_after, .. }) = layers.next() else {
            return Ok((0..0, 0));
        };
        let above = layers.take_while(|layer| layer.is_continued && !layer.is_scenery).count();
        Ok((first..first + 1 + above, numbered_after))
    }

    #[inline]
    pub fn cell(&self, grid: usize, column: i32, row: i32) -> u32 {
        let [left, top] = self.source.first_cell;
        self.grids[grid].get(column - left, row - top).unwrap_or(0)
    }
}

options! {
    /// How a map is drawn.
    pub struct MapOptions<'a> {
        /// Draws only the layer of this name, even a hidden one. This is how to draw an image layer, or the tile
        /// objects of an object layer.
        layer: &'a str,
        /// The moment of the tiles' animations, in ticks. By default, `console.tick()`.
        time: crate::binding::Ticks,
        /// A colour to multiply by.
        tint: Rgba,
        /// From 0 to 1.
        opacity: Fraction,
        /// `"normal"` by default.
        blend: Blend,
    }
}

pub fn draw(
    console: &mut Console,
    map: Handle<Map>,
    x: Coordinate,
    y: Coordinate,
    options: Option<MapOptions>,
) -> Result<()> {
    let MapOptions { layer, time, tint, opacity, blend } = options.unwrap_or_default();
    let map = console.state.objects.get(map);
    let view = MapView {
        map: &map.source,
        grids: &map.grids,
        position: [x.0, y.0],
        milliseconds: u64::from(time.map_or(console.state.tick, |time| time.0)) * 1000 / u64::from(TICKS_PER_SECOND),
        look: look(tint, opacity, blend),
    };
    let draw = |layer| console.canvas.map_layer(&view, layer);
    match layer {
        Some(name) => map.named(name, "layer", |_| true)?.for_each(draw),
        None => map
            .source
            .layers
            .iter()
            .filter(|layer| layer.visible && matches!(layer.content, Content::Tiles(_)))
            .for_each(draw),
    }
    console.drawn()
}

fn get(
    console: &mut Console,
    map: Handle<Map>,
    layer: &str,
    column: Coordinate,
    row: Coordinate,
) -> Result<(u32, bool, bool, bool)> {
    let map = console.state.objects.get(map);
    let (grids, base) = map.grids_named(layer)?;
    let cell = grids.rev().map(|grid| map.cell(grid, column.0, row.0)).find(|&cell| cell != 0).unwrap_or(0);
    Ok((
        map.source.number(cell).saturating_sub(base),
        cell & FLIP_X != 0,
        cell & FLIP_Y != 0,
        cell & FLIP_DIAGONAL != 0,
    ))
}

options! {
    /// How a tile lies in its cell.
    struct TileOptions {
        /// Mirrors left and right.
        flip_x: bool,
        /// Mirrors top and bottom.
        flip_y: bool,
        /// Swaps x and y, before the other flips.
        flip_diagonal: bool,
    }
}

type TileNumber = Whole<0, TILE_NUMBER>;

fn set(
    console: &mut Console,
    map: Handle<Map>,
    layer: &str,
    column: Coordinate,
    row: Coordinate,
    tile: TileNumber,
    options: Option<TileOptions>,
) -> Result<()> {
    let TileOptions { flip_x, flip_y, flip_diagonal } = options.unwrap_or_default();
    let flips = [(flip_x, FLIP_X), (flip_y, FLIP_Y), (flip_diagonal, FLIP_DIAGONAL)];
    let unedited = console.state.objects.get(map);
    let ((grids, base), [left, top]) = (unedited.grids_named(layer)?, unedited.source.first_cell);
    let last = unedited.source.tiles.len() as u32 - 1 - base;
    if tile.0 > last {
        return Err(format!("`tile` must be from 0 to {last} in this map, not {}", tile.0));
    }
    let number = if tile.0 == 0 { 0 } else { base + tile.0 };
    let mut cell =
        flips.into_iter().fold(number, |cell, (wanted, flag)| if wanted == Some(true) { cell | flag } else { cell });
    console.state.objects.edit(map, |map| {
        map.edited = true;
        map.grids[grids].iter_mut().for_each(|grid| grid.set(column.0 - left, row.0 - top, std::mem::take(&mut cell)));
    })
}

fn tile_properties(console: &mut Console, map: Handle<Map>, tile: TileNumber) -> Result<Fresh<&Data>> {
    static NONE: Data = Data::Record(Vec::new());
    Ok(Fresh(console.state.objects.get(map).source.tile(tile.0).map_or(&NONE, |tile| &tile.properties)))
}

fn property<'a>(
    console: &'a mut Console,
    map: Handle<Map>,
    column: Coordinate,
    row: Coordinate,
    name: &str,
) -> Result<Option<Fresh<&'a Data>>> {
    let map = console.state.objects.get(map);
    let mut tiles = (0..map.grids.len()).rev().filter_map(|grid| map.source.tile(map.cell(grid, column.0, row.0)));
    Ok(tiles.find_map(|tile| tile.properties.field(name)).map(Fresh))
}

record! {
    /// A place.
    pub struct Point {
        /// In pixels.
        x: f64,
        /// In pixels.
        y: f64,
    }
}

record! {
    /// An object in a map.
    struct MapObject {
        /// Tiled's number for it, which object properties refer to.
        id: u32,
        /// As in Tiled.
        name: String,
        /// Its class in Tiled.
        r#type: String,
        /// The name of its layer.
        layer: String,
        /// `"rectangle"`, `"point"`, `"ellipse"`, `"capsule"`, `"polygon"`, `"polyline"`, `"text"` or `"tile"`.
        shape: &'static str,
        /// Its left, in the map's pixels.
        x: f64,
        /// Its top, for a tile object too.
        y: f64,
        /// In pixels.
        width: f64,
        /// In pixels.
        height: f64,
        /// Radians clockwise.
        rotation: f64,
        /// Whether it shows in Tiled.
        visible: bool,
        /// A tile object's tile.
        tile: Option<u32>,
        /// A polygon's or polyline's corners, in the map's pixels.
        points: Vec<Point>,
        /// A text object's text.
        text: Option<String>,
        /// Its custom properties.
        properties: Fresh,
    }
}

fn objects(console: &mut Console, map: Handle<Map>, layer: Option<&str>) -> Result<Vec<MapObject>> {
    let map = console.state.objects.get(map);
    let layers: Vec<_> = match layer {
        Some(name) => map.named(name, "object layer", |layer| matches!(layer.content, Content::Objects(_)))?.collect(),
        None => map.source.layers.iter().collect(),
    };
    let in_layer = |layer: &Layer| -> Vec<MapObject> {
        let Content::Objects(objects) = &layer.content else { return Vec::new() };
        let listed = objects.iter().map(|object| MapObject {
            id: object.id,
            name: object.name.clone(),
            r#type: object.class.clone(),
            layer: layer.name.clone(),
            shape: object.shape,
            x: as_typed(object.position[0]),
            y: as_typed(object.position[1]),
            width: as_typed(object.size[0]),
            height: as_typed(object.size[1]),
            rotation: as_typed(object.rotation),
            visible: object.visible,
            tile: Some(object.cell & TILE_NUMBER).filter(|&tile| tile != 0),
            points: object.points.iter().map(|&[x, y]| Point { x: as_typed(x), y: as_typed(y) }).collect(),
            text: object.text.clone(),
            properties: Fresh(object.properties.clone()),
        });
        listed.collect()
    };
    Ok(layers.into_iter().flat_map(in_layer).collect())
}
