"""Turns a pose into joints, and draws a fighter's parts on them from back to front."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass

from ...canvas import Canvas, Ramp
from ...shapes import Mask
from . import effects, heads
from .brush import FEET_Y, HEIGHT, WIDTH, Brush, flat, polar
from .palette import BLACK
from .pose import Pose


@dataclass(frozen=True)
class Build:
    """Lengths in pixels. `leg` and `arm` are one bone; `shoulders` and `hips` are half widths."""

    leg: float
    ankle: float
    torso: float
    arm: float
    shoulders: float
    hips: float
    neck: complex
    stride: float
    girth: float
    bounce: float


@dataclass(frozen=True)
class Limb:
    upper: Brush
    lower: Brush
    end: Brush
    tip: complex
    near: bool


def _joint(start: complex, end: complex, bone: float, side: float) -> complex:
    """The knee or elbow. A `side` under 1 foreshortens it; a limb out of reach stretches."""
    along = end - start or 1
    rise = math.sqrt(max(0, bone**2 - abs(along) ** 2 / 4))
    return start + along / 2 + along / abs(along) * 1j * rise * side


class Fighter(ABC):
    name: str
    build: Build

    def __init__(self, pose: Pose) -> None:
        self.pose, self.world = pose, Brush(Canvas(WIDTH, HEIGHT))
        size, hip, turn = self.build.torso, pose.point("h"), polar(-pose.get("t"))

        def spine(p: complex) -> complex:
            curl = pose.get("c") * (max(0, p.imag) / size) ** 2
            return hip + complex(p.real + curl, p.imag * pose.get("q", 0, 1)) * turn

        self.body = Brush(self.world.canvas, spine)
        neck = spine(self.build.neck + size * 1j)
        self.neck = complex(round(neck.real), round(neck.imag))
        self.skull = self.world.at(self.neck, pose.get("k"))

    @abstractmethod
    def arm(self, limb: Limb) -> None: ...

    @abstractmethod
    def leg(self, limb: Limb) -> None: ...

    @abstractmethod
    def torso(self) -> None: ...

    @abstractmethod
    def behind(self) -> None:
        """Whatever hangs at the fighter's back."""

    def head(self) -> None:
        heads.draw(self.world, self.name, self.pose.face, self.neck, self.pose.get("k"))

    def trail(
        self, root: complex, angle: float, length: float, lag: float = 0
    ) -> list[float]:
        """The path of hair or cloth that leaves at `angle` and bends into the wind."""
        points = [root]
        for i in range(4):
            wave = math.sin(self.pose.phase - i * 1.3 - lag) * (6 + i * 5)
            heading = angle + (self.pose.get("w") - angle) * min(1, 0.25 + i * 0.4)
            p = points[-1] + polar(heading + wave, length / 4)
            points.append(complex(p.real, max(p.imag, 3 + i * 0.1)))
        return flat(points)

    def hand(self, b: Brush, ramp: Ramp, gripping: bool = False) -> Mask:
        if self.pose.get("o") and not gripping:
            palm = b.blob(-1, -2.5, 3, -3.8, 5.5, -2, 5.5, 2.5, 2, 3.2, -1, 2.5)
            for y in (-2.6, 0, 2.4):
                palm |= b.band(
                    [2.8, 2.6, 1.8],
                    3,
                    y * 0.8,
                    6.5,
                    y * 1.15,
                    9 - abs(y) * 0.3,
                    y * 1.5,
                )
            b.part(palm | b.band([3, 2], 1, 2, 2, 4.6, 3.6, 6.2), ramp)
            b.shade(palm & (b.line(5, 1.3, 9, 2) | b.line(5, -1.4, 9, -2)))
            return palm
        fist = b.blob(-1, -2.6, 2, -3.9, 6, -3.6, 7, 0, 6.4, 3.6, 2.5, 4, -1, 2.6)
        b.part(fist, ramp)
        b.shade(fist & (b.line(4.4, -1.4, 7, -1.4) | b.line(4.4, 0.9, 7, 0.9)))
        b.paint(fist & b.line(1, 1.2, 3.2, 0.8, 3.2, -1.6), ramp, 1)
        return fist

    def _arm(self, near: bool) -> Limb:
        build, pose, key = self.build, self.pose, "b" if near else "a"
        x = build.shoulders * (1 - 1.7 * pose.get("u")) * (-1 if near else 0.85)
        start = self.body.place(complex(x, build.torso * 0.82))
        share = pose.get(key, 1, 1)
        end = start + polar(pose.get(key), abs(share) * build.arm * 2)
        if key.upper() in pose.values:
            end = pose.point(key.upper())
        end = complex(end.real, max(end.imag, 4))
        elbow = _joint(start, end, build.arm, -math.copysign(0.9, share))
        if near and "E" in pose.values:
            elbow = pose.point("E")
        elbow = complex(elbow.real, max(elbow.imag, 4))
        w = self.world
        return Limb(
            w.bone(start, elbow, build.arm),
            w.bone(elbow, end, build.arm),
            w.bone(end, end + (end - elbow) / abs(end - elbow), 1),
            end,
            near,
        )

    def _leg(self, near: bool) -> Limb:
        build, key = self.build, "g" if near else "f"
        start = self.body.place(-build.hips if near else build.hips)
        end, toes = self.pose.point(key) + (build.ankle + 1) * 1j, self.pose.get(key, 2)
        tiptoe = build.ankle + 1 + max(0, -polar(toes).imag) * 8
        end = complex(end.real, max(end.imag, tiptoe))
        knee = _joint(start, end, build.leg, 0.7 if near else 0.95)
        knee = complex(knee.real, max(knee.imag, build.ankle + 1))
        w = self.world
        return Limb(
            w.bone(start, knee, build.leg),
            w.bone(knee, end, build.leg),
            w.at(end, toes),
            end,
            near,
        )

    def draw(self) -> Canvas:
        over = self.pose.get("v")
        self.behind()
        if not over:
            self.arm(self._arm(near=False))
        self.leg(self._leg(near=False))
        self.leg(self._leg(near=True))
        self.torso()
        # A raised arm passes behind the head, so that the face still reads.
        near = self._arm(near=True)
        raised = near.tip.imag > self.neck.imag + 8 and self.pose.get("k") < 60
        if raised:
            self.arm(near)
        self.head()
        if over:
            self.arm(self._arm(near=False))
        if not raised:
            self.arm(near)
        canvas = self.world.canvas
        canvas.solid[FEET_Y - 1 :] = False
        out = effects.motion(self.pose, self.build.torso)
        out.paste(canvas.outline(BLACK))
        out.solid[FEET_Y:] = False
        return out
