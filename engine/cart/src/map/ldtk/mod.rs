//! LDtk's levels. Its layers may each have their own grid, and may pile tiles up or put them between cells.

mod piles;
mod project;

use std::collections::BTreeMap;
use std::sync::Arc;

use project::{Entity, Field, Level, Project, Tileset};
use serde_json::Value;

use super::{Content, Layer, Map, Object, Tile, check_tile_count, size_limit};
use crate::data::parse_json;
use crate::{Cart, Data, FileId, Grid, Problem, Result, Rgba, limits, path};

/// Where a level lies in its world.
pub struct LevelPlace {
    pub name: String,
    pub corner: [i32; 2],
    pub size: [u32; 2],
}

fn project(cart: &Cart, id: FileId) -> Result<Arc<Project>> {
    cart.cached(id, "", |file| parse_json(file, &cart.parsed_text(id)?))
}

pub(crate) fn levels(cart: &Cart, id: FileId) -> Result<Vec<LevelPlace>> {
    let place = |level: &Level| LevelPlace {
        name: level.identifier.clone(),
        corner: [level.world_x, level.world_y],
        size: [level.px_wid, level.px_hei],
    };
    Ok(project(cart, id)?.levels().map(place).collect())
}

/// `wanted` is a level's name or its `iid`. Without one, it is the first.
pub(crate) fn load(cart: &Cart, id: FileId, wanted: Option<&str>) -> Result<Map> {
    let (file, project) = (cart.files.path(id), project(cart, id)?);
    let found =
        project.levels().find(|level| wanted.is_none_or(|wanted| level.identifier == wanted || level.iid == wanted));
    let level = found.ok_or_else(|| {
        let names: Vec<_> = project.levels().take(40).map(|level| level.identifier.as_str()).collect();
        Problem::new(
            file,
            format!("there is no level `{}`; the choices are {}", wanted.unwrap_or_default(), names.join(", ")),
        )
    })?;
    let level = match &level.external_rel_path {
        Some(link) if level.layer_instances.is_none() => {
            let own = cart.files.linked(file, link)?;
            &parse_json(cart.files.path(own), &cart.parsed_text(own)?)?
        }
        _ => level,
    };
    let layers = level.layer_instances.as_deref().unwrap_or_default();
    let side = cell_side(layers);
    let size = [level.px_wid, level.px_hei].map(|pixels| pixels.div_ceil(side));
    if size[0].max(size[1]) > limits::MAP_SIDE || side > limits::PICTURE_SIDE {
        return Err(Problem::new(file, size_limit()));
    }
    let map = Map {
        background: Rgba::from_hex(&level.color),
        properties: properties(file, &level.field_instances),
        ..Map::new(size, [side; 2])
    };
    let mut builder =
        Builder { cart, file, project: &project, map, tilesets: BTreeMap::new(), variants: BTreeMap::new() };
    builder.add_backdrop(level)?;
    layers.iter().rev().try_for_each(|layer| builder.add_layer(layer))?;
    Ok(builder.map)
}

/// The largest cell that every int grid is made of whole, since those are the walls. Failing that, any layer's.
fn cell_side(layers: &[project::Layer]) -> u32 {
    fn common_divisor(a: u32, b: u32) -> u32 {
        if b == 0 { a } else { common_divisor(b, a % b) }
    }
    let sides = |fits: fn(&str) -> bool| {
        layers.iter().filter(move |layer| fits(&layer.kind)).map(|layer| layer.grid_size.get().into())
    };
    sides(|kind| kind == "IntGrid").reduce(common_divisor).or(sides(|kind| kind != "Entities").min()).unwrap_or(16)
}

fn properties(file: &str, fields: &[Field]) -> Data {
    fn convert(file: &str, kind: &str, value: &Value) -> Data {
        match (kind.trim_start_matches("Array<").trim_end_matches('>'), value) {
            (_, Value::Array(items)) => Data::List(items.iter().map(|item| convert(file, kind, item)).collect()),
            ("Color", Value::String(hex)) => {
                Rgba::from_hex(hex).map_or(Data::Nil, |color| Data::Number(color.to_rgb().into()))
            }
            ("FilePath", Value::String(link)) => Data::Text(path::beside(file, link).unwrap_or(link.clone())),
            _ => Data::json(value.clone()),
        }
    }
    Data::record(fields.iter().map(|field| (field.name.as_str(), convert(file, &field.kind, &field.value))))
}

struct Builder<'a> {
    cart: &'a Cart,
    file: &'a str,
    project: &'a Project,
    map: Map,
    /// Each tileset's first tile, its count and its picture.
    tilesets: BTreeMap<i64, (u32, u32, usize)>,
    variants: BTreeMap<piles::Variant, u32>,
}

impl<'a> Builder<'a> {
    fn checked(&self, outcome: std::result::Result<(), String>) -> Result<()> {
        outcome.map_err(|message| Problem::new(self.file, message))
    }

    fn add_tile(&mut self, tile: Option<Tile>) -> Result<u32> {
        self.checked(check_tile_count(self.map.tiles.len() as u64).and(self.cart.reserve(size_of::<Tile>() as u64)))?;
        Ok(self.map.add_tile(tile))
    }

    fn add_grid(&mut self, grid: Grid<u32>, layer: Layer) -> Result<()> {
        self.checked(self.cart.reserve(grid.byte_size()))?;
        self.map.layers.push(Layer { content: Content::Tiles(self.map.grids.len()), ..layer });
        self.map.grids.push(grid);
        Ok(())
    }

    fn add_picture(&mut self, link: &str) -> Result<usize> {
        self.map.pictures.push(self.cart.picture(self.cart.files.linked(self.file, link)?)?);
        Ok(self.map.pictures.len() - 1)
    }

    fn definition(&self, uid: i64) -> Option<(&'a Tileset, &'a String)> {
        let tileset = self.project.defs.tilesets.iter().find(|tileset| tileset.uid == uid)?;
        Some((tileset, tileset.rel_path.as_ref()?))
    }

    /// Numbers a tileset's tiles the first time. `None` if it has no picture in the cart.
    fn tileset(&mut self, uid: i64) -> Result<Option<(u32, u32, usize)>> {
        let Some((tileset, link)) = self.definition(uid).filter(|_| !self.tilesets.contains_key(&uid)) else {
            return Ok(self.tilesets.get(&uid).copied());
        };
        let (first, count) = (self.map.tiles.len() as u32, u32::from(tileset.columns) * u32::from(tileset.rows));
        let picture = self.add_picture(link)?;
        let [columns, side, spacing, padding] =
            [tileset.columns, tileset.tile_grid_size, tileset.spacing, tileset.padding].map(i64::from);
        for id in 0..i64::from(count) {
            let [x, y] = [id % columns, id / columns].map(|place| padding + place * (side + spacing));
            self.add_tile(self.map.cut_tile(picture, [x, y, side, side]))?;
        }
        let tags = tileset
            .enum_tags
            .iter()
            .flat_map(|tag| tag.tile_ids.iter().map(|&id| (id, tag.enum_value_id.to_lowercase(), Data::Boolean(true))));
        let notes = tileset.custom_data.iter().map(|note| (note.tile_id, "data".into(), Data::Text(note.data.clone())));
        for (id, name, value) in tags.chain(notes).filter(|(id, ..)| *id < count) {
            if let Some(Tile { properties: Data::Record(fields), .. }) = &mut self.map.tiles[(first + id) as usize] {
                fields.push((name.into(), value));
            }
        }
        Ok(Some(*self.tilesets.entry(uid).or_insert((first, count, picture))))
    }

    fn add_backdrop(&mut self, level: &Level) -> Result<()> {
        let Some((link, place)) = level.bg_rel_path.as_ref().zip(level.backdrop.as_ref()) else { return Ok(()) };
        let picture = self.add_picture(link)?;
        let cell = self.add_tile(self.map.cut_tile(picture, place.crop_rect.map(|value| value as i64)))?;
        let size = [0, 1].map(|axis| place.crop_rect[2 + axis] * place.scale[axis]);
        let object =
            Object { shape: "tile", position: place.top_left_px, size, visible: true, cell, ..Object::default() };
        self.map.layers.push(Layer::new("background", Content::Objects(vec![object])));
        Ok(())
    }

    fn add_layer(&mut self, source: &project::Layer) -> Result<()> {
        let definition = self.project.defs.layers.iter().find(|definition| definition.uid == source.layer_def_uid);
        let layer = || Layer {
            visible: source.visible,
            offset: [source.offset_x, source.offset_y],
            parallax: definition
                .map_or([1.0; 2], |layer| [1.0 - layer.parallax_factor_x, 1.0 - layer.parallax_factor_y]),
            tint: Rgba::WHITE.faded(source.opacity),
            ..Layer::new(&source.name, Content::Objects(Vec::new()))
        };
        if source.kind == "Entities" {
            let objects =
                source.entity_instances.iter().zip(1..).map(|(entity, id)| self.object(entity, id, layer().offset));
            let content = Content::Objects(objects.collect::<Result<_>>()?);
            self.map.layers.push(Layer { content, ..layer() });
            return Ok(());
        }
        let has_values = source.kind == "IntGrid";
        if has_values {
            self.add_values(source, definition.map_or(&[], |layer| &layer.int_grid_values), layer())?;
        }
        for (depth, grid) in self.pile_up(source, usize::from(!has_values))?.into_iter().enumerate() {
            self.add_grid(grid, Layer { is_continued: has_values || depth > 0, is_scenery: has_values, ..layer() })?;
        }
        Ok(())
    }

    /// An int grid's values become tiles that draw nothing, and that have their names as properties.
    fn add_values(&mut self, source: &project::Layer, named: &[project::GridValue], layer: Layer) -> Result<()> {
        let before_first = self.map.tiles.len() as u32 - 1;
        let last = named.iter().map(|named| named.value).chain(source.int_grid_csv.iter().copied()).max().unwrap_or(0);
        for value in 1..=last {
            let name = named.iter().find(|named| named.value == value).and_then(|named| named.identifier.as_ref());
            let flag = name.map(|name| name.to_lowercase());
            let fields = flag.as_deref().map(|flag| (flag, Data::Boolean(true))).into_iter();
            let properties = Data::record(fields.chain(name.map(|name| ("type", Data::Text(name.clone())))));
            self.add_tile(Some(Tile { properties, ..Tile::new(0, [0; 4]) }))?;
        }
        let ([columns, rows], span) = (self.map.size, u32::from(source.grid_size.get()) / self.map.tile_size[0]);
        let mut grid = Grid::filled(columns, rows, 0);
        for y in 0..rows {
            let values = source
                .int_grid_csv
                .iter()
                .skip((y / span) as usize * source.columns as usize)
                .take(source.columns as usize);
            for (cells, &value) in
                grid.row_mut(y).chunks_mut(span as usize).zip(values).filter(|(_, value)| **value > 0)
            {
                cells.fill(before_first + u32::from(value));
            }
        }
        self.add_grid(grid, Layer { numbered_after: before_first, ..layer })
    }

    fn object(&mut self, entity: &Entity, id: u32, offset: [f32; 2]) -> Result<Object> {
        let (size, mut cell) = ([entity.width, entity.height], 0);
        if let Some(area) = &entity.tile
            && let Some((.., picture)) = self.tileset(area.tileset_uid)?
        {
            cell = self.add_tile(self.map.cut_tile(picture, [area.x, area.y, area.w, area.h]))?;
        }
        Ok(Object {
            id,
            name: entity.iid.clone(),
            class: entity.kind.clone(),
            shape: if cell == 0 { "rectangle" } else { "tile" },
            position: [0, 1].map(|axis| entity.px[axis] + offset[axis] - entity.pivot[axis] * size[axis]),
            size,
            visible: true,
            cell,
            properties: properties(self.file, &entity.field_instances),
            ..Object::default()
        })
    }
}
