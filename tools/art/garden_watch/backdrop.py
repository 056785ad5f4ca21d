"""The garden that every level is played in, as one 640x368 picture."""

import numpy as np

from ..canvas import Canvas
from ..shapes import bayer, grown, moved, noise, shrunk
from . import nature, props
from .cottage import cottage, fence
from .palette import CREAM, ORANGE, PINK, RED, SNOW, STONE, TAN, WOOD
from .rig import Rig
from .seasons import LAMPLIGHT, Season

WIDTH, HEIGHT = 640, 368
LEFT, TOP, CELL, COLUMNS, ROWS = 112, 96, 48, 9, 5


def stand(c: Canvas, art: Canvas, x: int, y: int, shadow: int = 0) -> None:
    """Paste by the middle of the bottom edge."""
    if shadow:
        c.shade(c.pen().oval(x + 2, y - 3, shadow, shadow / 3.2), -1)
    c.paste(art, x - art.width // 2, y - art.height)


def _lawn(c: Canvas, s: Season) -> None:
    p, rng = c.pen(), np.random.default_rng(8)
    lawn = p.box(LEFT, TOP, COLUMNS * CELL, ROWS * CELL)
    x, y = (p.x - LEFT) % CELL, (p.y - TOP) % CELL
    light = ((p.x - LEFT) // CELL + (p.y - TOP) // CELL) % 2 == 0
    nature.grass(c, s, lawn, 3.0 + light, 2, 0.006)
    c.shade(lawn & (y > 47) & (rng.random(lawn.shape) < 0.8), -1)
    c.shade(lawn & (y > 46) & (y < 47) & (p.x % 3 < 1), -1)
    inner = lawn & (abs(x - 24) < 19) & (abs(y - 24) < 19)
    clover = inner & (rng.random(lawn.shape) < 0.001)
    for dx, dy in ((0, 0), (3, 0), (1, -2)):
        leaf = moved(clover | moved(clover, 1, 0), dx, dy)
        c.fill(moved(leaf, 0, 1), s.grass, 2)
        c.fill(leaf, s.grass, 5)
    specks = inner & (
        rng.random(lawn.shape) < (0.0012 if s.name == "autumn" else 0.0004)
    )
    c.shade(moved(grown(specks), 0, 1), -1)
    autumn = s.name == "autumn"
    c.fill(
        grown(specks) & ~moved(specks, autumn * -1, 0), ORANGE if autumn else CREAM, 3
    )
    c.fill(specks, ORANGE, 4)


def flagstones(r: Rig, x: int, top: int, bottom: int) -> None:
    rng = np.random.default_rng(3)
    r.paint(r.box(x, top, 32, bottom - top), STONE, 1)
    for y in range(top, bottom, 16):
        cut = int(rng.integers(11, 22))
        for start, width in ((0, cut), (cut, 32 - cut)):
            box = r.box(x + start, y, width - 1, 15)
            r.part(grown(shrunk(box, 2), 2), STONE, 3, ink=False, flat=True)
            if rng.random() < 0.4:
                r.shade(
                    r.line(
                        x + start + 3,
                        y + 3,
                        x + start + 6,
                        y + 7,
                        x + start + 5,
                        y + 10,
                    )
                )
    wear = noise(r.canvas.width, r.canvas.height, 4, 3, 4)
    r.shade(r.box(x, top, 32, bottom - top) & (wear > 0.7) & (r.canvas.level == 3), 1)


def _yard(r: Rig, s: Season) -> None:
    c = r.canvas
    deck = r.slab(-2, 218, 78, 26, WOOD, 4)
    c.groove(deck & ((r.y % 5 < 1) | ((r.x + r.y // 5 * 13) % 34 < 1)))
    r.shade(r.box(0, 218, 76, 6))
    r.slab(-2, 244, 78, 5, WOOD, 2)
    r.slab(32, 249, 32, 4, WOOD, 4)
    r.slab(36, 225, 24, 9, RED, 2)
    c.paste(cottage(s), -90, 42)
    if s.night:
        spill = (
            np.hypot((r.x - 60) / 30, (r.y - 196) / 50) + bayer(WIDTH, HEIGHT) * 0.25
            < 1
        )
        for material in (CREAM, RED, WOOD, STONE):
            r.tint(spill & np.all(c.ramps == material, axis=2), LAMPLIGHT)
    stand(c, props.prop(props.barrel), 13, 244)
    r.slab(3, 284, 70, 46, WOOD, 4)
    nature.earth(c, r.box(6, 287, 64, 39), WOOD, 2, 5)
    for y in (304, 324):
        for x in (17, 38, 59):
            crop = props.pumpkins if s.name == "autumn" and x != 38 else props.cabbage
            stand(c, props.prop(crop, scale=0.85), x, y)


def border(c: Canvas, s: Season, y: int, seed: int) -> None:
    """A row of flowering shrubs whose tops reach `y`."""
    rng = np.random.default_rng(seed)
    for x in rng.permutation(np.arange(-6, c.width + 20, 25)):
        bloom = nature.PETALS[rng.integers(6)] if x % 4 else None
        shrub = nature.bush(
            s.trees if x % 3 == 0 else s.hedge, 15, 10, int(x % 5), bloom
        )
        c.paste(shrub, int(x) - 23, y - 4 + int(rng.integers(5)))


def backdrop(s: Season) -> Canvas:
    r = Rig(WIDTH, HEIGHT)
    c = r.canvas
    nature.sky(
        c,
        s,
        62,
        {"morning": (168, 14, 9), "autumn": (508, 36, 13), "night": (508, 18, 11)}[
            s.name
        ],
    )
    for x, y, width in (
        (462, 24, 44) if s.name == "morning" else (110, -2, 70),
        (290, -14, 96),
        (410, 4, 50),
        (530, -6, 60),
    ):
        c.paste(nature.cloud(s, width, x), x, y)
    nature.hills(c, s, 44, 10)
    nature.grass(c, s, r.y > 82, 2.6 + noise(WIDTH, HEIGHT, 14, 7, 1) * 0.6, 1, 0.014)
    for x, size in ((20, 34), (104, 26), (232, 20), (388, 22), (566, 22), (624, 30)):
        stand(c, nature.tree(s.trees, size, x), x, 86)
    for x in range(-4, 660, 22):
        bloom = (None, PINK, None, None, SNOW)[x % 5]
        stand(c, nature.bush(s.hedge, 15, 10, x % 7, bloom), x, 91 + x % 3)
    r.shade(r.box(0, 90, WIDTH, 6))
    c.paste(fence(WIDTH), 0, 70)
    ragged = noise(WIDTH, HEIGHT, 3, 3, 2) * 2 + noise(WIDTH, HEIGHT, 30, 22, 3) * 3
    lane = (abs(r.x - 586) < 33 + ragged) & (r.y > 97 + ragged / 2)
    nature.earth(c, lane, TAN, 3, 6)
    for x in (573, 600):
        rut = abs(r.x - x + np.sin(r.y / 37) * 3) < 3 + ragged
        r.shade(lane & rut & (noise(WIDTH, HEIGHT, 3, 2, x) > 0.3))
    for y in range(104, HEIGHT, 11):
        tuft = Rig(12, 9, 6, 8)
        for turn in (-40, 0, 35):
            tuft.leaf(0, 0, turn, 7, 1.4, s.grass, 3)
        stand(c, tuft.canvas, (553, 587, 619)[y % 3] + y * 7 % 5 - 2, y + y * 3 % 7)
    flagstones(r, 80, TOP, HEIGHT)
    moss = (
        r.box(80, TOP, 32, 272) & (c.level == 1) & (noise(WIDTH, HEIGHT, 8, 8, 9) > 0)
    )
    r.paint(moss, s.grass, 2)
    _yard(r, s)
    for y in range(128, 370, 24):
        stand(c, nature.bush(s.hedge, 11, 13, y % 7), 641 + y % 5, y)
    nature.earth(c, r.box(112, 336, 436, 32), WOOD, 2, 7)
    border(c, s, 343, 1)
    _lawn(c, s)
    return c
