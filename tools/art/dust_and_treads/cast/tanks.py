"""The four tanks in battle and on the map, and the guns they all share."""

from ...canvas import Canvas, sheet
from .folk import facings
from .palette import INK
from .sketch import draw, sprite, weather


def scale(x: int, y: int, r: int) -> str:
    """One of the pangolin's plates, pointing aft, with a worn edge."""
    edge = f"{x + r} {y - r + 1} {x - r / 2} {y - r + 1} {x - r - 2} {y}"
    return f"plate red3 poly {edge} {x - r / 2} {y + r - 1} {x + r} {y + r - 1}; fill red5 line 1 {x - r / 2} {y - r + 1.5} {x - r - 1} {y}; fill red1 dots {x} {y}"


HULLS = {
    "mule": """tube steel2 box 66 25 3 14; plate rust3 poly 64 24 70 22 70 25 64 26
    plate gold4 poly 30 38 32 22 35 20 52 20 57 24 58 38; plate bone4 poly 29 21 32 18 53 18 56 21
    plate teal3 box 36 24 11 7; fill teal6 line 1 38 29 42 25; fill gold2 box 43 24 1 7; dome steel3 oval 57 26 4 5
    plate wood4 box 14 33 15 6; plate gold4 poly 14 38 48 35 75 36 80 39 80 50 14 50; fill gold5 box 50 37 24 2
    tint rust3 box 44 46 36 2; plate steel3 box 77 39 4 11; fill ink1 dots 78 41 79 41 78 43 79 43 78 45 79 45 78 47 79 47
    fill gold1 box 56 40 1 5; fill gold1 box 59 40 1 5; fill gold1 box 62 40 1 5; fill gold1 box 65 40 1 5
    dome gold5 oval 78 35 2.5; fill gold2 dots 33 34 38 34 43 34 48 34 53 34; plate rust3 poly 80 49 83 48 86 58 81 56""",
    "gannet": """fill steel4 line 1 34 22 29 7; fill red4 poly 29 7 22 9 30 11; plate blue3 poly 10 28 15 28 24 39 12 39
    cloth bone5 poly 26 38 30 24 38 19 50 19 59 24 61 38; tint blue2 poly 26 32 62 30 62 34 26 36
    plate teal3 poly 43 22 50 22 55 27 43 27; fill teal6 line 1 45 25 48 23; dome steel3 oval 58 26 3 4
    cloth bone5 poly 10 38 60 36 76 38 88 42 78 53 16 53 10 47; tint blue1 poly 8 46 90 43 80 55 8 55
    tint gold2 poly 79 36 90 40 86 46 76 44; fill bone3 line 1 46 38 46 44; fill ink1 box 73 40 3 2
    dome teal3 oval 53 41 2; dome teal3 oval 61 41 2; plate red4 ring 30 42 4 2; fill bone6 dots 29 38 30 38 29 45 30 45
    fill steel3 box 7 48 6 2; plate gold3 oval 7 49 1.5 5""",
    "pangolin": """dome red3 oval 44 34 17 15; dome steel3 oval 58 26 4 5; dome gold5 oval 51 21 2.5
    plate red3 poly 8 51 13 39 24 35 66 35 77 41 79 52; {scales}
    pipe steel3 poly 77 43 91 50 77 56; fill steel1 line 1 80 45 78 54; fill steel1 line 1 84 47 82 53; fill steel1 line 1 87 49 86 52
    plate gold4 box 12 48 65 3; {hazard}; fill gold5 box 50 28 4 1""",
    "monarch": """fill steel4 line 1 28 22 26 4; fill fire3 poly 26 4 16 6 20 8 16 10 27 10; tube steel2 box 9 30 4 12
    plate gun3 poly 22 23 32 18 53 18 61 23 62 33 57 38 30 38 22 32; fill gun5 line 1 32 19 52 19
    tint fire3 poly 24 22 31 18 35 18 29 36 24 33; fill fire4 poly 38 31 37 24 41 27 43 22 45 27 49 24 48 31; fill fire2 box 38 31 10 1
    plate gun4 box 56 21 6 11; plate gun3 poly 8 39 14 36 68 36 86 45 85 51 8 51; fill gun5 line 1 15 37 67 37
    tint fire3 poly 63 36 69 36 87 45 86 48 76 46; plate fire3 box 8 43 62 2; {skirts}; fill fire6 box 80 44 3 2""",
}
TRIM = {
    "scales": ";".join(
        scale(x, y, 5)
        for y, left, right in (
            (46, 16, 76),
            (40, 20, 72),
            (33, 32, 56),
            (27, 35, 51),
            (23, 42, 48),
        )
        for x in range(left, right, 8)
    ),
    "hazard": ";".join(
        f"fill ink1 poly {x} 51 {x + 2} 48 {x + 5} 48 {x + 3} 51"
        for x in range(13, 73, 6)
    ),
    "skirts": ";".join(
        f"plate gun3 box {x} 46 11 7; fill gun6 dots {x + 2} 48 {x + 8} 48"
        for x in range(9, 75, 12)
    ),
}


def wheel(c: Canvas, x: float, y: float, r: float, paint: str) -> None:
    draw(
        c,
        f"dome {paint}2 oval 0 0 {r}; fill {paint}4 ring 0 0 {r}; dome steel3 oval 0 0 {r / 2.6}",
        x,
        y,
    )


def tank(name: str, shake: int = 0) -> Canvas:
    c = Canvas(96, 64)
    pen = c.pen()
    belt = pen.line(18, 54, 74, 54, width=14)
    if name == "mule":
        belt = pen.oval(27, 50, 11) | pen.line(27, 56, 74, 56, width=10)
    draw(c, "fill ink1 box 20 46 54 10")
    c.fill(belt, INK, 3 + ((pen.x + pen.y // 2) % 4 < 2) * 2)
    draw(
        c,
        "fill ink0 line 7 27 56 74 56"
        if name == "mule"
        else "fill ink0 line 10 18 54 74 54",
    )
    for x in range(44, 76, 10) if name == "mule" else range(18, 75, 11):
        wheel(c, x, 55, 4, "rust" if name == "mule" else "steel")
    body = draw(Canvas(96, 64), HULLS[name].format(**TRIM))
    c.paste(weather(body, 4, 0.78 if name == "mule" else 1.0), 0, shake)
    if name == "mule":
        draw(
            c,
            "plate gold4 ring 27 50 14 3; cut ink0 box 8 51 8 13; cut ink0 box 0 61 96 3; fill ink1 box 37 51 4 8; fill ink3 oval 27 50 11",
        )
        c.shade(pen.ring(27, 50, 11, 2) & (pen.turn(27, 50) * 16 % 1 < 0.5), 2)
        wheel(c, 27, 50, 7.5, "red")
        draw(c, "fill bone5 dots 26 45 26 54 22 49 31 49; fill ink3 box 34 59 10 2")
    return c.outline(INK)


MAIN = (
    "pipe steel3 box 58 24 22 4; pipe rust3 box 58 23 7 6; pipe steel3 box 78 23 4 6",
    "pipe steel3 box 58 24 29 4; pipe olive3 box 58 23 14 6; pipe steel3 box 84 23 5 6; fill ink1 box 86 25 1 2",
    "pipe steel3 box 58 23 30 6; pipe teal2 box 57 22 13 8; pipe gold3 box 74 22 3 8; pipe gun4 box 84 22 7 8; fill ink0 box 86 24 1 4; fill ink0 box 88 24 1 4",
    "pipe steel2 box 58 22 30 8; pipe steel4 box 60 18 16 3; pipe red3 box 55 20 14 12; pipe gold3 box 72 21 2 10; pipe gold3 box 77 21 2 10; pipe gun4 poly 82 22 85 20 93 20 93 32 85 32 82 30; fill fire3 box 86 23 1 6; fill fire3 box 89 23 1 6",
)
SECONDARY = (
    "pipe steel3 box 4 -1 13 2; pipe gun4 box 4 -2 7 4; plate gun4 box -3 -3 8 5; plate olive4 box -1 1 4 3",
    "pipe steel3 box 2 -1 11 3; pipe gold3 poly 11 -1 16 -3 16 4 11 2; dome red3 oval 0 0 5 3.5; fill bone5 box -1 -3 1 6; fill fire4 dots 17 0 18 -1",
    "fill gun2 box 3 -3 13 5; fill steel5 box 3 -3 15 1; fill steel4 box 3 -1 15 1; fill steel3 box 3 1 15 1; pipe gold3 box 13 -4 2 7; dome steel3 oval 1 0 5 4",
)
SPECIAL = (
    "plate olive3 line 6 18 34 23 22; plate steel4 line 3 20 19 27 22; dome steel3 oval 18 35 3",
    "plate steel3 box 17 30 4 7; fill red4 poly 24 19 31 19 26 24; fill red4 poly 26 24 33 24 28 29; plate olive3 poly 8 24 24 18 28 29 12 34; fill olive1 line 1 10 29 26 23; tint gold4 line 2 22 19 25 30",
    "tube steel3 box 17 20 4 17; pipe rust4 box 13 31 12 3; pipe rust4 box 14 27 10 3; pipe rust4 box 15 23 8 3; dome teal4 oval 19 17 4; fill teal6 line 1 22 14 25 12 24 10 27 8",
)


def armour(grade: int) -> Canvas:
    width, height, top = ((9, 6, 47), (13, 10, 44), (18, 15, 41))[grade]
    c = Canvas(96, 64)
    for x in range(18, 74 - width // 2, width):
        w, h = width - 1, height
        draw(
            c,
            f"""plate steel{4 - (grade > 0)} poly 0 0 {w} 0 {w} {h - 2} {w - 2} {h} 0 {h}
        fill steel6 dots 1 1 {w - 3} 1""",
            x,
            top,
        )
        if grade:
            draw(
                c,
                f"plate {('olive3', 'gun4')[grade - 1]} box 2 3 {w - 4} {h - 6}; fill gold4 box 3 {h - 2} 4 1",
                x,
                top,
            )
    return weather(c, grade, 0.85).outline(INK)


def mounts() -> list[Canvas]:
    return [
        *(sprite(96, 64, gun) for gun in MAIN),
        *(sprite(96, 64, gun, 73, 39) for gun in SECONDARY),
        *(
            sprite(96, 64, "plate steel3 box -1 0 4 7;" + gun, 43, 14)
            for gun in SECONDARY
        ),
        *(sprite(96, 64, "plate gun4 box 12 35 14 4;" + gun) for gun in SPECIAL),
        *(armour(grade) for grade in range(3)),
    ]


def idling(name: str) -> Canvas:
    return sheet([tank(name, 0), tank(name, 1)])


# The hull seen from either end, what only the front shows, and the right side.
SMALL = {
    "mule": (
        "plate gold4 box 9 13 14 14; plate gold4 box 4 13 6 5; plate gold4 box 22 13 6 5; plate gold4 box 10 7 12 10; plate bone5 box 9 5 14 4; tube steel2 box 23 6 2 8",
        "fill teal4 box 12 10 8 3; plate steel3 box 13 22 6 5; fill gold6 box 10 22 2 2; fill gold6 box 20 22 2 2",
        "tube steel2 box 23 10 2 8; plate gold4 poly 4 16 26 17 28 19 28 24 4 24; plate gold4 box 8 9 11 9; plate bone5 box 7 6 13 4; fill teal4 box 11 11 5 3; fill gold1 dots 20 20 22 20 24 20; dome ink3 oval 9 24 6; dome red3 oval 9 24 3.5",
    ),
    "gannet": (
        "cloth bone5 poly 10 10 22 10 26 14 25 24 16 29 7 24 6 14; tint blue1 poly 5 21 16 25 27 21 27 30 5 30; dome bone4 oval 16 12 6.5 6; tint blue2 box 15 5 2 7; fill blue4 box 7 6 1 7; fill blue4 box 24 6 1 7",
        "fill teal3 box 12 12 8 2; fill gold4 poly 13 25 19 25 16 29",
        "plate blue3 poly 2 11 4 11 8 18 2 18; dome bone4 oval 15 14 7 6; fill teal3 box 15 11 4 2; cloth bone5 poly 2 17 22 16 31 20 26 26 4 26; tint blue1 box 1 22 30 5; tint gold2 box 27 17 5 5; fill teal3 dots 12 19 16 19 20 19",
    ),
    "pangolin": (
        "dome red2 oval 16 19 11 9;"
        + ";".join(
            f"plate red3 poly {x - 4} {y - 3} {x + 4} {y - 3} {x + 4} {y + 1} {x} {y + 4} {x - 4} {y + 1}"
            for x, y in (
                (9, 22),
                (23, 22),
                (16, 23),
                (9, 17),
                (23, 17),
                (12, 13),
                (20, 13),
                (16, 16),
                (16, 10),
            )
        ),
        "tube steel3 poly 12 24 20 24 16 31; fill gold5 dots 9 23 10 23 21 23 22 23",
        "dome red2 oval 14 20 12 7;"
        + ";".join(
            scale(x, y, 4) for x, y in ((7, 20), (14, 20), (21, 20), (11, 15), (17, 14))
        )
        + "; fill gold4 box 3 23 22 1; pipe steel3 poly 25 19 32 23 25 27",
    ),
    "monarch": (
        "plate gun3 box 5 12 22 14; plate fire3 box 2 13 5 9; plate fire3 box 25 13 5 9; plate gun4 poly 11 5 21 5 24 9 23 18 9 18 8 9; fill fire3 box 10 7 2 10; fill fire3 box 20 7 2 10; dome gun4 oval 16 8 3 2",
        "fill fire5 box 8 23 3 1; fill fire5 box 21 23 3 1",
        "fill steel4 box 7 3 1 7; fill fire3 box 3 3 4 2; plate gun4 poly 5 10 10 7 19 7 22 11 21 17 7 17; fill fire4 poly 11 15 10 10 13 12 14 9 15 12 18 10 17 15; plate gun3 poly 1 17 24 17 31 22 30 26 1 26; fill fire3 box 2 21 27 2; fill gun6 dots 4 24 10 24 16 24 22 24",
    ),
}


def rolling(name: str, view: int, step: int) -> Canvas:
    c = Canvas(32, 32)
    pen, (ends, face, side) = c.pen(), SMALL[name]
    if view == 1:
        c.fill(pen.line(6, 26, 25, 26, width=8), INK, 3 + 2 * ((pen.x + step) % 4 < 2))
        draw(c, "fill ink0 line 5 6 26 25 26")
        for x in range(6, 27, 5):
            draw(
                c,
                f"fill steel3 oval {x} 26 2; fill steel5 dots {x - (step in (0, 3))} {25 + step // 2}",
            )
        draw(
            c,
            side + "; pipe steel3 box 19 12 10 3; pipe steel3 box 28 11 2 5",
            0,
            -(step % 2),
        )
    else:
        tracks = c.mirrored().box(7, 15, 6, 15)
        c.plate(tracks, INK, 3)
        c.shade(tracks & ((pen.y + step * (view - 1)) % 4 < 2), 2)
        front = f"{ends}; {face}; tube steel3 box 14 14 4 7; fill ink0 box 15 19 2 2"
        back = f"tube steel3 box 14 2 4 9; {ends}; plate wood4 box 12 20 8 4; fill red5 dots 10 23 21 23"
        draw(c, back if view else front, 0, -(step % 2))
    return c.outline(INK)


def driving(name: str) -> Canvas:
    return facings([[rolling(name, v, s) for s in range(4)] for v in range(3)])
