//! Pictures on the canvas: plain, posed, repeated and as nine-slice panels.

use std::sync::Arc;

use cart::{Picture, Rgba};

use crate::{Blend, Canvas, Quad, Rect, pixel};

/// The largest size, and the farthest pivot, that a quad's 16-bit fields can place from anywhere on screen.
const REACH: i32 = 8192;

/// How a picture is coloured.
#[derive(Debug, Clone, Copy)]
pub struct Look {
    /// With the opacity as its alpha.
    pub tint: Rgba,
    pub flash: u8,
    pub blend: Blend,
}

impl Look {
    pub const PLAIN: Self = Self::tinted(Rgba::WHITE);

    pub const fn tinted(tint: Rgba) -> Self {
        Self { tint, flash: 0, blend: Blend::Normal }
    }
}

/// The point of a picture that lands on its position, and that it flips, scales and turns about.
#[derive(Debug, Clone, Copy)]
pub enum Origin {
    /// The position is the top left, and the picture flips and turns about its middle.
    None,
    Middle,
    At([f64; 2]),
}

/// How a picture is placed.
#[derive(Debug, Clone, Copy)]
pub struct Pose {
    pub origin: Origin,
    /// A negative scale flips.
    pub scale: [f64; 2],
    pub rotation: f64,
}

impl Pose {
    pub const PLAIN: Self = Self { origin: Origin::None, scale: [1.0; 2], rotation: 0.0 };

    /// Along one axis: where the quad starts, its size, and its pivot in half pixels.
    #[inline(always)]
    fn place(&self, axis: usize, source: [u16; 4], at: [f64; 2]) -> (i32, i32, i32) {
        let (side, scale) = (source[2 + axis], self.scale[axis]);
        let scaled = if scale.abs() == 1.0 { side.into() } else { pixel(f64::from(side) * scale.abs() + 0.5) };
        let size = scaled.min(REACH);
        let halves = match self.origin {
            Origin::None => return (pixel(at[axis]), size, size),
            Origin::Middle => scaled,
            Origin::At(point) => {
                let reach = if scale < 0.0 { f64::from(side) - point[axis] } else { point[axis] };
                pixel(2.0 * (reach * scale.abs()) + 0.5)
            }
        }
        .clamp(-2 * REACH, 2 * REACH);
        (pixel(at[axis]) - (halves >> 1), size, halves)
    }
}

impl Canvas {
    /// Draws the `source` part of the picture as it is.
    #[inline(always)]
    pub fn sprite(&mut self, picture: &Arc<Picture>, source: [u16; 4], x: i32, y: i32) {
        self.stretched(picture, source, Rect::new(x, y, source[2].into(), source[3].into()), Look::PLAIN, 0);
    }

    /// Draws `source` over `area`, which is at most 8192 pixels a side.
    #[inline(always)]
    pub fn stretched(&mut self, picture: &Arc<Picture>, source: [u16; 4], area: Rect, look: Look, flips: u8) {
        if area.overlaps(self.view) {
            let quad = self.quad(picture, source, area, look, flips);
            self.push(quad);
        }
    }

    #[inline(always)]
    pub(crate) fn quad(&mut self, picture: &Arc<Picture>, source: [u16; 4], area: Rect, look: Look, flips: u8) -> Quad {
        Quad {
            position: [(area.left + self.shift[0]) as i16, (area.top + self.shift[1]) as i16],
            size: [area.width() as u16, area.height() as u16],
            source,
            color: look.tint,
            picture: self.slot(picture),
            flags: flips | self.use_blend(look.blend),
            flash: look.flash,
            ..Quad::SOLID
        }
    }

    #[inline(always)]
    pub fn posed(&mut self, picture: &Arc<Picture>, source: [u16; 4], at: [f64; 2], pose: &Pose, look: Look) {
        self.posed_with_flips(picture, source, at, pose, look, 0);
    }

    #[inline(always)]
    pub(crate) fn posed_with_flips(
        &mut self,
        picture: &Arc<Picture>,
        source: [u16; 4],
        at: [f64; 2],
        pose: &Pose,
        look: Look,
        flips: u8,
    ) {
        let ((x, width, pivot_x), (y, height, pivot_y)) = (pose.place(0, source, at), pose.place(1, source, at));
        if width <= 0 || height <= 0 {
            return;
        }
        let area = Rect::new(x, y, width, height);
        let flips =
            flips ^ (u8::from(pose.scale[0] < 0.0) * Quad::FLIP_X) ^ (u8::from(pose.scale[1] < 0.0) * Quad::FLIP_Y);
        if pose.rotation == 0.0 || !pose.rotation.is_finite() {
            return self.stretched(picture, source, area, look, flips);
        }
        let farthest = |pivot: i32, size: i32| pivot.abs().max((2 * size - pivot).abs()) / 2 + 1;
        let hub = Rect::new(x + pivot_x / 2, y + pivot_y / 2, 1, 1);
        if hub.overlaps(self.view)
            || hub.grown(farthest(pivot_x, width) + farthest(pivot_y, height)).overlaps(self.view)
        {
            let quad = self.quad(picture, source, area, look, flips);
            self.push(Quad { pivot: [pivot_x as i16, pivot_y as i16], angle: within_a_turn(pose.rotation), ..quad });
        }
    }

    /// Fills `area` with copies of `source`, from its top left.
    pub fn repeated(&mut self, picture: &Arc<Picture>, source: [u16; 4], area: Rect, look: Look) {
        let shown = area.within(self.view);
        if shown.is_empty() || source[2] == 0 || source[3] == 0 {
            return;
        }
        // Each piece's start and length. One pixel repeated is one pixel stretched.
        let pieces = |start: i32, end: i32, shown: [i32; 2], side: u16| {
            let (first, step, end) = match i32::from(side) {
                1 => (shown[0], shown[1] - shown[0], shown[1]),
                side => (shown[0] - (shown[0] - start) % side, side, end),
            };
            (first..shown[1]).step_by(step as usize).map(move |at| (at, step.min(end - at)))
        };
        for (y, height) in pieces(area.top, area.bottom, [shown.top, shown.bottom], source[3]) {
            for (x, width) in pieces(area.left, area.right, [shown.left, shown.right], source[2]) {
                let part = [source[0], source[1], source[2].min(width as u16), source[3].min(height as u16)];
                self.stretched(picture, part, Rect::new(x, y, width, height), look, 0);
            }
        }
    }

    /// Keeps the `border`-pixel corners of `source`, and repeats its edges and middle to fill `area`.
    pub fn panel(&mut self, picture: &Arc<Picture>, source: [u16; 4], area: Rect, border: u16, look: Look) {
        // Each slice's start and length in the picture, then on the canvas.
        let slices = |from: u16, side: u16, start: i32, length: i32| {
            let border = border.min(side / 2);
            let near = i32::from(border).min((length + 1) / 2).max(0);
            let far = i32::from(border).min(length - near).max(0);
            [
                (from, near as u16, start, near),
                (from + border, side - 2 * border, start + near, length - near - far),
                (from + side - far as u16, far as u16, start + length - far, far),
            ]
        };
        for (top, rows, y, height) in slices(source[1], source[3], area.top, area.height()) {
            for (left, columns, x, width) in slices(source[0], source[2], area.left, area.width()) {
                self.repeated(picture, [left, top, columns, rows], Rect::new(x, y, width, height), look);
            }
        }
    }
}

/// The GPU's sine is exact only near zero.
#[inline]
pub(crate) fn within_a_turn(angle: f64) -> f32 {
    use std::f64::consts::TAU;
    let turns = angle * (1.0 / TAU);
    (if turns.abs() < 1e8 { angle - world::round(turns) * TAU } else { angle % TAU }) as f32
}

/// The source rectangle that is all of `picture`.
pub fn whole(picture: &Picture) -> [u16; 4] {
    [0, 0, picture.width() as u16, picture.height() as u16]
}
