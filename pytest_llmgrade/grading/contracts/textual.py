"""The contracts that are met in the words of a reply."""

import re
from collections.abc import Iterator
from typing import Any

from ...errors import InputError
from ...thinking import has_thinking_tag
from ..language import stance
from ..language.markup import boxes, plain
from ..language.sentences import sentence_end, sentence_start, sentences
from ..reading.assertion import is_asserted
from ..reading.offers import is_placeholder
from ..reading.scene import Scene
from .base import Attempt, Contract

_ANSWER_IS = re.compile(r"\bthe (?:(?:final|correct) )?answer is\b(?:\**:)?", re.IGNORECASE)
_NEAR_MISS = re.compile(r"\banswer(?: is\b|\**:)", re.IGNORECASE)
_OR = re.compile(r"\bor\b[\s,$\\(]*(?:maybe |perhaps )?$", re.IGNORECASE)
_A_SENTENCE = re.compile(r"\b(?:is|are|was|were|would|think|answer)\b|: ", re.IGNORECASE)
_NO_VALUE = re.compile(r"not |\(?[A-E][:)] \S")  # a denial, or an invented option label
_MOST_ATTEMPTS = 60


class Exact(Contract):
    written = "exact"

    def attempts(self, scene: Scene) -> Iterator[Attempt]:
        yield Attempt(None if scene.after_echo else scene.text, scene.text, open_end=True)

    def value(self, words: str, scene: Scene) -> Any:
        if "\\boxed" in words or (scene.kind.name == "text" and not _is_phrase(words)):
            return None
        if scene.kind.name in ("list", "set") and _A_SENTENCE.search(words):
            return None
        return super().value(words, scene)

    def instruction(self, form: str) -> str:
        return f"Reply with {form}, and nothing else."


def _is_phrase(text: str) -> bool:
    """Any words can be free text, so a bare answer is told from prose by its shape."""
    if len(text) > 1000 or len(sentences(text, initials=True)) > 1:
        return False
    prose = _A_SENTENCE.search(text) and not text.istitle()
    return not (prose or stance.REFUSAL.search(text) or stance.GIVING_UP.search(text))


class AnswerIs(Contract):
    written = "answer_is"

    def attempts(self, scene: Scene) -> Iterator[Attempt]:
        text = scene.text
        cues = list(_ANSWER_IS.finditer(text))[-_MOST_ATTEMPTS:]
        for cue in reversed(cues):
            start = sentence_start(text, cue.start())
            end = sentence_end(text, cue.end(), initials=scene.kind._open_ended)
            before, words = text[start : cue.end()], text[cue.end() : end]
            evidence = text[start:end].strip()
            sound = is_asserted(before, words, scene) and not is_placeholder(words, scene)
            hedged = _OR.search(text[start : cue.start()])
            open_end = end >= len(text) and not text.endswith(".")
            yield Attempt(words if sound and not hedged else None, evidence, open_end)
        if not cues and (miss := _NEAR_MISS.search(text)):
            yield Attempt(None, miss[0])

    def value(self, words: str, scene: Scene) -> Any:
        said = plain(words)
        if scene.kind._open_ended and (stance.GIVING_UP.search(said) or _NO_VALUE.match(said)):
            return None
        return super().value(words, scene)

    def instruction(self, form: str) -> str:
        # No placeholder is shown, because small models copy it.
        return f'End your reply with the words "So the answer is" followed by {form}.'

    def example(self, answer: str) -> str:
        return f"So the answer is {answer}."


class Boxed(Contract):
    written = "boxed"

    def attempts(self, scene: Scene) -> Iterator[Attempt]:
        text = scene.text
        for count, (start, end, content) in enumerate(boxes(text)):
            if count == _MOST_ATTEMPTS:
                return
            before = text[sentence_start(text, start) : start]
            after = text[end : sentence_end(text, end)]
            # Boxes side by side hold a hedge, or an answer in pieces.
            beside = (
                "boxed" in before
                and re.search(r"\}[\s$\\()]*(?:,|,? ?(?:or|and))[\s$\\()]*$", before)
            ) or re.match(r"[\s$\\()]*(?:(?:,|,? ?and)[\s$\\()]*boxed|,? ?or\b)", after)
            yield Attempt(None if beside else content, text[start:end])

    def instruction(self, form: str) -> str:
        return f"End your reply with {form} inside \\boxed{{}}."

    def example(self, answer: str) -> str:
        return f"\\boxed{{{answer}}}"


class Pattern(Contract):
    def __init__(self, pattern: Any) -> None:
        self.written = {"pattern": pattern}
        if not isinstance(pattern, str) or not pattern:
            raise InputError("`pattern` needs a regular expression, in single quotes.")
        try:
            self._pattern = re.compile(pattern, re.MULTILINE)
        except re.error as error:
            raise InputError(f"`pattern` is not a regular expression: {error}.") from None
        if has_thinking_tag(pattern):
            raise InputError("`pattern` is matched after the thinking. Take its tags out.")

    def attempts(self, scene: Scene) -> Iterator[Attempt]:
        text = scene.text
        group = self._pattern.groupindex.get("answer", min(1, self._pattern.groups))
        for found in reversed(list(self._pattern.finditer(text))[-_MOST_ATTEMPTS:]):
            hedged = re.match(r" or \S", text[found.end() : found.end() + 5])
            hedged = hedged or _OR.search(text[max(0, found.start() - 16) : found.start()])
            yield Attempt(None if hedged else found[group], found[0], found.end(group) >= len(text))

    def instruction(self, form: str) -> str:
        return (
            f"Give {form} in a form that matches this regular expression: {self._pattern.pattern}"
        )
