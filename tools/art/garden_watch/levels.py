"""Cuts each season's garden into a tileset, and lays out the levels with it."""

from functools import partial
from itertools import product
from pathlib import Path
from xml.etree import ElementTree as xml

import numpy as np

from ..canvas import Canvas
from ..shapes import Ints, moved, noise
from ..tiled import EMPTY, Tileset, save_map
from . import nature, props
from .backdrop import COLUMNS, ROWS, backdrop
from .palette import WOOD
from .seasons import AUTUMN, MORNING, NIGHT, Season

LEVELS = {
    MORNING: ("level1", "level2", "level3", "level4", "endless"),
    AUTUMN: ("level5", "level6", "level7", "level8"),
    NIGHT: ("level9", "level10", "level11", "level12"),
}
OBSTACLES = {
    "level1": ("earth", [(column, row) for row in (1, 5) for column in range(1, 10)]),
    "level5": ("rocks", [(4, 2), (4, 4)]),
    "level6": ("stump", [(2, 3), (6, 1), (6, 5)]),
    "level7": ("puddle", [(3, 1), (3, 3), (3, 5)]),
    "level9": ("rocks", [(5, 2), (5, 4)]),
    "level10": ("molehill", [(7, 1), (7, 3), (7, 5), (8, 2), (8, 4)]),
    "level11": ("puddle", [(1, 2), (1, 4), (5, 3)]),
}
"""What stands on the lawn, and in which (column, row), counting from 1."""
FURNITURE_SPOTS = (
    (0, 16),
    (3, 16),
    (38, 7),
    (38, 12),
    (38, 18),
    (9, 4),
    (17, 4),
    (24, 4),
    (31, 4),
    (35, 4),
)


def _cell(column: int, row: int) -> tuple[slice, slice]:
    return slice(3 + row * 3, 6 + row * 3), slice(4 + column * 3, 7 + column * 3)


def _bare_earth(s: Season) -> Canvas:
    """A cell of dug soil that joins its like on both sides."""
    c = Canvas(48, 48)
    p = c.pen()
    soil = abs(p.y - 24) < 21.5 + noise(48, 48, 2, 6, 1) * 1.6 + noise(
        48, 48, 12, 12, 3
    )
    nature.earth(c, c.everywhere, WOOD, 3, 3)
    c.shade(noise(48, 48, 6, 5, 2) + noise(48, 48, 2, 2, 5) * 0.5 > 0.6, -1)
    c.shade(~moved(soil, 0, 2), -1)
    c.erase(~soil)
    return s.lit(c)


class Garden:
    def __init__(self, season: Season) -> None:
        self.season, self.tiles = season, Tileset(16, 40, 40)
        self.ground = self.tiles.add(season.lit(backdrop(season)))
        self.obstacles = {"earth": self.tiles.add(_bare_earth(season))}
        for draw in (props.rocks, props.stump, props.molehill):
            self.obstacles[draw.__name__] = self._stamp([props.prop(draw, 48)], 0.55)
        ripples = [props.prop(partial(props.puddle, phase=i), 48) for i in range(3)]
        self.obstacles["puddle"] = self._stamp(ripples, 0.55)
        self.furniture = [self._stamp([props.prop(draw)]) for draw in props.FURNITURE]
        sway = (0, 1, 0, -1)
        self.flowers = [
            self._stamp([nature.posy(season.hedge, p, i) for i in sway])
            for p in nature.PETALS
        ]
        self.spires = [
            self._stamp([nature.spire(season.hedge, p, 32, i) for i in sway])
            for p in nature.PETALS
        ]
        self.flutter = self._stamp([props.flutter(i, season.name) for i in range(4)])

    def _stamp(self, frames: list[Canvas], strength: float = 1) -> Ints:
        ids = [self.tiles.add(self.season.lit(frame, strength)) for frame in frames]
        if len(ids) > 1:
            for tile in zip(*(frame.ravel().tolist() for frame in ids), strict=True):
                self.tiles.animations[tile[0]] = [(i, 280) for i in tile]
        return ids[0]

    def layers(self, name: str) -> dict[str, Ints]:
        rng = np.random.default_rng(list(name.encode()))
        ground, detail = self.ground.copy(), np.full(self.ground.shape, EMPTY)

        def put(stamp: Ints, x: int, y: int) -> None:
            place = detail[y : y + stamp.shape[0], x : x + stamp.shape[1]]
            if (place == EMPTY).all():
                place[:] = stamp

        cells = list(product(range(1, COLUMNS + 1), range(1, ROWS + 1)))
        for parity in (0, 1):
            alike = [cell for cell in cells if sum(cell) % 2 == parity]
            for cell, source in zip(alike, rng.permutation(len(alike)), strict=True):
                ground[_cell(*cell)] = self.ground[_cell(*alike[source])]
        kind, blocked = OBSTACLES.get(name, ("", []))
        for cell in blocked:
            detail[_cell(*cell)] = self.obstacles[kind]
        spots = rng.permutation(len(FURNITURE_SPOTS))[:7]
        for spot, piece in zip(
            spots, rng.permutation(len(self.furniture)), strict=False
        ):
            put(self.furniture[piece], *FURNITURE_SPOTS[spot])
        colours = rng.permutation(len(self.flowers))[:3]
        for x in range(7, 34):
            if rng.random() < 0.4:
                put(self.spires[rng.choice(colours)], x, 21)
            elif rng.random() < 0.7:
                put(self.flowers[rng.choice(colours)], x, 21)
            if rng.random() < 0.15:
                put(self.spires[rng.choice(colours)], x, 4)
            elif rng.random() < 0.25:
                put(self.flowers[rng.choice(colours)], x, 5)
        for x, y in ((0, 17), (2, 17), (4, 16), (39, 10), (39, 15), (39, 20)):
            put(self.flowers[rng.choice(colours)], x, y)
        for _ in range(14 if self.season.night else 5):
            put(self.flutter, int(rng.integers(5, 40)), int(rng.choice((3, 4, 4, 21))))
        return {"ground": ground, "detail": detail}

    def save_tileset(self, path: Path) -> None:
        self.tiles.save(path, f"../art/{path.stem}.png")
        root = xml.parse(path).getroot()
        root.remove(
            root[-1]
        )  # There are no terrains, so the list of Wang sets is empty.
        tiles = {int(node.attrib["id"]): node for node in root.findall("tile")}
        for node in tiles.values():
            root.remove(node)
        for stamp in self.obstacles.values():
            for tile in stamp.ravel().tolist():
                properties = xml.Element("properties")
                xml.SubElement(
                    properties, "property", name="blocked", type="bool", value="true"
                )
                tiles.setdefault(tile, xml.Element("tile", id=str(tile))).insert(
                    0, properties
                )
        root.extend(tiles[tile] for tile in sorted(tiles))
        xml.indent(root, " ")
        text = xml.tostring(root, encoding="unicode")
        path.write_text(
            f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8"
        )


def save_levels(maps: Path) -> None:
    for season, names in LEVELS.items():
        garden, tileset = Garden(season), f"tiles_{season.name}.tsx"
        garden.save_tileset(maps / tileset)
        for name in names:
            save_map(maps / f"{name}.tmx", tileset, 16, garden.layers(name), {})
