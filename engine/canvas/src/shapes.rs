//! Shapes as exact rectangles of pixels, so that they are the same on every GPU and in painted pictures.

use cart::{Picture, Rgba};

use crate::{Blend, Canvas, Look, Quad, Rect, stencils, whole};

type Point = [i32; 2];
/// The first and last column of a row. The first is greater if there are none.
type Span = (i32, i32);

const NO_SPAN: Span = (i32::MAX, i32::MIN);

#[derive(Debug, Clone, Copy)]
pub enum Shape {
    Rectangle(Rect),
    /// The pixels whose centres lie in the ellipse that fits this box.
    Ellipse(Rect),
    Triangle([Point; 3]),
    /// With both ends.
    Line([Point; 2]),
}

impl Shape {
    pub fn circle(x: i32, y: i32, radius: i32) -> Self {
        Self::Ellipse(Rect::new(x, y, 1, 1).grown(radius))
    }

    /// Calls `emit` with rectangles that cover each of the shape's pixels within `view` once.
    #[inline]
    pub fn trace(self, filled: bool, view: Rect, mut emit: impl FnMut(Rect)) {
        let mut emit = |piece: Rect| {
            let shown = piece.within(view);
            if !shown.is_empty() {
                emit(shown);
            }
        };
        let rows = |top: i32, bottom: i32| top.max(view.top)..bottom.min(view.bottom);
        match self {
            Self::Rectangle(area) if filled || area.width() <= 2 || area.height() <= 2 => emit(area),
            Self::Rectangle(area) => {
                let inner = area.grown(-1);
                emit(Rect { bottom: inner.top, ..area });
                emit(Rect { left: area.left, right: inner.left, ..inner });
                emit(Rect { left: inner.right, right: area.right, ..inner });
                emit(Rect { top: inner.bottom, ..area });
            }
            Self::Ellipse(area) if area.is_empty() => {}
            Self::Ellipse(area) if filled => stack(rows(area.top, area.bottom), |y| [ellipse_row(area, y)], emit),
            Self::Ellipse(area) => stack(rows(area.top, area.bottom), |y| ellipse_rim(area, y), emit),
            Self::Line([a, b]) if a[0] == b[0] || a[1] == b[1] => {
                emit(Rect::new(a[0].min(b[0]), a[1].min(b[1]), (a[0] - b[0]).abs() + 1, (a[1] - b[1]).abs() + 1));
            }
            Self::Line([a, b]) => stack(rows(a[1].min(b[1]), a[1].max(b[1]) + 1), |y| [line_row(a, b, y)], emit),
            Self::Triangle([a, b, c]) => {
                let rows = rows(a[1].min(b[1]).min(c[1]), a[1].max(b[1]).max(c[1]) + 1);
                let edges = |y| [line_row(a, b, y), line_row(b, c, y), line_row(c, a, y)];
                if filled {
                    stack(
                        rows,
                        |y| [edges(y).into_iter().fold(NO_SPAN, |all, edge| (all.0.min(edge.0), all.1.max(edge.1)))],
                        emit,
                    );
                } else {
                    stack(rows, |y| without_overlaps(edges(y)), emit);
                }
            }
        }
    }

    /// Replaces the shape's pixels in `picture`.
    pub fn paint(self, filled: bool, picture: &mut Picture, color: Rgba) {
        self.trace(filled, Rect::new(0, 0, picture.width() as i32, picture.height() as i32), |piece| {
            for y in piece.top..piece.bottom {
                picture.row_mut(y as u32)[piece.left as usize..piece.right as usize].fill(color);
            }
        });
    }
}

/// Joins each of a row's spans to the one above it while they are the same.
fn stack<const N: usize>(rows: std::ops::Range<i32>, spans: impl Fn(i32) -> [Span; N], mut emit: impl FnMut(Rect)) {
    let mut open = [(NO_SPAN, 0); N];
    for y in rows.start..=rows.end {
        let row = if y < rows.end { spans(y) } else { [NO_SPAN; N] };
        for ((span, top), next) in open.iter_mut().zip(row) {
            if *span != next {
                if span.0 <= span.1 {
                    emit(Rect { left: span.0, top: *top, right: span.1 + 1, bottom: y });
                }
                (*span, *top) = (next, y);
            }
        }
    }
}

fn without_overlaps(mut spans: [Span; 3]) -> [Span; 3] {
    spans.sort_unstable();
    let mut covered = i32::MIN;
    spans.map(|(first, last)| {
        let rest = (first.max(covered.saturating_add(1)), last);
        covered = covered.max(last);
        rest
    })
}

#[inline(always)]
fn ellipse_row(area: Rect, y: i32) -> Span {
    if y < area.top || y >= area.bottom {
        return NO_SPAN;
    }
    // In half pixels from the centre. The nudge keeps a centre that is exactly on the edge.
    let (width, height) = (f64::from(area.width()), f64::from(area.height()));
    let down = f64::from(2 * (y - area.top) + 1) - height;
    let across = ((height * height - down * down).sqrt() * (width / height) + 1e-9) as i32;
    let inset = (area.width() - across) / 2;
    (area.left + inset, area.right - 1 - inset)
}

/// The pixels of a row that have a neighbour outside the ellipse.
fn ellipse_rim(area: Rect, y: i32) -> [Span; 2] {
    let ((first, last), above, below) = (ellipse_row(area, y), ellipse_row(area, y - 1), ellipse_row(area, y + 1));
    let inner = ((first + 1).max(above.0).max(below.0), (last - 1).min(above.1).min(below.1));
    if inner.0 > inner.1 { [(first, last), NO_SPAN] } else { [(first, inner.0 - 1), (inner.1 + 1, last)] }
}

/// Each step along the longer axis takes the nearest pixel on the other. Worked out by row, so length costs nothing.
#[inline(always)]
fn line_row(a: Point, b: Point, y: i32) -> Span {
    let ([x0, y0], [x1, y1]) = if a[1] <= b[1] { (a, b) } else { (b, a) };
    if y < y0 || y > y1 {
        return NO_SPAN;
    }
    let [across, down, row] = [(x1 - x0).abs(), y1 - y0, y - y0].map(i64::from);
    let (first, last) = if down == 0 {
        (0, across)
    } else if across <= down {
        let step = (2 * row * across + down) / (2 * down);
        (step, step)
    } else {
        let enters = |row: i64| ((2 * row - 1) * across + 2 * down - 1).div_euclid(2 * down);
        (enters(row).max(0), (enters(row + 1) - 1).min(across))
    };
    if x1 >= x0 { (x0 + first as i32, x0 + last as i32) } else { (x0 - last as i32, x0 - first as i32) }
}

impl Canvas {
    #[inline(always)]
    pub fn shape(&mut self, shape: Shape, filled: bool, look: Look) {
        // A mask would take the clear corners of a stencil's box for part of the shape.
        if look.blend != Blend::Mask
            && let Some((stencil, area)) = stencils::find(shape, filled)
        {
            return self.stretched(stencil, whole(stencil), area, look, 0);
        }
        let flags = self.use_blend(look.blend);
        shape.trace(filled, self.view, |piece| {
            let position = [(piece.left + self.shift[0]) as i16, (piece.top + self.shift[1]) as i16];
            let size = [piece.width() as u16, piece.height() as u16];
            self.push(Quad { position, size, color: look.tint, flags, ..Quad::SOLID });
        });
    }

    #[inline]
    pub fn fill_rect(&mut self, area: Rect, color: Rgba) {
        self.shape(Shape::Rectangle(area), true, Look { tint: color, flash: 0, blend: Blend::Normal });
    }
}
