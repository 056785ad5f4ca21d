"""Lays out High Orbit. Most cells stay empty, so that the stars show through."""

from pathlib import Path

from .layout import Layout, Places, boxes, footing, garrison, within
from .orbit_art import orbit_tiles

UNITS = garrison("""
    turret 12  turret 4  silo 20  turret 12  silo 4  turret 20  turret 12  silo 6
    turret 18  silo 12  turret 3  turret 21  silo 12  turret 3  silo 21  turret 12
    turret 5  silo 19  turret 12  silo 4  turret 20  silo 9  turret 15
""")
DECKS = ((9, 185, 7, 8), (0, 160, 8, 8), (17, 153, 8, 11), (3, 137, 19, 10), (9, 129, 7, 9), (1, 82, 8, 10), (16, 76, 8, 10), (2, 61, 21, 11), (7, 50, 11, 12))  # fmt: skip
# As x, y and length.
TRUSSES = ((11, 122, 80), (11, 70, 35), (2, 107, 19), (20, 101, 19), (19, 160, 15), (3, 166, 16))  # fmt: skip
BEAMS = ((4, 181, 8), (12, 175, 8), (6, 162, 6), (12, 156, 6), (8, 87, 4), (12, 81, 5), (3, 125, 9), (12, 100, 9), (9, 198, 6), (9, 152, 2), (13, 94, 2))  # fmt: skip
CONDUITS = (
    (3, 61, 19),
    (8, 54, 8),
    (4, 137, 15),
    (2, 83, 6),
    (0, 165, 6),
    (10, 190, 4),
)
LANDMARKS: Places = {
    "wheel": ((3, 104),),
    "wing": ((1, 196), (15, 196), (1, 150), (15, 92), (-1, 52), (17, 52)),
    "upright wing": ((17, 177), (1, 74), (16, 129)),
    "module": ((2, 91), (2, 170), (18, 165), (3, 131)),
    "dish": ((10, 201), (19, 76)),
    "shuttle": ((10, 139), (19, 158), (10, 64)),
}


def save(maps: Path) -> None:
    s = Layout(orbit_tiles(), "trusses", "decks", "detail")
    pads = footing(UNITS)
    hub = boxes((9, 110, 7, 7))
    decks = boxes(*DECKS) | (pads & ~hub)
    for x, y, length in TRUSSES:
        s.lay("trusses", "truss", x, y, 2, length)
    for x, y, length in BEAMS:
        s.lay("trusses", "beam", x, y, length, 2)
    s.taken[:] = within(pads)
    s.paint("decks", "deck", decks)
    for x, y, length in CONDUITS:
        s.lay("detail", "conduit", x, y, length, 1)
    s.place(LANDMARKS)
    s.scatter("fitting", within(decks), 0.18)
    s.save(maps, 5, "orbit", UNITS)
