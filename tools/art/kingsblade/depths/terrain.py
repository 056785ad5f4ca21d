"""Paints floors and walls from repeating textures, so that they cut into shared tiles."""

import numpy as np
from PIL import Image

from ...canvas import Ramp
from ...shapes import Ints, Mask
from .palette import BLACK, CLIFF, FLAGS, GOLD, ICE, MARBLE, RED, SKY, SNOW, STONE


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    """Move a mask, repeating its border."""
    h, w = mask.shape
    return mask[np.clip(np.arange(h) - dy, 0, h - 1)][
        :, np.clip(np.arange(w) - dx, 0, w - 1)
    ]


def spread(mask: Mask, r: int = 1) -> Mask:
    for _ in range(r):
        mask = mask | shift(mask, 1, 0) | shift(mask, -1, 0)
        mask = mask | shift(mask, 0, 1) | shift(mask, 0, -1)
    return mask


def pixels(cells: Mask, rounded: bool) -> Mask:
    mask = cells.repeat(16, 0).repeat(16, 1)
    if not rounded:
        return mask
    total = np.pad(mask, 11, mode="edge").cumsum(0).cumsum(1)
    mean = (
        total[22:, 22:] - total[:-22, 22:] - total[22:, :-22] + total[:-22, :-22]
    ) / 484
    y, x = np.indices(mask.shape) % 16
    return np.asarray(
        mean > 0.5 + 0.04 * (np.sin(x * np.pi / 8) + np.sin(y * np.pi / 8))
    )


class Ground:
    def __init__(self, floor: Mask) -> None:
        self.y, self.x = np.indices((floor.shape[0] * 16, floor.shape[1] * 16))
        self.u, self.v = self.x % 16, self.y % 16
        self.all = self.x >= 0
        self.rgb = np.zeros_like(self.x)
        self.level = np.zeros_like(self.x)
        rng = np.random.default_rng(4)
        self.variant = rng.integers(0, 12, floor.shape).repeat(16, 0).repeat(16, 1)
        self.variant[pixels(spread(~floor), False)] = 0
        self.grain = rng.random((12, 16, 8))[self.variant, self.v, self.u // 2]

    def put(self, mask: Mask, ramp: Ramp, level: int | Ints) -> None:
        self.rgb[mask] = np.array(ramp)[
            np.clip(np.broadcast_to(level, mask.shape)[mask], 0, 6)
        ]

    def image(self) -> Image.Image:
        c = self.rgb
        return Image.fromarray(
            np.dstack([c >> 16, c >> 8 & 255, c & 255]).astype(np.uint8)
        ).convert("RGBA")


def depth(wall: Mask) -> Ints:
    """How far each wall pixel is above the floor, up to 33."""
    height = np.zeros(wall.shape, dtype=np.int64)
    run = wall.copy()
    for i in range(1, 34):
        height += run
        run &= shift(wall, 0, -i)
    return height


def indoors(floor: Mask, inlay: Mask, royal: bool) -> Image.Image:
    g, wall = Ground(floor), pixels(~floor, False)
    u, v = g.u, g.v
    stone, flags = (BLACK, MARBLE) if royal else (STONE, FLAGS)
    shadow = (shift(wall, 4, 0) | shift(wall, 0, 6)) * 1
    level = 3 + (g.grain > 0.9) + (g.variant % 4 == 1) * (g.grain < 0.9)
    seam = (
        (u == 15)
        | (v == 15)
        | (g.variant == 2) & (v == 7)
        | (g.variant == 3) & (u == 7)
    )
    if royal:
        diamond = abs(g.x % 32 - 16) + abs(g.y % 32 - 16)
        level, seam = 3 + (diamond < 16) + (g.grain > 0.97), diamond == 16
    crack = (g.variant == 7) & (u == 3 + v // 2 + v // 3 % 2 * 2) & (v < 13)
    g.put(g.all, flags, np.where(seam | crack, 2, level) - shadow)
    if royal:
        g.put((diamond < 2) | (diamond > 29), GOLD, 2 - shadow)
    rug = ~spread(~pixels(inlay, False), 2)
    g.put(spread(rug), RED, 0)
    g.put(
        rug, RED, 2 + royal + (abs(u - 8) + abs(v - 8) == 4) - shadow - (g.grain < 0.04)
    )
    g.put(rug & spread(~rug, 6), RED, 1 + ((u + v) % 4 < 2))
    g.put(
        rug & (spread(~rug, 2) & ~spread(~rug) | spread(~rug, 7) & ~spread(~rug, 6)),
        GOLD,
        2 + royal - shadow,
    )
    height = depth(wall)
    top = height > 32
    across = (g.x + g.y // 8 * 8) % 16
    joint = (across == 0) | (g.y % 8 == 7)
    brick = 3 + (g.y % 8 == 0) + (g.grain > 0.93) - (g.grain < 0.1) - (height < 9)
    g.put(wall, stone, np.where(joint, 1, brick))
    g.put(wall & (height > 27), stone, 1 + (u % 4 < 2) * 3)
    g.put(
        (height == 27) | (height == 6) & royal,
        GOLD if royal else stone,
        3 if royal else 1,
    )
    g.put(height == 1, stone, 0)
    g.put(top, stone, 1 - joint)
    g.put(top & spread(~top, 9), stone, 0)
    g.put(top & spread(~top, 7), stone, 4 - ((u == 8) | (v == 8)) * 2 - (g.grain < 0.1))
    g.put(top & spread(~top, 2), GOLD if royal else stone, 3 if royal else 5)
    g.put(top & spread(~top), stone, 0)
    return g.image()


def sky(g: Ground, horizon: int) -> None:
    """An aurora over far peaks, repeating every 16 tiles."""
    t = g.x % 256 * np.pi / 128
    rise = horizon * 0.5 + 5 * np.sin(t * 2) + 4 * np.sin(t * 3 + 1) - g.y
    rays = 3 + np.sin(t * 37) * 0.7 + np.sin(t * 11) * 0.8
    glow = np.where(rise > 0, 6.4 - rise / rays, 5 + rise * 1.2) + (g.x + g.y) % 2 * 0.5
    area = g.y < horizon + 2 * np.sin(t * 4)
    g.put(area, SKY, np.maximum(glow, 1).astype(np.int64))
    g.put(area & (glow < 2) & ((g.x % 256 * 37 + g.y**2 * 11) % 193 == 0), SNOW, 6)
    side = g.x % 64 - 32
    peak = horizon - 16 + abs(side) * 0.5 + 4 * np.sin(t * 3)
    g.put(area & (g.y > peak), CLIFF, 1 + (side < g.y % 4) + (g.y < peak + 3) * 2)


def outdoors(floor: Mask, lake: Mask, horizon: int) -> Image.Image:
    g, wall = Ground(floor), pixels(~floor, True)
    u, v = g.u, g.v
    shadow = (shift(wall, 3, 0) | shift(wall, 0, 5)) * 2
    ripple = (g.variant > 8) & (v == g.variant - 5 + abs(u - 8) // 3) & (abs(u - 8) < 6)
    g.put(g.all, SNOW, 4 + ripple - shift(ripple, 0, 1) - (g.grain < 0.05) - shadow)
    ice = pixels(lake, True)
    g.put(spread(ice, 2), SNOW, 5)
    gleam = (g.variant % 5 == 1) & np.isin(u + v, (12, 13, 17)) & (abs(u - v) < 9)
    crack = (g.variant == 7) & (
        (v == 4 + u // 2 + u // 3 % 2) | (u == 8 + v // 3) & (v < 9)
    )
    g.put(ice, ICE, 3 + ((g.x + g.y) % 64 < 16) + gleam + crack * 2)
    g.put(ice & spread(~ice, 2), ICE, 5)
    g.put(ice & ~shift(ice, 0, 5), ICE, 2)
    g.put(ice & ~shift(ice, 0, 2), ICE, 1)
    height = depth(wall)
    top = height > 27 - np.array([0, 1, 5, 2, 0, 0, 1, 2, 8, 3, 1, 0, 0, 3, 1, 0])[u]
    facet = np.array([1, 4, 4, 3, 3, 3, 2, 2, 1, 3, 4, 3, 3, 2, 2, 2])[
        (u + v // 6 % 2) % 16
    ]
    g.put(
        wall, CLIFF, facet - (height < 8) - shift(top, 0, 2) - ((v + u // 2) % 16 == 0)
    )
    g.put(wall & spread(~wall), CLIFF, 0)
    g.put(top, SNOW, 1 + (g.grain > 0.95))
    g.put(top & spread(~top, 8), SNOW, 2 + (u + v) % 2 * spread(~top, 7))
    g.put(top & spread(~top, 5), SNOW, 5)
    g.put(top & spread(~top, 3), SNOW, 6)
    g.put(top & spread(~wall, 2), CLIFF, 1)
    sky(g, horizon)
    return g.image()
