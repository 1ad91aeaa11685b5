"""Find a kind by its name, or infer it from a column of targets."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ..._util.patterns import regex
from ...errors import InputError, unknown
from ...hooks import manager
from ...types import Item
from ..question import Question
from ..text.markup import bare
from ..text.sql_text import is_query
from ..text.stance import is_nothing
from ..values.latex import FUNCTIONS, is_prose
from ..values.phrases import measures
from .base import Kind
from .boolean import is_boolean_word
from .builtin import KINDS
from .date import is_date
from .label import label_key
from .number import Number

_LATEX = regex(r"\\[A-Za-z]{2,}|\w\^[\w{]|^\$.+\$$")
_FORMULA = regex(r"(?=.*\d)(?!.*[A-Za-z]{3})(?=.*[+=(\[])[\w\s+\-*/=().,\[\]<>]+")
_ID = regex(r"(?=.*\d)(?=.*[A-Za-z])[A-Za-z0-9][\w-]{3,}|0\d+|\w+://\S+|\S+@\S+\.\w+")
_BARE_NUMBER = regex(r"[-+$€£¥₹]{0,2} ?[\d.,/ ]*\d(?:(?:[eE]| ?[x×] ?10\^)[-+]?\d+)? ?%?")
_LONGEST_LABEL = 80


@lru_cache(maxsize=1)
def _kinds(providers: tuple[object, ...]) -> dict[str, Kind]:
    """Asked again only when the plugins that provide kinds have changed."""
    return {
        kind.name: kind for added in reversed(manager().hook.llmgrade_kinds()) for kind in added
    }


def _known_kinds() -> dict[str, Kind]:
    return _kinds(tuple(manager().hook.llmgrade_kinds.get_hookimpls()))


def kind_named(name: str) -> Kind:
    kinds = _known_kinds()
    if name.lower() not in kinds and name not in kinds:
        raise InputError(unknown("kind", name, kinds))
    return kinds.get(name) or kinds[name.lower()]


def kind_or_text(name: str | None) -> Kind:
    """An answer is text while its kind is yet to be inferred, or its plugin is not loaded."""
    kinds = _known_kinds()
    return kinds.get(name or "") or kinds.get((name or "").lower()) or KINDS["text"]


def infer_kind(column: Collection[tuple[Any, Question]]) -> str | None:
    """The one kind that fits a whole column, or None if its targets are of unrelated kinds."""
    guesses = [_guess(target, question) for target, question in column]
    found = set(guesses) - {"nothing"}
    if "text" in found and found <= {"text", "boolean", "id"} and _are_labels(column):
        return "label"
    if len(found) <= 1:
        return next(iter(found), "text")
    if "math" in found and guesses.count("text") * 10 <= len(guesses):
        return "math" if found <= {"math", "number", "text", "id", "json"} else None
    if found == {"id", "number"} and guesses.count("id") > guesses.count("number"):
        return "id"
    return None


def _are_labels(column: Collection[tuple[Any, Question]]) -> bool:
    """A closed set shows in repeats: where few targets stand alone, few are still unseen."""
    targets = [str(target) for target, _ in column]
    if not all(len(t) <= _LONGEST_LABEL and re.search(r"[^\W\d_]", t) for t in targets):
        return False
    counts = Counter(map(label_key, targets))
    alone = sum(count == 1 for count in counts.values())
    return 1 < len(counts) <= len(targets) / 2 and alone * 5 <= len(targets)


def question_of(item: Item) -> Question:
    if item.kind == "label":
        return Question(item.question, (), None, item.language, item.labels or item.choices)
    labels = item.labels if item.kind == "set" else ()
    return Question(
        item.question,
        item.choices,
        item.tolerance,
        item.language,
        labels=labels,
        compare=item.compare,
        tools=item.tools,
        database=item.database,
    )


def with_kinds(items: list[Item]) -> list[Item]:
    """The items, with a kind for each that has a target, and the set for each of the kind label."""
    column = {
        at: (item.target, question_of(item))
        for at, item in enumerate(items)
        if item.kind is None and item.target is not None
    }
    shared = infer_kind(column.values())
    if shared == "label" and any(items[at].targets for at in column):
        shared = "text"  # aliases show that there is more than one way to say it
    items = [
        replace(item, kind=shared or kind_of(*column[at])) if at in column else item
        for at, item in enumerate(items)
    ]
    open_sets = [i for i in items if i.kind == "label" and not (i.labels or i.choices)]
    named = (str(t) for i in open_sets for t in (i.target, *i.targets) if t is not None)
    labels = tuple(sorted({label_key(label): label for label in sorted(named)}.values()))
    return [
        replace(item, labels=labels)
        if item.kind == "label" and not (item.labels or item.choices)
        else item
        for item in items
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
    if is_query(raw):
        return "text"  # only a database makes it sql
    if is_boolean_word(text):
        return "boolean"
    if re.fullmatch(r"\([A-Z]\)|[A-J]", text):
        return "choice"
    if is_nothing(text):
        return "nothing"
    if is_date(text, question):
        return "date"
    if re.match(r"\{\s*\"|\[\s*[{\"]", raw) and KINDS["json"]._value(raw, question):
        return "json"
    if _BARE_NUMBER.fullmatch(text) and not _ID.fullmatch(text.replace("e", "")):
        return "number" if KINDS["number"]._value(raw, question) else "text"
    has_digits = re.search(r"\d", raw)
    if has_digits and _is_measure(raw, question):
        return "number"
    is_formula = has_digits and re.search(rf"\b(?:{FUNCTIONS})\b", raw) and not is_prose(raw)
    if is_formula or _LATEX.search(raw) or _FORMULA.fullmatch(raw):
        has_units = is_prose(raw) and sum(bool(q.unit) for q in measures(raw, question)) > 1
        return "text" if has_units else "math"
    return "id" if _ID.fullmatch(text) else "text"


def _is_measure(raw: str, question: Question) -> bool:
    """A number and its unit. With one letter and no space, as in 3m or 4K, it may be a name."""
    if re.search(r"(?:^|= ?)\d+[A-Za-z]$", raw):
        return False
    number = Number()._value(raw, question)
    is_scaled = number and (number.scale or 0) >= 1000 and not number.noun  # as in "7 million"
    return bool(is_scaled or Number()._measure(raw, question))
