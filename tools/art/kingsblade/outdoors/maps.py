"""Cuts layouts into tiles, and writes the maps and their tileset."""

from pathlib import Path
from xml.etree import ElementTree as xml

import numpy as np
from PIL import Image

from ...shapes import Ints
from ...tiled import EMPTY, save_map
from .layout import Layout
from .props import prop
from .terrain import dais, ground

FRAMES = range(3)
COLUMNS = 32


class Sheet:
    def __init__(self) -> None:
        self.ids: dict[tuple[str | bytes, ...], int] = {}
        self.tiles: list[Image.Image] = []
        self.notes: list[str] = []

    def add(self, frames: list[Image.Image], flag: str = "") -> int:
        data = [frame.tobytes() for frame in frames]
        key: tuple[str | bytes, ...] = (flag, *data)
        if key not in self.ids:
            first = self.ids[key] = len(self.tiles)
            moving = len(set(data)) > 1
            self.tiles += frames if moving else frames[:1]
            note = f"<properties><property {flag}/></properties>" if flag else ""
            if moving:
                steps = (
                    f'<frame tileid="{first + i}" duration="180"/>' for i in FRAMES
                )
                note += f"<animation>{''.join(steps)}</animation>"
            if note:
                self.notes.append(f' <tile id="{first}">{note}</tile>\n')
        return self.ids[key]

    def save(self, folder: Path) -> None:
        rows = -(-len(self.tiles) // COLUMNS)
        image = Image.new("RGBA", (COLUMNS * 16, rows * 16))
        for i, tile in enumerate(self.tiles):
            image.paste(tile, (i % COLUMNS * 16, i // COLUMNS * 16))
        image.save(folder / "outdoors.png")
        (folder / "outdoors.tsx").write_text(
            '<?xml version="1.0" encoding="UTF-8"?>\n'
            '<tileset version="1.8" name="outdoors" tilewidth="16" tileheight="16" '
            f'tilecount="{rows * COLUMNS}" columns="{COLUMNS}">\n'
            f' <image source="outdoors.png" width="{image.width}" height="{image.height}"/>\n'
            f"{''.join(self.notes)}</tileset>\n",
            encoding="utf-8",
        )


def scenery(layout: Layout, frame: int) -> Image.Image:
    w, h = layout.plan.size
    image = Image.new("RGBA", (w * 16, h * 16))
    for kind, x, y in sorted(layout.props, key=lambda spot: spot[2]):
        art = prop(kind, frame)
        image.alpha_composite(
            art, ((x - art.width // 32) * 16, y * 16 + 16 - art.height)
        )
    return image


def write(folder: Path, sheet: Sheet, layout: Layout) -> None:
    w, h = layout.plan.size
    layers: dict[str, Ints] = {
        n: np.full((h, w), EMPTY) for n in ("ground", "props", "above")
    }
    pictures = [scenery(layout, frame) for frame in FRAMES]
    mud = layout.touched("mud") >= 3
    daises = [
        (x - 2, y - 2) for kind, x, y in layout.things if kind in ("hilt", "altar")
    ]
    for y, x in np.ndindex(h, w):
        corners = tuple(
            int(m[y : y + 2, x : x + 2].ravel() @ (1, 2, 4, 8))
            for m in layout.paint.values()
        )
        variant = layout.random.randrange(4) + 4 * (layout.random.random() < 0.14)
        frames = [ground(corners, variant, frame) for frame in FRAMES]
        for left, top in daises:
            u, v = (x - left) * 16, (y - top) * 16
            piece = dais().crop((u, v, u + 16, v + 16))
            frames = [Image.alpha_composite(frame, piece) for frame in frames]
        flag = 'name="ground" value="mud"' if mud[y, x] else ""
        if not layout.floor[y, x]:
            flag = 'name="solid" type="bool" value="true"'
        layers["ground"][y, x] = sheet.add(frames, flag)
        frames = [p.crop((x * 16, y * 16, x * 16 + 16, y * 16 + 16)) for p in pictures]
        if any(frame.getbbox() for frame in frames):
            layers["above" if layout.floor[y, x] else "props"][y, x] = sheet.add(frames)
    path = folder / f"{layout.plan.name}.tmx"
    points = [(kind, x * 16 + 8, y * 16 + 8) for kind, x, y in layout.things]
    save_map(path, "outdoors.tsx", 16, layers, {"things": points})
    tree = xml.parse(path)
    for node in tree.iter("object"):
        kind, _, name = node.attrib["type"].partition(":")
        node.attrib.update({"type": kind, "name": name} if name else {})
    tree.write(path, encoding="UTF-8", xml_declaration=True)
