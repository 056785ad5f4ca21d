//! `gfx`: its declaration, and the functions that affect the whole screen.

use canvas::{Look, Rect};
use cart::Rgba;

use super::map::draw as map;
use super::painting::new_image;
use super::shapes::*;
use super::sprites::{panel, sprite};
use super::swarm_look::draw as swarm;
use super::text::{measure, text};
use crate::binding::{Coordinate, Fraction, Library, Result};
use crate::{Console, choices, library, options};

pub const LIBRARY: Library = library! {
    /// Drawing. Each tick starts black, with no camera, clip or order. Later drawing covers earlier, and fractional
    /// positions round down.
    gfx {
        /// Fills the screen, the layer or the clip.
        clear(color);
        /// Draws an image with its top left at `x, y`.
        sprite(image, x, y, options);
        /// Draws text with its top left at `x, y`, and gives its width and height. `\n` starts a new line.
        text(text, x, y, options);
        /// The width, height and number of characters that `gfx.text` would draw.
        measure(text, options);
        /// Draws a map's visible tile layers with its pixel 0, 0 at `x, y`. Parallax follows the camera.
        map(map, x, y, options);
        /// Draws every item of a swarm, oldest first.
        swarm(swarm);
        /// Fills a box from a nine-slice image: the corners stay, and the edges and the middle repeat.
        panel(image, x, y, width, height, options);
        /// One pixel.
        pixel(x, y, color, options);
        /// A line one pixel thick, with both ends.
        line(x1, y1, x2, y2, color, options);
        /// The outermost pixels of a box.
        rect(x, y, width, height, color, options);
        /// A filled box.
        fill_rect(x, y, width, height, color, options);
        /// A ring about the pixel `x, y`, `2 * radius + 1` pixels across.
        circle(x, y, radius, color, options);
        /// A disc about the pixel `x, y`.
        fill_circle(x, y, radius, color, options);
        /// The rim of the ellipse that fits a box.
        ellipse(x, y, width, height, color, options);
        /// The ellipse that fits a box.
        fill_ellipse(x, y, width, height, color, options);
        /// Three lines.
        triangle(x1, y1, x2, y2, x3, y3, color, options);
        /// Three lines and all between them.
        fill_triangle(x1, y1, x2, y2, x3, y3, color, options);
        /// Puts the point `x, y` at the screen's top left for what is drawn next. With no arguments, removes the camera.
        camera(x, y);
        /// Keeps what is drawn next inside a box of the screen, whatever the camera. With no arguments, removes the clip.
        clip(x, y, width, height);
        /// Puts what is drawn next over anything of lower `depth`, and at the same depth over anything of lower `y`.
        /// Both start at 0. Ties keep their order.
        order(depth, y);
        /// Puts everything drawn so far under everything to come, whatever their order, and sets the order back to 0.
        flatten();
        /// Sends drawing to a clear layer of the screen's size, for lights, masks and groups. Layers may nest.
        begin_layer();
        /// Draws that layer on what is under it.
        end_layer(options);
        /// Covers everything drawn so far with a colour, by an amount from 0 to 1.
        fade(color, amount);
        /// Turns everything drawn so far into square blocks. It counts as two layers.
        mosaic(size);
        /// Slides each row of everything drawn so far to the right, wrapping round. `offsets[1]` is the top row's,
        /// and a short list repeats. It counts as one layer.
        shift_rows(offsets);
        /// A clear image to paint on.
        new_image(width, height);
    }
};

choices! {
    /// How drawing mixes with what is under it. `add` brightens and `multiply` darkens. On a layer, `erase` cuts
    /// a hole, and `mask` keeps only what its opaque pixels cover.
    pub enum Blend { Normal = "normal", Add = "add", Multiply = "multiply", Erase = "erase", Mask = "mask", }
}

#[inline(always)]
pub fn look(tint: Option<Rgba>, opacity: Option<Fraction>, blend: Option<Blend>) -> Look {
    let tint = tint.unwrap_or(Rgba::WHITE);
    let blend = match blend {
        None | Some(Blend::Normal) => canvas::Blend::Normal,
        Some(Blend::Add) => canvas::Blend::Add,
        Some(Blend::Multiply) => canvas::Blend::Multiply,
        Some(Blend::Erase) => canvas::Blend::Erase,
        Some(Blend::Mask) => canvas::Blend::Mask,
    };
    Look { tint: opacity.map_or(tint, |opacity| tint.faded(opacity.0)), flash: 0, blend }
}

pub fn area(x: Coordinate, y: Coordinate, width: Coordinate, height: Coordinate) -> Rect {
    Rect::new(x.0, y.0, width.0, height.0)
}

options! {
    /// How a layer is drawn.
    struct LayerOptions {
        /// A colour to multiply by.
        tint: Rgba,
        /// From 0 to 1.
        opacity: Fraction,
        /// `"normal"` by default.
        blend: Blend,
    }
}

fn clear(console: &mut Console, color: Rgba) -> Result<()> {
    console.canvas.clear(color);
    console.drawn()
}

fn camera(console: &mut Console, x: Option<Coordinate>, y: Option<Coordinate>) -> Result<()> {
    console.canvas.set_camera(match (x, y) {
        (Some(x), Some(y)) => Some([x.0, y.0]),
        (None, None) => None,
        _ => return Err("give both `x` and `y`, or neither".into()),
    });
    Ok(())
}

type Edge = Option<Coordinate>;

fn clip(console: &mut Console, x: Edge, y: Edge, width: Edge, height: Edge) -> Result<()> {
    console.canvas.set_clip(match (x, y, width, height) {
        (Some(x), Some(y), Some(width), Some(height)) => Some(area(x, y, width, height)),
        (None, None, None, None) => None,
        _ => return Err("give all of `x`, `y`, `width` and `height`, or none".into()),
    });
    Ok(())
}

fn order(console: &mut Console, depth: Option<f64>, y: Option<f64>) -> Result<()> {
    let [depth, y] = [depth, y].map(|key| key.filter(|key| !key.is_nan()).unwrap_or(0.0));
    console.canvas.set_order(depth, y);
    Ok(())
}

fn flatten(console: &mut Console) -> Result<()> {
    console.canvas.next_stage();
    order(console, None, None)
}

fn begin_layer(console: &mut Console) -> Result<()> {
    console.canvas.begin_layer();
    console.drawn()
}

fn end_layer(console: &mut Console, options: Option<LayerOptions>) -> Result<()> {
    if console.canvas.open_layers() == 0 {
        return Err("there is no gfx.begin_layer before it".into());
    }
    let LayerOptions { tint, opacity, blend } = options.unwrap_or_default();
    let look = look(tint, opacity, blend);
    console.canvas.end_layer(look.tint, look.blend);
    console.drawn()
}

fn fade(console: &mut Console, color: Rgba, amount: Fraction) -> Result<()> {
    if amount.0 > 0.0 {
        console.canvas.fade(color.faded(amount.0));
    }
    console.drawn()
}

fn mosaic(console: &mut Console, size: Coordinate) -> Result<()> {
    console.canvas.mosaic(size.0.clamp(1, 1024) as u16);
    console.drawn()
}

fn shift_rows(console: &mut Console, offsets: Vec<Coordinate>) -> Result<()> {
    if !offsets.is_empty() {
        console.canvas.shift_rows(|row| offsets[row % offsets.len()].0);
    }
    console.drawn()
}
