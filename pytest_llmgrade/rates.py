"""Read a floor, as a suite or `--llm-min` writes it."""

import re

from .errors import InputError, unknown
from .types import AXES


def parse_floor(axis: str, rate: str) -> float:
    if axis not in AXES:
        raise InputError(unknown("axis", axis, AXES))
    number = re.fullmatch(r"(\d+\.?\d*|\.\d+) ?(%?)", rate.strip())
    floor = float(f"{number[1]}e-2" if number[2] else number[1]) if number else None
    if floor is None or floor > 1:
        raise InputError(f'the floor for {axis} is "{rate}". Write a share, as in 0.9 or 90%.')
    return floor
