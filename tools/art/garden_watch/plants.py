"""The plants that do not shoot, and the roster of all twelve."""

from collections.abc import Callable

from ..canvas import Canvas
from ..shapes import grown, union
from .faces import blush, eyes, smile
from .palette import (
    BLUE,
    CLAY,
    CREAM,
    GOLD,
    LEAF,
    LIME,
    ORANGE,
    PINK,
    PLUM,
    RED,
    SNOW,
    TAN,
    TEAL,
    WOOD,
)
from .rig import Rig, framed
from .shooters import foxglove, frostbell, pipper, plum, thistle
from .stems import BOB, SWAY, TILT, expression, rosette, stem


def lantern(r: Rig, f: int) -> None:
    glow = (0, 0, 1, 0, 1, 2, 3, 1)[f]
    top = -36 + BOB[f]
    r.part(r.taper(4, 2, -8, -2, -14, -15, -12, -30, -4, top - 1, 4, top + 3), LEAF, 4)
    rosette(r.at(-6, 0, 0, 0.85), f)
    r.leaf(-9, top + 3, -55 + BOB[f] * 8, 12, 3.2, LEAF)
    r.leaf(-2, top, 80, 12, 2.6, LIME)
    r.leaf(-17, -24, 180 + TILT[f], 10, 3.6, RED, 4)
    h = r.at(
        4,
        top + 4,
        (0, 6, 0, -6)[f] if f < 4 else 0,
        (1, 1, 1, 1, 0.9, 1.08, 1.16, 1.04)[f],
        1,
    )
    husk = h.blob(
        0, 1, 7, 0, 13, 8, 11, 18, 3, 25, 0, 29, -3, 25, -11, 18, -13, 8, -7, 0
    )
    h.part(husk, RED, 4 if glow > 1 else 3)
    h.tint(husk & h.oval(0, 12, 11 + glow, 12 + glow), ORANGE)
    h.paint(husk & h.oval(0, 13, 8.5 + glow, 8.5 + glow), GOLD, 3)
    h.paint(h.oval(0, 13, 6.5 + glow, 6 + glow), GOLD, 4)
    h.paint(h.oval(0, 12, 2.5 + glow * 1.5), GOLD, 5)
    for side in (-1, 1):
        h.shade(husk & h.curve(side, 1, side * 8, 6, side * 8, 16, side, 26))
    h.shade(h.line(0.5, 1, 0.5, 6) | h.line(0.5, 21, 0.5, 27))
    for turn in (115, 245, 180):
        h.leaf(0, 0, turn, 6, 2, LEAF)
    eyes(h, 0, 12, 8, "happy" if f > 3 else "open", big=False)
    blush(h, 16, -7, 6)
    smile(h, 0, 15, f in (5, 6))
    if glow > 1:
        for x, y in ((15, 22), (-13, 24), (15, 0)):
            h.paint(h.star(x, y, glow + 0.5, 1, 4), GOLD, 5)


def gourd(r: Rig, f: int) -> None:
    harm = max(0, f // 2 - 1)
    breath = (0, 0.03, 0.05, 0.02, 0, 0.04, 0, 0.04)[f]
    h = r.at(0, 0, 0, 1 + breath, 1 - breath)
    h.part(h.taper(7, 3.5, 0, -30, 0, -36, 4, -39), LEAF, 2)
    h.part(h.curve(-2, -34, -7, -39, -11, -37, -9, -35, width=1.4), LIME)
    for x, rx, ry in ((-11, 8, 14), (11, 8, 14), (-6, 8, 16), (7, 8, 16), (1, 7, 16.5)):
        h.part(h.oval(x, -17, rx, ry), ORANGE, ink=False)
        h.shade(
            grown(h.oval(x, -17, rx, ry))
            & ~h.oval(x, -17, rx, ry)
            & (h.canvas.level > 2)
        )
    for x in (-15, 15, -8, 8, 0):
        if harm and x == 8 or harm == 2 and x in (15, -8):
            continue
        p = h.at(x, -1 - abs(x) // 5, -x * 0.3)
        p.part(p.poly(-3.5, 0, -3.5, -8, 0, -11, 3.5, -8, 3.5, 0), WOOD, flat=True)
        p.paint(p.box(-3, -5, 7, 2), TEAL, 2)
        p.paint(p.box(0, -5, 1, 1), GOLD, 5)
    for turn in (-105, 105, -130):
        if harm < 2 or turn < 0:
            h.leaf(0, -32, turn, 16 if abs(turn) < 120 else 10, 3.6, LEAF)
    eyes(h, 4, -22, 10, ("cross", "open", "wide")[harm])
    h.paint(h.line(0, -14.5, 2, -15.5, 6, -15.5, 8, -14.5, width=1.2), ORANGE, 0)
    if harm:
        h.paint(
            h.line(-13, -28, -9, -24, -12, -20, -8, -16)
            | h.line(16, -24, 13, -19, 16, -15, 11, -9),
            ORANGE,
            0,
        )
        h.paint(h.line(-12, -28, -8, -24) | h.line(-11, -20, -7, -16), GOLD, 4)
    if harm == 2:
        bite = (
            h.oval(15, -31, 6)
            | h.oval(20, -23, 5)
            | h.oval(20, -13, 5)
            | h.oval(-17, -28, 5)
        )
        h.paint(grown(bite, 2) & h.canvas.solid, GOLD, 4)
        h.canvas.erase(bite)
        h.ball(-5, -19 + f % 2 * 2, 1.4, 2.2, BLUE, 4)


def puffball(r: Rig, f: int) -> None:
    size = (1, 1.02, 1.04, 1.02, 1.08, 1.17, 1.26, 1.35)[f]
    heat = max(0, f - 4)
    r.part(r.blob(-9, -1, -5, -10, 5, -10, 9, -1), TAN)
    h = r.at(0, -4, TILT[f] / 2, size, size if f > 3 else 2 - size)
    h.part(h.curve(0, -24, 0, -27, 3, -28, width=2), WOOD)
    h.paint(h.star(4.5, -27.5, 3 + f % 2, 1.5, 5, f), PLUM, 5)
    skin = (CREAM, CREAM, PINK, RED)[heat]
    ball = h.part(h.oval(0, -12, 14, 12.5), skin, 3 if heat == 3 else 4)
    cap = grown(ball, 2) & (h.y > -25.5) & (h.y < -16 + h.x**2 / 60)
    h.part(cap, TEAL)
    for x, y in ((-10, -18), (-4, -21), (3, -20), (10, -18)):
        h.paint(h.oval(x, y, 1.7, 1.3), CREAM, 5)
    eyes(h, 1, -10, 9, ("open", "wide", "shut", "shut")[heat], big=heat > 0)
    blush(h, -6, -8, 9)
    h.paint(h.line(-1, -5.5, 0.5, -6.5, 2, -5.5, 3.5, -6.5), PINK, 0)
    for x, s in ((-14, 3.5), (13, 2.8)):
        r.ball(x, -s, s, s, CREAM, 4)


def radish(r: Rig, f: int) -> None:
    armed, i = f < 4, f % 4
    r.ball(0, -5, 14, 4, WOOD, 2)
    h = r.at(0, -12 + BOB[i] if armed else 1, TILT[i])
    for turn in (-42, 42, 0):
        h.leaf(
            0,
            -8,
            turn + SWAY[i] * 7,
            18 if armed else 12,
            4.6 if armed else 3,
            LEAF,
            3 + (turn == 0),
        )
        h.paint(h.at(0, -8, turn + SWAY[i] * 7).line(0, 0, 0, -5, width=1.4), PINK, 3)
    bulb = h.part(h.oval(0, 0, 12, 10.5) & (r.y < -3), PINK, 2)
    if armed:
        h.tint(bulb, RED, 1)
        h.tint(bulb & (h.y > 4 + abs((h.x + 20) % 4 - 2)), CREAM, 1)
        eyes(h, 1, -1, 8, "cross", -1 if f == 3 else 1)
    for x, y, s in (
        (-13, -3, 3),
        (13, -3, 3),
        (-8, -2, 3.6),
        (8, -2, 3.4),
        (-2, -1, 3.2),
        (3, -1, 3),
    ):
        r.part(r.oval(x, y, s + 1, s * 0.75), WOOD, ink=False)


def bramble(r: Rig, f: int) -> None:
    spike = (5, 5.5, 5, 4.5, 3, 10, 8.5, 6)[f]
    for x, turn in ((-7, -55), (7, 55), (0, 0), (-7, -92), (7, 92)):
        r.leaf(x, -4, turn + BOB[f] * 3, 14, 4, LEAF, 2)
    for base, phase in ((-10, 1), (-3, 0)):
        knots = [
            (x, base + (-2, 2)[(i + phase) % 2])
            for i, x in enumerate(range(-18, 19, 6))
        ]
        for i, (x, y) in enumerate(knots):
            t = r.at(x, y, x * 1.2 + BOB[(f + i) % 4] * 6)
            t.part(t.poly(-2.2, 0, 0, -spike - 2.5, 2.2, 0), CREAM, 5, ink=False)
        r.part(r.curve(*(v for knot in knots for v in knot), width=3.4), CLAY)
    h = r.at(-6, -8 + BOB[f])
    for x, y in ((-4, -3), (4, -3), (0, -5), (-5, 1), (5, 1), (-3, 4), (3, 4), (0, 0)):
        h.part(h.oval(x, y, 3), PLUM, ink=False)
    for turn in (-60, 60, 0):
        h.leaf(0, -7, turn, 5, 1.8, LIME)
    eyes(h, 0, 0, 6, expression(f))
    r.ball(11, -3, 2.6, 2.6, RED)


def snapjaw(r: Rig, f: int) -> None:
    gape = (20, 25, 29, 24, 40, 34, 0, 5)[f]
    x, y = (-9, -8, -9, -10, -12, -3, -2, -7)[f], -20 + BOB[f]
    rosette(r.at(-3, 0), f)
    r.part(r.taper(5, 4, -3, -2, -3, -8, x - 5, -14, x, y), LEAF)
    h = r.at(x, y, -4)
    for turn in (-60, -100, -140):
        h.leaf(1, 0, turn, 10, 2.8, PINK)
    if gape > 5:
        h.paint(h.oval(0, 0, 18) & (abs(h.turn()) * 360 < gape), RED, 1)
        h.part(h.taper(4, 3, 3, 1, 9, 2, 14, 1 + BOB[f]), PINK)
    for side in (1, -1):
        j = h.at(0, 0, side * gape * (0.7 if side > 0 else 1), 1, -side)
        lobe = j.part(
            j.oval(10, 0, 12, 10 - side * 2) & (j.y < 0), LIME, 4 if side < 0 else 3
        )
        j.tint(lobe & (j.y > -2.4 - abs(j.x % 4 - 2) * 0.7), PINK, -1)
        for at in range(8 + side, 23, 4):
            j.part(
                j.poly(at - 1.5, -0.5, at + 1.5, 5.5, at + 1.5, -0.5),
                CREAM,
                5,
                ink=False,
            )
    eyes(j, 10, -7, 7, "happy" if f > 5 else "open")


def dandelion(r: Rig, f: int) -> None:
    h = stem(r, f, -1, -25)
    h.part(h.star(0, 0, 15, 13, 14), SNOW, 3)
    for i in range(14):
        t = h.at(0, 0, i * 360 / 14 + f % 2 * 6)
        t.paint(t.line(0, -7, 0, -12), SNOW, 2)
        tip = t.upright(0, -12 - i % 2)
        tip.paint(tip.star(0.5, 0.5, 3, 1.4, 4), SNOW, 3 if 3 < i < 8 else 4)
    h.part(h.star(1, 1, 8.5, 7.5, 12), CREAM, 5, ink=False)
    if f > 3:
        h.ball(0, 4, 4.5 if f == 4 else 3.5, 3.5, PINK, 4)
        h.ball(8, 4, 2.6, 2.4, PINK)
        h.paint(h.oval(8.5, 4, 1), PINK, 0)
    else:
        blush(h, 4, -4, 7)
        smile(h, 3, 3)
    eyes(h, 2, -1, 7, "shut" if f > 3 else "open", big=False)
    if f < 4:
        r.paint(r.star(16.5, -30.5 - f * 2, 2.6, 1, 4), SNOW, 4)
    elif f > 4:
        r.paint(
            union(
                [
                    r.line(13 + f - 5, y, 21, y + (y + 22) * 0.3)
                    for y in (-27.5, -21.5, -16.5)
                ]
            ),
            BLUE,
            5,
        )


PLANTS: dict[str, Callable[[Rig, int], None]] = {
    draw.__name__: draw
    for draw in (
        pipper,
        lantern,
        gourd,
        frostbell,
        puffball,
        radish,
        foxglove,
        plum,
        bramble,
        snapjaw,
        thistle,
        dandelion,
    )
}


def plant(name: str, frame: int, scale: float = 1) -> Canvas:
    return framed(lambda r: PLANTS[name](r, frame), 48, 44, scale)
