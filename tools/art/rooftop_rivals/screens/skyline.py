"""Skies and rows of buildings."""

import numpy as np

from ...canvas import Canvas, Ramp
from ...shapes import bayer, moved, noise
from .palette import DUSK, FIRE, GOLD, NIGHT, STEEL, TEAL


def stars(c: Canvas, below: int, count: int) -> None:
    rng = np.random.default_rng(3)
    for x, y, level in rng.integers((0, 0, 2), (c.width, below, 5), (count, 3)):
        c.ramps[y, x], c.level[y, x] = STEEL, level


def buildings(
    c: Canvas, top: int, rise: int, tone: tuple[Ramp, int], lit: float, seed: int
) -> None:
    """A row that climbs by `rise` towards both sides. `lit` is the share of lit windows."""
    rng, p = np.random.default_rng(seed), c.pen()
    x = -5
    while x < c.width:
        w = int(rng.integers(4, 9)) * 4 + 2
        edge = abs((x + w / 2) / c.width * 2 - 1)
        y = top - int(rise * edge * rng.uniform(0.4, 1) + rng.integers(14))
        wall = p.box(x, y, w, c.height)
        mid, kind = x + w // 2, rng.integers(5)
        if kind == 0:
            wall |= p.poly(x - 1, y, mid, y - w / 2, x + w + 1, y)
            wall |= p.box(x + 3, y - 12, 4, 12)
        elif kind == 1:
            wall |= p.box(x + 4, y - 7, w - 8, 7) | p.box(mid - 3, y - 12, 6, 6)
            wall |= p.box(mid, y - 24, 1, 14)
        elif kind == 2:
            wall |= p.box(mid - 5, y - 13, 10, 9) | p.poly(mid - 7, y - 13, mid, y - 18, mid + 7, y - 13)  # fmt: skip
            wall |= p.box(mid - 4, y - 4, 1, 4) | p.box(mid + 3, y - 4, 1, 4)
        elif kind == 3:
            wall |= p.box(x + 5, y - 11, 1, 11) | p.box(x + 2, y - 9, 7, 1)
            wall |= p.box(x + w - 8, y - 5, 5, 5)
        c.fill(wall, *tone)
        c.shade(wall & ~moved(wall, 1 if mid > c.width / 2 else -1, 1), 1)
        for wy in range(y + 5, c.height - 3, 6):
            for wx in range(max(x + 4, 0), min(x + w - 3, c.width), 4):
                if rng.random() < lit * max(0, edge - 0.3):
                    ramp, level = ((GOLD, 3), (GOLD, 2), (FIRE, 4), (TEAL, 3))[rng.integers(4)]  # fmt: skip
                    c.ramps[wy : wy + 3, wx : wx + 2] = ramp
                    c.level[wy : wy + 3, wx : wx + 2] = level - (lit < 0.2)
        x += w + int(rng.integers(-3, 1))


def dusk(width: int, height: int, horizon: int) -> Canvas:
    c = Canvas(width, height)
    p = c.pen()
    depth = (p.y / horizon) ** 1.25 * 6.6
    c.fill(c.everywhere, DUSK, depth + bayer(width, height) * 0.45)
    stars(c, horizon // 3, width // 7)
    sun = p.oval(width / 2, horizon, horizon * 0.3)
    c.fill(sun, GOLD, 5 + (p.y + bayer(width, height) * 6 < horizon * 0.88))
    cloud = noise(width, height, 60, 5, 7) + noise(width, height, 16, 3, 5) * 0.25
    bank = (cloud > 0.8 - abs(p.x / width - 0.5) * 1.1) & (depth > 1.6) & ~sun
    c.fill(bank, DUSK, np.minimum(depth - 0.6, 4))
    c.shade(bank & ~moved(bank, 0, -2), 2)
    return c


def backdrop() -> Canvas:
    c = Canvas(480, 270)
    p = c.pen()
    c.fill(c.everywhere, NIGHT, 0.9 + p.y / 56 + bayer(480, 270) * 0.5)
    stars(c, 150, 90)
    moon = p.oval(430, 38, 15)
    c.fill(moon & ~p.oval(423, 33, 14), NIGHT, 6)
    c.fill(moon & ~p.oval(426, 35, 15), STEEL, 4)
    buildings(c, 200, 70, (NIGHT, 2), 0, 1)
    buildings(c, 228, 60, (NIGHT, 1), 0.19, 2)
    buildings(c, 262, 40, (NIGHT, 0), 0.15, 6)
    return c
