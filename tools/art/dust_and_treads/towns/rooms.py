"""The layouts of the interiors."""

from itertools import product

from . import furniture as f
from . import props as p
from .atlas import Atlas, Map
from .paint import (
    BONE,
    DRIFT,
    GOLD,
    INK,
    IRON,
    PLUM,
    RED,
    RUST,
    SAGE,
    TEAL,
    TIN,
    WOOD,
    Art,
    ramp,
)
from .terrain import planks

TOWNS = ("tinpot", "brine", "highwire")
TILE = ramp("45243c 74484a 8c5a54 9e6c60 bc8c74")
CLOTH = (RED, TEAL, PLUM)


def floor(town: int, workshop: bool, variant: int) -> Art:
    a = Art(1, 1, variant)
    if workshop or town == 2:
        r = (DRIFT, TIN, IRON)[town] if workshop else TILE
        a.rect(0, 0, 16, 16, r[1])
        a.rect(0, 0, 15, 15, r[2])
        a.line(r[3], 0, 0, 14, 0)
        a.specks(1, 1, 14, 14, r[3], 3)
        if variant == 1:
            a.line(r[1], 9, 14, 10, 10, 14, 8)
    else:
        r = (WOOD, DRIFT)[town]
        a = planks(r, variant, 8)
    return a


def wall(town: int, variant: int) -> Art:
    a = Art(1, 2, variant)
    if town == 0:
        a.ribs(0, 0, 16, 24, RUST if variant == 1 else TIN)
        a.specks(0, 16, 16, 8, RUST[2], 6)
    elif town == 1:
        a.boards(0, 0, 16, 24, TEAL)
        if variant == 0:
            a.panel(6, 0, 4, 24, WOOD)
    else:
        a.bricks(0, 0, 16, 24, BONE)
        a.tube(0, 4, 16, 3, RUST, True)
    a.panel(0, 24, 16, 7, WOOD, 1)
    a.shade(0, 0, 16, 4)
    return a


def shell(atlas: Atlas, town: int, kind: str, w: int, h: int) -> Map:
    """An empty room whose floor starts on row 3, with its door at the bottom."""
    m = Map(kind if kind == "home" else f"{TOWNS[town]}_{kind}", atlas, w, h)
    for x, y in product(range(w), range(h)):
        dx, dy = (x == 0) - (x == w - 1), (y == 0) - (y == h - 1)
        if dx or dy:
            a = Art(1, 1)
            left, top = 10 * (dx > 0), 10 * (dy > 0)
            a.rect(0, 0, 16, 16, "#000000")
            a.panel(
                left, top, 6 if dx else 16, 6 if dy else 16, (WOOD, DRIFT, BONE)[town]
            )
            m.lay(a, x, y, "#")
        elif y == 1:
            m.lay(wall(town, x % 4), x, y, "#")
        elif y > 2:
            a = floor(town, kind == "garage", (x * x + y * 3 + x * y) % 5)
            if y == 3:
                a.shade(0, 0, 16, 5)
            if x == 1:
                a.shade(0, 5 * (y == 3), 4, 16 - 5 * (y == 3))
            m.lay(a, x, y)
    door = Art(1, 1)
    door.rect(0, 0, 16, 16, INK)
    for i in range(3):
        door.box(1, i * 5, 14, 5, GOLD, 3 - i)
    m.lay(door, w // 2, h - 1, "D")
    m.events(town + 2, w // 2, h - 1)
    m.spots[TOWNS[town]] = (w // 2, h - 2)
    return m


def home(atlas: Atlas) -> Map:
    m = shell(atlas, 0, "home", 16, 12)
    m.put(f.rug(TEAL), 6, 6, plan=".")
    m.put(f.pane(False), 5, 1, 12, 1)
    m.put(f.picture(), 8, 1)
    m.put(f.stove(), 3, 1)
    m.put(f.shelf(1), 1, 2)
    m.put(f.shelf(0), 6, 2)
    m.put(f.bed(RED), 10, 3)
    m.put(f.bed(TEAL), 13, 3)
    m.put(f.table(), 2, 6)
    m.put(f.stool(), 1, 7, 4, 7, 12, 8)
    m.put(f.plant(), 5, 3, 12, 3, 6, 10, 10, 10)
    m.put(f.engine(SAGE), 13, 7)
    m.put(p.drum(TEAL), 4, 3, 1, 10, 2, 10)
    m.put(p.crate(), 14, 10, 13, 10, 14, 9)
    m.put(f.cat(), 3, 4)
    m.put(f.sacks(), 1, 4, 3, 10, 1, 9)
    m.events(30, 7, 5)
    m.spots["start"] = (7, 7)
    return m


def office(atlas: Atlas, town: int) -> Map:
    m = shell(atlas, town, "office", 16, 12)
    desk, board, side = ((2, 10, 12), (9, 3, 2), (5, 12, 2))[town]
    m.put(f.rug(CLOTH[town]), 6, 7, plan=".")
    m.put(f.posters(), board, 1)
    m.events(32, board, 2, 32, board + 1, 2, 32, board + 2, 2, 31, desk + 2, 5)
    m.put(f.counter(CLOTH[town], False), desk, 5)
    m.put(f.counter(CLOTH[town], True), desk + 3, 5)
    m.put(f.shelf(0), desk, 2)
    m.put(f.shelf(0) if town == 0 else f.radio(), desk + 3, 2)
    m.put(f.pane(town == 1), desk + 2, 1, board - 1, 1)
    m.put(f.table(True), side, 7)
    m.put(f.stool(), side - 1, 8, side + 2, 8)
    m.put(f.plant(), 6, 10, 10, 10)
    m.put(f.safe(), *((7, 2), (14, 2), (10, 2))[town])
    m.put(f.sofa(SAGE), *((12, 5), (1, 5), (1, 5))[town])
    m.put(f.sacks(), 3, 10, 12, 10)
    m.put(f.stove(), (8, 7, 1)[town], 1)
    m.put(
        (f.tread(), p.boat(RED), f.radio())[town],
        *((1, 8), (12, 7), (2, 2, 13, 7))[town],
    )
    m.put(p.crate(), 1, 10, 2, 10, 14, 10)
    m.put(p.drum(TIN), 13, 10)
    return m


def garage(atlas: Atlas, town: int) -> Map:
    m = shell(atlas, town, "garage", 20, 13)
    bay, shop = ((2, 13), (12, 2), (3, 13))[town]
    m.put(f.stain(), bay + 1, 7, 9, 5, bay + 3, 10, 11, 9, plan=".")
    m.put(f.hoist((RUST, TEAL, RED)[town]), bay, 4, plan="^ #")
    m.put(f.tools(), bay + town % 2, 1, bay + 2 + town % 2 * 2, 1)
    m.put(f.pane(town == 1), 8, 1, 11, 1)
    m.put(f.shelf(2), shop, 2, shop + 3, 2)
    m.put(f.counter(IRON, True), shop, 6)
    m.put(f.counter(IRON, False), shop + 3, 6)
    m.put((f.engine(SAGE), p.anchor(), f.radio())[town], 9, 2)
    m.put(f.tread(), bay, 9)
    m.put(
        (f.table(True), p.boat(TEAL), f.hoist(PLUM))[town],
        shop + 1,
        10 - town // 2,
        plan="^ #" if town == 2 else "#",
    )
    m.put(f.engine(TIN), bay + 4, 4)
    m.put(p.tyres(), 1, 11, 2, 11, 1, 10, 18, 3, 18, 4, 7, 11)
    m.put(p.drum(CLOTH[town]), 1, 3, 1, 4, 18, 11, 18, 10)
    m.put(p.crate(), shop + 2, 3, 18, 9, 1, 6, 12, 11)
    m.put(f.safe(), *((18, 5), (7, 2), (12, 2))[town])
    m.events(33, bay + 4, 7, 34 + town, shop + 2, 6)
    return m


def inn(atlas: Atlas, town: int) -> Map:
    m = shell(atlas, town, "inn", 22, 13)
    bar, beds, shop = ((2, 14, 15), (15, 1, 2), (8, 15, 1))[town]
    cloth = CLOTH[town]
    m.put(f.rug(cloth), 9, 7, plan=".")
    m.put(f.shelf(1), bar, 2, bar + 3, 2)
    m.put(p.drum(WOOD), bar + 2, 3, 1, 11, 20, 11, 20, 10)
    m.put(f.counter(cloth, False), bar, 5, bar + 3, 5)
    m.put(f.stool(), bar, 6, bar + 4, 6)
    m.put(f.bed(cloth), beds, 3, beds + 4, 3)
    m.put(f.bed(SAGE), beds + 2, 3)
    m.put(f.pane(town == 1), beds, 1, beds + 5, 1)
    m.put(f.picture(), beds + 2, 1)
    m.put(f.stove(), (9, 13, 6)[town], 1)
    m.put(
        (f.shelf(0), p.nets(), f.radio())[town], *((11, 2), (9, 1), (1, 2, 3, 2))[town]
    )
    m.put(f.counter(WOOD, True), shop, 9)
    m.put(f.counter(WOOD, False), shop + 3, 9)
    m.put(f.shelf(1), shop, 6)
    m.put(p.crate(), shop + 3, 7, shop + 4, 7, 2, 11)
    x = 2 if town == 0 else 15
    m.put(f.table(), x, 8)
    m.put(f.table(True), x + 3, 10 - town % 2)
    m.put(f.stool(), x - 1, 9, x + 2, 11 - town % 2)
    m.put(f.plant(), 9, 11, 13, 11)
    m.put(f.screen(cloth), beds + (6 if town == 1 else -1), 3)
    m.put(f.sacks(), shop + 2, 7, shop + 3, 11, shop + 4, 11)
    m.put(f.cat(), *((9, 4), (13, 4), (5, 4))[town])
    m.put(f.sofa(RUST), *((9, 5), (9, 3), (18, 6))[town])
    m.events(37, bar + 2, 5, 38 + town, shop + 2, 9, 57 + town, beds + 3, 5)
    if town == 1:
        m.events(41, x + 2, 8)
    return m
