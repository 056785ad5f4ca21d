"""Pickups, and the icons that count them."""

from ..canvas import Canvas, Ramp, grid, sheet, symmetric
from ..shapes import moved, shrunk
from .palette import BLUE, GOLD, KEYS, LEAF, PEARL, STEEL, TEAL

POWER = "zzzzz. zz..zz zz..zz zzzzz. zz.... zz.... zz...."
BOMB = "zzzzz. zz..zz zz..zz zzzzz. zz..zz zz..zz zzzzz."
HEART = ".zz..zz. zzzzzzzz zzzzzzzz zzzzzzzz .zzzzzz. ..zzzz.. ...zz..."
LIFE_ICON = "...... .....k .....k ....yz ....zd ....zc .k.xzz .zxzzd .zdczd .dc.yx ....jj ......"
BOMB_ICON = "...... ..k..j ..jj.j ...ij5 ....ST ...STT ...STS ...yzz ...RSS ...QRS ....QR ......"


def capsule(ramp: Ramp, sign: str, corner: int, frame: int) -> Canvas:
    """Friendly colours and a white rim keep pickups from being taken for bullets."""
    c = Canvas(16, 16)
    p = c.centred()
    body = (abs(p.x) < 7) & (abs(p.y) < 7) & (abs(p.x) + abs(p.y) < corner)
    c.plate(body, GOLD if frame % 2 else PEARL, 5)
    c.dome(shrunk(body), ramp, 3, 0)
    c.shade(shrunk(body) & (abs(p.x + p.y + 9 - frame * 6) < 2), 1)
    mark, glyph = Canvas(16, 16), grid(sign, KEYS)
    mark.paste(glyph, 8 - glyph.width // 2, 4 + (sign == HEART))
    c.fill(moved(mark.solid, 1, 1) | moved(mark.solid, 0, 1), ramp, 1)
    c.paste(mark)
    return c.outline(STEEL)


def medal(frame: int) -> Canvas:
    c = Canvas(16, 16)
    p, width = c.centred(), (1, 0.7, 0.24, 0.7)[frame]
    side = (0, 0.7, 0, -0.7)[frame]
    c.fill(p.oval(side, 0, 6.8 * width, 6.8), GOLD, 2)
    c.plate(p.oval(-side, 0, 6.8 * width, 6.8), GOLD, 4, 0)
    if frame != 2:
        c.fill(p.oval(-side, 0, 5 * width, 5), GOLD, 3)
        star = (abs(p.x + side) / width) ** 0.7 + abs(p.y) ** 0.7 < 3.15
        c.fill(moved(star, 1, 1), GOLD, 2)
        c.fill(star, GOLD, 5 + (p.x + p.y < 0) * 1)
    return c.outline(GOLD)


def pip(filled: bool) -> Canvas:
    c = Canvas(12, 12)
    body = c.pen().poly(4, 1, 11, 1, 8, 11, 1, 11)
    c.plate(body, BLUE if filled else STEEL, 4 if filled else 3)
    if filled:
        c.dome(shrunk(body), BLUE, 4, 0)
    else:
        c.fill(shrunk(body), STEEL, 1)
    return c.outline(STEEL)


def draw() -> dict[str, Canvas]:
    kinds = (
        (BLUE, POWER, 13),
        (TEAL, BOMB, 10),
        ((*LEAF[:2], *LEAF[3:6], GOLD[5], GOLD[6]), HEART, 11),
    )
    pickups = [capsule(*kind, i) for kind in kinds for i in range(4)]
    icons = [
        symmetric(grid(text, KEYS)).outline(STEEL) for text in (LIFE_ICON, BOMB_ICON)
    ]
    return {
        "pickups": sheet(pickups + [medal(i) for i in range(4)], 4),
        "icons": sheet([*icons, pip(True), pip(False)]),
    }
