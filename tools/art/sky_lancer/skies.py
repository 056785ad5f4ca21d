"""What lies behind and drifts above the later stages."""

import random

import numpy as np

from ..canvas import Canvas, Ramp, sheet
from ..shapes import bayer, moved, noise
from .clouds import cloud
from .ground import island, relief, rough
from .palette import BASALT, BLUE, DUNE, HULL, ICE, LAVA, NEBULA, PINE, SEA, SLATE, SNOW
from .title import banded


def stars(c: Canvas, count: int, seed: int, level: int, flares: int) -> Canvas:
    rng, p = random.Random(seed), c.pen()
    for i in range(count):
        x, y, ramp = (
            rng.randrange(3, c.width - 3),
            rng.randrange(3, c.height - 3),
            rng.choice((SNOW, SNOW, ICE)),
        )
        if i < flares:
            reach = 1 + i % 2
            c.fill(
                p.box(x - reach, y, reach * 2 + 1, 1)
                | p.box(x, y - reach, 1, reach * 2 + 1),
                ramp,
                2,
            )
        c.fill(p.dots(x, y), ramp, 6 if i < flares else level + rng.randrange(3))
    return c


def stars_far() -> Canvas:
    c = Canvas(384, 360)
    p = c.pen()
    lane = np.cos(
        (p.y / 360 + p.x / 384 * 0.8) * 2 * np.pi + noise(384, 360, 110, 90, 1) * 1.4
    )
    gas = 2.2 + lane * 1.7 + rough(384, 360, 72, 4, 5) * 1.9
    gas -= np.maximum(0.3 - abs(rough(384, 360, 90, 11, 4)), 0) * 6
    c.fill(c.everywhere, NEBULA, banded(gas, 0.8))
    return stars(c, 260, 1, 1, 0)


def planet() -> Canvas:
    c = Canvas(384, 200)
    p = c.pen()
    depth = 400 - np.hypot(p.x - 192, p.y - 418)
    # Reading the maps by angle squeezes them towards the limb.
    v = np.sqrt(np.maximum(depth, 0)) * 36
    at = (v.astype(int) % 512, ((p.x - 192) * (1.3 - v / 1100) + 256).astype(int) % 512)
    land, vapour = (
        rough(512, 512, 80, 3, 5),
        rough(512, 512, 46, 9, 4) + noise(512, 512, 40, 8, 2) * 0.3,
    )
    dusk = banded((p.x + depth * 1.2) / 230, 0.3) // 1
    globe = depth > 0
    c.fill(globe, SEA, 2 - dusk + (land[at] > 0.12) + (land[at] > 0.24))
    c.fill(globe & (land[at] > 0.3), PINE, 4.4 - dusk + relief(land)[at] * 7)
    c.tint(globe & (land[at] > 0.75), DUNE, -1)
    cover = globe & (banded(vapour[at], 0.12) > 0.42)
    c.shade(moved(cover, 2, 3), -1)
    c.fill(cover, SNOW, 4 - dusk + (vapour[at] > 0.62))
    c.fill(globe & (banded(depth, 12) < 9), SEA, 4)
    c.fill(globe & (banded(depth, 4) < 4), ICE, 5)
    air = banded(5 + depth / 3.6, 1)
    c.fill(~globe & (air > 1), (*NEBULA[2:4], BLUE[1], *SEA[2:6]), air)
    c.fill(abs(depth) < 0.9, ICE, 6)
    return c


def veil(seed: int, ramp: Ramp, slant: float) -> Canvas:
    """Streaks thin enough to see the ground through."""
    c = Canvas(128, 64)
    p = c.pen()
    rows = (p.y + p.x * slant + np.sin(p.x / 17 + seed) * 3).astype(int) % 64
    streaks = noise(128, 64, 36, 5, seed)[rows, p.x.astype(int)]
    body = (
        island(128, 64, seed + 20, 0.12) + 0.1 - abs(p.y - 32 + (p.x - 64) * slant) / 90
    )
    density = np.clip(body * 1.5, 0, 0.5) * (1 + streaks * 1.3)
    c.fill(
        np.minimum(density, 0.75) // 0.125 / 8 > bayer(128, 64),
        ramp,
        5 + (density > 0.4),
    )
    return c


def smoke(seed: int) -> Canvas:
    c = cloud(seed).flipped() if seed % 2 else cloud(seed)
    c.tint(c.solid, SLATE, -1)
    c.fill(c.solid & ~moved(c.solid, 0, -2), LAVA, 1)
    c.erase(island(128, 64, seed) * 2.4 + 0.3 < bayer(128, 64))
    return c


def asteroids(seed: int) -> Canvas:
    c, rng = Canvas(128, 64), random.Random(seed)
    groups = (
        ((20, 2, 72, 60), (98, 34, 18, 16)),
        ((4, 14, 46, 42), (62, 4, 30, 26), (92, 32, 26, 24)),
        ((30, 8, 88, 48), (6, 6, 14, 14)),
        ((8, 30, 24, 22), (40, 6, 18, 16), (64, 22, 38, 36), (108, 8, 14, 12)),
    )
    for x, y, w, h in groups[seed]:
        rock, land = Canvas(w, h), island(w, h, seed + x, 0.14)
        p = rock.pen()
        light = (
            relief(np.sqrt(np.maximum(land, 0))) * h * 0.36
            + relief(rough(w, h, 8, x)) * 0.9
        )
        rock.fill(
            land > 0,
            BASALT if seed % 2 else HULL,
            np.clip(banded(2.4 + seed % 2 * 0.7 + light), 1, 3 + seed % 2),
        )
        for _ in range(w * h // 420):
            crater = p.oval(
                rng.uniform(0.25, 0.75) * w,
                rng.uniform(0.25, 0.75) * h,
                rng.uniform(2, 2 + h / 12),
            )
            rock.shade(crater, -1)
            rock.shade(moved(crater, 1, 1) & ~crater, 1)
        c.paste(rock, x, y)
    return c.outline(SLATE)


def draw() -> dict[str, Canvas]:
    four = range(4)
    return {
        "stars_far": stars_far(),
        "stars_near": stars(Canvas(384, 360), 54, 2, 3, 10),
        "planet": planet(),
        "dust": sheet([veil(i, DUNE, 0.2) for i in four]),
        "mist": sheet([veil(i + 4, SNOW, 0) for i in four]),
        "smoke": sheet([smoke(i) for i in four]),
        "asteroids": sheet([asteroids(i) for i in four]),
    }
