"""Find a kind by its name, or infer it from a column of targets."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ...errors import InputError, unknown
from ...hooks import manager
from ...types import Item
from ..language.markup import bare
from ..language.stance import is_nothing
from ..question import Question
from .base import Kind
from .boolean import is_boolean_word
from .builtin import KINDS
from .date import is_date

_LATEX = re.compile(r"\\[A-Za-z]{2,}|\w\^[\w{]|^\$.+\$$")
_FORMULA = re.compile(r"(?=.*\d)(?!.*[A-Za-z]{3})(?=.*[+=(\[])[\w\s+\-*/=().,\[\]<>]+")
_ID = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[A-Za-z0-9][\w-]{3,}|0\d+")
_BARE_NUMBER = re.compile(r"[-−+$€£]{0,2}[\d.,/ ]*\d(?:[eE][-+]?\d+)? ?%?")


@lru_cache(maxsize=1)
def _kinds(providers: tuple[object, ...]) -> dict[str, Kind]:
    """Asked again only when the plugins that provide kinds have changed."""
    return {
        kind.name: kind for added in reversed(manager().hook.llmgrade_kinds()) for kind in added
    }


def kind_named(name: str) -> Kind:
    kinds = _kinds(tuple(manager().hook.llmgrade_kinds.get_hookimpls()))
    if name.lower() not in kinds and name not in kinds:
        raise InputError(unknown("kind", name, kinds))
    return kinds.get(name) or kinds[name.lower()]


def infer_kind(column: Collection[tuple[Any, Question]]) -> str | None:
    """The one kind that fits a whole column, or None if its targets are of unrelated kinds."""
    guesses = [_guess(target, question) for target, question in column]
    found = set(guesses) - {"nothing"}
    if len(found) <= 1:
        return next(iter(found), "text")
    if "math" in found and guesses.count("text") * 10 <= len(guesses):
        return "math" if found <= {"math", "number", "text", "id", "json"} else None
    if found == {"id", "number"} and guesses.count("id") > guesses.count("number"):
        return "id"
    # A few labels used again and again, such as yes, no and maybe, are all read alike.
    labels = {str(target).lower() for target, _ in column}
    return "text" if found == {"text", "boolean"} and len(labels) * 3 <= len(guesses) else None


def with_kinds(items: list[Item]) -> list[Item]:
    """The items, with a kind for each that has a target but no kind."""
    column = {
        at: (item.target, Question(item.question, item.choices))
        for at, item in enumerate(items)
        if item.kind is None and item.target is not None
    }
    shared = infer_kind(column.values())
    return [
        replace(item, kind=shared or kind_of(*column[at])) if at in column else item
        for at, item in enumerate(items)
    ]


def kind_of(target: Any, question: Question) -> str:
    return infer_kind([(target, question)]) or "text"


def _guess(target: Any, question: Question) -> str:
    if isinstance(target, dict):
        return "json"
    if isinstance(target, set | frozenset):
        return "set"
    if isinstance(target, list | tuple):
        return "json" if any(isinstance(part, dict | list) for part in target) else "list"
    raw = str(target).strip()
    text = bare(raw)
    if question.choices or (question.options and KINDS["choice"]._value(raw, question)):
        return "boolean" if is_boolean_word(text) and not question.choices else "choice"
    if is_boolean_word(text):
        return "boolean"
    if re.fullmatch(r"\([A-Z]\)|[A-J]", text):
        return "choice"
    if is_nothing(text):
        return "nothing"
    if is_date(text):
        return "date"
    if re.match(r"\{\s*\"|\[\s*[{\"]", raw) and KINDS["json"]._value(raw, question):
        return "json"
    if _BARE_NUMBER.fullmatch(text) and not _ID.fullmatch(text.replace("e", "")):
        return "number" if KINDS["number"]._value(raw, question) else "text"
    if _LATEX.search(raw) or _FORMULA.fullmatch(raw):
        return "math"
    return "id" if _ID.fullmatch(text) else "text"
