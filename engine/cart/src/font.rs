//! One-bit pixel fonts: the console's own format and BDF.

use std::sync::{Arc, OnceLock};

use crate::{Picture, Problem, Result, Rgba};

const LARGEST_GLYPH: i32 = 127;

pub struct Font {
    pub line_height: i32,
    /// Sorted by character.
    glyphs: Vec<Glyph>,
    /// Each glyph's rows, high bit first, padded to whole bytes.
    bits: Vec<u8>,
    /// Where the ASCII glyphs are, to spare most text the search.
    ascii: [Option<u8>; 128],
}

pub struct Glyph {
    character: char,
    pub advance: u8,
    /// From the pen and the top of the line to the top left of the ink.
    pub left: i8,
    pub top: i8,
    pub width: u8,
    pub height: u8,
    first_byte: u32,
    picture: OnceLock<Arc<Picture>>,
    outline: OnceLock<Arc<Picture>>,
}

impl Glyph {
    fn new(character: char, [advance, left, top, width, height]: [u8; 5], first_byte: usize) -> Self {
        let (left, top, first_byte) = (left as i8, top as i8, first_byte as u32);
        Self {
            character,
            advance,
            left,
            top,
            width,
            height,
            first_byte,
            picture: OnceLock::new(),
            outline: OnceLock::new(),
        }
    }

    fn stride(&self) -> usize {
        usize::from(self.width).div_ceil(8)
    }
}

impl Font {
    fn new(line_height: i32, mut glyphs: Vec<Glyph>, bits: Vec<u8>) -> Self {
        glyphs.sort_by_key(|glyph| glyph.character);
        glyphs.dedup_by_key(|glyph| glyph.character);
        let mut ascii = [None; 128];
        for (index, glyph) in glyphs.iter().enumerate().take_while(|(_, glyph)| glyph.character.is_ascii()) {
            ascii[glyph.character as usize] = Some(index as u8);
        }
        Self { line_height, glyphs, bits, ascii }
    }

    /// Reads what `tools/font.py` writes: the line height, a count, nine bytes a glyph, then the bits.
    pub fn from_packed(packed: &[u8]) -> Self {
        let count = u32::from_le_bytes([packed[1], packed[2], packed[3], packed[4]]) as usize;
        let (records, bits) = packed[5..].split_at(count * 9);
        let (mut code, mut first_byte) = (0, 0);
        let glyphs = records.as_chunks().0.iter().map(|&[a, b, c, d, advance, left, top, width, height]| {
            code += u32::from_le_bytes([a, b, c, d]);
            let glyph =
                Glyph::new(char::from_u32(code).unwrap_or_default(), [advance, left, top, width, height], first_byte);
            first_byte += glyph.stride() * usize::from(height);
            glyph
        });
        Self::new(packed[0].into(), glyphs.collect(), bits.to_vec())
    }

    pub(crate) fn from_bdf(file: &str, text: &str) -> Result<Self> {
        if !text.starts_with("STARTFONT") {
            return Err(Problem::new(file, "this is not a BDF font"));
        }
        let (mut glyphs, mut bits) = (Vec::new(), Vec::new());
        let (mut ascent, mut descent, mut code, mut advance, mut bounds) = (0, 0, -1, 0, [0; 4]);
        let mut lines = text.lines().zip(1..);
        while let Some((line, number)) = lines.next() {
            let problem = |message: &str| Problem::new(file, message).at_line(number);
            let mut words = line.split_whitespace();
            let keyword = words.next().unwrap_or_default();
            let numbers: Vec<i32> = words.map_while(|word| word.parse().ok()).collect();
            let sized = ["FONTBOUNDINGBOX", "FONT_ASCENT", "FONT_DESCENT", "DWIDTH", "BBX"].contains(&keyword);
            if sized && numbers.iter().any(|size| !(-LARGEST_GLYPH..=LARGEST_GLYPH).contains(size)) {
                return Err(problem(&format!("a glyph is limited to {LARGEST_GLYPH} pixels")));
            }
            match (keyword, &numbers[..]) {
                ("FONTBOUNDINGBOX", &[_, height, _, bottom]) => (ascent, descent) = (height + bottom, -bottom),
                ("FONT_ASCENT", &[value]) => ascent = value,
                ("FONT_DESCENT", &[value]) => descent = value,
                ("ENCODING", &[value, ..]) => code = value,
                ("DWIDTH", &[value, ..]) => advance = value.max(0),
                ("BBX", &[width @ (0..), height @ (0..), left, bottom]) => bounds = [width, height, left, bottom],
                ("BITMAP", _) => {
                    let [width, height, left, bottom] = bounds;
                    let metrics = [advance, left, ascent - bottom - height, width, height].map(|value| value as u8);
                    let character = char::from_u32(code as u32);
                    let glyph = Glyph::new(character.unwrap_or_default(), metrics, bits.len());
                    for _ in 0..height {
                        let row = lines.next().map_or("", |(row, _)| row.trim());
                        for byte in 0..glyph.stride() {
                            let value =
                                row.get(2 * byte..2 * byte + 2).and_then(|hex| u8::from_str_radix(hex, 16).ok());
                            bits.push(value.ok_or_else(|| problem("this glyph's rows do not match its BBX"))?);
                        }
                    }
                    glyphs.extend(character.map(|_| glyph));
                }
                _ if sized => return Err(problem(&format!("`{keyword}` lacks its numbers"))),
                _ => {}
            }
        }
        Ok(Self::new((ascent + descent).max(1), glyphs, bits))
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

    /// The glyph's ink grown by a pixel on every side.
    pub fn outline<'a>(&'a self, glyph: &'a Glyph) -> &'a Arc<Picture> {
        glyph.outline.get_or_init(|| {
            let mut outline = Picture::filled(u32::from(glyph.width) + 2, u32::from(glyph.height) + 2, Rgba::CLEAR);
            for (row, y) in self.picture(glyph).rows().zip(0..) {
                for (x, _) in row.iter().enumerate().filter(|(_, pixel)| pixel.alpha() > 0) {
                    (y..y + 3).for_each(|y| outline.row_mut(y)[x..x + 3].fill(Rgba::WHITE));
                }
            }
            Arc::new(outline)
        })
    }

    /// The glyph's ink in white.
    #[inline]
    pub fn picture<'a>(&'a self, glyph: &'a Glyph) -> &'a Arc<Picture> {
        glyph.picture.get_or_init(|| {
            let mut picture = Picture::filled(glyph.width.into(), glyph.height.into(), Rgba::CLEAR);
            for y in 0..usize::from(glyph.height) {
                let row = &self.bits[glyph.first_byte as usize + y * glyph.stride()..];
                for (x, pixel) in picture.row_mut(y as u32).iter_mut().enumerate() {
                    if row[x / 8] & (0x80 >> (x % 8)) != 0 {
                        *pixel = Rgba::WHITE;
                    }
                }
            }
            Arc::new(picture)
        })
    }
}
