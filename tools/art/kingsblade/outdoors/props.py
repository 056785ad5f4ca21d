"""Trees, ruins and camp furniture."""

from collections.abc import Callable
from functools import cache
from math import cos, pi, sin

from PIL import Image

from .brush import (
    CHAR,
    FIRE,
    GOLD,
    ICE,
    INK,
    LEAF,
    PINE,
    ROSE,
    STONE,
    WOOD,
    Brush,
    Ramp,
)

CROWNS = {"oak": LEAF, "pine": PINE, "maple": GOLD, "cherry": ROSE}


def tree(kind: str, frame: int) -> Image.Image:
    b = Brush(3, 4, len(kind))
    bark = CHAR if kind == "snag" else WOOD
    b.poly(
        bark[1], 19, 24, 29, 24, 30, 52, 37, 60, 28, 58, 24, 62, 20, 58, 11, 60, 18, 52
    )
    b.line(bark[2], 22, 26, 21, 52, 15, 58, width=3)
    b.line(bark[3], 20, 34, 20, 51, 15, 57)
    b.line(bark[2], 26, 42, 25, 59, width=2)
    if kind == "snag":
        for limb in (
            (21, 38, 10, 28, 7, 14),
            (27, 32, 38, 23, 41, 9),
            (24, 26, 21, 15, 25, 4),
            (10, 28, 2, 26),
            (35, 25, 32, 14),
        ):
            b.line(bark[2], *limb, width=4)
            b.line(bark[4], *limb)
        b.line(FIRE[1 + frame % 2], 25, 33, 24, 39, 27, 44, 25, 52)
    elif kind == "pine":
        for y, r in ((42, 18), (32, 15), (23, 11), (15, 7), (8, 3)):
            b.foliage(PINE, 24, y, r, 6 if r > 3 else 4)
    else:
        for x, y, rx, ry in (
            (24, 33, 16, 10),
            (24, 15, 14, 11),
            (14, 27, 9, 9),
            (34, 27, 9, 9),
            (23, 25, 10, 8),
        ):
            b.foliage(CROWNS[kind], x, y, rx, ry)
    return b.done(20)


def column(height: int) -> Image.Image:
    b = Brush(1, 3, height)
    b.block(STONE, 1, 38, 15, 9, 4)
    for x, shade in enumerate((3, 4, 3, 2, 3, 3, 1, 2, 2, 1)):
        top = 40 - height + (2, 1, 0, 0, 1, 3, 4, 3, 5, 6)[x]
        b.line(STONE[shade], 3 + x, top, 3 + x, 40)
        b.box(STONE[4], 3 + x, top, 1, 2)
    b.line(STONE[1], 3, 29, 7, 30, 9, 33, 12, 32)
    b.ivy(4, 48 - height, height - 4)
    return b.done(8)


def gate(ramp: Ramp, wide: int, kind: str) -> Image.Image:
    b = Brush(wide, 4, wide)
    mid, r = wide * 8, 20 if kind == "gate" else 13
    b.bricks(ramp, mid - (wide * 16 - 4) // 10 * 5, 15, (wide * 16 - 4) // 10, 8)
    for x in range(3, wide * 16 - 10, 12):
        b.block(ramp, x, 7 + x % 5 * (kind != "gate"), 10, 11, 4)
    for shade, grow in ((ramp[0], 6), (ramp[3], 5), (INK, 0)):
        b.oval(shade, mid, 36, r + grow, 14 + grow)
        b.box(shade, mid - r - grow, 36, 2 * (r + grow) + 1, 27)
    for i in range(9):
        c, s = cos(i * pi / 8), sin(i * pi / 8)
        b.line(ramp[1], mid + c * r, 36 - s * 14, mid + c * (r + 5), 36 - s * 19)
    if kind == "gate":
        for x in range(-18, 18, 4):
            top = 24 + (x + 2) ** 2 // 40
            b.block(WOOD, mid + x + 1, top, 4, 63 - top)
        for y in (37, 54):
            b.block(GOLD, mid - 18, y, 38, 4)
        b.box(INK, mid, 24, 1, 39)
        b.poly(
            GOLD[3],
            mid - 8,
            18,
            mid - 10,
            5,
            mid - 4,
            11,
            mid,
            2,
            mid + 4,
            11,
            mid + 10,
            5,
            mid + 8,
            18,
        )
        b.block(GOLD, mid - 8, 16, 17, 4)
        for x in (mid - 41, mid + 30):
            b.poly(FIRE[0], x, 22, x + 11, 22, x + 11, 54, x + 6, 48, x, 55)
            b.line(GOLD[3], x + 5, 27, x + 5, 43)
            b.line(GOLD[3], x + 2, 31, x + 8, 31)
    else:
        for i, shade in enumerate((ramp[2], ramp[1], ramp[0], CHAR[1])):
            b.box(shade, mid - r + i, 59 - i * 5, 2 * (r - i) + 1, 4)
    for x in range(5, wide * 16 - 5, 6):
        if kind == "frost":
            b.poly(ICE[4], x - 3, 17, x + 3, 17, x, 23 + x * 7 % 11)
            b.oval(ICE[4], x, 16, 4, 2)
        elif kind == "stair" and abs(x - mid) > 16:
            b.ivy(x, 12, 8 + x * 7 % 30)
    return b.done()


def statue() -> Image.Image:
    b = Brush(7, 4)
    b.block(STONE, 2, 43, 36, 19, 8)
    b.block(GOLD, 12, 54, 16, 5)
    for x, top in ((8, 18), (22, 26)):
        b.block(STONE, x, top, 11, 45 - top, 3)
        b.block(STONE, x - 2, 41, 13, 7, 3)
        b.line(STONE[3], x + 2, top, x + 2, 40, width=2)
    b.ivy(7, 24, 32)
    b.poly(STONE[1], 44, 61, 46, 42, 58, 35, 96, 40, 107, 61)
    b.block(STONE, 56, 21, 38, 34)
    b.oval(STONE[3], 74, 33, 14, 16)
    b.poly(STONE[4], 62, 24, 75, 23, 73, 38, 62, 39)
    for x in (64, 78):
        b.line(STONE[1], x - 1, 28, x + 8, 28, width=2)
        b.line(STONE[0], x, 32, x + 3, 33, x + 6, 32)
    b.line(STONE[1], 75, 30, 77, 39, 72, 40)
    b.poly(STONE[2], 59, 39, 74, 42, 90, 39, 86, 55, 74, 62, 62, 55)
    for x in range(62, 88, 4):
        b.line(
            STONE[4 if x < 75 else 3], x, 45, x + (74 - x) // 4, 60 - abs(74 - x) // 2
        )
    b.line(STONE[0], 68, 47, 74, 45, 80, 47, width=2)
    b.poly(GOLD[2], 56, 22, 53, 6, 63, 14, 67, 3, 74, 13, 81, 3, 86, 14, 93, 12, 93, 22)
    b.line(GOLD[4], 53, 6, 63, 14, 67, 3, 74, 13, 81, 3)
    b.block(GOLD, 55, 19, 40, 6, 2)
    b.oval(FIRE[0], 74, 20, 2, 2)
    b.ivy(89, 20, 36)
    for x in (49, 98):
        b.foliage(LEAF, x, 55, 8, 4)
    return b.done(54)


def forge(frame: int) -> Image.Image:
    b = Brush(4, 4)
    b.bricks(STONE, 12, 3, 2, 5)
    b.block(CHAR, 10, 2, 24, 6, 3)
    b.bricks(STONE, 2, 31, 4, 5)
    b.block(STONE, 1, 26, 42, 8, 5)
    b.oval(INK, 21, 47, 11, 10)
    b.oval(FIRE[0], 21, 52, 10, 6)
    b.flame(21, 56, 7, frame)
    b.block(WOOD, 46, 52, 14, 10, 3)
    b.poly(STONE[1], 41, 43, 62, 42, 62, 47, 56, 49, 59, 54, 47, 54, 50, 49)
    b.poly(STONE[4], 41, 43, 48, 41, 62, 41, 62, 44, 48, 45)
    b.box(FIRE[2], 50, 41, 8, 2)
    return b.done(31)


def stall() -> Image.Image:
    b = Brush(4, 4)
    b.box(WOOD[0], 6, 26, 52, 24)
    for x in range(4, 60, 8):
        b.block(WOOD, x, 50, 8, 12)
    b.block(WOOD, 2, 45, 60, 8, 5)
    for x in (4, 56):
        b.block(WOOD, x, 24, 4, 24)
    for i, ramp in enumerate((FIRE, ICE, LEAF, GOLD, ROSE)):
        b.oval(ramp[2], 14 + i * 9, 45, 3, 3)
        b.box(ramp[4], 13 + i * 9, 39, 2, 5)
    for i in range(7):
        dark, light = (STONE[3], STONE[4]) if i % 2 else FIRE[:2]
        x = 4 + i * 8
        b.oval(dark, x + 4, 30, 4, 4)
        b.poly(light, 10 + i * 6, 11, 16 + i * 6, 11, x + 8, 27, x, 27)
    return b.done(31)


def tent() -> Image.Image:
    b = Brush(3, 3)
    b.poly(GOLD[2], 2, 44, 6, 25, 24, 5, 42, 25, 46, 44)
    b.poly(GOLD[3], 2, 44, 6, 25, 24, 5, 24, 19)
    b.poly(GOLD[1], 3, 44, 24, 19, 45, 44)
    b.poly(INK, 16, 44, 24, 23, 32, 44)
    b.line(GOLD[4], 3, 43, 24, 19, 24, 3)
    b.block(WOOD, 11, 24, 6, 5)
    return b.done(23)


def log() -> Image.Image:
    b = Brush(3, 1)
    b.oval(WOOD[1], 6, 8, 4, 6)
    b.block(WOOD, 5, 2, 37, 13, 3)
    for x, y in ((8, 7), (20, 10), (27, 6)):
        b.line(WOOD[1], x, y, x + 9, y)
    for shade, r in ((4, 4), (2, 3), (3, 2), (1, 1)):
        b.oval(WOOD[shade], 42, 8, r, r + 2)
    b.foliage(LEAF, 15, 4, 5, 1)
    b.oval(FIRE[1], 30, 11, 2, 1)
    return b.done(23)


def fire(camp: bool, frame: int) -> Image.Image:
    b = Brush(1, 2)
    if camp:
        for x, y in ((1, 22), (10, 22), (1, 26), (10, 26), (5, 27)):
            b.block(STONE, x, y, 6, 5, 2)
        b.line(WOOD[2], 3, 27, 12, 23, width=3)
    else:
        b.block(STONE, 3, 27, 11, 4)
        b.block(STONE, 6, 18, 5, 10)
        b.block(GOLD, 2, 15, 13, 5)
    b.flame(8, 25 if camp else 15, 6 if camp else 5, frame)
    return b.done(7)


def small(kind: str) -> Image.Image:
    b = Brush(1, 1, 2)
    if kind == "bush":
        for x, y in ((8, 6), (5, 10), (10, 10)):
            b.foliage(LEAF, x, y, 3, 3)
        b.box(ROSE[3], 5, 6)
        b.box(ROSE[3], 10, 9)
    elif kind == "crate":
        b.block(WOOD, 1, 1, 14, 14, 5)
        b.line(WOOD[4], 2, 7, 12, 12)
    elif kind == "wall":
        b.bricks(STONE, 0, 6, 2, 2)
        b.block(STONE, 0, 0, 16, 8, 6)
        return b.image
    else:
        ramp = CHAR if kind == "cinder" else STONE
        b.poly(ramp[1], 1, 12, 3, 4, 9, 2, 14, 7, 14, 13, 7, 14)
        b.poly(ramp[2], 1, 11, 3, 4, 9, 2, 12, 7, 7, 12)
        b.poly(ramp[3], 3, 5, 9, 2, 10, 6, 5, 8)
    return b.done(7)


@cache
def prop(kind: str, frame: int) -> Image.Image:
    if kind in CROWNS or kind == "snag":
        return tree(kind, frame)
    makers: dict[str, Callable[[], Image.Image]] = {
        "column": lambda: column(38),
        "stub": lambda: column(19),
        "stair": lambda: gate(STONE, 5, kind),
        "frost": lambda: gate(ICE, 5, kind),
        "gate": lambda: gate(STONE, 7, kind),
        "statue": statue,
        "forge": lambda: forge(frame),
        "stall": stall,
        "tent": tent,
        "log": log,
        "campfire": lambda: fire(True, frame),
        "brazier": lambda: fire(False, frame),
    }
    return makers[kind]() if kind in makers else small(kind)
