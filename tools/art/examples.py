"""Draws the examples' few pictures and maps. usage: python3 -m tools.art.examples"""

from pathlib import Path

from PIL import Image, ImageColor

EXAMPLES = Path(__file__).parents[2] / "carts/examples"
COLORS = {
    "k": "#1d1730",
    "w": "#fff4e0",
    "s": "#f0b088",
    "r": "#e0504a",
    "R": "#96304a",
    "b": "#4a78d8",
    "g": "#7ad050",
    "G": "#3a9448",
    "d": "#a06a48",
    "D": "#70443c",
    "y": "#ffd850",
    "Y": "#d88c30",
    "t": "#7880a0",
    "T": "#484868",
}
TORSO = "..kkkk.. .krrrrk. krrrRRRk .kswksk. .kssssk. .kbbbbk."
HERO = [
    f"{TORSO} .kbkkbk. .kk..kk.",
    f"{TORSO} kbbkkbbk kk....kk",
    f"{TORSO} ..kbbk.. ..kkkk..",
]
COIN = "..YYYY.. .YyyyyY. YywyyyyY YywyyYyY YyyyyYyY YyyYYYyY .YyyyyY. ..YYYY.."
COIN_EDGE = " ".join(["...YY..."] + ["..YwyY.."] * 6 + ["...YY..."])
TILES = [
    "gggggggg gGggggGg GDGGGGDG DdDDDDdD dddddddd ddDddddd dddddDdd dddddddd",
    "dddddddd dDdddddd dddddddd ddddDDdd dddddddd dddddddD ddDddddd dddddddd",
    "yyyyyyyy YYYYYYYD DDDDDDDD .D....D. ........ ........ ........ ........",
    COIN,
    COIN_EDGE,
    "tttttttT tttttttT tttttttT TTTTTTTT tttTtttt tttTtttt tttTtttt TTTTTTTT",
    "GGGGGGGG GGgGGGGG GGGGGGGG GGGGGGgG GGGGGGGG GGGGGGGG GgGGGGGG GGGGGGGG",
    "bbbbbbbb bwwbbbbb bbbbbbbb bbbbbbbb bbbbbwwb bbbbbbbb bbbbbbbb bbbbbbbb",
]
# A tile's number is its symbol's place here.
SYMBOLS = " ^#=o|W.~"
PROPERTIES = {
    0: ("solid", "bool", "true"),
    1: ("solid", "bool", "true"),
    2: ("one_way", "bool", "true"),
    3: ("coin", "bool", "true"),
    5: ("solid", "bool", "true"),
    7: ("cost", "int", "6"),
}
LEVEL = [" " * 64] * 6 + [
    row.ljust(64)
    for row in [
        "                                        o o o",
        "                                       =======",
        "                    o o",
        "                   =====          o                      o o",
        "                                 ===                    ^^^^^",
        "              o                                    ^^^^^#####",
        "             ===          ^^^^^                    ##########",
        "      o o                 #####       o o o     ^^^##########",
        "^^^^^^^^^^^^^^^^^^^^^^^^^^#####^^^^^^^^^^^^^^^^^#############^^^",
        "#" * 64,
        "#" * 64,
    ]
]
MAZE = [
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "W........W..........W........W",
    "W........W...~~~....W..WWWW..W",
    "W..WWW...W..~~~~~...W.....W..W",
    "W....W......~~~~~.........W..W",
    "W....W......~~~~....WWWWWWW..W",
    "WWW..WWWWW...~~..............W",
    "W........W...................W",
    "W........W..WWWWWW...~~~~....W",
    "W..~~~...........W..~~~~~~...W",
    "W.~~~~~..........W...~~~~..WWW",
    "W..~~~...WWWWW...W...........W",
    "W........W.......WWWWWWW.....W",
    "WWWWW....W...................W",
    "W........W...........W.......W",
    "W....................W.......W",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
]


def save_sheet(frames: list[str], path: Path) -> None:
    sheet = Image.new("RGBA", (8 * len(frames), 8))
    for index, frame in enumerate(frames):
        for y, row in enumerate(frame.split()):
            for x, symbol in enumerate(row):
                if symbol != ".":
                    color = ImageColor.getrgb(COLORS[symbol])
                    sheet.putpixel((8 * index + x, y), color)
    sheet.save(path)


def save_map(rows: list[str], path: Path) -> None:
    spin = '<animation><frame tileid="3" duration="400"/><frame tileid="4" duration="150"/></animation>'
    tiles = "".join(
        f'  <tile id="{tile}"><properties><property name="{name}" type="{kind}" value="{value}"/>'
        f"</properties>{spin if name == 'coin' else ''}</tile>\n"
        for tile, (name, kind, value) in PROPERTIES.items()
    )
    cells = ",\n".join(",".join(str(SYMBOLS.index(c)) for c in row) for row in rows)
    size, tile_size = (
        f'width="{len(rows[0])}" height="{len(rows)}"',
        'tilewidth="8" tileheight="8"',
    )
    path.write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<map version="1.8" orientation="orthogonal" {size} {tile_size}>\n'
        f' <tileset firstgid="1" name="tiles" {tile_size} tilecount="8" columns="8">\n'
        f'  <image source="tiles.png" width="64" height="8"/>\n{tiles} </tileset>\n'
        f' <layer id="1" name="ground" {size}>\n  <data encoding="csv">\n{cells}\n</data>\n </layer>\n</map>\n'
    )
    save_sheet(TILES, path.with_name("tiles.png"))
    save_sheet(HERO, path.with_name("hero.png"))


if __name__ == "__main__":
    save_map(LEVEL, EXAMPLES / "platformer/level.tmx")
    save_map(MAZE, EXAMPLES / "paths/maze.tmx")
