"""The plants that shoot: frame 4 winds up, 5 fires, 6 recoils and 7 settles."""

from ..shapes import grown
from .faces import blush, eyes, smile
from .palette import (
    BLUE,
    COAL,
    CREAM,
    GOLD,
    LEAF,
    LIME,
    PINK,
    PLUM,
    RED,
    SNOW,
    TAN,
    TEAL,
    WOOD,
)
from .rig import Rig
from .stems import BOB, STRETCH, SWAY, TILT, expression, rosette, stem


def pipper(r: Rig, f: int) -> None:
    """A herald in a hood of petals, who plays its own blossom."""
    x, y = -8 + SWAY[f] * 0.6, -26 + BOB[f]
    rosette(r.at(-4, 0), f)
    r.part(r.taper(4.5, 4, -4, -2, -4, -9, x, -16, x, y), LEAF, 4)
    h = r.at(x, y, TILT[f])
    for turn in (235, 125, 200, 160):
        h.leaf(0, 4, turn, 11, 3, RED)
    for turn, length in ((-78, 13), (32, 15), (-44, 16), (-8, 16)):
        h.leaf(0, 0, turn - SWAY[f] * 2, length, 5, RED)
    face = h.ball(1, 1, 8 + (f == 4), 7, CREAM, 4)
    for turn in (235, 120):
        h.leaf(1, -8, turn, 9, 2.6, RED, 4)
    h.shade(face & (h.canvas.level < 2) & (h.y > 4), 1)
    eyes(h, 1, 1, 6, "shut" if f in (4, 5) else "open", big=False)
    blush(h, 4, -4)
    if f == 4:
        h.ball(-1, 5, 3.5, 3, PINK, 4)
    t = h.at(5, 5, -8, min(STRETCH[f], 1.04))
    t.part(t.poly(0, -1, 6, -2, 12, -4, 17, -8, 17, 8, 12, 4, 6, 2, 0, 1.5), RED)
    t.paint(t.line(2, -0.6, 11, -2.6), RED, 5)
    bell = t.at(17, 0, 0, 0.55, (1, 1, 1.04, 1, 0.75, 1.2, 1.05, 1)[f])
    bell.part(bell.star(0, 0, 11.5, 8, 6), RED, 4)
    bell.paint(bell.star(0, 0, 7, 3.6, 6), GOLD, 4)
    bell.paint(bell.oval(0, 0, 2.6), RED, 1)
    r.part(r.curve(-4, -11, 2, -12, x + 11, y + 10, width=2.2), LEAF, 4)
    t.leaf(6, 5, 60, 6, 1.8, LIME)


def frostbell(r: Rig, f: int) -> None:
    x, y = SWAY[f], BOB[f]
    r.part(
        r.taper(
            4,
            2.4,
            -4,
            -2,
            -12,
            -14,
            -15 + x / 2,
            -29,
            -10 + x,
            -37 + y,
            -4 + x,
            -32 + y,
        ),
        TEAL,
    )
    rosette(r.at(-3, 0, 0, 0.95), f, TEAL)
    r.leaf(-15, -20, 200 + TILT[f], 9, 3, BLUE, 4)
    h = r.at(
        2 + x, -25 + y, (22, 25, 22, 19, 25, 0, 5, 16)[f], STRETCH[f], 1 / STRETCH[f]
    )
    h.ball(11, 0, 4.5, 10, BLUE, 1)
    h.part(h.poly(10, -3, 19, 0, 10, 3), SNOW, 4)
    bell = h.blob(-10, 0, -7, -7, 1, -9, 8, -9, 10, 0, 8, 9, 1, 9, -7, 7)
    for side in (-1, 1):
        bell |= h.taper(6, 1, 6, side * 6, 12, side * 9, 13, side * 14)
        bell |= h.poly(7, side * 7, 15, side * 4, 7, 0)
    h.part(bell, BLUE)
    h.tint(bell & (h.x > 9), BLUE, 2)
    h.part(
        grown(bell)
        & (h.oval(-9, -3, 5, 7) | h.oval(-4, -9, 5, 3) | h.oval(2, -10, 4, 2)),
        SNOW,
        4,
        ink=False,
    )
    for at, length in ((-4, 6), (1, 8)):
        u = h.upright(at, 8)
        u.paint(u.poly(-1.5, 0, 1.5, 0, 0, length), BLUE, 5)
    eyes(h.upright(1, -1), 0, 0, 7, expression(f, "cool"))
    smile(h.upright(1, -1), 0, 4)
    r.paint(r.star(15.5, -37.5, (2, 3.5, 2, 0.1)[f % 4], 0.9, 4), BLUE, 6)


def foxglove(r: Rig, f: int) -> None:
    x = SWAY[f] * 0.7
    rosette(r.at(-4, 0), f)
    r.part(r.taper(4.5, 3, -4, -2, -6, -14, -7 + x, -28), LEAF, 4)
    for bx, by, turn in ((-3, -14, 26), (-2, -29, -24), (0, -22, 0)):
        b = r.at(bx + x, by + BOB[f], turn + TILT[f] / 2, STRETCH[f], 1 / STRETCH[f])
        bell = b.part(
            b.blob(0, 0, 4, -3, 11, -3.5, 17, -5.5, 17, 5.5, 11, 4, 4, 3), PINK
        )
        b.shade(bell & b.dots(7, 1, 10, -1, 11, 2), 2)
        b.part(b.oval(16.5, 0, 2.8, 5.4), PINK, 5, ink=False)
        b.paint(b.oval(17, 0, 1.6, 3.2), PINK, 1)
    h = r.at(-8 + x, -27 + BOB[f], TILT[f])
    for side in (-1, 1):
        h.leaf(side * 3, -3, side * 22, 12, 3.4, PLUM, 4)
    face = h.part(h.blob(-9, 2, -6, -5, 0, -6, 6, -5, 9, 2, 1, 8), PINK)
    h.tint(face & (h.y > 3 - abs(h.x - 1) * 0.25), CREAM, 1)
    eyes(h, 1, 0, 7, expression(f, "cool"))
    h.paint(h.oval(1.5, 5, 1.4, 1), COAL, 2)


def plum(r: Rig, f: int) -> None:
    hand = (
        (-15, -12),
        (-15, -13),
        (-15, -14),
        (-15, -13),
        (-17, -8),
        (9, -35),
        (16, -22),
        (-14, -12),
    )[f]
    h = r.at(0, 0, (0, 1, 0, -1, -8, 7, 4, 0)[f])
    h.part(h.taper(4, 2.5, 4, -12, 12, -11, 16, -15 + BOB[f]), WOOD)
    h.leaf(15, -14 + BOB[f], 30, 7, 2.2, LIME)
    h.part(
        h.poly(-11, 0, -7, -5, -7, -26, 8, -26, 8, -5, 12, 0, 4, -1, 1, 0, -3, -1), TAN
    )
    h.shade(h.line(-4.5, -6, -5.5, -2) | h.line(6.5, -5, 7.5, -2))
    top = h.at(0, BOB[f])
    for x, y, s, level in (
        (-11, -26, 6, 2),
        (12, -26, 6, 2),
        (8, -33, 7, 3),
        (-8, -33, 7, 3),
        (0, -35, 6.5, 4),
        (5, -26, 6, 3),
        (-4, -27, 6, 3),
    ):
        top.part(top.star(x, y, s + 1, s - 1, 9, x), LEAF, level, ink=False)
    for x, y in ((-9, -29), (2, -32), (12, -26)):
        top.ball(x, y, 2.8, 3, PLUM)
        top.paint(top.dots(x - 1, y - 2), PLUM, 5)
    eyes(h, 1, -14, 7, expression(f))
    smile(h, 1, -9, f == 5)
    r.part(
        r.taper(4, 2.5, -6, -11, (hand[0] - 8) / 2, hand[1] / 2 - 3, *hand)
        & ((r.x < -6) | (r.y < -20)),
        WOOD,
        4,
    )
    if f != 6:
        r.ball(hand[0], hand[1] - 2, 3.6, 3.8, PLUM)
        r.paint(r.dots(hand[0] - 2, hand[1] - 4), PLUM, 5)


def thistle(r: Rig, f: int) -> None:
    for side in (-1, 1):
        s = r.at(0, -8, side * 8 * BOB[f], side)
        s.part(
            s.poly(
                0, 0, 4, -5, 6, -3, 10, -7, 11, -4, 18, -6, 13, 0, 14, 2, 8, 1, 7, 4
            ),
            TEAL,
        )
    h = stem(r, f, -2, -21, TEAL)
    for turn in (-48, 44, -32, 28, -16, 12, -2):
        h.leaf(0, -4, turn - SWAY[f] * 3, 17, 2.6, PLUM, 3 + (abs(turn) < 30))
    h.part(h.star(0, 0, 12, 8, 11), LEAF)
    h.part(h.oval(1, 0, 8, 7.5), LIME, 4, ink=False)
    h.paint(h.box(-6, -8, 13, 2), RED, 3)
    h.leaf(-7, -7, -85 + BOB[f] * 12, 9, 2, RED)
    eyes(h, 1, -1, 7, expression(f, "cross"))
    tip = (22, 22, 22, 22, 24, 12, 15, 19)[f]
    h.part(h.poly(7, 1.5, tip, 3.5, 7, 5), PLUM, 5, ink=False)
    smile(h, 1, 3)
