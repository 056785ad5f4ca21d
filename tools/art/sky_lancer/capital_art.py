"""The streets, roofs and works of Iron Capital. Lights are dim and square, unlike bullets."""

import math
import random

import numpy as np

from ..canvas import Canvas, Ramp
from ..shapes import Mask, bayer, grown, moved, noise, shrunk
from ..tiled import Tileset
from . import props
from .ground import add_terrain, block, reground, tileset, transposed
from .palette import (
    BASALT,
    BRICK,
    DEEP,
    HULL,
    ICE,
    LAMP,
    LAVA,
    LEAF,
    MESA,
    PINE,
    SAND,
    SEA,
    SLATE,
    STONE,
)
from .terrain import TILE, crown, slab, water


def paving() -> Canvas:
    c = Canvas(64, 64)
    p = c.pen()
    c.fill(c.everywhere, SLATE, 3)
    c.shade(((p.x % 8 < 1) | (p.y % 8 < 1)) & (noise(64, 64, 6, 6, 1) > -0.3), -1)
    return c


def glow(c: Canvas, x: float, y: float, radius: float) -> None:
    p = c.pen()
    light = (
        1
        - np.hypot(p.x - x, p.y - y) / radius
        + (bayer(c.width, c.height) - 0.5) * 0.25
    )
    pool = (light > 0.05) & c.solid
    c.tint(pool, LAMP, -1)
    for step in (0.35, 0.68):
        c.shade(pool & (light > step), 1)


def street(bridge: bool = False) -> Canvas:
    c = Canvas(48, 64)
    m, p = c.mirrored(), c.pen()
    c.fill(c.everywhere, SLATE, 2)
    c.fill(m.x > 18, SLATE, 4 - (p.y % 8 < 1))
    c.fill(m.box(17, 0, 1, 64), SLATE, 1)
    c.fill(m.box(18, 0, 1, 64) | ((m.x < 1) & (p.y % 16 < 8)), SLATE, 5)
    if bridge:
        c.tube(m.x > 20, HULL, 3)
    for x, y in ((9, 16), (39, 48)):
        glow(c, x, y, 17)
        c.fill(p.line(x, y + 0.5, 2 if x < 24 else 46, y + 0.5), SLATE, 0)
        c.fill(p.box(x - 1, y - 1, 3, 2), LAMP, 6)
    return c


def crossing() -> Canvas:
    c = Canvas(48, 48)
    p = c.centred()
    near, far = np.minimum(abs(p.x), abs(p.y)), np.maximum(abs(p.x), abs(p.y))
    c.fill(c.everywhere, SLATE, 2)
    c.fill((far > 17) & (far < 23) & (near < 16) & ((near + 1) % 4 < 2), SLATE, 5)
    c.fill(near > 18, SLATE, 4 + (near < 19) * 1)
    glow(c, 24, 24, 20)
    return c


def canal(corners: int, variant: int, frame: int) -> Canvas:
    c, p, wet = slab(corners)
    c.plate(grown(wet, 3), SLATE, 5, 0)
    c.fill(wet, SLATE, 1 + (p.x % 4 > 1))
    tile = c.crop(8, 8, TILE, TILE)
    surface = reground(water(1, variant, frame if variant < 3 else None), (SEA, DEEP))
    surface.shade(~moved(wet, 4, 7)[8:24, 8:24], -2)
    surface.erase(~(wet & moved(wet, 0, 4))[8:24, 8:24])
    tile.paste(surface)
    return tile


def windows(c: Canvas, wall: Mask, seed: int) -> None:
    p = c.pen()
    rooms = np.random.default_rng(seed).random((c.height, c.width))
    lit = rooms[(p.y // 4).astype(int), (p.x // 4).astype(int)]
    panes = shrunk(wall) & (p.x % 4 < 2) & (p.y % 4 < 2)
    c.shade(panes, -1)
    c.fill(panes & (lit > 0.42), LAMP, 2.2 + lit * 4)


def stack(c: Canvas, x: float, y: float, radius: float, tall: int) -> None:
    p = c.pen()
    c.tube(p.line(x, y, x, y + tall, width=radius * 2), BASALT, 4, 3)
    c.plate(p.oval(x, y, radius), BASALT, 5)
    c.fill(p.oval(x, y, radius - 2), BASALT, 0)
    c.fill(p.oval(x, y + 1, radius - 3.4), LAVA, 2)


def crest(c: Canvas, roof: Mask, kind: int) -> None:
    """What tops a tall building: a skylight, a dome, a mast or a water tank."""
    p, (rows, columns) = c.pen(), np.nonzero(roof)
    x, y = float(columns.mean()) + 0.5, float(rows.mean()) + 0.5
    r = min(x - columns.min(), y - rows.min()) - 1
    if kind % 4 == 0:
        c.fill(shrunk(roof, 3), ICE, 1 + ((p.x % 4 > 1) & (p.y % 5 > 1)))
    elif kind % 4 == 1:
        c.dome(p.oval(x, y, r), PINE, 2, 2)
        c.shade(p.oval(x, y, r) & (p.turn(x, y - 2) * 8 % 1 < 0.18), -1)
    elif kind % 4 == 2:
        block(c, shrunk(roof, round(r / 2)), 3, SLATE, 5)
        c.plate(p.line(x, y, x, y - r - 3, width=1.6), HULL, 5)
    else:
        c.shade(shrunk(roof, 2), -1)
        block(c, p.oval(x - 3, y - 2, r / 2 + 1), 4, HULL, 3)
        c.dome(p.oval(x - 3, y - 2, r / 2 - 1), HULL, 3, 0)


def building(wide: int, deep: int, ramp: Ramp, seed: int) -> Canvas:
    w, h = wide * TILE, deep * TILE
    c, rng = Canvas(w, h), random.Random(seed)
    p, tall = c.pen(), min(wide, deep) * 4 + 2
    w, h, level = w - 6, h - tall - 6, 4 if ramp in (SLATE, BASALT) else 3
    roof = p.box(2, 2, w, h)
    windows(c, block(c, roof, tall, ramp, level), seed)
    if ramp in (MESA, PINE):
        # A hipped roof: each pixel belongs to the slope of its nearest eave.
        side = np.argmin([p.y - 2, p.x - 2, w + 2 - p.x, h + 2 - p.y], axis=0)
        c.fill(roof, ramp, np.array([3, 3, 1, 2])[side])
        c.shade(roof & (np.where(side % 3 == 0, p.x, p.y) % 3 < 1), -1)
        c.fill(roof & (side < 2) & moved(side > 1, -1, -1), ramp, 4)
        block(c, p.box(rng.randint(6, w - 6), 6, 4, 3), 3, SLATE, 5)
    else:
        floor = shrunk(roof, 2)
        c.shade(floor, -1)
        c.shade(floor & ~moved(floor, 1, 1), -1)
        if min(wide, deep) > 2:
            upper = p.box(7, 5, w - 20, h - 19)
            windows(c, block(c, upper, 9, ramp, level + 1), seed + 1)
            crest(c, upper, seed)
        else:
            c.dome(p.oval(10, 10, 4), HULL, 3, 2)
        for y in range(6, h - 4, 8):
            c.plate(p.box(w - 8, y, 6, 5), HULL, 3)
            c.shade(p.box(w - 7, y + 2, 4, 1), -2)
    return props.grounded(c, SLATE, 1, 3)


def foundry() -> Canvas:
    c = Canvas(112, 112)
    p = c.pen()
    c.plate(p.box(4, 72, 102, 36), BASALT, 3)
    roof = p.box(3, 14, 104, 50)
    wall = block(c, roof, 12, BASALT, 5)
    c.fill(shrunk(roof, 2), BASALT, 5.6 - p.y % 12 / 4 - (p.x % 4 < 1) * 0.6)
    c.fill(shrunk(roof, 3) & (p.y % 12 > 9) & (p.x % 5 > 1), LAVA, 3)
    for x in (20, 52, 84):
        stack(c, x + 3, 9, 8, 20)
        c.fill(wall & p.oval(x + 3, 76, 8, 9), LAVA, (p.y - 60) / 3.4)
        run = (
            p.box(x + 1, 76, 4, 14)
            | p.box(x - 8, 88, 22, 3)
            | (p.box(x - 8, 88, 22, 15) & ((p.x - x + 8) % 6 < 4))
        )
        c.fill(grown(run) & (p.y > 76), LAVA, 0)
        c.fill(run, LAVA, 5.2 - (p.y - 76) / 8)
    return props.grounded(c, SLATE, 1, 4)


def workshop(wide: int, deep: int) -> Canvas:
    c = Canvas(wide * TILE, deep * TILE)
    p = c.pen()
    roof = p.box(2, 5, c.width - 7, c.height - 18)
    wall = block(c, roof, 8, BASALT, 4)
    c.fill(shrunk(roof), BASALT, 4.9 - (p.y - 6) % 10 / 3.4)
    c.fill(shrunk(roof, 3) & ((p.y - 6) % 10 > 8) & (p.x % 5 > 1), LAMP, 3)
    c.fill(shrunk(wall) & (abs(p.x % 14 - 9) < 3), LAVA, 3)
    stack(c, c.width - 14, 6, 5, 12)
    return props.grounded(c, SLATE, 1, 3)


def palace() -> Canvas:
    c = Canvas(144, 128)
    m, p = c.mirrored(), c.pen()
    halls = m.box(0, 16, 66, 44) | m.box(42, 6, 26, 90)
    windows(c, block(c, halls, 14, SLATE, 5), 3)
    c.fill(shrunk(halls, 3), PINE, 3 - (p.x % 4 < 1))
    c.plate(m.box(54, 12, 2, 78) | m.box(0, 36, 56, 2), PINE, 4)
    c.fill(m.box(0, 84, 24, 18), SLATE, 5 - (p.y % 3 < 1) * 2)
    porch = block(c, m.box(0, 48, 22, 22), 14, SLATE, 5)
    c.fill(porch, LAMP, np.where(m.x % 6 < 3, 4, 0))
    for x, y, r in ((72, 36, 27), (17, 82, 11), (127, 82, 11)):
        windows(c, block(c, p.oval(x, y, r), 7, SLATE, 5), r)
        c.dome(p.oval(x, y - 1, r - 2), PINE, 3)
        c.shade(p.oval(x, y - 1, r - 2) & (p.turn(x, y - 3) * (r // 2) % 1 < 0.2), -1)
        c.dome(p.oval(x, y - 3, r / 5), LAMP, 4)
    c.plate(m.oval(0, 114, 16, 10), SLATE, 5)
    c.fill(
        m.oval(0, 114, 13, 7), ICE, 2 + (np.hypot(m.x, (m.y - 114) * 1.7) % 5 < 1.4) * 1
    )
    return props.grounded(c, SLATE, 1, 4)


def launch_pad() -> Canvas:
    c = Canvas(160, 192)
    m, p = c.mirrored(), c.pen()
    apron = m.poly(0, 48, 48, 48, 76, 76, 76, 152, 48, 180, 0, 180)
    block(c, apron, 6, SLATE, 4)
    c.shade(shrunk(apron, 5) & ((p.x % 16 < 1) | (p.y % 16 < 1)), -1)
    c.fill(
        shrunk(apron, 2) & ~shrunk(apron, 5), LAMP, np.where((p.x + p.y) % 10 < 5, 4, 0)
    )
    c.fill(m.ring(0, 124, 44, 2) & (m.turn(0, 124) * 24 % 1 < 0.7), SLATE, 6)
    for i in range(4):
        a = (i + 0.5) * math.tau / 4
        glow(c, 80 + math.cos(a) * 62, 116 + math.sin(a) * 56, 24)
    c.plate(m.oval(0, 130, 33, 27), SLATE, 5)
    c.fill(m.oval(0, 130, 29, 23) | m.box(0, 150, 12, 28), SLATE, (p.y % 4 < 1) * 2)
    c.shade(p.line(90, 134, 146, 160, width=24), -1)
    gantry = p.box(110, 24, 14, 112) | (p.box(84, 40, 30, 80) & (p.y % 28 > 23))
    c.plate(gantry, MESA, 4, 3)
    c.fill(
        shrunk(gantry, 2) & ((p.x + p.y) % 10 > 2) & ((p.x - p.y) % 10 > 2), SLATE, 1
    )
    c.plate(m.poly(0, 100, 16, 112, 28, 140, 16, 134, 0, 134), MESA, 3)
    c.tube(m.poly(15, 64, 20, 78, 20, 136, 10, 136, 10, 78), HULL, 4, 2)
    rocket = m.poly(0, 4, 4, 11, 8, 24, 10, 42, 10, 140, 0, 142)
    c.tube(rocket, HULL, 5, 3)
    c.shade(rocket & (p.y % 22 < 1), -2)
    c.tint(rocket & ((p.y < 26) | (abs(p.y - 62) < 4) | (abs(p.y - 122) < 3)), MESA, -1)
    return props.grounded(c, SLATE, 1, 3)


def park() -> Canvas:
    c = Canvas(48, 48)
    p = c.centred()
    c.plate(p.box(-22, -22, 44, 44), PINE, 1)
    c.fill((abs(p.x) < 2) | (abs(p.y) < 2) | p.oval(0, 0, 7), SLATE, 3)
    glow(c, 24, 24, 12)
    for i, (x, y) in enumerate(((10, 10), (36, 11), (11, 36), (37, 36))):
        crown(c, x, y, 8, i, 2)
    return reground(c, (LEAF, PINE))


def lorry(ramp: Ramp) -> Canvas:
    c = Canvas(16, 16)
    p = c.pen()
    c.plate(p.box(4, 9, 6, 5), SLATE, 5)
    c.fill(p.box(5, 11, 4, 1), ICE, 2)
    c.plate(p.box(4, 1, 6, 8), ramp, 3)
    return props.grounded(c, SLATE, 1)


def capital_tiles() -> Tileset:
    night = ((STONE, SLATE), (BRICK, MESA), (SAND, LAMP), (LEAF, PINE), (SEA, DEEP))
    roofs = (SLATE, MESA, BASALT, PINE)
    tiles = tileset(
        {
            "paving": paving(), "avenue": street(), "street": transposed(street()),
            "bridge": transposed(street(True)), "viaduct": street(True), "crossing": crossing(),
            "foundry": foundry(), "palace": palace(), "launch pad": launch_pad(),
            "barge": reground(props.freighter(), *night), "hangar": reground(props.hangar(), *night),
            "works tank": reground(props.tank(), *night),
            "works yard": reground(props.containers((BRICK, 3), (LEAF, 3)), *night),
            "block park": park(),
            **{f"shop {i}": workshop(3 + i // 2, 3 + i % 2) for i in range(4)},
            **{f"tower {i}": building(4, 4 + i % 2, roofs[i // 2 * 2], i) for i in range(4)},
            **{f"block {i}": building(3, 3 + i % 3 // 2, roofs[i % 4], i + 5) for i in range(7)},
            **{f"house {i}": building(2 + i // 8, 2 + i // 4 % 2, roofs[i % 4], i + 20) for i in range(12)},
            **{f"small lorry {i}": lorry(ramp) for i, ramp in enumerate((MESA, PINE))},
            "small tree": reground(props.bush(0), *night),
        }
    )  # fmt: skip
    add_terrain(tiles, "canal", canal, 1, 4)
    return tiles
