"""Arranges tiles into a stage. Ground is decided at tile corners; positions are in tiles."""

import random
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from ..shapes import Ints, Mask, Pen, moved, noise, union
from ..tiled import EMPTY, Terrain, Tileset, save_map
from .terrain import FULL, TILE

WIDTH, HEIGHT, LOOP = 24, 220, 23
PEN = Pen(WIDTH + 1, HEIGHT + 1, (0.5, 0.5))

Unit = tuple[str, float, float]
Places = Mapping[str, Sequence[tuple[int, int]]]


def spread(mask: Mask) -> Mask:
    """Grow diagonally too, which keeps two shorelines out of one tile."""
    wide = mask | moved(mask, 1, 0) | moved(mask, -1, 0)
    return wide | moved(wide, 0, 1) | moved(wide, 0, -1)


def codes(mask: Mask) -> Ints:
    return np.asarray(
        mask[:-1, :-1] + mask[:-1, 1:] * 2 + mask[1:, :-1] * 4 + mask[1:, 1:] * 8
    )


def drift(cell: float, seed: int, above: float = 0) -> Mask:
    return noise(WIDTH + 1, HEIGHT + 1, cell, cell, seed) > above


def blobs(ovals: tuple[tuple[float, float, float, float], ...], seed: int) -> Mask:
    pen = Pen(WIDTH + 1, HEIGHT + 1, (0.5, 0.5))
    pen.x += noise(WIDTH + 1, HEIGHT + 1, 4, 3, seed) * 1.2
    pen.y += noise(WIDTH + 1, HEIGHT + 1, 3, 4, seed + 1) * 1.2
    return union([pen.oval(*oval) for oval in ovals])


def boxes(*areas: tuple[float, float, float, float]) -> Mask:
    return union([PEN.box(*area) for area in areas])


def within(mask: Mask) -> Mask:
    """The tiles that a terrain covers wholly."""
    return np.asarray(codes(mask) == FULL)


def outside(mask: Mask) -> Mask:
    return within(~mask)


def looped(mask: Mask) -> Mask:
    """Make the corners under the boss fight repeat."""
    return mask[[LOOP + y % LOOP if y <= LOOP * 2 else y for y in range(HEIGHT + 1)]]


def lowered(mask: Mask, dx: int = 0) -> Mask:
    """A plateau together with its cliff, or with its shadow if that falls `dx` to the east."""
    return mask | moved(mask, 0, 1) | moved(mask, dx, 1)


def garrison(text: str) -> list[Unit]:
    """Pairs of kind and column, from row 188 up, spaced so that no five share a screen."""
    words = text.split()
    return [
        (kind, float(x), 188 - i * 25 // 4)
        for i, (kind, x) in enumerate(zip(words[::2], words[1::2], strict=True))
    ]


def footing(units: Sequence[Unit], *kinds: str) -> Mask:
    """The corners under units, and under the way ahead of those that move."""
    return union(
        [
            PEN.box(x - 1.5, y - 1, 3.1, 10 if kind in ("tank", "boat") else 3)
            for kind, x, y in units
            if kind in kinds or not kinds
        ]
    )


class Layout:
    def __init__(self, tiles: Tileset, *layers: str) -> None:
        self.tiles, self.rng = tiles, random.Random(1)
        self.layers = {name: np.full((HEIGHT, WIDTH), EMPTY) for name in layers}
        self.taken = np.zeros((HEIGHT, WIDTH), dtype=np.bool_)

    def paint(
        self, layer: str, name: str, mask: Mask, where: Mask | bool = True
    ) -> None:
        terrain: Terrain = self.tiles.terrains[name]
        code = codes(mask)
        for y, x in np.argwhere((code > 0) & where):
            self.layers[layer][y, x] = self.rng.choice(terrain[code[y, x]])

    def pave(self, layer: str, name: str, where: Mask, x: int = 0, y: int = 0) -> None:
        """Repeat a stamp over some tiles, with one copy starting at x, y."""
        block = self.tiles.stamps[name]
        rows, columns = np.nonzero(where)
        self.layers[layer][where] = block[
            (rows - y) % len(block), (columns - x) % block.shape[1]
        ]

    def lay(self, layer: str, name: str, x: int, y: int, wide: int, tall: int) -> None:
        """Run a road, a railway or a girder through a rectangle."""
        area = within(PEN.box(x, y, wide + 1, tall + 1))
        self.pave(layer, name, area, x, y)
        self.taken |= area

    def stamp(self, name: str, x: int, y: int) -> None:
        """Put a prop on the top layer, cut off at the map's edges."""
        top = list(self.layers.values())[-1]
        for (dy, dx), tile in np.ndenumerate(self.tiles.stamps[name]):
            if tile != EMPTY and 0 <= x + dx < WIDTH and y + dy < HEIGHT:
                top[y + dy, x + dx] = tile
                self.taken[y + dy, x + dx] = True

    def place(self, places: Places) -> None:
        for name, spots in places.items():
            for x, y in spots:
                self.stamp(name, x, y)

    def scatter(self, prefix: str, where: Mask, chance: float) -> None:
        names = [name for name in self.tiles.stamps if name.startswith(prefix)]
        last = ""
        for y, x in np.argwhere(where):
            name = self.rng.choice([name for name in names if name != last] or names)
            tall, wide = self.tiles.stamps[name].shape
            area = np.s_[y : y + tall, x : x + wide]
            fits = (where[area] & ~self.taken[area]).sum() == tall * wide
            # A prop across a join of the boss fight's loop would be cut in two.
            whole = not any(y < join < y + tall for join in (LOOP, LOOP * 2))
            if fits and whole and self.rng.random() < chance:
                self.stamp(name, x, y)
                last = name

    def save(self, maps: Path, number: int, name: str, units: Sequence[Unit]) -> None:
        for layer in self.layers.values():
            layer[:LOOP] = layer[LOOP : LOOP * 2]
        self.tiles.save(
            maps / f"{name}.tsx", f"../art/tiles{number if number > 1 else ''}.png"
        )
        points = [(kind, round(x * TILE), round(y * TILE)) for kind, x, y in units]
        save_map(
            maps / f"stage{number}.tmx",
            f"{name}.tsx",
            TILE,
            self.layers,
            {"units": points},
        )
