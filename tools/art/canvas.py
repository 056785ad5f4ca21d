"""A canvas of materials, lit from the top left.

A pixel is a ramp and a level on it, so shadows and highlights never leave the palette.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

import numpy as np
from PIL import Image

from .shapes import Field, Ints, Mask, Pen, grown, moved, span

LEVELS = 7
Ramp = tuple[int, ...]
"""Seven 0xRRGGBB colours, darkest first."""
Legend = Mapping[str, tuple[Ramp, int]]


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.ramps: Ints = np.zeros((height, width, LEVELS), dtype=np.int64)
        self.level: Ints = np.zeros((height, width), dtype=np.int64)
        self.solid: Mask = np.zeros((height, width), dtype=np.bool_)

    @property
    def everywhere(self) -> Mask:
        return np.ones_like(self.solid)

    def pen(self) -> Pen:
        return Pen(self.width, self.height)

    def centred(self, angle: float = 0, scale: float = 1) -> Pen:
        origin = (self.width / 2, self.height / 2)
        return Pen(self.width, self.height, origin, angle=angle, scale=scale)

    def mirrored(self) -> Pen:
        """A pen whose x is the distance from the centre line."""
        return Pen(self.width, self.height, (self.width / 2, 0), mirror=True)

    def fill(self, mask: Mask, ramp: Ramp, level: int | Ints | Field) -> None:
        self.ramps[mask] = ramp
        self.level[mask] = np.broadcast_to(np.floor(level), mask.shape)[mask]
        self.solid |= mask

    def tint(self, mask: Mask, ramp: Ramp, change: int = 0) -> None:
        """Paint over what is there, keeping its shading."""
        self.ramps[mask] = ramp
        self.shade(mask, change)

    def shade(self, mask: Mask, change: int) -> None:
        self.level[mask] += change

    def erase(self, mask: Mask) -> None:
        self.solid &= ~mask

    def groove(self, mask: Mask) -> None:
        """A panel line, with the lit lip that makes it look cut in."""
        self.shade(mask, -1)
        self.shade((moved(mask, 0, 1) | moved(mask, 1, 0)) & ~mask, 1)

    def seat(self, mask: Mask, lift: int) -> None:
        """Darken what lies around a new part, and under its shadow."""
        if lift:
            self.shade(grown(mask), -1)
            self.shade(moved(mask, lift, lift) | moved(mask, 0, 1), -1)

    def plate(self, mask: Mask, ramp: Ramp, level: int = 3, lift: int = 1) -> None:
        """A flat part with bevelled edges."""
        self.seat(mask, lift)
        top, left = ~moved(mask, 0, 1), ~moved(mask, 1, 0)
        dark = ~moved(mask, 0, -1) | ~moved(mask, -1, 0)
        self.fill(mask, ramp, level + (top | left) * 1 + (top & left) - dark)

    def tube(
        self, mask: Mask, ramp: Ramp, level: int = 3, lift: int = 1, lying: bool = False
    ) -> None:
        """A cylinder that runs down the image, or across it when `lying`."""
        self.seat(mask, lift)
        across = span(mask.T).T if lying else span(mask)
        band = np.digitize(across, [-0.8, -0.55, -0.2, 0.1, 0.45, 0.8])
        self.fill(mask, ramp, level + np.array([0, 1, 2, 1, 0, -1, -2])[band])

    def dome(self, mask: Mask, ramp: Ramp, level: int = 3, lift: int = 1) -> None:
        self.seat(mask, lift)
        u, v = span(mask), span(mask.T).T
        band = np.digitize(np.hypot(u + 0.4, v + 0.45), [0.3, 0.68, 1.2, 1.65])
        self.fill(mask, ramp, level + 2 - band)

    def outline(self, ramp: Ramp, level: int = 0) -> Self:
        self.fill(grown(self.solid) & ~self.solid, ramp, level)
        return self

    def paste(self, other: "Canvas", x: int = 0, y: int = 0) -> None:
        rows, columns = np.nonzero(other.solid)
        keep = (rows + y >= 0) & (rows + y < self.height)
        keep &= (columns + x >= 0) & (columns + x < self.width)
        source, target = (
            (rows[keep], columns[keep]),
            (rows[keep] + y, columns[keep] + x),
        )
        self.ramps[target] = other.ramps[source]
        self.level[target] = other.level[source]
        self.solid[target] = True

    def take(self, columns: Sequence[int], rows: Sequence[int]) -> "Canvas":
        """A copy made of the given columns and rows: a crop, a flip or a squeeze."""
        out = Canvas(len(columns), len(rows))
        index = np.ix_(rows, columns)
        out.ramps, out.level = self.ramps[index], self.level[index]
        out.solid = self.solid[index]
        return out

    def crop(self, x: int, y: int, width: int, height: int) -> "Canvas":
        return self.take(range(x, x + width), range(y, y + height))

    def flipped(self) -> "Canvas":
        return self.take(range(self.width - 1, -1, -1), range(self.height))

    def image(self) -> Image.Image:
        level = np.clip(self.level, 0, LEVELS - 1)[..., None]
        colour = np.take_along_axis(self.ramps, level, axis=2)[..., 0]
        channels = [colour >> 16, colour >> 8 & 255, colour & 255, self.solid * 255]
        rgba = np.stack(channels, axis=2) * self.solid[..., None]
        return Image.fromarray(rgba.astype(np.uint8))

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.image().save(path, optimize=True)


def grid(text: str, legend: Legend) -> Canvas:
    """A sprite from rows of characters, where a full stop is transparent."""
    rows = text.split()
    out = Canvas(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, char in enumerate(row):
            if char != ".":
                out.ramps[y, x], out.level[y, x] = legend[char]
                out.solid[y, x] = True
    return out


def symmetric(left: Canvas, *glowing: Ramp) -> Canvas:
    """Complete a left half. The right is a shade darker, except in `glowing` materials."""
    right = left.flipped()
    dimmed = right.level > 1
    for ramp in glowing:
        dimmed &= ~np.all(right.ramps == ramp, axis=2)
    right.shade(dimmed, -1)
    return sheet([left, right])


def sheet(frames: Sequence[Canvas], columns: int = 0) -> Canvas:
    columns = columns or len(frames)
    width, height = frames[0].width, frames[0].height
    out = Canvas(width * columns, height * -(-len(frames) // columns))
    for i, frame in enumerate(frames):
        out.paste(frame, i % columns * width, i // columns * height)
    return out
