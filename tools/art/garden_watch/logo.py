"""The logo: a word of leaves over a word on planks."""

from ..canvas import Canvas, Ramp
from ..shapes import grown, moved, noise, union
from .palette import GOLD, LEAF, LIME, PINK, RED, SNOW, STEEL, WOOD
from .rig import Rig, spline

STROKES: dict[str, list[list[float]]] = {
    "G": [
        spline([21, 4, 12, 0, 2, 6, 0, 17, 5, 28, 14, 30, 22, 25]),
        [22, 25, 22, 17, 14, 17],
    ],
    "A": [[0, 30, 10, 0, 12, 0, 22, 30], [4, 22, 18, 22]],
    "R": [[1, 30, 1, 0], spline([1, 0, 13, 0, 20, 7, 14, 16, 1, 17]), [11, 17, 21, 30]],
    "D": [[1, 0, 1, 30], spline([1, 0, 12, 1, 21, 10, 21, 21, 12, 29, 1, 30])],
    "E": [[20, 0, 2, 0, 2, 30, 20, 30], [2, 15, 15, 15]],
    "N": [[0, 30, 0, 0, 21, 30, 21, 0]],
    "W": [[-7, 0, 1, 30, 10, 8, 19, 30, 27, 0]],
    "T": [[-1, 0, 23, 0], [11, 0, 11, 30]],
    "C": [spline([21, 4, 12, 0, 2, 6, 0, 16, 3, 26, 12, 30, 21, 26])],
    "H": [[0, 0, 0, 30], [21, 0, 21, 30], [0, 15, 21, 15]],
}


def _letter(r: Rig, letter: str, ramp: Ramp, rim: Ramp, depth: int) -> None:
    r = r.at(-11, -15)
    face = union([r.line(*stroke, width=9.5) for stroke in STROKES[letter]])
    side = union([moved(face, 0, i) for i in range(depth + 1)])
    r.paint(grown(side, (depth + 1) // 2), rim, 0)
    r.paint(side, ramp, 1)
    wave = r.y + abs((r.x + 20) % 6 - 3) * 0.8
    r.canvas.fill(face, ramp, 4 - (wave > 17))
    r.shade(face & ~moved(face, -1, -(depth + 1) // 2))
    r.paint(face & ~moved(face, 1, (depth + 1) // 2), ramp, 5)


def logo(scale: float = 1) -> Canvas:
    width, height = round(320 * scale), round(110 * scale)
    r, depth = Rig(width, height, width // 2, 0, scale), 3 if scale > 0.6 else 1
    grain = noise(width, height, 34 * scale, 1.6, 2)
    for y, half, notch in ((88, 112, 4), (72, 120, -5), (56, 115, 5)):
        plank = r.poly(
            -half,
            y,
            half,
            y,
            half - notch,
            y + 9,
            half + 2,
            y + 18,
            -half + 2,
            y + 18,
            -half + notch,
            y + 8,
        )
        r.part(plank, WOOD, flat=True)
        r.shade(plank & (grain > 0.45))
        for x in (-half + 11, half - 11):
            r.ball(x, y + 9, 2, 2, STEEL, 4)
    for side in (-1, 1):
        v = r.at(0, 0, 0, side)
        v.part(
            v.curve(100, 60, 128, 52, 141, 66, 131, 84, 118, 94, 124, 102, width=3),
            LEAF,
        )
        for x, y, turn, length in (
            (122, 46, 35, 30),
            (126, 52, 75, 31),
            (140, 66, 115, 18),
            (132, 82, 130, 20),
            (126, 88, -60, 14),
            (112, 30, 25, 24),
        ):
            v.leaf(x, y, turn, length, length / 4.2, LEAF)
        for x in range(10, 125, 17):
            v.leaf(x, 54, (x * 37) % 70 + 50, 19, 5, LEAF, 2)
            v.leaf(x, 30 + x * x / 1200, x / 2 + x * 7 % 30, 27, 7, LEAF, 2)
    for i, letter in enumerate("GARDEN"):
        x = i * 42 - 105
        _letter(
            r.at(x, 28 + x * x / 1500, x / 16, 1.22, 1.12), letter, LIME, LEAF, depth
        )
    for x, letter in zip((-72, -32, 1, 36, 73), "WATCH", strict=True):
        _letter(r.at(x, 81, 0, 0.98, 0.92), letter, GOLD, WOOD, depth)
    for x, y, size, ramp in (
        (-133, 55, 10, RED),
        (134, 56, 9, PINK),
        (-122, 96, 6, SNOW),
        (139, 75, 5, SNOW),
    ):
        for i in range(5):
            petal = r.at(x, y, i * 72 + x)
            petal.ball(0, -size * 0.6, size * 0.45, size * 0.5, ramp, 4)
        r.ball(x, y, size * 0.33, size * 0.33, GOLD, 4)
    return r.done().outline(WOOD)
