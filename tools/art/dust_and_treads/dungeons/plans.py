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
        "hall 42 30 11 7, works 22 28 15 9, bunks 3 29 13 8, office 3 16 12 8, store 3 4 11 7, bay 19 17 11 7, arena 36 4 17 14, store 19 4 11 8, store 42 22 11 4",
        "47 39 47 33 8 33 8 8 24 8 24 21 38 21 38 15 44 15 44 11, 8 21 17 21 17 33, 47 33 47 24",
        "24 35 11 2",
        {80: (12, 17), 98: (51, 23), 99: (4, 5), 84: (35, 19), 70: (44, 9)},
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
        "wild 3 30 11 7, works 19 28 16 9, store 41 29 12 8, office 42 16 11 8, works 37 4 16 8, bunks 25 16 10 7, arena 3 4 18 14, store 3 22 9 4",
        "8 39 8 33 47 33 47 8 29 8 29 20 23 20 23 23 16 23 16 15 11 15 11 11, 8 33 8 24, 47 20 38 20 38 33",
        "3 4 3 9, 18 4 3 8, 21 35 11 2",
        {81: (51, 17), 102: (4, 23), 103: (51, 35), 84: (19, 21), 72: (11, 9)},
    ),
    Plan(
        "mine1",
        "world",
        "store 41 29 12 8, wild 20 28 15 9, bay 3 28 13 9, wild 3 15 12 9, wild 20 14 19 10, bunks 43 16 10 8, works 36 4 17 7, hall 17 4 13 6, wild 3 4 9 7",
        "47 39 47 33 8 33 8 20 47 20 47 8 22 8 22 4, 8 20 8 7, 27 33 27 26 17 26 17 33",
        "25 14 9 10, 29 35 5 2",
        {78: (11, 30), 104: (5, 6), 105: (51, 18)},
        ("mine2", (22, 3)),
    ),
    Plan(
        "mine2",
        "mine1",
        "works 20 29 14 8, wild 3 28 12 9, office 3 16 11 8, wild 3 4 25 8, wild 19 16 11 8, arena 35 4 18 15, store 40 30 13 7, bay 35 23 14 4",
        "26 39 26 33 7 33 7 8 24 8 24 20 31 20 31 25 44 25 44 11, 26 33 47 33, 7 20 16 20 16 33",
        "12 4 7 8, 35 6 3 10, 50 6 3 10",
        {82: (11, 17), 106: (50, 33), 107: (26, 5), 84: (46, 20), 74: (44, 10)},
    ),
    Plan(
        "dam1",
        "world",
        "hall 20 29 16 8, wild 3 29 12 8, bay 3 16 12 8, works 19 15 21 10, office 44 17 9 8, works 34 4 19 8, hall 14 4 15 7, store 42 30 11 7, wild 3 4 7 7",
        "27 39 27 33 8 33 8 21 48 21 48 9 20 9 20 4, 27 33 47 33, 8 21 8 7, 36 21 36 9",
        "27 15 4 10, 42 4 3 8, 3 29 3 8",
        {79: (12, 18), 108: (50, 32), 109: (5, 5)},
        ("dam2", (20, 3)),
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
        "hall 42 29 11 8, works 40 16 13 9, wild 3 28 11 9, works 18 28 19 9, arena 15 4 23 17, store 44 5 9 7",
        "47 39 47 21 42 21, 47 33 8 33 8 25 26 25 26 11, 47 21 47 8",
        "16 4 4 15, 33 4 4 15, 20 4 13 2, 26 28 3 9",
        {113: (50, 7), 84: (28, 21), 75: (26, 10)},
    ),
)
