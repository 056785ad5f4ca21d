"""Smears, speed lines and flames."""

import math

from ...canvas import Canvas
from .brush import HEIGHT, WIDTH, Brush, polar
from .palette import AIR, FIRE
from .pose import Pose


def motion(pose: Pose, torso: float) -> Canvas:
    """The streaks behind a fighter. They have no outline."""
    b = Brush(Canvas(WIDTH, HEIGHT))
    ramp = FIRE if pose.get("x") else AIR
    if "z" in pose.values:
        middle = pose.point("h") + polar(90 - pose.get("t"), torso / 3)
        lines = b.at(middle, pose.get("z"))
        for y, start, end in ((17, 12, 36), (8, 16, 44), (-2, 18, 38), (-11, 12, 42)):
            lines.paint(lines.band([2.4, 0.6], -start, y, -end, y), ramp, 3 + y % 2)
    if "s" in pose.values:
        width, *path = pose.values["s"]
        for share, shift, level in ((1, 0, 2), (0.75, 0.16, 3), (0.45, 0.6, 5)):
            widths = [
                width * share * w
                for w in (0, 0.16, 0.34, 0.52, 0.7, 0.86, 1, 0.95, 0.45)
            ]
            b.paint(b.band(widths, *path, shift=shift), ramp, level)
        b.canvas.erase(b.band([1.4, 1.4, 0.8, 0, 0], *path, shift=-width * 0.1))
    return b.canvas


def flame(b: Brush, size: float, phase: float) -> None:
    """Tongues of fire that rise along +y."""
    for share, level in ((1, 2), (0.8, 3), (0.56, 4), (0.3, 5)):
        for i, (x, height) in enumerate(((-7, 20), (0, 30), (7, 23), (3, 14))):
            sway, top = math.sin(phase + i * 2) * 3, height * size * share
            path = (
                x,
                0,
                x * 1.3 + sway,
                top * 0.4,
                x - sway,
                top * 0.75,
                x + sway,
                top,
            )
            widths = [w * share * min(size, 1.1) for w in (10, 13, 6, 0)]
            b.paint(b.band(widths, *path), FIRE, level)
