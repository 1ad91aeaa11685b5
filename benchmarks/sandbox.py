"""Time HumanEval's 164 reference solutions in the sandbox, beside plain Python processes."""

import gzip
import json
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

from data import data_path

from pytest_llmgrade.sandbox.pool import run_tests


def in_the_sandbox(code, tests):
    return run_tests([code], tests, "")["held"]


def in_a_process(code, tests):
    return subprocess.run([sys.executable, "-S", "-c", f"{code}\n{tests}"]).returncode == 0


def main():
    lines = gzip.decompress(data_path("humaneval/HumanEval.jsonl.gz").read_bytes()).splitlines()
    rows = list(map(json.loads, lines))
    codes = [row["prompt"] + row["canonical_solution"] for row in rows]
    tests = [f"{row['test']}\ncheck({row['entry_point']})" for row in rows]
    with tempfile.TemporaryDirectory() as os.environ["LLMGRADE_CACHE"]:
        for name, run in (
            ("the sandbox, with its first build", in_the_sandbox),
            ("the sandbox", in_the_sandbox),
            ("plain processes, with no sandbox", in_a_process),
        ):
            started = time.perf_counter()
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                passed = sum(pool.map(run, codes, tests))
            print(f"{name}: {passed} of {len(rows)} pass in {time.perf_counter() - started:.1f} s")


if __name__ == "__main__":
    main()
