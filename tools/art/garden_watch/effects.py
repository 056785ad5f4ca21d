"""Shots, sunlight, debris, dust and the spore blast."""

import math

import numpy as np

from ..canvas import Canvas, sheet
from ..shapes import grown
from .palette import (
    BLUE,
    CLAY,
    CREAM,
    GOLD,
    LEAF,
    LIME,
    PINK,
    PLUM,
    STEEL,
    WOOD,
)
from .rig import Rig


def _shot(kind: int, f: int) -> Canvas:
    root = Rig(16, 16, 8, 8)
    if kind == 0:
        r = root.at(0, 0, (0, 20, 0, -20)[f])
        seed = r.part(r.blob(-5, 0, -3, -3.6, 2, -3, 6.5, 0, 2, 3, -3, 3.6), GOLD, 4)
        r.paint(seed & r.line(-3, 0.5, 3, 0.5, width=1.2), CLAY, 3)
    elif kind == 1:
        r = root.at(1, 0, f * 15)
        r.part(r.star(0, 0, 6.3, 3.6, 6), BLUE, 4)
        r.paint(r.star(-1, -1, 3, 1.2, 4), BLUE, 6)
        root.paint(root.dots(-7, f % 2 * 5 - 3), BLUE, 6)
    elif kind == 2:
        r = root.at(0, 0, f * 90)
        r.ball(0, 0, 5, 5.4, PLUM)
        r.shade(r.curve(0, -4, 2, 0, 0, 4))
        r.leaf(0, -4, 65, 6, 1.8, LIME)
        root.paint(root.box(-3, -3, 2, 1), PLUM, 6)
    else:
        for y in (-1, 1):
            root.paint(
                root.line(-3, 0.5, -6, 0.5 + y * (2 + f % 2), width=1.8), PLUM, 4
            )
        root.canvas.fill(root.poly(-4, -1.4, 8, 0.5, -4, 2.4), PLUM, 5 + (root.y < 1))
        root.paint(root.box(f * 2 - 2, -1, 2, 1), CREAM, 6)
    return root.done()


def shots() -> Canvas:
    return sheet([_shot(kind, f) for kind in range(4) for f in range(4)], 4)


def sun(f: int, size: int = 32) -> Canvas:
    root = Rig(size, size, size // 2, size // 2, size / 32)
    pulse = math.sin(f * math.tau / 6)
    root.paint(root.star(0, 0, 15.5, 11, 8, f / 3), GOLD, 4)
    root.paint(root.star(0, 0, 13, 10, 8, f / 3), GOLD, 5)
    r = root.at(0, 1, 0, 1 + pulse * 0.05, 1 - pulse * 0.05)
    drop = r.blob(0, -12, 3, -6, 7.5, 1, 5.5, 7, 0, 9, -5.5, 7, -7.5, 1, -3, -6)
    r.paint(grown(drop), GOLD, 1 if size > 16 else 2)
    r.part(drop, GOLD, 4, ink=False)
    r.paint(r.curve(-2, -3, -4, 0, -4, 3, width=1.8), GOLD, 6)
    r.paint(r.oval(3, 5, 1.2), GOLD, 5)
    c = root.done()
    c.level[c.level == 0] = 1
    return c


def _bit(kind: int, f: int) -> Canvas:
    r = Rig(8, 8, 4, 4).at(0, 0, f * 45 + 20 if kind not in (2, 3) else 0)
    if kind in (2, 3):
        ramp = BLUE if kind == 2 else GOLD
        r.paint(r.star(-0.5, -0.5, (2.5, 4.2, 3.2, 1.6)[f], 1.1, 4), ramp, 4)
        r.paint(r.oval(-0.5, -0.5, (0.6, 1.1, 1.1, 0.6)[f]), ramp, 6)
        return r.canvas
    mask, ramp = {
        0: (r.oval(0, 0, 3.2, 1.6), LEAF),
        1: (r.oval(0, 0, 2.8, 2.1), WOOD),
        4: (r.poly(-3, 2, 0, -3.2, 3, 1), CLAY),
        5: (r.box(-2.5, -2.5, 5, 2) | r.box(-1, -1, 2, 4), STEEL),
    }[kind]
    r.part(mask, ramp, 4, flat=True)
    return r.done()


def bits() -> Canvas:
    return sheet([_bit(kind, f) for kind in range(6) for f in range(4)], 4)


def puff(f: int) -> Canvas:
    r = Rig(32, 32, 16, 18 - f // 2)
    reach, size = (2, 5, 7.5, 9.5, 11, 12)[f], (3.5, 5.5, 6, 4.6, 3, 1.5)[f]
    for i in (4, 5, 3, 0, 2, 1):
        angle = i * math.tau / 6 + 0.4
        r.part(
            r.oval(
                math.cos(angle) * reach,
                math.sin(angle) * reach * 0.8,
                size * (1 - i % 2 * 0.2),
            ),
            CREAM,
            4,
            ink=False,
        )
    c = r.done()
    c.level[c.level == 0] = 1
    return c


def blast(f: int) -> Canvas:
    r, rng = Rig(144, 144, 72, 72), np.random.default_rng(5)
    reach, size = (8, 24, 38, 46, 52, 56, 59, 61)[f], (7, 13, 18, 18, 14, 10, 6, 2.6)[f]
    if f in (2, 3):
        r.paint(r.ring(0, 0, 50 + f * 7, 8 - f * 2), PLUM, 5)
    for part, count, ramp, level in (
        (1, 15, PLUM, 4),
        (0.66, 10, PINK, 4),
        (0.28, 5, GOLD, 4),
    ):
        for i in range(count):
            angle, far = (
                (i + rng.random() * 0.6) * math.tau / count,
                reach * part * rng.uniform(0.85, 1.05),
            )
            radius = size * rng.uniform(0.7, 1.05) - max(0, f - 2) * (1 - part) * 9
            if radius > 1:
                r.part(
                    r.star(
                        math.cos(angle) * far,
                        math.sin(angle) * far,
                        radius,
                        radius * 0.9,
                        9,
                    ),
                    ramp,
                    level,
                    ink=False,
                )
    c = r.done()
    c.level[c.level == 0] = 2
    if f < 3:
        flash = (28, 60, 24)[f]
        r.paint(r.star(0, 0, flash, flash * 0.42, 9, f), GOLD, 4)
        r.paint(r.star(0, 0, flash * 0.78, flash * 0.34, 9, f), GOLD, 6)
    for _ in range(40 if f else 0):
        angle, far = rng.uniform(0, math.tau), min(68, reach * rng.uniform(0.4, 1.3))
        r.paint(
            r.star(
                math.cos(angle) * far,
                math.sin(angle) * far,
                rng.uniform(1.5, 4 - f * 0.2),
                1,
                4,
            ),
            LIME,
            5,
        )
    return c


def shadow() -> Canvas:
    c = Canvas(32, 10)
    c.fill(c.pen().oval(16, 5, 16, 5), LEAF, 0)
    return c
