"""Lays out Ember Canyon: dunes, a gorge, a mine and a lava rift, along one railway."""

from pathlib import Path

import numpy as np

from ..shapes import grown, moved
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
    lowered,
    outside,
    spread,
    within,
)

UNITS = garrison("""
    turret 12  tank 15  silo 11  turret 15  tank 12  turret 16  tank 13  silo 16
    turret 11  tank 10  turret 4  silo 11  tank 14  turret 4  silo 11  turret 20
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
    "butte": ((0, 196), (17, 208), (17, 186)),
    "stack": ((1, 186), (1, 210)),
    "spire": ((11, 212), (9, 192)),
    "pit": ((14, 123),),
    "train": ((7, 122), (7, 168)),
    "long shed": ((2, 122), (13, 135)),
    "shed": ((4, 130), (4, 133), (9, 122), (20, 134)),
    "cistern": ((4, 119), (4, 137)),
    "crates": ((6, 125), (6, 136), (12, 123), (17, 136), (9, 125)),
}


def save(maps: Path) -> None:
    s = Layout(canyon_tiles(), "sand", "ground", "cliffs", "mesas", "heights", "detail")
    pads = footing(UNITS)
    mesa = blobs(MESAS, 2) & ~PEN.box(6, 0, 5, 221)
    mesa = looped(mesa & ~moved(spread(pads), 0, -1) & ~pads)
    summit = looped(~grown(spread(~mesa)) & drift(6, 3, -0.6))
    wall, shadow = lowered(mesa), lowered(mesa, 1)
    lava = blobs(RIFT, 6) & ~pads
    basalt = (blobs(BASALT, 4) | spread(spread(lava))) & ~spread(shadow)
    lava &= ~spread(~basalt)
    s.pave("sand", "dunes", ~s.taken)
    s.paint("ground", "basalt", basalt)
    s.paint("ground", "shadow", shadow, ~within(mesa))
    s.pave("ground", "lava", ~outside(lava))
    s.paint("cliffs", "rift", lava, ~within(lava))
    s.paint("cliffs", "cliff", wall, ~within(mesa))
    s.paint("mesas", "mesa", mesa)
    s.paint("heights", "summit", summit)
    s.lay("heights", "track", 7, 0, 2, 220)
    for y in np.unique(np.nonzero(codes(grown(lava))[:, 7:9])[0]):
        s.lay("heights", "bridge", 7, int(y), 2, 1)
    s.place(LANDMARKS)
    s.taken |= within(pads)
    sand, ash = outside(shadow | basalt), within(basalt) & outside(lava)
    top = within(mesa) & outside(summit)
    for prefix, where, chance in (
        ("columns", ash, 0.04), ("vent", ash, 0.07), ("cinder", ash, 0.08),
        ("ledges", top, 0.5), ("boulder", top | within(summit), 0.07),
        ("rock", sand & (codes(grown(shadow, 2)) > 0), 0.12), ("rock", sand, 0.006),
        ("cactus", sand & within(drift(5, 9, 0.2)), 0.12),
    ):  # fmt: skip
        s.scatter(prefix, where, chance)
    s.save(maps, 2, "canyon", UNITS)
