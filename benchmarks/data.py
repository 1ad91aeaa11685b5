"""Where the benchmarks find the outside data, which is not part of the project."""

import json
import os
import sys
from pathlib import Path

DATA = Path(os.environ.get("BENCHMARK_DATA", Path(__file__).resolve().parents[2] / "shared/data"))


def data_path(name):
    if not (DATA / name).exists():
        sys.exit(f"{DATA / name} is missing. Point BENCHMARK_DATA at the folder that holds it.")
    return DATA / name


def replies(name):
    with data_path(f"replies/{name}.jsonl").open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]
