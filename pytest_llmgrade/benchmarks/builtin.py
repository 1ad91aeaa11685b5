"""Look a built-in benchmark up by its name."""

from pathlib import Path
from typing import Any


def llmgrade_benchmark(name: str, data: Path | None, seed: int) -> dict[str, Any] | None:
    if name == "crm":
        from .crm.definition import crm

        return crm(data, seed)
    return None
