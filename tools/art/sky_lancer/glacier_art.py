"""The ground and scenery of Glacier Gate. Snow is kept in shade, so that bullets show on it."""

import math
import random

import numpy as np

from ..canvas import Canvas
from ..shapes import Mask, bayer, grown, moved, noise, shrunk
from ..tiled import Tileset
from . import props
from .ground import (
    add_terrain,
    block,
    brink,
    cliff,
    fissure,
    plateau,
    reground,
    ripples,
    rough,
    shaded,
    swept,
    tileset,
)
from .palette import BRICK, DEEP, HULL, ICE, LAMP, LEAF, PINE, SAND, SEA, SNOW, STONE
from .terrain import FULL, PEN, TILE, slope, texture, water


def floe(width: int, height: int, seed: int) -> Canvas:
    c, rng = Canvas(width, height), random.Random(seed)
    p = c.centred()
    sides = 3 + seed % 2 + width // 24
    rx, ry, tall = width / 2 - 2.5, height / 2 - 4, 2 + width // 40
    turns = [
        ((i + rng.uniform(-0.35, 0.35)) * math.tau / sides, rng.uniform(0.75, 1.05))
        for i in range(sides)
    ]
    top = p.poly(
        *(n for a, r in turns for n in (math.cos(a) * rx * r, math.sin(a) * ry * r - 2))
    )
    if width > 40 and seed % 2:
        top &= fissure(height, width, seed, 3).T < 0
    body = swept(top, 0, tall)
    c.fill(grown(swept(body, 0, 1), 2), DEEP, 4)
    c.fill(grown(body) & (noise(width, height, 4, 3, seed) > 0), DEEP, 6)
    c.fill(body, ICE, 3 + noise(width, height, 2, 16, seed))
    c.plate(top, SNOW, 4 if width > 16 else 3, 0)
    skin = noise(width, height, 14, 6, seed + 1) + bayer(width, height) * 0.2
    c.shade(shrunk(top, 2) & (skin > 0.45), 1)
    c.tint(shrunk(top, 3) & (skin < -0.45), ICE)
    return c


def peak(width: int, height: int, seed: int, afloat: bool = False) -> Canvas:
    """A mountain or an iceberg: summits from back to front, each split by a crooked ridge."""
    c, rng = Canvas(width, height), random.Random(seed)
    p, ramp = c.pen(), ICE if afloat else SNOW
    p.x, p.y = p.x / width, p.y / height
    crooked = p.x + noise(width, height, 12, 6, seed) * 0.03
    summits = (
        (0.66, 0.22, 0.7, 0.24),
        (0.44, 0.05, 0.76, 0.33),
        (0.24, 0.44, 0.8, 0.18),
        (0.62, 0.5, 0.85, 0.22),
    )
    for x, top, foot, half in summits:
        x, top = (1 - x - 0.08 if seed % 2 else x), top + rng.uniform(0, 0.1)
        down = (p.y - top) / (foot - top)
        across = (crooked - x) / half / np.maximum(down, 0.01)
        body = (abs(across) < 1) & (down > 0) & (p.y < foot + 0.07 * (1 - abs(across)))
        ridge = 0.1 + abs(down * 2.6 % 1 - 0.5) * 0.6 - 0.2
        c.shade(moved(body, 2, 0), -1)
        c.fill(
            body,
            ramp,
            np.array([5, 6, 5, 3, 2])[
                np.digitize(across - ridge, [-0.75, -0.3, 0, 0.5])
            ]
            - afloat,
        )
        if not afloat:
            bare = noise(width, height, 3, 7, seed) + down > 1.05
            c.tint(body & bare, HULL, -1)
            c.shade(body & bare & (across > ridge), 1)
    body = c.solid.copy()
    if afloat:
        base = grown(body & (p.y > 0.66), 4) & ~body
        c.fill(base, DEEP, 4 + grown(body) * 2)
    else:
        c.fill(swept(body & (p.y > 0.5), 7, 2) & ~body, SNOW, 3)
    return c


def pines(width: int, height: int, count: int, seed: int) -> Canvas:
    c, rng = Canvas(width, height), random.Random(seed)
    p, spots = c.pen(), list[tuple[int, int]]()
    for _ in range(count * 12):
        x, y = rng.randint(6, width - 10), rng.randint(18, height - 4)
        if len(spots) < count and all(math.hypot(x - u, y - v) > 7 for v, u in spots):
            spots.append((y, x))
    for y, x in spots:
        c.fill(p.poly(x - 4, y + 1, x + 3, y - 5, x + 10, y + 2, x, y + 3), SNOW, 2)
    for y, x in sorted(spots):
        c.fill(p.box(x - 1, y - 2, 2, 3), PINE, 0)
        for tier, r in enumerate((6.5, 5, 3.5)):
            foot = y - 2 - tier * 4
            bough = p.poly(x - r, foot, x, foot - 9, x + r, foot, x, foot + 1.5)
            c.fill(moved(bough, 0, 1), PINE, 0)
            c.fill(bough, PINE, np.where(p.x < x, 3, 1))
            c.fill(
                bough & ~moved(bough, 2, 1) & (p.y < foot - 1), SNOW, 5 + (tier == 2)
            )
    return c


def crevasse(width: int, height: int, seed: int) -> Canvas:
    c = Canvas(width, height)
    gap = fissure(width, height, seed, height / 4) > 0
    c.fill(grown(gap), SNOW, 6)
    c.fill(gap, ICE, 0)
    flutes = noise(width, height, 2.5, 30, seed)
    for depth, level in ((11, 1.4), (7, 2.5), (3, 3.6)):
        c.fill(gap & ~moved(gap, 0, depth), ICE, level + flutes * 0.8)
    return c


def frosted(c: Canvas, roof: Mask, tall: int) -> None:
    """Masonry with snow on top and icicles down its face."""
    p = c.pen()
    wall = block(c, roof, tall, HULL, 5)
    c.shade(wall & ((p.y % 4 < 1) | ((p.x + p.y // 4 * 4) % 8 < 1)), -1)
    c.fill(
        wall
        & moved(roof, 0, tall - 2)
        & ~moved(roof, 0, tall - 6)
        & (p.x % 16 // 2 == 3),
        LAMP,
        5,
    )
    drip = noise(c.width, c.height, 1.5, 40, 3)
    c.fill(
        wall & ((moved(roof, 0, 5) & (drip > 0.45)) | (moved(roof, 0, 3) & (drip > 0))),
        ICE,
        5,
    )
    inner = shrunk(roof, 3)
    c.fill(roof & ~shrunk(roof, 2) & ((p.x // 4 + p.y // 4) % 2 == 0), SNOW, 6)
    c.fill(inner, HULL, 3 + ((p.x % 8 > 1) & (p.y % 8 > 1)))
    c.fill(inner & (rough(c.width, c.height, 16, 4) > -0.15), SNOW, 4)
    c.shade(inner & ~moved(inner, 2, 2), -2)


def tower(c: Canvas, x: float, y: float, radius: float) -> None:
    p = c.pen()
    frosted(c, p.oval(x, y, radius, radius * 0.9), 13)
    cap = p.oval(x, y - 1, radius - 6)
    c.seat(cap, 3)
    facet = (p.turn(x, y - 4) * 8) // 1 / 8
    c.fill(cap, ICE, 4.2 + np.cos((facet + 0.44) * math.tau) * 2)


def gate() -> Canvas:
    """The wall that names the stage, as wide as the map."""
    c = Canvas(384, 80)
    m = c.mirrored()
    frosted(c, m.box(44, 22, 150, 20), 16)
    for x in (100, 132):
        frosted(c, m.box(x, 30, 12, 20), 14)
    frosted(c, m.box(0, 16, 50, 14), 9)
    c.fill(m.box(0, 40, 40, 10) & ((m.x % 5 < 2) | (m.y % 5 < 1)), HULL, 3)
    for x in (22, 136, 248, 362):
        tower(c, x, 30, 22 if 100 < x < 300 else 17)
    return props.grounded(c, SNOW, 1, 5)


def keep() -> Canvas:
    c = Canvas(128, 144)
    m = c.mirrored()
    for x in (20, 106):
        tower(c, x, 20, 15)
    frosted(c, m.poly(0, 16, 36, 16, 50, 30, 50, 100, 36, 112, 0, 112), 14)
    frosted(c, m.poly(0, 28, 22, 28, 32, 38, 32, 74, 22, 84, 0, 84), 12)
    tower(c, 64, 48, 21)
    for x in (20, 106):
        tower(c, x, 104, 15)
    c.fill(m.oval(0, 123, 9, 8) & (m.y < 126), HULL, (m.x % 3 < 1) * 2)
    return props.grounded(c, SNOW, 1, 6)


def yard(corners: int, variant: int) -> Canvas:
    """Flagstones that the snow is creeping over."""
    c = Canvas(TILE, TILE)
    joints = (PEN.y % 8 < 1) | ((PEN.x + PEN.y // 8 * 8) % 16 < 1)
    c.fill(c.everywhere, SNOW, 2 + (joints & (texture(4, 4, 91, variant) > -0.3)) * 1)
    c.shade(moved(joints, -1, -1) & ~joints & (texture(5, 5, 92, variant) > 0), -1)
    d = brink(corners, variant, 93) + texture(5, 3, 94, corners + variant * 16) * 3
    c.fill(d + bayer(TILE, TILE) * 2 < 3.5, SNOW, 3)
    c.fill(d < 0.5, SNOW, 5)
    c.erase(d < -1)
    return c


def snowbound(c: Canvas, depth: int) -> Canvas:
    cover = shrunk(c.solid) & (
        c.pen().y + noise(c.width, c.height, 5, 9, 1) * 6 < depth
    )
    c.tint(cover & (c.level > 2), SNOW, 1)
    return c


def glacier_tiles() -> Tileset:
    cold = ((STONE, SNOW), (BRICK, HULL), (SAND, SNOW), (LEAF, PINE))
    tiles = tileset(
        {
            "gate": gate(), "keep": keep(),
            "wreck": reground(props.freighter(), *cold, (SEA, DEEP)),
            "hangar": snowbound(reground(props.hangar(), *cold), 26), "radome": reground(props.barracks(), *cold),
            "tank": reground(props.tank(), *cold),
            **{f"stores {i}": reground(props.stores(i > 0), *cold, (SEA, ICE)) for i in range(2)},
            **{f"berg {i}": peak(64, 64, i + 3, True) for i in range(2)},
            **{f"peak {i}": peak(64 + i * 16, 64 + i * 16, i + 7) for i in range(3)},
            **{f"big floe {i}": floe(48 + i % 4 * 16, 48 + i % 3 * 16, i) for i in range(6)},
            **{f"floe {i}": floe(32, 32, i + 5) for i in range(5)},
            **{f"brash {i}": floe(16, 16, i + 11) for i in range(4)},
            **{f"wood {i}": pines(48, 48 + i % 2 * 16, 16, i) for i in range(4)},
            **{f"pine {i}": pines(16 + i // 2 * 16, 32, 1 + i // 2 * 2, i) for i in range(4)},
            **{f"crevasse {i}": crevasse(64 + i * 24 // 16 * 16, 32 + (i > 0) * 16, i) for i in range(3)},
            **{f"drift {i}": ripples(32 + i * 16, 32 + i // 2 * 16, i, SNOW, 4) for i in range(4)},
            "rock": props.grounded(reground(props.rocks(16, 2), (STONE, HULL)), SNOW, 2),
        }
    )  # fmt: skip
    tiles.stamps["water"] = np.random.default_rng(1).choice(
        [
            tiles.tile(
                [reground(water(0, v, f), (SEA, DEEP)) for f in range(4)], ms=240
            )
            for v in range(3)
        ]
        + [tiles.tile([reground(water(0, v), (SEA, DEEP))]) for v in range(4, 9)],
        (23, 24),
    )
    add_terrain(
        tiles,
        "shallows",
        lambda k, v: reground(slope(0, k, v) if k < FULL else water(1, v), (SEA, DEEP)),
    )
    add_terrain(tiles, "yard", yard)
    add_terrain(tiles, "shelf", lambda k, v: plateau(k, v, SNOW, ICE, (DEEP, 4)))
    add_terrain(tiles, "upland", lambda k, v: plateau(k, v, SNOW, ICE, None, 5))
    add_terrain(tiles, "cliff", lambda k, v: cliff(k, v, (*ICE[1:], SNOW[6])))
    add_terrain(tiles, "shadow", lambda k, v: shaded(k, v, SNOW, 3))
    return tiles
