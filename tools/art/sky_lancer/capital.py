"""Lays out Iron Capital: canal districts, the palace, the foundries and the launch site."""

from pathlib import Path

from .capital_art import capital_tiles
from .layout import PEN, WIDTH, Layout, Places, boxes, codes, footing, garrison, within

UNITS = garrison("""
    boat 12  tank 5.5  turret 22  tank 18.5  boat 12  silo 2  tank 5.5  turret 9
    tank 18.5  turret 15  tank 5.5  silo 22  turret 2  tank 18.5  silo 2  tank 5.5
    turret 22  boat 12  tank 18.5  silo 2  turret 22  silo 2  turret 12
""")
AVENUES = (4, 17)
STREETS = (23, 46, 72, 94, 115, 133, 146, 158, 177, 198, 211)
CANALS = ((10, 162, 5, 60), (10, 77, 5, 17), (0, 203, 25, 3), (0, 77, 11, 3))
LANDMARKS: Places = {
    "palace": ((7, 149),),
    "foundry": ((9, 97), (8, 106), (9, 118)),
    "launch pad": ((7, 56),),
    "barge": ((10, 204), (13, 180)),
    "hangar": ((0, 58), (21, 53), (21, 57), (0, 66), (21, 67)),
}


def save(maps: Path) -> None:
    s = Layout(capital_tiles(), "ground", "canals", "streets", "detail")
    canals = boxes(*CANALS)
    s.pave("ground", "paving", ~s.taken, y=7)
    s.paint("canals", "canal", canals)
    for x in AVENUES:
        for y, tall in ((26, 20), (46, 174)):
            s.lay("streets", "avenue", x, y, 3, tall)
    wet = codes(canals) > 0
    for x in AVENUES:
        s.pave("streets", "viaduct", wet & within(PEN.box(x, 0, 4, 221)), x, 46)
    for y in STREETS:
        s.lay("streets", "street", 0, y, WIDTH, 3)
        s.pave("streets", "bridge", wet & within(PEN.box(0, y, 25, 4)), y=y)
        for x in AVENUES:
            s.lay("streets", "crossing", x, y, 3, 3)
    s.place(LANDMARKS)
    s.taken |= wet | within(footing(UNITS))
    works = within(boxes((0, 46, 25, 27), (0, 94, 25, 40)))
    for prefix, where, chance in (
        ("shop", works & within(PEN.y > 72), 0.4), ("works", works, 0.15), ("tower", ~works, 0.35), ("block", ~works, 0.7),
        ("house", ~works, 1), ("house", ~works, 1), ("house", works, 0.6),
        ("works", works, 0.3), ("small", ~s.taken, 0.2),
    ):  # fmt: skip
        s.scatter(prefix, where, chance)
    s.save(maps, 4, "capital", UNITS)
