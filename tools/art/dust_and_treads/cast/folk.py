"""People on the map: a shared skeleton under each one's hair, clothes and belongings."""

from typing import NamedTuple

from ...canvas import Canvas, grid, sheet
from .palette import INK, RAMPS
from .sketch import draw, sprite

FRONT = """................ ................ ................ .....HHHHhh..... ....HHhHhhhj....
...hHhhhhhhhj... ...hhhjhhjhjj... ...hjsSSSSsjj... ...jSSeSSeSsj... ...sSSeSSeSss...
....sSSSSSSs.... .....ssSSss..... .....kcttck..... ....CCcttcck.... ...CkCcttckkc...
...CkCcttckkc... ...SkbbggbbkS... .....Cckkck....."""
SIDE = """................ ................ ................ .....HHHHhh..... ....HHhHhhhh....
...hHhhhhhhhh... ...hhhhhjhhjh... ...hhhhjsSSS.... ...jhhsjSSeS.... ...jhjsSSSeSS...
....jjjsSSSS.... ......sssSs..... ......kcct...... .....Cccctt..... .....Cccctt.....
.....Cccctt..... .....bbbbbg..... .....Ccckck....."""
BACK = """................ ................ ................ .....HHHHhh..... ....HHhHhhhj....
...hHhHhhhhhj... ...hhhhhhhhjj... ...hhhhhjhhjj... ...jhjhhjhjjj... ...sjjhjjhjjs...
....jjjjjjjj.... ......ssss...... .....kcccck..... ....CCccccck.... ...CkCcccckkc...
...CkCcccckkc... ...SkbbbbbbkS... .....Ccckck....."""


class Look(NamedTuple):
    colours: str
    """Skin, hair, coat, shirt and trousers."""
    always: str = ""
    front: str = ""
    side: str = ""
    back: str = ""
    stoop: int = 0


SKIRT = "cloth {} poly 5 16 11 16 13 21 3 21;"
LOOKS = {
    "dez": Look(
        "skin rust sand wood gun",
        "cloth sand4 poly 4 17 7 17 6 20 3 20; fill wood1 box 3 5 10 1; bevel red3 box 4 12 8 2",
        "cloth sand3 poly 9 17 12 17 13 20 10 20; fill gold3 box 4 4 8 2; fill teal5 box 5 4 2 2; fill teal4 box 9 4 2 2; fill red3 box 10 14 2 2; fill steel3 line 1 14 8 13 13",
        "fill gold3 box 9 4 4 2; fill teal5 box 11 4 2 2; fill red4 poly 5 12 1 12 1 15; bevel rust3 oval 3 8 2 3",
        "cloth sand3 poly 7 17 12 17 13 20 8 20; fill steel4 line 1 2 9 7 15; fill wood2 line 2 7 15 11 19; bevel rust4 oval 8 9 2 3",
    ),
    "tam": Look(
        "tan ink teal teal teal",
        "dome bone4 oval 8 4.2 6 3.2; fill rust3 box 5 3 2 2",
        "bevel rust3 box 3 6 10 2; fill bone5 box 3 13 2 2; fill bone4 box 11 13 2 2; fill gold5 dots 6 14 9 14; fill steel5 box 13 14 1 4",
        "bevel rust3 box 8 6 7 2",
        "fill rust3 box 6 6 4 1; fill bone5 poly 6 12 10 12 8 15",
        2,
    ),
    "marrow": Look(
        "skin bone olive olive gun",
        SKIRT.format("olive3")
        + "dome olive3 oval 8 4.2 5.5 2.4; fill wood1 box 5 16 6 1",
        "fill ink1 line 1 5 6 12 9; fill ink0 box 9 8 2 2; fill bone6 box 5 10 6 1; fill bone5 dots 4 11 5 11 10 11 11 11; fill gold5 dots 8 4 7 14 7 16 7 18; tube steel2 box 13 7 2 9",
        "fill ink0 line 1 7 6 11 9; fill bone6 box 10 10 3 1; fill bone5 dots 9 11 10 11; tube steel2 box 2 8 3 11",
        "bevel steel3 line 3 3 10 12 18; fill red3 line 2 5 11 4 12",
    ),
    "odile": Look(
        "skin bone plum bone wood",
        SKIRT.format("wood3")
        + "dome bone4 oval 7 3 2.5 2; cloth plum4 poly 5 12 11 12 14 15 8 18 2 15",
        "fill gold5 dots 7 13; bevel teal4 box 11 17 4 3; fill teal5 line 1 11 18 8 16",
        "bevel teal4 box 9 17 4 3; fill teal5 line 1 12 18 14.5 15",
        "fill bone5 dots 4 15 6 16 9 16 11 15; bevel teal4 box 1 17 3 3",
        1,
    ),
    "clerk": Look(
        "skin ink bone gun gun",
        "fill green2 box 3 5 10 1",
        "bevel green4 poly 3 5 13 5 12 8 4 8; fill red3 dots 7 12 8 12; bevel sand5 box 10 15 4 4",
        "bevel green4 poly 8 5 12 5 15 8 8 7; bevel sand5 box 11 14 2 4",
        "fill gun2 line 1 6 12 10 16 6 16 10 12",
    ),
    "mechanic": Look(
        "tan red blue blue blue",
        "cloth blue3 oval 8 16 5.5 4; bevel steel3 poly 4 1 12 1 13 6 3 6; cloth tan4 oval 2.7 15 1.8 3",
        "fill teal1 box 5 3 6 2; fill teal5 dots 6 3; cloth tan4 oval 13.3 15 1.8 3; bevel wood4 box 6 14 4 6",
        "fill teal2 box 9 2 3 2; bevel wood4 box 11 14 3 6",
        "cloth tan4 oval 13.3 15 1.8 3; fill wood4 box 4 17 8 1",
    ),
    "dealer": Look(
        "skin ink plum gold gun",
        "tube gun3 box 5 1 6 5; fill red3 box 5 4 6 1; bevel gun3 box 2 6 12 1; cloth plum3 poly 4 17 7 17 3 22",
        "fill bone6 box 6 11 4 1; fill gold4 dots 8 11 13 16; fill wood3 box 13 17 1 5",
        "fill gold5 dots 10 11 12 16; fill wood3 box 12 17 1 5",
        "cloth plum3 poly 9 17 12 17 13 22",
    ),
    "innkeeper": Look(
        "skin wood rust bone wood",
        "cloth rust3 oval 8 16 4.5 3.5; dome skin4 oval 8 5 4 2.5",
        "cloth bone5 poly 6 13 10 13 12 21 4 21; fill wood2 box 6 10 4 1; bevel gold4 box 12 15 3 3; fill bone6 box 12 14 3 1",
        "cloth bone5 box 10 14 3 7; fill wood2 box 10 10 3 1",
        "fill bone5 box 4 16 8 1; fill bone5 dots 7 17 9 18 8 17",
    ),
    "trader": Look(
        "tan wood sand teal wood",
        "dome bone4 oval 8 5 5 2.5",
        "pipe red3 box 2 1 12 2; tube wood3 box 1 4 2 13; tube wood2 box 13 4 2 13; fill gold5 dots 1 17 14 17 8 5",
        "plate wood3 box 1 5 6 14; dome red3 oval 4 3.5 3 2.5; dome steel4 oval 3 14 2; fill sand5 box 1 9 6 1",
        "plate wood3 box 2 5 12 14; pipe red3 box 1 2 14 4; fill sand4 box 4 2 1 16; fill sand4 box 11 2 1 16; dome steel3 oval 8 13 2.6",
    ),
    "man": Look(
        "tan ink rust bone blue",
        "dome sand4 oval 8 4 4 3; fill rust2 box 4 5 8 1; bevel sand5 box 1 6 14 1",
    ),
    "woman": Look(
        "skin gold teal bone wood",
        SKIRT.format("teal3") + "bevel gold3 box 2 7 2 7; fill red4 box 4 4 8 1",
        "bevel gold3 box 12 7 2 7; bevel bone5 box 6 17 4 3",
        back="cloth gold3 box 4 8 10 6",
    ),
    "child": Look(
        "skin wood red gold blue",
        "fill wood4 dots 7 2 8 1 9 2; fill gold5 box 5 14 6 1",
        stoop=3,
    ),
    "elder": Look(
        "tan bone bone rust wood",
        SKIRT.format("bone3")
        + "dome tan4 oval 8 5 4 2.5; fill wood4 box 13 9 1 13; fill wood5 box 12 8 3 2",
        "cloth bone5 poly 4 10 12 10 8 17",
        "cloth bone5 poly 8 10 13 10 11 16",
        stoop=1,
    ),
    "sailor": Look(
        "skin rust bone bone blue",
        "bevel bone5 box 3 2 10 3; fill blue2 box 4 5 8 1; fill red4 box 7 1 2 1; fill blue3 box 5 13 6 1; fill blue3 box 5 15 6 1",
    ),
    "guard": Look(
        "tan ink steel rust olive",
        "dome steel3 oval 8 4.7 5.5 3; fill rust4 box 7 1 2 4; fill wood3 box 13 8 1 12; fill steel5 box 13 3 1 5",
        "dome rust3 oval 3.5 13.5 2.4 2; fill olive3 box 5 10 6 2",
        "fill olive3 box 7 10 6 2",
        "dome rust3 oval 11.5 13.5 2.4 2",
    ),
}


def walker(look: Look, view: int, step: int) -> Canvas:
    """`view` is 0 for the front, 1 for the right side and 2 for the back."""
    skin, hair, coat, shirt, legs = look.colours.split()
    legend = {"e": (INK, 0), "b": (RAMPS["wood"], 1), "g": (RAMPS["gold"], 4)}
    for chars, name in (("Ss", skin), ("Hhj", hair), ("Cck", coat), ("t", shirt)):
        top = 5 if name == "bone" or chars == "Ss" else 4
        legend |= {char: (RAMPS[name], top - i) for i, char in enumerate(chars)}
    c, swing = Canvas(16, 24), (0, 1, 0, -1)[step]
    for side in (-1, 1):
        if view == 1:
            x = 8 + side * swing * 2.5
            draw(c, f"fill {legs}{3 + side // 2} line 2.4 8 18 {x} 21")
            draw(c, f"bevel wood3 box {x - 1.5} 21 4 2")
        else:
            x, y = 7 + side * 2, 21 - (side == swing) * 2
            draw(c, f"fill {legs}3 box {x} 17 2 {y - 17}")
            draw(c, f"bevel wood3 box {x - (side < 0)} {y} 3 2")
    body = Canvas(16, 24)
    body.paste(grid((FRONT, SIDE, BACK)[view], legend))
    draw(body, look.always)
    if view == 1:
        x = 8 - swing * 2
        draw(
            body, f"plate {coat}4 line 2 8 14.5 {x} 16; fill {skin}4 box {x - 1} 16 2 2"
        )
    draw(body, (look.front, look.side, look.back)[view])
    c.paste(body, 0, look.stoop + abs(swing) * (-1 if look.stoop else 1))
    return c.outline(INK)


def facings(views: list[list[Canvas]]) -> Canvas:
    """A walk sheet from front, right and back cycles."""
    front, side, back = views
    return sheet([*front, *(f.flipped() for f in side), *side, *back], 4)


def person(name: str) -> Canvas:
    return facings([[walker(LOOKS[name], v, s) for s in range(4)] for v in range(3)])


def dog() -> Canvas:
    def frame(view: int, s: int) -> Canvas:
        if view == 1:
            return sprite(
                16,
                24,
                f"""fill sand3 line 2 4 19 {4 + s} 22; fill sand3 line 2 10 19 {10 - s} 22
            fill bone5 line 1.6 3 17 {2 + s / 2} 13; cloth sand4 oval 7 17.5 4.6 2.6; fill wood3 box 5 15 3 2
            fill red3 box 9 15 3 3; cloth sand4 oval 11 13.5 3 2.6; fill bone5 box 12 14 3 2
            fill wood3 poly 8 13 9 8 11 12; fill ink0 dots 11 13 14 14""",
            )
        face = "fill bone5 box 6 15 4 2; fill ink0 dots 6 13 9 13 7 15 8 15; fill red4 dots 8 17"
        tail = f"fill wood3 oval 8 18 2; fill bone5 line 2 8 20 {8 + s * 2} 16"
        return sprite(
            16,
            24,
            f"""fill bone4 box 5 19 2 {4 - (s > 0)}; fill bone4 box 9 19 2 {4 - (s < 0)}
        cloth sand4 oval 8 18 3.5 3; fill red3 box 5 16 6 2; cloth sand4 oval 8 13.5 4 3
        fill wood3 poly 4 13 4 8 7 11; fill wood3 poly 12 13 12 8 9 11; {tail if view else face}""",
        )

    return facings([[frame(v, s) for s in (0, 1, 0, -1)] for v in range(3)])
