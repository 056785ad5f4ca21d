"""The logo and the announcer's calls."""

import numpy as np

from ...canvas import Canvas, Ramp, sheet
from ...shapes import Field, Mask, Pen, grown, moved, union
from .brush import Brush, trace
from .glyphs import HANZI, LATIN
from .palette import BLUE, FIRE, GOLD, NIGHT, PLUM, RED, STEEL, TEAL, WHITE

Bands = tuple[tuple[float, Ramp, int], ...]
SUNSET: Bands = (
    (-9, GOLD, 6), (1, GOLD, 5), (2.8, GOLD, 4), (4.8, FIRE, 4), (6.6, FIRE, 3), (8.6, RED, 3),
)  # fmt: skip
NEON: Bands = ((-9, TEAL, 6), (2, TEAL, 5), (4.6, TEAL, 4), (7.8, TEAL, 3))
BLAZE: Bands = (
    (-9, FIRE, 5), (1.4, FIRE, 4), (3.2, RED, 4), (5.4, RED, 3), (8.2, RED, 2),
)  # fmt: skip
CHROME: Bands = (
    (-9, STEEL, 6), (2, STEEL, 5), (4.6, STEEL, 3), (6, STEEL, 4), (8.2, BLUE, 5),
)  # fmt: skip


def advance(char: str) -> float:
    return 12.6 if char in HANZI else LATIN[char][0]


def glyph(p: Pen, char: str) -> Mask:
    if char in HANZI:
        weight = 1.9 if char in "开打平" else 1.45
        runs = trace(HANZI[char])
        return union([p.line(*np.ravel(run), width=weight) for run in runs])
    mask = np.zeros(p.x.shape, dtype=np.bool_)
    for run in trace(LATIN[char][1]):
        mask ^= p.poly(*np.ravel(run))
    return mask


def word(
    c: Canvas, text: str, y: float, size: float, wide: float = 1, shift: float = 0
) -> tuple[Mask, Field]:
    """A centred, slanted word, and each pixel's height on the letters' body."""
    x = (c.width - (sum(map(advance, text)) * wide - 3.2) * size) / 2 + shift
    letters = []
    for char in text:
        p = Pen(c.width, c.height, (round(x), y), scale=size, slant=0.25)
        p.x = p.x / wide
        letters.append(glyph(p, char))
        x += advance(char) * size * wide
    return union(letters), p.y


def emboss(c: Canvas, shape: tuple[Mask, Field], bands: Bands, rim: Ramp) -> None:
    (face, height), p = shape, c.pen()
    rows = int(face.any(axis=1).sum())
    large = rows > 24
    edge = grown(face, 2 if large else 1)
    depth = union([moved(edge, i // 2, i) for i in range(5 if large else 3)])
    c.fill(grown(depth), NIGHT, 0)
    c.fill(depth, rim, 1)
    c.fill(moved(edge, 1, 2) & depth, rim, 2)
    if large:
        c.fill(edge, rim, 3 + ~moved(edge, 0, 1))
    c.fill(grown(face), NIGHT, 0)
    weave = ((p.x + p.y) % 2 - 0.5) * 10 / rows * large
    for top, ramp, level in bands:
        c.fill(face & (height + weave >= top), ramp, level)
    c.shade(face & ~(moved(face, 0, -1) & moved(face, -1, 0)), -1)
    c.shade(face & ~(moved(face, 0, 1) & moved(face, 1, 0)), 2)


def glint(c: Canvas, x: float, y: float, size: float) -> None:
    p = c.pen()
    star = abs(p.x - x // 1 - 0.5) ** 0.5 + abs(p.y - y // 1 - 0.5) ** 0.5 < size**0.5
    c.fill(star, WHITE, 6)


def logo(scale: float = 1) -> Canvas:
    c = Canvas(round(300 * scale), round(96 * scale) + (scale < 1))
    b = Brush(c, scale=scale)
    for chimney in ("M34 20 48 20 48 46 34 46", "M258 20 272 20 272 46 258 46"):
        brick = b.part(chimney, RED, 2)
        course = b.p.y // 4
        c.shade(brick & ((b.p.y % 4 < 1) | ((b.p.x + course * 4) % 8 < 1)), -1)
    b.part("M37 10 45 10 45 17 37 17 M261 10 269 10 269 17 261 17", FIRE, 3)
    b.part("M31 17 51 17 51 21 31 21 M255 17 275 17 275 21 255 21", STEEL, 3, 1)
    roof = b.part("M3 72 30 30 274 30 297 72", PLUM, 3, 0)
    u, v = (b.p.x + b.p.y // 6 * 5) % 10 - 5, b.p.y % 6
    c.shade(roof & (v > 5 - u * u / 9), -1)
    c.shade(roof & (v < 2) & (abs(u) < 3), 1)
    b.part("M2 71 298 71 295 76 5 76", TEAL, 4, 1)
    top = word(c, "ROOFTOP", round(4 * scale), 2.7 * scale, 1.12, 2 * scale)
    emboss(c, top, NEON, BLUE)
    emboss(c, word(c, "RIVALS", round(38 * scale), 5 * scale), SUNSET, RED)
    glint(c, 40 * scale, 39 * scale, 8 * scale)
    glint(c, 262 * scale, 62 * scale, 7 * scale)
    return c


def call(text: str, bands: Bands, rim: Ramp) -> Canvas:
    c = Canvas(288, 56)
    if text[0] in HANZI:
        shape = word(c, text, 6, 4, 1.12)
    else:
        shape = word(c, text, 4, 4.4, 1.3 if text == "K.O." else 1.1)
    emboss(c, shape, bands, rim)
    return c


def draw() -> dict[str, Canvas]:
    styles = ((SUNSET, RED), (BLAZE, GOLD), (NEON, BLUE), (CHROME, PLUM), (SUNSET, RED))
    english = ("FIGHT!", "K.O.", "TIME", "DRAW", "VS")
    chinese = ("开打!", "K.O.", "时间到", "平局", "VS")
    calls = [call(t, *s) for t, s in zip(english + chinese, styles * 2, strict=True)]
    return {"logo": logo(), "calls": sheet(calls, 1)}
