"""The layouts of the three towns."""

from . import buildings as b
from . import props as p
from .atlas import Atlas, Map
from .furniture import engine, radio, sacks, stain, tread
from .paint import (
    BONE,
    CLAY,
    DIRT,
    DRIFT,
    GOLD,
    PLUM,
    RED,
    ROCK,
    RUST,
    SAGE,
    SALT,
    SAND,
    TEAL,
    TIN,
    WOOD,
    Art,
)
from .planning import begin, house, overlay, scatter
from .terrain import area, cliff, ground, patch, paving, pier, stairs

TRODDEN = [ROCK[0], ROCK[1], ROCK[2], CLAY[1], CLAY[2]]
HAZE = [SALT[0], SALT[0], SALT[1], SALT[2], SALT[3]]


def tinpot(atlas: Atlas) -> Map:
    m = begin("tinpot", atlas, SAND)
    patch(
        m,
        SAND,
        DIRT,
        area(
            19,
            9,
            3,
            20,
            16,
            12,
            9,
            6,
            17,
            11,
            7,
            8,
            7,
            9,
            26,
            2,
            7,
            8,
            2,
            1,
            16,
            8,
            2,
            1,
            30,
            8,
            2,
            2,
            8,
            22,
            23,
            2,
            9,
            15,
            8,
            2,
            24,
            16,
            9,
            2,
            28,
            21,
            7,
            2,
        ),
    )
    cliff(m, DIRT, SAND, "1111000000011100000000000011100000011111", 0)
    house(m, b.shack(5, TEAL, WOOD, "home"), 5, 4, "home", 5)
    house(m, b.shack(6, RUST, BONE, "office"), 14, 4, "office", 6)
    house(m, b.shack(7, TIN, RUST, "garage"), 26, 17, "garage", 7)
    house(m, b.shack(7, RED, WOOD, "inn"), 28, 4, "inn", 8)
    m.put(b.shack(4, RUST, TIN, ""), 10, 11, 33, 11)
    m.put(b.shack(5, TIN, TEAL, ""), 7, 18)
    m.put(b.water_tower(), 23, 3, plan="^ ^ ^ ^ #")
    m.put(p.well(), 19, 12, plan="^ #")
    m.put(p.plot(0), 2, 11, 13, 19)
    m.put(p.plot(1), 2, 14, 2, 17)
    m.put(p.washing(), 10, 5, 27, 12, plan="^ #")
    for x in (*range(19), *range(21, 40)):
        m.put(p.fence(x * x % 7), x, 26, plan="^ #")
    m.put(p.lamp(), 18, 24, 21, 24, 15, 11, 25, 11, plan="^ ^ #")
    m.put(
        p.rock(DIRT, 2), 0, 3, 0, 8, 0, 20, 1, 23, 38, 3, 37, 7, 38, 15, 37, 23, 38, 20
    )
    m.put(p.rock(DIRT, 1), 2, 4, 0, 13, 3, 24, 39, 9, 36, 24, 39, 17, 0, 16, 14, 25)
    m.put(
        p.cactus(), 3, 6, 36, 4, 5, 22, 24, 24, 37, 17, 0, 10, 21, 3, 39, 11, plan="^ #"
    )
    m.put(p.drum(TEAL), 22, 7, 26, 7, 26, 8, 4, 7, 14, 14)
    m.put(p.drum(RUST), 33, 19, 34, 20, 35, 7, 12, 21)
    m.put(p.tyres(), 25, 20, 33, 20, 25, 19, 35, 22, 33, 24)
    m.put(p.crate(), 13, 7, 20, 7, 27, 7, 32, 14, 6, 21, 35, 6)
    m.put(tread(), 27, 24)
    m.put(engine(TEAL), 34, 23)
    m.put(stain(), 30, 21, plan=".")
    m.put(sacks(), 6, 15, 17, 20, 31, 14)
    m.put(p.bones(), 9, 24, plan=".")
    m.events(
        67,
        19,
        14,
        67,
        20,
        14,
        42,
        22,
        14,
        43,
        6,
        13,
        44,
        22,
        24,
        45,
        24,
        10,
        46,
        31,
        22,
        114,
        36,
        10,
    )
    scatter(m, SAND, p.scrub(SAGE), 60)
    scatter(m, SAND, p.scrub(GOLD), 45)
    return m


def brine(atlas: Atlas) -> Map:
    m = begin("brine", atlas, SALT)
    patch(
        m,
        SALT,
        HAZE,
        area(
            1,
            22,
            7,
            3,
            3,
            21,
            3,
            6,
            25,
            24,
            9,
            2,
            28,
            23,
            4,
            4,
            12,
            12,
            4,
            2,
            34,
            12,
            5,
            3,
        ),
    )
    ground(m, BONE, area(0, 0, 40, 9))
    paving(m, DRIFT, area(0, 7, 40, 2, 13, 6, 3, 1, 23, 6, 3, 1, 4, 5, 3, 2))
    cliff(m, DRIFT, BONE, "0" * 40, 9, True)
    for x in (8, 19, 30):
        m.lay(stairs(DRIFT), x, 9)
    pier(
        m,
        area(
            19,
            11,
            2,
            17,
            8,
            11,
            2,
            2,
            3,
            13,
            8,
            6,
            11,
            17,
            15,
            2,
            25,
            13,
            9,
            6,
            30,
            11,
            2,
            2,
            34,
            17,
            4,
            2,
            36,
            19,
            2,
            4,
            12,
            22,
            7,
            2,
        ),
    )
    m.put(Art(1, 1), 19, 27, 20, 27, plan="D")
    house(m, b.hull(7, PLUM, "office"), 12, 2, "office", 9)
    house(m, b.hull(8, RUST, "garage"), 25, 13, "garage", 10)
    house(m, b.hull(8, TEAL, "inn"), 22, 2, "inn", 11)
    m.put(b.hull(6, RED, ""), 3, 1)
    m.put(b.hull(6, TEAL, ""), 3, 13, 22, 20)
    m.put(b.lighthouse(), 34, 0, plan="^ ^ ^ ^ ^ #")
    m.put(p.nets(), 1, 6, 19, 1, 12, 14, 31, 21, plan="^ #")
    m.put(p.boat(TEAL), 8, 21, 35, 13, 14, 25)
    m.put(p.boat(RED), 21, 13, 2, 24, 33, 25)
    m.put(p.anchor(), 31, 5, 15, 12, 5, 21)
    m.put(p.lamp(), 18, 6, 21, 6, 18, 24, 21, 24, 11, 6, 24, 15, plan="^ ^ #")
    m.put(
        p.rock(SALT, 2),
        0,
        12,
        0,
        19,
        0,
        26,
        38,
        25,
        38,
        11,
        7,
        26,
        26,
        26,
        0,
        0,
        38,
        0,
        31,
        0,
        10,
        0,
    )
    m.put(p.rock(SALT, 1), 2, 27, 37, 27, 9, 27, 39, 20, 1, 15, 24, 27, 39, 2, 11, 26)
    m.put(p.drum(WOOD), 9, 4, 10, 4, 30, 4, 3, 18, 33, 13, 33, 14, 37, 7)
    m.put(p.crate(), 11, 5, 21, 4, 21, 5, 10, 16, 12, 22, 38, 7, 38, 6, 4, 18)
    m.put(sacks(), 9, 5, 30, 5, 11, 17, 34, 17)
    m.put(p.bones(), 13, 20, 29, 25, 3, 12, 22, 12, plan=".")
    m.events(47, 16, 7, 48, 14, 22, 49, 33, 7, 50, 6, 18, 51, 23, 17, 115, 37, 22)
    return m


def highwire(atlas: Atlas) -> Map:
    m = begin("highwire", atlas, CLAY)
    patch(
        m,
        CLAY,
        TRODDEN,
        area(
            19,
            20,
            3,
            9,
            7,
            25,
            24,
            2,
            7,
            16,
            25,
            2,
            10,
            7,
            21,
            2,
            10,
            9,
            3,
            7,
            29,
            9,
            3,
            7,
            19,
            18,
            3,
            1,
        ),
    )
    cliff(m, ROCK, CLAY, "1110000001110000000000000001111000000111", 0)
    cliff(m, ROCK, CLAY, "0001111100000000011111100000000001111000", 9)
    cliff(m, ROCK, CLAY, "1100000011110000000000000111100000001111", 18)
    for x, y in ((19, 18), (10, 9), (29, 9)):
        m.lay(stairs(DRIFT), x, y)
    house(m, b.bunker(6, GOLD, "office"), 17, 3, "office", 12)
    house(m, b.bunker(7, RUST, "garage"), 5, 21, "garage", 13)
    house(m, b.bunker(7, TEAL, "inn"), 22, 12, "inn", 14)
    m.put(b.bunker(5, PLUM, ""), 4, 12, 28, 21)
    m.put(b.bunker(4, RED, ""), 31, 3)
    m.put(b.mast(), 14, 1, 24, 1, 36, 12, 1, 11, plan="^ ^ ^ ^ ^ #")
    m.put(b.dish(), 4, 3, 13, 11, 34, 21, plan="^ ^ #")
    m.put(p.lamp(), 17, 21, 23, 21, 12, 13, 18, 13, 9, 5, 28, 5, 31, 13, plan="^ ^ #")
    for x, y, wide in ((17, 21, 7), (31, 13, 6), (9, 5, 6), (25, 5, 4), (15, 2, 10)):
        overlay(m, b.cable(wide), x, y)
    m.put(radio(), 14, 22)
    for x, y, wide in ((17, 21, 7), (31, 13, 6), (9, 5, 6), (25, 5, 4), (15, 2, 10)):
        overlay(m, b.cable(wide), x, y)
    m.put(
        p.rock(ROCK, 2),
        0,
        3,
        38,
        4,
        0,
        22,
        0,
        26,
        3,
        26,
        15,
        26,
        23,
        26,
        38,
        26,
        34,
        26,
        38,
        14,
    )
    m.put(
        p.rock(ROCK, 1),
        2,
        27,
        17,
        27,
        18,
        27,
        21,
        27,
        22,
        27,
        37,
        27,
        0,
        6,
        39,
        7,
        14,
        27,
        2,
        22,
    )
    m.put(p.drum(TIN), 12, 24, 13, 24, 23, 6, 21, 15, 33, 24, 9, 15)
    m.put(p.crate(), 4, 24, 16, 6, 29, 14, 27, 24, 35, 6, 27, 23)
    m.put(p.tyres(), 12, 23, 4, 23)
    m.put(p.cactus(), 25, 22, 34, 14, 37, 5, plan="^ #")
    m.events(52, 22, 24, 53, 15, 15, 54, 26, 7, 55, 8, 7, 56, 33, 16, 116, 2, 6)
    scatter(m, CLAY, p.scrub(SAGE), 70)
    return m
