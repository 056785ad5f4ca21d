"""A posable drawing surface. Paths are strings of points such as "3,4 10,12"."""

import math
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from ...canvas import Canvas, Ramp
from ...shapes import Mask, grown, moved
from .palette import BONE, GOLD, IRON, RED, RUST, TAR

Points = list[tuple[float, ...]]
FINE = 3
"""Shapes are rasterised at this multiple of the final size."""


def parse(path: str) -> Points:
    return [tuple(map(float, point.split(","))) for point in path.split()]


def smooth(points: Points, closed: bool) -> Points:
    """A Catmull-Rom curve through the points."""
    ends = (points[-1:], points[:2]) if closed else (points[:1], points[-1:])
    p = np.array(ends[0] + points + ends[1])
    out: Points = []
    for a, b, c, d in zip(p, p[1:], p[2:], p[3:], strict=False):
        t = np.linspace(0, 1, 8 + int(np.abs(c - b).max() * 1.5))[:, None]
        bend = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3
        out += [tuple(row) for row in b + ((c - a) * t + bend) / 2]
    return out


class Figure(Canvas):
    """Pose 0 is idle, 1 breathes (`b` is 1) and 2 attacks (`a` is 1)."""

    def __init__(self, width: int, height: int, pose: int = 0, scale: float = 1):
        super().__init__(width, height)
        self.a, self.b, self.scale = int(pose == 2), int(pose == 1), scale
        self.move()

    def move(
        self, dx: float = 0, dy: float = 0, turn: float = 0, on: str = "0,0"
    ) -> None:
        """Place the parts that follow, turned clockwise in degrees about `on`."""
        self.shift, self.turn, self.pivot = (dx, dy), math.radians(turn), parse(on)[0]

    def head(self, turn: float = 0, on: str = "0,0", lunge: float = 2) -> None:
        """Parts that nod with the breath, and lunge and turn in the attack."""
        self.move(-lunge * self.a, self.b / self.scale, turn * self.a, on)

    def place(self, point: tuple[float, ...]) -> tuple[float, float]:
        x, y = point[0] - self.pivot[0], point[1] - self.pivot[1]
        c, s = math.cos(self.turn), math.sin(self.turn)
        return (
            (x * c - y * s + self.pivot[0] + self.shift[0]) * self.scale,
            (x * s + y * c + self.pivot[1] + self.shift[1]) * self.scale,
        )

    def cover(self, *polygons: Points) -> Mask:
        image = Image.new("L", (self.width * FINE, self.height * FINE))
        pen = ImageDraw.Draw(image)
        for polygon in polygons:
            pen.polygon(
                [(x * FINE, y * FINE) for x, y in map(self.place, polygon)], 255
            )
        return np.array(image.reduce(FINE)) > 135

    @staticmethod
    def oval(x: float, y: float, rx: float, ry: float = 0) -> Points:
        turns = [i * math.tau / 24 for i in range(24)]
        return [(x + rx * math.cos(t), y + (ry or rx) * math.sin(t)) for t in turns]

    def inflate(self, mask: Mask, ramp: Ramp, level: int) -> Mask:
        """Shade a shape as a rounded solid, with a dark seam where it overlaps others."""
        if not mask.any():
            return mask
        edge = (grown(mask) & ~mask).sum()
        radius = max(0.9, mask.sum() / max(edge, 1) * 0.95)
        source = Image.fromarray(mask.astype(np.uint8) * 255)
        height = np.array(source.filter(ImageFilter.GaussianBlur(float(radius)))) / 255
        dy, dx = np.gradient(height * radius * 4.2)
        light = (dx * 0.45 + dy * 0.72 + 0.53) / np.sqrt(dx**2 + dy**2 + 1)
        self.seat(mask, 1)
        self.fill(
            mask, ramp, level - 2 + np.digitize(light, [-0.22, 0.25, 0.72, 0.965])
        )
        self.level[mask] = np.maximum(self.level[mask], 1)
        return mask

    def ball(self, ramp: Ramp, ovals: str, level: int = 3) -> Mask:
        """Separate ovals, each x,y,radius or x,y,rx,ry."""
        whole = np.zeros_like(self.solid)
        for oval in parse(ovals):
            whole |= self.inflate(self.cover(self.oval(*oval)), ramp, level)
        return whole

    def blob(self, ramp: Ramp, path: str, level: int = 3) -> Mask:
        return self.inflate(self.cover(smooth(parse(path), True)), ramp, level)

    def hull(self, ramp: Ramp, path: str, level: int = 3) -> Mask:
        return self.inflate(self.cover(parse(path)), ramp, level)

    def limb(self, ramp: Ramp, paths: str, level: int = 3, ribs: int = 0) -> None:
        """Curved tubes through x,y,radius points, separated by bars."""
        for path in paths.split("|"):
            points = smooth(parse(path), False)
            mask = self.inflate(
                self.cover(*(self.oval(*p) for p in points)), ramp, level
            )
            run = 0.0
            for (x, y, r), (u, v, _) in pairwise(points):
                step = math.hypot(u - x, v - y)
                run += step
                if ribs and step and run * self.scale >= ribs:
                    run, p, q = 0, (u - x) / step * r, (v - y) / step * r
                    arc: Points = [
                        (x - q, y + p),
                        (x - p / 3, y - q / 3),
                        (x + q, y - p),
                    ]
                    self.groove(self.trace(smooth(arc, False)) & mask)

    def slab(self, ramp: Ramp, paths: str, level: int = 3) -> None:
        for path in paths.split("|"):
            self.plate(self.cover(parse(path)), ramp, level)

    def box(self, ramp: Ramp, boxes: str, level: int = 3) -> None:
        """Bevelled plates, each x,y,width,height."""
        for x, y, w, h in parse(boxes):
            self.slab(ramp, f"{x},{y} {x + w},{y} {x + w},{y + h} {x},{y + h}", level)

    def flat(self, ramp: Ramp, paths: str, level: int) -> None:
        self.fill(self.cover(*map(parse, paths.split("|"))), ramp, level)

    def paint(self, ramp: Ramp, paths: str, within: Mask, change: int = 0) -> None:
        self.tint(self.cover(*map(parse, paths.split("|"))) & within, ramp, change)

    def trace(self, points: Points) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).line(
            [(int(x), int(y)) for x, y in map(self.place, points)], 1
        )
        return np.array(image.convert("L")) > 0

    def line(self, ramp: Ramp, paths: str, level: int = 1) -> None:
        for path in paths.split("|"):
            self.fill(self.trace(parse(path)), ramp, level)

    def seam(self, paths: str) -> None:
        for path in paths.split("|"):
            self.groove(self.trace(parse(path)))

    def rivets(self, points: str) -> None:
        for point in parse(points) if self.scale >= 1 else []:
            dot = self.trace([point, point])
            self.shade(dot, 2)
            self.shade(moved(dot, 0, 1), -2)

    def weather(self, mask: Mask, ramp: Ramp = RUST) -> None:
        """Patches of corrosion that stay with the part as it moves."""
        if self.scale < 1:
            return
        y, x = np.indices(mask.shape)
        rows, columns = np.nonzero(mask)
        x, y = x - columns.min(), y - rows.min()
        noise = np.sin(x * 0.5 + np.sin(y * 0.33) * 2) + np.sin(y * 0.41 + x * 0.13)
        self.tint(mask & (noise + np.sin(x * 1.7 + y * 0.6) * 0.3 > 1.5), ramp)

    def eye(self, x: float, y: float, r: float = 2.5, ramp: Ramp = GOLD) -> None:
        """A glaring eye under a slanted brow."""
        white = self.cover(self.oval(x, y, r))
        self.fill(grown(white), TAR, 0)
        glow = (3 if ramp is RED else 4) + self.a
        self.fill(white, ramp, glow)
        self.fill(white & moved(white, 0, -1), ramp, glow + 1)
        self.line(TAR, f"{x - r / 3},{y - r / 2} {x - r / 3},{y + r / 3}", 0)
        brow: Points = [
            (x - r - 1, y - r * 0.3),
            (x + r, y - r - 0.5),
            (x - r, y - r - 1),
        ]
        self.fill(self.cover(brow) & white, TAR, 0)

    def teeth(self, path: str, count: int, length: float, ramp: Ramp = BONE) -> None:
        """A row of points along a line, downward when `length` is positive."""
        (x, y), (u, v) = parse(path)
        p, q = (u - x) / count, (v - y) / count
        for i in range(count):
            s, t = x + p * i, y + q * i
            mask = self.cover([(s, t), (s + p, t + q), (s + p / 2, t + q / 2 + length)])
            self.fill(mask, ramp, 4 + moved(mask, -1, 0))

    def wheel(self, x: float, y: float, r: float, ramp: Ramp = RUST) -> None:
        self.ball(TAR, f"{x},{y},{r}")
        for i in range(12):
            t = (i + self.b / 2) * math.tau / 12
            c, s = math.cos(t) * r, math.sin(t) * r
            self.shade(self.trace([(x + c * 0.75, y + s * 0.75), (x + c, y + s)]), -2)
        self.ball(ramp, f"{x},{y},{r * 0.52}")
        self.ball(IRON, f"{x},{y},{r * 0.22}", 4)

    def treads(self, left: int, right: int, y: int, r: int) -> None:
        self.limb(IRON, f"{left},{y},{r} {right},{y},{r}", 2, 3)
        self.limb(TAR, f"{left},{y},{r - 3} {right},{y},{r - 3}", 1)
        for x in np.linspace(left, right, (right - left) // (2 * r - 5) + 1):
            self.ball(IRON, f"{x},{y},{r - 3.5}")
            self.ball(RUST, f"{x},{y},{r / 4}")

    def gun(self, x: float, y: float, length: float, r: float = 2) -> None:
        """A barrel with its muzzle at x, y, which flashes in the attack."""
        self.box(IRON, f"{x},{y - r},{length},{r * 2}")
        self.line(IRON, f"{x},{y + r - 1} {x + length - 1},{y + r - 1}", 1)
        self.box(IRON, f"{x},{y - r - 1},{r + 1},{r * 2 + 2}", 4)
        self.flash(x - r - 2, y, r * 2 + 2)

    def flash(self, x: float, y: float, r: float, ramp: Ramp = GOLD) -> None:
        for size, level in ((r, 3), (r * 0.65, 6)) if self.a else ():
            spokes = [
                (i * math.tau / 14, size * (0.5 if i % 2 else 1)) for i in range(14)
            ]
            star: Points = [
                (x - math.cos(t) * d, y + math.sin(t) * d) for t, d in spokes
            ]
            self.fill(self.cover(star), ramp, level)

    def smoke(self, x: float, y: float) -> None:
        """A curl of exhaust that drifts right from x, y."""
        x += self.b
        puffs = ((0, 0, 2.5), (3, -4, 4), (8, -7, 4.5), (13, -6, 3.5), (17, -8, 2))
        self.inflate(
            self.cover(*(self.oval(x + u, y + v, r) for u, v, r in puffs)), BONE, 3
        )

    def drill(self, x: float, y: float, length: int, r: float) -> None:
        """A cone with its tip at x, y."""
        cone = self.hull(IRON, f"{x},{y} {x + length},{y - r} {x + length},{y + r}", 4)
        for i in range(self.b * 2, length + 4, round(4 / self.scale)):
            self.shade(self.trace([(x + i + 2, y - r), (x + i - 3, y + r)]) & cone, -2)
        self.limb(RUST, f"{x + length},{y - r + 1},2 {x + length},{y + r - 1},2")

    def jaws(self, ramp: Ramp, x: float, y: float, length: float, gape: float) -> None:
        """An open mouth hinged at x, y, for a skull to be drawn over."""
        tip, drop = x - length, y + gape
        self.flat(
            RED,
            f"{tip + 2},{y - 2} {x + 2},{y - 2} {x},{y + 3} {tip + 3},{drop + 1}",
            1,
        )
        self.limb(ramp, f"{tip + 3},{drop + 2},{length / 9} {x},{y + 3},{length / 6}")
        self.teeth(f"{tip + 2},{drop + 1} {x - 3},{y + 2}", 4, -length / 5)
        self.teeth(f"{tip + 1},{y - 1} {x - 2},{y - 1}", 4, length / 4)
