"""The logo and the full-screen pictures."""

import numpy as np

from ...canvas import Canvas
from ...shapes import Pen, bayer, grown, moved, noise
from .heroes import cheering
from .palette import INK, RAMPS
from .sketch import backlit, draw, weather
from .tanks import mounts, tank

STEM = (0, 0, 7, 0, 7, 30, 0, 30)
# Each letter is the separate islands of a stencil, on a 22 by 30 grid.
LETTERS: dict[str, list[tuple[int, ...]]] = {
    "D": [
        STEM,
        (9, 0, 17, 0, 22, 5, 22, 25, 17, 30, 9, 30, 9, 24, 15, 24, 15, 6, 9, 6),
    ],
    "U": [
        (0, 0, 7, 0, 7, 24, 10, 24, 10, 30, 5, 30, 0, 25),
        (22, 0, 15, 0, 15, 24, 12, 24, 12, 30, 17, 30, 22, 25),
    ],
    "S": [
        (
            10,
            0,
            5,
            0,
            0,
            5,
            0,
            14,
            4,
            18,
            15,
            18,
            15,
            24,
            12,
            24,
            12,
            30,
            17,
            30,
            22,
            25,
            22,
            16,
            18,
            12,
            7,
            12,
            7,
            6,
            10,
            6,
        ),
        (12, 0, 21, 0, 21, 8, 12, 6),
        (1, 22, 10, 24, 10, 30, 1, 30),
    ],
    "T": [(0, 0, 22, 0, 22, 7, 0, 7), (7, 9, 15, 9, 15, 30, 7, 30)],
    "R": [
        STEM,
        (
            9,
            0,
            18,
            0,
            22,
            4,
            22,
            13,
            18,
            17,
            23,
            30,
            15,
            30,
            11,
            19,
            9,
            19,
            9,
            13,
            15,
            13,
            15,
            6,
            9,
            6,
        ),
    ],
    "E": [
        STEM,
        (9, 0, 21, 0, 21, 7, 9, 7),
        (9, 12, 18, 12, 18, 18, 9, 18),
        (9, 23, 21, 23, 21, 30, 9, 30),
    ],
    "A": [
        (5, 0, 10, 0, 10, 6, 7, 30, -1, 30),
        (12, 0, 17, 0, 23, 30, 15, 30, 14, 24, 9, 24, 10, 18, 14, 18, 12, 6),
    ],
}


def logo(k: float = 1) -> Canvas:
    c = Canvas(round(300 * k), round(90 * k))
    draw(c, "fill gun2 line 30 24 63 276 63", scale=k)
    for x in range(18, 284, 8):
        draw(c, f"bevel steel3 box {x} 46 6 5; bevel steel3 box {x} 75 6 5", scale=k)
    draw(
        c,
        "dome steel2 oval 24 63 12; dome rust3 oval 24 63 5; dome steel2 oval 276 63 12; dome rust3 oval 276 63 5",
        scale=k,
    )
    for word, left, top, paint in (("DUST", 60, 3, "sand"), ("TREADS", 44, 44, "rust")):
        face = Canvas(c.width, c.height)
        for i, char in enumerate(word):
            pen = Pen(c.width, c.height, ((left + i * 36) * k, top * k), scale=k)
            pen.x, pen.y = pen.x / 1.45, pen.y / 1.25
            for island in LETTERS[char]:
                mask = pen.poly(*island)
                face.plate(mask, RAMPS[paint], 4, 0)
                face.shade(mask & (pen.y + bayer(c.width, c.height) * 4 < 14), 1)
            face.shade(pen.dots(3, 3, 3, 26, 18, 3) & face.solid, -3)
        if word == "DUST":
            draw(
                face,
                "bevel teal4 line 5.5 238 38 217 16 216 10 221 6 227 9 227 15 213 26 213 34 219 38 227 37 237 25",
                scale=k,
            )
        weather(face, 3, 0.6)
        depth = (
            face.solid | moved(face.solid, 1, 1) | moved(face.solid, 1, round(3 * k))
        )
        c.fill(grown(depth, 2 if k == 1 else 1), INK, 0)
        c.fill(depth, RAMPS["rust"], 1)
        c.paste(face)
    return c.outline(INK)


def armed() -> Canvas:
    c = tank("mule")
    c.paste(mounts()[1])
    return c


def sky(paint: str, horizon: int, seed: int) -> Canvas:
    c = Canvas(480, 270)
    y = c.pen().y
    c.fill(
        c.everywhere,
        RAMPS[paint],
        np.clip(y / horizon * 6 + bayer(480, 270) * 0.5, 0, 6),
    )
    cloud = noise(480, 270, 80, 9, seed) + noise(480, 270, 14, 4, 2) * 0.22 > 0.52
    c.shade(cloud, -1)
    c.shade(cloud & ~moved(cloud, 0, -2), 2)
    return c


def dune(
    c: Canvas, top: float, swell: float, phase: float, paint: str, level: int
) -> None:
    pen = c.pen()
    depth = pen.y - top - swell * np.sin(pen.x / 95 + phase)
    c.fill(
        depth > 0,
        RAMPS[paint],
        level + (depth + bayer(480, 270) * 9 < 14) + (depth < 1.5),
    )
    ripple = (depth + np.sin(pen.x / 11 + pen.y / 5) * 1.5) % 8 < 1
    c.shade(ripple & (depth > 7) & (noise(480, 270, 24, 6, level) > 0.2), -1)


def title() -> Canvas:
    c = sky("dusk", 165, 4)
    draw(
        c,
        """fill fire5 oval 385 139 31; fill fire6 oval 385 139 27
    fill dusk3 poly 0 175 0 146 22 144 27 131 58 131 64 150 120 158 170 156 176 143 198 143 206 160 290 165 290 180
    fill plum3 poly 322 146 440 146 440 184 322 184; fill plum5 box 322 145 118 2; fill plum2 box 322 150 118 1""",
    )
    for x in range(336, 432, 15):
        draw(
            c,
            "fill plum2 poly 0 147 3 147 5 184 -2 184; fill plum3 box -1 140 5 6; fill plum1 box 7 153 4 5; fill plum4 box 8 158 2 14",
            x,
        )
    draw(
        c,
        """cloth plum2 poly 262 184 284 160 291 137 318 134 327 146 334 184; cloth plum2 poly 426 184 436 142 446 124 481 119 481 184
    fill plum3 line 1 294 143 318 141; fill plum3 line 1 448 132 480 128; fill plum1 line 1 330 106 334 108 338 105; fill plum1 line 1 348 114 351 116 354 113""",
    )
    dune(c, 179, 3, 1, "dusk", 3)
    dune(c, 202, 9, 0.6, "dusk", 2)
    dune(c, 212, 24, 3.7, "rust", 2)
    draw(c, "tint rust1 poly 24 191 178 197 150 208 0 207 0 196")
    c.paste(backlit(armed()), 18, 133)
    for name, x, y in (("tam", 36, 107), ("marrow", 94, 151), ("dez", 128, 153)):
        c.paste(cheering(name), x, y)
    dune(c, 256, 12, 0.4, "plum", 1)
    for x in range(384, 432, 9):
        draw(c, "cloth bone3 line 2.6 0 252 -3 242 0 233 5 230", x, (x - 384) / 8)
    return draw(
        c,
        "cloth bone3 poly 352 244 362 239 374 243 372 251 356 256; fill ink1 oval 365 245 2; fill ink1 line 1 355 252 357 250 360 252 363 250 366 251; fill bone2 line 2 373 248 384 253 428 258 440 256; fill bone4 line 2 371 242 377 237 375 231",
    )


def cover() -> Canvas:
    c = Canvas(192, 108)
    c.fill(
        c.everywhere, RAMPS["dusk"], np.clip(c.pen().y / 15 + bayer(192, 108) / 2, 0, 6)
    )
    draw(
        c,
        "fill fire6 oval 168 80 15; fill plum3 poly 140 95 150 76 160 76 163 84 180 84 183 72 192 70 192 95; cloth rust3 oval 70 116 150 24",
    )
    c.paste(armed(), 0, 43)
    for name, x in (("marrow", 84), ("tam", 148), ("dez", 118)):
        c.paste(cheering(name), x, 60)
    c.paste(logo(0.6), 6, 2)
    return c


def shack(c: Canvas, x: int, y: int, paint: str, scale: float) -> None:
    ribs = ";".join(f"tint {paint}2 box {i} -27 1 27" for i in range(3, 44, 4))
    hut = draw(
        Canvas(90, 70),
        f"""tube steel2 box 32 -46 4 16; plate {paint}3 poly 0 0 0 -26 20 -36 44 -26 44 0; {ribs}
    plate steel4 poly -5 -24 19 -41 49 -25 47 -22 19 -35 -3 -21; plate wood1 box 6 -18 10 18; plate wood2 box 24 -20 13 11; fill gold5 box 26 -18 9 7; fill wood2 box 30 -18 1 7
    plate bone3 box 34 -7 8 6; tube teal2 box 46 -11 9 11; fill teal6 box 47 -11 7 1; fill teal5 box 48 -22 1 10""",
        8,
        66,
        scale,
    )
    c.paste(weather(hut, abs(x), 0.6).outline(INK, 1), x, y - 66)


def ending() -> Canvas:
    c = sky("storm", 150, 7)
    pen = c.pen()
    for i, paint in enumerate(("red", "gold", "green", "teal", "plum")):
        c.fill(
            pen.ring(290, 190, 160 - i * 4, 4) & (bayer(480, 270) < pen.x / 500 + 0.3),
            RAMPS[paint],
            5,
        )
    draw(
        c,
        "fill storm3 poly 0 150 0 118 40 116 52 132 170 138 180 122 215 122 226 140 400 134 412 112 480 110 480 160 0 160",
    )
    dune(c, 148, 2, 0, "wood", 3)
    draw(
        c,
        "fill wood2 line 2 96 150 101 98 119 150 123 150 118 98 96 150; tube rust3 box 96 78 28 22; plate steel3 poly 93 79 110 68 127 79; fill rust1 box 96 88 28 1",
    )
    for x, y, paint, scale in (
        (130, 152, "bone", 0.7),
        (250, 151, "teal", 0.7),
        (305, 153, "rust", 0.8),
        (-6, 166, "teal", 1.3),
        (62, 162, "rust", 1),
        (352, 162, "bone", 1.1),
        (414, 170, "red", 1.3),
    ):
        shack(c, x, y, paint, scale)
    puddle = (noise(480, 270, 44, 8, 3) > 0.45) & (pen.y > 172)
    c.shade(moved(puddle, 0, -1), -1)
    c.fill(puddle, RAMPS["storm"], 4 + (noise(480, 270, 10, 1, 1) > 0.5))
    rng = np.random.default_rng(5)
    shoot = draw(
        Canvas(9, 8),
        "fill green2 box 4 3 1 5; bevel green4 oval 2 3 2 1.3; bevel green4 oval 7 2 2 1.3",
    )
    for x, y in rng.integers((0, 166), (480, 265), (110, 2)):
        c.paste(shoot, x, y)
    draw(c, "tint wood1 oval 190 197 42 4; tint wood1 oval 295 200 56 3")
    c.paste(armed(), 142, 137)
    for name, x in (("marrow", 234), ("dez", 272), ("tam", 310)):
        c.paste(cheering(name), x, 155)
    rain = np.zeros_like(c.solid)
    drops = rng.random(rain.shape) < 0.004
    for i in range(7):
        rain |= moved(drops, -(i // 3), i)
    c.fill(rain, RAMPS["storm"], 5)
    c.shade(pen.y + bayer(480, 270) * 12 > 214, -2)
    return c


def garage() -> Canvas:
    c = Canvas(480, 270)
    pen, dither = c.pen(), bayer(480, 270)
    c.fill(c.everywhere, RAMPS["gun"], 2 + (pen.x % 8 < 2) - (pen.y % 48 < 1))
    c.tint(noise(480, 270, 14, 40, 3) + dither * 0.4 > 0.85, RAMPS["wood"], -1)
    c.fill(
        pen.y > 132,
        RAMPS["wood"],
        2
        - (((pen.x - 110) / (pen.y + 30) * 4) % 1 < 0.025)
        - (abs(pen.y - 132) ** 0.6 % 4 < 0.2),
    )
    for x in (0, 216, 350, 472):
        draw(
            c, "plate rust2 box 0 0 8 134; fill rust4 dots 3 30 3 50 3 70 3 90 3 110", x
        )
    draw(
        c,
        """plate rust2 box 0 6 480 8; pipe steel2 box 0 20 480 4; plate wood2 box 236 48 100 44; plate wood3 box 232 108 110 6; plate wood2 box 236 114 6 26; plate wood2 box 332 114 6 26
    plate red2 box 250 116 34 22; fill steel4 box 260 121 14 1; fill steel4 box 260 129 14 1; plate steel3 box 300 96 24 12; tube steel3 box 304 90 5 7; tube steel3 box 314 90 5 7
    plate steel2 box 376 40 76 42; fill blue1 box 379 43 70 36; fill bone5 oval 432 54 5; fill steel2 box 413 43 2 36; fill steel2 box 379 60 70 2
    plate sand3 poly 24 56 46 55 47 84 25 86; fill wood2 oval 35 69 6; fill wood2 box 28 79 15 2; fill wood2 box 28 59 15 2
    fill steel3 line 1 190 14 190 56; plate gold3 box 186 54 8 8; fill steel4 line 2 190 62 190 67 194 70 190 74 186 71
    plate steel2 poly 18 138 202 138 212 158 8 158; fill ink1 oval 150 150 14 2; fill wood1 oval 290 190 20 4; fill wood1 oval 306 193 14 3
    fill red2 line 2 240 138 233 144 232 150 238 155 252 157 268 155 280 156; fill red2 ring 286 153 7 2; plate gold3 line 2 292 158 299 160
    fill wood1 poly 27 67 32 66 33 62 38 62 39 66 44 67 40 69 31 69; fill sand4 dots 33 71 37 71
    fill ink2 poly 379 79 379 71 390 70 393 65 404 65 408 73 430 75 436 70 449 70 449 79; fill bone4 dots 386 48 398 54 405 47 444 47 421 66; fill steel3 line 1 379 43 388 52 386 58; fill steel2 box 413 70 2 9""",
    )
    for i, x in enumerate(range(246, 330, 13)):
        draw(
            c,
            f"plate steel3 box -1 58 3 {14 + i * 7 % 13}; plate steel4 {('ring 0.5 57 4 2', 'box -4 54 9 5')[i % 2]}",
            x,
        )
    for x, paint in ((368, "teal"), (394, "rust"), (420, "olive")):
        draw(
            c,
            f"tube {paint}2 box 0 110 23 32; plate {paint}3 oval 11.5 110 11.5 3; fill ink1 box 0 121 23 1; fill ink1 box 0 132 23 1",
            x,
        )
    for y in (150, 142, 134):
        draw(c, "dome ink2 oval 0 0 17 7; fill ink0 oval 0 -2 8 2", 460, y)
    c.fill(pen.box(8, 158, 204, 4), RAMPS["gold"], ((pen.x + pen.y) % 12 < 6) * 3)
    for reach in (0.72, 0.5):
        c.shade(
            (abs(pen.x - 110) + dither * 10 < 14 + (pen.y - 36) * reach)
            & (pen.y > 36)
            & (pen.y < 158),
            1,
        )
    c.shade(pen.y + dither * 40 > 230, -1)
    return draw(
        c,
        "fill ink0 box 109 14 2 14; fill gold6 oval 110 37 6 4; dome teal3 poly 96 37 103 28 117 28 124 37",
    )
