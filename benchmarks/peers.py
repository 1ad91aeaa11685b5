"""Run lm-eval, from an environment of its own, on local copies of the data."""

import json
import os
import subprocess
from pathlib import Path

from data import data_path

OFFLINE = {"HF_DATASETS_OFFLINE": "1", "TOKENIZERS_PARALLELISM": "false"}


def task_folder(python):
    code = "import importlib.util as u; print(u.find_spec('lm_eval').submodule_search_locations[0])"
    return Path(subprocess.check_output([python, "-c", code], text=True).strip()) / "tasks"


def write_task(folder, name, definition, splits):
    """One of lm-eval's own task definitions, reading these rows instead of the hub's."""
    files = {}
    for split, rows in splits.items():
        files[split] = str(write_rows(folder / f"{name}.{split}.jsonl", rows))
    keys = {"include": str(definition), "task": name, "tag": "local", "dataset_path": "json"}
    keys |= {"dataset_name": None, "dataset_kwargs": {"data_files": files}}
    (folder / f"{name}.yaml").write_text(json.dumps(keys))


def write_rows(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def lm_eval_command(python, folder, tasks, *arguments):
    command = [python, "-m", "lm_eval", "--include_path", folder, "--tasks", ",".join(tasks)]
    return [*map(str, command), *map(str, arguments)]


def environment(folder):
    return {**os.environ, **OFFLINE, "HF_DATASETS_CACHE": str(folder / "datasets")}


def bbh_rows():
    paths = sorted(data_path("bbh/bbh").glob("*.json"))
    return {path.stem: json.loads(path.read_text())["examples"] for path in paths}


def write_bbh_tasks(python, folder, by_task):
    definitions = task_folder(python) / "bbh/cot_fewshot"
    for task, rows in by_task.items():
        write_task(folder, f"local_{task}", definitions / f"{task}.yaml", {"test": rows})
    return [f"local_{task}" for task in by_task]
