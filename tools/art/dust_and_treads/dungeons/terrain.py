"""Floors, walls, pits and doorways."""

import numpy as np

from ...canvas import Canvas
from ...shapes import Mask, grown, moved, noise, shrunk
from .themes import BONE, GLOW, GOLD, INK, LEAF, RUST, STEEL, WOOD, Theme

Around = tuple[bool, ...]
"""Which of a cell's 3x3 neighbourhood is the same terrain, row by row."""


def floor(t: Theme, kind: str, variant: int, corners: int, shadow: int) -> Canvas:
    """`corners` are those under a drift; `shadow` is 1 from the north and 2 from the west."""
    c = Canvas(16, 16)
    p = c.pen()
    x, y = p.x.astype(int), p.y.astype(int)
    grain = noise(16, 16, 2, 1.5, variant)
    c.fill(c.everywhere, t.floor, 3)
    if t.name == "mine":
        c.shade(grain > 0.7, -1)
        c.shade(moved(grain > 0.8, 0, -1) & (grain <= 0.7), 1)
    elif kind == "plain":
        c.shade((x == 15) | (y == 15), -1)
        c.shade(((y == 0) & (x < 9)) | ((x == 0) & (y < 5)), 1)
        if t.name == "wreck":
            c.shade(p.dots(2, 2, 12, 2, 2, 12, 12, 12), 2)
            c.shade(p.dots(3, 3, 13, 3, 3, 13, 13, 13), -1)
            c.tint((noise(16, 16, 5, 3, variant) > 0.6) & (variant > 1), RUST, -1)
        elif t.name == "depot":
            c.shade(grain > 0.8, -1)
        elif variant == 1:
            c.shade(p.line(4, 10, 10, 4) | p.line(8, 10, 11, 7), 1)
    if variant == 4:
        c.groove(p.line(2, 3, 6, 6, 7, 10, 12, 13) | p.line(6, 6, 11, 5))
    if variant == 5:
        for u, v, r in ((5, 6, 2.5), (11, 11, 1.8)):
            c.dome(p.oval(u, v, r, r * 0.7), t.floor, 3)
    if kind == "deck":
        if t.name == "mine":
            c.fill(c.everywhere, WOOD, 3 - (y % 4 == 3) * 2 + (grain > 0.6))
            c.shade((x == 2) & (y % 4 == 1), -2)
        else:
            c.fill(c.everywhere, STEEL, 3)
            c.shade((x % 4 > 1) & (y % 4 > 1), -2)
            c.shade((x % 4 > 1) & (y % 4 == 0), 1)
    if kind == "junction":
        c.plate(p.oval(8, 8, 8), STEEL, 2)
        c.plate(p.oval(8, 8, 6), WOOD if t.name == "mine" else STEEL, 3, 0)
        c.groove(p.oval(8, 8, 5) & (x % 3 == 0))
    if kind == "inlay" and t.name == "mine":
        c.fill(c.everywhere, t.drift, 1)
        c.plate(
            p.poly(0, 1, 8, 0, 10, 6, 5, 10, 0, 8)
            | p.poly(7, 11, 12, 8, 16, 10, 15, 16, 7, 15),
            t.drift,
            2,
            0,
        )
        c.plate(
            p.poly(10, 0, 16, 1, 15, 8, 12, 6) | p.poly(0, 10, 5, 11, 6, 16, 0, 15),
            t.drift,
            3,
            0,
        )
        c.fill(p.dots(10, 7, 6, 10), GLOW, 3)
    elif kind == "inlay" and t.name == "wreck":
        c.plate(c.everywhere, t.wall, 2, 0)
        c.shade(
            p.line(3, 6, 6, 3)
            | p.line(10, 13, 13, 10)
            | p.line(10, 3, 13, 6)
            | p.line(3, 10, 6, 13),
            1,
        )
    elif kind == "inlay" and t.name == "depot":
        c.plate(c.everywhere, STEEL, 2, 0)
        c.shade(p.line(3, 10, 8, 5, 13, 10, width=2), 1)
    elif kind == "inlay":
        c.fill(c.everywhere, t.floor, 2)
        c.plate(p.poly(8, 0, 16, 8, 8, 16, 0, 8), t.floor, 3, 0)
        c.fill(p.oval(8, 8, 2), t.paint, 3)
    if kind in ("across", "down"):
        a, b = (x, y) if kind == "across" else (y, x)
        if t.name == "mine":
            c.plate((a % 8 > 1) & (a % 8 < 6) & (b > 0) & (b < 15), WOOD, 2)
            c.fill((b == 3) | (b == 11), STEEL, 5)
            c.fill((b == 4) | (b == 12), STEEL, 1)
        elif t.name == "wreck":
            c.fill((b > 2) & (b < 13), t.wall, 2 + ((a + b * 2) % 4 == 0) * (b % 2))
            c.shade((b == 2) | (b == 13), -2)
        else:
            c.tint(
                (b > 6) & (b < 9) & (a > 2) & (a < 13) & (grain < 0.6),
                GOLD if t.name == "depot" else t.wall,
                0 if t.name == "depot" else 2,
            )
    if kind == "hazard":
        c.fill((y > 4) & (y < 11), INK, 2)
        c.fill((y > 4) & (y < 11) & ((x + y) % 8 < 4), GOLD, 3 - (grain > 0.5))
    if kind == "ramp":
        c.fill(c.everywhere, STEEL, 4 - (y % 4 == 3) * 2)
        c.fill(p.line(4, 5, 8, 10, 12, 5, width=2.5), GOLD, 5)
    if corners:
        u_, v_ = p.x / 16, p.y / 16
        weights = ((1 - u_) * (1 - v_), u_ * (1 - v_), (1 - u_) * v_, u_ * v_)
        depth = noise(16, 16, 4, 3, 7) * 0.17
        for i, weight in enumerate(weights):
            depth += weight * (corners >> i & 1)
        c.shade(depth > 0.42, -1)
        ripple = np.sin(p.y * np.pi / 4 + np.sin(p.x * np.pi / 8) * 1.6) > 0.9
        marks = ripple & (grain > -0.3) if t.name == "depot" else grain > 0.5
        c.fill(depth > 0.5, t.drift, 3 + marks - (depth < 0.58) * (t.name != "depot"))
    c.shade(((y < 5) & bool(shadow & 1)) | ((x < 4) & bool(shadow & 2)), -1)
    c.shade((y < 2) & bool(shadow & 1), -1)
    return c


def _blob(around: Around, rough: bool) -> Mask:
    cells = np.kron(np.reshape(around, (3, 3)), np.ones((16, 16))) > 0
    if not rough:
        return cells
    bumps = np.tile(noise(16, 16, 5, 5, 3), (3, 3))
    core = grown(shrunk(cells, 7), 4)
    return np.asarray(
        core | (grown(core) & (bumps > -0.3)) | (grown(core, 3) & (bumps > 0.2))
    )


def top(t: Theme, around: Around, variant: int) -> Canvas:
    c = Canvas(48, 48)
    cave = t.name == "mine"
    mass = _blob(around, cave)
    grain = np.tile(noise(16, 16, 3, 2, variant), (3, 3))
    c.fill(c.everywhere, t.wall, 1 + (grain > 0))
    c.fill(mass, t.wall, 1)
    c.fill(shrunk(mass), t.wall, 5)
    c.fill(shrunk(mass, 2), t.wall, 4 - (grain > 0.5) * (t.name != "dam"))
    c.fill(shrunk(mass, 6), t.wall, 2)
    c.fill(shrunk(mass, 7), t.wall, 1)
    c.fill(shrunk(mass, 9), t.wall, (grain > 0.75) * 1)
    return c.crop(16, 16, 16, 16)


def face(t: Theme, variant: int, ends: int, frame: int) -> Canvas:
    """Two cells of wall. Variants 3 to 5 carry a rib, a lamp and a fitting."""
    c = Canvas(16, 32)
    p = c.pen()
    x, y = p.x.astype(int), p.y.astype(int)
    stain = noise(16, 32, 2, 9, variant)
    c.fill(c.everywhere, t.wall, 4 if t.name == "dam" else 3)
    if t.name == "mine":
        c.shade(c.everywhere, -2)
        for row in range(4, -1, -1):
            for u in (0, 8, 16):
                u += row % 2 * 4
                v = row * 7 + (variant * 2 + row + u % 16) % 4
                for w in (u, u - 16):
                    c.plate(
                        p.poly(
                            w - 4,
                            v - 4,
                            w + 2,
                            v - 5,
                            w + 5,
                            v,
                            w + 3,
                            v + 5,
                            w - 3,
                            v + 4,
                        ),
                        t.wall,
                        3 - (row + u // 8) % 3 // 2,
                    )
    else:
        c.groove((x == 15) | (y == 9))
        c.fill((y > 18) & (y < 23), t.paint, 2 + (y == 19))
        c.plate(y > 27, t.floor, 2)
        c.shade(p.dots(2, 5, 12, 5, 2, 14, 12, 14), -2)
        if t.name == "wreck":
            c.tint(stain > 0.4, RUST, -1)
            for u, v in ((3, 27), (7, 29), (12, 26 - variant * 2)):
                c.dome(p.oval(u, v, 2.2), BONE, 3)
                c.fill(p.dots(u, v), INK, 1)
        elif t.name == "depot":
            c.shade((stain > 0.45) & (y < 16), -1)
            c.fill((y > 18) & (y < 23) & ((x + y) % 8 < 4), GOLD, 3)
        elif variant == 2:
            for u, v in (
                (3, 3),
                (5, 7),
                (3, 11),
                (5, 15),
                (4, 20),
                (10, 3),
                (12, 7),
                (10, 11),
            ):
                c.dome(p.oval(u, v, 2.5, 2), LEAF, 3)
        if t.name != "depot":
            c.tube(p.box(0, 4, 16, 3), STEEL, 3, lying=True)
    if variant == 3:
        c.tube(p.box(5, 0, 6, 32), WOOD if t.name == "mine" else t.wall)
        for v in (5, 24):
            c.plate(p.box(4, v, 8, 3), STEEL)
    if variant == 4:
        c.shade(p.oval(8, 14, 7 + frame, 9 + frame), 1)
        c.plate(p.box(4, 8, 8, 10), INK, 2)
        c.dome(p.box(5, 10, 6, 6), GLOW if t.name == "dam" else GOLD, 4 + frame, 0)
    if variant == 5 and t.name == "mine":
        c.plate(p.line(3, 22, 7, 16, 9, 17, 13, 9, width=2.5), GLOW, 3)
    elif variant == 5:
        c.dome(p.oval(8, 14, 6.5), STEEL)
        c.fill(p.oval(8, 14, 4.8), INK, 0)
        c.fill(
            p.oval(8, 14, 4.5) & ((p.turn(8, 14) * 3 + frame / 2) % 1 < 0.45), STEEL, 4
        )
    c.shade((y < 2) | (y > 29), -1)
    c.shade((x < 1) & bool(ends & 1) | (x > 13) & bool(ends & 2), -2)
    return c


def pit(t: Theme, around: Around, frame: int) -> Canvas:
    c = Canvas(48, 48)
    p = c.pen()
    hole = shrunk(
        _blob(around, t.name in ("mine", "wreck")), 1 if t.name == "mine" else 2
    )
    c.fill(c.everywhere, t.floor, 3)
    c.fill(
        grown(hole, 2),
        t.wall if t.name == "dam" else t.floor,
        5 if t.name == "dam" else 4,
    )
    c.fill(hole, t.liquid, 0)
    if t.liquid != INK:
        wave = np.tile(
            np.roll(noise(16, 16, 6, 2, 5), frame * 4, int(t.name != "dam")), (3, 3)
        )
        c.fill(hole, t.liquid, 3 + (wave > 0.45) + (wave > 0.75) - (wave < -0.6))
        c.shade(hole & ~moved(hole, 0, 9), -1)
    for depth, level in ((13, 0), (9, 1), (4, 2)) if t.liquid == INK else ((5, 1),):
        c.fill(
            hole & ~moved(hole, 0, depth),
            t.wall,
            level + (p.x.astype(int) % 8 % 3 == 0),
        )
    return c.crop(16, 16, 16, 16)


def doorway(t: Theme) -> Canvas:
    c = Canvas(80, 32)
    p = c.mirrored()
    c.fill(p.box(0, 0, 26, 32), STEEL, np.maximum(p.y - 10, 0) / 5 - (p.y % 4 > 3))
    c.fill(p.line(0, 21, 7, 27, width=3), GOLD, 5)
    frame = WOOD if t.name == "mine" else STEEL
    c.plate(p.box(24, 0, 7, 32) | p.poly(16, 6, 25, 6, 25, 14), frame)
    c.plate(p.box(0, 0, 34, 7), frame, 4)
    c.fill(p.box(0, 2, 24, 3), GOLD, (p.x + p.y) % 8 // 4 * 4)
    c.dome(p.oval(27.5, 14, 2.5), LEAF, 5)
    return c.outline(INK)
