//! Text: the built-in fonts, and drawing what has been laid out.

mod layout;
mod markup;

use std::io::Read;
use std::sync::{Arc, LazyLock};

use cart::{Font, Picture, Rgba};

pub(crate) use layout::Layout;
use layout::Mark;
pub use layout::Measure;

use crate::{Canvas, Look, Rect, whole};

/// Latin, Greek, Cyrillic, Chinese, kana and Hangul. It stands in for what any other font lacks.
pub static TEXT_FONT: LazyLock<Font> = LazyLock::new(|| unpack(include_bytes!("../../fonts/text.font")));
/// For numbers and labels.
pub static SMALL_FONT: LazyLock<Font> = LazyLock::new(|| unpack(include_bytes!("../../fonts/small.font")));

pub const LARGEST_SCALE: i32 = 32;

fn unpack(compressed: &[u8]) -> Font {
    let mut packed = Vec::with_capacity(4 * compressed.len());
    flate2::read::ZlibDecoder::new(compressed).read_to_end(&mut packed).expect("the built-in fonts are whole");
    Font::from_packed(&packed)
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Left,
    Center,
    Right,
}

/// Finds the picture for a tag such as `[a]`.
pub type Icons<'a> = &'a dyn Fn(&str) -> Option<Arc<Picture>>;

#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub font: &'a Font,
    /// Its alpha applies to the outline, the shadow and icons too.
    pub color: Rgba,
    /// Within `width`, or else about the position.
    pub align: Align,
    /// Lines wrap to fit this.
    pub width: Option<i32>,
    /// Lines after this many are left out.
    pub lines: usize,
    pub line_height: Option<i32>,
    /// From 1 to [`LARGEST_SCALE`].
    pub scale: i32,
    pub outline: Option<Rgba>,
    pub shadow: Option<Rgba>,
    /// How many characters to show. Those shown stay where the whole text puts them.
    pub reveal: usize,
    /// Turns on tags: `[#rrggbb]`, `[/]` and icons.
    pub markup: Option<Icons<'a>>,
}

impl Style<'_> {
    pub fn plain(color: Rgba) -> Self {
        Self::in_font(&TEXT_FONT, color)
    }
}

impl<'a> Style<'a> {
    pub fn in_font(font: &'a Font, color: Rgba) -> Self {
        Self {
            font,
            color,
            align: Align::Left,
            width: None,
            lines: usize::MAX,
            line_height: None,
            scale: 1,
            outline: None,
            shadow: None,
            reveal: usize::MAX,
            markup: None,
        }
    }
}

/// Whether drawing `character` in the built-in font shows it, and not a stand-in.
pub fn can_show(character: char) -> bool {
    layout::is_invisible(character) || TEXT_FONT.glyph(character).is_some()
}

impl Canvas {
    pub fn measure(&mut self, text: &str, style: &Style) -> Measure {
        self.layout.arrange(text, style)
    }

    pub fn text(&mut self, text: &str, x: i32, y: i32, style: &Style) -> Measure {
        let mut layout = std::mem::take(&mut self.layout);
        let measure = layout.arrange(text, style);
        let faded = |color: Rgba| color.with_alpha(style.color.alpha());
        if let Some(shadow) = style.shadow {
            self.marks(
                &layout,
                [x + style.scale, y + style.scale],
                style,
                Some(faded(shadow)),
                style.outline.is_some(),
            );
        }
        if let Some(outline) = style.outline {
            self.marks(&layout, [x, y], style, Some(faded(outline)), true);
        }
        self.marks(&layout, [x, y], style, None, false);
        self.layout = layout;
        measure
    }

    /// Draws the glyphs in one `backing` colour, or else the glyphs and icons in their own.
    fn marks(&mut self, layout: &Layout, at: [i32; 2], style: &Style, backing: Option<Rgba>, thick: bool) {
        for placed in layout.placed.iter().take(style.reveal) {
            let (picture, [left, top], color) = match placed.mark {
                Mark::Glyph { index, built_in } => {
                    let font = if built_in { &*TEXT_FONT } else { style.font };
                    let (glyph, grown) = (font.glyph_at(index), i32::from(thick));
                    let drop = (style.font.line_height - font.line_height) / 2;
                    let picture = if thick { font.outline(glyph) } else { font.picture(glyph) };
                    let corner = [i32::from(glyph.left) - grown, i32::from(glyph.top) + drop - grown];
                    (picture, corner, backing.unwrap_or(placed.color))
                }
                Mark::Icon(index) if backing.is_none() => {
                    let icon = &layout.icons[index as usize];
                    (
                        icon,
                        [0, (style.font.line_height - icon.height() as i32) / 2],
                        Rgba::WHITE.with_alpha(style.color.alpha()),
                    )
                }
                _ => continue,
            };
            let (x, y) = (at[0] + placed.x + left * style.scale, at[1] + placed.y + top * style.scale);
            let area = Rect::new(x, y, picture.width() as i32 * style.scale, picture.height() as i32 * style.scale);
            self.stretched(picture, whole(picture), area, Look::tinted(color), 0);
        }
    }
}
