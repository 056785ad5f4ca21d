"""Things on the map, icons, panels and effects."""

import math

import numpy as np

from ...canvas import Canvas, sheet
from ...shapes import noise, shrunk
from .palette import RAMPS
from .sketch import draw, sprite

CRATE = (
    "plate rust3 box 1 15 14 8; fill steel4 box 3 15 1 8; fill steel3 box 12 15 1 8;"
)
# A thing, then what blinks on it.
THINGS = {
    "chest": (
        CRATE
        + "pipe rust3 poly 1 12 3 10 13 10 15 12 15 16 1 16; tint steel3 box 3 10 2 6; tint steel3 box 11 10 2 6; plate gold4 box 6 14 4 4; fill ink0 dots 8 16",
        "fill gold6 dots 6 14 5 14 6 13",
    ),
    "chest_open": (
        "plate rust2 poly 3 7 13 7 15 14 1 14;"
        + CRATE
        + "fill ink0 box 2 13 12 3; fill rust5 box 1 16 14 1; fill gold4 box 7 7 2 2",
        "",
    ),
    "sign": (
        "tube wood3 box 7 6 3 17; plate sand4 poly 1 8 12 7 15 12 12 16 1 16 2 12; fill wood2 box 4 10 7 1; fill wood2 box 4 13 5 1; fill steel2 dots 12 12; fill olive4 dots 5 22 6 21 11 22",
        "",
    ),
    "terminal": (
        "fill steel4 line 1 11 6 13 1; plate steel3 box 3 16 10 7; plate bone4 poly 3 5 13 5 14 7 14 15 2 15 2 7; fill teal1 box 4 7 8 6; fill teal5 box 5 8 5 1; fill teal4 box 5 10 3 1; plate bone3 box 1 16 14 3; fill ink2 dots 3 17 5 17 7 17 9 17; fill red4 dots 12 17",
        "fill teal6 box 9 10 2 2",
    ),
    "station": (
        "fill ink4 line 1.5 11 10 14 12 14 19 11 20; tube red3 box 3 7 9 14; plate steel3 box 2 20 11 3; plate bone5 box 5 9 5 4; fill ink1 dots 7 11 8 10; fill bone6 box 7 15 1 3; fill bone6 box 6 16 3 1; dome green2 oval 7.5 4 3",
        "dome green4 oval 7.5 4 3",
    ),
    "gate": (
        "plate steel3 box 1 10 3 13; plate steel3 box 12 10 3 13; plate bone5 box 0 12 16 5; tint red1 poly 0 17 3 12 7 12 4 17; tint red1 poly 8 17 11 12 15 12 12 17; dome gold2 oval 2.5 8.5 1.6",
        "fill fire5 oval 2.5 8.5 1.6",
    ),
}
ICONS = (
    "fill steel5 box 7 3 4 1; bevel gold4 box 3 2 5 3; bevel gold4 box 1 5 10 3; fill steel2 line 3 2.5 9.5 9.5 9.5; fill steel5 dots 2 9 4 9 7 9 9 9",
    "bevel steel3 box 1 5 10 6; bevel red4 box 2 3 8 3; fill steel5 box 3 1 2 2; fill steel5 box 7 1 2 2; fill ink1 dots 3 7 3 8 5 7 5 8; fill gold4 box 7 7 2 2",
    "fill teal1 oval 6 6 5; fill teal5 ring 6 6 4.6; fill bone6 dots 5 1 5 2 5 9 5 10 1 5 2 5 9 5 10 5; fill red4 box 5 5 2 2",
    "bevel steel4 line 3 4 7 9 3; fill steel6 line 1 8 1 11 4; dome olive3 oval 4 8 3",
    "bevel steel3 box 1 3 6 4; fill steel5 box 7 4 4 1; fill steel3 box 7 5 4 1; fill wood4 box 1 7 2 3; fill gold4 box 4 7 2 4",
    "fill fire4 line 2 2 10 4 8; fill red3 poly 1 6 6 5 6 11; bevel bone5 line 3.4 5 7 8 4; fill red4 poly 7 2 11 1 10 5",
    "dome bone4 oval 6 7.5 4 3.6; fill wood4 box 4 1 4 3; fill green2 box 5 5 2 5; fill green2 box 4 7 4 1",
    "bevel steel4 line 2.4 2 10 7 5; bevel steel5 oval 8 4 3.2; cut ink0 line 2 8 4 11 1",
    "tube gold3 box 2 5 3 6; tube gold3 box 7 5 3 6; fill red4 poly 2 5 3.5 0 5 5; fill red4 poly 7 5 8.5 0 10 5",
    "dome olive3 oval 5.5 7 4; fill olive1 box 2 7 7 1; fill olive1 box 5 4 1 7; fill steel5 box 4 1 3 2; fill gold5 ring 9 3 2",
    "bevel steel3 box 3 7 6 4; fill steel5 box 5 4 2 3; dome red4 oval 6 3 2; fill gold5 dots 1 2 1 3 10 2 10 3; fill green5 dots 5 9",
    "dome gold3 oval 6 6 5; fill gold2 ring 6 6 3.3; fill gold6 box 5 4 1 4",
    "bevel gold5 poly 6 0 7.6 4 12 4.4 8.6 7 10 11.4 6 9 2 11.4 3.4 7 0 4.4 4.4 4",
    "dome red3 poly 6 3.5 8 1.5 11 3 11 6 6 11 1 6 1 3 4 1.5; fill red6 dots 3 3",
)


def thing(name: str) -> Canvas:
    still, blink = THINGS[name]
    return sheet(
        [sprite(16, 24, f"{still};{blink * (f > 1)}") for f in range(4)] * 4, 4
    )


def panel() -> Canvas:
    return draw(
        Canvas(24, 24),
        """fill ink0 box 0 0 24 24; bevel rust3 box 1 1 22 22; fill ink0 box 4 4 16 16; fill gun1 box 5 5 14 14
    bevel steel3 box 1 1 5 5; bevel steel3 box 18 1 5 5; bevel steel3 box 1 18 5 5; bevel steel3 box 18 18 5 5
    fill steel6 dots 3 3 20 3 3 20 20 20; fill steel1 dots 4 4 21 4 4 21 21 21; cut ink0 dots 0 0 23 0 0 23 23 23""",
    )


def poster() -> Canvas:
    c = Canvas(96, 128)
    pen, rough = c.pen(), noise(96, 128, 4, 4, 2)
    edge = np.minimum(48 - abs(pen.x - 48), 64 - abs(pen.y - 64)) + rough * 1.3
    c.fill(
        edge > 2.5,
        RAMPS["sand"],
        np.clip(2.6 + edge / 4 + noise(96, 128, 14, 14, 1) * 0.6, 3, 5),
    )
    draw(
        c,
        """cut ink0 poly 0 40 9 45 0 46; cut ink0 poly 96 82 87 86 96 89; cut ink0 poly 96 112 80 128 96 128; cut ink0 poly 0 0 11 0 0 9
    plate sand5 poly 93 114 82 125 81 113; fill sand4 line 1 9 45 17 47; fill rust4 box 47 8 2 5; dome steel3 oval 48 7 3""",
    )
    return c.outline(RAMPS["wood"], 1)


def stamp() -> Canvas:
    c = draw(
        Canvas(56, 56),
        "fill red3 poly 3 9 11 3 31 24 53 47 48 53 25 32; fill red3 poly 46 2 53 9 31 32 8 54 3 48 23 25; fill red3 box 17 42 2 9",
    )
    c.shade(~shrunk(c.solid), -1)
    c.erase(noise(56, 56, 2, 2, 3) + noise(56, 56, 7, 7, 5) / 2 > 0.75)
    return c


def blast(kind: int, frame: int) -> Canvas:
    c, t = Canvas(48, 48), (frame + 1) / 6
    rng = np.random.default_rng(kind)
    for i in range(10):
        angle, reach = i * 2.4, rng.uniform(0.5, 1) * math.sqrt(t)
        x, y = math.cos(angle) * reach, math.sin(angle) * reach
        if kind == 0 and i < 13 - frame * 2:
            tail = 6 + 13 * t
            draw(
                c,
                f"fill fire{6 - frame // 2} line {2 - t} {x * tail} {y * tail} {x * 21} {y * 21}",
                24,
                24,
            )
        elif kind == 1:
            paint = ("fire5", "fire4", "fire3", "fire1", "ink4", "ink4")[frame]
            draw(
                c,
                f"dome {paint} oval {x * 17} {y * 16} {(4, 7, 8.5, 7.5, 5, 2.4)[frame] * rng.uniform(0.8, 1.1)}",
                24,
                24,
            )
        elif kind == 2 and i < 14 - frame * 2:
            glint = "fill green4 poly 0 -4 1 -1 4 0 1 1 0 4 -1 1 -4 0 -1 -1; fill green6 oval 0 0 1.2"
            draw(
                c,
                glint,
                int(24 + x * 19) + 0.5,
                int(28 + y * 15 - t * 8) + 0.5,
                1.4 - t * 0.7 - i % 2 * 0.2,
            )
    if kind < 2 and frame < 2 + kind:
        draw(
            c,
            "fill fire6 poly 0 -8 2 -3 8 -4 4 1 6 6 0 4 -5 7 -4 1 -8 -3 -2 -3",
            24,
            24,
            0.7 + kind * 0.5,
        )
    return c


SHOTS = (
    "fill fire3 poly 1 8 11 6.6 11 9.4; fill fire6 line 2 9 8 13 8",
    "fill fire3 box 1 7 4 2; pipe gold3 box 4 6 6 5; pipe steel4 poly 10 6 13 7 15 8.5 13 10 10 11",
    "fill fire4 poly 0 8 5 6 5 10; fill red3 poly 4 3 9 8 4 13; pipe bone4 box 5 6 7 4; pipe red3 poly 12 6 16 8 12 10",
    "fill fire3 poly 0 8 6 1 6 5 12 3 10 6 16 8 10 10 12 13 6 11 6 15; fill fire5 poly 1 8 6 5 12 8 6 11; fill fire6 oval 5 8 3 1.6",
)
BITS = (
    "bevel rust4 poly 1 1 5 2 4 5 1 4",
    "bevel steel4 line 2 2 4 4 2",
    "bevel steel4 ring 3 3 2.2 1.4",
    "bevel rust3 poly 1 5 3 0 5 5",
)
