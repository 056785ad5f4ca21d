"""Things that stand about the streets."""

from .paint import (
    BONE,
    DIRT,
    DRIFT,
    GOLD,
    INK,
    IRON,
    RUST,
    SAGE,
    TEAL,
    TIN,
    WOOD,
    Art,
    Ramp,
)


def drum(r: Ramp) -> Art:
    a = Art(1, 1)
    a.tube(2, 4, 11, 10, r)
    for y in (8, 12):
        a.line(r[0], 2, y - 1, 4, y, 10, y, 12, y - 1)
    a.oval(2, 1, 11, 5, r[4])
    a.oval(3, 2, 9, 3, r[2])
    a.dot(9, 3, INK)
    return a.done()


def crate() -> Art:
    a = Art(1, 1)
    a.box(1, 1, 13, 5, WOOD, 3)
    a.box(1, 6, 13, 8, WOOD)
    a.rect(3, 7, 9, 5, WOOD[1])
    a.line(WOOD[3], 3, 11, 11, 7, width=2)
    a.line(WOOD[2], 2, 3, 12, 3)
    return a.done()


def tyres() -> Art:
    a = Art(1, 1)
    for x, y in ((1, 7), (2, 4), (1, 1)):
        a.oval(x, y + 1, 13, 7, INK)
        a.ball(x, y, 13, 7, IRON)
    a.oval(5, 3, 5, 3, INK)
    return a.done()


def rock(r: Ramp, size: int) -> Art:
    a = Art(size, size)
    for level, xy in (
        (1, (1, 11, 2, 5, 6, 1, 11, 2, 14, 8, 13, 13, 5, 14)),
        (2, (1, 11, 2, 5, 10, 4, 9, 10, 5, 13)),
        (3, (2, 5, 6, 1, 11, 2, 11, 5, 6, 7)),
    ):
        a.poly(r[level], *(v * size for v in xy))
    a.line(r[4], *(v * size for v in (2, 5, 6, 7, 10, 5)))
    a.line(r[0], *(v * size for v in (8, 8, 7, 10, 9, 13)))
    a.specks(3 * size, 8 * size, 8 * size, 4 * size, r[1], size * 4)
    return a.done()


def cactus() -> Art:
    a = Art(1, 2)
    a.line(SAGE[3], 2, 12, 2, 19, 6, 21, width=3)
    a.line(SAGE[2], 13, 9, 13, 15, 9, 17, width=3)
    a.tube(5, 6, 5, 24, SAGE)
    a.rect(6, 4, 3, 2, GOLD[3])
    a.specks(5, 8, 5, 20, SAGE[1], 8)
    return a.done()


def scrub(r: Ramp) -> Art:
    a = Art(1, 1)
    for i, (x, y) in enumerate(((2, 8), (4, 5), (7, 3), (10, 5), (13, 8))):
        a.line(r[1 + i % 2], 6 + i // 2, 12, x, y)
        a.dot(x, y, r[4])
    a.shade(4, 12, 9, 2)
    return a


def bones() -> Art:
    a = Art(2, 1)
    a.line(BONE[3], 3, 8, 22, 8)
    for x in range(8, 21, 4):
        a.line(BONE[4], x - 2, 3, x, 8, x - 2, 12)
    a.poly(BONE[3], 22, 4, 29, 8, 22, 12)
    a.poly(BONE[3], 1, 4, 4, 8, 1, 12)
    a.dot(24, 7, INK)
    return a.done(1)


def fence(variant: int) -> Art:
    a = Art(1, 2, variant)
    for x in (0, 8):
        r, y = a.dice.choice((TIN, RUST, TIN, TEAL)), a.dice.randint(9, 14)
        a.ribs(x, y, 8, 29 - y, r)
        a.specks(x, 24, 8, 5, RUST[1], 5)
    a.box(0, 19, 16, 3, WOOD)
    return a.done()


def plot(variant: int) -> Art:
    a = Art(4, 2, variant)
    a.box(1, 3, 60, 27, WOOD)
    a.rect(3, 5, 56, 21, DIRT[1])
    for y in (12, 22):
        a.rect(3, y, 56, 2, DIRT[0])
        a.rect(3, y - 3, 56, 1, DIRT[2])
        for x in range(7, 57, 9):
            r = a.dice.choice((SAGE, GOLD, WOOD))
            a.line(r[3], x, y, x, y - 6, x + 2, y - 7, x + 4, y - 3)
            a.line(r[2], x, y - 3, x - 2, y - 5, x - 3, y - 2, width=2)
    return a.done()


def well() -> Art:
    a = Art(2, 3)
    a.bricks(3, 31, 26, 14, BONE)
    a.shade(21, 31, 8, 14)
    a.oval(2, 24, 28, 13, BONE[3])
    a.oval(6, 26, 20, 8, INK)
    for x in (3, 26):
        a.panel(x, 12, 3, 20, WOOD)
    a.tube(5, 17, 22, 3, WOOD, True)
    a.line(BONE[3], 15, 17, 15, 24)
    a.tube(13, 23, 6, 5, TIN)
    a.ribs(1, 4, 30, 10, RUST)
    a.box(1, 3, 30, 2, RUST, 3)
    return a.done()


def lamp() -> Art:
    a = Art(1, 3)
    a.tube(6, 10, 3, 33, IRON)
    a.box(4, 41, 7, 4, IRON)
    a.tube(4, 6, 7, 7, GOLD)
    a.poly(TEAL[2], 2, 6, 7, 1, 12, 6)
    return a.done()


def nets() -> Art:
    a = Art(3, 2)
    for x in (2, 42):
        a.box(x, 3, 3, 26, WOOD)
    a.done()
    for x in range(5, 42):
        sag = (x - 5) * (42 - x) // 80
        for y in range(5 + sag, 21 + sag):
            if (x + y) % 4 == 0 or (x - y) % 4 == 0:
                a.dot(x, y, TEAL[1])
        a.dot(x, 4 + sag, WOOD[0])
        if x % 8 == 2:
            a.ball(x, 3 + sag, 4, 4, RUST)
    return a


def washing() -> Art:
    a = Art(3, 2)
    for x in (2, 42):
        a.box(x, 4, 2, 25, WOOD)
    for x, r in ((8, BONE), (20, TEAL), (32, RUST)):
        a.box(x, 8, 7, 11, r, 3)
        a.box(x - 2, 8, 11, 4, r, 3)
    a.done()
    a.line(INK, 4, 5, 12, 7, 34, 7, 42, 5)
    return a


def boat(r: Ramp) -> Art:
    a = Art(3, 2)
    a.poly(r[1], 2, 12, 45, 12, 38, 24, 26, 28, 5, 26)
    a.line(r[3], 4, 23, 26, 25, 38, 20)
    a.poly(BONE[3], 2, 8, 26, 4, 38, 7, 45, 12, 37, 18, 26, 21, 2, 19)
    a.poly(WOOD[1], 4, 10, 26, 6, 41, 12, 26, 19, 4, 17)
    for x in (11, 24):
        a.box(x, 8, 4, 11, WOOD, 3)
    a.line(DRIFT[4], 16, 13, 36, 2, width=2)
    return a.done()


def anchor() -> Art:
    a = Art(2, 2)
    a.pen.arc((3, 9, 27, 28), 0, 180, RUST[2], 3)
    a.tube(14, 7, 4, 21, RUST)
    a.box(8, 10, 16, 3, RUST)
    a.pen.ellipse((12, 1, 19, 7), None, RUST[3], 2)
    for x in (4, 26):
        a.poly(RUST[3], x, 15, x + 3, 21, x - 3, 21)
    return a.done()
