"""Time a command as a whole process."""

import os
import subprocess
import sys
import tempfile
from typing import NamedTuple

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
        said = subprocess.check_output(launch, cwd=folder, env=env, stderr=log)
        status, *figures = map(float, said.split())
        log.seek(0)
        output = log.read()
    if status not in statuses:
        sys.exit(output[-3000:])
    return Cost(*figures, output)


def pytest_command(*arguments):
    """With no other plugin, as in an environment that has only ours."""
    alone = ["--disable-plugin-autoload", "-p", "pytest_llmgrade.plugin"]
    return [sys.executable, "-m", "pytest", *alone, *map(str, arguments)]
