"""Sky, trees, hedges, grass and flowers."""

import math
from functools import cache

import numpy as np

from ..canvas import Canvas, Ramp, grid
from ..shapes import Field, Mask, bayer, moved, noise
from .palette import BLUE, CREAM, GOLD, PINK, PLUM, RED, SNOW, WOOD
from .rig import Rig
from .seasons import GLOW, Season

PETALS = (PINK, SNOW, GOLD, PLUM, RED, BLUE)


def sky(c: Canvas, s: Season, horizon: int, orb: tuple[int, int, int]) -> None:
    p, rng = c.pen(), np.random.default_rng(4)
    x, y, radius = orb
    halo = np.clip(1 - np.hypot(p.x - x, p.y - y) / (radius * 4.5), 0, 1) * 3
    bands = p.y / horizon * 6 + halo + noise(c.width, c.height, 90, 5, 1) * 0.2
    c.fill(c.everywhere, s.sky, bands + (bayer(c.width, c.height) - 0.5) * 0.45)
    if s.night:
        for chance, level in ((0.004, 4), (0.0012, 6)):
            c.fill(rng.random(c.solid.shape) < chance, s.cloud, level)
    disc = p.oval(x, y, radius)
    c.fill(disc, GLOW, 5 - ~p.oval(x - s.night * 2, y - s.night, radius - 1.5))
    if s.night:
        for dx, dy, size in ((0.3, 0.2, 0.24), (-0.3, -0.3, 0.17), (-0.2, 0.5, 0.12)):
            c.fill(p.oval(x + dx * radius, y + dy * radius, size * radius), GLOW, 4)


def cloud(s: Season, width: int, seed: int) -> Canvas:
    r, rng = (
        Rig(width + 24, width // 2, 12, width // 2 - 1),
        np.random.default_rng(seed),
    )
    for row in (1, 0.55, 0.1):
        for x in np.linspace(0.04, 0.96, 9):
            bulk = math.sin(x * math.pi) * rng.uniform(0.6, 1.1)
            size = width * (0.04 + 0.08 * bulk)
            puff = r.oval(
                x * width + rng.uniform(-3, 3),
                -row * bulk * width * 0.2 - 1,
                size * 1.3,
                size,
            )
            r.part(puff & (r.y < 0), s.cloud, 4 if row > 0.5 else 3, ink=False)
    return r.canvas


def hills(c: Canvas, s: Season, top: int, rise: int) -> None:
    p = c.pen()
    for i in range(3):
        ridge = top + i * rise * 0.7 + np.sin(p.x / (71 - i * 9) + i * 2.4) * rise * 0.6
        land = p.y > ridge
        c.fill(land, s.hills, 4 - i)
        c.shade(land & (((p.x + (p.y - ridge) * (5 - i * 4)) // 58) % 3 == i), 1)
        c.shade(land & ~moved(land, 0, 1), 1)
        for x in np.random.default_rng(i).integers(0, c.width, 16):
            crown = p.oval(x, ridge[0, x], rise * 0.2 + x % 3, rise * 0.2 + x % 2)
            c.fill(crown, s.hills, 2 - i + ~moved(crown, 1, 2))


@cache
def _clump(ramp: Ramp, level: int, spin: int, size: int) -> Canvas:
    r = Rig(size * 2 + 4, size * 2 + 4, size + 2, size + 1)
    shape = r.star(0, 0, size + 0.5, size - 2, 8, spin * 0.5)
    r.paint(moved(shape, 1, 1), ramp, max(1, level - 1))
    r.paint(shape, ramp, level)
    for x, y in ((-2, -2), (1 + spin % 2, -3), (-4, 1), (spin - 1, 0)):
        r.shade(
            r.line(
                x * size / 5,
                y * size / 5,
                x * size / 5 - 1.2,
                y * size / 5 + 0.8,
                width=1.5,
            )
            & shape,
            1,
        )
    return r.canvas


@cache
def bush(ramp: Ramp, rx: int, ry: int, seed: int, bloom: Ramp | None = None) -> Canvas:
    """A mass of leaves that is centred on its canvas, with an 8 pixel margin."""
    r, rng = Rig(rx * 2 + 16, ry * 2 + 16, rx + 8, ry + 8), np.random.default_rng(seed)
    r.paint(r.oval(0, 0, rx, ry), ramp, 1)
    size = 6 if rx > 24 else 5
    for y in range(ry, -ry, -4):
        for x in rng.permutation(np.arange(-rx, rx, 6)) + rng.integers(0, 5):
            u, v = x / rx, y / ry
            if u * u + v * v < 0.92:
                light = 4.4 - math.hypot(u + 0.4, v + 0.6) * 2 + rng.uniform(-0.35, 0.5)
                clump = _clump(
                    ramp, int(np.clip(light, 1, 4)), int(rng.integers(4)), size
                )
                r.canvas.paste(
                    clump,
                    int(x) + rx + 6 - size,
                    y + ry + 6 - size + int(rng.integers(-1, 2)),
                )
    for _ in range(rx * ry // 22 if bloom else 0):
        angle, reach = rng.uniform(0, math.tau), rng.random() ** 0.5 * 0.9
        at = (
            int(rx + 4 + math.cos(angle) * reach * rx),
            int(ry + 3 + math.sin(angle) * reach * ry),
        )
        r.canvas.paste(blossom(bloom), *at)
    return r.done()


@cache
def blossom(ramp: Ramp) -> Canvas:
    legend = {str(level): (ramp, level) for level in range(6)}
    legend["o"] = (GOLD, 2 if ramp in (GOLD, SNOW) else 4)
    return grid("..454.. .44243. 452o231 1432331 .13131. ..1.1..", legend)


@cache
def tree(ramp: Ramp, size: int, seed: int) -> Canvas:
    """A tree that stands at the middle of the bottom edge."""
    r = Rig(size * 3 + 20, size * 3 + 8, size * 1.5 + 10, size * 3 + 6, size / 30)
    trunk = r.poly(
        -10,
        0,
        -5,
        -7,
        -4,
        -28,
        -16,
        -44,
        -11,
        -46,
        0,
        -34,
        9,
        -48,
        13,
        -44,
        5,
        -27,
        5,
        -7,
        11,
        0,
    )
    r.part(trunk, WOOD)
    r.shade(
        trunk
        & ((noise(r.canvas.width, r.canvas.height, 2, 12, 1) > 0.35) | (r.y < -28))
    )
    c = r.done()
    for i, (x, y, rx) in enumerate(
        ((0.1, 2.2, 0.8), (0.72, 1.65, 0.66), (-0.7, 1.7, 0.68), (0.05, 1.62, 0.55))
    ):
        crown = bush(ramp, int(size * rx), int(size * rx * 0.75), seed + i)
        c.paste(
            crown,
            int(c.width / 2 + x * size - crown.width / 2),
            int(c.height - y * size - crown.height / 2),
        )
    return c


@cache
def spire(leaves: Ramp, petals: Ramp, height: int, sway: int = 0) -> Canvas:
    """A hollyhock, 16 pixels wide."""
    root = Rig(16, height, 8, height - 1)
    r = root.at(0, 0, sway * 60 / height)
    r.paint(r.line(0.5, 0, 0.5, 4 - height), leaves, 4)
    for y, turn in ((0, -45), (0, 45), (-6, -50), (-8, 45)):
        r.leaf(0, y, turn, 9, 2.4, leaves)
    r.paint(r.oval(0.5, 3.5 - height, 1.4), petals, 4)
    r.paint(r.oval(-1.5, 6.5 - height, 1.6), petals, 3)
    c = root.done()
    for i, y in enumerate(range(6, height - 11, 4)):
        c.paste(blossom(petals), (7, 2)[i % 2] + (sway if i < 2 else 0), y)
    return c


@cache
def posy(leaves: Ramp, petals: Ramp, sway: int = 0) -> Canvas:
    r = Rig(16, 16, 8, 15)
    for turn in (-55, 55, -15, 20):
        r.leaf(0, 0, turn + sway * 5, 8, 1.8, leaves)
    c = r.done()
    for x, y in ((1, 4), (8, 3), (4, 0)):
        c.paste(blossom(petals), x + (sway if y < 4 else 0), y + 1)
    return c


def grass(
    c: Canvas, s: Season, area: Mask, level: Field, seed: int, density: float = 0.006
) -> None:
    """Turf, with tufts that take their shade from the ground under them."""
    rng = np.random.default_rng(seed)
    c.fill(area, s.grass, level)
    patchy = density * (1 + noise(c.width, c.height, 30, 20, seed))
    blades = rng.random(area.shape) < patchy * 2
    c.shade((blades | moved(blades, 0, -1)) & area, 1)
    roots = rng.random(area.shape) < patchy * 0.7
    for dx, dy in ((0, 0), (0, -1), (-2, 0), (-3, -1), (2, 0), (3, -1), (0, -2)):
        c.shade(moved(roots, dx, dy) & area, -1)
    for dx, dy in ((0, -3), (-3, -2), (3, -2)):
        c.shade(moved(roots, dx, dy) & area, 1)


def earth(c: Canvas, area: Mask, ramp: Ramp, level: int, seed: int) -> None:
    clods = (
        noise(c.width, c.height, 3, 3, seed)
        + noise(c.width, c.height, 24, 14, seed) * 0.3
        > 0.56
    )
    c.fill(
        area,
        ramp,
        level - (moved(clods, 0, 1) & ~clods) + (clods & ~moved(clods, 0, 1)),
    )
    c.shade(area & ~np.roll(area, (2, 1), axis=(0, 1)), -1)
    stones = (np.random.default_rng(seed).random(area.shape) < 0.002) & area
    c.fill(moved(stones, 1, 1) | moved(stones, 0, 1), ramp, level - 1)
    c.fill(stones | moved(stones, 1, 0), CREAM, 2)
