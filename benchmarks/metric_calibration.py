"""Seeded, made-up runs through the gate's own code, for the metrics beyond the axes.

python benchmarks/metric_calibration.py [RUNS]

For false alarms one model is on both sides, and no drop or rise is allowed.
"""

import csv
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from data import data_path
from pytest_llmgrade.gate.metric_rules import beyond_luck, metric_scopes

from pytest_llmgrade.gate.drops import ALPHA
from pytest_llmgrade.gate.rules import Rule
from pytest_llmgrade.names import TrialKey
from pytest_llmgrade.reports.table import render_table
from pytest_llmgrade.stats.comparison import compare
from pytest_llmgrade.stats.metrics import Paired
from pytest_llmgrade.stats.outcomes import Outcome

SIZES = {"common": 100, "usual": 50, "few": 25, "scarce": 12, "rare": 8, "rarer": 3, "rarest": 2}
PATHS = ("name", "total", "due")
ON_DROPS = (
    *("macro_f1", "micro_f1", "recall/*", "precision/*", "f1/*", "recall/rare", "precision/rarer"),
    *("field_f1", "field/*", "holds", "score"),
)
ON_RISES = ("tokens", "latency/p50", "latency/p95")


def run(draw, tries=1, lost=""):
    """Every trial has a class, fields, checks and usage, so that one run serves every metric."""
    outcomes = {}
    for label, size in SIZES.items():
        for at in range(size):
            skill = 0.5 if at % 3 == 0 else 0.95
            for repeat in range(1, tries + 1):
                is_right = label != lost and draw.random() < skill
                given = label if is_right else draw.choice([n for n in ("", *SIZES) if n != label])
                outcomes[TrialKey("s", f"{label}{at}", "m", "", repeat)] = Outcome(
                    {"correct": is_right},
                    label=label,
                    given=given,
                    options=len(SIZES),
                    fields={p: "r" if draw.random() < skill else draw.choice("wm") for p in PATHS},
                    values={"holds": draw.random() < skill, "score": draw.randint(1, 5)},
                    usage={
                        "tokens": round(draw.expovariate(0.01)),
                        "latency": draw.lognormvariate(0, 1),
                    },
                )
    return outcomes


def fails(name, comparison, allowed=0.0):
    rule = Rule("max_rise" if name in ON_RISES else "max_drop", name, allowed)
    return bool(beyond_luck(list(metric_scopes(rule, comparison)), "kindest", ALPHA))


def one(seed):
    draw, found = random.Random(seed), {}
    base = run(draw)
    for column, new in enumerate((run(draw), run(draw, tries=3))):
        comparison = compare(base, new, "m", "m")
        found |= {(n, column): fails(n, comparison) for n in (*ON_DROPS, *ON_RISES)}
    moved = Paired(compare(base, run(draw), "m", "m").pairs, ON_RISES).moved()
    found |= {(name, 2): it.change.low <= 0 <= it.change.high for name, it in moved.items()}
    for lost in ("few", "scarce", "rare"):
        comparison = compare(base, run(draw, lost=lost), "m", "m")
        found[f"{SIZES[lost]} items", 3] = fails("recall/*", comparison, 0.25)
    return found


def on_banking77(seed):
    """Its test set's 77 classes. The model is made up, and loses the first five in the last run."""
    with data_path("banking77/test.csv").open(encoding="utf-8") as file:
        targets = [row["category"] for row in csv.DictReader(file)]
    draw, classes = random.Random(seed), sorted(set(targets))

    def answers(lost=()):
        for at, label in enumerate(targets):
            is_right = label not in lost and draw.random() < (0.6 if at % 5 == 0 else 0.97)
            given = label if is_right else classes[classes.index(label) - draw.randint(1, 2)]
            outcome = Outcome({"correct": is_right}, label=label, given=given, options=77)
            yield TrialKey("s", str(at), "m"), outcome

    base = dict(answers())
    same, worse = (compare(base, dict(answers(lost)), "m", "m") for lost in ((), classes[:5]))
    return fails("recall/*", same), fails("macro_f1", same), fails("recall/*", worse, 0.25)


def main(runs="1000"):
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(one, range(int(runs))))
        banking = list(pool.map(on_banking77, range(int(runs) // 5)))

    def share(*key):
        known = [each[key] for each in results if key in each]
        return f"{sum(known) / len(known):.1%}" if known else "-"

    rows = [
        [name, *(share(name, column) for column in range(3))] for name in (*ON_DROPS, *ON_RISES)
    ]
    headers = ["metric", "false alarms", "with 3 tries against 1", "interval covers"]
    print(*render_table(headers, rows), "", sep="\n")
    rows = [[name, share(name, 3)] for name, column in results[0] if column == 3]
    print(*render_table(["a class is lost, of", "recall/*=25% fails"], rows), "", sep="\n")
    headers = ["", "false alarms, recall/*", "false alarms, macro_f1", "five classes lost"]
    row = ["banking77", *(f"{fmean(column):.1%}" for column in zip(*banking, strict=True))]
    print(*render_table(headers, [row]), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
