"""Garden furniture, and the obstacles that fill a lawn cell."""

from collections.abc import Callable

from ..canvas import Canvas
from ..shapes import grown, moved
from .faces import smile
from .palette import (
    BLUE,
    CLAY,
    COAL,
    CREAM,
    GOLD,
    LEAF,
    LIME,
    ORANGE,
    RED,
    STEEL,
    STONE,
    TAN,
    TEAL,
    WOOD,
)
from .rig import Rig
from .seasons import GLOW


def barrel(r: Rig) -> None:
    body = r.part(r.blob(-9, -22, 9, -22, 11, -12, 8, -1, -8, -1, -11, -12), WOOD)
    r.shade(body & (r.x % 4 < 1))
    for y in (-6, -16):
        r.tint(body & r.curve(-11, y - 1, 0, y + 1, 11, y - 1, width=2), STEEL)
    r.ball(0, -22, 9, 3.5, WOOD, 4)
    r.part(r.oval(0, -22, 7, 2.2), BLUE, ink=False)


def hive(r: Rig) -> None:
    r.slab(-8, -6, 3, 6, WOOD)
    r.slab(5, -6, 3, 6, WOOD)
    r.slab(-12, -8, 24, 3, WOOD, 4)
    for y, size in ((-10, 10), (-14, 10), (-18, 9), (-22, 7), (-25, 4)):
        r.ball(0, y, size, 3, GOLD)
    r.paint(r.oval(0, -10, 2.5), WOOD, 0)


def can(r: Rig) -> None:
    r.part(r.ring(-6, -10, 6, 2), TEAL)
    r.part(r.line(4, -4, 12, -13, width=2.5), TEAL)
    r.ball(12, -14, 2.5, 2.5, GOLD)
    r.part(r.poly(-7, -1, -6, -14, 5, -14, 6, -1), TEAL)
    r.ball(-0.5, -14, 5, 1.8, TEAL, 1)


def pumpkins(r: Rig) -> None:
    for p in (r.at(-4, -4), r.at(8, 0, 0, 0.65)):
        for x in (-5, 5, 0):
            p.ball(x, -7, 5, 7, ORANGE)
        p.part(p.line(0, -13, 2, -17, width=2.5), LEAF, 2)


def cabbage(r: Rig) -> None:
    for turn in (-50, 50, -100, 100):
        r.leaf(0, -5, turn, 11, 4, TEAL)
    r.ball(0, -8, 5.5, 5, LIME, 4)
    r.shade(r.curve(-3, -11, 0, -8, 1, -4))


def toadstools(r: Rig) -> None:
    for p in (r.at(-3, -2), r.at(6, 0, 10, 0.65)):
        p.part(p.line(0, -1, 0, -7, width=4), CREAM, 4)
        p.part(p.oval(0, -7, 7.5, 7) & (p.y < -6), RED)
        p.paint(p.oval(-3, -10, 1.4) | p.oval(2, -11, 1) | p.oval(4, -8, 1), CREAM, 5)


def birdbath(r: Rig) -> None:
    r.part(r.poly(-7, 0, -2, -4, -3, -15, 3, -15, 2, -4, 7, 0), STONE, 4)
    r.ball(0, -16, 12, 4.5, STONE, 4)
    r.part(r.oval(0, -17, 9, 2.2), BLUE, 4, ink=False)
    bird = r.part(
        r.oval(6, -22, 3.5, 3) | r.oval(4, -25, 2.4) | r.line(8, -22, 12, -25, width=2),
        WOOD,
    )
    r.tint(bird & r.oval(3, -22, 2.5), RED, 1)
    r.paint(r.dots(3, -26, 1, -25), COAL, 1)


def signpost(r: Rig) -> None:
    r.slab(-2, -27, 4, 27, WOOD)
    r.part(r.poly(-14, -19, -8, -25, 12, -25, 12, -13, -8, -13), TAN, 4, flat=True)
    r.paint(
        r.oval(1, -17.5, 3, 2)
        | r.oval(-3, -21, 1.2)
        | r.oval(1, -22, 1.2)
        | r.oval(5, -21, 1.2),
        WOOD,
        1,
    )


def lamp(r: Rig) -> None:
    r.part(r.poly(-4, 0, -1, -4, -1, -17, 2, -17, 2, -4, 5, 0), COAL, 4)
    r.part(r.poly(-3, -16, -5, -25, 6, -25, 4, -16), GLOW, 4, ink=False)
    r.part(r.poly(-7, -24, 0.5, -29, 8, -24), COAL, 4)


def scarecrow(r: Rig) -> None:
    r.slab(-1, -12, 3, 12, WOOD)
    for side in (-1, 1):
        r.part(r.star(side * 11, -13, 4, 2, 6), GOLD, 4)
    r.part(
        r.line(-9, -13, 9, -13, width=4) | r.poly(-4, -14, 4, -14, 6, -4, -6, -4), BLUE
    )
    r.ball(0, -19, 6, 5, CREAM)
    r.paint(r.dots(-3, -20, 2, -20), COAL, 1)
    smile(r, 0, -18)
    r.part(r.oval(0, -23, 9, 1.8) | r.poly(-5, -23, 0, -29, 5, -23), CLAY)


def rocks(r: Rig) -> None:
    big = r.part(
        r.poly(-17, -6, -15, -19, -6, -28, 7, -27, 15, -17, 16, -5, 2, -2), STONE
    )
    r.shade(r.line(-14, -17, -3, -14, 8, -19, 7, -26) | r.line(-3, -14, -1, -4))
    r.tint(
        big & (r.oval(-8, -24, 7, 4) | r.oval(-13, -18, 3, 4) | r.oval(0, -27, 5, 2)),
        LEAF,
    )
    r.part(r.poly(6, -1, 8, -9, 15, -11, 20, -5, 18, 0), STONE)
    r.ball(-14, -2, 4.5, 3, STONE)


def stump(r: Rig) -> None:
    bark = r.part(
        r.poly(
            -20,
            -2,
            -13,
            -9,
            -12,
            -22,
            12,
            -22,
            13,
            -9,
            20,
            -3,
            9,
            -3,
            5,
            1,
            -1,
            -3,
            -8,
            0,
            -11,
            -4,
        ),
        WOOD,
    )
    for x in (-8, -2, 4, 9):
        r.canvas.groove(bark & r.line(x + 0.5, -18, x + 1, -10, x * 1.2, -5))
    r.part(r.oval(0, -22, 12.5, 6.5), TAN, 4, flat=True)
    rings = r.at(0, -22, 0, 1, 0.5)
    r.shade(rings.ring(0, 0, 9, 1.4) | rings.ring(0, 0, 4.5, 1.4))
    toadstools(r.at(-12, -1, 0, 0.7))


def puddle(r: Rig, phase: int = 0) -> None:
    water = r.blob(-19, -15, -12, -26, 2, -26, 13, -28, 19, -17, 14, -6, 0, -3, -13, -6)
    r.part(grown(water, 2), WOOD, flat=True)
    r.canvas.fill(water, BLUE, 3 - ~moved(water, 1, 3) + ~moved(water, 0, -1))
    rings = r.at(0, -14, 0, 1, 0.5)
    r.paint(rings.ring(0, 0, 3 + phase * 2, 1.4), BLUE, 5 - phase // 2)
    r.paint(r.line(-15, -14.5, -11, -14.5) | r.line(9, -20.5, 14, -20.5), BLUE, 5)
    r.ball(11, -11, 3.5, 2, LIME)
    for turn in (-20, 5, 28):
        r.leaf(-16, -21, turn, 13, 1.6, LEAF)


def molehill(r: Rig) -> None:
    r.part(r.blob(-19, -5, -11, -15, -5, -23, 6, -23, 12, -14, 19, -5, 0, -1), WOOD)
    for x, y in (
        (-14, -5),
        (-7, -11),
        (3, -6),
        (10, -11),
        (16, -3),
        (-4, -3),
        (1, -14),
        (-19, -1),
    ):
        r.part(r.oval(x, y, 2.8, 2), WOOD, 3 + (x < 2), ink=False)
    r.ball(0, -21, 7.5, 3.5, WOOD, 4)
    r.paint(r.oval(0, -21, 6, 2.4), WOOD, 0)
    r.paint(r.dots(-3, -21, 1, -21), GLOW, 5)


def flutter(frame: int, season: str) -> Canvas:
    """One tile of a butterfly, a tumbling leaf or a firefly."""
    r = Rig(16, 16, *((6, 8), (8, 6), (10, 7), (8, 9))[frame])
    if season == "night":
        r.paint(r.star(0.5, 0.5, (1, 2.5, 3.5, 2)[frame], 1, 4), GLOW, 4)
        r.paint(r.box(0, 0, 1, 1), GLOW, 6)
        return r.canvas
    if season == "autumn":
        r.leaf(0, 3, frame * 25 - 50, 8, 2.5, ORANGE)
        return r.done()
    for side in (-1, 1):
        wing = r.at(0, 0, 0, side * (1, 0.5)[frame % 2], 1)
        wing.part(wing.oval(2.5, -1.5, 2.2) | wing.oval(2, 2, 1.5), GOLD, 4, ink=False)
    r.paint(r.box(0, -2, 1, 5), WOOD, 1)
    return r.done()


def prop(draw: Callable[[Rig], None], size: int = 32, scale: float = 1) -> Canvas:
    r = Rig(
        size, size, size // 2, size - (6 if size == 48 and scale == 1 else 2), scale
    )
    draw(r)
    return r.done()


FURNITURE = (
    barrel,
    hive,
    can,
    pumpkins,
    toadstools,
    birdbath,
    signpost,
    lamp,
    scarecrow,
)
