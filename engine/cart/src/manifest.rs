//! `cart.toml`.

use std::ops::RangeInclusive;

use encoding_rs::Encoding;
use serde::Deserialize;
use toml::Spanned;

use crate::{Problem, Result, Rgba};

pub const FILE: &str = "cart.toml";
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
    pub description: String,
    pub cover: Option<String>,
    pub languages: Vec<String>,
    pub players: usize,
    pub resolution: [u16; 2],
    pub sticks: bool,
    pub pointer: bool,
    pub color_key: Option<Rgba>,
    pub encoding: &'static Encoding,
}

#[derive(Deserialize)]
struct Versioned {
    format: Spanned<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "format")]
    _format: i64,
    id: Spanned<String>,
    title: Spanned<String>,
    version: Option<Version>,
    authors: Option<Names>,
    #[serde(default)]
    description: String,
    cover: Option<String>,
    languages: Option<Names>,
    players: Option<Spanned<i64>>,
    resolution: Option<Spanned<Vec<i64>>>,
    #[serde(default)]
    inputs: Vec<ExtraInput>,
    color_key: Option<Spanned<String>>,
    encoding: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a version in quotes, such as \"1.10\"")]
enum Version {
    Text(String),
    Whole(u64),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a name in quotes or a list of them")]
enum Names {
    One(String),
    Many(Vec<String>),
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum ExtraInput {
    Sticks,
    Pointer,
}

impl Manifest {
    pub fn parse(text: &str) -> Result<Self> {
        let malformed = |error| Problem::from_toml(FILE, text, &error);
        // The format comes first: a newer one may have settings that this console would call mistakes.
        let Versioned { format } = toml::from_str(text).map_err(malformed)?;
        checked(text, format, "this console reads `format = 1`; a higher one needs a newer Cartwheel", |format| {
            (format == FORMAT).then_some(())
        })?;
        let written: Written = toml::from_str(text).map_err(malformed)?;

        let id_rule = format!("`id` is 1 to {LONGEST_ID} lower-case letters, digits and hyphens");
        let id = checked(text, written.id, &id_rule, |id| Self::is_id(&id).then_some(id))?;
        let title = checked(text, written.title, "`title` is one line of text", |title| {
            (!title.trim().is_empty() && !title.contains(char::is_control)).then_some(title)
        })?;
        let players = optional(text, written.players, "`players` is 1 to 4", |players| {
            (1..=4).contains(&players).then_some(players as usize)
        })?;
        let size_rule = "`resolution` is [width, height], from [64, 64] to [960, 540]";
        let resolution = optional(text, written.resolution, size_rule, |size| match size[..] {
            [width, height] if WIDTHS.contains(&width) && HEIGHTS.contains(&height) => {
                Some([width as u16, height as u16])
            }
            _ => None,
        })?;
        let color_key = optional(text, written.color_key, "`color_key` is a colour such as \"#ff00ff\"", |key| {
            Rgba::from_hex(&key)
        })?;
        let encoding_rule = "`encoding` is a name such as \"gbk\", \"shift_jis\" or \"windows-1252\"";
        let encoding = optional(text, written.encoding, encoding_rule, |label| {
            Encoding::for_label_no_replacement(label.as_bytes())
        })?;
        let names = |names| match names {
            Some(Names::One(name)) => vec![name],
            Some(Names::Many(names)) => names,
            None => Vec::new(),
        };
        Ok(Self {
            id,
            title,
            version: written.version.map(|version| match version {
                Version::Text(text) => text,
                Version::Whole(number) => number.to_string(),
            }),
            authors: names(written.authors),
            description: written.description,
            cover: written.cover,
            languages: names(written.languages),
            players: players.unwrap_or(1),
            resolution: resolution.unwrap_or([480, 270]),
            sticks: written.inputs.contains(&ExtraInput::Sticks),
            pointer: written.inputs.contains(&ExtraInput::Pointer),
            color_key,
            encoding: encoding.unwrap_or(encoding_rs::UTF_8),
        })
    }

    pub fn is_id(text: &str) -> bool {
        (1..=LONGEST_ID).contains(&text.len()) && text.bytes().all(|c| matches!(c, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    }

    /// The cart's language that suits a player who reads `wanted`.
    pub fn language_for<'a>(&'a self, wanted: &'a str) -> &'a str {
        let primary = |tag: &str| tag.split(['-', '_']).next().unwrap_or(tag).to_lowercase();
        let spoken = |tag: &str| self.languages.iter().find(|language| primary(language) == primary(tag));
        spoken(wanted).or(self.languages.first()).map_or(wanted, String::as_str)
    }
}

fn checked<T, U>(text: &str, value: Spanned<T>, rule: &str, accept: impl FnOnce(T) -> Option<U>) -> Result<U> {
    let offset = value.span().start;
    accept(value.into_inner()).ok_or_else(|| Problem::new(FILE, rule).at_byte(text.as_bytes(), offset))
}

fn optional<T, U>(
    text: &str,
    value: Option<Spanned<T>>,
    rule: &str,
    accept: impl FnOnce(T) -> Option<U>,
) -> Result<Option<U>> {
    value.map(|value| checked(text, value, rule, accept)).transpose()
}
