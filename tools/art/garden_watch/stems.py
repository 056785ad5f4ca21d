"""The motion and foliage that plants share. Frames 0-3 idle and 4-7 act."""

from ..canvas import Ramp
from .palette import (
    LEAF,
)
from .rig import Rig

SWAY = (0, 1, 0, -1, -4, 3, -2, 1)
BOB = (-1, 0, 1, 0, 1, -1, 0, 0)
TILT = (0, 3, 0, -3, -12, 0, -8, 2)
STRETCH = (1, 1, 1.04, 1, 0.84, 1.12, 0.94, 1.02)


def expression(f: int, idle: str = "open") -> str:
    return {4: "shut", 5: "cross", 6: "cross"}.get(f, idle)


def rosette(r: Rig, f: int, ramp: Ramp = LEAF) -> None:
    flap = BOB[f] * 6
    for side in (-1, 1):
        r.leaf(0, -2, side * (38 + flap), 14, 3.4, ramp, 2)
    for side in (-1, 1):
        r.leaf(side, -2, side * (76 + flap), 17, 4, ramp)


def stem(r: Rig, f: int, x: float, y: float, ramp: Ramp = LEAF) -> Rig:
    """Draw a stem and its leaves, and return the joint at the top."""
    x, y = x + SWAY[f], y + BOB[f]
    rosette(r, f, ramp)
    r.part(r.taper(4.5, 3, 0, -2, 1, -8, x - 1, y * 0.62, x, y), ramp, 4)
    return r.at(x, y, TILT[f], STRETCH[f], 1 / STRETCH[f])
