"""Seeded, made-up runs through the whole gate, for the metrics beyond the axes.

python benchmarks/metric_calibration.py [RUNS]

For false alarms one model is on both sides, and no drop or rise is allowed.
"""

import random
import sys
from concurrent.futures import ProcessPoolExecutor

from simulated import Runs

from pytest_llmgrade.gate.rules import Rule
from pytest_llmgrade.names import TrialKey
from pytest_llmgrade.reports.table import render_table
from pytest_llmgrade.stats.drops import Drops
from pytest_llmgrade.stats.outcomes import Outcome
from pytest_llmgrade.stats.table import metrics_named

FIRST_SEED = 1000  # the gate's margins were chosen on the seeds below it
SIZES = {"common": 100, "usual": 50, "few": 25, "scarce": 12, "rare": 8, "rarer": 3, "rarest": 2}
PATHS = ("name", "total", "due")
ON_DROPS = (
    *("macro_f1", "micro_f1", "recall/*", "precision/*", "f1/*", "recall/rare", "precision/rarer"),
    *("field_f1", "field/*", "holds", "score"),
)
ON_RISES = ("tokens", "latency/p50", "latency/p95")


def run(draw, tries=1):
    """Every trial has a class, fields, checks and usage, so that one run serves every metric."""
    outcomes = {}
    for label, size in SIZES.items():
        for at in range(size):
            skill = 0.5 if at % 3 == 0 else 0.95
            for repeat in range(1, tries + 1):
                is_right = draw.random() < skill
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


def one(seed):
    draw, results = random.Random(seed), {}
    base = run(draw)
    same, more_tries = Runs(base, run(draw)), Runs(base, run(draw, tries=3))
    for name in (*ON_DROPS, *ON_RISES):
        rule = Rule("max_rise" if name in ON_RISES else "max_drop", name, 0)
        results[name, 0], results[name, 1] = same.fails(rule), more_tries.fails(rule)
        paired = same.comparison.compared
        for metric in metrics_named(name, paired.metrics) if "*" not in name else ():
            _, low, high, *_ = Drops(paired, metric).change.change
            results[name, 2] = low <= 0 <= high
    return results


def main(runs="1000"):
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(one, range(FIRST_SEED, FIRST_SEED + int(runs))))

    def share(*key):
        known = [each[key] for each in results if key in each]
        return f"{sum(known) / len(known):.1%}" if known else "-"

    rows = [
        [name, *(share(name, column) for column in range(3))] for name in (*ON_DROPS, *ON_RISES)
    ]
    headers = ["metric", "false alarms", "with 3 tries against 1", "interval covers"]
    print(*render_table(headers, rows), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
