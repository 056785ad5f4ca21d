"""The hero: a jointed figure posed for each facing."""

from typing import NamedTuple

import numpy as np

from ...canvas import Canvas, grid, sheet
from .paint import GOLD, GREY, HIDE, INK, LEGEND, RED, SKIN, WHITE, Art, along

DOWN, LEFT, RIGHT, UP = range(4)
FRONT = """
.....443..... ...4455433... ..445544333.. .44544443332. .45443333332. 4443111113322
4431dbbdd1322 431dbsbsdd132 431SkSSSks132 331fkfffkS122 .32sSffSSs21. ..22sSSSs21.."""
SIDE = """
.....4444.... ...44555443.. .44455444443. 4444444433333 3344443311112 .23444331dbbd
..3343 ..33433 ..23333 ..22333 ...2233 ....222"""
PROFILE = ".31dbsb 31dSSkS. 31sSfkff .1sSffS. .21sSS.."
BACK = """
.....443..... ...4455433... ..445544333.. .44554443332. .45544433332. 4454443433322
4444443433322 4344443333222 3334443332222 2333343322221 .22333322211. ..222332111.."""


class Pose(NamedTuple):
    lean: int = 0
    drop: int = 0
    stride: int = 0
    wind: int = 0
    flutter: int = 0
    swing: int | None = None  # The sword's angle, clockwise from straight ahead.
    reach: int = 9
    smash: int = 0  # The stage of the overhead blow.
    hurt: bool = False


DASH = Pose(5, 3, 8, 10, 0, 160)
POSES = (
    Pose(), Pose(drop=1, flutter=1),
    Pose(1, 0, 5, 4, 0), Pose(1, 1, 3, 3, 1), Pose(1, -1, -1, 4, 2),
    Pose(1, 0, -5, 5, 0), Pose(1, 1, -3, 3, 1), Pose(1, -1, 1, 4, 2),
    Pose(-2, 1, -3, 0, 1, -135), Pose(3, 2, 6, 6, 0, 5, 10), Pose(2, 2, 5, 3, 2, 58),
    Pose(-1, 2, 4, 1, 2, 135), Pose(4, 1, -6, 7, 1, -8, 9), Pose(2, 0, -5, 3, 0, -52),
    Pose(-2, -6, 3, 2, 2, smash=1), Pose(4, 4, 7, 8, -3, smash=2),
    Pose(3, 4, 6, 2, 1, smash=3),
    DASH, Pose(-4, 0, 3, -2, -2, -110, hurt=True),
)  # fmt: skip
# The hands, from the chest, and the sword's angle at each stage of the overhead blow.
SMASH = {
    DOWN: ((4, -16, -15), (0, 4, 90), (-1, 5, 102)),
    RIGHT: ((-6, -13, -160), (6, 2, 18), (6, 3, 36)),
    UP: ((-3, -17, 170), (0, -15, -90), (4, -11, -68)),
}


def sword(x: float, y: float, angle: float, king: bool) -> Canvas:
    art = Art(64, 64)
    rows, columns = np.indices((64, 64))
    dx, dy = along(0, 0, angle, 1)
    u = (columns - x) * dx + (rows - y) * dy
    v = ((rows - y) * dx - (columns - x) * dy) * (1 if dx - dy > 0 else -1)
    length = 22 if king else 14
    while not all(1 <= p <= 62 for p in along(x, y, angle, length)):
        length -= 1
    blade = (u > 2) & (abs(v) < np.minimum(2.1 if king else 1.5, (length - u) * 0.6))
    art.fill(blade, WHITE if king else GREY, np.where(v < 0.4, 5 + king, 3 + king))
    if king:
        art.fill(blade & (abs(v) < 0.6) & (u < length - 5), GOLD, 4)
    art.fill((abs(u + 1) < 3) & (abs(v) < 0.9), GOLD, 3)
    art.fill((abs(u - 2.5) < 1) & (abs(v) < 3.6 + king), GOLD, 4 - (v > 0))
    art.dome(art.oval(x, y, 1.7), SKIN, 3, 0)
    art.outline(INK)
    return art


def smear(
    art: Art, hand: tuple[float, float], angle: float, turn: int, king: bool
) -> None:
    """The blur behind a blade, which tells a cut from a thrust."""
    reach = min(20 if king else 14, hand[1] + 1, 63 - hand[1], 63 - hand[0])
    far, bearing = art.polar(*hand, reach, reach)
    behind = (angle - bearing) * turn % 360 / 85
    blur = (behind < 1) & (far < 1 - behind * 0.1) & (far > 0.35 + behind * 0.55)
    art.fill(blur, GOLD if king else GREY, 6 - (far < 0.8) - (behind > 0.55) * 1)


def head(view: int, king: bool, hurt: bool) -> Canvas:
    art = Art(15, 14)
    legend = LEGEND | ({str(i): (WHITE, i) for i in range(1, 7)} if king else {})
    art.paste(grid({DOWN: FRONT, RIGHT: SIDE, UP: BACK}[view], legend), 1, 1)
    if view == RIGHT:
        art.paste(grid(PROFILE.replace(".", "3", 1), legend), 6, 7)
        art.fill(art.box(6, 10, 6, 11), WHITE if king else GREY, 2)
    if hurt and view != UP:
        art.stamp(
            *(("SSSSSSS kkfffkk SSSmSSS", 4, 9) if view == DOWN else ("SS kk", 10, 8))
        )
    if king and view == RIGHT:
        art.stamp("....y..y.Y ..GGyyyyRy", 4, 4)
    elif king:
        art.stamp("..y..Y..y.. Gyyyy" + ("R" if view == DOWN else "y") + "yyGGg", 2, 4)
    return art.outline(INK)


def legs(art: Art, pose: Pose, view: int, x: int, y: int) -> None:
    floor = 44 + (pose.drop - 1 if pose.smash == 1 else 0)
    for side in (-1, 1):
        step = pose.stride * side
        if view == RIGHT:
            foot = 32 + (step or side * 2)
            sole = floor - (2 if step < 0 and pose.wind > 3 else 0)
        else:
            foot = 32 + side * (5 if pose.smash or pose.swing is not None else 3)
            sole = floor + max(-4, min(1, step * (1 if view == DOWN else -1)))
        art.fill(art.line(3, x + side * 2, y + 5, foot, sole - 1), GREY, 1 + (side > 0))
        art.plate(
            art.box(foot - 1, sole - 2, foot + 1 + (view == RIGHT), sole + 1),
            HIDE,
            3,
            0,
        )


def cloak(art: Art, pose: Pose, view: int, x: int, y: int, king: bool) -> None:
    wind, flap = pose.wind, pose.flutter
    if view == RIGHT:
        hem, tail = y + 9 - wind // 2 + flap, x - 8 - wind
        mask = art.poly(
            x + 1,
            y - 4,
            x - 4,
            y - 4,
            x - 7 - wind / 2,
            y + 1,
            tail,
            hem - 1,
            tail + 3,
            hem - 1,
            tail + 4,
            hem + 1,
            x - 3,
            y + 7,
            x - 1,
            y + 2,
        )
        folds = art.line(1, x - 4, y, tail + 4, hem)
    else:
        hem, wide = min(42, y + 10 - wind // 2), 8 + wind // 3
        sway = flap - 1 if wind else flap
        mask = art.poly(
            x - 5,
            y - 4,
            x + 5,
            y - 4,
            x + 7,
            y,
            x + wide + sway,
            hem - 1,
            x + 4 + sway,
            hem,
            x + 2,
            hem - 1,
            x - 2 + sway,
            hem + 1,
            x - 5,
            hem - 1,
            x - wide + sway,
            hem,
            x - 7,
            y,
        )
        folds = art.line(1, x - 2, y + 1, x - 4 + sway, hem) | art.line(
            1, x + 2, y, x + 3 + sway, hem
        )
    art.plate(mask, WHITE if king else GREY, 3 + king - (view == DOWN), 0)
    art.shade(folds & mask, -1)
    if king:
        art.fill(mask & ~np.roll(mask, -2, axis=0), GOLD, 3)


def scarf(art: Art, pose: Pose, view: int, x: int, y: int) -> None:
    wind, flap = abs(pose.wind), pose.flutter
    way = -1 if view == RIGHT else 1
    tip = (x + way * (8 + wind), y + 4 - wind * 1.3 + flap * 1.5)
    bend = (x + way * (6 + wind / 2), y - 1 - wind / 2 - flap / 2)
    art.plate(
        art.line(3, x + way * 3, y - 3, *bend) | art.line(2, *bend, *tip), RED, 3, 0
    )


def figure(pose: Pose, facing: int, king: bool) -> Canvas:
    view = RIGHT if facing == LEFT else facing
    x, y = 32, 31 + pose.drop
    if view == RIGHT:
        x += pose.lean
    else:
        y += int(pose.lean / 2) * (1 if view == DOWN else -1)
    y = min(y, 36)
    hand: tuple[float, float]
    if pose.smash:
        dx, dy, angle = SMASH[view][pose.smash - 1]
        hand = (x + dx, y + dy)
    elif pose.swing is not None:
        cutting = pose is not DASH and not pose.hurt
        # The slash is turned rather than mirrored, so the left-facing swing is too.
        angle = {DOWN: 90, RIGHT: 0, UP: -90}[view] + pose.swing * (
            -1 if facing == LEFT and cutting else 1
        )
        hand = along(x, y, angle, pose.reach - (view != UP))
        if view == UP and abs(pose.swing) < 20:
            hand = (x + (5 if pose.swing > 0 else -5), y - 14)
        elif view == RIGHT and abs(pose.swing) < 20:
            hand = (x + pose.reach - 3 * king, y)
    elif view == RIGHT:
        hand, angle = (x + 3 - pose.stride // 2, y + 4), -28 - pose.stride * 3
    else:
        way = -1 if view == DOWN else 1
        hand, angle = (
            (x + way * 8, y + 4 - pose.stride // 3),
            -90 + way * (24 + pose.stride * 2),
        )
    art, arms = Art(64, 64), Art(64, 64)
    shoulder = 0 if view == RIGHT else 5 if hand[0] > x else -5
    arms.plate(arms.line(3, x + shoulder, y - 1, *hand), HIDE, 3, 0)
    if pose.smash:
        arms.plate(
            arms.line(3, x - shoulder + 2 * (view == RIGHT), y - 1, *hand), HIDE, 3, 0
        )
    if view == DOWN:
        scarf(art, pose, view, x, y)
        cloak(art, pose, view, x, y, king)
    legs(art, pose, view, x, y)
    if view == DOWN:
        art.stamp(
            "dBttBBBbd dbBtBBdbd dBbBBdBbd dBBbdBBbd dBBdBBbbd kddyYyddk dBBgGgbbd dBBbdBbbd",
            x - 4,
            y - 1,
        )
        for side in (-1, 1):
            art.plate(
                art.oval(x + side * 5.5, y - 1, 2.6, 2.2), GOLD if king else GREY, 3, 0
            )
        if not pose.smash:
            art.stamp("bB bB Sf sS", x - shoulder * 6 // 5, y + 1 + pose.stride // 3)
    else:
        if view == RIGHT:
            art.stamp(
                "bbBBBtB. bbBBttBB bbBBBtBB bbBBBBBb bbbBBBBb ddddddyY bbBBBBGg bbBbBBBb",
                x - 4,
                y - 1,
            )
        cloak(art, pose, view, x, y, king)
        scarf(art, pose, view, x, y)
    art.outline(INK)
    out, blade = Art(64, 64), sword(round(hand[0]), round(hand[1]), angle, king)
    arms.outline(HIDE)
    behind = (view == UP and pose.smash != 1) or (hand[1] < y - 3 and not pose.smash)
    if pose.swing is not None and abs(pose.swing) < 20:
        clockwise = (pose.swing > 0) != (facing == LEFT)
        smear(out, hand, angle, 1 if clockwise else -1, king)
    elif pose.smash == 2:
        if view == RIGHT:
            smear(out, hand, angle, 1, king)
        tip = along(hand[0], hand[1], angle, 17 if king else 13)
        out.fill(out.star(tip[0], max(7, min(56, tip[1])), 7, 3, 8), GOLD, 5)
    if behind:
        out.paste(arms)
        out.paste(blade)
    out.paste(art)
    if pose.smash == 1 and view != RIGHT:
        out.paste(arms)
    nod = (pose.lean > 2) - pose.hurt if view == RIGHT else 0
    out.paste(head(view, king, pose.hurt), x - 7 + nod, y - 16)
    out.stamp("rRppppRRRr. .rRRRRRrrm. ...rrrm....", x - 5, y - 3)
    if not behind:
        if pose.smash != 1 or view == RIGHT:
            out.paste(arms)
        out.paste(blade)
    return out.flipped() if facing == LEFT else out


def fallen(facing: int, king: bool) -> Canvas:
    art = Art(64, 64)
    cloth = WHITE if king else GREY
    art.plate(art.line(3, 26, 41, 17, 41, 17, 44) | art.line(3, 27, 44, 21, 45), HIDE)
    art.dome(art.poly(22, 40, 27, 36, 36, 35, 39, 44, 31, 46, 28, 44, 24, 45), cloth)
    art.shade(art.line(1, 26, 41, 34, 38) | art.line(1, 30, 43, 35, 41), -1)
    art.dome(art.oval(42, 40, 6, 5) | art.poly(37, 33, 43, 36, 38, 39), cloth)
    art.plate(art.line(2, 36, 36, 37, 44, 33, 47, 28, 47), RED)
    art.stamp("1dbd 1Skk .sSS", 43, 41)
    art.outline(INK).paste(sword(46, 49, 172, king))
    return art.flipped() if facing in (LEFT, UP) else art


def draw() -> dict[str, Canvas]:
    sheets = {}
    for name, king in (("hero", False), ("hero_king", True)):
        frames: list[Canvas] = []
        for facing in range(4):
            frames += [figure(pose, facing, king) for pose in POSES]
            frames.append(fallen(facing, king))
        sheets[name] = sheet(frames, 20)
    return sheets
