"""Draws shapes in a bone's own coordinates. x is forward, y is up, angles are degrees."""

import cmath
import math
from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image, ImageDraw

from ...canvas import Canvas, Ramp
from ...garden_watch.rig import rounded, spline
from ...shapes import Mask, grown, moved, pairs

WIDTH, HEIGHT = 144, 128
FEET_X, FEET_Y = 56, 122
_FINE = 3


def polar(degrees: float, length: float = 1) -> complex:
    return cmath.rect(length, math.radians(degrees))


def flat(points: Sequence[complex]) -> list[float]:
    return [value for p in points for value in (p.real, p.imag)]


def _points(xy: Sequence[float]) -> list[complex]:
    return [complex(x, y) for x, y in pairs(xy)]


class Brush:
    def __init__(
        self, canvas: Canvas, place: Callable[[complex], complex] = lambda p: p
    ) -> None:
        self.canvas, self.place = canvas, place

    def at(self, origin: complex, angle: float = 0, scale: float = 1) -> "Brush":
        turn = polar(angle, scale)
        return Brush(self.canvas, lambda p: self.place(origin + p * turn))

    def bone(self, start: complex, end: complex, length: float) -> "Brush":
        """x runs from 0 at `start` to `length` at `end`; y keeps its scale."""
        along = end - start or 1
        return Brush(
            self.canvas,
            lambda p: self.place(
                start + along * complex(p.real / length, p.imag / abs(along))
            ),
        )

    def pixel(self, point: complex) -> tuple[float, float]:
        p = self.place(point)
        return FEET_X + p.real, FEET_Y - p.imag

    def poly(self, *xy: float) -> Mask:
        image = Image.new("1", (WIDTH * _FINE, HEIGHT * _FINE))
        corners = [(x * _FINE, y * _FINE) for x, y in map(self.pixel, _points(xy))]
        ImageDraw.Draw(image).polygon(corners, fill=1)
        return np.array(image.resize((WIDTH, HEIGHT), Image.Resampling.NEAREST))

    def blob(self, *xy: float) -> Mask:
        return self.poly(*spline(xy, closed=True))

    def box(self, left: float, low: float, right: float, high: float) -> Mask:
        return self.poly(left, low, right, low, right, high, left, high)

    def oval(self, x: float, y: float, rx: float, ry: float = 0) -> Mask:
        ring = [polar(a) for a in range(0, 360, 15)]
        return self.poly(
            *flat([complex(x + p.real * rx, y + p.imag * (ry or rx)) for p in ring])
        )

    def line(self, *xy: float) -> Mask:
        """One pixel wide at any angle."""
        image = Image.new("1", (WIDTH, HEIGHT))
        ImageDraw.Draw(image).line([self.pixel(p) for p in _points(xy)], fill=1)
        return np.array(image)

    def band(self, widths: Sequence[float], *xy: float, shift: float = 0) -> Mask:
        """A curved strip whose width passes through `widths`, moved aside by `shift` widths."""
        path = np.array(_points(spline(xy)))
        across = np.gradient(path) * 1j
        across /= np.abs(across) + 1e-9
        across *= np.interp(
            np.linspace(0, len(widths) - 1, len(path)), range(len(widths)), widths
        )
        sides = [
            *(path + across * (shift + 0.5)),
            *(path + across * (shift - 0.5))[::-1],
        ]
        return self.poly(*flat(sides))

    def part(
        self, mask: Mask, ramp: Ramp, edge: int | None = 0, level: int = 3
    ) -> Mask:
        """A form lit from above and in front, lined in shade `edge` of its ramp."""
        c = self.canvas
        if mask.any():
            if edge is not None:
                self.shade(moved(mask, -1, 2) & (c.level > 2))
                c.fill(grown(mask) & c.solid, ramp, edge)
            light = rounded(mask[:, ::-1])[:, ::-1]
            c.fill(mask, ramp, level + np.maximum(light, -1))
        return mask

    def paint(self, mask: Mask, ramp: Ramp, level: int) -> None:
        self.canvas.fill(mask, ramp, level)

    def tint(self, mask: Mask, ramp: Ramp, change: int = 0) -> None:
        self.canvas.tint(mask, ramp, change)

    def shade(self, mask: Mask, change: int = -1) -> None:
        self.canvas.shade(mask & (self.canvas.level + change > 0), change)

    def fold(self, within: Mask, *xy: float) -> None:
        """A crease with a lit ridge above it."""
        crease = self.line(*xy) & within
        self.shade(crease)
        self.shade(moved(crease, 0, -1) & ~crease & within & (self.canvas.level < 4), 1)
