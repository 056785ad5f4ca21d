"""Tilesets of whole stamps, and the maps that are built from them."""

import zlib
from base64 import b64encode
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image

from ...shapes import Ints
from .paint import Art

Cell = tuple[int, int]
COLUMNS, FIRST = 32, 161
HEAD = '<?xml version="1.0" encoding="UTF-8"?>\n'
SIZE = 'tilewidth="16" tileheight="16"'


class Atlas:
    def __init__(self, name: str) -> None:
        self.name = name
        self.image = Image.new("RGBA", (COLUMNS * 16, 128 * 16))
        self.used = np.zeros((128, COLUMNS), dtype=np.bool_)
        self.stamps: dict[tuple[bytes, int, str], Ints] = {}
        self.flags: dict[int, str] = {}

    def add(self, art: Art, plan: str) -> Ints:
        """`plan` has a letter for each cell: # is a wall and D a door."""
        key = (art.image.tobytes(), art.w, plan)
        if key not in self.stamps:
            w, h = art.w // 16, art.h // 16
            free = np.lib.stride_tricks.sliding_window_view(self.used, (h, w))
            y, x = map(int, np.argwhere(~free.any(axis=(2, 3)))[0])
            self.used[y : y + h, x : x + w] = True
            self.image.paste(art.image, (x * 16, y * 16))
            rows, columns = np.indices((h, w))
            self.stamps[key] = ids = (rows + y) * COLUMNS + columns + x + FIRST
            for tile, letter in zip(ids.flat, plan, strict=True):
                if letter in "#D":
                    self.flags[int(tile)] = "blocked" if letter == "#" else "teleport"
        return self.stamps[key]

    def save(self, folder: Path) -> None:
        rows = int(np.flatnonzero(self.used.any(axis=1))[-1]) + 1
        image = self.image.crop((0, 0, COLUMNS * 16, rows * 16))
        image.save(folder / f"{self.name}.png", optimize=True)
        text = f'{HEAD}<tileset version="1.10" name="{self.name}" {SIZE} '
        text += f'tilecount="{rows * COLUMNS}" columns="{COLUMNS}">\n'
        text += f' <image source="{self.name}.png" width="{image.width}" height="{image.height}"/>\n'
        for tile, flag in sorted(self.flags.items()):
            value = f'<property name="{flag}" type="bool" value="true"/>'
            text += (
                f' <tile id="{tile - FIRST}"><properties>{value}</properties></tile>\n'
            )
        (folder / f"{self.name}.tsx").write_text(text + "</tileset>\n")


class Map:
    def __init__(self, name: str, atlas: Atlas, w: int, h: int) -> None:
        self.name, self.atlas, self.w, self.h = name, atlas, w, h
        names = ("ground", "props", "above", "events")
        self.layers = {n: np.zeros((h, w), dtype=np.int64) for n in names}
        self.spots: dict[str, Cell] = {}

    def put(self, art: Art, *xy: int, plan: str = "#", layer: str = "props") -> None:
        """Stamp at each x, y. `plan` has a word a row, or one letter for a whole row.

        Its last word repeats. ^ is drawn over people, and a full stop is walkable.
        """
        w, h, words = art.w // 16, art.h // 16, plan.split()
        rows = [(words[min(j, len(words) - 1)] * w)[:w] for j in range(h)]
        ids = self.atlas.add(art, "".join(rows))
        for x, y in zip(xy[::2], xy[1::2], strict=True):
            for j, i in product(range(h), range(w)):
                cell = art.image.crop((i * 16, j * 16, i * 16 + 16, j * 16 + 16))
                inside = 0 <= x + i < self.w and 0 <= y + j < self.h
                if inside and (cell.getbbox() or rows[j][i] in "#D"):
                    name = "above" if rows[j][i] == "^" else layer
                    self.layers[name][y + j, x + i] = ids[j, i]

    def lay(self, art: Art, x: int, y: int, plan: str = ".") -> None:
        self.put(art, x, y, plan=plan, layer="ground")

    def events(self, *triples: int) -> None:
        for i in range(0, len(triples), 3):
            number, x, y = triples[i : i + 3]
            self.layers["events"][y, x] = number

    def has(self, flag: str, x: int, y: int) -> bool:
        return any(
            self.atlas.flags.get(int(t[y, x])) == flag for t in self.layers.values()
        )

    def faults(self) -> list[str]:
        """Every spot and event that cannot be used or reached."""
        events, found = self.layers["events"], []
        cells = set(product(range(self.w), range(self.h)))
        free = {c for c in cells if not self.has("blocked", *c) and not events[c[::-1]]}
        for name, start in self.spots.items():
            seen, todo = {start}, [start]
            while todo:
                x, y = todo.pop()
                near = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} - seen
                seen |= near
                todo += near & free
            if start not in free:
                found.append(f"{self.name}: spot {name} is not free")
            for x, y in cells:
                if number := int(events[y, x]):
                    good = self.has("blocked", x, y) == (number in (32, 67))
                    good &= self.has("teleport", x, y) == (number < 30)
                    if not good or (x, y) not in seen:
                        found.append(
                            f"{self.name}: event {number} at {x}, {y} is unusable"
                        )
        return found

    def save(self, folder: Path) -> None:
        size = f'width="{self.w}" height="{self.h}"'
        text = f'{HEAD}<map version="1.10" orientation="orthogonal" renderorder="right-down" '
        text += f'{size} {SIZE} infinite="0" nextlayerid="6" nextobjectid="{len(self.spots) + 1}">\n'
        text += ' <tileset firstgid="1" source="events.tsx"/>\n'
        text += f' <tileset firstgid="{FIRST}" source="{self.atlas.name}.tsx"/>\n'
        for i, (name, tiles) in enumerate(self.layers.items(), 1):
            data = b64encode(zlib.compress(tiles.astype("<u4").tobytes())).decode()
            hidden = ' visible="0"' * (name == "events")
            text += f' <layer id="{i}" name="{name}" {size}{hidden}>\n'
            text += f'  <data encoding="base64" compression="zlib">{data}</data>\n </layer>\n'
        text += ' <objectgroup id="5" name="spots">\n'
        for i, (name, (x, y)) in enumerate(self.spots.items(), 1):
            text += f'  <object id="{i}" name="{name}" x="{x * 16 + 8}" y="{y * 16 + 8}"><point/></object>\n'
        (folder / f"{self.name}.tmx").write_text(text + " </objectgroup>\n</map>\n")
