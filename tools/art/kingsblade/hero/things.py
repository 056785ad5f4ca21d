"""People and props that stand in the world, and floor spikes."""

import numpy as np

from ...canvas import Canvas, sheet
from .paint import (
    BLUE,
    FIRE,
    GOLD,
    GREY,
    HIDE,
    INK,
    MOSS,
    RED,
    SKIN,
    VIOLET,
    Art,
    along,
)

ANVIL = "..5666666655554 5555444444443.. .2333333332.... ....23321...... ....34321...... ..34443332..... .2333222221...."


def smith(art: Art, i: int) -> None:
    y = (0, -1, 2, 1)[i]
    art.stamp("bBb..bBb bBb..bBb BtBb.BtB", 8, 41)
    art.dome(art.oval(12, 29 + y, 9, 6), MOSS)
    art.plate(art.poly(9, 25 + y, 15, 25 + y, 18, 40, 6, 40), HIDE)
    art.stamp("ddddyGddddd ..bbbb..4.. ..btBb..3.. ...bb...3..", 7, 33)
    art.plate(art.line(4, 4, 28 + y, 4, 33, 10, 36), SKIN)
    art.stamp(
        "...rRpr.... ..rRppRRr.. .rRpRRRRrr. rRpppRRRRrr rRfffSSSsRr rSddfSddSsr rSfkfSkSSsr RsfffsSSsr. r.SfmmSSs.. R..sSSSs... p.......... y..........",
        7,
        14 + y,
    )
    art.stamp(ANVIL, 15, 37)
    art.stamp("pyYYyp", 21, 36)
    x, top, turn = ((24, 22, -85), (23, 18, -110), (19, 31, 10), (23, 28, -55))[i]
    end = along(x, top, turn, 7)
    art.fill(art.line(2, x, top, *end), HIDE, 4)
    art.plate(art.line(4, 18, 27 + y, 21, (27 + top) / 2 + 1, x, top), SKIN)
    art.plate(
        art.line(5, *along(*end, turn + 90, 3), *along(*end, turn - 90, 3)), GREY, 4
    )
    art.outline(INK)
    for dx, dy in ((-5, -3), (3, -6), (-2, -9)) if i > 1 else ():
        art.glint(25 + dx * (i - 0.8) * 0.7, 35 + dy * (i - 1), 3 - i, FIRE)


def shop(art: Art, i: int) -> None:
    y, sway = i // 2, (0, 1, 0, -1)[i]
    art.dome(art.oval(9, 27 + y, 7, 10), HIDE)
    art.tube(art.box(2, 15 + y, 12, 19 + y), RED, 2, lying=True)
    art.stamp(".t. .4. 454 UcU UUu", 1, 32 + y)
    art.stamp(".bB...bB. BtB...BtB", 10, 42)
    art.dome(art.oval(14, 34, 7.4, 7.6), VIOLET, 2)
    art.stamp(
        "......y...... ............. ......y...... ............. dbbbbyYybbbdd ..tB.gGg..... ..Bb.........",
        8,
        31,
    )
    art.stamp(
        ".........pR.. ....vVVvpR... ...vwVVvR.... ...GyyGGg.... vVwwVVVVVvvvx ..zsssssssz.. ..SfkfSfkSs.. ..SkfkSkSks.. ..pffSpSSps.. ..5665s5654.. ..55m666m44.. ...55mmm44... ....55544....",
        8,
        16 + y,
    )
    art.plate(art.line(3, 20, 31, 25, 27), VIOLET, 2)
    art.stamp("fS Ss", 25, 25)
    art.stamp(
        "..g.. .gGg. gGyGg "
        + ("gY*Yg gy*yg" if i % 2 else "gyYyg gY*Yg")
        + " gpypg hgGgh",
        24 + sway,
        28,
    )
    art.outline(INK)


def altar(art: Art, i: int) -> None:
    art.plate(art.box(1, 39, 30, 43), GREY, 2)
    art.plate(art.poly(5, 38, 5, 20, 10, 14, 16, 10, 22, 14, 26, 20, 26, 38), GREY)
    art.plate(art.box(2, 32, 29, 35), GREY, 4)
    art.plate(art.box(12, 32, 19, 40) | art.poly(12, 40, 16, 43, 19, 40), RED, 2)
    art.stamp("y.yy.y yyyyyG", 13, 35)
    for x, y in ((7, 22), (13, 15), (19, 22)):
        art.stamp("..Gg.. .Gkkg. Gkkk1y gkk11y .g11y. ..yy..", x, y)
    art.groove(art.line(1, 16, 23, 15, 27, 17, 30))
    art.stamp("wV.... Vvv.V. vxVvvx", 2, 38)
    for x in (2, 28):
        art.stamp(("y. Yp" if (i + x // 28) % 2 else ".y pY") + " 65 54 54", x, 27)
    art.outline(INK)


def hilt(art: Art, i: int) -> None:
    art.dome(art.poly(3, 43, 5, 35, 11, 30, 21, 30, 27, 36, 28, 43), GREY, 2)
    art.plate(art.poly(7, 35, 11, 30, 21, 30, 24, 35, 15, 37), GREY, 4, 0)
    art.groove(art.line(1, 16, 33, 18, 37, 15, 40, 16, 43))
    art.stamp(".wV.... wVvv.V. VvxVvvx", 3, 41)
    art.stamp(
        ".....yYy..... .....YRG..... .....GGg..... "
        + ".....tBb..... .....yGg..... " * 3
        + "Y...yYyyG...G YYYYyRpRyyyGg .GGGGrRrGggg. ....gyGGg.... "
        + ".....654..... " * 4
        + "....kkkkk....",
        10,
        15,
    )
    art.outline(INK).glint(*((15, 15, 1), (15, 15, 3), (22, 24, 2), (10, 25, 1))[i])


def pot(art: Art, i: int) -> None:
    body = art.oval(15.5, 36, 7.6, 7.5)
    art.dome(body | art.box(12, 28, 19, 43), SKIN, 2)
    art.tint(body & art.line(2, 8, 35, 11, 37, 14, 35, 17, 37, 20, 35, 23, 37), BLUE)
    art.plate(art.oval(15.5, 28, 5.6, 2.6), SKIN, 3)
    art.fill(art.oval(15.5, 28, 3.6, 1.2), HIDE, 0)
    art.shade(art.line(1, 19, 38, 17, 40, 18, 42), -1)
    art.outline(INK)


def chest(art: Art, opened: bool) -> None:
    top = 22 if opened else 27
    art.tube(
        art.box(6, top + 1, 25, 34) | art.box(8, top, 23, top),
        HIDE,
        3 - opened,
        lying=True,
    )
    art.plate(art.box(6, 35, 25, 43), HIDE, 2)
    art.groove(art.box(7, 39, 24, 39))
    for x in (8, 22):
        art.tint(art.box(x, top, x + 1, 43), GOLD, 1)
    if opened:
        art.fill(art.box(7, 30, 24, 34), HIDE, 0)
        art.fill(art.box(9, 24, 22, 28), RED, 1)
    art.fill(art.box(6, 35, 25, 35), GOLD, 3)
    art.stamp("YyyG ykkG yGkg .Gg.", 14, 35 if opened else 33)
    art.outline(INK)


def shut_chest(art: Art, i: int) -> None:
    chest(art, False)


def open_chest(art: Art, i: int) -> None:
    chest(art, True)


def seal(art: Art, i: int) -> None:
    art.fill(art.oval(15.5, 37, 15.5, 7.5), RED, 2)
    art.fill(art.oval(15.5, 37, 14.3, 6.5), RED, 0)
    art.fill(art.oval(15.5, 37, 8, 3) & ~art.oval(15.5, 37, 6.5, 2), RED, 3)
    for k in range(8):
        dx, dy = along(0, 0, k * 45 + 22, 1)
        rune = ("p.p .R. .R.", "pp. R.R R..", ".p. RRR R.R")[k % 3]
        art.stamp(rune, round(14.5 + dx * 11.5), round(36 + dy * 4.6))
    for k, x in enumerate(range(1, 32, 4)):
        foot = 36 - 6 * (1 - ((x - 15.5) / 15.5) ** 2) ** 0.5
        top = foot - 16 - (k + i) % 4 * 2
        art.fill(
            art.box(x, top, x, foot) | art.box(x + 1, top + 7, x + 1, foot), RED, 2
        )
        art.fill(
            art.box(x, foot - 4 - (i + k) % 4 * 4, x, foot - (i + k) % 4 * 4), RED, 5
        )
    art.stamp(
        "...p... ..pRp.. .pRmRp. pRm*mRp .pRmRp. ..pRp.. ...p...",
        12,
        19 + (0, 1, 0, -1)[i],
    )


def portal(art: Art, i: int) -> None:
    far, angle = art.polar(15.5, 24, 13.5, 19.5)
    phase = (angle / 180 + far * 1.7 + i / 4) % 1
    inside = far < 0.92 + 0.08 * np.sin(phase * 6.28)
    art.fill(inside, BLUE, 1 + phase * 3.5 + (far < 0.4))
    art.fill(inside & (phase > 0.76), GOLD, 4 + (phase > 0.88))
    art.fill(far < 0.16, BLUE, 6)
    art.outline(BLUE, 4).outline(BLUE, 1)
    art.glint(*along(16, 24, -i * 90 + 45, 15), 2)


def spikes(stage: int) -> Canvas:
    art = Art(16, 16)
    for x, y in ((2, 5), (9, 5), (2, 12), (9, 12)):
        art.stamp(".111. 1kkk1 .333.", x, y)
        if stage:
            spike = "..k.. .k6k. .k6k. k653k k653k k542k k432k"
            art.stamp(spike if stage == 2 else ".k6k. k653k", x, y - 5 * (stage - 1))
    return art


def draw() -> dict[str, Canvas]:
    frames = []
    for paint in (smith, shop, altar, hilt, pot, shut_chest, open_chest, seal, portal):
        for i in range(4):
            frames.append(Art(32, 48))
            paint(frames[-1], i)
    return {"things": sheet(frames, 4), "spikes": sheet([spikes(i) for i in range(3)])}
