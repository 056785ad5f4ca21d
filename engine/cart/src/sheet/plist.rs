//! cocos2d's atlases, in each of its four formats.

use plist::{Dictionary, Value};

use super::USUAL_MILLISECONDS;
use super::atlas::{Atlas, Packed};
use crate::{Problem, Result, xml};

pub(super) fn read(file: &str, text: &str) -> Result<Atlas> {
    xml::walk(file, text, |_, _| Ok(()))?;
    let root = Value::from_reader_xml(text.as_bytes())
        .map_err(|error| Problem::new(file, format!("cannot be read as a property list: {error}")))?;
    let section = |name: &str| root.as_dictionary()?.get(name)?.as_dictionary();
    let frames = section("frames").ok_or_else(|| Problem::new(file, "this is not an atlas: it has no `frames`"))?;
    let frames = frames.iter().map(|(name, fields)| {
        let frame = fields.as_dictionary().and_then(|fields| packed(name, fields));
        frame.ok_or_else(|| Problem::new(file, format!("the frame `{name}` does not say where it is")))
    });
    let picture =
        ["realTextureFileName", "textureFileName"].iter().find_map(|name| section("metadata")?.get(name)?.as_string());
    Ok(Atlas { pages: vec![(picture.map(String::from), frames.collect::<Result<_>>()?)], ..Atlas::default() })
}

/// The numbers in whichever of these fields are there. One such as `{{1, 2}, {3, 4}}` holds several.
fn numbers<const N: usize>(fields: &Dictionary, names: &[&str]) -> Option<[f64; N]> {
    let mut found = Vec::new();
    for value in names.iter().filter_map(|name| fields.get(name)) {
        let parts = value.as_string().unwrap_or_default().split(['{', '}', ',']);
        found.extend(parts.filter_map(|part| part.trim().parse::<f64>().ok()));
        found.extend(value.as_real().or(value.as_signed_integer().map(|whole| whole as f64)));
    }
    found.first_chunk().copied()
}

fn packed(name: &str, fields: &Dictionary) -> Option<Packed> {
    let area @ [_, _, width, height] = numbers(fields, &["frame", "textureRect", "x", "y", "width", "height"])?;
    let whole = numbers(fields, &["sourceSize", "spriteSourceSize", "originalWidth", "originalHeight"]);
    let [whole_width, whole_height] = whole.unwrap_or([width, height]).map(f64::abs);
    let [left, top] = numbers(fields, &["sourceColorRect"]).unwrap_or_else(|| {
        // From middle to middle, with y up.
        let [x, y] = numbers(fields, &["offset", "spriteOffset", "offsetX", "offsetY"]).unwrap_or_default();
        [(whole_width - width) / 2.0 + x, (whole_height - height) / 2.0 - y]
    });
    Some(Packed {
        name: name.into(),
        area: area.map(|value| value as i32),
        rotated: ["rotated", "textureRotated"].iter().any(|name| fields.get(name) == Some(&Value::Boolean(true))),
        untrimmed: [left, top, whole_width, whole_height].map(|value| value as i32),
        milliseconds: USUAL_MILLISECONDS,
    })
}
