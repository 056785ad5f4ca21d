"""The palette, and a canvas that takes its shapes as flat lists of coordinates."""

import math

import numpy as np
from PIL import Image, ImageDraw

from ...canvas import Canvas, Ramp, grid
from ...shapes import Field, Mask

INK = (0x161228,) * 7
GREY = (0x161228, 0x34324E, 0x4E506C, 0x737890, 0x9CA2B2, 0xC8CED6, 0xFFFFFF)
WHITE = (0x34324E, 0x62608C, 0x9492B8, 0xC4C4DA, 0xECEAF0, 0xFFFFFF, 0xFFFFFF)
GOLD = (0x3C2424, 0x704420, 0xA87028, 0xD8A038, 0xF4CC58, 0xFFEEA0, 0xFFFFF0)
RED = (0x30142C, 0x601C38, 0x9C2838, 0xD43C3C, 0xF06C50, 0xFFA880, 0xFFE8D0)
HIDE = (0x241828, 0x402830, 0x644030, 0x8C5C38, 0xB4804C, 0xD4A870, 0xF0D8A0)
SKIN = (0x402830, 0x7C4840, 0xB8745C, 0xE4A47C, 0xF8CCA0, 0xFFE4C4, 0xFFFFFF)
MOSS = (0x14242C, 0x244034, 0x3C6038, 0x5C8840, 0x88B050, 0xBCD878, 0xF0F8C0)
BLUE = (0x181844, 0x242C78, 0x3050B0, 0x4888DC, 0x78C0F0, 0xBCECFC, 0xFFFFFF)
VIOLET = (0x20143C, 0x3C2068, 0x6430A0, 0x944CD0, 0xC080EC, 0xE4BCFC, 0xFFFFFF)
FIRE = (0x601C38, 0xA42C28, 0xDC5024, 0xF88428, 0xFFBC40, 0xFFEEA0, 0xFFFFF0)
PALE = (0x909090, 0xA4A4A4, 0xB8B8B8, 0xCCCCCC, 0xE0E0E0, 0xF0F0F0, 0xFFFFFF)
LEGEND = {
    char: (ramp, level)
    for chars, ramp in (
        ("123456", GREY), ("hgGyY*", GOLD), ("mrRp", RED), ("dbBt", HIDE),
        ("zsSf", SKIN), ("nuUcC", BLUE), ("xvVw", MOSS),
    )
    for level, char in enumerate(chars, 1)
} | {"k": (INK, 0)}  # fmt: skip


def along(x: float, y: float, degrees: float, far: float) -> tuple[float, float]:
    turn = math.radians(degrees)
    return x + math.cos(turn) * far, y + math.sin(turn) * far


class Art(Canvas):
    def poly(self, *points: float) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).polygon([round(p) for p in points], fill=1)
        return np.array(image, dtype=np.bool_)

    def box(self, x: float, y: float, right: float, bottom: float) -> Mask:
        return self.poly(x, y, right, y, right, bottom, x, bottom)

    def line(self, width: int, *points: float) -> Mask:
        image = Image.new("1", (self.width, self.height))
        path = [round(p) for p in points]
        ImageDraw.Draw(image).line(path, fill=1, width=width, joint="curve")
        return np.array(image, dtype=np.bool_)

    def polar(
        self, x: float, y: float, wide: float, tall: float
    ) -> tuple[Field, Field]:
        """Each pixel's distance, which is 1 on the ellipse, and angle in degrees."""
        rows, columns = np.indices((self.height, self.width))
        u, v = (columns - x) / wide, (rows - y) / tall
        return np.hypot(u, v), np.degrees(np.arctan2(v, u))

    def oval(self, x: float, y: float, wide: float, tall: float = 0) -> Mask:
        return self.polar(x, y, wide, tall or wide)[0] <= 1

    def star(self, x: float, y: float, far: float, near: float, rays: int = 4) -> Mask:
        points: list[float] = []
        for i in range(rays * 2):
            reach = near if i % 2 else far * (0.65 if rays > 4 and i % 4 else 1)
            points += along(x, y, i * 180 / rays + (12 if rays > 4 else 0), reach)
        return self.poly(*points)

    def stamp(self, text: str, x: int, y: int) -> None:
        self.paste(grid(text, LEGEND), x, y)

    def glint(self, x: float, y: float, size: int, ramp: Ramp = GOLD) -> None:
        cross = self.line(1, x - size, y, x + size, y)
        self.fill(cross | self.line(1, x, y - size, x, y + size), ramp, 5)
        self.fill(self.oval(round(x), round(y), max(size / 2, 0.5)), ramp, 6)
