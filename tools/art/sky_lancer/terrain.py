"""Corner-matched ground tiles.

Variants differ only away from their borders, so any tile meets any neighbour without a seam.
"""

import random

import numpy as np

from ..canvas import Canvas
from ..shapes import Field, Mask, Pen, bayer, grown, moved, noise, shrunk
from ..tiled import Terrain, Tileset
from .palette import LEAF, SAND, SEA, STONE, SURF

TILE, FULL = 16, 15
DEPTHS = ("open sea", "shelf", "lagoon")
PEN = Pen(TILE, TILE)
INTERIOR = np.sqrt(np.sin(PEN.x * np.pi / TILE) * np.sin(PEN.y * np.pi / TILE))


def texture(cell_x: float, cell_y: float, seed: int, variant: int) -> Field:
    shared = noise(TILE, TILE, cell_x, cell_y, seed)
    own = noise(TILE, TILE, cell_x, cell_y, seed * 100 + variant)
    return np.asarray(shared * (1 - INTERIOR) + own * INTERIOR)


def inland(
    corners: int, variant: int, seed: int, dx: float | Field = 0, dy: float | Field = 0
) -> Field:
    """Roughly how many pixels inside the terrain's edge each pixel is, from -8 to 8."""
    u, v = np.clip((PEN.x + dx) / TILE, 0, 1), np.clip((PEN.y + dy) / TILE, 0, 1)
    weights = ((1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v)
    share = sum(w * (corners >> i & 1) for i, w in enumerate(weights))
    wobble = texture(5, 5, seed, corners + variant * 16) * 1.5 + INTERIOR**2 * (
        variant * 3.4 - 1.7
    )
    return np.asarray(share * 16 - 8 + wobble * 4 * share * (1 - share))


def water(depth: int, variant: int, frame: int | None = None) -> Canvas:
    c = Canvas(TILE, TILE)
    swell = texture(5, 1.6, 13, variant)
    c.fill(c.everywhere, SEA, depth + 1)
    c.shade(swell < -0.42 - depth * 0.08, -1)
    c.shade(swell > 0.5 + depth * 0.04, 1)
    if frame is None:
        return c
    rng = random.Random(variant * 7 + depth)
    for i in range(1 + variant % 2):
        # A wavelet rises, breaks and sinks as it drifts down its tile.
        age = (frame + variant + i * 2) % 4
        x, y = rng.randint(5, 11), rng.randint(2, 4) + i * 7 + age // 2
        reach = (2, 4, 5, 3)[age]
        crest = (abs(PEN.x - x) < reach) & (PEN.y // 1 == y + (abs(PEN.x - x) > 2))
        c.fill(moved(crest, 0, 1), SEA, depth)
        c.fill(crest, SEA, depth + 2)
        peak = crest & (abs(PEN.x - x + 1) < (0, 2, 3, 2)[age])
        c.shade(peak, 1)
        if variant == 1 and i == 0 and age > 1:
            c.fill(peak & ((PEN.x % 2 < 1) | (age == 2)), SEA, 5 + (depth > 1))
    return c


def slope(depth: int, corners: int, variant: int) -> Canvas:
    c = water(depth, corners + variant * 16)
    streaks = texture(5, 1.4, 4, corners) * 3.2 + (bayer(TILE, TILE) - 0.5) * 4
    higher = water(depth + 1, corners)
    higher.erase(inland(corners, variant, 11 + depth) + streaks < 0)
    c.paste(higher)
    return c


def beach(corners: int, variant: int, tide: int) -> Canvas:
    c = Canvas(TILE, TILE)
    d = inland(corners, variant % 2, 21)
    froth = texture(2.6, 2.6, 5, corners + tide)
    c.fill(d + bayer(TILE, TILE) * 2 > -5, SEA, 5)
    c.fill(d > -2.6, SEA, 6)
    c.fill((abs(d + 5.4 - tide * 1.1) < 0.55) & (froth > -0.1), SURF, 4 + tide // 2)
    c.fill(d > -0.5, SAND, 3)
    c.fill(d > 1.6, SAND, 4)
    c.fill(d + bayer(TILE, TILE) * 2 > 4.8, SAND, 5)
    c.shade((d > 5) & (texture(5, 1.6, 6, variant) > 0.52), -1)
    c.fill(abs(d + 1.2 - tide * 0.9) < 0.85 + froth * 0.6, SURF, 5)
    return c


def grass(corners: int, variant: int) -> Canvas:
    c = beach(FULL, variant, 0)

    def turf(dx: int, dy: int) -> Field:
        return inland(corners, variant % 2, 31, dx, dy)

    # The turf stands on a low ledge of rock, seen on its south side.
    c.fill(turf(-2, -4) > 0, SAND, 3)
    c.fill(turf(0, -3) > 0, SAND, 2 + (texture(2, 8, 7, corners) > 0.1) * 1)
    c.fill(turf(0, -1) > 0, LEAF, 1)
    top = turf(0, 0) + texture(2, 2, 8, corners) * 0.9 > 0
    c.fill(top, LEAF, 4)
    c.shade(top & (texture(4, 2.6, 9, variant) + bayer(TILE, TILE) * 0.5 < -0.1), -1)
    c.fill(top & (turf(-1, -2) < 0), LEAF, 5)
    rng = random.Random(variant + corners * 9)
    for _ in range(variant % 4):
        x, y = rng.randint(2, 11), rng.randint(2, 12)
        tuft = PEN.dots(x, y, x + 1, y + 1, x + 2, y) & top
        c.fill(moved(tuft, 0, 1) & top, LEAF, 3)
        c.fill(tuft, LEAF, 5)
    return c


def crown(
    c: Canvas, x: float, y: float, radius: float, seed: int, level: int = 3
) -> None:
    """A tree top built of leaf clumps, the lit ones last."""
    p, rng = c.pen(), random.Random(seed)
    c.fill(p.oval(x + 1, y + 1.5, radius + 0.3), LEAF, 0)
    clumps = (
        (0.5, 0.45, -1),
        (-0.3, 0.55, -1),
        (0.55, -0.25, 0),
        (-0.55, 0, 0),
        (0.05, 0.1, 0),
        (-0.15, -0.45, 1),
    )
    for dx, dy, light in clumps:
        cx, cy = (
            x + dx * radius + rng.uniform(-0.6, 0.6),
            y + dy * radius + rng.uniform(-0.6, 0.6),
        )
        r = radius * 0.52
        c.fill(p.oval(cx, cy, r), LEAF, level + light - 1)
        c.fill(p.oval(cx - 0.5, cy - 0.8, r - 0.8), LEAF, level + light)
        c.fill(p.oval(cx - 1, cy - 1.4, max(r - 2.2, 0.7)), LEAF, level + light + 1)


def jungle(corners: int, variant: int) -> Canvas:
    """Trees on a tile's border depend on that border's corners alone."""
    c = Canvas(TILE, TILE)
    a, b, d, e = (bool(corners >> i & 1) for i in range(4))
    c.fill(inland(corners, 0, 41, -1, -2) > 0, LEAF, 1)
    rng = random.Random(variant * 16 + corners)
    shared = (
        (a and b, 8, 2, 4.6, 1), (a, 0, 0, 6, 2), (b, 16, 0, 6, 2),
        (a and d, 0, 8, 4.6, 3), (b and e, 16, 8, 4.6, 3),
        (d and e, 8, 18, 4.6, 1), (d, 0, 16, 6, 2), (e, 16, 16, 6, 2),
    )  # fmt: skip
    x: float
    y: float
    for present, x, y, radius, seed in shared:
        if present:
            crown(c, x, y, radius, seed, 2)
    if corners == FULL:
        radius = rng.uniform(4.6, 7)
        x, y = (7.5 + rng.uniform(-1, 1) * (7 - radius) for _ in range(2))
        crown(c, x, y, radius, variant, 2 + (variant % 3 > 0) + (variant == 4))
    elif corners.bit_count() > 1:
        x, y = 7.5 + (b + e - a - d) * 0.8, 7.5 + (d + e - a - b) * 0.8
        crown(c, x, y, 3 + corners.bit_count(), corners, 3)
    return c


def slab(corners: int) -> tuple[Canvas, Pen, Mask]:
    """A square-cornered tile's shape, with a margin of 8 for edges to run straight through."""
    c = Canvas(TILE * 2, TILE * 2)
    p = c.centred()
    return c, p, grown((corners >> ((p.x > 0) + 2 * (p.y > 0)) & 1) == 1, 3)


def quay(corners: int, variant: int) -> Canvas:
    c, p, deck = slab(corners)
    c.fill(moved(deck, 3, 5) | moved(deck, 2, 2), SEA, 0)
    c.fill(moved(deck, 0, 3), STONE, np.where(p.x // 1 % 4 == 0, 0, 1))
    c.fill(grown(deck), STONE, 1)
    c.plate(deck, STONE, 5, 0)
    floor = shrunk(deck, 3)
    c.fill(floor, STONE, 4)
    c.shade(floor & ~moved(floor, 1, 1), -2)
    c.shade(deck & ~floor & ((p.x // 1 % 8 == 0) | (p.y // 1 % 8 == 0)), -1)
    c.fill(floor & ((p.x // 1 == 7) | (p.y // 1 == 7)), STONE, 3)
    c.shade(floor & p.box(-8, -8, 3, 1), 1)
    tile = c.crop(8, 8, TILE, TILE)
    marks = {
        1: PEN.dots(3, 4, 9, 11, 10, 11, 12, 3),
        2: PEN.line(2, 0, 5, 5, 4, 8, 8, 11),
        3: (texture(4, 4, 12, 3) * INTERIOR + bayer(TILE, TILE) * 0.4) > 0.45,
    }
    if variant in marks:
        tile.shade(marks[variant], -1)
    if variant == 4:
        tile.shade(PEN.box(0, 0, 15, 15) & (bayer(TILE, TILE) < 0.25), -1)
    return tile


def add_terrains(tiles: Tileset) -> None:
    edges = range(1, FULL)
    seas = [
        [tiles.tile([water(depth, v, f) for f in range(4)], ms=240) for v in range(4)]
        + [tiles.tile([water(depth, v)]) for v in range(4, 7)]
        for depth in range(4)
    ]
    for depth, name in enumerate(DEPTHS):
        terrain: Terrain = {
            k: [tiles.tile([slope(depth, k, v)]) for v in (0, 1)] for k in edges
        }
        tiles.terrains[name] = {0: seas[depth], **terrain, FULL: seas[depth + 1]}
    tiles.terrains["sand"] = {
        k: [
            tiles.tile([beach(k, v, t) for t in range(3)], (0, 1, 2, 1), 300)
            for v in (0, 1)
        ]
        for k in edges
    } | {FULL: [tiles.tile([beach(FULL, v, 0)]) for v in range(4)]}
    for paint, rim, middle in (
        (grass, 2, 6),
        (jungle, 1, 5),
        (quay, 1, 8),
    ):
        tiles.terrains[paint.__name__] = {
            k: [tiles.tile([paint(k, v)]) for v in range(middle if k == FULL else rim)]
            for k in range(1, FULL + 1)
        }
