"""Cuts a stage's layers into unique tiles, and writes its map and thumbnail."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, product
from pathlib import Path
from xml.etree import ElementTree as xml

import numpy as np
from PIL import Image, ImageEnhance

from ...canvas import Canvas
from ...shapes import Ints
from ...tiled import EMPTY, Tileset, save_map
from .palette import Light
from .picture import HEIGHT, WIDTH, Picture

TILE, SHEET_COLUMNS = 16, 32
PARALLAX = {"sky": 0.1, "far": 0.3, "middle": 0.6, "roof": 1.0}
HAZE = {"sky": 0.6, "far": 0.62, "middle": 0.34, "roof": 0.1}
FRAMES = range(8)
OPAQUE = 1 << 24


@dataclass(frozen=True)
class Stage:
    light: Light
    sky: Sequence[Picture]
    far: Sequence[Picture]
    middle: Sequence[Picture]
    roof: Sequence[Picture]
    thumbnail_camera: int = 120
    middle_ms: int = 150

    def layers(self) -> list[tuple[str, Sequence[Picture], Ints]]:
        """Each layer's name, frames and colours, back to front."""
        out = []
        frames = (self.sky, self.far, self.middle, self.roof)
        for name, pictures in zip(PARALLAX, frames, strict=True):
            colours = self.light.colours(HAZE[name]) | OPAQUE
            colours[0] = 0
            out.append((name, pictures, colours))
        return out

    def view(self, camera: int) -> Image.Image:
        screen = np.zeros((270, 480), dtype=np.int64)
        for name, frames, colours in self.layers():
            seen = frames[0].area(round(camera * PARALLAX[name]), 0, 480, 270)
            screen = np.where(seen > 0, colours[seen], screen)
        return _canvas(screen).image().convert("RGB")

    def thumbnail(self) -> Image.Image:
        small = self.view(self.thumbnail_camera).reduce(5)
        small = ImageEnhance.Sharpness(small).enhance(2.6)
        small = ImageEnhance.Contrast(small).enhance(1.15)
        return small.quantize(96, Image.Quantize.MAXCOVERAGE, kmeans=2).convert("RGB")


def _canvas(colours: Ints) -> Canvas:
    out = Canvas(colours.shape[1], colours.shape[0])
    out.ramps[..., 0], out.solid = colours % OPAQUE, colours > 0
    return out


class _Cutter:
    def __init__(self) -> None:
        self.tiles: list[Ints] = []
        self.ids: dict[object, int] = {}
        self.animations: dict[int, list[tuple[int, int]]] = {}

    def _tile(self, key: object, art: Ints) -> int:
        if key not in self.ids:
            self.ids[key] = len(self.tiles)
            self.tiles.append(art)
        return self.ids[key]

    def cell(self, frames: Ints, colours: Ints, ms: int) -> int:
        if not frames.any():
            return EMPTY
        arts = colours[frames[:1] if (frames == frames[0]).all() else frames]
        ids = [self._tile(art.tobytes(), art) for art in arts]
        if len(ids) == 1:
            return ids[0]
        # An animation has a tile of its own, as its first frame may be still elsewhere.
        steps = [(tile, ms * len(list(run))) for tile, run in groupby(ids)]
        head = self._tile(tuple(steps), arts[0])
        self.animations[head] = steps
        return head

    def save(self, path: Path) -> None:
        rows = -(-len(self.tiles) // SHEET_COLUMNS)
        cells = np.zeros((rows * SHEET_COLUMNS, TILE, TILE), dtype=np.int64)
        cells[: len(self.tiles)] = self.tiles
        sheet = cells.reshape(rows, SHEET_COLUMNS, TILE, TILE).swapaxes(1, 2)
        tileset = Tileset(TILE, SHEET_COLUMNS, rows)
        tileset.add(_canvas(sheet.reshape(rows * TILE, -1)))
        tileset.animations = self.animations
        tileset.save(path, f"{path.stem}.png")


def save_stage(stage: Stage, path: Path) -> None:
    cutter, grids = _Cutter(), {}
    for name, frames, colours in stage.layers():
        stack = np.array([frame.pixels for frame in frames], dtype=np.uint8)
        ms = stage.middle_ms if name == "middle" else 150
        grids[name] = np.full((HEIGHT // TILE, WIDTH // TILE), EMPTY)
        for y, x in product(range(0, HEIGHT, TILE), range(0, WIDTH, TILE)):
            cell = stack[:, y : y + TILE, x : x + TILE].astype(np.int64)
            grids[name][y // TILE, x // TILE] = cutter.cell(cell, colours, ms)
    cutter.save(path.with_suffix(".tsx"))
    save_map(path, f"{path.stem}.tsx", TILE, grids, {})
    root = xml.parse(path).getroot()
    for layer in root.findall("layer"):
        layer.set("parallaxx", str(PARALLAX[layer.attrib["name"]]))
    text = xml.tostring(root, encoding="unicode")
    path.write_text(
        f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8"
    )
