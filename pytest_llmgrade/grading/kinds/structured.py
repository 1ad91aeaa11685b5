"""A JSON value. The order of keys does not matter; by default, types and lists' order do."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from ..._util.python_syntax import python_literal
from ...errors import InputError
from ...hooks import manager
from ..documents import Comparer, verdict_of
from ..question import Question
from ..text.json_text import json_values, strict_json, unfenced
from ..values.units import PERCENT
from .base import Kind, Sentence, Span

_FENCE_BEFORE, _FENCE_AFTER = re.compile(r"```\w*\s*$"), re.compile(r"\s*```")
# Strings are matched too, so that nothing inside one is mended.
_FLAW = re.compile(r'(?P<string>"(?:[^"\\]|\\.)*+")|,\s*+(?=[}\]])|\b(?P<key>[A-Za-z_]\w*+)(?=:)')
_LONGEST_LITERAL = 20_000


@dataclass(frozen=True)
class Document:
    data: Any

    def __str__(self) -> str:
        return json.dumps(self.data, ensure_ascii=False, default=str)


class Json(Kind):
    name = "json"
    _form = "JSON"
    _family = "structure"

    def parse(self, text: str, question: Question) -> Document | None:
        try:
            return Document(strict_json(text))
        except ValueError:
            return None

    def _value(self, raw: str, question: Question) -> Any:
        return self.parse(unfenced(raw).removesuffix("."), question)

    def _target(self, target: Any, question: Question) -> Any:
        if not isinstance(target, str):
            return Document(json.loads(json.dumps(target, default=str)))
        document = self._value(target, question)
        if document is None:
            raise InputError(f'the target "{target[:80]}" is not JSON. Correct it, or set `kind:`.')
        return document

    def same(self, answer: Document, target: Document, question: Question) -> bool | None:
        return verdict_of(comparer(question).fields(answer.data, target.data))

    def _key(self, value: Any) -> Any:
        return json.dumps(getattr(value, "data", str(value)), sort_keys=True, default=str)

    def _spans(self, sentence: Sentence, question: Question) -> list[Span]:
        return []

    def _blocks(self, text: str, question: Question) -> list[Span]:
        found = list(json_values(text))
        found = [entry for entry in found if isinstance(entry[0], dict)] or found
        blocks = []
        for data, start, end in found or _nearly_json(text):
            before = _FENCE_BEFORE.search(text, max(0, start - 20), start)
            if before and (after := _FENCE_AFTER.match(text, end)):
                start, end = before.start(), after.end()
            blocks.append(Span(start, end, Document(data), "document"))
        return blocks


def _nearly_json(text: str) -> list[tuple[Any, int, int]]:
    """Single quotes, bare keys and trailing commas break the format, but leave the answer plain."""
    start, end = text.find("{"), text.rfind("}") + 1
    source = text[start:end] if 0 <= start < end < start + _LONGEST_LITERAL else ""
    if text[:start].rstrip().endswith("["):  # an element of an array is not the whole answer
        return []
    with suppress(ValueError):
        return [(strict_json(_FLAW.sub(_mended, source)), start, end)]
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        data = python_literal(source)
        return [(data, start, end)] if isinstance(data, dict) else []
    return []


def _mended(flaw: re.Match[str]) -> str:
    return f'"{flaw["key"]}"' if flaw["key"] else flaw["string"] or ""


def comparer(question: Question) -> Comparer:
    return Comparer(question.compare, partial(same_field, question.language))


def same_field(
    language: str | None, answer: Any, target: Any, rule: Mapping[str, Any]
) -> bool | None:
    """Raises InputError if the target is not of the rule's kind."""
    [kind] = [
        each
        for added in manager().hook.llmgrade_kinds()
        for each in added
        if each.name == (rule.get("kind") or "number")
    ][:1]

    def question(value: Any) -> Question:
        """JSON's own numbers have a decimal point in every language."""
        return Question("", (), rule.get("tolerance"), language if isinstance(value, str) else "en")

    wanted, given = (
        kind._target(str(target), question(target)),
        kind._value(str(answer), question(answer)),
    )
    if given is None:
        return False
    is_same: bool | None = kind._submits(given, wanted, question(target))
    if is_same and kind.name == "number" and given.unit == PERCENT and wanted.unit is None:
        # "15%" is surely 0.15, but a field has no question to say whether it is also 15.
        return True if abs(wanted.value) <= 1 else None
    return is_same
