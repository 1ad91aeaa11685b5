"""Have a release write the files that every later one must open.

python -m tests.records.write_stored CHECKOUT_OF_THE_RELEASE tests/records/COMMIT
"""

import csv
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from ..support.server import Server
from .stored_project import MIXED, script, write_project

_KEPT = ("trials", "errors", "submitted", "correct", "passed", "behaviour", "undecided", "checked")


class Release:
    def __init__(self, checkout, folder, url):
        self.checkout, self.folder, self.url = checkout, folder, url
        self.scores = {}  # what it reported of each record

    def run(self, module, *arguments):
        result = subprocess.run(
            [sys.executable, "-B", "-m", module, *arguments],
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": str(self.checkout)},
            capture_output=True,
            text=True,
        )
        if result.returncode not in (0, 1, 10, 11) or "Traceback" in result.stderr:
            sys.exit(result.stdout + result.stderr)

    def pytest(self, record, *arguments, model="openai:m"):
        served = f"--llm-model={model}", f"--llm-base-url={self.url}", "--llm-concurrency=1"
        saved = f"--llm-save={record}", "--llm-summary=summary.json"
        self.run("pytest", "-p", "no:randomly", "-p", "no:asyncio", *served, *saved, *arguments)
        self.keep_scores(record)

    def llmgrade(self, *arguments):
        self.run("pytest_llmgrade.cli", *arguments)

    def keep_scores(self, record):
        groups = json.loads((self.folder / "summary.json").read_text())["groups"]
        self.scores[record] = {
            f"{group['suite']} {group['variant'] or ''}".strip(): {
                **{name: group[name] for name in _KEPT},
                "metrics": group.get("metrics", {}),
            }
            for group in groups
        }


def write_runs(release):
    judge = "--llm-judge=openai:j", f"--llm-judge-base-url={release.url}"
    update = "--llm-update-baseline"
    release.pytest("run.jsonl", *MIXED, *judge, update, "--llm-baseline=baseline.jsonl")
    release.pytest("gated.jsonl", "gated", update, "--llm-baseline=gated-baseline.jsonl")
    release.pytest("part.jsonl", "gated", "-k", "not f4")
    release.pytest("outage.jsonl", "outage")
    for index in (1, 2):
        release.pytest(f"shard-{index}.jsonl", "gated", f"--llm-shard={index}/2")
    shards = "shard-1.jsonl", "shard-2.jsonl"
    release.llmgrade("merge", *shards, "--save=merged.jsonl", "--summary=summary.json")
    release.keep_scores("merged.jsonl")
    release.pytest("stopped.jsonl", "gated", "--llm-token-budget=50")
    release.pytest("resumed.jsonl", "gated", "--llm-resume=stopped.jsonl")
    release.llmgrade("regrade", "gated.jsonl", "--save=regraded.jsonl", "--summary=summary.json")
    release.keep_scores("regraded.jsonl")


def write_newer_files(release):
    judge = "--llm-judge=openai:j", f"--llm-judge-base-url={release.url}"
    against = "--llm-baseline=baseline.jsonl"
    release.pytest("pairwise.jsonl", "advice.llm.yaml", *judge, against, model="openai:m2")
    cache = "--llm-cache", "--llm-cache-dir=cache"
    release.pytest("cached.jsonl", "sums.llm.yaml", *cache, model="openai:m,revision=r1")
    for record, sheet in (("gated.jsonl", "answers.csv"), ("pairwise.jsonl", "judged.csv")):
        release.llmgrade("audit", record, f"--export={sheet}")
        fill_in(release.folder / sheet)
    for item, verdict in (("wrong", "--correct"), ("right", "--wrong")):
        release.llmgrade("overrule", "sums.llm.yaml", "run.jsonl", item, verdict, "--reason=Mine.")


def fill_in(sheet):
    """As someone who finds every reply good, and the first of each pair better."""
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    with sheet.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        for row in rows:
            writer.writerow(row | {"label": "A" if row.get("check") == "win_rate" else "yes"})


def main(checkout, output):
    server = Server()
    server.script = script
    has_new_keys = (checkout / "pytest_llmgrade" / "cli" / "overrule.py").exists()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_project(folder, has_new_keys=has_new_keys)
        release = Release(checkout, folder, server.url)
        write_runs(release)
        output.mkdir()
        if has_new_keys:
            write_newer_files(release)
            shutil.copytree(folder / "cache", output / "cache")
        for pattern in ("*.jsonl", "*.csv", "*.overrules.yaml"):
            for path in folder.glob(pattern):
                shutil.copy(path, output)
        (output / "scores.json").write_text(json.dumps(release.scores, indent=1) + "\n")
    server.stop()


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
