//! Images: frames, animations, and reading and painting pixels.

use std::sync::Arc;

use canvas::{Rect, Shape};
use cart::{Picture, Rgba, limits};
use luau::{Filled, Push, Slot, Table, Value};
use rustc_hash::FxHashMap;

use super::gfx::area;
use crate::binding::{Argument, Coordinate, Fraction, Library, Result, Typed, Types, Whole, unknown_choice, within};
use crate::objects::{Handle, New, Object};
use crate::{Console, library, options, record, typed};

const DEFAULT_FRAME_TICKS: u32 = 6;

pub const METHODS: Library = library! {
    /// From `assets.image`, `assets.sheet` or `gfx.new_image`. Painting changes only this handle's copy, and
    /// replaces pixels without blending. Its positions are in the whole picture, not in one frame.
    Image {
        /// A pixel's colour and its opacity from 0 to 1. Outside the picture both are 0.
        get(image, x, y);
        /// Paints one pixel.
        set(image, x, y, color, opacity);
        /// Paints a box.
        fill_rect(image, x, y, width, height, color, opacity);
        /// Paints a disc.
        fill_circle(image, x, y, radius, color, opacity);
        /// Paints a line.
        line(image, x1, y1, x2, y2, color);
        /// Copies the pixels of another image's frame that are not clear.
        paste(image, source, x, y, frame);
        /// Every pixel as four bytes (red, green, blue, alpha), row by row.
        pixels(image);
        /// Replaces every pixel from a buffer laid out like that.
        set_pixels(image, pixels);
        /// A copy with another palette, as in `{ [0xff0000] = 0x0000ff }`. Make it once, not on every tick.
        recolor(image, colors);
        /// How many ticks an animation takes.
        duration(image, animation);
    }
};

pub type Side = Whole<1, { limits::PICTURE_SIDE }>;

#[derive(Clone)]
pub struct Image {
    pub picture: Arc<Picture>,
    frame_size: [u16; 2],
    columns: u32,
    frames: u32,
    animations: Arc<[(String, Animation)]>,
    /// Whether the pixels are this image's own, and not an asset's.
    painted: bool,
}

record! {
    /// An image's fields.
    pub struct ImageFields {
        /// Of one frame.
        width: u32,
        /// Of one frame.
        height: u32,
        /// How many frames it has.
        frames: u32,
    }
}

impl Object for Image {
    type Fields = ImageFields;

    fn fields(&self) -> ImageFields {
        ImageFields { width: self.frame_size[0].into(), height: self.frame_size[1].into(), frames: self.frames }
    }

    fn weight(&self) -> usize {
        let animations: usize =
            self.animations.iter().map(|(name, animation)| 64 + name.len() + 4 * animation.frames.len()).sum();
        animations + if self.painted { self.picture.byte_size() as usize } else { 0 }
    }
}

impl Image {
    pub fn shared(picture: Arc<Picture>) -> Self {
        let frame_size = [picture.width() as u16, picture.height() as u16];
        Self { picture, frame_size, columns: 1, frames: 1, animations: Arc::default(), painted: false }
    }

    pub fn cut(self, [width, height]: [u32; 2], animations: Vec<(&str, Animation)>) -> Result<Self> {
        let (columns, rows) = (self.picture.width() / width, self.picture.height() / height);
        let frames = columns * rows;
        if frames == 0 {
            return Err(format!(
                "a {width}x{height} frame does not fit the {}x{} picture",
                self.picture.width(),
                self.picture.height()
            ));
        }
        if let Some((name, _)) =
            animations.iter().find(|(_, animation)| animation.frames.iter().any(|&frame| frame as u32 > frames))
        {
            return Err(format!("`animations.{name}` uses a frame past the sheet's last, which is {frames}"));
        }
        let animations = animations.into_iter().map(|(name, animation)| (name.into(), animation)).collect();
        Ok(Self { frame_size: [width as u16, height as u16], columns, frames, animations, ..self })
    }

    #[inline(always)]
    pub fn first_frame(&self) -> [u16; 4] {
        [0, 0, self.frame_size[0], self.frame_size[1]]
    }

    /// Counts from 1, and wraps round.
    #[inline]
    pub fn frame(&self, number: i32) -> [u16; 4] {
        let ([width, height], index) = (self.frame_size, (number - 1).rem_euclid(self.frames as i32) as u32);
        [(index % self.columns) as u16 * width, (index / self.columns) as u16 * height, width, height]
    }

    pub fn animation(&self, name: &str) -> Result<&Animation> {
        self.animations.iter().find(|(known, _)| known == name).map(|(_, animation)| animation).ok_or_else(|| {
            let names: Vec<_> = self.animations.iter().map(|(known, _)| known.as_str()).collect();
            format!("`image` {}", unknown_choice("animation", Value::String(name.as_bytes()), &names))
        })
    }
}

#[derive(Clone)]
pub struct Animation {
    frames: Vec<i32>,
    frame_ticks: u32,
    looped: bool,
}

impl Animation {
    pub fn frame_at(&self, ticks: u32) -> i32 {
        let (step, count) = ((ticks / self.frame_ticks) as usize, self.frames.len());
        self.frames[if self.looped { step % count } else { step.min(count - 1) }]
    }
}

options! {
    /// A named run of a sheet's frames.
    struct AnimationOptions {
        /// The frames' numbers, in order. Repeat one to hold it.
        frames: Vec<Whole<1, { 1 << 26 }>>,
        /// How long each frame shows. 6 by default.
        ticks: Whole<1, 3600>,
        /// With `false`, it stays on its last frame.
        r#loop: bool,
    }
}

impl Typed for Animation {
    fn luau_type(types: &mut Types) -> String {
        AnimationOptions::luau_type(types)
    }
}

impl Argument<'_> for Animation {
    fn read(value: Value) -> Result<Self> {
        let AnimationOptions { frames, ticks, r#loop } = AnimationOptions::read(value)?;
        let frames =
            frames.filter(|frames| !frames.is_empty()).ok_or("needs `frames`, such as `{ frames = { 1, 2, 3 } }`")?;
        Ok(Self {
            frames: frames.into_iter().map(|frame| frame.0 as i32).collect(),
            frame_ticks: ticks.map_or(DEFAULT_FRAME_TICKS, |ticks| ticks.0),
            looped: r#loop.unwrap_or(true),
        })
    }
}

pub fn new_image(console: &mut Console, width: Side, height: Side) -> Result<New<Image>> {
    let picture = Arc::new(Picture::filled(width.0, height.0, Rgba::CLEAR));
    console.state.objects.add(Image { painted: true, ..Image::shared(picture) })
}

fn paint(console: &mut Console, image: Handle<Image>, change: impl FnOnce(&mut Picture)) -> Result<()> {
    let objects = &mut console.state.objects;
    if !objects.get(image).painted {
        objects.check_room(objects.get(image).picture.byte_size() as usize)?;
    }
    objects.edit(image, |image| {
        image.painted = true;
        change(Arc::make_mut(&mut image.picture));
    })
}

fn paint_shape(
    console: &mut Console,
    image: Handle<Image>,
    shape: Shape,
    color: Rgba,
    opacity: Option<Fraction>,
) -> Result<()> {
    paint(console, image, |picture| shape.paint(true, picture, color.faded(opacity.map_or(1.0, |opacity| opacity.0))))
}

fn get(console: &mut Console, image: Handle<Image>, x: Coordinate, y: Coordinate) -> Result<(u32, f64)> {
    let pixel =
        console.state.objects.get(image).picture.get(x.0, y.0).filter(|pixel| pixel.alpha() > 0).unwrap_or_default();
    Ok((pixel.to_rgb(), f64::from(pixel.alpha()) / 255.0))
}

fn set(
    console: &mut Console,
    image: Handle<Image>,
    x: Coordinate,
    y: Coordinate,
    color: Rgba,
    opacity: Option<Fraction>,
) -> Result<()> {
    paint_shape(console, image, Shape::Rectangle(Rect::new(x.0, y.0, 1, 1)), color, opacity)
}

#[allow(clippy::too_many_arguments, reason = "these are the script's arguments")]
fn fill_rect(
    console: &mut Console,
    image: Handle<Image>,
    x: Coordinate,
    y: Coordinate,
    width: Coordinate,
    height: Coordinate,
    color: Rgba,
    opacity: Option<Fraction>,
) -> Result<()> {
    paint_shape(console, image, Shape::Rectangle(area(x, y, width, height)), color, opacity)
}

fn fill_circle(
    console: &mut Console,
    image: Handle<Image>,
    x: Coordinate,
    y: Coordinate,
    radius: Coordinate,
    color: Rgba,
    opacity: Option<Fraction>,
) -> Result<()> {
    paint_shape(console, image, Shape::circle(x.0, y.0, radius.0), color, opacity)
}

fn line(
    console: &mut Console,
    image: Handle<Image>,
    x1: Coordinate,
    y1: Coordinate,
    x2: Coordinate,
    y2: Coordinate,
    color: Rgba,
) -> Result<()> {
    paint_shape(console, image, Shape::Line([[x1.0, y1.0], [x2.0, y2.0]]), color, None)
}

fn paste(
    console: &mut Console,
    image: Handle<Image>,
    source: Handle<Image>,
    x: Coordinate,
    y: Coordinate,
    frame: Option<Coordinate>,
) -> Result<()> {
    let source = console.state.objects.get(source);
    let ([left, top, width, height], source) =
        (source.frame(frame.map_or(1, |frame| frame.0)).map(i32::from), source.picture.clone());
    paint(console, image, |picture| {
        let covered =
            Rect::new(x.0, y.0, width, height).within(Rect::new(0, 0, picture.width() as i32, picture.height() as i32));
        for row in (covered.top..covered.bottom).filter(|_| !covered.is_empty()) {
            let from = &source.row((top + row - y.0) as u32)[(left + covered.left - x.0) as usize..];
            let to = &mut picture.row_mut(row as u32)[covered.left as usize..covered.right as usize];
            to.iter_mut().zip(from).filter(|(_, pixel)| pixel.alpha() > 0).for_each(|(to, pixel)| *to = *pixel);
        }
    })
}

struct Pixels(Vec<u8>);

typed! { "buffer": Pixels; }

impl Push for Pixels {
    fn put(self, slot: Slot<'_>) -> Filled<'_> {
        slot.buffer(&self.0)
    }
}

fn pixels(console: &mut Console, image: Handle<Image>) -> Result<Pixels> {
    let rows: Vec<&[u8]> = console.state.objects.get(image).picture.rows().map(bytemuck::cast_slice).collect();
    Ok(Pixels(rows.concat()))
}

fn set_pixels(console: &mut Console, image: Handle<Image>, pixels: &[u8]) -> Result<()> {
    let wanted = console.state.objects.get(image).picture.byte_size();
    if pixels.len() as u64 != wanted {
        return Err(format!("`pixels` must be {wanted} bytes, four for each pixel, not {}", pixels.len()));
    }
    paint(console, image, |picture| {
        *picture = Picture::from_cells(picture.width(), picture.height(), bytemuck::cast_slice(pixels))
    })
}

struct Palette(FxHashMap<Rgba, Rgba>);

typed! { "{ [number]: number }": Palette; }

impl Argument<'_> for Palette {
    fn read(value: Value) -> Result<Self> {
        let pairs = Table::read(value)?.entries().map(|(from, to)| Ok((Rgba::read(from)?, Rgba::read(to)?)));
        pairs.collect::<Result<_>>().map(Self).map_err(|reason| within("[...]", reason))
    }
}

fn recolor(console: &mut Console, image: Handle<Image>, colors: Palette) -> Result<New<Image>> {
    let image = console.state.objects.get(image);
    console.state.objects.check_room(image.picture.byte_size() as usize)?;
    let swap =
        |pixel: Rgba| colors.0.get(&pixel.with_alpha(255)).map_or(pixel, |other| other.with_alpha(pixel.alpha()));
    let copy = Image { picture: Arc::new(image.picture.recolored(swap)), painted: true, ..image.clone() };
    console.state.objects.add(copy)
}

fn duration(console: &mut Console, image: Handle<Image>, animation: &str) -> Result<usize> {
    let animation = console.state.objects.get(image).animation(animation)?;
    Ok(animation.frames.len() * animation.frame_ticks as usize)
}
