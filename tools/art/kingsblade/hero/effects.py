"""Slashes, shots, bursts and particles."""

import numpy as np

from ...canvas import Canvas, Ramp, sheet
from .paint import BLUE, FIRE, GOLD, HIDE, INK, MOSS, PALE, VIOLET, WHITE, Art, along

# Each arc's centre and radii, then the angles of its tail and head.
ARCS = (
    (80, 72, 34, 22, -115, 105), (85, 72, 38, 24, 115, -105),
    (90, 62, 48, 31, -130, 85), (72, 72, 56, 56, -170, 178),
)  # fmt: skip


def slash(row: int, stage: int) -> Canvas:
    art = Art(144, 144)
    x, y, wide, tall, tail, head = ARCS[row]
    far, angle = art.polar(x, y, wide, tall)
    start, end = ((0, 0.55), (0, 1), (0.25, 1.01))[stage]
    t = ((angle - tail) / (head - tail) - start) / (end - start)
    depth = (0.6, 0.8, 0.42)[stage] * (0.65 if row == 3 else 1)
    thick = np.sin(np.clip(t, 0, 1) ** 1.4 * np.pi) * depth + 1e-6
    inward = (1 - far) / thick
    body = (t > 0) & (t < 1) & (inward >= 0) & (inward < 1)
    body &= ~((abs(inward - 0.68) < 0.07) & (t < 0.55))
    if stage == 2:
        body &= (abs(inward - 0.5) > 0.16) & ((t * 6 % 1 > 0.25) | (t > 0.55))
    art.fill(body, PALE, 6 - 2 * np.digitize(inward, [0.48, 0.78]) - stage // 2 * 2)
    if row == 2 and stage == 1:
        art.fill(art.star(121, 77, 22, 8, 10), PALE, 3)
        art.fill(art.star(121, 77, 17, 6, 10), PALE, 6)
    if row == 2 and stage == 2:
        for turn in range(10, 360, 40):
            art.fill(
                art.line(2, *along(121, 77, turn, 13), *along(121, 77, turn, 20)),
                PALE,
                5,
            )
    return art


def shot(row: int, i: int) -> Canvas:
    art = Art(32, 32)
    wave = (0, 1, 0, -1)[i]
    if row == 0:
        blade = art.oval(13, 15.5, 12, 13.4) & ~art.oval(6, 15.5, 11, 13)
        art.fill(
            blade,
            GOLD,
            4 + ~art.oval(8, 15.5, 11, 13) * 1 + ~art.oval(11 + wave, 15.5, 11, 14),
        )
        for k in range(4):
            art.fill(
                art.box(3 + (i + k * 3) % 4 * 2, 8 + k * 5, 14, 8 + k * 5), GOLD, 4
            )
    elif row == 1:
        art.fill(art.box(7, 16, 23, 16), HIDE, 5)
        art.stamp("55... .565. .6666 .443. 43...", 22, 14)
        art.stamp(
            "pp... .RRp. ..... .rRR. rr..."
            if i % 2
            else "Rpp.. .RRR. ..... .rrR. rrr..",
            5,
            14,
        )
        art.outline(INK)
    elif row == 4:
        art.fill(art.poly(7, 16, 14, 12, 27, 16, 14, 20), BLUE, 3)
        art.fill(art.poly(7, 16, 14, 12, 27, 16), BLUE, 5)
        art.fill(
            art.poly(6, 11, 13, 13, 11, 14) | art.poly(6, 21, 13, 19, 11, 18), BLUE, 4
        )
        art.outline(BLUE, 1).glint(12 + i * 4, 15, 2, BLUE)
    elif row == 5:
        for turn in range(i * 15, 360 + i * 15, 60):
            art.fill(art.line(2, 16, 16, *along(16, 16, turn, 7)), MOSS, 5)
        art.dome(art.oval(16, 16, 5 + wave / 2, 5 - wave / 2), MOSS, 4, 0)
        art.stamp("pR... R...R ..... ..R..", 14, 14)
        art.outline(INK)
    else:
        ramp = VIOLET if row == 2 else FIRE
        for size, level in ((6, 2), (4.6, 4), (2.6, 6)):
            tongue = art.poly(
                17,
                16 - size,
                17 - size * 1.8,
                16 - size * 0.7 + wave,
                17 - size,
                15,
                17 - size * 2.4,
                16 - wave * 2,
                17 - size,
                18,
                17 - size * 1.6,
                16 + size * 0.8 + wave,
                17,
                15 + size,
            )
            core = (
                art.oval(17, 16, size)
                if row == 3
                else art.star(17, 16, size * 1.6, size * 0.8)
            )
            art.fill(tongue | core, ramp, level)
        art.outline(ramp).fill(art.oval(8 - i * 2, 10 + i % 2 * 12, 1), ramp, 4)
    return art


def burst(row: int, i: int) -> Canvas:
    art = Art(64, 64)
    if row == 0:
        if i < 3:
            for scale, ramp, level in ((1.0, FIRE, 3), (0.8, GOLD, 5), (0.55, GOLD, 6)):
                art.fill(
                    art.star(32, 32, (13, 23, 19)[i] * scale, (6, 8, 7)[i] * scale, 8),
                    ramp,
                    level,
                )
            art.erase(art.oval(32, 32, 7) & (i == 2))
        for k in range(9 if i > 1 else 0):
            near = 6 + i * 3 + k % 3 * 2
            ends = (*along(32, 32, k * 41, near), *along(32, 32, k * 41, near + 6 - i))
            art.fill(art.line(2 if i < 4 else 1, *ends), FIRE, 8 - i)
    elif row == 1:
        for k in range(8):
            x, y = along(
                32,
                33 - i * 1.5,
                k * 137,
                (3, 8, 11, 14, 16, 18)[i] * (0.55 + k % 3 * 0.25),
            )
            size = (6, 9, 8.5, 7, 5, 3)[i] - k % 2
            puff = art.oval(x, y, size)
            if i > 2:
                puff &= ~art.oval(x + 1, y + size * 0.8, size * 0.7)
            art.dome(puff, WHITE, 4 - (i + 1) // 2 + (i == 5), 0)
    elif row == 2:
        size = (11, 19, 25, 28, 30, 31)[i]
        far, angle = art.polar(31.5, 32, size, size * 0.9)
        depth = (0.6, 0.42, 0.3, 0.2, 0.12, 0.06)[i] * (1 + 0.35 * np.sin(angle / 4.4))
        ring = (far < 1) & (far > 1 - depth) & (angle % 40 > (i - 2) * 8)
        art.fill(
            ring, GOLD if i < 3 else HIDE, 6 - i // 3 - (1 - far) / depth * 3 + 0.9
        )
        for k in range(8):
            if i < 5:
                crack = (
                    *along(32, 32, k * 45, i * 2),
                    *along(32, 32, k * 45 + 14, size * 0.4),
                    *along(32, 32, k * 45, size * 0.65),
                )
                art.fill(
                    art.line(1, *crack), FIRE if i < 2 else HIDE, 4 if i < 2 else 1
                )
            x, y = along(
                32, 32 - (1, 4, 4, 3, 1, 0)[i], k * 45 + 20, size * (0.5 + k % 2 * 0.25)
            )
            r = (2, 3, 3, 3, 2, 1)[i] - k % 2 * 0.6
            rock = Art(64, 64)
            rock.plate(
                rock.poly(x - r, y, x - 1, y - r, x + r, y - 1, x + 1, y + r),
                HIDE,
                3,
                0,
            )
            art.paste(rock.outline(INK))
    else:
        wide = (3, 12, 10, 7, 3, 0)[i]
        art.fill(
            art.oval(32, 52, 10 + i * 3, 4 + i)
            & ~art.oval(32, 52, 6 + i * 3.6, 2 + i * 1.2),
            GOLD,
            4,
        )
        for x in range(-wide, wide + 1) if wide else ():
            edge = abs(x) / wide
            beam = art.box(
                32 + x, 1 + edge * 10 + (x * 5 + i * 3) % 7, 32 + x, 55 - edge**2 * 4
            )
            art.fill(beam, GOLD, int(6.9 - edge * 3.5))
        for k in range(6):
            art.glint(
                12 + k * 8, 54 - k * 13 % 22 - i * 5, 2 if (i + k) % 2 and i < 5 else 1
            )
    return art


def bit(text: str, ramp: Ramp) -> Canvas:
    art = Art(6, 6)
    rows = text.split()
    top = (6 - len(rows)) // 2
    for y, row in enumerate(rows, top):
        for x, char in enumerate(row, top):
            if char != ".":
                art.fill(art.box(x, y, x, y), ramp, int(char))
    return art


BITS = (
    (PALE, "..5.. .464. 56665 .464. ..5..", ".55. 5665 5665 .55.", ".5. 565 .5.", "6"),
    (FIRE, "..2.. .243. 24542 35653 .343.", ".2.. 243. 3542 .33.", ".2. 243 .2.", "3"),
    (BLUE, "5.6.5 .454. 65656 .454. 5.6.5", "5..5 .66. .66. 5..5", ".5. 565 .5.", "5"),
    (MOSS, "..445 .4543 45332 4332. 2....", "..45 .453 432. 2...", ".45 432 2..", "4"),
)


def draw() -> dict[str, Canvas]:
    shadow = Art(24, 8)
    shadow.fill(shadow.oval(11.5, 3.5, 12, 4), INK, 0)
    return {
        "slashes": sheet([slash(r, i) for r in range(4) for i in range(3)], 3),
        "shots": sheet([shot(r, i) for r in range(6) for i in range(4)], 4),
        "bursts": sheet([burst(r, i) for r in range(4) for i in range(6)], 6),
        "bits": sheet([bit(text, row[0]) for row in BITS for text in row[1:]], 4),
        "shadow": shadow,
    }
