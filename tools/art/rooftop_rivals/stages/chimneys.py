"""Old slate roofs under a huge moon."""

from random import Random

import numpy as np

from ...shapes import noise
from . import life, props, scenery
from .export import FRAMES, Stage
from .palette import (
    BLUE,
    BRICK,
    CITY,
    CLOTH,
    CLOUD,
    GLOW,
    GOLD,
    GREEN,
    RED,
    SKIN,
    SKY,
    SLATE,
    STEEL,
    STONE,
    WOOD,
    Light,
)
from .picture import DITHER, HEIGHT, WIDTH, Picture, X, Y, banded
from .scenery import bricks, wave, window

LIGHT = Light(
    sky=(0x0C1030, 0x182050, 0x283C78, 0x40609C, 0x6890B8),
    cloud=(0x202858, 0x405088, 0x8098B8, 0xC8D8D8, 0xF8F8E0),
    city=(0x1C2450, 0x304478, 0x486498, 0x7090B8),
    floor=0x586894,
    ambient=0xA0A8D8,
    shadow=0x101430,
    highlight=0xB8D8F0,
    haze=0x44609C,
)
MOON = (236, 88, 60)


def _sky() -> list[Picture]:
    mx, my, r = MOON
    reach = np.hypot(X - mx, Y - my)
    p = scenery.gradient(270, np.exp(-np.maximum(reach - r, 0) / 36) * 8)
    seas = noise(WIDTH, HEIGHT, 26, 20, 6) + noise(WIDTH, HEIGHT, 8, 7, 2) * 0.4
    limb = np.clip(np.hypot(X - mx + 14, Y - my + 12) / r - 0.85, 0, 1) * 4
    p.fill(
        reach < r, CLOUD + np.clip(banded(3 - np.clip(seas * 2, 0, 1.1) - limb), 0, 3)
    )
    for dx, dy, size in (
        (-30, -18, 8),
        (14, -34, 5),
        (24, 6, 10),
        (-12, 22, 6),
        (-42, 12, 4),
        (-4, -8, 3),
        (40, -20, 4),
    ):
        p.oval(mx + dx + 1, my + dy + 1, size + 0.5, size, CLOUD + 3)
        p.oval(mx + dx, my + dy, size, size * 0.9, CLOUD + 1)
        p.oval(mx + dx + 1, my + dy + 1, size - 1, size * 0.9 - 1, CLOUD + 2)
    rng = Random(3)
    stars = [(rng.randrange(WIDTH), rng.randrange(120)) for _ in range(190)]
    stars = [(x, y) for x, y in stars if reach[y, x] > r + 22]
    for x, y in stars:
        p.dots(CLOUD + rng.randrange(-1, 3), x, y)
    scenery.streaks(p, 126, 19, 9, CLOUD - 2)
    frames = [p.copy() for _ in FRAMES]
    for t, f in enumerate(frames):
        for i, (x, y) in enumerate(stars[:22]):
            arm = (0, 0, 1, 2, 1, 0, 0, 0)[(t + i) % 8]
            f.rect(x - arm, y, arm * 2 + 1, 1, CLOUD)
            f.rect(x, y - arm, 1, arm * 2 + 1, CLOUD)
            f.dots(CLOUD + 3, x, y)
        for i, (x, y) in enumerate(((186, 66), (203, 46), (219, 57))):
            f.put(life.bat(t + i, SKY + 3).pixels, x, y)
    return frames


def _far() -> Picture:
    p, rng = Picture(), Random(8)
    p.ball(138, 122, 20, 24, CITY)
    p.tube(116, 122, 44, 50, CITY - 1)
    p.tube(135, 90, 6, 10, CITY - 1)
    p.rect(137, 80, 1, 10, CITY)
    for x in range(120, 158, 6):
        p.rect(x, 127, 2, 8, CITY - 3)
    for x, top in ((46, 92), (326, 108), (480, 88), (500, 100)):
        p.poly(CITY - 1, x - 6, top + 36, x, top, x + 6, top + 36)
        p.box(x - 6, top + 36, 13, 60, CITY - 1)
        p.rect(x - 1, top + 42, 2, 5, GLOW)
    for base, c in ((150, CITY + 1), (164, CITY), (180, CITY - 1)):
        x = -rng.randrange(20)
        while x < WIDTH:
            w, y = rng.randint(20, 36), base + rng.randint(-6, 6)
            p.rect(x + 4, y - 15, 4, 10, c - 1)
            p.dots(c - 1, x + 4, y - 16, x + 7, y - 16)
            p.rect(x, y, w, 224 - y, c - 1)
            p.poly(c, x - 1, y, x + 7, y - 10, x + w - 7, y - 10, x + w, y)
            p.line(c + 1, x - 1, y, x + 7, y - 10, x + w - 7, y - 10)
            for u in range(x + 3, x + w - 2, 6):
                p.rect(u, y + 3, 2, 3, GLOW - 1 if rng.random() < 0.16 else c - 2)
            x += w
    return p


def _stack(w: int, h: int, pot: int) -> Picture:
    """A chimney stack, with pots `pot` pixels wide."""
    p, top = Picture(w + 4, h + pot * 2 + 2), pot * 2 + 2
    for i, x in enumerate(range(4, w - pot + 2, pot + 3)):
        y, c = (i * 5 + h) % 3 * pot // 3, (BRICK + 1, STONE, BRICK)[(i + h) % 3]
        p.tube(x, y, pot, top - y, c)
        p.tube(x - 1, y + 1, pot + 2, 2, c + 1)
        p.dim(x, y + 3, pot, 1)
    bricks(p, 2, top, w, h, BRICK, (pot + 1, 3 + (pot > 5)))
    p.dim(2 + w - w // 4, top, w // 4, h)
    for y in (top, top + pot + 3):
        p.box(0, y, w + 4, pot // 2 + 1, STONE)
        p.dim(2, y + pot // 2 + 1, w, 2)
    p.rim(-1, 0, 1)
    return p


def _slates(
    p: Picture, x: int, y: int, w: int, h: int, lean: int, c: int = SLATE
) -> None:
    art, shape = Picture(w, h), Picture(w, h)
    bricks(art, 0, 0, w, h, c, (h // 24 + 5, h // 48 + 4))
    shape.poly(1, 0, h, lean, 0, w - lean, 0, w, h)
    art.pixels *= shape.pixels
    art.rim(0, -1, 2)
    p.put(art.pixels, x, y)
    p.tube(x - 1, y + h, w + 2, 3, STEEL - 1, lying=True)


def _clock_tower() -> Picture:
    p = Picture(60, 206)
    bricks(p, 9, 92, 42, 114, STONE - 1, (8, 4))
    p.box(5, 52, 50, 46, STONE)
    for i, step in enumerate((2, 1, 0, -1)):
        p.poly(
            GREEN - 1 + step,
            30,
            4,
            18 + i * 6,
            34,
            6 + i * 12,
            51,
            18 + i * 12,
            51,
            24 + i * 6,
            34,
        )
    p.rect(30, 0, 1, 8, GOLD + 2)
    window(p, 27, 36, 5, 9, GREEN - 1, GLOW)
    for x in (3, 51):
        p.tube(x, 46, 6, 54, STONE)
        p.poly(STONE + 1, x, 46, x + 3, 34, x + 5, 46)
    for y in (51, 96, 138):
        p.box(3, y, 54, 4, STONE + 1)
        p.dim(5, y + 4, 50, 2)
    for x in (16, 27, 38):
        p.oval(x + 3, 111, 3, 4, SLATE - 3)
        p.rect(x, 111, 6, 21, SLATE - 3)
    p.dim(45, 100, 8, 106)
    p.oval(30.5, 75.5, 19, 19, GOLD - 1)
    p.oval(30.5, 75.5, 17, 17, GLOW + 1)
    p.oval(30.5, 75.5, 14, 14, GLOW + 2)
    for a in np.arange(12) * np.pi / 6:
        u, v = np.sin(a), np.cos(a)
        p.line(GLOW - 3, 30 + u * 13, 75 + v * 13, 30 + u * 15, 75 + v * 15)
    p.line(GLOW - 4, 23, 64, 30, 75, 31, 67, width=2)
    return p


def _middle() -> list[Picture]:
    p = Picture()
    p.stand(_clock_tower(), 446, 228)
    for x, y, w in (
        (-10, 128, 104),
        (88, 150, 96),
        (190, 168, 90),
        (276, 160, 100),
        (366, 172, 70),
        (466, 156, 80),
        (544, 140, 100),
        (630, 150, 96),
    ):
        p.stand(_stack(18, 26, 4), x + w - 28, y + 12)
        bricks(p, x + 3, y + 28, w - 6, 70, STONE - 2, (6, 3))
        _slates(p, x, y, w, 28, 14)
        for u in range(x + 20, x + w - 20, 28):
            p.box(u - 3, y + 11, 13, 16, STONE - 1)
            p.poly(SLATE + 1, u - 5, y + 11, u + 3, y + 4, u + 11, y + 11)
            window(p, u, y + 14, 7, 9, STONE - 1, GLOW - 2 if u % 3 else SLATE - 2)
            window(p, u, y + 38, 7, 11, STONE - 2, SLATE - 2)
    for y in range(176, 212):
        fog = (DITHER[y] < (y - 176) / 22) & (p.pixels[y] > 0)
        p.pixels[y, fog] = CITY
    frames = [p.copy() for _ in FRAMES]
    for t, f in enumerate(frames):
        for x, y in ((343, 136), (513, 132)):
            life.smoke(f, x, y, (t + x) % 8, CLOUD - 1, 5)
    return frames


def _attic(p: Picture) -> None:
    _slates(p, 596, 104, 170, 108, 38, STEEL)
    p.beam(STEEL + 2, 596, 212, 634, 104, 720, 104, width=4)
    p.dim(688, 146, 7, 60)
    p.dim(640, 202, 48, 4)
    p.stand(_stack(34, 34, 7), 694, 106)
    p.box(636, 140, 52, 62, STONE)
    p.poly(WOOD, 632, 141, 662, 116, 692, 141)
    p.beam(SLATE + 2, 628, 143, 662, 114, 696, 143, width=5)
    p.ring(662, 131, 4, STONE + 1)
    p.rect(644, 148, 36, 44, WOOD - 2)
    p.rect(646, 150, 32, 40, GLOW - 3)
    p.glow(662, 168, 16, 20, 1.5)
    p.poly(RED - 1, 646, 150, 654, 150, 648, 174, 646, 189)
    p.poly(RED - 1, 677, 150, 669, 150, 675, 174, 677, 189)


def _roof() -> list[Picture]:
    p = Picture()
    for x in range(2, WIDTH, 10):
        p.rect(x, 187, 1, 14, SLATE - 1)
        p.poly(SLATE + 1, x - 1, 187, x, 184, x + 1, 187)
        p.ring(x + 5.5, 195.5, 3.5, SLATE - 1)
    p.rect(0, 190, WIDTH, 1, SLATE)
    bricks(p, 0, 204, WIDTH, 8, SLATE, (8, 4))
    for x in range(0, WIDTH, 16):
        p.tube(x, 199, 16, 6, BRICK - 1, lying=True)
        p.tube(x, 198, 3, 7, BRICK, lying=True)
    joints = scenery.paving(p, 22, 6.5, 0.5, 4)
    moss = noise(WIDTH, HEIGHT, 44, 14, 5) + noise(WIDTH, HEIGHT, 3, 2, 1) * 0.4
    p.fill(joints & (moss > 0.75), GREEN - 1)
    p.glow(350, 240, 170, 26, 1.3)
    scenery.vignette(p)
    _attic(p)
    for x, w, h in ((34, 54, 112), (190, 34, 66), (548, 44, 62)):
        p.shade(
            scenery.GROUND
            & (abs(scenery.ACROSS - (x - 360) / 0.82) < w * 0.6)
            & (Y < 216 + h // 4),
            -1,
        )
        p.stand(_stack(w, h, 7), x, 217)
        p.box(x - w // 2 - 2, 211, w + 4, 7, STEEL - 1)
    props.ladder(p, 40, 126, 218, WOOD + 1)
    p.poly(STEEL - 1, 404, 217, 412, 197, 452, 197, 464, 217)
    for i in range(3):
        p.poly(
            GLOW - 3,
            409 + i * 17,
            214,
            414 + i * 13,
            200,
            424 + i * 13,
            200,
            423 + i * 17,
            214,
        )
    p.glow(434, 214, 30, 14, 1.2)
    p.line(GLOW - 1, 433, 203, 430, 210)
    p.line(WOOD + 1, 228, 217, 212, 164, width=2)
    for a in np.arange(14) * np.pi / 7:
        p.line(SLATE - 2, 212, 163, 212 + np.cos(a) * 7, 163 + np.sin(a) * 4)
    props.place(p, props.plant(CLOTH), 590, 219)
    props.place(p, props.crate(24, 18), 88, 219)
    p.line(STEEL + 1, 570, 166, 580, 166, 580, 84)
    p.line(STEEL + 1, 573, 100, 587, 100)
    p.stand(_weathercock(), 580, 92)
    line = p.rope(CLOTH - 1, 62, 122, 172, 152, 9)
    frames = [p.copy() for _ in FRAMES]
    for t, f in enumerate(frames):
        for x, c, kind in (
            (70, CLOTH + 1, 0),
            (96, RED + 1, 1),
            (118, BLUE + 1, 2),
            (140, CLOTH, 1),
        ):
            life.washing(f, x, line[x + 10], t, c, kind)
        for x, y in ((22, 90), (180, 136), (682, 58)):
            life.smoke(f, x, y, (t + x) % 8, CLOUD - 1, 7)
        f.stand(life.cat(t, SLATE - 2), 296, 198)
        f.stand(life.cat((t + 3) % 8, CLOTH).flipped(), 86, 200)
        sleeper = life.person(t, "wave", CLOTH + 1, "bun", 6).flipped()
        lit = sleeper.pixels[:38]
        lit[lit // 8 == SKIN // 8] += GLOW - SKIN - 1
        f.put(lit, 643, 152)
        f.box(638, 190, 48, 6, WOOD)
        f.line(STEEL + 2, 616, 150, 606, 150, 606, 154)
        f.glow(606, 161, 18, 18, 1.6 + wave(t * 2) * 0.3)
        f.box(602, 155, 9, 12, SLATE - 1)
        f.rect(604, 157, 5, 8, GLOW + 1 + t // 2 % 2)
    return frames


def _weathercock() -> Picture:
    p = Picture(20, 16)
    p.poly(
        GOLD + 1,
        2,
        4,
        5,
        1,
        8,
        7,
        12,
        7,
        15,
        1,
        19,
        3,
        18,
        9,
        12,
        12,
        7,
        12,
        4,
        8,
        4,
        5,
    )
    p.line(GOLD + 2, 1, 15, 18, 15)
    p.rect(10, 12, 1, 4, GOLD)
    return p


def stage() -> Stage:
    return Stage(LIGHT, _sky(), [_far()], _middle(), _roof())
