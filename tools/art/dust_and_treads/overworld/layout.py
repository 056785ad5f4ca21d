"""Where everything lies. Terrain masks are over cell corners, so they are 201 wide."""

from itertools import pairwise

import numpy as np

from ...shapes import Ints, Mask, Pen, grown, noise, pairs, shrunk

Cell = tuple[int, int]
SIZE = 200
PLACES = {
    "tinpot": (2, 42, 160),
    "depot1": (15, 21, 128),
    "brine": (3, 128, 163),
    "wreck1": (17, 174, 178),
    "highwire": (4, 150, 63),
    "mine1": (19, 182, 34),
    "dam1": (21, 72, 44),
}
GATES = {60: (95, 155), 61: (165, 103), 62: (108, 66)}
BOSSES = {71: (115, 127), 73: (128, 31)}
SIGNS = {63: (45, 161), 64: (102, 154), 65: (163, 94), 66: (100, 65)}
CHESTS = {
    90: (22, 178),
    91: (70, 130),
    92: (142, 185),
    93: (184, 134),
    94: (186, 78),
    95: (152, 19),
}
HIGHWAYS = (
    (
        42,
        160,
        42,
        162,
        62,
        162,
        62,
        159,
        78,
        159,
        78,
        155,
        110,
        155,
        110,
        160,
        119,
        160,
        119,
        165,
        128,
        165,
        128,
        163,
    ),
    (42, 162, 34, 162, 34, 146, 27, 146, 27, 130, 21, 130, 21, 128),
    (128, 165, 146, 165, 146, 172, 160, 172, 160, 180, 174, 180, 174, 178),
    (
        140,
        165,
        140,
        146,
        154,
        146,
        154,
        126,
        165,
        126,
        165,
        90,
        159,
        90,
        159,
        78,
        154,
        78,
        154,
        70,
        150,
        70,
        150,
        63,
    ),
    (150, 66, 88, 66, 88, 56, 72, 56, 72, 44),
    (88, 66, 60, 66, 60, 78, 24, 78, 24, 50, 44, 50, 44, 78),
)
TRACKS = (
    (150, 65, 162, 65, 162, 57, 170, 57, 170, 47, 177, 47, 177, 39, 182, 39, 182, 34),
    (142, 66, 142, 54, 134, 54, 134, 45, 128, 45, 128, 35),
    (119, 160, 119, 144, 115, 144, 115, 131),
)
GULLIES = (
    (160, 84, 172, 86, 178, 76, 186, 78),
    (170, 48, 160, 40, 164, 28, 152, 19),
    (135, 48, 146, 40, 160, 40),
    (156, 80, 142, 88, 128, 84, 124, 67),
    (70, 130, 66, 158),
    (22, 178, 36, 164),
    (142, 185, 146, 170),
    (184, 134, 156, 138),
)


def route(points: tuple[int, ...]) -> list[Cell]:
    cells = [(points[0], points[1])]
    for (x, y), (u, v) in pairwise(pairs(points)):
        dx, dy = int(np.sign(u - x)), int(np.sign(v - y))
        while cells[-1] != (u, v):
            cells.append((cells[-1][0] + dx, cells[-1][1] + dy))
    return cells


def corners(mask: Mask) -> Ints:
    m = mask.astype(np.int64)
    return m[:-1, :-1] + 2 * m[:-1, 1:] + 4 * m[1:, :-1] + 8 * m[1:, 1:]


def blobs(scale: float, seed: int, above: float) -> Mask:
    n = (
        noise(201, 201, scale, scale * 0.8, seed)
        + noise(201, 201, 4, 4, seed + 1) * 0.22
    )
    return n > above


class Land:
    def __init__(self) -> None:
        p = Pen(201, 201, (0.5, 0.5))
        calm = np.min([np.hypot(p.x - x, p.y - y) for x, y in GATES.values()], axis=0)
        sway = np.clip((calm - 3) / 10, 0, 1)
        x = p.x + sway * (
            noise(201, 201, 18, 14, 1) * 5 + noise(201, 201, 5, 5, 2) * 1.4
        )
        y = p.y + sway * (
            noise(201, 201, 14, 18, 3) * 5 + noise(201, 201, 5, 5, 4) * 1.4
        )
        self.region = np.where(y > 103, x > 95.5, np.where(x > 108, 2, 3))
        self.lanes = np.zeros((201, 201), dtype=np.bool_)
        for line in HIGHWAYS + TRACKS + GULLIES:
            self.lanes |= p.line(*line, width=3)
        clear = grown(self.lanes, 1) | grown(self.lanes, 4) & blobs(7, 9, -0.2)
        for _, u, v in PLACES.values():
            clear |= p.oval(u, v - 2, 10, 8)
        for u, v in BOSSES.values():
            clear |= p.oval(u + 0.5, v, 7, 6)
        for u, v in (SIGNS | CHESTS).values():
            clear |= p.oval(u, v, 4)
        self.river = (abs(x - 95.5) < 2.2) & (y > 102)
        self.chasm = (abs(y - 103) < 2.6) & (x < 96)
        self.lake = (np.hypot((x - 72) / 27, (y - 24) / 13) < 1) & (p.y < 38)
        self.lake |= p.box(63, 28, 20, 12)
        rim = (np.minimum(x, y) < 7) | (np.maximum(x, y) > 193)
        ridge = (abs(y - 103.5) < 3) & (x > 90) | (abs(x - 108.5) < 3) & (y < 104)
        maze = (self.region == 2) & blobs(9, 5, -0.3) & ~clear
        self.wall = grown(shrunk(maze)) | ridge | rim | ~p.box(2, 2, 197, 197)
        self.wall &= ~(p.box(164, 97, 4, 14) | p.box(102, 65, 14, 4))
        self.wall |= p.box(160, 102, 5, 4) | p.box(167, 102, 5, 4)
        self.wall |= p.box(107, 61, 4, 5) | p.box(107, 68, 4, 5)
        taken = self.wall | self.river | self.chasm | self.lake | p.box(58, 34, 30, 14)
        self.mesas = grown(shrunk(blobs(11, 7, 0.56) & ~clear & ~grown(taken, 3)))
        self.green = (np.hypot(x - 72, (y - 30) * 1.4) < 36) & blobs(6, 3, -0.25)
        self.green = (self.green | grown(self.lake, 3)) & (self.region == 3)
