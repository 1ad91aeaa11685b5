"""The files of overruled verdicts. Each stands beside its suite or its Python tests."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml
from pydantic import Field

from .._util.files import file_stem, shown
from .._util.validation import Settings, validate
from ..errors import InputError
from ..types import Item
from . import is_suite_file
from .names import files_under
from .yaml_file import read_yaml

_SUFFIX = ".overrules.yaml"
QUESTION_CHARACTERS = 300  # an entry has no more of its question


class Overrule(Settings):
    item: str
    correct: bool
    reason: str = Field(min_length=1)
    question: str = ""  # it finds the item under another id, or in another suite
    target: str = ""  # these two are for the reviewer
    reply: str = ""
    fingerprint: str = Field(pattern="^[0-9a-f]{16}$")


class ProjectOverrules:
    """A reply that a person called wrong is wrong wherever its question and target appear.

    One that they called correct is so only for the file's owner, as another suite may be stricter.
    """

    def __init__(self, root: Path) -> None:
        self._files: dict[Path, _Entries] = {}
        for path in files_under(root):
            if path.name.endswith(_SUFFIX):
                self._entries_in(path)

    def given_to(self, items: Sequence[Item], owner: Path) -> list[Item]:
        """The items with their verdicts. `owner` is their suite file or their file of tests."""
        own = self._entries_in(file_for(owner))
        if not any(entries.listed for entries in self._files.values()):
            return list(items)
        return [replace(item, overrules=self._verdicts(item, own)) for item in items]

    def _verdicts(self, item: Item, own: "_Entries") -> dict[str, bool]:
        # An entry need not have its question.
        openings = "", *(_opening(question.question) for question in item.questions)
        wrong = {
            entry.fingerprint: False
            for entries in self._files.values()
            for opening in openings
            for entry in entries.by_question.get(opening, ())
            if not entry.correct
        }
        entries = own.by_item.get(item.id, [])
        return wrong | {entry.fingerprint: entry.correct for entry in entries}

    def unused(self, items: Sequence[Item], owner: Path) -> list[str]:
        """The ids of those of the owner's entries that are about none of its items."""
        entries = self._entries_in(file_for(owner)).listed
        if not entries:
            return []
        ids = {item.id for item in items}
        questions = {"", *(_opening(it.question) for item in items for it in item.questions)}
        return [
            entry.item
            for entry in entries
            if entry.item not in ids
            and (entry.correct or _opening(entry.question) not in questions)
        ]

    def ownerless(self) -> list[Path]:
        """The files that no suite or file of tests is named after."""
        return [path for path, entries in self._files.items() if entries.listed and _is_alone(path)]

    def _entries_in(self, path: Path) -> "_Entries":
        path = path.parent.resolve() / path.name
        if path not in self._files:  # the search from the root may not have come this far
            for beside in {path, *path.parent.glob(f"*{_SUFFIX}")} - self._files.keys():
                self._files[beside] = _Entries(read_overrules(beside))
        return self._files[path]


class _Entries:
    def __init__(self, listed: list[Overrule]) -> None:
        self.listed = listed
        self.by_item: dict[str, list[Overrule]] = {}
        self.by_question: dict[str, list[Overrule]] = {}
        for entry in listed:
            self.by_item.setdefault(entry.item, []).append(entry)
            self.by_question.setdefault(_opening(entry.question), []).append(entry)


def _opening(question: str) -> str:
    """What an entry is sure to have of it. The fingerprint tells apart those that start alike."""
    return " ".join(question[: 4 * QUESTION_CHARACTERS].split())[: QUESTION_CHARACTERS - len("...")]


def _is_alone(path: Path) -> bool:
    beside = (at for at in path.parent.iterdir() if is_suite_file(at.name) or at.suffix == ".py")
    return path not in map(file_for, beside)


def file_for(owner: Path) -> Path:
    return owner.with_name(file_stem(owner) + _SUFFIX)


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


def add_overrule(path: Path, new: Overrule) -> None:
    """At the end, so that comments and the other entries stay as they are."""
    if any(
        (old.item, old.fingerprint) == (new.item, new.fingerprint) for old in read_overrules(path)
    ):
        raise InputError(f"{shown(path)} has a verdict on this reply already. Edit it there.")
    entry: dict[str, Any] = new.model_dump()
    try:
        with path.open("a", encoding="utf-8") as file:
            if file.tell():
                file.write("\n")
            yaml.safe_dump([entry], file, sort_keys=False, allow_unicode=True, width=100)
    except OSError as error:
        raise InputError(f"{shown(path)} cannot be written: {error.strerror}.") from None
