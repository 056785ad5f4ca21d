"""Each workload on Pyxel, which draws on the CPU as it goes.

usage: pyxel_peer.py WORKLOAD COUNT FRAMES
"""

import importlib
import sys
from collections.abc import Callable
from dataclasses import dataclass
from random import random
from statistics import median
from time import perf_counter

# Only the benchmark installs it, so the type checker cannot see it.
pyxel = importlib.import_module("pyxel")

Step = Callable[[int], None]


@dataclass(slots=True)
class Ball:
    x: float
    y: float
    vx: float
    vy: float


def scatter(count: int) -> list[Ball]:
    return [
        Ball(random() * 460, random() * 250, random() * 4 - 2, random() * 4 - 2)
        for _ in range(count)
    ]


def move(balls: list[Ball]) -> None:
    for ball in balls:
        ball.x += ball.vx
        ball.y += ball.vy
        if ball.x < 0 or ball.x > 464:
            ball.vx = -ball.vx
        if ball.y < 0 or ball.y > 254:
            ball.vy = -ball.vy


def sprites(count: int) -> Step:
    balls, blt = scatter(count), pyxel.blt

    def step(_: int) -> None:
        move(balls)
        for ball in balls:
            blt(ball.x, ball.y, 0, 0, 0, 16, 16, 0)

    return step


def turned(count: int) -> Step:
    """Pyxel has no tint, so these are only turned."""
    balls, blt = scatter(count), pyxel.blt

    def step(tick: int) -> None:
        move(balls)
        for index, ball in enumerate(balls):
            blt(ball.x, ball.y, 0, 0, 0, 16, 16, 0, rotate=tick + index)

    return step


def text(count: int) -> Step:
    def step(tick: int) -> None:
        for i in range(1, count + 1):
            pyxel.text(i * 37 % 400, i * 11 % 256, f"Score {tick * i}", 7)

    return step


def shapes(count: int) -> Step:
    def step(tick: int) -> None:
        for i in range(3, count + 1, 3):
            x, y, color = (i * 37 + tick) % 450, i * 11 % 240, i % 16
            pyxel.rect(x, y, 12, 9, color)
            pyxel.circ(x, y, 8, color)
            pyxel.line(x, y, x + 24, y + i % 24, color)

    return step


def tile_map(_: int) -> Step:
    def step(tick: int) -> None:
        for layer in range(4):
            pyxel.bltm(0, 0, layer, tick * 3 % 512, tick * 2 % 512, 480, 270, 0)

    return step


def main() -> None:
    name, count, frames = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    pyxel.init(480, 270, fps=10_000, display_scale=1)
    pyxel.images[0].circ(8, 8, 7, 9)
    workloads = {
        "sprites": sprites,
        "turned": turned,
        "text": text,
        "shapes": shapes,
        "map": tile_map,
    }
    step = workloads[name](count)
    cpu_times, frame_times = [], []
    for tick in range(frames):
        start = perf_counter()
        pyxel.cls(0)
        step(tick)
        cpu_times.append(perf_counter() - start)
        pyxel.flip()
        frame_times.append(perf_counter() - start)
    print(median(cpu_times), median(frame_times))


main()
