"""The contracts that are met in the words of a reply."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from ..._util.patterns import regex
from ...errors import InputError
from ...models.thinking import has_thinking_tag
from ..languages import Language, language_named
from ..reading.body import Body
from ..refusals import declines
from ..text.markup import boxes, plain
from ..text.sentences import sentence_end, sentence_start, sentences
from ..text.stance import GIVING_UP
from .base import Attempt, Contract

_NEAR_MISS = regex(r"\banswer(?: is\b|\**:)", re.IGNORECASE)
_OR = regex(r"\bor\b[\s,$\\(]*(?:maybe |perhaps )?$", re.IGNORECASE)
_A_SENTENCE = regex(r"\b(?:is|are|was|were|would|think|answer)\b|: ", re.IGNORECASE)
_INVENTED_LABEL = regex(r"\(?[A-E][:)] \S")
_PLACEHOLDER = regex(r"<[a-z_ ]+>|\[(?:your |the )?answer[a-z ]*\]|\$?LETTER|\.\.\.|_+|")
_CLOSING_VERB = regex(r"(?:です|である|になります|입니다|ครับ|ค่ะ)[。.]?\s*$")
_NOT_ASSERTED = frozenset(("if", "not", "said", "wrong", "or"))
_MOST_ATTEMPTS = 60


class Exact(Contract):
    written = "exact"

    def attempts(self, body: Body) -> Iterator[Attempt]:
        yield Attempt(None if body.after_echo else body.text, body.text, open_end=True)

    def value(self, words: str, body: Body) -> Any:
        if "\\boxed" in words or (body.kind.name == "text" and not _is_phrase(words, body)):
            return None
        if body.kind.name in ("list", "set") and _A_SENTENCE.search(words):
            return None
        return super().value(words, body)

    def instruction(self, form: str, language: Language) -> str:
        return language.contracts["exact"].replace("{}", form)


def _is_phrase(text: str, body: Body) -> bool:
    """Any words can be free text, so a bare answer is told from prose by its shape."""
    if len(text) > 1000 or len(sentences(text, initials=True)) > 1:
        return False
    prose = _A_SENTENCE.search(text) and not text.istitle()
    refuses = text.startswith(("I ", "I'", "I’", "Sorry")) and declines(text, body.question.spoken)
    return not (prose or refuses or GIVING_UP.search(text))


@cache
def _cue(language: Language) -> re.Pattern[str]:
    return re.compile(rf"(?:{language.contracts['cue']})(?:\**\s?[:：])?", re.IGNORECASE)


class AnswerIs(Contract):
    written = "answer_is"

    def attempts(self, body: Body) -> Iterator[Attempt]:
        text, language = body.text, language_named(body.question.language or "en")
        cues = list(_cue(language).finditer(text))[-_MOST_ATTEMPTS:]
        for cue in reversed(cues):
            start = sentence_start(text, cue.start())
            end = sentence_end(text, cue.end(), initials=body.kind._open_ended)
            if text[end - 2 : end - 1].isdigit() and body.kind.name == "date":  # as in "3. März"
                whole = sentence_end(text, end)
                end = whole if body.value(text[cue.end() : whole]) else end
            words = _CLOSING_VERB.sub("", text[cue.end() : end])
            sound = _is_asserted(text[start : cue.start()], words, body)
            open_end = end >= len(text) and not text.endswith((".", "。", "।"))
            yield Attempt(words if sound else None, text[start:end].strip(), open_end)
        if not cues and (miss := _NEAR_MISS.search(text) or _in_other_words(text, language)):
            yield Attempt(None, miss[0])

    def value(self, words: str, body: Body) -> Any:
        if body.kind._open_ended:
            said = plain(words)
            is_denial = said.startswith("not ") or GIVING_UP.search(said)
            if is_denial or said.endswith(":") or _INVENTED_LABEL.match(said):
                return None
        return super().value(words, body)

    def instruction(self, form: str, language: Language) -> str:
        # No placeholder is shown, because small models copy it.
        return language.contracts["answer_is"].replace("{}", form)

    def example(self, answer: str, language: Language) -> str:
        return language.contracts["example"].replace("{}", answer)


def _in_other_words(text: str, language: Language) -> re.Match[str] | None:
    return language.pattern("answer").search(text.lower()) if language.code != "en" else None


def _is_asserted(before: str, words: str, body: Body) -> bool:
    """Not "If the answer is 12, ...", nor a question, nor the instruction's own placeholder."""
    said = words.strip(".\"'”* ")
    if said in ("X", "(X)"):  # which is also a fair answer to a few questions
        asks_for_letter = re.search(r"letter|numeral|symbol|chromosome", body.question.text)
        return "X" in body.question.options or bool(asks_for_letter)
    if _PLACEHOLDER.fullmatch(said) or said.lower().endswith("the answer is"):
        return False
    if said.endswith("?") and not body.question.quotes(said[-12:]):
        return False
    if len(before) < 4 and not before.lower().startswith(("if", "or")):
        return True
    classes = body.question.spoken.classes_in(before[-200:])
    turns = [at for at, name in enumerate(classes) if name in ("so", "but", "because")]
    clause = classes[turns[-1] if turns else 0 :]
    if "," in clause and "if" not in clause:
        clause = clause[len(clause) - clause[::-1].index(",") :]
    is_given = "if" in clause and not body.kind._closed and "if " in body.question.text.lower()
    return _NOT_ASSERTED.isdisjoint(clause) or (is_given and clause[-1:] == [","])


class Boxed(Contract):
    written = "boxed"

    def attempts(self, body: Body) -> Iterator[Attempt]:
        text = body.text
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

    def instruction(self, form: str, language: Language) -> str:
        return re.sub(r"(?<!boxed)\{\}", lambda _: form, language.contracts["boxed"])

    def example(self, answer: str, language: Language) -> str:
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

    def attempts(self, body: Body) -> Iterator[Attempt]:
        text = body.text
        group = self._pattern.groupindex.get("answer", min(1, self._pattern.groups))
        for found in reversed(list(self._pattern.finditer(text))[-_MOST_ATTEMPTS:]):
            hedged = re.match(r" or \S", text[found.end() : found.end() + 5])
            hedged = hedged or _OR.search(text[max(0, found.start() - 16) : found.start()])
            yield Attempt(None if hedged else found[group], found[0], found.end(group) >= len(text))

    def instruction(self, form: str, language: Language) -> str:
        return f"{language.contracts['pattern'].replace('{}', form)} {self._pattern.pattern}"
