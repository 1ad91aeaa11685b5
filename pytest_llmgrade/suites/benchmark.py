"""`benchmark: NAME` stands for the suite keys that a hook gives. The user's own keys win."""

import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from .._util.validation import REQUIRED, Settings, about, validate
from ..errors import InputError, unknown
from ..hooks import manager
from .schema import Asking, listed, merged
from .values import Unquoted
from .variant import Where, blaming

BUILT_IN = (
    "bbh",
    "gsm8k",
    "mmlu",
    "mmlu_pro",
    "math500",
    "ifeval",
    "humaneval",
    "bfcl",
    "forgetting",
    "crm",
)

_COMPATIBLE = "lm-eval"  # as a contract, it stands for the variant of that name


class Choice(Settings):
    benchmark: str = about(
        "Take the items, prompts and contract from a built-in benchmark, or from a plugin's. Any "
        "other key that you give replaces the benchmark's own.",
        default=REQUIRED,
    )
    data: Path | None = about("A folder with your own copy of the benchmark's data.")
    seed: int | None = about("The seed of a benchmark that generates or samples its items.", ge=0)
    tasks: Annotated[list[str], BeforeValidator(listed)] = Field(default_factory=list)


def parse_benchmark(text: str) -> dict[str, Any]:
    """NAME,key=value as suite keys. A list has + between its parts."""
    name, *settings = re.split(r",\s*(?=\w+=)", text)
    keys: dict[str, Any] = {"benchmark": name.strip()}
    for key, _, value in (setting.partition("=") for setting in settings):
        keys[key] = value.split("+") if key in ("tasks", "variants") else Unquoted(value)
    return keys


def with_benchmark(
    keys: dict[str, Any], folder: Path, where: Where, seed: int, *, download: bool
) -> dict[str, Any]:
    if "benchmark" not in keys:
        return keys
    choice = validate(Choice, {k: keys[k] for k in Choice.model_fields if k in keys}, where)
    own = {key: value for key, value in keys.items() if key not in ("benchmark", "data", "seed")}
    for key in {"items", "dataset", "fields"} & own.keys():
        raise InputError(f"{where((key,))}: a benchmark brings its own items. Take `{key}` out.")
    wanted = _wanted_variants(own, where)
    with blaming(where(("benchmark",))):
        defined: dict[str, Any] | None = manager().hook.llmgrade_benchmark(
            name=choice.benchmark.lower().replace("-", "_").replace("math_500", "math500"),
            data=choice.data and folder / choice.data.expanduser(),
            seed=seed if choice.seed is None else choice.seed,
            variants=list(wanted),
            tasks=choice.tasks,
            download=download,
        )
        if defined is None:
            raise InputError(unknown("benchmark", choice.benchmark, BUILT_IN))
    defined = dict(defined)
    known = defined.pop("variants", {})
    defaults = defined.pop("default_variants", list(known))
    shared = {key: value for key, value in own.items() if key in Asking.model_fields}
    variants = {}
    for name, changes in (wanted or dict.fromkeys(defaults)).items():
        if name not in known and changes is None:
            raise InputError(f"{where(('variants',))}: {unknown('variant', name, known)}")
        start = known[name] if name in known else known[defaults[0]] if defaults else {}
        variants[name] = merged(merged(start, shared), changes or {})
    if any("lm-eval" in str(each.get("submit")) for each in variants.values()):
        # That contract brings its own limits, which only the user's may replace.
        generate = {"generate": defined.pop("generate", {})}
        variants = {
            name: each if "lm-eval" in str(each.get("submit")) else merged(generate, each)
            for name, each in variants.items()
        }
    return {**merged(defined, own), "variants": variants}


def _wanted_variants(own: dict[str, Any], where: Where) -> dict[str, dict[str, Any] | None]:
    """A list names the benchmark's variants, and a mapping changes them or adds others."""
    written = own.pop("variants", None)
    if own.get("submit") == _COMPATIBLE:
        if written:
            raise InputError(f"{where(('submit',))}: list {_COMPATIBLE} under `variants` instead.")
        written = own.pop("submit")
    if not isinstance(written, dict):
        return dict.fromkeys(map(str, listed(written)))
    for name, changes in written.items():
        if not isinstance(changes, dict | None):
            raise InputError(
                f"{where(('variants', name))}: give this variant's keys, as a mapping."
            )
    return written
