"""Writes the overworld and its chart: python3 -m tools.art.dust_and_treads.overworld"""

import base64
import zlib
from pathlib import Path

import numpy as np

from .chart import chart
from .check import check
from .layout import PLACES, SIZE
from .world import World

CART = Path(__file__).resolve().parents[4] / "carts" / "dust-and-treads"
FIRST = 161  # The event tiles come first.
# Left, top, width and height, in cells.
ZONES = {
    "dunes": (0, 103, 95, 97),
    "salt": (95, 103, 105, 97),
    "canyon": (108, 0, 92, 103),
    "ash": (0, 0, 108, 103),
}


def tmx(world: World) -> str:
    layers = {
        "ground": world.ground + FIRST,
        "props": np.where(world.props < 0, 0, world.props + FIRST),
        "above": np.zeros_like(world.ground),
        "events": world.events + 1,
    }
    size = f'width="{SIZE}" height="{SIZE}"'
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        (
            f'<map version="1.10" orientation="orthogonal" renderorder="right-down" {size} '
            'tilewidth="16" tileheight="16" infinite="0" nextlayerid="6" nextobjectid="12">'
        ),
        ' <tileset firstgid="1" source="events.tsx"/>',
        f' <tileset firstgid="{FIRST}" source="world.tsx"/>',
    ]
    for i, (name, tiles) in enumerate(layers.items(), 1):
        data = base64.b64encode(zlib.compress(tiles.astype("<u4").tobytes())).decode()
        hidden = ' visible="0"' if name == "events" else ""
        lines += [
            f' <layer id="{i}" name="{name}" {size}{hidden}>',
            f'  <data encoding="base64" compression="zlib">{data}</data>',
            " </layer>",
        ]
    lines.append(' <objectgroup id="5" name="spots">')
    for i, (name, (_, x, y)) in enumerate(PLACES.items(), 1):
        at = f'x="{x * 16 + 8}" y="{y * 16 + 24}"'
        lines.append(f'  <object id="{i}" name="{name}" {at}><point/></object>')
    for i, (name, (x, y, w, h)) in enumerate(ZONES.items(), len(PLACES) + 1):
        at = f'x="{x * 16}" y="{y * 16}" width="{w * 16}" height="{h * 16}"'
        lines.append(f'  <object id="{i}" name="{name}" type="zone" {at}/>')
    return "\n".join([*lines, " </objectgroup>", "</map>", ""])


def main() -> None:
    world = World()
    world.atlas.write(CART / "maps/world.tsx")
    (CART / "maps/world.tmx").write_text(tmx(world), encoding="utf-8")
    chart(world).save(CART / "art/chart.png")
    check(world)


if __name__ == "__main__":
    main()
