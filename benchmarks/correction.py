"""How often the raw and the corrected intervals of a judged rate cover the truth, by simulation."""

import random
from collections import Counter
from itertools import product
from statistics import fmean

from pytest_llmgrade.reports.table import render_table
from pytest_llmgrade.stats.correction import corrected_rate
from pytest_llmgrade.stats.intervals import clustered_rate

RUNS, ITEMS = 2000, 500
# The shares of good and of bad replies that each judge passes.
JUDGES = {"lenient": (0.97, 0.4), "harsh": (0.75, 0.03), "nearly right": (0.97, 0.1)}


def one_run(draw, truth, passes, labels):
    good = [draw.random() < truth for _ in range(ITEMS)]
    said = [draw.random() < passes[not each] for each in good]
    errors = [label - verdict for label, verdict in zip(good[:labels], said, strict=False)]
    return (
        clustered_rate(Counter((verdict, 1) for verdict in said)),
        corrected_rate(fmean(said), ITEMS, errors, ITEMS, ITEMS),
        clustered_rate(Counter((label, 1) for label in good[:labels])),
    )


def main():
    rows = []
    for (name, passes), truth, labels in product(JUDGES.items(), (0.6, 0.9), (20, 50, 100)):
        draw = random.Random(f"{name} {truth} {labels}")
        cells = [
            f"{fmean(it.low <= truth <= it.high for it in its):.1%}, "
            f"{100 * fmean(it.high - it.low for it in its):.0f} wide"
            for its in zip(
                *(one_run(draw, truth, passes, labels) for _ in range(RUNS)), strict=True
            )
        ]
        rows.append([name, f"{truth:.0%}", labels, *cells])
    headers = ["judge", "truth", "labels", "raw", "corrected", "the labels alone"]
    print(*render_table(headers, rows), sep="\n")


if __name__ == "__main__":
    main()
