//! `assets`.

use std::sync::Arc;

use cart::map::LevelPlace;
use cart::table::{self, Column};
use cart::{Cart, Data, Kind, MapChoice, Rendering};
use luau::Value;

use super::animation::Animation;
use super::audio::Sound;
use super::image::{Image, Side};
use super::map::Map;
use super::text::Font;
use crate::binding::{Fresh, Keyed, Library, Result, Whole, unknown_choice};
use crate::objects::{Handle, New};
use crate::{Console, library, options, record};

pub const LIBRARY: Library = library! {
    /// The cart's files. Paths start at the cart's root and include the extension. Any tick may load one.
    assets {
        /// A PNG, BMP, JPEG, GIF or Aseprite picture, or a JSON or plist atlas, with the frames and animations that
        /// the file has.
        image(path, options);
        /// A picture cut into frames of one size, numbered from 1 across and then down.
        sheet(path, frame_width, frame_height, animations);
        /// A WAV, Ogg Vorbis, MP3 or FLAC recording, a MOD or XM module, an `.sfx` effect or a `.song`.
        sound(path);
        /// A fresh copy of a Tiled map, an LDtk level or a CSV grid of tile numbers.
        map(path, options);
        /// The levels of an LDtk project, in order.
        levels(path);
        /// A TTF, OTF, BDF or BMFont font.
        font(path, options);
        /// A CSV, TSV or xlsx file as a fresh list of rows. `columns` gives each a type: `"text"`, `"integer"`,
        /// `"number"`, `"boolean"` or `"color"`, with `?` after it if cells may be empty. Without it, every cell is
        /// text as written. `sheet` names one of a workbook's, in place of the first.
        table(path, columns, sheet);
        /// A string table: a `key` column and one for each language. Gives each key's text in this run's language, or
        /// in the manifest's first where that cell is empty. `\n` starts a new line.
        strings(path);
        /// A JSON or TOML file as a fresh table.
        data(path);
        /// The paths of the files in a folder and the folders inside it, sorted.
        list(folder);
    }
};

options! {
    /// How an Aseprite file is flattened.
    struct ImageOptions<'a> {
        /// Only these layers and groups, even hidden ones. By default, all that show.
        layers: Vec<&'a str>,
    }
}

fn image(console: &mut Console, path: &str, options: Option<ImageOptions>) -> Result<New<Image>> {
    let layers = options.and_then(|options| options.layers);
    let sheet = console.load(path, |cart, file| cart.sheet(file, layers.as_deref()))?;
    console.state.objects.add(Image::of_sheet(sheet))
}

fn sheet(
    console: &mut Console,
    path: &str,
    width: Side,
    height: Side,
    animations: Option<Keyed<Animation>>,
) -> Result<New<Image>> {
    let sheet = console.load(path, |cart, file| cart.sheet(file, None))?;
    let animations = animations.map_or(Vec::new(), |animations| animations.0);
    console.state.objects.add(Image::of_sheet(sheet).cut([width.0, height.0], animations)?)
}

fn sound(console: &mut Console, path: &str) -> Result<New<Sound>> {
    let sound = console.load(path, |cart, file| Ok(Sound { sound: cart.sound(file)?, file }))?;
    console.state.objects.add(sound)
}

options! {
    /// Which map a file means.
    struct MapSource<'a> {
        /// The name or `iid` of an LDtk level. By default, the first.
        level: &'a str,
        /// For a CSV grid: the sheet whose frames are its tiles.
        tileset: Handle<Image>,
        /// For a CSV grid: the number that stands for the first frame. It is 1, or 0 in a grid that has a -1.
        first_tile: Whole<0, 1>,
    }
}

fn map(console: &mut Console, path: &str, options: Option<MapSource>) -> Result<New<Map>> {
    let MapSource { level, tileset, first_tile } = options.unwrap_or_default();
    let choice = MapChoice { level, first_tile: first_tile.map(|first| first.0) };
    let source = console.load(path, |cart, file| cart.map(file, choice))?;
    let map = match tileset.map(|tileset| console.state.objects.get(tileset)) {
        None => Map::new(source, false),
        Some(_) if Kind::of(path) != Some(Kind::Table) => return Err("only a CSV grid takes a `tileset`".into()),
        Some(tileset) => {
            let frames = (1..=tileset.frame_count() as i32).map(|number| tileset.frame(number));
            Map::new(Arc::new(source.with_tileset(tileset.picture.clone(), frames)?), true)
        }
    };
    console.state.objects.add(map)
}

record! {
    /// A level of an LDtk project.
    struct Level {
        /// For `assets.map`.
        name: String,
        /// Its left in the world, in pixels.
        x: i32,
        /// Its top.
        y: i32,
        /// In pixels.
        width: u32,
        /// In pixels.
        height: u32,
    }
}

fn levels(console: &mut Console, path: &str) -> Result<Vec<Level>> {
    let levels = console.load(path, Cart::levels)?.into_iter();
    Ok(levels
        .map(|LevelPlace { name, corner: [x, y], size: [width, height] }| Level { name, x, y, width, height })
        .collect())
}

options! {
    /// How a TTF or OTF font is drawn.
    struct FontOptions {
        /// Pixels to the em, 16 by default. A pixel font is sharp at the size that it was drawn for.
        size: Whole<4, 256>,
        /// With `false`, every pixel is either ink or clear.
        smooth: bool,
    }
}

fn font(console: &mut Console, path: &str, options: Option<FontOptions>) -> Result<New<Font>> {
    let rendering = options.map(|FontOptions { size, smooth }| Rendering {
        size: size.map_or(Rendering::default().size, |size| size.0),
        smooth: smooth != Some(false),
    });
    let font = console.load(path, |cart, file| cart.font(file, rendering))?;
    console.state.objects.add(Font(font))
}

fn column((name, written): (&str, &str)) -> Result<Column> {
    Column::new(name, written).ok_or_else(|| {
        format!(
            "`columns.{name}` {}",
            unknown_choice("type", Value::String(written.as_bytes()), &table::Kind::NAMES.map(|(known, _)| known))
        )
    })
}

fn table(console: &mut Console, path: &str, columns: Option<Keyed<&str>>, sheet: Option<&str>) -> Result<Vec<Fresh>> {
    let table = console.load(path, |cart, file| cart.table(file, sheet))?;
    let rows = match columns {
        Some(columns) => table.typed_rows(&columns.0.into_iter().map(column).collect::<Result<Vec<_>>>()?),
        None => table.untyped_rows(),
    };
    Ok(rows.map_err(|problem| problem.to_string())?.into_iter().map(Fresh).collect())
}

fn strings(console: &mut Console, path: &str) -> Result<Fresh> {
    let first = console.cart.manifest.languages.first().map_or("en", String::as_str);
    let columns = [("key", "text"), (first, "text"), (&console.language, "text?")].map(column);
    let rows = console
        .load(path, |cart, file| cart.table(file, None))?
        .typed_rows(&columns.into_iter().collect::<Result<Vec<_>>>()?);
    let mut strings = std::collections::BTreeMap::new();
    for row in rows.map_err(|problem| problem.to_string())? {
        let text = |name| if let Some(Data::Text(text)) = row.field(name) { Some(text) } else { None };
        let (Some(key), Some(wording)) = (text("key"), text(&console.language).or(text(first))) else { continue };
        if strings.insert(key.as_str().into(), Data::Text(wording.replace("\\n", "\n"))).is_some() {
            return Err(format!("{path}: two rows have the key `{key}`"));
        }
    }
    Ok(Fresh(Data::Record(strings.into_iter().collect())))
}

fn data(console: &mut Console, path: &str) -> Result<Fresh<Arc<Data>>> {
    console.load(path, Cart::data).map(Fresh)
}

fn list<'a>(console: &'a mut Console, folder: &str) -> Result<Vec<&'a str>> {
    console.cart.files.list(folder).map_err(|problem| problem.to_string())
}
