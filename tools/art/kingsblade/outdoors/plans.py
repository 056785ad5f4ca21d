"""What each map holds. Positions are in cells."""

from dataclasses import dataclass, field

Stroke = tuple[float, ...]
"""A radius, then the points of a line."""
Spot = tuple[str, int, int]


@dataclass
class Plan:
    name: str
    size: tuple[int, int]
    trees: str
    floor: list[Stroke]
    paint: dict[str, list[Stroke]]
    props: list[Spot]
    """Each is placed by the middle of its bottom row."""
    things: list[Spot]
    """A class or class:name, moved to the nearest clear cell."""
    packs: list[Spot] = field(default_factory=list)
    pots: int = 8


# fmt: off
PLANS = [
    Plan("ruins", (36, 22), "oak maple oak cherry", [(5, 7, 12, 28, 12), (7.5, 13, 11), (8, 26, 11)],
         {"path": [(1.2, 0, 13, 6, 12, 20, 12, 28, 10, 30, 6)], "paving": [(3.8, 13, 12), (2.6, 26, 12, 30, 7)], "water": [(2.3, 17, 20, 21, 19)], "flowers": [(1.7, 6, 10, 9, 9), (1.7, 17, 9, 22, 8), (1.5, 10, 17, 14, 17)]},
         [("statue", 13, 7), ("stair", 30, 5), ("column", 6, 8), ("stub", 8, 7), ("column", 18, 7), ("stub", 20, 7), ("column", 23, 5), ("stub", 26, 4),
          ("stub", 8, 16), ("column", 18, 16), ("rock", 9, 16), ("stub", 32, 15), ("brazier", 27, 6)],
         [("start", 5, 12), ("hilt", 13, 12), ("exit", 30, 7)], [("skeleton skeleton skeleton", 27, 12)], 6),
    Plan("hub", (34, 22), "oak maple maple", [(6, 8, 12, 26, 12), (7.5, 15, 11, 19, 11), (4, 5, 9, 29, 9), (2, 11, 16, 11, 19)],
         {"paving": [(4.5, 17, 7, 17, 12), (1.7, 4, 9, 12, 11, 22, 11, 30, 9), (2.3, 10, 9), (2.3, 24, 9)], "path": [(1.3, 14, 16, 11, 18, 11, 19), (2, 23, 16, 26, 15)], "flowers": [(1.8, 5, 13, 9, 14), (1.2, 16, 18, 19, 18)]},
         [*(("wall", x, 4) for x in (*range(7, 14), *range(21, 28))), ("gate", 17, 4), ("stair", 4, 7), ("frost", 29, 7), ("forge", 10, 7), ("stall", 24, 7),
          ("crate", 26, 7), ("crate", 7, 7), ("brazier", 13, 5), ("brazier", 21, 5), ("campfire", 17, 13), ("tent", 27, 16), ("crate", 25, 16),
          ("column", 3, 14), ("stub", 6, 16), ("column", 31, 14), ("stub", 20, 18), ("column", 9, 20), ("column", 13, 20), ("log", 21, 14)],
         [("start", 15, 13), ("smith", 10, 9), ("shop", 24, 9), ("altar", 17, 9), ("exit:crypt", 4, 9), ("exit:ice", 29, 9), ("exit:throne", 17, 6), ("exit:wild", 11, 18)], pots=0),
    Plan("wild1", (52, 34), "oak oak pine cherry", [(6, 9, 25), (7, 11, 11, 14, 11), (7.5, 27, 23, 31, 23), (7.5, 40, 11, 42, 12), (3, 9, 25, 11, 11, 22, 13, 28, 23, 38, 20, 42, 6), (4, 45, 27), (2.6, 33, 25, 45, 27)],
         {"path": [(1.2, 7, 27, 10, 20, 12, 12, 20, 12, 28, 22, 37, 20, 42, 10, 42, 3)], "flowers": [(2, 5, 23, 6, 27), (2, 7, 9, 9, 7), (2, 43, 28, 47, 27), (1.6, 45, 9, 47, 13)], "mud": [(3, 28, 26, 33, 25), (2.5, 37, 10, 38, 12), (2.3, 14, 7, 17, 9)], "water": [(3, 27, 8, 29, 11), (2.6, 18, 23, 17, 28)]},
         [("stair", 42, 4), ("stub", 6, 21), ("log", 33, 16), ("log", 5, 14), ("column", 48, 25)],
         [("start", 8, 27), ("exit", 42, 6), ("chest", 46, 28)],
         [("boar boar toad", 12, 11), ("toad toad boar archer", 28, 23), ("toad boar archer", 41, 26), ("boar boar archer archer", 42, 12)]),
    Plan("wild2", (52, 34), "pine oak pine", [(7, 10, 10, 12, 24), (6, 25, 25, 41, 25), (6.5, 25, 10, 42, 10), (2.7, 10, 9, 25, 9), (2.7, 12, 25, 25, 25), (3, 43, 10, 43, 25), (2.5, 43, 6)],
         {"path": [(1.2, 7, 7, 11, 14, 13, 24, 26, 26, 42, 24, 43, 3)], "mud": [(3, 12, 21, 15, 24), (3, 29, 23, 34, 24), (3, 34, 11, 37, 9)],
          "water": [(2, 22, 16, 27, 19, 33, 17), (2.9, 34, 17), (1.8, 23, 0, 19, 5, 18, 10, 22, 16)], "flowers": [(2.6, 25, 9, 29, 10), (2, 11, 7, 14, 10), (1.7, 42, 29, 46, 26)]},
         [("stair", 43, 4), ("cherry", 28, 9), ("log", 38, 30), ("log", 5, 18), ("stub", 14, 6)],
         [("start", 8, 7), ("exit", 43, 6), ("chest", 24, 8)],
         [("toad toad puffcap boar", 11, 23), ("puffcap archer toad boar", 28, 25), ("boar boar archer", 42, 23), ("archer puffcap toad boar archer", 37, 11)]),
    Plan("wild3", (52, 34), "maple oak maple pine", [(5, 26, 27), (7, 10, 22, 12, 12), (7, 41, 23, 40, 12), (6, 22, 10, 30, 10), (3, 10, 24, 26, 28, 41, 24), (3, 12, 11, 40, 11), (2.5, 26, 6)],
         {"path": [(1.2, 26, 28, 12, 24, 11, 13, 26, 10, 40, 13, 41, 24, 26, 28)], "paving": [(3.4, 26, 6, 26, 10)], "mud": [(3, 9, 17, 14, 17), (3, 38, 17, 42, 19), (2, 33, 9)], "water": [(3.4, 23, 18), (2.2, 20, 20, 25, 18, 29, 20, 32, 18), (3.2, 29, 20)], "flowers": [(1.7, 10, 10, 16, 9), (2, 43, 9, 45, 12), (1.6, 22, 25, 29, 25)]},
         [("stair", 26, 4), ("statue", 12, 8), ("brazier", 23, 5), ("brazier", 29, 5), ("column", 21, 13), ("stub", 31, 13)],
         [("start", 26, 29), ("exit", 26, 6), ("chest", 44, 9)],
         [("boar boar puffcap toad", 10, 21), ("toad toad archer puffcap", 41, 22), ("archer puffcap boar", 13, 12), ("boar archer archer", 26, 10), ("puffcap boar toad", 40, 12)]),
    Plan("wild4", (32, 22), "snag", [(7.6, 10, 11.5, 21, 11.5), (3, 16, 5)],
         {"ash": [(9, 11, 11, 21, 11), (4, 16, 2)], "scorch": [(3.5, 16, 10), (1.2, 16, 10, 9, 7, 5, 9), (1.2, 16, 10, 22, 14, 27, 14), (1.2, 16, 10, 11, 15, 7, 17), (1.2, 16, 10, 23, 6)]},
         [("stair", 16, 3), ("brazier", 12, 4), ("brazier", 20, 4), ("campfire", 3, 9), ("campfire", 28, 14), ("campfire", 6, 18), ("stub", 26, 6)],
         [("start", 16, 17), ("enemy:drake", 16, 9), ("exit", 16, 5)], pots=0),
]
# fmt: on
