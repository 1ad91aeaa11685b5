"""What rules on 1,000 classes and a page cost, beside the same run with neither.

python benchmarks/many_classes.py [CLASSES [ITEMS]]
"""

import json
import random
import re
import sys
import tempfile
from pathlib import Path

from loopback import serving
from timing import pytest_command, timed

from pytest_llmgrade.reports.table import render_table

RULES = "--llm-max-drop=macro_f1=2%,recall/*=10%,precision/*=10%,f1/*=10%", "--llm-min=recall/*=0.5"


def main(classes="1000", items="10000"):
    names = [f"intent_{at}" for at in range(int(classes))]

    async def classify(body):
        """Each model is right on nine in ten, by draws of its own."""
        item = int(re.search(r"ticket (\d+)", body["messages"][-1]["content"])[1])
        draw = random.Random(f"{body['model']} {item}")
        return {"content": names[item % len(names)] if draw.random() < 0.9 else draw.choice(names)}

    with tempfile.TemporaryDirectory() as scratch, serving(classify) as url:
        folder = Path(scratch)
        rows = (
            {"input": f"ticket {n}", "target": names[n % len(names)]} for n in range(int(items))
        )
        (folder / "tickets.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))
        (folder / "tickets.llm.yaml").write_text(f"dataset: tickets.jsonl\nlabels: {names}")

        def run(model, *options):
            chosen = f"--llm-model=openai:{model}", f"--llm-base-url={url}", "-q", "--tb=no"
            return timed(pytest_command(*chosen, *options), folder, statuses=(0, 1, 11))

        run("old", "--llm-baseline=base.jsonl", "--llm-update-baseline")
        costs = {
            "no rule": run("new"),
            "class rules and HTML": run(
                "new", "--llm-baseline=base.jsonl", *RULES, "--llm-html=r.html"
            ),
        }
    plain = costs["no rule"]
    rows = [
        [
            name,
            f"{it.wall:.1f} s",
            f"{it.wall / plain.wall:.2f}",
            f"{it.cpu:.1f} s",
            f"{it.megabytes:.0f} MB",
        ]
        for name, it in costs.items()
    ]
    print(*render_table(["", "wall", "times", "CPU", "memory"], rows), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
