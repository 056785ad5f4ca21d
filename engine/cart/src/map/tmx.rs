//! Tiled's maps.

use std::io::{Cursor, Read};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use tiled::{LayerTileData, LayerType, ObjectAlignment, ObjectShape, PropertyValue, TileLayer, Tileset};

use super::{
    Content, FLIP_DIAGONAL, FLIP_X, FLIP_Y, Layer, Map, Object, Tile, check_tile_count, json, size_limit, xml,
};
use crate::{Cart, Data, FileId, Grid, Problem, Result, Rgba, limits, path};

/// A map opens a template, which opens a tileset. Anything much deeper is a loop.
const MOST_OPEN_FILES: usize = 8;
const CHUNK_SIDE: i32 = tiled::ChunkData::WIDTH as i32;

pub(crate) fn load(cart: &Cart, file: &str) -> Result<Map> {
    let mut loader = tiled::Loader::with_reader(Reader { cart, open_files: Rc::new(()) });
    let source = loader.load_tmx_map(file).map_err(|error| match error {
        tiled::Error::ResourceLoadingError { err, .. } => {
            err.downcast::<Problem>().map_or_else(|other| Problem::new(file, other), |problem| *problem)
        }
        other => Problem::new(file, other),
    })?;
    let (first_cell, size) = bounds(&source).ok_or_else(|| Problem::new(file, size_limit()))?;
    let tile_size = [source.tile_width, source.tile_height];
    if !tile_size.iter().all(|side| (1..=limits::PICTURE_SIDE).contains(side)) {
        return Err(Problem::new(file, format!("a tile is 1 to {} pixels wide and high", limits::PICTURE_SIDE)));
    }
    let map = Map {
        first_cell,
        parallax_origin: [source.parallax_origin_x, source.parallax_origin_y],
        background: source.background_color.map(color),
        properties: properties(file, "", &source.properties),
        ..Map::new(size, tile_size)
    };
    let mut builder =
        Builder { cart, file, map, tilesets: Vec::new(), firsts: Vec::new(), picture_sources: Vec::new() };
    for tileset in source.tilesets() {
        let first = builder.first_number(tileset)?;
        builder.firsts.push(first);
    }
    builder.add_layers(&mut source.layers(), None)?;
    Ok(builder.map)
}

struct Reader<'a> {
    cart: &'a Cart,
    open_files: Rc<()>,
}

struct OpenFile {
    text: Cursor<String>,
    _counted: Rc<()>,
}

impl Read for OpenFile {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.text.read(buffer)
    }
}

impl tiled::ResourceReader for Reader<'_> {
    type Resource = OpenFile;
    type Error = Problem;

    fn read_from(&mut self, wanted: &Path) -> Result<OpenFile> {
        let id = self.cart.files.find(&wanted.to_string_lossy())?;
        let (file, text) = (self.cart.files.path(id), self.cart.files.text(id)?);
        if Rc::strong_count(&self.open_files) > MOST_OPEN_FILES {
            return Err(Problem::new(file, "this file includes itself"));
        }
        let checked = if text.trim_start().starts_with('{') {
            // The XML's lines are not the file's.
            xml::check(self.cart, file, &json::to_xml(file, &text)?)
                .map_err(|problem| Problem { line: None, ..problem })?
        } else {
            xml::check(self.cart, file, &text)?
        };
        Ok(OpenFile { text: Cursor::new(checked), _counted: self.open_files.clone() })
    }
}

/// The first cell and the size that hold every tile, unless that passes the limit.
fn bounds(map: &tiled::Map) -> Option<([i32; 2], [u32; 2])> {
    let mut corners: Vec<[i64; 2]> = Vec::new();
    let mut pending: Vec<_> = map.layers().collect();
    while let Some(layer) = pending.pop() {
        match layer.layer_type() {
            LayerType::Group(group) => pending.extend(group.layers()),
            LayerType::Tiles(TileLayer::Infinite(layer)) => {
                corners.extend(
                    layer.chunks().map(|((x, y), _)| [x, y].map(|side| i64::from(side) * i64::from(CHUNK_SIDE))),
                );
            }
            _ => {}
        }
    }
    if corners.is_empty() {
        return Some(([0, 0], [map.width, map.height]));
    }
    let extent = |axis: usize| {
        let first = corners.iter().map(|corner| corner[axis]).min()?;
        let size = corners.iter().map(|corner| corner[axis]).max()? + i64::from(CHUNK_SIDE) - first;
        (size <= limits::MAP_SIDE.into() && first.abs() < 1 << 16).then_some((first as i32, size as u32))
    };
    let ((x, width), (y, height)) = (extent(0)?, extent(1)?);
    Some(([x, y], [width, height]))
}

fn color(tiled::Color { red, green, blue, alpha }: tiled::Color) -> Rgba {
    Rgba([red, green, blue, alpha])
}

/// Tiled's decimals arrive as `f32`; this gives back the number that was typed.
pub fn as_typed(value: f32) -> f64 {
    value.to_string().parse().unwrap_or(value.into())
}

fn properties(file: &str, class: &str, written: &tiled::Properties) -> Data {
    fn convert(file: &str, value: &PropertyValue) -> Data {
        match value {
            PropertyValue::BoolValue(flag) => Data::Boolean(*flag),
            PropertyValue::FloatValue(number) => Data::Number(as_typed(*number)),
            PropertyValue::IntValue(number) => Data::Number((*number).into()),
            PropertyValue::ObjectValue(id) => Data::Number((*id).into()),
            PropertyValue::ColorValue(value) => Data::Number(color(*value).to_rgb().into()),
            PropertyValue::FileValue(link) if !link.is_empty() => {
                Data::Text(path::beside(file, link).unwrap_or(link.clone()))
            }
            PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => Data::Text(text.clone()),
            PropertyValue::ListValue(items) => Data::List(items.iter().map(|item| convert(file, item)).collect()),
            PropertyValue::ClassValue { properties: members, .. } => properties(file, "", members),
        }
    }
    let mut fields: Vec<_> = written.iter().map(|(name, value)| (name.as_str(), convert(file, value))).collect();
    if !class.is_empty() && !written.contains_key("type") {
        fields.push(("type", Data::Text(class.into())));
    }
    fields.sort_by_key(|(name, _)| *name);
    Data::record(fields)
}

fn flags(flip_x: bool, flip_y: bool, diagonal: bool) -> u32 {
    (u32::from(flip_x) * FLIP_X) | (u32::from(flip_y) * FLIP_Y) | (u32::from(diagonal) * FLIP_DIAGONAL)
}

struct Builder<'a> {
    cart: &'a Cart,
    file: &'a str,
    map: Map,
    /// Each tileset's address, its file if it has its own, and the number of its first tile.
    tilesets: Vec<(*const Tileset, Option<FileId>, u32)>,
    /// The first tile of each tileset that the map lists.
    firsts: Vec<u32>,
    picture_sources: Vec<(FileId, Option<Rgba>)>,
}

impl Builder<'_> {
    fn problem(&self, message: String) -> Problem {
        Problem::new(self.file, message)
    }

    fn picture(&mut self, image: &tiled::Image) -> Result<usize> {
        let source = (self.cart.files.find(&image.source.to_string_lossy())?, image.transparent_colour.map(color));
        if let Some(index) = self.picture_sources.iter().position(|known| *known == source) {
            return Ok(index);
        }
        let mut picture = if source.1.is_some() { self.cart.pixels(source.0)? } else { self.cart.picture(source.0)? };
        if let Some(key) = source.1 {
            self.cart.reserve(picture.byte_size()).map_err(|message| self.problem(message))?;
            picture = Arc::new(picture.recolored(|pixel| if pixel == key { Rgba::CLEAR } else { pixel }));
        }
        self.picture_sources.push(source);
        self.map.pictures.push(picture);
        Ok(self.map.pictures.len() - 1)
    }

    /// Numbers the tileset's tiles after those already there, the first time it is seen.
    fn first_number(&mut self, tileset: &Tileset) -> Result<u32> {
        // A template has its own copy of a tileset that the map may have too.
        let file = self
            .cart
            .files
            .find(&tileset.source.to_string_lossy())
            .ok()
            .filter(|&id| self.cart.files.path(id) != self.file);
        let is_it = |(known, known_file, _): &&(_, _, _)| {
            std::ptr::eq(*known, tileset) || file.is_some() && file == *known_file
        };
        if let Some(&(.., first)) = self.tilesets.iter().find(is_it) {
            return Ok(first);
        }
        let first = self.map.tiles.len() as u32;
        self.tilesets.push((tileset, file, first));
        let count = tileset.tiles().map(|(id, _)| id + 1).max().unwrap_or(0);
        check_tile_count(u64::from(first) + u64::from(count)).map_err(|message| self.problem(message))?;
        for id in 0..count {
            let tile = self.tile(tileset, id, first)?;
            self.map.add_tile(tile);
        }
        Ok(first)
    }

    fn tile(&mut self, tileset: &Tileset, id: u32, first: u32) -> Result<Option<Tile>> {
        let Some(tile) = tileset.get_tile(id) else { return Ok(None) };
        let Some(image) = tile.image.as_ref().or(tileset.image.as_ref()) else { return Ok(None) };
        let picture = self.picture(image)?;
        let whole = [self.map.pictures[picture].width(), self.map.pictures[picture].height()].map(i64::from);
        let area = match (&tile.image, tile.image_rect) {
            (Some(_), Some(part)) => [part.x, part.y, part.width, part.height].map(i64::from),
            (Some(_), None) => [0, 0, whole[0], whole[1]],
            (None, _) => {
                let columns = tileset.columns.max(1);
                let [column, row, width, height, margin, spacing] = [
                    id % columns,
                    id / columns,
                    tileset.tile_width,
                    tileset.tile_height,
                    tileset.margin,
                    tileset.spacing,
                ]
                .map(i64::from);
                [margin + column * (width + spacing), margin + row * (height + spacing), width, height]
            }
        };
        let frames = tile.animation.iter().flatten().scan(0, |end, frame| {
            *end += u64::from(frame.duration);
            Some((first.saturating_add(frame.tile_id), *end))
        });
        Ok(self.map.cut_tile(picture, area).map(|cut| Tile {
            offset: [tileset.offset_x, tileset.offset_y],
            animation: frames.collect(),
            properties: properties(&tileset.source.to_string_lossy(), &tile.user_type, &tile.properties),
            ..cut
        }))
    }

    fn add_layers(&mut self, layers: &mut dyn Iterator<Item = tiled::Layer<'_>>, group: Option<&Layer>) -> Result<()> {
        for source in layers {
            let mut layer = Layer {
                visible: source.visible,
                offset: [source.offset_x, source.offset_y],
                parallax: [source.parallax_x, source.parallax_y],
                tint: source.tint_color.map_or(Rgba::WHITE, color).faded(source.opacity),
                properties: properties(self.file, &source.user_type, &source.properties),
                ..Layer::new(&source.name, Content::Objects(Vec::new()))
            };
            if let Some(group) = group {
                layer.visible &= group.visible;
                layer.offset = [0, 1].map(|axis| layer.offset[axis] + group.offset[axis]);
                layer.parallax = [0, 1].map(|axis| layer.parallax[axis] * group.parallax[axis]);
                layer.tint = layer.tint.multiplied(group.tint);
            }
            layer.content = match source.layer_type() {
                LayerType::Group(members) => {
                    self.add_layers(&mut members.layers(), Some(&layer))?;
                    continue;
                }
                LayerType::Tiles(tiles) => Content::Tiles(self.add_grid(&tiles)?),
                LayerType::Objects(objects) => {
                    let mut objects = objects.objects().map(|object| self.object(&object, layer.offset));
                    Content::Objects(objects.by_ref().collect::<Result<_>>()?)
                }
                LayerType::Image(image) => Content::Image {
                    picture: image.image.as_ref().map(|image| self.picture(image)).transpose()?,
                    repeat: [image.repeat_x, image.repeat_y],
                },
            };
            self.map.layers.push(layer);
        }
        Ok(())
    }

    fn add_grid(&mut self, layer: &TileLayer) -> Result<usize> {
        let ([width, height], [left, top]) = (self.map.size, self.map.first_cell);
        let cell = |tile: &LayerTileData| {
            self.firsts[tile.tileset_index()].saturating_add(tile.id()) | flags(tile.flip_h, tile.flip_v, tile.flip_d)
        };
        let mut grid = Grid::filled(width, height, 0);
        if let TileLayer::Infinite(_) = layer {
            self.cart.reserve(grid.byte_size()).map_err(|message| self.problem(message))?;
        }
        let mut row = vec![0; width as usize];
        for y in 0..height as i32 {
            for (x, slot) in (0..).zip(&mut row) {
                let tile = match layer {
                    TileLayer::Finite(layer) => layer.get_tile_data(x, y),
                    TileLayer::Infinite(layer) => layer.get_tile_data(left + x, top + y),
                };
                *slot = tile.map_or(0, cell);
            }
            // Empty rows stay shared.
            if row.iter().any(|&cell| cell != 0) {
                grid.row_mut(y as u32).copy_from_slice(&row);
            }
        }
        self.map.grids.push(grid);
        Ok(self.map.grids.len() - 1)
    }

    fn object(&mut self, source: &tiled::Object, offset: [f32; 2]) -> Result<Object> {
        let anchor = [source.x + offset[0], source.y + offset[1]];
        let (mut shape, mut size, points, text) = match &source.shape {
            ObjectShape::Rect { width, height } => ("rectangle", [*width, *height], &[][..], None),
            ObjectShape::Ellipse { width, height } => ("ellipse", [*width, *height], &[][..], None),
            ObjectShape::Capsule { width, height } => ("capsule", [*width, *height], &[][..], None),
            ObjectShape::Text { width, height, text, .. } => ("text", [*width, *height], &[][..], Some(text.clone())),
            ObjectShape::Polyline { points } => ("polyline", [0.0; 2], &points[..], None),
            ObjectShape::Polygon { points } => ("polygon", [0.0; 2], &points[..], None),
            ObjectShape::Point(..) => ("point", [0.0; 2], &[][..], None),
        };
        let (mut cell, mut pivot) = (0, [0.0; 2]);
        let (mut class, mut merged) = (source.user_type.clone(), source.properties.clone());
        if let Some(placed) = source.get_tile() {
            let tileset = placed.get_tileset();
            cell = self.first_number(tileset)?.saturating_add(placed.id())
                | flags(placed.flip_h, placed.flip_v, placed.flip_d);
            if let Some(tile) = self.map.tile(cell).filter(|_| size == [0.0; 2]) {
                size = [tile.source[2].into(), tile.source[3].into()];
            }
            let [across, down] = alignment(tileset.object_alignment);
            (shape, pivot) = ("tile", [size[0] * across, size[1] * down]);
            // Tiled shows a tile's class and properties on its objects, until they set their own.
            if let Some(tile) = placed.get_tile() {
                merged = tile.properties.clone().into_iter().chain(merged).collect();
                if class.is_empty() {
                    class.clone_from(&tile.user_type);
                }
            }
        }
        Ok(Object {
            id: source.id(),
            name: source.name.clone(),
            class,
            shape,
            position: [anchor[0] - pivot[0], anchor[1] - pivot[1]],
            size,
            rotation: source.rotation.to_radians(),
            pivot,
            visible: source.visible,
            cell,
            points: points.iter().map(|(x, y)| [anchor[0] + x, anchor[1] + y]).collect(),
            text,
            properties: properties(self.file, "", &merged),
        })
    }
}

fn alignment(alignment: ObjectAlignment) -> [f32; 2] {
    match alignment {
        ObjectAlignment::TopLeft => [0.0, 0.0],
        ObjectAlignment::Top => [0.5, 0.0],
        ObjectAlignment::TopRight => [1.0, 0.0],
        ObjectAlignment::Left => [0.0, 0.5],
        ObjectAlignment::Center => [0.5, 0.5],
        ObjectAlignment::Right => [1.0, 0.5],
        ObjectAlignment::Unspecified | ObjectAlignment::BottomLeft => [0.0, 1.0],
        ObjectAlignment::Bottom => [0.5, 1.0],
        ObjectAlignment::BottomRight => [1.0, 1.0],
    }
}
