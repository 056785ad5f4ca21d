"""The decks, trusses and wings of the station in High Orbit."""

import math

from ..canvas import Canvas
from ..shapes import grown, moved, shrunk
from ..tiled import Tileset
from .ground import add_terrain, block, tileset, transposed
from .palette import HULL, ICE, LAMP, MESA, SEA
from .terrain import FULL, PEN, TILE, slab


def deck(corners: int, variant: int) -> Canvas:
    c, p, plate = slab(corners)
    c.fill(grown(plate) | moved(plate, 0, 4), HULL, 0)
    c.fill(moved(plate, 0, 3), HULL, 1 + (p.x % 4 < 2))
    c.plate(plate, HULL, 4, 0)
    floor = shrunk(plate, 4)
    c.fill(shrunk(plate, 2) & ~floor, LAMP, ((p.x + p.y) % 8 < 4) * 3)
    c.fill(floor, HULL, 3)
    c.shade(floor & ((p.x // 1 == 7) | (p.y // 1 == 7)), -1)
    tile = c.crop(8, 8, TILE, TILE)
    if corners == FULL and variant > 3:
        marks = (
            PEN.dots(2, 2, 12, 2, 2, 12, 12, 12),
            PEN.box(7, 0, 1, 15),
            PEN.box(0, 7, 15, 1),
            PEN.box(3, 4, 9, 7) & (PEN.y % 3 < 1),
        )
        tile.groove(marks[variant - 4])
    return tile


def truss() -> Canvas:
    c = Canvas(32, 32)
    m = c.mirrored()
    c.fill(m.line(11, 0, 0, 16, 11, 32, width=1.6), HULL, 2)
    c.tube(m.box(0, 0, 2, 32), MESA, 2, 0)
    c.plate(m.line(0, 0, 11, 16, 0, 32, width=2.6) | m.box(0, 15, 11, 2), HULL, 3, 0)
    c.tube(m.box(10, 0, 4, 32), HULL, 3)
    c.plate(m.box(9, 13, 6, 6), HULL, 4)
    return c


def wing() -> Canvas:
    c = Canvas(128, 96)
    p = c.centred()
    c.tube(p.box(-64, -2, 128, 4), HULL, 3, lying=True)
    for x in range(-62, 60, 25):
        c.plate(p.box(x + 10, -8, 3, 16), HULL, 3)
        for y in (-38, 5):
            panel = p.box(x, y, 23, 33)
            c.plate(panel, LAMP, 3, 0)
            cells = shrunk(panel)
            c.fill(
                cells,
                SEA,
                0
                + ((p.x + p.y * 0.8 + 20) % 70 < 22) * 2
                + ((p.x + p.y * 0.8 + 12) % 70 < 6),
            )
            c.fill(cells & (((p.x - x) % 5.5 < 1) | ((p.y - y) % 4 < 1)), HULL, 1)
    return c


def module() -> Canvas:
    c = Canvas(64, 96)
    m = c.mirrored()
    c.tube(m.box(0, 0, 7, 96), HULL, 2)
    body = m.poly(0, 5, 10, 5, 19, 15, 19, 81, 10, 91, 0, 91)
    c.tube(body, HULL, 4)
    c.groove(body & (m.y % 16 < 1))
    c.tint(body & (abs(abs(m.y - 48) - 27) < 3), MESA, -1)
    c.fill(m.box(4, 35, 3, 28) & (m.y % 8 // 3 == 1), LAMP, 5)
    c.tube(m.line(20, 34, 20, 62, width=6), HULL, 3)
    return c.outline(HULL)


def dish(size: int) -> Canvas:
    c = Canvas(size, size)
    p, r = c.centred(), size / 2 - 3
    c.plate(p.oval(0, 0, r), HULL, 5)
    bowl = p.oval(0, 0, r - 2)
    c.fill(bowl, HULL, 4.2 + (p.x + p.y) / r * 1.3)
    c.shade(bowl & ((p.turn() * 12 % 1 < 0.12) | p.ring(0, 0, r * 0.6)), -1)
    for i in range(3):
        a = i * math.tau / 3 + 0.5
        c.plate(
            p.line(-2, -3, math.cos(a) * r * 0.9, math.sin(a) * r * 0.9, width=1.6),
            HULL,
            4,
        )
    c.dome(p.oval(-2, -3, 3), LAMP, 4)
    return c.outline(HULL)


def wheel() -> Canvas:
    """The habitat ring. Its hub is left flat, for a gun to stand on."""
    c = Canvas(288, 288)
    p = c.centred()
    for i in range(6):
        spoke = c.centred((i + 0.5) * math.tau / 6)
        c.plate(spoke.box(-7, 30, 14, 84), HULL, 3)
        c.fill(spoke.box(-2, 30, 4, 84), ICE, 1 + (spoke.y % 6 > 2))
        c.plate(spoke.box(-11, 66, 22, 14), HULL, 4)
    block(c, p.ring(0, 0, 136, 30), 6, HULL, 3)
    c.plate(p.ring(0, 0, 130, 18), HULL, 4)
    c.fill(p.ring(0, 0, 125, 8), ICE, 1 + (p.turn() * 144 % 1 > 0.3))
    c.fill(
        p.ring(0, 0, 123, 4)
        & (p.turn() * 144 % 1 > 0.4)
        & (p.turn() * 144 // 1 * 7 % 11 < 4),
        LAMP,
        4,
    )
    c.groove(p.ring(0, 0, 136, 30) & (p.turn() * 36 % 1 < 0.05))
    for i in range(12):
        clamp = c.centred(i * math.tau / 12)
        c.plate(clamp.box(-7, 103, 14, 36), MESA if i % 2 else HULL, 3, 2)
        c.groove(clamp.box(-1, 108, 1.2, 26))
    block(c, p.oval(0, 0, 42), 6, HULL, 4)
    c.groove(p.ring(0, 0, 40, 12) & (p.turn() * 16 % 1 < 0.1))
    c.fill(p.ring(0, 0, 28, 3), LAMP, (p.turn() * 20 % 1 < 0.5) * 4)
    c.plate(p.oval(0, 0, 25), HULL, 3)
    return c


def shuttle() -> Canvas:
    c = Canvas(64, 80)
    m = c.mirrored()
    c.plate(m.box(0, 1, 31, 78), HULL, 2)
    c.fill(m.box(0, 4, 28, 72) & ~m.box(0, 5, 27, 70) & ((m.x + m.y) % 8 < 5), LAMP, 4)
    c.plate(m.poly(0, 26, 9, 34, 23, 60, 23, 66, 0, 66), HULL, 4, 3)
    c.tint(m.box(18, 52, 3, 14), MESA)
    c.tube(m.box(2, 64, 5, 8), HULL, 2)
    c.tube(m.poly(0, 8, 4, 12, 7, 24, 7, 67, 0, 67), HULL, 4, 2)
    c.fill(m.box(0, 17, 4, 3), ICE, 3)
    c.groove(m.box(0, 28, 6, 30) & (m.y % 9 < 1))
    return c


def fitting(kind: int) -> Canvas:
    c = Canvas(32, 32 + kind // 3 * 16)
    p, m = c.pen(), c.mirrored()
    if kind == 0:
        for x in (8, 22):
            c.tube(p.line(x, 8, x, 23, width=12), HULL, 4)
        c.plate(m.box(0, 10, 14, 2) | m.box(0, 20, 14, 2), MESA, 3)
    elif kind == 1:
        c.plate(m.box(0, 3, 13, 26), HULL, 4)
        c.fill(m.box(1, 6, 9, 20), HULL, (p.y % 3 < 1) * 3)
    elif kind == 2:
        block(c, m.oval(0, 14, 13), 3, HULL, 4)
        c.dome(m.oval(0, 14, 10), ICE, 2)
        c.shade(m.oval(0, 14, 10) & ((m.x % 5 < 1) | (p.y % 5 < 1)), -1)
    else:
        wall = block(c, m.poly(0, 2, 9, 2, 13, 6, 13, 36, 0, 36), 7, HULL, 4)
        c.fill(shrunk(wall) & (p.x % 4 < 2) & (abs(p.y - 40) < 1), LAMP, 5)
        c.tube(m.box(3, 7, 4, 24), MESA if kind == 3 else ICE, 2)
    return c.outline(HULL, 1)


def conduit() -> Canvas:
    """A service trench, to repeat along a deck."""
    c = Canvas(32, 16)
    p = c.pen()
    c.fill(p.box(0, 2, 32, 12), HULL, 1 + (p.y > 13) * 3)
    c.tube(p.box(0, 4, 32, 4), HULL, 2, 0, lying=True)
    c.tube(p.box(0, 9, 32, 3), ICE, 1, 0, lying=True)
    c.plate(p.box(13, 2, 5, 12), HULL, 4)
    return c


def orbit_tiles() -> Tileset:
    tiles = tileset(
        {
            "wheel": wheel(), "wing": wing(), "upright wing": transposed(wing()),
            "truss": truss(), "beam": transposed(truss()), "module": module(),
            "conduit": conduit(), "dish": dish(64), "shuttle": shuttle(), "fitting dish": dish(32),
            **{f"fitting {i}": fitting(i) for i in range(5)},
        }
    )  # fmt: skip
    add_terrain(tiles, "deck", deck, 1)
    return tiles
