"""Writes enemies and screens: python3 -m tools.art.kingsblade.foes"""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from ...canvas import Canvas, sheet
from . import bosses, emblems, minions, scenes
from .palette import DARK
from .puppet import Puppet

ART = Path(__file__).resolve().parents[4] / "carts" / "kingsblade" / "art"


def frame(draw: Callable[[Puppet], None], size: int, pose: int) -> Canvas:
    """One pose, with room kept for its outline and four clear rows below."""
    figure = Puppet(size, pose)
    draw(figure)
    if figure.hurt:
        figure.shade(figure.level > 1, 1)
    figure.level = np.maximum(figure.level, 0)
    figure.solid[-5:] = figure.solid[0] = False
    figure.solid[:, [0, -1]] = False
    return figure.outline(DARK)


def main() -> None:
    for size, cast in ((48, minions.ALL), (96, bosses.ALL)):
        for draw in cast:
            frames = [frame(draw, size, pose) for pose in range(8)]
            sheet(frames).save(ART / "foes" / f"{draw.__name__}.png")
    for screen in (emblems.logo, emblems.panel, emblems.bar, scenes.ending):
        screen().save(ART / f"{screen.__name__}.png")
    scenes.title().save(ART / "title.png")
    cover = scenes.cover()
    cover.paste(emblems.logo(0.59), 2, 2)
    cover.save(ART.parent / "cover.png")


if __name__ == "__main__":
    main()
