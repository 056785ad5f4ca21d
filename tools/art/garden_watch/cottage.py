"""Old Wren's thatched cottage and her picket fence."""

from functools import cache

import numpy as np

from ..canvas import Canvas
from ..shapes import grown, moved, noise
from .nature import bush
from .palette import CLAY, COAL, CREAM, GOLD, PINK, RED, STONE, TAN, TEAL, WOOD
from .rig import Rig
from .seasons import GLOW, Season


def _window(r: Rig, s: Season, shutters: bool = True) -> None:
    for x in (-15, 9) if shutters else ():
        r.slab(x, -11, 6, 21, TEAL, 2)
        r.shade(r.box(x + 1, -9, 4, 17) & (r.y % 3 < 1))
    r.slab(-9, -11, 18, 21, WOOD, 2)
    pane = r.box(-7, -9, 14, 17)
    r.canvas.fill(
        pane, s.glass, 3 + (abs(r.x + r.y * 0.7 + 1) < 3) + s.night * r.oval(0, 3, 4)
    )
    r.paint(
        pane & (abs(r.x) > 6.5 + r.y * 0.45 - 1) & (r.y < 2),
        GLOW if s.night else CREAM,
        2 if s.night else 4,
    )
    r.paint(pane & ((abs(r.x) < 1) | r.box(-8, -1, 16, 1)), WOOD, 2)
    r.slab(-13, 10, 26, 6, WOOD)
    x, y = r.matrix[:2, 2]
    r.canvas.paste(bush(s.hedge, 10, 3, 3, RED), int(x) - 18, int(y) - 1)


def _bricks(r: Rig, x: int, y: int, width: int, height: int, clay: bool) -> None:
    wall = r.slab(x, y, width, height, CLAY if clay else STONE)
    r.canvas.groove(wall & ((r.y % 4 < 1) | ((r.x + r.y // 4 * 4) % 8 < 1)))


@cache
def cottage(s: Season) -> Canvas:
    """176x192, with the foot of the wall at y = 180 and the door at x = 136."""
    r = Rig(176, 192, 164, 180)
    c = r.canvas
    wall = r.box(-150, -80, 150, 80)
    c.fill(wall, CREAM, 4 - (noise(176, 192, 9, 4, 2) > 0.6))
    _bricks(r, -150, -12, 150, 12, False)
    for x in (-150, -94, -48, -5):
        r.slab(x, -80, 5, 69, WOOD, 2)
    r.slab(-150, -56, 150, 4, WOOD, 2)
    for x in (-122, -68):
        _window(r.at(x, -36), s)
    arch = r.box(-39, -36, 24, 36) | r.oval(-27, -36, 12)
    r.part(grown(arch, 3) & (r.y < 0), STONE, 4, flat=True)
    r.part(arch, RED, 3, flat=True)
    r.shade(arch & (r.x % 6 < 1))
    r.ball(-27, -35, 5.5, 5.5, WOOD)
    r.part(r.oval(-27, -35, 4), s.glass, 4, ink=False)
    r.paint(r.box(-39, -26, 8, 2) | r.box(-39, -9, 8, 2), COAL, 3)
    r.ball(-19, -18, 1.8, 1.8, GOLD, 4)
    _bricks(r, -62, -168, 20, 36, True)
    r.slab(-64, -171, 24, 4, STONE, 4)
    r.slab(-57, -178, 9, 7, CLAY, 4)
    roof = r.blob(
        -160,
        -66,
        -152,
        -104,
        -136,
        -142,
        -108,
        -146,
        -46,
        -146,
        -18,
        -142,
        -1,
        -104,
        9,
        -66,
        -8,
        -62,
        -28,
        -66,
        -50,
        -61,
        -100,
        -61,
        -140,
        -61,
    )
    r.shade(moved(roof, 1, 8) & wall, -1)
    r.shade(moved(roof, 0, 3) & wall, -1)
    straw = noise(176, 192, 1.5, 9, 5)
    course = (r.y + straw * 2.2 + np.cos(r.x / 3.5) + (r.x + 75) ** 2 / -1400) % 15
    level = (
        4.6
        - (r.x + 100).clip(0) ** 2 / 7000
        + straw * 0.7
        - (course < 3)
        - (course < 1.2)
        + (course > 12) * 0.6
    )
    c.fill(roof, TAN, np.clip(level - 0.3, 1, 5))
    r.shade(roof & ~moved(roof, 0, -3))
    ridge = roof & (r.y < -132 + abs(r.x % 14 - 7) * 0.8)
    r.part(ridge, TAN, 4, flat=True)
    r.shade(
        ridge
        & (abs(r.y + 139) < 3.5)
        & (((r.x + r.y) % 7 < 1) | ((r.x - r.y - 0.5) % 7 < 1)),
        -2,
    )
    for x in (-104, -46):
        d = r.at(x, -94)
        d.part(d.oval(0, 12, 19, 31) & (d.y < 13), CREAM, 3, flat=True)
        _window(d, s, False)
        brow = d.part(
            d.taper(5, 10, -25, 12, -18, -1, -11, -15, 0, -19)
            | d.taper(5, 10, 25, 12, 18, -1, 11, -15, 0, -19),
            TAN,
            4,
        )
        d.shade(brow & (straw > 0.4))
    r.paint(r.line(-9.5, -50, -9.5, -45), COAL, 3)
    r.slab(-13, -45, 7, 10, COAL)
    r.paint(r.box(-12, -43, 5, 6), GLOW, 5 if s.night else 4)
    r.done()
    for i, (x, y, size) in enumerate(
        (
            (164, 170, 6),
            (166, 154, 4),
            (167, 138, 4),
            (163, 122, 6),
            (150, 116, 5),
            (14, 170, 7),
            (14, 152, 5),
            (68, 172, 7),
        )
    ):
        c.paste(bush(s.hedge, size, size + 2, i, PINK), x - size - 8, y - size - 10)
    return c


def fence(width: int, scale: float = 1) -> Canvas:
    r = Rig(width, round(24 * scale), 0, round(23 * scale), scale)
    for y in (-14, -7):
        r.slab(-2, y, width + 4, 3, CREAM, 2)
    for x in range(1, int(width / scale), 8):
        top = -19 - (x % 48 == 1) * 3 + x * 7 % 3 // 2
        r.part(
            r.poly(x, 0, x, top + 3, x + 2.5, top, x + 5, top + 3, x + 5, 0),
            CREAM,
            4,
            flat=True,
            ink=False,
        )
        r.paint(r.dots(x + 2, -13, x + 2, -6), CREAM, 1)
    return r.done()
