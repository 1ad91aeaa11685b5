"""Three scripted models on all 340 CRM tasks, through both interfaces, in one pytest command.

Each has a planted number of trials in each of the four cells, and the report must recover them.
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from loopback import serving

from pytest_llmgrade.catalog.crm.definition import build
from pytest_llmgrade.reports.table import render_table
from pytest_llmgrade.stats.tallies import CELLS

# Submitted and right, submitted and wrong, right in prose, wrong in prose.
PLANTED = {
    ("large", "sql"): (236, 100, 2, 2),
    ("large", "api"): (224, 112, 3, 1),
    ("medium", "sql"): (190, 120, 18, 12),
    ("medium", "api"): (176, 124, 21, 19),
    ("small", "sql"): (142, 73, 56, 69),
    ("small", "api"): (128, 67, 63, 82),
}
LOOK_UPS = {
    "sql": ("run_sql", {"query": "SELECT id, name FROM users WHERE region = 'West'"}),
    "api": ("search_records", {"object": "users", "fields": ["id", "name"]}),
}
PROSE = (
    "{}",
    "The answer is {}.",
    "I looked through the records.\n\n**Answer:** {}",
    "Based on the data, the result is **{}**. Let me know if you need anything else.",
)


def scripted_models(items):
    by_question = {item["input"]: item for item in items}
    cells = {}
    for seat, counts in PLANTED.items():
        drawn = [cell for cell, count in zip(CELLS, counts, strict=True) for _ in range(count)]
        random.Random(str(seat)).shuffle(drawn)
        cells[seat] = dict(zip(by_question, drawn, strict=True))

    def call(name, arguments):
        function = {"name": name, "arguments": json.dumps(arguments)}
        return {
            "content": None,
            "tool_calls": [{"id": "c", "type": "function", "function": function}],
        }

    async def script(body):
        interface = "sql" if body["tools"][0]["function"]["name"] == "run_sql" else "api"
        if len(body["messages"]) == 2:
            return call(*LOOK_UPS[interface])
        question = body["messages"][1]["content"].rpartition("\n\n")[0]
        item, cell = by_question[question], cells[body["model"], interface][question]
        draw, answer = random.Random(question), item["target"]
        if cell.endswith("wrong"):  # the answer to another task of the same type
            rivals = [other["target"] for other in items if other["task"] == item["task"]]
            answer = draw.choice([rival for rival in rivals if rival != answer])
        answer = ", ".join(answer) if isinstance(answer, list) else str(answer)
        if cell.startswith("submitted"):
            return call("submit_answer", {"answer": answer})
        return {"content": draw.choice(PROSE).format(answer)}

    return script


def main():
    models = [f"--llm-model=openai:{name}" for name in dict.fromkeys(name for name, _ in PLANTED)]
    with serving(scripted_models(build(0)[1])) as url, tempfile.TemporaryDirectory() as folder:
        command = ["pytest", "--llm-benchmark=crm", *models, f"--llm-base-url={url}"]
        started = time.monotonic()
        subprocess.run(
            [sys.executable, "-m", *command, "--llm-summary=s.json"],
            cwd=folder,
            capture_output=True,
        )
        seconds = time.monotonic() - started
        groups = json.loads((Path(folder) / "s.json").read_text())["groups"]
    found = {
        (group["model"].removeprefix("openai:"), group["variant"]): tuple(group["cells"].values())
        for group in groups
    }
    rows = [[" ".join(seat), planted, found.get(seat)] for seat, planted in PLANTED.items()]
    print(*render_table(["model", "planted", "reported"], rows), sep="\n")
    print(f"{sum(group['trials'] for group in groups):,} rollouts in {seconds:.1f} s")
    return found != PLANTED


if __name__ == "__main__":
    sys.exit(main())
