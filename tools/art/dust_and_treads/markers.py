"""The numbered tiles that put events on a map. Run it with `python3 -m tools.art.dust_and_treads.markers`."""

from pathlib import Path

from PIL import Image, ImageDraw

MAPS = Path(__file__).parents[3] / "carts/dust-and-treads/maps"
COUNT, COLUMNS, SIZE = 160, 10, 16
# Each digit is five rows of three bits.
DIGITS = [
    "75557",
    "26227",
    "71747",
    "71717",
    "55711",
    "74717",
    "74757",
    "71122",
    "75757",
    "75717",
]


def main() -> None:
    sheet = Image.new("RGBA", (COLUMNS * SIZE, COUNT // COLUMNS * SIZE))
    pen, tiles = ImageDraw.Draw(sheet), []
    for number in range(1, COUNT + 1):
        left, top = (number - 1) % COLUMNS * SIZE, (number - 1) // COLUMNS * SIZE
        pen.rectangle((left + 1, top + 3, left + 14, top + 11), "#b02878")
        for place, digit in enumerate(str(number)):
            for y, bits in enumerate(DIGITS[int(digit)]):
                for x in (x for x in range(3) if int(bits) & 4 >> x):
                    pen.point((left + 2 + 4 * place + x, top + 5 + y), "white")
        value = f'<property name="event" type="int" value="{number}"/>'
        tiles.append(
            f' <tile id="{number - 1}"><properties>{value}</properties></tile>\n'
        )
    sheet.save(MAPS / "events.png")
    (MAPS / "events.tsx").write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.10" name="events" tilewidth="{SIZE}" tileheight="{SIZE}" '
        f'tilecount="{COUNT}" columns="{COLUMNS}">\n'
        f' <image source="events.png" width="{sheet.width}" height="{sheet.height}"/>\n'
        f"{''.join(tiles)}</tileset>\n"
    )


if __name__ == "__main__":
    main()
