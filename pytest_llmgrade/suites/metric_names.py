"""The names of metrics, and whether a suite can have the one that a rule names."""

import re
from collections.abc import Iterable, Iterator

from ..checks.spec import Spec
from ..errors import closest, unknown
from ..grading.documents import paths_in
from ..grading.grader import AnswerKey
from ..grading.kinds.label import label_key
from ..types import AXES, Item

BY_CLASS = ("recall", "precision", "f1")
BY_PART = (*BY_CLASS, "field", "instruction")
STRICT, LOOSE = "instructions_strict", "instructions_loose"
WIN_RATE, EQUAL_LENGTH = PAIRWISE = "win_rate", "win_rate_equal_length"
WHOLE = ("macro_f1", "micro_f1", "field_f1", STRICT, LOOSE, *PAIRWISE)
USAGE = ("latency", "tokens", "cost")

_USAGE = re.compile(rf"(?:{'|'.join(USAGE)})(?:/p(?:100|[1-9]\d?(?:\.\d+)?))?")


def is_usage(name: str) -> bool:
    return _USAGE.fullmatch(name) is not None


def is_share(name: str) -> bool:
    """Whether it is known to lie between 0 and 1. A check may return any number."""
    return name in (*AXES, *WHOLE) or name.partition("/")[0] in BY_PART


def is_on_instructions(name: str) -> bool:
    return name in (STRICT, LOOSE) or name.startswith("instruction/")


def matching(pattern: str, names: Iterable[str]) -> list[str]:
    """A class may be written in any letter case, and `*` stands for each part of the family."""
    family, slash, part = pattern.partition("/")
    if not slash or (family not in BY_PART and part != "*"):
        return [name for name in names if name == pattern]
    kin = [name for name in names if name.startswith(f"{family}/")]
    if part == "*" or family == "field":
        return [name for name in kin if part == "*" or name == pattern.replace("[]", "")]
    return [name for name in kin if label_key(name.partition("/")[2]) == label_key(part)]


def problem_with(name: str, known: Iterable[str]) -> str | None:
    names = list(dict.fromkeys([*AXES, *known]))
    if is_usage(name) or matching(name, names):
        return None
    if name.endswith("/*"):
        names = list(dict.fromkeys(re.sub("/.*", "/*", each) for each in names))
    return unknown("axis" if closest(name, names) in AXES else "metric", name, names)[:600]


def names_of_check(spec: Spec) -> list[str]:
    """An instruction counts under its type, which several checks of one item may share."""
    if spec.instruction:
        return [STRICT, LOOSE, f"instruction/{spec.instruction}"]
    return [spec.name, *(f"{spec.name}/{name}" for name in spec.criteria)]


def names_of(item: Item) -> Iterator[str]:
    """The metrics that an item's answer counts in."""
    if item.target is None or item.kind not in ("label", "boolean", "choice", "set", "json"):
        return
    key = AnswerKey.of(item)
    target = key.accepted[0]
    if item.kind == "json":
        yield "field_f1"
        yield from (f"field/{path}" for path, _ in paths_in(getattr(target, "data", None)))
        return
    yield from ("macro_f1", "micro_f1")
    classes = [*getattr(target, "parts", [target]), *item.labels, *key.question.options]
    yield from (f"{family}/{name}" for name in classes for family in BY_CLASS)
