"""The fittings that the later bosses share, and the damage that they take."""

import random
from collections.abc import Callable
from itertools import pairwise

import numpy as np

from ..canvas import Canvas, Ramp
from ..shapes import Mask, Pen, grown, noise, pairs, shrunk
from .boss import Hole, breach, core
from .palette import FIRE, GOLD, STEEL


def gun(c: Canvas, m: Pen, x: float, top: float, tip: float, bore: float = 2) -> None:
    c.tube(m.box(x - bore, top, bore * 2, tip - top), STEEL, 4)
    c.shade(m.box(x - bore, top, bore * 2, tip - top - 4) & (m.y % 4 < 1), -1)
    c.tube(m.box(x - bore - 1, tip - 4, bore * 2 + 2, 4), GOLD, 3)
    c.fill(m.box(x - bore + 1, tip - 1, bore * 2 - 2, 1), STEEL, 0)


def exhaust(c: Canvas, m: Pen, x: float, top: float, flame: Ramp) -> None:
    c.fill(m.oval(x, top, 3.4, 6), flame, 3)
    c.fill(m.oval(x, top, 2, 4.2), flame, 5)
    c.tube(m.box(x - 4, top, 8, 5), STEEL, 3)
    c.tube(m.box(x - 5, top + 4, 10, 18), STEEL, 4)
    c.tint(m.box(x - 5, top + 6, 10, 2), GOLD)


def armour(
    c: Canvas, mask: Mask, ramp: Ramp, level: int = 3, trim: Ramp | None = None
) -> None:
    """A curved, riveted plate, with a rim of another metal if it has `trim`."""
    p = c.pen()
    c.fill(grown(mask) & c.solid, STEEL, 1)
    if trim:
        c.plate(mask, trim, 4, 2)
        mask = shrunk(mask, 2)
    c.dome(mask, ramp, level, 0 if trim else 2)
    c.level[mask] = np.minimum(c.level[mask], level + 1)
    c.shade(mask & ~shrunk(mask) & ~np.roll(mask, 1, 0), 1)
    c.shade(shrunk(mask, 2) & ~shrunk(mask, 3) & (p.x % 5 < 1) & (p.y % 2 < 1), 2)


def limb(c: Canvas, m: Pen, width: float, ramp: Ramp, *xy: float) -> None:
    for (ax, ay), (bx, by) in pairwise(pairs(xy)):
        c.tube(
            m.line(ax, ay, bx, by, width=width),
            ramp,
            3,
            lying=abs(bx - ax) > abs(by - ay),
        )
        c.dome(m.oval(ax, ay, width / 2 + 0.8), STEEL, 4)
        c.fill(m.oval(ax, ay, width / 6), GOLD, 4)


def eyes(c: Canvas, mask: Mask, ramp: Ramp) -> None:
    c.fill(grown(mask), STEEL, 0)
    c.plate(mask, ramp, 5 - (ramp == FIRE), 0)


def holes(c: Canvas, count: int) -> list[Hole]:
    """Places to tear open, well apart and clear of the core."""
    found: list[Hole] = []
    inner = np.argwhere(shrunk(c.solid, 5) & ~c.centred().oval(0, 0, 25)).tolist()
    random.Random(c.width).shuffle(inner)
    for y, x in inner:
        if all(np.hypot(x - u, y - v) > 21 for u, v, _ in found):
            found.append((x, y, 5 + len(found) * 3 % 4 + c.width // 200))
        if len(found) == count:
            break
    return found


def attached(c: Canvas) -> Mask:
    """What still hangs together with the core."""
    reached = c.centred().oval(0, 0, 20) & c.solid
    while (more := grown(reached, 2) & c.solid).sum() > reached.sum():
        reached = more
    return reached


def battered(build: Callable[[], Canvas], stage: int, *lost: float) -> Canvas:
    """A boss after `stage` beatings. In the last it has lost the discs `lost`: x, y and radius."""
    c = build()
    p, rough = c.pen(), noise(c.width, c.height, 3.5, 3.5, 3)
    wounds = holes(c, 11)[: (0, 5, 11)[stage]]
    if stage == 2:
        c.shade(noise(c.width, c.height, 14, 9, 6) + rough * 0.4 > 0.1, -1)
        wounds.append((c.width // 2, c.height // 2, 19))
        for x, y, radius in zip(lost[::3], lost[1::3], lost[2::3], strict=True):
            gap = np.hypot(p.x - x, p.y - y) + rough * 3 - radius
            c.fill((gap < 3) & c.solid, FIRE, rough * 2 + 1.5)
            c.erase(gap < 1)
    breach(c, wounds, rough)
    c.erase(~attached(c))
    c.fill(c.centred().oval(0, 0, 11 + stage // 2), STEEL, 0)
    c.paste(core(stage), c.width // 2 - 12, c.height // 2 - 12)
    return c.outline(STEEL)
