"""Look a built-in benchmark up by its name. Each is imported only when it is asked for."""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

_DOWNLOADED = ("bbh", "gsm8k", "mmlu", "mmlu_pro", "math500", "ifeval", "humaneval", "bfcl")


def llmgrade_benchmark(
    name: str, data: Path | None, seed: int, variants: list[str], tasks: list[str], download: bool
) -> dict[str, Any] | None:
    if name == "crm":
        from .crm.definition import crm

        return crm(data, seed)
    if name == "forgetting":
        from .forgetting import forgetting

        return forgetting(partial(_defined, download=download), data, seed, tasks)
    return _defined(name, data, variants, tasks, download=download) if name in _DOWNLOADED else None


def _defined(
    name: str, data: Path | None, variants: list[str], tasks: list[str], *, download: bool
) -> dict[str, Any]:
    from .sources import Source

    module = import_module(f"{__package__}.{name}")
    keys: dict[str, Any] = module.define(Source(name, module.URL, data, download), variants, tasks)
    return keys
