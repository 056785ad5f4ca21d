"""Ground tiles, blended by which corners each material fills."""

from functools import cache

import numpy as np
from PIL import Image

from .brush import FIRE, GOLD, ICE, LEAF, ROSE, STONE, Brush

# Dark, base, light and rim, in painting order.
MATERIALS = {
    "grass": ("#42733f", "#4b7e45", "#59894a", ""),
    "ash": ("#3e3442", "#483c47", "#53454d", "#66603f"),
    "meadow": ("#4e8044", "#58894a", "#6a9850", "#518346"),
    "scorch": ("#2f2738", "#382e3e", "#453642", "#45323f"),
    "flowers": ("#4e8044", "#58894a", "#6a9850", "#518346"),
    "path": ("#857449", "#928052", "#9f8d5c", "#697a43"),
    "paving": ("#64695f", "#7e7b76", "#8b867d", "#44623f"),
    "mud": ("#4d3833", "#594236", "#7d6650", "#38402f"),
    "shade": ("#2c5239", "#345e3e", "#3e6b41", "#3f6e41"),
    "water": ("#28557d", "#2d6588", "#67a9b8", "#33303a"),
    "forest": ("#131a2c", "#172535", "#1c3439", "#20413c"),
}


def texture(name: str, variant: int, frame: int) -> Image.Image:
    dark, base, light, _ = MATERIALS[name]
    b = Brush(1, 1, variant)
    b.box(base, 0, 0, 16, 16)
    if name == "paving":
        for x, y, w in ((0, 0, 16), (-8, 8, 16), (8, 8, 16)):
            b.line(dark, x, y + 7, x + w - 1, y + 7, x + w - 1, y)
            b.box(light, x + 1, y, w - 3)
        if variant == 1:
            b.line(dark, 4, 0, 6, 3, 5, 7)
        if variant == 2:
            b.line("#5b7a4b", 2, 7, 7, 7, 7, 11, width=2)
        return b.image
    for i in range(3):
        x, y = b.random.randint(2, 11), b.random.randint(2, 13)
        if name == "water":
            b.box(dark if i else light, x + frame % 2, y, 2 + (frame + i) % 3)
        elif name == "mud":
            b.oval(dark, x + 1, y, 3, 1)
            b.box(light, x, y + 1, 3 - i)
        elif name in ("path", "ash", "scorch"):
            b.box(dark if i else light, x, y, 2)
        else:
            b.line(dark if i else light, x - 1, y - 1, x, y + 1, x + 2, y - 2)
    if name == "flowers":
        for x, y in ((3, 3), (11, 6), (6, 12)):
            x, y = x + b.random.randint(-1, 2), y + b.random.randint(-1, 1)
            b.box(LEAF[2], x - 1, y + 1, 3, 2)
            b.oval(b.random.choice((STONE[4], ROSE[3], ROSE[4])), x, y, 1, 1)
            b.box(GOLD[3], x, y)
    elif (variant > 3 and name == "ash") or (variant > 2 and name == "scorch"):
        b.line(FIRE[0], 2, variant, 6, 8, 9, 7, 13, 12)
        b.box(FIRE[1 + (frame + variant) % 3], 6, 8, 2)
    elif variant > 3 and name in ("meadow", "shade"):
        petal = (STONE[4], ROSE[3], GOLD[4], ICE[2])[variant - 4]
        for x, y in ((4, variant), (11, 16 - variant)):
            b.box(LEAF[2], x, y + 1, 2, 3)
            b.box(petal, x - 1, y, 3)
            b.box(petal, x, y - 1, 1, 3)
            b.box(GOLD[3], x, y)
    elif variant > 5 and name == "water":
        b.oval(LEAF[3], 8, 8, 4, 2)
        b.line(base, 8, 8, 11, 10)
        b.box(ROSE[4], 6, 6, 2, 2)
    return b.image


@cache
def ground(corners: tuple[int, ...], variant: int, frame: int) -> Image.Image:
    """One tile; `corners` has four bits for each material."""
    v, u = (np.indices((16, 16)) + 0.5) / 16
    weights = ((1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v)
    ragged = np.sin(u * 12.57 + np.sin(v * 6.28)) * 0.06 + np.cos(v * 18.85) * 0.04
    tile = Image.new("RGBA", (16, 16))
    for (name, colours), bits in zip(MATERIALS.items(), corners, strict=True):
        if not bits:
            continue
        field = ragged + sum(w * (bits >> i & 1) for i, w in enumerate(weights))
        bands = [(0.38, colours[3] or colours[1])]
        if name == "water":
            bands = [(0.14, "#7c7249"), (0.26, colours[3]), (0.4, colours[2])]
        for level, colour in bands:
            tile.paste(colour, (0, 0), Image.fromarray(field > level))
        art = texture(name, variant if bits == 15 or name == "flowers" else 0, frame)
        tile.paste(art, (0, 0), Image.fromarray(field > 0.5))
    return tile


@cache
def dais() -> Image.Image:
    b = Brush(5, 5)
    for rx, ry, y in ((38, 29, 41), (28, 21, 38)):
        b.oval(STONE[0], 40, y + 4, rx + 1, ry)
        b.oval(STONE[1], 40, y + 3, rx, ry)
        b.oval(STONE[4], 40, y - 1, rx, ry)
        b.oval(STONE[3], 40, y, rx, ry - 1)
        for angle in np.arange(0.2, 6.3, 0.524):
            b.line(STONE[2], 40, y, 40 + np.cos(angle) * rx, y + np.sin(angle) * ry)
    b.oval(GOLD[2], 40, 39, 18, 13)
    b.oval(STONE[2], 40, 39, 16, 11)
    b.poly(GOLD[3], 40, 29, 44, 36, 55, 39, 44, 42, 40, 49, 36, 42, 25, 39, 36, 36)
    b.ivy(8, 46, 14)
    b.ivy(66, 22, 10)
    return b.image
