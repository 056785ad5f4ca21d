"""Writes every picture and map of the cart: python3 -m tools.art.garden_watch"""

from pathlib import Path

from ..canvas import sheet
from . import effects, interface, screens
from .baron import baron
from .levels import save_levels
from .logo import logo
from .pests import NAMES, pest
from .plants import PLANTS, plant

CART = Path(__file__).resolve().parents[3] / "carts" / "garden-watch"


def main() -> None:
    pictures = {
        **{
            f"plants/{name}": sheet([plant(name, f) for f in range(8)])
            for name in PLANTS
        },
        **{
            f"pests/{name}": sheet([pest(name, f) for f in range(16)]) for name in NAMES
        },
        "pests/baron": sheet([baron(f) for f in range(16)]),
        "shots": effects.shots(),
        "sun": sheet([effects.sun(f) for f in range(6)]),
        "bits": effects.bits(),
        "puff": sheet([effects.puff(f) for f in range(6)]),
        "blast": sheet([effects.blast(f) for f in range(8)]),
        "shadow": effects.shadow(),
        "mower": sheet([interface.mower(f) for f in range(4)]),
        "shovel": interface.shovel(),
        "cursor": interface.cursors(),
        "bracket": sheet([interface.bracket(f) for f in range(2)]),
        "packet": sheet([interface.packet(False), interface.packet(True)]),
        "wood": interface.wood(),
        "paper": interface.paper(),
        "icons": interface.icons(),
        "gardener": interface.gardener(),
        "logo": logo(),
        "title": screens.title(),
        "ending": screens.ending(),
    }
    for name, picture in pictures.items():
        picture.save(CART / "art" / f"{name}.png")
    screens.cover().save(CART / "cover.png")
    save_levels(CART / "maps")


if __name__ == "__main__":
    main()
