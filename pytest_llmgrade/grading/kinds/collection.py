"""Several values in order. A set builds on it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from ..._util.patterns import regex
from ..question import Question
from ..text.json_text import strict_json, unfenced
from ..text.markup import bare, boxes
from ..text.words import FUNCTION_WORDS, find_run, words
from ..values.phrases import phrase_key
from .base import Kind, Sentence, Several, Span, slots, trimmed
from .choice import Choice
from .identifier import ids_in
from .label import Label
from .member_marks import Entry, Stance, signed, stance_of
from .number import Number

BULLET = regex(r"^[ \t]*(?:\d{1,3}[.)]|[-*•])[ \t]+(.+)$", re.MULTILINE)
_BULLETS = regex(r"(?:^[ \t]*(?:\d{1,3}[.)]|[-*•])[ \t].*(?:\n|\Z)){2,}", re.MULTILINE)
_ARRAY = regex(r"\[\s*[\"'][^\[\]]{0,4000}\]")
_SEPARATOR = regex(r"\s*(?:[,;|\n、]|->|→)\s*(?:and\s+)?")
_SLASH = regex(r"(?<=[^\s/+·•])\s?[/+·•]\s?(?=[^\s/+·•])")
_PART_LABEL = regex(r"^\([a-z]\) |^[a-z] ?= ?")
# A remark on a member, unless it offers another.
_REMARK = regex(
    r"(?<![,;]) (?:\((?!or\b|and\b|[a-zA-Z]\))([^()]*)\)|[–—] (?!or\b|and\b)(.*)$)", re.MULTILINE
)
# These stand for a remark while a list is cut.
_TAGS: dict[Stance | None, str] = {"withdrawn": "\ue040", "doubtful": "\ue041"}
_BY_TEXT = ("text", "short text")  # the forms of an option that is named without its letter
_ID = regex(r"(?=.*\d)(?=.*[A-Za-z])[A-Za-z0-9][\w-]{3,40}\w")
MOST_CHARACTERS = 20_000
_BRACKETS = ("[]", "{}", "()")


@dataclass(frozen=True)
class Members:
    parts: tuple[str, ...]
    as_given: bool = field(default=False, compare=False)  # so not to be cut anew
    doubtful: tuple[str, ...] = ()  # those of the parts that a remark may have taken back
    verbatim: tuple[str, ...] = field(default=(), compare=False)  # if words were left out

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
        if len(raw) > MOST_CHARACTERS:
            return None
        with suppress(ValueError):
            if isinstance(array := strict_json(unfenced(raw).removesuffix(".")), list):
                parts = tuple(map(str, array))
                crossed = tuple(p for p in parts if signed(p).stance in ("withdrawn", "doubtful"))
                return Members(parts, as_given=True, doubtful=crossed)
        raw = _REMARK.sub(lambda remark: _tag(remark, question), raw.rstrip(". ")) or raw
        bullets = BULLET.findall(raw)
        if len(bullets) > 1:
            return _untagged(Members(tuple(map(bare, bullets))), question)
        members = super()._value(raw, question)
        return members and _untagged(members, question)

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
        members = _named(sentence, question)
        if members and _are_the_whole_list(text, members, question):
            return [span._replace(value=Members((span.value,), True)) for span in members]
        remarks = [range(*remark.span()) for remark in _REMARK.finditer(text) if remark[1]]
        places = [p for p in slots(sentence, question) if not any(p[0] in r for r in remarks)]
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
        is_list = len(value.parts) > 1 or question.spoken.pattern("and", "or").search(str(value))
        form = "sentence" if is_prose else "members" if is_list else "words"
        return [Span(*place, value, form)]

    def _blocks(self, text: str, question: Question) -> list[Span]:
        """Bulleted lists and arrays, or else the boxes of an answer in several parts."""
        boxed = [box for box in reversed(list(boxes(text))) if box[2]]
        if len(boxed) > 1 and not re.search(r"\bor\b", text[boxed[0][1] : boxed[-1][0]]):
            parts = tuple(dict.fromkeys(bare(str(content)) for *_, content in boxed))
            if len(parts) > 1 and not any(map(_SEPARATOR.search, parts)):
                return [Span(boxed[0][0], boxed[-1][1], Members(parts, True), "box")]
        start = max(0, len(text) - MOST_CHARACTERS)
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
        if any(self._arranged(p, question) == wanted for p in readings(answer, question)):
            return None if answer.doubtful else _keeps_case(answer, target)
        if answer.doubtful:
            certain = Members(tuple(part for part in answer.parts if part not in answer.doubtful))
            return False if self.same(certain, target, question) is False else None
        # "A/B" may be both, or either.
        slashed = tuple(half.strip() for part in answer.parts for half in _SLASH.split(part))
        if slashed != answer.parts and self._arranged(slashed, question) == wanted:
            return None
        # With all of the target there and prose around it, the parts may have been cut wrongly.
        said, known = words(str(answer)), set(words(str(target)))
        has_all = all(find_run(words(part), said) for part in target.parts)
        has_prose = not (FUNCTION_WORDS - known - {"and", "or"}).isdisjoint(said)
        is_denied = not {"not", "or"}.isdisjoint(question.spoken.classes_in(str(answer)))
        return None if has_all and has_prose and not (answer.as_given or is_denied) else False

    def _arranged(self, parts: tuple[str, ...], question: Question) -> Any:
        return [member_key(part, question) for part in parts]


def _tag(remark: re.Match[str], question: Question) -> str:
    return _TAGS.get(stance_of(remark[1] or remark[2] or "", question), "")


def _untagged(members: Members, question: Question) -> Members:
    listed = []
    for part in members.parts:
        stance = next((stance for stance, tag in _TAGS.items() if tag in part), None)
        if stance is None:
            listed.append(signed(part))
            continue
        # In "A and B (no)", the remark is on B, and perhaps on A.
        *others, last = question.spoken.pattern("and").split(part.replace(_TAGS[stance], ""))
        listed += [Entry(bare(other), "doubtful") for other in others]
        listed.append(Entry(bare(last), stance))
    return chosen_of(listed)


def chosen_of(listed: list[Entry]) -> Members:
    parts = tuple(member for member, stance in listed if stance != "withdrawn")
    return Members(parts, doubtful=tuple(m for m, stance in listed if stance == "doubtful"))


def _named(sentence: Sentence, question: Question) -> list[Span]:
    """The suite's labels, the question's options, or else ids."""
    if question.labels:
        return Label()._spans(sentence, question)
    if not question.options:
        return [span for span in ids_in(sentence.text) if _ID.fullmatch(span.value)]
    spans = [span for span in Choice()._spans(sentence, question) if isinstance(span.value, str)]
    return [span._replace(value=_as_said(span, question)) for span in spans]


def _as_said(option: Span, question: Question) -> Any:
    """An option that the reply names by a few words is shown by them, and not by its letter."""
    text = question.options[option.value]
    is_name = option.form in _BY_TEXT and re.fullmatch(r"\w[\w -]{2,30}", text)
    return text if is_name and Choice()._value(text, question) == option.value else option.value


def _are_the_whole_list(text: str, members: list[Span], question: Question) -> bool:
    """Not if the list has a member that is no label, option or id, or has remarks in it."""
    if re.match(r",? and \w|, [A-Z]", text[members[-1].end :]):
        return False
    is_by_name = question.labels or all(span.form in _BY_TEXT for span in members)
    if not is_by_name:
        return True
    language = question.spoken
    for one, other in pairwise(members):
        if not {"and", "or", ",", "article"}.issuperset(
            language.classes_in(text[one.end : other.start])
        ):
            return False
    if _REMARK.match(text, members[-1].end):
        return False
    lead = text[: members[0].start].rpartition(": ")[2]
    rest = text[members[-1].end :].rstrip(".! ")
    neighbours = (re.search(r"(?:^|, )([\w -]+)(?:,| and) $", lead), re.match(r", ([\w -]+)", rest))
    return not any(part and language.vocabulary.isdisjoint(words(part[1])) for part in neighbours)


def readings(answer: Members, question: Question) -> list[tuple[str, ...]]:
    if answer.as_given:
        return [answer.parts]
    verbatim = _splittings(answer.verbatim, question) if answer.verbatim else []
    return _splittings(answer.parts, question) + verbatim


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


def member_key(part: str, question: Question) -> Any:
    if question.options and (letter := Choice()._value(part, question)):
        return letter
    part = _PART_LABEL.sub("", part)
    number = Number()._value(part, Question())
    if number is not None and not number.noun:
        unit = number.unit
        return number.value, unit.in_words if unit and unit.name != "USD" else None
    return phrase_key(part) or part
