"""Tools, cursors, panels, icons and Old Wren's portrait."""

from ..canvas import Canvas, grid, sheet
from ..shapes import grown, shrunk
from .effects import sun
from .faces import blush, eye
from .palette import (
    BLUE,
    COAL,
    CREAM,
    FUR,
    GOLD,
    LEAF,
    LIME,
    PINK,
    RED,
    SKIN,
    SNOW,
    STEEL,
    TAN,
    TEAL,
    WOOD,
)
from .rig import Rig

POINTING = """
................ .oo............. .o55o........... .o554o.oo.oo.... ..o554o54o54oo.. ...o5545435434o.
..oo55555554443o .o54o5555554443o .o554555554443o. ..o55555444433o. ...o444444333oo. ....oo43333oGGo.
......ooooGGggo. .......oGGggoo.. .......oggoo.... ........oo......
"""
GRABBING = """
................ ................ ................ ....oo.oo.oo.... ...o55o54o54oo.. ...o5535435434o.
..oo5535435433o. .o54o555554443o. .o554555554443o. ..o55555444433o. ...o444444333o.. ....oooooooooo..
....oGGGGGgggo.. ....oGGGGggggo.. .....oooooooo... ................
"""


def mower(f: int) -> Canvas:
    r = Rig(40, 32, 20, 30)
    r.part(r.line(0, -9, -14, -25 + f % 2, width=2.4), TAN, 4)
    r.part(r.line(-17, -24 + f % 2, -11, -27 + f % 2, width=3), RED)
    r.ball(10, -9, 6.5, 7, COAL)
    reel = r.box(0, -13, 16, 11)
    r.paint(reel, COAL, 2)
    blades = (r.y + r.x * 0.45 - f) % 4
    r.canvas.fill(reel & (blades < 2), STEEL, 4 + (blades < 1))
    r.part(r.blob(-6, -15, 3, -19, 13, -17, 17, -12, 6, -13), RED)
    r.paint(r.line(2, -16.5, 10, -15.5), GOLD, 4)
    r.ball(-11, -3, 3, 3, WOOD, 4)
    r.ball(-2, -8, 8, 8, COAL, 4)
    r.ball(-2, -8, 5.6, 5.6, RED)
    hub = r.at(-2, -8, f * 22.5)
    r.paint(
        hub.line(-4, 0, 4, 0, width=1.3) | hub.line(0, -4, 0, 4, width=1.3), CREAM, 4
    )
    r.ball(-2, -8, 1.8, 1.8, GOLD, 4)
    return r.done()


def shovel() -> Canvas:
    r = Rig(32, 32, 16, 16).at(0, 0, 45)
    r.part(r.line(0, -10, 0, 4, width=3.4), TAN)
    r.part(
        r.poly(-5, -16, 5, -16, 4, -11, 0, -8, -4, -11)
        & ~r.poly(-2.6, -13.5, 2.6, -13.5, 0, -10),
        RED,
    )
    blade = r.part(
        r.poly(-6.5, 2, 6.5, 2, 6.5, 11, 4, 16, 0, 18.5, -4, 16, -6.5, 11), STEEL, 4
    )
    r.shade(blade & (r.x > 0))
    r.part(r.poly(-2, -1, 2, -1, 1.5, 6, 0, 9, -1.5, 6), STEEL)
    return r.done()


def cursors() -> Canvas:
    legend = {
        "o": (WOOD, 0),
        "5": (CREAM, 5),
        "4": (GOLD, 4),
        "3": (GOLD, 3),
        "G": (LEAF, 4),
        "g": (LEAF, 2),
    }
    frames = [grid(text, legend) for text in (POINTING, GRABBING)]
    frames[0].fill(frames[0].pen().dots(1, 1), CREAM, 5)
    frames[0].fill(frames[0].pen().dots(1, 0, 0, 1), WOOD, 0)
    return sheet(frames)


def bracket(f: int) -> Canvas:
    r = Rig(48, 48, 24, 24)
    x, y, edge = abs(r.x), abs(r.y), 23 - f * 2
    corners = (
        (x < edge)
        & (y < edge)
        & ((x > edge - 3) | (y > edge - 3))
        & (x > edge - 11)
        & (y > edge - 11)
    )
    r.part(corners & (x + y < edge * 2 - 2), GOLD, 4, flat=True)
    return r.done()


def packet(selected: bool) -> Canvas:
    r = Rig(44, 56)
    paper = r.box(1, 1, 42, 54)
    r.part(paper, CREAM, 3, flat=True)
    window = r.box(3, 20, 38, 22) | (r.oval(22, 20, 21, 17) & r.box(3, 0, 38, 42))
    r.paint(window, BLUE, 5)
    r.paint(window & (r.turn(22, 36) * 20 % 2 < 1), CREAM, 5)
    r.paint(window & r.oval(22, 46, 34, 12), LIME, 4)
    r.shade(grown(window) & ~window)
    r.paint(r.box(1, 43, 42, 12), CREAM, 5)
    r.paint(r.box(1, 42, 42, 1), RED, 3)
    r.paint(r.box(1, 54, 42, 1), CREAM, 3)
    r.paint(r.dots(3, 3, 4, 3, 3, 4, 40, 3, 39, 3, 40, 4), RED, 3)
    if selected:
        r.part(paper & ~r.box(3, 3, 38, 51), GOLD, 3, ink=False)
        r.paint(paper & ~shrunk(paper), GOLD, 4)
    c = r.done()
    if selected:
        c.level[c.level == 0] = 1
    return c


def wood() -> Canvas:
    r = Rig(24, 24)
    r.part(grown(r.box(2, 2, 20, 20)), WOOD, 4, flat=True)
    r.paint(r.box(3, 3, 18, 18), WOOD, 3)
    r.paint(r.box(4, 4, 16, 16), WOOD, 1)
    r.paint(r.box(5, 6, 15, 14), WOOD, 2)
    for x, y in ((1, 1), (18, 1), (1, 18), (18, 18)):
        r.part(r.oval(x + 2.5, y + 2.5, 2.7), GOLD, flat=True)
        r.paint(r.dots(x + 2, y + 2), GOLD, 1)
    return r.done()


def paper() -> Canvas:
    r = Rig(24, 24)
    page = grown(r.box(3, 3, 18, 18), 2) & ~r.dots(6, 1, 22, 6, 1, 17, 17, 22)
    r.part(page, CREAM, 3, flat=True)
    r.paint(shrunk(page, 2), CREAM, 4)
    for x, y, dx, dy in (
        (4, 4, 1, 1),
        (19, 4, -1, 1),
        (4, 19, 1, -1),
        (19, 19, -1, -1),
    ):
        r.paint(
            r.dots(x, y, x + dx, y, x + dx * 2, y, x, y + dy, x, y + dy * 2), TAN, 3
        )
    return r.done()


def icons() -> Canvas:
    flag, mole, lock, rosette, tick = (Rig(16, 16) for _ in range(5))
    flag.part(
        flag.poly(4, 2, 8, 1, 11, 3, 15, 2, 13, 6, 15, 10, 10, 10, 7, 8, 4, 9), RED
    )
    flag.part(flag.box(2, 1, 2, 14), TAN, 4)
    mole.ball(8, 8, 7, 6.6, FUR)
    for x in (5, 11):
        mole.paint(mole.oval(x, 6, 3), GOLD, 4)
        mole.paint(mole.oval(x, 6, 2), SNOW, 4)
        mole.paint(mole.box(x - (x > 8), 5, 1, 2), COAL, 1)
    mole.paint(mole.box(7, 12, 2, 3), SNOW, 4)
    mole.part(mole.oval(8, 10.5, 3.4, 2.2), PINK, 4, ink=False)
    mole.paint(mole.box(7, 9, 2, 2), RED, 3)
    lock.part(lock.ring(8, 6, 4.8, 2), STEEL, 4)
    lock.slab(2, 7, 12, 8, GOLD)
    lock.paint(lock.oval(8, 10, 1.6) | lock.box(7, 10, 2, 3), WOOD, 1)
    rosette.part(rosette.poly(5, 8, 11, 8, 14, 15, 10, 15, 8, 12, 6, 15, 2, 15), RED)
    rosette.part(rosette.star(8, 6.5, 6, 4.8, 10), GOLD)
    rosette.paint(rosette.oval(8, 6.5, 3.4), GOLD, 2)
    rosette.part(rosette.oval(8, 6.5, 2.5), GOLD, 5, ink=False)
    tick.part(tick.line(3, 8.5, 6.5, 12, 13, 3.5, width=3.4), LIME)
    return sheet([*(r.done() for r in (flag, mole, lock, rosette, tick)), sun(0, 16)])


def wren(r: Rig) -> None:
    """Head and shoulders, from the middle of the face."""
    shawl = r.ball(0, 25, 20, 14, TEAL)
    r.shade(shawl & (((r.x + r.y) % 6 < 1) | ((r.x - r.y - 0.5) % 6 < 1)))
    r.part(r.poly(-8, 11, 8, 11, 6, 18, 0, 21, -6, 18), CREAM, 4)
    r.ball(0, 18, 2.4, 2.4, RED)
    for side in (-1, 1):
        for x, y in ((12, 7), (14, 2), (13, -3)):
            r.ball(side * x, y, 4, 3.8, SNOW)
    r.part(
        r.blob(0, -10, 10, -6, 12, 5, 6, 12, 0, 14, -6, 12, -12, 5, -10, -6), SKIN, 4
    )
    for side in (-1, 1):
        r.part(r.oval(side * 7, -7, 7, 3.4), SNOW, ink=False)
        r.paint(r.ring(side * 5, 1, 4.4, 1), WOOD, 3)
        eye(r, side * 5 - (side > 0), 1, "open", 0, side, big=False)
        r.shade(r.line(side * 4, 7.5, side * 5, 10))
    blush(r, 7, -9, 8)
    r.part(r.oval(0, 5, 2.2, 2), SKIN, ink=False)
    r.paint(r.curve(-3.5, 8.5, -1.5, 10.4, 1.5, 10.4, 3.5, 8.5), RED, 1)
    hat = r.at(0, -10, -6)
    brim = hat.part(hat.oval(0, 0, 22.5, 5), TAN, 4)
    crown = hat.part(hat.oval(0, -1, 12, 12) & (hat.y < 0), TAN, 4)
    hat.shade((brim | crown) & ((r.x // 1 + r.y // 1 * 2) % 4 == 0))
    hat.tint(crown & (hat.y > -4), RED, -1)
    hat.leaf(8, -3, 65, 10, 2.4, LEAF)
    hat.part(hat.star(7, -4, 4.6, 3, 6), PINK, 4)
    hat.paint(hat.oval(7, -4, 1.4), GOLD, 4)


def gardener() -> Canvas:
    r = Rig(48, 48, 24, 25)
    wren(r)
    return r.done()
