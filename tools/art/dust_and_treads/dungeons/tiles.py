"""A dungeon's tileset, which gains each picture the first time a map asks for it."""

from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree as xml

import numpy as np

from ...canvas import Canvas
from ...shapes import Ints
from ...tiled import Tileset


class Tiles:
    def __init__(self) -> None:
        self.sheet = Tileset(16, 24, 48)
        self.known: dict[tuple[object, ...], Ints] = {}
        self.pictures: dict[tuple[bytes, str], Ints] = {}
        self.flags: dict[int, str] = {}

    def get(
        self,
        draw: Callable[..., Canvas],
        *args: object,
        flag: str = "",
        frames: int = 0,
    ) -> Ints:
        """The tiles of `draw(*args)`. With `frames`, a frame number is its last argument."""
        key = (draw, *args)
        if key not in self.known:
            art = [draw(*args, i) for i in range(frames)] or [draw(*args)]
            pixels = [frame.image().tobytes() for frame in art]
            same = (b"".join(pixels), flag)
            if same not in self.pictures:
                self.pictures[same] = self._add(
                    art if len(set(pixels)) > 1 else art[:1], flag
                )
            self.known[key] = self.pictures[same]
        return self.known[key]

    def _add(self, art: list[Canvas], flag: str) -> Ints:
        ids = [self.sheet.add(frame) for frame in art]
        for run in np.reshape(ids, (len(ids), -1)).T.tolist():
            if flag:
                self.flags.update(dict.fromkeys(run, flag))
            if len(run) > 1:
                self.sheet.animations[run[0]] = [
                    (tile, 800 // len(run)) for tile in run
                ]
        return ids[0]

    def save(self, path: Path) -> None:
        self.sheet.save(path, f"{path.stem}.png")
        tree = xml.parse(path)
        root = tree.getroot()
        root.remove(root.findall("wangsets")[0])
        nodes = {int(node.attrib["id"]): node for node in root.findall("tile")}
        for tile, flag in sorted(self.flags.items()):
            node = (
                nodes[tile]
                if tile in nodes
                else xml.SubElement(root, "tile", id=str(tile))
            )
            xml.SubElement(
                xml.SubElement(node, "properties"),
                "property",
                name=flag,
                type="bool",
                value="true",
            )
        xml.indent(tree, " ")
        tree.write(path, encoding="UTF-8", xml_declaration=True)
