"""The rules' accuracy and speed on labelled replies, beside the peers' graders in the same run.

python -m venv PEERS && PEERS/bin/pip install lm-eval inspect-ai math-verify
python benchmarks/grading.py --peers PEERS/bin/python
"""

import argparse
import json
import subprocess
import time
from pathlib import Path

from data import replies

from pytest_llmgrade import grade
from pytest_llmgrade.reports.table import render_table
from pytest_llmgrade.stats.agreement import agreement

LOOPS = ("The answer is 12. ", "Wait, let me check again. ", "\\boxed{", "1 + ", "<think>", "(A) ")


def ours(row):
    return grade(
        row["response"],
        row["target"],
        row.get("question"),
        row.get("choices"),
        row["kind"],
        targets=row.get("targets"),
    ).correct


def substring(row):
    return any(target.lower() in row["response"].lower() for target in row["targets"])


def accuracy_row(name, rows, verdicts):
    figures = agreement(zip((row["label"] for row in rows), verdicts, strict=True))
    return [
        name,
        len(rows),
        *(f"{figures[key].value:.2%}" for key in ("agreement", "false_accepts", "undecided")),
    ]


def show(headers, rows):
    print(*render_table(headers, rows), "", sep="\n")


def run_peers(python, rows):
    script = Path(__file__).with_name("peer_graders.py")
    done = subprocess.run(
        [python, script], input=json.dumps(rows), stdout=subprocess.PIPE, text=True, check=True
    )
    return json.loads(done.stdout.splitlines()[-1])


def show_by_source(rows, graders):
    def agreeing(verdicts, source):
        pairs = [
            (row, said) for row, said in zip(rows, verdicts, strict=True) if row["source"] == source
        ]
        return f"{sum(row['label'] == (said is True) for row, said in pairs) / len(pairs):.1%}"

    sources = sorted({row["source"] for row in rows})
    show(
        ["agreement", *graders], [[s, *(agreeing(v, s) for v in graders.values())] for s in sources]
    )


def rate(rows):
    """Replies a second of CPU time, on replies not seen before. Symbolic math is left out."""
    rows = [row for row in rows if row["kind"] != "math"]
    started = time.process_time()
    for row in rows:
        ours(row)
    return len(rows) / (time.process_time() - started)


def slowest_loop(size):
    seconds = []
    for unit in LOOPS:
        for target in ("True", "(B)", "12", "Paris"):
            started = time.process_time()
            grade(unit * (size // len(unit)), target, submit="answer_is")
            seconds.append(time.process_time() - started)
    return max(seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", metavar="PYTHON", help="an interpreter that has the peers")
    python = parser.parse_args().peers
    sets = {
        name: replies(name)
        for name in ("closed", "traps", "mistakes", "gsm8k_solutions", "free_text")
    }
    rate(sets["traps"])  # to get imports and first calls out of the way
    timed = {**sets, "unlabelled": replies("unlabelled")}
    speeds = [
        [f"{name}: ours", f"{rate(rows):,.0f}"] for name, rows in timed.items() if name != "traps"
    ]
    peers = run_peers(python, sets["closed"]) if python else {}
    verdicts = {name: [ours(row) for row in rows] for name, rows in sets.items()}

    table = [accuracy_row(f"{name}: ours", rows, verdicts[name]) for name, rows in sets.items()]
    table += [
        accuracy_row(f"closed: {name}", sets["closed"], peer["verdicts"])
        for name, peer in peers.items()
    ]
    table.append(
        accuracy_row("free_text: substring", sets["free_text"], map(substring, sets["free_text"]))
    )
    show(["set: grader", "replies", "agreement", "false accepts", "undecided"], sorted(table))
    show_by_source(
        sets["closed"], {"ours": verdicts["closed"], **{n: p["verdicts"] for n, p in peers.items()}}
    )

    # lm-eval sets its filters up once for a whole task, so its time for one reply means little.
    speeds += [
        [f"closed: {name}", f"{peer['rate']:,.0f}"]
        for name, peer in peers.items()
        if name != "lm-eval"
    ]
    show(["set: grader", "replies a second"], sorted(speeds))
    show(
        ["looping reply", "slowest, in s"],
        [[f"{mb} MB", f"{slowest_loop(mb * 10**6):.2f}"] for mb in (1, 4)],
    )


if __name__ == "__main__":
    main()
