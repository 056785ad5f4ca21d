"""Materials, each running from a blue-violet shadow to a warm highlight."""

from ...canvas import Ramp


def ramp(colours: str) -> Ramp:
    return (0x16122B, *(int(colour, 16) for colour in colours.split()))


BONE = ramp("4a4266 847a90 b8ac9e ded4b8 f2ead0 fffcee")
RUST = ramp("42203a 743432 a45234 c8783e e4a464 f8d8a0")
HIDE = ramp("34223a 563640 7c5244 a0744e c49c68 e8cc98")
IRON = ramp("2a2a4c 464a6e 6c7494 98a4bc c8d2de f4f8f8")
DARK = ramp("1e1a36 2a2648 3c385e 565280 8280ac bcbcdc")
MOSS = ramp("1e3040 2a5044 427644 6a9c48 a4c460 e0ec9c")
LIME = ramp("34403c 5a6c3c 8ca044 b8c45c dce088 f8f8c8")
RED = ramp("461636 7e1e3a b83238 e0583c f48c58 ffd0a0")
GOLD = ramp("54322e 94602a c89234 ecc04c ffe688 fffcd8")
EMBER = ramp("7e1e3a c43c28 f07428 ffa838 ffdc70 fffcd8")
PLUM = ramp("2e1c54 4c2a80 7440ac a066d8 d0a0f4 f8ecff")
ICE = ramp("28347a 3c62ac 5898d8 8cccf0 c4ecfc ffffff")
SLATE = ramp("222848 324068 4a608c 6c88b0 a0b8d4 dce8f4")
SNOW = ramp("3c4478 6874a8 9ca8d0 ccd8ec ecf4fc ffffff")
STONE = ramp("28243f 3e3a58 5a5470 807488 b49c98 ecccac")
