"""Lays out Glacier Gate: pack ice, a fjord, a crevassed snowfield and the fortress."""

from pathlib import Path

from ..shapes import grown
from .glacier_art import glacier_tiles
from .layout import (
    PEN,
    Layout,
    Places,
    blobs,
    boxes,
    drift,
    footing,
    garrison,
    looped,
    lowered,
    outside,
    spread,
    within,
)

UNITS = garrison("""
    boat 8  boat 15  turret 20  boat 11  turret 3  silo 20  boat 12  turret 4
    tank 19  silo 6  tank 12  turret 18  tank 7  silo 15  tank 11  turret 6
    turret 18  silo 12  turret 6  turret 18  silo 12  turret 17  turret 5
""")
SHELVES = (
    (22, 176, 6, 5), (1, 162, 7, 10), (23, 152, 7, 14), (2, 144, 7, 10), (12, 110, 22, 27),
    (12, 74, 22, 22), (4, 52, 5, 4), (21, 54, 5, 4), (-1, 186, 4, 4), (-2, 30, 4, 4), (26, 39, 4.5, 4),
)  # fmt: skip
UPLANDS = ((0, 122, 5, 11), (24, 106, 5.5, 9), (0, 102, 4, 5), (25, 128, 4, 7), (25, 150, 3, 9), (-1, 146, 3, 6))  # fmt: skip
YARDS = ((1, 69, 23, 15), (8, 56, 9, 14), (10, 84, 5, 8), (15, 55, 5, 4))
LANDMARKS: Places = {
    "gate": ((0, 82),),
    "keep": ((8, 66), (-2, 59), (18, 57)),
    "hangar": ((1, 71), (1, 75), (20, 73), (20, 77)),
    "radome": ((14, 77), (7, 77), (5, 71)),
    "tank": ((17, 73), (15, 63), (21, 69)),
    "wreck": ((19, 190),),
    "peak 2": ((-2, 113), (20, 100)),
    "peak 1": ((-1, 121), (21, 123)),
    "peak 0": ((-1, 99), (21, 107)),
    "crevasse 2": ((12, 115), (1, 95), (12, 103)),
    "crevasse 1": ((14, 97), (5, 126), (7, 96)),
}


def save(maps: Path) -> None:
    s = Layout(
        glacier_tiles(), "water", "shelf", "shadows", "cliffs", "upland", "detail"
    )
    pads = footing(UNITS)
    land = blobs(SHELVES, 3) | grown(footing(UNITS, "turret", "silo", "tank"))
    land = looped(land & ~footing(UNITS, "boat"))
    upland = blobs(UPLANDS, 5) & ~spread(spread(~land | pads))
    shadow = lowered(upland, 1)
    yard = boxes(*YARDS) & ~spread(~land)
    s.pave("water", "water", ~s.taken)
    s.paint("water", "shallows", looped(grown(land, 2) | drift(5, 2, 0.15)))
    s.paint("shelf", "shelf", land)
    s.paint("shadows", "yard", yard)
    s.paint("shadows", "shadow", shadow, ~within(upland))
    s.paint("cliffs", "cliff", lowered(upland), ~within(upland))
    s.paint("upland", "upland", upland)
    s.place(LANDMARKS)
    s.taken |= within(pads)
    snow, sea = within(land) & (outside(shadow) | within(upland)), outside(land)
    snow &= outside(yard)
    wild = snow & within(PEN.y > 88)
    forest = wild & within(drift(7, 4, -0.05))
    pack = sea & within(drift(6, 8, -0.3))
    for prefix, where, chance in (
        ("berg", pack, 0.012), ("big floe", pack, 0.3), ("floe", pack, 0.16),
        ("brash", pack, 0.08), ("brash", sea, 0.02), ("crevasse", wild, 0.02),
        ("wood", forest, 0.5), ("pine", forest, 0.4), ("pine", wild, 0.04),
        ("drift", snow & outside(upland), 0.3), ("rock", snow, 0.012),
    ):  # fmt: skip
        s.scatter(prefix, where, chance)
    s.scatter("stores", within(yard & (PEN.y < 82)), 0.04)
    s.save(maps, 3, "glacier", UNITS)
