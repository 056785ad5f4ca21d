"""Compares the drawn strikes with the hitboxes in the cart's move table."""

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from ...shapes import Mask
from .brush import FEET_X, FEET_Y

TOLERANCE = 5


def _reach(mask: Mask) -> int:
    return int(np.nonzero(mask)[1].max(initial=0)) + 1 - FEET_X


def faults(name: str, frames: Sequence[Mask], table: Path) -> Iterator[str]:
    for number, mask in enumerate(frames, 1):
        if mask[0].any() or mask[:, 0].any() or mask[:, -1].any():
            yield f"{name} {number}: touches the edge of its cell"
    for move in csv.DictReader(table.read_text().splitlines()):
        if move["fighter"] != name:
            continue
        first, x, y, width, height = (
            int(move[key]) for key in ("frame", "x", "y", "width", "height")
        )
        rows, end = slice(FEET_Y - y - height, FEET_Y - y), x + width
        for number in (first, first + 1):
            if (reach := _reach(frames[number - 1][rows])) >= end - TOLERANCE:
                yield f"{name} {number}: wind-up reaches {reach} of {end}"
        if abs((reach := _reach(frames[first + 1][rows])) - end) > TOLERANCE:
            yield f"{name} {first + 2}: strike reaches {reach}, not {end}"
