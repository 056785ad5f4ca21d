"""Skies, skylines, masonry and floors."""

import math
from random import Random

import numpy as np

from ...shapes import Field, Ints, Mask, moved, noise
from .palette import CLOUD, FLOOR, GLOW, SKY, STEEL, STONE
from .picture import CHECKER, HEIGHT, WIDTH, Picture, X, Y, banded

FLOOR_TOP = 212
GROUND = Y >= FLOOR_TOP
# Floor coordinates, in pixels as they appear at the fighters' feet.
_SCALE = np.maximum(Y - 104, 1) / 140
ACROSS: Field = (X - WIDTH / 2) / _SCALE
DEPTH: Field = 140 / _SCALE[FLOOR_TOP, 0] - 140 / _SCALE


def gradient(horizon: int, halo: Field | float = 0) -> Picture:
    p = Picture()
    p.pixels = SKY + np.clip(banded(Y * 15 / horizon + halo, 0.7), 0, 15)
    return p


def streaks(p: Picture, y: int, spread: int, seed: int, colour: int) -> None:
    """Long thin clouds, lit from below."""
    field = noise(WIDTH, HEIGHT, 90, 9, seed) + noise(WIDTH, HEIGHT, 22, 4, seed) * 0.3
    field -= ((Y - y) / spread) ** 2 * 0.7
    body = field > 0.2
    p.fill((field > 0.08) & CHECKER, colour)
    p.fill(body, colour)
    folds = field - np.roll(field, -3, 0) > 0.13
    p.fill(body & (field > 0.55) & (CHECKER | (field > 0.7)), colour - 1)
    p.fill(body & (folds | ~moved(body, 0, -6)) & CHECKER, colour + 1)
    p.fill(body & ~moved(body, 0, -3), colour + 1)
    p.fill(body & ~moved(body, 0, -1), colour + 2)


def cumulus(p: Picture, x: int, y: int, w: int, h: int, colour: int = CLOUD) -> None:
    """A heap of lit puffs on a flat base at y."""
    rng, art = Random(x * 7 + y), Picture(w + 60, h + 20)
    for tier in (1, 0.66, 0.33):
        for _ in range(w // 7):
            u = rng.uniform(-1, 1)
            rise = (1 - abs(u)) * h * tier
            r = 3 + min(rise * 0.3, 12) + rng.random() * 4
            cx, cy = 30 + w / 2 * (1 + u), h + 20 - rise + r * 0.3
            shade = colour - (tier < 0.5)
            art.oval(cx, cy, r * 1.35, r, shade + 1)
            art.oval(cx - 1, cy - 1, r * 1.2, r * 0.9, shade + 3)
            art.oval(cx + 1, cy + 2, r * 1.2, r * 0.85, shade + 2)
            art.oval(cx + 3, cy + r * 0.7, r * 1.15, r * 0.7, shade + 1)
    art.dim(0, h + 17, w + 60, 3)
    p.put(art.pixels, x - w // 2 - 30, y - h - 20)


def skyline(
    p: Picture, seed: int, tops: tuple[int, int], c: int, lit: float, size: int = 24
) -> None:
    rng, x, edge = Random(seed), -5, min(c + 1, c | 7)
    p.rect(0, tops[1] + 6, WIDTH, 218 - tops[1], c - 1)
    while x < WIDTH:
        w, top = rng.randint(size * 2 // 3, size * 4 // 3), rng.randint(*tops)
        kind = rng.randrange(5)
        p.rect(x, top, w, 224 - top, c)
        if kind < 2:
            p.rect(x + 3, top - 6, w - 6, 6, c)
            p.rect(x + 3, top - 6, w - 6, 1, edge)
            p.rect(x + w // 2 - 2, top - 11, 5, 5, c)
            p.rect(x + w // 2, top - 14 - kind * 9, 1, 14, c)
        elif kind == 2:
            p.poly(c, x + 2, top, x + w // 2, top - w // 2, x + w - 3, top)
        elif kind == 3:
            p.rect(x + 3, top - 7, 6, 5, c)
            p.dots(c, x + 3, top - 2, x + 3, top - 1, x + 8, top - 2, x + 8, top - 1)
        p.rect(x + w - w // 4, top, w // 4, 224 - top, c - 1)
        p.rect(x, top, w, 1, edge)
        p.rect(x, top, 1, 224 - top, edge)
        for y in range(top + 4, 212, 5):
            for u in range(x + 3, x + w - w // 4 - 2, 3 + kind % 2):
                on = rng.random() < lit * (1 if y < 150 else 0.5)
                shade = GLOW + rng.randrange(2) - (y > 150) if on else c - 1
                p.rect(u, y, 1 + kind % 2, 2 + (kind == 4) * (not on) * 3, shade)
        x += w + rng.randint(-2, size // 3)


def mist(p: Picture, top: int, bottom: int, colour: int) -> None:
    """Fade one ramp towards `colour` from top to bottom."""
    share = np.clip((Y - top) / (bottom - top), 0, 1)
    faded = banded(p.pixels + (colour - p.pixels) * share, 0.9)
    p.fill(p.pixels // 8 == colour // 8, faded)


def bricks(
    p: Picture, x: int, y: int, w: int, h: int, c: int, size: tuple[int, int] = (9, 4)
) -> None:
    v, u = np.indices((h, w))
    row = v // size[1]
    u = u + row % 2 * (size[0] // 2)
    odds = np.random.default_rng(abs(x) + y).random((h, w + size[0]))[row, u // size[0]]
    art = (
        c
        + (odds > 0.86)
        - (odds < 0.14)
        + ((v % size[1] == 0) & (odds > 0.55)) * (odds <= 0.86)
    )
    art[(v % size[1] == size[1] - 1) | (u % size[0] == 0)] = c - 1
    p.put(art, x, y)


def window(p: Picture, x: int, y: int, w: int, h: int, wall: int, glass: int) -> None:
    p.rect(x - 1, y - 1, w + 2, h + 2, wall - 2)
    p.rect(x, y, w, h, glass)
    p.rect(x, y + h // 2, w, h - h // 2, glass + 1)
    p.rect(x + w // 2, y, 1, h, wall - 2)
    p.rect(x, y + h // 2, w, 1, wall - 2)
    p.rect(x - 2, y + h + 1, w + 4, 1, wall + 2)


def tenement(p: Picture, x: int, top: int, w: int, c: int, lit: float) -> None:
    rng = Random(x)
    p.box(x + w // 5, top - 8, 14, 9, c - 1)
    p.line(STEEL - 2, x + w - 14, top, x + w - 14, top - 20)
    for i in range(3):
        p.rect(x + w - 18 + i, top - 18 + i * 3, 9 - i * 2, 1, STEEL - 2)
    bricks(p, x, top, w, 224 - top, c, (6, 3))
    for y in range(top + 11, 212, 17):
        for u in range(x + 5, x + w - 15, 12):
            on = rng.random() < lit * (1 if y < 140 else 0.5)
            window(p, u, y, 5, 9, c, GLOW - (y > 140) if on else STEEL - 2)
    p.dim(x + w - 9, top, 9, 224 - top)
    p.box(x - 2, top, w + 4, 4, STONE)
    p.dim(x, top + 4, w, 2)
    for u in range(x, x + w, 4):
        p.rect(u, top + 4, 2, 2, STONE - 1)


def truss(p: Picture, x: int, y: int, w: int, h: int, c: int, chord: int = 2) -> None:
    step = min(w, h)
    for i in range(0, max(w, h) - step + 1, step):
        if w > h:
            p.line(
                c - 1, x + i, y + h - 1, x + i + step // 2, y, x + i + step, y + h - 1
            )
        else:
            p.line(c - 1, x, y + i, x + w - 1, y + i + step)
            p.line(c, x, y + i + step, x + w - 1, y + i, x, y + i)
    if w > h:
        p.tube(x, y, w, chord, c, lying=True)
        p.tube(x, y + h - chord, w, chord, c, lying=True)
    else:
        p.tube(x, y, chord, h, c)
        p.tube(x + w - chord, y, chord, h, c)


def paving(p: Picture, wide: float, deep: float, stagger: float, seed: int) -> Mask:
    """Lay the floor in perspective, and return its joints."""
    row: Ints = np.floor(DEPTH / deep).astype(np.int64)
    column = np.floor(ACROSS / wide + row * stagger).astype(np.int64)
    odds = np.random.default_rng(seed).random((64, 256))[row % 64, column % 256]
    wear = noise(WIDTH, HEIGHT, 40, 6, seed) + noise(WIDTH, HEIGHT, 5, 1, seed) * 0.6
    p.fill(GROUND, FLOOR + banded((odds - 0.5) * 1.1 + wear * 0.16, 0.2))
    joints = (row != np.roll(row, 1, 0)) | (column != np.roll(column, 1, 1))
    joints = (joints | (column != np.roll(column, 1, 0))) & GROUND
    joints[:, 0] = joints[:, 1]
    p.fill(moved(joints, 0, 1) & (wear > -0.3), FLOOR + 1)
    p.fill(joints, FLOOR - 1 - (Y > 246))
    return np.asarray(joints)


def vignette(p: Picture) -> None:
    """Darken the floor under the back wall and at the screen's edge."""
    p.shade(GROUND & ((Y < FLOOR_TOP + 3) | (Y < FLOOR_TOP + 6) & CHECKER), -1)
    p.shade(banded((Y - 252) / 20, 0.6) > 0, -1)


def wave(frame: int, phase: float = 0) -> float:
    return math.sin((frame / 8 + phase) * math.tau)
