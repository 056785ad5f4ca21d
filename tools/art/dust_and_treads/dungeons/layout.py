"""Carves a plan into cells and furnishes its rooms."""

from collections import deque
from itertools import pairwise, product
from random import Random

import numpy as np

from ...shapes import Mask, grown
from .plans import HEIGHT, WIDTH, Cell, Plan
from .props import SIZES

# What lines the north wall, and what gathers in the corners.
FURNITURE = {
    "store": ("stack crate stack barrel", "crate barrel stack crate"),
    "works": ("engine", "barrel native"),
    "bunks": ("bunk", "crate barrel"),
    "office": ("desk", "crate native"),
    "wild": ("big native", "native big native"),
    "bay": ("barrel stack", "barrel crate"),
    "hall": ("pillar", "native big"),
    "arena": ("engine", "big native"),
}


def steps(free: Mask, start: Cell) -> dict[Cell, int]:
    cells = {(int(x), int(y)) for y, x in np.argwhere(free)}
    seen, queue = {start: 0}, deque([start])
    while queue:
        x, y = queue.popleft()
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if near in cells and near not in seen:
                seen[near] = seen[x, y] + 1
                queue.append(near)
    return seen


def box(x: int, y: int, wide: int, tall: int) -> Mask:
    mask = np.zeros((HEIGHT, WIDTH), dtype=np.bool_)
    mask[max(y, 0) : y + tall, max(x, 0) : x + wide] = True
    return mask


class Layout:
    def __init__(self, plan: Plan) -> None:
        self.random = Random(plan.name)
        self.open, self.road, self.pit = (box(0, 0, 0, 0) for _ in range(3))
        self.kinds: dict[Cell, str] = {}
        self.props: list[tuple[str, int, int]] = []
        self.start = (int(plan.roads.split()[0]), HEIGHT - 2)
        rooms = [
            (name, int(x), int(y), int(w), int(h))
            for name, x, y, w, h in map(str.split, plan.rooms.split(","))
        ]
        for road in plan.roads.split(","):
            self._road(list(map(int, road.split())))
        self.open |= self.road
        for room in rooms:
            self.open |= box(*room[1:])
        for pit in filter(None, plan.pits.split(",")):
            x, y, wide, tall = map(int, pit.split())
            hole = box(x, y, wide, tall)
            if plan.name.startswith(("mine", "wreck")) and tall > 2:
                # Chasms and pools wander; built channels do not.
                for v in range(y, y + tall, 2):
                    hole[v : v + 2, self.random.choice((x, x + wide - 1))] = False
            self.pit |= hole
        for y, x in np.argwhere(self.pit & self.road):
            self.kinds[int(x), int(y)] = "deck"
        self.pit &= ~self.road
        self.clear = self.road.copy()
        for number, (x, y) in plan.events.items():
            self._event(number, x, y)
        if plan.name.startswith("mine"):
            self._erode()
        # A wall one cell thick has no room for its face, so it becomes a trench.
        for y, x in product(range(HEIGHT - 4), range(WIDTH)):
            if self.open[y, x] and not self.open[y + 1, x] and self.open[y + 2, x]:
                self.pit[y + 1, x] = self.open[y + 1, x] = True
        self.free = self.open & ~self.pit
        reached = steps(self.free, self.start)
        for y, x in np.argwhere(self.free).tolist():
            if (x, y) not in reached:
                self.pit[y, x], self.free[y, x] = True, False
        for x, y in plan.events.values():
            self.free[y, x] = False
        for room in rooms:
            self._furnish(*room)

    def _road(self, xy: list[int]) -> None:
        if xy[1] < HEIGHT - 1:
            self.kinds[xy[0], xy[1]] = "junction"
        for (ax, ay), (bx, by) in pairwise(zip(xy[::2], xy[1::2], strict=True)):
            x, y, wide, tall = min(ax, bx), min(ay, by), abs(ax - bx), abs(ay - by)
            lip = 0 if (bx, by) == (xy[-2], xy[-1]) and by < ay else 1
            self.road |= box(x - 1, y - lip, wide + 3, tall + 2 + lip)
            for i in range(1, wide + tall):
                self.kinds[(x + i, y) if wide else (x, y + i)] = (
                    "across" if wide else "down"
                )
            self.kinds[bx, by] = "junction"

    def _event(self, number: int, x: int, y: int) -> None:
        self.clear |= box(x - 1, y - 1, 3, 4)
        if number == 84:
            self.open |= box(x - 1, y, 3, 2)
        elif number < 76:
            self.clear |= box(x - 3, y - 4, 7, 9)
            for u, v in product(range(-4, 5), range(-3, 5)):
                if abs(u) + abs(v - 0.5) < 7:
                    self.kinds[x + u, y + v] = "inlay"
        elif number < 80:
            for u, v in product((-1, 0, 1), repeat=2):
                self.kinds[x + u, y + v] = "deck" if v < 1 else "hazard"

    def _erode(self) -> None:
        """Bite into straight cave walls, where the rock behind is thick enough."""
        original = self.open.copy()
        for _ in range(420):
            x, y = (
                self.random.randrange(2, WIDTH - 4),
                self.random.randrange(5, HEIGHT - 3),
            )
            bite = box(x, y, 2, 2)
            after = self.open | bite
            thin = any(
                (after[:-n] & ~after[1 : HEIGHT - n + 1] & after[n:])[
                    :, x : x + 2
                ].any()
                for n in (2, 3)
            )
            sides = (
                self.open[y - 1 : y + 3, x - 1].any()
                and self.open[y - 1 : y + 3, x + 2].any()
            )
            flat = (
                not self.open[y - 2 : y, x : x + 2].any()
                or not self.open[y + 1 : y + 4, x : x + 2].any()
            )
            if (
                (bite & self.open).sum() == 2
                and not thin
                and (flat or not sides)
                and not (grown(bite) & self.pit).any()
                and (bite & original).any()
            ):
                self.open = after

    def _place(self, name: str, x: int, y: int) -> None:
        area = box(x, y, *SIZES[name])
        if (area & (self.clear | ~self.free)).any():
            return
        rest = self.free & ~area
        if len(steps(rest, self.start)) == rest.sum():
            self.free = rest
            self.props.append((name, x, y))

    def _furnish(self, purpose: str, x: int, y: int, wide: int, tall: int) -> None:
        north, corners = (names.split() for names in FURNITURE[purpose])
        u = x + 1
        while u < x + wide - 1:
            name = self.random.choice(north)
            self._place(name, u, y)
            u += SIZES[name][0] + (2 if purpose == "hall" else purpose != "store")
        if purpose == "arena":
            for v, side in product(range(y + 4, y + tall - 2, 3), (-5, 5)):
                self._place("pillar", x + (wide - 1) // 2 + side, v)
        if purpose in ("works", "bunks", "hall"):
            for u in range(x + 1, x + wide - 1, 2 if purpose == "bunks" else 3):
                self._place(
                    "stack" if purpose == "works" and u % 2 else north[0],
                    u,
                    y + tall - 2,
                )
        if purpose in ("wild", "store", "office"):
            for _ in range(wide * tall // 14):
                u, v = self.random.randrange(wide), self.random.randrange(tall)
                self._place(self.random.choice(north + corners), x + u, y + v)
        for right, low, _ in product((0, 1), (0, 1), range(3)):
            name = self.random.choice(corners)
            w, h = SIZES[name]
            du, dv = self.random.choice(((0, 0), (1, 0), (0, 1), (2, 0), (0, 2)))
            self._place(
                name,
                x + wide - w - du if right else x + du,
                y + tall - h - dv if low else y + dv,
            )
