"""Cuts pictures into a tileset without duplicates, and writes Tiled files."""

from pathlib import Path
from xml.etree import ElementTree as xml

import numpy as np
from PIL import Image

from ...shapes import Ints, Mask

COLUMNS = 32


def write(root: xml.Element, path: Path) -> None:
    xml.indent(root, " ")
    path.write_bytes(xml.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")


class Atlas:
    def __init__(self) -> None:
        self.art: list[bytes] = []
        self.ids: dict[tuple[tuple[bytes, ...], bool, bool], int] = {}

    def cut(self, frames: list[Image.Image], solid: Mask, ice: Mask) -> Ints:
        arrays = [np.array(frame) for frame in frames]
        out = np.full(solid.shape, -1)
        for y, x in np.ndindex(*solid.shape):
            art = tuple(
                a[y * 16 : y * 16 + 16, x * 16 : x * 16 + 16].tobytes() for a in arrays
            )
            art = art[:1] if len(set(art)) == 1 else art
            if not solid[y, x] and not any(any(frame[3::4]) for frame in art):
                continue
            key = (art, bool(solid[y, x]), bool(ice[y, x]))
            if key not in self.ids:
                self.ids[key] = len(self.art)
                self.art += art
            out[y, x] = self.ids[key]
        return out

    def save(self, path: Path) -> None:
        rows = -(-len(self.art) // COLUMNS)
        sheet = Image.new("RGBA", (COLUMNS * 16, rows * 16))
        for i, art in enumerate(self.art):
            sheet.paste(
                Image.frombytes("RGBA", (16, 16), art),
                (i % COLUMNS * 16, i // COLUMNS * 16),
            )
        picture = path.with_suffix(".png")
        sheet.save(picture, optimize=True)
        root = xml.Element(
            "tileset",
            version="1.8",
            name=path.stem,
            tilewidth="16",
            tileheight="16",
            tilecount=str(rows * COLUMNS),
            columns=str(COLUMNS),
        )
        xml.SubElement(
            root,
            "image",
            source=picture.name,
            width=str(sheet.width),
            height=str(sheet.height),
        )
        for (frames, solid, ice), first in self.ids.items():
            tile = xml.Element("tile", id=str(first))
            if solid or ice:
                values = (
                    {"name": "solid", "type": "bool", "value": "true"}
                    if solid
                    else {"name": "ground", "value": "ice"}
                )
                xml.SubElement(xml.SubElement(tile, "properties"), "property", values)
            if len(frames) > 1:
                animation = xml.SubElement(tile, "animation")
                for i in range(len(frames)):
                    xml.SubElement(
                        animation, "frame", tileid=str(first + i), duration="150"
                    )
            if len(tile):
                root.append(tile)
        write(root, path)
