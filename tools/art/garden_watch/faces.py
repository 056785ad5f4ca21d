"""Eyes, brows and cheeks shared by the whole cast."""

import math

from .palette import COAL, GOLD, PINK, SNOW
from .rig import Rig


def eye(
    rig: Rig, x: float, y: float, mood: str, look: int, side: int, big: bool = True
) -> None:
    """`look` is the way the pupil points and `side` is -1 for the eye on the left."""
    r = rig.upright(x, y)
    if mood == "happy":
        r.paint(r.line(-1.5, 0.5, -0.5, -0.5, 0.5, -0.5, 1.5, 0.5, width=1.1), COAL, 2)
    elif mood == "shut":
        r.paint(
            r.line(side * 1.5, -1.5, -side * 1.5, 0.5, side * 1.5, 1.5, width=1.1),
            COAL,
            2,
        )
    elif mood == "dizzy":
        r.paint(r.oval(0.5, 0.5, 3.2), SNOW, 4)
        r.paint(r.line(-1.5, -1.5, 2.5, 2.5) | r.line(-1.5, 2.5, 2.5, -1.5), COAL, 2)
    elif not big:
        r.paint(r.oval(0.5, 0, 1.7, 2.3), COAL, 1)
        r.paint(r.oval(-0.2, -0.7, 0.7), SNOW, 4)
    else:
        top = {"cross": r.y > -1.8 - side * r.x * 0.55, "cool": r.y > -1}
        opening = top.get(mood, r.y > -9)
        white = r.oval(0, 0, 2.4, 3.2) & opening
        r.canvas.level[r.oval(0, 0, 3.3, 4.1) & r.canvas.solid & opening] = 1
        r.paint(white, SNOW, 4)
        if mood == "wide":
            r.paint(r.oval(look * 0.5, 0, 0.9, 1.2), COAL, 1)
        else:
            r.paint(white & r.oval(look, 0.3, 1.5, 2.1), COAL, 1)
            if r.scale > 1:
                r.paint(r.oval(look - 0.5, -0.5, 0.6), SNOW, 4)
        if mood == "cross":
            r.paint(r.line(-side * 2.5, -0.9, side * 2.8, -3.6, width=1.3), COAL, 2)
        elif mood == "cool":
            r.paint(r.box(-3, -2, 6, 1), COAL, 2)


def eyes(
    rig: Rig, x: float, y: float, gap: float, mood: str, look: int = 1, big: bool = True
) -> None:
    for side in (-1, 1):
        eye(rig, x + side * gap / 2, y, mood, look, side, big)


def blush(rig: Rig, y: float, *xs: float) -> None:
    for x in xs:
        r = rig.upright(x, y)
        r.paint(r.oval(0.5, 0, 1.8, 1.1) & r.canvas.solid, PINK, 3)


def smile(rig: Rig, x: float, y: float, wide: bool = False) -> None:
    r = rig.upright(x, y)
    if wide:
        mouth = r.oval(0, 0, 2.8, 3.4) & (r.y > 0)
        r.paint(mouth, PINK, 0)
        r.paint(mouth & r.oval(0, 3, 1.8, 1.3), PINK, 3)
    else:
        r.paint(r.line(-1.5, 0.5, -0.5, 1.5, 0.5, 1.5, 1.5, 0.5), PINK, 0)


def stars(rig: Rig, x: float, y: float, step: int, reach: float = 9) -> None:
    """Stars that circle a dazed head."""
    for i in range(3):
        angle = (i / 3 + step / 6) * math.tau + 0.4
        r = rig.upright(x + math.cos(angle) * reach, y + math.sin(angle) * reach / 3)
        r.paint(r.star(0.5, 0.5, 3.8, 1.8, 5), GOLD, 4)
        r.paint(r.box(0, 0, 1, 1), GOLD, 6)
