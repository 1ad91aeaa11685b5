"""A small network that scores candidates by their features. Its weights are plain JSON."""

import json
import math
import struct
from collections.abc import Sequence
from itertools import repeat
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).with_name("weights")
SCALE = 100  # weights are stored as whole hundredths


class Network:
    """Sums the rows of a candidate's features. The first entries of that sum go straight to the
    outputs, and the rest go through one hidden layer.

    Each row is packed into one integer, 32 bits an entry, so that a sum of rows is a sum of
    integers. For a few candidates that is several times quicker than numpy.
    """

    def __init__(self, stored: dict[str, Any]) -> None:
        rows, self._hidden = stored["features"], stored["hidden"]
        width = len(next(iter(rows.values())))
        self._outputs, self._layout = width - len(self._hidden), struct.Struct(f"<{width}i")
        self._signs = sum(1 << (32 * at + 31) for at in range(width))
        self._rows = {
            name: (int.from_bytes(self._layout.pack(*row), "little") ^ self._signs) - self._signs
            for name, row in rows.items()
        }

    def chances(self, candidates: Sequence[Sequence[str]], output: int = 0) -> list[float]:
        """The chance of each candidate. What is left is the chance that it is none of them."""
        signs, layout, scores = self._signs, self._layout, []
        for features in candidates:
            packed = sum(map(self._rows.get, features, repeat(0)), signs) ^ signs
            sums = layout.unpack(packed.to_bytes(layout.size, "little"))
            score = sums[output] * SCALE
            for total, weights in zip(sums[self._outputs :], self._hidden, strict=True):
                if total > 0:
                    score += total * weights[output]
            scores.append(math.exp(min(score / SCALE**2, 60)))
        whole = sum(scores) + 1
        return [score / whole for score in scores]


LOADED: dict[str, Network] = {}  # a study of thresholds puts its own networks here


def network(name: str) -> Network:
    if name not in LOADED:
        LOADED[name] = Network(json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8")))
    return LOADED[name]
