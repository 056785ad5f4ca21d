"""Turns a plan into walls, ground materials, props and objects."""

from math import cos, dist, sin, tau
from random import Random

import numpy as np
from numpy.typing import NDArray

from .plans import Plan, Spot, Stroke
from .props import prop
from .terrain import MATERIALS

Mask = NDArray[np.bool_]
Cell = tuple[int, int]
DEPTH = {
    "stair": 4,
    "frost": 4,
    "gate": 4,
    "forge": 3,
    "stall": 3,
    "statue": 3,
    "tent": 2,
}


def cover(strokes: list[Stroke], width: int, height: int, shift: float) -> Mask:
    y, x = np.indices((height, width)) + shift
    mask = np.zeros((height, width), dtype=np.bool_)
    wobble = np.sin(x * 0.8 + y * 0.3) * np.cos(y * 0.7) * 0.45
    for radius, *line in strokes:
        for i in range(0, len(line), 2):
            a, b = line[i : i + 2], line[i + 2 : i + 4] or line[i : i + 2]
            for u, v in np.linspace(a, b, 24):
                mask |= np.hypot(x - u, y - v) < radius + wobble
    return mask


def cells(mask: Mask) -> list[Cell]:
    return [(int(x), int(y)) for y, x in np.argwhere(mask)]


def fits(floor: Mask, size: int) -> set[Cell]:
    """Top left cells of the clear squares of this size."""
    return {
        (x, y)
        for x, y in cells(floor)
        if floor[y : y + size, x : x + size].sum() == size**2
    }


class Layout:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.random = plan, Random(plan.name)
        w, h = plan.size
        self.paint = {
            m: cover(plan.paint.get(m, []), w + 1, h + 1, -0.5) for m in MATERIALS
        }
        self.floor = cover(plan.floor, w, h, 0)
        self.floor[:4] = self.floor[-2:] = False
        self.floor[:, :2] = self.floor[:, -2:] = False
        self.built = self.touched("water") >= 2
        self.props: list[Spot] = list(plan.props)
        self.things: list[Spot] = []
        for kind, x, y in plan.props:
            wide = prop(kind, 0).width // 16
            left = x - wide // 2
            self.built[y + 1 - DEPTH.get(kind, 1) : y + 1, left : left + wide] = True
        self.floor &= ~self.built
        self.connect()
        self.populate()
        self.plant()

    def touched(self, material: str) -> NDArray[np.int64]:
        m = self.paint[material].astype(np.int64)
        return m[:-1, :-1] + m[1:, :-1] + m[:-1, 1:] + m[1:, 1:]

    def connect(self) -> None:
        """Keep only the floor that a 3x3 body reaches from the start."""
        room = fits(self.floor, 3)
        _, x, y = self.plan.things[0]
        todo = [min(room, key=lambda c: dist(c, (x - 1, y - 1)))]
        self.clear: list[Cell] = []
        self.floor[:] = False
        while todo:
            x, y = todo.pop()
            if (x, y) in room:
                room.remove((x, y))
                self.clear.append((x + 1, y + 1))
                self.floor[y : y + 3, x : x + 3] = True
                todo += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]

    def place(self, kind: str, x: float, y: float) -> None:
        free = [c for c in self.clear if all(dist(c, t[1:]) >= 2 for t in self.things)]
        if kind.startswith("enemy") and self.plan.packs:
            free = [c for c in free if dist(c, self.things[0][1:]) > 10]
        cell = min(free, key=lambda c: dist(c, (x, y)))
        if dist(cell, (x, y)) > 3:
            raise ValueError(f"{self.plan.name}: no room for {kind} at {x}, {y}")
        self.things.append((kind, *cell))

    def populate(self) -> None:
        for spot in self.plan.things:
            self.place(*spot)
        for pack, x, y in self.plan.packs:
            kinds = pack.split()
            for i, kind in enumerate(kinds):
                angle = i * tau / len(kinds)
                self.place(f"enemy:{kind}", x + cos(angle) * 2.5, y + sin(angle) * 2.5)
        west = 25 if self.plan.name == "ruins" else 0
        edge = [
            (x, y)
            for x, y in self.clear
            if x >= west and not self.floor[y - 2 : y + 3, x - 2 : x + 3].all()
        ]
        for _ in range(self.plan.pots):
            self.place(
                "pot",
                *max(edge, key=lambda c: min(dist(c, t[1:]) for t in self.things)),
            )
        for kind, x, y in self.plan.props:
            if kind in ("brazier", "campfire", "forge", "frost"):
                self.things.append(("light", x - (kind == "forge"), y))

    def plant(self) -> None:
        """Fill the walls with trees, and line their edges with bushes and rocks."""
        w, h = self.plan.size
        y, x = np.indices((h + 1, w + 1))
        padded = np.pad(self.floor, 1)
        around = np.array(
            [padded[:-1, :-1], padded[1:, :-1], padded[:-1, 1:], padded[1:, 1:]]
        )
        burnt = "ash" in self.plan.paint
        wild = ~self.floor & ~self.built
        lane = np.zeros_like(wild)
        if self.plan.name == "hub":
            lane[19:, 10:13] = True
        self.paint["grass"][:] = True
        if not burnt:
            self.paint["meadow"] = (
                np.sin(x * 0.45 + np.sin(y * 0.5)) + np.cos(y * 0.55 + x * 0.1) > 0.4
            )
            dense = np.pad(wild, 1, constant_values=True)
            woods = np.array(
                [dense[:-1, :-1], dense[1:, :-1], dense[:-1, 1:], dense[1:, 1:]]
            )
            self.paint["shade"] = woods.any(axis=0) & ~self.paint["path"]
            self.paint["forest"] = woods.all(axis=0) & ~self.paint["water"]
        else:
            self.paint["scorch"] |= ~self.paint["ash"]
            self.paint["forest"] = ~around.any(axis=0) & (
                np.hypot((x - 16) / 17, (y - 11) / 12) > 1
            )
        kinds = self.plan.trees.split()
        hidden = np.zeros((h + 3, w), dtype=np.bool_)
        for row in range(1, h + 3):
            for column in range(w):
                crown = np.s_[
                    max(0, row - 2) : row + 1, max(0, column - 1) : column + 2
                ]
                trunk = np.s_[
                    max(0, row - 1) : row + 1, max(0, column - 1) : column + 1
                ]
                top = np.s_[max(0, row - 3) : row + 1, column]
                if (
                    (wild & ~lane)[crown].all()
                    and not (self.built | lane)[top].any()
                    and not hidden[trunk].any()
                ):
                    self.props.append((self.random.choice(kinds), column, row))
                    hidden[row, column] = True
        for column, row in cells(wild & ~hidden[:h]):
            if (
                self.floor[
                    max(0, row - 1) : row + 2, max(0, column - 1) : column + 2
                ].any()
                and not lane[row, column]
            ):
                kind = "rock" if self.random.random() < 0.12 else "bush"
                self.props.append(("cinder" if burnt else kind, column, row))
