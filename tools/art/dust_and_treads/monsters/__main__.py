"""Writes monsters and battle backdrops: python3 -m tools.art.dust_and_treads.monsters"""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from ...canvas import Canvas, sheet
from ...shapes import grown
from . import backdrops, bounties, highlands, lowlands
from .figure import Figure
from .palette import TAR, ramp

ART = Path(__file__).resolve().parents[4] / "carts" / "dust-and-treads" / "art"
SEPIA = ramp("3e261e 6a442c 9c7044 c8a068 e6cc98 f4e4bc")
Drawing = Callable[[Figure], None]


def frame(draw: Drawing, size: int, pose: int, scale: float = 1) -> Canvas:
    """One pose, with room kept for its outline and two clear rows below."""
    figure = Figure(size, size, pose, scale)
    draw(figure)
    figure.level = np.maximum(figure.level, 0)
    figure.solid[-3:] = figure.solid[0] = False
    figure.solid[:, [0, -1]] = False
    return figure.outline(TAR)


def poster(draw: Drawing, x: int, y: int) -> Canvas:
    """The face in sepia ink, fading out in hatching at the edges."""
    scale = 0.62 if draw is bounties.rainmaker else 0.85
    figure = Figure(128, 128, 0, scale)
    draw(figure)
    face = Canvas(64, 64)
    face.paste(figure.outline(TAR), 32 - int(x * scale), 32 - int(y * scale))
    rows, columns = np.indices((64, 64))
    hatch = (rows + columns) % 3 == 0
    light = np.array(face.image().convert("L"))
    # Tones follow the face's own range, so dark and pale bounties print alike.
    steps = np.percentile(light[face.solid & (light > 30)], [10, 26, 46, 68, 88])
    tone = np.digitize(light - hatch * 5.0, steps)
    face.fill(face.solid.copy(), SEPIA, 1 + tone)
    inside = ~grown(~face.solid)
    face.fill((face.solid & ~inside) | (face.solid & (light < 28)), SEPIA, 1)
    reach = (abs(rows - 31.5) ** 4 + abs(columns - 31.5) ** 4) ** 0.25
    face.erase(reach > 29.5 + hatch * 2.5)
    return face


def main() -> None:
    out = ART / "monsters"
    for draw in (*lowlands.ALL, *highlands.ALL):
        sheet([frame(draw, 64, pose) for pose in range(3)]).save(
            out / f"{draw.__name__}.png"
        )
    for draw, x, y in bounties.ALL:
        name = draw.__name__
        sheet([frame(draw, 128, pose) for pose in range(3)]).save(out / f"{name}.png")
        sheet([frame(draw, 64, pose, 0.49) for pose in range(2)]).save(
            out / f"{name}_map.png"
        )
        poster(draw, x, y).save(out / f"{name}_poster.png")
    for draw in backdrops.ALL:
        scene = Figure(480, 200)
        draw(scene)
        scene.save(ART / "backdrops" / f"{draw.__name__}.png")


if __name__ == "__main__":
    main()
