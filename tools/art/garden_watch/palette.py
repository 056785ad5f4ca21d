"""Warm ramps whose shadows lean to plum and teal. Level 0 is the outline, 3 the local colour."""

from ..canvas import Ramp


def ramp(text: str) -> Ramp:
    return tuple(int(colour, 16) for colour in text.split())


LEAF = ramp("14302f 1d4f3a 2c7a3f 4fa53f 86c94a c2e66b fff6dc")
LIME = ramp("14302f 2c7a3f 4fa53f 86c94a c2e66b ecf59c fff6dc")
TEAL = ramp("14302f 1b4d58 22767a 36a394 74cfae c8f0fa fff6dc")
OLIVE = ramp("4a2a2a 71432f a0842c d0b838 ecdc62 ecf59c fff6dc")
RED = ramp("3d1429 74203a b02e3e e04a42 f67e5c ffb48a fff6dc")
ORANGE = ramp("3d1429 86381f c25a22 ec8628 fbb03b ffdc62 fff6dc")
GOLD = ramp("4a2a2a c25a22 ec8628 fbb03b ffdc62 fff6dc ffffff")
CLAY = ramp("3d1429 74203a 86381f c25a22 f67e5c ffb48a fbeac4")
WOOD = ramp("2b1830 4a2a2a 71432f 9a6239 c28a4e e2b676 fbeac4")
TAN = ramp("4a2a2a 71432f 9a6239 c28a4e e2b676 fbeac4 fff6dc")
CREAM = ramp("4a2a2a 9a7460 c9a682 ecd0a0 fbeac4 fff6dc ffffff")
SKIN = ramp("4a2a2a 86381f e08a6e ffb48a ffd9c0 fff6dc ffffff")
BLUE = ramp("1c1d47 2c3c80 3a68b8 519ce0 86cdf2 c8f0fa ffffff")
SNOW = ramp("2c3c80 828ca4 b0bbc8 dde4e4 ffffff ffffff ffffff")
PLUM = ramp("2b1830 46235e 6e348a 9a4fb0 c87ad0 ecb0e6 fff6dc")
PINK = ramp("3d1429 8c2f5a c84e7e ee7fa0 ffb0b8 ffd9c0 fff6dc")
STEEL = ramp("2b1830 383a52 585e7a 828ca4 b0bbc8 dde4e4 ffffff")
COAL = ramp("1a1226 1a1226 2b1830 383a52 585e7a 828ca4 dde4e4")
FUR = ramp("2b1830 40304c 5c4868 7c6584 a08aa0 c8b4bc fff6dc")
STONE = ramp("40304c 5c4868 8a7a80 ab9c94 cbbda8 ecd0a0 fff6dc")
LAWN = ramp("1d4f3a 3f7d45 579449 66a24e 74ae54 88bd5e b0d474")
