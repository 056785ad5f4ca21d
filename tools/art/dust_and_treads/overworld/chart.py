"""The parchment chart, one pixel a cell."""

import numpy as np

from ...canvas import Canvas
from ...shapes import grown, moved, noise, shrunk
from .layout import PLACES, SIZE, corners
from .palette import BONE, CLAY, CORAL, GREEN, OCHRE, RUST, SAND, TEAL
from .world import World


def chart(world: World) -> Canvas:
    c, land = Canvas(SIZE, SIZE), world.land
    p = c.pen()
    hatch = (p.x + p.y) % 2 < 1
    stains = hatch & (noise(SIZE, SIZE, 16, 16, 1) > 0.45)
    for i, (ramp, level) in enumerate(((SAND, 6), (BONE, 5), (CLAY, 6), (BONE, 4))):
        c.fill(world.region == i, ramp, level)
    c.fill(stains, BONE, 4)
    c.fill(land.green[:-1, :-1] & hatch, GREEN, 6)
    c.fill(world.blocked, BONE, 3)
    for mask, ramp, level in (
        (land.lake, TEAL, 4),
        (land.river, CORAL, 3),
        (land.chasm, BONE, 1),
        (land.wall | land.mesas, OCHRE, 5),
    ):
        cells = (corners(mask) > 0) & world.blocked
        c.fill(cells, ramp, level)
        c.shade(cells & ~shrunk(cells), -1)
        c.shade(cells & ~moved(cells, 0, -1), -1)
    c.fill(world.roads, RUST, 3)
    for event, x, y in PLACES.values():
        mark = grown(p.box(x, y - 1, 1, 1), 2)
        c.fill(grown(mark), OCHRE, 0)
        c.fill(mark, TEAL if event < 5 else RUST, 4)
    c.fill(
        p.poly(16, 10, 18, 18, 23, 20, 18, 22, 16, 28, 14, 22, 9, 20, 14, 18),
        OCHRE,
        1 + (p.x < 16) * 2,
    )
    c.fill(~p.box(2, 2, 196, 196), OCHRE, 3)
    c.fill(~p.box(1, 1, 198, 198), OCHRE, 1)
    c.shade(np.asarray(hatch & ((p.x == 100.5) | (p.y == 100.5))), -1)
    return c
