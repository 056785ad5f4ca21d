"""The two fighters and what they fire."""

from ..canvas import Canvas, grid, sheet, symmetric
from .palette import BLUE, FIRE, KEYS, STEEL, TEAL

LANCER = """
................
...............z
...............k
...............k
...............k
...............k
...............k
..............jk
.............jkj
..............yz
.............yzz
.............zyb
..........6..zbe
..........5.xzbe
.........cd2yzbd
.........dc2zzbc
........xzy2zyab
.......xzzy2zzxv
......xzzyx2yzdc
..k..xzzyyw3xzdc
..j.cdzyyxcdvzdc
.xzcddcyxwdcvyjk
.yzddccxwxdcvydc
.yzdccbyyxdbvycb
.ycbbaxxwvcbvxyx
.dc....ww4564wxw
.c.......3453.wx
.........hjki.ij
.........2332..i
................
................
................
"""
KESTREL = """
................
................
..........T.....
.........TS.....
.........SS.....
.........SR.....
.........yx.....
........DED.....
........DED....y
..T.....EDC...yz
..S.....EDC..DyQ
.TS.....EDB..EQT
.SS.....yzx.DEQT
.SRD....SSR.EDQS
.yED....EDC2EDQR
.DEED..2EDC2EDPQ
.CDEEDE3EDC2DEDC
..CDDEE3DCB2yzSS
..BCDyzDDCB2yzSR
...BCyzDDCB2DDSR
....BxyDCBA2CDSR
.....wxC45642CRQ
......AB35532BCC
........24422454
.......S35532343
......SShjki..22
.....TSR2332....
.....SR.........
.....R..........
................
................
................
"""
SHOTS = (
    """........ .......d ......de ......ez .....cez .....cez .....cez .....cdz
    .....bde ......de ......ce ......cd ......bd .......c .......c .......b""",
    """.......d ......de .....dez ....cezz ...cdezz ...cezzz ..bdezzz ..cdedez
    ..cddcez ..cdcbde ..bc.bde ..bc..cd ...b..cd ...b..bc .......c .......b""",
    """........ ........ ........ ......RS .....STT ....STzz ...RSzzz ...RTzzz
    ...RSTzz ...QSSTT ....RSST ....QRSS .....QRS ......QR .......Q ........""",
    """...bcdez ...bcdez ...bdezz ..bcdezz ..bdeezz ..bcdezz ...bdezz ...bcdez
    ...bcdez ....cdez ....cdez ....bdez ....bdez ....cdez ....cdez ...bcdez""",
)


def ship(half: str, bank: int) -> Canvas:
    """Banking drops whole columns, mostly from the low wing, so no detail is smeared."""
    flat = symmetric(grid(half, KEYS))
    low, high = [((), ()), ((4, 6, 8), (5,)), ((3, 5, 6, 7, 8, 12), (4, 6, 9))][
        abs(bank)
    ]
    left, right = (low, high) if bank < 0 else (high, low)
    x = flat.centred().x * (1 if bank > 0 else -1)
    if bank:
        flat.shade((x > (7 if abs(bank) == 1 else 3)) & (flat.level > 1), -1)
        flat.shade(x < (-7 if abs(bank) == 1 else -3), 1)
    columns = [i for i in range(32) if i not in left and 31 - i not in right]
    out = Canvas(32, 32)
    out.paste(flat.take(columns, range(32)), len(left), 1)
    return out.outline(STEEL)


def thruster(frame: int) -> Canvas:
    c = Canvas(8, 16)
    m, length = c.mirrored(), (12, 16, 13, 15)[frame]
    for width, share, level in (
        (3.2, 1, 3),
        (2.4, 0.8, 4),
        (2, 0.55, 5),
        (1.3, 0.4, 6),
    ):
        tip = length * share
        c.fill(
            m.poly(0, 0, width - 0.6, 0, width, tip / 4, 0.4, tip, 0, tip), BLUE, level
        )
    c.fill(m.box(0, 7 + frame, 1, 1), BLUE, 6)
    return c


def hitbox(frame: int) -> Canvas:
    c = Canvas(8, 8)
    for radius, level in ((4, 0), (3, 4 + frame), (1.7 + frame * 0.5, 6)):
        c.fill(c.centred().oval(0, 0, radius), TEAL if frame else FIRE, level)
    c.fill(c.centred().ring(0, 0, 4), STEEL, 0)
    return c


def muzzle(frame: int) -> Canvas:
    c = Canvas(16, 16)
    m = c.mirrored()
    for size, level in ((1, 4), (0.75, 5), (0.5, 6)):
        s = size * (0.85, 1.1, 0.55)[frame]
        star = m.poly(
            0,
            10 - 11 * s,
            2.4 * s,
            10 - 2 * s,
            7.5 * s,
            10 - 5 * s,
            3.5 * s,
            10 + 2 * s,
            0,
            10 + 4 * s,
        )
        c.fill(star, BLUE, level)
    if frame == 2:
        c.fill(m.dots(6, 4, 3, 2, 7, 9), BLUE, 5)
    return c


def draw() -> dict[str, Canvas]:
    return {
        "ship1": sheet([ship(LANCER, bank) for bank in range(-2, 3)]),
        "ship2": sheet([ship(KESTREL, bank) for bank in range(-2, 3)]),
        "thruster": sheet([thruster(i) for i in range(4)]),
        "hitbox": sheet([hitbox(i) for i in range(2)]),
        "shots": sheet(
            [symmetric(grid(s, KEYS), BLUE, TEAL, KEYS["z"][0]) for s in SHOTS]
        ),
        "muzzle": sheet([muzzle(i) for i in range(3)]),
    }
