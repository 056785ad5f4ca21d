"""The heroes in battle, and the portraits."""

from ...canvas import Canvas, sheet
from ...shapes import bayer
from .palette import INK, RAMPS
from .sketch import draw

# Legs, body and head, then weapon and arms.
FIGHTERS = {
    "dez": (
        "cloth sand2 poly 16 26 26 26 24 39 8 39; cloth gun4 line 4 20 30 18 37 16 42; cloth gun4 line 4 24 30 27 36 27 42; plate wood3 poly 14 40 18 40 20 45 13 45; plate wood3 poly 25 40 29 40 32 45 25 45",
        """cloth red3 poly 20 18 13 17 6 19 10 20 7 24 14 21 20 22; cloth rust3 poly 18 8 13 8 10 16 15 14 18 11
        cloth bone4 box 20 20 7 10; fill wood2 box 20 29 7 2; fill gold5 box 25 29 2 2; cloth sand4 poly 17 20 23 20 23 30 19 39 10 38 16 29; fill sand2 line 1 19 30 15 37
        cloth rust3 oval 22 12 6.5 6; fill skin5 poly 22 12 28 11 28 14 29 15 27 19 22 18 20 15; fill skin3 dots 21 15 22 17 26 17; fill ink0 box 26 13 1 2; fill bone6 box 25 13 1 2; fill rust3 poly 21 11 26 11 22 15
        fill wood1 line 2 17 11 25 9; plate gold3 oval 26 9 2.6; fill teal5 box 26 8 2 2; cloth red3 poly 18 18 27 19 27 22 18 22""",
        "plate wood4 poly 18 24 36 23 36 26 24 26 18 29; fill steel5 box 26 22 18 1; fill steel2 box 30 23 14 1; fill gun4 box 27 20 5 2; cloth sand4 line 3.5 20 23 21 28 26 27; fill skin4 box 26 25 3 3; fill skin4 box 33 25 3 2",
    ),
    "tam": (
        "cloth teal3 line 5 20 35 18 41; cloth teal3 line 5 24 35 26 41; dome wood3 oval 18 43 4 2.4; dome wood3 oval 28 43 4 2.4",
        """plate steel4 line 2 15 30 13 37; tube rust3 box 12 24 5 8; cloth bone5 box 17 25 10 6; cloth teal3 poly 17 29 27 28 28 37 16 37; fill teal4 box 24 25 2 5; fill gold4 box 18 34 3 2
        cloth ink3 oval 21 19 6 5; fill tan5 poly 21 18 28 18 28 21 29 22 26 25 21 25 19 21; fill ink0 box 26 20 1 2; fill bone6 box 25 20 1 2; fill tan2 dots 25 23 26 23 20 21
        dome bone4 oval 21 14 8.5 4.6; plate rust3 poly 21 16 30 16 33 19 21 18; plate teal3 box 17 12 4 3; fill rust3 box 20 9 2 1""",
        "fill red2 line 1.4 27 32 23 37 15 33; pipe steel3 box 33 28 8 3; plate gold4 box 26 26 10 6; dome steel3 oval 33 33 2.6; fill ink1 dots 29 28 31 28 33 28; cloth tan4 line 3 20 29 22 32 27 32; cloth bone5 oval 20 28 2.5; plate wood3 box 26 31 3 3",
    ),
    "marrow": (
        "cloth gun3 line 5 19 34 16 42; cloth gun3 line 5 25 34 28 42; plate wood2 poly 13 41 19 41 20 45 13 45; plate wood2 poly 25 41 31 41 33 45 25 45",
        """cloth olive3 poly 15 17 27 17 29 28 31 39 23 38 21 35 19 40 10 39 15 28; fill olive1 line 1 18 31 15 38; fill wood2 box 15 28 14 2; fill gold5 dots 26 28 27 28 26 25 27 32 28 35
        cloth bone4 oval 21 10 5 5; fill skin4 poly 21 8 28 8 28 11 30 13 27 14 27 17 21 16 20 12; fill ink1 line 1 19 8 27 11; fill ink0 box 25 10 3 2; fill bone6 poly 24 13 30 13 30 16 26 15 22 17
        dome olive3 oval 22 6 6.5 3; fill gun2 box 23 8 7 1; fill gold5 dots 26 5""",
        "pipe steel2 box 7 18 33 5; pipe rust3 poly 4 16 10 18 10 23 4 25; pipe steel3 box 38 17 4 7; tint gold4 box 33 18 2 5; fill gun4 box 32 15 2 3; cloth olive4 line 4 18 23 22 28 28 26; fill skin4 box 28 23 3 4",
    ),
}


def hero(name: str, pose: int = 0) -> Canvas:
    legs, body, arms = FIGHTERS[name]
    c = draw(Canvas(48, 48), legs)
    draw(c, body, -(pose == 2), pose == 1)
    draw(c, arms, -3 * (pose == 2), (pose == 1) - (pose == 2))
    if pose == 2:
        flash = "fill fire4 poly 0 0 3 -4 3 -1 7 0 3 2 3 4; fill fire6 box 0 -1 3 2"
        draw(c, flash, 40, {"dez": 22, "tam": 29, "marrow": 20}[name])
    return c.outline(INK)


# Slumped on the ground, with the weapon dropped.
SLUMPED = {
    "dez": "cloth sand3 poly 8 45 13 38 24 38 24 45; cloth gun4 line 4 22 42 29 39 34 43; plate wood3 box 34 39 4 6; fill steel4 box 29 44 16 1; cloth sand4 line 3 19 35 21 42; fill skin4 box 21 42 3 2",
    "tam": "cloth teal3 line 5 20 42 31 42; dome wood3 oval 34 41 2.6 4; cloth tan4 line 3 19 38 22 43; plate gold4 box 38 40 6 4; fill steel5 box 44 41 3 2; fill wood2 box 38 44 2 1; fill ink1 dots 40 41 42 41",
    "marrow": "pipe steel2 box 3 41 40 4; cloth olive3 poly 9 45 14 38 28 39 28 45; cloth gun4 line 4 26 42 34 42; plate wood3 box 35 38 4 7; cloth olive4 line 4 18 34 21 41; fill skin4 box 21 41 3 3",
}
# At ease, with a fist in the air.
CHEERS = {
    "dez": "plate wood4 line 3 31 37 31 43; fill steel4 box 31 22 1 15; cloth sand4 line 3.5 19 23 13 19 11 12; dome skin4 oval 11 10 2.2; cloth sand3 line 3 26 24 30 29; fill skin4 box 30 28 3 3",
    "tam": "cloth tan4 line 3 27 28 32 25 34 20; plate steel4 line 2 34 20 36 13; plate steel5 ring 36.5 11 3 1.6; cloth tan4 line 3 19 28 17 33",
    "marrow": "tube steel2 box 32 17 5 28; plate steel3 box 31 15 7 3; tint gold4 box 32 21 5 2; cloth olive4 line 4 20 21 24 27 30 25; fill skin4 box 30 23 3 4",
}


def cheering(name: str) -> Canvas:
    legs, body, _ = FIGHTERS[name]
    return draw(Canvas(48, 48), f"{legs};{body};{CHEERS[name]}").outline(INK)


def fallen(name: str) -> Canvas:
    drop, neck, eye = {"dez": (13, 19, 13), "tam": (9, 25, 20), "marrow": (14, 17, 0)}[
        name
    ]
    body = draw(Canvas(48, 48), FIGHTERS[name][1])
    if eye:
        skin = "tan" if name == "tam" else "skin"
        draw(body, f"fill {skin}5 box 25 0 2 2; fill ink0 box 24 1 3 1", 0, eye)
    c = Canvas(48, 48)
    c.paste(body.crop(0, neck, 48, 45 - neck - drop), -3, neck + drop)
    c.paste(body.crop(0, 0, 48, neck), 0, drop + 2)
    draw(c, SLUMPED[name])
    stars = "fill gold5 dots 34 20 33 21 34 21 35 21 34 22 9 18 8 19 9 19 10 19 9 20"
    return draw(c, stars).outline(INK)


def fighter(name: str) -> Canvas:
    return sheet([*(hero(name, pose) for pose in range(3)), fallen(name)])


FACE = """fill {0}2 box 16 28 9 7; fill {0}3 oval 10 21 2 3; fill {0}3 poly 11 10 30 10 31 22 28 29 22 33 18 32 12 27
fill {0}4 poly 13 12 29 12 29 23 26 29 21 32 14 26; fill {0}5 oval 16 23.5 2.4 1.4; fill {0}5 box 21 19 1 5; fill {0}2 dots 23 23 22 24 21 24
fill bone6 box 14 19 5 3; fill bone6 box 24 19 5 3; fill {1}2 box 16 19 3 3; fill {1}2 box 25 19 3 3; fill ink0 dots 17 19 17 20 26 19 26 20 13 19 29 19
fill ink0 box 14 18 5 1; fill ink0 box 24 18 5 1; fill bone6 dots 16 19 25 19; fill {0}1 line 1 18 27 20 27.6 24 27.4;"""
PORTRAITS = {
    "dez": (
        "teal",
        "cloth rust2 poly 10 8 3 12 1 28 6 23 8 30 33 28 33 10; cloth sand4 poly 1 41 5 34 20 31 35 34 39 41;"
        + FACE.format("skin", "teal")
        + """cloth rust3 poly 8 22 7 10 12 3 22 1 30 4 34 12 32 24 29 14 25 16 23 13 18 17 18 13 13 17 11 25; fill rust5 line 1 12 6 17 3 22 3
        fill wood1 line 3 8 11 20 8 32 10; plate gold3 oval 16 9 4.6 4; plate gold3 oval 26 9 4.6 4; dome teal3 oval 16 9 3 2.5; dome teal3 oval 26 9 3 2.5; fill rust1 line 1 24 17 29 16
        cloth red3 poly 9 29 20 33 30 29 32 35 22 40 8 35; fill red1 line 1 11 33 20 37 29 34; fill skin2 dots 14 24 16 25 27 24""",
    ),
    "tam": (
        "rust",
        "cloth bone4 poly 4 41 8 35 20 32 32 35 36 41; plate teal3 box 10 34 4 7; plate teal3 box 26 34 4 7; fill gold5 dots 11 38 27 38; cloth ink3 oval 20 17 13 9;"
        + FACE.format("tan", "wood")
        + """fill ink2 poly 9 12 32 12 31 19 28 15 22 17 18 15 13 17 10 21; dome bone4 oval 20 8 17 7.5; fill bone2 line 1 21 2 24 10; plate teal3 box 9 5 6 4; cloth rust3 poly 8 12 22 10 33 11 38 16 24 14 9 15
        fill tan1 poly 17 26 26 26 23 30 19 30; fill bone6 box 18 26 7 2; fill ink3 line 1.5 26 24 29 23; fill bone5 box 20 22 4 1""",
    ),
    "marrow": (
        "plum",
        "cloth olive3 poly -1 41 2 33 20 29 38 33 41 41; cloth bone4 oval 20 16 12.5 9;"
        + FACE.format("skin", "blue")
        + """cloth olive4 poly 7 28 18 35 13 40 5 34; cloth olive3 poly 33 28 23 35 28 40 36 34; fill ink1 line 1.4 11 12 31 21; dome ink1 oval 26.5 20 3.8 3.4; fill bone6 line 2 13 16 19 17.5; fill skin2 line 1 14 23 18 22
        cloth bone5 poly 21 25 27 24 33 31 26 29 21 27 16 30 10 31 15 25; dome olive3 poly 6 10 10 3 24 1 33 5 33 12 8 13; plate gun3 poly 9 11 33 11 35 15 20 14; dome gold4 oval 23 7 2.4; fill gold5 dots 20 38""",
    ),
    "odile": (
        "olive",
        "dome bone4 oval 17 5 6 4.5; fill wood4 line 1 8 2 25 5; cloth bone4 oval 20 16 13 11;"
        + FACE.format("skin", "green")
        + """cloth bone5 poly 8 20 10 10 21 7 20 12 13 16; cloth bone4 poly 21 7 30 9 33 20 28 14 22 12; fill gold2 ring 16.5 20 4.2; fill gold2 ring 26.5 20 4.2; fill skin2 dots 16 26 16 27 26 26 26 27 19 14 20 14 21 14 22 14
        cloth plum3 poly 0 41 4 32 11 28 21 35 30 29 36 33 40 41; fill plum5 line 1 6 33 18 39; fill plum5 line 1 34 34 25 39; dome teal4 oval 21 36 2.5; fill gold5 dots 9 24 9 25""",
    ),
}


def portrait(name: str) -> Canvas:
    ground, strokes = PORTRAITS[name]
    c = Canvas(40, 40)
    c.fill(c.everywhere, RAMPS[ground], 1.2 + c.pen().y / 20 + bayer(40, 40) * 0.6)
    c.paste(draw(Canvas(40, 40), strokes).outline(INK))
    return c
