"""The file of overruled verdicts that stands beside a suite."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml
from pydantic import Field

from .._util.validation import Settings, validate
from ..errors import InputError
from ..types import Item
from .files import file_stem, shown
from .yaml_file import read_yaml


class Overrule(Settings):
    item: str
    correct: bool
    reason: str = Field(min_length=1)
    question: str = ""  # these three are for the reviewer
    target: str = ""
    reply: str = ""
    fingerprint: str = Field(pattern="^[0-9a-f]{16}$")


def file_for(suite: Path) -> Path:
    return suite.with_name(f"{file_stem(suite)}.overrules.yaml")


def read_overrules(path: Path) -> list[Overrule]:
    if not path.exists():
        return []
    document = read_yaml(path)
    if not isinstance(document.data or [], list):
        raise InputError(f"{document.where()}: this should be a list, as llmgrade overrule writes.")
    found: dict[tuple[str, str], Overrule] = {}
    for at, entry in enumerate(document.data or ()):
        one = validate(Overrule, entry, document.where((at,)))
        if found.setdefault((one.item, one.fingerprint), one).correct != one.correct:
            raise InputError(f"{document.where((at,))}: this reply has two verdicts. Delete one.")
    return list(found.values())


def with_overrules(items: list[Item], path: Path) -> list[Item]:
    by_item: dict[str, dict[str, bool]] = {}
    for each in read_overrules(path):
        by_item.setdefault(each.item, {})[each.fingerprint] = each.correct
    return [replace(i, overrules=by_item[i.id]) if i.id in by_item else i for i in items]


def add_overrule(path: Path, new: Overrule) -> None:
    """At the end, so that comments and the other entries stay as they are."""
    if any(
        (old.item, old.fingerprint) == (new.item, new.fingerprint) for old in read_overrules(path)
    ):
        raise InputError(f"{shown(path)} has a verdict on this reply already. Edit it there.")
    entry: dict[str, Any] = new.model_dump()
    try:
        with path.open("a", encoding="utf-8") as file:
            file.write("\n" * bool(file.tell()))
            yaml.safe_dump([entry], file, sort_keys=False, allow_unicode=True, width=100)
    except OSError as error:
        raise InputError(f"{shown(path)} cannot be written: {error.strerror}.") from None
