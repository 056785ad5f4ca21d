"""The units that the Rust Armada brings up after the first stage."""

import math

from ..canvas import Canvas, sheet
from ..shapes import shrunk
from .enemies import afterburn
from .palette import BLUE, FIRE, GOLD, PEARL, RED, STEEL, TEAL


def tank(frame: int) -> Canvas:
    c = Canvas(32, 32)
    m = c.mirrored()
    treads = m.box(8, 2, 6, 26)
    c.plate(treads, STEEL, 4)
    c.shade(treads & ((m.y - frame) % 4 < 2), -2)
    c.plate(m.poly(0, 3, 9, 3, 9, 22, 6, 26, 0, 26), RED, 3)
    c.plate(m.box(8, 9, 4, 11), RED, 4)
    c.tint(m.box(8, 13, 4, 2), PEARL, 1)
    c.fill(m.box(1, 4, 5, 3), STEEL, 1 + (m.x % 2 < 1) * 3)
    c.fill(m.box(5, 23, 2, 2), GOLD, 5)
    c.tube(m.box(0, 18, 2, 11), STEEL, 5)
    c.tube(m.box(0, 28, 3, 3), GOLD, 4)
    c.dome(m.poly(0, 8, 4, 8, 7, 12, 7, 17, 3, 21, 0, 21), GOLD, 3, 2)
    c.dome(m.oval(0, 14, 3), RED, 3)
    c.fill(m.box(0, 18, 2, 1), TEAL, 5)
    return c.outline(STEEL)


def silo(frame: int) -> Canvas:
    """Shut, ajar, open, and closing again."""
    c = Canvas(32, 32)
    p, m = c.centred(), c.mirrored()
    base = (abs(p.x) < 15) & (abs(p.y) < 15) & (abs(p.x) + abs(p.y) < 25)
    c.plate(base, STEEL, 4)
    c.fill(m.box(10, 3, 2, 2) | m.box(10, 27, 2, 2), FIRE, (1, 4, 6, 3)[frame])
    c.dome(p.oval(0, 0, 13), GOLD, 4)
    c.tint(p.oval(0, 0, 13) & (p.turn() * 10 % 1 < 0.4), STEEL, -2)
    c.fill(p.oval(0, 0, 10.5), STEEL, 0)
    c.fill(p.ring(0, 0, 8.5, 2), FIRE, (0, 1, 3, 0)[frame])
    c.plate(p.line(-5, -5, 5, 5, width=2) | p.line(5, -5, -5, 5, width=2), STEEL, 5, 0)
    c.dome(p.oval(0, 0, 5), PEARL, 5)
    c.dome(p.oval(0, 0, 2.4), RED, 4, 0)
    gap = (0, 3, 8, 5)[frame]
    doors = p.oval(0, 0, 10) & (m.x > gap)
    c.dome(doors, RED, 3, 0)
    c.tint(
        doors & (abs(m.x - gap - abs(p.y) * 0.6 - 3) < 1) & (m.x < gap + 7), PEARL, 1
    )
    c.shade(doors & (m.x < gap + 1), -2)
    return c.outline(STEEL)


def bomber(frame: int) -> Canvas:
    c = Canvas(64, 48)
    m = c.mirrored()
    wing = m.poly(0, 12, 8, 8, 16, 14, 24, 8, 31, 11, 31, 18, 8, 38, 0, 40)
    c.plate(wing, STEEL, 4)
    c.plate(m.poly(8, 19, 16, 19, 24, 12, 29, 13, 29, 17, 8, 35), RED, 3)
    c.tint(shrunk(wing) & m.box(24, 8, 2, 20), PEARL, 1)
    c.plate(m.line(30, 18, 8, 37, width=2), GOLD, 4, 0)
    c.tube(m.poly(12, 7, 18, 7, 19, 12, 19, 25, 11, 25, 11, 12), STEEL, 3, 2)
    c.tint(m.box(11, 10, 8, 2) | m.box(11, 23, 8, 2), GOLD, 1)
    c.tube(m.poly(0, 2, 3, 3, 8, 12, 8, 33, 5, 42, 2, 46, 0, 46), RED, 3, 2)
    c.plate(m.box(0, 11, 6, 19), GOLD, 4)
    c.fill(m.box(0, 12, 5, 17), STEEL, 0)
    for i, y in enumerate((16, 25)):
        c.dome(m.oval(0, y, 4), STEEL, 4, 0)
        c.fill(m.oval(0, y, 1.8), FIRE, 5 if frame // 2 == i else 1)
    c.dome(m.poly(0, 34, 5, 33, 4, 39, 0, 42), TEAL, 3)
    c.shade(m.box(0, 37, 5, 1), -2)
    return afterburn(c.outline(STEEL), frame, 15, 6)


def interceptor(frame: int) -> Canvas:
    c = Canvas(32, 32)
    m = c.mirrored()
    c.plate(m.poly(2, 8, 7, 3, 7, 8, 3, 13), RED, 3)
    wing = m.poly(2, 9, 7, 10, 13, 16, 14, 27, 10, 19, 2, 18)
    c.plate(wing, PEARL, 4)
    c.tint(wing & (m.x > 9), RED)
    c.tint(wing & (m.y > 21), GOLD)
    c.plate(m.poly(0, 22, 6, 23, 0, 27), RED, 3)
    c.tube(m.poly(0, 6, 3, 6, 4, 13, 3, 22, 1, 31, 0, 31), RED, 3)
    c.tube(m.box(0, 6, 3, 3), STEEL, 4, 0)
    c.dome(m.oval(0, 19, 2, 4.4), TEAL, 4)
    c.tint(m.box(0, 27, 2, 4) | m.box(0, 11, 4, 1), GOLD, 1)
    return afterburn(c.outline(STEEL), frame, 0, 5)


def satellite(frame: int) -> Canvas:
    """Four frames make a quarter turn."""
    c = Canvas(40, 40)
    for i in range(4):
        p = c.centred((i + frame / 4) * math.tau / 4)
        panel = p.box(10, -5, 8, 10)
        c.plate(p.box(5, -1.5, 8, 3) | panel, GOLD, 4, 0)
        c.fill(shrunk(panel), BLUE, 2 + (p.y < 0) * 1 - (abs(p.x - 14) < 0.6))
        p = c.centred((i + 0.5 + frame / 4) * math.tau / 4)
        c.plate(p.box(6, -1.6, 11, 3.2), STEEL, 5, 0)
        c.plate(p.box(15, -2, 3, 4), RED, 4, 0)
    p = c.centred()
    c.dome(p.oval(0, 0, 9.6), RED, 3)
    c.tint(
        p.ring(0, 0, 9.6, 3) & ((p.turn() * 4 - frame / 4 + 0.6) % 1 < 0.2), PEARL, 1
    )
    c.dome(p.oval(0, 0, 5.6), STEEL, 3)
    c.dome(p.oval(0, 0, 3.4), TEAL, (4, 5, 4, 3)[frame])
    return c.outline(STEEL)


def draw() -> dict[str, Canvas]:
    return {
        f.__name__: sheet([f(i) for i in range(4)])
        for f in (tank, silo, bomber, interceptor, satellite)
    }
