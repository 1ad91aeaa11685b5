"""Fit the network of grading/network.py by gradient descent, and write its weights."""

import json
from collections import Counter
from typing import NamedTuple

import numpy
from scipy import sparse

from pytest_llmgrade.grading.network import FOLDER, SCALE

_UNIT_DROPOUT = 0.4


class Example(NamedTuple):
    candidates: list[list[str]]
    # For each output, which candidates are right. With none right, the answer is "none".
    right: list[list[bool]]
    weight: float = 1.0


def fit(
    examples, *, seed, hidden, epochs, decay, rarest, dropout=lambda name: 0, rate=0.01, batch=256
):
    """Maximises the summed chance of the right candidates, with Adam and weight decay."""
    random = numpy.random.default_rng(seed)
    uses = Counter(name for each in examples for name in {n for c in each.candidates for n in c})
    names = sorted(name for name, count in uses.items() if count >= rarest)
    order = random.permutation(len(examples))
    column = {name: at for at, name in enumerate(names)}
    batches = [
        _batch([examples[at] for at in order[start : start + batch]], column)
        for start in range(0, len(examples), batch)
    ]
    outputs = len(examples[0].right)
    dropped = numpy.array([dropout(name) for name in names], dtype="float32")
    rows = random.normal(0, 0.05, (len(names), outputs + hidden)).astype("float32")
    rows[:, :outputs] = 0
    weights = [rows, random.normal(0, 0.3, (hidden, outputs)).astype("float32")]
    means, squares = ([numpy.zeros_like(each) for each in weights] for _ in range(2))
    step, steps = 0, epochs * len(batches)
    for _ in range(epochs):
        for at in random.permutation(len(batches)):
            step += 1
            size = rate * (1 - step / steps) * (1 - 0.999**step) ** 0.5 / (1 - 0.9**step)
            slopes = _slopes(weights, *batches[at], dropped, random)
            for each, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
                slope += decay * each
                mean += 0.1 * (slope - mean)
                square += 0.001 * (slope * slope - square)
                each -= size * mean / (numpy.sqrt(square) + 1e-6)
    return stored(names, *weights)


def _batch(examples, column):
    columns, starts = [], [0]
    for example in examples:
        for candidate in example.candidates:
            columns += sorted(column[name] for name in candidate if name in column)
            starts.append(len(columns))
    ones = numpy.ones(len(columns), dtype="float32")
    features = sparse.csr_matrix((ones, columns, starts), shape=(len(starts) - 1, len(column)))
    sizes = numpy.array([len(example.candidates) for example in examples])
    right = numpy.concatenate([numpy.array(example.right).T for example in examples])
    return features, sizes, right, numpy.array([example.weight for example in examples])


def _slopes(weights, features, sizes, right, importance, dropped, random):
    rows, hidden = weights
    outputs, starts = hidden.shape[1], numpy.cumsum(sizes) - sizes
    features = features.copy()
    share = dropped[features.indices]
    features.data *= (random.random(features.nnz) >= share) / (1 - share)
    sums = features @ rows
    # Leaving hidden units out at random keeps the network from leaning on a few.
    kept = (
        random.random((len(sums), len(hidden)), dtype="float32") >= _UNIT_DROPOUT
    ) / numpy.float32(1 - _UNIT_DROPOUT)
    active = numpy.maximum(sums[:, outputs:], 0) * kept
    odds = numpy.exp(numpy.clip(sums[:, :outputs] + active @ hidden, -30, 30))

    def of_example(values):
        return numpy.repeat(numpy.add.reduceat(values, starts), sizes, axis=0)

    slope = odds / (of_example(odds) + 1) - odds * right / (of_example(odds * right) + 1e-30)
    slope = (slope * numpy.repeat(importance, sizes)[:, None] / len(sizes)).astype("float32")
    through_hidden = (slope @ hidden.T) * (active > 0) * kept
    return features.T @ numpy.hstack([slope, through_hidden]), active.T @ slope


def stored(names, rows, hidden):
    """The weights as grading/network.py takes them."""

    def whole(values):
        return numpy.rint(values * SCALE).astype(int).tolist()

    pairs = zip(names, whole(rows), strict=True)
    features = {name: row for name, row in pairs if max(map(abs, row)) > 2}
    return {"hidden": whole(hidden), "features": features}


def write(name, weights):
    """One feature a line, so that a change can be reviewed."""
    lines = [
        f"{json.dumps(feature, ensure_ascii=False)}:{json.dumps(row, separators=(',', ':'))}"
        for feature, row in weights["features"].items()
    ]
    features = ",\n".join(lines)
    text = f'{{"hidden": {json.dumps(weights["hidden"])},\n"features": {{\n{features}\n}}}}\n'
    (FOLDER / f"{name}.json").write_text(text, encoding="utf-8")
    return len(lines)
