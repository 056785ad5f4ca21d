"""Furniture, trees and litter, each a whole number of tiles."""

from collections.abc import Callable
from functools import cache

import numpy as np
from PIL import Image, ImageDraw

from ...canvas import Canvas, Ramp, grid
from ...shapes import Mask
from .palette import (
    BLACK,
    BONE,
    CLIFF,
    FIRE,
    GEM,
    GOLD,
    ICE,
    MOSS,
    PINE,
    RED,
    SNOW,
    STONE,
)

FRAMES = 3
FLAT = ("crater", "breach", "tear")
SKULL = ".4554. 455554 405404 454054 .4444. .3.33."


class Art(Canvas):
    def poly(self, *xy: int) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).polygon(xy, fill=1)
        return np.array(image)

    def box(self, x: int, y: int, w: int, h: int) -> Mask:
        mask = ~self.everywhere
        mask[max(y, 0) : y + h, max(x, 0) : x + w] = True
        return mask

    def oval(self, x: float, y: float, rx: float, ry: float) -> Mask:
        v, u = np.indices(self.solid.shape) + 0.5
        return np.asarray(np.hypot((u - x) / rx, (v - y) / ry) <= 1)

    def text(self, rows: str, ramp: Ramp, x: int, y: int) -> None:
        self.paste(grid(rows, {str(i): (ramp, i) for i in range(7)}), x, y)

    def flame(self, x: int, y: int, size: int, frame: int) -> None:
        for level, r in ((2, size), (4, size - 1), (6, size // 2)):
            tip = x + (-1, 1, 0)[frame] * r // 2
            top = y - r * 3 + frame % 2 * 2
            shape = self.poly(
                x - r,
                y - r,
                x - r + 1,
                y - r * 2 + frame,
                x - 1,
                y - r - 1,
                tip,
                top,
                x + r,
                y - r,
                x + r // 2,
                y,
                x - r // 2,
                y,
            )
            self.fill(shape, FIRE, level)


def pillar(stone: Ramp, broken: bool) -> Art:
    a = Art(32, 48)
    a.plate(a.box(2, 26, 28, 15), stone, 4)
    a.plate(a.box(2, 41, 28, 6), stone, 2)
    shaft = (
        a.poly(8, 17, 12, 12, 16, 18, 19, 16, 23, 21, 23, 35, 8, 35)
        if broken
        else a.box(8, 7, 16, 28)
    )
    a.tube(a.oval(16, 35, 11, 5), GOLD if stone == BLACK else stone, 3)
    a.tube(shaft | a.oval(16, 34, 8, 3), stone, 3)
    for x in (11, 15, 19):
        a.shade(a.box(x, 0, 1, 35) & shaft, -1)
    if broken:
        a.plate(a.poly(8, 17, 12, 12, 16, 18, 19, 16, 23, 21, 16, 23), stone, 5)
        a.dome(a.poly(22, 37, 27, 33, 30, 39, 25, 41), stone, 4)
    else:
        a.tube(a.box(6, 10, 20, 3), GOLD, 3)
        a.plate(a.box(4, 1, 24, 6), stone, 5)
        a.plate(a.box(4, 7, 24, 3), stone, 3)
    if stone == STONE:
        a.tint((a.oval(5, 41, 6, 4) | a.oval(10, 38, 3, 3)) & a.solid, MOSS)
    return a.outline(stone)


def tomb(opened: bool) -> Art:
    a = Art(32, 48)
    a.plate(a.box(2, 36, 28, 11), STONE, 2)
    for x in (5, 13, 21):
        a.plate(a.box(x, 41, 6, 4), STONE, 3)
    a.plate(a.poly(6, 2, 25, 2, 29, 9, 29, 38, 2, 38, 2, 9), STONE, 4)
    if opened:
        a.fill(a.box(7, 6, 18, 29), STONE, 0)
        a.text(SKULL, BONE, 12, 8)
        a.text("3445443 ...4... 3445443 ...4... .34543.", BONE, 12, 16)
        a.plate(a.poly(1, 27, 14, 22, 18, 25, 26, 20, 30, 37, 5, 42), STONE, 5)
        a.plate(a.poly(15, 27, 17, 27, 19, 37, 17, 37), GOLD, 3)
    else:
        a.tube(a.poly(9, 15, 22, 15, 20, 35, 11, 35), STONE, 4)
        a.dome(a.oval(16, 11, 4, 4), STONE, 5)
        a.text("5.55.4 454443", GOLD, 13, 5)
        a.text("22..22", STONE, 13, 11)
        a.plate(a.box(15, 17, 2, 16) | a.box(12, 20, 8, 2), GOLD, 4)
    return a.outline(STONE)


def soldier(kneeling: bool) -> Art:
    a = Art(32, 48)
    a.plate(a.poly(3, 44, 2, 22, 7, 8, 17, 3, 26, 10, 29, 27, 28, 44), ICE, 4)
    a.shade(a.poly(17, 3, 26, 10, 29, 27, 28, 44, 21, 44, 22, 14), -1)
    y = 5 * kneeling
    a.tube(a.box(11, 32, 4, 10), CLIFF, 1, 0)
    a.tube(a.box(17, 32, 4, 10), CLIFF, 1, 0)
    a.plate(a.poly(8, 20 + y, 23, 19 + y, 19, 27 + y, 21, 34, 11, 34), CLIFF, 2)
    a.text("..343.. .34432. 3443221 3000001 3320211 .32021.", CLIFF, 12, 13 + y)
    a.text(".445 44..", RED, 14, 11 + y)
    a.plate(a.poly(5, 25, 13, 25, 13, 32, 9, 37, 5, 32), CLIFF, 3)
    a.fill(a.box(9, 26, 1, 8) | a.box(7, 28, 5, 1), GOLD, 4)
    a.fill(a.box(23, 11 + y, 2, 13) | a.box(21, 22 + y, 6, 1), CLIFF, 6)
    a.fill(a.poly(5, 21, 9, 10, 13, 8, 9, 12), ICE, 6)
    a.outline(CLIFF)
    a.plate(a.oval(10, 44, 10, 4) | a.oval(23, 45, 9, 3), SNOW, 5, 0)
    return a


def pine(lean: int) -> Art:
    a = Art(32, 48)
    a.tube(a.box(13, 38, 6, 8), BLACK, 3)
    for y, r in ((23, 14), (15, 12), (8, 9), (1, 6)):
        x = 15 + lean * (y < 10)
        b = y + 9 + r // 2
        bough = a.poly(
            x,
            y,
            x + r,
            b - 1,
            x + r // 2,
            b - 2,
            x + r // 3,
            b + 2,
            x,
            b - 1,
            x - r // 2,
            b + 1,
            x - r // 2 - 1,
            b - 2,
            x - r,
            b,
        )
        a.tube(bough, PINE, 2)
        a.tube(
            bough
            & a.poly(
                x,
                y - 2,
                x + r,
                b - 5,
                x + 3,
                b - 7,
                x,
                b - 4,
                x - 3,
                b - 6,
                x - r,
                b - 2,
            ),
            SNOW,
            4,
            0,
        )
    return a.outline(PINE)


def crystal(frame: int) -> Art:
    a = Art(32, 32)
    for x, tip, y, r in (
        (16, 15, 1, 5),
        (10, 3, 11, 4),
        (21, 28, 9, 4),
        (17, 19, 18, 3),
    ):
        a.plate(
            a.poly(
                x - r + 1,
                28,
                tip - r + 1,
                y + 6,
                tip,
                y,
                tip + r - 1,
                y + 5,
                x + r - 1,
                28,
            ),
            GEM,
            2,
        )
        a.fill(a.poly(x - r + 2, 27, tip - r + 2, y + 6, tip, y + 1, x, 27), GEM, 4)
    a.outline(GEM)
    a.plate(a.oval(11, 29, 9, 3) | a.oval(22, 30, 8, 2), SNOW, 5, 0)
    a.text("..5.. ..6.. 56665 ..6.. ..5..", GEM, *((12, 5), (24, 12), (4, 15))[frame])
    return a


def brazier(frame: int) -> Art:
    a = Art(32, 48)
    a.plate(a.box(3, 31, 26, 11), BLACK, 4)
    a.plate(a.box(3, 42, 26, 5), BLACK, 2)
    a.tube(a.poly(13, 27, 18, 27, 18, 34, 23, 38, 8, 38, 13, 34), GOLD, 2)
    a.tube(a.poly(3, 17, 7, 21, 24, 21, 28, 17, 26, 25, 20, 30, 11, 30, 5, 25), GOLD, 3)
    a.fill(a.oval(16, 22, 9, 3), FIRE, 1)
    a.outline(BLACK)
    a.flame(16, 23, 7, frame)
    return a


def throne() -> Art:
    a = Art(64, 64)
    for x, y in ((12, 16), (52, 16), (22, 7), (42, 7), (32, 1)):
        a.plate(
            a.poly(x, y, x + 5, y + 10, x + 4, 52, x - 5, 52, x - 5, y + 10), BLACK, 4
        )
        a.fill(a.poly(x, y + 1, x + 1, y + 9, x - 1, 48), GOLD, 4)
    a.plate(a.poly(20, 48, 20, 24, 32, 14, 43, 24, 43, 48), GOLD, 3)
    a.tube(a.poly(23, 48, 23, 25, 32, 18, 40, 25, 40, 48), RED, 2)
    a.fill(a.poly(34, 20, 29, 30, 34, 34, 30, 44, 36, 33, 31, 29), BLACK, 0)
    a.plate(a.box(4, 55, 56, 8), BLACK, 4)
    a.plate(a.box(20, 44, 24, 7), RED, 4)
    a.plate(a.box(18, 51, 28, 6), GOLD, 2)
    for x in (14, 43):
        a.tube(a.box(x, 40, 7, 18), GOLD, 3)
        a.text(SKULL, BONE, x, 36)
    return a.outline(BLACK)


def door(stone: Ramp, trim: Ramp) -> Art:
    a = Art(48, 48)
    a.plate(a.poly(2, 47, 2, 20, 10, 8, 24, 2, 37, 8, 45, 20, 45, 47), stone, 4)
    for y in (20, 29, 38):
        a.groove(a.box(2, y, 44, 1))
    hole = a.oval(24, 27, 14, 14) | a.box(10, 27, 28, 21)
    a.plate(a.oval(24, 27, 16, 16) | a.box(8, 27, 32, 21), trim, 3)
    a.fill(hole, stone, 0)
    for i in range(3):
        a.plate(a.box(12 - i, 36 + i * 4, 24 + i * 2, 4), stone, i + 1, 0)
    a.text("5..55..4 54.54.43 45444433 34433322", trim, 20, 5)
    return a.outline(stone)


def hanging(name: str, frame: int) -> Art:
    a = Art(16, 32)
    if name == "torch":
        a.tube(a.poly(4, 14, 11, 14, 9, 18, 8, 25, 7, 25, 6, 18), GOLD, 2)
        a.outline(STONE)
        a.flame(8, 14, 4, frame)
        return a
    if name == "niche":
        a.plate(a.oval(8, 13, 7, 7) | a.box(1, 13, 14, 11), STONE, 4)
        a.fill(a.oval(8, 13, 5, 5) | a.box(3, 13, 10, 9), STONE, 0)
        a.text(SKULL, BONE, 5, 16)
        return a
    a.tube(a.poly(2, 4, 13, 4, 13, 27, 10, 23, 8, 29, 5, 22, 2, 26), RED, 3)
    a.plate(a.box(1, 3, 14, 2), GOLD, 3)
    a.text("5.55.4 454443 ...... ..54.. 454433 ..54.. ..54.. ..53.. ..4...", GOLD, 5, 9)
    return a.outline(BLACK)


def heap(ramp: Ramp) -> Art:
    a = Art(16, 16)
    a.dome(a.poly(2, 11, 4, 3, 10, 1, 14, 7, 13, 13, 5, 13), ramp, 3)
    a.dome(a.poly(1, 14, 2, 9, 6, 8, 9, 14), ramp, 4)
    return a.outline(ramp)


def candles(frame: int) -> Art:
    a = Art(16, 16)
    a.plate(a.oval(8, 12, 6, 2), GOLD, 2)
    for x, y in ((7, 5), (3, 8), (11, 9)):
        a.plate(a.box(x, y, 2, 13 - y), BONE, 5, 0)
    a.outline(STONE)
    for i, (x, y) in enumerate(((7, 1), (3, 4), (11, 5))):
        a.text(
            ("3. 43 64 55", ".3 34 46 55", ".. 33 65 55")[(frame + i) % 3], FIRE, x, y
        )
    return a


def crater(turned: bool) -> Canvas:
    """Shattered paving, flat enough to walk over."""
    a = Art(48, 32)
    for line in (
        (1, 9, 9, 11, 15, 16, 9, 12),
        (30, 12, 36, 5, 45, 3, 36, 6),
        (30, 19, 38, 23, 41, 30, 37, 23),
        (19, 20, 15, 26, 8, 29, 15, 25),
    ):
        a.fill(a.poly(*line), BLACK, 1)
    hole = a.poly(12, 15, 18, 8, 24, 10, 31, 8, 35, 16, 30, 23, 23, 21, 17, 23)
    a.fill(hole, BLACK, 2)
    a.fill(hole & ~np.roll(hole, 2, 0), BLACK, 1)
    a.fill(np.roll(hole, 1, 0) & ~hole, BLACK, 5)
    for x, y in ((16, 14), (25, 12), (23, 17), (35, 11), (8, 19)):
        a.plate(a.poly(x, y, x + 4, y - 1, x + 5, y + 2, x + 1, y + 3), BLACK, 4)
    return a.flipped() if turned else a


def tear() -> Art:
    a = Art(16, 16)
    hole = a.poly(1, 3, 5, 4, 6, 6, 10, 6, 11, 9, 14, 12, 9, 11, 7, 9, 4, 8)
    a.fill(hole, BLACK, 3)
    a.outline(RED, 1)
    a.text("5.... 45.5. .4454", RED, 3, 9)
    return a


LITTER = {
    "skull": (SKULL, BONE),
    "bones": ("44....... 443....43 ..33.334. ...333... .433.33.. .43....43", BONE),
    "ribs": ("..3.3.3... .4.4.4.3.. 3444444343 .3.3.3.2.. ..2.2.2...", BONE),
    "rubble": (
        "..554..... .54443.... .44332..54 ..111..432 54......11 321.......",
        STONE,
    ),
    "moss": ("..33..... .3443.33. 23332343. .222..22. ...33.... ..2332...", MOSS),
    "shards": (".554..... 54443.... .3321..54 .....5432 543...11. .21......", BLACK),
    "drift": ("....5555.... ..55544455.. 554443333345 ..3322223...", SNOW),
    "tuft": ("..6...5. 5.2..62. 62.2.2.6 .2.12.2. ..2112.. .555555.", SNOW),
    "blade": ("..4.. ..2.. 45432 ..61. ..51. ..51. ..51. .6665", CLIFF),
}


@cache
def picture(name: str, frame: int = 0) -> Image.Image:
    if name in LITTER:
        a = Art(16, 16)
        a.text(*LITTER[name], 3, 5)
        return a.image()
    if name in ("torch", "niche", "banner"):
        return hanging(name, frame).image()
    drawings: dict[str, Callable[[], Canvas]] = {
        "pillar": lambda: pillar(STONE, False),
        "stump": lambda: pillar(STONE, True),
        "column": lambda: pillar(BLACK, False),
        "ruin": lambda: pillar(BLACK, True),
        "tomb": lambda: tomb(False),
        "grave": lambda: tomb(True),
        "soldier": lambda: soldier(False),
        "kneeler": lambda: soldier(True),
        "pine": lambda: pine(0),
        "fir": lambda: pine(1),
        "crystal": lambda: crystal(frame),
        "brazier": lambda: brazier(frame),
        "throne": throne,
        "candles": lambda: candles(frame),
        "crater": lambda: crater(False),
        "breach": lambda: crater(True),
        "tear": tear,
        "heap": lambda: heap(STONE),
        "boulder": lambda: heap(CLIFF),
        "crypt door": lambda: door(STONE, GOLD),
        "ice door": lambda: door(CLIFF, GEM),
        "throne door": lambda: door(BLACK, GOLD),
    }
    return drawings[name]().image()
