"""Ground, and the terrains that join by their corners."""

import numpy as np

from ...canvas import Canvas, Ramp
from ...shapes import Field, grown, moved, noise, shrunk
from .palette import (
    ASH,
    BONE,
    GREEN,
    GROUNDS,
    INK,
    OCHRE,
    RUST,
    SALT,
    SAND,
    STEEL,
    TOXIC,
)

Y, X = np.indices((16, 16))
ROUGH = noise(16, 16, 4, 4, 3)


def _field(corners: int, squeeze: float = 1) -> Field:
    u, v = X / 15, np.clip(Y / 15 * squeeze, 0, 1)
    a, b, c, d = (corners >> bit & 1 for bit in range(4))
    blend = (a * (1 - u) + b * u) * (1 - v) + (c * (1 - u) + d * u) * v
    return np.asarray(blend + ROUGH * 0.09)


def ground(ramp: Ramp, variant: int, level: int = 4) -> Canvas:
    c, rng = Canvas(16, 16), np.random.default_rng(variant)
    p = c.pen()
    c.fill(c.everywhere, ramp, level)
    x, y = (int(n) for n in rng.integers(2, 9, 2))
    c.shade(rng.random((16, 16)) < 0.02, -1)
    if variant < 2:
        return c
    if ramp == SAND:
        mark = p.line(x - 1, y + 2, x + 2, y + 0.5, x + 6, y + 2)
    elif ramp == SALT or variant == 5:
        mark = p.line(x - 2, y, x + 2, y + 3, x + 7, y + 2)
        mark |= p.line(x + 2, y + 3, x + 1, y + 7)
    elif ramp == GREEN:
        mark = p.dots(x, y, x + 1, y + 1, x + 3, y + 1, x + 3, y, x + 4, y - 1)
    else:
        mark = p.box(x, y + 2, 3, 1) | p.box(12 - x, 14 - y, 2, 1)
    c.shade(mark, -1)
    c.shade(moved(mark, 0, -1) & ~mark, 1)
    return c


def patch(ramp: Ramp, corners: int, variant: int) -> Canvas:
    """Rippled sand, cracked crust, gravel or grass."""
    c = ground(ramp, variant + 2, 3 if ramp != SAND else 4)
    f = _field(corners)
    if ramp == SAND:
        wave = (Y + np.round(np.sin(X * np.pi / 8) * 1.6)) % 8
        c.fill(c.everywhere, SAND, 4 + (wave < 2) - (wave == 2) - (wave == 3) * (X % 2))
    elif ramp == SALT:
        p = c.pen()
        cracks = p.line(0, 4, 5, 6, 10, 2, 16, 4) | p.line(5, 6, 6, 11, 12, 13, 10, 16)
        cracks |= p.line(10, 0, 10, 2) | p.line(0, 12, 6, 11) | p.line(12, 13, 16, 12)
        c.fill(c.everywhere, SALT, 5 - cracks * 2)
    c.erase(f + (X + Y) % 2 * 0.14 < 0.55)
    return c


def cliff(ramp: Ramp, corners: int, variant: int) -> Canvas:
    c = ground(ramp, 0, 3)
    p = c.pen()
    # Cobbled tops tell rock from ground that can be driven on.
    for x, y, size in ((4, 4, 3.6), (12, 6, 3), (6, 12, 3), (13, 13, 2.4)):
        if (x + y + variant) % 3 or size > 3:
            stone = p.oval(x, y + variant % 2, size, size * 0.6) & (ROUGH > -0.6)
            c.shade(moved(stone, 1, 1) & ~stone, -1)
            c.shade(stone & ~moved(stone, 1, 2), 1)
    f = _field(corners)
    high = np.minimum(f, _field(corners, 6))
    foot, top = f > 0.2, high > 0.3
    ribs = np.roll([1, 1, 0, 0, -1, 1, 0, 0, 0, -1, 1, 1, 0, -1, 0, -1], variant * 5)
    face = 2 + ribs[(X + Y // 6) % 16] - (f < 0.4)
    c.fill(foot & ~top, ramp, np.maximum(face, 1))
    c.fill(top & (high < 0.55), ramp, 4)
    c.fill(top & ((high < 0.41) | (~moved(top, 0, -1) & (Y < 15))), ramp, 5)
    c.fill(~foot, ramp, 0)
    c.erase(~grown(foot))
    return c


def hollow(ramp: Ramp, corners: int, frame: int) -> Canvas:
    """A river, lake or chasm, with its far bank in view."""
    c, f = Canvas(16, 16), _field(corners)
    bank = ASH if ramp == INK else OCHRE
    c.fill(f > 0.16, bank, 5)
    c.fill(f > 0.25, bank, 1 + (X % 4 < 2) * (f < 0.7))
    if ramp == INK:
        north = corners & 3 != 3 and corners & 12 != 0
        c.fill(f > (0.88 if north else 0.36), INK, 1)
        return c
    wet = f > 0.46
    c.fill(wet, ramp, 3)
    for x, y, phase in ((2, 3, 0), (9, 8, 2), (4, 13, 1)):
        age = (frame + phase) % 4
        ripple = c.pen().box(x + age // 2, y, (2, 4, 5, 3)[age], 1)
        c.fill(wet & ripple, ramp, 4 if ramp != TOXIC or phase == 2 else 2)
        c.fill(wet & moved(ripple, 1, 1), ramp, 2)
    if ramp == TOXIC and corners != 15:
        bubble = c.pen().ring(11, 12, 1.2 + frame * 0.7)
        c.fill(wet & bubble, ramp, 6 - frame // 2)
    c.fill(wet & (f < (0.54, 0.58, 0.62, 0.58)[frame]), ramp, 5)
    return c


def road(links: int, variant: int, region: int) -> Canvas:
    """Links are 1 north, 2 east, 4 south, 8 west. Variant 3 is a dirt track."""
    c = Canvas(16, 16)
    p = c.pen()
    ends = [
        e for i, e in enumerate(((8, -8), (24, 8), (8, 24), (-8, 8))) if links >> i & 1
    ]
    bed, middle = p.oval(8, 8, 6), ~c.everywhere
    for x, y in ends:
        bed |= p.line(8, 8, x, y, width=14)
        middle |= p.line(7.5, 7.5, x - 0.5, y - 0.5)
    if links in (3, 6, 9, 12):
        bend = np.hypot(p.x - 16 * (links >> 1 & 1), p.y - 16 * (links >> 2 & 1))
        bed, middle = abs(bend - 8) < 7.2, abs(bend - 8) < 0.55
    wear = noise(16, 16, 4, 4, variant + links)
    if variant == 3:
        ruts = grown(middle, 4) & ~grown(middle, 2)
        c.fill(
            bed & (shrunk(bed) | (wear > 0)), GROUNDS[region], 3 if region < 2 else 5
        )
        c.fill(
            ruts & bed & (ROUGH > -0.8), GROUNDS[region], 3 - (X + Y) % 2 - (region < 2)
        )
        return c
    c.fill(bed, ASH, 2 + (wear > 0.55) - (region == 3))
    c.fill(bed & ~shrunk(bed), GROUNDS[region], 2)
    c.fill(middle & (abs(X - 7.5) < 4) & (abs(Y - 7.5) < 4), SAND, 4)
    if variant:
        c.fill(bed & p.line(3, 2, 6, 6, 5, 10, 10, 13), ASH, 0)
    if variant == 2:
        c.erase(wear > 0.15)
    c.erase(~shrunk(bed) & (wear > 0.2))
    return c


def bridge(variant: int) -> Canvas:
    c = Canvas(16, 16)
    p = c.pen()
    c.fill(c.everywhere, BONE, 3 - (X % 4 == 3) * 2 + (X % 4 == 0))
    c.plate(p.box(3 + variant * 4, 5, 6, 6), STEEL)
    for y in (0, 13):
        c.tube(p.box(0, y, 16, 3), RUST, lying=True)
        c.plate(p.box(6, y, 3, 3), STEEL, 4, 0)
    return c
