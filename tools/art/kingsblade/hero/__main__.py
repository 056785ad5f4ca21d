"""Run from the repository root: python3 -m tools.art.kingsblade.hero"""

from pathlib import Path

from . import effects, icons, swordsman, things

ART = Path(__file__).resolve().parents[4] / "carts" / "kingsblade" / "art"


def main() -> None:
    for module in (swordsman, effects, things, icons):
        for name, canvas in module.draw().items():
            canvas.save(ART / f"{name}.png")


if __name__ == "__main__":
    main()
