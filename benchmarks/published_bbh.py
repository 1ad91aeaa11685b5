"""Grade the code-davinci-002 outputs that BBH published, beside the paper's own scores.

python benchmarks/published_bbh.py [--show]
"""

import json
import sys
from statistics import fmean

from data import data_path

from pytest_llmgrade import Item, grade
from pytest_llmgrade.grading.kinds.registry import with_kinds

CONTRACTS = {"cot": "answer_is", "direct": "exact"}


def papers_verdict(output):
    answer = output["prediction"].rpartition("So the answer is")[2].strip().removesuffix(".")
    return answer == output["target"]


def score_task(path, submit):
    outputs = json.loads(path.read_text())["outputs"]
    questions = [o["input"].rpartition("\nQ: ")[2].rpartition("\nA:")[0] for o in outputs]
    items = with_kinds([Item("", q, o["target"]) for q, o in zip(questions, outputs, strict=True)])
    verdicts = [
        grade(output["prediction"], item.target, item.input, kind=item.kind, submit=submit)
        for item, output in zip(items, outputs, strict=True)
    ]
    differing = [
        (o, v) for o, v in zip(outputs, verdicts, strict=True) if v.passed != papers_verdict(o)
    ]
    published = json.loads(path.with_name(f"{path.stem}_eval_metrics.jsonl").read_text())[
        "accuracy"
    ]
    ours = [
        100 * fmean(getattr(v, axis) is True for v in verdicts) for axis in ("passed", "correct")
    ]
    return published, *ours, differing


def main():
    for style, submit in CONTRACTS.items():
        folder = data_path(f"bbh/code-davinci-002-outputs/code-davinci-002-{style}")
        tasks = {
            p.name.partition("_few_shot")[0]: score_task(p, submit)
            for p in sorted(folder.glob("*.json"))
        }
        paper, passed, correct = (fmean(task[at] for task in tasks.values()) for at in range(3))
        print(
            f"{style}, {len(tasks)} tasks: paper {paper:.2f}, passed {passed:.2f}, correct "
            f"{correct:.2f}"
        )
        for name, (paper, passed, _, differing) in tasks.items():
            if differing:
                print(f"  {name}: paper {paper:.1f}, passed {passed:.1f}; {len(differing)} differ")
            for output, verdict in differing[:4] if "--show" in sys.argv else ():
                print(
                    f"    {output['prediction'][-90:]!r} for {output['target']!r}: {verdict.cause}"
                )


if __name__ == "__main__":
    main()
