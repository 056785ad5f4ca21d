"""The ground and scenery of Ember Canyon."""

import math

import numpy as np

from ..canvas import Canvas
from ..shapes import bayer, grown, moved, noise, shrunk, union
from ..tiled import Tileset
from . import props
from .ground import (
    add_terrain,
    block,
    brink,
    cells,
    cliff,
    fissure,
    island,
    plateau,
    reground,
    ripples,
    rough,
    shaded,
    soil,
    swept,
    tileset,
)
from .layout import LOOP
from .palette import BASALT, BRICK, DUNE, LAVA, LEAF, MESA, PINE, SAND, STONE
from .terrain import TILE, texture


def dunes() -> Canvas:
    """As tall as the boss fight's loop, so that it repeats with it."""
    w, h = 192, LOOP * TILE
    c = Canvas(w, h)
    p = c.pen()
    wave = (
        p.y * 7 / h
        + p.x / w
        + noise(w, h, 48, 60, 2) * 0.36
        + noise(w, h, 20, 40, 3) * 0.07
    )
    phase, grain = wave % 1, bayer(w, h) - 0.5
    lee = 0.13 + noise(w, h, 64, 40, 5) * 0.2
    c.fill(c.everywhere, DUNE, 4)
    c.shade((phase + grain * 0.12 > 1 - lee * 1.5) & (lee > 0), 1)
    c.shade((wave * 9 % 1 < 0.18) & (noise(w, h, 12, 6, 7) > 0.1) & (phase > 0.3), -1)
    c.fill((phase + grain * 0.08 < lee * 1.5) & (lee > 0), DUNE, 3)
    c.fill(phase + grain * 0.05 < lee - 0.1, DUNE, 2)
    c.fill((phase > 0.975) & (lee > 0.1), DUNE, 6)
    return c


def scorched(corners: int, variant: int) -> Canvas:
    c = soil(BASALT, 4, variant)
    d = brink(corners, variant, 71) + texture(4, 2.6, 72, corners + variant * 16) * 3
    c.fill(d + bayer(TILE, TILE) * 2 < 3.5, BASALT, 5)
    c.fill(d < 0, DUNE, 2)
    c.erase(d + bayer(TILE, TILE) * 4 < -0.6)
    return c


def rift(corners: int, variant: int) -> Canvas:
    """The banks of the lava, which shows through from the layer below."""
    c = soil(BASALT, 4, 1)
    rim, pool = brink(corners, variant, 81), brink(corners, variant, 81, 0, 4)
    flutes = (texture(2, 8, 82, corners + variant * 16) > 0) * 1
    c.fill(rim > -4.6, BASALT, 5)
    c.fill(rim > -3.4, BASALT, 1 + flutes)
    c.fill(pool > -1.8, LAVA, 1 + flutes)
    c.fill((pool > 0) & (rim > -2), LAVA, 4 + (pool < 1) * 1)
    c.erase((pool - bayer(TILE, TILE) * 1.5 > 1.2) & (rim > -2))
    return c


def lava(frame: int) -> Canvas:
    """Mostly dark crust, so that orange bullets stay brighter than any vein."""
    c, crack = Canvas(128, 128), cells(128, 46, 3)
    pulse = np.sin((noise(128, 128, 40, 40, 5) + frame / 4) * math.tau)
    gape = 1.5 + noise(128, 128, 42, 42, 8) * 1.1
    crust = crack > gape
    c.fill(
        c.everywhere,
        LAVA,
        3 + (crack < gape * 0.6 + pulse * 0.35) * 1 + (crack < pulse * 0.5),
    )
    c.fill(crust, LAVA, 2)
    c.shade(crack + bayer(128, 128) > gape + 1.8, -1)
    c.shade(crust & ~moved(crust, 0, -1) & (c.pen().y < 127), -1)
    return c


def butte(width: int, height: int, seed: int) -> Canvas:
    c = Canvas(width, height)
    p, tall = c.pen(), height // 5
    land = np.full((height, width), -1.0)
    land[: height - tall - 8, : width - tall] = island(
        width - tall, height - tall - 8, seed, 0.17
    )
    c.fill(swept(moved(land > 0, 0, tall), tall, 7), DUNE, 2)
    flutes = noise(width, height, 3, 30, seed)
    for top, drop in ((land > 0, tall), (moved(land > 0.48, -2, -4), tall // 3)):
        wall = swept(top, 0, drop)
        c.shade(swept(moved(top, 0, drop), drop, 3) & (drop < tall), -2)
        c.fill(grown(wall), MESA, 1)
        for depth in range(drop, 0, -1):
            band = 3.9 - (depth % 5 == 2) - depth / drop * 0.7
            c.fill(
                moved(top, 0, depth),
                MESA,
                band + flutes * 0.9 - (p.x / width - 0.3) * 2,
            )
        c.plate(top, MESA, 5, 0)
        c.shade(shrunk(top, 2) & (noise(width, height, 9, 3, seed + 2) > 0.5), -1)
    return c


def skeleton() -> Canvas:
    c = Canvas(96, 144)
    p = c.pen()
    p.x = abs(p.x - 46 - np.sin(p.y / 26) * 9)
    for y in range(46, 104, 9):
        r = 27 - abs(y - 80) * 0.38
        c.plate(
            p.line(0, y, r * 0.6, y + 2, r, y - 2, r + 2, y - 9, width=3.4), SAND, 4, 0
        )
    for y in range(6, 112, 5):
        c.plate(p.oval(0, y, 1.5 + min(y, 70) / 20, 2.6), SAND, 4)
    c.plate(p.line(9, 114, 19, 112, 23, 102, width=3.5), SAND, 4)
    c.dome(p.poly(0, 108, 9, 109, 13, 117, 11, 125, 6, 130, 5, 139, 0, 141), SAND, 4)
    c.fill(p.oval(6.5, 120, 3, 4) | p.oval(2, 135, 1, 2), DUNE, 1)
    return props.grounded(c, DUNE, 2, 3)


def track(bridge: bool) -> Canvas:
    c = Canvas(32, 32)
    m, p = c.mirrored(), c.pen()
    if bridge:
        c.fill(p.x > 20, BASALT, 0)
        c.fill(m.x < 13, BASALT, 1 + (abs(p.y % 16 - 8) * 1.5 // 2 == m.x // 2) * 3)
        c.tube(m.box(11, 0, 3, 32), STONE, 2)
        c.plate(m.box(10, 0, 5, 32) & (p.y % 16 < 4), STONE, 3)
    else:
        grit = noise(32, 32, 2, 2, 3)
        c.fill(m.x + grit * 2 < 10, BASALT, 5 + (grit > 0.3) * 1)
    c.fill((m.x < 8) & (p.y % 4 < 3), DUNE, np.where(p.y % 4 < 2, 3, 1))
    rails = m.box(4, 0, 1, 32)
    c.fill(moved(rails, 1, 0), STONE, 0)
    c.fill(rails, STONE, 5)
    return c


def train() -> Canvas:
    c = Canvas(32, 160)
    m = c.mirrored()
    c.fill(m.box(0, 4, 1, 140), STONE, 0)
    for y in range(2, 110, 28):
        c.plate(m.box(0, y, 7, 25), STONE, 3)
        c.fill(m.box(0, y + 2, 5, 21), BASALT, 3.2 + noise(32, 160, 2, 2, y) * 3)
    c.plate(m.poly(0, 114, 8, 114, 8, 148, 0, 157), BASALT, 4)
    c.tube(m.box(0, 124, 5, 25), PINE, 3)
    c.shade(m.box(0, 124, 5, 25) & (m.y % 7 < 1), -2)
    c.plate(m.box(0, 115, 7, 11), PINE, 4)
    c.dome(m.oval(0, 143, 3.4), STONE, 3)
    c.fill(m.oval(0, 143, 1.8), STONE, 0)
    return props.grounded(c.outline(STONE), DUNE, 1, 3)


def pit() -> Canvas:
    """An open mine, in terraces."""
    c = Canvas(144, 144)
    p, land = c.pen(), island(144, 144, 6, 0.1) + 0.08
    c.fill(land > -0.025, DUNE, 6)
    for i in range(5):
        hole = land > i * 0.16
        c.fill(hole, MESA, 2.6 - i * 0.4 + noise(144, 144, 2, 20, i) * 0.9)
        floor = hole & moved(hole, 0, 6)
        c.fill(floor, DUNE, 4 - (i + 1) // 2)
        c.shade(floor & ~moved(hole, 5, 8), -1)
        c.shade(floor & (land > i * 0.16 + 0.14), 1)
    c.fill(land > 0.8, PINE, 2 + (noise(144, 144, 6, 2, 1) > 0.4) * 1)
    belt = p.line(80, 80, 126, 120, width=6)
    c.plate(belt, STONE, 3, 3)
    c.shade(shrunk(belt) & ((p.x + p.y) % 5 < 2), -2)
    block(c, p.box(116, 110, 22, 16), 6, STONE, 4)
    return c


def shed(width: int) -> Canvas:
    c = Canvas(width, 32)
    p = c.pen()
    roof = p.box(2, 2, width - 9, 18)
    wall = block(c, roof, 7, DUNE, 5)
    c.fill(wall & (abs(p.x % 9 - 6) < 2) & (abs(p.y - 24) < 2), DUNE, 0)
    c.plate(roof, STONE, 3, 0)
    c.shade(roof & (p.y < 11), 1)
    c.shade(shrunk(roof) & (p.x % 3 < 1), -1)
    c.tint(roof & (noise(width, 32, 4, 9, width) > 0.35), MESA, 1)
    return props.grounded(c, DUNE, 2, 4)


def cactus(seed: int) -> Canvas:
    c = Canvas(16, 16)
    p = c.pen()
    arms = [
        p.line(6, 2 + seed, 6, 12, width=3),
        p.line(2, 4 + seed * 2, 2, 8, 6, 9, width=2),
        p.line(10, 4, 10, 7, 6, 8, width=2),
    ]
    c.fill(p.line(7, 13, 14, 14, width=2), DUNE, 2)
    c.plate(union(arms), LEAF, 2, 0)
    return c


def vent(width: int, seed: int) -> Canvas:
    c = Canvas(width, 32)
    d = fissure(width, 32, seed, 3)
    c.fill(moved(d > -0.9, 0, 1), BASALT, 5)
    c.fill(d > -0.9, BASALT, 1)
    c.fill(d > 0.2, LAVA, 2 + d * 1.3)
    return c


def columns(seed: int) -> Canvas:
    """A cluster of six-sided basalt pillars."""
    c = Canvas(48, 48)
    p, heights = c.pen(), rough(48, 48, 12, seed) * 3 + island(48, 48, seed) * 9
    for row, y in enumerate(range(12, 42, 5)):
        for x in range(7 + row % 2 * 4, 40, 8):
            if (tall := int(heights[y, x])) > 1:
                t = y - tall
                block(
                    c,
                    p.poly(
                        x - 4,
                        t - 2,
                        x,
                        t - 4,
                        x + 4,
                        t - 2,
                        x + 4,
                        t + 2,
                        x,
                        t + 4,
                        x - 4,
                        t + 2,
                    ),
                    tall,
                    BASALT,
                    5,
                )
    return props.grounded(c, BASALT, 2, 3)


def canyon_tiles() -> Tileset:
    tiles = tileset(
        {
            "dunes": dunes(), "skeleton": skeleton(), "pit": pit(), "train": train(),
            "track": track(False), "bridge": track(True),
            "butte": butte(112, 112, 3), "stack": butte(80, 80, 8), "spire": butte(64, 64, 5),
            "shed": shed(48), "long shed": shed(64),
            "cistern": reground(props.tank(), (STONE, DUNE), (BRICK, MESA)),
            "crates": reground(props.stores(False), (STONE, DUNE)),
            **{f"cactus {i}": cactus(i) for i in range(2)},
            **{f"vent {i}": vent(48 + i % 2 * 16, i) for i in range(3)},
            **{f"columns {i}": columns(i) for i in range(2)},
            **{f"ledges {i}": ripples(48 + i * 16, 48, i, MESA, 4) for i in range(2)},
            **{
                f"{name} {size}": props.grounded(reground(props.rocks(size, size), (STONE, ramp)), *shadow)
                for name, ramp, shadow in (("rock", MESA, (DUNE, 2)), ("cinder", BASALT, (BASALT, 1)), ("boulder", DUNE, (MESA, 2)))
                for size in (16, 32)
            },
        }
    )  # fmt: skip
    add_terrain(tiles, "shadow", lambda k, v: shaded(k, v, DUNE, 2))
    add_terrain(tiles, "cliff", lambda k, v: cliff(k, v, MESA))
    add_terrain(tiles, "mesa", lambda k, v: plateau(k, v, MESA, MESA, None))
    add_terrain(tiles, "summit", lambda k, v: plateau(k, v, MESA, MESA, (MESA, 2), 5))
    add_terrain(tiles, "basalt", scorched)
    add_terrain(tiles, "rift", rift)
    first, *later = (tiles.add(lava(frame)) for frame in range(4))
    tiles.stamps["lava"] = first
    for at, tile in np.ndenumerate(first):
        tiles.animations[int(tile)] = [(int(ids[at]), 260) for ids in (first, *later)]
    return tiles
