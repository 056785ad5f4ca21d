"""Bo, the roofer."""

from .brush import Brush
from .features import cast, mouth, plaster, spiral, stamp, star
from .palette import BLUE, FIRE, GINGER, GOLD, RED, RUDDY, STEEL, WHITE

EYES = """
...#####...........####..
..#gg#w##.........#g#w##.
.#www###w#........ww###w.
.1wwwbcbw1........wwbcbw.
2..22222...........2222..
.2.......................
"""
SMALL = """
.####.....###.
1ww##1...1w##.
.wwb#.....wb#.
"""


def body(b: Brush) -> None:
    skin = b.part("M1 99 Q-1 70 16 65 L32 54 68 56 82 66 Q96 72 95 99", RUDDY, 4, 5)
    b.paint("M7 74 Q11 67 19 68 L16 73 M84 71 Q91 74 92 83 L87 78", RUDDY, 5)
    b.paint(
        "M2 88 Q10 92 17 84 L20 99 0 99 M82 80 88 92 94 93 94 99 80 99", RUDDY, 3, skin
    )
    b.detail("M5 90 Q11 92 16 87", RUDDY, 2)
    b.paint("M10 79 Q7 75 6 79 L10 85 14 79 Q13 75 10 79", RED, 3)
    b.part("M18 64 28 58 Q34 82 54 82 Q70 80 72 60 L80 65 Q80 82 86 99 L16 99 Q24 80 18 64", WHITE, 5, 4)  # fmt: skip
    b.part("M29 87 79 87 81 99 27 99", BLUE, 3, 3)
    b.part("M22 62 29 58 Q36 72 38 89 L30 89 Q29 74 22 62", BLUE, 3)
    b.part("M72 60 77 63 Q79 76 79 89 L73 89", BLUE, 3)
    b.detail("M41 90 70 90", BLUE, 5)
    for x in (34, 76):
        b.part(b.p.box(x - 3, 83, 7, 4), STEEL, 4, 1)
        b.part(b.p.oval(x + 0.5, 91.5, 2.6), GOLD, 4, 1)


def head(b: Brush, beaten: bool) -> None:
    b.part("M27 28 40 28 40 56 29 54", GINGER, 2)
    face = b.part("M34 24 73 24 Q75 34 74 39 Q79 46 75 56 L54 70 33 56", RUDDY, 4, 0)
    b.paint("M32 24 41 24 Q38 40 42 54 L32 56", RUDDY, 3, face)
    b.part("M34 38 Q26 32 26 41 Q27 49 34 49", RUDDY, 4)
    b.detail("M32 40 Q28 37 30 44", RUDDY, 1)
    b.paint(b.p.oval(47, 46, 5.5, 3.4) | b.p.oval(73, 46, 3, 3), RUDDY, 3, face)
    b.paint(b.p.oval(48, 44.5, 2, 1), RUDDY, 5)
    beard = b.part(
        "M34 32 38 32 Q37 50 47 52 L70 52 76 48 Q81 56 79 64 L81 68 77 69 Q77 76 71 80 "
        "L70 78 Q67 85 61 87 L60 84 53 88 51 83 44 84 44 80 Q37 79 35 73 L31 73 33 68 "
        "Q28 62 30 57 L28 55 33 50",
        GINGER, 3, 5,
    )  # fmt: skip
    b.paint("M39 55 44 58 44 68 41 64 39 66 M52 73 Q61 76 70 71 L67 79 64 76 60 82 58 77 54 80 M73 60 77 56 77 65 74 71", GINGER, 4, beard)  # fmt: skip
    b.detail("M35 58 Q34 65 39 72 M43 71 47 79 M51 77 53 83 M63 79 62 83 M73 71 71 76", GINGER, 1)  # fmt: skip
    b.detail("M41 57 42 61 M58 75 59 78 M66 74 65 76", GINGER, 5)
    if beaten:
        mouth(b, "M51 67 Q52 57 61 57 Q69 57 69 66 Q60 63 51 67", GINGER, "M54 56 59 56 59 61 54 61 M63 56 67 56 67 61 63 61")  # fmt: skip
        b.part("M57 65 65 64 Q67 73 62 73 Q57 73 57 65", RED, 4, 1, 1)
    else:
        mouth(b, "M47 55 72 55 Q71 70 60 70 Q50 69 47 55", GINGER, "M46 54 74 54 72 60 60 62 48 60", "M52 70 Q58 62 67 67 L64 72")  # fmt: skip
        b.detail("M55 58 55 60 M60 58 60 61 M65 58 65 60", WHITE, 3)
    b.part("M61 50 Q52 48 47 53 L42 52 Q45 60 55 57 L62 54 Q70 59 76 55 L78 50 73 52 Q68 48 61 50", GINGER, 4, 2, 1)  # fmt: skip
    nose = b.part("M59 42 Q66 39 69 45 Q71 52 62 52 Q55 52 55 47", RUDDY, 3, 2, 1)
    b.paint("M54 40 64 37 64 43 56 46", RUDDY, 4)
    b.paint(b.p.oval(64.5, 45, 2.2, 1.6), RUDDY, 6, nose)
    h = b.turned(52, 28, -0.3, -2) if beaten else b
    if beaten:
        b.part("M60 24 Q60 12 67 13 Q73 15 72 26", RUDDY, 3)
        h = Brush(b.c, h.place(-5, -1), h.scale, h.angle)
    shell = h.part("M27 29 Q26 5 51 4 Q73 4 75 26", FIRE, 3, 6)
    h.paint("M38 14 Q42 8 49 7 L50 11 Q44 13 42 19 M66 10 Q72 15 72 22 L69 22", FIRE, 4, shell)  # fmt: skip
    h.part("M49 3 Q63 0 67 24 L59 24 Q58 8 49 3", FIRE, 4, 2, 1)
    h.line("M58 5 Q62 9 63 15", FIRE, 6)
    h.part("M35 21 44 20 44 23 35 24", WHITE, 5, 0, 2)
    brim = h.part("M23 30 Q50 20 76 23 L85 28 Q84 31 76 29 Q50 26 24 34", FIRE, 4, 2)
    cast(b, brim, face & ~shell, 4)
    if beaten:
        h.line("M45 5 47 11 43 14 47 18", FIRE, 0)
        for x, rx in ((49, 5.4), (69, 4)):
            b.part(b.p.oval(x, 38, rx, 5), WHITE, 6, 0, 1)
            spiral(b, x, 38, rx - 1, 4)
        b.part("M41 33 52 27 54 30 43 34 M65 27 75 31 74 33 64 30", GINGER, 3, 0, 1)
        plaster(b, 63, 46)
        return
    b.part("M42 35 Q46 29 55 32 L55 34 Q48 33 42 35 M64 32 Q70 29 75 34 L64 34", GINGER, 3, 0, 1)  # fmt: skip
    stamp(b, 45 if b.scale > 0.8 else 46, 36, EYES if b.scale > 0.8 else SMALL, RUDDY, BLUE)  # fmt: skip


def draw(b: Brush, beaten: bool = False) -> None:
    body(b.turned(48, 96, 0, 3 * beaten))
    head(b.turned(52, 62, 0.1, 5) if beaten else b, beaten)
    if beaten:
        star(b, 88, 14, 5.5)
        star(b, 10, 26, 5)
