//! The parts of an Aseprite file, with their pixels still compressed.
//!
//! The libraries for this format each refuse ordinary files: those with tilemap layers, or with a colour profile.

use std::collections::BTreeMap;

use crate::Rgba;
use crate::bytes::Bytes;
use crate::sheet::{Slice, Tag};

const GROUP: u16 = 1;
const TILEMAP: u16 = 2;

#[derive(Default)]
pub struct Sprite<'a> {
    pub size: [u32; 2],
    /// 4 for colour, 2 for grey and 1 for a palette's index.
    pub pixel_bytes: usize,
    pub clear_index: u8,
    pub palette: Vec<Rgba>,
    /// Whether a group is drawn by itself first, and then with its own opacity and blend.
    pub composes_groups: bool,
    has_opacity: bool,
    has_new_palette: bool,
    /// Bottom first, with each group before its members.
    pub layers: Vec<Layer>,
    pub frames: Vec<Frame<'a>>,
    pub tilesets: BTreeMap<u32, Tileset<'a>>,
    pub tags: Vec<Tag>,
    pub slices: Vec<Slice>,
}

pub struct Layer {
    pub name: String,
    pub visible: bool,
    pub is_background: bool,
    pub is_reference: bool,
    pub is_group: bool,
    /// How many groups it is in.
    pub depth: usize,
    pub blend: u16,
    pub opacity: u8,
    pub tileset: u32,
}

pub struct Frame<'a> {
    pub milliseconds: u32,
    /// By layer.
    pub cels: BTreeMap<usize, Cel<'a>>,
}

#[derive(Clone, Copy)]
pub struct Cel<'a> {
    pub corner: [i32; 2],
    pub opacity: u8,
    /// How many layers higher it is drawn.
    pub lift: i32,
    /// In pixels, or in tiles.
    pub size: [usize; 2],
    pub data: &'a [u8],
    pub form: Form,
}

#[derive(Clone, Copy)]
pub enum Form {
    Raw,
    Compressed,
    /// With the masks of a tile's number and of its x, y and diagonal flips.
    Tiles([u32; 4]),
}

pub struct Tileset<'a> {
    pub count: usize,
    pub tile_size: [usize; 2],
    /// `None` if the tiles are in another file.
    pub data: Option<&'a [u8]>,
}

fn text(bytes: &mut Bytes) -> Option<String> {
    let length = bytes.u16()?.into();
    Some(String::from_utf8_lossy(bytes.take(length)?).into())
}

impl<'a> Sprite<'a> {
    pub fn read(file: &'a [u8]) -> Option<Self> {
        let mut rest = Bytes(file);
        let header = &mut Bytes(rest.take(128)?);
        header.skip(4)?.u16().filter(|&magic| magic == 0xa5e0)?;
        let (frames, size) = (header.u16()?, [header.u16()?.into(), header.u16()?.into()]);
        let (bits, flags) = (header.u16().filter(|bits| [8, 16, 32].contains(bits))?, header.u32()?);
        let mut sprite = Self {
            size,
            pixel_bytes: usize::from(bits / 8),
            clear_index: header.skip(10)?.u8()?,
            palette: vec![Rgba::CLEAR; 256],
            has_opacity: flags & 1 != 0,
            composes_groups: flags & 2 != 0,
            ..Self::default()
        };
        for _ in 0..frames {
            let length = (rest.u32()? as usize).checked_sub(4)?;
            let frame = &mut Bytes(rest.take(length)?);
            sprite.frames.push(Frame { milliseconds: frame.skip(4)?.u16()?.into(), cels: BTreeMap::new() });
            frame.skip(6)?;
            while !frame.0.is_empty() {
                let (length, kind) = ((frame.u32()? as usize).checked_sub(6)?, frame.u16()?);
                sprite.read_chunk(kind, &mut Bytes(frame.take(length)?))?;
            }
        }
        Some(sprite)
    }

    fn read_chunk(&mut self, kind: u16, chunk: &mut Bytes<'a>) -> Option<()> {
        match kind {
            0x0004 if !self.has_new_palette => self.read_old_palette(chunk),
            0x2004 => self.read_layer(chunk),
            0x2005 => self.read_cel(chunk),
            0x2018 => self.read_tags(chunk),
            0x2019 => self.read_palette(chunk),
            0x2022 => self.read_slice(chunk),
            0x2023 => self.read_tileset(chunk),
            _ => Some(()),
        }
    }

    fn read_old_palette(&mut self, chunk: &mut Bytes) -> Option<()> {
        let mut index = 0;
        for _ in 0..chunk.u16()? {
            index += usize::from(chunk.u8()?);
            // A count of 0 means 256.
            for _ in 0..=chunk.u8()?.wrapping_sub(1) {
                let [red, green, blue] = chunk.array()?;
                *self.palette.get_mut(index)? = Rgba([red, green, blue, 255]);
                index += 1;
            }
        }
        Some(())
    }

    fn read_palette(&mut self, chunk: &mut Bytes) -> Option<()> {
        let [_, first, last, _, _] = chunk.i32s()?;
        self.has_new_palette = true;
        for index in first.max(0)..=last.min(255) {
            let is_named = chunk.u16()? & 1 != 0;
            self.palette[index as usize] = Rgba(chunk.array()?);
            if is_named {
                text(chunk)?;
            }
        }
        Some(())
    }

    fn read_layer(&mut self, chunk: &mut Bytes) -> Option<()> {
        let (flags, kind, depth) = (chunk.u16()?, chunk.u16()?, chunk.u16()?);
        let (blend, opacity, name) = (chunk.skip(4)?.u16()?, chunk.u8()?, text(chunk.skip(3)?)?);
        self.layers.push(Layer {
            name,
            visible: flags & 1 != 0,
            is_background: flags & 8 != 0,
            is_reference: flags & 64 != 0,
            is_group: kind == GROUP,
            depth: depth.into(),
            blend,
            opacity: if self.has_opacity { opacity } else { 255 },
            tileset: if kind == TILEMAP { chunk.u32()? } else { 0 },
        });
        Some(())
    }

    fn read_cel(&mut self, chunk: &mut Bytes<'a>) -> Option<()> {
        let (layer, corner) = (usize::from(chunk.u16()?), [chunk.i16()?.into(), chunk.i16()?.into()]);
        let (opacity, kind, lift) = (chunk.u8()?, chunk.u16()?, chunk.i16()?.into());
        chunk.skip(5)?;
        let cel = if kind == 1 {
            Cel { lift, ..*self.frames.get(usize::from(chunk.u16()?))?.cels.get(&layer)? }
        } else {
            let size = [chunk.u16()?.into(), chunk.u16()?.into()];
            let form = match kind {
                0 => Form::Raw,
                2 => Form::Compressed,
                _ => {
                    chunk.u16().filter(|&bits| bits == 32)?;
                    let masks = chunk.i32s()?.map(i32::cast_unsigned);
                    chunk.skip(10).map(|_| Form::Tiles(masks))?
                }
            };
            Cel { corner, opacity, lift, size, data: chunk.0, form }
        };
        self.frames.last_mut()?.cels.insert(layer, cel);
        Some(())
    }

    fn read_tags(&mut self, chunk: &mut Bytes) -> Option<()> {
        let count = usize::from(chunk.u16()?).min(super::MOST_TAGS - self.tags.len());
        chunk.skip(8)?;
        for _ in 0..count {
            let (span, direction, repeats) = ([chunk.u16()?.into(), chunk.u16()?.into()], chunk.u8()?, chunk.u16()?);
            let name = text(chunk.skip(10)?)?;
            self.tags.push(Tag::spanning(name, span, direction & 1 != 0, direction & 2 != 0, repeats.into()));
        }
        Some(())
    }

    fn read_slice(&mut self, chunk: &mut Bytes) -> Option<()> {
        const LONGEST_NAME: usize = 256;
        let ([keys, flags, _], name) = (chunk.i32s()?, text(chunk)?);
        for _ in 0..keys {
            self.slices.push(Slice {
                name: name[..name.floor_char_boundary(LONGEST_NAME)].into(),
                first_frame: chunk.u32()?,
                area: chunk.i32s()?,
                center: if flags & 1 != 0 { Some(chunk.i32s()?) } else { None },
                pivot: if flags & 2 != 0 { Some(chunk.i32s()?) } else { None },
            });
        }
        Some(())
    }

    fn read_tileset(&mut self, chunk: &mut Bytes<'a>) -> Option<()> {
        let (id, flags, count) = (chunk.u32()?, chunk.u32()?, chunk.u32()? as usize);
        let tile_size = [chunk.u16()?.into(), chunk.u16()?.into()];
        text(chunk.skip(16)?)?;
        chunk.skip(if flags & 1 != 0 { 8 } else { 0 })?;
        let data = if flags & 2 != 0 { Some(chunk.skip(4)?.0) } else { None };
        self.tilesets.insert(id, Tileset { count, tile_size, data });
        Some(())
    }
}
