"""A courier depot's roof at sunrise."""

import numpy as np

from ...shapes import noise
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
    GLOW,
    GOLD,
    GREEN,
    RED,
    SKY,
    SLATE,
    STEEL,
    STONE,
    WOOD,
    Light,
)
from .picture import CHECKER, HEIGHT, WIDTH, Picture, X, Y
from .props import parcel, place
from .scenery import ACROSS, DEPTH, GROUND

LIGHT = Light(
    sky=(0x484890, 0x8860A8, 0xD87898, 0xF8A080, 0xFFD088, 0xFFF0B8),
    cloud=(0x705098, 0xB868A0, 0xF89890, 0xFFD8A0, 0xFFFCE0),
    city=(0x605088, 0x986898, 0xD08C98, 0xF8C098),
    floor=0x9C7C84,
    ambient=0xF0CCD0,
    shadow=0x342450,
    highlight=0xFFE0A8,
    haze=0xC88898,
)


def _sky() -> Picture:
    reach = np.hypot(X - 268, (Y - 92) * 1.3)
    rays = np.sin(np.arctan2(Y - 92, X - 268) * 13) > 0.3
    p = scenery.gradient(
        175, np.exp(-reach / 70) * 8 + rays * np.exp(-reach / 170) * 1.1
    )
    p.oval(268, 92, 27, 27, SKY + 15)
    p.oval(268, 92, 23, 23, CLOUD + 3)
    scenery.streaks(p, 26, 28, 3, CLOUD - 2)
    scenery.streaks(p, 68, 15, 8, CLOUD - 1)
    scenery.skyline(p, 4, (116, 142), CITY + 2, 0, 15)
    scenery.mist(p, 120, 175, CITY + 3)
    return p


def _far() -> list[Picture]:
    p = Picture()
    scenery.skyline(p, 12, (74, 118), CITY, 0.05, 26)
    p.rect(226, 0, 150, 224, 0)
    for x in (262, 344):
        p.rect(x, 100, 4, 120, CITY)
        p.rect(x - 1, 99, 6, 2, CITY + 1)
    for x0, y0, x1, y1 in (
        (226, 130, 263, 100),
        (264, 100, 345, 100),
        (346, 100, 380, 130),
    ):
        for x, y in p.rope(CITY, x0, y0, x1, y1, (x1 - x0) // 4).items():
            if x % 5 == 0:
                p.rect(x, y, 1, 140 - y, CITY + 1)
    p.rect(0, 142, WIDTH, 82, CITY)
    scenery.skyline(p, 7, (140, 156), CITY + 1, 0, 18)
    scenery.skyline(p, 5, (146, 172), CITY - 1, 0.03, 28)
    scenery.mist(p, 135, 225, CITY + 1)
    frames = [p.copy() for _ in FRAMES]
    for t, f in enumerate(frames):
        for i, (x, y) in enumerate(((330, 62), (343, 56), (351, 68), (366, 60))):
            life.bird(f, x, y, t + i, CITY - 2)
    return frames


def _train() -> Picture:
    p = Picture(256, 23)
    for x in range(0, 256, 64):
        p.rect(x, 8, 64, 10, SLATE - 2)
        p.box(x + 1, 2, 62, 18, CLOTH)
        p.tube(x + 3, 0, 58, 4, STEEL + 1, lying=True)
        p.rect(x + 1, 14, 62, 4, GREEN)
        for u in range(x + 5, x + 58, 9):
            p.rect(u, 6, 7, 6, GLOW + 2)
            if u % 5 < 3:
                p.oval(u + 3, 9, 1.6, 1.6, SLATE - 1)
                p.rect(u + 1, 11, 5, 1, SLATE - 1)
        for u in (9, 16, 47, 54):
            p.oval(x + u, 20.5, 2.5, 2.5, SLATE - 3)
    for y in range(12):
        p.rect(0, y, (12 - y) // 2 + 1, 1, 0)
    p.rect(0, 13, 3, 3, GLOW + 3)
    return p


def _middle() -> list[Picture]:
    p = Picture()
    for x in range(30, WIDTH, 96):
        scenery.truss(p, x, 152, 12, 72, SLATE, 3)
        p.beam(SLATE, x - 18, 152, x, 170, x + 12, 170, x + 30, 152)
    scenery.truss(p, 0, 144, WIDTH, 11, SLATE)
    p.tube(0, 142, WIDTH, 4, SLATE, lying=True)
    for x, top, w, c in (
        (-4, 88, 68, BRICK),
        (62, 162, 56, STONE - 1),
        (410, 166, 60, BRICK),
        (532, 104, 56, STONE - 1),
        (586, 70, 72, BRICK),
    ):
        scenery.tenement(p, x, top, w, c, 0.2)
    p.rim(0, -1, 2)
    train, frames = _train(), []
    # The loop starts with the train in view, and leaves a gap before the next.
    for step in range(260):
        f = Picture()
        f.put(train.pixels, 656 - (step + 96) % 260 * 4, 119)
        f.put(p.pixels, 0, 0)
        frames.append(f)
    return frames


def _bicycle(c: int) -> Picture:
    p = Picture(54, 34)
    for x in (11, 43):
        for dx, dy in ((9, 0), (0, 9), (6, 6), (6, -6)):
            p.line(STEEL, x - dx, 23 - dy, x + dx, 23 + dy)
        p.ring(x + 0.5, 23.5, 10.5, SLATE - 2, 2)
    art = Picture(54, 34)
    art.line(c + 1, 11, 23, 20, 10, 38, 10, 25, 24, 11, 23, width=2)
    art.line(c, 25, 24, 19, 6, width=2)
    art.line(c, 43, 23, 37, 4, width=2)
    art.line(STEEL + 3, 33, 2, 38, 2, 40, 4)
    art.box(15, 4, 9, 3, WOOD - 1)
    art.ball(25, 24, 3, 3, STEEL + 1)
    p.put(art.pixels, 0, 0)
    p.put(parcel(13, 11).pixels, 2, 1)
    return p


def _water_tower() -> Picture:
    p = Picture(88, 172)
    for y in (84, 126):
        p.line(STEEL - 2, 14, y, 74, y + 42)
        p.line(STEEL - 2, 74, y, 14, y + 42)
        p.box(10, y + 40, 68, 3, STEEL - 1)
    p.tube(41, 80, 6, 92, STEEL - 1)
    p.beam(STEEL - 1, 15, 80, 9, 172, width=5)
    p.beam(STEEL - 1, 73, 80, 79, 172, width=5)
    p.tube(10, 24, 68, 56, WOOD)
    for a in np.linspace(-1.35, 1.35, 15):
        p.dim(44 + round(34 * np.sin(a)), 24, 1, 56)
    for y in (34, 54, 66, 75):
        p.rope(STEEL - 2, 10, y, 77, y, -3)
        p.rope(STEEL + 2, 10, y - 1, 77, y - 1, -3)
    p.dim(10, 26, 68, 4, -2)
    for i, step in enumerate((1, 2, 1, 0, -1, -2)):
        p.poly(RED - 1 + step, 44, 4, 5 + i * 13, 26, 18 + i * 13, 26)
    p.ball(44.5, 3, 2.5, 3, GOLD)
    p.box(2, 79, 84, 5, STEEL)
    props.ladder(p, 60, 27, 172, STEEL)
    p.rim(1, 0, 2)
    return p


def _dispatch(p: Picture) -> None:
    """The lift house, under the firm's winged parcel."""
    scenery.bricks(p, 584, 118, 136, 96, BRICK)
    p.dim(584, 118, 2, 96, 2)
    p.box(578, 112, 146, 7, STONE + 1)
    p.dim(584, 119, 136, 4)
    p.box(606, 144, 62, 70, STONE)
    p.rect(610, 148, 54, 66, WOOD - 3)
    p.glow(637, 182, 27, 32, 1.6)
    for x, y in ((622, 212), (643, 212), (630, 198)):
        p.stand(parcel(18, 14, CARD - 2), x, y)
    for y in range(148, 174, 4):
        p.box(610, y, 54, 4, GREEN - 1)
    scenery.window(p, 682, 150, 22, 24, BRICK, GLOW)
    p.tube(674, 119, 4, 95, STEEL)
    p.glow(637, 138, 24, 14, 2)
    p.oval(637, 134, 3, 3, GLOW + 3)
    p.poly(GREEN - 1, 630, 133, 634, 128, 639, 128, 643, 133)
    for x in (610, 686):
        scenery.truss(p, x, 96, 8, 16, STEEL - 1)
    p.box(596, 54, 112, 46, CLOTH)
    p.box(599, 57, 106, 40, BLUE - 1)
    p.oval(652, 77, 18, 18, RED + 1)
    for side in (-1, 1):
        for i in range(4):
            tip = 652 + side * (46 - i * 7)
            p.beam(CLOTH + 2, 652, 74 + i * 3, tip, 64 + i * 6, width=4)
    p.stand(parcel(22, 19, CARD + 1), 652, 87)


def _roof() -> list[Picture]:
    p = Picture()
    scenery.bricks(p, 0, 193, WIDTH, 19, FLOOR - 1)
    for x in range(0, WIDTH, 24):
        p.box(x, 188, 24, 5, STONE)
    p.rect(0, 188, WIDTH, 1, STONE + 2)
    p.dim(0, 193, WIDTH, 2)
    p.tube(0, 204, 584, 3, STEEL - 1, lying=True)
    scenery.paving(p, 52, 11, 0, 2)
    worn = noise(WIDTH, HEIGHT, 3, 1, 1) < 0.8
    ring = np.hypot(ACROSS / 128, (DEPTH - 41) / 19)
    p.fill(GROUND & worn & (abs(ring - 1) < 0.06), CARD + 1)
    kerb = (abs(DEPTH - 24) < 2.2) & (abs(ACROSS) > 150) & (ACROSS % 40 < 26)
    p.fill(GROUND & worn & kerb, FLOOR + 1)
    arrow = (abs(DEPTH - 41) < 2.5) & (abs(ACROSS + 20) < 44)
    arrow |= (ACROSS > 20) & (abs(DEPTH - 41) * 6 < 72 - ACROSS)
    p.fill(GROUND & worn & arrow, FLOOR + 1)
    puddle = (
        np.hypot((X - 130) / 44, (Y - 256) / 6) + noise(WIDTH, HEIGHT, 14, 3, 2) * 0.3
    )
    p.fill(puddle < 1.15, FLOOR - 1)
    p.fill(puddle < 1, CITY - 1 + (Y > 255))
    p.fill((puddle < 0.9) & (noise(WIDTH, HEIGHT, 12, 1, 3) > 0.5), CITY + 2)
    for x, y in ((318, 250), (452, 232), (610, 252), (60, 236)):
        p.line(FLOOR - 2, x, y, x + 7, y + 2, x + 12, y + 1, x + 20, y + 5)
        p.line(FLOOR - 1, x + 7, y + 2, x + 5, y + 6, x + 9, y + 8)
    p.oval(574, 257, 21, 6, FLOOR - 2)
    p.oval(574, 256.5, 19, 4.5, STEEL)
    for x in range(562, 588, 4):
        p.line(STEEL - 3, x - 1, 254, x + 1, 258)
    scenery.vignette(p)
    for x in (-336, -256):
        p.shade(GROUND & (abs(ACROSS - x + DEPTH * 0.4) < 5) & CHECKER, -1)
    for x, y in ((262, 262), (520, 256), (548, 228), (204, 229)):
        p.poly(CLOTH, x, y, x + 9, y - 1, x + 12, y + 3, x + 2, y + 4)
        p.dots(RED, x + 6, y + 1, x + 7, y + 1)
    _dispatch(p)
    p.stand(_water_tower(), 132, 218)
    p.tube(38, 150, 9, 66, STEEL)
    p.tube(35, 147, 15, 5, STEEL + 1)
    p.tube(452, 150, 2, 38, STEEL)
    for x, y, w, h, c in (
        (14, 220, 28, 22, CARD),
        (62, 221, 24, 17, CARD),
        (16, 197, 20, 15, CLOTH - 1),
        (512, 217, 30, 22, CARD - 1),
        (540, 219, 24, 26, CARD),
        (516, 194, 22, 16, CARD),
        (540, 192, 16, 12, BLUE),
        (494, 221, 17, 13, CLOTH - 1),
        (522, 177, 14, 11, CARD),
        (700, 222, 30, 20, CARD),
        (704, 201, 19, 14, CARD - 1),
    ):
        p.dim(x - w // 2, y, w + 3, 2)
        p.stand(parcel(w, h, c), x, y)
    place(p, _bicycle(RED), 226, 217)
    place(p, _bicycle(BLUE).flipped(), 284, 219)
    place(p, props.plant(GOLD), 466, 217)
    frames = [p.copy() for _ in FRAMES]
    for t, f in enumerate(frames):
        life.smoke(f, 42, 146, t, CLOUD + 1)
        life.flag(f, 454, 150, t, RED + 1, CLOTH + 1)
        place(f, props.cooler(t), 418, 217)
        for i, (x, y) in enumerate(
            ((334, 187), (351, 187), (376, 187), (98, 124), (590, 111))
        ):
            bird = life.pigeon(t + i * 3)
            f.stand(bird.flipped() if i % 2 else bird, x, y)
        f.stand(life.cat(t, GOLD - 1), 543, 179)
        place(f, life.person(t, "cheer", BLUE, "cap").flipped(), 576, 220)
        place(f, life.person(t, "fold", BLUE, "cap", 5), 170, 221)
        place(f, life.person(t, "clap", GREEN, "bun", 4).flipped(), 660, 221)
    return frames


def stage() -> Stage:
    return Stage(LIGHT, [_sky()], _far(), _middle(), _roof(), 60, middle_ms=40)
