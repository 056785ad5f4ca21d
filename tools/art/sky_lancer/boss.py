"""Leviathan, the flying-wing battleship. Its core is at (88, 56), the centre of the frame."""

from collections.abc import Sequence

import numpy as np

from ..canvas import Canvas, sheet
from ..shapes import Field, Mask, Pen, grown, moved, noise, shrunk, union
from .enemies import fan
from .palette import FIRE, GOLD, PEARL, RED, STEEL, TEAL

Hole = tuple[int, int, int]
ROTOR_X, ROTOR_Y = 46, 44
# Holes as (x, y, radius): those of the damaged frame, then those the last frame adds.
HOLES = (
    ((20, 40, 7), (113, 62, 7), (64, 30, 5), (152, 50, 5), (82, 88, 4)),
    ((158, 34, 9), (58, 64, 8), (98, 24, 7), (114, 36, 6), (30, 58, 5), (88, 56, 19)),
)


def grille(c: Canvas, m: Pen, mask: Mask) -> None:
    c.groove(grown(mask))
    c.fill(mask, STEEL, np.where(m.y // 1 % 2 == 0, 1, 4))


def wings(c: Canvas, m: Pen) -> None:
    for x, top in ((14, 5), (27, 9), (66, 14)):
        c.fill(m.oval(x, top + 1, 3.2, 5), FIRE, 3)
        c.fill(m.oval(x, top + 1, 2, 3.5), FIRE, 5)
        c.tube(m.box(x - 4, top, 8, 6), STEEL, 3)
        c.tube(m.box(x - 5, top + 4, 10, 22), STEEL, 4)
        c.tint(m.box(x - 5, top + 6, 10, 2), GOLD)
    for x, tip in ((60, 73), (66, 69)):
        c.tube(m.box(x - 1, 50, 3, tip - 50), STEEL, 4)
        c.tube(m.box(x - 2, tip - 3, 5, 3), GOLD, 3)
    frame = m.poly(0, 20, 32, 22, 56, 25, 82, 18, 84, 50, 56, 67, 30, 79, 0, 86)
    c.plate(frame, STEEL, 3)
    c.shade(shrunk(frame) & (m.x // 1 % 4 == 0), -1)
    panels = (
        m.poly(16, 27, 33, 26, 33, 46, 16, 46),
        m.poly(16, 47, 33, 47, 33, 71, 16, 77),
        m.poly(34, 26, 57, 29, 57, 60, 34, 70.5),
        m.poly(58, 29, 79, 23, 79, 36, 58, 43),
        m.poly(58, 44, 79, 37, 79, 47, 58, 59.5),
    )
    for panel in panels:
        c.plate(panel, RED, 3)
    armour = union(panels)
    c.shade(shrunk(armour) & (m.y < 33 - m.x * 0.02) & (c.centred().x < 0), 1)
    c.tint(armour & m.poly(69, 20, 73, 20, 73, 60, 69, 60), PEARL, 1)
    c.tint(armour & m.box(75, 20, 2, 40), PEARL, 1)
    c.shade(
        m.dots(61, 32, 61, 38, 66, 31, 66, 36, 36, 29, 36, 63, 54, 58, 31, 50, 31, 29),
        3,
    )
    c.plate(
        m.poly(14, 77, 33, 70, 57, 59, 80, 46, 80, 50, 57, 63, 33, 74, 14, 81), GOLD, 4
    )
    grille(c, m, m.box(22, 31, 7, 11))
    c.tube(m.poly(82, 8, 84, 8, 87, 22, 87, 52, 84, 64, 82, 64, 79, 52, 79, 22), RED, 3)
    c.tint(m.box(79, 22, 8, 3) | m.box(79, 49, 8, 3) | m.box(79, 59, 8, 6), GOLD)
    c.fill(m.box(82, 31, 2, 12), TEAL, 3 + (m.y // 1 % 3))
    c.dome(m.oval(ROTOR_X, ROTOR_Y, 15.4), GOLD, 3, 2)
    c.shade(
        m.ring(ROTOR_X, ROTOR_Y, 15.4, 3) & (m.turn(ROTOR_X, ROTOR_Y) * 8 % 1 < 0.1), -2
    )
    c.fill(m.oval(ROTOR_X, ROTOR_Y, 13), STEEL, 0)
    for side in (-1, 1):
        fan(c, 88 + side * ROTOR_X, ROTOR_Y, 12, 0, 5)
    for x in (25, 31):
        c.tube(m.box(x - 2, 70, 4, 20), STEEL, 4)
        c.tube(m.box(x - 2, 88, 4, 4), GOLD, 3)
    c.dome(
        m.poly(23, 58, 33, 58, 36, 63, 36, 73, 33, 78, 23, 78, 20, 73, 20, 63),
        STEEL,
        4,
        2,
    )
    c.plate(m.box(23, 72, 10, 4), RED, 3)
    c.dome(m.oval(28, 65, 3.2), GOLD, 4)


def hull(c: Canvas, m: Pen) -> None:
    c.tube(m.box(0, 90, 4, 19), STEEL, 4)
    c.tube(m.box(0, 106, 5, 4), GOLD, 3)
    c.plate(m.poly(10, 82, 18, 78, 18, 92, 13, 106, 11, 106, 12, 94), GOLD, 4)
    body = m.poly(
        0, 8, 6, 8, 11, 18, 16, 34, 20, 48, 20, 64, 15, 82, 10, 96, 5, 101, 0, 101
    )
    c.tube(body, RED, 3, 3)
    for y in (20, 32, 80):
        c.groove(m.line(0, y + 4.5, 20, y - 3.5) & shrunk(body))
    c.tint(m.poly(0, 97, 14, 90, 14, 93, 0, 100) & body, GOLD)
    c.tube(m.poly(0, 12, 4, 12, 7, 22, 8, 42, 0, 42), STEEL, 3, 2)
    grille(c, m, m.box(0, 27, 4, 9))
    c.tube(m.poly(0, 1, 1, 1, 2, 12, 2, 23, 0, 25), GOLD, 4)
    c.plate(m.line(11, 28, 12, 40, 15, 44, width=2.2), GOLD, 3)
    c.plate(m.poly(0, 70, 9, 70, 10, 82, 6, 91, 0, 93), STEEL, 4, 2)
    c.plate(m.box(0, 74, 7, 9), STEEL, 5)
    c.fill(m.box(0, 78, 6, 4), STEEL, 0)
    c.fill(m.box(0, 79, 5, 2) & (m.x // 1 != 2), TEAL, np.where(m.y < 80, 5, 4))
    grille(c, m, m.box(0, 85, 4, 5))
    socket(c)


def socket(c: Canvas) -> None:
    """The mount for the core, at the centre of the frame."""
    p = c.centred()
    c.dome(p.oval(0, 0, 17), STEEL, 4, 2)
    c.shade(p.ring(0, 0, 17, 5) & ((p.turn() * 12 + 0.07) % 1 < 0.14), -2)
    c.dome(p.oval(0, 0, 13), GOLD, 3)
    c.fill(p.oval(0, 0, 11), STEEL, 0)


def core(frame: int) -> Canvas:
    c = Canvas(24, 24)
    p, swell = c.centred(), (0, 1, 2, 1)[frame]
    for radius, level in (
        (10, 2),
        (9, 3),
        (6.5 + swell, 4),
        (4 + swell, 5),
        (2 + swell, 6),
    ):
        c.fill(p.oval(0, 0, radius), TEAL, level)
    c.shade(p.ring(0, 0, 9, 2.5) & ((p.turn() * 3 - frame / 4) % 1 < 0.22), 1)
    c.fill(p.oval(-4.5, -5, 1.6), TEAL, 6)
    return c


def breach(c: Canvas, holes: Sequence[Hole], rough: Field) -> None:
    """Tear the armour open to the ribs and the fire behind them."""
    p = c.pen()
    for x, y, radius in holes:
        distance = np.hypot(p.x - x, p.y - y) + rough * 2.6 - radius
        hole = (distance < 0) & c.solid
        c.shade(distance < 3.5, -1)
        c.shade(moved(hole, 1, 1), 3)
        c.fill(hole, STEEL, 0)
        c.fill(
            shrunk(hole) & (distance < -radius * 0.35),
            FIRE,
            np.minimum(-distance * 5 / radius - 1.3, 4),
        )
        ribs = (
            ((p.x + p.y // 6) // 1 % 5 == 0)
            if radius < 12
            else (p.turn(x, y) * 10 % 1 < 0.25)
        )
        c.fill(shrunk(hole) & ribs, STEEL, 2)


def damage(c: Canvas, stage: int) -> None:
    p = c.pen()
    rough = noise(176, 112, 3.5, 3.5, 3)
    if stage == 2:
        c.shade(noise(176, 112, 14, 9, 6) + rough * 0.4 > 0.1, -1)
        c.erase(
            (p.x + rough * 4 - abs(p.y - 34) * 0.3 < 11) | (p.x - p.y + rough * 4 > 138)
        )
        c.erase(p.box(96, 94, 14, 18) & (p.y + rough * 3 > 96))
    breach(c, [hole for group in HOLES[:stage] for hole in group], rough)


def leviathan(stage: int) -> Canvas:
    c = Canvas(176, 112)
    m = c.mirrored()
    wings(c, m)
    hull(c, m)
    damage(c, stage)
    if stage == 2:
        c.fill(m.oval(0, 56, 12), STEEL, 0)
    c.paste(core(stage), 76, 44)
    return c.outline(STEEL)


def rotor(frame: int) -> Canvas:
    c = Canvas(32, 32)
    fan(c, 16, 16, 12, frame / 4, 5)
    return c


def draw() -> dict[str, Canvas]:
    return {
        "boss": sheet([leviathan(i) for i in range(3)]),
        "boss_core": sheet([core(i) for i in range(4)]),
        "boss_rotor": sheet([rotor(i) for i in range(4)]),
    }
