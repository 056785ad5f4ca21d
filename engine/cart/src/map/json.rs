//! Tiled's JSON maps, tilesets and templates, written out as their XML twins so that one reader serves both.

use std::fmt::Write;

use quick_xml::escape::escape;
use serde_json::{Value, json};

use crate::data::parse_json;
use crate::{Problem, Result};

/// Fields that are an element's contents, or that say which element it is.
const NOT_ATTRIBUTES: [&str; 13] = [
    "data",
    "encoding",
    "compression",
    "image",
    "imagewidth",
    "imageheight",
    "transparentcolor",
    "ellipse",
    "point",
    "capsule",
    "text",
    "startx",
    "starty",
];

pub(super) fn to_xml(file: &str, text: &str) -> Result<String> {
    let (root, mut xml): (Value, _) = (parse_json(file, text)?, Xml(String::new()));
    if root["object"].is_object() {
        xml.element("template", &Value::Null, |xml| {
            items(&root["tileset"]).for_each(|tileset| xml.tileset(tileset));
            xml.object(&root["object"]);
        });
    } else if root["layers"].is_array() {
        let mut root = root;
        root["version"] = "1.10".into();
        xml.element("map", &root, |xml| {
            items(&root["tilesets"]).for_each(|tileset| xml.tileset(tileset));
            items(&root["layers"]).for_each(|layer| xml.layer(layer));
        });
    } else if root["tilewidth"].is_number() {
        xml.tileset(&root);
    } else {
        return Err(Problem::new(file, "this is not a Tiled map, tileset or template"));
    }
    Ok(xml.0)
}

/// A list's items, or a lone object.
fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten().chain(value.is_object().then_some(value))
}

fn plain(value: &Value) -> Option<String> {
    match value {
        Value::Bool(flag) => Some(u8::from(*flag).to_string()),
        // Some exporters write whole numbers with a point.
        Value::Number(number) => number.as_f64().map(|number| number.to_string()),
        Value::String(text) => Some(escape(text).into()),
        _ => None,
    }
}

struct Xml(String);

impl Xml {
    /// The plain fields become attributes, and the properties come first inside.
    fn element(&mut self, name: &str, fields: &Value, contents: impl FnOnce(&mut Self)) {
        let is_kind = |key: &str| key == "type" && !["object", "tile", "property", "item"].contains(&name);
        let is_attribute = |key: &str| {
            key.bytes().all(|c| c.is_ascii_lowercase())
                && !is_kind(key)
                && (name == "data" || !NOT_ATTRIBUTES.contains(&key))
        };
        write!(self.0, "<{name}").ok();
        for (key, value) in
            fields.as_object().into_iter().flatten().filter(|(key, _)| !key.is_empty() && is_attribute(key))
        {
            // XML leaves out what is empty, so that a template's own name and class show through.
            let value =
                plain(value).filter(|value| !value.is_empty() || key == "value" || key == "name" && name != "object");
            value.into_iter().for_each(|value| self.0.extend([" ", key, "=\"", &value, "\""]));
        }
        self.0.push('>');
        self.properties(&fields["properties"]);
        contents(self);
        write!(self.0, "</{name}>").ok();
    }

    fn empty(&mut self, name: &str, fields: &Value) {
        self.element(name, fields, |_| ());
    }

    fn properties(&mut self, properties: &Value) {
        match properties {
            Value::Array(listed) => self.element("properties", &Value::Null, |xml| {
                listed.iter().for_each(|property| {
                    xml.property("property", &property["name"], &property["type"], &property["value"])
                })
            }),
            // A class's members, and properties before Tiled 1.2, come without their types.
            Value::Object(named) => self.element("properties", &Value::Null, |xml| {
                named
                    .iter()
                    .for_each(|(name, value)| xml.property("property", &name.as_str().into(), &Value::Null, value))
            }),
            _ => {}
        }
    }

    fn property(&mut self, element: &str, name: &Value, kind: &Value, value: &Value) {
        let fields = match value {
            Value::Bool(flag) => json!({ "name": name, "type": "bool", "value": flag.to_string() }),
            Value::Number(number) => {
                json!({ "name": name, "type": if number.is_i64() { "int" } else { "float" }, "value": value })
            }
            Value::Object(_) => json!({ "name": name, "type": "class", "propertytype": "class", "properties": value }),
            Value::Array(_) => json!({ "name": name, "type": "list" }),
            _ => json!({ "name": name, "type": kind, "value": value.as_str().unwrap_or_default() }),
        };
        self.element(element, &fields, |xml| {
            for item in value.as_array().into_iter().flatten() {
                xml.property("item", &Value::Null, &item["type"], &item["value"]);
            }
        });
    }

    fn image(&mut self, owner: &Value) {
        if owner["image"].as_str().is_some_and(|source| !source.is_empty()) {
            // An image layer may leave its size out. Sizes are taken from the picture itself.
            let size = |name: &str| owner[name].as_f64().unwrap_or(1.0);
            let key = owner["transparentcolor"].as_str().map(|color| color.trim_start_matches('#'));
            self.empty("image", &json!({ "source": owner["image"], "width": size("imagewidth"), "height": size("imageheight"), "trans": key }));
        }
    }

    fn tileset(&mut self, tileset: &Value) {
        self.element("tileset", tileset, |xml| {
            items(&tileset["tileoffset"]).for_each(|offset| xml.empty("tileoffset", offset));
            xml.image(tileset);
            for tile in tileset["tiles"].as_array().into_iter().flatten() {
                xml.element("tile", tile, |xml| {
                    xml.image(tile);
                    if let Some(frames) = tile["animation"].as_array() {
                        xml.element("animation", &Value::Null, |xml| {
                            frames.iter().for_each(|frame| xml.empty("frame", frame))
                        });
                    }
                });
            }
        });
    }

    fn layer(&mut self, layer: &Value) {
        match layer["type"].as_str().unwrap_or_default() {
            "group" => self.element("group", layer, |xml| items(&layer["layers"]).for_each(|member| xml.layer(member))),
            "imagelayer" => self.element("imagelayer", layer, |xml| xml.image(layer)),
            "objectgroup" => self.element("objectgroup", layer, |xml| items(&layer["objects"]).for_each(|object| xml.object(object))),
            _ => self.element("layer", layer, |xml| {
                let form = json!({ "encoding": layer["encoding"].as_str().unwrap_or("csv"), "compression": layer["compression"] });
                xml.element("data", &form, |xml| {
                    xml.cells(&layer["data"]);
                    items(&layer["chunks"]).for_each(|chunk| xml.element("chunk", chunk, |xml| xml.cells(&chunk["data"])));
                });
            }),
        }
    }

    fn cells(&mut self, data: &Value) {
        self.0.extend(plain(data));
        for (index, cell) in data.as_array().into_iter().flatten().enumerate() {
            write!(self.0, "{}{}", if index > 0 { "," } else { "" }, cell.as_f64().unwrap_or(0.0) as u32).ok();
        }
    }

    fn object(&mut self, object: &Value) {
        self.element("object", object, |xml| {
            for shape in ["ellipse", "point", "capsule"].into_iter().filter(|&shape| object[shape] == true) {
                xml.empty(shape, &Value::Null);
            }
            for shape in ["polygon", "polyline"].into_iter().filter(|&shape| object[shape].is_array()) {
                let points: Vec<_> =
                    items(&object[shape]).map(|point| format!("{},{}", point["x"], point["y"])).collect();
                xml.empty(shape, &json!({ "points": points.join(" ") }));
            }
            items(&object["text"])
                .for_each(|text| xml.element("text", &Value::Null, |xml| xml.0.extend(plain(&text["text"]))));
        });
    }
}
