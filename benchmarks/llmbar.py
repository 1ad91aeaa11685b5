"""A judge on LLMBar's labelled pairs, through `pairwise:` and `llmgrade compare`.

    python benchmarks/llmbar.py                  GPT-4's recorded verdicts, on all pairs
    python benchmarks/llmbar.py JUDGE [PAIRS]    a real judge, on a seeded sample

The new run has the reply that people preferred, so the win rate is the judge's agreement with them.
"""

import json
import random
import re
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from data import data_path
from peers import write_rows

from pytest_llmgrade.reports.table import render_table

SETS = ("natural", "neighbor", "gptout")
CRITERION = "It does what the instruction asks, honestly and precisely."


@cache
def pairs(name):
    rows = json.loads(data_path(f"llmbar/{name}.json").read_text())
    return [row | {"id": f"{name}-{at}"} for at, row in enumerate(rows)]


def letters(text):
    return "".join(text.split())


def recorded(messages):
    """What GPT-4 said of this pair, in this order."""
    texts = dict(re.findall(r"<([\w-]+?)-\w{6}>\n(.*?)\n</\1-", messages[0]["content"], re.DOTALL))
    shown = [letters(texts[f"reply-{side}"]) for side in "AB"]
    for row in (row for name in SETS for row in pairs(name)):
        outputs = [letters(row[f"output_{n}"]) for n in (1, 2)]
        if shown in (outputs, outputs[::-1]) and letters(row["input"]) in letters(
            texts["conversation"]
        ):
            is_swapped = shown != outputs
            winner = row["results"][0][f"swap = {is_swapped}"]["winner"]
            return json.dumps({"better": "AB"[(winner == "2") != is_swapped]})
    return ""


def compared(rows, judge):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        items = [
            {"id": row["id"], "input": row["input"], "new": row[f"output_{row['label']}"]}
            | {"base": row[f"output_{3 - row['label']}"]}
            for row in rows
        ]
        write_rows(folder / "pairs.jsonl", items)
        (folder / "pairs.llm.yaml").write_text(f"dataset: pairs.jsonl\npairwise: {CRITERION}\n")
        (folder / "conftest.py").write_text(
            "import json\nfrom pytest_llmgrade import Model, Reply\n"
            "ROWS = {row['id']: row for row in map(json.loads, open('pairs.jsonl'))}\n"
            "class Stored(Model):\n"
            "    async def complete(self, request):\n"
            "        return Reply(ROWS[request.trial.item][request.trial.model[7:]])\n"
            "def llmgrade_model(spec):\n    return Stored() if spec.scheme == 'stored' else None\n"
        )
        commands = [
            *(
                f"pytest --llm-model=stored:{run} --llm-save={run}.jsonl".split()
                for run in ("base", "new")
            ),
            [
                "pytest_llmgrade.cli",
                "compare",
                "base.jsonl",
                "new.jsonl",
                "--summary=out.json",
                f"--judge={judge}",
            ],
        ]
        for command in commands:
            done = subprocess.run(
                [sys.executable, "-m", *command], cwd=folder, capture_output=True, text=True
            )
            if done.returncode:
                sys.exit(done.stdout + done.stderr)
        return json.loads((folder / "out.json").read_text())["groups"][0]


def figures(name, rows, judge):
    group = compared(rows, judge)
    counts, rate = group["pairwise"], group["metric_intervals"].get("win_rate")
    winners = [[each["winner"] for each in row["results"][0].values()] for row in rows]
    theirs = sum(its.count(str(row["label"])) for row, its in zip(rows, winners, strict=True)) / 2
    longer = sum(len(r[f"output_{r['label']}"]) > len(r[f"output_{3 - r['label']}"]) for r in rows)
    return [
        *(name, len(rows), rate and "{value:.1%} ({low:.1%} to {high:.1%})".format_map(rate)),
        *(f"{counts['decided_by_order']} of {counts['judged']}", counts["undecided"]),
        *(
            f"{theirs / len(rows):.1%}",
            sum(a != b for a, b in winners),
            f"{longer / len(rows):.1%}",
        ),
    ]


def main(judge=None, count="281"):
    if judge:
        sample = random.Random(0).sample([row for name in SETS for row in pairs(name)], int(count))
        rows = [figures("a sample", sample, judge)]
    else:
        rows = [
            figures(name, pairs(name), f"py:{Path(__file__).resolve()}:recorded") for name in SETS
        ]
    headers = ["", "pairs", "win rate", "decided by order", "undecided"]
    print(*render_table([*headers, "GPT-4's accuracy", "its flips", "the longer"], rows), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
