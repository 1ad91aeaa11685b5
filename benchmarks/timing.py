"""Time a command, with all the processes that it starts."""

import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from typing import NamedTuple

import psutil

# A child's peak memory starts at its parent's, so the parent has to be small.
_LAUNCHER = """
import os, subprocess, sys, time
started = time.monotonic()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=sys.stderr).pid, 0)
wall, cpu = time.monotonic() - started, usage.ru_utime + usage.ru_stime
print(os.waitstatus_to_exitcode(status), wall, cpu, usage.ru_maxrss / 1024)
"""


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    output: str


def timed(command, folder, env=None, statuses=(0, 1)):
    # Without its bytecode, a checkout would be compiled anew at every start.
    env = {k: v for k, v in (env or os.environ).items() if k != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryFile("w+") as log:
        launch = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
        launcher = psutil.Popen(launch, cwd=folder, env=env, stdout=subprocess.PIPE, stderr=log)
        together = max(_megabytes_in_use(launcher), default=0)
        status, wall, cpu, largest = map(float, launcher.communicate()[0].split())
        log.seek(0)
        output = log.read()
    if status not in statuses:
        sys.exit(output[-3000:])
    return Cost(wall, cpu, max(largest, together), output)


def _megabytes_in_use(launcher):
    """Twice a second. Pages that the command shares with its children count once."""
    while launcher.poll() is None:
        with suppress(psutil.Error, ValueError):
            first, *others = launcher.children(recursive=True)
            size = first.memory_info().rss + sum(each.memory_full_info().uss for each in others)
            yield size / 2**20
        with suppress(psutil.TimeoutExpired):
            launcher.wait(0.5)


def pytest_command(*arguments, plugins=()):
    """With no plugin but ours and these, whatever else is installed."""
    chosen = [f"-p{name}" for name in ("pytest_llmgrade.plugin", *plugins)]
    return [
        sys.executable,
        "-m",
        "pytest",
        "--disable-plugin-autoload",
        *chosen,
        *map(str, arguments),
    ]
