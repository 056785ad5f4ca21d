"""The Burrow Gang's bodies and poses: 0-5 walk, 6-9 eat, 10-13 fall and 14-15 special."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from ..canvas import Canvas, Ramp
from ..shapes import Point
from . import heads
from .faces import eye, stars
from .palette import (
    BLUE,
    COAL,
    CREAM,
    FUR,
    GOLD,
    OLIVE,
    ORANGE,
    PINK,
    PLUM,
    RED,
    SNOW,
    STEEL,
    STONE,
    TAN,
    TEAL,
    WOOD,
)
from .rig import Rig, framed


@dataclass(frozen=True)
class Pest:
    head: Callable[[Rig, str, float, float], None]
    fur: Ramp
    coat: Ramp
    paws: Ramp
    girth: float = 10
    legs: float = 8
    size: float = 1
    stride: float = 6
    hat: Callable[[Rig], None] | None = None
    gear: str = ""


@dataclass(frozen=True)
class Pose:
    near_foot: Point = (4, 0)
    far_foot: Point = (-4, 0)
    near_hand: Point = (5, -3)
    far_hand: Point = (-12, -6)
    bob: float = 0
    lean: float = 0
    nod: float = 0
    gape: float = 0
    swing: float = 0
    mood: str = "cross"


FROG = Pest(heads.frog, OLIVE, PLUM, OLIVE, 9, 11)
HEDGEHOG = Pest(heads.hedgehog, TAN, TEAL, CREAM, 10, 7)
BARON = Pest(heads.badger, STEEL, PLUM, SNOW, 13, 7, 1.1)
PESTS = {
    "mole": Pest(heads.mole, FUR, RED, PINK),
    "pot": Pest(heads.mole, FUR, BLUE, PINK, hat=heads.pot),
    "kettle": Pest(heads.mole, FUR, ORANGE, PINK, 13, 7, 1.06, 5, heads.kettle),
    "hare": Pest(heads.hare, TAN, BLUE, CREAM, 7, 11, 0.96, 10),
    "frog": replace(FROG, gear="rake"),
    "toad": FROG,
    "hedgehog": replace(HEDGEHOG, gear="lid"),
    "urchin": HEDGEHOG,
    "mouse": Pest(heads.mouse, STONE, RED, PINK, 9, 6, 0.55, 8),
    "boar": Pest(heads.boar, WOOD, TEAL, FUR, 14, 6, 1.27, 4, gear="mallet"),
}


def _pose(p: Pest, f: int) -> Pose:
    if f < 6:
        cos, sin = math.cos(f * math.tau / 6), math.sin(f * math.tau / 6)
        lift = p.stride * 0.65
        return Pose(
            (1 - cos * p.stride, min(0, sin * lift)),
            (cos * p.stride - 1, min(0, -sin * lift)),
            (2 + cos * 7, -4 - abs(cos) * 2),
            (-p.girth - cos * 4, -7 - cos * 2),
            bob=(1, 0, -1)[f % 3],
            lean=-p.stride * (1.6 if p.stride > 8 else 0.7),
            nod=cos * 3 + p.stride * 0.6,
            swing=(1, 0, -1)[f % 3],
        )
    if f < 10:
        i = f - 6
        return Pose(
            near_hand=((-8, -8), (-14, -9), (-10, -12), (-6, -9))[i],
            far_hand=((-17, -11), (-18, -7), (-15, -10), (-15, -13))[i],
            bob=(-1, 0, 2, 1)[i],
            lean=(2, -12, -18, -7)[i],
            nod=(14, 14, 0, 3)[i],
            gape=(3, 5, 0, 1)[i],
            swing=(1, -1, 0, 1)[i],
            mood=("open", "cross", "shut", "happy")[i],
        )
    if f < 14:
        kick = (0, 4, 0, 2)[f - 10]
        return Pose(
            (-4, -kick),
            (-10, -3 - kick),
            (7, -4),
            (-16, -9 + kick),
            gape=1.5,
            swing=-1,
            mood="wide" if f == 10 else "dizzy",
        )
    if p.gear == "rake":
        if f == 14:
            return Pose(
                (13, -2), (8, 0), (-10, -17), (-12, -22), lean=-18, nod=15, mood="open"
            )
        return Pose(
            (-14, -12),
            (-18, -16),
            (12, -7),
            (10, -2),
            lean=20,
            nod=-15,
            gape=3,
            mood="happy",
        )
    return Pose(bob=f - 14, swing=f - 14)


def _arm(b: Rig, p: Pest, x: float, hand: Point, level: int) -> None:
    elbow = ((x + hand[0]) / 2 + 1.5, (hand[1] - 14) / 2 + 1)
    width = 2 + p.girth * 0.3
    b.part(b.taper(width, width - 1, x, -14, *elbow, *hand), p.fur, level)
    b.part(b.line(x, -14, *elbow, width=width + 0.6), CREAM, level + 1)
    paw = b.at(*hand)
    paw.ball(0, 0, width * 0.62, width * 0.56, p.paws, level)
    if p.fur == FUR:
        for y in (-2, 0.5, 3):
            paw.paint(paw.line(-2.5, y * 0.7, -5, y + 0.5), CREAM, 5)


def _leg(r: Rig, p: Pest, x: float, foot: Point, hip: float, level: int) -> None:
    fx, fy = foot
    r.part(
        r.taper(
            p.girth * 0.5 + 2,
            3.5,
            x,
            hip - 1,
            (x + fx) / 2 - 1,
            (hip + fy) / 2 - 1,
            fx,
            fy - 3,
        ),
        p.fur,
        level,
    )
    shoe = r.at(fx, fy - 2, -fy * 4 if fx < 0 else fy * 6)
    shoe.ball(-2, 0, 3 + p.legs * 0.3, 2.3, p.paws, level)
    shoe.shade(shoe.dots(-5, 0, -3, 0))


def _tail(b: Rig, p: Pest, swing: float, lying: bool) -> None:
    if p.head is heads.hedgehog:
        b.part(b.star(6, -10, 15, 10, 12), WOOD, 2)
        for turn in range(45, 170, 24):
            b.leaf(5, -10, turn + swing * 3, 16, 2, WOOD, 4)
    elif p.head is heads.hare:
        b.part(b.star(9, -2, 4.6, 3.4, 7), CREAM, 5)
    elif p.head is heads.mouse and not lying:
        b.part(b.curve(7, -1, 16, -2, 19, -11 + swing * 2, 25, -15, width=2), PINK)
    elif p.head is not heads.frog and not lying:
        b.part(
            b.taper(3, 1.5, p.girth - 2, -1, p.girth + 3, -2, p.girth + 5, -5 + swing),
            PINK,
        )


def _torso(b: Rig, p: Pest) -> None:
    g = p.girth
    body = b.part(
        b.blob(-g * 0.7, -17, g * 0.6, -19, g, -8, g * 0.7, 1, -g * 0.6, 1, -g, -7),
        p.fur,
    )
    b.tint(body & b.oval(-g * 0.55, -9, g * 0.5, 10), CREAM, 1)
    seam = -g * 0.5
    gap = b.poly(seam - 4, -20, seam + 5, -20, seam, -9) | b.poly(
        seam, -5, seam + 4, 0, seam - 4, 0
    )
    coat = body & ~gap & (b.y < -1.5)
    b.part(coat, p.coat, ink=False)
    b.shade(coat & b.line(seam, -9, seam, -4))
    b.paint(b.dots(seam + 1, -9, seam + 1, -6), GOLD, 4)
    b.paint(b.line(seam + 5, -5.5, seam + 8, -5.5), p.coat, 1)


def _rake(r: Rig) -> None:
    r.part(r.line(0, 16, 0, -27, width=2.2), TAN, 4)
    for x in range(-6, 7, 3):
        r.paint(r.line(x + 0.5, -28, x + 0.5, -32), STEEL, 5)
    r.slab(-7, -28, 15, 2.5, STEEL, 4)


def _lid(r: Rig) -> None:
    r.ball(1, 0, 8, 14, STEEL, 2)
    r.ball(0, 0, 7.5, 14, STEEL, 4)
    r.shade(r.oval(-0.5, 0, 5.6, 11) & ~r.oval(-1, 0, 4.6, 10), -2)
    r.tint(r.oval(3, 8, 2.5, 2) | r.oval(-3, -9, 1.2), WOOD)
    r.part(r.line(-2, -4, -2, 4, width=3), STEEL, 3)


def _mallet(r: Rig) -> None:
    r.part(r.line(0, 3, 0, -17, width=2.6), TAN)
    block = r.part(r.blob(-7, -23, 0, -24, 7, -23, 7, -15, 0, -14, -7, -15), TAN, 4)
    r.tint(block & (abs(abs(r.x) - 4.5) < 1), STEEL, -1)
    r.shade(r.line(-2, -20, 2, -20) | r.line(-1, -17, 2, -17))


def _walker(root: Rig, p: Pest, f: int, pose: Pose) -> None:
    fallen = 10 < f < 14
    r = root.at(0, 0, 0, p.size)
    brute = p.gear == "mallet"
    if 10 <= f < 14:
        turn = ((8, 20, 30, 27) if brute else (14, 48, 84, 80))[f - 10]
        x, y = (
            ((0, 0), (-3, -1), (-6, 0), (-6, 0))
            if brute
            else ((-2, -1), (-12, -7), (-19, 1 - p.girth), (-19, 1 - p.girth))
        )[f - 10]
        r = r.at(x, y, turn)
    elif p.gear == "rake" and f > 13:
        _rake(r.at(-13, -18, 8) if f == 14 else r.at(13, -19, -12))
        r = r.at(3, -10) if f == 14 else r.at(0, -9)
    elif 6 <= f < 10:
        r = r.at(3, 0)
    hip = pose.bob - p.legs
    b = r.at(0, hip, pose.lean)
    swing = 28 + pose.swing * 3
    if brute and 6 <= f < 10:
        hand = ((5, -15), (0, -15), (-1, -10), (0, -9))[f - 6]
        swing = (40, -50, -105, -85)[f - 6]
        pose = replace(pose, near_hand=hand, far_hand=(-9, -8))
        b = r.at(0, hip, pose.lean * 0.5)
    elif brute and not fallen:
        pose = replace(pose, near_hand=(8, -12))
        swing -= 10
    _tail(b, p, pose.swing, fallen)
    if p.gear == "rake" and f < 11:
        pose = replace(pose, far_hand=(-15, -8))
        _rake(b.at(-15, -8, pose.swing * 3 - 10 - pose.lean * 0.7))
    _arm(b, p, -p.girth * 0.5, pose.far_hand, 2)
    _leg(r, p, -3, pose.far_foot, hip, 2)
    _leg(r, p, 3, pose.near_foot, hip, 3)
    _torso(b, p)
    h = b.at(-4 if brute else -2, -24, pose.nod)
    p.head(h, pose.mood, pose.gape, pose.swing)
    if p.hat and not fallen:
        p.hat(h)
    if brute and not fallen:
        _mallet(b.at(*pose.near_hand, swing))
    _arm(b, p, p.girth * 0.45, pose.near_hand, 3)
    if p.gear == "lid" and not fallen:
        _lid(r.at(-15, hip - (4 if 6 <= f < 10 else 7), pose.swing * 3))
    if f in (12, 13):
        stars(root, 12 * p.size, -53 if brute else -34 * p.size - 3, f)


def _magpie(root: Rig, f: int) -> None:
    down = 10 <= f < 14
    beat = (f / 6 if f < 6 else (f - 6) / 4 if f < 10 else f / 2) * math.tau
    flap = math.cos(beat)
    r = root.at(-3, -27 + flap * 2)
    if down:
        r = root.at(*((-2, -28, 20), (-2, -22, 70), (0, -9, 160), (0, -9, 165))[f - 10])
        flap = 0.1
    r.leaf(-1, -3, 65 - flap * 65, 22, 4.5, COAL)
    for turn, ramp in ((88, BLUE), (108, PLUM), (98, TEAL)):
        r.leaf(6, 1, turn + flap * 5, 26 if ramp == TEAL else 22, 2.8, ramp, 2)
    for x in (-2, 3):
        r.paint(r.line(x, 7, x + 2, 12, x - 1, 13, width=1.3), GOLD, 3)
    body = r.ball(0, 1, 11, 8, COAL)
    r.tint(body & r.oval(0, 7, 9, 6), SNOW, 1)
    r.tint(body & (r.x < -1) & (r.y < 6), RED)
    r.paint(r.dots(-7, 3, -5, 5), GOLD, 4)
    h = r.at(-10, -7)
    for turn in (20, 55):
        h.leaf(1, -4, turn, 8, 1.8, COAL, 4)
    h.ball(0, 0, 7.5, 7, COAL, 4)
    h.part(h.poly(-5, 1, -13, 4 + down * 2, -4, 5), GOLD, 2)
    h.part(h.poly(-5, -2, -10, -1, -16, 2, -5, 2.5), GOLD)
    eye(h, -1, -1, "dizzy" if down else "cross", -1, 1)
    w = r.at(2, -2, 85 - flap * 65)
    for turn, length in ((42, 14), (28, 18), (14, 21), (0, 23)):
        feather = w.leaf(0, 0, turn, length, 2.9, BLUE, 2)
        w.tint(feather & ~w.oval(0, 0, length * 0.66), SNOW, 2)
    w.part(w.oval(1, -4, 4, 6), BLUE, ink=False)
    if f in (12, 13):
        stars(root, 10, -22, f)


NAMES = (*PESTS, "magpie")


def pest(name: str, frame: int, scale: float = 1) -> Canvas:
    if name == "magpie":
        return framed(lambda r: _magpie(r, frame), 64, 60, scale)
    p = PESTS[name]
    return framed(lambda r: _walker(r, p, frame, _pose(p, frame)), 64, 60, scale)


def guest(name: str, scale: float, mood: str = "happy") -> Canvas:
    """One of the gang at supper, unarmed and cheering."""
    p = replace(BARON if name == "baron" else PESTS[name], gear="")
    pose = Pose(far_hand=(-20, -21), near_hand=(-2, -7), nod=8, gape=2, mood=mood)
    return framed(lambda r: _walker(r, p, 0, pose), 72, 68, scale)
