"""Towns and dungeon mouths. Each has its door in the middle of its bottom edge."""

import numpy as np

from ...canvas import Canvas, Ramp
from ...shapes import moved, noise, union
from . import props
from .palette import BONE, GREEN, INK, OCHRE, RUST, SALT, SAND, STEEL, TEAL, WATER


def _shack(c: Canvas, x: int, y: int, roof: Ramp) -> None:
    p = c.pen()
    c.plate(p.box(x + 2, y + 8, 20, 12), BONE, 3)
    c.fill(p.box(x + 5, y + 13, 4, 7), INK, 2)
    c.plate(p.box(x + 13, y + 13, 6, 4), TEAL, 2, 0)
    top = p.poly(x + 2, y, x + 22, y + 1, x + 25, y + 11, x - 1, y + 10)
    c.plate(top, roof, 4, 2)
    c.shade(top & (p.x % 3 < 1), -1)
    c.plate(p.box(x + 4 + x % 9, y + 3, 6, 5), OCHRE, 3, 0)
    c.tube(p.box(x + 18, y - 3, 3, 6), STEEL, 2)


def _town(roofs: tuple[Ramp, Ramp, Ramp]) -> Canvas:
    c = Canvas(112, 80)
    for i, (x, y) in enumerate(
        ((9, 32), (78, 34), (3, 52), (84, 53), (23, 48), (65, 50))
    ):
        _shack(c, x, y, roofs[i % 3])
    p = c.pen()
    for x in (*range(2, 44, 4), *range(68, 110, 4)):
        c.plate(
            p.box(x, 71 + x * 7 % 3, 4, 8 - x * 7 % 3),
            (OCHRE, STEEL, RUST)[x % 3],
            3,
            0,
        )
    c.tube(p.box(44, 57, 3, 22) | p.box(65, 57, 3, 22), OCHRE, 2)
    c.plate(p.box(43, 55, 26, 6), roofs[0], 3)
    c.fill(p.box(47, 57, 18, 2) & (p.x % 3 < 2), BONE, 6)
    return c


def tinpot() -> Canvas:
    c = Canvas(112, 80)
    p = c.pen()
    c.plate(p.line(43, 52, 46, 27, 68, 52, 66, 27, 43, 52, width=2), RUST, 2)
    c.tube(p.box(41, 11, 30, 16) | p.oval(56, 27, 15, 5), TEAL)
    c.groove(p.box(41, 16, 30, 1) | p.box(41, 26, 30, 1))
    props.weather(c, 3)
    c.dome(p.poly(38, 13, 56, 2, 74, 13, 56, 16), RUST)
    c.fill(p.poly(56, 17, 59, 23, 56, 26, 53, 23), BONE, 6)
    c.paste(_town((RUST, STEEL, TEAL)))
    return c.outline(INK)


def brine() -> Canvas:
    c = Canvas(112, 80)
    p = c.pen()
    c.paste(props.boat(TEAL), 63, 8)
    c.plate(p.box(4, 24, 44, 8), OCHRE)
    c.groove(p.box(4, 24, 44, 8) & (p.x % 4 < 1))
    tower = p.poly(50, 16, 62, 16, 66, 54, 46, 54)
    c.tube(tower, BONE, 4)
    c.tint(tower & ((p.y + p.x / 3) % 16 < 7), RUST)
    c.tube(p.box(51, 8, 10, 8), SAND, 5)
    c.fill(p.box(55, 8, 1, 8) | p.box(54, 28, 3, 5), INK, 2)
    c.dome(p.poly(48, 9, 56, 1, 64, 9), TEAL)
    c.plate(p.box(47, 15, 18, 3), STEEL, 2)
    c.paste(_town((TEAL, WATER, STEEL)))
    return c.outline(INK)


def highwire() -> Canvas:
    c = _town((STEEL, TEAL, OCHRE)).outline(INK)
    back = Canvas(112, 80)
    p = back.pen()
    back.fill(p.line(18, 15, 36, 20, 54, 12, 76, 21, 94, 16), INK, 2)
    for x, y, height in ((2, 3, 40), (40, 0, 56), (78, 4, 40)):
        back.paste(props.mast(height), x, y)
        back.dome(p.oval(x + 16, y + 3, 2.5), RUST, 4)
    back.dome(p.oval(66, 31, 7, 8), BONE, 4)
    back.fill(p.line(66, 31, 72, 26), INK, 2)
    back.paste(c)
    return back


def _door(c: Canvas) -> Canvas:
    p, x, y = c.pen(), c.width // 2, c.height
    frame = p.box(x - 13, y - 23, 26, 22)
    c.plate(frame, SAND, 4)
    c.tint(frame & ((p.x + p.y) % 8 < 4), INK, -1)
    c.fill(p.box(x - 9, y - 19, 18, 19), INK, np.clip((p.y - y + 10) / 2, 0, 5))
    return c.outline(INK)


def depot() -> Canvas:
    c = Canvas(80, 64)
    p = c.pen()
    c.dome(p.oval(40, 54, 38, 33) & (p.y < 62), SAND, 3)
    c.plate(p.poly(16, 22, 64, 22, 70, 36, 10, 36), BONE, 4)
    c.plate(p.poly(10, 36, 70, 36, 74, 62, 6, 62), BONE, 2)
    c.tint(c.solid & (noise(80, 64, 8, 5, 2) > 0.35) & p.box(10, 22, 60, 40), GREEN, 0)
    c.dome(p.oval(30, 23, 11, 8), STEEL, 2)
    c.tube(p.line(34, 21, 52, 14, width=3), STEEL, 2, lying=True)
    c.fill(p.line(60, 27, 60, 3), STEEL, 4)
    c.plate(p.poly(61, 3, 74, 5, 69, 8, 73, 11, 61, 10), RUST, 4)
    c.fill(p.box(13, 43, 10, 3) | p.box(57, 43, 10, 3), INK, 0)
    for x in (6, 13, 20, 60, 67, 74):
        c.dome(p.oval(x, 59, 4, 3), OCHRE, 4)
    return _door(c)


def tanker() -> Canvas:
    c = Canvas(176, 80)
    p = c.pen()
    c.plate(p.poly(4, 44, 12, 30, 146, 28, 174, 34, 146, 50, 10, 52), TEAL, 3)
    for x in range(62, 146, 22):
        c.dome(p.oval(x, 37, 9, 7), STEEL)
    c.tube(p.line(46, 45, 146, 43, width=2), BONE, lying=True)
    c.tube(p.box(20, 2, 10, 14), RUST)
    for x, y, w in ((16, 12, 26), (12, 27, 35)):
        c.plate(p.box(x, y, w, 17), BONE, 4, 2)
        c.fill(p.box(x + 2, y + 6, w - 4, 4) & (p.x % 5 < 3), INK, 2)
    hull = p.poly(4, 45, 14, 51, 146, 49, 174, 34, 158, 78, 14, 78, 6, 66)
    c.tube(hull, STEEL, 2, lying=True)
    c.tint(hull & (p.y > 66), RUST, 2)
    c.groove(hull & (p.x % 16 < 1))
    props.weather(c, 8, 0.35)
    c.fill(p.line(118, 29, 114, 42, 120, 52, 115, 62, 119, 76, width=2), INK, 0)
    c.fill(p.line(156, 50, 156, 62) | p.line(151, 59, 156, 63, 161, 59), BONE, 5)
    c.fill(c.solid & (p.y > 75 + 2 * np.sin(p.x / 6)), SALT, 5)
    return _door(c)


def mine() -> Canvas:
    c = Canvas(80, 64)
    p = c.pen()
    c.plate(p.line(46, 36, 56, 12, 68, 42, width=3), STEEL, 2)
    c.plate(
        p.ring(56, 12, 10, 2) | p.line(47, 12, 65, 12) | p.line(56, 3, 56, 21), STEEL, 4
    )
    for x, y, size in ((10, 4, 3), (32, 16, 3), (0, 31, 2)):
        c.paste(props.rock(RUST, size), x, y)
    c.plate(p.poly(58, 50, 76, 50, 73, 60, 61, 60), STEEL)
    c.dome(p.oval(62, 60, 2.5) | p.oval(72, 60, 2.5), INK)
    _door(c)
    c.tube(p.box(27, 41, 4, 22) | p.box(49, 41, 4, 22), OCHRE)
    c.plate(p.box(24, 39, 32, 6), OCHRE, 4)
    c.fill(p.line(37, 54, 35, 64) | p.line(43, 54, 45, 64), STEEL, 4)
    return c


def dam() -> Canvas:
    c = Canvas(336, 96)
    p = c.pen()
    c.fill(p.box(0, 0, 336, 30), WATER, 3)
    y = p.y - 20 + 14 * ((p.x - 168) / 168) ** 2
    c.fill(y > 0, BONE, 4 - (y > 12) - (y > 42) - (y > 66))
    c.groove((y > 0) & (y % 12 < 1))
    c.shade((y > 13) & (noise(336, 96, 3, 40, 1) > 0.5), -1)
    c.plate((y > 0) & (y < 11), STEEL, 4, 2)
    for x in (24, 60, 96, 132, 194, 230, 266, 302):
        c.tube(p.poly(x + 2, 28, x + 8, 28, x + 12, 95, x - 2, 95), BONE, 3, 2)
    for x in (75, 111, 209, 245):
        c.dome(p.oval(x + 8, 62, 8), RUST)
        c.fill(p.oval(x + 8, 62, 5), INK, 0)
        c.fill(p.box(x + 7, 66, 2, 29), WATER, 4 + (p.y % 5 < 2))
    c.tube(p.poly(150, 18, 186, 18, 192, 95, 144, 95), STEEL, 3, 3)
    c.dome(p.oval(168, 20, 23, 17), TEAL, 3)
    c.dome(p.oval(168, 50, 11), INK, 2)
    c.dome(p.oval(168, 50, 7), WATER, 5)
    for x in (-4, 294):
        c.paste(props.rock(STEEL, 3), x, 8)
        c.paste(props.rock(STEEL, 3), x, 48)
    return _door(c)


def crater(ramp: Ramp, nest: bool) -> Canvas:
    c = Canvas(112, 80)
    p = c.pen()
    reach = np.hypot((p.x - 56) / 53, (p.y - 40) / 37) + noise(112, 80, 6, 6, 1) * 0.05
    lit = (p.x - 56) / 53 + (p.y - 40) / 25
    c.fill(reach < 0.96, ramp, 5 - (lit > 0.3) * 2)
    c.fill(reach < 0.83, ramp, 6)
    c.fill(reach < 0.77, ramp, np.clip(3.4 + lit * 1.4, 1, 5))
    c.fill(reach < 0.56, ramp, 3 - (reach < 0.3) * ((p.x + p.y) % 2))
    if nest:
        for i, a in enumerate(np.random.default_rng(1).uniform(0, 6.3, 90)):
            r = 0.7 + i % 5 * 0.06
            ends = (56 + 52 * r * np.cos(a), 40 + 36 * r * np.sin(a))
            tips = (56 + 44 * np.cos(a + 0.4), 40 + 30 * np.sin(a + 0.4))
            c.plate(p.line(*ends, *tips, width=2), (OCHRE, RUST, BONE)[i % 3])
    return c


def eyrie() -> Canvas:
    """The nest on its mesa, with steps cut in the south face."""
    c = Canvas(144, 128)
    p = c.pen()
    reach = abs((p.x - 72) / 67) ** 2.8 + abs((p.y - 48) / 44) ** 2.8
    top = reach + noise(144, 128, 9, 9, 2) * 0.13 < 1
    face = union([moved(top, 0, drop) for drop in range(32)])
    c.fill(face, RUST, 2.6 + noise(144, 128, 3, 22, 1) * 1.5)
    c.shade(face & (moved(top, 0, 14) ^ moved(top, 0, 16)), 1)
    c.plate(top, RUST, 5)
    c.shade(top & (noise(144, 128, 5, 3, 5) > 0.5), -1)
    c.paste(crater(OCHRE, True), 16, 8)
    for y in range(78, 126, 6):
        c.plate(p.box(62 + y % 4, y, 18, 6), OCHRE, 4)
    return c.outline(RUST)
