//! The console's colours, and the pieces that its screens share.

use std::sync::Arc;

use canvas::icons::Icon;
use canvas::text::{Align, SMALL_FONT, Style};
use canvas::{Canvas, Look, Rect, Shape};
use cart::{Picture, Rgba};
use input::Controls;
use machine::api::button_icon;
use machine::{Button, Device};

use crate::binder::Binder;
use crate::words::Words;

pub const SIZE: [u16; 2] = [480, 270];
pub const WIDTH: i32 = SIZE[0] as i32;
pub const HEIGHT: i32 = SIZE[1] as i32;
pub const FOOTER: i32 = HEIGHT - 22;
pub const SHELF: i32 = 180;
pub const COVER: [i32; 2] = [192, 108];
pub const THUMBNAIL: [i32; 2] = [160, 90];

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
    pub controls: &'a Controls,
    pub tick: u32,
}

pub fn centered(color: Rgba) -> Style<'static> {
    Style { align: Align::Center, ..Style::plain(color) }
}

pub fn small(color: Rgba) -> Style<'static> {
    Style::in_font(&SMALL_FONT, color)
}

/// A small picture grows by whole pixels, and a large one shrinks to fit.
pub fn fit(picture: &Picture, window: Rect) -> Rect {
    let size = [picture.width() as f32, picture.height() as f32];
    let scale = (window.width() as f32 / size[0]).min(window.height() as f32 / size[1]);
    let [width, height] = size.map(|side| (side * if scale > 1.0 { scale.floor() } else { scale }).round() as i32);
    Rect::new(window.left + (window.width() - width) / 2, window.top + (window.height() - height) / 2, width, height)
}

/// A picture that is larger than `size` is averaged down to fit it.
pub fn shrunk(picture: Arc<Picture>, [width, height]: [i32; 2]) -> Arc<Picture> {
    let fitted = fit(&picture, Rect::new(0, 0, width, height));
    if fitted.width() >= picture.width() as i32 {
        picture
    } else {
        Arc::new(picture.shrunk([fitted.width(), fitted.height()].map(|side| side.max(1) as u32)))
    }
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

    /// A panel in the middle of the screen, with room of this `size` between its title and its hints. Gives that room.
    pub fn dialog(&mut self, title: &str, [width, height]: [i32; 2], hints: &str) -> Rect {
        let area = Rect::new((WIDTH - width) / 2, (HEIGHT - height - 54) / 2, width, height + 54);
        self.panel(area);
        self.rounded(Rect { bottom: area.top + 22, ..area }, DUSK);
        self.fitted(title, [area.left + 8, area.top + 4, width - 16], 1, centered(PAPER));
        let inside = Rect::new(area.left + 8, area.top + 27, width - 16, height);
        self.canvas.fill_rect(Rect::new(inside.left, inside.bottom + 3, inside.width(), 1), DUSK);
        self.hints(hints, WIDTH / 2, inside.bottom + 9, Align::Center);
        inside
    }

    /// `part` is from 0 to 1.
    pub fn bar(&mut self, area: Rect, part: f32, color: Rgba) {
        self.canvas.fill_rect(area, DUSK);
        self.canvas.fill_rect(Rect { right: area.left + (area.width() as f32 * part.min(1.0)) as i32, ..area }, color);
    }

    /// The launcher's wall and shelf. The stars and the emblem move with `scroll`.
    pub fn room(&mut self, scroll: f32) {
        self.canvas.clear(NIGHT);
        // A sunset of stripes that thicken towards the shelf.
        for (band, color) in [0x221d44, 0x2c2456, 0x3d2a66, 0x573273, 0x7a3d79].into_iter().enumerate() {
            let top = 44 + 28 * band as i32;
            self.canvas.fill_rect(Rect::new(0, top, WIDTH, SHELF - top), Rgba::rgb(color));
            for (rise, thickness) in [(3, 2), (7, 1)] {
                self.canvas.fill_rect(Rect::new(0, top - rise, WIDTH, thickness), Rgba::rgb(color));
            }
        }
        for star in 0..48u32 {
            let scatter = star.wrapping_mul(0x9e37_79b9).rotate_left(star % 13).wrapping_mul(0x85eb_ca6b);
            let x = ((scatter >> 8) as i32 % WIDTH - (scroll * (8 + 6 * (star % 3)) as f32) as i32).rem_euclid(WIDTH);
            let glow = 0.45 + 0.35 * (self.tick as f32 / 30.0 + star as f32).sin();
            self.canvas.fill_rect(Rect::new(x, 30 + (scatter >> 22) as i32 % 100, 1, 1), PAPER.faded(glow));
        }
        for (top, color) in [(-6, STEEL), (-5, Rgba::rgb(0x443c73)), (6, MIST), (7, DUSK), (10, INK), (12, NIGHT)] {
            self.canvas.fill_rect(Rect::new(0, SHELF + top, WIDTH, HEIGHT), color);
        }
        self.wheel(22, 17, 10, scroll * 2.1 + self.tick as f32 / 150.0);
        let width =
            self.canvas.text("CART", 39, 3, &Style { scale: 2, shadow: Some(INK), ..Style::plain(PAPER) }).width;
        self.canvas.text("WHEEL", 39 + width, 3, &Style { scale: 2, shadow: Some(INK), ..Style::plain(GOLD) });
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

    pub fn is_on_keyboard(&self) -> bool {
        (self.controls.menu_device() as usize) < Device::Pad as usize
    }

    /// Text with button tags. `[menu]` is whatever opens the system menu.
    pub fn hints(&mut self, text: &str, x: i32, y: i32, align: Align) {
        let (controls, on_keyboard) = (self.controls, self.is_on_keyboard());
        let icons = |tag: &str| {
            let Some(button) = Button::named(tag.as_bytes()) else { return Some(Arc::new(Icon::Key("Esc").picture())) };
            let rebound =
                controls.rebound(button).map(|control| Arc::new(Icon::Key(Binder::label(&control)).picture()));
            Some(rebound.unwrap_or_else(|| button_icon(controls.menu_device(), button)))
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

    pub fn notice(&mut self, text: &str, is_trouble: bool) {
        let style = Style { width: Some(WIDTH - 48), ..Style::plain(PAPER) };
        let measure = self.canvas.measure(text, &style);
        let (width, height) = (measure.width + 1, measure.height.min(3 * style.font.line_height));
        self.panel(Rect::new(16, 8, width + 16, height + 6));
        self.canvas.fill_rect(Rect::new(17, 9, 3, height + 4), if is_trouble { CORAL } else { TEAL });
        self.fitted(text, [26, 11, WIDTH - 48], 3, style);
    }
}
