//! BMFont's text, XML and binary descriptions, with their pages.

use std::collections::BTreeMap;

use quick_xml::events::Event;

use super::{Font, Glyph, Ink, LARGEST_GLYPH, size_limit};
use crate::bytes::Bytes;
use crate::{Cart, FileId, Problem, Result, Rgba, xml};

const CHARACTER_FIELDS: [&str; 8] = ["id", "x", "y", "xadvance", "xoffset", "yoffset", "width", "height"];

#[derive(Default)]
struct Description {
    line_height: Option<i32>,
    pages: BTreeMap<i32, String>,
    /// [`CHARACTER_FIELDS`], then the page and the channels.
    characters: Vec<([i32; 8], i32, i32)>,
    kerning: Vec<[i32; 3]>,
}

impl Description {
    fn add(&mut self, tag: &str, field: impl Fn(&str) -> Option<String>) -> std::result::Result<(), String> {
        let optional = |name: &str| field(name)?.trim().parse::<f64>().ok().map(|number| number.round() as i32);
        let number = |name: &str| optional(name).ok_or(format!("`{tag}` lacks a number for `{name}`"));
        match tag {
            "common" => self.line_height = Some(number("lineHeight")?),
            "page" => drop(self.pages.insert(number("id")?, field("file").ok_or("`page` lacks its `file`")?)),
            "char" => {
                let mut fields = [0; 8];
                for (value, name) in fields.iter_mut().zip(CHARACTER_FIELDS) {
                    *value = number(name)?;
                }
                self.characters.push((fields, optional("page").unwrap_or(0), optional("chnl").unwrap_or(15)));
            }
            "kerning" => self.kerning.push([number("first")?, number("second")?, number("amount")?]),
            _ => {}
        }
        Ok(())
    }

    fn from_text(file: &str, text: &str) -> Result<Self> {
        let mut description = Self::default();
        if text.trim_start().starts_with('<') {
            xml::walk(file, text, |event, _| match event {
                Event::Start(element) => description
                    .add(&String::from_utf8_lossy(element.name().as_ref()), |name| xml::attribute(&element, name)),
                _ => Ok(()),
            })?;
            return Ok(description);
        }
        for (line, number) in text.lines().zip(1..) {
            let line = line.trim().replace('\t', " ");
            let field = |name: &str| {
                let value = line.split_once(&format!(" {name}="))?.1;
                Some(value.strip_prefix('"').map_or(value.split(' '), |quoted| quoted.split('"')).next()?.into())
            };
            let tag = line.split(' ').next().unwrap_or_default();
            description.add(tag, field).map_err(|message| Problem::new(file, message).at_line(number))?;
        }
        Ok(description)
    }

    fn from_binary(mut blocks: Bytes) -> Option<Self> {
        let mut description = Self::default();
        while let Some(kind) = blocks.u8() {
            let length = blocks.u32()? as usize;
            let block = &mut Bytes(blocks.take(length)?);
            match kind {
                2 => description.line_height = Some(block.u16()?.into()),
                3 => {
                    description.pages =
                        (0..).zip(str::from_utf8(block.0).ok()?.split_terminator('\0').map(String::from)).collect()
                }
                4 => {
                    while let Some([id]) = block.i32s() {
                        let mut short = || block.i16().map(i32::from);
                        let [x, y, width, height, left, top, advance] =
                            [short()?, short()?, short()?, short()?, short()?, short()?, short()?];
                        description.characters.push((
                            [id, x, y, advance, left, top, width, height],
                            block.u8()?.into(),
                            block.u8()?.into(),
                        ));
                    }
                }
                5 => {
                    while let Some([first, second]) = block.i32s() {
                        description.kerning.push([first, second, block.i16()?.into()]);
                    }
                }
                _ => {}
            }
        }
        Some(description)
    }
}

pub fn read(cart: &Cart, id: FileId) -> Result<Font> {
    let file = cart.files.path(id);
    let problem = |message: &str| Problem::new(file, message);
    let description = match cart.files.read(id)?.strip_prefix(b"BMF\x03") {
        Some(blocks) => {
            Description::from_binary(Bytes(blocks)).ok_or_else(|| problem("the file is damaged or cut short"))?
        }
        None => Description::from_text(file, &cart.parsed_text(id)?)?,
    };
    let line_height =
        description.line_height.ok_or_else(|| problem("this is not a BMFont: it gives no `lineHeight`"))?;
    let mut pages = BTreeMap::new();
    for (number, link) in &description.pages {
        let page = cart.pixels(cart.files.linked(file, link)?)?;
        let is_opaque = page.rows().flatten().all(|pixel| pixel.alpha() == 255);
        pages.insert(*number, (page, is_opaque));
    }
    let (mut glyphs, mut pictures) = (Vec::new(), Vec::new());
    for ([code, x, y, metrics @ ..], page, channels) in description.characters {
        let Some(character) = char::from_u32(code as u32) else { continue };
        if metrics.iter().chain([&line_height]).any(|size| !(-LARGEST_GLYPH..=LARGEST_GLYPH).contains(size)) {
            return Err(problem(&size_limit()));
        }
        let glyph = Glyph::new(character, metrics, pictures.len());
        let (page, is_opaque) =
            pages.get(&page).ok_or_else(|| problem(&format!("character {code} is on a page that is not listed")))?;
        cart.reserve(u64::from(glyph.width) * u64::from(glyph.height) * 4).map_err(|limit| problem(&limit))?;
        // A packed font has a glyph in each channel, and a page with no alpha shows coverage as brightness.
        let channel = [4, 2, 1, 8].iter().position(|&bit| bit == channels).or(is_opaque.then_some(0));
        let ink = page.part([x, y], [glyph.width.into(), glyph.height.into()]);
        pictures.push(
            channel.map_or(ink.clone(), |channel| ink.recolored(|pixel| Rgba::WHITE.with_alpha(pixel.0[channel]))),
        );
        glyphs.push(glyph);
    }
    let pair = |[first, second, amount]: [i32; 3]| {
        Some((
            (char::from_u32(first as u32)?, char::from_u32(second as u32)?),
            amount.clamp(-LARGEST_GLYPH, LARGEST_GLYPH),
        ))
    };
    let kerning = description.kerning.into_iter().filter_map(pair).collect();
    Ok(Font { kerning, ..Font::new(line_height.clamp(1, LARGEST_GLYPH), glyphs, Ink::Pictures(pictures)) })
}
