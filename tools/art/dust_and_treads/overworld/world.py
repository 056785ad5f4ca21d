"""Lays tiles over the land."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import numpy as np

from ...canvas import Canvas, Ramp
from ...shapes import Ints, Mask, Pen, grown, shrunk
from ...tiled import EMPTY
from . import landmarks, layout, props, terrain
from .atlas import Atlas
from .layout import SIZE, Cell, Land, blobs, corners
from .palette import (
    ASH,
    BONE,
    CLAY,
    CORAL,
    GREEN,
    GROUNDS,
    INK,
    OCHRE,
    RUST,
    SALT,
    STEEL,
    TEAL,
    TOXIC,
    WATER,
)

Painter = Callable[[int, int], Canvas]


class World:
    def __init__(self) -> None:
        self.land, self.atlas, self.rng = Land(), Atlas(), np.random.default_rng(4)
        self.region = self.land.region[:-1, :-1]
        self.ground, self.props, self.events = np.full((3, SIZE, SIZE), EMPTY)
        self.roads = np.zeros((SIZE, SIZE), dtype=np.bool_)
        self._ground()
        self._terrain()
        self._roads()
        self._places()
        self._scatter()

    @property
    def blocked(self) -> Mask:
        walls = list(self.atlas.blocked)
        return np.isin(self.ground, walls) | np.isin(self.props, walls)

    def _join(self, name: str, paint: Painter, blocks: bool = True) -> None:
        tiles = {}
        for code in range(1, 16):
            if name in ("river", "lake"):
                tiles[code] = [
                    self.atlas.tile([paint(code, f) for f in range(4)], ms=280)
                ]
            else:
                count = 3 if code in (3, 15) else 1
                tiles[code] = [self.atlas.tile([paint(code, v)]) for v in range(count)]
            if blocks:
                self.atlas.blocked.update(tiles[code])
        self.atlas.terrains[name] = tiles

    def _lay(self, name: str, mask: Mask, flat: bool = False) -> None:
        codes = corners(mask)
        for y, x in np.argwhere(codes):
            choices = self.atlas.terrains[name][int(codes[y, x])]
            tile = choices[self.rng.integers(len(choices))]
            if flat or codes[y, x] == 15:
                self.ground[y, x], self.props[y, x] = tile, EMPTY
                continue
            if self.props[y, x] != EMPTY:
                self.ground[y, x] = self.atlas.merge(
                    self.ground[y, x], self.props[y, x]
                )
            self.props[y, x] = tile

    def _ground(self) -> None:
        def opaque(base: Ramp, ramp: Ramp, code: int, variant: int) -> Canvas:
            art = terrain.ground(base, 0)
            cover = terrain.patch(ramp, code, variant)
            cover.shade(cover.solid, int(base != ramp == CLAY))
            art.paste(cover)
            return art

        for i, ramp in enumerate(GROUNDS):
            tiles = [self.atlas.tile([terrain.ground(ramp, v)]) for v in range(8)]
            mixed = self.rng.choice(tiles + tiles[:2] * 3, (SIZE, SIZE))
            self.ground[self.region == i] = mixed[self.region == i]
            name = ("ripples", "crust", "gravel", "cinders")[i]
            self._join(name, partial(opaque, ramp, ramp), False)
            mask = blobs(8, 20, 0.2) & shrunk(self.land.region == i, 2)
            self._lay(name, mask & ~grown(self.land.green, 2), True)
        # Red dust spills through both passes, so that the ground has no seam there.
        p = Pen(SIZE + 1, SIZE + 1)
        for name, base, spill, side in (
            ("dust on salt", SALT, p.oval(166, 103, 7, 7), 1),
            ("dust on ash", ASH, p.oval(108, 67, 5, 4), 3),
        ):
            before = self.ground.copy()
            self._join(name, partial(opaque, base, CLAY), False)
            self._lay(name, spill, True)
            self.ground[self.region != side] = before[self.region != side]
        self._join("grass", partial(opaque, ASH, GREEN), False)
        self._lay("grass", self.land.green, True)

    def _terrain(self) -> None:
        land = self.land
        for name, ramp, mask in (
            ("river", TOXIC, land.river),
            ("lake", WATER, land.lake),
            ("chasm", INK, land.chasm),
        ):
            self._join(name, partial(terrain.hollow, ramp))
            self._lay(name, mask)
        for name, ramp, mask in (
            ("red rock", RUST, land.wall),
            ("sandstone", OCHRE, land.mesas & (land.region == 0)),
            ("reef", SALT, land.mesas & (land.region == 1)),
            ("slag", ASH, land.mesas & (land.region == 3)),
        ):
            self._join(name, partial(terrain.cliff, ramp))
            self._lay(name, mask)
            for steps in (2, 5):
                tier = grown(shrunk(shrunk(mask, steps) & blobs(8, steps, -0.45)))
                self._lay(name, tier)

    def _roads(self) -> None:
        links: dict[Cell, int] = {}
        paved = {cell for line in layout.HIGHWAYS for cell in layout.route(line)}
        for line in layout.HIGHWAYS + layout.TRACKS:
            cells = layout.route(line)
            for a, b in pairwise(cells):
                way = ((0, -1), (1, 0), (0, 1), (-1, 0)).index(
                    (b[0] - a[0], b[1] - a[1])
                )
                links[a] = links.get(a, 0) | 1 << way
                links[b] = links.get(b, 0) | 1 << (way + 2) % 4
        planks = [self.atlas.tile([terrain.bridge(v)]) for v in range(2)]
        buried, broken, blocked = blobs(6, 30, 0.55), blobs(6, 30, 0.3), self.blocked
        made: dict[tuple[int, int, int], int] = {}
        for (x, y), code in links.items():
            self.roads[y, x] = True
            if blocked[y, x] and y == layout.GATES[60][1]:
                self.ground[y, x], self.props[y, x] = planks[x % 2], EMPTY
                continue
            wear = 2 if broken[y, x] else int(self.rng.random() < 0.25)
            wear = 3 if buried[y, x] or (x, y) not in paved else wear
            key = (code, wear, int(self.region[y, x]))
            if key not in made:
                made[key] = self.atlas.tile([terrain.road(*key)])
            self.props[y, x] = made[key]

    def _put(self, tiles: Ints, x: int, y: int) -> None:
        area = self.props[y : y + len(tiles), x : x + tiles.shape[1]]
        area[tiles != EMPTY] = tiles[tiles != EMPTY]

    def _places(self) -> None:
        doors = [self.atlas.tile([terrain.road(5, wear, 2)]) for wear in (0, 3)]
        self.atlas.teleports.update(doors)
        arts = (
            landmarks.tinpot,
            landmarks.depot,
            landmarks.brine,
            landmarks.tanker,
            landmarks.highwire,
            landmarks.mine,
            landmarks.dam,
        )
        for (event, x, y), draw in zip(layout.PLACES.values(), arts, strict=True):
            tiles = self.atlas.stamp(draw())
            self._put(tiles, x - tiles.shape[1] // 2, y - len(tiles))
            self.props[y, x], self.events[y, x] = doors[event == 19], event - 1
            if event < 5:  # The arch leads in too.
                arch = int(tiles[-1, 3])
                self.atlas.blocked.discard(arch)
                self.atlas.blocked.update(tiles[-2, 2:5].tolist())
                self.atlas.teleports.add(arch)
                self.events[y - 1, x] = event - 1
        x, y = layout.BOSSES[71]
        self._put(self.atlas.stamp(landmarks.crater(SALT, False), False), x - 3, y - 3)
        x, y = layout.BOSSES[73]
        tiles = self.atlas.stamp(landmarks.eyrie())
        self.atlas.blocked -= {
            *tiles[1:5, 2:7].flatten().tolist(),
            *tiles[5:, 4].tolist(),
        }
        self._put(tiles, x - 4, y - 3)
        things = layout.GATES | layout.BOSSES | layout.SIGNS | layout.CHESTS
        for event, (x, y) in things.items():
            self.events[y, x] = event - 1

    def _scatter(self) -> None:
        taken = grown(self.blocked | (self.props != EMPTY) | self.roads)
        taken |= grown(self.events != EMPTY, 3)
        green = self.land.green[:-1, :-1]
        dunes, salt, canyon, ash = (self.region == i for i in range(4))
        city = ash & ~grown(green)
        streets = city & grown(self.roads, 9)
        roadside, thick = grown(self.roads, 5), blobs(9, 40, 0.15)[:-1, :-1]
        kinds: list[tuple[Canvas, Mask, int, bool]] = [
            *(
                (props.ruin(2 + s % 2, 3 + s % 3, s), streets, 18, True)
                for s in range(4)
            ),
            *(
                (props.ruin(2 + s % 2, 2 + s % 3, s), city, 22, True)
                for s in range(4, 7)
            ),
            (props.mast(48), roadside & ~salt, 26, True),
            (props.bones(), ~ash, 36, True),
            (props.boat(TEAL), salt, 15, True),
            (props.boat(BONE).flipped(), salt, 13, True),
            (props.ruin(2, 2, 9, BONE), dunes, 12, True),
            (props.ruin(3, 2, 8, BONE), dunes, 8, True),
            (props.dune(), dunes, 85, False),
            (props.car(TEAL), roadside & ~salt, 20, True),
            (props.car(STEEL).flipped(), roadside | city, 24, True),
            (props.rock(OCHRE, 2), dunes, 16, True),
            (props.rock(RUST, 2), canyon, 18, True),
            (props.tree(OCHRE, True), green, 70, True),
            (props.tree(BONE), city, 80, True),
            (props.tree(OCHRE), canyon, 18, True),
            *((props.cactus(s), (dunes | canyon) & thick, 80, True) for s in (0, 2)),
            *((props.coral(r), salt & thick, 85, True) for r in (CORAL, TEAL)),
            *(
                (props.rock(r), self.region == i, 45, True)
                for i, r in enumerate(GROUNDS)
            ),
            (props.tuft(OCHRE), ~ash, 300, False),
            (props.tuft(GREEN), ash & grown(green, 8), 80, False),
        ]
        for art, where, count, blocks in kinds:
            tiles = self.atlas.stamp(art, blocks)
            tall, wide = tiles.shape
            for y, x in self.rng.permutation(np.argwhere(where & ~taken)):
                if not taken[y : y + tall, x : x + wide].any():
                    self._put(tiles, x, y)
                    taken[y - 1 : y + tall + 1, x - 1 : x + wide + 1] = True
                    count -= 1
                    if not count:
                        break
