"""Baron Badger on his steam digger, in the same sixteen frames as his gang."""

import math

from ..canvas import Canvas
from . import heads
from .faces import stars
from .palette import COAL, CREAM, FUR, GOLD, ORANGE, PLUM, RED, SNOW, STEEL, TEAL, WOOD
from .rig import Rig, framed


def _wheel(r: Rig, radius: float, turn: float) -> None:
    r.part(r.star(0, 0, radius + 1.5, radius - 1, 16, turn / 11.25), STEEL, 2)
    r.ball(0, 0, radius - 2, radius - 2, RED)
    r.paint(r.oval(0, 0, radius - 5), COAL, 2)
    for i in range(4):
        spoke = r.at(0, 0, turn + i * 45)
        r.part(spoke.line(5 - radius, 0, radius - 5, 0, width=2.2), GOLD, ink=False)
    r.ball(0, 0, radius / 4, radius / 4, GOLD, 4)


def _rider(r: Rig, f: int) -> None:
    down, whistle = 10 <= f < 14, f > 13
    b = r.at(
        27,
        -57 + (0, 1, 1, 0, -1, -1)[f % 6],
        (10, 22, 28, 25)[f - 10] if down else -6 * (f in (7, 8)),
    )
    body = b.ball(0, -6, 16, 17, PLUM)
    b.tint(body & b.poly(-14, -22, 2, -22, -8, -2), CREAM, 1)
    b.tint(body & b.poly(-16, -14, -8, -5, -1, -15, -2, 8, -16, 8), GOLD)
    h = b.at(-3, -29, 12 if whistle else 0, 1.42)
    heads.badger(
        h,
        "dizzy" if down else "shut" if f == 15 else "cross",
        3 if down or f in (7, 8) else 0,
        (f == 15) * 1.5,
    )
    b.part(b.poly(-14, -17, -2, -11, -2, -17, -14, -11), RED)
    hand = (-17, -19) if whistle else (13, 4) if down else (-19 + f % 3, -5)
    if whistle:
        b.part(b.line(-14, -23, -25, -24, width=3) | b.oval(-25, -22, 4), GOLD, 4)
        for y in (-7, 0, 7):
            b.paint(
                b.line(
                    -32, -24 + y * 0.7, -35 - (f - 14) * 6, -24 + y * 1.5, width=1.6
                ),
                CREAM,
                5,
            )
    elif not down:
        b.part(b.line(*hand, -21, 10, width=2), STEEL, 4)
    b.part(b.taper(9, 6, 6, -12, hand[0] / 3 + 2, -4, *hand), PLUM)
    b.ball(*hand, 4, 4, SNOW)


def _bucket(r: Rig, f: int) -> None:
    x, y, turn = -40, -44 + math.sin(f * math.tau / 6) * 2, 0
    if 6 <= f < 10:
        x, y, turn = ((-35, -72, 35), (-40, -52, 15), (-41, -24, -20), (-40, -28, -5))[
            f - 6
        ]
    elif 10 <= f < 14:
        x, y, turn = -39, -34 if f == 10 else -31, -5
    elbow = (-30, y * 0.55 - 40)
    r.part(r.line(-14, -32, x + 10, y - 8, width=3), STEEL, 4)
    r.part(r.line(-10, -40, *elbow, width=8), ORANGE, 4)
    r.part(r.line(*elbow, x, y, width=7), ORANGE, 4)
    r.ball(*elbow, 3, 3, STEEL, 4)
    b = r.at(x, y, turn)
    for at in (-13, -8, -3):
        b.part(b.poly(at, 13, at - 5, 21, at + 5, 16), STEEL, 5)
    b.part(b.blob(-12, -2, 2, -3, 11, 4, 9, 15, -3, 18, -14, 14, -8, 7), STEEL)
    b.part(b.curve(-12, -2, -8, 7, -14, 14, width=2.5), RED)
    b.paint(b.dots(-3, 2, -2, 7, -3, 12, 5, 6, 4, 12), STEEL, 6)
    b.ball(0, 0, 3, 3, GOLD)


def _digger(root: Rig, f: int) -> None:
    down = 10 <= f < 14
    r = (
        root.at(0, (0, 3, 7, 7)[f - 10], (3, -3, -7, -7)[f - 10])
        if down
        else root.at(0, f % 2)
    )
    for i in range(3):
        rise = i + f % 3 / 3
        r.part(
            r.star(
                -18 - rise * 4, -77 - rise * 10, 4 + rise * 1.6, 3.4 + rise * 1.3, 7, i
            ),
            FUR if down else SNOW,
        )
    r.part(r.line(51, -38, 52, -64, width=8), RED, 2)
    _rider(r, f)
    r.part(r.poly(-20, -50, -21, -63, -24, -69, -10, -69, -13, -63, -14, -50), COAL, 4)
    r.slab(-25, -71, 16, 4, GOLD)
    r.ball(3, -53, 5, 7, GOLD)
    r.slab(-28, -25, 76, 8, COAL, 4)
    boiler = r.part(r.line(-16, -39, 16, -39, width=29), TEAL)
    r.paint(r.line(-19, -48.5, 10, -48.5), TEAL, 5)
    for x in (-21, -4):
        r.tint(boiler & r.box(x, -60, 3, 40), GOLD)
        r.paint(r.dots(*(v for y in range(-48, -26, 5) for v in (x + 5, y))), TEAL, 1)
    r.part(
        r.poly(11, -24, 11, -55, 20, -55, 24, -50, 44, -50, 48, -56, 55, -56, 53, -24),
        RED,
        flat=True,
    )
    r.paint(
        r.line(14.5, -27, 14.5, -51, 19, -51, 23, -46.5, 45, -46.5, 51, -51, 50, -27),
        GOLD,
        4,
    )
    r.slab(-3, -34, 12, 9, COAL)
    r.paint(r.box(-1, -32, 8, 5) & (r.x % 3 < 2), ORANGE, 1 if down else 4 + f % 2)
    r.ball(5, -43, 4.5, 4.5, GOLD)
    r.paint(r.oval(5, -43, 3), CREAM, 5)
    r.paint(r.line(5, -43, 3 + f % 3 * 2, -45), RED, 2)
    _bucket(r, f)
    r.ball(-10, -40, 4, 4, STEEL, 4)
    roll = -f * 7.5 if f < 6 else 0
    _wheel(root.at(33, -21), 20, roll)
    _wheel(
        root.at(-17, -7, 0, 1.1, 0.5) if f in (12, 13) else root.at(-16, -13),
        12,
        roll * 2,
    )
    if down:
        r.paint(r.line(-17, -52, -13, -46, -17, -42) | r.line(0, -52, -3, -46), COAL, 1)
        r.part(r.star(-22, -52, 9 - f % 2 * 3, 4, 6, f), GOLD, 4)
        stars(root, 30, -106, f, 17)
    else:
        root.part(root.oval(0, -1, 3, 1.6) | root.oval(52 + f % 3, -2 - f % 3, 2), WOOD)


def baron(frame: int, scale: float = 1) -> Canvas:
    return framed(lambda r: _digger(r, frame), 128, 122, scale)
