"""How long a report of 20,000 real replies, each beside a baseline, takes to write and to open."""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from data import replies
from playwright.sync_api import sync_playwright

TRIALS = 20_000


def llmgrade(*arguments, folder):
    command = [sys.executable, "-m", "pytest_llmgrade.cli", *arguments]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)


def main():
    rows = [row for row in replies("unlabelled") if row["kind"] != "math"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for run, shift in (("base", 1), ("new", 0)):
            lines = (
                json.dumps(
                    row
                    | {
                        "id": at,
                        "task": "all",
                        "response": rows[at % len(rows) - shift]["response"],
                    }
                )
                for at, row in enumerate(islice(cycle(rows), TRIALS))
            )
            (folder / f"{run}.json").write_text("\n".join(lines))
            llmgrade(
                "regrade", f"{run}.json", "--submit=answer_is", f"--save={run}.jsonl", folder=folder
            )
        started = time.monotonic()
        llmgrade("compare", "base.jsonl", "new.jsonl", folder=folder)
        print(f"compared in {time.monotonic() - started:.1f} s")
        started = time.monotonic()
        llmgrade("compare", "base.jsonl", "new.jsonl", "--html=report.html", folder=folder)
        size = (folder / "report.html").stat().st_size / 1e6
        print(f"compared and written in {time.monotonic() - started:.1f} s, {size:.0f} MB")
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            started = time.monotonic()
            page.goto((folder / "report.html").as_uri() + "#view=trials")
            page.wait_for_selector(".side")
            print(f"opened, with the first trial shown, in {time.monotonic() - started:.2f} s")
            started = time.monotonic()
            page.evaluate(f"location.hash = 'view=trials&trial={TRIALS - 1}'")
            page.wait_for_selector(f"#detail > h3:text-is('{TRIALS - 1}')")
            print(f"the last trial shown in {time.monotonic() - started:.2f} s")
            for words in ("therefore", "triangle"):
                started = time.monotonic()
                page.fill("#search", words)
                page.wait_for_selector("#count:has-text(' of ')")
                print(
                    f"searched in {time.monotonic() - started:.2f} s: {page.inner_text('#count')}"
                )


if __name__ == "__main__":
    main()
