"""The lettering of the logo, which is redrawn at each size and never scaled."""

from ..canvas import Canvas, Ramp
from ..shapes import Pen, grown, moved, union
from .palette import BLUE, GOLD, PEARL, RED, STEEL

# Outlines on a body ten units square. A second outline is a counter.
LETTERS: dict[str, tuple[tuple[float, ...], ...]] = {
    "S": ((1.6, 0, 10, 0, 9, 2.3, 3, 2.3, 3, 3.8, 8, 3.8, 9.5, 5.2, 9.5, 8.5, 8, 10, -0.6, 10, 0.4, 7.7, 6.5, 7.7, 6.5, 6.1, 1.5, 6.1, 0, 4.7, 0, 1.6),),
    "K": ((0, 0, 3, 0, 3, 3.8, 6.3, 0, 10, 0, 5.8, 4.9, 10, 10, 6.2, 10, 3, 6, 3, 10, 0, 10),),
    "Y": ((-0.4, 0, 3, 0, 4.8, 3.6, 6.6, 0, 10.4, 0, 6.3, 6.2, 6.3, 10, 3.3, 10, 3.3, 6.2),),
    "L": ((-1.4, -2.4, 3, -1, 3, 7.5, 9.3, 7.5, 9.3, 10, 0, 10, 0, -0.4),),
    "A": ((0, 10, 0, 3, 3, 0, 9.2, 0, 9.2, 10, 6.3, 10, 6.3, 7.5, 2.9, 7.5, 2.9, 10), (2.9, 5.3, 2.9, 3.9, 4.4, 2.4, 6.3, 2.4, 6.3, 5.3)),
    "N": ((0, 0, 3, 0, 6.4, 5, 6.4, 0, 9.2, 0, 9.2, 10, 6.3, 10, 2.8, 5, 2.8, 10, 0, 10),),
    "C": ((1.8, 0, 9.4, 0, 8.4, 2.5, 3.6, 2.5, 3, 3.1, 3, 6.9, 3.6, 7.5, 9.2, 7.5, 9.2, 10, 1.8, 10, 0, 8.2, 0, 1.8),),
    "E": ((0, 0, 9.4, 0, 8.4, 2.4, 3, 2.4, 3, 3.9, 7.8, 3.9, 7, 6.1, 3, 6.1, 3, 7.6, 9.2, 7.6, 9.2, 10, 0, 10),),
    "R": ((0, 0, 7.7, 0, 9.2, 1.5, 9.2, 5, 7.5, 6.4, 11.6, 10, 6.6, 10, 4.3, 6.7, 2.9, 6.7, 2.9, 10, 0, 10), (2.9, 2.3, 6.3, 2.3, 6.3, 4.5, 2.9, 4.5)),
}  # fmt: skip
Bands = tuple[tuple[float, Ramp, int], ...]
# Chrome mirrors a sky above a dark horizon, and a warm ground below it.
CHROME: Bands = (
    (-9, BLUE, 3), (1.2, BLUE, 4), (2.6, BLUE, 5), (4, BLUE, 6), (5.1, BLUE, 2),
    (5.7, PEARL, 2), (6.6, PEARL, 3), (7.6, PEARL, 4), (8.7, PEARL, 5),
)  # fmt: skip
GILT: Bands = (
    (-9, GOLD, 4),
    (1.6, GOLD, 5),
    (3.9, GOLD, 6),
    (5, GOLD, 2),
    (5.9, GOLD, 3),
    (7.6, GOLD, 4),
)


def word(
    c: Canvas, text: str, x: float, y: float, size: float, bands: Bands, rim: Ramp
) -> None:
    letters = []
    for i, char in enumerate(text):
        p = Pen(c.width, c.height, (x + i * size * 10.6, y), scale=size, slant=0.25)
        outer, *counters = (p.poly(*points) for points in LETTERS[char])
        letters.append(outer & ~counters[0] if counters else outer)
    face, large = union(letters), size > 2
    edge = grown(face, 3 if large else 1)
    depth = union([moved(edge, i // 2, i) for i in range(5 if large else 3)])
    c.fill(grown(depth), STEEL, 0)
    c.fill(depth, BLUE, 1)
    c.fill(moved(edge, 0, 1), BLUE, 2)
    if large:
        c.plate(edge, rim, 4, 0)
    c.fill(grown(face), STEEL, 0)
    weave = ((c.pen().x + c.pen().y) % 2 - 0.5) * large / size
    for top, ramp, level in bands:
        c.fill(face & (p.y + weave * (abs(top - 5) > 0.8) >= top), ramp, level)
    c.shade(face & ~(moved(face, 0, -1) & moved(face, -1, 0)), -1)
    c.fill(face & ~(moved(face, 0, 1) & moved(face, 1, 0)), PEARL, 6)


def lance(width: int, height: int, scale: float) -> Canvas:
    c = Canvas(width, height)
    p = Pen(width, height, (0, round(90 * scale) + 0.5), scale=scale)
    c.tube(p.box(10, -3, 40, 6), BLUE, 3, lying=True)
    c.shade((p.x + p.y) % 5 < 1.2, -2)
    c.dome(p.poly(2, 0, 9, -6, 16, 0, 9, 6), GOLD, 4)
    c.tube(p.poly(56, -7, 339, 0, 56, 7), PEARL, 4, lying=True)
    c.tint((p.x > 60) & ((p.x - p.y * 2.5) % 44 < 12), BLUE, -1)
    c.tint(p.x > 292, GOLD)
    c.tube(
        p.poly(40, -12, 45, -12, 52, -8, 66, -6, 66, 6, 52, 8, 45, 12, 40, 12),
        GOLD,
        3,
        lying=True,
    )
    c.shade(p.box(45, -12, 1.5, 24), -2)
    c.dome(p.oval(54, 0, 3.6), RED, 4)
    return c.outline(STEEL)


def wings(width: int, height: int, scale: float) -> Canvas:
    c = Canvas(width, height)
    m = Pen(width, height, (width / 2 + 2 * scale, 0), scale=scale, mirror=True)
    for y, tip in ((22, 92), (14, 112), (6, 134)):
        feather = m.poly(24, y + 3, tip, y - 2, tip - 14, y + 6, 24, y + 11)
        c.fill(grown(feather), STEEL, 1)
        c.plate(feather, PEARL, 5, 0)
        c.shade(feather & ~moved(feather, 0, -round(3 * scale)), -1)
        c.tint(feather & (m.x + m.y - y > tip - 24), BLUE, -2)
    return c


def glint(c: Canvas, x: float, y: float, size: float) -> None:
    p = c.pen()
    star = abs(p.x - x // 1 - 0.5) ** 0.5 + abs(p.y - y // 1 - 0.5) ** 0.5 < size**0.5
    c.fill(star, PEARL, 6)


def logo(scale: float = 1) -> Canvas:
    width, height = round(340 * scale), round(104 * scale) + (scale < 1)
    c = wings(width, height, scale)
    word(c, "LANCER", 53 * scale, round(36 * scale), 4 * scale, CHROME, GOLD)
    word(c, "SKY", 134 * scale, round(4 * scale), 2.6 * scale, GILT, BLUE)
    c.paste(lance(width, height, scale))
    glint(c, 120 * scale, 36 * scale, 8 * scale)
    glint(c, 290 * scale, 56 * scale, 7 * scale)
    return c


def draw() -> dict[str, Canvas]:
    return {"logo": logo()}
