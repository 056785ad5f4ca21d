"""Run from the repository root: python3 -m tools.art.sky_lancer"""

from pathlib import Path

from . import (
    boss,
    canyon,
    capital,
    clouds,
    effects,
    ending,
    enemies,
    glacier,
    items,
    logo,
    orbit,
    panels,
    players,
    reserves,
    skies,
    stage,
    title,
    warlords,
)

CART = Path(__file__).resolve().parents[3] / "carts" / "sky-lancer"
SHEETS = (
    players, enemies, reserves, boss, warlords, effects, items,
    clouds, skies, panels, logo, title, ending,
)  # fmt: skip


def main() -> None:
    for module in SHEETS:
        for name, canvas in module.draw().items():
            canvas.save(CART / "art" / f"{name}.png")
    title.cover().save(CART / "cover.png")
    for layout in (stage, canyon, glacier, capital, orbit):
        layout.save(CART / "maps")


if __name__ == "__main__":
    main()
