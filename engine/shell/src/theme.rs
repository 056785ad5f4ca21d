//! The console's colours, and the pieces that its screens share.

use std::sync::Arc;

use canvas::icons::Icon;
use canvas::text::{Align, SMALL_FONT, Style};
use canvas::{Canvas, Look, Rect, Shape};
use cart::Rgba;
use machine::api::button_icon;
use machine::{Button, Device};

use crate::words::Words;

pub const SIZE: [u16; 2] = [480, 270];
pub const WIDTH: i32 = SIZE[0] as i32;
pub const HEIGHT: i32 = SIZE[1] as i32;
pub const FOOTER: i32 = HEIGHT - 22;

pub const INK: Rgba = Rgba::rgb(0x0e0c1d);
pub const NIGHT: Rgba = Rgba::rgb(0x1a1735);
pub const DUSK: Rgba = Rgba::rgb(0x2c2654);
pub const STEEL: Rgba = Rgba::rgb(0x565088);
pub const MIST: Rgba = Rgba::rgb(0xa5a1cc);
pub const PAPER: Rgba = Rgba::rgb(0xf6f2ff);
pub const GOLD: Rgba = Rgba::rgb(0xffc545);
pub const CORAL: Rgba = Rgba::rgb(0xff6b5e);
pub const TEAL: Rgba = Rgba::rgb(0x3fd6c0);

/// What every screen draws with.
pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub words: &'static Words,
    pub device: Device,
    pub tick: u32,
}

pub fn centered(color: Rgba) -> Style<'static> {
    Style { align: Align::Center, ..Style::plain(color) }
}

pub fn small(color: Rgba) -> Style<'static> {
    Style::in_font(&SMALL_FONT, color)
}

impl Painter<'_> {
    /// A box with its corner pixels cut.
    pub fn rounded(&mut self, area: Rect, color: Rgba) {
        let inner = area.grown(-1);
        self.canvas.fill_rect(Rect { bottom: inner.top, top: area.top, ..inner }, color);
        self.canvas.fill_rect(Rect { left: area.left, right: area.right, ..inner }, color);
        self.canvas.fill_rect(Rect { top: inner.bottom, bottom: area.bottom, ..inner }, color);
    }

    pub fn panel(&mut self, area: Rect) {
        self.rounded(area.grown(2).moved(0, 3), INK.with_alpha(140));
        self.rounded(area.grown(2), INK);
        self.rounded(area.grown(1), STEEL);
        self.rounded(area, NIGHT);
    }

    /// Wrapped text that ends in an ellipsis if it needs more than `lines`. Gives its height.
    pub fn fitted(&mut self, text: &str, area: [i32; 3], lines: i32, style: Style) -> i32 {
        let [x, y, width] = area;
        let (style, height) = (Style { width: Some(width), ..style }, lines * style.font.line_height * style.scale);
        // No character is narrower than a pixel.
        let ends: Vec<usize> = text.char_indices().map(|(end, _)| end).take((width * lines) as usize).collect();
        let shortened = |end: usize| format!("{}…", text[..end].trim_end());
        if ends.len() < (width * lines) as usize && self.canvas.measure(text, &style).height <= height {
            return self.canvas.text(text, x, y, &style).height;
        }
        let fitting = ends.partition_point(|&end| self.canvas.measure(&shortened(end), &style).height <= height);
        self.canvas.text(&shortened(ends[fitting.saturating_sub(1)]), x, y, &style).height
    }

    /// Text with button tags. `[menu]` is whatever opens the system menu.
    pub fn hints(&mut self, text: &str, x: i32, y: i32, align: Align) {
        let (device, on_keyboard) = (self.device, (self.device as usize) < Device::Pad as usize);
        let icons = |tag: &str| match Button::named(tag.as_bytes()) {
            Some(button) => Some(button_icon(device, button)),
            None => Some(Arc::new(Icon::Key("Esc").picture())),
        };
        let text = if on_keyboard { text.into() } else { text.replace("[menu]", "[start]+[select]") };
        self.canvas.text(&text, x, y, &Style { align, markup: Some(&icons), ..Style::plain(MIST) });
    }

    pub fn footer(&mut self, hints: &str) {
        self.canvas.fill_rect(Rect::new(0, FOOTER, WIDTH, HEIGHT - FOOTER), INK);
        self.canvas.fill_rect(Rect::new(0, FOOTER, WIDTH, 1), DUSK);
        self.hints(hints, 12, FOOTER + 4, Align::Left);
    }

    /// The console's emblem, turned by `angle`.
    pub fn wheel(&mut self, x: i32, y: i32, radius: i32, angle: f32) {
        let on_rim = |spoke: usize| {
            let (down, across) = (angle + spoke as f32 * std::f32::consts::TAU / 6.0).sin_cos();
            [x + (across * (radius - 2) as f32).round() as i32, y + (down * (radius - 2) as f32).round() as i32]
        };
        for (inset, color) in [(-1, INK), (0, GOLD), (2, INK)] {
            self.canvas.shape(Shape::circle(x, y, radius - inset), true, Look::tinted(color));
        }
        for (spoke, color) in [CORAL, TEAL, PAPER].into_iter().cycle().take(6).enumerate() {
            self.canvas.shape(Shape::Line([[x, y], on_rim(spoke)]), true, Look::tinted(color));
        }
        self.canvas.shape(Shape::circle(x, y, 2), true, Look::tinted(GOLD));
    }

    pub fn notice(&mut self, text: &str) {
        let style = Style { width: Some(WIDTH - 48), ..Style::plain(PAPER) };
        let height = self.canvas.measure(text, &style).height.min(3 * style.font.line_height);
        self.panel(Rect::new(16, 10, WIDTH - 32, height + 10));
        self.canvas.fill_rect(Rect::new(17, 11, 3, height + 8), CORAL);
        self.fitted(text, [26, 15, WIDTH - 48], 3, style);
    }
}
