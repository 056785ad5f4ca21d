"""Furniture and workshop gear."""

from .buildings import window
from .paint import (
    BONE,
    GOLD,
    INK,
    IRON,
    PLUM,
    RED,
    RUST,
    SAGE,
    TEAL,
    TIN,
    WOOD,
    Art,
    Ramp,
)


def bottle(a: Art, x: int, y: int, r: Ramp) -> None:
    a.box(x, y + 2, 4, 5, r)
    a.rect(x + 1, y, 2, 2, r[4])


def bed(r: Ramp) -> Art:
    a = Art(2, 2)
    a.box(4, 1, 23, 8, WOOD)
    a.box(5, 6, 21, 22, BONE)
    a.panel(9, 7, 13, 5, BONE, 3)
    for i in range(12):
        a.box(5 + i % 4 * 5, 15 + i // 4 * 4, 6, 5, r, 2 + (i + i // 4) % 2)
    a.rect(5, 14, 21, 2, BONE[4])
    a.panel(4, 27, 23, 3, WOOD)
    return a.done()


def table(chart: bool = False) -> Art:
    a = Art(2, 2)
    for x in (4, 24):
        a.box(x, 20, 3, 9, WOOD, 1)
    a.box(1, 5, 29, 19, WOOD, 1)
    a.box(1, 4, 29, 17, WOOD, 3)
    a.specks(2, 6, 26, 13, WOOD[2], 12)
    a.rect(1, 4, 29, 1, WOOD[4])
    if chart:
        a.poly(BONE[4], 4, 10, 20, 6, 24, 15, 8, 19)
        bottle(a, 24, 2, GOLD)
        a.line(TEAL[2], 7, 15, 12, 10, 16, 14, 22, 9)
        a.rect(19, 13, 2, 2, RED[2])
    else:
        a.ball(4, 10, 11, 8, BONE)
        a.ball(7, 11, 6, 4, RUST)
        bottle(a, 21, 3, TEAL)
        a.panel(20, 14, 3, 3, TIN, 3)
    return a.done()


def stool() -> Art:
    a = Art(1, 1)
    for x in (4, 10):
        a.box(x, 8, 2, 6, WOOD)
    a.ball(3, 3, 10, 7, RED)
    return a.done()


def shelf(kind: int) -> Art:
    """Books, bottles or spare parts."""
    a = Art(2, 2, kind)
    a.box(1, 1, 29, 29, IRON if kind == 2 else WOOD)
    for y in (4, 13, 21):
        a.rect(3, y, 25, 7, INK)
        for x in range(4, 25, (3, 5, 8)[kind]):
            r = a.dice.choice((RED, TEAL, GOLD, BONE, SAGE))
            if kind == 0:
                low = a.dice.randrange(3)
                a.box(x, y + low, 3, 7 - low, r)
            elif kind == 1:
                bottle(a, x, y, r)
            else:
                a.ball(x, y + 1, 7, 6, a.dice.choice((TIN, RUST, GOLD)))
                a.rect(x + 3, y + 3, 2, 2, INK)
    return a.done()


def counter(r: Ramp, till: bool) -> Art:
    a = Art(2, 1)
    a.ribs(1, 9, 30, 6, r)
    a.rect(1, 10, 30, 1, r[0])
    a.box(1, 2, 30, 8, WOOD, 3)
    if till:
        a.panel(5, 1, 10, 7, TIN)
        a.rect(7, 2, 6, 2, SAGE[3])
        a.specks(6, 5, 8, 2, INK, 4)
        a.ball(22, 3, 6, 5, GOLD)
    else:
        a.panel(5, 4, 11, 4, BONE, 3)
        a.line(BONE[1], 10, 4, 10, 7)
        bottle(a, 22, 0, TEAL)
    return a.done()


def stove() -> Art:
    a = Art(1, 3)
    a.tube(5, 1, 5, 26, IRON)
    a.box(4, 11, 7, 2, IRON, 3)
    a.tube(1, 27, 13, 18, IRON)
    a.ball(3, 22, 10, 8, RUST)
    a.rect(4, 34, 7, 7, RED[1])
    a.poly(GOLD[3], 4, 40, 6, 35, 8, 38, 9, 36, 10, 40)
    return a.done()


def posters() -> Art:
    a = Art(3, 2)
    a.panel(2, 3, 43, 26, WOOD)
    for i, r in enumerate((RED, SAGE, PLUM)):
        x, y = 5 + i * 13, 5 + i % 2 * 2
        a.panel(x, y, 11, 19, BONE, 3)
        a.rect(x + 2, y + 2, 7, 1, RED[1])
        a.ball(x + 2, y + 6, 7, 7, r)
        a.line(r[0], x + 2, y + 4, x + 3, y + 9, x + 7, y + 9, x + 8, y + 4)
        a.rect(x + 2, y + 15, 7, 2, GOLD[1])
    return a.done(1)


def pane(porthole: bool) -> Art:
    a = Art(1, 2)
    if porthole:
        a.ball(1, 8, 14, 14, GOLD)
        a.ball(3, 10, 10, 10, TEAL)
    else:
        window(a, 3, 9, GOLD)
        a.poly(RED[2], 1, 7, 14, 7, 14, 18, 11, 9, 4, 9, 1, 18)
    return a.done(1)


def picture() -> Art:
    a = Art(2, 2)
    a.box(5, 7, 22, 15, GOLD)
    a.rect(7, 9, 18, 11, TEAL[4])
    a.poly(SAGE[2], 7, 16, 12, 11, 17, 15, 21, 13, 24, 16)
    a.rect(7, 17, 18, 3, TEAL[2])
    return a.done(1)


def tools() -> Art:
    a = Art(2, 2)
    a.box(1, 6, 29, 19, WOOD, 1)
    for i, x in enumerate(range(5, 28, 7)):
        a.rect(x, 10, 2, 12 - i, RED[3] if i % 2 else TIN[3])
        a.box(x - 2, 8, 6, 4, TIN, 3)
        if i % 2 == 0:
            a.rect(x, 8, 2, 2, WOOD[1])
    return a.done(1)


def radio() -> Art:
    a = Art(2, 2)
    a.box(1, 2, 29, 28, IRON)
    a.panel(4, 5, 13, 10, SAGE, 1)
    a.line(SAGE[4], 5, 10, 8, 10, 9, 7, 11, 13, 13, 10, 15, 10)
    for y in (4, 11):
        a.ball(21, y, 6, 6, BONE)
    a.panel(2, 18, 27, 5, TIN)
    for i in range(6):
        a.rect(4 + i * 4, 19, 2, 2, (RED, GOLD, TEAL)[i % 3][3])
    a.ribs(4, 25, 23, 3, IRON, -1)
    return a.done()


def engine(r: Ramp) -> Art:
    a = Art(2, 2)
    a.box(2, 26, 27, 3, WOOD)
    a.panel(6, 11, 21, 14, r)
    for x in (8, 14, 20):
        a.panel(x, 6, 5, 8, TIN)
        a.line(RUST[3], x + 2, 13, x + 2, 19, width=2)
    a.tube(8, 19, 22, 4, RUST, True)
    a.ball(1, 13, 9, 12, IRON)
    a.ball(11, 2, 11, 5, TIN)
    return a.done()


def hoist(r: Ramp) -> Art:
    a = Art(4, 3)
    for x in (4, 55):
        a.box(x, 4, 5, 39, GOLD)
        a.box(x - 2, 42, 9, 3, IRON)
        for y in range(26, 40, 5):
            a.line(INK, x, y + 2, x + 4, y, width=2)
    a.panel(2, 2, 60, 5, GOLD)
    a.panel(27, 4, 9, 6, RED)
    for y in range(10, 18, 3):
        a.box(30, y, 3, 3, TIN, 3)
    a.put(engine(r), 15, 14)
    return a.done()


def tread() -> Art:
    a = Art(3, 1)
    a.pen.rounded_rectangle((1, 1, 45, 13), 6, IRON[1])
    for x in range(5, 43, 3):
        a.rect(x, 1, 2, 2, IRON[4])
    for x in range(4, 40, 10):
        a.ball(x, 4, 9, 9, TIN)
        a.rect(x + 3, 7, 2, 2, RUST[1])
    return a.done()


def stain() -> Art:
    a = Art(2, 1)
    for box in ((3, 4, 17, 8), (13, 7, 12, 7), (27, 4, 3, 2)):
        a.oval(box[0], box[1], box[2], box[3], IRON[0])
    a.line(PLUM[2], 7, 6, 12, 6)
    a.line(TEAL[1], 10, 7, 16, 8)
    return a


def plant() -> Art:
    a = Art(1, 1)
    a.ball(4, 1, 8, 9, SAGE)
    a.round(a.mask(3, 8, 12, 8, 10, 14, 5, 14), RUST)
    a.rect(8, 1, 2, 2, RED[4])
    return a.done()


def rug(r: Ramp) -> Art:
    a = Art(4, 3)
    for y in range(4, 44, 2):
        a.line(BONE[3], 1, y, 62, y)
    for inset, colour in ((0, r[0]), (1, r[2]), (4, GOLD[2]), (5, r[1])):
        a.rect(3 + inset, 3 + inset, 58 - inset * 2, 42 - inset * 2, colour)
    for x, size in ((15, 5), (48, 5), (32, 12)):
        for s, colour in ((size, r[3]), (size - 2, r[2]), (size // 3, BONE[3])):
            a.poly(colour, x - s, 24, x, 24 - s, x + s, 24, x, 24 + s)
    a.specks(8, 8, 48, 32, r[2], 24)
    return a


def sacks() -> Art:
    a = Art(1, 1)
    a.ball(1, 5, 13, 10, BONE)
    a.poly(BONE[3], 4, 1, 10, 1, 8, 6, 6, 6)
    a.rect(5, 4, 5, 1, WOOD[1])
    a.line(RUST[2], 5, 9, 7, 11, 9, 9)
    return a.done()


def safe() -> Art:
    a = Art(1, 2)
    a.box(1, 9, 13, 6, TEAL, 3)
    a.box(1, 14, 13, 16, TEAL, 1)
    a.panel(3, 17, 9, 10, TEAL)
    a.ball(5, 19, 6, 6, GOLD)
    a.panel(4, 8, 7, 4, BONE, 3)
    return a.done()


def sofa(r: Ramp) -> Art:
    a = Art(3, 2)
    for x in (6, 18, 30):
        a.panel(x, 8, 11, 11, r)
        a.dot(x + 5, 12, r[0])
        a.panel(x, 19, 11, 7, r, 3)
    a.box(4, 26, 39, 3, r, 1)
    for x in (1, 41):
        a.tube(x, 14, 5, 15, r)
    a.box(32, 10, 5, 5, BONE)
    return a.done()


def screen(r: Ramp) -> Art:
    a = Art(1, 3)
    a.ribs(5, 8, 6, 33, r)
    a.tube(7, 2, 2, 43, WOOD)
    a.box(4, 42, 8, 3, WOOD)
    return a.done()


def cat() -> Art:
    a = Art(1, 1)
    a.ball(3, 6, 12, 8, RUST)
    a.poly(RUST[3], 1, 4, 3, 6, 5, 6, 7, 4, 7, 10, 4, 12, 1, 10)
    for x in (2, 5):
        a.rect(x, 9, 2, 1, INK)
    a.line(RUST[4], 13, 12, 8, 13)
    return a.done(1)
