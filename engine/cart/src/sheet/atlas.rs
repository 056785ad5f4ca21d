//! Packed atlases, and the JSON that TexturePacker and Aseprite write for them.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};

use super::{Pages, Slice, Tag, USUAL_MILLISECONDS};
use crate::data::parse_json;
use crate::{Cart, FileId, Problem, Result, path};

#[derive(Default)]
pub(super) struct Atlas {
    /// Each picture's path from the atlas, if it names one, with its frames.
    pub pages: Vec<(Option<String>, Vec<Packed>)>,
    pub tags: Vec<Tag>,
    pub slices: Vec<Slice>,
}

pub(super) struct Packed {
    pub name: String,
    /// Its corner in the picture, then its size when upright.
    pub area: [i32; 4],
    /// Whether it lies a quarter turn clockwise.
    pub rotated: bool,
    /// The margin that was trimmed from its left and top, then its whole size.
    pub untrimmed: [i32; 4],
    pub milliseconds: u32,
}

impl Atlas {
    /// Also gives the first picture's file.
    pub fn unpack(self, cart: &Cart, file: &str) -> Result<(Pages, FileId)> {
        let problem = |message: String| Problem::new(file, message);
        let packed = self.pages.iter().flat_map(|(_, frames)| frames);
        let sizes: Vec<_> =
            packed.map(|frame| [frame.untrimmed[2], frame.untrimmed[3]].map(|side| side.max(1) as u32)).collect();
        let mut pages = Pages::new(&sizes, &|bytes| cart.reserve(bytes)).map_err(problem)?;
        let (mut sources, mut index) = (Vec::new(), 0);
        for (link, frames) in &self.pages {
            let namesake = || format!("{}.png", path::without_extension(file));
            let source =
                link.as_ref().map_or_else(|| cart.files.find(&namesake()), |link| cart.files.linked(file, link))?;
            let picture = if sources.is_empty() { cart.picture(source)? } else { cart.pixels(source)? };
            sources.push(source);
            for frame in frames {
                let ([left, top, width, height], [margin_x, margin_y, whole_width, whole_height]) =
                    (frame.area.map(i64::from), frame.untrimmed.map(i64::from));
                let (across, down) = if frame.rotated { (height, width) } else { (width, height) };
                if left.min(top) < 0 || left + across > picture.width().into() || top + down > picture.height().into() {
                    return Err(problem(format!(
                        "the frame `{}` lies outside {}",
                        frame.name,
                        cart.files.path(source)
                    )));
                }
                for y in (-margin_y).max(0)..height.min(whole_height - margin_y) {
                    let row = pages.row_mut(index, (margin_y + y) as u32);
                    for x in (-margin_x).max(0)..width.min(whole_width - margin_x) {
                        let (u, v) = if frame.rotated { (height - 1 - y, x) } else { (x, y) };
                        row[(margin_x + x) as usize] = picture.row((top + v) as u32)[(left + u) as usize];
                    }
                }
                let placed = &mut pages.layout.frames[index];
                (placed.name, placed.milliseconds) = (frame.name.clone(), frame.milliseconds);
                index += 1;
            }
        }
        let names = pages.layout.frames.iter().map(|frame| frame.name.as_str());
        pages.layout.tags = if self.tags.is_empty() { numbered_runs(names) } else { self.tags };
        pages.layout.slices = self.slices;
        Ok((pages, sources[0]))
    }
}

/// `walk_1.png` and `walk_2.png` make the animation `walk`.
fn numbered_runs<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Tag> {
    let mut runs: BTreeMap<&str, Vec<(u64, u32)>> = BTreeMap::new();
    for (name, index) in names.zip(0..) {
        let stem = path::without_extension(name);
        let (run, number) = stem.split_at(stem.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        if let Ok(number) = number.parse() {
            runs.entry(run.trim_end_matches(['_', '-', ' ', '/'])).or_default().push((number, index));
        }
    }
    let tag = |(name, mut run): (&str, Vec<(u64, u32)>)| {
        run.sort_unstable();
        Tag { name: name.into(), frames: run.into_iter().map(|(_, index)| index).collect(), passes: 0 }
    };
    runs.into_iter().filter(|(name, _)| !name.is_empty()).map(tag).collect()
}

#[derive(Deserialize)]
struct File {
    frames: Option<Frames>,
    /// Phaser's form, for several pictures.
    #[serde(default)]
    textures: Vec<Texture>,
    #[serde(default)]
    animations: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    meta: Meta,
}

#[derive(Deserialize)]
struct Texture {
    image: String,
    frames: Frames,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    image: Option<String>,
    frame_tags: Vec<FrameTag>,
    slices: Vec<SliceKeys>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct FrameTag {
    name: String,
    from: u32,
    to: u32,
    direction: String,
    repeat: String,
}

#[derive(Deserialize)]
struct SliceKeys {
    name: String,
    keys: Vec<SliceKey>,
}

#[derive(Deserialize)]
struct SliceKey {
    frame: u32,
    bounds: Area,
    center: Option<Area>,
    pivot: Option<Area>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct Area {
    x: f64,
    y: f64,
    w: f64,
    h: f64,
}

impl Area {
    fn whole(self) -> [i32; 4] {
        [self.x, self.y, self.w, self.h].map(|value| value as i32)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    #[serde(default)]
    filename: String,
    frame: Area,
    #[serde(default)]
    rotated: bool,
    #[serde(default)]
    sprite_source_size: Area,
    source_size: Option<Area>,
    duration: Option<f64>,
}

impl Entry {
    fn packed(self) -> Packed {
        let (margin, size) = (self.sprite_source_size, self.source_size.unwrap_or(self.frame));
        Packed {
            name: self.filename,
            area: self.frame.whole(),
            rotated: self.rotated,
            untrimmed: Area { w: size.w, h: size.h, ..margin }.whole(),
            milliseconds: self.duration.map_or(USUAL_MILLISECONDS, |time| time as u32),
        }
    }
}

/// A list, or an object by name. Tags count frames in the file's order, which a map would lose.
struct Frames(Vec<Packed>);

impl<'de> Deserialize<'de> for Frames {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> std::result::Result<Self, D::Error> {
        reader.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Frames {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an atlas's frames")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> std::result::Result<Self, A::Error> {
        while let Some(entry) = list.next_element::<Entry>()? {
            self.0.push(entry.packed());
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut named: A) -> std::result::Result<Self, A::Error> {
        while let Some((filename, entry)) = named.next_entry()? {
            self.0.push(Entry { filename, ..entry }.packed());
        }
        Ok(self)
    }
}

pub(super) fn from_json(file: &str, text: &str) -> Result<Atlas> {
    let File { frames, textures, animations, meta } = parse_json(file, text)?;
    let textures = textures.into_iter().map(|texture| (Some(texture.image), texture.frames.0));
    let pages: Vec<_> = frames.map(|frames| (meta.image, frames.0)).into_iter().chain(textures).collect();
    if pages.is_empty() {
        return Err(Problem::new(file, "this is not an atlas: it has no `frames`"));
    }
    let places: BTreeMap<&String, u32> =
        pages.iter().flat_map(|(_, frames)| frames).map(|frame| &frame.name).zip(0..).collect();
    let listed = animations.into_iter().map(|(name, frames)| Tag {
        name,
        frames: frames.iter().filter_map(|frame| places.get(frame).copied()).collect(),
        passes: 0,
    });
    let spans = meta.frame_tags.into_iter().take(super::aseprite::MOST_TAGS).map(|tag| {
        let (reverse, bounce) = (tag.direction.ends_with("reverse"), tag.direction.starts_with("pingpong"));
        Tag::spanning(tag.name, [tag.from, tag.to], reverse, bounce, tag.repeat.parse().unwrap_or(0))
    });
    let tags = listed.chain(spans).collect();
    let slices = meta.slices.iter().flat_map(|slice| {
        slice.keys.iter().map(|key| Slice {
            name: slice.name.clone(),
            first_frame: key.frame,
            area: key.bounds.whole(),
            center: key.center.map(Area::whole),
            pivot: key.pivot.map(|pivot| [pivot.x as i32, pivot.y as i32]),
        })
    });
    Ok(Atlas { pages, tags, slices: slices.collect() })
}
