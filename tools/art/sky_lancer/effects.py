"""Enemy bullets, explosions and the particles they throw."""

import math
import random

import numpy as np

from ..canvas import Canvas, Ramp, grid, sheet
from ..shapes import noise
from .palette import FIRE, KEYS, PINK, RED, STEEL, STONE, VIOLET

SPARKS = (
    "...E.... ...F.... ..EFE... EFFFFFE. ..EFE... ...F.... ...E.... ........",
    "........ .D.E.D.. ..EFE... .EFFFE.. ..EFE... .D.E.D.. ........ ........",
    "........ ........ ...C.... ..CEC... ...C.... ........ ........ ........",
    "........ ........ ........ ...CB... ...BA... ........ ........ ........",
)
MINE = """
.#........#.
#F#.####.#F#
.#E#ttss#E#.
..#ttsssr#..
.#ttsqqssr#.
.#tsqqqqsr#.
.#ssqqqqsr#.
.#sssqqsrr#.
..#ssssrr#..
.#E#rrrr#E#.
#F#.####.#F#
.#........#.
"""
DEBRIS = (
    "........ ..ts.... .tssr... .ssrrq.. ..rrqq.. ...q4... ........ ........",
    "........ .....6.. ....653. ...653.. ..543... .542.... ..2..... ........",
    "........ ..k.j... .kjjji.. ..j.i... .jiihh.. ..i.h... ........ ........",
    "........ ........ .6554... .54sr3.. ..3rq2.. ....2... ........ ........",
)


def orb(ramp: Ramp, radius: float, level: int, frame: int) -> Canvas:
    c = Canvas(12, 12)
    p, pulse = c.centred(), (0, 0.4, 0.8, 0.4)[frame]
    c.fill(p.oval(0, 0, radius), ramp, level)
    c.shade(p.ring(0, 0, radius) & ((p.turn() - frame / 4) % 1 < 0.35), -1)
    c.fill(p.oval(0, 0, radius * 0.58 + pulse), ramp, 5)
    c.fill(p.oval(0, 0, radius * 0.36 + pulse), ramp, 6)
    return c.outline(RED, 1)


def needle(frame: int) -> Canvas:
    c = Canvas(12, 12)
    p = c.centred()
    c.fill(p.poly(-7, 0, 2, -3.1, 6, 0, 2, 3.1) & (abs(p.x) < 5), VIOLET, 3)
    c.fill(p.box(-3, -1, 8, 2), VIOLET, 5)
    c.fill(p.box((0, -1, -3, -1)[frame], -1, (4, 5, 7, 5)[frame], 2), VIOLET, 6)
    return c.outline(VIOLET)


def mine(frame: int) -> Canvas:
    c = grid(MINE, KEYS)
    p = c.centred()
    c.fill(p.oval(0, 0, (1, 1.7, 2.6, 1.7)[frame]), FIRE, 5)
    c.fill(p.oval(0, 0, (1, 1, 1.7, 1)[frame]), FIRE, 6)
    c.shade(p.ring(0, 0, 4.2, 2), int(frame == 2))
    return c


def explosion(size: int, frame: int, frames: int) -> Canvas:
    """Puffs fly apart and cool, the outer ones first, from white through fire to smoke."""
    c = Canvas(size, size)
    p, half = c.centred(), size / 2
    if frame == 0:
        spikes = 0.42 + 0.5 * abs(p.turn() * 8 % 1 * 2 - 1) ** 4
        for share, level in ((1, 4), (0.85, 5), (0.68, 6)):
            c.fill(np.hypot(p.x, p.y) < half * spikes * share, FIRE, level)
        return c
    t = frame / (frames - 1)
    spread = 0.5 + 0.5 * (1 - (1 - t) ** 3)
    rng = random.Random(size)
    rough = noise(size, size, 3 + size / 32, 3 + size / 32, size + frame // 2)
    count = 8 + size // 4
    if frame == 1:
        c.fill(p.ring(0, 0, half * 0.9, size / 32 + 0.4), FIRE, 5)
    for i in range(count):
        out = math.sqrt(1 - i / count)
        angle, reach = i * 2.4 + rng.uniform(-0.3, 0.3), out * half * 0.67 * spread
        x, y = math.cos(angle) * reach, math.sin(angle) * reach
        radius = half * rng.uniform(0.27, 0.37) * (1.25 - out * 0.3) * spread
        radius *= 1 - max(0, t - 0.55) * rng.uniform(0.9, 1.5)
        puff = np.hypot(p.x - x, p.y - y) + rough * 0.8 < radius
        if t > 0.65:
            puff &= ~p.oval(x * 0.75, y * 0.75 + radius * 0.6, radius * (t - 0.5) * 1.7)
        light = (
            1
            - np.hypot(p.x - x + radius * 0.3, p.y - y + radius * 0.35) / radius
            + rough * 0.26
        )
        heat = 7.1 - t * 7.2 - out * 2 + rng.uniform(-0.4, 0.4)
        if heat > 1.1:
            c.fill(puff, FIRE, heat + light * 2.6)
        else:
            c.fill(puff, STONE, np.maximum(2.8 + light * 3, 1))
            c.fill(puff & (light < heat * 0.25 - 0.1), FIRE, 1)
    for i in range(10 if 0.2 < t < 0.8 else 0):
        reach = half * min(0.97, 0.6 + t * rng.uniform(0.3, 0.55))
        c.fill(
            p.oval(math.cos(i * 2.4) * reach, math.sin(i * 2.4) * reach, 0.9), FIRE, 5
        )
    return c


def draw() -> dict[str, Canvas]:
    four = range(4)
    bullets = [orb(PINK, 3.3, 4, i) for i in four] + [orb(FIRE, 5, 3, i) for i in four]
    return {
        "bullets": sheet(bullets + [f(i) for f in (needle, mine) for i in four], 4),
        "explosion": sheet([explosion(32, i, 8) for i in range(8)]),
        "explosion_big": sheet([explosion(64, i, 10) for i in range(10)]),
        "sparks": sheet([grid(text, KEYS) for text in SPARKS]),
        "debris": sheet([grid(text, KEYS).outline(STEEL) for text in DEBRIS]),
    }
