"""The grader with `--llm-judge=local` and without, on the test parts, and the judge's speed.

python benchmarks/local_judge.py
"""

import argparse
import time
from random import Random

from labelled import FIGURES, figures

from grader_training import everyday
from grader_training.splits import test_part, working_part
from pytest_llmgrade import Reply
from pytest_llmgrade.engine.judges import JudgeSettings
from pytest_llmgrade.engine.judging import Judging
from pytest_llmgrade.engine.regrading import regrade
from pytest_llmgrade.grading.grader import make_item
from pytest_llmgrade.grading.kinds.registry import kind_of, question_of
from pytest_llmgrade.names import TrialKey
from pytest_llmgrade.reports.table import render_table
from pytest_llmgrade.types import Trial


def item_of(row):
    given = map(row.get, ("target", "question", "choices", "kind", "targets", "tolerance"))
    return make_item(*given)


def is_text(row):
    item = item_of(row)
    return (item.kind or kind_of(item.target, question_of(item))) == "text"


def graded(rows, judging):
    keys = [TrialKey("set", str(at), "model") for at in range(len(rows))]
    trials = [
        Trial(key, item_of(row), {}, reply=Reply(row["response"]))
        for key, row in zip(keys, rows, strict=True)
    ]
    done = {}
    regrade(trials, lambda trial: done.update({trial.key: trial}), judging, concurrency=1)
    assert not any(trial.error for trial in done.values())
    return [done[key] for key in keys]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--working", action="store_true", help="use the part that was worked on")
    is_working = parser.parse_args().working
    part = working_part if is_working else test_part
    domains = everyday.DOMAINS[:1] if is_working else everyday.TEST_DOMAINS
    own = [row for domain in domains for row in everyday.labelled(domain)]
    sets = {
        "everyday text": [row for row in part("everyday") if is_text(row)],
        "new domains, text": [row for row in own if is_text(row)],
        "new domains, values": [row for row in own if not is_text(row)],
        "free-form": part("free_form"),
        "short free text": Random(0).sample(part("short_answers"), 1000),
        "finance": part("finance"),
    }
    table = []
    for name, rows in sets.items():
        labels = [row["label"] for row in rows]
        for spec in (None, "local"):
            judging = spec and Judging(JudgeSettings.parse(spec, None, None, None, 0))
            started = time.perf_counter()
            trials = graded(rows, judging)
            seconds, asked = time.perf_counter() - started, sum(bool(t.judge_calls) for t in trials)
            pairs = list(zip(labels, (trial.verdict.correct for trial in trials), strict=True))
            speed = f"{seconds / asked:.2f}" if asked else ""
            table.append([f"{name}, judged" if spec else name, *figures(pairs), asked, speed])
    print(*render_table(["set", *FIGURES, "judged", "s a judged reply"], table), sep="\n")


if __name__ == "__main__":
    main()
