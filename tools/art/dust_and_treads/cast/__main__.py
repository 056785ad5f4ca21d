"""Writes the people, tanks and interface: python3 -m tools.art.dust_and_treads.cast"""

from pathlib import Path

from ...canvas import Canvas, sheet
from . import folk, heroes, interface, screens, tanks
from .sketch import draw, sprite

ART = Path(__file__).resolve().parents[4] / "carts" / "dust-and-treads" / "art"


def main() -> None:
    blasts = [interface.blast(kind, f) for kind in range(3) for f in range(6)]
    pictures = {
        **{f"map/{name}": folk.person(name) for name in folk.LOOKS},
        **{f"map/{name}": tanks.driving(name) for name in tanks.HULLS},
        **{f"map/{name}": interface.thing(name) for name in interface.THINGS},
        **{f"portraits/{name}": heroes.portrait(name) for name in heroes.PORTRAITS},
        **{f"battle/{name}": heroes.fighter(name) for name in heroes.FIGHTERS},
        **{f"battle/{name}": tanks.idling(name) for name in tanks.HULLS},
        "map/dog": folk.dog(),
        "battle/mounts": sheet(tanks.mounts()),
        "icons": sheet([sprite(12, 12, icon) for icon in interface.ICONS]),
        "panel": interface.panel(),
        "poster": interface.poster(),
        "stamp": interface.stamp(),
        "shadow": draw(Canvas(48, 10), "fill ink1 oval 24 5 24 5"),
        "blasts": sheet(blasts, 6),
        "shots": sheet([draw(Canvas(16, 16), shot) for shot in interface.SHOTS]),
        "bits": sheet([sprite(6, 6, bit) for bit in interface.BITS]),
        "logo": screens.logo(),
        "title": screens.title(),
        "ending": screens.ending(),
        "garage": screens.garage(),
        "../cover": screens.cover(),
    }
    for name, picture in pictures.items():
        picture.save(ART / f"{name}.png")


if __name__ == "__main__":
    main()
