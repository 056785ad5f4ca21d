"""Lays out Coral Reach."""

from pathlib import Path

import numpy as np

from ..shapes import Mask, grown, noise, union
from ..tiled import EMPTY, Tileset
from .coral_art import add_overlays
from .layout import HEIGHT, LOOP, PEN, WIDTH, Layout, blobs, boxes, codes, drift, spread
from .props import add_props
from .terrain import DEPTHS, FULL, TILE, add_terrains

# Ellipses, as x, y and two radii.
ISLANDS = (
    (18, 175, 3.6, 2.8), (5, 181, 2, 1.5), (4, 163, 7.5, 7), (8, 167, 4, 3.5), (1, 154, 5, 6),
    (21, 141, 8, 11), (23, 131, 4, 4), (15, 145, 5, 4.5), (3, 139, 2.4, 2), (5, 119, 9, 9), (12, 122, 6, 4.5),
    (22, 112, 3.5, 3), (0, 102, 9, 6), (-1, 108, 5, 8), (0, 82, 9, 17), (26, 92, 6, 11), (26, 70, 6, 12),
)  # fmt: skip
REEFS = (
    (7, 182, 5, 2.6),
    (18, 178, 5, 4),
    (19, 162, 4, 4),
    (4, 141, 4, 5),
    (21, 114, 4, 6),
)
# Rectangles of corners, as x, y, width and height.
QUAYS = (
    (0, 58, 11, 33), (18, 56, 7, 30), (10, 59, 3, 3), (15, 74, 4, 3), (0, 90, 11, 7),
    (17, 93, 8, 4), (18, 85, 7, 9), (5, 48, 3, 3), (16, 51, 3, 3), (5, 50, 2, 9), (17, 53, 2, 4),
    (17, 96, 3, 4), (13, 186, 3, 3),
)  # fmt: skip
# No five of these lie within one screen's height.
UNITS = (
    ("turret", 6, 49), ("turret", 17, 52), ("boat", 14.5, 55), ("turret", 11, 60),
    ("turret", 7, 72), ("turret", 16, 75), ("boat", 14, 79), ("turret", 21, 83),
    ("turret", 9, 95), ("turret", 18, 98), ("boat", 14, 102), ("turret", 3, 106),
    ("turret", 6, 118), ("turret", 13, 121), ("turret", 7, 125), ("turret", 22, 129),
    ("turret", 21, 141), ("turret", 15, 144), ("boat", 9, 148), ("turret", 2, 152),
    ("turret", 4, 164), ("turret", 8, 167), ("boat", 13, 171), ("turret", 18, 175),
    ("turret", 14, 187), ("boat", 20, 190), ("boat", 5, 194), ("boat", 10, 198),
)  # fmt: skip
LANDMARKS = {
    "hangar": ((4, 62), (4, 66), (4, 76), (21, 66)),
    "barracks": ((5, 85), (20, 57), (20, 86)),
    "bunker": ((1, 91), (5, 91), (21, 91), (7, 60)),
    "wagon": ((9, 75), (9, 77), (9, 79)),
    "helipad": ((5, 81), (7, 64)),
    "tank": ((19, 60), (21, 60), (19, 62), (21, 62), (22, 78), (22, 80)),
    "containers 0": ((19, 70), (22, 72), (19, 78), (7, 78), (21, 75), (19, 89)),
    "containers 1": ((21, 70), (19, 72), (22, 73), (7, 79), (19, 79), (22, 89)),
    "crates": ((4, 71), (8, 68), (8, 82), (19, 67), (23, 64), (4, 88), (23, 84)),
    "drums": (
        (5, 71),
        (7, 76),
        (7, 89),
        (19, 65),
        (23, 61),
        (8, 88),
        (23, 76),
        (4, 59),
    ),
    "crane": ((16, 68),),
    "freighter": ((15, 61), (11, 66), (16, 79), (11, 83)),
    "buoy": ((12, 97), (15, 97), (10, 53), (13, 50), (11, 106), (16, 106)),
    "wreck": ((17, 160), (3, 143)),
    "skerry": ((21, 182), (10, 156), (1, 176), (7, 133), (16, 110), (22, 50)),
    "dock": ((11, 164), (12, 116)),
    "canoe": ((13, 163), (14, 115), (13, 161)),
    "hut": ((6, 162), (4, 166), (17, 141), (17, 145), (7, 116)),
    "house": ((5, 159), (9, 120), (19, 144)),
    "boulders": ((2, 121), (22, 136), (1, 99), (1, 161)),
}


class Stage(Layout):
    def stamp(self, name: str, x: int, y: int) -> None:
        block = self.tiles.stamps[name]
        area = np.s_[y : y + block.shape[0], x : x + block.shape[1]]
        detail = self.layers["detail"][area]
        # What is there moves down a layer to make room for what overhangs it.
        land, covered = self.layers["land"][area], detail != EMPTY
        sunk = covered & (land != EMPTY)
        self.layers["sea"][area][sunk] = land[sunk]
        land[covered] = detail[covered]
        detail[:] = block
        self.taken[area] = True

    def sea(self, lagoon: Mask, quay: Mask) -> None:
        shelf = spread(lagoon) | (grown(lagoon, 3) & drift(4, 5, 0.1) & (PEN.y < 186))
        loop = (
            noise(WIDTH + 1, LOOP, 6, 4.6, 14) + noise(WIDTH + 1, LOOP, 3, 2, 3) * 0.35
            > 0
        )
        swell = drift(5, 6) ^ (drift(2.5, 7, 0.6) & grown(drift(5, 6)))
        swell[: LOOP * 2 + 1] = np.tile(loop, (3, 1))[: LOOP * 2 + 1]
        swell |= spread(shelf) | (grown(quay, 4) & (PEN.y > LOOP * 2))
        deep = self.tiles.terrains[DEPTHS[0]][0]
        self.layers["sea"][:] = [self.rng.choices(deep, k=WIDTH) for _ in range(HEIGHT)]
        for name, mask in zip(DEPTHS, (swell, shelf, lagoon), strict=True):
            self.paint("sea", name, mask)

    def build(self) -> None:
        quay = boxes(*QUAYS)
        guns = union([PEN.oval(x, y, 0.5) for kind, x, y in UNITS if kind == "turret"])
        lanes = union(
            [PEN.box(x - 1, y - 1, 2.1, 10) for kind, x, y in UNITS if kind == "boat"]
        )
        sand = (blobs(ISLANDS, 1) | grown(spread(guns & ~quay))) & ~lanes
        grass = ~spread(~sand) & ~(grown(~sand, 2) & drift(5, 3, 0.25))
        reefs = blobs(REEFS, 8)
        lagoon = (spread(sand) | (grown(sand, 3) & drift(4, 4, 0.2)) | grown(reefs)) & (
            PEN.y < 186
        )
        self.sea(lagoon, quay)
        self.paint("land", "sand", sand)
        self.paint("land", "grass", grass)
        paved = codes(quay)
        self.paint("land", "quay", quay, paved == FULL)
        self.paint("detail", "quay", quay, paved != FULL)
        self.taken |= codes(guns) > 0
        for y in range(60, 89):
            row = 0 if y in (60, 88) else 1 + y % 2
            self.layers["land"][y, 1:4] = self.tiles.stamps["runway"][row]
        self.layers["land"][63:93, 9] = self.tiles.stamps["railway"][0, 0]
        left, wall, right = self.tiles.stamps["rampart"][0]
        for start, end in ((0, 7), (20, 23)):
            self.layers["detail"][95, start : end + 1] = [
                left,
                *[wall] * (end - start - 1),
                right,
            ]
        self.place(LANDMARKS)
        concrete = np.isin(self.layers["land"], self.tiles.terrains["quay"][FULL])
        self.scatter("wear", concrete & (self.layers["detail"] == EMPTY), 0.13)
        self.taken |= paved > 0
        cleared = np.pad(self.taken, 1)
        cleared = (
            cleared[:-1, :-1] | cleared[1:, :-1] | cleared[:-1, 1:] | cleared[1:, 1:]
        )
        jungle = grass & ~cleared & ~(grown(~grass) & drift(3, 2)) & drift(4, 9, -0.55)
        self.paint("detail", "jungle", jungle)
        self.scatter("giant", (codes(jungle) > 0) & (codes(grass) == FULL), 0.3)
        self.taken |= codes(jungle) > 0
        dry, green = codes(sand) == FULL, codes(grass) == FULL
        shallows = (codes(lagoon) == FULL) & (codes(sand) == 0)
        coral = shallows & (codes(reefs) > 0) & (codes(lanes) == 0)
        for prefix, where, chance in (
            ("reef bank", coral, 0.3), ("reef ridge", coral, 0.5), ("reef patch", coral, 0.8),
            ("reef knoll", coral, 0.08),
            ("tall palm", dry, 0.5), ("palm", dry & ~green, 0.25), ("bush", green, 0.3),
            ("flowers", green, 0.3), ("rock", dry & ~green, 0.08),
            ("sea rock", shallows & (codes(lanes) == 0), 0.05),
        ):  # fmt: skip
            self.scatter(prefix, where, chance)


def save(maps: Path) -> None:
    tiles = Tileset(TILE, 16, 29)
    add_overlays(tiles)
    add_props(tiles)
    add_terrains(tiles)
    stage = Stage(tiles, "sea", "land", "detail")
    stage.build()
    stage.save(maps, 1, "coral", UNITS[::-1])
