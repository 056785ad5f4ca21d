"""The logo and the nine-slice frames."""

import numpy as np

from ...canvas import Canvas, grid, sheet
from ...dust_and_treads.monsters.figure import Figure, Points, parse, smooth
from ...shapes import grown, moved
from .palette import DARK, GOLD, ICE, IRON, RED, ramp
from .puppet import Puppet

INDIGO = ramp("1a1840 222052 2e2c68 403c84 5854a0 7c78c0")
STEM = "0,0 12,0 9,3 9,27 12,30 0,30 3,27 3,3"
GLYPHS = {
    "K": (25, STEM + "|8,14 17,3 15,0 25,0 14,12 22,26 28,33 19,30 10,16", ""),
    "I": (13, STEM, ""),
    "N": (
        25,
        "0,0 8,0 19,19 19,3 16,0 25,0 22,3 22,31 19,30 6,9 6,27 9,30 0,30 3,27 3,3",
        "",
    ),
    "G": (
        25,
        "13,15 25,15 23,18 23,29 17,27 17,18|19,2 22,0 22,10",
        "21,4,1.3 13,1.5,1.5 5,6,2.6 3,15,3.2 6,25,2.7 13,28.5,1.6 21,27,1.4",
    ),
    "S": (
        21,
        "16,2 19,0 19,10|1,20 5,28 1,30",
        "18,4,1 10,1.5,1.5 4,6,2.5 7,12,3.1 14,17,3.2 17,23,2.7 11,28.5,1.6 2,26,1",
    ),
    "B": (
        24,
        STEM,
        "8,1.5,1.5 15,2,1.8 18,7,2.8 15,13,1.6 8,14,1.3|8,14,1.3 16,15,1.8 20,22,3 16,28,1.8 8,28.5,1.5",
    ),
    "L": (22, STEM + "|8,27 17,27 22,21 20,30 8,30", ""),
    "A": (
        27,
        "11,0 15,-1 24,27 27,30 15,30 18,27 11,8 6,27 9,30 -1,30 2,27|6,18 18,18 18,21 6,21",
        "",
    ),
    "D": (
        26,
        STEM,
        "8,1.5,1.5 15,2,1.7 21,8,2.8 22,16,3.1 20,24,2.6 14,28.5,1.6 8,28.5,1.5",
    ),
    "E": (
        22,
        STEM
        + "|8,27 17,27 22,22 20,30 8,30|8,0 20,0 21,8 17,3 8,3|8,13 15,13 18,10 18,19 15,16 8,16",
        "",
    ),
}
"""Each letter's advance, polygons and pen strokes."""


def lettering(scale: float = 1) -> Canvas:
    f = Figure(int(320 * scale), int(80 * scale), 0, scale)
    mask, x = f.solid.copy(), 47.0
    for i, letter in enumerate("KINGSBLADE"):
        advance, polygons, strokes = GLYPHS[letter]
        wide, tall = (1.35, 1.7) if i == 0 else (1.02, 1.15)
        shapes = [parse(path) for path in polygons.split("|")]
        for path in filter(None, strokes.split("|")):
            shapes += [f.oval(*p) for p in smooth(parse(path), False)]
        foot = 46 + 7 * (i == 0)
        placed: list[Points] = [
            [(x + u * wide, foot + (v - 30) * tall) for u, v in s] for s in shapes
        ]
        mask |= f.cover(*placed)
        x += advance * wide + 0.6
    rows = np.indices(mask.shape)[0] / scale
    f.fill(grown(mask | moved(mask, 1, 2)), RED, 1)
    f.fill(mask, GOLD, np.array([5, 4, 3, 4])[np.digitize(rows, [22, 31, 40])])
    f.fill(mask & ~(moved(mask, 0, -1) & moved(mask, -1, 0)), GOLD, 2)
    f.fill(mask & ~moved(mask, 0, 1), GOLD, 6)
    return f.outline(DARK)


def logo(scale: float = 1) -> Canvas:
    f = Figure(int(320 * scale), int(80 * scale), 0, scale)
    pieces = (
        (0, "42,42 130,42 124,49 131,54 123,59 126,64 42,64"),
        (3, "138,43 222,43 217,50 225,56 219,65 134,65 131,60 139,55 132,50"),
        (-3, "231,43 292,44 317,54 292,64 228,65 234,56 226,50"),
    )
    for turn, path in pieces:
        f.move(0, 0, turn, "200,54")
        blade = f.cover(parse(path))
        f.plate(blade, IRON, 5)
        f.paint(IRON, "0,54 320,54 320,70 0,70", blade, -2)
        for x in range(54, 290, 11):
            f.tint(
                f.trace(parse(f"{x},57 {x + 3},60 {x + x % 4 + 3},57 {x + 6},60"))
                & blade,
                ICE,
                2,
            )
    f.move()
    f.slab(IRON, "127,69 132,68 129,76|222,71 228,69 227,75", 5)
    f.limb(RED, "12,53,4 36,53,4.5", 2, 4)
    f.limb(GOLD, "44,29,2 38,35,3 37,53,4.5 38,69,3 44,75,2")
    f.slab(GOLD, "2,53 9,45 16,53 9,61|30,53 38,43 47,53 38,63", 4)
    f.ball(ICE, "38,53,4 9,53,2.5")
    f.outline(DARK)
    f.paste(lettering(scale))
    glint = Puppet(24, 0)
    glint.star(12, 12, 7 * scale, GOLD)
    f.paste(glint, int(300 * scale) - 12, int(44 * scale) - 12)
    return f


def nine_slice(corner: str) -> Canvas:
    """A frame mirrored from its top left quarter."""
    legend = {str(i): (GOLD, i) for i in range(7)} | {
        "a": (INDIGO, 1),
        "b": (INDIGO, 2),
    }
    quarter = grid(corner, legend)
    top = sheet([quarter, quarter.flipped()])
    bottom = top.take(range(top.width), range(top.height - 1, -1, -1))
    bottom.shade(bottom.level > 2, -1)
    return sheet([top, bottom], 1)


def panel() -> Canvas:
    return nine_slice(
        """.00000000000 056541455555 054151333333 051641000000 04543a222222
        01110a4aaaaa 0430a4abbbbb 04302abbbbbb 04302abbbbbb 04302abbbbbb
        04302abbbbbb 04302abbbbbb"""
    )


def bar() -> Canvas:
    return nine_slice(".45555 463333 530000 430000 430000 430000")
