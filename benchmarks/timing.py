"""Time a command as a whole process."""

import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    output: str


def timed(command, folder, env=None, statuses=(0, 1)):
    # Without its bytecode, a checkout would be compiled anew at every start.
    env = {k: v for k, v in (env or os.environ).items() if k != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryFile("w+") as log:
        started = time.monotonic()
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        wall, process.returncode = time.monotonic() - started, os.waitstatus_to_exitcode(status)
        log.seek(0)
        output = log.read()
    if process.returncode not in statuses:
        sys.exit(output[-3000:])
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output)


def pytest_command(*arguments):
    """With no other plugin, as in an environment that has only ours."""
    alone = ["--disable-plugin-autoload", "-p", "pytest_llmgrade.plugin"]
    return [sys.executable, "-m", "pytest", *alone, *map(str, arguments)]
