"""The title, the ending and the launcher's cover."""

import math

import numpy as np

from ..canvas import Canvas
from ..shapes import bayer
from . import effects, nature, props
from .backdrop import stand
from .baron import baron
from .cottage import cottage, fence
from .interface import wren
from .logo import logo
from .palette import (
    BLUE,
    CLAY,
    COAL,
    CREAM,
    GOLD,
    LEAF,
    ORANGE,
    PINK,
    PLUM,
    RED,
    SKIN,
    SNOW,
    TAN,
    TEAL,
    WOOD,
)
from .pests import guest, pest
from .plants import plant
from .rig import Rig
from .seasons import GLOW, MORNING, NIGHT, Season


def _garden(s: Season, orb: tuple[int, int, int]) -> Canvas:
    c = Canvas(640, 360)
    p = c.pen()
    nature.sky(c, s, 160, orb)
    clouds = (
        ((-30, 60, 150), (470, 62, 170))
        if s.night
        else ((-30, 10, 130), (490, -20, 150), (150, 76, 130), (370, 66, 170))
    )
    for x, y, width in clouds:
        c.paste(nature.cloud(s, width, abs(x)), x, y)
    nature.hills(c, s, 140, 18)
    depth = np.maximum(p.y - 90, 1)
    checks = ((p.x - 320) / depth * 3.2 // 1 + np.log(depth) * 7 // 1) % 2
    nature.grass(c, s, p.y > 192, 3 + checks, 3)
    for x, y, size in ((6, 190, 52), (192, 194, 26), (488, 192, 24), (604, 204, 54)):
        stand(c, nature.tree(s.trees, size, x), x, y)
    for x in range(-4, 660, 22):
        stand(
            c,
            nature.bush(s.hedge, 15, 10, x % 7, (None, PINK, None, None, SNOW)[x % 5]),
            x,
            200 + x % 3,
        )
    c.shade(p.box(0, 198, 640, 7), -1)
    c.paste(fence(640), 0, 178)
    for x in range(172, 640, 13):
        petals = nature.PETALS[x % 6]
        if x % 5 < 3:
            stand(
                c,
                nature.spire(s.hedge, petals, 22 + x % 11)
                if x % 4 == 0
                else nature.posy(s.hedge, petals),
                x,
                206,
            )
    c.shade(p.oval(90, 218, 104, 14), -1)
    c.paste(cottage(s), -8, 40)
    return c


def _foreground(c: Canvas, s: Season) -> None:
    for side in (0, 1):
        for i, x in enumerate(range(4, 150, 15)):
            stem = nature.spire(
                s.hedge, nature.PETALS[(i * 5 + side) % 6], 44 - i * 2 + i % 3 * 4
            )
            stand(c, s.lit(stem), 640 - x if side else x, 362)
        for i, x in enumerate(range(0, 200, 30)):
            shrub = nature.bush(s.hedge, 20, 13, i, nature.PETALS[(i + side * 2) % 6])
            stand(c, s.lit(shrub), 640 - x if side else x, 376 + i * 2)


def _actor(c: Canvas, art: Canvas, x: int, y: int) -> None:
    """Stand a character by its feet."""
    c.shade(c.pen().oval(x + 2, y - 1, art.width * 0.33, art.width * 0.075), -2)
    stand(c, art, x, y + art.height // 15)


def title() -> Canvas:
    c = _garden(MORNING, (96, 14, 15))
    _actor(c, baron(6, 1.35), 548, 252)
    for name, f, scale, x, y in (
        ("hare", 0, 1.1, 376, 226),
        ("frog", 1, 1.25, 438, 250),
        ("boar", 0, 1.5, 596, 300),
        ("pot", 3, 1.6, 518, 314),
        ("mouse", 0, 1.5, 396, 256),
        ("mole", 0, 1.8, 456, 334),
        ("hedgehog", 0, 1.6, 574, 346),
    ):
        _actor(c, pest(name, f, scale), x, y)
    stand(c, pest("magpie", 0, 1.1), 432, 182)
    for name, f, scale, x, y in (
        ("plum", 0, 1.3, 184, 238),
        ("foxglove", 0, 1.2, 232, 244),
        ("dandelion", 0, 1.3, 24, 262),
        ("thistle", 0, 1.4, 78, 264),
        ("frostbell", 6, 1.4, 146, 270),
        ("gourd", 0, 1.5, 212, 290),
        ("lantern", 7, 1.7, 40, 332),
        ("pipper", 0, 1.9, 120, 342),
        ("radish", 0, 1.4, 192, 342),
    ):
        _actor(c, plant(name, f, scale), x, y)
    shots = effects.shots()
    for row, x, y in (
        (0, 278, 204),
        (0, 316, 208),
        (1, 288, 228),
        (1, 326, 232),
        (2, 300, 156),
    ):
        c.paste(shots.crop(0, row * 16, 16, 16), x, y)
    c.paste(effects.sun(0), 232, 138)
    _foreground(c, MORNING)
    return c


def _lanterns(r: Rig) -> None:
    for start, end, top in ((150, 380, 128), (380, 640, 128)):
        t = (r.x - start) / (end - start)
        r.paint(
            (t >= 0) & (t < 1) & (abs(r.y - top - np.sin(t * math.pi) * 24) < 0.6),
            COAL,
            1,
        )
        for i, x in enumerate(range(start + 20, end - 10, 32)):
            y = top + math.sin((x - start) / (end - start) * math.pi) * 24 + 9
            r.shade(np.hypot(r.x - x, r.y - y) < 11 + bayer(640, 360) * 7, 1)
            r.ball(x, y, 7, 7.5, (ORANGE, RED, PINK)[i % 3], 4)
            r.paint(r.oval(x, y, 4, 5.5), GLOW, 4)
            r.paint(r.oval(x, y, 2, 3.5), GLOW, 5)
            r.paint(r.box(x - 3, y - 9, 6, 2) | r.box(x - 2, y + 7, 4, 2), WOOD, 1)
    r.slab(378, 124, 4, 84, WOOD, 1)


def _dish(kind: int) -> Canvas:
    r = Rig(48, 48, 24, 42)
    if kind == 4:
        r.ball(0, -1, 6, 2.4, GOLD)
        r.part(r.box(-2, -14, 5, 13), CREAM, 5, flat=True)
        r.part(r.blob(0.5, -24, 3.5, -17, 0.5, -14, -2.5, -17), GLOW, 5, ink=False)
        return r.done()
    r.ball(0, -2, 17, 5, SNOW)
    if kind == 0:
        r.part(r.poly(-14, -9, 14, -9, 11, -1, -11, -1), CLAY)
        crust = r.ball(0, -9, 14, 5.5, GOLD)
        r.paint(
            crust
            & r.oval(0, -9, 11, 4)
            & ((r.x + r.y * 2) % 7 < 3.5)
            & ((r.x - r.y * 2) % 7 < 3.5),
            PLUM,
            2,
        )
    elif kind == 1:
        for x, y, ramp in (
            (0, -17, RED),
            (-5, -13, PLUM),
            (5, -13, LEAF),
            (-9, -9, RED),
            (0, -9, GOLD),
            (9, -9, RED),
        ):
            r.ball(x, y, 4.5, 4.5, ramp)
        r.part(r.oval(0, -8, 14, 8) & (r.y > -8), BLUE)
    elif kind == 2:
        r.ball(0, -7, 14, 6.5, TAN)
        for x in (-7, -1, 5):
            r.paint(r.line(x, -7, x + 3, -11, width=1.6), CREAM, 4)
    else:
        r.part(r.ring(10, -10, 6, 2) | r.taper(5, 2.5, -7, -7, -13, -9, -16, -15), TEAL)
        r.ball(0, -10, 10, 8.5, TEAL)
        r.ball(0, -19, 2.4, 2, GOLD)
        r.paint(r.star(0, -10, 4, 2.4, 6), CREAM, 5)
    return r.done()


def _table(r: Rig) -> None:
    for x in (132, 316, 510):
        r.slab(x, 296, 9, 24, WOOD, 2)
    top = r.poly(134, 258, 516, 258, 534, 284, 116, 284)
    skirt = r.box(116, 284, 418, 24) & (r.y < 300 + abs(np.sin(r.x / 7)) * 4)
    across = (r.x - 325) / np.minimum(1, 0.91 + (r.y - 258) * 0.0035) // 9 % 2
    check = across + r.y // 5.2 % 2
    r.part(top | skirt, CREAM, 4, flat=True)
    r.paint((top | skirt) & (check == 1), SKIN, 3)
    r.paint((top | skirt) & (check == 2), RED, 4)
    r.shade(skirt)
    r.shade(skirt & (r.x % 22 < 3))
    for i, kind in enumerate((2, 4, 1, 3, 4, 0, 2, 4, 1, 0)):
        stand(r.canvas, _dish(kind), 152 + i * 39, 282 + i % 2 * 4)


def ending() -> Canvas:
    r = Rig(640, 360)
    c = r.canvas
    c.paste(NIGHT.lit(_garden(NIGHT, (520, 34, 15))))
    pool = np.hypot((r.x - 325) / 290, (r.y - 290) / 78) + (bayer(640, 360) - 0.5) * 0.1
    turf = np.all(c.ramps == NIGHT.grass, axis=2)
    r.shade(turf & (pool > 1.25))
    r.shade(turf & (pool < 1), 1)
    r.tint(turf & (pool < 0.84), MORNING.grass, -3)
    r.shade(turf & (pool < 0.66), 1)
    _lanterns(r)
    host = Rig(96, 110, 48, 42, 1.5)
    host.ball(0, 36, 18, 16, TEAL)
    wren(host)
    stand(c, host.done(), 325, 282)
    guests = (
        (plant("pipper", 0, 1.5), 160, 270),
        (guest("mole", 1.5).flipped(), 214, 278),
        (plant("lantern", 5, 1.6), 266, 270),
        (guest("baron", 1.5, "open"), 394, 280),
        (plant("foxglove", 0, 1.5).flipped(), 446, 268),
        (guest("hare", 1.5), 496, 280),
    )
    for art, x, y in guests:
        stand(c, art, x, y)
    r.shade(r.oval(325, 314, 214, 11))
    _table(r)
    _actor(c, guest("boar", 1.5), 578, 304)
    _actor(c, plant("plum", 0, 1.7), 70, 296)
    _actor(c, guest("urchin", 1.4).flipped(), 146, 342)
    for name, f, x, y in (
        ("dandelion", 0, 206, 346),
        ("lantern", 7, 318, 348),
        ("puffball", 0, 440, 342),
    ):
        _actor(c, plant(name, f, 1.2), x, y)
    _actor(c, guest("mouse", 1.5).flipped(), 268, 342)
    _actor(c, guest("mouse", 1.5), 368, 344)
    _actor(c, props.prop(props.pumpkins, 52, 1.5), 512, 336)
    _foreground(c, NIGHT)
    rng = np.random.default_rng(2)
    for x, y in rng.integers((0, 130), (630, 215), (16, 2)):
        c.paste(props.flutter(int(x % 4), "night"), x, y)
    return c


def cover() -> Canvas:
    c = Canvas(192, 108)
    p = c.pen()
    nature.sky(c, MORNING, 64, (10, 8, 7))
    for x in (-24, 130):
        c.paste(nature.cloud(MORNING, 64, 3), x, 14)
    nature.hills(c, MORNING, 50, 7)
    nature.grass(c, MORNING, p.y > 76, 3 + (p.x // 32 + p.y // 18) % 2, 1)
    for x in range(0, 200, 22):
        stand(c, nature.bush(LEAF, 15, 8, x % 7, PINK if x % 3 else None), x, 84)
    c.paste(logo(0.48), 19, 1)
    _actor(c, plant("lantern", 0), 20, 98)
    _actor(c, plant("pipper", 0), 62, 104)
    _actor(c, pest("pot", 3, 0.95), 170, 102)
    _actor(c, pest("mole", 0), 132, 105)
    c.paste(effects.shots().crop(0, 0, 16, 16), 87, 68)
    return c
