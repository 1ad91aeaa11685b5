"""How often the gate raises a false alarm, catches a drop and stops early, by seeded simulation.

The runs are made up, and go through the whole gate, with its test for a collapse.
"""

import random
import statistics
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from simulated import Runs

from pytest_llmgrade.gate.drops import ALPHA, detectable_drop
from pytest_llmgrade.gate.findings import Finding, Reason
from pytest_llmgrade.gate.rules import Rule
from pytest_llmgrade.gate.scopes import drop_scopes
from pytest_llmgrade.gate.watches import EARLY_ALPHA, Watch
from pytest_llmgrade.names import TrialKey
from pytest_llmgrade.reports.table import render_table
from pytest_llmgrade.stats.changes import change, split
from pytest_llmgrade.stats.intervals import clustered_rate
from pytest_llmgrade.stats.outcomes import Outcome
from pytest_llmgrade.stats.paired import PairedTable
from pytest_llmgrade.stats.pairing import Pair

AXES = ("correct", "submitted", "passed")
BBH_ITEMS = 6511
OUTCOMES = {
    (submitted, correct): Outcome(
        {"submitted": submitted, "correct": correct, "passed": submitted and correct},
        "" if submitted and correct else "format" if correct else "reasoning",
    )
    for submitted, correct in product((True, False), repeat=2)
}


def pairs(draw, items, *, drop=0.0, flips=0.15, suites=1, tasks=1, repeats=1):
    """`flips` of the answers differ between the runs, and `drop` more are lost than gained."""
    lost, gained = (flips + drop) / 2, (flips - drop) / 2
    for item in range(items):
        luck, steady = draw.random(), draw.random() < 0.6
        correct = (True, False) if luck < lost else (False, True) if luck < lost + gained else None
        sides = [
            [
                # A later try is like the first three times in four, so repeats are not independent.
                OUTCOMES[draw.random() < 0.95, right if not at or draw.random() < 0.75 else steady]
                for at in range(repeats)
            ]
            for right in correct or (steady, steady)
        ]
        if tasks > 1:
            sides = [[each._replace(task=f"t{item % tasks}") for each in side] for side in sides]
        yield Pair(f"s{item % suites}", str(item), "", *sides)


def rules(axes, allowance):
    return [Rule("max_drop", axis, allowance) for axis in AXES[:axes]]


def fails(found, gate, alpha=ALPHA):
    base, new = (
        {
            TrialKey(pair.suite, pair.item, "m", "", repeat): outcome
            for pair in found
            for repeat, outcome in enumerate(getattr(pair, side), 1)
        }
        for side in ("base", "new")
    )
    return Runs(base, new).fails(*gate, alpha=alpha)


def failures(runs, items, axes, allowance, shape):
    draw = random.Random(f"{items} {axes} {shape}")
    return (
        sum(fails(list(pairs(draw, items, **shape)), rules(axes, allowance)) for _ in range(runs))
        / runs
    )


def unequal_failures(runs, items, tries):
    """Each try is a fresh draw, which is the worst case: the differences are skewed."""
    draw = random.Random(f"{items} {tries}")

    def run():
        for item in range(items):
            sides = ([OUTCOMES[True, draw.random() < 0.95] for _ in range(n)] for n in tries)
            yield Pair("s", str(item), "", *sides)

    return sum(fails(list(run()), rules(1, 0)) for _ in range(runs)) / runs


def early(runs, items, axes, allowance, shape):
    """The share that fail, early or at the end, and the median share of the items that ran."""
    draw, gate = random.Random(f"{items} {shape}"), rules(axes, allowance)
    results = [stopped(list(pairs(draw, items, **shape)), gate) for _ in range(runs)]
    failed, used = zip(*results, strict=True)
    return statistics.fmean(failed), statistics.median(used)


def stopped(found, gate):
    drawn = {pair[:2] for pair in found}
    table = PairedTable(found)
    watches = [
        Watch(Finding("pass", Reason.SETTLED_EARLY, "m", scope, rule), part.pairs, drawn)
        for rule in gate
        for scope, part, _ in drop_scopes(rule, gate, table)
    ]
    for count, pair in enumerate(found, 1):
        item = table.part([pair])
        for watch in watches:
            if not watch.finding:
                watch.add(pair[:2], item, EARLY_ALPHA / len(watches))
        statuses = {watch.finding and watch.finding.status for watch in watches}
        if "fail" in statuses or statuses == {"pass"}:
            return "fail" in statuses, count / len(found)
    return fails(found, gate, ALPHA - EARLY_ALPHA), 1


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
        found = PairedTable(list(pairs(draw, items, drop=drop, repeats=repeats)))
        whole, part = change(found, "correct").change, split(found)["reasoning"]
        covered[0] += whole.low <= true <= whole.high
        covered[1] += part.low <= 0.95 * true <= part.high
    return covered[0] / runs, covered[1] / runs


def main(scale=1.0):
    def runs(items):
        return round(scale * min(1000, max(400, 200_000 // items)))

    sizes = (20, 50, 200, 1000)
    gates = {
        "one axis": (1, 0, {}),
        "3 axes, 3 suites": (3, 0, {"suites": 3}),
        "3 axes, 4 repeats": (3, 0, {"repeats": 4}),
        "one axis, 10 tasks": (1, 0, {"tasks": 10}),
    }
    five = {"drop": 0.05}
    seen = PairedTable(list(pairs(random.Random(0), 1000)))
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
                **{
                    f"a rate of 95%, {tries[0]} tries against {tries[1]}": [
                        later(unequal_failures, runs(n), n, tries) for n in sizes
                    ]
                    for tries in ((1, 5), (5, 1))
                },
            },
            "cover of 95% intervals": {
                f"a rate of {rate:.0%}, {repeats} tries": [
                    later(rate_coverage, runs(n), n, rate, repeats) for n in sizes
                ]
                for rate, repeats in product((0.5, 0.95), (1, 5))
            }
            | {
                f"a 5-point drop, and its part, {repeats} tries": [
                    later(change_coverage, runs(n), n, 0.05, repeats) for n in sizes
                ]
                for repeats in (1, 4)
            },
        }
        caught = {
            "5 points on 1,000 items, 3 axes, 2 allowed": later(
                failures, runs(1000), 1000, 3, 0.02, five
            ),
            "the same, with an early stop": later(early, runs(1000), 1000, 3, 0.02, five),
            **{
                f"5 points on forgetting, 2 allowed, {flips:.0%} flips": later(
                    failures, runs(1000), 1000, 1, 0.02, five | {"tasks": 5, "flips": flips}
                )
                for flips in (0.15, 0.25)
            },
            f"the {detectable:.1%} that 1,000 items are said to detect": later(
                failures, runs(1000), 1000, 1, 0, {"drop": detectable, "flips": 0.15 + detectable}
            ),
            **{
                f"20 points on BBH, early stop, {flips:.0%} flips, {allowed:.0%} allowed": later(
                    early, runs(1000) // 10, BBH_ITEMS, 3, allowed, {"drop": 0.2, "flips": flips}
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
    if name:
        return f"{result[0]:.1%}"
    return f"{result[0]:.1%}, in a median {result[1]:.1%} of the items"


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
