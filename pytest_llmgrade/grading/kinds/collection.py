"""Several values: in order for a list, in any order for a set."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ..question import Question
from ..text.json_text import strict_json, unfenced
from ..text.markup import bare, boxes
from ..text.words import FUNCTION_WORDS, find_run, words
from ..values.phrases import phrase_key
from .base import Kind, Sentence, Several, Span, slots, trimmed
from .choice import Choice
from .identifier import ids_in
from .number import Number

_BULLET = re.compile(r"^[ \t]*(?:\d{1,3}[.)]|[-*•])[ \t]+(.+)$", re.MULTILINE)
_BULLETS = re.compile(r"(?:^[ \t]*(?:\d{1,3}[.)]|[-*•])[ \t].*(?:\n|\Z)){2,}", re.MULTILINE)
_ARRAY = re.compile(r"\[\s*[\"'][^\[\]]{0,4000}\]")
_SEPARATOR = re.compile(r"\s*(?:[,;|\n、]|->|→)\s*(?:and\s+)?")
_PART_LABEL = re.compile(r"^\([a-z]\) |^[a-z] ?= ?")
# A remark on a member, unless it offers another.
_REMARK = re.compile(
    r"(?<![,;]) (?:\((?!or\b|and\b|maybe\b|[a-zA-Z]\))[^()]*\)|[–—] (?!or\b|and\b|maybe\b).*)$",
    re.MULTILINE,
)
# One that takes its member back.
_WITHDRAWN = re.compile(
    r"(?:\(|[–—] )(?:no|n/a|false|wrong|incorrect|excluded|irrelevant"
    r"|(?:\w+ ){0,2}?\w*(?:not|n['’]t)"
    r" (?:appl|relevant|mention|present|includ|select|correct)\w*[^()\n]*)(?:\)|$)",
    re.IGNORECASE,
)
_ID = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[A-Za-z0-9][\w-]{3,40}\w")
_MOST_CHARACTERS = 20_000
_BRACKETS = ("[]", "{}", "()")


@dataclass(frozen=True)
class Members:
    parts: tuple[str, ...]
    as_given: bool = field(default=False, compare=False)  # so not to be cut anew

    def __str__(self) -> str:
        return ", ".join(self.parts)


class List(Kind):
    name = "list"
    _form = "the items in order, separated by commas"
    _family = "structure"
    _open_ended = True

    def parse(self, text: str, question: Question) -> Members | None:
        text = text.replace("\\{", "{").replace("\\}", "}")
        if text[0] + text[-1] in _BRACKETS and (words(text) or len(text) == 2):
            text = text[1:-1] if text[1:-1].count(text[0]) == 0 else text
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
        raw = _REMARK.sub(_unless_withdrawn, raw.rstrip(". ")) or raw
        bullets = _BULLET.findall(raw)
        if len(bullets) > 1:
            return Members(tuple(map(bare, bullets)))
        return super()._value(raw, question)

    def _target(self, target: Any, question: Question) -> Any:
        if isinstance(target, list | tuple | set | frozenset):
            return Members(tuple(str(part).strip() for part in target))
        members = super()._target(target, question)
        is_spaced = len(members.parts) == 1 and not members.as_given
        return Members(tuple(members.parts[0].split())) if is_spaced else members

    def _key(self, value: Any) -> Any:
        return tuple(words(str(value))) or str(value)

    def _spans(self, sentence: Sentence, question: Question) -> list[Span]:
        """Options and ids stand out from a sentence. Other members fill the rest of one."""
        text = sentence.text
        ids = [span for span in ids_in(text) if _ID.fullmatch(span.value)]
        members = Choice()._spans(sentence, question) if question.options else ids
        members = [span for span in members if isinstance(span.value, str)]
        if members and not _goes_on(text[members[-1].end :]):
            return [span._replace(value=Members((span.value,), True)) for span in members]
        places = list(slots(sentence, question))
        whole = [place for place in places if place[1] >= len(text.rstrip(".!"))]
        listing = [(a, b) for a, b in whole if _SEPARATOR.search(text, a, b)] or whole
        place = next(iter(sentence.boxed), None) or max(listing, default=None)
        if place is None or text.endswith(":"):
            return []
        reason = question.spoken.pattern("because").search(text, *place)
        place = trimmed(text, place[0], reason.start()) if reason else place
        value = self._value(text[place[0] : place[1]], question) if place else None
        if not (place and value):
            return []
        is_prose = not FUNCTION_WORDS.isdisjoint(set(words(str(value))) - {"and", "or", "the", "a"})
        form = "sentence" if is_prose else "members" if len(value.parts) > 1 else "words"
        return [Span(*place, value, form)]

    def _blocks(self, text: str, question: Question) -> list[Span]:
        """Bulleted lists and arrays, or else the boxes of an answer in several parts."""
        boxed = [box for box in reversed(list(boxes(text))) if box[2]]
        if len(boxed) > 1 and not re.search(r"\bor\b", text[boxed[0][1] : boxed[-1][0]]):
            parts = tuple(dict.fromkeys(bare(str(content)) for *_, content in boxed))
            if len(parts) > 1 and not any(map(_SEPARATOR.search, parts)):
                return [Span(boxed[0][0], boxed[-1][1], Members(parts, True), "box")]
        start = max(0, len(text) - _MOST_CHARACTERS)
        runs = [*_ARRAY.finditer(text, start)] or [*_BULLETS.finditer(text, start)]
        return [
            Span(run.start(), run.start() + len(run[0].rstrip()), value, "members")
            for run in runs[-4:]
            if (value := self._value(run[0], question))
        ]

    def _joined(self, first: Any, second: Any, link: str, question: Question) -> Any:
        if link == "and" and isinstance(first, Members) and isinstance(second, Members):
            return Members(first.parts + second.parts, as_given=True)
        return Several.of(first, second) if link in ("or", "and") else None

    def same(self, answer: Members, target: Members, question: Question) -> bool | None:
        wanted = self._arranged(target.parts, question)
        splittings = [answer.parts] if answer.as_given else _splittings(answer.parts, question)
        if any(self._arranged(parts, question) == wanted for parts in splittings):
            return _keeps_case(answer, target)
        # With all of the target there and prose around it, the parts may have been cut wrongly.
        said, known = words(str(answer)), set(words(str(target)))
        has_all = all(find_run(words(part), said) for part in target.parts)
        has_prose = not (FUNCTION_WORDS - known - {"and", "or"}).isdisjoint(said)
        is_denied = "not" in question.spoken.classes_in(str(answer))
        return None if has_all and has_prose and not (answer.as_given or is_denied) else False

    def _arranged(self, parts: tuple[str, ...], question: Question) -> Any:
        return [_member_key(part, question) for part in parts]


class Set(List):
    name = "set"
    _form = "the items, separated by commas"

    def _arranged(self, parts: tuple[str, ...], question: Question) -> Any:
        return set(super()._arranged(parts, question))

    def nearest_parts(self, answer: Members, target: Members, question: Question) -> list[str]:
        """The answer's members, in the target's spelling where it has them."""
        spelt = {_member_key(part, question): part for part in target.parts}
        spelt |= {letter: letter for letter in question.options}
        ways = (
            [spelt.get(_member_key(part, question), part) for part in parts]
            for parts in (
                [answer.parts] if answer.as_given else _splittings(answer.parts, question)
            )
        )
        return max(ways, key=lambda parts: len(set(parts) & set(spelt.values())))


def _unless_withdrawn(remark: re.Match[str]) -> str:
    """A member that keeps such a remark equals none of the target's."""
    return remark[0] if _WITHDRAWN.fullmatch(remark[0].strip()) else ""


def _goes_on(rest: str) -> bool:
    """Whether the list has a further member that is no id or option."""
    return re.match(r",? and \w|, [A-Z]", rest) is not None


def _keeps_case(answer: Members, target: Members) -> bool:
    """Where ids mix their cases, two that differ in case alone are two records."""
    mixed = [id for id in target.parts if _ID.fullmatch(id) and id not in (id.upper(), id.lower())]
    return all(id in str(answer) for id in mixed)


def _splittings(parts: tuple[str, ...], question: Question) -> list[tuple[str, ...]]:
    """A last "and", or a space, may separate two items or lie inside one."""
    if not parts:
        return [parts]
    found = [parts]
    for joiner in list(question.spoken.pattern("and").finditer(parts[-1]))[-1:]:
        halves = parts[-1][: joiner.start()].strip(), parts[-1][joiner.end() :].strip()
        found.append((*parts[:-1], *halves))
    if len(parts) == 1:
        found.append(tuple(parts[0].split()))
        if set(parts[0]) <= question.options.keys():  # "AC" selects two options
            found.append(tuple(parts[0]))
    return found


def _member_key(part: str, question: Question) -> Any:
    if question.options and (letter := Choice()._value(part, question)):
        return letter
    part = _PART_LABEL.sub("", part)
    number = Number()._value(part, Question())
    if number is not None and not number.noun:
        unit = number.unit
        return number.value, unit.in_words if unit and unit.name != "USD" else None
    return phrase_key(part) or part
