"""Each fighter's busts and small face."""

from ...canvas import Canvas, sheet
from ...shapes import bayer
from . import bo, juno, pepper, wick
from .brush import Brush
from .features import rim_light
from .palette import BLUE, FIRE, RED, TEAL

# The drawing, then the small face's centre, scale and background.
FIGHTERS = {
    "juno": (juno.draw, (53, 42), 0.6, TEAL),
    "bo": (bo.draw, (55, 43), 0.54, BLUE),
    "wick": (wick.draw, (55, 45), 0.6, FIRE),
    "pepper": (pepper.draw, (52, 48), 0.56, RED),
}


def bust(name: str, beaten: bool = False) -> Canvas:
    c = Canvas(96, 96)
    FIGHTERS[name][0](Brush(c), beaten)
    return rim_light(c)


def face(name: str) -> Canvas:
    fighter, (x, y), scale, ramp = FIGHTERS[name]
    c = Canvas(32, 32)
    c.fill(c.everywhere, ramp, 2.2 + c.pen().y / 20 + bayer(32, 32) * 0.4)
    fighter(Brush(c, (16 - x * scale, 16 - y * scale), scale), False)
    return c


def draw() -> dict[str, Canvas]:
    out = {}
    for name in FIGHTERS:
        out[f"portraits/{name}"] = sheet([bust(name), bust(name, True)])
        out[f"portraits/{name}_face"] = face(name)
    return out
