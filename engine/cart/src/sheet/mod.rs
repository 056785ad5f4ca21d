//! A picture with the frames, animations and slices that its file describes.

mod aseprite;
mod atlas;
mod gif;
mod plist;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::picture::{Reserve, check_size};
use crate::{Cart, FileId, Picture, Problem, Result, Rgba, limits, path};

const MOST_FRAMES: usize = 65_535;
const USUAL_MILLISECONDS: u32 = 100;

pub struct Sheet {
    /// Every frame, whole and upright, with the first at the top left.
    pub picture: Arc<Picture>,
    pub layout: Layout,
    /// The file that holds the pixels.
    pub(crate) source: FileId,
    examined: AtomicBool,
}

#[derive(Debug, Default, PartialEq)]
pub struct Layout {
    /// At least one.
    pub frames: Vec<Frame>,
    pub tags: Vec<Tag>,
    pub slices: Vec<Slice>,
}

#[derive(Debug, PartialEq)]
pub struct Frame {
    pub name: String,
    /// Left, top, width and height in the picture.
    pub area: [u16; 4],
    pub milliseconds: u32,
}

#[derive(Debug, PartialEq)]
pub struct Tag {
    pub name: String,
    /// From 0, in the order of playing.
    pub frames: Vec<u32>,
    /// How many times it plays before it stays on its last frame. With 0 it loops.
    pub passes: u32,
}

/// A named box, from one frame on.
#[derive(Debug, PartialEq)]
pub struct Slice {
    pub name: String,
    pub first_frame: u32,
    pub area: [i32; 4],
    /// The middle of a nine-slice, measured from the box.
    pub center: Option<[i32; 4]>,
    pub pivot: Option<[i32; 2]>,
}

impl Tag {
    /// From Aseprite's first and last frame, direction and count of repeats.
    fn spanning(name: String, [from, to]: [u32; 2], reverse: bool, bounce: bool, repeats: u32) -> Self {
        const MOST_STEPS: usize = 4096;
        let mut frames: Vec<u32> = (from..=to.min(MOST_FRAMES as u32)).collect();
        if reverse {
            frames.reverse();
        }
        let (leg, mut passes) = (frames.len().saturating_sub(1), repeats);
        if bounce && leg > 0 {
            let back = frames[1..leg].iter().rev();
            // Each way counts as one repeat.
            let steps = if repeats == 0 { 2 * leg } else { (repeats as usize * leg + 1).min(MOST_STEPS) };
            (frames, passes) = (frames.iter().chain(back).cycle().take(steps).copied().collect(), repeats.min(1));
        }
        Self { name, frames, passes }
    }
}

/// A picture with room for frames, which are then painted in place.
struct Pages {
    picture: Picture,
    layout: Layout,
}

impl Pages {
    /// Lays frames of these sizes out in rows.
    fn new(sizes: &[[u32; 2]], reserve: Reserve) -> std::result::Result<Self, String> {
        if !(1..=MOST_FRAMES).contains(&sizes.len()) {
            return Err(format!("it has {} frames, and must have from 1 to {MOST_FRAMES}", sizes.len()));
        }
        sizes.iter().try_for_each(|&size| check_size(size))?;
        let area: u64 = sizes.iter().map(|size| u64::from(size[0] * size[1])).sum();
        let widest = sizes.iter().map(|size| size[0]).max().unwrap_or(1);
        let row_width = (area.isqrt() as u32).next_multiple_of(widest).clamp(widest, limits::PICTURE_SIDE);
        // The first frame, and then the tallest, so that rows waste little.
        let mut order: Vec<usize> = (0..sizes.len()).collect();
        order[1..].sort_by_key(|&index| std::cmp::Reverse(sizes[index][1]));
        let (mut areas, mut x, mut y, mut extent) = (vec![[0; 4]; sizes.len()], 0, 0, [0; 2]);
        for index in order {
            let [width, height] = sizes[index];
            if x + width > row_width {
                (x, y) = (0, extent[1]);
            }
            areas[index] = [x, y, width, height].map(|value| value as u16);
            x += width;
            extent = [extent[0].max(x), extent[1].max(y + height)];
        }
        check_size(extent).map_err(|limit| format!("with its frames side by side and untrimmed, {limit}"))?;
        reserve(u64::from(extent[0] * extent[1]) * 4)?;
        let frames =
            areas.into_iter().map(|area| Frame { name: String::new(), area, milliseconds: USUAL_MILLISECONDS });
        Ok(Self {
            picture: Picture::filled(extent[0], extent[1], Rgba::CLEAR),
            layout: Layout { frames: frames.collect(), ..Layout::default() },
        })
    }

    fn row_mut(&mut self, frame: usize, y: u32) -> &mut [Rgba] {
        let [left, top, width, _] = self.layout.frames[frame].area;
        &mut self.picture.row_mut(u32::from(top) + y)[left.into()..][..width.into()]
    }

    /// `pixels` are the whole frame's, row by row.
    fn paint(&mut self, frame: usize, pixels: &[Rgba]) {
        for (row, y) in pixels.chunks(self.layout.frames[frame].area[2].into()).zip(0..) {
            self.row_mut(frame, y).copy_from_slice(row);
        }
    }
}

impl Sheet {
    /// `layers` chooses among an Aseprite file's.
    pub(crate) fn load(cart: &Cart, id: FileId, layers: Option<&[&str]>) -> Result<Self> {
        let (file, reserve) = (cart.files.path(id), |bytes| cart.reserve(bytes));
        let problem = |message: String| Problem::new(file, message);
        let key = cart.manifest.color_key;
        let (Pages { picture, mut layout }, source) = match path::extension(file).as_str() {
            "ase" | "aseprite" => (aseprite::load(&cart.files.read(id)?, layers, key, &reserve).map_err(problem)?, id),
            _ if layers.is_some() => return Err(problem("only an Aseprite file has layers to choose from".into())),
            "gif" => (gif::load(&cart.files.read(id)?, key, &reserve).map_err(problem)?, id),
            "json" => atlas::from_json(file, &cart.parsed_text(id)?)?.unpack(cart, file)?,
            "plist" => plist::read(file, &cart.parsed_text(id)?)?.unpack(cart, file)?,
            _ => {
                let picture = cart.picture(id)?;
                let area = [0, 0, picture.width() as u16, picture.height() as u16];
                let frames = vec![Frame { name: String::new(), area, milliseconds: USUAL_MILLISECONDS }];
                let layout = Layout { frames, ..Layout::default() };
                return Ok(Self { picture, layout, source: id, examined: false.into() });
            }
        };
        let count = layout.frames.len() as u32;
        layout.tags.iter_mut().for_each(|tag| tag.frames.retain(|&frame| frame < count));
        layout.tags.retain(|tag| !tag.frames.is_empty());
        if !layout.tags.iter().any(|tag| tag.name == "all") {
            layout.tags.push(Tag { name: "all".into(), frames: (0..count).collect(), passes: 0 });
        }
        Ok(Self { picture: Arc::new(picture), layout, source, examined: false.into() })
    }

    /// Notes that a script has read or copied the pixels, so that an edit to them can no longer be swapped in unseen.
    #[inline]
    pub fn mark_examined(&self) {
        self.examined.store(true, Ordering::Relaxed);
    }

    pub(crate) fn was_examined(&self) -> bool {
        self.examined.load(Ordering::Relaxed)
    }
}
