"""A made-up classifier suite, and models that miss whichever of its messages a test chooses."""

import random
import re

_WORDS = "my the card account please help why is was money new old app fee cash today late"
LABELS = ["billing", "login", "other"]


def messages(count, seed=0):
    draw = random.Random(seed)
    return [
        {
            "id": f"m{n}",
            "input": " ".join(draw.choices(_WORDS.split(), k=draw.randint(4, 9))) + f" #{n}",
            "target": draw.choice(LABELS),
        }
        for n in range(count)
    ]


class Bank:
    def __init__(self, project, rows, extra="gate: {max_drop: {correct: 5%}}"):
        self.project = project
        self.write(rows)
        project.write("bank.llm.yaml", f"dataset: bank.jsonl\nlabels: {LABELS}\n{extra}\n")

    def write(self, rows):
        self.rows = rows
        self.project.write_rows("bank.jsonl", rows)

    def run(self, name, misses, *options):
        """`misses` takes a row."""
        by_number = {re.search(r"#\d+", row["input"])[0]: row for row in self.rows}

        def script(call):
            row = by_number[re.search(r"#\d+", call.prompt)[0]]
            return LABELS[(LABELS.index(row["target"]) + bool(misses(row))) % len(LABELS)]

        self.project.server.script = script
        return self.project.run(f"--llm-save={name}.jsonl", "--tb=no", "-qq", "-rN", *options)

    def release(self, name="base", misses=lambda row: False):
        return self.run(name, misses)

    def candidate(self, name, misses, *options, baseline="base"):
        return self.run(name, misses, f"--llm-baseline={baseline}.jsonl", *options)
