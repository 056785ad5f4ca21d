"""Turns a layout into tile layers, checks its routes and writes the map."""

from itertools import product
from pathlib import Path
from xml.etree import ElementTree as xml

import numpy as np

from ...shapes import Ints, grown, moved, noise
from ...tiled import EMPTY, save_map
from . import terrain
from .layout import Layout, steps
from .plans import DESTINATIONS, HEIGHT, WIDTH, Cell, Plan
from .props import prop
from .themes import Theme
from .tiles import Tiles

FIRST_EVENT = 2000


def _ground(t: Theme, tiles: Tiles, lay: Layout) -> Ints:
    ground = np.full((HEIGHT, WIDTH), EMPTY)
    lower = ~lay.open & moved(lay.open, 0, -1)
    upper = ~lay.open & moved(lower, 0, -1)
    tops = np.pad(~(lay.open | lower | upper), 1, mode="edge")
    pits = np.pad(lay.pit, 1)
    drift = noise(WIDTH + 1, HEIGHT + 1, 4, 3, lay.random.randrange(999))
    drift[:-1, :-1] += grown(~lay.open) * 0.25
    for (x, y), kind in lay.kinds.items():
        if kind not in ("across", "down") or t.name in ("mine", "wreck"):
            drift[y : y + 2, x : x + 2] = -1
    drift[-2:] = -1
    for y, x in product(range(HEIGHT), range(WIDTH)):
        variant = lay.random.choice((0, 1, 2, 3) * 6 + (4, 5))
        if lay.pit[y, x]:
            around = tuple(pits[y : y + 3, x : x + 3].flat)
            ground[y, x] = tiles.get(terrain.pit, t, around, flag="blocked", frames=4)[
                0, 0
            ]
        elif lay.open[y, x]:
            corners = sum(
                1 << i for i in range(4) if drift[y + i // 2, x + i % 2] > 0.5
            )
            shadow = int(not lay.open[y - 1, x]) + 2 * int(not lay.open[y, x - 1])
            kind = "plain" if corners else lay.kinds.get((x, y), "plain")
            if shadow or kind != "plain" or 0 < corners < 15:
                variant = 0
            ground[y, x] = tiles.get(terrain.floor, t, kind, variant, corners, shadow)[
                0, 0
            ]
        elif lower[y, x]:
            ends = int(lay.open[y, x - 1]) + 2 * int(lay.open[y, x + 1])
            variant = 0 if ends else {0: 3, 4: 3, 2: 4, 6: 5}.get(x % 8, variant % 3)
            ground[y - 1 : y + 1, x : x + 1] = tiles.get(
                terrain.face, t, variant, ends, flag="blocked", frames=2
            )
        elif not upper[y, x]:
            around = tuple(tops[y : y + 3, x : x + 3].flat)
            ground[y, x] = tiles.get(
                terrain.top, t, around, variant % 4 * all(around), flag="blocked"
            )[0, 0]
    return ground


def _check(plan: Plan, free: Ints, spots: dict[str, Cell]) -> str:
    """Fail unless every cell and event is in reach, and give the distances."""
    far = steps(free > 0, spots[plan.back])
    if len(far) != free.sum():
        raise ValueError(f"{plan.name} has cells that cannot be reached")
    found = {name: far[cell] for name, cell in spots.items()}
    for number, (x, y) in plan.events.items():
        found[str(number)] = min(
            far[c] for c in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if c in far
        )
    return f"{plan.name}: {found}"


def write(folder: Path, t: Theme, tiles: Tiles, plan: Plan) -> str:
    lay = Layout(plan)
    ground = _ground(t, tiles, lay)
    props, above, events = (np.full_like(ground, EMPTY) for _ in range(3))
    for name, x, y in lay.props:
        ids = tiles.get(prop, t, name, flag="blocked", frames=2)
        props[y : y + len(ids), x : x + ids.shape[1]] = ids
    spots = {plan.back: lay.start}
    x = lay.start[0]
    ground[-1, x - 1 : x + 2] = tiles.get(
        terrain.floor, t, "ramp", 0, 0, 0, flag="teleport"
    )[0, 0]
    events[-1, x - 1 : x + 2] = FIRST_EVENT + DESTINATIONS[plan.back] - 1
    if plan.onward:
        name, (x, y) = plan.onward
        door = tiles.get(terrain.doorway, t)
        tiles.flags.update(dict.fromkeys(door[1, 1:4].tolist(), "teleport"))
        props[y - 1 : y + 1, x - 2 : x + 3] = door
        ground[y, x - 1 : x + 2] = tiles.get(terrain.floor, t, "plain", 0, 0, 0)[0, 0]
        events[y, x - 1 : x + 2] = FIRST_EVENT + DESTINATIONS[name] - 1
        spots[name] = (x, y + 1)
    walls = [tile for tile, flag in tiles.flags.items() if flag == "blocked"]
    free = ~np.isin(ground, walls) & ~np.isin(props, walls)
    for number, (x, y) in plan.events.items():
        if not free[y, x]:
            raise ValueError(f"event {number} is in a wall")
        events[y, x], free[y, x] = FIRST_EVENT + number - 1, False
    report = _check(plan, free * 1, spots)
    path = folder / f"{plan.name}.tmx"
    layers = {"ground": ground, "props": props, "above": above, "events": events}
    points = [(name, x * 16 + 8, y * 16 + 8) for name, (x, y) in spots.items()]
    save_map(path, f"{t.name}.tsx", 16, layers, {"spots": points})
    tree = xml.parse(path)
    root = tree.getroot()
    root.insert(
        1, xml.Element("tileset", firstgid=str(FIRST_EVENT + 1), source="events.tsx")
    )
    root.findall("layer")[-1].set("visible", "0")
    for spot in root.iter("object"):
        spot.set("name", spot.attrib.pop("type"))
    xml.indent(tree, " ")
    tree.write(path, encoding="UTF-8", xml_declaration=True)
    return report
