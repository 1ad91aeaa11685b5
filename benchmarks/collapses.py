"""How often a collapse blocks, and how often the whole gate raises a false alarm.

python benchmarks/collapses.py [RUNS]

The models are made up, and the runs are seeded. A false alarm is a failed gate with one model on
both sides, where the rule allows no drop in `correct` or in any class's recall.
"""

import csv
import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from data import data_path
from simulated import Runs

from pytest_llmgrade.gate.findings import Reason
from pytest_llmgrade.gate.rules import Rule
from pytest_llmgrade.names import TrialKey
from pytest_llmgrade.reports.table import render_table
from pytest_llmgrade.stats.outcomes import Outcome

FIRST_SEED = 1000  # the gate's margins were chosen on the seeds below it
STRICT = Rule("max_drop", "correct", 0), Rule("max_drop", "recall/*", 0)
LOOSE = Rule("max_drop", "correct", 0.05)
# The share of answers that are drawn anew in each run. A sampled model redraws them all.
MODELS = {"greedy": 0.2, "sampled": 1.0}


def shapes():
    """The size of each class."""
    with data_path("banking77/test.csv").open(encoding="utf-8") as file:
        banking = Counter(row["category"] for row in csv.DictReader(file))
    return {
        "Banking77": list(banking.values()),
        "77 classes of 8": [8] * 77,
        "classes of 2 to 200": [200, 100, 50, 25, 15, 12, 8, 8, 5, 3, 2, 2],
        "5 classes of 4": [4] * 5,
    }


def runs_of(draw, sizes, redrawn, lost=0):
    """Classes differ in how hard they are, around 85% right. One more class of `lost` items was
    as good as the rest, and is all wrong in the new run."""
    sides, names = ({}, {}), [f"class {at}" for at in range(len(sizes) + 1)]
    for at, size in enumerate([*sizes, lost]):
        skill = 0.9 if at == len(sizes) else draw.betavariate(4.25, 0.75)
        for item in range(size):
            was_right = draw.random() < skill
            is_right = draw.random() < skill if draw.random() < redrawn else was_right
            for side, right in zip(sides, (was_right, is_right and at < len(sizes)), strict=True):
                side[TrialKey("s", f"{at}-{item}", "m")] = Outcome(
                    {"correct": right, "passed": right},
                    label=names[at],
                    given=names[at if right else (at + 1) % len(sizes)],
                    options=len(names),
                )
    return Runs(*sides)


def simulated(seed, sizes, redrawn):
    draw = random.Random(seed)
    failures = runs_of(draw, sizes, redrawn).failures(*STRICT)
    by_collapse = any(finding.reason is Reason.COLLAPSE for finding in failures)
    return bool(failures), by_collapse


def caught(seed, sizes, redrawn, lost):
    """By the collapse, and by the rule alone, which is the simplest baseline."""
    failures = runs_of(random.Random(seed), sizes, redrawn, lost).failures(LOOSE)
    return bool(failures), any(finding.rule for finding in failures)


def main(runs="500"):
    rows = []
    with ProcessPoolExecutor() as pool:

        def shares(work, count, *arguments):
            results = pool.map(
                work, range(FIRST_SEED, FIRST_SEED + count), *([each] * count for each in arguments)
            )
            return [fmean(column) for column in zip(*results, strict=True)]

        for shape, sizes in shapes().items():
            for model, redrawn in MODELS.items():
                cells = [f"{share:.1%}" for share in shares(simulated, int(runs), sizes, redrawn)]
                for lost in (8, 15):
                    gate, rule = shares(caught, int(runs) // 5, sizes, redrawn, lost)
                    cells.append(f"{gate:.0%} ({rule:.0%})")
                rows.append([f"{shape}, {model}", *cells])
    headers = ["", "false alarms", "by a collapse", "a class of 8 is lost", "one of 15"]
    print(*render_table(headers, rows), sep="\n")
    print("The last two are under correct=5%. In brackets: how often that rule alone fails.")


if __name__ == "__main__":
    main(*sys.argv[1:])
