"""The palette, and a brush that shades stone and foliage."""

from collections.abc import Sequence
from random import Random

import numpy as np
from PIL import Image, ImageDraw

Ramp = Sequence[str]
INK = "#17142b"
LEAF = ("#182838", "#1d4440", "#2c6544", "#4b8a48", "#82b255")
PINE = ("#161f36", "#1a3540", "#21504b", "#327058", "#5a9668")
GOLD = ("#35233a", "#6c3d35", "#a96535", "#d79b42", "#f5d378")
ROSE = ("#30223f", "#5c3558", "#955072", "#cd7f8e", "#f2bab0")
STONE = ("#2d2b4a", "#4e4c6c", "#78758b", "#a7a0a3", "#d8ccb6")
WOOD = ("#261a2e", "#452b34", "#6b4439", "#95653f", "#c09256")
CHAR = ("#17142b", "#241d31", "#372a3c", "#4f3c48", "#6e5558")
ICE = ("#27356b", "#3f62a0", "#679ccb", "#a2d4e8", "#ecfbff")
FIRE = ("#7d2631", "#c8432b", "#f2822e", "#ffc24d", "#fff3b8")


class Brush:
    def __init__(self, wide: int, tall: int, seed: int = 0) -> None:
        self.image = Image.new("RGBA", (wide * 16, tall * 16))
        self.draw = ImageDraw.Draw(self.image)
        self.random = Random(seed)

    def box(self, colour: str, x: int, y: int, w: int = 1, h: int = 1) -> None:
        self.draw.rectangle((x, y, x + w - 1, y + h - 1), colour)

    def poly(self, colour: str, *points: float) -> None:
        self.draw.polygon(points, colour)

    def line(self, colour: str, *points: float, width: int = 1) -> None:
        self.draw.line(points, colour, width)

    def oval(self, colour: str, x: int, y: int, rx: int, ry: int) -> None:
        self.draw.ellipse((x - rx, y - ry, x + rx, y + ry), colour)

    def block(self, ramp: Ramp, x: int, y: int, w: int, h: int, top: int = 1) -> None:
        self.box(ramp[0], x, y, w, h)
        self.box(ramp[1], x, y, w - 1, h - 1)
        self.box(ramp[2], x, y, w - 2, h - 2)
        self.box(ramp[3], x, y, w - 1, top)
        self.box(ramp[4], x, y + top - 1, w // 2)

    def bricks(self, ramp: Ramp, x: int, y: int, columns: int, rows: int) -> None:
        for row in range(rows):
            halves = [5] + [10] * (columns - 1) + [5] if row % 2 else [10] * columns
            left = x
            for w in halves:
                shades = ramp if self.random.random() < 0.6 else (ramp[0], *ramp)
                self.block(shades, left, y + row * 6, w, 6)
                left += w

    def foliage(self, ramp: Ramp, x: int, y: int, rx: int, ry: int) -> None:
        """A mass of leaf clumps, lit from the top left."""
        self.oval(ramp[0], x, y, rx, ry)
        for dy in range(ry, -ry - 1, -3):
            for dx in range(-rx + dy % 2 * 2, rx + 1, 5):
                if (dx / rx) ** 2 + (dy / ry) ** 2 > 1:
                    continue
                light = 2.2 - dx / rx * 0.6 - dy / ry * 1.4 + self.random.random() * 0.7
                shade = max(1, min(4, int(light + 0.2)))
                u, v = x + dx + self.random.randint(-1, 1), y + dy
                self.oval(ramp[shade - 1], u, v + 1, 3, 2)
                self.oval(ramp[shade], u, v - 1, 2, 1)
                self.box(ramp[shade], u - 1, v + 1)

    def ivy(self, x: int, y: int, length: int) -> None:
        for v in range(y, y + length, 2):
            x += self.random.randint(-1, 1)
            self.box(LEAF[1], x, v, 3, 3)
            self.box(LEAF[self.random.randint(2, 4)], x + v % 3 - 1, v, 2, 2)

    def flame(self, x: int, y: int, size: int, frame: int) -> None:
        for shade in range(1, 5):
            r = size * (5 - shade) / 4
            sway = (frame - 1) * r / 3
            self.poly(
                FIRE[shade], x - r / 2, y, x - r, y - r / 2, x - r * 0.7, y - r * 1.6 - sway,
                x - r / 3, y - r, x + sway, y - r * 2.6, x + r / 3, y - r * 1.2,
                x + r * 0.8, y - r * 1.7 + sway, x + r, y - r / 2, x + r / 2, y,
            )  # fmt: skip

    def done(self, shadow: int = 0) -> Image.Image:
        """Outline the picture and stand it on a shadow of this radius."""
        pixels = np.array(self.image)
        on = np.pad(pixels[..., 3] > 0, 1)
        near = on[:-2, 1:-1] | on[2:, 1:-1] | on[1:-1, :-2] | on[1:-1, 2:]
        pixels[near & ~on[1:-1, 1:-1]] = (23, 20, 43, 255)
        under = Brush(self.image.width // 16, self.image.height // 16)
        if shadow:
            under.oval(
                "#17143b60", self.image.width // 2, self.image.height - 6, shadow, 5
            )
        return Image.alpha_composite(under.image, Image.fromarray(pixels))
