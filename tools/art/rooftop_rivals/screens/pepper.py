"""Pepper, who keeps the noodle stall."""

from .brush import Brush
from .features import mouth, plaster, spiral, stamp, star
from .palette import BLUE, GOLD, JADE, RED, RUDDY, SOOT, STEEL, TAN, WHITE, WOOD

EYES = """
###......................
.#####................###
..gg####...........####g.
..www#w##.........##w#ww.
..www###w.........w###ww.
...wwb#bw.........wb#bw..
....3333...........333...
"""
SMALL = """
.bb..............bb
.bwwb..........bwwb
..bwwwb......bwwwb.
..11bbwwb..bwwbb1..
.1ww##bb1..1b##ww1.
1wwww###1111###www1
1wwww##w1..1w##www1
1dwww##w1..1w##wwd1
.1dwwww1....1wwwd1.
..11111......1111..
...................
...................
...................
........111111.....
.......1wwwwww1....
.......1######1....
......11.3333.1....
"""


def body(b: Brush) -> None:
    b.part(b.p.line(14, 60, 5, 40, width=4), WOOD, 3, 1)
    b.part(b.p.oval(25, 76, 22), STEEL, 3, 2)
    wok = b.part(b.p.oval(26, 77, 19), SOOT, 2, 4)
    b.detail("M11 73 Q13 64 21 61", SOOT, 4, wok)
    b.part("M12 99 Q12 77 34 72 L64 72 Q82 77 84 99", JADE, 3, 5)
    b.paint("M18 86 Q21 79 28 77 L26 82", JADE, 4)
    b.line("M27 87 25 98 M16 93 22 91", JADE, 1)
    b.part("M32 74 37 73 41 87 63 87 65 74 69 75 69 99 35 99", WHITE, 5, 2)
    b.detail("M42 90 65 90", WHITE, 3)
    b.detail("M46 93 46 98 M60 93 60 98 M46 93 60 93", WHITE, 3)
    b.part("M38 69 64 69 64 79 56 83 54 80 51 83 39 78", JADE, 4)
    b.line("M40 77 51 82 54 79 56 82 63 78", GOLD, 4)


def ladle(b: Brush) -> None:
    b.part(b.p.line(81, 98, 85, 46, width=2.6), STEEL, 4, 1)
    b.part(b.p.oval(85.5, 38, 8.5, 9.5), STEEL, 4, 2)
    bowl = b.part(b.p.oval(85, 38, 5.5, 6.5), STEEL, 2, 0, 3)
    b.paint(bowl & ~b.p.oval(86.5, 36, 5.5, 6.5), STEEL, 5)
    b.part("M73 99 75 88 89 88 92 99", JADE, 3, 3)
    b.part("M74 86 90 86 91 90 73 90", WHITE, 5, 1)
    b.part("M76 75 Q82 70 89 74 Q92 80 88 85 L78 85 Q74 81 76 75", TAN, 4)
    b.line("M82 77 89 77 M82 81 89 81 M77 76 81 75 82 79 79 80", TAN, 2)


def head(b: Brush, beaten: bool) -> None:
    sticks = (
        ("M17 20 50 9", "M26 3 29 9 44 24")
        if beaten
        else ("M15 11 54 18", "M21 25 51 3")
    )
    for stick in sticks:
        b.part(b.stroke(stick, 2), RED, 4, 0)
    b.part(b.p.oval(35, 17, 11, 10), WHITE, 3, 4)
    b.detail("M28 21 Q27 11 37 10 M32 22 Q32 14 42 13", WHITE, 1)
    b.detail("M31 14 Q34 10 40 11", WHITE, 5)
    b.part("M29 26 Q35 19 45 20 L45 26 32 30", JADE, 4, 1)
    hair = b.part("M26 54 Q18 26 46 22 Q70 19 73 42 L70 52 34 62", WHITE, 3, 4)
    b.paint("M34 31 Q44 22 56 25 L52 28 46 28 44 32 40 31 37 35 M62 26 Q69 28 70 36", WHITE, 5, hair)  # fmt: skip
    b.detail("M53 29 Q36 28 29 44 M50 25 Q34 25 27 37 M47 34 Q37 36 33 45", WHITE, 2)
    skin = (
        "M36 50 Q40 36 58 31 Q68 34 71 44 L71 52 Q77 61 70 69 Q64 77 54 76 Q38 75 34 62"
    )
    face = b.part(skin, TAN, 4, 0, 1)
    b.paint("M30 50 Q38 34 58 30 L58 34 Q42 39 40 52 Q37 70 58 74 L66 73 56 80 30 76", TAN, 3, face)  # fmt: skip
    b.paint(b.p.oval(45, 62, 4.5, 2.8) | b.p.oval(71, 61, 2.5), RUDDY, 3, face)
    b.detail(
        "M53 37 Q58 35 63 37 M57 41 58 46 M60 41 59 45 M41 66 Q43 71 48 72", TAN, 3
    )
    b.detail("M53 60 Q49 63 49 68 M67 61 69 65", TAN, 2)
    b.part("M36 51 Q29 46 29 53 Q29 60 36 61", TAN, 4)
    b.detail("M34 53 Q31 51 33 57", TAN, 2)
    b.part(b.p.oval(33, 63, 2.2), JADE, 4, 1)
    g = b.turned(58, 52, -0.22, 1) if beaten else b
    g.line("M41 50 35 49 M56 50 61 50", GOLD, 1)
    small = b.scale < 0.8
    for x, rx in () if small else ((48.5, 7.6), (67, 6.2)):
        g.paint(g.p.oval(x, 51, rx + 1, 8.4), GOLD, 0)
        g.paint(g.p.oval(x, 51, rx, 7.4), GOLD, 3)
        lens = g.paint(g.p.oval(x, 51, rx - 1.1, 6.3), *((BLUE, 6) if beaten else (TAN, 5)))  # fmt: skip
        if beaten:
            spiral(g, x, 51, rx - 2, 5.2)
        else:
            g.detail(f"M{x} 57 {x + 5} 54", BLUE, 6, lens)
    b.paint("M57 53 60 53 Q66 59 61 61 L56 60", TAN, 5)
    b.line("M61 55 Q66 60 60 61 L56 60", TAN, 2)
    if beaten:
        b.part("M42 42 53 37 54 39 43 43 M63 37 72 39 72 41 63 39", WHITE, 5, 0, 1)
        mouth(b, "M53 70 Q54 64 59 65 Q65 64 65 69 Q60 67 53 70", TAN, "M58 63 61 63 61 67 58 67")  # fmt: skip
        b.line("M56 23 Q58 14 64 17 M68 29 Q76 23 78 30 M25 44 Q17 43 19 51", WHITE, 4)
        plaster(b, 45, 66)
        return
    if small:
        stamp(b, 40, 39, SMALL, TAN, WHITE)
        return
    stamp(b, 44, 47, EYES, TAN, WOOD)
    b.part("M41 39 Q49 40 56 46 L55 47 42 43 M61 46 Q66 41 73 39 L73 42 62 47", WHITE, 5, 0, 1)  # fmt: skip
    mouth(b, "M53 65 Q59 63 65 64 L66 70 Q58 70 51 73", TAN, "M54 62 64 62 64 67 54 67", "M54 72 Q58 67 64 70 L60 74")  # fmt: skip


def draw(b: Brush, beaten: bool = False) -> None:
    body(b.turned(48, 96, 0, 3 * beaten))
    head(b.turned(52, 68, 0.13, 4) if beaten else b, beaten)
    if beaten:
        star(b, 86, 20, 5.5)
        star(b, 11, 30, 4.5)
    elif b.scale > 0.8:
        ladle(b)
