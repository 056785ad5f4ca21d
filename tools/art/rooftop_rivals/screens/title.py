"""The title screen, the cover and the menus' backdrop."""

from ...canvas import Canvas
from .brush import Brush
from .interface import cockerel
from .lettering import logo
from .palette import DUSK, NIGHT
from .skyline import backdrop, buildings, dusk


def title() -> Canvas:
    c = dusk(480, 270, 160)
    buildings(c, 160, 60, (DUSK, 3), 0, 11)
    buildings(c, 172, 50, (NIGHT, 3), 0.4, 12)
    cockerel(Brush(c, (224, 108), 0.5))
    return c


def cover() -> Canvas:
    c = dusk(192, 108, 90)
    c.paste(logo(0.6), 6, 2)
    return c


def draw() -> dict[str, Canvas]:
    return {"title": title(), "backdrop": backdrop()}
