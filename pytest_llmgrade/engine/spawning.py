"""Start the engine's process. It imports little, so that the two sides can load side by side."""

import subprocess
import sys

_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__package__}.process import serve; serve()"


def spawn() -> subprocess.Popen[bytes]:
    """It waits for a RunnerProcess to open it."""
    command = [sys.executable, "-c", _START, *sys.path]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
