"""Run from the repository root: python3 -m tools.art.rooftop_rivals.screens"""

from pathlib import Path

from . import effects, interface, lettering, portraits, title

CART = Path(__file__).resolve().parents[4] / "carts" / "rooftop-rivals"


def main() -> None:
    for module in (lettering, interface, effects, portraits, title):
        for name, canvas in module.draw().items():
            canvas.save(CART / "art" / f"{name}.png")
    title.cover().save(CART / "cover.png")


if __name__ == "__main__":
    main()
