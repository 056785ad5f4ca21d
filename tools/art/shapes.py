"""Hard-edged masks. Sampling pixel centres keeps mirrored and rotated shapes clean."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Ints = NDArray[np.int64]
Point = tuple[float, float]


class Pen:
    """A coordinate system over an image. With `mirror`, shapes appear on both sides of x = 0."""

    def __init__(
        self,
        width: int,
        height: int,
        origin: Point = (0, 0),
        *,
        angle: float = 0,
        scale: float = 1,
        slant: float = 0,
        mirror: bool = False,
    ) -> None:
        rows, columns = np.indices((height, width))
        x = (columns + 0.5 - origin[0]) / scale
        y = (rows + 0.5 - origin[1]) / scale
        cos, sin = math.cos(angle), math.sin(angle)
        self.x: Field = np.round(x * cos + y * sin + y * slant, 6)
        self.y: Field = np.round(y * cos - x * sin, 6)
        if mirror:
            self.x = np.abs(self.x)

    def box(self, x: float, y: float, width: float, height: float) -> Mask:
        across = (self.x >= x) & (self.x < x + width)
        return across & (self.y >= y) & (self.y < y + height)

    def oval(self, x: float, y: float, rx: float, ry: float = 0) -> Mask:
        return ((self.x - x) / rx) ** 2 + ((self.y - y) / (ry or rx)) ** 2 <= 1

    def ring(self, x: float, y: float, radius: float, width: float = 1) -> Mask:
        return self.oval(x, y, radius) & ~self.oval(x, y, radius - width)

    def poly(self, *xy: float) -> Mask:
        points = pairs(xy)
        inside = np.zeros(self.x.shape, dtype=np.bool_)
        for (ax, ay), (bx, by) in pairwise([*points, points[0]]):
            if ay != by:
                crossing = ax + (self.y - ay) * (bx - ax) / (by - ay)
                inside ^= ((ay > self.y) != (by > self.y)) & (self.x < crossing)
        return inside

    def line(self, *xy: float, width: float = 1) -> Mask:
        """A polyline with round ends."""
        near = np.zeros(self.x.shape, dtype=np.bool_)
        for (ax, ay), (bx, by) in pairwise(pairs(xy)):
            dx, dy = bx - ax, by - ay
            along = (self.x - ax) * dx + (self.y - ay) * dy
            t = np.clip(along / (dx * dx + dy * dy or 1), 0, 1)
            near |= np.hypot(self.x - ax - t * dx, self.y - ay - t * dy) <= width / 2
        return near

    def dots(self, *xy: float) -> Mask:
        return union([self.box(x, y, 1, 1) for x, y in pairs(xy)])

    def turn(self, x: float = 0, y: float = 0) -> Field:
        """The angle of each pixel about a point, in turns."""
        return np.arctan2(self.y - y, self.x - x) / math.tau


def pairs(xy: Sequence[float]) -> list[Point]:
    return list(zip(xy[::2], xy[1::2], strict=True))


def union(masks: Sequence[Mask]) -> Mask:
    return np.asarray(np.any(masks, axis=0), dtype=np.bool_)


def moved(mask: Mask, dx: int, dy: int) -> Mask:
    pad = max(abs(dx), abs(dy))
    height, width = mask.shape
    return np.pad(mask, pad)[pad - dy : pad - dy + height, pad - dx : pad - dx + width]


def grown(mask: Mask, steps: int = 1) -> Mask:
    for _ in range(steps):
        mask = (
            mask
            | moved(mask, 1, 0)
            | moved(mask, -1, 0)
            | moved(mask, 0, 1)
            | moved(mask, 0, -1)
        )
    return mask


def shrunk(mask: Mask, steps: int = 1) -> Mask:
    return ~grown(~mask, steps)


def span(mask: Mask) -> Field:
    """Where each pixel lies in its horizontal run, from -1 (left) to 1 (right)."""

    def run(m: Mask) -> Ints:
        total = np.cumsum(m, axis=1, dtype=np.int64)
        return total - np.maximum.accumulate(np.where(m, 0, total), axis=1)

    left, right = run(mask), run(mask[:, ::-1])[:, ::-1]
    return np.asarray((left - right) / np.maximum(left + right - 1, 1))


def bayer(width: int, height: int) -> Field:
    """Ordered-dither thresholds between 0 and 1."""
    cell = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])
    rows, columns = np.indices((height, width))
    return np.asarray((cell[rows % 4, columns % 4] + 0.5) / 16)


def noise(width: int, height: int, cell_x: float, cell_y: float, seed: int) -> Field:
    """Smooth value noise between -1 and 1 that wraps at the image's edges."""
    nx, ny = max(1, round(width / cell_x)), max(1, round(height / cell_y))
    lattice = np.random.default_rng(seed).uniform(-1, 1, (ny, nx))
    rows, columns = np.indices((height, width))
    x, y = columns * nx / width, rows * ny / height
    i, j = x.astype(int), y.astype(int)
    u, v = (1 - np.cos(x % 1 * math.pi)) / 2, (1 - np.cos(y % 1 * math.pi)) / 2
    top = lattice[j, i] * (1 - u) + lattice[j, (i + 1) % nx] * u
    low = lattice[(j + 1) % ny, i] * (1 - u) + lattice[(j + 1) % ny, (i + 1) % nx] * u
    return np.asarray(top * (1 - v) + low * v)
