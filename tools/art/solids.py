"""Renders simple solids into material ramps, for illustrations that need perspective."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from .canvas import Canvas, Ramp
from .shapes import Field, Mask, moved

Vector = tuple[float, float, float]
"""Right, forward and up."""
Section = tuple[float, float, float]
"""A hull's cross-section: how far forward, its half width and its half height."""
LIGHT = np.array([-0.45, 0.75, 0.48])


def _turn(a: int, b: int, degrees: float) -> Field:
    matrix, angle = np.eye(3), math.radians(degrees)
    matrix[a, a] = matrix[b, b] = math.cos(angle)
    matrix[a, b], matrix[b, a] = -math.sin(angle), math.sin(angle)
    return matrix


class Scene:
    """Unturned, the model is seen from above with its nose up. Angles are in degrees."""

    def __init__(
        self,
        width: int,
        height: int,
        scale: float,
        yaw: float,
        tilt: float,
        roll: float,
    ) -> None:
        self.canvas, self.scale = Canvas(width, height), scale
        self.view = _turn(0, 1, roll) @ _turn(2, 1, tilt) @ _turn(0, 1, yaw)
        self.depth = np.full((height, width), -1e9)
        self.position = np.zeros((height, width, 3))
        self.part = np.zeros((height, width), dtype=np.int64)
        self.parts = 0

    def project(self, points: Field) -> Field:
        seen = points @ self.view.T
        zoom = self.scale / (1 - seen[:, 2] / 90)
        x, y = (
            self.canvas.width / 2 + seen[:, 0] * zoom,
            self.canvas.height / 2 - seen[:, 1] * zoom,
        )
        return np.stack([x, y, seen[:, 2]], axis=1)

    def _triangle(self, corners: Sequence[Vector], ramp: Ramp, level: float) -> None:
        points = np.array(corners, dtype=np.float64)
        screen = self.project(points)
        plane = np.vstack([screen[:, :2].T, np.ones(3)])
        if abs(np.linalg.det(plane)) < 1e-6:
            return
        low = np.maximum(screen.min(axis=0)[:2], 0).astype(int)
        high = np.minimum(screen.max(axis=0)[:2] + 1, self.depth.shape[::-1]).astype(
            int
        )
        y, x = (axis.ravel() for axis in np.mgrid[low[1] : high[1], low[0] : high[0]])
        weights = np.linalg.solve(
            plane, np.stack([x + 0.5, y + 0.5, np.ones(len(x))])
        ).T
        depth = weights @ screen[:, 2]
        hit = (weights >= -1e-9).all(axis=1) & (depth > self.depth[y, x])
        at = (y[hit], x[hit])
        normal = self.view @ np.cross(points[1] - points[0], points[2] - points[0])
        lit = float(normal @ LIGHT / np.linalg.norm(normal)) * np.sign(normal[2])
        self.depth[at], self.position[at], self.part[at] = (
            depth[hit],
            weights[hit] @ points,
            self.parts,
        )
        self.canvas.ramps[at], self.canvas.solid[at] = ramp, True
        self.canvas.level[at] = math.floor(level - 1.7 + lit * 3 + (lit > 0.96))

    def _skin(self, rings: Sequence[Sequence[Vector]], ramp: Ramp, level: float) -> int:
        self.parts += 1
        for side in (1, -1):
            for near, far in pairwise(
                [[(x * side, y, z) for x, y, z in ring] for ring in rings]
            ):
                for i in range(len(near)):
                    self._triangle((near[i - 1], near[i], far[i]), ramp, level)
                    self._triangle((near[i - 1], far[i], far[i - 1]), ramp, level)
        return self.parts

    def hull(
        self, x: float, z: float, sections: Sequence[Section], ramp: Ramp, level: float
    ) -> int:
        """A round body and its mirror image. Returns the number to `paint` it by."""
        angles = [i * math.tau / 20 for i in range(20)]
        rings = [
            [(x + w * math.cos(a), y, z + h * math.sin(a)) for a in angles]
            for y, w, h in sections
        ]
        return self._skin(rings, ramp, level)

    def wing(
        self,
        ribs: Sequence[tuple[Vector, float]],
        thick: Vector,
        ramp: Ramp,
        level: float,
    ) -> int:
        """A pair of wings through ribs, each given as its leading point and its chord."""
        dx, _, dz = thick
        rings = [
            [
                (x, y, z),
                (x + dx, y - c * 0.2, z + dz),
                (x, y - c, z),
                (x - dx, y - c * 0.2, z - dz),
            ]
            for (x, y, z), c in ribs
        ]
        return self._skin(rings, ramp, level)

    def where(self, part: int, test: Callable[[Field, Field, Field], Mask]) -> Mask:
        """The pixels of a part whose model position passes a test, for paint and panel lines."""
        x, y, z = np.moveaxis(self.position, 2, 0)
        return np.asarray((self.part == part) & test(abs(x), y, z))

    def inked(self) -> Canvas:
        """Line the joins between parts, and light the top of the silhouette."""
        c = self.canvas
        join = np.zeros_like(c.solid)
        for shift in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            gap = np.roll(self.depth, shift, axis=(0, 1)) - self.depth
            join |= (gap > 0.9) | (
                (gap > 0) & (np.roll(self.part, shift, axis=(0, 1)) != self.part)
            )
        c.level[join] = np.clip(c.level[join] - 3, 0, 1)
        c.shade(~moved(c.solid, 0, 1), 2)
        return c
