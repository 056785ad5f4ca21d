"""Packs tiles into a sheet, and writes Tiled tilesets and maps."""

from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path
from xml.etree import ElementTree as xml

import numpy as np

from .canvas import Canvas
from .shapes import Ints

EMPTY = -1
Terrain = dict[int, list[int]]
"""Tile variants by filled corners: 1 top left, 2 top right, 4 bottom left, 8 bottom right."""


def _node(parent: xml.Element | None, tag: str, /, **values: object) -> xml.Element:
    node = xml.Element(tag, {key: str(value) for key, value in values.items()})
    if parent is not None:
        parent.append(node)
    return node


def _write(root: xml.Element, path: Path) -> None:
    xml.indent(root, " ")
    path.parent.mkdir(parents=True, exist_ok=True)
    text = xml.tostring(root, encoding="unicode")
    path.write_text(
        f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8"
    )


class Tileset:
    def __init__(self, size: int, columns: int, rows: int) -> None:
        self.size, self.columns = size, columns
        self.canvas = Canvas(size * columns, size * rows)
        self.used = np.zeros((rows, columns), dtype=np.bool_)
        self.animations: dict[int, list[tuple[int, int]]] = {}
        self.terrains: dict[str, Terrain] = {}
        self.stamps: dict[str, Ints] = {}

    def add(self, art: Canvas) -> Ints:
        """Keep a picture in one piece, so that an author can select it as a stamp."""
        wide, tall = art.width // self.size, art.height // self.size
        for y, x in product(
            range(len(self.used) - tall + 1), range(self.columns - wide + 1)
        ):
            if not self.used[y : y + tall, x : x + wide].any():
                self.used[y : y + tall, x : x + wide] = True
                self.canvas.paste(art, x * self.size, y * self.size)
                rows, columns = np.indices((tall, wide))
                return np.asarray((rows + y) * self.columns + columns + x)
        raise ValueError("the tileset is full")

    def tile(
        self, frames: Sequence[Canvas], order: Sequence[int] = (), ms: int = 200
    ) -> int:
        ids = [int(self.add(frame)[0, 0]) for frame in frames]
        if len(ids) > 1:
            self.animations[ids[0]] = [(ids[i], ms) for i in order or range(len(ids))]
        return ids[0]

    def save(self, path: Path, image: str) -> None:
        """Write the tileset to `path` and its picture to `image`, which is relative to it."""
        rows = int(np.flatnonzero(self.used.any(axis=1))[-1]) + 1
        art = self.canvas.crop(0, 0, self.canvas.width, rows * self.size)
        root = _node(
            None,
            "tileset",
            version="1.8",
            name=path.stem,
            tilewidth=self.size,
            tileheight=self.size,
            tilecount=rows * self.columns,
            columns=self.columns,
        )
        _node(root, "image", source=image, width=art.width, height=art.height)
        for first, frames in sorted(self.animations.items()):
            animation = _node(_node(root, "tile", id=first), "animation")
            for tile, ms in frames:
                _node(animation, "frame", tileid=tile, duration=ms)
        sets = _node(root, "wangsets")
        for name, terrain in self.terrains.items():
            wang = _node(sets, "wangset", name=name, type="corner", tile=-1)
            for label, colour in ((name, "#ff8800"), ("outside", "#0088ff")):
                _node(
                    wang, "wangcolor", name=label, color=colour, tile=-1, probability=1
                )
            for corners, tiles in terrain.items():
                code = ",".join(
                    f"0,{1 if corners & bit else 2}" for bit in (2, 8, 4, 1)
                )
                for tile in tiles:
                    _node(wang, "wangtile", tileid=tile, wangid=code)
        _write(root, path)
        art.save((path.parent / image).resolve())


def save_map(
    path: Path,
    tileset: str,
    size: int,
    layers: Mapping[str, Ints],
    points: Mapping[str, Sequence[tuple[str, int, int]]],
) -> None:
    """Write tile layers, then object layers of (type, x, y) points."""
    height, width = next(iter(layers.values())).shape
    root = _node(
        None,
        "map",
        version="1.8",
        orientation="orthogonal",
        renderorder="right-down",
        width=width,
        height=height,
        tilewidth=size,
        tileheight=size,
        infinite=0,
        nextlayerid=len(layers) + len(points) + 1,
    )
    _node(root, "tileset", firstgid=1, source=tileset)
    for number, (name, tiles) in enumerate(layers.items(), 1):
        layer = _node(root, "layer", id=number, name=name, width=width, height=height)
        rows = ",\n".join(",".join(str(tile + 1) for tile in row) for row in tiles)
        _node(layer, "data", encoding="csv").text = f"\n{rows}\n"
    next_id = 1
    for number, (name, objects) in enumerate(points.items(), len(layers) + 1):
        group = _node(root, "objectgroup", id=number, name=name)
        for kind, x, y in objects:
            _node(_node(group, "object", id=next_id, type=kind, x=x, y=y), "point")
            next_id += 1
    root.set("nextobjectid", str(next_id))
    _write(root, path)
