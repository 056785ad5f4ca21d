"""Materials, and the light that turns them into one palette for each stage.

A colour is an index. A material names the middle of its ramp, which runs from -4 to +3.
"""

from dataclasses import dataclass

import numpy as np

from ...shapes import Field, Ints

SKY = 8
"""The first of sixteen colours, from the zenith to the horizon."""
CLOUD, CITY, FLOOR, STONE, BRICK, WOOD, STEEL, SLATE, CARD = range(28, 100, 8)
RED, GOLD, GREEN, BLUE, CLOTH, SKIN, GLOW, PINK, CYAN = range(100, 172, 8)

PIGMENTS = {
    STONE: 0xA8A098,
    BRICK: 0xA86050,
    WOOD: 0x98683F,
    STEEL: 0x74889C,
    SLATE: 0x586080,
    CARD: 0xC89C64,
    RED: 0xCC4840,
    GOLD: 0xE8B038,
    GREEN: 0x509860,
    BLUE: 0x4080B8,
    CLOTH: 0xD8D4D0,
    SKIN: 0xDC9C74,
}
LAMPS = {
    GLOW: (0x602838, 0xB04830, 0xF08838, 0xFFC868, 0xFFF8D0),
    PINK: (0x401848, 0x882870, 0xE040A0, 0xFF88C8, 0xFFE8F8),
    CYAN: (0x183058, 0x206888, 0x28B0C0, 0x70F0E8, 0xE8FFF8),
}


def _rgb(colour: int) -> Field:
    return np.array([colour >> 16, colour >> 8 & 255, colour & 255], dtype=np.float64)


def _blend(stops: tuple[int, ...], count: int) -> Field:
    along, table = np.linspace(0, len(stops) - 1, count), np.array([*map(_rgb, stops)])
    return np.stack([np.interp(along, range(len(stops)), c) for c in table.T], axis=1)


@dataclass(frozen=True)
class Light:
    sky: tuple[int, ...]
    cloud: tuple[int, ...]
    city: tuple[int, ...]
    floor: int
    ambient: int
    shadow: int
    highlight: int
    haze: int

    def colours(self, haze: float) -> Ints:
        """0xRRGGBB for each index, at five bits a channel. Lamps shine through haze."""
        table = np.zeros((256, 3))
        shadow, highlight = _rgb(self.shadow), _rgb(self.highlight)
        bases = {m: _rgb(c) * _rgb(self.ambient) / 255 for m, c in PIGMENTS.items()}
        for material, base in {**bases, FLOOR: _rgb(self.floor)}.items():
            for step, share in enumerate((0.9, 0.7, 0.48, 0.24)):
                table[material - 4 + step] = base + (shadow - base) * share
            for step, share in enumerate((0, 0.18, 0.4, 0.7)):
                table[material + step] = base + (highlight - base) * share
        table += (_rgb(self.haze) - table) * haze
        table[SKY : SKY + 16] = _blend(self.sky, 16)
        for material, stops in {**LAMPS, CLOUD: self.cloud, CITY: self.city}.items():
            table[material - 4 : material + 4] = _blend(stops, 8)
        five = np.round(table * 31 / 255).astype(np.int64)
        return np.asarray((five << 3 | five >> 2) @ np.array([1 << 16, 1 << 8, 1]))
