//! BDF fonts.

use super::{Font, Glyph, Ink, LARGEST_GLYPH, size_limit};
use crate::{Problem, Result};

pub fn read(file: &str, text: &str) -> Result<Font> {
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
            return Err(problem(&size_limit()));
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
                let metrics = [advance, left, ascent - bottom - height, width, height];
                let character = char::from_u32(code as u32);
                let glyph = Glyph::new(character.unwrap_or_default(), metrics, bits.len());
                for _ in 0..height {
                    let row = lines.next().map_or("", |(row, _)| row.trim());
                    for byte in 0..glyph.stride() {
                        let value = row.get(2 * byte..2 * byte + 2).and_then(|hex| u8::from_str_radix(hex, 16).ok());
                        bits.push(value.ok_or_else(|| problem("this glyph's rows do not match its BBX"))?);
                    }
                }
                glyphs.extend(character.map(|_| glyph));
            }
            _ if sized => return Err(problem(&format!("`{keyword}` lacks its numbers"))),
            _ => {}
        }
    }
    Ok(Font::new((ascent + descent).max(1), glyphs, Ink::Bits(bits)))
}
