"""Checks that each gate seals what comes after it, and that open gates leave nothing out."""

import numpy as np

from ...shapes import Ints, Mask, grown
from .layout import GATES, PLACES, Cell
from .world import World

STAGES = (
    {2, 15, 60, 63, 90, 91},
    {3, 17, 61, 64, 71, 92, 93},
    {4, 19, 62, 65, 73, 94, 95},
    {21, 66},
)


def steps(free: Mask, start: Cell) -> Ints:
    far = np.full(free.shape, -1)
    far[start[1], start[0]] = 0
    while (edge := grown(far >= 0) & free & (far < 0)).any():
        far[edge] = far.max() + 1
    return far


def check(world: World) -> None:
    events, blocked = world.events + 1, world.blocked
    assert not (blocked & (events > 0)).any(), "an event is in a wall"
    free = ~blocked & (events == 0)
    expected: set[int] = set()
    for stage, gate in zip(STAGES, (*GATES, 0), strict=True):
        expected |= stage
        _, x, y = PLACES["tinpot"]
        reached = steps(free, (x, y + 1)) >= 0
        found = set(events[grown(reached)].tolist()) - {0}
        assert found == expected, f"before gate {gate}: {found ^ expected}"
        free |= (events == gate) & ~blocked
    assert all(reached[y + 1, x] for _, x, y in PLACES.values())
    for name in ("tinpot", "brine", "highwire"):
        far = steps(~blocked, PLACES[name][1:])
        print(name, {e: int(far[events == e].min()) for e in sorted(expected)})
