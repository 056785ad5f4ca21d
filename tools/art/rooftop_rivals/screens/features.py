"""Parts that the portraits share."""

import math

from ...canvas import Canvas, Ramp, grid
from ...shapes import Mask, grown, moved, shrunk
from .brush import Brush
from .palette import BLUE, GOLD, NIGHT, RED, SOOT, TAN, WHITE


def stamp(b: Brush, x: float, y: float, rows: str, skin: Ramp, iris: Ramp) -> None:
    """Pixelled features. Digits are levels of the skin, and a to e of the iris."""
    legend = {str(i): (skin, i) for i in range(7)}
    legend |= {char: (iris, i + 1) for i, char in enumerate("abcde")}
    legend |= {"#": (NIGHT, 0), "w": (WHITE, 6), "g": (WHITE, 3), "r": (RED, 3)}
    left, top = b.place(x, y)
    b.c.paste(grid(rows, legend), round(left), round(top))


def cast(b: Brush, over: Mask, onto: Mask, depth: int = 3) -> None:
    """The shadow that a hat or a fringe throws on a face."""
    b.c.shade(moved(over, -1, round(depth * b.scale)) & onto & ~grown(over), -1)


def mouth(b: Brush, shape: str, skin: Ramp, teeth: str = "", tongue: str = "") -> Mask:
    inside = b.part(shape, skin, 0, 0, 1 if b.scale > 0.8 else 2)
    b.paint(inside & moved(inside, 0, 1), RED, 1)
    if tongue:
        b.paint(tongue, RED, 4, inside)
    if teeth:
        white = b.paint(teeth, WHITE, 6, inside)
        b.paint(white & ~moved(white, 2, 0), WHITE, 3)
    return inside


def rim_light(c: Canvas) -> Canvas:
    """Light black hair and felt from behind, so that they show against the night."""
    inside = shrunk(c.solid)
    black = (c.ramps == SOOT).all(axis=2) & (c.level > 0)
    c.fill(inside & black & ~moved(inside, 1, 1), NIGHT, 6)
    return c


def plaster(b: Brush, x: float, y: float) -> None:
    b.part(b.p.line(x - 3, y + 2, x + 3, y - 2, width=3), TAN, 5, 0, 2)
    b.part(b.p.line(x - 2, y - 3, x + 2, y + 3, width=3), TAN, 6, 0, 2)


def sweat(b: Brush, x: float, y: float) -> None:
    drop = b.p.oval(x, y, 2.2) | b.p.poly(x, y - 6, x + 2, y - 1, x - 2, y - 1)
    b.part(drop, BLUE, 5, 1, 1)


def star(b: Brush, x: float, y: float, size: float) -> None:
    x += 0.5
    points: list[float] = []
    for i in range(10):
        reach, angle = size * (0.5 if i % 2 else 1.25), i * math.tau / 10
        points += [x + reach * math.sin(angle), y - reach * math.cos(angle)]
    b.part(b.p.poly(*points), GOLD, 4, 0)
    b.paint(b.p.oval(x, y, 1.6), GOLD, 6)


def spiral(b: Brush, x: float, y: float, rx: float, ry: float) -> None:
    turns = [(i / 30, i * 0.4) for i in range(3, 31)]
    points = [f"{x + rx * t * math.cos(a):.2f} {y + ry * t * math.sin(a):.2f}" for t, a in turns]  # fmt: skip
    b.line("M" + " ".join(points), NIGHT, 1)
