"""What the plugin adds to a pytest run that does not use it, beside pytest-xdist in the same run.

python benchmarks/startup.py
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

PLUGINS = {
    "none": [],
    "llmgrade": ["-p", "pytest_llmgrade.plugin"],
    "xdist": ["-p", "xdist.plugin"],
}
ROUNDS = 30


def seconds(folder, arguments):
    environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    started = time.perf_counter()
    command = [sys.executable, "-m", "pytest", "-q", *arguments]
    subprocess.run(command, cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def main():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "test_one.py").write_text("def test_one(): pass\n")
        # The plugins take turns, so that a change in the machine's load falls on all alike.
        rounds = [
            {name: seconds(folder, flags) for name, flags in PLUGINS.items()} for _ in range(ROUNDS)
        ]
    print(f"pytest alone: {1000 * median(each['none'] for each in rounds):.0f} ms")
    for name in ("llmgrade", "xdist"):
        print(f"{name} adds {1000 * median(each[name] - each['none'] for each in rounds):.0f} ms")


if __name__ == "__main__":
    main()
