//! Pictures of keys and pad buttons that sit in a line of text.

use cart::{Picture, Rgba};

use crate::text::SMALL_FONT;
use crate::{Rect, Shape};

const HEIGHT: i32 = 13;
const EDGE: Rgba = Rgba::rgb(0x14141f);
const KEY: Rgba = Rgba::rgb(0xe8e8f0);
const KEY_SIDE: Rgba = Rgba::rgb(0x8c8ca6);
const BUTTON: Rgba = Rgba::rgb(0x3c3c52);
const BUTTON_RIM: Rgba = Rgba::rgb(0x70708c);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Icon<'a> {
    /// A key cap with a label.
    Key(&'a str),
    /// A round face button, with its label in this `0xRRGGBB` colour.
    Face(&'a str, u32),
    /// A shoulder or menu button.
    Pill(&'a str),
    /// A d-pad with the arm in this direction lit.
    Cross([i32; 2]),
}

impl Icon<'_> {
    pub fn picture(self) -> Picture {
        match self {
            Self::Key(label) => labelled(label, EDGE, 2, |picture, area| {
                rounded(picture, area, EDGE);
                rounded(picture, area.grown(-1), KEY_SIDE);
                rounded(picture, Rect { bottom: HEIGHT - 3, ..area.grown(-1) }, KEY);
            }),
            Self::Face(label, color) => labelled(label, Rgba::rgb(color), 3, |picture, area| {
                for (inset, color) in [(0, EDGE), (1, BUTTON)] {
                    Shape::Ellipse(area.grown(-inset)).paint(true, picture, color);
                }
                Shape::Ellipse(area).paint(false, picture, BUTTON_RIM);
            }),
            Self::Pill(label) => labelled(label, KEY, 3, |picture, area| {
                let area = Rect { top: 1, bottom: HEIGHT - 1, ..area };
                rounded(picture, area, BUTTON_RIM);
                rounded(picture, area.grown(-1), BUTTON);
            }),
            Self::Cross([x, y]) => labelled("", KEY, 0, |picture, _| {
                for (inset, color) in [(0, BUTTON_RIM), (1, BUTTON)] {
                    for arm in [Rect::new(4, 0, 5, HEIGHT), Rect::new(0, 4, HEIGHT, 5)] {
                        Shape::Rectangle(arm.grown(-inset)).paint(true, picture, color);
                    }
                }
                Shape::Rectangle(Rect::new(5 + 4 * x, 5 + 4 * y, 3, 3)).paint(true, picture, KEY);
            }),
        }
    }
}

fn rounded(picture: &mut Picture, area: Rect, color: Rgba) {
    Shape::Rectangle(Rect { left: area.left + 1, right: area.right - 1, ..area }).paint(true, picture, color);
    Shape::Rectangle(Rect { top: area.top + 1, bottom: area.bottom - 1, ..area }).paint(true, picture, color);
}

/// `top` is the row where the label's capitals start.
fn labelled(label: &str, ink: Rgba, top: i32, backing: impl FnOnce(&mut Picture, Rect)) -> Picture {
    let glyphs: Vec<_> = label.chars().filter_map(|character| SMALL_FONT.glyph(character)).collect();
    let ink_width = glyphs.iter().map(|glyph| i32::from(glyph.width) + 1).sum::<i32>() - 1;
    let width = (ink_width + 6).max(HEIGHT);
    let mut picture = Picture::filled(width as u32, HEIGHT as u32, Rgba::CLEAR);
    backing(&mut picture, Rect::new(0, 0, width, HEIGHT));
    let mut pen = (width - ink_width + 1) / 2;
    for glyph in glyphs {
        for (row, y) in SMALL_FONT.picture(glyph).rows().zip(top - 1 + i32::from(glyph.top)..) {
            row.iter().zip(pen..).filter(|(pixel, _)| pixel.alpha() > 0).for_each(|(_, x)| picture.set(x, y, ink));
        }
        pen += i32::from(glyph.width) + 1;
    }
    picture
}
