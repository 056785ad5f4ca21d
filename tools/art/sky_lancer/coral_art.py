"""Pictures that lie across several tiles of Coral Reach and hide the grid under them."""

import random

from ..canvas import Canvas, Ramp
from ..shapes import bayer, moved, noise, union
from ..tiled import Tileset
from .ground import island
from .palette import CORAL, SAND, SEA, STONE, TEAL
from .terrain import crown


def coral_head(
    c: Canvas, x: float, y: float, radius: float, ramp: Ramp, level: int
) -> None:
    lobes = (
        (0.35, 0.35, 0.62),
        (-0.45, 0.25, 0.5),
        (0.4, -0.35, 0.5),
        (-0.2, -0.3, 0.62),
    )
    heads = [
        c.pen().oval(x + dx * radius, y + dy * radius, r * radius)
        for dx, dy, r in lobes
    ]
    c.fill(moved(union(heads), 1, 1), SEA, 2)
    for head in heads:
        c.fill(head, ramp, level - 1)
        c.fill(head & moved(head, -1, -1), ramp, level)


def reef(width: int, height: int, seed: int) -> Canvas:
    """One dark bed in the water's own colours: lone pink heads would look like bullets."""
    c, rng = Canvas(width, height), random.Random(seed)
    bed = island(width, height, seed, 0.22) + 0.04
    c.fill(bed + bayer(width, height) * 0.14 > 0.03, SEA, 5)
    c.fill(bed > 0.08, SEA, 3 + (noise(width, height, 3, 3, seed) > 0.15) * 1)
    spots = [
        (rng.randrange(height), rng.randrange(width))
        for _ in range(width * height // 36)
    ]
    for y, x in sorted(spots):
        if bed[y, x] > 0.2:
            colonies = ((SEA, 5), (TEAL, 3), (SEA, 6), (CORAL, 3), (SEA, 5))
            colony = rng.choice(colonies[: 5 if bed[y, x] > 0.4 and width > 16 else 2])
            coral_head(c, x, y, 2.4 + bed[y, x] * min(width, height) / 10, *colony)
    return c


def giants(width: int, *trees: tuple[float, float, float]) -> Canvas:
    """Trees that stand above the jungle, each as x, y and radius."""
    c = Canvas(width, 32)
    for i, (x, y, radius) in enumerate(trees):
        for dx, dy, level in (
            (0.35, 0.3, 2),
            (-0.4, 0.25, 3),
            (0.3, -0.3, 3),
            (-0.15, -0.25, 4),
        ):
            crown(c, x + dx * radius, y + dy * radius, radius * 0.62, i + level, level)
    return c


def stain() -> Canvas:
    c = Canvas(32, 32)
    spill = island(32, 32, 4, 0.4)
    c.fill(spill * 2.5 > bayer(32, 32), STONE, 3)
    c.fill(spill > 0.48, STONE, 2)
    c.fill((spill > 0.58) & (c.pen().y % 3 < 1), SEA, 3)
    return c


def bay() -> Canvas:
    """Worn paint that marks a loading bay."""
    c = Canvas(32, 16)
    p = c.pen()
    hatch = ~p.box(3, 3, 25, 9) | ((p.x + p.y) % 7 < 2)
    c.fill(p.box(2, 2, 27, 11) & hatch & (noise(32, 16, 3, 3, 2) > -0.6), SAND, 3)
    return c


def add_overlays(tiles: Tileset) -> None:
    overlays = {
        "reef bank": reef(48, 48, 3),
        "reef ridge": reef(48, 32, 6),
        "reef patch": reef(32, 32, 9),
        "giant pair": giants(48, (31, 13, 11), (14, 18, 11)),
        "giant": giants(32, (15, 15, 13)),
        "wear stain": stain(),
        "wear bay": bay(),
        "reef knoll": reef(16, 16, 2),
    }
    tiles.stamps.update({name: tiles.add(art) for name, art in overlays.items()})
