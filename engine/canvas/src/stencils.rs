//! White pictures of small ellipses and slanted lines. One quad of a stencil costs less than a rectangle for each row.

use std::sync::{Arc, OnceLock};

use cart::{Picture, Rgba};

use crate::{Rect, Shape};

const LARGEST_SIDE: usize = 32;

/// The shape's stencil and the box that it goes in, if it has one.
#[inline(always)]
pub fn find(shape: Shape, filled: bool) -> Option<(&'static Arc<Picture>, Rect)> {
    /// By kind, height and width.
    static STENCILS: [[[OnceLock<Arc<Picture>>; LARGEST_SIDE]; LARGEST_SIDE]; 4] =
        [const { [const { [const { OnceLock::new() }; _] }; _] }; _];

    let (kind, area) = match shape {
        Shape::Ellipse(area) => (usize::from(filled), area),
        Shape::Line([[x0, y0], [x1, y1]]) if x0 != x1 && y0 != y1 => (
            2 + usize::from((x0 < x1) == (y0 < y1)),
            Rect { left: x0.min(x1), top: y0.min(y1), right: x0.max(x1) + 1, bottom: y0.max(y1) + 1 },
        ),
        _ => return None,
    };
    let stencil = STENCILS[kind].get((area.height() - 1) as usize)?.get((area.width() - 1) as usize)?;
    Some((stencil.get_or_init(|| paint(shape, filled, area)), area))
}

#[cold]
fn paint(shape: Shape, filled: bool, area: Rect) -> Arc<Picture> {
    let mut picture = Picture::filled(area.width() as u32, area.height() as u32, Rgba::CLEAR);
    let at_corner = match shape {
        Shape::Line(ends) => Shape::Line(ends.map(|[x, y]| [x - area.left, y - area.top])),
        _ => Shape::Ellipse(area.moved(-area.left, -area.top)),
    };
    at_corner.paint(filled, &mut picture, Rgba::WHITE);
    Arc::new(picture)
}
