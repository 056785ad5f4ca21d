"""The aircraft, boats and guns of the Rust Armada."""

import math

import numpy as np

from ..canvas import Canvas, grid, sheet, symmetric
from ..shapes import noise, shrunk
from .palette import FIRE, GOLD, KEYS, PEARL, RED, STEEL, STONE, SURF, TEAL

DART = """
............
............
............
............
.j.......243
.ks.....t465
.jts...tshkj
.itsst2ssq54
..sssss3rqts
..rsyzs3sqts
...ryzsrsqts
....xysrrqts
.....qrrq2s2
......qr562T
.......q452T
........342S
........ji2R
.........qs2
..........ts
..........sr
..........ij
...........k
...........j
............
"""
DIVER = """
................
................
................
..........ts...t
..........sst..s
...........rstqs
......243...qrqt
......465....qst
......hkj...tqst
.....t354ttssqst
....ts465sssrq56
...tss465srrrq45
..tyzs354sjkrqst
.tsyzr354sijqqst
.ssxyr465rrrq2ts
.tsrrqhjiqrq2sts
.ssrq.243.q2rts2
.srq...2..342s2T
.srq......562s2T
.jk.......452s2S
.ij.......342r2R
.ij.......ji.rs2
..i.......i..qst
..k..........qrs
..............ij
..............45
..............35
...............6
...............4
................
................
................
"""


def fan(
    c: Canvas, x: float, y: float, radius: float, turn: float, blades: int = 3
) -> None:
    """A rotor seen inside its dark duct."""
    p = c.pen()
    sweep = (p.turn(x, y) * blades - turn + np.hypot(p.x - x, p.y - y) * 0.025) % 1
    c.fill(
        p.oval(x, y, radius),
        STEEL,
        np.array([1, 2, 4, 6])[np.digitize(sweep, [0.4, 0.6, 0.8])],
    )
    c.dome(p.oval(x, y, max(1.2, radius * 0.3)), GOLD, 4)


def jet(half: str, frame: int, nozzle: float, top: int) -> Canvas:
    return afterburn(
        symmetric(grid(half, KEYS), TEAL).outline(STEEL), frame, nozzle, top
    )


def afterburn(c: Canvas, frame: int, nozzle: float, top: int) -> Canvas:
    """Light an aircraft's engines and blink its wing tips."""
    m, length = c.mirrored(), (3, 4.5, 3.5, 5)[frame]
    c.fill(m.oval(nozzle, top, 2.2, length) & (m.y < top), FIRE, 3)
    c.fill(m.oval(nozzle, top, 1.2, length - 1.4) & (m.y < top), FIRE, 5 + frame % 2)
    c.shade(
        np.all(c.ramps == GOLD, axis=2) & (m.x > c.width / 2 - 3), (0, 1, 2, 0)[frame]
    )
    return c


def weaver(frame: int) -> Canvas:
    c = Canvas(24, 24)
    m = c.mirrored()
    c.plate(m.line(6, 6, 0, 12, 6, 17, width=3), STEEL, 3)
    for y in (5, 17):
        c.plate(m.oval(7, y, 4.3), GOLD, 4)
        for x, spin in ((5, 1), (19, -1)):
            fan(c, x, y, 3.3, spin * frame / 4, 2)
    c.tube(m.box(0, 17, 1, 6), STEEL, 5)
    c.dome(m.poly(0, 4, 2, 5, 5, 10, 5, 13, 2, 20, 0, 20), RED, 4)
    c.fill(m.oval(0, 13, 3), STEEL, 1)
    c.dome(m.oval(0, 13, 2), TEAL, (4, 5, 5, 4)[frame], 0)
    c.fill(m.box(0, 6, 1, 3), PEARL, 5)
    return c.outline(STEEL)


def seeker(frame: int) -> Canvas:
    c = Canvas(24, 24)
    for i in range(6):
        spoke = c.centred((i + frame / 4) * math.tau / 6)
        c.plate(spoke.poly(5, -3, 11.8, 0, 5, 3) & spoke.oval(0, 0, 11.2), GOLD, 4, 0)
    p = c.centred()
    c.dome(p.oval(0, 0, 7.3), RED, 3)
    c.dome(p.oval(0, 0.5, 5, 4.4), PEARL, 5)
    c.fill(p.oval(0, 1, 3), FIRE, 2 + (p.y > 1) * (1 + frame % 2))
    c.fill(p.oval(0, 1, 1.1, (2.4, 2, 1.4, 2)[frame]), STEEL, 0)
    c.fill(p.dots(-2, -1), PEARL, 6)
    c.plate(c.mirrored().poly(0, 10, 5, 8, 3, 6, 0, 6), RED, 4, 0)
    return c.outline(STEEL)


def gunship(frame: int) -> Canvas:
    c = Canvas(48, 48)
    m = c.mirrored()
    c.plate(m.poly(0, 4, 8, 2, 9, 6, 0, 9), RED, 3)
    c.plate(m.box(7, 1, 2, 7), GOLD, 4)
    c.tube(m.poly(0, 2, 2, 2, 4, 18, 0, 18), RED, 3)
    c.tube(m.box(9, 34, 2, 8) | m.box(12, 34, 2, 6), STEEL, 4)
    c.plate(m.poly(0, 22, 19, 26, 18, 32, 0, 36), RED, 3)
    c.tint(m.box(16, 26, 2, 9), PEARL, 1)
    c.tube(m.box(8, 28, 7, 9), STEEL, 3)
    c.tint(m.box(8, 35, 7, 2), GOLD, 1)
    c.dome(m.oval(14, 19, 9.3), RED, 4)
    c.tint(m.ring(14, 19, 9.3, 3) & (abs(m.y - 19) < 2), GOLD)
    c.fill(m.oval(14, 19, 7.4), STEEL, 0)
    for x, spin in ((10, 1), (38, -1)):
        fan(c, x, 19, 6.6, spin * frame / 4)
    c.tube(m.box(0, 40, 2, 7), STEEL, 4)
    c.tube(m.poly(0, 11, 3, 12, 5, 21, 7, 30, 7, 35, 5, 40, 2, 43, 0, 43), RED, 3)
    c.tint(m.box(0, 27, 6, 2), GOLD, 1)
    c.plate(m.box(0, 16, 3, 9), STEEL, 4)
    c.shade(m.box(0, 17, 2, 7) & (m.y // 1 % 2 == 0), -3)
    c.dome(m.poly(0, 31, 4, 31, 4, 36, 2, 40, 0, 40), TEAL, 3)
    c.shade(m.box(0, 35, 4, 1), -2)
    c.fill(m.dots(17, 30, 0, 3), FIRE, 6 if frame < 2 else 2)
    return c.outline(STEEL)


def carrier(frame: int) -> Canvas:
    c = Canvas(64, 48)
    m = c.mirrored()
    c.plate(m.poly(0, 3, 14, 2, 15, 6, 4, 11, 0, 11), GOLD, 3)
    c.tube(m.box(12, 1, 3, 8), RED, 3)
    wing = m.poly(0, 14, 28, 18, 31, 20, 31, 26, 28, 28, 0, 32)
    c.plate(wing, GOLD, 3)
    c.shade(shrunk(wing) & (m.y > 24), 1)
    c.groove(m.line(8, 19.5, 27, 21.5) & shrunk(wing))
    c.tint(m.box(26, 17, 5, 14), RED)
    c.tint(m.box(25, 17, 2, 14), PEARL, 1)
    for x, y in ((13, 34), (21, 32)):
        c.tube(m.line(x, y - 7, x, y - 2, width=5.2), STEEL, 4)
        c.tint(m.box(x - 3, y - 3, 6, 2), RED)
        c.fill(m.box(x - 1, y, 2, 3), GOLD, 4)
    hull = m.poly(0, 2, 3, 3, 8, 14, 9, 20, 9, 35, 7, 42, 3, 46, 0, 46)
    c.tube(hull, GOLD, 3, 2)
    c.groove((m.box(0, 13, 9, 1) | m.box(0, 33, 9, 1)) & hull)
    c.tint(m.box(0, 42, 9, 5) | m.box(0, 9, 7, 3), RED)
    c.tube(m.box(0, 1, 1, 11), RED, 4)
    c.plate(m.box(0, 16, 6, 15), STEEL, 3)
    c.fill(m.box(0, 18, 4, 11), TEAL, 1)
    c.fill(m.box(0, 20, 1, 7) | m.box(0, 22, 3, 3), TEAL, (4, 5, 6, 5)[frame])
    c.dome(m.poly(0, 37, 6, 35, 5, 39, 0, 41), TEAL, 3)
    c.shade(m.box(2, 35, 1, 5), -2)
    c.outline(STEEL)
    for x, y in ((13, 35), (21, 33)):
        reach = (4, 2, 3, 1)[(frame + x // 8) % 4]
        c.fill(m.box(x - 4, y, 8, 1), STEEL, 4)
        c.fill(m.box(x - reach, y, reach * 2, 1), PEARL, 6)
    return c


def boat(frame: int) -> Canvas:
    c = Canvas(24, 48)
    m = c.mirrored()
    hull = m.poly(0, 11, 6, 11, 7, 16, 7, 30, 5, 38, 1, 45, 0, 45)
    c.plate(hull, RED, 4)
    c.fill(shrunk(hull, 2), STEEL, 4)
    c.shade(shrunk(hull, 2) & (m.y // 1 % 3 == 0), 1)
    c.tube(m.box(2, 13, 3, 4), GOLD, 3)
    c.plate(m.poly(0, 19, 4, 19, 4, 27, 2, 30, 0, 30), PEARL, 3, 2)
    c.fill(m.box(0, 27, 3, 2), TEAL, 4)
    c.dome(m.oval(0, 22, 2.2), RED, 3)
    c.fill(m.box(0, 22, 1, 1), FIRE, 6 if frame < 2 else 2)
    c.tube(m.box(0, 35, 1, 7), STEEL, 2, 0)
    c.dome(m.oval(0, 34, 3.2), GOLD, 4)
    c.outline(STEEL)
    out = Canvas(24, 48)
    churn = np.roll(noise(24, 24, 2, 3, 5), -frame * 6, axis=0)
    churn = np.vstack([churn, churn])
    bow = m.poly(0, 48, 4, 46, 9, 36, 12, 20, 10, 20, 8, 28, 0, 28)
    stern = m.poly(0, 0, 9, 0, 7, 12, 0, 12)
    foam = bow * (churn + 0.5 + (m.y - 32) / 20) + stern * (churn + m.y / 9 - 0.2)
    out.fill(foam > 0.1, SURF, 4 + np.digitize(foam, [0.5, 0.9]))
    out.paste(c)
    return out


def turret(wrecked: bool) -> Canvas:
    c = Canvas(32, 32)
    p = c.centred()
    base = (abs(p.x) < 14) & (abs(p.y) < 14) & (abs(p.x) + abs(p.y) < 22)
    c.plate(base, STONE, 5)
    corners = shrunk(base) & (abs(p.x) + abs(p.y) > 17)
    c.tint(corners, GOLD, -1)
    c.tint(corners & ((abs(p.x) - abs(p.y)) // 2 % 2 == 0), STEEL, -2)
    c.dome(p.oval(0, 0, 11), STEEL, 4)
    c.fill(p.oval(0, 0, 8.5), STEEL, 1)
    c.shade(p.ring(0, 0, 10.5, 1.5) & (p.turn() * 12 % 1 < 0.25), -2)
    if wrecked:
        rough = noise(32, 32, 3, 3, 8)
        distance = np.hypot(p.x, p.y) + rough * 3
        c.shade(base, -1)
        c.shade(distance < 13, -1)
        c.erase((rough > 0.2) & ~shrunk(base, 3))
        c.fill(distance < 8, STEEL, (rough > 0) * 1)
        c.plate(p.poly(-9, -3, -5, -9, -2, -4) | p.poly(3, 5, 9, 2, 6, 9), RED, 2)
        c.plate(p.line(1, -2, 6, -6, 11, -6, width=2.6), STEEL, 3)
        c.fill(p.dots(-3, 2, -2, 3, 1, 1, -4, 5, 2, -1, -2, 2), FIRE, 2)
        c.fill(p.dots(-2, 2), FIRE, 4)
    return c.outline(STEEL)


def barrel(frame: int) -> Canvas:
    c = Canvas(32, 32)
    p = c.centred(frame * math.tau / 16)
    for y in (-2.5, 2.5):
        c.plate(p.box(3, y - 1.5, 11.4, 3), STEEL, 5, 0)
    c.tint(p.x > 11.5, GOLD, -1)
    c.dome(p.poly(-8, -4, -5, -7, 3, -7, 7, -4.5, 7, 4.5, 3, 7, -5, 7, -8, 4), RED, 3)
    c.tint(p.box(4, -6, 3, 12), GOLD, 1)
    c.dome(p.oval(-2, 0, 3), STEEL, 4)
    c.fill(p.oval(-2, 0, 1.1), TEAL, 5)
    return c.outline(STEEL)


def draw() -> dict[str, Canvas]:
    four = range(4)
    return {
        "dart": sheet([jet(DART, i, 0, 4) for i in four]),
        "diver": sheet([jet(DIVER, i, 8.5, 6) for i in four]),
        **{
            f.__name__: sheet([f(i) for i in four])
            for f in (weaver, seeker, gunship, carrier, boat)
        },
        "turret": sheet([turret(False), turret(True)]),
        "barrel": sheet([barrel(i) for i in range(16)]),
    }
