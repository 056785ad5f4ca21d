"""Writes the maps: python3 -m tools.art.kingsblade.depths"""

from pathlib import Path
from xml.etree import ElementTree as xml

import numpy as np
from PIL import Image

from ...tiled import save_map
from .atlas import Atlas, write
from .level import Level
from .plans import PLANS
from .props import FLAT, FRAMES, LITTER, picture
from .terrain import indoors, outdoors, pixels

MAPS = Path(__file__).resolve().parents[4] / "carts/kingsblade/maps"


def scenery(level: Level, frame: int) -> tuple[Image.Image, Image.Image]:
    """The props, and the tops of them that people can walk behind."""
    size = (level.floor.shape[1] * 16, level.floor.shape[0] * 16)
    low, high = Image.new("RGBA", size), Image.new("RGBA", size)
    for name, x, y in sorted(level.scenery, key=lambda s: s[2]):
        art = picture(name, frame)
        (low if name in (*LITTER, *FLAT) else high).alpha_composite(
            art, (x * 16, y * 16 + 16 - art.height)
        )
    low.alpha_composite(high)
    over = np.array(high)
    over[~pixels(level.free, False)] = 0
    return low, Image.fromarray(over)


def build(level: Level, atlas: Atlas) -> None:
    plan, floor = level.plan, level.floor
    never = np.zeros_like(floor)
    if level.icy:
        ground = outdoors(floor, level.inlay, 54 if plan.chest else 42)
    else:
        ground = indoors(floor, level.inlay, plan.theme == "throne")
    frames = [scenery(level, i) for i in range(FRAMES)]
    layers = {
        "ground": atlas.cut([ground], ~floor, level.inlay & level.icy),
        "props": atlas.cut([f[0] for f in frames], level.blocked, never),
        "above": atlas.cut([f[1] for f in frames], never, never),
    }
    path = MAPS / f"{plan.name}.tmx"
    save_map(
        path,
        f"{plan.theme}.tsx",
        16,
        layers,
        {"things": [(kind, x, y) for kind, _, x, y in level.things]},
    )
    root = xml.parse(path).getroot()
    for node, (_, name, _, _) in zip(root.iter("object"), level.things, strict=True):
        if name:
            node.set("name", name)
    write(root, path)


def main() -> None:
    atlases = {plan.theme: Atlas() for plan in PLANS}
    for plan in PLANS:
        level = Level(plan)
        lost = level.blocked & level.floor
        if lost.sum() > level.floor.sum() // 6:
            raise ValueError(f"{plan.name}: part of the floor is cut off")
        build(level, atlases[plan.theme])
    for theme, atlas in atlases.items():
        atlas.save(MAPS / f"{theme}.tsx")


if __name__ == "__main__":
    main()
