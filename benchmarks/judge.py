"""A judge by itself against the labels, beside the rules on the same seeded samples.

python benchmarks/judge.py hf:HuggingFaceTB/SmolLM2-360M-Instruct,max_tokens=96
"""

import argparse
import random

from data import data_path

from pytest_llmgrade.engine.judges import JudgeSettings
from pytest_llmgrade.engine.judging import Judging
from pytest_llmgrade.engine.regrading import regrade
from pytest_llmgrade.importers.labels import bad_step, flag
from pytest_llmgrade.importers.logs import read_logs


def graded(entries, judging=None, logic=False):
    trials = {}
    regrade(
        (e.trial for e in entries),
        lambda t: trials.update({t.key: t}),
        judging,
        logic=logic,
        concurrency=8,
    )
    assert not any(trial.error for trial in trials.values())
    return [trials[entry.trial.key] for entry in entries]


def report(name, pairs):
    decided = [(label, said) for label, said in pairs if said is not None]
    print(
        f"{name}: {len(pairs)} replies, {len(decided)} decided, "
        f"{sum(label == said for label, said in decided)} as labelled, "
        f"{sum(said and not label for label, said in decided)} false accepts",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judge")
    parser.add_argument("--base-url")
    parser.add_argument("--size", type=int, default=40)
    options = parser.parse_args()

    def judging(scope):
        return Judging(JudgeSettings.parse(options.judge, options.base_url, scope, None, 0))

    def sample(name):
        return random.Random(0).sample(
            read_logs([data_path(f"replies/{name}.jsonl")]).entries, options.size
        )

    for name in ("closed", "free_text"):
        entries = sample(name)
        labels = [flag(entry, "label") for entry in entries]
        by_rules = [trial.verdict.correct for trial in graded(entries)]
        by_judge = [
            trial.verdict.correct if trial.verdict.rule == "judge" else None
            for trial in graded(entries, judging("all"))
        ]
        report(f"{name}, rules", list(zip(labels, by_rules, strict=True)))
        report(f"{name}, judge", list(zip(labels, by_judge, strict=True)))

    entries = sample("mistakes")
    verdicts = [trial.verdict for trial in graded(entries, judging(None), logic=True)]
    pairs = list(zip(map(bad_step, entries), verdicts, strict=True))
    report("logic, judge", [(step is None, verdict.logic) for step, verdict in pairs])
    flawed = [step == verdict.bad_step for step, verdict in pairs if step]
    print(f"logic, judge: found the first bad step in {sum(flawed)} of {len(flawed)}")


if __name__ == "__main__":
    main()
