"""The common enemies, drawn on a grid of 48."""

from .palette import (
    BONE,
    DARK,
    EMBER,
    GOLD,
    HIDE,
    ICE,
    IRON,
    LIME,
    MOSS,
    PLUM,
    RED,
    RUST,
    SLATE,
    SNOW,
)
from .puppet import Puppet


def skeleton(f: Puppet) -> None:
    f.swoosh(27, 26, 19, BONE)
    f.legs(BONE, "25 21", 33, 1.5, 4)
    f.stance()
    f.limb(BONE, f"20,24,1.3 16,28,1 {16 - f.step},32,1.5")
    f.slab(RED, "19,31 28,31 28,36 25,34 23,38 21,35 18,36", 2)
    f.ball(DARK, "23,27,4.5,5", 1)
    f.line(BONE, "19,24 27,24|19,26 27,26|20,28 26,28|24,23 24,31", 4)
    f.ball(BONE, f"25,{21 + f.gape * 2},3.5,2 24,16,6,5.2", 4)
    f.eyes("24 28", 16, EMBER, 1.7)
    f.line(DARK, "24,20 24,21|26,20 26,21|22,11 23,13 22,14")
    f.ball(RUST, "19,23,3,2")
    f.move(f.wind * 3, f.wind * -6, f.act(f.step * 6, -30, 62, 15), "26,25")
    f.limb(BONE, "26,25,1.3 29,29,1.2 32,28,1.3", 4)
    blade = f.hull(IRON, "31,26 33,14 36,10 37,15 35,27", 4)
    f.paint(RUST, "30,19 38,16 38,19 30,23|34,9 38,9 38,14", blade, -1)
    f.limb(GOLD, "29,26,1 37,27,1|33,28,1 32,31,1")
    f.star(35, 13, f.wind * 7, EMBER)


def bat(f: Puppet) -> None:
    f.body(
        f.act(0, -12, 24, -25), f.act(0, -1, -2, 4), f.pick(0, -1, -2, -1, -3, -5, 5, 0)
    )
    flap = f.pick(22, -5, -42, -10, 35, 52, 10, -45)
    for side in (1, -1):
        f.move(0, 0, flap * -side, f"{24 + side * 3},27")
        x = [24 + side * d for d in (2, 10, 18, 14, 10, 7)]
        f.hull(
            PLUM,
            f"{x[0]},25 {x[1]},19 {x[2]},23 {x[2]},30 {x[3]},27 {x[4]},32 {x[5]},29 {x[0]},32",
        )
        f.line(PLUM, f"{x[1]},21 {x[4]},30|{x[1]},21 {x[3]},26", 1)
        f.line(PLUM, f"{x[0]},25 {x[1]},19 {x[2]},23", 5)
    f.move()
    f.line(BONE, "22,34 21,37|25,34 25,37", 3)
    f.ball(HIDE, "24,30,4,5")
    f.slab(RUST, "21,24 20,16 25,21|26,21 30,16 30,24")
    f.ball(HIDE, "25.5,25,5,4.2")
    f.eyes("24 28", 24)
    f.ball(RED, f"26.5,28,2.5,{1 + f.gape * 1.5}", 1)
    f.line(BONE, "25,28 25,29|28,28 28,29", 6)
    f.star(29, 23, f.wind * 6, EMBER)


def cultist(f: Puppet) -> None:
    f.legs(HIDE, "26 21", 38, 1.7, 2)
    f.stance(7)
    robe = f.blob(
        PLUM, f"20,21 27,21 29,31 {31 + f.step},40 23,41 {14 + f.step},40 17,30"
    )
    f.paint(GOLD, "12,38 34,38 34,39.5 12,39.5|24,25 26,25 27,38 25,38", robe)
    f.seam("20,32 18,37")
    f.line(RED, "18,30 28,31|21,31 21,35", 3)
    f.blob(PLUM, "17,25 20,20 28,21 29,25 23,27", 4)
    f.blob(PLUM, f"{16 + f.sway},10 24,10 30,15 30,21 23,23 18,19 19,14")
    f.ball(DARK, "26,18,3.5,3.7", 0)
    f.eyes("25 28", 17)
    f.move(0, f.act(0, -5, 0, 0), f.act(f.step * 3, -8, 30, 12), "27,28")
    f.limb(HIDE, "33,42,1 33,26,1 34,18,1.2")
    f.limb(PLUM, "26,25,2 30,28,2.7", 4)
    f.ball(BONE, "33,27,1.8")
    f.limb(GOLD, "31,14,0.7 31,17,1 34,19,1 37,17,1 37,14,0.7")
    f.ball(EMBER, "34,15,2.2")
    f.star(34, 15, f.act(0, 9, 7, 0), EMBER)


def boar(f: Puppet) -> None:
    f.legs(HIDE, "18 13 30 26", 35, 2.2, 2)
    f.body(f.act(0, -17, 6, -10), f.act(0, 0, 1, -1), -(f.pose % 2))
    f.limb(HIDE, f"10,29,1 7,{27 + f.sway},1 8,24,0.8")
    f.blob(HIDE, "9,29 15,23 26,20 33,25 32,36 22,38 11,36")
    f.slab(
        RUST,
        f"11,26 11,21 15,23 16,{19 - f.wind * 4} 19,21 21,{16 - f.wind * 4} 24,19 27,{16 - f.wind * 3} 31,23 22,25",
        2,
    )
    f.seam("14,30 17,29|18,33 21,32|21,28 24,27")
    f.move(0, 0, f.act(0, -10, 14, -16), "29,29")
    f.limb(BONE, "38,33,1.2 42,30,1 42,26,0.6", 3)
    f.blob(HIDE, "27,26 33,23 37,28 41,31 39,36 30,37 26,33")
    f.slab(HIDE, "27,27 26,20 32,24", 4)
    f.ball(RED, "40,33,2,2.8", 4)
    f.line(DARK, "40,32 40,33|32,26 36,28")
    f.eyes("34", 28)
    f.star(34, 27, f.wind * 7, EMBER)
    f.limb(BONE, "33,36,1.4 37,34,1.3 37,30,0.7", 5)
    f.body()
    if f.wind or f.hit:
        f.ball(BONE, f"{6 - f.sway},40,3,2 4,{35 + f.sway},1.6")


def toad(f: Puppet) -> None:
    lift = f.pick(0, -2, -4, -1, 2, 4, -8, 0)
    f.body(f.act(0, 5, -22, -16), f.act(0, -2, 4, 0), lift)
    foot, y = (9, 42) if f.hit else (17, 41.5 - max(lift, 0))
    f.limb(MOSS, f"31,34,2 {34 + f.hit * 6},{y - f.hit * 3},1.4", 2)
    skin = f.blob(MOSS, "12,36 16,28 26,24 34,26 37,31 32,38 21,41", 4)
    f.paint(LIME, "22,42 27,33 39,31 34,42", skin, 0)
    if f.wind:
        f.ball(EMBER, f"33,34,{3 + f.wind * 4},{2 + f.wind * 3}", 4)
    f.ball(RUST, "18,29,1.6 22,27,1.3 22,31,1.2", 4)
    f.ball(MOSS, "33,24,2.8 27,24,3.4", 4)
    f.ball(GOLD, "34,24,1.6 28,24,2.2", 2 if f.hurt else 5)
    f.line(DARK, "27,24 29,24|34,24 35,24|26,30 29,31 36,30", 0)
    if f.hit or f.hurt:
        f.ball(RED, "33,31,4,2", 2)
    f.ball(MOSS, f"16,{y - 5},5,4.3")
    f.limb(MOSS, f"14,{y - 3},2 {foot - 2},{y},1.4 {foot + 4},{y},1.2")
    f.limb(MOSS, f"25,35,2 26,{y - 1},1.4 30,{y},1.2", 4)


def archer(f: Puppet) -> None:
    f.legs(HIDE, "25 20", 36, 1.8)
    f.stance(6)
    f.line(BONE, "16,27 12,20|18,27 15,19", 5)
    f.limb(RUST, "15,25,2 18,33,2")
    f.hull(HIDE, "19,26 27,26 28,37 23,36 17,37")
    f.line(GOLD, "19,33 27,33", 3)
    f.slab(MOSS, "18,24 28,24 29,30 25,28 23,32 20,28 16,31")
    f.blob(MOSS, f"{15 + f.sway},12 24,13 30,18 29,25 20,26 17,21 19,16")
    f.line(MOSS, "18,13 24,16|21,14 21,17", 5)
    f.ball(LIME, "25.5,22,4.4,3.8", 4)
    f.slab(LIME, "22,20 14,19 21,24|28,21 33,23 28,24", 4)
    f.eyes("24 28", 20, RED)
    f.line(DARK, "24,24 27,24")
    drawn = f.wind > 0
    f.move(0, 0, f.act(18, 0, 0, -20) * (not drawn), "26,29")
    f.limb(LIME, "26,29,1.5 35,28,1.4")
    tip, nock = 33 - f.wind * 2, 33 - f.wind * 11
    f.limb(RUST, f"{tip},17,0.8 36,22,1.1 37,28,1.3 36,33,1.1 {tip},38,0.8", 4)
    f.line(BONE, f"{tip},17 {nock},28 {tip},38", 3)
    if drawn:
        f.line(BONE, f"{nock},28 {nock + 19},28", 6)
        f.star(nock + 20, 28, 2 + f.wind * 4, EMBER)
    if f.hit:
        f.line(GOLD, "39,25 44,22|39,27 45,26|39,30 44,32", 5)
    f.ball(LIME, f"{nock if drawn else 21},29,2")


def puffcap(f: Puppet) -> None:
    f.legs(BONE, "27 21", 38, 2)
    f.body(f.act(f.step * 5, 0, 0, -16), 0, f.act(0, 1, 1, 0))
    f.blob(BONE, "20,26 28,26 31,36 27,40 20,40 17,36", 4)
    f.limb(
        BONE,
        f"18,33,1.4 14,{35 + f.step - f.wind * 4},1.2|30,33,1.4 33,{35 - f.step - f.wind * 4},1.2",
    )
    f.eyes("24 28", 32, DARK if not f.wind else RED, 1.3)
    f.ball(DARK, f"26,37,1.5,{0.7 + f.gape}", 1)
    w, h = f.act(12, 18, 14, 12), f.act(11, 20, 7, 10)
    f.ball(HIDE, f"24,28,{w - 2},2.6", 2)
    cap = f.blob(
        EMBER if f.wind == 1 else RED,
        f"{24 - w},26 {24 - w * 0.7},{27 - h * 0.75} 24,{27 - h} {24 + w * 0.7},{27 - h * 0.75} {24 + w},26 24,28",
    )
    for u, v, r in (
        (-0.55, 0.35, 0.2),
        (-0.1, 0.75, 0.2),
        (0.2, 0.25, 0.17),
        (0.6, 0.5, 0.16),
    ):
        f.tint(
            f.cover(f.oval(24 + u * w, 27 - v * h, r * w, r * h * 0.85)) & cap, BONE, 2
        )
    if f.hit:
        f.ball(
            LIME,
            "8,19,4 12,15,4 20,10,4 25,12,5 36,14,4 40,19,4 5,30,2 43,30,2 33,6,1.5 11,6,1.5",
            4,
        )


def wolf(f: Puppet) -> None:
    if f.hit:
        f.limb(SLATE, "14,30,3 9,37,2 4,39,1.5|29,30,3 36,34,2 42,35,1.5")
    else:
        f.legs(SLATE, "17 13 30 26", 33, 1.9)
    f.body(f.act(0, 12, -7, -13), f.act(0, -4, 0, 0), f.act(-(f.pose % 2), 2, -3, 0))
    f.limb(
        SLATE,
        f"13,28,2 8,{26 - f.wind * 4},3 {5 + f.wind},{21 + f.sway - f.wind * 3},1",
    )
    f.blob(SLATE, "11,29 15,25 27,23 32,28 29,35 20,33 13,34")
    f.slab(
        SLATE,
        f"17,27 17,{23 - f.wind * 5} 21,24 22,{20 - f.wind * 5} 25,22 27,{18 - f.wind * 3} 31,22 27,30",
        2,
    )
    f.hull(SNOW, "27,27 35,27 33,34 31,33 29,37 27,33 25,33")
    f.slab(SLATE, "33,21 36,15 37,22", 2)
    f.flat(RED, f"33,26 42,26 41,{28 + f.gape * 4} 33,29", 2)
    f.limb(SNOW, f"33,28,2 41,{28 + f.gape * 4},1")
    f.hull(SLATE, "27,23 31,19 36,20 38,23 43,24 43,27 34,27 29,29", 4)
    f.slab(SLATE, "28,22 29,14 33,20")
    f.line(DARK, "42,24 43,24 42,25|33,21 37,23", 0)
    f.line(BONE, "40,27 40,28|37,27 37,28", 6)
    f.eyes("35", 23)
    f.star(35, 22, f.wind * 7, EMBER)


def yeti(f: Puppet) -> None:
    f.legs(SNOW, "28 18", 34, 3.6)
    f.stance(7)
    y = f.act(34, 6, 38, 24)
    far, near = f.act(38, 33, 39, 41), f.act(9, 18, 31, 9)
    f.limb(SNOW, f"31,18,4 37,{(y + 18) / 2},3.5 {far},{y + f.step},3")
    f.ball(SLATE, f"{far},{y + f.step + 1},4")
    f.blob(SNOW, "11,19 18,10 29,11 35,20 32,34 23,38 14,34", 4)
    f.blob(SLATE, "22,23 31,23 30,32 24,34", 4)
    f.seam("16,30 17,33 18,31 20,35|17,14 18,16 20,14|26,25 26,28")
    f.move(f.hit * 2, f.hit * 4)
    f.limb(GOLD, "31,10,2 35,8,1.5 35,4,0.7|22,10,2 18,8,1.6 19,4,0.7")
    f.hull(SNOW, "20,11 24,7 25,5 27,7 30,6 34,13 34,21 30,25 28,23 25,25 20,20", 4)
    f.ball(SLATE, "28.5,16,5,5.3")
    f.eyes("27 31", 14, EMBER, 1.2)
    f.ball(RED, f"29,19,3,{1 + f.gape * 2}", 1)
    f.line(BONE, "26,18 26,19|31,18 31,19", 6)
    f.move()
    f.limb(
        SNOW, f"15,19,4.5 {9 + f.hit * 11},{(y + 20) / 2},4 {near},{y - f.step},3.4", 4
    )
    f.ball(SLATE, f"{near + 1},{y - f.step + 1},4.2")
    f.body()
    if f.hit:
        f.slab(ICE, "23,43 21,35 28,43|40,43 46,32 45,43", 5)


def wisp(f: Puppet) -> None:
    f.body(f.act(0, -8, 14, -20), f.act(0, 1, -4, 2), f.sway - 1)
    f.limb(ICE, f"24,27,5.5 21,34,3 {15 + f.step * 2},38,1.5 {12 + f.step},35,0.6")
    f.flame(24, 23, 7 + f.wind * 2, ICE)
    f.ball(ICE, "25,24,5.6,5.3", 5)
    f.eyes("24 28", 23, ICE, 1.6)
    f.ball(ICE, f"26.5,27.5,1.2,{0.6 + f.gape}", 1)
    d = f.act(11, 17, 14, 14)
    for x, y in ((24 - d, 23 + f.step * 3), (24 + d, 25 - f.step * 3)):
        h = 4 + f.wind * 4
        f.slab(ICE, f"{x},{y - h} {x + h / 2},{y} {x},{y + h} {x - h / 2},{y}", 4)
    f.star(35, 26, f.act(0, 7, 11, 0), SNOW)


ALL = (skeleton, bat, cultist, boar, toad, archer, puffcap, wolf, yeti, wisp)
