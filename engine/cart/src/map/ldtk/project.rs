//! The parts of an LDtk project's JSON that maps are made from.

use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
pub struct Project {
    pub defs: Definitions,
    #[serde(default)]
    levels: Vec<Level>,
    #[serde(default)]
    worlds: Vec<World>,
}

impl Project {
    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.levels.iter().chain(self.worlds.iter().flat_map(|world| &world.levels))
    }
}

#[derive(Deserialize)]
struct World {
    levels: Vec<Level>,
}

#[derive(Deserialize)]
pub struct Definitions {
    pub layers: Vec<LayerDefinition>,
    pub tilesets: Vec<Tileset>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LayerDefinition {
    pub uid: i64,
    pub int_grid_values: Vec<GridValue>,
    pub parallax_factor_x: f32,
    pub parallax_factor_y: f32,
}

#[derive(Deserialize)]
pub struct GridValue {
    pub value: u16,
    pub identifier: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Tileset {
    pub uid: i64,
    /// `None` for the editor's own icons.
    pub rel_path: Option<String>,
    #[serde(rename = "__cWid")]
    pub columns: u16,
    #[serde(rename = "__cHei")]
    pub rows: u16,
    pub tile_grid_size: u16,
    pub spacing: u16,
    pub padding: u16,
    pub enum_tags: Vec<EnumTag>,
    pub custom_data: Vec<CustomData>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct EnumTag {
    pub enum_value_id: String,
    pub tile_ids: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CustomData {
    pub tile_id: u32,
    pub data: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Level {
    pub identifier: String,
    pub iid: String,
    pub world_x: i32,
    pub world_y: i32,
    pub px_wid: u32,
    pub px_hei: u32,
    #[serde(rename = "__bgColor")]
    pub color: String,
    pub bg_rel_path: Option<String>,
    #[serde(rename = "__bgPos")]
    pub backdrop: Option<Backdrop>,
    pub external_rel_path: Option<String>,
    pub field_instances: Vec<Field>,
    /// Front to back. `None` if the level has a file of its own.
    pub layer_instances: Option<Vec<Layer>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Backdrop {
    pub top_left_px: [f32; 2],
    pub scale: [f32; 2],
    pub crop_rect: [f32; 4],
}

#[derive(Deserialize)]
pub struct Field {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__value")]
    pub value: Value,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Layer {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__cWid")]
    pub columns: u32,
    #[serde(rename = "__gridSize")]
    pub grid_size: std::num::NonZeroU16,
    #[serde(rename = "__opacity")]
    pub opacity: f32,
    #[serde(rename = "__pxTotalOffsetX")]
    pub offset_x: f32,
    #[serde(rename = "__pxTotalOffsetY")]
    pub offset_y: f32,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<i64>,
    pub layer_def_uid: i64,
    pub visible: bool,
    pub int_grid_csv: Vec<u16>,
    pub auto_layer_tiles: Vec<PlacedTile>,
    pub grid_tiles: Vec<PlacedTile>,
    pub entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
pub struct PlacedTile {
    pub px: [i32; 2],
    #[serde(rename = "t")]
    pub id: u32,
    /// 1 for x, and 2 for y.
    #[serde(rename = "f")]
    pub flips: u8,
    #[serde(rename = "a")]
    pub opacity: Option<f32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entity {
    #[serde(rename = "__identifier")]
    pub kind: String,
    #[serde(default)]
    pub iid: String,
    /// Where its pivot is.
    pub px: [f32; 2],
    #[serde(rename = "__pivot")]
    pub pivot: [f32; 2],
    pub width: f32,
    pub height: f32,
    #[serde(rename = "__tile")]
    pub tile: Option<TileArea>,
    pub field_instances: Vec<Field>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TileArea {
    pub tileset_uid: i64,
    pub x: i64,
    pub y: i64,
    pub w: i64,
    pub h: i64,
}
