"""The towns' palette, and a small painter lit from the top left."""

from random import Random
from typing import Self

import numpy as np
from PIL import Image, ImageDraw

from ...shapes import Mask, grown, moved, span

Ramp = list[str]


def ramp(text: str) -> Ramp:
    return [f"#{colour}" for colour in text.split()]


INK = "#2a1c30"
SHADOW = (52, 28, 78, 76)
SAND = ramp("8a5a44 b9844f d3a35e e2b970 f0d490")
DIRT = ramp("5c3a3a 8c5c42 b07e50 c4945a d8ac6c")
RUST = ramp("4a2434 7c3834 a85238 cc7844 e8a468")
ROCK = ramp("45243c 74343e 9e4c42 bc6a4c d89064")
CLAY = ramp("74343e a85a48 bc7052 ca825c dea070")
TIN = ramp("3c3650 5e5c72 888a98 b2b6b6 dee0d2")
IRON = ramp("2a2238 3c3650 545068 74748a 9c9eac")
TEAL = ramp("243c50 2e6470 468e8c 72b8a8 b0dcc4")
WOOD = ramp("40283a 684038 906044 b48454 d4ac74")
DRIFT = ramp("40364c 6a5a64 94807a b4a08c d2c2a6")
BONE = ramp("6c5c74 a4949c ccc0b0 e8e0c8 fcf6e4")
SALT = ramp("8c88ac b8b8cc d6d8dc e8e8e2 faf8f0")
GOLD = ramp("6c4030 a8702c dca438 f4d060 fff4b0")
RED = ramp("481c38 80283c b43c40 dc6450 f49c78")
SAGE = ramp("2c3c3c 485c40 6c8048 98a458 c4c880")
PLUM = ramp("2e2040 483060 684880 906c9c bc9cbc")


class Art:
    """A picture a whole number of cells in size."""

    def __init__(self, wide: int, tall: int, seed: int = 0) -> None:
        self.w, self.h = wide * 16, tall * 16
        self.image = Image.new("RGBA", (self.w, self.h))
        self.pen = ImageDraw.Draw(self.image)
        self.dice = Random(seed)

    def rect(self, x: int, y: int, w: int, h: int, colour: str) -> None:
        self.pen.rectangle((x, y, x + w - 1, y + h - 1), colour)

    def dot(self, x: int, y: int, colour: str) -> None:
        self.pen.point((x, y), colour)

    def line(self, colour: str, *xy: float, width: int = 1) -> None:
        self.pen.line(xy, colour, width)

    def poly(self, colour: str, *xy: float) -> None:
        self.pen.polygon(xy, colour)

    def oval(self, x: int, y: int, w: int, h: int, colour: str) -> None:
        self.pen.ellipse((x, y, x + w - 1, y + h - 1), colour)

    def box(self, x: int, y: int, w: int, h: int, r: Ramp, level: int = 2) -> None:
        self.rect(x, y, w, h, r[level - 1])
        self.rect(x, y, w - 1, h - 1, r[level + 1])
        if w > 2 and h > 2:
            self.rect(x + 1, y + 1, w - 2, h - 2, r[level])

    def panel(self, x: int, y: int, w: int, h: int, r: Ramp, level: int = 2) -> None:
        self.rect(x - 1, y - 1, w + 2, h + 2, r[0])
        self.box(x, y, w, h, r, level)

    def ball(self, x: int, y: int, w: int, h: int, r: Ramp) -> None:
        self.oval(x, y, w, h, r[1])
        self.oval(x, y, w - 1 - w // 9, h - 1 - h // 7, r[2])
        self.oval(x + w // 6, y + 1, w // 2, max(2, h // 2), r[3])
        self.dot(x + w // 3, y + 1 + h // 6, r[4])

    def mask(self, *xy: float) -> Mask:
        image = Image.new("1", (self.w, self.h))
        ImageDraw.Draw(image).polygon(xy, 1)
        return np.array(image, dtype=np.bool_)

    def fill(self, mask: Mask, colour: str | tuple[int, int, int, int]) -> None:
        self.image.paste(colour, mask=Image.fromarray(mask))

    def round(self, mask: Mask, r: Ramp, lying: bool = False) -> None:
        across = span(mask.T).T if lying else span(mask)
        band = np.digitize(across, [-0.85, -0.6, -0.35, 0.05, 0.55])
        for i, level in enumerate((2, 3, 4, 3, 2, 1)):
            self.fill(mask & (band == i), r[level])

    def tube(
        self, x: int, y: int, w: int, h: int, r: Ramp, lying: bool = False
    ) -> None:
        x2, y2 = x + w - 1, y + h - 1
        self.round(self.mask(x, y, x2, y, x2, y2, x, y2), r, lying)

    def specks(self, x: int, y: int, w: int, h: int, colour: str, count: int) -> None:
        for _ in range(count):
            px, py = x + self.dice.randrange(w - 1), y + self.dice.randrange(h)
            self.rect(px, py, self.dice.randint(1, 2), 1, colour)

    def ribs(self, x: int, y: int, w: int, h: int, r: Ramp, lift: int = 0) -> None:
        for i in range(w):
            self.rect(x + i, y, 1, h, r[(3, 2, 1, 2)[(x + i) % 4] + lift])

    def boards(self, x: int, y: int, w: int, h: int, r: Ramp, step: int = 4) -> None:
        for top in range(y, y + h, step):
            tall = min(step, y + h - top)
            self.rect(x, top, w, tall, r[1])
            self.rect(x, top, w, max(1, tall - 1), r[self.dice.choice((2, 2, 3))])
            for left in range(x + self.dice.randrange(14), x + w - 2, 22):
                self.rect(left, top, 1, tall, r[1])
                self.dot(left + 2, top + 1, r[1])

    def bricks(self, x: int, y: int, w: int, h: int, r: Ramp) -> None:
        self.rect(x, y, w, h, r[1])
        for row, top in enumerate(range(y, y + h - 2, 4)):
            for left in range(x - row % 2 * 4, x + w, 8):
                a, b = max(x, left), min(x + w, left + 7)
                if b > a:
                    self.rect(a, top, b - a, 3, r[self.dice.choice((2, 2, 2, 3))])
                    self.rect(a, top, b - a, 1, r[3])

    def shade(self, x: int, y: int, w: int, h: int) -> None:
        self.image.alpha_composite(Image.new("RGBA", (w, h), SHADOW), (x, y))

    def put(self, other: "Art", x: int, y: int) -> None:
        self.image.alpha_composite(other.image, (x, y))

    def done(self, shadow: int = 2) -> Self:
        """Outline the picture and drop its shadow."""
        solid = np.array(self.image)[..., 3] > 200
        edge = grown(solid)
        if shadow:
            self.fill((moved(edge, shadow, shadow) | moved(edge, 1, 1)) & ~edge, SHADOW)
        self.fill(edge & ~solid, INK)
        return self
