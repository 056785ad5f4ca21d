"""Writes the stages and their thumbnails: python3 -m tools.art.rooftop_rivals.stages"""

from pathlib import Path

from PIL import Image

from . import chimneys, depot, market, scaffold
from .export import save_stage

CART = Path(__file__).resolve().parents[4] / "carts" / "rooftop-rivals"
STAGES = {
    "depot": depot.stage,
    "scaffold": scaffold.stage,
    "chimneys": chimneys.stage,
    "market": market.stage,
}


def main() -> None:
    thumbnails = Image.new("RGB", (96 * len(STAGES), 54))
    for i, (name, draw) in enumerate(STAGES.items()):
        stage = draw()
        save_stage(stage, CART / "maps" / f"{name}.tmx")
        thumbnails.paste(stage.thumbnail(), (96 * i, 0))
    (CART / "art").mkdir(exist_ok=True)
    thumbnails.save(CART / "art" / "stages.png", optimize=True)


if __name__ == "__main__":
    main()
