//! `cart.toml`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use encoding_rs::Encoding;
use toml::{Spanned, Value};

use crate::{Problem, Rgba, nearest};

const FILE: &str = Manifest::FILE;
const FORMAT: i64 = 1;
const WIDTHS: RangeInclusive<i64> = 64..=960;
const HEIGHTS: RangeInclusive<i64> = 64..=540;
const LONGEST_ID: usize = 64;

#[derive(Debug, Clone, PartialEq)]
pub struct Manifest {
    pub id: String,
    pub title: String,
    pub version: Option<String>,
    pub authors: Vec<String>,
    /// By language.
    descriptions: BTreeMap<String, String>,
    pub cover: Option<String>,
    /// A replay for the launcher to show.
    pub demo: Option<String>,
    pub languages: Vec<String>,
    pub players: usize,
    pub resolution: [u16; 2],
    pub sticks: bool,
    pub pointer: bool,
    pub color_key: Option<Rgba>,
    pub encoding: &'static Encoding,
}

impl Default for Manifest {
    fn default() -> Self {
        Self {
            id: String::new(),
            title: String::new(),
            version: None,
            authors: Vec::new(),
            descriptions: BTreeMap::new(),
            cover: None,
            demo: None,
            languages: Vec::new(),
            players: 1,
            resolution: [480, 270],
            sticks: false,
            pointer: false,
            color_key: None,
            encoding: encoding_rs::UTF_8,
        }
    }
}

/// Each setting, with what it must be.
const RULES: [(&str, &str); 14] = [
    ("format", "1; a higher format needs a newer Cartwheel"),
    ("id", "1 to 64 lower-case letters, digits and hyphens, in quotes"),
    ("title", "one line of text in quotes"),
    ("version", "text in quotes, such as \"1.10\""),
    ("authors", "a name in quotes, or a list of them"),
    ("description", "text in quotes, or one for each language as in `description.en`"),
    ("cover", "a picture's path in quotes"),
    ("demo", "a replay's path in quotes"),
    ("languages", "a list such as [\"en\", \"zh\"]"),
    ("players", "1 to 4"),
    ("resolution", "[width, height], from [64, 64] to [960, 540]"),
    ("inputs", "a list of \"sticks\" and \"pointer\""),
    ("color_key", "a colour such as \"#ff00ff\""),
    ("encoding", "a name such as \"gbk\", \"shift_jis\" or \"windows-1252\""),
];
const REQUIRED: usize = 3;

/// One text counts as a list of one.
fn texts(value: &Value) -> Option<Vec<String>> {
    value
        .as_array()
        .map_or(std::slice::from_ref(value), Vec::as_slice)
        .iter()
        .map(|item| item.as_str().map(String::from))
        .collect()
}

/// A language without its region.
fn primary(tag: &str) -> String {
    tag.split(['-', '_']).next().unwrap_or(tag).to_lowercase()
}

impl Manifest {
    pub const FILE: &str = "cart.toml";

    /// A setting that is wrong keeps its default, and is listed.
    pub fn parse(text: &str) -> (Self, Vec<Problem>) {
        let mut manifest = Self::default();
        let settings: BTreeMap<Spanned<String>, Value> = match toml::from_str(text) {
            Ok(settings) => settings,
            Err(error) => return (manifest, vec![Problem::from_toml(FILE, text, &error)]),
        };
        let mut mistakes = Vec::new();
        for (key, value) in &settings {
            let name = key.get_ref().as_str();
            let message = match RULES.iter().find(|(known, _)| *known == name) {
                Some(_) if manifest.set(name, value).is_some() => continue,
                Some((_, rule)) => format!("`{name}` must be {rule}"),
                None => match nearest(name, RULES.map(|(known, _)| known)) {
                    Some(known) => format!("there is no setting `{name}`; did you mean `{known}`?"),
                    None => format!(
                        "there is no setting `{name}`; the choices are {}",
                        RULES.map(|(known, _)| known).join(", ")
                    ),
                },
            };
            let mistake = Problem::new(FILE, message).at_byte(text.as_bytes(), key.span().start);
            // A newer format may have settings that this console would call mistakes.
            if name == "format" {
                return (manifest, vec![mistake]);
            }
            mistakes.push(mistake);
        }
        mistakes.sort_by_key(|mistake| mistake.line);
        let missing = RULES[..REQUIRED].iter().filter(|(name, _)| !settings.contains_key(*name));
        mistakes
            .extend(missing.map(|(name, rule)| Problem::new(FILE, format!("`{name}` is missing; it must be {rule}"))));
        (manifest, mistakes)
    }

    fn set(&mut self, name: &str, value: &Value) -> Option<()> {
        let within =
            |value: &Value, range: RangeInclusive<i64>| value.as_integer().filter(|number| range.contains(number));
        let is_line = |text: &&str| !text.trim().is_empty() && !text.contains(char::is_control);
        match name {
            "format" => drop(within(value, FORMAT..=FORMAT)?),
            "id" => self.id = value.as_str().filter(|id| Self::is_id(id))?.into(),
            "title" => self.title = value.as_str().filter(is_line)?.into(),
            "version" => {
                self.version =
                    Some(value.as_str().map(String::from).or(value.as_integer().map(|whole| whole.to_string()))?)
            }
            "authors" => self.authors = texts(value)?,
            "description" => {
                self.descriptions = match value {
                    Value::String(text) => [(String::new(), text.clone())].into(),
                    _ => value.clone().try_into().ok()?,
                }
            }
            "cover" => self.cover = Some(value.as_str()?.into()),
            "demo" => self.demo = Some(value.as_str()?.into()),
            "languages" => self.languages = texts(value)?,
            "players" => self.players = within(value, 1..=4)? as usize,
            "resolution" => {
                let [width, height] = &value.as_array()?[..] else { return None };
                self.resolution = [within(width, WIDTHS)? as u16, within(height, HEIGHTS)? as u16];
            }
            "inputs" => {
                for input in texts(value)? {
                    match input.to_lowercase().as_str() {
                        "sticks" => self.sticks = true,
                        "pointer" => self.pointer = true,
                        _ => return None,
                    }
                }
            }
            "color_key" => self.color_key = Some(Rgba::from_hex(value.as_str()?)?),
            _ => self.encoding = Encoding::for_label_no_replacement(value.as_str()?.as_bytes())?,
        }
        Some(())
    }

    /// The text of a sound manifest with another id and title, and all else as it was typed.
    pub fn renamed(text: &str, id: &str, title: &str) -> String {
        let settings: BTreeMap<String, Spanned<Value>> = toml::from_str(text).unwrap_or_default();
        let mut changes: Vec<_> = [("id", id), ("title", title)]
            .into_iter()
            .filter_map(|(name, value)| Some((settings.get(name)?.span(), value)))
            .collect();
        changes.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
        let mut text = text.to_string();
        changes.into_iter().for_each(|(span, value)| text.replace_range(span, &Value::from(value).to_string()));
        text
    }

    pub fn is_id(text: &str) -> bool {
        (1..=LONGEST_ID).contains(&text.len()) && text.bytes().all(|c| matches!(c, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    }

    pub fn description(&self, language: &str) -> &str {
        let written_in =
            |wanted: &str| self.descriptions.iter().find(|(language, _)| primary(language) == primary(wanted));
        let found =
            written_in(language).or(written_in(self.language_for("en"))).or(self.descriptions.first_key_value());
        found.map_or("", |(_, text)| text)
    }

    /// The cart's language that suits a player who reads `wanted`.
    pub fn language_for<'a>(&'a self, wanted: &'a str) -> &'a str {
        let spoken = |tag: &str| self.languages.iter().find(|language| primary(language) == primary(tag));
        spoken(wanted).or(self.languages.first()).map_or(wanted, String::as_str)
    }
}
