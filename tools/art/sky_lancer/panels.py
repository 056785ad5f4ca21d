"""The cockpit panels on either side of the playfield, and the dialog frame."""

from ..canvas import Canvas, Ramp
from ..shapes import Mask, grown, moved, shrunk
from . import pilots
from .palette import BLUE, FIRE, GOLD, STEEL, TEAL


def recess(c: Canvas, mask: Mask) -> None:
    c.plate(grown(mask, 4), STEEL, 4)
    lip = grown(mask, 2)
    c.fill(lip, STEEL, 1)
    c.fill(lip & ~(moved(lip, -1, 0) & moved(lip, 0, -1)), STEEL, 5)
    c.fill(grown(mask), STEEL, 0)
    c.fill(mask, STEEL, 1)
    c.fill(mask & ~moved(mask, 2, 2), STEEL, 0)


def panel(portrait: Canvas, paint: Ramp, lamp: Ramp) -> Canvas:
    c = Canvas(128, 360)
    p, m = c.pen(), c.mirrored()
    c.fill(c.everywhere, STEEL, 1)
    for y, height in ((0, 80), (81, 174), (256, 104)):
        c.plate(p.box(1, y, 126, height), STEEL, 3, 0)
    for y in (96, 196, 284):
        c.plate(m.poly(58, y, 63, y - 5, 63, y + 47, 58, y + 42), paint, 2)
        c.fill(m.box(60, y + 4, 1, 34) & (m.y % 6 < 4), lamp, 4)
    c.tube(m.box(59, 148, 3, 38), STEEL, 3)
    c.plate(m.box(58, 152, 5, 3) | m.box(58, 179, 5, 3), GOLD, 3)
    c.plate(m.poly(37, 3, 54, 3, 62, 11, 62, 40, 37, 52), paint, 2)
    for y, tip in ((29, 52), (22, 56), (15, 60)):
        c.plate(m.poly(38, y + 5, tip, y - 3, tip - 2, y + 3, 38, y + 11), GOLD, 4)
    c.dome(p.oval(15, 63, 11), STEEL, 4)
    c.fill(p.oval(15, 63, 8.5), STEEL, 0)
    c.fill(
        p.ring(15, 63, 7.5, 2) & (p.turn(15, 63) * 10 % 1 < 0.45) & (p.y < 68), lamp, 4
    )
    c.fill(p.line(15, 63, 19, 58), FIRE, 3)
    c.dome(p.oval(15, 63, 1.6), STEEL, 5, 0)
    for i, ramp in enumerate((TEAL, GOLD, FIRE)):
        c.fill(p.box(103 + i * 7, 54, 6, 6), STEEL, 0)
        c.dome(p.box(104 + i * 7, 55, 4, 4), ramp, 3, 0)
    for y in (64, 68, 72):
        c.fill(p.box(103, y, 20, 2), STEEL, 0)
        c.fill(p.box(103, y + 2, 20, 1), STEEL, 4)
    for y, height in ((84, 166), (262, 86)):
        recess(c, p.box(10, y, 108, height))
    window = p.box(32, 12, 64, 64)
    c.plate(grown(window, 4), GOLD, 3)
    c.fill(grown(window), STEEL, 0)
    c.paste(portrait, 32, 12)
    c.plate(m.poly(0, 2, 20, 2, 15, 9, 0, 9), STEEL, 4)
    c.fill(m.box(0, 4, 13, 3), STEEL, 0)
    c.fill(m.box(0, 5, 12, 1), lamp, 5)
    hazard = m.box(0, 354, 48, 4)
    c.fill(hazard, GOLD, 3)
    c.fill(hazard & ((m.x + m.y) % 8 < 4), STEEL, 1)
    for x, y in ((60, 4), (60, 85), (60, 250), (60, 262), (60, 355), (52, 356)):
        c.dome(m.oval(x, y, 1.6), STEEL, 5)
    c.fill(m.x > 63, STEEL, 0)
    return c


def frame() -> Canvas:
    c = Canvas(24, 24)
    p = c.centred()
    body = (abs(p.x) < 11) & (abs(p.y) < 11) & (abs(p.x) + abs(p.y) < 20)
    c.plate(body, STEEL, 5)
    c.fill(shrunk(body, 2), BLUE, 2)
    c.fill(shrunk(body, 3), STEEL, 0)
    c.fill(shrunk(body, 4), STEEL, 1)
    c.plate(body & ~shrunk(body, 3) & (abs(p.x) > 5) & (abs(p.y) > 5), GOLD, 4, 0)
    return c.outline(STEEL)


def draw() -> dict[str, Canvas]:
    return {
        "panel_left": panel(pilots.first(), BLUE, BLUE),
        "panel_right": panel(pilots.second(), FIRE, TEAL),
        "frame": frame(),
    }
