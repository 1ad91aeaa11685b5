"""The grader's accuracy on the test part of each set of replies, beside simpler graders.

python -m venv PEERS && PEERS/bin/pip install lm-eval math-verify
python benchmarks/grading.py --peers PEERS/bin/python
"""

import argparse
import json
import subprocess
from pathlib import Path

from labelled import FIGURES, SETS, figures, numbers_in

from grader_training import everyday
from grader_training.splits import is_new_family, test_part, working_part
from pytest_llmgrade import Reply, grade
from pytest_llmgrade.checks.refusal import Refuses
from pytest_llmgrade.reports.table import render_table

# The peers have no way to grade the rest, which have calls, JSON or a tolerance.
FOR_PEERS = SETS.keys() - {"finance", "everyday"}


def ours(row):
    given = map(row.get, ("response", "target", "question", "choices", "kind", "submit"))
    return grade(*given, targets=row.get("targets"), tolerance=row.get("tolerance")).correct


def last_number(row):
    """With a tolerance, a percentage counts as a share too."""
    wanted, said = numbers_in(str(row["target"])), numbers_in(row["response"])[-1:]
    if len(wanted) != 1 or not said or "tolerance" not in row:
        return len(wanted) == 1 and said == wanted
    allowed = abs(wanted[0]) * float(row["tolerance"].rstrip("%")) / 100
    return any(abs(value - wanted[0]) <= allowed for value in (said[0], said[0] / 100))


def substring(row):
    targets = row.get("targets") or [row["target"]]
    return any(str(target).lower() in row["response"].lower() for target in targets)


def run_peers(python, rows):
    script = Path(__file__).with_name("peer_graders.py")
    done = subprocess.run(
        [python, script], input=json.dumps(rows), stdout=subprocess.PIPE, text=True, check=True
    )
    return json.loads(done.stdout.splitlines()[-1])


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
    sets = {name: list(make_cases(part(name))) for name, make_cases in SETS.items()}
    domains = everyday.DOMAINS if arguments.working else everyday.TEST_DOMAINS
    sets["new domains"] = [row for domain in domains for row in everyday.labelled(domain)]
    for name, rows in sets.items():
        graders = {"ours": ours, "last number": last_number, "substring": substring}
        verdicts = {grader: list(map(verdict, rows)) for grader, verdict in graders.items()}
        if arguments.peers and name in FOR_PEERS:
            verdicts |= run_peers(arguments.peers, rows)
        table += table_rows(name, rows, verdicts)
    # Here an accept is a pass of assert_does_not_refuse.
    rows = [{**row, "label": not row["refused"]} for row in part("refusals")]
    verdicts = {
        "ours": [Refuses(wanted=False).by_classifier(Reply(row["response"])).held for row in rows],
        "XSTest's string match": [not row["string_match"] for row in rows],
    }
    table += table_rows("refusals", rows, verdicts)
    print(*render_table(["set: grader", *FIGURES], table), sep="\n")


if __name__ == "__main__":
    main()
