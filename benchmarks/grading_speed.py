"""Time to grade a reply on one core, beside another checkout of this project in the same run.

python benchmarks/grading_speed.py [CHECKOUT]
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from data import replies

from pytest_llmgrade import grade
from pytest_llmgrade.reports.table import render_table

SETS = ("gsm8k_solutions", "mistakes", "closed", "unlabelled", "free_text")
LOOPS = ("The answer is 12. ", "Wait, let me check again. ", "\\boxed{", "1 + ", "<think>", "(A) ")
ROUNDS = 5  # taken in turns, and the best counts, since the machine may be shared


def seconds(rows):
    started = time.process_time()
    for row in rows:
        given = map(row.get, ("response", "target", "question", "choices", "kind"))
        grade(*given, targets=row.get("targets"))
    return time.process_time() - started


def slowest_loop(size):
    found = []
    for unit in LOOPS:
        for target in ("True", "(B)", "12", "Paris"):
            started = time.process_time()
            grade(unit * (size // len(unit)), target, submit="answer_is")
            found.append(time.process_time() - started)
    return max(found)


def measure():
    """In a process of its own. Symbolic math is left out, and so is what loads on first use."""
    found = {}
    grade("It was built in Oslo, not in Bergen.", "Oslo", "Where was it built?")
    for name in SETS:
        rows = [row for row in replies(name) if row["kind"] != "math"]
        seconds(rows[::5])
        timed = [row for at, row in enumerate(rows) if at % 5]
        found[f"{name}, ms a reply"] = 1000 * seconds(timed) / len(timed)
    return found | {f"slowest {mb} MB loop, ms": 1000 * slowest_loop(mb * 10**6) for mb in (1, 4)}


def main():
    checkouts = [str(Path(__file__).parents[1]), *sys.argv[1:]]
    runs = {checkout: [] for checkout in checkouts}
    for checkout in checkouts * ROUNDS:
        command, variables = [sys.executable, __file__, "--one"], {"PYTHONPATH": checkout}
        runs[checkout].append(
            json.loads(subprocess.check_output(command, env=os.environ | variables))
        )
    rows = [
        [name, *(f"{min(run[name] for run in each):.2f}" for each in runs.values())]
        for name in runs[checkouts[0]][0]
    ]
    print(*render_table(["", "this checkout", *sys.argv[1:]], rows), sep="\n")


if __name__ == "__main__":
    print(json.dumps(measure())) if sys.argv[1:] == ["--one"] else main()
