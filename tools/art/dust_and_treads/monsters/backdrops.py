"""Battle backdrops: a sky or a wall, layers of scenery, then open ground."""

import random

import numpy as np

from ...canvas import Ramp
from .figure import Figure, parse
from .palette import (
    BONE,
    CINDER,
    CLAY,
    DECK,
    FLESH,
    GOLD,
    ICE,
    IRON,
    MOSS,
    PLUM,
    RED,
    RUST,
    SAND,
    TAR,
    TEAL,
)

Y, X = np.indices((200, 480))
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])
DITHER = (BAYER[Y % 4, X % 4] + 0.5) / 16


def bands(f: Figure, top: int, bottom: int, *colours: tuple[Ramp, int]) -> None:
    """Flat bands, dithered where they meet."""
    at = (Y - top) / (bottom - top) * (len(colours) - 1) + 0.5
    index = np.clip(np.floor(at + (DITHER - 0.5) * 0.7), 0, len(colours) - 1)
    for i, (ramp, level) in enumerate(colours):
        f.fill((index == i) & (Y >= top) & (Y < bottom), ramp, level)


def ridge(f: Figure, ramp: Ramp, level: int, y: int, height: int, seed: int) -> None:
    wave = X / (17 + height * 1.5) + seed
    crest = y - height * (1 - abs(np.sin(wave / 2))) - 2 * np.sin(wave * 0.37)
    mask = (Y >= crest) & (Y < 78)
    f.fill(mask, ramp, level)
    f.shade(
        mask
        & (np.sin(wave + (Y - crest) * 0.09) > 0.1)
        & (Y - crest < height * (0.6 + DITHER * 0.5)),
        -1,
    )


def clouds(f: Figure, ramp: Ramp, level: int) -> None:
    for x, y in ((40, 18), (190, 30), (290, 12), (420, 26)):
        puffs = ((0, 0, 34, 2), (-8, -3, 15, 4), (10, -2, 12, 3), (30, 5, 22, 1))
        mask = f.cover(*(f.oval(x + u, y + v, w, h) for u, v, w, h in puffs))
        f.fill(mask, ramp, level - (Y > y))


def ground(f: Figure, ramp: Ramp, level: int, stones: int = 22) -> None:
    """Drifts and pebbles that grow towards the viewer."""
    rng = random.Random(level + ramp[3])
    f.fill(Y >= 74 + np.sin(X / 31) * 1.5, ramp, level)
    depth = 900 / np.maximum(Y - 45, 1)
    drift = (
        np.sin(depth * 1.5 + np.sin((X - 240) * depth / 420) * 1.4)
        + np.sin(X / 47 + Y / 9) * 0.5
    )
    f.shade((Y > 76) & (drift > 0.6 + DITHER * 1.3), -1)
    f.shade((Y > 73) & (Y < 104) & (drift < -0.1 - DITHER - (Y - 74) / 40), 1)
    f.shade((Y > 180) & (DITHER < (Y - 180) / 45), -1)
    for _ in range(60):
        x, y = rng.randrange(480), rng.randrange(80, 200)
        f.line(
            ramp,
            f"{x},{y} {x + y // 40},{y - 1} {x + y // 18},{y}",
            level + rng.choice((-1, 1)),
        )
    for _ in range(stones):
        x, y = (
            rng.randrange(480),
            rng.choice((rng.randrange(77, 90), rng.randrange(184, 200))),
        )
        r = y / 50 * rng.uniform(0.7, 1.6)
        f.hull(
            ramp,
            f"{x - r},{y} {x - r / 2},{y - r} {x + r / 2},{y - r} {x + r * 1.4},{y}",
            level,
        )


def floor(f: Figure, ramp: Ramp, level: int) -> None:
    """Plates in perspective, shadowed at the foot of the wall."""
    f.fill(Y >= 74, ramp, level)
    row = np.digitize(Y, (84, 98, 118, 146, 184))
    column = np.floor(
        ((X - 240) / np.maximum(1 + (Y - 76) * 1.2 / 124, 0.1) + 480) / 70
    )
    f.shade((Y > 74) & ((row + column) % 2 == 0) & (DITHER < 0.13), -1)
    f.shade(np.isin(Y, (99, 119, 147, 185)), 1)
    for x in range(-240, 760, 70):
        f.shade(f.trace([(x, 76), (240 + (x - 240) * 2.2, 200)]), -1)
    f.shade(np.isin(Y, (84, 98, 118, 146, 184)), -1)
    f.shade((Y > 72) & (DITHER < (90 - Y) / 16), -1)


def wall(f: Figure, ramp: Ramp, level: int) -> None:
    bands(f, 0, 78, (ramp, level - 1), (ramp, level), (ramp, level))
    f.groove((Y < 74) & ((Y % 19 == 0) | ((X + Y // 19 * 20) % 40 == 0)))


def dunes(f: Figure) -> None:
    bands(f, 0, 78, (TEAL, 4), (TEAL, 5), (BONE, 5), (SAND, 5))
    f.fill(f.cover(f.oval(360, 24, 13)), GOLD, 6)
    clouds(f, BONE, 6)
    ridge(f, BONE, 4, 58, 14, 1)
    for x, y in ((90, 30), (150, 38)):
        f.line(
            BONE,
            f"{x - 6},62 {x},{y} {x + 6},62 {x - 3},50 {x + 3},50|{x - 8},{y + 5} {x + 8},{y + 5}|{x - 6},{y + 10} {x + 6},{y + 10}",
            2,
        )
    ridge(f, SAND, 5, 67, 17, 4)
    ridge(f, SAND, 4, 76, 16, 9)
    ground(f, SAND, 4)
    for i in range(6):
        x = 290 + i * 9
        f.limb(BONE, f"{x},80,2 {x - 3},{68 + i},2 {x + 5},{56 + i * 3},1", 4)
    f.limb(MOSS, "34,84,3 34,56,3|34,74,2 25,71,2 25,63,2|34,69,2 42,66,2 42,59,2")
    f.wheel(440, 82, 7)


def salt(f: Figure) -> None:
    bands(f, 0, 78, (ICE, 3), (ICE, 4), (ICE, 5), (BONE, 6))
    clouds(f, BONE, 6)
    ridge(f, ICE, 4, 68, 10, 2)
    ridge(f, BONE, 5, 73, 4, 5)
    ground(f, BONE, 5, 10)
    rng = random.Random(3)
    u, v = (X - 240) / np.maximum(Y - 40, 1) * 2.4, np.log(np.maximum(Y - 55, 1)) * 6
    cells = [
        (i + rng.random(), j + rng.random())
        for i in range(-17, 17)
        for j in range(18, 31)
    ]
    nearest = np.argmin(
        [((u - i) ** 2 + (v - j) ** 2).astype(np.float32) for i, j in cells], axis=0
    )
    f.fill(
        (Y > 80)
        & ((nearest != np.roll(nearest, 1, 0)) | (nearest != np.roll(nearest, 1, 1))),
        BONE,
        4,
    )
    f.flat(BONE, "230,70 226,63 240,64 241,58 249,58 250,64 262,64 259,70", 3)
    for x, tilt, ramp in ((40, -8, RUST), (350, 9, TEAL)):
        f.move(x, 0, tilt, "40,76")
        f.limb(RUST, "26,60,1 26,24,1|16,34,1 36,34,1|62,46,3 62,34,3", 2)
        f.line(BONE, "0,56 26,25 48,44", 2)
        f.box(BONE, "44,44,26,18", 4)
        f.box(ICE, "47,48,5,5 55,48,5,5 63,48,5,5", 2)
        f.weather(f.hull(ramp, "-4,55 30,61 84,60 78,79 12,79"), SAND)
        f.seam("3,63 30,67 81,66|9,71 79,73")
        f.move(x)
        f.blob(BONE, "0,84 20,79 50,78 92,84 50,85", 5)


def canyon(f: Figure) -> None:
    bands(f, 0, 78, (RED, 5), (RUST, 5), (RUST, 6), (SAND, 6))
    clouds(f, SAND, 6)
    far = "150,78 168,62 171,48 204,48 208,62 230,66 250,62 253,44 262,44 265,62 290,66 294,54 330,54 340,78"
    near = "90,78 106,56 110,30 140,28 145,52 166,68 200,78 290,78 314,64 319,24 331,22 336,54 352,58 356,40 384,40 390,78"
    for path, level in ((far, 5), (near, 3)):
        mask = f.cover(parse(path))
        f.fill(mask, FLESH, level - ~np.roll(mask, -7, 1))
        f.shade(mask & (Y % 9 == 0) & (np.sin(X / 5 + Y) > -0.4), -1)
    ground(f, CLAY, 4)
    for path, level in (
        ("0,0 78,0 84,16 76,28 92,38 96,62 122,80 0,90", 4),
        ("480,0 400,0 392,12 402,26 384,40 380,64 356,80 480,90", 4),
        ("0,10 30,14 40,48 58,88 0,98", 2),
        ("480,20 452,26 444,60 424,90 480,98", 2),
    ):
        mask = f.cover(parse(path))
        strata = (Y + np.sin(X / 23) * 3 + np.sin(X / 5) * 0.6 + level * 5).astype(int)
        crag = np.sin(X / 6 + np.sin(Y / 14) + strata // 27 * 2) + np.sin(X / 2.7) * 0.4
        f.fill(mask, RUST, level - (crag > 0.1 + DITHER * 0.5))
        f.groove(mask & np.isin(strata % 27, (0, 6)))
        f.shade(mask & ~np.roll(mask, 2, 0), 1)
    f.line(
        RUST, "82,20 160,32 240,36 320,32 396,20|88,29 160,40 240,44 320,40 392,29", 2
    )
    f.fill(
        (X % 8 == 0) & (abs(X - 240) < 150) & (abs(Y - 40 + (X - 240) ** 2 / 1550) < 4),
        RUST,
        2,
    )


def ash(f: Figure) -> None:
    bands(f, 0, 78, (IRON, 3), (IRON, 4), (BONE, 3), (RUST, 6))
    clouds(f, IRON, 4)
    rng = random.Random(5)
    for level, step in ((4, 24), (3, 47), (2, 96)):
        for x in range(-8, 480, step):
            w, y = (
                rng.randrange(18, 28) + (4 - level) * 7,
                rng.randrange(6, 40) + level * 3,
            )
            mask = f.cover(
                [
                    (x, 78),
                    (x, y),
                    (x + w / 3, y - 4),
                    (x + w / 2, y + 8),
                    (x + w * 0.7, y + 3),
                    (x + w, y + 14),
                    (x + w, 78),
                ]
            )
            f.fill(mask, IRON, level + (X == x))
            f.shade(
                mask
                & ((X - x) % 7 > 3)
                & (Y % 9 > 4)
                & (np.sin((X - x) // 7 * 5 + Y // 9 * 9) < 0.7),
                -(level < 4),
            )
    ground(f, CINDER, 4, 50)
    for x in range(10, 480, 70):
        f.flat(BONE, f"{x},136 {x + 30},136 {x + 28},138 {x - 2},138", 4)
    f.limb(TAR, "150,82,1.5 153,44,1 164,37,1 170,40,2")
    f.weather(
        f.hull(TEAL, "330,82 331,73 341,71 346,63 364,63 370,72 378,74 378,82", 2)
    )
    f.box(TAR, "347,66,7,6 356,66,7,6", 1)
    f.wheel(341, 82, 5)
    f.box(RUST, "362,80,10,5")


def depot(f: Figure) -> None:
    wall(f, MOSS, 2)
    floor(f, IRON, 3)
    f.slab(IRON, "170,76 170,24 186,10 294,10 310,24 310,76", 2)
    f.box(MOSS, "182,22,57,46 241,22,57,46")
    f.seam("186,34 294,34|186,56 294,56")
    f.ball(RED, "240,15,4,3", 4)
    f.wheel(240, 45, 9, GOLD)
    f.fill(
        (abs(X - 240) < 69) & (abs(Y - 72) < 4), GOLD, np.where((X + Y) % 14 < 7, 3, 0)
    )
    f.limb(IRON, "0,5,3 480,5,3", 2, 30)
    for x in (20, 130, 340, 450):
        f.box(IRON, f"{x},0,11,78 {x - 3},70,17,9", 2)
        f.ball(GOLD, f"{x + 5},26,3,4", 5)
    for x, y in ((42, 64), (70, 66), (54, 47), (404, 65)):
        f.box(SAND, f"{x},{y},26,18", 2)
        f.seam(
            f"{x + 3},{y + 3} {x + 22},{y + 14} {x + 22},{y + 3} {x + 3},{y + 14} {x + 3},{y + 3}"
        )
    for x in range(364, 400, 9):
        f.limb(GOLD, f"{x},78,3 {x},62,3 {x},54,.7", 2)


def wreck(f: Figure) -> None:
    wall(f, RUST, 2)
    streaks = np.sin(X * 0.9) + np.sin(X * 0.23 + Y // 19 * 2)
    f.tint((Y < 74) & (streaks * 8 > Y % 19 + 3), DECK)
    floor(f, DECK, 3)
    for x in range(20, 480, 88):
        bow = (240 - x) / 12
        f.limb(RUST, f"{x + bow},0,5 {x},36,5 {x + bow / 2},77,6", 3, 12)
        f.ball(IRON, f"{x + 46},30,8", 2)
        f.ball(TEAL, f"{x + 46},30,5", 5)
    f.limb(TEAL, "0,60,3 480,60,3", 2, 24)
    f.slab(ICE, "208,0 270,0 262,12 250,9 244,24 230,14 218,18", 5)
    f.shade(
        f.cover([(218, 18), (262, 12), (340, 130), (240, 130)])
        & (DITHER < (140 - Y) / 170),
        1,
    )
    f.limb(IRON, "90,0,1.5 90,40,1.5|400,0,1.5 400,44,1.5 395,50,1.5 401,54,1", ribs=3)
    for x, y in ((60, 92), (410, 176), (380, 88)):
        f.fill(f.cover(f.oval(x, y, 28, 3), f.oval(x + 16, y + 3, 20, 3)), TEAL, 2)
        f.line(TEAL, f"{x - 12},{y} {x + 4},{y}", 4)


def mine(f: Figure) -> None:
    bands(f, 0, 78, (TAR, 1), (TAR, 2), (PLUM, 1), (PLUM, 2))
    ridge(f, TAR, 3, 62, 26, 2)
    ridge(f, TAR, 2, 76, 20, 6)
    ground(f, TAR, 4, 36)
    rng = random.Random(2)
    for x in range(0, 480, 19):
        f.hull(TAR, f"{x - 13},-4 {x + 15},-4 {x + 5},9 {x},{rng.randrange(12, 38)}")
    for x in range(0, 480, 12):
        f.slab(RUST, f"{x + 3},80 {x + 8},80 {x + 5},89 {x},89", 1)
    f.line(IRON, "0,81 480,81|0,86 480,86", 4)
    f.box(SAND, "130,8,9,70 330,8,9,70 120,5,230,8", 2)
    f.limb(SAND, "137,32,2 158,12,2|332,32,2 311,12,2|236,12,.7 236,22,.7", 2)
    f.shade(np.hypot(X - 236, Y - 26) < 10 + DITHER * 18, 1)
    f.ball(GOLD, "236,26,3,5", 5)
    for x, y, size, ramp in (
        (40, 78, 40, TEAL),
        (96, 76, 20, PLUM),
        (200, 74, 16, TEAL),
        (384, 76, 24, TEAL),
        (444, 79, 42, PLUM),
        (8, 204, 26, PLUM),
        (470, 204, 24, TEAL),
    ):
        f.shade(np.hypot(X - x, Y - y + size / 3) < size * (0.5 + DITHER * 0.6), 1)
        for turn, h in ((-38, size * 0.6), (32, size * 0.7), (-5, size)):
            f.move(x, y, turn)
            w = h / 7
            f.slab(ramp, f"{-w},0 {-w},{w - h} 0,{-h - w} {w},{w - h} {w},0")
            f.flat(ramp, f"{-w},0 {-w},{w - h} 0,{-h - w} 0,0", 5)


def dam(f: Figure) -> None:
    wall(f, ICE, 4)
    floor(f, ICE, 4)
    for x in range(0, 481, 120):
        f.box(ICE, f"{x - 14},6,28,50", 2)
        f.box(
            ICE,
            " ".join(f"{x + u},{v},11,14" for u in (-12, 1) for v in (8, 24, 40)),
            5,
        )
    for x in range(60, 480, 120):
        f.limb(TEAL, f"{x},0,9 {x},30,9", ribs=9)
        f.ball(BONE, f"{x},47,30", 4)
        f.ball(ICE, f"{x},47,22", 1)
        for turn in range(0, 360, 40):
            f.move(x, 47, turn + x)
            f.slab(ICE, "0,0 20,-6 20,3")
            f.rivets("26,0")
        f.move()
        f.ball(TEAL, f"{x},47,7")
        f.slab(IRON, f"{x - 36},80 {x - 28},70 {x + 28},70 {x + 36},80", 4)
    f.line(GOLD, "0,68 480,68|0,75 480,75", 4)
    f.fill((X % 20 == 0) & (abs(Y - 75) < 8), GOLD, 3)


ALL = (dunes, salt, canyon, ash, depot, wreck, mine, dam)
