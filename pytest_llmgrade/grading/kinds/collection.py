"""Several values: in order for a list, in any order for a set."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ..language.json_text import strict_json, unfenced
from ..language.markup import bare, last_list, plain
from ..language.sentences import sentences
from ..language.stance import CLOSING_OFFER, DOUBT, NEGATION, PLAN
from ..language.words import FUNCTION_WORDS, find_run, words
from ..question import Question
from .base import Kind
from .number import Number
from .numerals import SMALL_NUMBERS

_BULLET = re.compile(r"^[ \t]*(?:\d{1,3}[.)]|[-*•])[ \t]+(.+)$", re.MULTILINE)
_SEPARATOR = re.compile(r"\s*(?:[,;|\n]|->|→)\s*(?:and\s+)?")
_INTRODUCTION = re.compile(
    r"^.{0,200}(?::\s|(?:\b(?:is|are|be|were|was)|\b(?:[Ii]t|[Tt]hey|[Tt]hat)['’](?:s|re))\s)(?=.*\S)",
    re.DOTALL,
)
# A remark on a member, unless it offers another.
_REMARK = re.compile(
    r" (?:\((?!or\b|and\b|maybe\b)[^()]*\)|[–—] (?!or\b|and\b|maybe\b).*)$", re.MULTILINE
)
_ID = re.compile(
    r"(?<![\w-])(?=[\w-]{0,40}\d)(?=[\w-]{0,40}[A-Za-z])[A-Za-z0-9][\w-]{3,40}\w(?![\w-])"
)
_EXCEPTION = re.compile(r"\b(?:or|but|except|besides|other than|apart from|among)\b")
_MOST_CHARACTERS = 20_000
_BRACKETS = ("[]", "{}", "()")


@dataclass(frozen=True)
class Members:
    parts: tuple[str, ...]
    as_given: bool = field(default=False, compare=False)  # by a JSON array, so not to be cut anew

    def __str__(self) -> str:
        return ", ".join(self.parts)


class List(Kind):
    name = "list"
    _form = "the items in order, separated by commas"
    _open_ended = True

    def parse(self, text: str, question: Question) -> Members | None:
        text = text.replace("\\{", "{").replace("\\}", "}")
        if text[0] + text[-1] in _BRACKETS and (words(text) or len(text) == 2):
            text = text[1:-1]
        if re.search(r"[,;] |\band\b", text):  # then a comma with no space marks thousands
            text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
        parts = _SEPARATOR.split(text) if words(text) else text.split()
        return Members(tuple(filter(None, (bare(part) or part.strip() for part in parts))))

    def _value(self, raw: str, question: Question) -> Any:
        if len(raw) > _MOST_CHARACTERS:
            return None
        with suppress(ValueError):
            if isinstance(array := strict_json(unfenced(raw).removesuffix(".")), list):
                return Members(tuple(map(str, array)), as_given=True)
        raw = _REMARK.sub("", raw.rstrip(". ")) or raw
        bullets = _BULLET.findall(raw)
        return (
            Members(tuple(map(bare, bullets)))
            if len(bullets) > 1
            else super()._value(raw, question)
        )

    def _target(self, target: Any, question: Question) -> Any:
        if isinstance(target, list | tuple | set | frozenset):
            return Members(tuple(str(part).strip() for part in target))
        members = super()._target(target, question)
        is_spaced = len(members.parts) == 1 and not members.as_given
        return Members(tuple(members.parts[0].split())) if is_spaced else members

    def _claimed(self, sentence: str, question: Question) -> list[Any]:
        if (
            NEGATION.search(sentence)
            and (introduction := _INTRODUCTION.match(sentence))
            and NEGATION.search(introduction[0])
        ):
            return []
        if sentence.startswith("["):
            return self._stated(sentence, question)
        return self._stated(
            _INTRODUCTION.sub("", _REMARK.sub("", plain(sentence).rstrip("."))), question
        )

    def _opened(self, sentence: str, question: Question) -> list[Any]:
        return []

    def _surveyed(self, text: str, question: Question, *, cut_off: bool) -> tuple[list[Any], str]:
        if cut_off or PLAN.search(text[-200:]):
            return [], ""
        text = CLOSING_OFFER.sub("", text)
        if listed := last_list(text):
            return [self._value(listed, question)], listed
        parts = sentences(text, initials=True) if len(text) < 1000 and "\n" not in text else []
        if len(listing := [part for part in parts if _SEPARATOR.search(part)]) == 1:
            return self._claimed(listing[0], question), listing[0]
        is_one_passage = len(text) < 6000 and text.count("\n\n") <= text.count(":\n\n")
        return (self._claimed(text, question), text) if is_one_passage else ([], "")

    def same(self, answer: Members, target: Members, question: Question) -> bool | None:
        wanted = self._arranged(target.parts)
        splittings = [answer.parts] if answer.as_given else _splittings(answer.parts)
        if any(self._arranged(parts) == wanted for parts in splittings):
            return _keeps_case(answer, target)
        if answer.as_given:
            return False
        if self._has_the_ids(str(answer), target, question):
            return _keeps_case(answer, target)
        # With all of the target there and prose around it, the parts may have been cut wrongly.
        said, known = words(str(answer)), set(words(str(target)))
        has_all = all(find_run(words(part), said) for part in target.parts)
        prose = (FUNCTION_WORDS - known - {"and", "or"}).intersection(said) or re.search(
            "[(=]", str(answer)
        )
        return None if has_all and prose and not NEGATION.search(str(answer)) else False

    def _has_the_ids(self, said: str, target: Members, question: Question) -> bool:
        """Ids stand out from a sentence, as long as the rest of it offers nothing more."""
        found = [id for id in _ID.findall(said) if id in target.parts or id not in question.text]
        if not found or self._arranged(tuple(found)) != self._arranged(target.parts):
            return False
        lead_in, _, rest = said.partition(found[0])
        after = set(words(_ID.sub("", re.sub(r"\([^()]*\)", "", rest))))
        offers_more = after - FUNCTION_WORDS - question.words or re.search(r"(?:,|and) $", lead_in)
        doubted = NEGATION.search(said) or DOUBT.search(said) or _EXCEPTION.search(said)
        return not (offers_more or doubted)

    def _arranged(self, parts: tuple[str, ...]) -> Any:
        return [_key(part) for part in parts]


class Set(List):
    name = "set"
    _form = "the items, separated by commas"

    def _arranged(self, parts: tuple[str, ...]) -> Any:
        return set(map(_key, parts))


def _keeps_case(answer: Members, target: Members) -> bool:
    """Where ids mix their cases, two that differ in case alone are two records."""
    mixed = [id for id in target.parts if _ID.fullmatch(id) and id not in (id.upper(), id.lower())]
    return all(id in str(answer) for id in mixed)


def _splittings(parts: tuple[str, ...]) -> list[tuple[str, ...]]:
    """A last "and", or a space, may separate two items or lie inside one."""
    if not parts:
        return [parts]
    found = [parts, (*parts[:-1], *parts[-1].replace(" & ", " and ").rsplit(" and ", 1))]
    return [*found, tuple(parts[0].split())] if len(parts) == 1 else found


def _key(part: str) -> Any:
    part = re.sub(r"^[a-z] ?= ?", "", part)
    is_number = re.fullmatch(r"[-$\d.,/ %]+", part) or part.lower() in SMALL_NUMBERS
    number = Number().parse(part, Question()) if is_number else None
    if number is not None:
        return number.value
    signs = re.findall(r"[+#]", part)
    return (*words(re.sub(r"^(?:the|an?) ", "", part, flags=re.I)), *signs) or part
