"""A rooftop night market at dusk."""

from random import Random

import numpy as np

from . import life, props, scenery
from .export import FRAMES, Stage
from .life import person
from .palette import (
    BLUE,
    BRICK,
    CARD,
    CITY,
    CLOTH,
    CLOUD,
    CYAN,
    GLOW,
    GOLD,
    GREEN,
    PINK,
    RED,
    SLATE,
    STEEL,
    STONE,
    WOOD,
    Light,
)
from .picture import WIDTH, Picture, X, Y
from .props import place
from .scenery import wave

LIGHT = Light(
    sky=(0x181448, 0x38206C, 0x70308C, 0xB84888, 0xF07870, 0xF8B070),
    cloud=(0x382068, 0x783888, 0xD06088, 0xF8A090, 0xF8E0D0),
    city=(0x281C50, 0x483070, 0x784488, 0xB86090),
    floor=0x886478,
    ambient=0xE4BCD0,
    shadow=0x1C1438,
    highlight=0xFFC898,
    haze=0x744C88,
)


def _sky() -> Picture:
    p, rng = scenery.gradient(160), Random(2)
    sky = p.pixels.copy()
    for _ in range(70):
        p.dots(CLOUD + rng.randrange(3), rng.randrange(WIDTH), rng.randrange(60))
    p.oval(250, 66, 10, 10, CLOUD + 3)
    p.fill(np.hypot(X - 245, Y - 62) < 10, sky)
    scenery.streaks(p, 44, 16, 14, CLOUD - 3)
    scenery.streaks(p, 104, 20, 4, CLOUD - 1)
    scenery.skyline(p, 9, (126, 142), CITY + 3, 0, 14)
    return p


def _far() -> list[Picture]:
    p = Picture()
    scenery.skyline(p, 21, (80, 128), CITY, 0.2, 24)
    p.rect(206, 0, 150, 224, 0)
    p.line(CITY, 262, 190, 280, 124, 298, 190, width=2)
    p.ring(280, 124, 38, CITY + 1)
    p.ring(280, 124, 26, CITY + 1)
    spokes = [
        (280 + np.cos(a) * 38, 124 + np.sin(a) * 38) for a in np.arange(16) * np.pi / 8
    ]
    for x, y in spokes:
        p.line(CITY + 1, 280, 124, x, y)
        p.oval(x, y + 3, 3, 3, CITY)
    p.rect(0, 164, WIDTH, 60, CITY + 1)
    scenery.skyline(p, 6, (150, 172), CITY - 1, 0.16, 24)
    scenery.mist(p, 140, 230, CITY + 1)
    frames = [p.copy() for _ in FRAMES]
    for t, f in enumerate(frames):
        for i, (x, y) in enumerate(spokes):
            f.oval(x, y, 1.5, 1.5, (GLOW + 3, CYAN + 1, PINK, PINK)[(i - t // 2) % 4])
    return frames


def _neon(p: Picture, x: int, y: int, kind: str, frame: int) -> None:
    """A sign 44 by 36 on a dark board."""
    art, beat = Picture(44, 36), frame // 4
    if kind == "bowl":
        art.line(
            PINK + 2,
            7,
            18,
            37,
            18,
            34,
            25,
            27,
            29,
            27,
            31,
            17,
            31,
            17,
            29,
            10,
            25,
            7,
            18,
        )
        art.line(GLOW + 2, 25, 15, 39, 7 - beat * 2)
        for u in (13, 19, 25):
            art.line(CYAN + 2, u, 15, u + 2 - beat * 4, 11, u - 2 + beat * 4, 7, u, 4)
    elif kind == "fish":
        art.line(
            CYAN + 2,
            5,
            19,
            12,
            11,
            22,
            10,
            31,
            18,
            38,
            10 + beat * 3,
            38,
            25 + beat * 3,
            31,
            20,
            22,
            27,
            12,
            26,
            5,
            19,
        )
        art.line(PINK + 2, 17, 14, 19, 19, 17, 23)
        art.dots(GLOW + 3, 11, 17)
        art.ring(7, 8 - beat * 2, 2, PINK + 2)
    else:
        lit = GLOW + 2 if frame != 5 else GLOW - 2
        art.line(
            lit, 10, 5, 17, 11, 27, 11, 34, 5, 36, 22, 30, 30, 14, 30, 8, 22, 10, 5
        )
        for u in (16, 27):
            art.rect(u, 17, 2, 1 if beat and u > 20 else 4, CYAN + 2)
        art.line(PINK + 2, 18, 25, 20, 26, 22, 24, 24, 26, 26, 25)
    p.box(x - 1, y - 1, 46, 38, SLATE - 1)
    p.rect(x + 1, y + 1, 42, 34, SLATE - 4)
    halo = np.where(art.pixels > 0, art.pixels - 2, 0)
    for reach, dimmer in ((2, 3), (1, 1)):
        for dx, dy in ((reach, 0), (-reach, 0), (0, reach), (0, -reach)):
            p.put(
                np.where(halo > 0, np.maximum(halo - dimmer, halo & ~7), 0),
                x + dx,
                y + dy,
            )
    p.put(art.pixels, x, y)


def _middle() -> list[Picture]:
    p = Picture()
    for x, top, w, c in (
        (0, 62, 70, BRICK - 1),
        (68, 100, 60, SLATE),
        (140, 122, 72, STONE - 2),
        (392, 126, 68, SLATE),
        (458, 92, 64, BRICK - 1),
        (540, 56, 84, STONE - 2),
        (630, 100, 90, SLATE),
    ):
        scenery.tenement(p, x, top, w, c, 0.4)
    for x in (178, 204, 402, 428):
        scenery.truss(p, x, 108, 6, 18, SLATE, 1)
    frames = [p.copy() for _ in FRAMES]
    for t, f in enumerate(frames):
        _neon(f, 168, 80, "fish", t)
        _neon(f, 396, 84, "cat", t)
    return frames


def _lantern(p: Picture, x: int, y: int, c: int) -> None:
    p.rect(x, y, 1, 21, GOLD - 1)
    for r, step in ((6.5, -2), (5.4, -1), (3.8, 0), (2, 2)):
        p.oval(x + 0.5, y + 9.5, r, 2.5 + r * 0.6, c + step)
    for v in (6, 9, 12):
        p.dim(x - 4, y + v, 9, 1)
    p.box(x - 2, y + 2, 5, 2, GOLD)
    p.box(x - 2, y + 15, 5, 2, GOLD)
    p.rect(x - 1, y + 19, 3, 4, RED)


def _booth(p: Picture, x: int, w: int, c: int, stripe: int) -> None:
    for u in range(x, x + w, 8):
        p.box(u, 130, 8, 84, WOOD - 1)
    p.glow(x + w // 2, 156, w // 2, 34, 2.6)
    p.box(x + 4, 162, w - 8, 3, WOOD)
    for i, u in enumerate(range(x + 8, x + w - 10, 9)):
        jar = (GREEN, CLOTH, RED, GOLD, BLUE)[i * 3 % 5]
        p.tube(u, 155 - i % 3, 5, 7 + i % 3, jar)
        p.rect(u + 1, 153 - i % 3, 3, 2, jar - 2)
    for u in (x - 2, x + w - 2):
        p.tube(u, 128, 4, 89, WOOD)
    for i, u in enumerate(range(x - 8, x + w + 8, 12)):
        shade = (c, stripe)[i % 2]
        back = x + 4 + i * 12 * (w - 8) / (w + 16)
        p.poly(shade - 1, back, 114, back + 11, 114, u + 11, 130, u, 130)
        p.oval(u + 6, 136, 6, 5, shade)
        p.rect(u, 130, 12, 6, shade)
        p.rect(u, 130, 12, 1, shade + 2)
    p.tube(x + 2, 112, w - 2, 3, WOOD, lying=True)


def _counter(p: Picture, x: int, w: int, c: int) -> None:
    for u in range(x, x + w, 8):
        p.box(u, 192, 8, 25, c - 1)
    p.box(x - 4, 188, w + 8, 5, WOOD + 1)
    p.dim(x, 193, w, 3)


def _stalls(p: Picture, t: int) -> None:
    """What stands in front of the booths' back walls."""
    p.stand(person(t, "clap", CLOTH, "chef", 0), 128, 208)
    p.stand(person(t, "wave", GREEN, "bun", 2).flipped(), 628, 210)
    _counter(p, 48, 128, RED - 1)
    _counter(p, 560, 104, BLUE - 1)
    p.tube(84, 173, 22, 15, STEEL + 1)
    p.tube(82, 172, 26, 2, STEEL + 2)
    life.smoke(p, 93, 171, t, CLOTH + 2, 4)
    for y in (183, 178, 173):
        p.tube(152, y, 18, 5, CARD)
        p.dim(152, y + 4, 18, 1)
    for i, c in enumerate((GOLD, GREEN + 1, RED + 1)):
        x = (564, 588, 642)[i]
        for dx, dy in ((10, 0), (7, 4), (13, 4), (4, 7), (10, 7), (16, 7)):
            p.ball(x + dx, 175 + dy, 3.2, 3.2, c)
        p.box(x, 183, 21, 6, CARD - 1)


def _roof() -> list[Picture]:
    p = Picture()
    scenery.bricks(p, 0, 202, WIDTH, 10, STONE - 2, (14, 5))
    for x in range(0, WIDTH, 8):
        p.tube(x, 186, 2, 16, GREEN - 2)
    p.tube(0, 184, WIDTH, 3, GREEN - 1, lying=True)
    p.box(0, 200, WIDTH, 3, STONE - 1)
    scenery.paving(p, 30, 8, 0, 11)
    checks = (np.floor(scenery.ACROSS / 30) + np.floor(scenery.DEPTH / 8)) % 2 == 0
    p.shade(scenery.GROUND & checks, -1)
    for x, r in ((112, 110), (612, 100)):
        p.glow(x, 222, r, 26, 1.8)
    scenery.vignette(p)
    for x in (92, 126):
        scenery.truss(p, x, 94, 6, 20, STEEL - 1, 1)
    _booth(p, 48, 128, RED, CLOTH)
    _booth(p, 560, 104, BLUE, GOLD)
    for x in (20, 700):
        p.tube(x, 40, 4, 176, WOOD - 1)
    cords = [
        p.rope(SLATE - 3, 22, 42, 360, -2, 32),
        p.rope(SLATE - 3, 360, -2, 702, 42, 32),
    ]
    bulbs = p.rope(SLATE - 1, 176, 115, 564, 115, 16)
    place(p, props.crate(26, 22), 16, 221)
    place(p, props.drum(GREEN), 706, 222)
    place(p, props.plant(PINK - 2), 306, 216)
    place(p, props.plant(GOLD), 420, 216)
    for x in (344, 384):
        p.beam(WOOD - 1, x - 4, 216, x - 2, 204, x + 2, 204, x + 4, 216, width=2)
        p.box(x - 6, 202, 13, 3, RED - 1)
    p.tube(362, 196, 4, 21, STEEL - 1)
    p.box(348, 193, 33, 4, WOOD)
    p.ball(358, 189, 4, 4, CLOTH - 1)
    p.line(CLOTH - 1, 361, 190, 364, 186)
    p.tube(370, 189, 4, 4, GREEN)
    crowd: tuple[tuple[int, life.Pose, int, life.Hat], ...] = (
        (62, "eat", BLUE, "none"),
        (196, "cheer", GOLD - 1, "long"),
        (226, "eat", GREEN - 1, "cap"),
        (260, "clap", RED - 1, "bun"),
        (464, "fold", SLATE + 1, "none"),
        (496, "cheer", BRICK, "cap"),
        (530, "clap", BLUE - 1, "long"),
        (680, "eat", RED, "none"),
    )
    frames = [p.copy() for _ in FRAMES]
    for t, f in enumerate(frames):
        _stalls(f, t)
        _neon(f, 90, 74, "bowl", t)
        for cord in cords:
            for i, x in enumerate(list(cord)[24:-10:36]):
                _lantern(
                    f,
                    x + round(wave(t, i / 5) * 0.8),
                    cord[x],
                    (GLOW, GLOW + 1, PINK)[i % 3],
                )
        for i, x in enumerate(range(188, 550, 14)):
            f.rect(
                x,
                bulbs[x] + 1,
                2,
                3,
                (GLOW, CYAN, PINK)[i % 3] + (i + t // 2) % 2 * 2 - 1,
            )
        for x in (42, 182, 554, 670):
            _lantern(f, x, 138, GLOW)
        for i, (x, pose, shirt, hat) in enumerate(crowd):
            art = person(t, pose, shirt, hat, i)
            place(f, art.flipped() if x > 360 else art, x, 218 + i % 2 * 2)
        f.stand(life.cat(t, CLOTH), 596, 112)
    return frames


def stage() -> Stage:
    return Stage(LIGHT, [_sky()], _far(), _middle(), _roof(), 20)
