"""Writes the dungeons: python3 -m tools.art.dust_and_treads.dungeons"""

from pathlib import Path

from .maps import write
from .plans import PLANS
from .themes import THEMES
from .tiles import Tiles

MAPS = Path(__file__).resolve().parents[4] / "carts/dust-and-treads/maps"


def main() -> None:
    for theme in THEMES:
        tiles = Tiles()
        for plan in PLANS:
            if plan.name.startswith(theme.name):
                print(write(MAPS, theme, tiles, plan))
        tiles.save(MAPS / f"{theme.name}.tsx")


if __name__ == "__main__":
    main()
