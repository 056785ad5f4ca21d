"""An indexed picture. Shapes touch only their own bounds, so whole frames draw quickly."""

import math

import numpy as np
from PIL import Image, ImageDraw

from ...shapes import Field, Ints, Mask, bayer, moved, pairs

WIDTH, HEIGHT = 720, 272
Y, X = np.indices((HEIGHT, WIDTH))
DITHER = bayer(WIDTH, HEIGHT)
CHECKER = (X + Y) % 2 == 0


def banded(value: Field, softness: float = 0.5) -> Ints:
    """Round to whole shades, dithering `softness` of each band."""
    return np.asarray(np.floor(value + 0.5 + (DITHER - 0.5) * softness), np.int64)


def _shaded(pixels: Ints, change: int | Ints) -> Ints:
    return np.where(pixels > 0, (pixels & ~7) + np.clip(pixels % 8 + change, 0, 7), 0)


class Picture:
    def __init__(self, width: int = WIDTH, height: int = HEIGHT) -> None:
        self.pixels: Ints = np.zeros((height, width), dtype=np.int64)

    def copy(self) -> "Picture":
        out = Picture(0, 0)
        out.pixels = self.pixels.copy()
        return out

    def flipped(self) -> "Picture":
        out = Picture(0, 0)
        out.pixels = self.pixels[:, ::-1].copy()
        return out

    def area(self, x: int, y: int, w: int, h: int) -> Ints:
        return self.pixels[max(y, 0) : max(y + h, 0), max(x, 0) : max(x + w, 0)]

    def put(self, art: Ints, x: int, y: int) -> None:
        target = self.area(x, y, art.shape[1], art.shape[0])
        art = art[max(-y, 0) :, max(-x, 0) :][: len(target), : target.shape[1]]
        np.copyto(target, art, where=art > 0)

    def stand(self, art: "Picture", x: int, y: int) -> None:
        """Paste with the middle of the bottom edge at (x, y), outlined in its own hues."""
        inside = np.pad(art.pixels, 1)
        out = inside.copy()
        for shift, axis, level in ((-1, 0, 2), (1, 1, 1), (-1, 1, 1), (1, 0, 1)):
            near = np.roll(inside, shift, axis)
            out = np.where((out == 0) & (near > 0), (near & ~7) + level, out)
        self.put(out, x - out.shape[1] // 2, y - len(out) + 1)

    def fill(self, mask: Mask, colour: int | Ints) -> None:
        np.copyto(self.pixels, colour, where=mask)

    def shade(self, mask: Mask, change: int) -> None:
        self.pixels[mask] = _shaded(self.pixels[mask], change)

    def dim(self, x: int, y: int, w: int, h: int, change: int = -1) -> None:
        area = self.area(x, y, w, h)
        area[:] = _shaded(area, change)

    def glow(self, x: int, y: int, rx: int, ry: int, change: float) -> None:
        """A dithered pool of light, or of shadow when `change` is negative."""
        at = np.s_[max(y - ry, 0) : y + ry, max(x - rx, 0) : x + rx]
        fade = np.clip(1 - ((X[at] - x) / rx) ** 2 - ((Y[at] - y) / ry) ** 2, 0, 1)
        steps = np.floor(fade * change + 0.5 + (DITHER[at] - 0.5) * 0.6)
        self.pixels[at] = _shaded(self.pixels[at], steps.astype(np.int64))

    def rim(self, dx: int, dy: int, change: int) -> None:
        """Light the edges that face (dx, dy)."""
        solid = self.pixels > 0
        self.shade(solid & ~moved(solid, -dx, -dy), change)

    def rect(self, x: int, y: int, w: int, h: int, colour: int) -> None:
        self.area(x, y, w, h)[:] = colour

    def dots(self, colour: int, *xy: int) -> None:
        for x, y in zip(xy[::2], xy[1::2], strict=True):
            self.rect(x, y, 1, 1, colour)

    def box(self, x: int, y: int, w: int, h: int, colour: int) -> None:
        self.rect(x, y, w, h, colour - 2)
        self.rect(x, y, w - 1, h - 1, colour + 1)
        self.rect(x + 1, y + 1, w - 2, h - 2, colour)

    def tube(self, x: int, y: int, w: int, h: int, c: int, lying: bool = False) -> None:
        across = h if lying else w
        shades = np.array([0, 1, 2, 1, 0, 0, -1, -1, -2, -2])
        row = c + shades[((np.arange(across) + 0.5) * 10 / across).astype(int)]
        self.put(np.broadcast_to(row[:, None] if lying else row, (h, w)), x, y)

    def oval(self, x: float, y: float, rx: float, ry: float, colour: int) -> None:
        left, top = math.floor(x - rx), math.floor(y - ry)
        v, u = np.indices((int(ry * 2) + 2, int(rx * 2) + 2)) + 0.5
        inside = ((u + left - x) / rx) ** 2 + ((v + top - y) / ry) ** 2 <= 1
        self.put(inside * colour, left, top)

    def ball(self, x: float, y: float, rx: float, ry: float, colour: int) -> None:
        for step, size in ((-1, 1), (0, 0.8), (1, 0.42)):
            off = (1 - size) * 0.62
            self.oval(x - rx * off, y - ry * off, rx * size, ry * size, colour + step)

    def _trace(self, colour: int, xy: tuple[float, ...], width: int) -> None:
        left, top = int(min(xy[::2])) - width - 1, int(min(xy[1::2])) - width - 1
        points = [(round(x) - left, round(y) - top) for x, y in pairs(xy)]
        wide, tall = (max(axis) + width + 1 for axis in zip(*points, strict=True))
        image = Image.new("L", (wide, tall))
        if width:
            ImageDraw.Draw(image).line(points, colour, width)
        else:
            ImageDraw.Draw(image).polygon(points, colour)
        self.put(np.asarray(image, np.int64), left, top)

    def poly(self, colour: int, *xy: float) -> None:
        self._trace(colour, xy, 0)

    def line(self, colour: int, *xy: float, width: int = 1) -> None:
        self._trace(colour, xy, width)

    def beam(self, colour: int, *xy: float, width: int = 3) -> None:
        self.line(colour - 1, *xy, width=width)
        self.line(colour + 1, *(v - (width - 1) // 2 for v in xy))

    def ring(self, x: float, y: float, r: float, colour: int, width: int = 1) -> None:
        left, top = math.floor(x - r), math.floor(y - r)
        v, u = np.indices((int(r * 2) + 2,) * 2) + 0.5
        reach = np.hypot(u + left - x, v + top - y)
        self.put(((reach <= r) & (reach > r - width)) * colour, left, top)

    def rope(
        self, colour: int, x0: int, y0: int, x1: int, y1: int, sag: int
    ) -> dict[int, int]:
        """Hang a rope, and return its y at each x."""
        heights = {}
        for x in range(x0, x1 + 1):
            t = (x - x0) / (x1 - x0)
            heights[x] = round(y0 + (y1 - y0) * t + sag * 4 * t * (1 - t))
        self.line(colour, *(v for point in heights.items() for v in point))
        return heights


def sprite(text: str, **legend: int) -> Picture:
    """Rows of characters, where a full stop is transparent."""
    rows = text.split()
    out = Picture(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        out.pixels[y, : len(row)] = [0 if c == "." else legend[c] for c in row]
    return out
