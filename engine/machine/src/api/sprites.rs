//! `gfx.sprite` and `gfx.panel`.

use canvas::{Look, Origin, Pose, Rect, pixel};
use cart::Rgba;
use luau::{Table, Value};

use super::gfx::{Blend, area, look};
use super::image::Image;
use crate::binding::{Argument, Coordinate, Fraction, Result, Ticks, Typed, Types, Whole, expected, within};
use crate::objects::Handle;
use crate::{Console, options, typed};

options! {
    /// How a sprite is drawn. Keep one table and change its fields, if you draw thousands.
    pub struct SpriteOptions<'a> {
        /// Which frame of a sheet, from 1. It wraps round.
        frame: Coordinate,
        /// The name of one of the sheet's animations.
        animation: &'a str,
        /// How many ticks the animation has run. By default, `console.tick()`.
        time: Ticks,
        /// `{ x, y, width, height }`: draw only this part of the frame.
        part: Part,
        /// Mirrors left and right.
        flip_x: bool,
        /// Mirrors top and bottom.
        flip_y: bool,
        /// Multiplies the size, up to 8192 pixels a side.
        scale: f64,
        /// Multiplies the width.
        scale_x: f64,
        /// Multiplies the height.
        scale_y: f64,
        /// Radians clockwise, about the origin or else about the middle.
        rotation: f64,
        /// Makes the middle the origin: the point that lands on `x, y`, and that flips, scales and turns stay about.
        centered: bool,
        /// The origin's distance from the left, in the image's pixels.
        origin_x: f64,
        /// The origin's distance from the top.
        origin_y: f64,
        /// A colour to multiply by.
        tint: Rgba,
        /// From 0 to 1.
        opacity: Fraction,
        /// From 0 to 1: how far to turn it white.
        flash: Fraction,
        /// `"normal"` by default.
        blend: Blend,
    }
}

#[derive(Clone, Copy)]
pub struct Part(pub Rect);

typed! { "{ number }": Part; }

impl Argument<'_> for Part {
    fn read(value: Value) -> Result<Self> {
        match Vec::read(value)?[..] {
            [x, y, width, height] => Ok(Self(area(x, y, width, height))),
            _ => Err(expected("{ x, y, width, height }", value)),
        }
    }
}

/// Options that are read only if they are there, which keeps the plain call small.
pub struct Unread<'a>(Table<'a>);

impl Typed for Unread<'_> {
    fn luau_type(types: &mut Types) -> String {
        SpriteOptions::luau_type(types)
    }
}

impl<'a> Argument<'a> for Unread<'a> {
    #[inline(always)]
    fn read(value: Value<'a>) -> Result<Self> {
        Table::read(value).map(Self)
    }
}

#[inline(always)]
pub fn sprite(console: &mut Console, image: Handle<Image>, x: f64, y: f64, options: Option<Unread>) -> Result<()> {
    match options {
        None => {
            let image = console.state.objects.get(image);
            console.canvas.sprite(&image.picture, image.first_frame(), pixel(x), pixel(y));
        }
        Some(options) => sprite_with(console, image, [x, y], options.0)?,
    }
    console.drawn()
}

#[inline(never)]
fn sprite_with(console: &mut Console, image: Handle<Image>, at: [f64; 2], table: Table) -> Result<()> {
    let mut options = SpriteOptions::default();
    options.fill(table).map_err(|reason| within("options", reason))?;
    let image = console.state.objects.get(image);
    let mut source = match options.animation {
        Some(name) => {
            image.frame(image.animation(name)?.frame_at(options.time.map_or(console.state.tick, |time| time.0)))
        }
        None => options.frame.map_or(image.first_frame(), |frame| image.frame(frame.0)),
    };
    if let Some(Part(part)) = options.part {
        let part = part.within(Rect::new(0, 0, source[2].into(), source[3].into()));
        if part.is_empty() {
            return Ok(());
        }
        source = [source[0] + part.left as u16, source[1] + part.top as u16, part.width() as u16, part.height() as u16];
    }
    let is_centered = options.centered == Some(true);
    let usual = |side: u16| if is_centered { f64::from(side) / 2.0 } else { 0.0 };
    let origin = match (options.origin_x, options.origin_y) {
        (None, None) if is_centered => Origin::Middle,
        (None, None) => Origin::None,
        (x, y) => Origin::At([x.unwrap_or(usual(source[2])), y.unwrap_or(usual(source[3]))]),
    };
    let scale = |own: Option<f64>, flip| {
        options.scale.unwrap_or(1.0) * own.unwrap_or(1.0) * if flip == Some(true) { -1.0 } else { 1.0 }
    };
    let pose = Pose {
        origin,
        scale: [scale(options.scale_x, options.flip_x), scale(options.scale_y, options.flip_y)],
        rotation: options.rotation.unwrap_or(0.0),
    };
    let flash = options.flash.map_or(0, |flash| (flash.0 * 255.0 + 0.5) as u8);
    console.canvas.posed(
        &image.picture,
        source,
        at,
        &pose,
        Look { flash, ..look(options.tint, options.opacity, options.blend) },
    );
    Ok(())
}

options! {
    /// How a panel is drawn.
    pub struct PanelOptions {
        /// The corners' size. By default, a third of the image's shorter side. With 0, the whole image repeats.
        border: Whole<0, 4096>,
        /// Which frame of a sheet.
        frame: Coordinate,
        /// A colour to multiply by.
        tint: Rgba,
        /// From 0 to 1.
        opacity: Fraction,
    }
}

pub fn panel(
    console: &mut Console,
    image: Handle<Image>,
    x: Coordinate,
    y: Coordinate,
    width: Coordinate,
    height: Coordinate,
    options: Option<PanelOptions>,
) -> Result<()> {
    let PanelOptions { border, frame, tint, opacity } = options.unwrap_or_default();
    let image = console.state.objects.get(image);
    let source = image.frame(frame.map_or(1, |frame| frame.0));
    let border = border.map_or(source[2].min(source[3]) / 3, |border| border.0 as u16);
    console.canvas.panel(&image.picture, source, area(x, y, width, height), border, look(tint, opacity, None));
    console.drawn()
}
