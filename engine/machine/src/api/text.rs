//! `gfx.text`, `gfx.measure` and fonts.

use std::sync::Arc;

use canvas::Canvas;
use canvas::text::{self, LARGEST_SCALE, Measure, SMALL_FONT, Style, TEXT_FONT};
use cart::Rgba;
use luau::Value;

use super::button_icon;
use crate::binding::{Argument, Coordinate, Fraction, Library, Player, Result, Text, Whole, expected};
use crate::objects::{Handle, Object};
use crate::{Button, Console, Device, PLAYERS, choices, library, options, record, typed};

pub const FONT_METHODS: Library = library! {
    /// From `assets.font`. The built-in font stands in for the characters that it lacks.
    Font {}
};

#[derive(Clone)]
pub struct Font(pub Arc<cart::Font>);

record! {
    /// A font's fields.
    pub struct FontFields {
        /// In pixels.
        line_height: i32,
    }
}

impl Object for Font {
    type Fields = FontFields;

    fn fields(&self) -> FontFields {
        FontFields { line_height: self.0.line_height }
    }
}

#[derive(Clone, Copy)]
enum Face {
    Text,
    Small,
    Loaded(Handle<Font>),
}

typed! { "Font | \"text\" | \"small\"": Face; }

impl Argument<'_> for Face {
    fn read(value: Value) -> Result<Self> {
        match value {
            Value::String(b"text") => Ok(Self::Text),
            Value::String(b"small") => Ok(Self::Small),
            _ => Handle::read(value).map(Self::Loaded).map_err(|_| expected("\"text\", \"small\" or a Font", value)),
        }
    }
}

choices! {
    /// Where each line of a text sits: within its `width`, or else about its `x`.
    pub enum Align { Left = "left", Center = "center", Right = "right", }
}

options! {
    /// How text is laid out and drawn.
    pub struct TextOptions {
        /// White by default.
        color: Rgba,
        /// `"text"`, the default, has lines of 14 pixels. `"small"` has lines of 10, for numbers and labels.
        font: Face,
        /// `"left"` by default.
        align: Align,
        /// Wraps lines to this width, between words or between Chinese characters.
        width: Coordinate,
        /// Leaves out the lines after this many.
        lines: f64,
        /// From one line's top to the next.
        line_height: Coordinate,
        /// A whole number from 1 to 32.
        scale: Whole<1, { LARGEST_SCALE as u32 }>,
        /// The colour of a one-pixel outline.
        outline: Rgba,
        /// The colour of a shadow one pixel down and right.
        shadow: Rgba,
        /// From 0 to 1.
        opacity: Fraction,
        /// Shows only this many characters, for text that types itself out.
        reveal: f64,
        /// Reads tags: `[#ff8800]` starts a colour, `[/]` ends it, a button's name such as `[a]` or `[start]` shows
        /// its key or pad button, and `[[` is a bracket.
        markup: bool,
        /// Whose device the buttons are shown for. 1 by default.
        player: Whole<1, { PLAYERS as u32 }>,
    }
}

fn styled(
    console: &mut Console,
    options: Option<TextOptions>,
    act: impl FnOnce(&mut Canvas, &Style) -> Measure,
) -> Measure {
    let options = options.unwrap_or_default();
    let player = Player(options.player.map_or(0, |player| player.0 as usize - 1));
    // An empty seat shows the buttons of a pad, which is what its player is likely to pick up.
    let device = console.state.input.now.pads[player.0].device.unwrap_or(Device::Pad);
    let icons = |tag: &str| Button::named(tag.as_bytes()).map(|button| button_icon(device, button));
    let style = Style {
        font: match options.font {
            None | Some(Face::Text) => &TEXT_FONT,
            Some(Face::Small) => &SMALL_FONT,
            Some(Face::Loaded(font)) => &console.state.objects.get(font).0,
        },
        color: options.color.unwrap_or(Rgba::WHITE).faded(options.opacity.map_or(1.0, |opacity| opacity.0)),
        align: match options.align {
            None | Some(Align::Left) => text::Align::Left,
            Some(Align::Center) => text::Align::Center,
            Some(Align::Right) => text::Align::Right,
        },
        width: options.width.map(|width| width.0),
        lines: options.lines.map_or(usize::MAX, |count| count as usize),
        line_height: options.line_height.map(|height| height.0),
        scale: options.scale.map_or(1, |scale| scale.0 as i32),
        outline: options.outline,
        shadow: options.shadow,
        reveal: options.reveal.map_or(usize::MAX, |count| count as usize),
        markup: if options.markup == Some(true) { Some(&icons) } else { None },
    };
    act(&mut console.canvas, &style)
}

pub fn text(
    console: &mut Console,
    text: Text,
    x: Coordinate,
    y: Coordinate,
    options: Option<TextOptions>,
) -> Result<(i32, i32)> {
    let Measure { width, height, .. } = styled(console, options, |canvas, style| canvas.text(&text.0, x.0, y.0, style));
    console.drawn().map(|()| (width, height))
}

pub fn measure(console: &mut Console, text: Text, options: Option<TextOptions>) -> Result<(i32, i32, usize)> {
    let Measure { width, height, characters } =
        styled(console, options, |canvas, style| canvas.measure(&text.0, style));
    Ok((width, height, characters))
}
