//! Reading and painting an image's pixels.

use std::sync::Arc;

use canvas::{Rect, Shape};
use cart::{Picture, Rgba};
use luau::{Filled, Push, Slot, Table, Value};
use rustc_hash::FxHashMap;

use super::gfx::area;
use super::image::{Image, Side};
use crate::binding::{Argument, Coordinate, Fraction, Result, within};
use crate::objects::{Handle, New};
use crate::{Console, typed};

pub fn new_image(console: &mut Console, width: Side, height: Side) -> Result<New<Image>> {
    let picture = Arc::new(Picture::filled(width.0, height.0, Rgba::CLEAR));
    console.state.objects.add(Image::blank(picture))
}

fn paint(console: &mut Console, image: Handle<Image>, change: impl FnOnce(&mut Picture)) -> Result<()> {
    let objects = &mut console.state.objects;
    if objects.get(image).sheet.is_some() {
        objects.check_room(objects.get(image).picture.byte_size() as usize)?;
    }
    objects.edit(image, |image| change(image.own_picture()))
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

pub fn get(console: &mut Console, image: Handle<Image>, x: Coordinate, y: Coordinate) -> Result<(u32, f64)> {
    let pixel = console.state.objects.get(image).pixel(x.0, y.0).filter(|pixel| pixel.alpha() > 0).unwrap_or_default();
    Ok((pixel.to_rgb(), f64::from(pixel.alpha()) / 255.0))
}

pub fn set(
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
pub fn fill_rect(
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

pub fn fill_circle(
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

pub fn line(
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

pub fn paste(
    console: &mut Console,
    image: Handle<Image>,
    source: Handle<Image>,
    x: Coordinate,
    y: Coordinate,
    frame: Option<Coordinate>,
) -> Result<()> {
    let source = console.state.objects.get(source);
    let ([left, top, width, height], source) =
        (source.frame(frame.map_or(1, |frame| frame.0)).map(i32::from), source.examined().clone());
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

pub struct Pixels(Vec<u8>);

typed! { "buffer": Pixels; }

impl Push for Pixels {
    fn put(self, slot: Slot<'_>) -> Filled<'_> {
        slot.buffer(&self.0)
    }
}

pub fn pixels(console: &mut Console, image: Handle<Image>) -> Result<Pixels> {
    let picture = console.state.objects.get(image).paintable();
    let rows: Vec<&[u8]> = picture.rows().map(bytemuck::cast_slice).collect();
    Ok(Pixels(rows.concat()))
}

pub fn set_pixels(console: &mut Console, image: Handle<Image>, pixels: &[u8]) -> Result<()> {
    let wanted = console.state.objects.get(image).paintable().byte_size();
    if pixels.len() as u64 != wanted {
        return Err(format!("`pixels` must be {wanted} bytes, four for each pixel, not {}", pixels.len()));
    }
    paint(console, image, |picture| {
        *picture = Picture::from_cells(picture.width(), picture.height(), bytemuck::cast_slice(pixels))
    })
}

pub struct Palette(FxHashMap<Rgba, Rgba>);

typed! { "{ [number]: number }": Palette; }

impl Argument<'_> for Palette {
    fn read(value: Value) -> Result<Self> {
        let pairs = Table::read(value)?.entries().map(|(from, to)| Ok((Rgba::read(from)?, Rgba::read(to)?)));
        pairs.collect::<Result<_>>().map(Self).map_err(|reason| within("[...]", reason))
    }
}

pub fn recolor(console: &mut Console, image: Handle<Image>, colors: Palette) -> Result<New<Image>> {
    let image = console.state.objects.get(image);
    console.state.objects.check_room(image.picture.byte_size() as usize)?;
    let swap =
        |pixel: Rgba| colors.0.get(&pixel.with_alpha(255)).map_or(pixel, |other| other.with_alpha(pixel.alpha()));
    let mut copy = image.clone();
    let picture = copy.own_picture();
    *picture = picture.recolored(swap);
    console.state.objects.add(copy)
}
