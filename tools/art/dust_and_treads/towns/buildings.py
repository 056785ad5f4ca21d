"""Houses and landmarks. A house's door is the third cell of its bottom row."""

from math import sin

from .paint import (
    BONE,
    CLAY,
    DRIFT,
    GOLD,
    INK,
    IRON,
    PLUM,
    RED,
    RUST,
    TEAL,
    TIN,
    WOOD,
    Art,
    Ramp,
)


def sign(kind: str) -> Art:
    a = Art(2, 2)
    a.panel(5, 2, 22, 17, WOOD, 3)
    a.rect(7, 4, 18, 13, PLUM[0])
    if kind == "office":
        a.poly(
            GOLD[3],
            16,
            4,
            18,
            8,
            22,
            9,
            19,
            12,
            20,
            16,
            16,
            14,
            12,
            16,
            13,
            12,
            10,
            9,
            14,
            8,
        )
        a.rect(15, 9, 3, 3, GOLD[4])
    elif kind == "garage":
        a.rect(11, 9, 10, 3, TIN[4])
        for x, gap in ((8, 8), (18, 21)):
            a.oval(x, 6, 6, 9, TIN[4])
            a.rect(gap, 9, 3, 3, PLUM[0])
    else:
        a.rect(8, 6, 2, 10, WOOD[4])
        a.rect(22, 9, 2, 7, WOOD[4])
        a.rect(10, 8, 4, 3, BONE[4])
        a.box(14, 9, 8, 4, RED, 3)
        a.rect(10, 12, 12, 2, WOOD[4])
    return a.done(0)


def window(a: Art, x: int, y: int, glass: Ramp) -> None:
    a.panel(x, y, 10, 10, WOOD, 3)
    a.rect(x + 1, y + 1, 8, 8, glass[2])
    a.line(glass[4], x + 2, y + 5, x + 5, y + 2)
    a.line(WOOD[0], x + 5, y + 1, x + 5, y + 8)
    a.line(WOOD[0], x + 1, y + 5, x + 8, y + 5)
    a.box(x - 1, y + 10, 12, 2, BONE)


def front(a: Art, kind: str, trim: Ramp) -> Art:
    """Add the doorway, the sign, and a shutter or an awning to suit the trade."""
    h = a.h
    a.panel(32, h - 23, 16, 22, WOOD, 3)
    a.rect(34, h - 21, 12, 20, INK)
    if kind:
        a.rect(34, h - 6, 12, 5, WOOD[1])
        a.box(33, h - 3, 14, 3, BONE)
        a.poly(trim[2], 34, h - 21, 41, h - 21, 34, h - 11)
    else:
        a.ribs(34, h - 21, 12, 20, DRIFT, -1)
        for y, end in ((18, 13), (6, 10)):
            a.line(WOOD[0], 32, h - y + 1, 47, h - end + 1, width=3)
            a.line(WOOD[4], 32, h - y, 47, h - end, width=2)
    if kind == "garage":
        a.panel(55, h - 27, 44, 25, IRON)
        a.boards(57, h - 25, 40, 17, TIN, 3)
        a.rect(57, h - 8, 40, 6, INK)
        for x in range(57, 97, 4):
            a.rect(x, h - 11, 4, 3, GOLD[2] if x % 8 == 1 else INK)
    if kind == "inn":
        a.shade(54, h - 22, 44, 4)
        for i, x in enumerate(range(53, 97, 5)):
            r = BONE if i % 2 else RED
            a.oval(x, h - 25, 5, 6, r[2])
            a.rect(x, h - 31, 5, 8, r[3])
    if kind in ("office", "garage", "inn"):
        a.put(sign(kind), 24, h - 45)
    return a.done(3)


def shack(wide: int, roof: Ramp, wall: Ramp, kind: str) -> Art:
    a = Art(wide, 4, wide + len(kind))
    w = a.w - 5
    if wall is WOOD:
        a.boards(4, 32, w - 6, 30, wall)
    else:
        a.ribs(4, 32, w - 6, 30, wall)
    a.specks(4, 55, w - 6, 7, RUST[2], wide * 9)
    for x in (3, w - 4):
        a.box(x, 34, 3, 28, WOOD)
    a.shade(3, 34, w - 4, 6)
    for y in (20, 6):
        for x in range(1, w, 12):
            r, deep = a.dice.choice([roof] * 5 + [TIN, RUST]), 14 + a.dice.randrange(3)
            span = min(12, w + 1 - x)
            a.ribs(x, y, span, deep, r, int(y == 6))
            a.rect(x, y + deep, span, 1, r[0])
            a.specks(x, y + deep - 4, max(2, span), 4, RUST[2], 5)
            a.dot(x + 1, y + 2, INK)
    a.tube(1, 4, w, 4, roof, True)
    a.tube(w - 16, 2, 6, 15, IRON)
    a.box(w - 18, 1, 10, 3, IRON, 3)
    a.ball(8, 13, 13, 10, IRON)
    a.oval(12, 16, 5, 3, INK)
    for x in (13, *range(56, w - 14, 22)):
        window(a, x, 43, GOLD if kind else IRON)
    return front(a, kind, roof)


def hull(wide: int, r: Ramp, kind: str) -> Art:
    a = Art(wide, 4, wide)
    w = a.w - 6
    a.boards(7, 40, w - 14, 22, WOOD)
    a.shade(7, 44, w - 14, 5)
    for x in range(2, w):
        bow = max(0, (x - w + 44) / 44) ** 2.4 * 30 + max(0, (14 - x) / 12) ** 2 * 9
        top, low = 8 + bow, 43 + 4 * (x / w) ** 4
        for i, colour in enumerate((RUST[3], RUST[2], BONE[3], r[3], r[2], r[2], r[1])):
            y, end = top + (low - top) * i / 7, top + (low - top) * (i + 1) / 7
            a.line(colour, x, y, x, end)
            if (x + i * 11) % 29 == 0:
                a.line(r[0], x, y, x, end)
            a.dot(x, int(y), RUST[1] if i < 3 else r[1 - i // 6])
        a.line(WOOD[3], x, top - 3, x, top - 1)
        a.line(WOOD[3], x, low, x, low + 1)
    a.specks(14, 10, w - 55, 9, BONE[3], 22)
    a.poly(WOOD[2], 2, 16, 2, 2, 10, 2, 14, 7)
    a.tube(52, 1, 5, 14, IRON)
    for x in (12, *range(54, w - 22, 18)):
        a.ball(x, 27, 10, 10, GOLD)
        a.oval(x + 2, 29, 6, 6, TEAL[0])
        a.dot(x + 4, 30, TEAL[4])
    a.oval(14, 48, 12, 12, BONE[4])
    a.rect(18, 48, 4, 12, RED[2])
    a.rect(14, 52, 12, 4, RED[2])
    a.oval(17, 51, 6, 6, DRIFT[0])
    return front(a, kind, r)


def bunker(wide: int, r: Ramp, kind: str) -> Art:
    a = Art(wide, 4, wide)
    w = a.w - 7
    a.rect(2, 30, w, 32, BONE[2])
    a.specks(2, 32, w, 28, BONE[1], 50)
    a.bricks(2, 54, w, 8, CLAY)
    a.rect(2, 37, w, 3, r[2])
    a.box(1, 7, w + 2, 26, BONE, 3)
    a.rect(5, 10, w - 6, 18, DRIFT[2])
    a.specks(5, 10, w - 6, 18, DRIFT[3], 40)
    a.shade(5, 10, w - 6, 3)
    a.shade(2, 33, w, 3)
    for x in range(54, w - 14, 16):
        a.panel(x, 12, 14, 12, PLUM)
        for i in (3, 7, 11):
            a.line(TEAL[2], x + i, 13, x + i, 22)
        a.line(TEAL[3], x + 1, 17, x + 12, 17)
    a.panel(14, 15, 4, 10, IRON)
    a.oval(6, 1, 20, 17, TIN[0])
    a.ball(7, 2, 18, 15, TIN)
    a.line(INK, 16, 10, 11, 5)
    a.dot(11, 5, RED[3])
    for x in (13, *range(56, w - 10, 22)):
        window(a, x, 42, GOLD if kind else IRON)
    return front(a, kind, r)


def lattice(a: Art, x: int, top: int, narrow: int, broad: int, r: Ramp) -> None:
    low = a.h - 4
    for y in range(top, low - 4, 12):
        end = min(low, y + 12)
        p, q = (narrow + (broad - narrow) * (v - top) / (low - top) for v in (y, end))
        a.line(r[1], x - p, y, x + q, end, x - q, end, x + p, y)
    a.line(r[3], x - narrow, top, x - broad, low, width=2)
    a.line(r[2], x + narrow, top, x + broad, low, width=2)
    for side in (-1, 1):
        a.box(x + side * broad - 2, low - 1, 6, 3, BONE)


def water_tower() -> Art:
    a = Art(3, 6)
    lattice(a, 23, 48, 14, 18, WOOD)
    a.tube(21, 48, 4, 42, TEAL)
    a.oval(2, 41, 43, 13, WOOD[2])
    a.tube(5, 16, 37, 32, TEAL)
    for y in (19, 39):
        a.pen.arc((5, y - 3, 41, y + 6), 0, 180, RUST[1], 2)
    a.specks(6, 40, 34, 8, RUST[2], 24)
    a.poly(BONE[4], 22, 27, 26, 35, 24, 39, 20, 39, 18, 35)
    a.round(a.mask(23, 2, 44, 16, 34, 20, 12, 20, 2, 16), RUST)
    return a.done(3)


def lighthouse() -> Art:
    a = Art(3, 8)
    body = a.mask(12, 34, 34, 34, 42, 120, 32, 125, 14, 125, 4, 120)
    a.round(body, BONE)
    for y in (46, 76, 106):
        a.round(
            body & a.mask(0, y, 23, y + 4, 47, y, 47, y + 14, 23, y + 18, 0, y + 14),
            RED,
        )
        a.panel(21, y - 8, 4, 8, IRON, 1)
    a.specks(10, 60, 26, 62, BONE[1], 40)
    a.tube(14, 15, 19, 17, GOLD)
    for x in (14, 20, 26, 32):
        a.line(IRON[1], x, 15, x, 31)
    a.round(a.mask(23, 2, 27, 7, 36, 15, 10, 15, 19, 7), TEAL)
    a.tube(6, 32, 35, 5, IRON, True)
    for x in range(6, 42, 5):
        a.line(IRON[2], x, 26, x, 32)
    a.line(IRON[3], 6, 26, 41, 26)
    return a.done(3)


def mast() -> Art:
    a = Art(2, 6)
    lattice(a, 15, 16, 2, 11, RED)
    a.line(TIN[3], 15, 4, 15, 18)
    for y, reach in ((10, 5), (15, 8), (28, 11)):
        a.line(TIN[4], 15 - reach, y, 15 + reach, y)
    a.ball(13, 1, 5, 5, RED)
    a.ball(17, 36, 11, 13, BONE)
    return a.done()


def dish() -> Art:
    a = Art(4, 4)
    a.panel(14, 51, 34, 10, BONE)
    a.round(a.mask(27, 30, 35, 30, 41, 54, 21, 54), IRON)
    a.oval(4, 5, 54, 39, BONE[0])
    a.oval(4, 3, 53, 37, BONE[4])
    a.oval(7, 5, 47, 32, BONE[1])
    a.oval(12, 10, 42, 27, BONE[2])
    a.oval(23, 16, 29, 20, BONE[3])
    for x, y in ((8, 20), (17, 8), (44, 8), (53, 22), (42, 35), (18, 34)):
        a.line(BONE[1], 32, 24, x, y)
    a.specks(14, 28, 20, 6, RUST[3], 10)
    a.line(IRON[1], 13, 29, 22, 6, 47, 27, width=2)
    a.ball(19, 2, 7, 7, RED)
    return a.done(3)


def cable(wide: int) -> Art:
    a = Art(wide, 1)
    for x in range(10, a.w - 8):
        y = 4 + int(5 * sin(3.14 * (x - 10) / (a.w - 18)))
        a.dot(x, y, INK)
        if x % 12 == 6:
            a.oval(x - 2, y + 1, 5, 6, INK)
            a.rect(x - 1, y + 2, 3, 3, (GOLD, TEAL, GOLD, RED)[x // 12 % 4][4])
    return a
