"""Steps that every town's layout shares."""

from random import Random

from .atlas import COLUMNS, FIRST, Atlas, Map
from .paint import Art, Ramp
from .terrain import area, ground, soil


def begin(name: str, atlas: Atlas, r: Ramp) -> Map:
    m = Map(name, atlas, 40, 28)
    ground(m, r, area(0, 0, 40, 28))
    m.put(Art(1, 1), 19, 27, 20, 27, plan="D")
    m.events(1, 19, 27, 1, 20, 27)
    m.spots["world"] = (19, 26)
    return m


def house(m: Map, art: Art, x: int, y: int, kind: str, event: int) -> None:
    m.put(art, x, y, plan="# # # ##D#####")
    m.events(event, x + 2, y + 3)
    m.spots[kind if kind == "home" else f"{m.name}_{kind}"] = (x + 2, y + 4)


def scatter(m: Map, r: Ramp, art: Art, count: int) -> None:
    """Put weeds on open ground that is not a track."""
    dice = Random(count)
    open_ground = [m.atlas.add(soil(r, i), ".")[0, 0] for i in range(8)]
    for _ in range(count):
        x, y = dice.randrange(m.w), dice.randrange(m.h)
        plain = m.layers["ground"][y, x] in open_ground
        if plain and not m.layers["props"][y, x] and not m.layers["events"][y, x]:
            m.put(art, x, y, plan=".")


def overlay(m: Map, strip: Art, x: int, y: int) -> None:
    """Hang a strip one cell high overhead, in front of what is already there."""
    for i in range(strip.w // 16):
        a = Art(1, 1)
        if tile := int(m.layers["above"][y, x + i]):
            row, column = divmod(tile - FIRST, COLUMNS)
            a.image.paste(m.atlas.image, (-column * 16, -row * 16))
        a.put(strip, -i * 16, 0)
        m.put(a, x + i, y, plan="^")
