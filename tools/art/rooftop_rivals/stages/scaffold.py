"""A half-built tower at noon, above the clouds."""

import numpy as np

from ...shapes import moved
from . import life, props, scenery
from .export import FRAMES, Stage
from .palette import (
    BLUE,
    BRICK,
    CARD,
    CITY,
    CLOTH,
    CLOUD,
    FLOOR,
    GOLD,
    GREEN,
    RED,
    SLATE,
    STEEL,
    STONE,
    WOOD,
    Light,
)
from .picture import WIDTH, Picture, X, Y
from .props import place
from .scenery import ACROSS, DEPTH, GROUND, cumulus, truss, wave

LIGHT = Light(
    sky=(0x2058C0, 0x3880E0, 0x60B0F0, 0x98D8F8, 0xD0F0F8),
    cloud=(0x7098D0, 0x88B0E0, 0xA8C8F0, 0xD0E4F8, 0xFFFFFF),
    city=(0x4878B8, 0x70A0D8, 0x98C4E8, 0xC8E4F8),
    floor=0xC0905C,
    ambient=0xFFFCF4,
    shadow=0x402C50,
    highlight=0xFFF8D8,
    haze=0x98C8F0,
)


def _sky() -> Picture:
    p = scenery.gradient(180, np.exp(-np.hypot(X - 150, Y - 26) / 42) * 15)
    p.oval(150, 26, 14, 14, CLOUD + 3)
    cumulus(p, 30, 44, 70, 12)
    for x, y, w, h in (
        (70, 158, 190, 74),
        (430, 158, 210, 88),
        (250, 160, 150, 30),
        (640, 158, 170, 50),
        (264, 46, 60, 13),
    ):
        cumulus(p, x, y, w, h)
    p.rect(0, 158, WIDTH, 114, CLOUD)
    scenery.mist(p, 104, 176, CLOUD)
    return p


def _far() -> Picture:
    p = Picture()
    for x, top, w in (
        (70, 118, 20),
        (176, 118, 22),
        (204, 140, 16),
        (318, 122, 18),
        (342, 140, 22),
        (470, 104, 24),
        (530, 130, 18),
    ):
        for inset, rise in ((w // 2 - 1, 28), (w // 3, 14), (3, 7), (0, 0)):
            p.box(x + inset, top - rise, w - inset * 2, 100, CITY + 1)
        p.dim(x + w * 2 // 3, top - 14, w // 3 + 1, 110)
        for y in range(top + 3, 200, 4):
            p.dim(x + 2, y, w - 4, 1)
    ship = Picture(64, 26)
    ship.poly(RED, 48, 10, 62, 1, 60, 10, 62, 19)
    ship.ball(29, 10, 28, 10, CLOTH + 2)
    ship.rope(RED, 2, 10, 56, 10, 2)
    ship.rope(RED, 2, 11, 55, 11, 2)
    ship.box(21, 20, 14, 4, SLATE)
    p.stand(ship, 208, 100)
    for y, c in ((176, CLOUD - 1), (196, CLOUD - 1), (218, CLOUD - 2)):
        p.rect(0, y - 3, WIDTH, 30, c)
        for x in range(y % 70 - 40, WIDTH + 40, 84):
            cumulus(p, x, y + x % 5, 130, 22 + x % 9, c)
    scenery.mist(p, 150, 250, CLOUD - 2)
    return p


def _middle() -> list[Picture]:
    p = Picture()
    truss(p, 432, 56, 14, 168, GOLD - 1, 3)
    truss(p, 250, 61, 253, 11, GOLD - 1, 3)
    p.beam(GOLD, 433, 60, 439, 34, 445, 60)
    p.line(SLATE, 290, 62, 439, 34, 496, 62)
    p.line(SLATE, 366, 62, 439, 34)
    for x in (478, 486, 494):
        p.box(x, 66, 8, 18, STONE)
    p.box(416, 71, 20, 17, CLOTH + 1)
    p.box(417, 73, 11, 9, BLUE)
    p.box(428, 88, 22, 4, GOLD - 1)
    p.box(312, 70, 16, 5, SLATE)
    for y in range(150, 224, 22):
        for x in range(44, 150, 25):
            p.box(x, y, 4, 22, RED - 1)
            if y > 160 and (x + y) % 3:
                p.box(x + 4, y + 3, 21, 19, BLUE + 1)
                p.line(BLUE + 3, x + 8, y + 17, x + 18, y + 7)
        p.box(40, y, 134, 4, STONE + 1)
    truss(p, 192, 140, 8, 84, RED, 1)
    truss(p, 172, 134, 84, 6, RED, 1)
    p.line(SLATE, 174, 134, 196, 122, 244, 134)
    p.beam(RED, 196, 122, 196, 134, width=2)
    p.box(174, 138, 10, 8, STONE)
    p.line(SLATE, 246, 140, 246, 158)
    p.box(241, 158, 11, 8, WOOD)
    frames = [p.copy() for _ in FRAMES]
    for t, f in enumerate(frames):
        x = 320 + round(wave(t) * 1.4)
        f.line(SLATE - 1, 318, 75, x - 1, 98, x + 1, 98, 322, 75)
        f.line(SLATE - 1, x - 22, 120, x, 101, x + 22, 120)
        f.ball(x + 0.5, 99, 3, 4, GOLD)
        _girder(f, x - 38, 120, 76, 8)
        f.stand(life.pigeon(t), x + 30, 119)
        life.flag(f, 440, 28, t, RED, CLOTH)
        for i, (u, v) in enumerate(((372, 96), (388, 104), (520, 120))):
            life.bird(f, u, v, t + i, SLATE)
    return frames


def _girder(p: Picture, x: int, y: int, w: int, h: int) -> None:
    p.box(x, y, w, h, RED)
    p.rect(x + 2, y + 2, w - 4, h - 4, RED - 1)
    p.rect(x + 2, y + 2, w - 4, 1, RED - 2)
    for i in range(5, max(w, h) - 3, 7):
        u, v = (x + i, y + h // 2) if w > h else (x + w // 2, y + i)
        p.dots(RED + 2, u, v)
        p.dots(RED - 3, u, v + 1)


def _tiles(c: int, rows: int) -> Picture:
    p = Picture(42, rows * 3 + 6)
    for row in range(rows):
        for x in range(1 + row % 2, 36 - (row < 2) * 13, 13):
            p.box(x, row * 3, 13, 3, c + (row * x % 5 == 0))
    p.rect(9, 0, 1, rows * 3, CLOTH)
    p.box(0, rows * 3, 42, 3, WOOD + 1)
    for x in (0, 18, 36):
        p.box(x, rows * 3 + 3, 6, 3, WOOD)
    return p


def _mixer(frame: int) -> Picture:
    p = Picture(46, 48)
    p.beam(STEEL - 1, 8, 46, 20, 26, 36, 44)
    p.ball(22, 19, 16, 15, GOLD)
    p.poly(GOLD, 22, 4, 36, 2, 43, 14, 35, 26)
    p.line(GOLD - 2, 36, 2, 43, 14, width=4)
    p.line(GOLD - 2, 16, 6, 21, 20, 29, 32, width=2)
    p.ball(23 + frame * 1.4, 8 + frame * 2.2, 2, 2, STONE)
    p.box(2, 24, 15, 12, BLUE)
    p.ball(35, 42, 6, 6, SLATE - 1)
    p.ball(35, 42, 2.5, 2.5, STEEL + 2)
    return p


def _cone() -> Picture:
    p = Picture(13, 18)
    for y in range(16):
        p.tube(5 - y // 4, y, 3 + y // 4 * 2, 1, CLOTH if 6 < y < 11 else RED + 1)
    p.box(0, 15, 13, 3, RED)
    return p


def _frames(p: Picture) -> None:
    """Steelwork on the right, and a netted scaffold on the left."""
    p.beam(STEEL, 604, 112, 700, 206)
    p.beam(STEEL, 700, 112, 604, 206)
    for x, top in ((596, 48), (696, 0)):
        _girder(p, x, top, 12, 214 - top)
        p.box(x - 4, 211, 20, 5, STONE)
    _girder(p, 548, 104, 176, 11)
    _girder(p, 590, 30 + 14, 134, 10)
    for x in (593, 693):
        p.box(x, 101, 18, 17, RED)
        p.dots(RED + 3, x + 3, 104, x + 14, 104, x + 3, 114, x + 14, 114)
    p.line(CARD, 556, 115, 556, 146)
    p.line(STEEL - 1, 550, 153, 556, 146, 561, 153)
    p.tube(550, 153, 12, 11, STEEL + 1)
    hem = 134 + np.sin(X / 7) * 3
    net = (
        (X < 76) & (Y > 58) & (Y < hem + 50) & (((X + Y) % 6 == 0) | ((X - Y) % 6 == 0))
    )
    p.fill(net, GREEN + np.round(np.sin(X / 5 + Y / 30)).astype(np.int64))
    p.beam(STEEL, 78, 212, 148, 136, 78, 60)
    for x in (6, 76, 146):
        p.tube(x, 36, 4, 180, STEEL + 1)
        p.box(x - 3, 214, 10, 3, STEEL)
    for y in (58, 134):
        p.tube(0, y + 5, 160, 3, STEEL, lying=True)
        p.box(0, y, 90, 5, WOOD + 1)
        p.box(90, y, 78, 5, CARD)
        for x in (5, 75, 145):
            p.box(x, y + 5, 6, 5, GOLD - 1)
    props.ladder(p, 44, 124, 217, WOOD + 1)


def _decking(p: Picture) -> None:
    """Planks that run towards the horizon."""
    rng = np.random.default_rng(7)
    plank = np.floor(ACROSS / 17).astype(np.int64) % 128
    along = DEPTH + rng.integers(0, 3, 128)[plank] * 14
    length = np.floor(along / 42).astype(np.int64) % 8
    tone = rng.random((128, 8))[plank, length]
    p.fill(GROUND, FLOOR + (tone > 0.6))
    fibre = np.floor(ACROSS / 1.7).astype(np.int64) % 512
    grain = rng.random((512, 16))[
        fibre, (along / 9 + fibre * 0.37).astype(np.int64) % 16
    ]
    p.shade(GROUND & (grain > 0.9), -1)
    sides = GROUND & (plank != np.roll(plank, 1, 1)) & (X > 0)
    ends = GROUND & (length != np.roll(length, 1, 0)) & (plank == np.roll(plank, 1, 0))
    p.fill(moved(sides, 1, 0) | moved(ends, 0, 1), FLOOR + 1)
    p.fill(sides | ends, FLOOR - 1 - (Y > 240))
    p.fill(moved(ends, 0, 2) & (abs(ACROSS % 8.5 - 4) < 0.6), STEEL - 1)


def _roof() -> list[Picture]:
    p = Picture()
    for y in (184, 196):
        p.tube(146, y, 452, 2, STEEL + 1, lying=True)
    for x in range(216, 590, 72):
        p.tube(x, 178, 3, 34, STEEL + 1)
    p.fill((Y >= 206) & ~GROUND, np.where((X + Y) // 8 % 2, GOLD - 1, SLATE))
    p.dim(0, 206, WIDTH, 1, 1)
    _decking(p)

    plate = GROUND & (abs(ACROSS - 210) < 44) & (abs(DEPTH - 54) < 6)
    p.fill(moved(plate, 0, 2), STEEL - 2)
    p.fill(plate, STEEL + ((X + Y // 2 * 3) % 6 < 2) * (Y % 2))
    scenery.vignette(p)
    p.shade(
        GROUND & (abs(ACROSS) > 270) & ((ACROSS - DEPTH * 2) % 90 < 9) & (DEPTH < 36),
        -1,
    )
    _frames(p)
    for art, x, y in (
        (_tiles(BRICK + 1, 10), 106, 219),
        (_tiles(BLUE, 7), 250, 217),
        (_tiles(BRICK + 1, 5), 292, 219),
        (props.drum(BLUE), 18, 221),
        (props.crate(34, 30, CARD - 1), 652, 218),
        (props.drum(GREEN), 684, 222),
        (_cone(), 330, 219),
        (_cone(), 584, 222),
        (_tiles(GREEN, 6), 666, 103),
        (props.drum(GOLD), 24, 133),
    ):
        place(p, art, x, y)
    for i in range(5):
        p.box(392 + i * 7 % 11, 214 - i * 3, 66, 3, CARD - i % 2)
    for x, y in ((470, 215), (488, 216), (479, 209)):
        sack = Picture(22, 9)
        sack.ball(11, 4.5, 11, 4.8, CLOTH - 1)
        sack.rect(9, 1, 4, 7, BLUE)
        p.stand(sack, x, y + 4)
    p.tube(504, 140, 2, 66, STEEL + 1)
    frames = [p.copy() for _ in FRAMES]
    for t, f in enumerate(frames):
        life.flag(f, 506, 140, t, RED + 1, CLOTH + 1)
        place(f, _mixer(t).flipped(), 532, 220)
        f.stand(life.person(t, "eat", BLUE, "helmet", 1), 122, 133)
        place(f, life.person(t, "cheer", GREEN, "helmet", 2), 180, 219)
        place(f, life.person(t, "wave", BLUE, "helmet", 3).flipped(), 622, 221)
        f.stand(life.cat(t, GOLD - 1), 572, 103)
        f.stand(life.pigeon(t), 380, 183)
    return frames


def stage() -> Stage:
    return Stage(LIGHT, [_sky()], [_far()], _middle(), _roof(), 200)
