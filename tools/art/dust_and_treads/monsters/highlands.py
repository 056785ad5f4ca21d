"""Monsters of the canyon, the ruined city and the dam."""

from .figure import Figure
from .palette import (
    BONE,
    CLAY,
    FLESH,
    GOLD,
    ICE,
    IRON,
    PLUM,
    RED,
    RUST,
    SAND,
    TAR,
    TEAL,
)


def scorpion_truck(f: Figure) -> None:
    f.move(0, f.b, -f.a * 22, "54,44")
    f.limb(RUST, "53,43,4 58,30,4 53,17,3.5 42,14,3", ribs=4)
    f.limb(BONE, "37,17,3 32,21,2 32,27,.6", 4)
    f.ball(RED, "39,15,5,4")
    f.head(lunge=1)
    f.weather(f.hull(TEAL, "14,41 24,39 28,29 41,29 42,41 58,41 58,53 14,53"))
    f.slab(TAR, "26,39 30,32 38,32 38,39", 2)
    f.eye(32, 36)
    f.seam("40,42 40,50|29,43 33,43|44,44 56,44")
    f.ball(GOLD, "16,43,2", 5)
    f.move()
    f.wheel(28, 54, 7)
    f.wheel(50, 54, 7)
    f.head(30, "22,50", 0)
    f.limb(RUST, "23,49,2 15,53,3|14,55,3 8,58,2 4,57,1")
    f.blob(RUST, "3,52 7,46 14,47 16,54 10,51", 4)


def raider_bike(f: Figure) -> None:
    f.move(0, 0, f.a * 14, "49,52")
    f.wheel(14, 52, 9, IRON)
    f.wheel(49, 52, 9, IRON)
    f.limb(IRON, "14,52,1.5 23,33,1.5 28,31,1|33,52,2 51,47,2 57,37,2", 4)
    f.box(IRON, "28,45,11,9", 2)
    f.blob(RED, "22,41 29,37 39,42 52,39 50,45 29,46")
    f.ball(BONE, "18,37,5,4 15,40,3", 4)
    f.eye(17, 37, 1.6, RED)
    f.move(0, f.b, f.a * 14, "49,52")
    f.slab(RED, f"36,24 50,{20 + f.b * 2} 47,25 53,27 38,28")
    f.limb(TAR, "42,38,5 36,28,5|42,40,4 34,44,3 37,52,2.5", 4)
    f.limb(FLESH, "36,29,3 31,34,2 26,32,2")
    f.slab(RED, "27,17 25,9 30,12 32,6 35,12 41,9 38,15 43,17 37,21")
    f.ball(FLESH, "32,20,6")
    f.ball(IRON, "39,27,4,3 28,24,3,2")
    f.eye(29, 19, 2.3, TEAL)


def radio_vulture(f: Figure) -> None:
    f.limb(SAND, "36,48,2 35,59,1 29,60,1|44,48,2 45,59,1 39,60,1")
    f.ball(TAR, "41,39,12,13", 4)
    f.move(0, f.b, -f.a * 12, "40,31")
    f.hull(TAR, "37,30 49,21 57,30 61,52 56,47 55,56 50,49 47,54 41,44")
    f.seam("48,30 54,47|44,33 48,48|53,30 58,44")
    f.head()
    f.ball(BONE, "32,27,10,16", 4)
    f.fill(f.cover(f.oval(30, 27, 7, 13)), BONE, 3)
    f.fill(f.cover(f.oval(29, 29, 6, 11)), BONE, 5)
    f.line(RED, "30,13 21,21|30,41 23,31", 3)
    f.line(IRON, "34,12 38,4|35,6 41,8", 5)
    f.head(lunge=4)
    f.limb(FLESH, "31,28,3 24,30,2.5 19,23,3", ribs=3)
    f.ball(FLESH, "17,21,6,5")
    f.hull(GOLD, "14,19 8,20 6,24 8,29 10,25 15,25")
    f.eye(17, 20, 2, RED)
    f.flash(10, 36, 7, TEAL)


def rock_ram(f: Figure) -> None:
    f.limb(IRON, "32,46,3 33,58,2.5|48,46,3 46,58,2.5", 2)
    f.limb(IRON, "27,46,4 25,58,3|52,46,4 55,58,3")
    f.box(TAR, "21,58,8,3 51,58,8,3")
    f.head()
    f.ball(RUST, "41,39,17,12", 2)
    for rock in (
        "45,39 57,38 58,47 52,52 45,50",
        "43,28 54,26 60,35 55,41 46,40",
        "27,39 40,35 46,43 39,52 28,50",
        "28,28 36,19 45,21 48,33 38,39",
    ):
        f.hull(CLAY, rock, 4)
    f.seam("42,24 40,29 43,33|54,30 52,35|37,42 39,47")
    f.head(-20, "26,38", 3)
    f.blob(BONE, "6,43 12,31 22,27 28,36 20,44 11,48", 4)
    f.limb(IRON, "18,28,3 25,20,4 35,26,3.5 32,37,2.5 24,37,2 25,31,1", 4, 4)
    f.eye(15, 36, 2.3, RED)
    f.line(TAR, "8,42 9,42|10,46 16,44")


def cart_mimic(f: Figure) -> None:
    f.head()
    f.flat(RED, f"15,38 16,{27 - f.a * 11} 52,31 53,38", 1)
    f.teeth("12,38 50,38", 7, -7)
    f.weather(f.hull(IRON, "12,38 56,38 51,55 17,55"))
    f.box(RUST, "10,37,47,4 23,41,3,13 43,41,3,13")
    f.rivets("14,38 24,38 34,38 44,38 53,38 24,45 44,45")
    f.limb(RED, f"28,35,2 16,35,3 9,40,3 {8 - f.a},47,2", 4)
    f.move(0, f.b, 8 + f.a * 16, "54,35")
    f.slab(IRON, "14,31 19,22 29,24 36,18 46,23 55,33", 2)
    f.slab(GOLD, "25,24 29,18 34,23 30,27|41,25 46,21 50,28", 4)
    f.teeth("13,33 49,34", 7, 6)
    f.box(RUST, "12,30,43,4")
    f.eye(21, 27)
    f.eye(36, 26, 3)
    f.move()
    f.wheel(23, 55, 6)
    f.wheel(46, 55, 6)


def crystal_bat(f: Figure) -> None:
    flap = f.b * 14 - f.a * 14
    f.move(0, 0, -flap, "30,38")
    f.slab(PLUM, "29,36 18,18 4,25 9,30 7,37 15,36 18,43 27,43")
    f.slab(TEAL, "18,19 7,26 14,31|19,21 17,36 25,39", 4)
    f.move(0, 0, flap, "35,38")
    f.slab(PLUM, "35,36 46,16 60,24 55,29 58,38 50,37 47,45 37,43")
    f.slab(TEAL, "46,18 57,25 50,30|45,20 48,37 39,39", 4)
    f.head(lunge=3)
    f.slab(TEAL, "29,49 36,49 33,61|25,48 29,49 26,56|36,48 40,47 40,55", 4)
    f.ball(TAR, "33,43,7,9", 4)
    f.slab(TEAL, "23,32 22,19 29,29|32,29 37,18 38,33", 5)
    f.ball(TAR, "30,35,8,7", 4)
    f.eye(26, 34, 2, RED)
    f.eye(32, 34, 2, RED)
    f.teeth("25,39 33,39", 2, 5 + f.a * 2)


def ash_walker(f: Figure) -> None:
    f.limb(IRON, "35,40,2 27,49,1.7 29,58,1.5|37,40,2 45,49,1.7 47,58,1.5")
    f.slab(BONE, "22,61 25,56 32,56 33,61|41,61 44,56 50,56 52,61")
    f.head(-14, "36,42", 0)
    f.limb(IRON, "40,25,1.5 50,31,1.5 49,41,1.5|30,26,1.5 22,35,1.5 15,32,1.5 15,22,1")
    f.slab(RED, "12,14 18,14 21,17 21,23 18,26 12,26 9,23 9,17")
    f.box(BONE, "11,19,8,3", 5)
    f.weather(f.hull(GOLD, "28,6 41,5 44,9 43,40 29,41"))
    for y, glow in ((13, RED), (24, GOLD), (35, TEAL)):
        f.ball(TAR, f"34,{y},5", 1)
        f.ball(glow, f"33.5,{y},3.5", 4)
        f.slab(TAR, f"24,{y - 3} 30,{y - 6} 39,{y - 5} 39,{y - 3}")
    f.eye(33, 13, 3, RED)
    f.flash(26, 13, 6, RED)


def hydrant_hound(f: Figure) -> None:
    f.limb(BONE, f"52,41,2 58,35,2 {55 + f.b * 2},27,2", ribs=3)
    f.ball(GOLD, f"{55 + f.b * 2},25,2,4")
    f.limb(RED, "33,48,3 35,59,2|46,48,3 44,59,2", 2)
    f.limb(RED, "29,43,9 47,44,7|27,48,4 25,58,3|50,47,4 54,53,3 53,59,2.5")
    f.box(IRON, "20,58,9,3 48,58,9,3 40,35,3,17")
    f.head(10, "26,38")
    f.box(GOLD, "23,13,5,5")
    f.hull(RED, "16,37 16,24 20,18 30,18 34,24 34,37")
    f.box(RED, "14,22,22,3", 4)
    f.box(IRON, "15,38,21,4")
    f.rivets("18,39 23,39 28,39 33,39")
    f.jaws(RED, 22, 35, 15, 2 + f.a * 4)
    f.limb(RED, "11,31,3.5 20,31,4")
    f.ball(GOLD, "8,31,2,4 33,30,3,5")
    f.eye(23, 28)
    f.flash(8, 41, 7, ICE)


def turbine_wasp(f: Figure) -> None:
    f.move(0, 0, f.b * 18, "32,28")
    f.slab(ICE, "31,27 31,10 37,5 39,12|33,28 46,10 55,9 50,18", 5)
    f.seam("33,24 36,10|37,24 50,12")
    f.head(28, "34,33")
    f.slab(IRON, "41,50 47,52 36,61", 4)
    tail = f.blob(GOLD, "36,33 47,33 53,43 46,54 39,47", 4)
    f.paint(TAR, "34,39 52,34 54,38 35,43|36,47 56,43 54,47 38,51", tail, -1)
    f.head()
    f.limb(TAR, "27,36,1 23,45,1 26,50,1|32,37,1 30,46,1 33,50,1", 4)
    f.ball(IRON, "31,31,9", 4)
    f.ball(TAR, "31,31,6.5", 1)
    f.line(IRON, "26,31 36,31|31,26 31,36" if f.b else "27,27 35,35|35,27 27,35", 5)
    f.ball(RED, "31,31,2")
    f.blob(GOLD, "10,30 17,24 23,29 20,37 12,40")
    f.ball(RED, "15,30,3.5,4")
    f.line(IRON, "15,24 12,17 7,17|19,24 19,16 14,13", 4)


def storm_drone(f: Figure) -> None:
    f.slab(GOLD, "31,43 39,43 35,50 40,50 27,61 31,53 27,53", 4)
    f.line(
        ICE,
        f"20,{48 + f.b * 3} 19,{51 + f.b * 3}|46,{52 - f.b * 3} 45,{55 - f.b * 3}",
        5,
    )
    f.head()
    f.box(IRON, "32,14,3,10")
    f.ball(RED, f"{25 + f.b * 3},14,{8 - f.b * 3},2 {42 - f.b * 3},14,{8 - f.b * 3},2")
    f.ball(GOLD, "33.5,14,2.5")
    f.ball(IRON, "49,37,7 42,30,8 30,28,9 18,35,8 41,41,8,6 28,38,11,9", 4 - f.a)
    f.ball(TEAL, "33,22,7,3")
    f.eye(21, 36, 3)
    f.eye(31, 36, 3)
    f.line(TAR, "23,43 26,41 29,43")
    f.flash(13, 49, 9)


def valve_knight(f: Figure) -> None:
    f.limb(TEAL, "34,41,4 29,49,3.5 30,58,3|41,41,4 45,49,3.5 47,58,3")
    f.box(IRON, "23,57,11,4 41,57,11,4 25,48,9,3 41,48,9,3")
    f.head()
    f.limb(RUST, "45,27,2 48,13,2 53,11,2")
    f.ball(BONE, f"57,{7 - f.b},3 53,5,2", 5)
    f.weather(f.hull(TEAL, "26,23 48,23 44,42 31,42"))
    f.ball(BONE, "35,30,3.5", 5)
    f.line(RED, "35,30 33,28", 2)
    f.hull(IRON, "29,22 29,11 35,7 42,11 42,22", 4)
    f.flat(TAR, "29,14 39,14 39,17 29,17", 0)
    f.line(GOLD, "30,15 31,15|34,15 36,15", 5)
    f.limb(RED, "35,7,1.5 41,4,2 46,7,1")
    f.ball(IRON, "26,25,5 46,25,5")
    f.ball(RED, "48,37,9")
    f.ball(TAR, "48,37,6", 1)
    f.limb(RED, "42,37,1 54,37,1|48,31,1 48,43,1", 4)
    f.ball(GOLD, "48,37,2")
    f.head(-32, "23,35", 0)
    f.limb(TEAL, "25,29,3 19,37,3")
    f.limb(IRON, "18,42,1.5 18,16,2", 4)
    f.slab(RED, "13,10 16,10 17,15 20,15 21,10 24,10 23,19 14,19")


ALL = (
    scorpion_truck,
    raider_bike,
    radio_vulture,
    rock_ram,
    cart_mimic,
    crystal_bat,
    ash_walker,
    hydrant_hound,
    turbine_wasp,
    storm_drone,
    valve_knight,
)
