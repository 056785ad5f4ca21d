"""Colour ramps, all falling to the same violet shadow."""

from ...canvas import Ramp


def _ramp(text: str) -> Ramp:
    return tuple(int(colour, 16) for colour in text.split())


SAND = _ramp("4a2c3c 84503f b47a48 d29e58 e2b468 eeca82 f8e4ac")
SALT = _ramp("453e5c 78739a a5a2b8 c8c6cc dedcd6 eeebe0 fffcf2")
CLAY = _ramp("3a1e34 682e3a 964838 b86a46 ca8052 dc9c68 f0c08c")
ASH = _ramp("241f32 3c374c 565264 6e6a76 7e7a82 98949a bcb8b4")
RUST = _ramp("2c182c 522434 7c3234 a04636 be603c d8844c eeb074")
OCHRE = _ramp("382234 5e3a3e 86543e a87044 c48e50 dcae6a f2d494")
STEEL = _ramp("221c30 3c3a52 5a5e74 7c8494 a2aab0 c8ccc6 f0eedc")
BONE = _ramp("3c2c40 6e5a62 9c8878 c2b094 dcceae f0e6c8 fffae8")
TEAL = _ramp("1c2438 24444e 2e6666 428a80 66ac98 96ccb0 d0ecd0")
GREEN = _ramp("1e2830 2c4438 3e6240 587e48 749850 9cb666 ccd88c")
TOXIC = _ramp("241c34 34204c 482860 603474 7c9c48 b8e048 ecf488")
WATER = _ramp("1a2044 203868 28548c 3474ac 4c98c8 84c4e0 dcf4f4")
CORAL = _ramp("3c2040 6c3858 9c5470 c47884 e0a09c f0c4b4 fce8d8")
INK = _ramp("160f20 20182c 2c2238 3a2e46 4c3e56 645268 806c7c")
GROUNDS = (SAND, SALT, CLAY, ASH)
