"""Floor plans, in cells.

A room is "purpose x y width height", a road is the corners of its centre line, and a pit
is a box that roads bridge. The way back is a ramp in the bottom row, and the way on a
door in a north wall.
"""

from dataclasses import dataclass

Cell = tuple[int, int]
WIDTH, HEIGHT = 56, 40
DESTINATIONS = {
    "world": 1,
    "depot1": 15,
    "depot2": 16,
    "wreck1": 17,
    "wreck2": 18,
    "mine1": 19,
    "mine2": 20,
    "dam1": 21,
    "dam2": 22,
    "dam3": 23,
}


@dataclass(frozen=True)
class Plan:
    name: str
    back: str
    rooms: str
    roads: str
    pits: str
    events: dict[int, Cell]
    onward: tuple[str, Cell] | None = None


PLANS = (
    Plan(
        "depot1",
        "world",
        "hall 3 29 12 8, store 20 29 12 8, bay 20 16 13 8, bunks 3 16 12 8, works 3 4 14 8, store 24 4 13 7, hall 41 17 12 8, store 42 30 11 7",
        "8 39 8 33 26 33 26 21 8 21 8 8 51 8 51 21 45 21 45 17, 26 33 36 33 36 21 26 21, 36 33 48 33",
        "",
        {76: (30, 18), 96: (50, 32), 97: (30, 4)},
        ("depot2", (45, 16)),
    ),
    Plan(
        "depot2",
        "depot1",
        "hall 42 30 11 7, works 22 28 15 9, bunks 3 29 10 8, office 3 16 10 8, store 3 4 11 7, works 21 17 12 8, arena 36 4 17 14, store 19 4 12 8, store 48 21 5 6",
        "47 39 47 33 8 33 8 8 26 8 26 23 44 23 44 14, 8 21 16 21 16 33, 50 33 50 24",
        "24 35 11 2",
        {80: (11, 17), 98: (50, 21), 99: (4, 5), 84: (42, 21), 70: (44, 9)},
    ),
    Plan(
        "wreck1",
        "world",
        "wild 21 30 14 7, store 39 27 14 10, bay 41 15 12 8, hall 18 15 18 10, bunks 3 16 10 8, works 3 4 14 8, office 41 4 12 7, wild 3 30 12 7, store 22 4 13 7",
        "27 39 27 33 47 33 47 20 7 20 7 8 47 8 47 4, 27 33 8 33, 29 8 29 5, 47 30 38 30 38 20",
        "20 17 13 7, 49 32 4 5",
        {77: (50, 17), 100: (5, 32), 101: (29, 4)},
        ("wreck2", (47, 3)),
    ),
    Plan(
        "wreck2",
        "wreck1",
        "wild 3 30 11 7, works 19 28 16 9, store 41 29 12 8, office 42 16 11 8, works 37 4 16 8, bunks 24 16 10 8, arena 3 4 17 14, store 3 22 5 5, wild 24 4 10 7",
        "8 39 8 33 47 33 47 8 29 8 29 23 11 23 11 14, 5 33 5 25, 47 20 38 20 38 33",
        "3 5 3 11, 17 5 3 11, 21 35 11 2",
        {81: (51, 17), 102: (5, 22), 103: (51, 35), 84: (13, 21), 72: (11, 9)},
    ),
    Plan(
        "mine1",
        "world",
        "store 41 29 12 8, wild 20 28 15 9, bay 3 28 13 9, wild 3 15 12 9, wild 19 15 17 9, bunks 45 16 8 8, works 36 4 17 7, hall 17 4 13 7, wild 3 4 9 7",
        "47 39 47 33 8 33 8 20 48 20 48 8 22 8 22 4, 8 20 8 7, 40 20 40 8",
        "24 15 8 9, 23 28 7 9",
        {78: (12, 30), 104: (5, 6), 105: (51, 18)},
        ("mine2", (22, 3)),
    ),
    Plan(
        "mine2",
        "mine1",
        "works 41 29 12 8, wild 42 15 11 9, wild 18 4 19 8, office 42 4 11 7, works 3 4 11 8, wild 3 16 11 9, arena 19 16 19 14, store 3 30 11 7",
        "48 39 48 8 7 8 7 35 28 35 28 26, 48 21 42 21 42 33 48 33, 7 21 15 21 15 35",
        "23 4 9 8, 19 17 4 12, 34 17 4 12",
        {82: (45, 4), 106: (52, 17), 107: (3, 34), 84: (30, 33), 74: (28, 21)},
    ),
    Plan(
        "dam1",
        "world",
        "hall 25 29 14 8, wild 3 29 8 8, bay 3 16 13 8, works 19 15 21 10, office 44 17 9 8, works 34 4 19 8, hall 12 4 15 7, store 43 30 10 7, wild 3 4 7 7",
        "35 39 35 33 14 33 14 21 48 21 48 9 17 9 17 4, 35 33 47 33, 14 33 7 33 7 7, 7 21 14 21",
        "27 15 4 10, 42 4 3 8, 3 29 3 8",
        {79: (11, 18), 108: (50, 32), 109: (4, 5)},
        ("dam2", (17, 3)),
    ),
    Plan(
        "dam2",
        "dam1",
        "hall 3 29 12 8, works 19 28 19 9, wild 43 29 10 8, office 42 16 11 8, works 18 15 19 9, bunks 3 16 10 8, wild 3 4 12 7, hall 22 4 14 7, store 43 4 10 7",
        "8 39 8 33 47 33 47 21 8 21 8 8 29 8 29 4, 47 21 47 7, 40 33 40 21",
        "26 28 4 9, 26 15 4 9",
        {83: (51, 17), 110: (50, 6), 111: (51, 35), 112: (4, 5)},
        ("dam3", (29, 3)),
    ),
    Plan(
        "dam3",
        "dam2",
        "hall 42 29 11 8, works 36 16 17 9, wild 3 29 11 8, works 18 28 19 9, arena 3 4 23 16, wild 34 4 19 8",
        "50 39 50 33 7 33 7 24 14 24 14 15, 46 33 46 8 37 8",
        "3 4 5 14, 21 4 5 14, 8 4 13 2, 26 28 3 9, 40 4 3 8",
        {113: (35, 7), 84: (16, 20), 75: (14, 10)},
    ),
)
