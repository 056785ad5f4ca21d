"""Inked cel drawing from SVG-style paths (absolute M, L, Q and C only)."""

import math
import re
from itertools import pairwise

import numpy as np

from ...canvas import Canvas, Ramp
from ...shapes import Mask, Pen, Point, grown, moved, pairs, union


def trace(path: str) -> list[list[Point]]:
    """Flatten a path into one polyline for each M."""
    runs: list[list[Point]] = []
    for command, numbers in re.findall(r"([MLQC])([^MLQC]*)", path):
        points = pairs([float(n) for n in numbers.split()])
        if command == "M":
            runs.append([])
        order = {"Q": 2, "C": 3}.get(command, 1)
        if order == 1:
            runs[-1] += points
            continue
        for i in range(0, len(points), order):
            hull = np.array([runs[-1][-1], *points[i : i + order]])
            for t in np.linspace(0, 1, 8)[1:]:
                at = hull
                while len(at) > 1:
                    at = at[:-1] * (1 - t) + at[1:] * t
                runs[-1].append((float(at[0, 0]), float(at[0, 1])))
    return runs


class Brush:
    """Draws on a canvas through a transform, so one drawing serves several sizes."""

    def __init__(
        self, c: Canvas, origin: Point = (0, 0), scale: float = 1, angle: float = 0
    ) -> None:
        self.c, self.origin, self.scale, self.angle = c, origin, scale, angle
        self.p = Pen(c.width, c.height, origin, scale=scale, angle=angle)

    def place(self, x: float, y: float) -> Point:
        cos, sin = math.cos(self.angle) * self.scale, math.sin(self.angle) * self.scale
        return self.origin[0] + x * cos - y * sin, self.origin[1] + x * sin + y * cos

    def turned(self, x: float, y: float, angle: float, drop: float = 0) -> "Brush":
        """A brush turned about a point, then lowered."""
        turned = Brush(self.c, (0, 0), self.scale, self.angle + angle)
        (ax, ay), (bx, by) = self.place(x, y + drop), turned.place(x, y)
        return Brush(self.c, (ax - bx, ay - by), self.scale, turned.angle)

    def area(self, path: str) -> Mask:
        return union([self.p.poly(*np.ravel(run)) for run in trace(path)])

    def stroke(self, path: str, width: float = 0) -> Mask:
        """Without a width, a one-pixel line with no doubled corners."""
        if width:
            lines = [self.p.line(*np.ravel(run), width=width) for run in trace(path)]
            return union(lines)
        mask = np.zeros_like(self.c.solid)
        for run in trace(path):
            cells: list[tuple[int, int]] = []
            for a, b in pairwise(self.place(*point) for point in run):
                for fx, fy in np.linspace(a, b, int(math.dist(a, b) * 2) + 2):
                    x, y = math.floor(fx + 0.01), math.floor(fy + 0.01)
                    if cells and cells[-1] == (x, y):
                        continue
                    if (
                        len(cells) > 1
                        and max(abs(cells[-2][0] - x), abs(cells[-2][1] - y)) < 2
                    ):
                        cells.pop()
                    cells.append((x, y))
            for x, y in cells:
                if 0 <= x < self.c.width and 0 <= y < self.c.height:
                    mask[y, x] = True
        return mask

    def part(
        self, shape: str | Mask, ramp: Ramp, level: int, depth: int = 2, ink: int = 0
    ) -> Mask:
        """An outlined shape, lit from the top right, with a shadow `depth` deep."""
        mask = self.area(shape) if isinstance(shape, str) else shape
        self.c.fill(grown(mask), ramp, ink)
        self.c.fill(mask, ramp, level)
        if depth:
            reach = max(1, round(depth * self.scale))
            edged = np.pad(mask, reach, mode="edge")
            dark = ~moved(edged, reach, -(reach + 1) // 2)[reach:-reach, reach:-reach]
            self.c.shade(mask & dark, -1)
            self.c.shade(mask & ~dark & ~moved(mask, -1, 1), 1)
        return mask

    def paint(
        self, shape: str | Mask, ramp: Ramp, level: int, clip: Mask | None = None
    ) -> Mask:
        mask = self.area(shape) if isinstance(shape, str) else shape
        mask = mask if clip is None else mask & clip
        self.c.fill(mask, ramp, level)
        return mask

    def line(self, path: str, ramp: Ramp, level: int, clip: Mask | None = None) -> None:
        self.paint(self.stroke(path), ramp, level, clip)

    def detail(
        self, path: str, ramp: Ramp, level: int, clip: Mask | None = None
    ) -> None:
        """A line that small drawings leave out."""
        if self.scale > 0.8:
            self.line(path, ramp, level, clip)
