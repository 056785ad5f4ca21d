"""Scenery that stands on the ground tiles, in muted colours so that it never reads as a target."""

import math
import random

import numpy as np

from ..canvas import Canvas, Ramp
from ..shapes import Mask, bayer, grown, moved, noise, shrunk
from ..tiled import Tileset
from .palette import BRICK, LEAF, SAND, SEA, STEEL, STONE, SURF
from .terrain import FULL, crown, quay


def grounded(c: Canvas, ramp: Ramp, level: int, height: int = 2) -> Canvas:
    """Add a shadow, in a dark shade of the ground that the prop is meant for."""
    body = c.solid.copy()
    for step in range(1, height + 1):
        c.fill(moved(body, step, step) & ~body, ramp, level)
    return c


def awash(c: Canvas) -> Canvas:
    body, froth = c.solid.copy(), noise(c.width, c.height, 3, 3, 2)
    c.fill(grown(body, 2) & ~body & (froth > -0.3), SEA, 5)
    c.fill(grown(body) & ~body, SURF, 4 + (froth > 0) * 1)
    return c


def palm(size: int, seed: int) -> Canvas:
    c = Canvas(size, size)
    p, middle, reach = c.pen(), size * 0.44, size * 0.42
    for i in (0, 1, 2, 5, 3, 4):
        a = i * math.tau / 6 + seed * 0.4
        along = (p.x - middle) * math.cos(a) + (p.y - middle) * math.sin(a)
        across = (
            (p.y - middle) * math.cos(a)
            - (p.x - middle) * math.sin(a)
            - along**2 / reach / 4
        )
        frond = (
            (along > 0)
            & (along < reach)
            & (abs(across) < np.sin(along / reach * 2.5 + 0.4) * reach / 5)
        )
        c.fill(moved(frond, 0, 1) | moved(frond, 1, 0), LEAF, 1)
        c.fill(frond, LEAF, 3 + (across * math.cos(a + 0.8) < 0) * 2 + (i in (3, 4, 5)))
    c.fill(p.oval(middle, middle, 1.1), SAND, 2)
    body = c.solid.copy()
    c.fill(moved(body, size // 16, size // 12) & ~body, SAND, 2)
    return c


def rocks(size: int, seed: int) -> Canvas:
    c, rng = Canvas(size, size), random.Random(seed)
    p = c.pen()
    for x, y, r in (
        (0.62, 0.36, 0.18),
        (0.42, 0.46, 0.27),
        (0.66, 0.66, 0.16),
        (0.3, 0.7, 0.11),
    ):
        x, y, r = (x + rng.uniform(-0.05, 0.05)) * size, y * size, r * size
        angles = [(i + rng.uniform(-0.3, 0.3)) * math.tau / 6 for i in range(6)]
        stone = p.poly(
            *(n for a in angles for n in (x + math.cos(a) * r, y + math.sin(a) * r))
        )
        c.plate(stone, STONE, 2)
        c.fill(stone & (p.x < x) & moved(stone, 0, -1), STONE, 3)
        c.plate(stone & moved(stone, -size // 12, -size // 10), STONE, 4, 0)
    return c


def bush(seed: int) -> Canvas:
    c = Canvas(16, 16)
    crown(c, 7, 7, 6 - seed * 1.5, seed, 3 + seed)
    return c


def flowers() -> Canvas:
    c = Canvas(16, 16)
    heads = c.pen().dots(3, 4, 7, 2, 6, 8, 11, 6, 10, 12, 2, 11)
    c.fill(moved(heads, 0, 1) | moved(heads, 1, 1), LEAF, 2)
    c.fill(heads, SAND, 6)
    return c


def hut(thatched: bool) -> Canvas:
    c = Canvas(32, 32)
    p = c.centred()
    if thatched:
        c.fill(p.oval(0, 2, 9), SAND, 1)
        lit = np.cos((p.turn(0, -1) + 0.375) * math.tau)
        c.fill(
            p.oval(0, -1, 10, 9.4),
            SAND,
            4.3 + lit * 1.6 - (p.turn(0, -1) * 22 % 1 < 0.3),
        )
        c.shade(p.ring(0, -1, 6), -1)
        c.dome(p.oval(0, -1.5, 2), BRICK, 3)
    else:
        c.fill(p.box(-10, 0, 20, 9), SAND, 4)
        c.fill(p.box(-2, 6, 3, 3) | p.box(4, 6, 3, 2) | p.box(-8, 6, 3, 2), SAND, 1)
        c.plate(p.box(-12, -10, 24, 15), BRICK, 3)
        c.shade(p.poly(-12, -10, 12, -10, 6, -3, -6, -3, -12, 5), 1)
        c.shade(
            p.poly(12, -10, 12, 5, 6, -3)
            | (p.box(-12, -9, 24, 14) & (p.x // 1 % 3 == 0)),
            -1,
        )
        c.fill(p.box(-6, -4, 12, 1), SAND, 5)
    return grounded(c.outline(SAND, 1), LEAF, 2)


def dock() -> Canvas:
    c = Canvas(48, 16)
    p = c.pen()
    c.fill(
        p.box(0, 2, 45, 10),
        SAND,
        np.array([4, 3, 3, 1, 3, 3, 2, 1])[p.x.astype(int) % 8],
    )
    c.shade(p.box(0, 11, 45, 1), -1)
    c.plate(
        p.box(0, 1, 46, 13) & (p.x % 16 > 11) & (p.x % 16 < 14) & (abs(p.y - 7.5) > 3),
        SAND,
        2,
    )
    return grounded(c, SEA, 2)


def canoe() -> Canvas:
    c = Canvas(16, 16)
    p = c.centred(0.5)
    c.fill(p.box(4, -4, 1.3, 8) | p.box(0, -3, 4, 1) | p.box(0, 2, 4, 1), SAND, 4)
    c.plate(p.oval(-1, 0, 2.6, 7), BRICK, 4, 0)
    c.fill(p.oval(-1, 0, 1.1, 4.6), BRICK, 2)
    return grounded(c, SEA, 2, 1)


def wreck() -> Canvas:
    c = Canvas(48, 32)
    p = c.centred(-0.35)
    hull = p.poly(-21, -4, -17, -7, 10, -7, 22, 0, 10, 7, -17, 7, -21, 4)
    rough = noise(48, 32, 3, 3, 4)
    c.plate(hull, SEA, 2)
    c.shade(shrunk(hull) & (p.x % 4 < 1.5), -2)
    dry = hull & (p.x + rough * 4 > -3)
    c.plate(dry, BRICK, 3)
    c.fill(dry & shrunk(hull, 2), SAND, 2 + (p.y % 3 < 2) * 1)
    c.fill(p.box(3, -3, 6, 5), BRICK, 0)
    c.plate(p.line(11, 0, 5, -12, width=2), SAND, 3)
    c.fill(grown(dry) & ~c.solid, SURF, 4)
    return c


def runway() -> Canvas:
    """Three rows: a threshold, then two lengths to alternate."""
    c = Canvas(48, 48)
    m = c.mirrored()
    c.fill(c.everywhere, STONE, 2)
    c.fill(m.x > 22, STONE, 3)
    c.fill(m.box(19, 0, 1, 48) | m.box(0, 18, 1, 13), STONE, 5)
    c.fill(m.box(0, 2, 17, 12) & (m.x % 5 > 2), STONE, 6)
    c.shade(
        m.box(5, 16, 5, 32) & (noise(48, 48, 1, 12, 3) > 0.2) & (bayer(48, 48) < 0.5),
        -1,
    )
    c.fill(m.dots(22, 7, 22, 23, 22, 39), SAND, 5)
    return c


def hangar() -> Canvas:
    c = Canvas(48, 48)
    p = c.pen()
    c.plate(p.box(2, 30, 40, 13), STONE, 3)
    c.fill(p.box(10, 34, 24, 9), STONE, 0)
    c.fill(p.box(10, 41, 24, 2) & ((p.x + p.y) % 4 < 2), SAND, 4)
    arch = np.round(((p.x - 22) / 20) ** 2 * 4)
    roof = p.box(2, 0, 40, 48) & (p.y - arch > 2) & (p.y - arch < 34)
    c.tube(roof, LEAF[:2] + STEEL[3:4] + STONE[3:], 3)
    c.shade(roof & ((p.y - arch) // 1 % 6 == 2), -1)
    c.tint(roof & (p.y - arch > 30), BRICK, -1)
    for y in (6, 18):
        c.plate(p.box(18, y, 8, 7), SEA, 4)
    return grounded(c.outline(STONE), STONE, 2, 4)


def tank() -> Canvas:
    c = Canvas(32, 32)
    p = c.pen()
    c.tube(p.oval(14, 16, 12) | p.box(2, 13, 24, 4), STONE, 2)
    c.plate(p.oval(14, 13, 12), STONE, 5, 0)
    c.fill(
        p.oval(14, 13, 10),
        STONE,
        5.2 + np.cos((p.turn(14, 13) + 0.375) * math.tau) * 1.3,
    )
    c.tint(p.ring(14, 13, 8, 2), BRICK, -2)
    c.plate(p.box(14, 12, 13, 2), STONE, 3, 0)
    c.dome(p.oval(14, 13, 2.6), STONE, 4)
    return grounded(c.outline(STONE), STONE, 2, 3)


def containers(*paints: tuple[Ramp, int]) -> Canvas:
    c = Canvas(32, 16)
    p = c.pen()
    for i, (ramp, level) in enumerate(paints):
        c.plate(p.box(1 + i * 4, 1 + i * 6, 24, 6), ramp, level)
        c.shade(p.box(3 + i * 4, 2 + i * 6, 20, 4) & (p.x // 1 % 2 == 0), -1)
    return grounded(c.outline(STONE), STONE, 2)


def stores(drums: bool) -> Canvas:
    c = Canvas(16, 16)
    p = c.pen()
    for x, y in ((1, 1), (8, 2), (3, 8)):
        if drums:
            c.plate(p.oval(x + 2.5, y + 2.5, 2.8), SEA, 4)
        else:
            c.plate(p.box(x, y, 6, 6), SAND, 3)
            c.shade(p.line(x + 1.5, y + 1.5, x + 4.5, y + 4.5), -1)
    return grounded(c.outline(STONE, 1), STONE, 2, 1)


def helipad() -> Canvas:
    c = Canvas(32, 32)
    p = c.centred()
    c.fill(p.oval(0, 0, 15), STONE, 2)
    c.fill(p.ring(0, 0, 13, 1.5), SAND, 3)
    c.fill((p.box(-5, -6, 10, 12) & (abs(p.x) > 3)) | p.box(-4, -1, 8, 2), STONE, 6)
    return c


def barracks() -> Canvas:
    c = Canvas(48, 32)
    p = c.pen()
    c.fill(p.box(2, 20, 41, 8), STONE, 3)
    c.fill(p.box(4, 24, 38, 2) & (p.x % 5 < 3), SEA, 1)
    c.plate(p.box(2, 2, 41, 20), STONE, 5)
    c.fill(p.box(4, 4, 37, 16), BRICK, 2)
    c.shade(p.box(4, 4, 37, 16) & ~p.box(5, 5, 37, 16), -1)
    for y in (6, 13):
        c.plate(p.box(7, y, 12, 5), STONE, 4)
        c.shade(p.box(8, y + 1, 10, 3) & (p.x // 1 % 2 == 0), -2)
    c.dome(p.oval(31, 11, 7), STONE, 4, 2)
    c.shade(p.ring(30, 10, 3.5), -1)
    return grounded(c.outline(STONE), STONE, 2, 3)


def bunker() -> Canvas:
    c = Canvas(32, 32)
    m = c.mirrored()
    c.plate(m.poly(0, 3, 9, 3, 13, 7, 13, 23, 8, 28, 0, 28), STONE, 3)
    c.fill(m.box(1, 24, 6, 2), STONE, 0)
    roof = m.poly(0, 4, 8, 4, 11, 7, 11, 18, 7, 22, 0, 22)
    c.plate(roof, STONE, 5)
    c.tint(shrunk(roof) & (noise(32, 32, 5, 3, 5) > 0), STONE, -1)
    c.plate(m.box(0, 8, 5, 8), STONE, 3)
    c.shade(m.box(0, 9, 4, 6) & (m.y // 1 % 2 == 0), -2)
    return grounded(c.outline(STONE), STONE, 2)


def rampart() -> Canvas:
    """A left end, a length that repeats, and a right end."""
    c = Canvas(48, 16)
    p, m = c.pen(), c.mirrored()
    c.fill(m.box(0, 8, 21, 5), STONE, 2 - ((p.x // 1 + p.y // 2 * 2) % 4 == 0))
    c.plate(m.box(0, 2, 21, 7), STONE, 4)
    c.plate(m.box(0, 6, 21, 4) & ((p.x + 2) % 8 < 5), STONE, 5)
    c.fill(m.box(11, 10, 10, 3), STONE, 2)
    c.plate(m.box(11, 1, 10, 10), STONE, 5)
    c.plate(m.box(13, 3, 6, 6), BRICK, 2, 0)
    return grounded(c.outline(STONE), STONE, 2)


def railway() -> Canvas:
    c = quay(FULL, 0)
    m = c.mirrored()
    c.fill(m.x < 7, STONE, 3)
    c.fill((m.x < 6) & (m.y % 4 < 2), SAND, 2)
    rails = m.box(3, 0, 1, 16)
    c.fill(moved(rails, 1, 0), STONE, 1)
    c.fill(rails, STONE, 5)
    return c


def wagon() -> Canvas:
    c = Canvas(16, 32)
    m = c.mirrored()
    c.plate(m.box(0, 2, 5, 27) | m.box(0, 0, 1, 32), STONE, 2)
    c.tube(m.line(0, 8, 0, 23, width=10), LEAF, 3)
    c.shade(m.box(0, 9, 5, 1) | m.box(0, 21, 5, 1), -2)
    c.dome(m.oval(0, 15, 2.2), STONE, 4)
    return grounded(c.outline(STONE), STONE, 1)


def crane() -> Canvas:
    c = Canvas(48, 32)
    p = c.pen()
    c.plate(p.box(30, 6, 15, 19), STONE, 3)
    jib = p.box(2, 12, 32, 7)
    lattice: Mask = jib & (~shrunk(jib) | (abs((p.x // 1 % 12) - 6) == p.y // 1 - 12))
    c.fill(moved(lattice, 3, 7) & ~c.solid, STONE, 1)
    c.fill(moved(lattice, 0, 1), SAND, 1)
    c.fill(lattice, SAND, 5)
    c.plate(p.box(31, 9, 15, 12), SAND, 4, 2)
    c.fill(p.box(32, 11, 3, 8), SEA, 3)
    c.plate(p.box(41, 10, 5, 10), BRICK, 3)
    return c


def freighter() -> Canvas:
    c = Canvas(32, 96)
    m, p = c.mirrored(), c.pen()
    hull = m.poly(0, 2, 3, 3, 10, 14, 12, 24, 12, 84, 8, 91, 0, 92)
    c.plate(hull, STONE, 4)
    c.fill(shrunk(hull, 2), BRICK, 2)
    rng = random.Random(4)
    for y in (23, 38, 53):
        for x in (7, 13, 19):
            ramp, level = rng.choice(((SEA, 4), (BRICK, 3), (SAND, 3), (LEAF, 3)))
            c.plate(p.box(x, y, 6, 14), ramp, level)
            c.shade(p.box(x + 1, y + 2, 4, 10) & (p.y // 1 % 2 == 0), -1)
    c.plate(m.box(0, 71, 11, 6) | m.box(0, 71, 7, 15), STONE, 5, 2)
    c.fill(m.box(0, 72, 8, 2) & (m.x % 3 < 2), SEA, 2)
    c.dome(m.oval(0, 81, 3), BRICK, 3)
    c.dome(m.oval(3, 15, 2), STONE, 4)
    return grounded(c.outline(STONE), SEA, 0, 3)


def buoy() -> Canvas:
    c = Canvas(16, 16)
    c.dome(c.centred().oval(0, 0, 2.6), STONE, 4)
    c.fill(c.centred().ring(0, 1, 5.5) & (noise(16, 16, 3, 3, 1) > -0.2), SEA, 4)
    return c


def add_props(tiles: Tileset) -> None:
    props = {
        "freighter": freighter(),
        "runway": runway(),
        "hangar": hangar(),
        "barracks": barracks(),
        "crane": crane(),
        "wreck": wreck(),
        "tank": tank(),
        "bunker": bunker(),
        "helipad": helipad(),
        "hut": hut(True),
        "house": hut(False),
        "tall palm": palm(32, 0),
        "boulders": grounded(rocks(32, 1).outline(STONE, 1), LEAF, 2),
        "skerry": awash(rocks(32, 2)),
        "wagon": wagon(),
        "rampart": rampart(),
        "dock": dock(),
        "containers 0": containers((BRICK, 3), (SEA, 4)),
        "containers 1": containers((LEAF, 3), (SAND, 3)),
        **{f"palm {i}": palm(16, i) for i in range(2)},
        **{f"bush {i}": bush(i) for i in range(2)},
        "rock": grounded(rocks(16, 3), SAND, 2, 1),
        "sea rock": awash(rocks(16, 4)),
        "flowers": flowers(),
        "canoe": canoe(),
        "crates": stores(False),
        "drums": stores(True),
        "buoy": buoy(),
        "railway": railway(),
    }
    tiles.stamps.update({name: tiles.add(art) for name, art in props.items()})
