"""Wick, the chimney sweep."""

import math

from ...shapes import union
from .brush import Brush
from .features import cast, mouth, spiral, stamp, star
from .palette import GOLD, GREEN, PALE, PLUM, SOOT, WHITE, WOOD

EYES = """
...............###.
###...........#...#
..####.......#.....
.....###...........
.222222.......2222.
#########....######
.#gwwc#c#....gwc#c.
..2wwd#d.....wwd#d.
...22222......222..
....333............
"""
GRIN = """
.22.............
2#..............
.##.............
.#g##...........
..#ww###........
..#gwgww#######.
...#wgwwdewgw#..
....##wwcdwg#...
......######....
........333.....
"""
NOSE = """
.551.....
.5561#...
.55556##.
24455556#
.2333###.
"""
SMALL = """
##.......##.
..###...#...
............
#####...####
.wwc#...wc#.
..222...22..
"""


def sweep(b: Brush, x: float, y: float, bent: bool) -> None:
    b.part(b.p.line(x, y, x + 3 - 7 * bent, y + 28, x + 8, 99, width=3), WOOD, 4, 1)
    for count, reach, level in ((30, 14, 2), (15, 12, 4)):
        bristles = []
        for i in range(count):
            a = i * math.tau / count
            r = reach - i % 2 * 2 - bent * (i * 7 % 5)
            tip = f"{x + r * math.cos(a):.1f} {y + r * math.sin(a) + bent * 3:.1f}"
            bristles.append(b.stroke(f"M{x} {y} {tip}"))
        if level == 2:
            b.part(union(bristles) | b.p.oval(x, y, 9), SOOT, 1, 0)
        else:
            b.paint(union(bristles), SOOT, level)
    b.part(b.p.oval(x, y, 3), GOLD, 3, 1)


def body(b: Brush) -> None:
    b.part("M18 99 Q19 86 21 77 L40 74 62 75 77 78 Q80 88 80 99", PLUM, 3, 4)
    b.line("M29 85 28 98 M72 86 73 98", PLUM, 1)
    b.part("M45 80 62 80 61 99 51 99", SOOT, 3)
    b.part("M36 74 45 80 53 99 46 99 34 86 39 84 32 81", PLUM, 4)
    b.part("M64 75 71 81 66 84 70 87 62 99 60 99", PLUM, 4)
    b.part("M21 88 27 87 27 93 21 94", WOOD, 3, 0, 1)
    b.part(b.p.box(48, 60, 9, 16), PALE, 3)
    b.part("M42 72 Q30 62 20 69 Q12 73 4 67 L6 73 2 76 7 78 5 82 Q18 83 25 76 Q32 72 42 79", GREEN, 3, 3)  # fmt: skip
    b.detail("M13 73 12 80 M17 72 16 79", GREEN, 5)
    b.part("M54 80 63 79 Q68 88 66 99 L56 99 Q58 90 54 80", GREEN, 3)
    b.detail("M58 90 66 89 M58 93 66 92", GREEN, 5)
    b.part("M39 68 Q50 73 64 69 Q69 76 64 81 Q50 86 37 78 Q35 72 39 68", GREEN, 3, 3)
    b.line("M39 73 Q50 80 65 75", GREEN, 1)
    b.detail("M44 78 Q52 82 62 78 M41 71 47 74", GREEN, 4)


def hat(b: Brush, beaten: bool) -> None:
    crown = (
        "M39 30 40 23 34 20 39 16 35 12 60 10 66 15 62 19 67 22 64 29"
        if beaten
        else "M39 30 Q39 19 35 15 L29 7 Q41 0 58 2 L60 13 Q63 18 64 28"
    )
    felt = b.part(crown, SOOT, 3, 6)
    b.paint("M51 4 55 4 57 14 60 24 56 24 54 15", SOOT, 4, felt)
    b.detail("M36 15 44 16 48 14 M53 13 59 13", SOOT, 1, felt)
    if beaten:
        b.part("M36 12 Q44 0 59 3 Q54 9 36 12", SOOT, 4)
    else:
        b.part("M39 7 45 6 47 11 41 12", PLUM, 4, 0, 1)
    b.part("M39 24 63 21 64 27 39 30", PLUM, 4, 3)
    b.part("M54 22 58 22 59 27 55 27", GOLD, 4, 1)
    b.part("M27 30 Q36 32 50 28 Q66 25 76 22 Q76 29 64 31 L44 35 Q31 38 27 30", SOOT, 3)


def head(b: Brush, beaten: bool) -> None:
    b.part("M37 32 66 29 72 38 66 37 60 50 42 61 41 55 35 59 36 52 29 52 34 45 28 43", SOOT, 2)  # fmt: skip
    skin = (
        "M42 32 65 29 Q67 37 66 43 L67 50 Q64 56 64 62 L64 72 Q62 75 58 73 Q47 66 43 55"
    )
    face = b.part(skin, PALE, 5, 0)
    b.paint("M40 30 47 30 45 46 48 52 53 55 49 58 Q52 68 61 74 L40 70", PALE, 4, face)
    b.paint("M43 52 48 55 47 59 54 70 44 64", PALE, 3, face)
    b.paint("M46 50 55 49 52 51 55 51 47 54 M59 69 64 67 64 71 60 72", WHITE, 2, face)
    b.part("M43 45 35 39 Q35 51 43 54", PALE, 4, 1)
    b.detail("M38 44 41 50", PALE, 2)
    b.part("M41 33 51 32 45 37 43 47", SOOT, 2, 0)
    cast(b, b.area("M30 20 70 20 66 31 40 35"), face)
    if beaten:
        b.paint(b.p.oval(51, 45, 6.5, 6), PLUM, 4, face)
        b.paint(b.stroke("M47 46 Q51 43 55 46", 1.8), PLUM, 0)
        b.part(b.p.oval(64, 44, 4, 4.6), WHITE, 6, 0, 1)
        spiral(b, 64, 44, 3, 3.6)
        b.line("M46 39 54 36 M61 36 66 38", SOOT, 0)
        mouth(b, "M52 65 Q53 59 57 61 Q60 63 63 60 L62 66 Q57 63 52 65", PALE, "M56 59 59 59 59 64 56 64")  # fmt: skip
    elif b.scale < 0.8:
        stamp(b, 46, 38, SMALL, PALE, GREEN)
        stamp(
            b, 49, 59, "#........ ##....... .#w#####. ..#wwd#.. ...###...", PALE, GOLD
        )
    else:
        stamp(b, 47, 38, EYES, PALE, GREEN)
        stamp(b, 48, 55, GRIN, PALE, GOLD)
    if b.scale < 0.8:
        stamp(b, 58, 48, NOSE, PALE, GOLD)
    else:
        nose(b)
    hat(b, beaten)


def nose(b: Brush) -> None:
    b.paint("M59 46 61 46 Q66 50 74 56 Q66 58 58 56", PALE, 5)
    b.paint("M58 54 73 55 66 58 58 57", PALE, 3)
    b.line("M61 47 Q66 50 74 56 L66 58 60 57", PALE, 1)
    b.detail("M61 49 68 54", PALE, 6)
    b.detail("M58 54 58 56", PALE, 2)


def draw(b: Brush, beaten: bool = False) -> None:
    sweep(b, 16, 30 + 14 * beaten, beaten)
    body(b.turned(48, 96, 0, 3 * beaten))
    head(b.turned(52, 68, 0.17, 4) if beaten else b, beaten)
    if beaten:
        star(b, 88, 12, 5)
        star(b, 27, 14, 5)
