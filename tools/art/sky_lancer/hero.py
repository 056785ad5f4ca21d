"""The player's fighter as a solid, for the title and the cover."""

import numpy as np

from ..canvas import Canvas, Ramp
from ..solids import Scene, Vector
from .palette import BLUE, FIRE, GOLD, PEARL, STEEL, TEAL


def hero(
    width: int, height: int, scale: float, pose: Vector = (-112, 47, 29)
) -> Canvas:
    """`pose` is yaw, tilt and roll."""
    s = Scene(width, height, scale, *pose)
    c = s.canvas
    body = s.hull(
        0,
        0,
        [
            (-13, 0, 0),
            (-12, 1.2, 1),
            (-7, 2.4, 1.9),
            (-1, 2.7, 2.2),
            (4, 2.3, 1.9),
            (8, 1.7, 1.4),
            (11, 1.1, 1),
        ],
        PEARL,
        5.3,
    )
    s.hull(
        0,
        0,
        [(10, 1.2, 1.1), (10.4, 1.9, 1.8), (11, 1.8, 1.7), (12.6, 1, 1), (25, 0, 0)],
        GOLD,
        4.3,
    )
    glass = s.hull(
        0,
        1.5,
        [
            (-1.5, 0, 0),
            (0, 1.2, 1.3),
            (2, 1.5, 1.7),
            (4, 1.4, 1.4),
            (6, 1, 0.8),
            (7.6, 0, 0),
        ],
        BLUE,
        3.6,
    )
    wing = s.wing(
        [((2, 5, -0.2), 15), ((6, -1.5, -0.2), 8.5), ((14, -7.5, -0.7), 4)],
        (0, 0, 0.55),
        PEARL,
        4.1,
    )
    s.wing([((1.4, 9, 0), 3.4), ((5, 5.6, 0), 1)], (0, 0, 0.2), BLUE, 2.6)
    pod = s.hull(
        4.2,
        0.7,
        [(-12, 0, 0), (-12, 1.5, 1.5), (-9, 1.8, 1.8), (-3, 1.7, 1.6), (-1, 1.4, 1.3)],
        PEARL,
        5.1,
    )
    s.hull(4.2, 0.7, [(-1.1, 1.4, 1.3), (-1, 0.7, 0.7), (0.6, 0, 0)], STEEL, 3.5)
    s.hull(4.2, 0.7, [(-13.6, 0, 0), (-13.6, 1.1, 1.1), (-12, 1.5, 1.5)], STEEL, 4.2)
    fin = s.wing([((4.4, -5.5, 2), 5.5), ((4.2, -11.8, 8), 2)], (0.2, 0, 0), BLUE, 4.6)
    gun = s.hull(
        14,
        -0.7,
        [
            (-13, 0, 0),
            (-11.5, 0.65, 0.65),
            (-6.5, 0.65, 0.65),
            (-5.5, 0.3, 0.3),
            (0, 0.15, 0.15),
        ],
        PEARL,
        5,
    )
    c.level = np.minimum(c.level, 6)
    # The engines and the hull shade the wing beside them.
    c.shade(s.where(wing, lambda x, y, z: (x < 3.6) | ((x < 6.9) & (y < -1.2))), -2)
    c.shade(s.where(wing, lambda x, y, z: y + x * 0.17 < -7.8), -1)
    c.tint(s.where(body, lambda x, y, z: (x < 0.9) & (y < 0)), BLUE, -3)
    c.tint(s.where(body, lambda x, y, z: abs(z - 0.2) < 0.35), BLUE, -1)
    c.tint(s.where(wing, lambda x, y, z: abs(y + x * 0.62 + 0.2) < 0.8), BLUE, -2)
    c.tint(s.where(wing, lambda x, y, z: abs(y + x * 0.62 + 1.6) < 0.25), GOLD, -1)
    c.tint(s.where(pod, lambda x, y, z: y > -3.2), BLUE, -1)
    c.tint(s.where(pod, lambda x, y, z: (y < -11) | (abs(y + 3.8) < 0.25)), GOLD, -1)
    c.tint(s.where(fin, lambda x, y, z: z > 6.9), GOLD, 1)
    c.tint(s.where(fin, lambda x, y, z: abs(z - 5.9) < 0.35), PEARL, 2)
    c.tint(s.where(gun, lambda x, y, z: y > -6.6), GOLD, -1)
    c.tint(s.where(glass, lambda x, y, z: abs(y - 1.2) < 0.25), PEARL, 1)
    if scale > 4:
        hair = 0.6 / scale
        c.shade(s.where(body, lambda x, y, z: abs((y + 2) % 3.5 - 0.5) < hair), -2)
        c.shade(s.where(pod, lambda x, y, z: abs(y % 2.6 - 1.6) < hair), -2)
        c.shade(
            s.where(
                pod,
                lambda x, y, z: (
                    (abs(y + 5) < 0.9) & (y % 0.6 < 0.3) & (abs(z - 1.2) < 0.5)
                ),
            ),
            -4,
        )
        c.shade(s.where(wing, lambda x, y, z: abs(x % 3.2 - 2.2) < hair * 1.2), -1)
        c.shade(s.where(wing, lambda x, y, z: abs(y + x * 0.17 + 7.8) < hair), -2)
        c.shade(
            s.where(glass, lambda x, y, z: (abs(x - 0.7) < 0.2) & (abs(y - 3.6) < 1.7)),
            3,
        )
    return under_power(s, 4.2, BLUE)


def under_power(s: Scene, spread: float, flame: Ramp) -> Canvas:
    """Ink a fighter and light its engines, which lie `spread` to either side."""
    out = Canvas(s.canvas.width, s.canvas.height)
    p = out.pen()
    for side in (-spread, spread):
        ends = s.project(np.array([(side, -13.4, 0.7), (side, -25, 0.7)]))
        (ax, ay, _), (bx, by, _) = ends
        for reach, girth, level in (
            (1, 1.5, 3),
            (0.8, 1.2, 4),
            (0.6, 0.9, 5),
            (0.4, 0.6, 6),
        ):
            for t in np.linspace(0, 1, 40):
                x, y = ax + (bx - ax) * t * reach, ay + (by - ay) * t * reach
                out.fill(
                    p.oval(x, y, girth * s.scale * (1.02 - t) ** 0.8), flame, level
                )
    out.paste(s.inked().outline(STEEL, 1))
    return out


def wingmate(width: int, height: int, scale: float, pose: Vector) -> Canvas:
    """The second player's fighter: twin lances and wings that sweep forward."""
    s = Scene(width, height, scale, *pose)
    c = s.canvas
    s.hull(
        0,
        0,
        [(-11, 0, 0), (-8, 2.2, 1.6), (-1, 2.8, 2.1), (4, 2, 1.6), (8, 0, 0)],
        PEARL,
        5.3,
    )
    glass = s.hull(
        0,
        1.5,
        [(-4, 0, 0), (-2, 1.5, 1.5), (1.5, 1.7, 1.8), (4, 1.2, 1), (5.6, 0, 0)],
        TEAL,
        3.8,
    )
    wing = s.wing(
        [((1, 0, 0), 9), ((7, -2, 0), 7.5), ((14, 2, 0), 4)], (0, 0, 0.55), FIRE, 3.4
    )
    boom = s.hull(
        5,
        0.7,
        [
            (-12, 0, 0),
            (-12, 1.6, 1.6),
            (-7, 2, 1.9),
            (1, 1.7, 1.6),
            (9, 1.1, 1),
            (20, 0, 0),
        ],
        FIRE,
        3.9,
    )
    s.hull(5, 0.7, [(-13.6, 0, 0), (-13.6, 1.1, 1.1), (-12, 1.6, 1.6)], STEEL, 4.2)
    s.hull(14, 0, [(-4, 0, 0), (-2, 0.7, 0.7), (3, 0.7, 0.7), (9, 0, 0)], TEAL, 4.4)
    s.wing([((5.4, -7, 2), 4.5), ((8, -13, 6.5), 2)], (0.2, 0, 0), TEAL, 4.6)
    c.tint(s.where(boom, lambda x, y, z: y > 11), TEAL, 1)
    c.tint(
        s.where(boom, lambda x, y, z: (abs(y - 10) < 1) | (abs(y + 2) < 1.2)), PEARL, 2
    )
    c.tint(s.where(boom, lambda x, y, z: y < -9), STEEL, 1)
    c.tint(s.where(wing, lambda x, y, z: abs(x - 10.5) < 0.9), PEARL, 2)
    c.tint(s.where(glass, lambda x, y, z: abs(y + 0.5) < 0.3), PEARL, 1)
    return under_power(s, 5, TEAL)
