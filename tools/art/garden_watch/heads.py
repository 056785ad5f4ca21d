"""The Burrow Gang's heads and hats, facing left and drawn from the middle of the skull."""

from ..canvas import Ramp
from .faces import eye, eyes
from .palette import (
    CLAY,
    COAL,
    CREAM,
    FUR,
    GOLD,
    LEAF,
    LIME,
    OLIVE,
    PINK,
    RED,
    SNOW,
    STEEL,
    STONE,
    TAN,
    WOOD,
)
from .rig import Rig


def _jaw(h: Rig, gape: float, ramp: Ramp) -> None:
    if gape:
        h.part(h.blob(3, 4, -10, 3, -10, 7 + gape, -2, 8 + gape), ramp)
        h.paint(h.blob(0, 4, -10, 3, -9, 5 + gape, -3, 6 + gape), RED, 0)
        h.paint(h.oval(-6, 5 + gape, 2.6, 1.3), PINK, 3)


def _snout(h: Rig, length: float, fur: Ramp, nose: Ramp, gape: float) -> None:
    _jaw(h, gape, fur)
    h.part(h.box(-length + 4, 4, 3, 4), SNOW, 4, flat=True)
    h.part(h.blob(0, 3, -5, 0, -length, 0, -length, 3.5, -6, 5.5), fur, 4, ink=False)
    h.paint(h.curve(-length + 3, 5, -5, 5.5, -1, 5, 1, 3), RED, 0)
    h.ball(-length, 1, 2.8, 2.4, nose)
    h.paint(h.dots(-length - 1, -1), nose, 6)


def mole(h: Rig, mood: str, gape: float, swing: float) -> None:
    for turn in (-15, 20, 50):
        h.leaf(1, -7, turn + swing * 8, 7, 1.8, FUR)
    h.part(h.oval(0, 0, 10.5, 9.5) | h.poly(6, 0, 13, 4, 9, 5, 11, 8, 2, 8), FUR)
    _snout(h, 14, PINK, RED, gape)
    h.paint(h.line(2, -3, 10, -2), GOLD, 2)
    for x in (-7, 0):
        u = h.upright(x, -3)
        u.part(u.oval(0, 0, 4.1), GOLD, 4, ink=False)
        u.paint(u.oval(0, 0, 3.1), SNOW, 4)
        if mood in ("dizzy", "happy", "shut"):
            eye(u, 0, 0, mood, -1, 1 if x == 0 else -1)
        else:
            u.paint(u.box(-2, -1, 2, 3), COAL, 1)
            u.paint(u.oval(0, 0, 3.1) & (u.y < -1.2), FUR, 4)


def pot(h: Rig) -> None:
    p = h.at(1, -6, 8)
    p.leaf(1, -11, 55, 7, 2, LIME)
    p.part(p.poly(-10, -2, -7, -12, 7, -12, 10, -2), CLAY)
    p.slab(-12, -4, 24, 4, CLAY, 4)
    p.paint(p.line(3, -11, 2, -8, 4, -6), CLAY, 1)


def kettle(h: Rig) -> None:
    p = h.at(1, -6, 4)
    p.part(p.curve(7, -9, 13, -10, 15, -6, 11, -2, width=2.2), WOOD)
    p.part(p.taper(5, 2.6, -8, -4, -14, -6, -17, -11), STEEL)
    p.ball(0, -12, 2.2, 2, GOLD)
    p.part(p.oval(0, -2, 11.5, 9.5) & (p.y < 0), STEEL)
    p.paint(p.curve(-7, -5, -5, -8, -2, -9), STEEL, 6)
    p.slab(-12, -2, 24, 3, STEEL, 2)
    p.paint(p.dots(-9, -1, -4, -1, 1, -1, 6, -1), STEEL, 5)


def hare(h: Rig, mood: str, gape: float, swing: float) -> None:
    for x, turn in ((-2, 22), (3, 52)):
        h.leaf(x, -4, turn + swing * 9, 19, 3.8, TAN)
        e = h.at(x, -4, turn + swing * 9)
        e.paint(e.oval(0, -9, 1.3, 5), PINK, 3)
    face = h.part(h.oval(0, 0, 8.5, 8) | h.poly(4, 0, 12, 4, 8, 5, 9, 7, 0, 8), TAN)
    h.tint(face & (h.y > 3), CREAM, 1)
    _snout(h, 10, CREAM, PINK, gape)
    h.paint(face & h.box(-9, -8, 20, 2), RED, 3)
    h.leaf(6, -5, 100 + swing * 15, 9, 1.8, RED)
    eyes(h, -2, -2, 6, "open" if mood == "cross" else mood, -1)


def frog(h: Rig, mood: str, gape: float, swing: float) -> None:
    h.ball(-7, -6, 4.6, 5, OLIVE)
    h.ball(-3, 5, 8 + swing, 5 + gape / 2, CREAM)
    face = h.part(h.oval(-2, 1, 12.5, 7) | h.oval(3, -6, 5, 5), OLIVE)
    h.tint(face & (h.y > 3.5), CREAM, 1)
    h.tint(face & (h.oval(8, -2, 2.2) | h.oval(9, 3, 1.5) | h.oval(-2, -4, 1.2)), LEAF)
    h.paint(h.curve(-14, 2, -7, 4, 1, 3.5, 4, 1.5), OLIVE, 0)
    if gape:
        h.paint(h.oval(-6, 4, 7, gape * 0.8), RED, 0)
        h.part(h.taper(3, 3, -5, 5, -12, 5, -13 - gape, 3), PINK)
    h.paint(h.dots(-11, -1, -8, -1), OLIVE, 1)
    eyes(h, -2, -6, 10, mood, -1)


def hedgehog(h: Rig, mood: str, gape: float, swing: float) -> None:
    h.part(h.star(3, -2, 14, 9.5, 11, swing * 0.2), WOOD, 2)
    for turn in range(-30, 140, 28):
        h.leaf(1, -1, turn, 14, 2, WOOD, 4)
    h.ball(-2, 1, 8.5, 7.5, CREAM)
    h.ball(6, -2, 2.4, 2.8, TAN, 4)
    _snout(h, 13, CREAM, COAL, gape)
    eyes(h, -3, -2, 6, mood, -1)


def mouse(h: Rig, mood: str, gape: float, swing: float) -> None:
    for x, y in ((-5, -10), (8, -8 + swing)):
        h.ball(x, y, 7, 7, STONE, 4)
        h.paint(h.oval(x - 0.5, y + 0.5, 4.2), PINK, 3)
    h.ball(0, 0, 10, 8.5, STONE, 4)
    _snout(h, 14, STONE, PINK, gape)
    eyes(h, -3, -2, 8, mood if mood == "dizzy" else "open", -1, big=False)


def boar(h: Rig, mood: str, gape: float, swing: float) -> None:
    for turn in (-10, 20, 50, 80):
        h.leaf(1, -4, turn, 10, 2.2, RED, 2)
    h.leaf(-5, -5, -40, 8, 2.8, WOOD, 2)
    h.part(h.blob(-8, -5, 0, -8, 8, -4, 10, 5, 2, 10, -8, 8), WOOD)
    h.leaf(5, -4, 50 + swing * 8, 9, 3, WOOD, 4)
    _jaw(h, gape, WOOD)
    h.part(h.taper(3, 1, -10, 6, -14, 4, -15, -1), CREAM, 4)
    h.part(h.oval(-5, 3, 6, 4), WOOD, 4, ink=False)
    h.ball(-9, 3, 3.8, 3.8, PINK)
    h.paint(h.box(-11, 2, 1, 2) | h.box(-8.5, 2, 1, 2), PINK, 0)
    h.paint(h.curve(-6, 7.5, -1, 7, 3, 5.5), WOOD, 0)
    h.part(h.taper(2.6, 0.8, -1, 7, -2.5, 5.5, -3, 3), CREAM, 5)
    eyes(h, -2, -3, 6, mood, -1)
    h.paint(h.ring(-9, 7, 2, 0.9) & (h.y > 6), GOLD, 4)


def badger(h: Rig, mood: str, gape: float, swing: float) -> None:
    for x in (-7, 8):
        h.ball(x, -7, 3.4, 3.4, SNOW)
        h.paint(h.oval(x, -7, 1.8), COAL, 3)
    _jaw(h, gape, SNOW)
    face = h.part(
        h.blob(-15, 2, -8, -6, 1, -9, 9, -5, 11, 4, 3, 9, -8, 6)
        | h.poly(7, -1, 15, 3, 11, 4, 13, 8, 3, 9),
        SNOW,
    )
    h.tint(
        face
        & (
            h.taper(2, 7, -10, 2, -1, -2, 7, -7) | h.taper(2, 4, -13, 0, -9, -4, -6, -8)
        ),
        COAL,
    )
    h.paint(h.curve(-11, 5, -4, 6, 1, 5, 3, 3, width=0.8), COAL, 1)
    h.ball(-14, 1, 2.8, 2.3, COAL)
    eye(h, -7, -3, mood, -1, -1)
    eye(h, 0, -2, mood, -1, 1)
    h.paint(h.ring(0, -2, 3.8, 0.9) | h.curve(3, 0, 6, 6, 4, 11, width=0.7), GOLD, 4)
    p = h.at(1, -7 - abs(swing), 8 + swing * 5)
    hat = p.part(p.poly(-6, 0, -7.5, -13, 7.5, -13, 6, 0), COAL)
    p.tint(hat & (p.y > -5), RED)
    p.paint(p.line(-4, -11, -3.6, -7, width=1.2), COAL, 5)
    p.slab(-3, -4.5, 3, 3, GOLD, 4)
    p.part(p.curve(-11, -2, -6, -0.5, 6, -0.5, 11, -2, width=2.4), COAL, 4)
