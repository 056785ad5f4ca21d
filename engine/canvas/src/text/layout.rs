//! Decides where each character goes: wrapping, alignment and colour.

use std::sync::Arc;

use cart::{Picture, Rgba};

use super::markup::{self, Tag};
use super::{Align, Style, TEXT_FONT};

/// Stands in for an icon when looking for line breaks: a letter, so that punctuation stays with it.
const ICON: char = 'O';
const MISSING: char = '□';
const TAB_SPACES: i32 = 4;
/// Positions stop growing here, far off any screen.
const FAR: i32 = 1 << 27;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Measure {
    pub width: i32,
    pub height: i32,
    /// What `reveal` counts up to.
    pub characters: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Glyph { index: u32, built_in: bool },
    Icon(u32),
    Space,
    NewLine,
}

pub struct Placed {
    pub mark: Mark,
    pub color: Rgba,
    pub x: i32,
    pub y: i32,
    advance: i32,
    may_start_line: bool,
}

/// Keeps its buffers from one text to the next.
#[derive(Default)]
pub struct Layout {
    pub placed: Vec<Placed>,
    pub icons: Vec<Arc<Picture>>,
    /// One character for each of `placed`, when wrapping.
    plain: String,
}

pub fn is_invisible(character: char) -> bool {
    character.is_control() || matches!(character, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

impl Layout {
    pub fn arrange(&mut self, text: &str, style: &Style) -> Measure {
        self.read(text, style);
        if style.width.is_some() {
            let mut breaks = unicode_linebreak::linebreaks(&self.plain).map(|(offset, _)| offset).peekable();
            for (placed, (offset, _)) in self.placed.iter_mut().zip(self.plain.char_indices()) {
                placed.may_start_line = breaks.next_if_eq(&offset).is_some();
            }
        }
        let line_height = style.line_height.unwrap_or(style.font.line_height * style.scale);
        let mut measure = Measure { characters: self.placed.len(), ..Measure::default() };
        let mut rest = &mut self.placed[..];
        for _ in 0..style.lines {
            let (line, after) = rest.split_at_mut(line_length(rest, style.width));
            let width = place_line(line, measure.height, style, style.width.is_some());
            (measure.width, measure.height) =
                (measure.width.max(width), (measure.height + line_height).clamp(-FAR, FAR));
            rest = after;
            if rest.is_empty() && line.last().is_none_or(|last| last.mark != Mark::NewLine) {
                break;
            }
        }
        measure.characters -= rest.len();
        self.placed.truncate(measure.characters);
        measure
    }

    fn read(&mut self, text: &str, style: &Style) {
        self.placed.clear();
        self.icons.clear();
        self.plain.clear();
        let (mut characters, mut color, mut previous) = (text.chars(), style.color, '\n');
        let is_kerned = style.font.has_kerning();
        while let Some(mut character) = characters.next() {
            let tag =
                style.markup.filter(|_| character == '[').and_then(|icons| markup::read(characters.as_str(), icons));
            let tag = tag.map(|(tag, rest)| {
                characters = rest.chars();
                tag
            });
            let (mark, advance) = match tag {
                Some(Tag::Color(chosen)) => {
                    color = chosen.map_or(style.color, |chosen| chosen.with_alpha(style.color.alpha()));
                    continue;
                }
                Some(Tag::Icon(icon)) => {
                    character = ICON;
                    let advance = icon.width() as i32 + 1;
                    self.icons.push(icon);
                    (Mark::Icon(self.icons.len() as u32 - 1), advance)
                }
                Some(Tag::Bracket) | None => mark_for(character, style),
            };
            if is_kerned && let Some(last) = self.placed.last_mut() {
                last.advance += style.font.kerning(previous, character) * style.scale;
            }
            previous = character;
            self.placed.push(Placed { mark, color, x: 0, y: 0, advance: advance * style.scale, may_start_line: false });
            if style.width.is_some() {
                self.plain.push(character);
            }
        }
    }
}

#[inline(always)]
fn mark_for(character: char, style: &Style) -> (Mark, i32) {
    match character {
        '!'..='~' => glyph_for(character, style),
        '\n' => (Mark::NewLine, 0),
        '\t' => (Mark::Space, TAB_SPACES * glyph_for(' ', style).1),
        ' ' => (Mark::Space, glyph_for(' ', style).1),
        _ if is_invisible(character) => (Mark::Space, 0),
        _ => glyph_for(character, style),
    }
}

#[inline(always)]
fn glyph_for(character: char, style: &Style) -> (Mark, i32) {
    let (index, built_in) = match style.font.index_of(character) {
        Some(index) => (index, false),
        None => (TEXT_FONT.index_of(character).or(TEXT_FONT.index_of(MISSING)).unwrap_or(0), true),
    };
    let glyph = if built_in { &TEXT_FONT } else { style.font }.glyph_at(index);
    let blank = glyph.width == 0 || glyph.height == 0;
    (if blank { Mark::Space } else { Mark::Glyph { index, built_in } }, glyph.advance.into())
}

/// How many characters the next line takes. A word that is wider than the line is cut.
fn line_length(text: &[Placed], width: Option<i32>) -> usize {
    let Some(width) = width else {
        return text.iter().position(|placed| placed.mark == Mark::NewLine).map_or(text.len(), |index| index + 1);
    };
    let (mut used, mut last_break) = (0i32, None);
    for (index, placed) in text.iter().enumerate() {
        if placed.may_start_line && index > 0 {
            last_break = Some(index);
        }
        used = used.saturating_add(placed.advance);
        match placed.mark {
            Mark::NewLine => return index + 1,
            Mark::Space => {}
            _ if index > 0 && used > width => return last_break.unwrap_or(index),
            _ => {}
        }
    }
    text.len()
}

/// Gives the line's width. When wrapping, spaces at its end do not count.
fn place_line(line: &mut [Placed], y: i32, style: &Style, wrapping: bool) -> i32 {
    let (mut pen, mut width) = (0, 0);
    for placed in line.iter_mut() {
        (placed.x, placed.y) = (pen, y);
        pen = (pen + placed.advance).clamp(-FAR, FAR);
        if !wrapping || !matches!(placed.mark, Mark::Space | Mark::NewLine) {
            width = pen;
        }
    }
    let spare = style.width.unwrap_or(0) - width;
    let indent = match style.align {
        Align::Left => return width,
        Align::Center => spare.div_euclid(2),
        Align::Right => spare,
    };
    line.iter_mut().for_each(|placed| placed.x += indent);
    width
}
