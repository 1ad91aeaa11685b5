"""All of BBH against a server that takes 200 ms, with 64 requests in flight. Half the items miss.

python benchmarks/server_speed.py PEERS/bin/python [CLIENT ...]

The clients are ours, plugins, bare, openai, lm-eval and inspect. `plugins` is ours with xdist and
three more plugins loaded. The path of another checkout runs that one in both ways. `tail` runs ours
and the bare clients again, with log-normal latencies of the same mean.
"""

import asyncio
import math
import multiprocessing
import random
import sys
import tempfile
import time
from pathlib import Path

from data import data_path
from loopback import serving
from peers import bbh_rows, environment, lm_eval_command, write_bbh_tasks, write_rows
from timing import pytest_command, timed

from pytest_llmgrade.reports.table import render_table
from pytest_llmgrade.suites.suite import named_suite

LATENCY, IN_FLIGHT = 0.2, 64
PLUGINS = ("xdist.plugin", "pytest_timeout", "pytest_cov.plugin", "pytest_rerunfailures")
STEPS = "We take the statements one at a time, and keep what each of them tells us. " * 6
BARE = f"""
import asyncio, json, sys, aiohttp
async def main():
    rows = map(json.loads, open("prompts.jsonl"))
    async def work(session):
        for row in rows:
            body = {{"model": "m", "messages": row["input"]}}
            async with session.post(sys.argv[1] + "/chat/completions", json=body) as response:
                await response.json()
    async with aiohttp.ClientSession() as session:
        await asyncio.gather(*(work(session) for _ in range({IN_FLIGHT})))
asyncio.run(main())
"""
OPENAI = f"""
import asyncio, json, sys, openai
async def main():
    rows = map(json.loads, open("prompts.jsonl"))
    async def work(client):
        for row in rows:
            await client.chat.completions.create(model="m", messages=row["input"])
    async with openai.AsyncOpenAI(base_url=sys.argv[1], api_key="none") as client:
        await asyncio.gather(*(work(client) for _ in range({IN_FLIGHT})))
asyncio.run(main())
"""
INSPECT = """
from inspect_ai import Task, task
from inspect_ai.dataset import json_dataset
from inspect_ai.scorer import match
@task
def bbh():
    return Task(dataset=json_dataset("prompts.jsonl"), scorer=match())
"""


def scripted(targets, sigma, first):
    async def script(body):
        first.value = first.value or time.monotonic()
        question = body["messages"][-1]["content"].removeprefix("Q: ").rpartition("\nA:")[0]
        draw = random.Random(question)
        await asyncio.sleep(draw.lognormvariate(math.log(LATENCY) - sigma**2 / 2, sigma))
        target = targets[question]
        wrong = {"(A)": "(B)", "True": "False", "False": "True"}.get(target, "(A)")
        return {"content": f"{STEPS}So the answer is {draw.choice((target, wrong))}."}

    return script


def commands(python, folder, tasks, url, benchmark):
    served = f"base_url={url}/chat/completions,model=m,num_concurrent={IN_FLIGHT}"
    options = (
        f"--llm-benchmark={benchmark}",
        f"--llm-model=openai:m,base_url={url}",
        f"--llm-concurrency={IN_FLIGHT}",
    )
    return {
        "ours": pytest_command(*options),
        "plugins": pytest_command(*options, plugins=PLUGINS),
        "bare": [sys.executable, "-c", BARE, url],
        "openai": [python, "-c", OPENAI, url],
        "lm-eval": lm_eval_command(
            python,
            folder,
            tasks,
            *("--model", "local-chat-completions", "--model_args", served),
            *("--apply_chat_template", "--log_samples", "-o", "out"),
        ),
        "inspect": [
            *(python, "-m", "inspect_ai", "eval", "task.py", "--model=openai-api/local/m"),
            *(f"--model-base-url={url}", f"--max-connections={IN_FLIGHT}", "--display=none"),
        ],
    }


def runs(clients):
    """Each one's name, its command's name, and what it adds to the environment."""
    for client in clients:
        if "/" in client:
            checkout = {"PYTHONPATH": str(Path(client).resolve())}
            yield from ((f"{client}, {name}", name, checkout) for name in ("ours", "plugins"))
        else:
            yield client, client, {}


def main(python, *wanted):
    wanted = wanted or ("ours", "plugins", "bare", "openai", "lm-eval", "inspect", "tail")
    benchmark, by_task = f"bbh,data={data_path('bbh')}", bbh_rows()
    targets = {row["input"]: row["target"] for rows in by_task.values() for row in rows}
    _, suite = named_suite(benchmark, 0)
    prompter = suite.variants[0].prompter
    limit, costs = len(suite.items) * LATENCY / IN_FLIGHT, {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        prompts = ({"input": prompter.messages(i), "target": i.target} for i in suite.items)
        write_rows(folder / "prompts.jsonl", prompts)
        (folder / "task.py").write_text(INSPECT)
        tasks = write_bbh_tasks(python, folder, by_task) if "lm-eval" in wanted else []
        env = environment(folder) | {"LOCAL_API_KEY": "none"}
        first, waits = (
            multiprocessing.RawValue("d"),
            {},
        )  # when the server got a client's first request
        for sigma, suffix, clients in (
            (0, "", [client for client in wanted if client != "tail"]),
            (1, ", long tail", ["ours", "bare", "openai"] if "tail" in wanted else []),
        ):
            with serving(scripted(targets, sigma, first)) as url:
                for client, program, variables in runs(clients):
                    command = commands(python, folder, tasks, url, benchmark)[program]
                    statuses = (1,) if program in ("ours", "plugins") else (0,)
                    first.value, started = 0, time.monotonic()
                    costs[client + suffix] = timed(command, folder, env | variables, statuses)
                    waits[client + suffix] = f"{first.value - started:.2f} s"
                    print(client + suffix, costs[client + suffix][:3], file=sys.stderr)
    rows = [
        [
            client,
            f"{wall:.1f} s",
            f"{wall / limit:.2f}",
            f"{cpu:.1f} s",
            f"{megabytes:.0f} MB",
            waits[client],
        ]
        for client, (wall, cpu, megabytes, _) in costs.items()
    ]
    print(
        *render_table(["", "wall", f"times {limit:.1f} s", "CPU", "memory", "first request"], rows),
        sep="\n",
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
