"""Juno, the bicycle courier."""

from .brush import Brush
from .features import cast, mouth, plaster, stamp, star, sweat
from .palette import BROWN, GOLD, RED, SOOT, STEEL, TEAL, WHITE, WOOD

EYES = """
....................####.
.####..............##..##
..######..........##.....
.....####................
.........................
##.22222.................
.########..........#####.
.##gg#w#g#........#g#w###
..#ww###ww........gw###w.
..2wwb#bww........wwb#bw.
...2wcdcw..........wcdc..
....22222..........2222..
"""
SMALL = """
###...........
..###......###
..........#...
#####.....####
.ww##w....w##.
.wwb#w....wb#.
..222.....22..
"""


def body(b: Brush) -> None:
    b.part("M30 68 Q48 58 68 68 L68 80 30 80", RED, 1, 0)
    coat = b.part("M4 99 Q5 77 22 73 L36 69 64 70 Q83 73 87 84 L90 99", RED, 3, 5)
    b.paint(
        "M10 83 Q14 75 26 74 L23 78 Q16 78 10 83 M70 74 Q81 76 84 84 L77 79", RED, 4
    )
    b.paint("M22 80 Q27 88 24 99 L17 99 21 92 14 93 21 88 M74 82 79 99 72 99", RED, 2)
    b.line("M24 78 Q28 88 25 98 M75 82 Q78 90 77 98 M8 90 15 87", RED, 1, coat)
    b.line("M13 79 19 76 M75 76 80 79", RED, 5)
    b.part("M42 72 63 72 66 99 51 99", WHITE, 4, 4)
    neck = b.part("M42 54 58 58 58 70 62 74 Q55 83 41 72", BROWN, 3, 0)
    b.paint("M40 54 60 58 58 70 Q50 71 45 65 L45 75 40 73", BROWN, 2, neck)
    b.part("M39 63 Q42 73 51 80 L47 85 Q35 80 30 70 Q33 64 39 63", SOOT, 3)
    b.part("M61 65 Q69 66 70 72 L65 83 62 79 Q63 72 61 65", SOOT, 3)
    b.detail("M33 70 Q38 78 47 82 M67 70 64 79", GOLD, 4)
    b.line("M50 84 54 98 M65 84 67 98", STEEL, 4)
    b.part("M21 74 29 71 Q46 86 70 97 L55 99 Q36 88 21 74", WOOD, 3)
    b.detail("M27 75 Q42 88 59 96", WOOD, 5)
    b.part("M38 80 46 85 41 93 33 87", STEEL, 5, 1)
    b.part("M38 84 42 86 40 89 37 87", TEAL, 4, 0, 1)


def head(b: Brush, beaten: bool) -> None:
    if beaten:
        tail = "M36 22 Q22 8 15 24 Q9 38 14 52 L10 60 17 57 20 68 Q29 54 25 40 Q24 28 34 29"
    else:
        tail = "M37 20 Q32 2 18 5 Q5 9 7 27 Q8 36 2 43 L9 41 Q10 50 5 57 Q22 50 22 32 Q22 20 32 27"
    hair = b.part(tail, SOOT, 2, 3)
    b.paint("M12 17 Q16 7 26 9 L31 15 24 12 24 15 19 13 17 18 16 15", SOOT, 4, hair)
    b.detail("M19 18 Q13 28 15 38 L12 47 M11 22 11 33", SOOT, 3, hair)
    b.part("M28 18 33 15 37 21 31 25", TEAL, 4)
    b.part("M32 30 50 30 46 58 38 58 Q30 48 32 30", SOOT, 2)
    skin = (
        "M39 26 68 24 Q71 33 69 40 Q72 46 70 52 Q67 62 61 66 Q57 68 52 65 Q42 61 39 52"
    )
    face = b.part(skin, BROWN, 4, 0)
    b.paint("M38 26 44 26 Q41 42 44 50 Q46 60 59 66 L50 68 36 56", BROWN, 3, face)
    b.paint(
        "M47 50 Q51 48 54 50 L49 52 M65 49 69 48 68 51 M58 63 62 62 60 65", BROWN, 5
    )
    b.paint("M58 42 60 44 60 49 57 51", BROWN, 3)
    b.line("M62 44 64 50 62 52", BROWN, 2)
    b.detail("M61 45 62 49", BROWN, 6)
    b.detail("M58 51 59 52", BROWN, 1)
    b.part("M40 43 Q34 37 33 44 Q33 51 40 52", BROWN, 3, 1)
    b.detail("M38 45 Q35 42 36 47 L38 49", BROWN, 1)
    b.paint(b.p.ring(37, 55, 3.4, 1.4), GOLD, 4)
    b.part("M37 30 46 28 Q42 36 41 48 L38 40", SOOT, 2, 1)
    b.part("M35 29 Q22 28 12 38 Q15 43 22 41 L36 37", GOLD, 3)
    cap = b.part("M31 36 Q27 12 49 10 Q69 9 71 28 Q52 24 31 36", GOLD, 4, 5)
    cast(b, cap, face)
    b.paint("M44 14 Q54 10 63 16 Q53 14 46 19", GOLD, 5)
    b.detail("M47 11 Q39 17 39 30 M32 32 Q42 26 51 24", GOLD, 2)
    b.part("M44 10 45 8 50 8 50 10", RED, 3, 1)
    b.part("M53 25 Q53 17 60 17 Q66 17 67 25", SOOT, 1, 0)
    b.part("M52 25 68 25 68 27 52 27", RED, 3, 1)
    b.part("M56 23 Q62 14 72 18 L78 24 73 23 Q77 28 75 33 Q71 24 65 23 L63 24", SOOT, 2, 1)  # fmt: skip
    b.detail("M62 20 Q67 17 72 21", SOOT, 4)
    if beaten:
        b.paint(b.stroke("M45 37 Q51 37 55 33 M63 33 68 36", 1.8), SOOT, 0)
        b.paint(b.stroke("M46 40 54 44 46 46", 1.8), SOOT, 0)
        white = b.part(b.p.oval(66, 43.5, 3, 3.4), WHITE, 5, 0)
        b.paint(b.p.oval(66, 43, 1.6, 2.2), SOOT, 0)
        b.paint("M60 38 72 38 72 42 60 41", BROWN, 2, white)
        mouth(b, "M50 59 Q52 54 58 56 L65 56 63 60 Q56 59 50 61", BROWN, "M48 52 68 52 68 62 48 62")  # fmt: skip
        b.line("M54 56 54 59 M59 57 59 59", WHITE, 2)
        plaster(b, 46, 52)
        sweat(b, 77, 44)
    elif b.scale < 0.8:
        stamp(b, 45, 34, SMALL, BROWN, WOOD)
        stamp(b, 48, 53, "1......... .11....11. .1wwwww1.. ..1www1... ...111....", BROWN, WOOD)  # fmt: skip
    else:
        stamp(b, 44, 34, EYES, BROWN, WOOD)
        mouth(b, "M49 53 Q56 58 64 57 Q61 61 56 60 Q51 59 49 53", BROWN, "M48 52 68 52 68 58 56 60 48 57")  # fmt: skip
        b.line("M47 53 49 51", BROWN, 2)


def draw(b: Brush, beaten: bool = False) -> None:
    body(b.turned(48, 96, 0, 3 * beaten))
    head(b.turned(52, 62, 0.16, 4) if beaten else b, beaten)
    if beaten:
        star(b, 86, 17, 5.5)
        star(b, 9, 12, 4.5)
