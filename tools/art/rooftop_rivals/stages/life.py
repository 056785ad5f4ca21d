"""Onlookers, animals and things that move in the wind. Each loops in eight frames."""

import math
from typing import Literal

import numpy as np

from .palette import CLOTH, CYAN, GLOW, GOLD, RED, SKIN, SLATE, STEEL, WOOD
from .picture import Picture, sprite
from .scenery import wave

Pose = Literal["cheer", "wave", "fold", "eat", "clap"]
Hat = Literal["none", "cap", "helmet", "chef", "bun", "long"]

ARMS: dict[Pose, tuple[tuple[int, ...], ...]] = {
    "cheer": ((7, 18, 6, 9, 33, 18, 34, 9), (7, 28, 6, 19, 33, 28, 34, 19)),
    "wave": ((9, 32, 13, 38, 33, 20, 36, 11), (9, 32, 13, 38, 33, 20, 31, 11)),
    "fold": ((10, 33, 24, 31, 30, 33, 17, 34),) * 2,
    "eat": ((10, 33, 17, 31, 31, 31, 24, 21), (10, 33, 17, 31, 31, 32, 26, 27)),
    "clap": ((10, 33, 19, 27, 30, 33, 22, 27), (9, 33, 14, 27, 31, 33, 27, 27)),
}
"""Left elbow, left hand, right elbow and right hand, on each of two beats."""


def _head(p: Picture, hat: Hat, hair: int, skin: int, shout: bool) -> None:
    if hat == "long":
        p.ball(19, 17, 7.5, 9, hair)
    p.rect(18, 18, 5, 5, skin - 2)
    p.ball(20, 11.5, 6.5, 6.5, hair)
    p.oval(21, 15, 5, 5.5, skin - 1)
    p.oval(21, 14.5, 4.4, 4.6, skin)
    p.poly(hair, 15, 9, 25, 9, 25, 10, 19, 11, 16, 14)
    p.rect(15, 14, 1, 3, skin)
    p.rect(19, 13, 1, 2, SLATE - 4)
    p.rect(23, 13, 1, 2, SLATE - 4)
    p.dots(skin + 1, 21, 14, 21, 15, 18, 16)
    p.rect(20, 17, 3, 1 + shout, RED - 3 if shout else skin - 2)
    if hat in ("cap", "helmet"):
        c = RED if hat == "cap" else GOLD
        top = Picture(16, 7)
        top.ball(7, 6, 6.5, 6, c + 1)
        p.put(top.pixels, 13, 4)
        p.rect(
            12 if hat == "helmet" else 18, 10, 16 if hat == "helmet" else 11, 1, c - 1
        )
    elif hat == "chef":
        p.tube(15, 4, 11, 6, CLOTH + 1)
        p.ball(20, 4, 7.5, 3, CLOTH + 2)
    elif hat == "bun":
        p.ball(16, 5, 3, 3, hair)


def person(frame: int, pose: Pose, shirt: int, hat: Hat, look: int = 0) -> Picture:
    """A figure facing right. `look` varies the skin, hair, clothes and timing."""
    beat = (frame + look) // 2 % 2
    skin, hair = (
        SKIN + (1, 0, -1)[look % 3],
        (WOOD - 2, SLATE - 2, CLOTH - 1, RED - 2)[look % 4],
    )
    out, p = Picture(40, 62), Picture(40, 44)
    legs = (SLATE, STEEL - 1, WOOD - 1)[look % 3]
    for x in (14, 21):
        out.tube(x, 39, 6, 20, legs - 1)
        out.dim(x + 1, 49, 4, 1)
        out.box(x - (x < 20) * 2, 59, 8, 3, WOOD - 2)
    if hat in ("long", "bun"):
        out.poly(shirt - 1, 14, 39, 26, 39, 29, 52, 11, 52)
        for x in (-5, 0, 5):
            out.line(shirt - 2, 20 + x * 0.6, 42, 20 + x, 52)
    p.poly(shirt - 1, 12, 23, 17, 21, 24, 21, 28, 23, 26, 40, 14, 40)
    p.poly(shirt, 13, 23, 17, 21, 23, 22, 23, 36, 15, 38)
    p.line(shirt + 1, 13, 23, 17, 22)
    if look % 2:
        p.rect(19, 23, 4, 16, CLOTH)
    p.rect(14, 39, 13, 2, legs - 2)
    _head(p, hat, hair, skin, pose in ("cheer", "wave") and not beat)
    arms = ARMS[pose][beat]
    for shoulder, (ex, ey, hx, hy) in ((13, arms[:4]), (27, arms[4:])):
        p.line(shirt - 2, shoulder, 25, ex, ey + 1, hx, hy + 1, width=4)
        p.line(skin - 1, ex, ey, hx, hy, width=3)
        p.beam(shirt, shoulder, 24, ex, ey, width=4)
        p.ball(hx + 0.5, hy + 0.5, 2.2, 2.2, skin)
    if pose == "eat":
        p.poly(CLOTH + 1, 14, 27, 24, 27, 21, 31, 17, 31)
        p.rect(15, 27, 9, 1, GOLD + 1)
        p.line(GOLD + 2, arms[6] + 3, arms[7] - 2, arms[6] - 4, arms[7])
    out.put(p.pixels, 0, beat)
    return out


def cat(frame: int, fur: int) -> Picture:
    p, swish = Picture(28, 20), wave(frame)
    p.line(fur - 1, 14, 18, 20, 17, 22 + swish, 13, 22 + swish * 3, 8, width=2)
    p.ball(12, 15, 6, 6, fur)
    p.ball(9, 11, 3.5, 6, fur)
    p.ball(9, 6.5, 4.6, 3.8, fur)
    p.poly(fur, 5, 5, 5, 0, 8, 3, 9, 3, 12, 0, 12, 5)
    p.dots(fur - 2, 13, 11, 14, 12, 15, 14, 16, 14, 14, 16, 15, 16, 9, 17, 9, 18, 9, 19)
    p.rect(7, 10, 3, 3, CLOTH)
    eyes = GLOW + 2 if fur // 8 == SLATE // 8 else SLATE - 3
    p.dots(fur - 2 if frame == 5 else eyes, 6, 6, 7, 6, 10, 6, 11, 6)
    p.dots(RED + 1, 8, 8)
    return p


def pigeon(frame: int) -> Picture:
    up = "......bb.. ......bek .....ggb.. ..aaaag... cabbaaa... .ccaaa.... ....k....."
    down = (
        ".......... .......... c......... .caaaa.... ..bbaagb.. ...aaagbe. ....k...k."
    )
    text = down if frame % 8 in (2, 4) else up
    return sprite(
        text, a=STEEL + 2, b=STEEL, c=STEEL - 1, e=CLOTH + 2, g=CYAN - 1, k=RED + 1
    )


def bird(p: Picture, x: int, y: int, frame: int, colour: int) -> None:
    tip = round(wave(frame * 2) * 2)
    p.line(colour, x - 4, y - tip, x - 2, y - 1, x, y, x + 2, y - 1, x + 4, y - tip)


def bat(frame: int, colour: int) -> Picture:
    up = "x.........x xx..x.x..xx xxx.xxx.xxx .xxxxxxxxx. ..x.xxx.x.. .....x....."
    down = "........... ....x.x.... ..xxxxxxx.. .xxxxxxxxx. xxx.xxx.xxx x....x....x"
    return sprite(up if frame % 2 else down, x=colour)


def smoke(p: Picture, x: int, y: int, frame: int, c: int, puffs: int = 6) -> None:
    """Puffs that rise one place each loop, and thin out as they go."""
    art, tall = Picture(64, 80), 78
    for i in reversed(range(puffs)):
        age = i + frame / 8
        r = (1.8 + age * 1.3) * min(1, (puffs - age) * 0.8) + 0.3
        art.ball(16 + age**1.7 + math.sin(age * 2) * 2, tall - age * 8, r * 1.2, r, c)
    v, u = np.indices((80, 64))
    art.pixels[(v < tall - puffs * 3) & ((u + v) % 2 == 0)] = 0
    art.pixels[(v < tall - puffs * 6.5) & (v % 2 == 0)] = 0
    p.put(art.pixels, x - 16, y - tall)


def washing(p: Picture, x: int, y: int, frame: int, c: int, kind: int) -> None:
    """A sheet, a shirt or trousers, pegged at (x, y)."""
    art = Picture(20, 28)
    if kind == 0:
        art.rect(0, 0, 20, 27, c)
        art.rect(0, 21, 20, 2, RED + 1)
    elif kind == 1:
        art.poly(c, 3, 0, 16, 0, 19, 6, 16, 8, 15, 5, 15, 18, 4, 18, 4, 5, 3, 8, 0, 6)
        art.rect(8, 0, 4, 2, c - 2)
    else:
        art.poly(c, 4, 0, 15, 0, 17, 23, 12, 23, 10, 7, 7, 23, 2, 23)
    for row in range(28):
        sway = wave(frame, x / 70 - row / 36)
        art.dim(round(6 + sway * 2), row, row // 9 + 1, 1)
        art.dim(round(13 + sway), row, 2, 1, -1)
        p.put(art.pixels[row : row + 1], x + round((sway + 0.7) * row / 9), y + row)
    p.rect(x + 4, y - 1, 1, 3, WOOD + 2)
    p.rect(x + 15, y - 1, 1, 3, WOOD + 2)


def flag(p: Picture, x: int, y: int, frame: int, c: int, stripe: int) -> None:
    for i in range(24):
        ripple = wave(frame, -i / 18)
        shade = (c, stripe)[i // 5 % 2] + round(wave(frame, 0.25 - i / 18))
        p.rect(x + i, y + round(ripple * i / 10 + i / 5), 1, 10 - i // 4, shade)
