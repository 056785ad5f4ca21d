//! `gfx`'s shapes.

use canvas::{Rect, Shape};
use cart::Rgba;

use super::gfx::{Blend, area, look};
use crate::binding::{Coordinate, Fraction, Result};
use crate::{Console, options};

options! {
    /// How a shape is drawn.
    pub struct ShapeOptions {
        /// From 0 to 1.
        opacity: Fraction,
        /// `"normal"` by default.
        blend: Blend,
    }
}

/// Each line has coordinates, the function (or the outlined and the filled one) that takes them, and their shape.
macro_rules! shapes {
    (@one $name:ident $filled:literal ($($coordinate:ident),+) $shape:expr) => {
        #[allow(clippy::too_many_arguments, reason = "these are the script's arguments")]
        #[inline(always)]
        pub fn $name(console: &mut Console, $($coordinate: Coordinate,)+ color: Rgba, options: Option<ShapeOptions>) -> Result<()> {
            let ShapeOptions { opacity, blend } = options.unwrap_or_default();
            console.canvas.shape($shape, $filled, look(Some(color), opacity, blend));
            console.drawn()
        }
    };
    ($($coordinates:tt $outlined:ident $(/ $filled:ident)? => $shape:expr;)*) => {$(
        shapes!(@one $outlined false $coordinates $shape);
        $(shapes!(@one $filled true $coordinates $shape);)?
    )*};
}

shapes! {
    (x, y) pixel => Shape::Rectangle(Rect::new(x.0, y.0, 1, 1));
    (x1, y1, x2, y2) line => Shape::Line([[x1.0, y1.0], [x2.0, y2.0]]);
    (x, y, width, height) rect / fill_rect => Shape::Rectangle(area(x, y, width, height));
    (x, y, radius) circle / fill_circle => Shape::circle(x.0, y.0, radius.0);
    (x, y, width, height) ellipse / fill_ellipse => Shape::Ellipse(area(x, y, width, height));
    (x1, y1, x2, y2, x3, y3) triangle / fill_triangle => Shape::Triangle([[x1.0, y1.0], [x2.0, y2.0], [x3.0, y3.0]]);
}
