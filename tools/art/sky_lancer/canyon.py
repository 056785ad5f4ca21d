"""Lays out Ember Canyon: dunes, a gorge, a mine and a lava rift, along one railway."""

from pathlib import Path

from ..shapes import grown
from .canyon_art import canyon_tiles
from .layout import (
    PEN,
    Layout,
    Places,
    blobs,
    codes,
    drift,
    footing,
    garrison,
    looped,
    outside,
    spread,
    within,
)

UNITS = garrison("""
    turret 12  tank 15  silo 11  turret 21  tank 12  turret 2  tank 15  silo 11
    turret 19  tank 10  turret 3  silo 11  tank 14  turret 4  silo 11  turret 20
    turret 4  silo 20  tank 18  turret 4  silo 19  tank 14  turret 11
""")
MESAS = (
    (-1, 168, 6, 15), (0, 155, 5, 9), (25, 170, 7, 14), (22, 160, 4.5, 6), (24, 148, 4, 6),
    (-1, 135, 4, 5), (25, 116, 6, 6), (-1, 114, 3, 7), (-1, 54, 5, 7), (25, 53, 6, 6),
    (-2, 34, 4.6, 30), (26, 34, 4.6, 30), (1, 30, 4, 4), (23, 39, 4, 4), (25, 200, 5, 5),
)  # fmt: skip
BASALT = ((12, 86, 17, 23), (20, 66, 8, 6), (3, 104, 7, 6))
RIFT = ((22, 108, 5, 2), (17, 104, 3, 3.5), (14, 98, 2.6, 5), (11, 93, 4, 3), (8, 88, 4.5, 3), (10, 82, 2.8, 4), (13, 76, 2.6, 5), (11, 70, 2, 3), (1, 83, 5, 2), (21, 94, 6, 1.8))  # fmt: skip
LANDMARKS: Places = {
    "skeleton": ((11, 198),),
    "butte": ((0, 196), (17, 208), (16, 183)),
    "stack": ((1, 186), (1, 210), (0, 141)),
    "spire": ((16, 58), (11, 212)),
    "pit": ((14, 123),),
    "train": ((7, 122), (7, 168)),
    "long shed": ((2, 122), (13, 135)),
    "shed": ((4, 130), (4, 133), (9, 122), (20, 134)),
    "cistern": ((4, 119), (4, 137)),
    "crates": ((6, 125), (6, 136), (12, 123), (17, 136), (9, 125)),
}


def save(maps: Path) -> None:
    s = Layout(canyon_tiles(), "sand", "rock", "heights", "railway", "detail")
    pads = footing(UNITS)
    mesa = looped(
        blobs(MESAS, 2) & ~footing(UNITS, "tank", "silo") & ~PEN.box(6, 0, 5, 221)
    )
    mesa |= spread(pads & mesa) & pads
    summit = looped(~grown(spread(~mesa)) & ~spread(pads) & drift(6, 3, -0.6))
    basalt, lava = blobs(BASALT, 4), blobs(RIFT, 6) & ~pads
    basalt = (basalt | spread(spread(lava))) & ~spread(mesa)
    lava &= ~spread(~basalt)
    s.pave("sand", "dunes", ~s.taken)
    s.paint("rock", "basalt", basalt)
    s.paint("rock", "mesa", mesa)
    s.paint("heights", "summit", summit)
    s.paint("heights", "lava", lava)
    s.lay("railway", "track", 7, 0, 2, 220)
    for y in (codes(grown(lava))[:, 7:9] > 0).any(axis=1).nonzero()[0]:
        s.lay("railway", "bridge", 7, int(y), 2, 1)
    s.place(LANDMARKS)
    s.taken |= within(pads)
    sand, ash = outside(mesa | basalt), within(basalt) & outside(lava)
    top = within(mesa) & outside(summit)
    for prefix, where, chance in (
        ("columns", ash, 0.07), ("vent", ash, 0.12), ("cinder", ash, 0.08),
        ("ledges", top, 0.5), ("boulder", top | within(summit), 0.07),
        ("rock", sand & (codes(grown(mesa, 2)) > 0), 0.12), ("rock", sand, 0.006),
        ("cactus", sand & within(drift(5, 9, 0.2)), 0.12),
    ):  # fmt: skip
        s.scatter(prefix, where, chance)
    s.save(maps, 2, "canyon", UNITS)
