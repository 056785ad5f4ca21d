"""Draws the console's wheel as its icon. usage: python3 -m tools.art.icon"""

import math

from PIL import Image, ImageDraw

INK, NIGHT, GOLD, AMBER = "#0e0c1d", "#2c2654", "#ffc545", "#c98a2b"
SPOKES = ["#ff6b5e", "#3fd6c0", "#f6f2ff"]
SIDE, SCALE = 32, 4


def main() -> None:
    icon = Image.new("RGBA", (SIDE, SIDE))
    pen, middle = ImageDraw.Draw(icon), (SIDE - 1) / 2

    def disc(inset: int, color: str, rise: int = 0) -> None:
        pen.ellipse(
            (inset, inset, SIDE - 1 - inset - rise, SIDE - 1 - inset - rise), color
        )

    for inset, color, rise in [
        (0, INK, 0),
        (1, AMBER, 0),
        (1, GOLD, 1),
        (4, INK, 0),
        (5, NIGHT, 0),
    ]:
        disc(inset, color, rise)
    for x in range(SIDE):
        for y in range(SIDE):
            radius, angle = (
                math.hypot(x - middle, y - middle),
                math.atan2(y - middle, x - middle),
            )
            spoke = round(angle / math.tau * 6)
            if (
                radius < 11
                and radius * abs(math.sin(angle - spoke * math.tau / 6)) < 1.1
            ):
                pen.point((x, y), SPOKES[spoke % 3])
    disc(12, INK)
    disc(13, GOLD)
    icon.resize((SIDE * SCALE, SIDE * SCALE), Image.Resampling.NEAREST).save(
        "tools/package/icon.png", optimize=True
    )


if __name__ == "__main__":
    main()
