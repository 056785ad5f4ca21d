"""The title screen, the cover and the menus' backdrop."""

from ...canvas import Canvas
from ...shapes import bayer, moved
from .brush import Brush
from .figures import SIZE, figure
from .interface import cockerel
from .lettering import logo
from .palette import DUSK, FIRE, GOLD, NIGHT, PLUM, RED, STEEL, TEAL
from .portraits import FIGHTERS
from .skyline import backdrop, buildings, dusk


def roof() -> Canvas:
    """The left-hand roof: a brick stair head above a tiled ridge."""
    c = Canvas(170, 270)
    b, p = Brush(c), c.pen()
    wall = b.part(p.box(0, 204, 84, 50), RED, 1, 0)
    along = p.x + p.y // 5 * 6
    c.shade(wall & ((along // 12 * 7 + p.y // 5 * 3) % 5 == 0), 1)
    c.fill(wall & ((p.y % 5 < 1) | (along % 12 < 1) | (p.y < 209)), NIGHT, 1)
    c.fill(wall & (p.x > 82) & (p.y % 5 > 1), FIRE, 2)
    cap = b.part(p.box(0, 200, 88, 6), STEEL, 2, 2)
    c.fill(cap & ~moved(cap, 0, 1), FIRE, 4)
    window = b.part(p.box(16, 222, 24, 16) | p.oval(28, 223, 12, 9), FIRE, 4, 0)
    c.fill(window, FIRE, 3.4 + (p.y - 214) / 11 + bayer(170, 270) * 0.5)
    c.fill(window & ((abs(p.x - 28) < 1) | (p.y // 1 == 225)), NIGHT, 1)
    b.part(p.box(13, 238, 30, 3), STEEL, 2, 1)
    pipe = b.stroke("M68 207 68 239 72 244", 4)
    b.part(pipe, TEAL, 1, 1)
    b.part(p.box(65, 214, 6, 2) | p.box(65, 232, 6, 2), TEAL, 2, 0)
    tiles = b.part("M0 250 156 250 168 271 0 271", PLUM, 3, 0)
    u, v = (p.x + p.y // 6 * 5) % 10 - 5, p.y % 6
    c.shade(tiles & (v > 5 - u * u / 9), -2)
    c.shade(tiles & (p.y > 263), -1)
    ridge = b.part(p.box(0, 247, 159, 5), FIRE, 2, 2)
    c.fill(ridge & ~moved(ridge, 0, 1), FIRE, 4)
    c.shade(ridge & (p.x % 13 < 1), -2)
    return c


def spire(c: Canvas) -> None:
    """The prize on its tower, against the sun."""
    vane = Canvas(36, 38)
    cockerel(Brush(vane, (2, 1), 0.5))
    vane.tint(vane.solid & (vane.level > 1), GOLD, -1)
    c.paste(vane, 222, 104)
    m = c.mirrored()
    c.fill(m.poly(0, 138, 2, 138, 5, 147, 14, 156, 11, 156, 11, 200, 0, 200), DUSK, 1)


def title() -> Canvas:
    c = dusk(480, 270, 152)
    buildings(c, 156, 36, (DUSK, 3), 0, 11)
    # A dark hall covers the middle, so that the menu can be read over it.
    buildings(c, 163, 6, (DUSK, 1), 0.4, 12)
    m = c.mirrored()
    hall = m.poly(0, 149, 66, 149, 78, 159, 74, 159, 74, 270, 0, 270)
    c.fill(hall | m.box(52, 141, 6, 9) | m.box(51, 142, 8, 2), DUSK, 1)
    spire(c)
    buildings(c, 212, 20, (NIGHT, 2), 0.35, 14)
    buildings(c, 250, 20, (NIGHT, 1), 0.3, 15)
    c.paste(roof())
    c.paste(roof().flipped(), 310)
    for name, x, y in (("bo", 40, 200), ("wick", 438, 200), ("juno", 118, 247), ("pepper", 362, 247)):  # fmt: skip
        art = figure(name)
        c.paste(art.flipped() if x > 240 else art, x - SIZE // 2, y - SIZE + 1)
    return c


def cover() -> Canvas:
    c = dusk(192, 108, 92)
    buildings(c, 108, 14, (NIGHT, 2), 0.5, 12)
    for name, x, y in (("bo", -10, 56), ("wick", 142, 50), ("juno", 34, 60), ("pepper", 100, 56)):  # fmt: skip
        art, (fighter, _, scale, _) = Canvas(60, 60), FIGHTERS[name]
        fighter(Brush(art, scale=scale), False)
        c.paste(art.flipped() if x > 90 else art, x, y)
    c.paste(logo(0.6), 6, 1)
    return c


def draw() -> dict[str, Canvas]:
    return {"title": title(), "backdrop": backdrop()}
