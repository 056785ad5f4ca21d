"""The fighters at full length, in the coordinates of their portraits' heads."""

from ...canvas import Canvas, Ramp
from ...shapes import Mask
from . import bo, juno, pepper, wick
from .brush import Brush
from .features import rim_light
from .palette import (
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    JADE,
    PALE,
    PLUM,
    RED,
    RUDDY,
    SOOT,
    STEEL,
    TAN,
    TEAL,
    WHITE,
    WOOD,
)
from .portraits import FIGHTERS

SIZE = 140
"""A figure stands on the middle of the bottom edge of a square this wide."""


def fist(b: Brush, x: float, y: float, size: float, skin: Ramp) -> None:
    f = Brush(b.c, b.place(x, y), b.scale * size / 8)
    b.part(f.area("M-7 -4 Q-6 -8 0 -8 L6 -7 Q9 0 6 6 L-3 8 Q-8 5 -7 -4"), skin, 4, 3)
    f.line("M1 -3 6 -3 M1 1 6 1 M-3 -4 0 -3 0 3", skin, 2)


def cloth(b: Brush, shape: str, ramp: Ramp, level: int, folds: str = "") -> Mask:
    mask = b.part(shape, ramp, level, 6)
    if folds:
        b.line(folds, ramp, level - 2, mask)
    return mask


def courier(b: Brush) -> None:
    cloth(b, "M24 146 38 152 Q28 170 14 186 L5 182 Q10 160 24 146", SOOT, 4)
    cloth(b, "M70 148 86 144 Q90 164 85 186 L75 186 Q68 166 70 148", SOOT, 4)
    b.part("M5 176 18 181 15 187 2 182 M74 178 87 178 86 185 74 185", WHITE, 5)
    b.part("M2 182 15 186 24 193 24 198 -2 198 M73 184 87 184 Q102 189 102 198 L72 198", WHITE, 5, 3)  # fmt: skip
    b.paint("M-2 195 24 195 24 198 -2 198 M72 195 102 195 102 198 72 198", RED, 3)
    shorts = "M33 112 63 112 Q82 126 88 145 L70 153 52 136 38 156 21 147 Q26 126 33 112"
    cloth(b, shorts, TEAL, 3, "M52 136 54 126")
    b.line("M35 120 25 146 M66 120 Q78 130 83 145", TEAL, 5)
    cloth(b, "M8 104 33 108 30 132 Q14 134 5 126", WOOD, 3, "M7 116 31 120")
    b.part("M16 115 22 116 21 123 15 122", GOLD, 4, 0)
    cloth(b, "M60 72 Q72 72 83 86 L95 74 104 84 Q92 102 82 103 L62 92", RED, 3, "M83 86 82 94")  # fmt: skip
    fist(b, 103, 73, 8.5, BROWN)
    cloth(b, "M40 67 62 68 Q72 86 66 112 L31 112 Q24 84 40 67", RED, 3)
    b.part("M50 70 60 70 63 112 54 112", WHITE, 5, 0)
    b.part("M31 110 66 110 65 117 32 117", SOOT, 3, 0)
    b.part(b.stroke("M62 72 Q52 96 28 108", 4), WOOD, 4, 0)
    b.part("M44 58 57 60 57 72 52 76 44 70", BROWN, 3)
    b.part("M38 64 51 75 46 80 33 71", SOOT, 3, 0)
    cloth(b, "M38 73 Q24 70 19 86 L16 100 Q20 110 32 108 L52 101 48 87 35 91 Q44 80 38 73", RED, 4, "M35 91 27 94")  # fmt: skip
    fist(b, 56, 92, 8.5, BROWN)
    juno.head(b, False)


def roofer(b: Brush) -> None:
    cloth(b, "M78 64 Q98 62 108 84 L112 66 130 70 Q132 104 114 110 Q98 110 82 96", RUDDY, 4, "M108 84 109 94")  # fmt: skip
    fist(b, 122, 60, 14, WOOD)
    b.part("M0 196 28 196 36 208 36 214 -3 214 M66 196 94 196 Q112 200 112 214 L65 214", WOOD, 3, 4)  # fmt: skip
    cloth(b, "M14 66 36 52 76 56 Q96 76 96 124 L10 124", WHITE, 5)
    legs = "M12 118 30 116 32 94 82 94 86 114 96 116 Q106 136 96 152 Q102 172 96 196 L66 196 Q66 174 52 164 Q36 174 30 196 L0 196 Q0 166 10 150 Q6 134 12 118"  # fmt: skip
    cloth(b, legs, BLUE, 3, "M52 164 56 152 M8 176 20 180 M76 176 90 173 M48 104 48 120 72 120 72 104 48 104")  # fmt: skip
    b.part("M-1 189 32 189 31 198 -2 198 M64 189 98 189 98 198 64 198", BLUE, 4)
    b.part("M9 134 Q54 146 101 132 L100 141 Q54 156 9 143", WOOD, 3)
    b.part("M58 138 72 137 72 149 58 150", GOLD, 4)
    b.part(b.stroke("M28 60 37 96 M76 62 79 96", 6), BLUE, 3)
    b.part(b.p.oval(37, 99, 3) | b.p.oval(78, 99, 3), GOLD, 4, 0)
    cloth(b, "M22 62 Q0 58 -6 84 Q-20 104 -10 114 L14 134 26 118 10 102 Q32 86 22 62", RUDDY, 4, "M10 102 2 101 M-2 86 Q6 92 16 88")  # fmt: skip
    b.paint("M9 75 Q5 70 3 75 L9 83 15 75 Q13 70 9 75", RED, 3)
    fist(b, 24, 128, 12, WOOD)
    bo.head(b, False)


def sweeper(b: Brush) -> None:
    wick.sweep(b, 100, 40, False)
    b.part(b.p.line(104, 70, 116, 206, width=3.4), WOOD, 4, 0)
    cloth(b, "M38 116 Q28 140 4 154 L22 153 14 168 Q44 154 54 126", PLUM, 3)
    cloth(b, "M38 122 62 122 82 160 78 200 70 200 70 163 52 140 44 166 26 200 19 197 34 162", SOOT, 4)  # fmt: skip
    b.part("M18 196 27 198 42 204 40 208 16 208 M69 198 79 198 Q90 204 98 199 L94 208 68 208", SOOT, 3)  # fmt: skip
    cloth(b, "M62 80 70 79 86 102 102 96 105 104 83 113", PLUM, 3)
    fist(b, 106, 99, 6.5, PALE)
    cloth(b, "M34 80 50 74 68 78 Q68 104 63 126 L55 120 38 128 Q42 104 34 80", PLUM, 4)
    b.part("M50 80 62 80 58 116", SOOT, 3, 0)
    b.paint(b.p.oval(52, 108, 1.8) | b.p.oval(53, 116, 1.8), GOLD, 4)
    cloth(b, "M34 79 42 87 25 103 39 115 34 122 13 104", PLUM, 4)
    fist(b, 39, 119, 5.5, PALE)
    b.part("M42 70 Q26 60 14 68 Q4 72 -8 64 L-4 72 -9 78 Q8 86 20 77 Q30 72 42 80", GREEN, 3, 3)  # fmt: skip
    b.part("M39 68 64 68 Q69 76 64 83 Q50 87 37 80", GREEN, 3, 4)
    wick.head(b, False)


def cook(b: Brush) -> None:
    cloth(b, "M24 132 46 136 36 158 19 156 M56 136 78 130 83 156 66 158", SOOT, 3)
    b.part("M21 155 34 156 33 162 20 162 M68 156 81 155 81 162 68 162", WHITE, 5, 0)
    b.part("M18 161 34 161 41 168 17 168 M66 161 82 161 Q93 162 93 168 L66 168", RED, 2)
    b.part(b.p.line(2, 92, -6, 44, width=3.4), STEEL, 5, 0)
    b.part(b.p.oval(-7, 38, 9, 10), STEEL, 4, 3)
    b.part(b.p.oval(-6, 38, 5, 6), STEEL, 2, 0, 3)
    cloth(b, "M36 70 66 70 Q88 96 84 138 Q52 150 18 138 Q16 96 36 70", JADE, 3)
    cloth(b, "M44 86 70 86 73 104 Q82 118 80 138 Q58 146 36 141 Q34 118 42 104", WHITE, 5, "M42 106 73 106 M50 124 49 140 M66 124 68 140")  # fmt: skip
    b.paint("M51 94 65 94 Q66 102 58 102 50 102 51 94", RED, 3)
    b.line("M55 91 56 88 M60 91 61 88", RED, 4)
    cloth(b, "M36 76 Q24 76 18 88 L8 80 -3 90 Q6 106 20 106 Q42 96 36 76", JADE, 4, "M18 88 19 96")  # fmt: skip
    fist(b, 0, 81, 7.5, TAN)
    b.part(b.p.line(96, 116, 92, 142, width=5), WOOD, 3, 0)
    cloth(b, "M70 80 Q86 94 88 120 L78 126 72 100", JADE, 3)
    fist(b, 91, 128, 7, TAN)
    b.part(b.p.oval(98, 94, 15, 27), STEEL, 4, 3)
    b.part(b.p.oval(102, 94, 14, 23), SOOT, 3, 7)
    b.line("M104 77 Q111 82 112 92", STEEL, 5)
    pepper.head(b, False)


# Each body, and the height at which its feet are drawn.
BODIES = {
    "juno": (courier, 198),
    "bo": (roofer, 214),
    "wick": (sweeper, 208),
    "pepper": (cook, 168),
}


def figure(name: str) -> Canvas:
    (body, feet), (_, (x, y), scale, _) = BODIES[name], FIGHTERS[name]
    c = Canvas(SIZE, SIZE)
    # The head keeps the small face's place on the pixel grid.
    left = round((x - 52) * scale) + SIZE // 2 - x * scale
    top = round(SIZE - 1 - (feet - y) * scale) - y * scale
    body(Brush(c, (left, top), scale))
    return rim_light(c)
