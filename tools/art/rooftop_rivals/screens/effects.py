"""Hit sparks, dust and projectiles."""

import math

import numpy as np

from ...canvas import Canvas, Ramp, sheet
from ...shapes import Mask, Pen, grown, moved, shrunk, union
from .brush import Brush
from .palette import BLUE, FIRE, GOLD, SOOT, TEAL, WHITE


def glow(c: Canvas, mask: Mask, ramp: Ramp, level: int) -> None:
    for i in range(4):
        c.fill(shrunk(mask, i), ramp, level + i)


def rays(c: Canvas, count: int, near: float, far: float, width: float) -> Mask:
    """Spikes of uneven length around the centre."""
    spikes = []
    for i in range(count):
        p = c.centred(0.3 + i * math.tau / count + 0.14 * math.sin(i * 5))
        reach = (1, 0.68, 0.9, 0.6)[i % 4]
        a, z = near * reach, far * reach
        mid = a + (z - a) * 0.3
        spikes.append(p.poly(a, 0, mid, -width, z, 0, mid, width))
    return union(spikes)


def hit(frame: int, ramp: Ramp, size: float, count: int) -> Canvas:
    c = Canvas(48, 48)
    p = c.centred()
    near, far, width = (
        (-3, 16, 3.4), (-2, 24, 4), (7, 24, 2.8), (14, 24, 1.9), (18, 24, 1.3), (21, 24, 0.9),
    )[frame]  # fmt: skip
    if frame in (2, 3, 4):
        ring = p.ring(0, 0, (8 + frame * 3) * size, (5 - frame) * size)
        glow(c, ring & ((p.turn() * 7 % 1 < 0.6) | (frame < 4)), ramp, 3)
    burst = rays(c, count, near * size, far * size, max(0.8, width * size))
    if frame < 2:
        burst |= p.oval(0, 0, (7 + frame * 2) * size)
        c.fill(grown(burst), ramp, 2)
    glow(c, burst, ramp, (5, 4, 5, 5, 4, 3)[frame])
    return c


def blocked(frame: int) -> Canvas:
    c = Canvas(48, 48)
    p = c.centred()
    radius = (8, 13, 16, 18, 20, 21)[frame]
    reach = np.maximum(abs(p.x) * 1.2, abs(p.x) * 0.6 + abs(p.y) * 0.95)
    shield = (reach < radius) & (reach > radius - (9, 6, 4, 2.5, 1.6, 1.2)[frame])
    if frame > 2:
        shield &= abs((p.turn() * 6) % 1 - 0.5) < 0.7 - frame * 0.11
    c.fill(grown(shield) & (frame < 4), BLUE, 2)
    glow(c, shield, BLUE, 4)
    if frame < 4:
        glow(c, rays(c, 4, frame * 6 - 4, 15 + frame * 3, 2.4 - frame / 2), TEAL, 5)
    return c


def dust(frame: int) -> Canvas:
    c = Canvas(48, 48)
    p = c.pen()
    for side, size, rise in ((0.2, 1.1, 1.8), (-0.5, 1, 1.3), (0.6, 0.9, 0.8), (-1, 0.7, 0.4), (1, 0.65, 0.5)):  # fmt: skip
        r = (4.5, 6.5, 7.5, 6.8, 5, 2.8)[frame] * size
        x, y = 24 + side * (6, 11, 14, 17, 19, 20)[frame], 45 - r - rise * frame * 1.5
        puff = p.oval(x, y, r) & (p.y < 44)
        if frame > 2:
            puff &= ~p.oval(x - side * 2, y + r * 0.7, r * (frame - 1) / 4.5)
        c.fill(puff, WHITE, 2)
        c.fill(puff & p.oval(x - 0.5, y - 1.5, r), WHITE, 3)
        c.fill(puff & p.oval(x - 1, y - r / 2, r * 0.7), WHITE, 4)
    return c


def bit(frame: int) -> Canvas:
    c = Canvas(6, 6)
    p = c.centred()
    reach = abs(p.x) + abs(p.y)
    c.fill(reach <= (3, 2, 1, 0)[frame], GOLD, 4)
    c.fill(reach <= (2, 1, 0, 0)[frame], GOLD, 6)
    c.fill(p.dots(-1, -1), GOLD, (6, 6, 6, 4)[frame])
    return c


def plane(frame: int) -> Canvas:
    c = Canvas(64, 80)
    b = Brush(c, (32, 40 + (0, -1, 0, 1)[frame]))
    p = b.p
    for i, y in enumerate((-8, -3, 2, 7)):
        phase = (frame / 4 + i * 0.37) % 1
        x = -4 - phase * 15
        c.fill(p.poly(x + 6, y, x, y - 1, x - 12, y + 0.6, x, y + 1.4), TEAL, 5 - int(phase * 3))  # fmt: skip
    tip = (0, 1, 0, -1)[frame]
    b.part("M15 0 -10 8 -7 0", WHITE, 3, 0, 1)
    b.part(f"M15 0 -9 {-9 + tip} -7 -1", WHITE, 5, 0, 1)
    b.part(f"M15 0 -14 {-3 - tip} -11 {3 + tip}", WHITE, 6, 0, 2)
    b.line("M-9 0 -3 0", FIRE, 3)
    b.line(f"M{6 - frame * 2} -8 Q24 0 {6 - frame * 2} 8", TEAL, 5, ~c.solid)
    return c


def ember(c: Canvas, p: Pen, x: float, y: float) -> None:
    c.fill(p.oval(x, y, 1.6), FIRE, 3)
    c.fill(p.dots(x - 0.5, y - 0.5), FIRE, 6)


def soot_ball(frame: int) -> Canvas:
    c = Canvas(64, 80)
    p, b = c.centred(), Brush(c, (32, 40))
    for i in range(3):
        phase = (frame / 4 + i / 3) % 1
        b.part(p.oval(-12 - phase * 14, 5 - i * 5, 5 - phase * 3.5), SOOT, 3, 2, 5)
        ember(c, p, -13 - phase * 16, i * 8 - 9)
    turns = [(i + frame / 2) * math.tau / 6 for i in range(6)]
    lumps = [p.oval(7.5 * math.cos(a), 7.5 * math.sin(a), 5) for a in turns]
    ball = union(lumps) | p.oval(0, 0, 10)
    c.fill(grown(ball), SOOT, 5 + (p.x > p.y))
    c.fill(ball, SOOT, 1)
    for lump in lumps:
        c.dome(lump, SOOT, 2, 0)
    radius = np.hypot(p.x, p.y)
    swirl = (p.turn() * 3 - frame / 4 + radius / 9) % 1
    c.fill((swirl < 0.26) & (radius < 9), FIRE, 6 - radius / 2.4)
    for a in turns[::2]:
        ember(c, p, 10 * math.cos(a), 10 * math.sin(a))
    return c


def whirlwind(frame: int) -> Canvas:
    c = Canvas(64, 80)
    p = c.centred()
    for i in range(10):
        y, r = 33 - i * 6.9, 4 + i * 1.35 + i * i * 0.05
        x = 2.5 * math.sin(i * 0.8 - frame * math.tau / 4)
        coil = p.oval(x, y, r, 3.4 + i * 0.35)
        across = (p.x - x) / r
        c.fill(coil, SOOT, 3 - (across > 0.2) - (abs(across) > 0.7))
        c.shade(coil & ~moved(coil, 0, -3), -1)
        lip = coil & ~moved(coil, 0, -2) | coil & (abs(p.y - y - 1 + across**2 * 3) < 0.6)  # fmt: skip
        phase = (across / 2.5 - frame / 4 + i * 0.37) % 1
        c.fill(lip & (phase < 0.4), FIRE if i % 3 == 1 else SOOT, 3 + phase * 7)
    c.fill(p.oval(x, y - 2, r - 5, 2.6), SOOT, 0)
    c.outline(SOOT, 5)
    for i in range(9):
        a = i * 2.4 + frame * math.tau / 4
        if math.cos(a) > -0.6:
            ember(c, p, (9 + i * 1.8) * math.sin(a), 30 - i * 7.5 + 2 * math.cos(a))
    return c


def draw() -> dict[str, Canvas]:
    six = range(6)
    sparks = [hit(i, GOLD, 0.66, 8) for i in six] + [
        hit(i, FIRE, 0.97, 12) for i in six
    ]
    sparks += [blocked(i) for i in six] + [dust(i) for i in six]
    shots = [shot(i) for shot in (plane, soot_ball, whirlwind) for i in range(4)]
    return {
        "sparks": sheet(sparks, 6),
        "bits": sheet([bit(i) for i in range(4)]),
        "shots": sheet(shots, 4),
    }
