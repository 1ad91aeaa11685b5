"""How often the gate raises a false alarm, catches a drop and stops early, by seeded simulation.

The runs are made up, and go through the same code as real ones.
"""

import random
import statistics
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from pytest_llmgrade.gate.drops import ALPHA, detectable_drop, drop_findings
from pytest_llmgrade.gate.early_stop import EARLY_ALPHA, EarlyStop, Planned
from pytest_llmgrade.reports.table import render_table
from pytest_llmgrade.stats.changes import change, split
from pytest_llmgrade.stats.intervals import clustered_rate
from pytest_llmgrade.stats.outcomes import Outcome
from pytest_llmgrade.stats.pairing import Comparison, Pair
from pytest_llmgrade.suites.rules import Rule

AXES = ("correct", "submitted", "passed")
BBH_ITEMS = 6511
MARKS = {
    (submitted, correct): Outcome(
        {"submitted": submitted, "correct": correct, "passed": submitted and correct},
        "" if submitted and correct else "format" if correct else "reasoning",
    )
    for submitted, correct in product((True, False), repeat=2)
}


def pairs(draw, items, *, drop=0.0, flips=0.15, suites=1, repeats=1):
    """`flips` of the answers differ between the runs, and `drop` more are lost than gained."""
    lost, gained = (flips + drop) / 2, (flips - drop) / 2
    for item in range(items):
        luck, steady = draw.random(), draw.random() < 0.6
        correct = (True, False) if luck < lost else (False, True) if luck < lost + gained else None
        sides = [
            [
                # A later try is like the first three times in four, so repeats are not independent.
                MARKS[draw.random() < 0.95, right if not at or draw.random() < 0.75 else steady]
                for at in range(repeats)
            ]
            for right in correct or (steady, steady)
        ]
        yield Pair(f"s{item % suites}", str(item), "", *sides)


def rules(axes, allowance):
    return [Rule("max_drop", axis, allowance) for axis in AXES[:axes]]


def fails(found, gate, alpha=ALPHA):
    findings = drop_findings(gate, Comparison("new", "base", list(found)), alpha)
    return any(finding.status == "fail" for _, finding in findings)


def failures(runs, items, axes, allowance, shape):
    draw = random.Random(f"{items} {axes} {shape}")
    return (
        sum(fails(pairs(draw, items, **shape), rules(axes, allowance)) for _ in range(runs)) / runs
    )


def early(runs, items, axes, allowance, shape):
    """The share that fail, early or at the end, and the median share of the items that ran."""
    draw, gate, failed, used = random.Random(f"{items} {shape}"), rules(axes, allowance), 0, []
    for _ in range(runs):
        stop, seen, settled = EarlyStop("new", gate, [Planned("s0", (), 1)] * items), [], None
        for pair in pairs(draw, items, **shape):
            stop.add(pair.suite, pair.new, [pair], drawn=True)
            seen.append(pair)
            if settled := stop.settled():
                break
        if settled:
            failed += any(finding.status == "fail" for finding in settled.values())
        else:
            failed += fails(seen, gate, ALPHA - EARLY_ALPHA)
        used.append(len(seen) / items)
    return failed / runs, statistics.median(used)


def rate_coverage(runs, items, rate, repeats):
    draw, covered = random.Random(f"{items} {rate} {repeats}"), 0
    for _ in range(runs):
        odds = [draw.betavariate(rate, 1 - rate) for _ in range(items)]
        found = clustered_rate(
            Counter((sum(draw.random() < p for _ in range(repeats)), repeats) for p in odds)
        )
        covered += found.low <= rate <= found.high
    return covered / runs


def change_coverage(runs, items, drop, repeats):
    draw, covered = random.Random(f"{items} {drop} {repeats}"), [0, 0]
    true = -drop * (1 + 0.75 * (repeats - 1)) / repeats
    for _ in range(runs):
        found = list(pairs(draw, items, drop=drop, repeats=repeats))
        whole, part = change(found, "correct").change, split(found)["reasoning"]
        covered[0] += whole.low <= true <= whole.high
        covered[1] += part.low <= 0.95 * true <= part.high
    return covered[0] / runs, covered[1] / runs


def main(scale=1.0):
    def runs(items):
        return round(scale * min(2000, max(500, 400_000 // items)))

    sizes = (20, 50, 200, 1000, 5000)
    gates = {
        "one axis": (1, 0, {}),
        "3 axes, 3 suites": (3, 0, {"suites": 3}),
        "3 axes, 4 repeats": (3, 0, {"repeats": 4}),
    }
    five = {"drop": 0.05}
    seen = list(pairs(random.Random(0), 1000))
    detectable = detectable_drop(seen, "correct")
    with ProcessPoolExecutor() as pool:
        later = pool.submit
        tables = {
            "false alarms, with an allowance of 0": {
                **{
                    name: [later(failures, runs(n), n, *gate) for n in sizes]
                    for name, gate in gates.items()
                },
                "one axis, early stop": [later(early, runs(n), n, 1, 0, {}) for n in sizes],
            },
            "cover of 95% intervals": {
                f"a rate of {rate:.0%}, {repeats} tries": [
                    later(rate_coverage, runs(n), n, rate, repeats) for n in sizes
                ]
                for rate, repeats in product((0.5, 0.95), (1, 5))
            }
            | {
                f"a 5-point drop, and its part, {repeats} tries": [
                    later(change_coverage, runs(n), n, 0.05, repeats) for n in sizes[:4]
                ]
                for repeats in (1, 4)
            },
        }
        caught = {
            "5 points on 1,000 items, 3 axes, 2 allowed": later(
                failures, runs(1000), 1000, 3, 0.02, five
            ),
            "the same, with an early stop": later(early, runs(1000), 1000, 3, 0.02, five),
            f"the {detectable:.1%} that 1,000 items are said to detect": later(
                failures, runs(1000), 1000, 1, 0, {"drop": detectable, "flips": 0.15 + detectable}
            ),
            **{
                f"20 points on BBH, early stop, {flips:.0%} flips, {allowed:.0%} allowed": later(
                    early, runs(1000), BBH_ITEMS, 3, allowed, {"drop": 0.2, "flips": flips}
                )
                for flips, allowed in ((0.3, 0.02), (0.45, 0.02), (0.3, 0.05))
            },
        }
        for title, rows in tables.items():
            shown = [
                [name, *(_shown(cell.result(), name) for cell in row)] for name, row in rows.items()
            ]
            print(*render_table([title, *map(str, sizes)], shown), "", sep="\n")
        for name, result in caught.items():
            print(f"{name}: caught {_shown(result.result(), '')}")
    print(f"Runs for each figure: {', '.join(f'{runs(n)} at {n} items' for n in sizes)}.")


def _shown(result, name):
    if isinstance(result, float):
        return f"{result:.1%}"
    if "its part" in name:
        return f"{result[0]:.1%}, {result[1]:.1%}"
    return f"{result[0]:.1%}" + f", in a median {result[1]:.1%} of the items" * (not name)


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
