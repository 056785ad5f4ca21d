//! Fonts, as a picture for each glyph.

mod bdf;
mod bmfont;
mod outline;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use outline::Outlines;
pub use outline::Rendering;

use crate::{Cart, FileId, Picture, Problem, Result, Rgba, path};

const LARGEST_GLYPH: i32 = 512;

fn size_limit() -> String {
    format!("a glyph is limited to {LARGEST_GLYPH} pixels")
}

pub struct Font {
    pub line_height: i32,
    /// Sorted by character.
    glyphs: Vec<Glyph>,
    ink: Ink,
    /// Where the ASCII glyphs are, to spare most text the search.
    ascii: [Option<u8>; 128],
    kerning: BTreeMap<(char, char), i32>,
}

/// What [`Glyph::place`] is a place in.
enum Ink {
    /// Each glyph's rows, high bit first, padded to whole bytes.
    Bits(Vec<u8>),
    Pictures(Vec<Picture>),
    Outlines(Box<Outlines>),
}

pub struct Glyph {
    character: char,
    pub advance: u16,
    /// From the pen and the top of the line to the top left of the ink.
    pub left: i16,
    pub top: i16,
    pub width: u16,
    pub height: u16,
    place: u32,
    picture: OnceLock<Arc<Picture>>,
    outline: OnceLock<Arc<Picture>>,
}

impl Glyph {
    fn new(character: char, [advance, left, top, width, height]: [i32; 5], place: usize) -> Self {
        Self {
            character,
            advance: advance.max(0) as u16,
            left: left as i16,
            top: top as i16,
            width: width.max(0) as u16,
            height: height.max(0) as u16,
            place: place as u32,
            picture: OnceLock::new(),
            outline: OnceLock::new(),
        }
    }

    fn stride(&self) -> usize {
        usize::from(self.width).div_ceil(8)
    }
}

impl Font {
    fn new(line_height: i32, mut glyphs: Vec<Glyph>, ink: Ink) -> Self {
        glyphs.sort_by_key(|glyph| glyph.character);
        glyphs.dedup_by_key(|glyph| glyph.character);
        let mut ascii = [None; 128];
        for (index, glyph) in glyphs.iter().enumerate().take_while(|(_, glyph)| glyph.character.is_ascii()) {
            ascii[glyph.character as usize] = Some(index as u8);
        }
        Self { line_height, glyphs, ink, ascii, kerning: BTreeMap::new() }
    }

    pub(crate) fn load(cart: &Cart, id: FileId, rendering: Option<Rendering>) -> Result<Self> {
        let file = cart.files.path(id);
        match path::extension(file).as_str() {
            "ttf" | "otf" => outline::read(cart, id, rendering.unwrap_or_default()),
            _ if rendering.is_some() => {
                Err(Problem::new(file, "only a TTF or OTF font takes options; this one has its own size"))
            }
            "bdf" => bdf::read(file, &cart.parsed_text(id)?),
            "fnt" | "xml" | "txt" => bmfont::read(cart, id),
            _ => Err(Problem::new(file, "a font is a `.ttf`, `.otf`, `.bdf` or BMFont `.fnt` file")),
        }
    }

    /// Reads what `tools/font.py` writes: the line height, a count, nine bytes a glyph, then the bits.
    pub fn from_packed(packed: &[u8]) -> Self {
        let count = u32::from_le_bytes([packed[1], packed[2], packed[3], packed[4]]) as usize;
        let (records, bits) = packed[5..].split_at(count * 9);
        let (mut code, mut first_byte) = (0, 0);
        let glyphs = records.as_chunks().0.iter().map(|&[a, b, c, d, advance, left, top, width, height]| {
            code += u32::from_le_bytes([a, b, c, d]);
            let metrics = [advance.into(), (left as i8).into(), (top as i8).into(), width.into(), height.into()];
            let glyph = Glyph::new(char::from_u32(code).unwrap_or_default(), metrics, first_byte);
            first_byte += glyph.stride() * usize::from(height);
            glyph
        });
        Self::new(packed[0].into(), glyphs.collect(), Ink::Bits(bits.to_vec()))
    }

    #[inline]
    pub fn index_of(&self, character: char) -> Option<u32> {
        match self.ascii.get(character as usize) {
            Some(index) => index.map(u32::from),
            None => {
                self.glyphs.binary_search_by_key(&character, |glyph| glyph.character).ok().map(|index| index as u32)
            }
        }
    }

    #[inline]
    pub fn glyph_at(&self, index: u32) -> &Glyph {
        &self.glyphs[index as usize]
    }

    pub fn glyph(&self, character: char) -> Option<&Glyph> {
        self.index_of(character).map(|index| self.glyph_at(index))
    }

    pub fn glyph_count(&self) -> usize {
        self.glyphs.len()
    }

    #[inline]
    pub fn has_kerning(&self) -> bool {
        !self.kerning.is_empty() || matches!(self.ink, Ink::Outlines(_))
    }

    /// How much farther the pen moves between these two.
    pub fn kerning(&self, first: char, second: char) -> i32 {
        match &self.ink {
            Ink::Outlines(outlines) => outlines.kerning(first, second),
            _ => self.kerning.get(&(first, second)).copied().unwrap_or(0),
        }
    }

    /// The glyph's ink grown by a pixel on every side.
    pub fn outline<'a>(&'a self, glyph: &'a Glyph) -> &'a Arc<Picture> {
        glyph.outline.get_or_init(|| {
            let mut outline = Picture::filled(u32::from(glyph.width) + 2, u32::from(glyph.height) + 2, Rgba::CLEAR);
            for (row, y) in self.picture(glyph).rows().zip(0..) {
                for (x, ink) in row.iter().enumerate().filter(|(_, ink)| ink.alpha() > 0) {
                    let darken = |pixel: &mut Rgba| *pixel = Rgba::WHITE.with_alpha(pixel.alpha().max(ink.alpha()));
                    (y..y + 3).for_each(|y| outline.row_mut(y)[x..x + 3].iter_mut().for_each(darken));
                }
            }
            Arc::new(outline)
        })
    }

    /// The glyph's ink, which is white unless the font has colours of its own.
    #[inline]
    pub fn picture<'a>(&'a self, glyph: &'a Glyph) -> &'a Arc<Picture> {
        glyph.picture.get_or_init(|| Arc::new(self.draw(glyph)))
    }

    fn draw(&self, glyph: &Glyph) -> Picture {
        let mut picture = Picture::filled(glyph.width.into(), glyph.height.into(), Rgba::CLEAR);
        match &self.ink {
            Ink::Pictures(pictures) => return pictures[glyph.place as usize].clone(),
            Ink::Outlines(outlines) => outlines.draw(glyph.place as u16, &mut picture),
            Ink::Bits(bits) => {
                for y in 0..usize::from(glyph.height) {
                    let row = &bits[glyph.place as usize + y * glyph.stride()..];
                    let pixels = picture.row_mut(y as u32).iter_mut().enumerate();
                    pixels
                        .filter(|(x, _)| row[x / 8] & (0x80 >> (x % 8)) != 0)
                        .for_each(|(_, pixel)| *pixel = Rgba::WHITE);
                }
            }
        }
        picture
    }
}
