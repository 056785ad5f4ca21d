"""The last picture: both Lancers fly home at sunrise. Its right side is left calm for text."""

import numpy as np

from ..canvas import Canvas, Ramp
from ..shapes import bayer, grown, moved, noise
from .ground import relief, rough
from .hero import hero, wingmate
from .palette import DAWN, FIRE, GOLD, LEAF, SAND, SEA, SNOW, SURF
from .title import banded, bank, sea

HORIZON, SUN = 246, 70
MORNING: Ramp = (SEA[1], SEA[3], 0x3A74A4, 0x6094B8, 0x98B0C4, 0xDCC4B8, DAWN[5])
CUMULUS: Ramp = (*SNOW[3:], MORNING[5], DAWN[5], DAWN[6])
SWELL: Ramp = (SEA[0], SEA[1], SEA[2], SEA[3], SEA[4], MORNING[3], MORNING[4])


def meteor(c: Canvas, x: float, y: float, length: float, girth: float) -> None:
    p = c.pen()
    along = ((p.x - x) * 0.6 - (p.y - y) * 0.8) / length
    across = abs((p.x - x) * 0.8 + (p.y - y) * 0.6)
    heat = (1 - along) - across / girth * 0.6
    trail = (along > 0) & (along < 1) & (heat > 0)
    c.fill(trail & (heat * 4 > bayer(c.width, c.height)), DAWN, 4)
    c.fill(trail & (heat > 0.35), FIRE, 1.4 + heat * 5)
    c.fill(p.oval(x, y, girth * 1.2), FIRE, 5)
    c.fill(p.oval(x, y, girth * 0.8), FIRE, 6)


def isle(c: Canvas, x: float, y: float, reach: float, tall: float) -> None:
    p, crags = c.pen(), rough(c.width, c.height, reach / 2.5, round(x), 4)
    u = (p.x - x) / reach
    shore = np.hypot(u, (p.y - y) / reach * 7) + crags * 0.2
    skyline = y - tall * np.maximum(1 - abs(u + 0.1) * 1.25, 0) ** 1.3 * (
        1 + crags[round(y)] * 0.6
    )
    hill = ((p.y > skyline) & (p.y < y + 1) & (abs(u) < 0.8)) | (shore < 0.8)
    if y < HORIZON + 4:
        c.fill(hill & (p.y < y + 1), SNOW, 4 + (u < -0.1) * 1)
        return
    c.fill(banded(shore, 0.25) < 1.35, SEA, 5)
    c.fill(shore < 1.12, SEA, 6)
    c.fill(grown(shore < 0.98), SURF, 5)
    c.fill(shore < 0.98, SAND, 5)
    canopy = relief(noise(c.width, c.height, 4, 3, 2))
    light = 3.4 - np.tanh((u + 0.1 + crags * 0.2) * 7) * 1.3 + canopy * 0.9
    c.fill(hill, LEAF, light)
    c.fill(hill & ~moved(hill, 1, 1) & (p.y < y - 3), SAND, 5)


def draw() -> dict[str, Canvas]:
    c = Canvas(640, 360)
    p = c.pen()
    away = np.hypot((p.x - SUN) * 0.6, p.y - HORIZON)
    glow = (p.y / HORIZON) ** 1.5 * (3.9 - p.x / 420) + np.exp(-away / 110) * 3.4 + 0.6
    c.fill(c.everywhere, MORNING, banded(glow + noise(640, 360, 120, 6, 2) * 0.16))
    c.fill(p.oval(SUN, 222, 23), GOLD, 5)
    c.fill(p.oval(SUN, 222, 20), DAWN, 6)
    for shot in ((44, 92, 96, 3), (150, 44, 60, 2), (300, 132, 40, 1.4), (110, 104, 44, 1.4), (24, 158, 40, 1.4), (326, 204, 30, 1), (96, 22, 26, 1)):  # fmt: skip
        meteor(c, *shot)
    bank(c, (110, 243, 180, 206, 250, 216, 380, 244), 16, CUMULUS, 3, SUN)
    bank(c, (-10, 196, 20, 222, 50, 244), 14, CUMULUS, 3, SUN)
    sea(c, HORIZON, SUN, SWELL)
    for spot in ((420, 247, 44, 9), (560, 247, 30, 5), (286, 274, 52, 24), (22, 284, 44, 18), (196, 324, 112, 56)):  # fmt: skip
        isle(c, *spot)
    c.paste(wingmate(220, 150, 3.3, (112, 44, -27)), 156, -4)
    c.paste(hero(300, 200, 4.7, (112, 44, -27)), 34, 74)
    return {"ending": c}
