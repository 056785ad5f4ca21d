"""Frames, the clock, medals and the trophy."""

import numpy as np

from ...canvas import Canvas, sheet
from ...shapes import moved, shrunk
from .brush import Brush
from .lettering import glint
from .palette import FIRE, GOLD, NIGHT, RED, STEEL, TEAL, WOOD

# The centre lines of the clock digits.
DIGITS = (
    "M4.5 3 9.5 3 11 5 11 15 9.5 17 4.5 17 3 15 3 5 4.5 3",
    "M4.5 5 7 3 7 16 M4 17 10 17",
    "M3 5 4.5 3 9.5 3 11 5 11 7.5 3 14 3 17 11 17",
    "M3 4 4.5 3 9.5 3 11 5 11 7 9 9.5 6.5 9.5 9 9.5 11 12 11 15 9.5 17 4.5 17 3 16",
    "M4.5 3 3 12 11 12 M10 5 10 17",
    "M11 3 3 3 3 9 9 9 11 11 11 15 9.5 17 4.5 17 3 16",
    "M10 3 5 3 3 5 3 15 4.5 17 9.5 17 11 15 11 11 9.5 9 3 9",
    "M3 3 11 3 11 5 6 14 6 17",
    "M4.5 3 9.5 3 11 5 11 7 9 9.5 5 9.5 3 7 3 5 4.5 3 M5 9.5 3 12 3 15 4.5 17 9.5 17 11 15 11 12 9 9.5",
    "M4 17 9 17 11 15 11 5 9.5 3 4.5 3 3 5 3 9 4.5 11 11 11",
)


def digit(n: int) -> Canvas:
    c = Canvas(14, 20)
    b = Brush(c)
    face = b.stroke(DIGITS[n], 3.9)
    c.fill(face, GOLD, 5 - np.digitize(b.p.y, [8, 14]))
    c.shade(face & ~moved(face, 0, -1), -1)
    c.shade(face & ~moved(face, 0, 1), 1)
    return c.outline(NIGHT)


def panel() -> Canvas:
    c = Canvas(24, 24)
    p = c.pen()
    x, y = 12 - abs(p.x - 12), 12 - abs(p.y - 12)
    ring = np.minimum(x, y).astype(int)
    lit = np.where(x < y, p.x < 12, p.y < 12)
    rings = (
        (NIGHT, 0, 0), (STEEL, 4, 3), (STEEL, 2, 2), (STEEL, 1, 1),
        (GOLD, 4, 3), (NIGHT, 0, 0), (NIGHT, 1, 1),
    )  # fmt: skip
    for i, (ramp, light, dark) in enumerate(rings):
        c.fill(ring >= i, ramp, np.where(lit, light, dark))
    corners = (x < 7) & (y < 7) & (ring > 0) & (x + y > 3)
    Brush(c).part(corners, STEEL, 3, 0)
    c.plate(corners, STEEL, 3, 0)
    for cx in (4, 20):
        for cy in (4, 20):
            c.fill(p.oval(cx, cy, 2), GOLD, 1)
            c.fill(p.oval(cx - 0.5, cy - 0.5, 1.5), GOLD, 4)
            c.fill(p.dots(cx - 1, cy - 1), GOLD, 6)
    c.erase(x + y < 3)
    return c


def bar() -> Canvas:
    c = Canvas(12, 12)
    p = c.pen()
    c.fill(c.everywhere, STEEL, np.where(p.y < 1, 5, np.where(p.y > 11, 3, 4)))
    c.fill(p.box(1, 1, 10, 10), STEEL, np.where(p.y < 2, 2, 1))
    c.fill(p.box(2, 2, 8, 8), NIGHT, 0)
    c.fill((abs(p.x - 6) > 3) & (abs(p.y - 6) > 3) & ~p.box(1, 1, 10, 10), GOLD, 4)
    c.erase(p.dots(0, 0, 11, 0, 0, 11, 11, 11))
    return c


def timer() -> Canvas:
    c = Canvas(40, 34)
    m = c.mirrored()
    plate = m.poly(0, 1, 15, 1, 19, 5, 19, 27, 13, 33, 0, 33)
    c.plate(plate, STEEL, 3, 0)
    c.fill(shrunk(plate, 2), GOLD, np.where(m.y < 16, 4, 3))
    c.fill(shrunk(plate, 3), NIGHT, 0)
    c.fill(shrunk(plate, 4), NIGHT, 1 + m.y // 13)
    c.plate(m.poly(0, 1, 4, 1, 0, 6) | m.poly(0, 29, 3, 33, 0, 33), TEAL, 4, 0)
    return c.outline(NIGHT)


def medal(won: bool) -> Canvas:
    c = Canvas(10, 10)
    p = c.pen()
    c.dome(p.oval(5, 5, 4.2), GOLD if won else STEEL, 4, 0)
    if won:
        c.plate(p.oval(5, 5, 2), FIRE, 3, 0)
    else:
        c.fill(p.oval(5, 5, 3), NIGHT, 1)
    return c.outline(NIGHT)


def shadow() -> Canvas:
    c = Canvas(48, 10)
    c.fill(c.pen().oval(24, 5, 24, 5), NIGHT, 0)
    return c


def cockerel(b: Brush) -> None:
    """The weathervane without its plinth, in a box of 64 by 68."""
    b.part(b.p.box(30.5, 38, 3, 32), GOLD, 4, 1)
    for feather in (
        "M26 33 Q12 24 9 38 Q4 24 16 23 Q24 24 28 29",
        "M26 30 Q12 12 3 30 Q1 14 13 14 Q23 15 28 26",
        "M25 28 Q21 6 4 12 Q10 1 20 6 Q28 11 29 25",
    ):
        b.part(feather, GOLD, 4)
    b.part("M40 9 38 4 42 5 43 1 46 4 50 2 49 9", RED, 4, 1)
    b.part("M48 9 56 12 48 14", GOLD, 5, 1)
    b.part(b.stroke("M31 37 30 45 M37 37 35 45", 2), GOLD, 3, 0)
    body = "M23 23 Q34 27 37 18 Q38 7 45 7 Q51 8 49 16 Q55 28 45 36 Q35 44 26 35 Q22 30 23 23"
    b.part(body, GOLD, 4, 4)
    b.part("M43 26 Q34 24 26 28 Q31 38 40 34 Q44 31 43 26", GOLD, 5, 2, 2)
    b.detail("M31 30 38 29 M34 33 39 31 M38 20 41 23 43 20 46 23 48 20", GOLD, 2)
    b.part(b.p.oval(50, 17, 1.8, 2.8), RED, 4, 1)
    b.paint(b.p.box(45, 10, 2, 2), GOLD, 0)
    b.part("M3 42 12 42 16 46 51 46 50 42 62 47.5 50 53 51 49 16 49 12 53 3 53 7 47.5", GOLD, 4, 1)  # fmt: skip
    b.part(b.stroke("M20 60 44 60", 2) | b.p.oval(19, 60, 2.5) | b.p.oval(45, 60, 2.5), GOLD, 4, 1)  # fmt: skip
    b.part(b.p.oval(32, 59, 4.5), GOLD, 4, 3)


def trophy() -> Canvas:
    c = Canvas(64, 80)
    b = Brush(c)
    cockerel(b)
    b.part("M27 66 37 66 43 71 21 71", GOLD, 4)
    b.part("M17 71 47 71 49 79 15 79", WOOD, 2)
    b.part("M25 74 39 74 39 77 25 77", GOLD, 5, 1)
    glint(c, 49, 25, 5)
    glint(c, 17, 6, 4)
    return c


def draw() -> dict[str, Canvas]:
    return {
        "panel": panel(),
        "bar": bar(),
        "timer": timer(),
        "digits": sheet([digit(n) for n in range(10)]),
        "medal": sheet([medal(False), medal(True)]),
        "shadow": shadow(),
        "trophy": trophy(),
    }
