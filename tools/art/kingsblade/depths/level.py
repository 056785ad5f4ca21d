"""Turns a plan into floor, scenery and objects, and checks that all can be reached."""

from random import Random

import numpy as np

from ...shapes import Mask
from .plans import Box, Cell, Plan
from .props import FLAT, picture
from .terrain import shift, spread


def cells(mask: Mask) -> list[Cell]:
    return [(int(x), int(y)) for y, x in np.argwhere(mask)]


def reach(free: Mask, start: Cell) -> Mask:
    """The cells that a 2x2 body can cover, walking from `start`."""
    fits = free & shift(free, -1, 0) & shift(free, 0, -1) & shift(free, -1, -1)
    seen = np.zeros_like(free)
    seen[start[1], start[0]] = True
    while True:
        more = fits & (
            seen
            | shift(seen, 1, 0)
            | shift(seen, -1, 0)
            | shift(seen, 0, 1)
            | shift(seen, 0, -1)
        )
        if (more == seen).all():
            return seen | shift(seen, 1, 0) | shift(seen, 0, 1) | shift(seen, 1, 1)
        seen = more


class Level:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.rng = plan, Random(plan.name)
        self.icy = plan.theme == "ice"
        self.y, self.x = np.indices((34, 52) if plan.chest else (22, 32))
        self.floor = spread(~spread(~self.area(plan.rooms, self.icy)))
        self.top = int(self.floor[:, plan.door].argmax())
        self.scenery: list[tuple[str, int, int]] = []
        self.things: list[tuple[str, str, int, int]] = []
        self.blocked = np.zeros_like(self.floor)
        self.taken = np.zeros_like(self.floor)
        self.furnish()
        self.free = self.floor & ~self.blocked
        # Rubble or thicket fills any nook too narrow to fight in.
        for x, y in cells(self.free & ~reach(self.free, plan.start)):
            self.blocked[y, x], self.free[y, x] = True, False
            self.scenery.append(("boulder" if self.icy else "heap", x, y))
        self.inlay = self.area(plan.inlays, self.icy) & self.floor
        if self.icy:
            self.inlay &= ~spread(~self.floor) & ~self.blocked
        if plan.name == "ice4":
            self.inlay &= ~self.area([(9, 9, 14, 7)], True)
        self.populate()
        self.dress()

    def area(self, boxes: list[Box], rounded: bool) -> Mask:
        mask = self.x < 0
        for x, y, w, h in boxes:
            u, v = (
                abs((self.x + 0.5 - x) * 2 / w - 1),
                abs((self.y + 0.5 - y) * 2 / h - 1),
            )
            mask |= u**2.6 + v**2.6 < 1 if rounded else np.maximum(u, v) < 1
        return mask

    def put(self, name: str, x: int, y: int) -> None:
        self.scenery.append((name, x, y))
        if name == "candles":
            self.things.append(("light", "", x * 16 + 8, y * 16 + 6))
        elif name in ("torch", "brazier", "crystal"):
            self.things.append(
                ("light", "", x * 16 + (8 if name == "torch" else 16), y * 16 - 6)
            )

    def furnish(self) -> None:
        self.put(f"{self.plan.theme} door", self.plan.door - 1, self.top - 1)
        self.taken[: self.top + 1, self.plan.door - 1 : self.plan.door + 2] = True
        for name, spots in self.plan.props.items():
            for x, y in spots:
                self.put(name, x, y)
                if name in FLAT:
                    continue
                right = x + picture(name).width // 16
                self.blocked[
                    y - (2 if name in ("tomb", "grave") else 1) : y + 1, x:right
                ] = True
                self.taken[y - 2 : y + 1, x:right] = True

    def place(self, kind: str, name: str, x: int, y: int, where: Mask) -> None:
        x, y = min(
            cells(where & ~self.taken & ~spread(~self.free)),
            key=lambda c: (c[0] - x) ** 2 + (c[1] - y) ** 2,
        )
        self.taken[y - 1 : y + 2, x - 1 : x + 2] = True
        self.things.append((kind, name, x * 16 + 8, y * 16 + 8))

    def populate(self) -> None:
        plan = self.plan
        self.place("start", "", *plan.start, self.free)
        self.place("exit", "", plan.door, self.top + 1, self.x == plan.door)
        for x, y in cells(self.area(list(plan.spikes), False) & self.free):
            self.things.append(("spikes", "", x * 16 + 8, y * 16 + 8))
            self.taken[y, x] = True
        far = np.hypot(self.x - plan.start[0], self.y - plan.start[1]) > (
            11 if plan.chest else 0
        )
        for x, y, kinds in plan.enemies:
            for kind in kinds.split():
                self.place("enemy", kind, x, y, far)
        if plan.chest:
            self.place("chest", "", *plan.chest, self.free)
        edge = spread(~self.free, 2) & ~self.inlay
        rooms = sorted(plan.rooms, key=lambda r: -min(r[2:]))[:4]
        for i in range(8 if plan.chest else 6):
            x, y, w, h = rooms[i // 2 % len(rooms)]
            self.place("pot", "", x + w * (i % 2), y + h * (i % 4 // 2), edge)

    def dress(self) -> None:
        rng, floor = self.rng, self.floor
        if self.icy:
            litter = ["drift", "drift", "tuft", "tuft", "tuft", "blade"]
            busy = floor | shift(floor, 0, -1) | shift(floor, 0, -2) | self.taken
            for x, y in cells(
                ~busy & ~shift(busy, -1, 0) & ~shift(floor, 0, 1) & (self.y > 4)
            ):
                if (x + y // 2) % 2 == 0 and y % 2 and rng.random() < 0.8:
                    self.put(rng.choice(["pine", "fir"]), x, y)
        else:
            litter = ["rubble", "rubble", "skull", "bones"]
            litter += (
                ["shards"] * 3
                if self.plan.theme == "throne"
                else ["moss"] * 4 + ["ribs"]
            )
            hung = ["torch", "", "banner", "", "torch", "", "niche", "niche"]
            for x, y in cells(~floor & shift(floor, 0, -1) & ~self.taken):
                name = hung[x % 8].replace(
                    "niche", "niche" if self.plan.theme == "crypt" else ""
                )
                if name:
                    self.put(name, x, y)
            sides = (
                ~floor & (shift(floor, 1, 0) | shift(floor, -1, 0)) & (self.y % 6 == 0)
            )
            south = ~floor & shift(floor, 0, 1) & (self.x % 6 == 0)
            for x, y in cells(
                (sides | south)
                & ~shift(floor, 0, -1)
                & ~shift(floor, 0, -2)
                & ~spread(self.blocked)
            ):
                self.put("candles", x, y)
        near = spread(~self.free, 2)
        for x, y in cells(self.free & ~self.taken & ~spread(self.inlay)):
            if rng.random() < (0.13 if near[y, x] else 0.02):
                self.put(rng.choice(litter), x, y)
