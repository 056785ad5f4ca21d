"""The tileset, with the properties that the game reads."""

from pathlib import Path
from xml.etree import ElementTree as xml

from ...canvas import Canvas
from ...shapes import Ints, moved
from ...tiled import EMPTY, Tileset
from .palette import INK


class Atlas(Tileset):
    def __init__(self) -> None:
        super().__init__(16, 32, 90)
        self.blocked: set[int] = set()
        self.teleports: set[int] = set()
        self.merged: dict[tuple[int, int], int] = {}

    def art(self, tile: int) -> Canvas:
        return self.canvas.crop(tile % 32 * 16, tile // 32 * 16, 16, 16)

    def merge(self, under: int, over: int) -> int:
        """One tile for the few cells where two terrains meet."""
        if (under, over) not in self.merged:
            art = self.art(under)
            art.paste(self.art(over))
            tile = self.merged[under, over] = self.tile([art])
            if {under, over} & self.blocked:
                self.blocked.add(tile)
        return self.merged[under, over]

    def stamp(self, art: Canvas, blocks: bool = True) -> Ints:
        if blocks:
            rows, columns = art.pen().y, art.pen().x
            shadow = moved(art.solid, 2, 1) & ~art.solid & (rows > art.height - 8)
            art.fill(shadow & ((rows + columns) % 2 < 1), INK, 4)
        tiles = self.add(art)
        cover = art.solid.reshape(len(tiles), 16, -1, 16).mean(axis=(1, 3))
        if blocks:
            self.blocked.update(tiles[cover > 0.15].tolist())
        tiles[cover == 0] = EMPTY
        return tiles

    def write(self, path: Path) -> None:
        self.save(path, "world.png")
        tree = xml.parse(path)
        root = tree.getroot()
        nodes = {int(node.attrib["id"]): node for node in root.findall("tile")}
        for name, tiles in (("blocked", self.blocked), ("teleport", self.teleports)):
            for tile in sorted(tiles):
                if tile not in nodes:
                    nodes[tile] = xml.Element("tile", id=str(tile))
                    root.insert(len(root) - 1, nodes[tile])
                values = xml.SubElement(nodes[tile], "properties")
                xml.SubElement(values, "property", name=name, type="bool", value="true")
        xml.indent(root, " ")
        tree.write(path, encoding="UTF-8", xml_declaration=True)
