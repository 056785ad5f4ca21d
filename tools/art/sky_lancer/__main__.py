"""Run from the repository root: python3 -m tools.art.sky_lancer"""

from pathlib import Path

from . import boss, clouds, effects, enemies, items, logo, panels, players, stage, title

CART = Path(__file__).resolve().parents[3] / "carts" / "sky-lancer"


def main() -> None:
    for module in (players, enemies, boss, effects, items, clouds, panels, logo, title):
        for name, canvas in module.draw().items():
            canvas.save(CART / "art" / f"{name}.png")
    title.cover().save(CART / "cover.png")
    stage.save(CART / "maps")


if __name__ == "__main__":
    main()
