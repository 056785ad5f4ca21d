"""The title and ending pictures."""

import random

import numpy as np

from ...canvas import Canvas, Ramp
from ...dust_and_treads.monsters.figure import Figure, parse, smooth
from ...shapes import moved
from .palette import (
    BONE,
    DARK,
    EMBER,
    GOLD,
    HIDE,
    ICE,
    IRON,
    LIME,
    MOSS,
    PLUM,
    RED,
    SLATE,
    STONE,
    ramp,
)

Y, X = np.indices((270, 480))
DITHER = np.array([[0, 2], [3, 1]])[Y % 2, X % 2] / 4 - 0.375
DAWN = ramp("201c48 342860 523474 7c447c b05878 e07c68") + (
    0xF8A860,
    0xFFD484,
    0xFFF0B8,
)
DAY = (
    0x34488C,
    0x4464A8,
    0x5C84BC,
    0x84A4CC,
    0xB4BCCC,
    0xE4C4B4,
    0xF8CC98,
    0xFFE0A0,
    0xFFF0B8,
    0xFFF8DC,
)
HAZE = ramp("2c2650 40326a 5c407c 845484 b46c84 e8987c")
MEADOW = ramp("305c58 448058 64a054 8cbc5c b8d474 e8e8a0")


def sky(f: Figure, colours: Ramp, x: int, y: int) -> None:
    """Dithered bands round the sun at x, y, with rays and underlit clouds."""
    rng = random.Random(x)
    reach = np.hypot((X - x) * 0.3, Y - y)
    tone = 9.6 - reach / 19 + 0.4 * (np.sin(np.arctan2(Y - y, X - x) * 15) > 0.4)
    for _ in range(17):
        u, v = rng.randrange(480), rng.randrange(25, y - 12)
        cloud = f.cover(
            *(
                f.oval(
                    u + d,
                    v - rng.random() * (38 - abs(d)) / 6,
                    rng.uniform(9, 22),
                    rng.uniform(1.5, 4),
                )
                for d in range(-36, 37, 9)
            )
        )
        tone[cloud] = np.round(9.6 - abs(v - y) / 19 - abs(u - x) / 130) - 1.5
        tone[cloud & ~moved(cloud, 0, -2)] += 3
    index = np.clip(tone + DITHER * 0.5, 0, 9).astype(int)
    f.fill(f.everywhere, DARK, 0)
    f.ramps[:] = np.array(colours)[index][..., None]
    f.fill(np.hypot(X - x, Y - y) < 17, GOLD, 6)


def ridge(
    f: Figure, colour: Ramp, level: int, y: int, height: float, rough: float
) -> None:
    crest = y + height * (np.sin(X / 47 + y) + np.sin(X / 23 + y * 2) * 0.4)
    crest -= rough * (abs(np.sin(X / 13 + y)) * -2 + abs(np.sin(X / 4.3)) * 0.5)
    depth = Y - crest
    lit = depth + DITHER * 5 < 4 + 3 * np.sin(X / 9 + Y / 3)
    f.fill(depth > 0, colour, level + lit)


def woods(f: Figure, colour: Ramp, level: int, spans: str) -> None:
    rng = random.Random(spans)
    for left, right, y, h in parse(spans):
        for x in range(int(left), int(right), int(h / 3)):
            v, w = y + rng.uniform(-3, 3), h * rng.uniform(0.22, 0.36)
            for tier in (1, 0.75, 0.5):
                base = v - (1 - tier) * w * 4
                f.slab(
                    colour,
                    f"{x - w * tier},{base} {x},{base - w * 2} {x + w * tier},{base}",
                    level,
                )


def castle(f: Figure, x: int, y: int, wall: Ramp, level: int, roof: Ramp) -> None:
    f.move(x, y)
    f.box(wall, "-28,-14,56,16", level)
    for u, w, h in parse("-11,8,35 6,8,40 -4,10,52 -21,7,24 17,7,28 -32,7,17 28,7,18"):
        f.box(wall, f"{u},{-h},{w},{h + 2} {u - 1},{-h},{w + 2},3", level)
        f.slab(
            roof, f"{u - 1},{-h} {u + w / 2},{-h - w * 1.9} {u + w + 1},{-h}", level - 1
        )
        f.line(roof, f"{u + w / 2},{6 - h} {u + w / 2},{8 - h}", 4)
    f.flat(roof, "-2,2 -2,-6 1,-9 4,-6 4,2", 2)
    f.move()


def grass(f: Figure, top: int, count: int) -> None:
    rng = random.Random(top)
    for i in range(count):
        x, y = rng.randrange(3, 476), rng.randrange(top, 268)
        if tuple(f.ramps[y, x]) in (MOSS, MEADOW):
            for u, v in ((0, 0), (0, 1), (0, 2), (-1, 0), (-2, 1), (2, 1), (3, 2)):
                f.level[y - v, x + u] += 1 if i % 3 else -1
            if i % 11 == 0 and x < 290 and y < 235:
                f.ramps[y - 3, x], f.level[y - 3, x] = GOLD, 5


def pillar(f: Figure, x: int, top: int, foot: int, w: int) -> None:
    """A broken, fluted column with ivy."""
    shaft = f.cover(
        parse(
            f"{x},{foot} {x},{top} {x + w * 0.3},{top + 6} {x + w * 0.6},{top + 2} {x + w},{top + 13} {x + w},{foot}"
        )
    )
    f.fill(shaft, STONE, 2 + (X > x + w / 2) + (X > x + w - 3) * 2 - ((X - x) % 5 == 1))
    f.groove(shaft & ((Y - top + X // 9) % 23 == 20))
    f.box(STONE, f"{x - 3},{foot - 5},{w + 6},5 {x - 6},{foot},{w + 12},7")
    rng = random.Random(x)
    for y in range(top + 16, foot + 6, 2):
        u = x + w / 2 + np.sin(y / 11) * w / 2 + rng.uniform(-3, 3)
        f.slab(
            MOSS,
            f"{u - 3},{y} {u},{y - 2} {u + 3},{y} {u},{y + 4}",
            rng.choice((2, 2, 3)),
        )


def shrine(f: Figure, x: int, y: int, blade: int) -> None:
    """The stone, whose top is at x, y, with `blade` pixels of steel showing."""
    glow = np.hypot(X - x, (Y - y + blade * 0.7 + 8) * 0.6) + DITHER * 12
    f.shade(glow < 22, 1)
    p = Figure(480, 270)
    p.move(x, y)
    p.slab(STONE, "-42,30 -34,23 36,23 45,30 44,36 -41,36", 3)
    rock = p.hull(STONE, "-29,28 -24,9 -12,0 11,-1 23,8 30,28 4,31", 4)
    p.paint(
        MOSS,
        "-32,5 -12,-2 -8,4 -16,9 -17,16 -22,13 -30,25|17,22 30,17 32,31 11,31",
        rock,
    )
    p.seam("1,1 5,7 12,9 14,16|-11,15 -14,22 -10,29")
    p.line(ICE, "0,11 4,16 0,21 -4,16 0,11|0,9 0,25", 5)
    p.slab(IRON, f"-4,3 -4,{-blade} 4,{-blade} 4,3", 5)
    p.line(ICE, f"0,1 0,{-blade}", 3)
    p.move(x, y - blade)
    p.limb(RED, "0,-14,2.2 0,-2,2.2", 3, 3)
    p.limb(GOLD, "-14,3,1.2 -9,-1,2 0,-2,2.6 9,-1,2 14,3,1.2|0,-17,3.3 0,-16,3.3", 4)
    p.ball(ICE, "0,-1,2.5", 4)
    f.paste(p.outline(DARK, 1))
    rng = random.Random(blade)
    for _ in range(6 + blade // 4):
        u, v, r = (
            x + rng.choice((-1, 1)) * rng.randint(7, 28),
            y - rng.randint(0, blade + 24),
            rng.randint(0, 2),
        )
        f.line(GOLD, f"{u - r},{v} {u + r},{v}|{u},{v - r} {u},{v + r}", 6)


def swordsman(scale: float, stride: int) -> Canvas:
    """The hero from behind, rim-lit from the right."""
    f = Figure(int(90 * scale), int(104 * scale), 0, scale)
    f.limb(DARK, f"48,68,5 {47 + stride / 2},86,4|62,68,5 64,82,4")
    f.limb(
        HIDE,
        f"{47 + stride / 2},86,4.4 {46 + stride},98,4|64,{85 - stride},4.4 {65 - stride / 2},{97 - stride * 1.5},4",
        2,
    )
    f.limb(IRON, "67,35,5 73,49,4", 2)
    f.limb(HIDE, "73,50,3.6 75,60,3.4")
    f.hull(
        IRON,
        "47,27 64,27 70,34 69,55 71,77 62,75 56,82 47,77 38,82 35,76 25,76 35,55 39,35",
        2,
    )
    for path in (
        "46,38 39,60 33,76 42,64",
        "53,42 48,66 47,77 53,64",
        "63,42 61,62 62,75 65,62",
    ):
        f.flat(IRON, path, 1)
    f.line(IRON, "49,42 43,72|58,44 56,76", 3)
    f.limb(HIDE, "66,33,2.4 42,68,2", 3)
    f.limb(GOLD, "67,31,2.8 65,34,2.8|43,66,2.3 40,71,1.3")
    f.limb(RED, "46,28,3.5 56,30,4 65,27,3.5")
    f.blob(IRON, "46,22 48,11 56,5 64,11 66,22 59,27 53,33 50,27", 3)
    f.seam("56,8 54,18 53,29")
    f.blob(RED, "47,26 35,25 24,20 13,23 3,18 9,28 23,27 34,32 46,31")
    f.blob(RED, "46,30 35,35 26,35 15,42 28,40 37,40", 2)
    f.fill(f.solid & ~moved(f.solid, -1, 1), EMBER, 4)
    return f.outline(DARK)


def title() -> Canvas:
    f = Figure(480, 270)
    sky(f, DAWN, 262, 152)
    rng = random.Random(3)
    for _ in range(60):
        column, row = rng.randrange(480), rng.randrange(50)
        f.ramps[row, column] = PLUM[rng.choice((4, 5))]
    ridge(f, HAZE, 5, 151, 6, 6)
    ridge(f, HAZE, 3, 166, 5, 3)
    f.hull(HAZE, "340,182 364,165 372,152 440,152 451,166 480,180", 2)
    castle(f, 406, 152, DARK, 2, PLUM)
    woods(f, HAZE, 2, "0,480,186,14")
    ridge(f, HAZE, 1, 187, 2, 0)
    woods(f, DARK, 1, "290,490,202,24 0,110,200,30")
    ridge(f, MOSS, 1, 204, 3, 0)
    clearing = (
        np.hypot((X - 190) / 125, (Y - 230) / 31)
        + DITHER * 0.2
        + np.sin(X / 7 + Y) * 0.04
    )
    f.shade((clearing < 1) & (Y > 205), 1)
    f.shade(clearing < 0.6, 1)
    grass(f, 210, 420)
    for x, y in parse(
        "174,236 198,237 155,244 180,246 204,245 130,254 158,255 186,256 106,264 138,265"
    ):
        f.slab(
            STONE, f"{x + 4},{y} {x + 21},{y - 1} {x + 19},{y + 6} {x - 2},{y + 7}", 3
        )
    pillar(f, 62, 134, 208, 15)
    pillar(f, 270, 178, 210, 13)
    pillar(f, 12, 92, 242, 27)
    f.box(STONE, "7,91,37,9")
    f.slab(
        STONE,
        "10,91 12,74 37,77 36,91|12,73 19,55 42,64 37,76|20,54 33,38 50,53 43,63|34,37 49,28 51,37 57,40 51,51",
        2,
    )
    pillar(f, 458, 186, 258, 24)
    f.hull(STONE, "46,252 50,240 68,238 76,250 64,256", 2)
    shrine(f, 222, 196, 10)
    f.shade(f.cover(parse("135,247 164,247 140,270 92,270")), -1)
    f.paste(swordsman(1, 0), 92, 148)
    return f


def ending() -> Canvas:
    f = Figure(480, 270)
    sky(f, DAY, 290, 76)
    ridge(f, ramp("586c9c 7080ac 8c94b8 b0a8c0 dcc0bc fce0c0"), 3, 90, 6, 7)
    ridge(f, MEADOW, 5, 113, 3, 0)
    castle(f, 404, 116, BONE, 4, RED)
    ridge(f, MEADOW, 4, 123, 4, 0)
    woods(f, MEADOW, 2, "0,90,124,10 170,240,126,9 420,480,127,12")
    ridge(f, MEADOW, 3, 143, 6, 0)
    ridge(f, MEADOW, 2, 182, 7, 0)
    grass(f, 146, 800)
    way = smooth(
        parse(
            "215,290,46 240,220,29 290,185,19 306,160,13 280,141,8 312,128,4 370,121,2 402,119,1"
        ),
        False,
    )
    road = f.cover(*(f.oval(x, y, r * 1.3, r * 0.4 + 0.5) for x, y, r in way))
    f.seat(road, 1)
    f.fill(
        road,
        HIDE,
        5
        + (Y + DITHER * 30 < 170)
        - (np.sin(X * 0.4 + Y * Y) * np.sin(X * Y * 0.01) > 0.93),
    )
    for x, y in parse("196,141 216,146 181,150 348,142 366,147"):
        f.move(x, y)
        f.box(BONE, "0,-6,13,7 9,-14,2,5", 4)
        f.slab(RED, "-2,-5 2,-11 11,-11 15,-5")
        f.line(HIDE, "4,-3 4,0|9,-3 9,-2", 1)
    f.move()
    woods(f, MOSS, 2, "390,490,170,24 0,50,165,24")
    woods(f, MOSS, 3, "430,490,198,42")
    f.shade(f.cover(parse("290,185 303,185 290,206 272,206")), -1)
    f.paste(swordsman(0.5, 4), 269, 136)
    knoll = f.cover(
        smooth(parse("-30,200 40,183 120,178 176,200 170,250 100,290 -30,290"), True)
    )
    f.fill(knoll & (Y + DITHER * 24 < 206), MEADOW, 2 + ~moved(knoll, 0, 5))
    grass(f, 182, 400)
    pillar(f, 20, 128, 196, 18)
    shrine(f, 108, 164, 58)
    f.flat(
        LIME,
        "104,128 106,127 108,114 110,127 120,129 110,131 108,144 106,131 96,129",
        6,
    )
    for x, y in parse("214,52 228,60 240,49 350,40"):
        f.line(
            SLATE,
            f"{x - 4},{y - 1} {x - 2},{y - 2} {x},{y} {x + 2},{y - 2} {x + 4},{y - 1}",
            2,
        )
    # The foreground darkens so that the closing text reads over it.
    for y in (210, 222):
        f.shade(Y + DITHER * 14 > y, -1)
    f.level = np.maximum(f.level, 1)
    return f


def cover() -> Canvas:
    """The title's view, composed afresh in its middle 192x108 pixels."""
    f = Figure(480, 270)
    sky(f, DAWN, 250, 152)
    f.paste(f.take(range(480), range(0, 270, 2)), 0, 80)
    ridge(f, HAZE, 4, 161, 3, 3)
    keep = Figure(480, 270, 0, 0.45)
    castle(keep, 690, 362, DARK, 2, PLUM)
    f.paste(keep)
    woods(f, HAZE, 1, "140,340,172,11")
    ridge(f, MOSS, 2, 173, 2, 0)
    grass(f, 176, 900)
    pillar(f, 148, 134, 180, 11)
    shrine(f, 250, 162, 7)
    f.paste(swordsman(0.55, 0), 166, 129)
    return f.crop(144, 80, 192, 108)
