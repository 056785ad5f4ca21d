"""The materials of each dungeon."""

from dataclasses import dataclass

import numpy as np

from ...canvas import Ramp


def ramp(dark: int, middle: int, light: int) -> Ramp:
    """Seven shades through three colours."""
    return tuple(
        sum(
            int(np.interp(i, (0, 3, 6), [c >> s & 255 for c in (dark, middle, light)]))
            << s
            for s in (16, 8, 0)
        )
        for i in range(7)
    )


INK = ramp(0x140F1E, 0x383048, 0x746C84)
STEEL = ramp(0x1C1A2C, 0x667080, 0xD8E0D8)
WOOD = ramp(0x2A1820, 0x8A5C38, 0xE8C080)
RUST = ramp(0x281424, 0x94482C, 0xF0A860)
GOLD = ramp(0x40241C, 0xC8922C, 0xFFF4B0)
SAND = ramp(0x403040, 0xA88858, 0xF4DCA0)
BONE = ramp(0x303448, 0x9CA49C, 0xFCF8E4)
OLIVE = ramp(0x1C1C24, 0x667044, 0xD0D090)
TEAL = ramp(0x121C2C, 0x387074, 0xA8DCC4)
GLOW = ramp(0x202058, 0x30B0C4, 0xE8FFF4)
LEAF = ramp(0x102830, 0x40804C, 0xC0E478)
ROCK = ramp(0x201024, 0x8C4038, 0xEC9C68)
WHITE = ramp(0x202848, 0x8CA4C0, 0xF8FCFC)
BLUE = ramp(0x141C40, 0x3868A8, 0xB8E8F8)


@dataclass(frozen=True)
class Theme:
    name: str
    floor: Ramp
    wall: Ramp
    paint: Ramp
    drift: Ramp
    liquid: Ramp


THEMES = (
    Theme("depot", ramp(0x201C2C, 0x6C6858, 0xC4BC98), OLIVE, OLIVE, SAND, INK),
    Theme(
        "wreck",
        ramp(0x1C1424, 0x6C4C40, 0xC89870),
        TEAL,
        RUST,
        BONE,
        ramp(0x0C1820, 0x24584C, 0x90C898),
    ),
    Theme(
        "mine",
        ramp(0x28182C, 0x845844, 0xD8A878),
        ROCK,
        RUST,
        ramp(0x20182C, 0x64485C, 0xB890A0),
        INK,
    ),
    Theme(
        "dam",
        ramp(0x1C2444, 0x647C98, 0xC4DCE4),
        WHITE,
        BLUE,
        LEAF,
        ramp(0x102050, 0x2884B8, 0xD0F8F8),
    ),
)
