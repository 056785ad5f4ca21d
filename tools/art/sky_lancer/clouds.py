"""Cumulus, for the layer over the playfield and for the title's sky."""

import random

import numpy as np

from ..canvas import Canvas, Ramp, sheet
from ..shapes import Mask, bayer, moved, union
from .palette import PEARL


def billow(c: Canvas, x: float, y: float, radius: float, rng: random.Random) -> Mask:
    """One heap of cloud: a squashed ball with a scalloped rim."""
    p = c.pen()
    lobes = [p.oval(x, y, radius * 0.85, radius * 0.65)]
    for angle in np.arange(0, 6.2, 0.7):
        a, r = angle + rng.uniform(-0.25, 0.25), radius * rng.uniform(0.22, 0.4)
        lobes.append(
            p.oval(
                x + np.cos(a) * radius * 0.78,
                y + np.sin(a) * radius * 0.55,
                r,
                r * 0.85,
            )
        )
    return union(lobes)


def heap(
    c: Canvas, mask: Mask, radius: float, ramp: Ramp, level: int, toward: int = -1
) -> None:
    """Shade a heap in crescents that face the light, which is `toward` the left or the right."""
    checks = bayer(c.width, c.height) < 0.5
    c.fill(mask, ramp, level)
    deep, thin = round(radius * 0.45), max(1, round(radius * 0.14))
    lit = ~moved(mask, -toward * deep // 2, deep)
    c.shade(mask & (lit | (moved(lit, 0, 2) & checks)), 1)
    c.shade(mask & ~moved(mask, -toward * thin, thin), 1)


def cloud(seed: int) -> Canvas:
    c, rng = Canvas(128, 64), random.Random(seed)
    length, girth = ((44, 19), (36, 16), (48, 12), (26, 19))[seed]
    heaps = []
    for i in range(15):
        along = i / 7 - 1
        radius = girth * (1 - abs(along) * 0.55) * rng.uniform(0.8, 1.1)
        y = (
            31
            + (i % 3 - 1) * girth * 0.7 * (1.1 - abs(along))
            + along * (seed - 1.5) * 5
        )
        heaps.append((y, 64 + along * length * 1.1, radius))
    for y, x, radius in sorted(heaps):
        heap(c, billow(c, x, y, radius, rng), radius * 1.5, PEARL, 4)
    c.shade(~moved(c.solid, -2, -6), -1)
    c.level[~moved(c.solid, -1, -2)] = 3
    c.level = np.maximum(c.level, 3)
    return c


def draw() -> dict[str, Canvas]:
    return {"clouds": sheet([cloud(i) for i in range(4)])}
