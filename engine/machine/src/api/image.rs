//! Images, and their frames.

use std::sync::Arc;

use cart::sheet::Sheet;
use cart::{Picture, Rgba, limits, path};
use luau::Value;

use super::animation::Animation;
use super::painting::{fill_circle, fill_rect, get, line, paste, pixels, recolor, set, set_pixels};
use crate::binding::{Argument, Coordinate, Library, Result, Whole, expected, unknown_choice};
use crate::objects::{Handle, New, Object};
use crate::{Console, library, record, typed};

pub const METHODS: Library = library! {
    /// From `assets.image`, `assets.sheet` or `gfx.new_image`. Painting changes only this handle's copy, and
    /// replaces pixels without blending. Its positions are in the whole picture, which starts with the first frame.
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
        /// One frame, by its number or its name in an atlas, as an image of its own with its own size. Make it once.
        frame(image, frame);
        /// The names of an atlas's frames, in order.
        frame_names(image);
        /// The names of its animations.
        animations(image);
        /// An Aseprite slice as it is on a frame, or nil where it is not.
        slice(image, name, frame);
    }
};

pub type Side = Whole<1, { limits::PICTURE_SIDE }>;

#[derive(Clone)]
pub struct Image {
    pub picture: Arc<Picture>,
    first: [u16; 4],
    frames: Frames,
    animations: Arc<[(String, Animation)]>,
    /// The asset whose pixels these are, until they are painted on.
    pub sheet: Option<Arc<Sheet>>,
}

#[derive(Clone)]
enum Frames {
    /// All of the first one's size, across and then down.
    Grid { columns: u32, count: u32 },
    /// As the file describes them.
    Listed(Arc<Sheet>),
    /// One frame, which stands for the whole picture.
    Excerpt,
}

record! {
    /// An image's fields.
    pub struct ImageFields {
        /// Of its first frame.
        width: u32,
        /// Of its first frame.
        height: u32,
        /// How many frames it has.
        frames: u32,
    }
}

impl Object for Image {
    type Fields = ImageFields;

    fn fields(&self) -> ImageFields {
        ImageFields { width: self.first[2].into(), height: self.first[3].into(), frames: self.frame_count() }
    }

    fn weight(&self) -> usize {
        let animations: usize =
            self.animations.iter().map(|(name, animation)| 64 + name.len() + size_of_val(&animation.steps[..])).sum();
        animations + if self.sheet.is_none() { self.picture.byte_size() as usize } else { 0 }
    }
}

impl Image {
    pub fn blank(picture: Arc<Picture>) -> Self {
        let frames = Frames::Grid { columns: 1, count: 1 };
        Self { first: canvas::whole(&picture), picture, frames, animations: Arc::default(), sheet: None }
    }

    pub fn of_sheet(sheet: Arc<Sheet>) -> Self {
        let layout = &sheet.layout;
        Self {
            picture: sheet.picture.clone(),
            first: layout.frames[0].area,
            animations: layout.tags.iter().map(|tag| (tag.name.clone(), Animation::of_tag(tag, layout))).collect(),
            frames: Frames::Listed(sheet.clone()),
            sheet: Some(sheet),
        }
    }

    /// Cuts the first frame into a grid.
    pub fn cut(self, [width, height]: [u32; 2], animations: Vec<(&str, Animation)>) -> Result<Self> {
        let [_, _, across, down] = self.first.map(u32::from);
        let (columns, count) = (across / width, (across / width) * (down / height));
        if count == 0 {
            return Err(format!("a {width}x{height} frame does not fit the {across}x{down} picture"));
        }
        let overruns = |animation: &Animation| animation.steps.iter().any(|&(frame, _)| frame as u32 > count);
        if let Some((name, _)) = animations.iter().find(|(_, animation)| overruns(animation)) {
            return Err(format!("`animations.{name}` uses a frame past the sheet's last, which is {count}"));
        }
        let animations = animations.into_iter().map(|(name, animation)| (name.into(), animation)).collect();
        Ok(Self {
            first: [0, 0, width as u16, height as u16],
            frames: Frames::Grid { columns, count },
            animations,
            ..self
        })
    }

    pub fn frame_count(&self) -> u32 {
        match &self.frames {
            Frames::Grid { count, .. } => *count,
            Frames::Listed(sheet) => sheet.layout.frames.len() as u32,
            Frames::Excerpt => 1,
        }
    }

    #[inline(always)]
    pub fn first_frame(&self) -> [u16; 4] {
        self.first
    }

    /// Counts from 1, and wraps round.
    #[inline]
    pub fn frame(&self, number: i32) -> [u16; 4] {
        let ([.., width, height], index) = (self.first, (number - 1).rem_euclid(self.frame_count() as i32) as u32);
        match &self.frames {
            Frames::Grid { columns, .. } => {
                [(index % columns) as u16 * width, (index / columns) as u16 * height, width, height]
            }
            Frames::Listed(sheet) => sheet.layout.frames[index as usize].area,
            Frames::Excerpt => self.first,
        }
    }

    pub fn longest_side(&self) -> u16 {
        let count = if let Frames::Listed(_) = self.frames { self.frame_count() } else { 1 };
        (1..=count as i32)
            .map(|number| self.frame(number))
            .map(|[.., width, height]| width.max(height))
            .max()
            .unwrap_or(0)
    }

    pub fn animation(&self, name: &str) -> Result<&Animation> {
        self.animations.iter().find(|(known, _)| known == name).map(|(_, animation)| animation).ok_or_else(|| {
            let names: Vec<_> = self.animations.iter().map(|(known, _)| known.as_str()).collect();
            format!("`image` {}", unknown_choice("animation", Value::String(name.as_bytes()), &names))
        })
    }

    fn layout(&self) -> Option<&cart::sheet::Layout> {
        if let Frames::Listed(sheet) = &self.frames { Some(&sheet.layout) } else { None }
    }

    /// The picture, for a use that makes the run depend on its pixels.
    #[inline]
    pub fn examined(&self) -> &Arc<Picture> {
        self.sheet.iter().for_each(|sheet| sheet.mark_examined());
        &self.picture
    }

    #[inline]
    pub fn pixel(&self, x: i32, y: i32) -> Option<Rgba> {
        let [left, top, width, height] =
            if let Frames::Excerpt = self.frames { self.first } else { canvas::whole(&self.picture) }.map(i32::from);
        self.examined().get(left + x, top + y).filter(|_| (0..width).contains(&x) && (0..height).contains(&y))
    }

    /// The pixels that painting works on.
    pub fn paintable(&self) -> Arc<Picture> {
        let [left, top, width, height] = self.first;
        match self.frames {
            Frames::Excerpt => Arc::new(self.examined().part([left.into(), top.into()], [width.into(), height.into()])),
            _ => self.examined().clone(),
        }
    }

    pub fn own_picture(&mut self) -> &mut Picture {
        (self.picture, self.sheet) = (self.paintable(), None);
        if let Frames::Excerpt = self.frames {
            *self = Self::blank(self.picture.clone());
        }
        Arc::make_mut(&mut self.picture)
    }
}

fn duration(console: &mut Console, image: Handle<Image>, animation: &str) -> Result<f64> {
    Ok(console.state.objects.get(image).animation(animation)?.ticks() as f64)
}

enum FrameName<'a> {
    Number(i32),
    Name(&'a str),
}

typed! {
    "number | string": FrameName<'_>;
}

impl<'a> Argument<'a> for FrameName<'a> {
    fn read(value: Value<'a>) -> Result<Self> {
        match value {
            Value::Number(number) => Ok(Self::Number(canvas::pixel(number))),
            Value::String(_) => Argument::read(value).map(Self::Name),
            _ => Err(expected("a number or a name", value)),
        }
    }
}

fn frame(console: &mut Console, image: Handle<Image>, frame: FrameName) -> Result<New<Image>> {
    let number = match frame {
        FrameName::Number(number) => number,
        FrameName::Name(wanted) => {
            let names = frame_names(console, image)?;
            let place = names.iter().position(|&name| name == wanted);
            let place = place.or_else(|| names.iter().position(|name| path::without_extension(name) == wanted));
            1 + place.ok_or_else(|| {
                format!("`image` {}", unknown_choice("frame", Value::String(wanted.as_bytes()), &names))
            })? as i32
        }
    };
    let image = console.state.objects.get(image);
    let excerpt =
        Image { first: image.frame(number), frames: Frames::Excerpt, animations: Arc::default(), ..image.clone() };
    console.state.objects.add(excerpt)
}

fn frame_names(console: &mut Console, image: Handle<Image>) -> Result<Vec<&str>> {
    let frames = console.state.objects.get(image).layout().into_iter().flat_map(|layout| &layout.frames);
    Ok(frames.map(|frame| frame.name.as_str()).take_while(|name| !name.is_empty()).collect())
}

fn animations(console: &mut Console, image: Handle<Image>) -> Result<Vec<&str>> {
    Ok(console.state.objects.get(image).animations.iter().map(|(name, _)| name.as_str()).collect())
}

record! {
    /// A box marked on a frame.
    struct Slice {
        /// From the frame's left.
        x: i32,
        /// From the frame's top.
        y: i32,
        /// In pixels.
        width: i32,
        /// In pixels.
        height: i32,
        /// From the box's left, if it has a pivot.
        pivot_x: Option<i32>,
        /// From the box's top.
        pivot_y: Option<i32>,
        /// A nine-slice's middle, as `{ x, y, width, height }` from the box's top left.
        center: Option<Vec<i32>>,
    }
}

fn slice(console: &mut Console, image: Handle<Image>, name: &str, frame: Option<Coordinate>) -> Result<Option<Slice>> {
    let image = console.state.objects.get(image);
    let slices = image.layout().map_or(&[][..], |layout| &layout.slices);
    if !slices.iter().any(|slice| slice.name == name) {
        let mut names: Vec<_> = slices.iter().map(|slice| slice.name.as_str()).collect();
        names.dedup();
        return Err(format!("`image` {}", unknown_choice("slice", Value::String(name.as_bytes()), &names)));
    }
    let index = (frame.map_or(1, |frame| frame.0) - 1).rem_euclid(image.frame_count() as i32) as u32;
    let key = slices.iter().rfind(|slice| slice.name == name && slice.first_frame <= index);
    Ok(key.filter(|key| key.area[2] > 0).map(
        |&cart::sheet::Slice { area: [x, y, width, height], center, pivot, .. }| Slice {
            x,
            y,
            width,
            height,
            pivot_x: pivot.map(|[x, _]| x),
            pivot_y: pivot.map(|[_, y]| y),
            center: center.map(Vec::from),
        },
    ))
}
