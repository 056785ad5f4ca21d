//! A map as walls: moving, rays and paths.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use cart::Data;
use cart::map::{Content, TILE_NUMBER};
use world::terrain::{self, Ground, Terrain};

use super::map::Map;
use super::space::area;
use crate::binding::{Coordinate, Finite, Result, Whole};
use crate::objects::Handle;
use crate::{Console, options, record};

const DEAREST: f64 = 1e6;

/// Which tiles are walls, worked out once from the map's properties.
pub struct Walls {
    /// By tile number.
    tiles: Vec<(Ground, f32)>,
    /// Each grid that matters, with what any tile in it counts as.
    grids: Vec<(usize, Ground)>,
    outside: Ground,
}

fn is_set(properties: &Data, name: &str) -> bool {
    match properties.field(name) {
        Some(Data::Boolean(flag)) => *flag,
        Some(Data::Number(number)) => *number != 0.0,
        Some(Data::Text(text)) => text.eq_ignore_ascii_case("true"),
        _ => false,
    }
}

#[derive(Default)]
pub struct Rules<'a> {
    property: Option<&'a str>,
    solid_grids: Vec<usize>,
    /// Sorted.
    solid_tiles: Vec<u32>,
    open_edges: bool,
}

impl Walls {
    pub fn new(map: &cart::map::Map, rules: &Rules) -> Self {
        let ground = |properties: &Data| match (
            is_set(properties, rules.property.unwrap_or("solid")),
            is_set(properties, "one_way"),
        ) {
            (_, true) => Ground::OneWay,
            (true, _) => Ground::Solid,
            _ => Ground::Open,
        };
        let tiles = map.tiles.iter().zip(0..).map(|(tile, number)| {
            match tile.as_ref().map(|tile| (ground(&tile.properties), tile.properties.field("cost"))) {
                _ if rules.solid_tiles.binary_search(&map.number(number)).is_ok() => (Ground::Solid, 1.0),
                Some((ground, Some(Data::Number(cost)))) if *cost > 1.0 => (ground, cost.min(DEAREST) as f32),
                tile => (tile.map_or(Ground::Open, |(ground, _)| ground), 1.0),
            }
        });
        let grids = map.layers.iter().filter_map(|layer| match layer.content {
            Content::Tiles(grid) => {
                Some((grid, if rules.solid_grids.contains(&grid) { Ground::Solid } else { ground(&layer.properties) }))
            }
            _ => None,
        });
        Self {
            tiles: tiles.collect(),
            grids: grids.collect(),
            outside: if rules.open_edges { Ground::Open } else { Ground::Solid },
        }
    }

    pub fn byte_size(&self) -> usize {
        size_of_val(&self.tiles[..])
    }
}

impl Map {
    #[inline]
    fn tiles_at(&self, [column, row]: [i32; 2]) -> impl Iterator<Item = (Ground, f32)> {
        self.walls.grids.iter().filter_map(move |&(grid, layer)| {
            let number = Some(self.cell(grid, column, row) & TILE_NUMBER).filter(|&number| number != 0)?;
            let (own, cost) = self.walls.tiles.get(number as usize).copied().unwrap_or((Ground::Open, 1.0));
            Some((if own == Ground::Open { layer } else { own }, cost))
        })
    }
}

impl Terrain for Map {
    fn tile_size(&self) -> [f64; 2] {
        self.source.tile_size.map(f64::from)
    }

    #[inline]
    fn extent(&self) -> [RangeInclusive<i32>; 2] {
        [0, 1]
            .map(|axis| self.source.first_cell[axis]..=self.source.first_cell[axis] + self.source.size[axis] as i32 - 1)
    }

    #[inline]
    fn ground(&self, cell: [i32; 2]) -> Ground {
        let [columns, rows] = self.extent();
        if !columns.contains(&cell[0]) || !rows.contains(&cell[1]) {
            return self.walls.outside;
        }
        self.tiles_at(cell).map(|(ground, _)| ground).max().unwrap_or_default()
    }

    fn cost(&self, cell: [i32; 2]) -> f32 {
        self.tiles_at(cell).map(|(_, cost)| cost).fold(1.0, f32::max)
    }
}

options! {
    /// What counts as a wall.
    pub struct WallOptions<'a> {
        /// The property that makes a tile or a layer solid. `"solid"` by default.
        property: &'a str,
        /// The names of layers in which every tile is solid.
        layers: Vec<&'a str>,
        /// The numbers of tiles that are solid. With `layers`, only these are, as those layers number them.
        tiles: Vec<Whole<1, TILE_NUMBER>>,
        /// Whether everything outside the map is solid. True by default.
        edges: bool,
    }
}

pub fn set_walls(console: &mut Console, map: Handle<Map>, options: WallOptions) -> Result<()> {
    let current = console.state.objects.get(map);
    let layers = options.layers.iter().flatten().map(|layer| current.grids_named(layer)).collect::<Result<Vec<_>>>()?;
    let mut rules = Rules { property: options.property, open_edges: options.edges == Some(false), ..Rules::default() };
    match options.tiles {
        None => rules.solid_grids = layers.into_iter().flat_map(|(grids, _)| grids).collect(),
        Some(tiles) => {
            let bases: BTreeSet<u32> =
                layers.iter().map(|(_, base)| *base).chain(layers.is_empty().then_some(0)).collect();
            rules.solid_tiles = bases.iter().flat_map(|base| tiles.iter().map(move |tile| base + tile.0)).collect();
            rules.solid_tiles.sort_unstable();
        }
    }
    let walls = Walls::new(&current.source, &rules);
    console.state.objects.edit(map, |map| map.walls = Arc::new(walls))
}

options! {
    /// How a box moves.
    pub struct MoveOptions {
        /// Falls through one-way platforms.
        drop: bool,
    }
}

#[allow(clippy::too_many_arguments, reason = "these are the script's arguments")]
pub fn slide(
    console: &mut Console,
    map: Handle<Map>,
    x: Finite,
    y: Finite,
    width: Finite,
    height: Finite,
    dx: Finite,
    dy: Finite,
    options: Option<MoveOptions>,
) -> Result<(f64, f64, bool, bool)> {
    let (mut area, drop) = (area(x, y, width, height), options.and_then(|options| options.drop));
    let [hit_x, hit_y] = terrain::slide(console.state.objects.get(map), &mut area, [dx.0, dy.0], drop == Some(true));
    Ok((area.corner[0], area.corner[1], hit_x, hit_y))
}

pub fn blocked(
    console: &mut Console,
    map: Handle<Map>,
    x: Finite,
    y: Finite,
    width: Option<Finite>,
    height: Option<Finite>,
) -> Result<bool> {
    let area = area(x, y, width.unwrap_or(Finite(0.0)), height.unwrap_or(Finite(0.0)));
    Ok(terrain::is_blocked(console.state.objects.get(map), area))
}

record! {
    /// Where a ray met a wall.
    pub struct RayHit {
        /// In the map's pixels.
        x: f64,
        /// In the map's pixels.
        y: f64,
        /// From the ray's start.
        distance: f64,
        /// The wall's cell.
        column: i32,
        /// The wall's cell.
        row: i32,
        /// -1, 0 or 1, pointing out of the wall. Both normals are 0 if the ray starts inside it.
        normal_x: i32,
        /// Likewise.
        normal_y: i32,
    }
}

pub fn cast_ray(
    console: &mut Console,
    map: Handle<Map>,
    x1: Finite,
    y1: Finite,
    x2: Finite,
    y2: Finite,
) -> Result<Option<RayHit>> {
    let hit = terrain::cast_ray(console.state.objects.get(map), [x1.0, y1.0], [x2.0, y2.0]);
    Ok(hit.map(|terrain::RayHit { point: [x, y], cell: [column, row], normal: [normal_x, normal_y] }| RayHit {
        x,
        y,
        distance: libm::hypot(x - x1.0, y - y1.0),
        column,
        row,
        normal_x,
        normal_y,
    }))
}

options! {
    /// How a path is found.
    pub struct PathOptions {
        /// Allows diagonal steps, which never cut a wall's corner.
        diagonal: bool,
        /// Gives up after looking at this many cells. A million by default.
        limit: Whole<1, { 1 << 24 }>,
    }
}

record! {
    /// A cell of a map.
    pub struct Cell {
        /// From 0.
        column: i32,
        /// From 0.
        row: i32,
    }
}

pub fn find_path(
    console: &mut Console,
    map: Handle<Map>,
    column: Coordinate,
    row: Coordinate,
    goal_column: Coordinate,
    goal_row: Coordinate,
    options: Option<PathOptions>,
) -> Result<Option<Vec<Cell>>> {
    let PathOptions { diagonal, limit } = options.unwrap_or_default();
    let (map, limit) = (console.state.objects.get(map), limit.map_or(1_000_000, |limit| limit.0 as usize));
    let path = world::path::find(map, [column.0, row.0], [goal_column.0, goal_row.0], diagonal == Some(true), limit);
    Ok(path.map(|path| path.into_iter().map(|[column, row]| Cell { column, row }).collect()))
}
