//! `assets`.

use std::sync::Arc;

use cart::table::{Column, Kind};
use cart::{Cart, Data};
use luau::Value;

use super::audio::Sound;
use super::image::{Animation, Image, Side};
use super::map::Map;
use super::text::Font;
use crate::binding::{Fresh, Keyed, Library, Result, unknown_choice};
use crate::objects::New;
use crate::{Console, library};

pub const LIBRARY: Library = library! {
    /// The cart's files. Paths start at the cart's root and include the extension. Any tick may load one.
    assets {
        /// A PNG or BMP picture.
        image(path);
        /// A picture cut into frames of one size, numbered from 1 across and then down.
        sheet(path, frame_width, frame_height, animations);
        /// A WAV or Ogg Vorbis recording, an `.sfx` effect or a `.song`.
        sound(path);
        /// A fresh copy of a Tiled TMX map.
        map(path);
        /// A BDF font.
        font(path);
        /// A CSV or TSV file as a fresh list of rows. `columns` gives each a type: `"text"`, `"integer"`, `"number"`,
        /// `"boolean"` or `"color"`, with `?` after it if cells may be empty. Without it, every cell is text as written.
        table(path, columns);
        /// A string table: a `key` column and one for each language. Gives each key's text in this run's language, or
        /// in the manifest's first where that cell is empty. `\n` starts a new line.
        strings(path);
        /// A JSON or TOML file as a fresh table.
        data(path);
        /// The paths of the files in a folder and the folders inside it, sorted.
        list(folder);
    }
};

fn image(console: &mut Console, path: &str) -> Result<New<Image>> {
    let picture = console.load(path, Cart::picture)?;
    console.state.objects.add(Image::shared(picture))
}

fn sheet(
    console: &mut Console,
    path: &str,
    width: Side,
    height: Side,
    animations: Option<Keyed<Animation>>,
) -> Result<New<Image>> {
    let picture = console.load(path, Cart::picture)?;
    let animations = animations.map_or(Vec::new(), |animations| animations.0);
    console.state.objects.add(Image::shared(picture).cut([width.0, height.0], animations)?)
}

fn sound(console: &mut Console, path: &str) -> Result<New<Sound>> {
    let sound = console.load(path, |cart, file| Ok(Sound { sound: cart.sound(file)?, file }))?;
    console.state.objects.add(sound)
}

fn map(console: &mut Console, path: &str) -> Result<New<Map>> {
    let map = console.load(path, Cart::map)?;
    console.state.objects.add(Map::new(map))
}

fn font(console: &mut Console, path: &str) -> Result<New<Font>> {
    let font = console.load(path, Cart::font)?;
    console.state.objects.add(Font(font))
}

fn column((name, written): (&str, &str)) -> Result<Column> {
    Column::new(name, written).ok_or_else(|| {
        format!(
            "`columns.{name}` {}",
            unknown_choice("type", Value::String(written.as_bytes()), &Kind::NAMES.map(|(known, _)| known))
        )
    })
}

fn table(console: &mut Console, path: &str, columns: Option<Keyed<&str>>) -> Result<Vec<Fresh>> {
    let table = console.load(path, Cart::table)?;
    let rows = match columns {
        Some(columns) => table.typed_rows(&columns.0.into_iter().map(column).collect::<Result<Vec<_>>>()?),
        None => table.untyped_rows(),
    };
    Ok(rows.map_err(|problem| problem.to_string())?.into_iter().map(Fresh).collect())
}

fn strings(console: &mut Console, path: &str) -> Result<Fresh> {
    let first = console.cart.manifest.languages.first().map_or("en", String::as_str);
    let columns = [("key", "text"), (first, "text"), (&console.language, "text?")].map(column);
    let rows = console.load(path, Cart::table)?.typed_rows(&columns.into_iter().collect::<Result<Vec<_>>>()?);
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
