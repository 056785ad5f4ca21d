//! Flattens an Aseprite file's layers into frames.

mod chunks;

use std::collections::BTreeMap;
use std::io::Read;

use chunks::{Cel, Form, Layer, Sprite};

use super::Pages;
use crate::blend::{blend, times};
use crate::picture::{Reserve, apply_color_key};
use crate::{Rgba, limits};

pub const MOST_TAGS: usize = 1024;
const DAMAGED: &str = "cannot be read as an Aseprite file: it is damaged or cut short";

pub(super) fn load(
    bytes: &[u8],
    chosen: Option<&[&str]>,
    color_key: Option<Rgba>,
    reserve: Reserve,
) -> Result<Pages, String> {
    let mut sprite = Sprite::read(bytes).ok_or(DAMAGED)?;
    let mut pages = Pages::new(&vec![sprite.size; sprite.frames.len()], reserve)?;
    (pages.layout.tags, pages.layout.slices) = (std::mem::take(&mut sprite.tags), std::mem::take(&mut sprite.slices));
    let mut painter =
        Painter { members: members(&sprite.layers, chosen)?, sprite: &sprite, tiles: BTreeMap::new(), work: 0 };
    for (index, frame) in sprite.frames.iter().enumerate() {
        let mut pixels = painter.flatten(index, None)?;
        apply_color_key(&mut pixels, color_key);
        pages.paint(index, &pixels);
        pages.layout.frames[index].milliseconds = frame.milliseconds;
    }
    Ok(pages)
}

/// The layers to draw, by the group that they are drawn in. A chosen layer or group shows even if it is hidden.
fn members(layers: &[Layer], chosen: Option<&[&str]>) -> Result<Vec<(Option<usize>, usize)>, String> {
    let names = || layers.iter().map(|layer| layer.name.as_str());
    if let Some(unknown) = chosen.unwrap_or_default().iter().find(|&&wanted| !names().any(|name| name == wanted)) {
        let known: Vec<_> = names().take(40).collect();
        return Err(format!("there is no layer `{unknown}`; the choices are {}", known.join(", ")));
    }
    let (mut groups, mut members): (Vec<(usize, bool)>, Vec<_>) = (Vec::new(), Vec::new());
    for (index, layer) in layers.iter().enumerate() {
        groups.truncate(layer.depth);
        let inherited = groups.last().map_or(chosen.is_none(), |&(_, shown)| shown);
        let shown = inherited && layer.visible && !layer.is_reference
            || chosen.is_some_and(|chosen| chosen.contains(&layer.name.as_str()));
        if shown || layer.is_group {
            members.push((groups.last().map(|&(group, _)| group), index));
        }
        if layer.is_group {
            groups.push((index, shown));
        }
        if groups.len() > limits::NESTING {
            return Err(crate::data::nesting_limit());
        }
    }
    Ok(members)
}

struct Painter<'a> {
    sprite: &'a Sprite<'a>,
    members: Vec<(Option<usize>, usize)>,
    /// The pixels of each tileset that has been used.
    tiles: BTreeMap<u32, Vec<u8>>,
    work: u64,
}

impl Painter<'_> {
    /// A small file can ask for a great deal: every cel may be huge, and link to one picture.
    fn spend(&mut self, bytes: u64) -> Result<usize, String> {
        self.work = self.work.saturating_add(bytes);
        if self.work > limits::DECODED_BYTES {
            return Err("an Aseprite file's layers are limited to 1 GiB decoded".into());
        }
        Ok(bytes as usize)
    }

    fn inflate(&mut self, data: &[u8], factors: [usize; 4]) -> Result<Vec<u8>, String> {
        let size = self.spend(factors.iter().fold(1, |size, &factor| size.saturating_mul(factor as u64)))?;
        let mut bytes = Vec::new();
        let read = flate2::read::ZlibDecoder::new(data).take(size as u64).read_to_end(&mut bytes);
        read.ok().filter(|&count| count == size).map(|_| bytes).ok_or(DAMAGED.into())
    }

    fn flatten(&mut self, frame: usize, group: Option<usize>) -> Result<Vec<Rgba>, String> {
        let sprite = self.sprite;
        let ([width, height], cels) = (sprite.size, &sprite.frames[frame].cels);
        let bytes = self.spend(u64::from(width * height) * 4)?;
        self.spend(self.members.len() as u64 * 4)?;
        let mut canvas = vec![Rgba::CLEAR; bytes / 4];
        let belongs = |&&(parent, index): &&(_, usize)| {
            if sprite.composes_groups { parent == group } else { !sprite.layers[index].is_group }
        };
        let mut order: Vec<usize> = self.members.iter().filter(belongs).map(|&(_, index)| index).collect();
        order.sort_by_key(|index| {
            let lift = cels.get(index).map_or(0, |cel| cel.lift);
            (*index as i32 + lift, lift)
        });
        for index in order {
            let layer = &sprite.layers[index];
            if layer.is_group {
                for (under, over) in canvas.iter_mut().zip(self.flatten(frame, Some(index))?) {
                    *under = blend(layer.blend, *under, over, layer.opacity);
                }
            } else if let Some(cel) = cels.get(&index) {
                self.draw_cel(&mut canvas, layer, cel)?;
            }
        }
        Ok(canvas)
    }

    fn draw_cel(&mut self, canvas: &mut [Rgba], layer: &Layer, cel: &Cel) -> Result<(), String> {
        let ([width, height], depth) = (cel.size, self.sprite.pixel_bytes);
        let Form::Tiles([number, flip_x, flip_y, diagonal]) = cel.form else {
            let pixels = match cel.form {
                Form::Raw => cel.data.get(..self.spend((width * height * depth) as u64)?).ok_or(DAMAGED)?.to_vec(),
                _ => self.inflate(cel.data, [width, height, depth, 1])?,
            };
            self.stamp(canvas, layer, cel, cel.size, |x, y| pixels.get((y * width + x) * depth..));
            return Ok(());
        };
        let tileset = self.sprite.tilesets.get(&layer.tileset).ok_or(DAMAGED)?;
        let [across, down] = tileset.tile_size;
        if !self.tiles.contains_key(&layer.tileset) {
            let data = tileset.data.ok_or("its tiles are in another file; save them in this one")?;
            let pixels = self.inflate(data, [across, down, tileset.count, depth])?;
            self.tiles.insert(layer.tileset, pixels);
        }
        let cells = self.inflate(cel.data, [width, height, 4, 1])?;
        self.spend(canvas.len() as u64 * 4)?;
        let tiles = &self.tiles[&layer.tileset];
        self.stamp(canvas, layer, cel, [width * across, height * down], |x, y| {
            let cell = u32::from_le_bytes(cells.as_chunks().0[y / down * width + x / across]);
            let flipped =
                |at: usize, side: usize, mask: u32| if cell & mask == 0 { at % side } else { side - 1 - at % side };
            let (x, y) = (flipped(x, across, flip_x), flipped(y, down, flip_y));
            let (x, y) = if cell & diagonal == 0 { (x, y) } else { (y, x) };
            let tile = Some((cell & number) as usize).filter(|&tile| tile != 0 && x < across && y < down)?;
            tiles.get(((tile * down + y) * across + x) * depth..)
        });
        Ok(())
    }

    /// `stored` gives the bytes from a pixel of the cel on.
    fn stamp<'b>(
        &self,
        canvas: &mut [Rgba],
        layer: &Layer,
        cel: &Cel,
        size: [usize; 2],
        stored: impl Fn(usize, usize) -> Option<&'b [u8]>,
    ) {
        let (sprite, opacity) = (self.sprite, times(layer.opacity, cel.opacity));
        let [left, top] = cel.corner.map(i64::from);
        let span = |start: i64, axis: usize| start.max(0)..(start + size[axis] as i64).min(sprite.size[axis].into());
        for (x, y) in span(top, 1).flat_map(|y| span(left, 0).map(move |x| (x, y))) {
            let over = match (sprite.pixel_bytes, stored((x - left) as usize, (y - top) as usize)) {
                (4, Some(&[red, green, blue, alpha, ..])) => Rgba([red, green, blue, alpha]),
                (2, Some(&[grey, alpha, ..])) => Rgba([grey, grey, grey, alpha]),
                (1, Some(&[index, ..])) if index != sprite.clear_index || layer.is_background => {
                    sprite.palette[usize::from(index)]
                }
                _ => continue,
            };
            let under = &mut canvas[(y * i64::from(sprite.size[0]) + x) as usize];
            *under = blend(layer.blend, *under, over, opacity);
        }
    }
}
