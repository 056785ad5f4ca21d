"""A figure whose whole body leans and bobs through the eight enemy poses."""

import math

from ...canvas import Ramp
from ...dust_and_treads.monsters.figure import Figure, Points
from ...shapes import moved
from .palette import DARK, EMBER


class Puppet(Figure):
    """Poses 0-3 walk, 4-5 wind up, 6 strikes and 7 is hurt."""

    def __init__(self, size: int, pose: int):
        super().__init__(size, size)
        self.pose, self.hurt, self.hit = pose, pose == 7, pose == 6
        self.step = self.pick(1, 0, -1, 0, 1, 1, -1.4, 0.5)
        self.sway = self.pick(0, 1, 0, -1, 1, -1, -2, 2)
        self.wind = self.pick(0, 0, 0, 0, 0.65, 1, 0, 0)
        self.gape = self.pick(0, 0, 0, 0, 0.6, 1, 1, 0.6)
        self.body()

    def pick(self, *values: float) -> float:
        return values[self.pose]

    def act(self, rest: float, wound: float, strike: float, hurt: float) -> float:
        if self.pose > 5:
            return strike if self.hit else hurt
        return rest + (wound - rest) * self.wind

    def body(self, lean: float = 0, dx: float = 0, dy: float = 0) -> None:
        """Lean about the feet, and shift, every part that follows."""
        self.lean, self.offset = math.radians(lean), (dx, dy)
        self.move()

    def stance(self, lean: float = 10) -> None:
        bob = self.pick(0, -1, 0, -1, 0, 0, 1, 0)
        self.body(self.act(0, -lean, lean, -lean * 1.4), 0, bob)

    def place(self, point: tuple[float, ...]) -> tuple[float, float]:
        x, y = super().place(point)
        u, v = self.width / 2, self.height - 6
        c, s = math.cos(self.lean), math.sin(self.lean)
        x, y = x - u, y - v
        return x * c - y * s + u + self.offset[0], x * s + y * c + v + self.offset[1]

    def legs(self, ramp: Ramp, xs: str, top: float, r: float, level: int = 3) -> None:
        """Legs that stride in turn, the far one of each pair in shadow."""
        for i, x in enumerate(map(float, xs.split())):
            side = 1 if i % 2 else -1
            foot = x + self.step * side * (2 + r / 3)
            y = self.height - 5 - r * 0.7
            y -= 2 * (self.pose < 4 and self.sway == side)
            knee = f"{(x + foot) / 2 + 1},{(top + y) / 2},{r * 0.9}"
            tone = level - (side < 0)
            self.limb(ramp, f"{x},{top},{r * 1.15} {knee} {foot},{y},{r * 0.75}", tone)
            self.ball(ramp, f"{foot + r / 2},{y},{r * 1.2 + 0.5},{r * 0.7}", tone)

    def eyes(self, xs: str, y: float, ramp: Ramp = EMBER, socket: float = 0) -> None:
        """Glowing eyes that flare in the wind-up and shut when hurt."""
        for x in map(float, xs.split()):
            if socket:
                self.fill(self.cover(self.oval(x + 0.5, y + 0.5, socket)), DARK, 0)
            dot = self.trace([(x, y), (x, y)])
            if self.width > 48 or self.hurt or self.wind:
                dot |= moved(dot, -1, 0)
            if not self.hurt and (self.wind or socket < 1 or socket > 2):
                dot |= moved(dot, 0, 1)
            self.fill(dot, ramp, 1 if self.hurt else 5 if self.wind else 4)

    def flame(self, x: float, y: float, r: float, ramp: Ramp) -> None:
        s = self.sway * 0.25
        shape = ((0, 1), (-0.9, 0.5), (-1, -0.3), (-0.9 - s, -1.5), (-0.4, -0.9))
        tips = ((s, -2.3), (0.5, -0.8), (0.9 + s, -1.4), (1, 0), (0.7, 0.8))
        for size, level in ((r, 3), (r * 0.7, 4), (r * 0.4, 6)):
            tongue: Points = [(x + u * size, y + v * size) for u, v in shape + tips]
            self.fill(self.cover(tongue), ramp, level)

    def star(self, x: float, y: float, r: float, ramp: Ramp) -> None:
        for size, level in ((r, 4), (r * 0.65, 6)) if r else ():
            rays = [
                (i * math.tau / 16, size * (1, 0.4, 0.7, 0.4)[i % 4]) for i in range(16)
            ]
            star: Points = [(x + math.cos(t) * d, y + math.sin(t) * d) for t, d in rays]
            self.fill(self.cover(star), ramp, level)

    def swoosh(self, x: float, y: float, r: float, ramp: Ramp) -> None:
        """The crescent that a weapon leaves in the strike."""
        if self.hit:
            turns = [i / 12 for i in range(13)]
            arc: Points = [
                (x + math.cos(t * 2 - 1.4) * d, y + math.sin(t * 2 - 1.4) * d)
                for t, d in [(t, r) for t in turns]
                + [(t, r - t * r * 0.35) for t in turns[::-1]]
            ]
            self.fill(self.cover(arc), ramp, 5)
