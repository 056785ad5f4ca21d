"""Furniture. The name of a role picks a different thing in each dungeon."""

import math

from ...canvas import Canvas
from .themes import BONE, GLOW, GOLD, INK, LEAF, ROCK, RUST, SAND, STEEL, WOOD, Theme

SIZES = {
    "crate": (1, 1),
    "barrel": (1, 1),
    "native": (1, 1),
    "big": (2, 2),
    "stack": (2, 2),
    "engine": (3, 3),
    "pillar": (1, 2),
    "bunk": (1, 2),
    "desk": (2, 2),
}


def _crate(c: Canvas, t: Theme, x: int, y: int) -> None:
    p, skin = c.pen(), t.paint if t.name == "dam" else WOOD
    c.plate(p.box(x, y, 14, 5), skin, 5)
    c.plate(p.box(x, y + 5, 14, 9), skin, 3, 0)
    c.fill(p.box(x + 2, y + 7, 10, 5), skin, 1)
    c.fill(p.line(x + 2, y + 11, x + 12, y + 7, width=2), skin, 4)
    c.shade(p.box(x + 4, y, 1, 4) | p.box(x + 9, y, 1, 4), -2)


def _native(c: Canvas, t: Theme, frame: int) -> None:
    """Sandbags, barnacles, crystals or a fern, at the canvas's size."""
    p = c.centred(scale=c.width / 16)
    if t.name == "depot":
        for x, y in ((-3.4, 4), (3.4, 4), (-3, 0.5), (3, 0.5), (0, -3)):
            c.dome(p.oval(x, y, 3.8, 2.6), SAND, 3)
            c.shade(p.line(x - 2, y, x + 2, y + 0.5, width=0.5), -1)
    elif t.name == "wreck":
        for x, y in ((0, -3), (-3.5, 0), (3.5, 1), (-1, 3.5)):
            c.tube(
                p.poly(
                    x - 1.6,
                    y - 3,
                    x + 1.6,
                    y - 3,
                    x + 3.6,
                    y + 3,
                    x,
                    y + 4,
                    x - 3.6,
                    y + 3,
                ),
                BONE,
            )
            c.fill(p.oval(x, y - 2, 1.3, 0.9), RUST, 1)
    elif t.name == "mine":
        c.dome(p.oval(0, 4.5, 7, 2.5), ROCK, 2)
        for x, y in ((0.5, -7.5), (-5, -3), (5.5, -2), (-1, 0)):
            c.tube(
                p.poly(
                    x,
                    y,
                    x + 2.2,
                    y + 2.5,
                    x / 2 + 1.6,
                    5,
                    x / 2 - 1.6,
                    5,
                    x - 2.2,
                    y + 2.5,
                ),
                GLOW,
                3 + frame,
            )
    else:
        for x, y in ((0, -6), (-4, -4), (4, -4), (-6, 1), (6, 1), (-3, 5), (3, 5)):
            leaf = p.line(0, 4, x * 0.5, y * 0.7, x + frame * 0.4, y, width=2.4)
            c.plate(leaf, LEAF, 4)
            c.shade(leaf & ((p.y * 2 + abs(p.x)) % 3 < 1), -1)


def _engine(c: Canvas, t: Theme, frame: int) -> None:
    """A generator, a boiler, an ore cart or a turbine."""
    p, m = c.pen(), c.mirrored()
    c.plate(p.box(2, 33, 44, 13), WOOD if t.name == "mine" else STEEL, 2)
    if t.name == "dam":
        c.tube(p.box(3, 17, 42, 14) | p.oval(24, 31, 21, 12), t.paint)
        c.dome(p.oval(24, 17, 21, 15), t.wall, 4)
        c.fill(p.oval(24, 17, 16, 11), INK, 1)
        c.fill(
            p.oval(24, 17, 15, 10), STEEL, ((p.turn(24, 17) * 6 + frame / 2) % 1) * 6
        )
        c.dome(p.oval(24, 16, 5, 4), GOLD)
        c.fill(m.box(3, 35, 3, 2) | m.box(11, 33, 3, 2), GLOW, 5)
    elif t.name == "mine":
        for i in range(9):
            c.dome(
                p.oval(9 + i * 11 % 31, 10 + i + math.sin(i) * 2, 6, 5),
                GLOW if i % 4 == 1 else ROCK,
            )
        c.plate(m.poly(0, 20, 20, 20, 16, 38, 0, 38), STEEL)
        c.plate(m.box(0, 19, 22, 4) | m.box(8, 22, 3, 15), RUST)
        c.dome(m.oval(11, 39, 5), STEEL, 2)
        c.fill(m.oval(11, 39, 1.5), GOLD, 4)
    else:
        c.tube(p.box(33, 2, 7, 18), STEEL)
        c.fill(p.oval(36.5, 3, 2.5, 1.2), INK, 0)
        c.tube(
            p.box(10, 7 + frame * 2, 5, 10) | p.box(19, 9 - frame * 2, 5, 10), STEEL, 4
        )
        c.tube(p.line(14, 26, 34, 26, width=24), t.paint, lying=True)
        c.tube(m.box(12, 14, 3, 25), STEEL, lying=True)
        c.plate(p.box(16, 22, 16, 18), STEEL, 2)
        c.dome(p.oval(24, 27, 4), BONE, 5)
        c.fill(p.line(24, 27, 22 + frame * 4, 24), RUST, 2)
        c.fill(p.box(18, 33, 12, 4), GOLD, (p.x % 3 > 1) * (4 + frame))


def prop(t: Theme, name: str, frame: int) -> Canvas:
    wide, tall = SIZES[name]
    c = Canvas(wide * 16, tall * 16)
    p = c.pen()
    if name == "crate":
        _crate(c, t, 1, 1)
    elif name == "stack":
        for x, y in ((2, 8), (1, 17), (17, 17), (13, 5)):
            _crate(c, t, x, y)
    elif name == "barrel":
        c.tube(p.box(2, 4, 12, 8) | p.oval(8, 12, 6, 3), RUST)
        c.shade((p.oval(8, 9, 7, 3) & ~p.oval(8, 8, 7, 3)), -2)
        c.plate(p.oval(8, 4, 6, 3), RUST, 4, 0)
        c.fill(p.box(9, 3, 2, 1), INK, 1)
    elif name in ("native", "big"):
        _native(c, t, frame)
    elif name == "engine":
        _engine(c, t, frame)
    elif name == "pillar":
        c.plate(p.box(1, 23, 14, 8), t.wall, 2)
        c.tube(p.box(3, 6, 10, 21), WOOD if t.name == "mine" else t.wall)
        c.tube(p.box(3, 18, 10, 3), t.paint)
        c.plate(p.box(1, 4, 14, 6), STEEL)
        c.dome(
            p.oval(8, 4, 4, 3), GLOW if t.name in ("dam", "mine") else GOLD, 3 + frame
        )
    elif name == "bunk":
        c.plate(p.box(1, 2, 14, 29), STEEL, 2)
        c.plate(p.box(2, 5, 12, 22), BONE, 3)
        c.dome(p.oval(8, 8, 5, 3), BONE, 4)
        c.plate(p.poly(2, 13, 9, 13, 14, 17, 14, 28, 2, 27), t.paint)
        c.groove(p.line(4, 18, 8, 21, 12, 22))
    else:
        c.plate(p.box(3, 22, 9, 9) | p.box(26, 22, 3, 9), WOOD, 2)
        c.plate(p.box(1, 11, 30, 13), WOOD, 4)
        c.plate(p.box(3, 4, 14, 13), STEEL)
        c.fill(p.box(5, 7, 10, 5), GOLD, 1 + (p.x % 3 < 1) * 3)
        c.fill(p.line(15, 4, 19, 1), STEEL, 5)
        c.plate(p.poly(20, 14, 28, 13, 29, 20, 21, 21), BONE, 5)
        c.fill(p.line(22, 18, 24, 16, 27, 18), RUST, 3)
    return c.outline(INK)
