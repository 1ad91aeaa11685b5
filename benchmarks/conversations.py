"""1,000 conversations of four turns beside 4,000 single items, with a target in every turn.

The server takes 200 ms with 64 requests in flight, or no time at all. Each figure is the best of 3.
"""

import asyncio
import json
import tempfile
from pathlib import Path

from loopback import serving
from timing import pytest_command, timed

CONVERSATIONS, TURNS = 1000, 4


def scripted(latency):
    async def script(body):
        await asyncio.sleep(latency)
        return {"content": f"So the answer is {body['messages'][-1]['content'].split()[1]}."}

    return script


def main():
    turns = [{"user": f"Is {n} odd or even?", "target": n} for n in range(CONVERSATIONS * TURNS)]
    suites = {
        "single": [{"input": turn["user"], "target": turn["target"]} for turn in turns],
        "turns": [{"turns": turns[at : at + TURNS]} for at in range(0, len(turns), TURNS)],
    }
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for suite, rows in suites.items():
            (folder / f"{suite}.jsonl").write_text("\n".join(map(json.dumps, rows)))
            (folder / f"{suite}.llm.yaml").write_text(f"dataset: {suite}.jsonl\nsubmit: answer_is")
        for latency in (0.2, 0):
            with serving(scripted(latency)) as url:
                options = f"--llm-model=openai:m,base_url={url}", "--llm-concurrency=64"
                commands = [pytest_command(f"{suite}.llm.yaml", *options) for suite in suites]
                single, whole = (
                    min(timed(command, folder, statuses=(0,)).wall for _ in range(3))
                    for command in commands
                )
            print(f"{latency:g} s: {single:.1f} s and {whole:.1f} s, or {whole / single:.2f} times")


if __name__ == "__main__":
    main()
