"""The three times of year, and how each one's light colours the scenery."""

from dataclasses import dataclass

import numpy as np

from ..canvas import Canvas, Ramp
from .palette import BLUE, GOLD, LAWN, LEAF, ORANGE, ramp

GLOW = (*GOLD[:6], 0xFFFFFE)
"""Gold that gives its own light, which no season dims."""
LAMPLIGHT = ramp("2b1830 4a2a2a 74403a a05c3c d08c4c e2b676 ffdc62")


@dataclass(frozen=True)
class Season:
    name: str
    sky: Ramp
    cloud: Ramp
    hills: Ramp
    grass: Ramp
    trees: Ramp
    hedge: Ramp
    glass: Ramp
    gain: tuple[float, float, float] = (1, 1, 1)
    lift: tuple[int, int, int] = (0, 0, 0)

    @property
    def night(self) -> bool:
        return self.name == "night"

    def lit(self, art: Canvas, strength: float = 1) -> Canvas:
        """A copy with every everyday material put under this season's light."""
        out = art.crop(0, 0, art.width, art.height)
        everyday = out.solid.copy()
        for own in (
            self.sky,
            self.cloud,
            self.hills,
            self.grass,
            self.trees,
            self.hedge,
            GLOW,
            LAMPLIGHT,
        ):
            everyday &= ~np.all(out.ramps == own, axis=2)
        colours = out.ramps[everyday]
        graded = np.zeros_like(colours)
        for shift, gain, lift in zip((16, 8, 0), self.gain, self.lift, strict=True):
            channel = colours >> shift & 255
            change = (channel * (gain - 1) + lift) * strength
            graded |= np.minimum(channel + change, 255).astype(int) << shift
        out.ramps[everyday] = graded
        return out


MORNING = Season(
    "morning",
    ramp("519ce0 62aee8 74bfee 86cdf2 a6dff6 c8f0fa e8f8e8"),
    ramp("86cdf2 a6dff6 c8f0fa dde4e4 fff6dc ffffff ffffff"),
    ramp("22767a 36a394 54b49c 74cfae 9cdcb0 c2e8b4 ecf59c"),
    LAWN,
    LEAF,
    LEAF,
    BLUE,
)
AUTUMN = Season(
    "autumn",
    ramp("6e348a 9c4682 c84e7e e8686c f67e5c fbb03b ffdc62"),
    ramp("46235e 8c2f5a c84e7e ee7fa0 ffb48a ffd9c0 fff6dc"),
    ramp("46235e 6c2c5c 8c2f5a ac4a62 cc6660 e08a6e ffb48a"),
    ramp("3c4030 566038 6c783e 7a8442 889046 a2a250 dcc066"),
    ramp("3d1429 74203a ac3c2c dc6626 f69a32 ffdc62 fff6dc"),
    ramp("2b1830 443a30 625c30 8a7e32 b8a03c e2c458 fff6dc"),
    ORANGE,
    (0.96, 0.86, 0.78),
    (6, 0, 8),
)
NIGHT = Season(
    "night",
    ramp("100e2a 161638 1c1d47 232a5e 2c3c80 345098 3a68b8"),
    ramp("1c1d47 232a5e 2c3c80 345098 4a6cac 7c9cd0 c8f0fa"),
    ramp("161638 1c1d47 1e2a54 223664 284674 305684 3a68b8"),
    ramp("12243a 1c4050 255458 2b5f60 326a66 3e7a70 62a08c"),
    ramp("100e2a 14243e 1a3a4c 22565c 34787a 62a89c c8f0fa"),
    ramp("100e2a 14243e 1a3a4c 22565c 34787a 62a89c c8f0fa"),
    GLOW,
    (0.42, 0.5, 0.64),
    (6, 12, 44),
)
