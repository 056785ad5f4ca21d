"""The title illustration and the launcher's cover: the fighter meets the armada at dawn."""

import random

import numpy as np

from ..canvas import Canvas, Ramp
from ..shapes import Field, Pen, bayer, moved, noise, union
from .clouds import billow, heap
from .hero import hero
from .logo import logo
from .palette import BLUE, DAWN, FIRE, GOLD, RED, STEEL

NIGHT: Ramp = (STEEL[1], BLUE[1], DAWN[0], DAWN[1], DAWN[2], DAWN[3], DAWN[4])
WATER: Ramp = (STEEL[1], STEEL[1], BLUE[1], DAWN[0], DAWN[1], DAWN[2], DAWN[3])


def banded(value: Field, softness: float = 0.45) -> Field:
    """Flat bands that are dithered only where they meet."""
    return value + (bayer(value.shape[1], value.shape[0]) - 0.5) * softness


def sky(c: Canvas, horizon: int, sun: int) -> None:
    p, k = c.pen(), c.width / 640
    away = np.hypot((p.x - sun) * 0.55, p.y - horizon) / k
    streaks = noise(c.width, c.height, 110 * k, 5, 2) * 0.22
    glow = banded(
        (p.y / horizon) ** 1.1 * 4.7 + np.exp(-away / 75) * 2.6 + 0.45 + streaks
    )
    c.fill(c.everywhere, DAWN, np.minimum(glow - 1, 5))
    c.fill(glow < 1, STEEL, 1)
    c.fill(p.oval(sun, horizon - 8 * k, 30 * k), GOLD, 5)
    c.fill(p.oval(sun, horizon - 8 * k, 26 * k), DAWN, 6)
    rng = random.Random(3)
    for _ in range(round(70 * k)):
        x, y = rng.randrange(c.width), int(rng.random() ** 2 * horizon * 0.35)
        c.fill(p.dots(x, y), DAWN, rng.choice((2, 2, 3, 5)))


def bank(
    c: Canvas, ridge: tuple[float, ...], size: float, ramp: Ramp, level: int, sun: int
) -> None:
    """A wall of cloud under a skyline of x, y pairs, built from the top down."""
    k, rng = c.width / 640, random.Random(ridge[1])
    xs, ys = ridge[::2], ridge[1::2]
    heaps = []
    for x in np.arange(xs[0], xs[-1], size * 0.9):
        top = float(np.interp(x, xs, ys))
        for row, y in enumerate(np.arange(top, 250, size * 0.8)):
            radius = size * rng.uniform(0.7, 1.25) * min(1, 0.45 + (245 - top) / 60)
            heaps.append((y + rng.uniform(-4, 4), x + rng.uniform(-8, 8), radius, row))
    for y, x, radius, row in sorted(heaps):
        side = round(radius * k * 3) + 6
        patch = Canvas(side, side)
        mask = billow(patch, side / 2, side / 2, radius * k, rng)
        heap(patch, mask, radius * k, ramp, level, 1 if x * k < sun else -1)
        if row > 1 and rng.random() < 0.7:
            patch.level = np.maximum(patch.level - 1, level)
        c.paste(patch, round(x * k - side / 2), round(y * k - side / 2))


def sea(c: Canvas, horizon: int, sun: int, ramp: Ramp = WATER) -> None:
    p, k = c.pen(), c.width / 640
    below, near = p.y > horizon, np.clip((p.y - horizon) / (c.height - horizon), 0, 1)
    # Reading noise through a perspective makes the swell coarser towards the viewer.
    swell = noise(512, 512, 7, 3, 5) + noise(512, 512, 3, 2, 6) * 0.4
    u = ((p.x - c.width / 2) / (1.2 + near * 3.4)).astype(int) % 512
    waves = swell[(np.log1p(near * 3) * 150 * k**0.7).astype(int), u]
    c.fill(below, ramp, np.maximum(6.7 - near**0.55 * 4.7 + waves * 0.9, 1))
    path = 1 - abs(p.x - sun) / (k * (34 + near * 60)) - near * 0.75 + waves * 0.75
    c.fill(below & (path > 0.3) & (waves > -0.2), DAWN, np.minimum(1.6 + path * 3.8, 6))
    c.fill(p.box(0, horizon, c.width, 1), DAWN, 4)


def warship(c: Canvas, x: float, y: float, size: float) -> None:
    """A flying battleship in profile. Smaller ones are farther off, and paler."""
    p = Pen(c.width, c.height, (x, y), scale=size, angle=-0.04)
    hull = p.poly(-50, 1, -34, -5, 30, -6, 44, -3, 44, 4, 26, 9, -24, 9, -36, 4)
    works = [
        p.poly(-4, -5, 0, -13, 6, -13, 7, -21, 13, -21, 15, -12, 22, -11, 24, -5),
        p.poly(30, -5, 40, -18, 45, -18, 42, -3), p.poly(28, 7, 40, 16, 44, 16, 40, 3),
        p.box(9.5, -30, 1.2, 10), p.box(6, -26, 8, 1), p.box(-10, 8, 24, 5),
        p.box(-27, -9, 8, 4), p.box(-37, -8.5, 10, 1.2), p.box(-15, -10, 8, 5),
        p.box(-24, -11, 11, 1.2), p.box(-19, 11, 10, 1.2),
    ]  # fmt: skip
    shape = union([hull, *works])
    if size < 0.5:
        c.fill(shape, DAWN, 1 if size > 0.3 else 2)
        c.fill(shape & ~moved(shape, 0, -1) & (size > 0.3), DAWN, 2)
        return
    c.plate(shape, NIGHT, 2, 0)
    c.fill(hull, RED, 2 + (p.y < -2) * 1 - (p.y > 4))
    c.shade(hull & (p.x % 12 < 0.9), -1)
    c.fill(hull & (abs(p.y - 0.5) < 0.5), GOLD, 3)
    wing = p.poly(-12, 2, 14, 2, 30, 8, 16, 8)
    c.plate(wing, NIGHT, 2)
    c.fill(shape & ~moved(shape, 0, -1), RED, 5)
    c.fill(
        (p.box(-28, -3, 52, 1) | p.box(7, -18, 6, 1) | p.box(1, -10, 16, 1))
        & (p.x % 3 < 1.3),
        GOLD,
        5,
    )
    c.fill(p.oval(46, 0, 4, 2) & ~shape, FIRE, 5)


def backdrop(width: int, height: int) -> Canvas:
    c, k = Canvas(width, height), width / 640
    horizon, sun = round(246 * k), round(520 * k)
    sky(c, horizon, sun)
    bank(c, (180, 215, 270, 205, 350, 226, 470, 243), 16, DAWN, 3, sun)
    bank(c, (560, 240, 600, 196, 660, 150), 18, DAWN, 3, sun)
    bank(c, (-10, 92, 50, 112, 110, 165, 210, 205, 300, 242), 24, DAWN, 2, sun)
    bank(c, (-10, 175, 70, 205, 170, 244), 22, DAWN, 1, sun)
    bank(c, (590, 243, 660, 208), 16, DAWN, 2, sun)
    sea(c, horizon, sun)
    fleet = (
        (452, 208, 0.2),
        (560, 216, 0.24),
        (500, 196, 0.28),
        (610, 128, 0.26),
        (452, 180, 0.42),
        (566, 190, 0.45),
        (540, 152, 1.15),
    )
    for x, y, size in fleet if k == 1 else ((560, 200, 1.1),):
        warship(c, x * k, y * k, size * k)
    return c


def cover() -> Canvas:
    c = backdrop(192, 108)
    c.paste(hero(160, 100, 2.2), -6, 24)
    c.paste(logo(0.5), 10, 1)
    return c


def draw() -> dict[str, Canvas]:
    c = backdrop(640, 360)
    c.paste(hero(460, 300, 7.2), -42, 52)
    return {"title": c}
