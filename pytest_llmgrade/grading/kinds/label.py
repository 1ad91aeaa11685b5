"""One of a closed set of labels, as a classifier gives."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ..._util.patterns import regex
from ...errors import InputError, unknown
from ..question import Question
from ..text.markup import bare
from ..text.words import LETTER
from .base import Kind, Sentence, Span

_SEPARATOR = regex(r"(?<=\w)[\s_-]+(?=\w)")
_JOINS = rf"(?:(?![\u0e00-\uffff]){LETTER}|[\d_])"


def label_key(label: str) -> str:
    """Labels are the same in any letter case, and with a space, hyphen or underscore in them."""
    return _SEPARATOR.sub(" ", bare(label).rstrip("?:").casefold()) or label.strip()


def check_labels(labels: Sequence[str]) -> None:
    seen: dict[str, str] = {}
    for label in labels:
        if (twin := seen.setdefault(label_key(label), label)) is not label:
            raise InputError(f'the labels "{twin}" and "{label}" read the same. Keep one of them.')


@lru_cache(maxsize=64)
def _index(labels: tuple[str, ...]) -> tuple[dict[str, str], re.Pattern[str]]:
    by_key = {label_key(label): label for label in labels}
    names = "|".join(
        re.escape(key).replace(r"\ ", r"[\s_-]+") for key in sorted(by_key, key=len, reverse=True)
    )
    # Not "refund" in "partial_refund", nor "toxic" in "non-toxic", nor "C" in "C++".
    return by_key, re.compile(
        rf"(?<!{_JOINS})(?<!\w[-./])(?:{names})(?!{_JOINS}|[+#]|[-./]\w)", re.IGNORECASE
    )


class Label(Kind):
    name = "label"
    _family = "label"
    _closed = True

    def parse(self, text: str, question: Question) -> str | None:
        if text in question.labels:
            return text
        return _index(tuple(question.labels))[0].get(label_key(text.strip("[]")))

    def _target(self, target: Any, question: Question) -> Any:
        if not question.labels:
            raise InputError(
                "the kind label needs its set. Give `labels:`, or `choices=` in Python."
            )
        label = self.parse(str(target).strip(), question)
        if label is None:
            raise InputError(f"the target is {unknown('label', str(target), question.labels)}")
        return label

    def _spans(self, sentence: Sentence, question: Question) -> list[Span]:
        by_key, pattern = _index(tuple(question.labels))
        return [
            Span(*found.span(), label, "label" if found[0] == label else "respelt")
            for found in pattern.finditer(sentence.text)
            if (label := by_key.get(label_key(found[0]))) and not _is_qualified(found, question)
        ]


def _is_qualified(found: re.Match[str], question: Question) -> bool:
    """A bare "very positive" is a label of the model's own making, and not "positive"."""
    text, language = found.string, question.spoken
    before = re.split(r"[:,]| is ", text[: found.start()])[-1].lower().split()
    if not 0 < len(before) < 3 or text[found.end() :].strip(".!\"' ") or language.unspaced:
        return False
    is_lead_in = (
        before[-1] in (*language.function_words, *language.classes) or not before[-1].isalpha()
    )
    if label_key(before[-1]) in _index(tuple(question.labels))[0]:
        return False  # it is one of two guesses
    is_adverb = before[-1].endswith("ly") and before[-1] not in _DEGREES
    return before[-1] in _DEGREES or not (is_lead_in or is_adverb or len(before) > 1)


_DEGREES = ("very", "somewhat", "slightly", "mildly", "partially", "partly", "extremely", "highly")
