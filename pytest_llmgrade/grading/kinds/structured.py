"""A JSON value. The order of keys does not matter; types, and the order in arrays, do."""

import ast
import json
import re
from dataclasses import dataclass
from typing import Any

from ...errors import InputError
from ..language.json_text import json_values, strict_json, unfenced
from ..language.sentences import sentence_end
from ..language.stance import NEGATION
from ..question import Question
from .base import Kind

_CORRECTION = re.compile(r"\b(?:final|correct|actually|wait|fix|result|output|answer|so\b)", re.I)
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

    def _surveyed(self, text: str, question: Question, *, cut_off: bool) -> tuple[list[Any], str]:
        if (whole := self._value(text, question)) is not None:
            return [whole], text
        found = list(json_values(text))
        found = [entry for entry in found if isinstance(entry[0], dict)] or found
        if not found:
            return _nearly_json(text)
        *earlier, (last, start, end) = found
        if earlier and re.fullmatch(
            r"[\s`,]*(?:or[\s`]*(?:json)?\s*)", text[earlier[-1][2] : start]
        ):
            return [Document(earlier[-1][0]), Document(last)], text[earlier[-1][1] : end]
        if any(other != last for other, *_ in earlier) and not _CORRECTION.search(
            text[earlier[-1][2] : start]
        ):
            return [], ""  # nothing says which of them is meant
        if NEGATION.search(text[end : sentence_end(text, end)][:40]):
            return [], ""
        return [Document(last)], text[start:end]

    def _mentioned(self, text: str, question: Question) -> bool:
        return "{" not in text or text.count("{") == text.count("}")


def _nearly_json(text: str) -> tuple[list[Any], str]:
    """Single quotes, bare keys and trailing commas break the format, but leave the answer plain."""
    start, end = text.find("{"), text.rfind("}") + 1
    source = text[start:end] if 0 <= start < end < start + _LONGEST_LITERAL else ""
    try:
        return [
            Document(strict_json(_BARE_KEY.sub(r'\1"\2":', re.sub(r",\s*(?=[}\]])", "", source))))
        ], source
    except ValueError:
        pass
    try:
        # Python would print warnings about stray escapes, and about numbers that run into words.
        data = None if re.search(r"\\|\d\.?[a-z]", source) else ast.literal_eval(source)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return [], ""
    return ([Document(data)], source) if isinstance(data, dict) else ([], "")


def _equal(one: Any, other: Any) -> bool:
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_equal(one[key], other[key]) for key in other)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_equal, one, other))
    return isinstance(one, bool) == isinstance(other, bool) and bool(one == other)
