"""Where what is downloaded or built once is kept."""

import os
from pathlib import Path


def cache_folder() -> Path:
    home = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(os.environ.get("LLMGRADE_CACHE") or Path(home) / "llmgrade")
