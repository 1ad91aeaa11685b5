"""BBH's three-shot chain of thought on a local model, beside lm-eval at several batch sizes.

python benchmarks/local_speed.py PEERS/bin/python [BATCH_SIZE ...]

lm-eval calls transformers' plain `generate`, so its replies are also the check on ours.
"""

import json
import sys
import tempfile
from pathlib import Path

from data import data_path
from peers import bbh_rows, environment, lm_eval_command, write_bbh_tasks
from timing import pytest_command, timed

from pytest_llmgrade.records.reader import Record
from pytest_llmgrade.reports.table import render_table

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
TASKS, ITEMS, TOKENS = ("date_understanding", "sports_understanding"), 48, 256


def main(python, *batch_sizes):
    by_task = {task: rows[:ITEMS] for task, rows in bbh_rows().items() if task in TASKS}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "data/bbh").mkdir(parents=True)
        (folder / "data/cot-prompts").symlink_to(data_path("bbh/cot-prompts"))
        for task, rows in by_task.items():
            (folder / f"data/bbh/{task}.json").write_text(json.dumps(rows))
        command = pytest_command(
            f"--llm-benchmark=bbh,data=data,variants=lm-eval,tasks={'+'.join(TASKS)}",
            f"--llm-model=hf:{MODEL},max_tokens={TOKENS}",
            "--llm-save=run.jsonl",
        )
        ours = timed(command, folder)
        replies = {trial.item.input: trial.reply.text for trial in Record(folder / "run.jsonl")}
        rows = [["ours", ours, len(replies)]]
        tasks = write_bbh_tasks(python, folder, by_task)
        for size in batch_sizes or ("16", "48"):
            command = lm_eval_command(
                python,
                folder,
                tasks,
                *("--model", "hf", "--model_args", f"pretrained={MODEL},dtype=float32"),
                *("--device", "cpu", "--gen_kwargs", f"max_gen_toks={TOKENS}"),
                *("--batch_size", size, "--log_samples", "-o", f"out{size}"),
            )
            cost = timed(command, folder, environment(folder), (0,))
            files = (folder / f"out{size}").rglob("samples_*")
            logged = [json.loads(line) for path in files for line in path.read_text().splitlines()]
            same = sum(row["resps"][0][0] == replies[row["doc"]["input"]] for row in logged)
            rows.append([f"lm-eval, batches of {size}", cost, same])
    shown = [
        [who, f"{c.wall:.0f} s", f"{len(replies) / c.wall:.2f}", f"{c.wall / ours.wall:.1f}", same]
        for who, c, same in rows
    ]
    headers = ["", "wall", "items a second", "times ours", "replies as ours"]
    print(*render_table(headers, shown), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
