//! Effects on everything drawn so far. What is drawn afterwards, such as a score, is left alone.

use cart::Rgba;

use crate::{Blend, Canvas, Frame, Quad, Rect, Run};

impl Frame {
    /// Covers a finished frame with `color`.
    pub fn fade(&mut self, color: Rgba) {
        let (first, clip) = (self.quads.len() as u32, Rect::new(0, 0, self.size[0].into(), self.size[1].into()));
        if let Some(screen) = self.passes.last_mut() {
            self.quads.push(Quad { size: self.size, color, ..Quad::SOLID });
            screen.runs.push(Run { quads: first..first + 1, clip, blend: Blend::Normal, layer: None });
        }
    }
}

impl Canvas {
    /// Covers the clip with `color`, whose alpha says how much.
    pub fn fade(&mut self, color: Rgba) {
        self.next_stage();
        self.fill_rect(self.view, color);
        self.next_stage();
    }

    /// Each block of `size` pixels takes the colour of its top left.
    pub fn mosaic(&mut self, size: u16) {
        if size > 1 {
            let [width, height] = self.frame.size;
            let rows = (0..height).step_by(size.into());
            self.rearrange(rows.map(|y| piece([0, y as i16], [width, size], [0, y, width, 1])));
            let columns = (0..width).step_by(size.into());
            self.rearrange(columns.map(|x| piece([x as i16, 0], [size, height], [x, 0, 1, height])));
        }
    }

    /// Slides each row right by `offset(row)`. What leaves one side comes in at the other.
    pub fn shift_rows(&mut self, offset: impl Fn(usize) -> i32) {
        let [width, height] = self.frame.size;
        self.rearrange((0..height).flat_map(|y| {
            let x = offset(y.into()).rem_euclid(width.into()) as i16;
            [x, x - width as i16].map(|x| piece([x, y as i16], [width, 1], [0, y, width, 1]))
        }));
    }
}

fn piece(position: [i16; 2], size: [u16; 2], source: [u16; 4]) -> Quad {
    Quad { position, size, source, ..Quad::SOLID }
}
