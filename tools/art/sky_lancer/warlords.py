"""The bosses of stages 2 to 5. Each faces down, with its core at the centre of the frame."""

import numpy as np

from ..canvas import Canvas, sheet
from ..shapes import Pen, grown, shrunk
from .boss import grille, socket
from .boss_parts import armour, battered, exhaust, eyes, gun, limb
from .enemies import fan
from .palette import BLUE, FIRE, GOLD, PEARL, RED, STEEL, TEAL


def scorpion() -> Canvas:
    c = Canvas(160, 144)
    m = c.mirrored()
    for y, reach, lean in ((54, 54, -14), (63, 64, -8), (73, 67, 2)):
        knee = y + lean
        c.plate(
            m.poly(
                reach - 4,
                knee - 3,
                reach + 5,
                knee - 2,
                reach + 11,
                knee + 16,
                reach,
                knee + 6,
            ),
            STEEL,
            5,
        )
        limb(c, m, 7, GOLD, 22, y, 38, y + lean * 0.8 - 2, reach, knee)
        c.dome(m.oval(reach, knee, 4.4), RED, 3)
    c.plate(m.oval(0, 66, 31, 34), STEEL, 2)
    for y, half in ((30, 20), (39, 26), (49, 30)):
        armour(
            c,
            m.poly(0, y + 2, half - 6, y, half, y + 4, half + 2, y + 14, 0, y + 16),
            GOLD,
        )
        c.tint(m.box(half - 9, y + 2, 3, 12), RED)
    for x in (1, 3.6):
        gun(c, m, x * 4 + 2, 92, 113 - x * 1.5, 1.5)
    c.plate(m.poly(7, 100, 16, 98, 15, 112, 7, 122, 10, 111), PEARL, 4)
    armour(c, m.poly(0, 60, 28, 62, 30, 80, 22, 96, 10, 105, 0, 107), GOLD, 3)
    armour(c, m.poly(0, 88, 17, 86, 14, 99, 0, 106), RED)
    eyes(c, m.poly(3, 97, 12, 92, 11, 97, 4, 100), TEAL)
    c.dome(m.oval(32, 73, 12), RED, 3, 2)
    c.fill(m.oval(32, 73, 9.4), STEEL, 0)
    for x in (48, 112):
        fan(c, x, 73, 8.6, 0, 4)
    limb(c, m, 9, STEEL, 25, 91, 44, 93, 58, 96)
    gun(c, m, 56, 112, 130)
    armour(
        c,
        m.poly(40, 108, 51, 112, 48, 122, 52, 126, 49, 129, 53, 139, 43, 134, 37, 121),
        RED,
        3,
    )
    armour(
        c,
        m.poly(
            60,
            110,
            75,
            104,
            78,
            120,
            72,
            134,
            58,
            143,
            63,
            133,
            60,
            130,
            65,
            126,
            61,
            122,
        ),
        RED,
        3,
    )
    c.tint(m.box(36, 131, 42, 12) & c.solid, PEARL, 1)
    armour(
        c,
        m.poly(50, 92, 64, 89, 74, 97, 76, 109, 62, 117, 50, 117, 41, 110, 43, 99),
        GOLD,
        3,
    )
    grille(c, m, m.box(53, 97, 10, 9))
    c.tint(m.box(44, 110, 30, 3), RED)
    c.groove(
        m.line(45, 101, 51, 102) | m.line(66, 101, 73, 99) | m.line(58, 91, 58, 95)
    )
    socket(c)
    # The tail rises behind, swings out to one side and comes back over the body.
    p = c.pen()
    joints = ((84, 33), (97, 31), (109, 26), (115, 16), (107, 8), (95, 8))
    c.plate(p.line(*(n for joint in joints for n in joint), width=7), STEEL, 3, 2)
    for x, y in joints[2:4]:
        spur = Pen(160, 144, (x, y), angle=np.arctan2(y - 19, (x - 98) * 2.2))
        c.plate(spur.poly(4, -3.5, 14, 0, 4, 3.5), PEARL, 4)
    for x, y in joints:
        c.fill(p.oval(x, y, 7.4), STEEL, 1)
        c.dome(p.oval(x, y, 6.4), GOLD, 3, 0)
        c.dome(p.oval(x, y, 3), RED, 3, 0)
    gun(c, m, 0, 26, 52, 3)
    c.plate(m.poly(5, 22, 11, 16, 11, 32, 7, 41), PEARL, 4, 2)
    armour(c, m.poly(0, 2, 6, 3, 10, 10, 9, 22, 4, 33, 0, 33), RED, 3)
    c.tint(m.box(0, 7, 10, 2) | m.box(0, 27, 7, 2), GOLD, 1)
    eyes(c, m.poly(0, 12, 3.5, 17, 0, 24), TEAL)
    return c


def manta() -> Canvas:
    c = Canvas(192, 112)
    m = c.mirrored()
    for x, top in ((16, 15), (29, 22)):
        exhaust(c, m, x, top, BLUE)
    for x, y in ((44, 31), (56, 28), (68, 24)):
        c.plate(m.poly(x - 5, y + 9, x, y - 11, x + 5, y + 6), TEAL, 4)
        c.shade(m.poly(x, y - 11, x + 5, y + 6, x, y + 8), -2)
    gun(c, m, 40, 66, 91)
    gun(c, m, 64, 52, 76)
    wing = m.poly(
        0,
        26,
        20,
        29,
        40,
        35,
        58,
        33,
        76,
        25,
        94,
        8,
        92,
        28,
        83,
        47,
        66,
        64,
        46,
        76,
        26,
        88,
        0,
        92,
    )
    c.plate(wing, TEAL, 3)
    hem = shrunk(wing, 3)
    ray = m.turn(0, 130)
    for i, start in enumerate(np.arange(-0.222, -0.13, 0.021)):
        feather = hem & (ray > start) & (ray < start + 0.0195)
        armour(c, feather, PEARL, 4 + i % 2)
    arc = np.hypot(m.x * 0.8, m.y + 14)
    spar = m.poly(20, 33, 40, 39, 58, 37, 78, 29, 72, 37, 58, 43, 40, 47, 22, 46)
    c.plate(spar, STEEL, 3)
    c.shade(shrunk(spar) & (m.x % 3 < 1), -2)
    c.fill(m.line(27, 41, 40, 43, 58, 40, 68, 36) & (m.x % 9 > 3), TEAL, 5)
    c.tint(hem & (abs(arc - 72) < 2), TEAL, -1)
    c.tint(hem & (abs(arc - 77) < 0.7), TEAL, -2)
    c.plate(m.line(93, 14, 90, 29, 82, 46, 65, 63, 45, 75, 26, 86, width=3.4), TEAL, 4)
    for x, y in ((40, 62), (64, 50)):
        c.dome(m.oval(x, y, 8 - x // 32), STEEL, 4, 2)
        c.tint(m.box(x - 5, y + 3, 10, 2), RED, 1)
        eyes(c, m.poly(x, y - 5, x + 3, y - 1, x, y + 2, x - 3, y - 1), TEAL)
    armour(c, m.poly(14, 80, 26, 80, 27, 94, 22, 106, 14, 111, 17, 100), PEARL, 5, TEAL)
    prow = m.poly(0, 82, 12, 84, 9, 98, 0, 111)
    c.tube(prow, STEEL, 4)
    c.shade(prow & ((m.y + m.x * 0.7) % 4 < 1.3), -2)
    for y in range(0, 26, 5):
        c.tube(m.poly(0, y, 1 + y / 7, y, 3 + y / 5, y + 6, 0, y + 7), PEARL, 4)
    body = m.poly(0, 22, 9, 24, 19, 36, 25, 54, 25, 72, 20, 86, 10, 91, 0, 89)
    armour(c, body, PEARL, 5)
    c.tint(body & m.box(0, 22, 3, 70), TEAL, -2)
    c.groove(body & m.line(0, 34, 22, 41))
    grille(c, m, m.box(6, 30, 4, 6))
    for y in (62, 66, 70):
        c.fill(m.line(18, y, 23, y - 2, width=1.4), STEEL, 2)
    c.plate(m.poly(0, 76, 11, 76, 8, 86, 0, 88), TEAL, 2)
    grille(c, m, m.box(0, 80, 5, 5))
    eyes(c, m.poly(12, 81, 20, 75, 19, 81, 13, 85), FIRE)
    socket(c)
    return c


def tyrant() -> Canvas:
    c = Canvas(144, 144)
    m = c.mirrored()
    for x, top in ((31, 18), (12, 10)):
        c.tube(m.box(x - 6, top + 2, 12, 40), STEEL, 3)
        for y in (11, 19):
            c.tube(m.box(x - 7, top + y, 14, 3), RED, 3)
        c.tube(m.box(x - 8, top + 2, 16, 6), STEEL, 4)
        c.plate(m.oval(x, top + 2, 8, 4), STEEL, 5, 0)
        c.fill(m.oval(x, top + 2, 6.2, 2.6), STEEL, 0)
        flame = m.poly(x - 4, top + 4, x - 5, top - 4, x - 2, top - 1, x, top - 10, x + 2, top - 2, x + 5, top - 6, x + 4, top + 4)  # fmt: skip
        c.fill(flame, FIRE, 2 + shrunk(flame) * 2 + shrunk(flame, 2))
    gun(c, m, 0, 110, 134, 4)
    gun(c, m, 19, 104, 125)
    limb(c, m, 11, STEEL, 40, 56, 59, 72, 55, 104)
    c.tube(m.box(46, 74, 3, 30) | m.box(64, 74, 3, 30), PEARL, 4)
    c.tube(m.box(50, 82, 13, 12), RED, 3)
    head = m.poly(41, 102, 67, 102, 71, 107, 71, 132, 37, 132, 37, 107)
    armour(c, head, STEEL, 4)
    band = m.box(38, 112, 32, 8)
    c.plate(band, GOLD, 4)
    c.tint(band & ((m.x + m.y) % 8 < 4), STEEL, -3)
    c.fill(m.box(39, 129, 30, 10), FIRE, (m.y - 129) / 2 + 0.5)
    c.erase(m.box(39, 136, 30, 4) & (m.x % 8 < 2))
    c.dome(m.oval(54, 107, 3), GOLD, 4)
    grille(c, m, m.box(44, 122, 20, 5))
    belly = m.oval(0, 74, 39, 43)
    armour(c, belly, STEEL, 3)
    away = np.hypot(m.x, m.y - 72)
    c.groove(shrunk(belly) & (m.turn(0, 72) * 12 % 1 < 0.06))
    c.plate(m.ring(0, 72, 31, 14), RED, 3)
    c.fill(m.ring(0, 72, 28, 10), STEEL, 1)
    c.fill(
        m.ring(0, 72, 27, 9) & ((m.turn(0, 72) * 16 + 0.2) % 1 > 0.4),
        FIRE,
        (30 - away) / 2.2,
    )
    armour(c, m.poly(0, 98, 22, 94, 28, 100, 22, 115, 0, 120), RED, 3, GOLD)
    mouth = m.poly(0, 103, 19, 100, 17, 111, 0, 115)
    c.fill(mouth, FIRE, 5.8 - m.x / 6)
    c.plate(mouth & (m.x % 6 > 2.5) & (abs(m.y + m.x * 0.18 - 109) > 1.4), STEEL, 3, 0)
    c.plate(m.poly(48, 44, 66, 27, 61, 50) | m.poly(56, 52, 71, 46, 63, 61), PEARL, 4)
    armour(
        c, m.poly(31, 44, 44, 38, 58, 44, 64, 58, 58, 67, 42, 66, 32, 58), RED, 3, GOLD
    )
    grille(c, m, m.box(43, 48, 10, 11))
    armour(c, m.poly(0, 27, 12, 28, 20, 36, 18, 47, 0, 51), STEEL, 4, GOLD)
    eyes(c, m.poly(2, 42, 14, 36, 13, 42, 4, 45), FIRE)
    c.tube(m.poly(0, 22, 2, 24, 2, 39, 0, 41), GOLD, 4)
    socket(c)
    return c


def spire(c: Canvas, m: Pen, x: float, tip: float, foot: float, half: float) -> None:
    neck = tip + (foot - tip) * 0.45
    c.tube(m.box(x - half, neck, half * 2, foot - neck), STEEL, 2, 2)
    c.fill(m.box(x - 1, neck + 5, 2, foot - neck - 7) & (m.y % 6 < 4), FIRE, 4)
    c.tube(m.poly(x, tip, x + half + 1, neck, x - half - 1, neck), RED, 3)
    c.tint(m.box(x - 2, tip, 4, 7), GOLD, 1)
    c.tube(m.box(x - half - 1, neck, half * 2 + 2, 3), GOLD, 3)


def flagship() -> Canvas:
    c = Canvas(224, 160)
    m = c.mirrored()
    for x, tip, half in ((103, 26, 4), (86, 14, 5), (68, 22, 5), (52, 8, 6)):
        spire(c, m, x, tip, 76, half)
    for x, tip in ((92, 122), (62, 134), (34, 142)):
        gun(c, m, x, 96, tip, 3)
    frame = m.poly(
        0, 50, 44, 54, 76, 60, 110, 56, 110, 92, 100, 106, 72, 116, 44, 126, 0, 130
    )
    c.plate(frame, STEEL, 2)
    c.shade(shrunk(frame) & (m.x % 4 < 1), -1)
    c.plate(m.poly(102, 84, 111, 80, 110, 112, 105, 134, 103, 110), GOLD, 4)
    for x, top, low in ((92, 62, 110), (63, 61, 120)):
        armour(
            c,
            m.poly(
                x - 14,
                top + 2,
                x,
                top - 3,
                x + 14,
                top + 2,
                x + 14,
                low - 16,
                x,
                low,
                x - 14,
                low - 12,
            ),
            RED,
            3,
            GOLD,
        )
        window = m.poly(
            x,
            top + 4,
            x + 6,
            top + 10,
            x + 6,
            top + 21,
            x - 6,
            top + 21,
            x - 6,
            top + 10,
        )
        c.fill(grown(window), STEEL, 0)
        c.fill(
            window,
            FIRE,
            np.where(((m.x - x + 2) % 4 < 1) | (m.y % 6 < 1), 0, (m.y - top) / 4.6),
        )
        c.dome(m.oval(x, low - 16, 7.4), STEEL, 2, 2)
        c.dome(m.oval(x, low - 16, 3), GOLD, 4)
        c.plate(m.poly(x - 17, low - 12, x - 12, low - 10, x - 15, low + 12), GOLD, 3)
    gun(c, m, 0, 130, 158, 4)
    c.plate(m.poly(12, 122, 24, 118, 22, 140, 13, 157, 15, 138), GOLD, 4)
    hull = m.poly(0, 40, 36, 44, 47, 62, 47, 102, 40, 122, 22, 130, 10, 146, 0, 148)
    armour(c, hull, STEEL, 2, GOLD)
    armour(c, m.poly(25, 58, 38, 58, 42, 66, 42, 102, 36, 118, 25, 121, 28, 96), RED)
    grille(c, m, m.box(32, 68, 6, 16))
    eyes(c, m.poly(35, 95, 38, 101, 35, 107, 32, 101), TEAL)
    for i in range(5, -1, -1):
        c.plate(m.box(0, 100 + i * 5, 21 - i * 2, 6), STEEL, 4)
    c.tint(m.box(0, 100, 6, 31), RED)
    c.tint(m.box(6, 100, 1, 31), GOLD)
    eyes(c, m.poly(0, 134, 5, 136, 0, 143), TEAL)
    rays = np.hypot(m.x, m.y - 80) < 20 + abs((m.turn(0, 80) * 16) % 1 - 0.5) * 18
    c.plate(rays, GOLD, 4, 2)
    c.plate(m.oval(0, 80, 20), RED, 3)
    c.dome(m.oval(0, 38, 31, 21), RED, 2)
    crown = m.poly(0, 5, 9, 31, 19, 12, 25, 33, 39, 17, 34, 52, 18, 56, 0, 57)
    c.fill(grown(crown) & c.solid, STEEL, 0)
    c.plate(crown, GOLD, 4, 2)
    c.fill(shrunk(crown, 2), GOLD, 4.4 - c.centred().x / 34 + (m.x % 19 < 3) * 0.9)
    c.shade(shrunk(crown, 3) & ~shrunk(crown, 4), -1)
    c.groove(shrunk(crown, 2) & (abs(m.y + abs(m.x % 6 - 3) + m.x**2 / 240 - 44) < 0.6))
    c.plate(crown & (m.y + m.x**2 / 240 > 46) & (m.y + m.x**2 / 240 < 54), STEEL, 2)
    for x, y in ((0, 5), (19, 12), (38, 17)):
        c.dome(m.oval(x, y, 3.4), RED, 4)
    for x in (0, 12, 24):
        c.dome(m.oval(x, 50 - x * x / 240, 2.8), TEAL if x == 12 else RED, 4)
    for x, y, r in ((0, 33, 5), (18, 35, 3)):
        c.dome(m.poly(x, y - r * 1.8, x + r, y, x, y + r * 1.8, x - r, y), RED, 3)
    socket(c)
    return c


def draw() -> dict[str, Canvas]:
    bosses = (
        (scorpion, (8, 138, 19, 156, 70, 14, 14, 50, 12)),
        (manta, (4, 12, 22, 190, 20, 15, 120, 110, 12)),
        (tyrant, (103, 14, 15, 0, 140, 17, 140, 34, 15)),
        (flagship, (8, 30, 22, 198, 16, 20, 72, 14, 13, 222, 130, 18)),
    )
    return {
        f"boss{number}": sheet([battered(build, i, *lost) for i in range(3)])
        for number, (build, lost) in enumerate(bosses, 2)
    }
