"""A JSON value. The order of keys does not matter; types, and the order in arrays, do."""

import ast
import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ...errors import InputError
from ..question import Question
from ..text.json_text import json_values, strict_json, unfenced
from .base import Kind, Sentence, Span

_FENCE_BEFORE, _FENCE_AFTER = re.compile(r"```\w*\s*$"), re.compile(r"\s*```")
_BARE_KEY = re.compile(r"([{,]\s*)([A-Za-z_]\w*):")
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
        return _equal(answer.data, target.data)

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
    with suppress(ValueError):
        mended = _BARE_KEY.sub(r'\1"\2":', re.sub(r",\s*(?=[}\]])", "", source))
        return [(strict_json(mended), start, end)]
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        # Python would print warnings about stray escapes, and about numbers that run into words.
        if not re.search(r"\\|\d\.?[a-z]", source):
            data = ast.literal_eval(source)
            return [(data, start, end)] if isinstance(data, dict) else []
    return []


def _equal(one: Any, other: Any) -> bool:
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_equal(one[key], other[key]) for key in other)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_equal, one, other))
    return isinstance(one, bool) == isinstance(other, bool) and bool(one == other)
