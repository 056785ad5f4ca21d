"""Ground and tileset building that the stages after the first have in common."""

import random
from collections.abc import Callable, Mapping

import numpy as np

from ..canvas import Canvas, Ramp
from ..shapes import Field, Mask, bayer, grown, moved, noise, union
from ..tiled import EMPTY, Tileset
from .terrain import FULL, INTERIOR, PEN, TILE, inland, texture


def tileset(props: Mapping[str, Canvas]) -> Tileset:
    """A new tileset of stamps, in which a transparent tile takes no cell of the map."""
    tiles = Tileset(TILE, 32, 64)
    for name, art in sorted(props.items(), key=lambda item: -item[1].height):
        ids = tiles.add(art)
        drawn = art.solid.reshape(len(ids), TILE, -1, TILE).any(axis=(1, 3))
        tiles.stamps[name] = np.where(drawn, ids, EMPTY)
    return tiles


def add_terrain(
    tiles: Tileset,
    name: str,
    paint: Callable[..., Canvas],
    rim: int = 2,
    frames: int = 1,
) -> None:
    """`paint` takes the corners, a variant and, if it is animated, a frame."""
    times = [(f,) for f in range(frames)] if frames > 1 else [()]
    tiles.terrains[name] = {
        k: [
            tiles.tile([paint(k, v, *t) for t in times], ms=240)
            for v in range(8 if k == FULL else rim)
        ]
        for k in range(1, FULL + 1)
    }


def rough(width: int, height: int, cell: float, seed: int, octaves: int = 3) -> Field:
    layers = [
        noise(width, height, cell / 2**i, cell / 2**i, seed + i) / 2**i
        for i in range(octaves)
    ]
    return np.asarray(np.sum(layers, axis=0))


def relief(height: Field) -> Field:
    """How squarely a wrapping height field faces the light."""
    return np.asarray(
        np.roll(height, (-1, -1), (0, 1)) - np.roll(height, (1, 1), (0, 1))
    )


def transposed(c: Canvas) -> Canvas:
    """Turn a length of road or girder on its side. The light stays at the top left."""
    out = Canvas(c.height, c.width)
    out.ramps, out.level, out.solid = c.ramps.transpose(1, 0, 2), c.level.T, c.solid.T
    return out


def swept(mask: Mask, dx: int, dy: int) -> Mask:
    steps = max(abs(dx), abs(dy))
    return union(
        [moved(mask, dx * i // steps, dy * i // steps) for i in range(steps + 1)]
    )


def block(c: Canvas, roof: Mask, tall: int, ramp: Ramp, level: int) -> Mask:
    """A roof above its south wall. Returns the wall, for windows and doors."""
    body = swept(roof, 0, tall)
    c.shade(swept(body, tall // 2 + 1, 2), -1)
    c.fill(grown(body), ramp, 0)
    c.fill(body, ramp, level - 2)
    c.shade(body & moved(roof, 0, 1), -1)
    c.plate(roof, ramp, level, 0)
    return body & ~swept(roof, 0, 1)


def soil(ramp: Ramp, level: int, variant: int) -> Canvas:
    c, rng = Canvas(TILE, TILE), random.Random(variant)
    c.fill(c.everywhere, ramp, level)
    grain = noise(TILE, TILE, 6, 2, variant + 40) * INTERIOR
    c.shade((grain > 0.58) & (variant % 2 == 0), -1)
    c.shade((grain < -0.62) & (variant % 3 == 0), 1)
    if variant > 4:
        chip = PEN.box(rng.randint(1, 12), rng.randint(1, 13), variant - 4, 1)
        c.shade(chip, 1)
        c.shade(moved(chip, 1, 1), -1)
    return c


def brink(corners: int, variant: int, seed: int, dx: float = 0, dy: float = 0) -> Field:
    """`inland`, with a shift that fades at the tile's borders so that deep cliffs still meet."""
    fade_x, fade_y = np.sin(PEN.x * np.pi / TILE), np.sin(PEN.y * np.pi / TILE)
    return inland(corners, variant % 2, seed, -dx * fade_x, -dy * fade_y)


def shaded(corners: int, variant: int, ramp: Ramp, level: int) -> Canvas:
    c = Canvas(TILE, TILE)
    c.fill(brink(corners, variant, 61, 5, 5) > -3.4, ramp, level)
    return c


def cliff(corners: int, variant: int, ramp: Ramp) -> Canvas:
    """A rock face, to show one tile lower than the plateau that it holds up."""
    c, own = Canvas(TILE, TILE), corners + variant * 16
    foot = brink(corners, variant, 61, 0, 3) + texture(3.2, 4, 17, own) * 0.7
    flutes = texture(3.2, 16, 19, own)
    c.fill(foot > -1.6, ramp, 1)
    c.fill(foot > 0, ramp, 2 + (flutes > 0) * 1 - (flutes < -0.45))
    c.shade((foot > 0) & (flutes > -0.45) & (abs(PEN.y % 8 - 4 + flutes * 3) < 0.5), -1)
    return c


def plateau(
    corners: int,
    variant: int,
    top: Ramp,
    cliff: Ramp,
    shadow: tuple[Ramp, int] | None,
    level: int = 4,
) -> Canvas:
    """High ground, with a fluted south face and a shadow to the south-east."""
    c = Canvas(TILE, TILE)
    crag = texture(3.2, 4, 17, corners + variant * 16)
    if shadow:
        c.paste(shaded(corners, variant, *shadow))
    foot = brink(corners, variant, 61, 0, 3) + crag * 0.7
    rim = brink(corners, variant, 61, -1, -4) + crag * 0.7
    flutes = texture(2.3, 16, 18, corners + variant * 16)
    lit = brink(corners, variant, 61, -2, 3) + crag * 0.7 > foot + 0.4
    c.fill(foot > -1.6, cliff, 1)
    c.fill(
        (foot > -0.4) | (rim > 0),
        cliff,
        2 + (flutes > 0.15) * 1 - (flutes < -0.4) + lit,
    )
    surface = soil(top, level, variant if corners == FULL else 1)
    surface.shade(rim < 2.8, 1)
    surface.erase(rim < 1.2)
    c.paste(surface)
    return c


def island(width: int, height: int, seed: int, jag: float = 0.25) -> Field:
    """Positive inside an uneven oval, and about 1 at its middle."""
    p = Canvas(width, height).centred()
    away = np.hypot(p.x / width, p.y / height) * 2
    return np.asarray(
        0.84 - away + rough(width, height, min(width, height) / 3, seed) * jag
    )


def ripples(width: int, height: int, seed: int, ramp: Ramp, level: int) -> Canvas:
    """A patch of wind-blown ridges that fades into flat ground of the same level."""
    c = Canvas(width, height)
    p = c.pen()
    phase = (p.y + p.x * 0.3 + noise(width, height, 22, 18, seed) * 6) / 11 % 1
    body = (
        np.minimum(island(width, height, seed) * 1.1, 0.42)
        + noise(width, height, 14, 8, seed + 1) * 0.12
    )
    grain = (bayer(width, height) - 0.5) * 0.12
    c.fill((phase + grain * (phase > 0.1) < body) & (body > 0.05), ramp, level - 1)
    c.fill((1 - phase < body * 0.5) & (body > 0.05), ramp, level + 1)
    return c


def fissure(width: int, height: int, seed: int, gape: float) -> Field:
    """Pixels inside a jagged crack that runs across a picture and closes at both ends."""
    p, rng = Canvas(width, height).pen(), np.random.default_rng(seed)
    xs = np.linspace(0, width, width // 7)
    path = height / 2 + np.linspace(-1, 1, len(xs)) * height * 0.2 * (-1) ** seed
    path += rng.uniform(-1, 1, len(xs)) * height * 0.08
    opening = (
        np.sin(p.x / width * np.pi)
        * gape
        * np.interp(p.x, xs, rng.uniform(0.6, 1, len(xs)))
    )
    return np.asarray(opening - 0.5 - abs(p.y - np.interp(p.x, xs, path)))


def cells(size: int, count: int, seed: int) -> Field:
    """Pixels from the nearest crack between plates, in a square that wraps."""
    p = Canvas(size, size).pen()
    x, y = (
        p.x + noise(size, size, 12, 12, seed) * 3,
        p.y + noise(size, size, 12, 12, seed + 1) * 3,
    )
    half = size / 2
    away = np.sort(
        [
            np.hypot((x - u + half) % size - half, (y - v + half) % size - half)
            for u, v in np.random.default_rng(seed).uniform(0, size, (count, 2))
        ],
        axis=0,
    )
    return np.asarray((away[1] - away[0]) / 2)


def reground(c: Canvas, *swaps: tuple[Ramp, Ramp]) -> Canvas:
    """Put a prop into another stage's materials."""
    for old, new in swaps:
        c.tint(np.all(c.ramps == old, axis=2), new)
    return c
