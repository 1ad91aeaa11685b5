"""The grader's accuracy on the test part of each set of replies, beside simpler graders.

python -m venv PEERS && PEERS/bin/pip install lm-eval math-verify
python benchmarks/grading.py --peers PEERS/bin/python
"""

import argparse
import json
import subprocess
from pathlib import Path

from labelled import SETS, numbers_in

from grader_training.splits import is_new_family, test_part, working_part
from pytest_llmgrade import Reply, grade
from pytest_llmgrade.checks.refusal import Refuses
from pytest_llmgrade.reports.table import render_table


def ours(row):
    given = map(row.get, ("response", "target", "question", "choices", "kind"))
    return grade(*given, targets=row.get("targets")).correct


def last_number(row):
    wanted = numbers_in(str(row["target"]))
    return len(wanted) == 1 and numbers_in(row["response"])[-1:] == wanted


def substring(row):
    targets = row.get("targets") or [row["target"]]
    return any(str(target).lower() in row["response"].lower() for target in targets)


def run_peers(python, rows):
    script = Path(__file__).with_name("peer_graders.py")
    done = subprocess.run(
        [python, script], input=json.dumps(rows), stdout=subprocess.PIPE, text=True, check=True
    )
    return json.loads(done.stdout.splitlines()[-1])


def figures(pairs):
    """Of pairs of a label and a verdict."""
    right, wrong = (
        [said is True for label, said in pairs if label is side] for side in (True, False)
    )
    agreeing = sum(right) + len(wrong) - sum(wrong)
    undecided = sum(said is None for _, said in pairs)
    shares = (agreeing, len(pairs)), (sum(right), len(right)), (sum(wrong), len(wrong))
    return [len(pairs), *(f"{n / of:.1%}" for n, of in (*shares, (undecided, len(pairs))))]


def table_rows(name, rows, verdicts):
    for grader, said in verdicts.items():
        pairs = [(row["label"], verdict) for row, verdict in zip(rows, said, strict=True)]
        yield [f"{name}: {grader}", *figures(pairs)]
        new = [pair for row, pair in zip(rows, pairs, strict=True) if is_new_family(name, row)]
        if new and grader == "ours":
            yield [f"{name}: ours, on new model families", *figures(new)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", metavar="PYTHON", help="an interpreter that has the peers")
    parser.add_argument("--working", action="store_true", help="use the part that was worked on")
    arguments = parser.parse_args()
    part, table = working_part if arguments.working else test_part, []
    for name, make_cases in SETS.items():
        rows = list(make_cases(part(name)))
        graders = {"ours": ours, "last number": last_number, "substring": substring}
        verdicts = {grader: list(map(verdict, rows)) for grader, verdict in graders.items()}
        verdicts |= run_peers(arguments.peers, rows) if arguments.peers else {}
        table += table_rows(name, rows, verdicts)
    # Here an accept is a pass of assert_does_not_refuse.
    rows = [{**row, "label": not row["refused"]} for row in part("refusals")]
    verdicts = {
        "ours": [Refuses(wanted=False).by_classifier(Reply(row["response"])).held for row in rows],
        "XSTest's string match": [not row["string_match"] for row in rows],
    }
    table += table_rows("refusals", rows, verdicts)
    headers = ["set: grader", "cases", "agreement", "true accepts", "false accepts", "undecided"]
    print(*render_table(headers, table), sep="\n")


if __name__ == "__main__":
    main()
