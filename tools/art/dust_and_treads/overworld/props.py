"""Scenery that is scattered over the regions."""

import numpy as np

from ...canvas import Canvas, Ramp
from ...shapes import moved, noise
from .palette import ASH, BONE, CORAL, GREEN, INK, OCHRE, RUST, SAND, STEEL, TEAL


def weather(c: Canvas, seed: int, amount: float = 0.5) -> Canvas:
    c.tint(c.solid & (noise(c.width, c.height, 4, 7, seed) > amount), RUST)
    return c


def cactus(seed: int) -> Canvas:
    c = Canvas(16, 16)
    p = c.pen()
    arms = p.line(3, 4 + seed, 3, 9, 7, 10, width=2.5)
    c.tube(arms | p.line(13, 5 - seed, 13, 7, 9, 8, width=2.5), GREEN)
    c.tube(p.line(8, 3, 8, 13, width=4), GREEN, lift=0)
    c.fill(p.box(7, 1, 2, seed), CORAL, 4)
    return c.outline(GREEN)


def rock(ramp: Ramp, size: int = 1) -> Canvas:
    c = Canvas(16 * size, 16 * size)
    p = c.centred(scale=size)
    c.plate(p.poly(-7, 5, -5, -3, -1, -7, 4, -5, 6, 5, 0, 7), ramp, 2)
    c.plate(p.poly(-6, 1, -5, -3, -1, -7, 3, -5, 0, -1), ramp, 4, 0)
    c.dome(p.poly(1, 7, 2, 2, 5, 1, 7, 6), ramp)
    return c.outline(ramp)


def tree(ramp: Ramp, leafy: bool = False) -> Canvas:
    c = Canvas(16, 32)
    p = c.pen()
    twigs = p.line(8, 21, 3, 15, 2, 8, width=1.8) | p.line(
        8, 17, 13, 12, 13, 6, width=1.8
    )
    c.tube(twigs | p.poly(4, 30, 7, 24, 6, 12, 8, 3, 9, 13, 10, 25, 12, 30), ramp, 2)
    if leafy:
        for x, y in ((8, 7), (5, 12), (11, 12), (8, 16)):
            c.dome(p.oval(x, y, 4.4, 5), GREEN, 4)
    return c.outline(INK)


def coral(ramp: Ramp) -> Canvas:
    c = Canvas(16, 16)
    p = c.pen()
    for xy in ((3, 9, 2, 5), (12, 10, 13, 5), (7, 8, 5, 2), (8, 8, 10, 3)):
        c.plate(p.line(8, 13, *xy, width=2.2), ramp, 4, 0)
    return c.outline(ramp, 1)


def tuft(ramp: Ramp) -> Canvas:
    c = Canvas(16, 16)
    for x, y in ((4, 8), (7, 5), (10, 6), (12, 9)):
        c.fill(c.pen().line(8, 12, x, y), ramp, 2 + x % 2)
    return c


def bones() -> Canvas:
    c = Canvas(48, 32)
    p = c.pen()
    c.tube(p.line(2, 26, 10, 22, 34, 21, width=3), BONE, 3, lying=True)
    for x, y in ((10, 14), (16, 8), (22, 5), (28, 8)):
        c.tube(p.line(x, 27, x - 2, y + 8, x, y + 2, x + 3, y, width=2.6), BONE, 4)
    c.dome(p.poly(32, 17, 37, 14, 42, 17, 47, 24, 45, 28, 33, 27), BONE, 4)
    c.fill(p.oval(38, 20, 2) | p.line(38, 26, 45, 25), INK, 1)
    return c.outline(BONE)


def car(ramp: Ramp) -> Canvas:
    c = Canvas(32, 16)
    p = c.pen()
    c.plate(p.poly(2, 13, 2, 7, 7, 6, 10, 2, 20, 2, 23, 7, 30, 8, 30, 13), ramp)
    weather(c, 2, 0.3)
    c.fill(p.poly(9, 8, 11, 4, 19, 4, 21, 8) & ~p.box(15, 0, 1, 9), INK, 2)
    c.dome(p.oval(8, 12.5, 3, 2.5), INK)
    c.fill(p.oval(24, 13, 3.5, 3), INK, 1)
    c.plate(p.line(23, 7, 28, 2, width=2), RUST, 4, 0)
    c.erase(p.poly(12, 0, 19, 0, 17, 5, 14, 4))
    return c.outline(INK)


def boat(ramp: Ramp) -> Canvas:
    c = Canvas(48, 32)
    p = c.centred(-0.14)
    c.plate(p.poly(-21, 1, -12, -3, 12, -3, 22, 0, 10, 6, -19, 6), OCHRE, 4)
    c.plate(p.box(-12, -7, 12, 10), BONE, 4)
    c.plate(p.box(-14, -10, 16, 4), RUST)
    c.fill(p.box(-10, -4, 3, 3) | p.box(-5, -4, 3, 3), INK, 2)
    c.tube(p.line(7, 2, 7, -13, width=2) | p.line(3, -9, 13, -9), OCHRE, 2)
    c.tube(p.poly(-21, 2, 8, 5, 22, 0, 15, 13, -18, 11), ramp, lying=True)
    c.fill(p.poly(-3, 12, 0, 7, 3, 9, 5, 7, 7, 12), INK, 1)
    return weather(c, 4).outline(INK)


def mast(height: int, ramp: Ramp = STEEL) -> Canvas:
    c = Canvas(32, height)
    p = c.pen()
    for y in range(8, height - 8, 8):
        a, b = 1 + 8 * y / height, 1 + 8 * (y + 8) / height
        c.fill(
            p.line(16 - a, y, 16 + b, y + 8) | p.line(16 + a, y, 16 - b, y + 8), ramp, 1
        )
    legs = p.line(7, height - 2, 16, 2, 25, height - 2, width=2)
    legs |= p.box(4, 11, 24, 2) | p.box(7, 19, 18, 2)
    c.fill(moved(legs, 1, 1), INK, 1)
    c.plate(legs, ramp, 3, 0)
    c.fill(p.box(4, 13, 2, 3) | p.box(26, 13, 2, 3), TEAL, 4)
    return c


def ruin(wide: int, tall: int, seed: int, ramp: Ramp = STEEL) -> Canvas:
    w, h, rng = wide * 16, tall * 16, np.random.default_rng(seed)
    c = Canvas(w, h)
    p = c.pen()
    tops = np.repeat(rng.integers(2, h // 3, 12), 6)[:w]
    c.plate(p.box(4, 0, w - 6, h - 4) & (p.y > tops[::-1]), ramp, 1)
    wall = p.box(2, 0, w - 9, h - 2) & (p.y > tops + 5)
    c.plate(wall, ramp, 3)
    for y in range(h - 14, 6, -9):
        c.shade(wall & p.box(0, y + 6, w, 1), 1)
        for x in range(5, w - 11, 6):
            lit = rng.random() < 0.2
            c.fill(wall & p.box(x, y, 4, 5), TEAL if lit else INK, 3 if lit else 1)
    c.groove(wall & p.line(w / 2, 8, w / 2 - 4, h / 2, w / 2 + 2, h - 8))
    for x in range(5, w - 3, 7):
        c.dome(p.oval(x, h - 4, 4, rng.uniform(1.5, 3.4)), ASH, 4)
    return weather(c, seed, 0.7).outline(INK)


def dune() -> Canvas:
    c = Canvas(64, 32)
    p = c.pen()
    crest = 22 - 16 * np.sin(p.x * np.pi / 64) ** 2 + np.sin(p.x / 5) * 1.3
    depth, size = p.y - crest, np.sin(p.x * np.pi / 64)
    dither = (p.x + p.y) % 2 * 2
    c.fill((depth < 0) & (depth > -7 * size + dither), SAND, 5)
    c.fill((depth >= 0) & (depth < 15 * size**2 - dither), SAND, 3)
    c.fill((depth >= 0) & (depth < 5 * size**2 - dither), SAND, 2)
    c.fill((depth < 0) & (depth > -1.4 * size), SAND, 6)
    return c
