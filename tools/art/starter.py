"""Draws the starter's pictures and cover. usage: python3 -m tools.art.starter"""

import math
import random
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageFilter, ImageOps

STARTER = Path(__file__).parents[2] / "carts/starter"
WIDTH, HEIGHT, GROUND = 240, 135, 118
COLORS = {
    "k": "#33203c",
    "w": "#fff8e8",
    "c": "#ffe4a8",
    "y": "#ffd048",
    "Y": "#e09838",
    "o": "#e88c4c",
    "O": "#b85c3c",
    "d": "#8c5440",
    "D": "#5c3840",
    "p": "#ff9c98",
    "r": "#ec4848",
    "R": "#a82c4c",
    "l": "#d8e860",
    "g": "#88cc50",
    "G": "#489c50",
    "F": "#2c6c54",
    "b": "#5084e0",
    "B": "#3c54a8",
    "v": "#8c68b8",
    "V": "#584080",
}

# The bear is drawn as its left half, and mirrored. Outlines are added.
BASKET = """
............
.ccccccccccc
.yyyyyyyyyyy
..dddddddddd
...YccYYccYY
....YYccYYcc
.......YccYY
...ooo..YYYY
..ooooo.....
..oppooOOOOO
..oppooooooo
...ooooooooo
....oooooooo
"""
SMILE = """
...ooookoooo
...ooookocck
...oppoocccc
....ooooccck
"""
TEARS = """
...ooooooooo
...oookkkcck
...ooowocccc
....oobocckR
"""
BODY = """
.....OOOOccc
.......bOOOO
....ooBybbbb
...ooOBbbbbb
......BBBBBB
"""
FOOT_DOWN = ".......OOO.. ......oooo.. ............"
FOOT_UP = ".....oooo... ............ ............"
POSES = [
    (SMILE, FOOT_DOWN, FOOT_DOWN),
    (SMILE, FOOT_UP, FOOT_DOWN),
    (SMILE, FOOT_DOWN, FOOT_UP),
    (TEARS, FOOT_UP, FOOT_UP),
]

APPLE = """
.....d.gg...
.....dggG...
..rrrdrrr...
.rpprrrrrrr.
rpwprrrrrrrR
rpprrrrrrrrR
rrrrrrrrrrrR
rrrrrrrrrrRR
RrrrrrrrrRRR
.RrrrrrrRRR.
..RRRRRRRR..
...RR..RR...
"""
PEAR = """
......dgg...
.....ld.G...
....llll....
....lwlg....
....lllg....
...lllllg...
..lwlllllg..
.llwllllllg.
.lllllllYlg.
.glllllllgg.
..gglllggg..
...gggggg...
"""
CHERRIES = """
.......Gggg.
......GGgg..
.....G.G....
....G...G...
...G....G...
...G....G...
.rrrr..rrrr.
rwprrRRwprrR
rprrrRRprrrR
rrrrRRRrrrRR
RrrRRR.RrRRR
.RRRR...RRR.
"""
BURR = """
.....ww.....
.w...vv...w.
..vvvvvvvv..
..vvvvvvvV..
..kkvvvvkk..
wvvwkvvkwVVw
wvvwwvvwwVVw
..vvvvvvVV..
..vvkkkkVV..
..VVVVVVVV..
.w...VV...w.
.....ww.....
"""
STAR = """
.....yy.....
.....wy.....
....ywyy....
....wyyy....
yyywwyyyyyyY
.yyywyyyyyY.
..yyyyyyyY..
...yyyyyY...
..yyyyyyyY..
..yyyYYyyY..
.yyYY..YYyY.
.YY......YY.
"""
HEART = """
............
............
..rrr..rrr..
.rpwrrrrrrR.
.rprrrrrrrR.
.rrrrrrrrrR.
..rrrrrrrR..
...rrrrrR...
....rrrR....
.....RR.....
............
............
"""


def grid(text: str) -> Image.Image:
    rows = text.split()
    picture = Image.new("RGBA", (len(rows[0]), len(rows)))
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            if symbol != ".":
                picture.putpixel((x, y), ImageColor.getrgb(COLORS[symbol]))
    return picture


def outlined(picture: Image.Image) -> Image.Image:
    cross = ImageFilter.Kernel((3, 3), [0, 1, 0, 1, 1, 1, 0, 1, 0], scale=1)
    # A kernel leaves the outermost pixels alone, so it needs a margin.
    rim = ImageOps.expand(picture.getchannel("A"), 1).filter(cross)
    result = Image.new("RGBA", picture.size)
    result.paste(COLORS["k"], mask=ImageOps.crop(rim, 1))
    return Image.alpha_composite(result, picture)


def side_by_side(frames: list[Image.Image]) -> Image.Image:
    width, height = frames[0].size
    sheet = Image.new("RGBA", (width * len(frames), height))
    for index, frame in enumerate(frames):
        sheet.paste(frame, (width * index, 0))
    return sheet


def bear(face: str, left_foot: str, right_foot: str) -> Image.Image:
    left, right = (grid(BASKET + face + BODY + f) for f in (left_foot, right_foot))
    return outlined(side_by_side([left, ImageOps.mirror(right)]))


def thing(text: str) -> Image.Image:
    return outlined(ImageOps.expand(grid(text), 2))


def disc(pen: ImageDraw.ImageDraw, x: int, y: int, radius: int, color: str) -> None:
    pen.ellipse((x - radius, y - radius, x + radius, y + radius), color)


def draw_sky(pen: ImageDraw.ImageDraw) -> None:
    bands = {0: "#78c4ec", 38: "#94d4f0", 58: "#b8e4ec", 74: "#e0f0dc"}
    for top, color in bands.items():
        pen.rectangle((0, top, WIDTH, HEIGHT), color)
        for y in range(top - 3, top):
            pen.point([(x, y) for x in range(y % 2, WIDTH, 2)], color)
    for x, y in [(62, 58), (172, 46)]:
        for across, radius in [(-11, 5), (-2, 9), (9, 6), (16, 3)]:
            left, right = x + across - radius, x + across + radius
            pen.pieslice((left, y - radius, right, y + radius), 180, 360, "#f4fcfc")


def draw_hills(pen: ImageDraw.ImageDraw) -> None:
    for level, phase, color, trees in [
        (86, 0.5, "#a8d8bc", "#90c8b4"),
        (100, 3.2, "#94cc90", "#74b488"),
    ]:
        tops = [round(level + 6 * math.sin(x / 30 + phase)) for x in range(WIDTH)]
        for x in range(level % 23, WIDTH, 37):
            pen.line((x, tops[x] - 3, x, tops[x]), trees)
            disc(pen, x, tops[x] - 6, 4, trees)
        for x, top in enumerate(tops):
            pen.line((x, top, x, HEIGHT), color)
    for y in (GROUND - 8, GROUND - 4):
        pen.line((0, y, WIDTH, y), "#c8e0b0")
    for x in range(3, WIDTH, 12):
        pen.rectangle((x, GROUND - 11, x + 1, GROUND), "#dcecc4")


def draw_meadow(pen: ImageDraw.ImageDraw, chance: random.Random) -> None:
    pen.rectangle((0, GROUND, WIDTH, HEIGHT), COLORS["g"])
    for x in range(WIDTH):
        pen.line((x, GROUND - chance.choice([0, 0, 1, 2]), x, GROUND), "#b0dc58")
        pen.line((x, HEIGHT - chance.randint(4, 7), x, HEIGHT), COLORS["G"])
        pen.line((x, HEIGHT - chance.randint(1, 3), x, HEIGHT), COLORS["F"])
    for left in range(14, WIDTH - 14, 19):
        x, y = left + chance.randrange(9), GROUND + chance.randint(4, 10)
        disc(pen, x, y, 1, COLORS[chance.choice("wwp")])
        pen.point((x, y), COLORS["Y"])


def draw_trees(pen: ImageDraw.ImageDraw, chance: random.Random) -> None:
    trunk = [(0, 0), (9, 0), (8, 44), (26, 18), (30, 20), (8, 55), (8, 108), (14, 121)]
    for edge, inward in [(0, 1), (WIDTH - 1, -1)]:
        outline = [(edge + inward * x, y) for x, y in [*trunk, (0, 121)]]
        pen.polygon(outline, COLORS["d"], COLORS["D"])
        for y in range(40, 112, 9):
            x = edge + inward * chance.randint(2, 5)
            pen.line((x, y, x, y + 5), COLORS["D"])
    for lift, dark, light in [(0, "#245450", "#2c6c54"), (9, "#2c6c54", "#3c8850")]:
        for x in range(-lift, WIDTH + 12, 12):
            droop = round(18 * abs(2 * x / WIDTH - 1) ** 3)
            y, radius = 7 + droop - lift + chance.randint(-2, 2), chance.randint(8, 10)
            pen.rectangle((x - 6, min(y, 0), x + 6, y), light)
            disc(pen, x, y, radius, dark)
            disc(pen, x - 1, y - 2, radius - 1, light)
            for _ in range(3):
                left, top = x + chance.randint(-7, 2), y + chance.randint(-8, 3)
                leaf = [(left, top), (left + 1, top + 1), (left + 2, top + 1)]
                pen.point(leaf, "#60ac50" if lift else "#3c8850")


def orchard() -> Image.Image:
    picture = Image.new("RGBA", (WIDTH, HEIGHT))
    pen, chance = ImageDraw.Draw(picture), random.Random(1)
    draw_sky(pen)
    draw_hills(pen)
    draw_meadow(pen, chance)
    draw_trees(pen, chance)
    return picture


def cover() -> Image.Image:
    """The orchard with its middle rows and its sides cut away, behind doubled sprites."""
    scene = orchard()
    picture = scene.crop((24, 27, 216, 135))
    picture.paste(scene.crop((24, 0, 216, 34)))
    for sprite, x, y in [
        (bear(*POSES[0]), 72, 50),
        (thing(APPLE), 80, 17),
        (thing(PEAR), 16, 40),
        (thing(CHERRIES), 44, 14),
        (thing(STAR), 120, 22),
        (thing(BURR), 148, 50),
    ]:
        doubled = ImageOps.scale(sprite, 2, Image.Resampling.NEAREST)
        picture.alpha_composite(doubled, (x, y))
    return picture


if __name__ == "__main__":
    things = [thing(text) for text in (APPLE, PEAR, CHERRIES, BURR, STAR, HEART)]
    for path, drawn in {
        "art/bear.png": side_by_side([bear(*pose) for pose in POSES]),
        "art/things.png": side_by_side(things),
        "art/orchard.png": orchard(),
        "cover.png": cover(),
    }.items():
        (STARTER / path).parent.mkdir(exist_ok=True)
        drawn.save(STARTER / path, optimize=True)
