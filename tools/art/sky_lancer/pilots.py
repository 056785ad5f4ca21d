"""The pilots' portraits."""

from ..canvas import Canvas, Ramp, grid
from ..shapes import bayer, moved, shrunk
from .palette import BLUE, DAWN, FIRE, GOLD, KEYS, PEARL, SKIN, STEEL, TEAL, VIOLET

# Features are centred on a face 26 pixels wide.
HER = """
..aaa................aaa..
....aaaa..........aaaa....
.......aa........aa.......
.#######J........J#######.
##yzaab##........##zaab###
.Jyzaabz..........yzaaby..
..yzcdcz..........ycdcyx..
...JdedJ.....J.....dedI...
.............J............
.............J............
...........L.JJ...........
............JI............
..........................
................I.........
.........IqqqqqI..........
...........KKK............
"""
HIM = """
.xyyx...............wxxw..
wxyyyyxw.........wxxxxxww.
..IIwxxxw.......wwwwHHI...
..H######I......H######H..
..IyzgzyH.......HHxzgywH..
...xyggyI...KI...Hxggxw...
....IIII....KI....HHHH....
..I.........KIH...........
...I.......KKIH...........
..........JKJIIH..........
..........HHIHHH..........
.......xyyyyxxxxxww.......
.....xyyyyxxwwxxxxwwv.....
....xyxxwgggggggggwwwv....
....xw...gzzzzzyxg...v....
..........HgggggH.........
...........KKJJ...........
"""


def bust(sky: Ramp, suit: Ramp, trim: Ramp, shoulders: int) -> Canvas:
    c = Canvas(64, 64)
    p, m = c.pen(), c.mirrored()
    c.fill(c.everywhere, sky, 1.2 + p.y / 30 + bayer(64, 64) * 0.4)
    c.shade((p.x + p.y) % 26 < 3, 1)
    c.dome(m.poly(0, 50, 14, 51, shoulders, 57, shoulders + 3, 64, 0, 64), suit, 3)
    c.plate(m.poly(19, 53, shoulders, 55, shoulders + 4, 64, 22, 64), trim, 4)
    c.plate(m.box(13, 53, 4, 12), STEEL, 3)
    c.plate(m.box(12, 59, 6, 3), GOLD, 4)
    c.fill(m.box(0, 46, 6, 12), SKIN, 2)
    c.tube(m.poly(0, 57, 6, 54, 8, 48, 11, 50, 11, 58, 0, 63), trim, 3)
    return c


def helmet(c: Canvas, shell: Ramp, level: int, trim: Ramp) -> None:
    m = c.mirrored()
    dome = m.oval(0, 24, 21.5, 21) | m.poly(0, 24, 21, 26, 19, 44, 12, 52, 9, 48, 0, 44)
    c.fill(~shrunk(~dome), STEEL, 0)
    c.dome(dome, shell, level, 0)
    c.tint(dome & (m.x < 4) & (m.y < 20), trim, 3 - level)
    c.dome(m.oval(20.5, 33, 4, 7.5), trim, 3)
    c.fill(m.box(21, 31, 1, 4), GOLD, 5)
    c.fill(m.poly(0, 20, 13, 21, 16, 26, 15, 42, 9, 50, 0, 50), STEEL, 1)


def face(c: Canvas, jaw: tuple[float, ...], level: int) -> None:
    p, mask = c.pen(), c.mirrored().poly(0, 22, 13, 22, 14, 34, *jaw)
    c.fill(~shrunk(~mask), SKIN, 0)
    c.fill(mask, SKIN, level)
    c.shade(mask & ~moved(mask, -3, -1), -1)
    c.shade(mask & ~moved(mask, -1, -1), -1)
    c.shade(mask & (p.y < 27), -1)
    c.shade(p.oval(23, 40, 2.5, 1) | p.box(31, 37, 1, 3), 1)


def first() -> Canvas:
    c = bust(BLUE, PEARL, BLUE, 25)
    p, m = c.pen(), c.mirrored()
    helmet(c, PEARL, 4, BLUE)
    face(c, (12.5, 42, 8, 48, 2, 52, 0, 52), 5)
    c.paste(grid(HER, KEYS), 19, 30)
    hair = m.poly(11, 22, 16, 24, 16, 40, 12, 49, 13, 34)
    hair |= p.poly(
        18,
        21,
        46,
        21,
        46,
        31,
        40,
        25,
        39,
        29,
        35,
        25,
        31,
        32,
        29,
        25,
        24,
        29,
        23,
        26,
        18,
        32,
    )
    c.shade(moved(hair, 1, 1) & ~hair & (m.x < 13), -1)
    c.plate(hair, VIOLET[:2] + DAWN[1:6], 2, 0)
    visor = m.poly(0, 14, 10, 12, 17, 14, 19, 22, 12, 22, 0, 24)
    c.plate(~shrunk(~visor), GOLD, 4)
    c.fill(visor, BLUE, 1 + (p.y - 11) / 4)
    c.shade(visor & ((abs(p.x + p.y - 40) < 2) | (abs(p.x + p.y - 45) < 1)), 3)
    c.tube(m.poly(0, 0, 1, 0, 3, 11, 0, 16), GOLD, 4)
    c.plate(m.poly(21, 28, 22, 18, 29, 8, 28, 19, 24, 29), GOLD, 4)
    return c


def second() -> Canvas:
    c = bust(TEAL, FIRE, TEAL, 28)
    p, m = c.pen(), c.mirrored()
    helmet(c, FIRE, 3, TEAL)
    face(c, (13.5, 44, 10, 50, 4, 53, 0, 53), 3)
    beard = m.poly(14, 38, 14, 46, 10, 53, 3, 57, 0, 57, 0, 48, 6, 48, 10, 44)
    c.dome(beard, PEARL, 3)
    c.shade(beard & ((p.x // 1 + p.y // 3) % 3 == 0), -1)
    c.paste(grid(HIM, KEYS), 19, 29)
    c.plate(m.poly(0, 15, 20, 16, 21.5, 22, 0, 21), STEEL, 3)
    c.dome(m.oval(8, 18, 7.5, 6.5), GOLD, 3)
    c.dome(m.oval(8, 18, 5.2, 4.4), TEAL, 3)
    c.fill(p.line(22, 18, 24, 16) | p.line(38, 18, 40, 16), TEAL, 6)
    c.plate(p.line(53, 37, 49, 47, 43, 49, width=1.8), STEEL, 4)
    c.dome(p.oval(42, 49, 2.6, 2), STEEL, 3)
    c.tube(p.box(9, 5, 2, 22), STEEL, 4)
    c.dome(p.oval(10, 5, 2), FIRE, 4)
    return c
