"""A short notation for drawings: strokes of the form `finish material+level shape numbers`.

Strokes end at a semicolon or a new line. A line's first number is its width.
"""

import numpy as np

from ...canvas import Canvas
from ...shapes import Mask, Pen, moved, noise
from .palette import INK, RAMPS


def shape(pen: Pen, kind: str, numbers: list[float]) -> Mask:
    if kind == "line":
        return pen.line(*numbers[1:], width=numbers[0])
    mask: Mask = getattr(pen, kind)(*numbers)
    return mask


def draw(
    c: Canvas, strokes: str, x: float = 0, y: float = 0, scale: float = 1
) -> Canvas:
    pen = Pen(c.width, c.height, (x, y), scale=scale)
    for stroke in filter(str.strip, strokes.replace("\n", ";").split(";")):
        finish, paint, kind, *numbers = stroke.split()
        mask = shape(pen, kind, [float(n) for n in numbers])
        ramp, level = RAMPS[paint[:-1]], int(paint[-1])
        if finish == "cut":
            c.erase(mask)
        elif finish == "tint":
            c.tint(mask & c.solid, ramp, level - 3)
        elif finish == "pipe":
            c.tube(mask, ramp, level, lying=True)
        elif finish == "bevel":
            c.plate(mask, ramp, level, lift=0)
        elif finish == "cloth":
            c.seat(mask, 1)
            c.fill(mask, ramp, level + ~moved(mask, 1, 1) - ~moved(mask, -2, -1))
        else:
            getattr(c, finish)(mask, ramp, level)
    return c


def sprite(
    width: int, height: int, strokes: str, x: float = 0, y: float = 0, scale: float = 1
) -> Canvas:
    return draw(Canvas(width, height), strokes, x, y, scale).outline(INK)


def weather(c: Canvas, seed: int, limit: float = 0.72) -> Canvas:
    """Eat patches of rust into lit paint."""
    rot = noise(c.width, c.height, 6, 4, seed) + noise(c.width, c.height, 2, 2, 9) / 3
    c.tint((rot > limit) & c.solid & (c.level > 2), RAMPS["rust"], -1)
    return c


def backlit(c: Canvas) -> Canvas:
    """Catch the sunset on a sprite's right-hand edges."""
    rim = moved(c.solid & ~moved(c.solid, -1, 1), -1, 1) & c.solid & (c.level > 0)
    c.level = np.where(c.level > 3, c.level - 1, c.level)
    c.fill(rim, RAMPS["dusk"], 5)
    return c
