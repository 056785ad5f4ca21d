"""Reads the pose tables in poses/.

A line is a frame number or a name, the pose it starts from (^ is the line above), then changes:

    h x,y        hip                       t  lean forward     c  curl of the spine
    q            length of the torso       u  twist, 1 brings the near shoulder to the front
    a, b         lead and near hand: angle from the shoulder, share of the arm's length
                 (a negative share flips the elbow)
    A, B x,y     the same hands by position; E places the near elbow
    f, g         lead and near foot: x, y, angle of the toes
    p, r         lead and near prop: angle, then how far the brush reaches past the hand,
                 or how far up its handle the ladle or wok is held
    k            head tilted back          l  hat lifted       w  angle that cloth trails at
    o            1 opens the hands         v  1 draws the lead arm in front
    s            smear: width, then the points it passes through
    z            speed lines: angle        x  size of the flame
    calm, shout, hurt, grin
"""

import math
from dataclasses import dataclass, field
from pathlib import Path

FACES = ("calm", "shout", "hurt", "grin")
FRAMES = 72
TABLES = Path(__file__).parent / "poses"


@dataclass
class Pose:
    values: dict[str, list[float]] = field(default_factory=dict)
    face: str = "calm"
    phase: float = 0
    """How far cloth is through its flutter, in radians."""

    def get(self, key: str, index: int = 0, default: float = 0) -> float:
        values = self.values.get(key, [])
        return values[index] if index < len(values) else default

    def point(self, key: str) -> complex:
        return complex(self.get(key), self.get(key, 1))

    def changed(self, words: list[str], scale: complex = 1 + 1j) -> "Pose":
        kept = {k: list(v) for k, v in self.values.items() if k not in "szE"}
        out = Pose(kept, self.face)
        for word in words:
            if word in FACES:
                out.face = word
                continue
            key, values = word[0], [float(v) for v in word[1:].split(",")]
            if key in "hfg":
                values[:2] = values[0] * scale.real, values[1] * scale.imag
            out.values.pop(key.swapcase(), None)
            out.values[key] = values
        return out

    def nudge(self, key: str, *changes: float) -> None:
        size = max(len(changes), len(self.values.get(key, [])))
        padded = [*changes, *[0] * size]
        self.values[key] = [self.get(key, i) + padded[i] for i in range(size)]


def _idle(stand: Pose, turn: float, bounce: float) -> Pose:
    """The hands and cloth trail the hips by a beat."""
    pose = stand.changed([])
    pose.nudge("h", round(math.sin(turn) * 0.8), round((math.cos(turn) - 1) * bounce))
    pose.nudge("a", math.cos(turn - 1.2) * 6)
    pose.nudge("b", math.cos(turn - 1.6) * 7)
    pose.nudge("p", math.cos(turn - 2) * 5)
    pose.nudge("r", math.cos(turn - 2) * 5)
    pose.nudge("w", math.cos(turn - 1) * 12)
    return pose


def _walk(stand: Pose, turn: float, scale: complex) -> Pose:
    pose = stand.changed([])
    for key, middle, t in (("f", 5, turn), ("g", -5, turn + math.pi)):
        lift = max(0, -math.sin(t))
        toes = 16 * max(0, math.cos(t)) ** 4 - 30 * max(0, -math.cos(t - 0.8)) ** 2
        x = (middle + 11 * math.cos(t)) * scale.real
        pose.values[key] = [x, lift * 6 * scale.imag, toes]
    pose.nudge("h", 1, round(0.6 - math.cos(turn * 2 - 0.6) * 1.4))
    pose.nudge("t", 3)
    pose.nudge("u", math.cos(turn) * 0.14)
    pose.nudge("a", -math.cos(turn) * 9)
    pose.nudge("b", math.cos(turn) * 11)
    pose.nudge("p", math.sin(turn) * 5)
    pose.nudge("w", math.sin(turn * 2) * 8 - 16)
    return pose


def _rows(name: str) -> list[list[str]]:
    lines = (TABLES / f"{name}.txt").read_text().splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


def load(name: str, scale: complex, girth: float, bounce: float) -> list[Pose]:
    """Every frame. The shared table is fitted by `scale`, and lies `girth` off the floor."""
    poses = {"none": Pose()}

    def read(rows: list[list[str]], by: complex = 1 + 1j, floor: float = 0) -> None:
        for label, base, *words in rows:
            pose = poses[label] = poses["^"] = poses[base].changed(words, by)
            if any(word.startswith("h") and word not in FACES for word in words):
                pose.values["h"][1] = max(pose.get("h", 1), floor)

    own = _rows(name)
    read([row for row in own if not row[0].isdigit()])
    for i in range(6):
        poses[str(1 + i)] = _idle(poses["stand"], i * math.tau / 6, bounce)
        poses[str(9 + i)] = _walk(poses["stand"], i * math.tau / 6, scale)
    read(_rows("shared"), scale, girth)
    read([row for row in own if row[0].isdigit()])
    frames = [poses[str(i + 1)] for i in range(FRAMES)]
    for i, pose in enumerate(frames):
        pose.phase = i * math.tau / (3 if 29 <= i < 32 else 6)
    return frames
