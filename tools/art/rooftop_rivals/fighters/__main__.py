"""Writes the fighters' sheets: python3 -m tools.art.rooftop_rivals.fighters [NAME...]"""

import sys
from pathlib import Path

from ...canvas import Canvas, sheet
from .bo import Bo
from .check import faults
from .juno import Juno
from .palette import SWAPS
from .pepper import Pepper
from .pose import load
from .skeleton import Fighter
from .wick import Wick

CART = Path(__file__).resolve().parents[4] / "carts" / "rooftop-rivals"
FIGHTERS: list[type[Fighter]] = [Juno, Bo, Wick, Pepper]


def colors(name: str) -> Canvas:
    """The costume's colours above their replacements for a mirror match."""
    columns = [(swap, level) for swap in SWAPS[name] for level in range(1, 6)]
    out = Canvas(len(columns), 2)
    for x, (swap, level) in enumerate(columns):
        out.ramps[:, x], out.level[:, x], out.solid[:, x] = swap, level, True
    return out


def main() -> None:
    found: set[str] = set()
    for fighter in FIGHTERS:
        name, build = fighter.name, fighter.build
        if sys.argv[1:] and name not in sys.argv[1:]:
            continue
        # The shared poses are measured on Juno's legs.
        scale = complex(build.stride, (build.leg * 2 + build.ankle) / 43)
        posed = [fighter(p) for p in load(name, scale, build.girth, build.bounce)]
        frames = [f.draw() for f in posed]
        # A strike must fit its hitbox both with and without its smear.
        bodies = [f.world.canvas.solid for f in posed]
        sheet(frames, 8).save(CART / "art" / "fighters" / f"{name}.png")
        colors(name).save(CART / "art" / "fighters" / f"{name}_colors.png")
        for masks in (bodies, [f.solid for f in frames]):
            found |= set(faults(name, masks, CART / "data" / "moves.csv"))
    sys.exit("\n".join(sorted(found)) or None)


if __name__ == "__main__":
    main()
