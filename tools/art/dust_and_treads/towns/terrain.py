"""Ground, tracks, cliffs and piers."""

from itertools import product
from random import Random

import numpy as np

from ...shapes import moved
from .atlas import Cell, Map
from .paint import DRIFT, INK, SALT, Art, Ramp


def area(*rects: int) -> set[Cell]:
    """The cells of some x, y, width, height rectangles."""
    cells: set[Cell] = set()
    for i in range(0, len(rects), 4):
        x, y, w, h = rects[i : i + 4]
        cells |= set(product(range(x, x + w), range(y, y + h)))
    return cells


def soil(r: Ramp, variant: int) -> Art:
    a = Art(1, 1, variant)
    a.rect(0, 0, 16, 16, r[3])
    a.specks(0, 0, 16, 16, r[2], 4)
    a.specks(0, 0, 16, 16, r[4], 2)
    if r is SALT:
        x, y = a.dice.randint(4, 11), a.dice.randint(4, 11)
        for d, colour in ((1, r[2]), (0, r[4])):
            a.line(colour, 0, 6 + d, x, y + d, 15, 6 + d)
            if variant % 3:
                a.line(colour, 8 + d, 0, x + d, y, 8 + d, 15)
    elif variant in (4, 5):
        for x, y in ((1, variant), (6, 15 - variant % 2 * 3)):
            a.line(r[2], x, y, x + 3, y - 1, x + 5, y - 1, x + 8, y)
            a.line(r[4], x + 2, y - 2, x + 5, y - 2)
    elif variant == 6:
        a.box(4, 9, 3, 2, r)
        a.box(10, 4, 2, 2, r)
    return a


def ground(m: Map, r: Ramp, cells: set[Cell]) -> None:
    dice, tiles = Random(1), [soil(r, i) for i in range(8)]
    for x, y in sorted(cells):
        m.lay(dice.choice(tiles), x, y)


def patch(m: Map, base: Ramp, r: Ramp, corners: set[Cell]) -> None:
    """Blend `r` into `base` around the given cell corners."""
    v, u = (np.indices((18, 18)) - 0.5) / 16
    weights = [(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v]
    wobble = 0.07 * np.sin(u * 12.57) + 0.07 * np.sin(v * 12.57 + 1)
    for x, y in product(range(m.w), range(m.h)):
        on = [(x + i % 2, y + i // 2) in corners for i in range(4)]
        if any(on):
            a, top = soil(base, 0), soil(r, (x * 7 + y * y) % 7 if all(on) else 1)
            mask = sum((w * k for w, k in zip(weights, on, strict=True)), wobble) > 0.5
            inner = mask[1:-1, 1:-1]
            pixels = np.where(inner[..., None], np.array(top.image), np.array(a.image))
            a.image.frombytes(pixels.tobytes())
            a.fill((mask & ~moved(mask, 0, 1))[1:-1, 1:-1], r[2])
            a.fill((~mask & moved(mask, 0, 1))[1:-1, 1:-1], base[4])
            m.lay(a, x, y)


def cliff(
    m: Map, r: Ramp, top: Ramp, profile: str, y: int, built: bool = False
) -> None:
    """A face two cells high, which each digit of `profile` lowers by that many rows."""
    rims(m, r, top, profile, y)
    for x, digit in enumerate(profile):
        a = Art(1, 2, x * x // 3 % 4)
        a.rect(0, 0, 16, 32, r[0])
        if built:
            a.bricks(0, 4, 16, 28, r)
            a.panel(0, 1, 15, 5, r, 3)
            a.shade(0, 19, 16, 13)
            a.specks(0, 27, 16, 5, SALT[2], 22)
        else:
            for row in (22, 12, 2):
                cut = a.dice.randint(5, 11)
                for left, right in ((0, cut - 1), (cut + 1, 15)):
                    low, k = row + a.dice.randint(8, 11), int(row < 20)
                    a.poly(
                        r[1 + k],
                        left,
                        row,
                        right,
                        row,
                        right,
                        low - 2,
                        right - 2,
                        low,
                        left + 1,
                        low - 1,
                    )
                    a.line(r[2 + k], left, low - 4, left, row + 2, right - 2, row + 2)
                    a.line(r[k], left + 2, low + 1, right - 1, low + 1)
                    a.line(r[k], left + 2, row + 6, right - 2, row + 6)
            for i, deep in enumerate((2, 2, 3, 3, 4, 4, 3, 3, 2, 1, 1, 2, 3, 3, 2, 2)):
                a.rect(i, 0, 1, deep, top[3])
                a.dot(i, deep, top[4])
        for step, edge in ((-1, 0), (1, 15)):
            other = profile[min(max(x + step, 0), len(profile) - 1)]
            if other != digit:
                a.rect(edge, 16 if other < digit else 2, 1, 16, r[0])
        m.lay(a, x, y + int(digit), "#")
        foot = Art(1, 1)
        foot.shade(0, 0, 16, 4)
        foot.shade(0, 0, 16, 2)
        m.put(foot, x, y + int(digit) + 2, plan=".")


def rims(m: Map, r: Ramp, top: Ramp, profile: str, y: int) -> None:
    """Outline the sides of the ledges that jut out of a cliff."""
    for x, digit in enumerate(profile):
        a = soil(top, 0)
        for side, other in (
            (0, profile[max(0, x - 1)]),
            (15, (profile + digit)[x + 1]),
        ):
            if other < digit:
                for row in range(16):
                    deep = 1 + row // 3 % 2 + (row < 3)
                    a.line(top[4], side, row, abs(side - deep - 1), row)
                    a.line(r[1], side, row, abs(side - deep), row)
                    a.dot(side, row, r[0])
                m.lay(a, x, y)


def paving(m: Map, r: Ramp, cells: set[Cell]) -> None:
    for x, y in sorted(cells):
        a = Art(1, 1, (x * x + y * 3) % 5)
        a.rect(0, 0, 16, 16, r[2])
        for left, top in ((0, 0), (8, 0), (-4, 8), (4, 8), (12, 8)):
            if a.dice.random() < 0.9:
                a.pen.rounded_rectangle((left, top, left + 6, top + 6), 1, r[3])
                a.line(r[4], left + 1, top, left + 4, top)
        a.specks(0, 0, 16, 16, r[2], 3)
        m.lay(a, x, y)


def planks(r: Ramp, variant: int, step: int) -> Art:
    """Long boards, which only some variants join."""
    a = Art(1, 1, variant)
    a.rect(0, 0, 16, 16, r[2])
    for y in range(0, 16, step):
        a.rect(0, y + step - 1, 16, 1, r[1])
        a.rect(a.dice.randrange(8), y + a.dice.randrange(step - 1), 7, 1, r[3])
    if variant < 2:
        x, y = 4 + variant * 6, variant * 8
        a.rect(x, y, 1, step, r[1])
        a.dot(x + 2, y + 1, r[0])
    return a


def stairs(r: Ramp) -> Art:
    a = Art(2, 2)
    for y in range(0, 32, 4):
        for dy, level in enumerate((4, 3, 2, 1)):
            a.rect(0, y + dy, 32, 1, r[level])
    a.specks(3, 0, 26, 32, r[2], 20)
    a.shade(3, 0, 3, 32)
    a.panel(0, 0, 3, 32, r)
    a.panel(29, 0, 3, 32, r)
    return a


def pier(m: Map, cells: set[Cell]) -> None:
    for x, y in sorted(cells):
        a = planks(DRIFT, (x * 3 + y * y) % 5, 4)
        for dx, left in ((-1, 0), (1, 13)):
            if (x + dx, y) not in cells:
                a.panel(left + (dx < 0), 0, 2, 16, DRIFT)
                if y % 2:
                    a.oval(left - 1, 4, 5, 8, INK)
                    a.box(left, 5, 3, 4, DRIFT, 3)
        if (x, y - 1) not in cells:
            a.rect(0, 0, 16, 1, DRIFT[0])
        m.lay(a, x, y)
        m.layers["props"][y, x] = 0
        if (x, y + 1) not in cells and y + 1 < m.h:
            a = soil(SALT, 0)
            a.shade(0, 0, 16, 13)
            a.shade(0, 0, 16, 8)
            a.line(DRIFT[1], 0, 3, 15, 10)
            a.panel(6, 2, 4, 12, DRIFT)
            a.specks(5, 11, 6, 4, SALT[4], 9)
            a.panel(0, 0, 16, 3, DRIFT, 1)
            m.lay(a, x, y + 1, "#")
