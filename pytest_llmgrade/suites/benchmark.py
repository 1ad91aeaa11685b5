"""`benchmark: NAME` stands for the suite keys that a hook gives. The user's own keys win."""

from pathlib import Path
from typing import Any

from pydantic import Field

from ..errors import InputError, unknown
from ..hooks import manager
from ..validation import Settings, validate
from .variant import Where, blaming

BUILT_IN = ("crm",)


class _Choice(Settings):
    benchmark: str
    data: Path | None = None
    seed: int | None = Field(default=None, ge=0)


def with_benchmark(keys: dict[str, Any], folder: Path, where: Where, seed: int) -> dict[str, Any]:
    if "benchmark" not in keys:
        return keys
    own = dict(keys)
    choice = validate(_Choice, {k: own.pop(k) for k in _Choice.model_fields if k in own}, where)
    for key in {"items", "dataset", "fields"} & own.keys():
        raise InputError(f"{where((key,))}: a benchmark brings its own items. Take `{key}` out.")
    with blaming(where(("benchmark",))):
        defined: dict[str, Any] | None = manager().hook.llmgrade_benchmark(
            name=choice.benchmark.lower(),
            data=choice.data and folder / choice.data.expanduser(),
            seed=seed if choice.seed is None else choice.seed,
        )
        if defined is None:
            raise InputError(unknown("benchmark", choice.benchmark, BUILT_IN))
    if isinstance(own.get("variants"), list | str):
        with blaming(where(("variants",))):
            own["variants"] = _picked(own["variants"], defined.get("variants", {}))
    return merged(defined, own)


def _picked(names: list[Any] | str, variants: dict[str, Any]) -> dict[str, Any]:
    names = [names] if isinstance(names, str) else list(map(str, names))
    for name in names:
        if name not in variants:
            raise InputError(unknown("variant", name, variants))
    return {name: variants[name] for name in names}


def merged(keys: dict[str, Any], overrides: dict[str, Any]) -> dict[str, Any]:
    """A key replaces the one before it, but `generate:` is merged setting by setting."""
    both = {**keys, **overrides}
    if all(isinstance(each.get("generate"), dict) for each in (keys, overrides)):
        both["generate"] = {**keys["generate"], **overrides["generate"]}
    return both
