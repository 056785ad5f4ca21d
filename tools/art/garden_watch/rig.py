"""A pen that can be jointed, so that one drawing serves every pose and size."""

import copy
import math
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from ..canvas import Canvas, Ramp
from ..shapes import Field, Ints, Mask, Pen, grown, moved, pairs, union


def spline(xy: Sequence[float], closed: bool = False) -> list[float]:
    """Points along a Catmull-Rom curve through the given ones."""
    p = np.array(pairs(xy), dtype=np.float64)
    p = np.vstack([p[-1], p, p[:2]] if closed else [p[0], p, p[-1]])
    out: list[float] = []
    for a, b, c, d in zip(p, p[1:], p[2:], p[3:], strict=False):
        for t in (0, 0.25, 0.5, 0.75):
            bend = (2 * a - 5 * b + 4 * c - d) + (3 * b - a - 3 * c + d) * t
            out.extend(b + (c - a + bend * t) * t / 2)
    return [*out, *p[-2]]


def rounded(mask: Mask) -> Ints:
    """Shades from -2 to 2 that make any shape look inflated."""
    out = np.zeros(mask.shape, dtype=np.int64)
    rows, columns = np.nonzero(mask)
    window = np.s_[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    shape = np.pad(mask[window], 1)
    sigma = max(0.9, 1.25 * shape.sum() / (grown(shape) & ~shape).sum())

    def blur(size: int) -> Field:
        return np.exp(
            -((np.arange(size)[:, None] - np.arange(size)) ** 2) / sigma**2 / 2
        )

    dy, dx = np.gradient(blur(shape.shape[0]) @ shape @ blur(shape.shape[1]))
    steepest = np.hypot(dx, dy)[shape].max() + 1e-9
    dx, dy = dx / steepest, dy / steepest
    dz = np.sqrt(np.clip(1 - (dx * dx + dy * dy) * 0.85, 0, 1))
    light = dx * 0.46 + dy * 0.62 + dz * 0.62
    out[window] = (np.digitize(light, [-0.6, 0.2, 0.77, 0.997]) - 2)[1:-1, 1:-1]
    return out


class Rig(Pen):
    def __init__(
        self, width: int, height: int, x: float = 0, y: float = 0, scale: float = 1
    ) -> None:
        self.canvas, self.scale = Canvas(width, height), scale
        self._place(np.array([[scale, 0, x], [0, scale, y], [0, 0, 1]], dtype=float))

    def _place(self, matrix: Field) -> None:
        self.matrix = matrix
        rows, columns = np.indices(self.canvas.solid.shape) + 0.51
        inverse = np.linalg.inv(matrix)
        self.x = inverse[0, 0] * columns + inverse[0, 1] * rows + inverse[0, 2]
        self.y = inverse[1, 0] * columns + inverse[1, 1] * rows + inverse[1, 2]

    def at(
        self, x: float, y: float, turn: float = 0, sx: float = 1, sy: float = 0
    ) -> "Rig":
        """A joint on a whole pixel, turned clockwise in degrees, on the same canvas."""
        cos, sin, sy = (
            math.cos(math.radians(turn)),
            math.sin(math.radians(turn)),
            sy or abs(sx),
        )
        matrix = self.matrix @ [
            [cos * sx, -sin * sy, x],
            [sin * sx, cos * sy, y],
            [0, 0, 1],
        ]
        matrix[:2, 2] = np.floor(matrix[:2, 2] + 0.5)
        child = copy.copy(self)
        child._place(matrix)
        return child

    def upright(self, x: float, y: float) -> "Rig":
        """A joint free of rotation and squash, which keeps small features crisp."""
        child = self.at(x, y)
        child.matrix[:2, :2] = np.eye(2) * self.scale
        child._place(child.matrix)
        return child

    def blob(self, *xy: float) -> Mask:
        return self.poly(*spline(xy, closed=True))

    def curve(self, *xy: float, width: float = 1) -> Mask:
        return self.line(*spline(xy), width=width)

    def taper(self, start: float, end: float, *xy: float) -> Mask:
        steps = list(pairwise(pairs(spline(xy))))
        widths = np.linspace(start, end, len(steps))
        return union(
            [
                self.line(*a, *b, width=w)
                for (a, b), w in zip(steps, widths, strict=True)
            ]
        )

    def star(
        self,
        x: float,
        y: float,
        outer: float,
        inner: float,
        points: int,
        spin: float = 0,
    ) -> Mask:
        xy: list[float] = []
        for i in range(points * 2):
            angle, reach = (i + spin) * math.pi / points, inner if i % 2 else outer
            xy += [x + math.sin(angle) * reach, y - math.cos(angle) * reach]
        return self.poly(*xy)

    def part(
        self,
        mask: Mask,
        ramp: Ramp,
        level: int = 3,
        *,
        ink: bool = True,
        flat: bool = False,
    ) -> Mask:
        """A shaded form. `ink` lines it against what is behind, and casts its shadow there."""
        c = self.canvas
        if not mask.any():
            return mask
        if ink:
            c.shade(moved(mask, 1, 2) & (c.level > 2), -1)
            c.fill(grown(mask) & c.solid, ramp, 1 if level > 2 else 0)
        if flat:
            c.plate(mask, ramp, level, 0)
        else:
            c.fill(mask, ramp, np.maximum(level + rounded(mask), 1))
        return mask

    def ball(
        self, x: float, y: float, rx: float, ry: float, ramp: Ramp, level: int = 3
    ) -> Mask:
        return self.part(self.oval(x, y, rx, ry), ramp, level)

    def slab(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        ramp: Ramp,
        level: int = 3,
    ) -> Mask:
        return self.part(self.box(x, y, width, height), ramp, level, flat=True)

    def paint(self, mask: Mask, ramp: Ramp, level: int) -> None:
        self.canvas.fill(mask, ramp, level)

    def tint(self, mask: Mask, ramp: Ramp, change: int = 0) -> None:
        self.canvas.tint(mask, ramp, change)

    def shade(self, mask: Mask, change: int = -1) -> None:
        self.canvas.shade(mask, change)

    def leaf(
        self,
        x: float,
        y: float,
        turn: float,
        length: float,
        width: float,
        ramp: Ramp,
        level: int = 3,
    ) -> Mask:
        """A veined leaf from its stalk. Unturned, it points up."""
        r = self.at(x, y, turn)
        along = np.clip(-r.y / length, 0, 1)
        mask = np.abs(r.x) < np.sin(along**0.85 * math.pi) * width - 0.01
        self.part(mask, ramp, level)
        if width >= 3:
            self.shade(mask & r.line(0, -1, 0, -length * 0.72))
        return mask

    def done(self) -> Canvas:
        """Outline the drawing in the darkest shade of whatever each edge is made of."""
        c = self.canvas
        body = c.solid.copy()
        for dx, dy in ((0, -1), (-1, 0), (1, 0), (0, 1)):
            edge = moved(body, dx, dy) & ~body
            c.ramps[edge] = np.roll(c.ramps, (dy, dx), axis=(0, 1))[edge]
            c.level[edge], c.solid[edge] = 0, True
        return c


def framed(draw: Callable[[Rig], None], size: int, ground: int, scale: float) -> Canvas:
    """Draw a square frame from the middle of its ground line, nudging a pose that overhangs."""
    side, margin = round(size * scale), 16
    r = Rig(
        side + margin * 2,
        side + margin * 2,
        side // 2 + margin,
        round(ground * scale) + margin,
        scale,
    )
    draw(r)
    art = r.done()
    y, x = (
        int(min(max(margin, used.max() + 1 - side), used.min()))
        for used in np.nonzero(art.solid)
    )
    return art.crop(x, y, side, side)
