"""Several values in any order, which a reply may choose one by one."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from ..._util.patterns import regex
from ..question import Question
from ..text.json_text import documents_in
from ..text.markup import bare
from ..text.sentences import sentences
from ..text.words import content_words, stem
from .base import Sentence, Span
from .collection import BULLET, MOST_CHARACTERS, List, Members, chosen_of, member_key, readings
from .member_marks import claim_in, entries

_LINE = regex(r"^.*$", re.MULTILINE)
_LEAD_IN = regex(r"(?:(?:both|only|just|about|(?:sure|ok|okay|well|yes|so),) )+", re.IGNORECASE)
_ADDING = regex(r" ?\b(?:also|too|as well|in addition|additionally|plus)\b,?", re.IGNORECASE)
_PLAIN = frozenset(("word", "article", "and", ",", ".", ":", "be", "about", "result", "answer"))
_TABLE_HEADER = regex(r"^\|.*\n[|: -]+\n\Z", re.MULTILINE)
_MOST_MARKED_LINES = 200
_LONGEST_ADDED_TO = 600


class Set(List):
    name = "set"
    _form = "the items, separated by commas"

    def _value(self, raw: str, question: Question) -> Any:
        written = super()._value(raw, question)
        if written is None or written.as_given:
            return written
        chosen = _marked(raw.strip().split("\n"), question)
        if chosen is None and "\n" not in raw:
            start, end = claim_in(raw, question)
            claim = raw[_after_lead_in(raw, start, question) : end]
            chosen = super()._value(claim, question) if claim != raw.rstrip(".! ") else None
        return written if chosen is None else replace(chosen, verbatim=written.parts)

    def _identity(self, answer: str, question: Question) -> Any:
        members = self._value(answer, question)
        return sorted(members.parts) if members else answer

    def _target(self, target: Any, question: Question) -> Any:
        members = super()._target(target, question)
        return Members(members.verbatim) if members.verbatim else members

    def _spans(self, sentence: Sentence, question: Question) -> list[Span]:
        """A clause that only rules other members out is a part of the answer beside it."""
        text = sentence.text
        stop = len(text.rstrip(".! "))
        start, end = (0, stop) if sentence.boxed else claim_in(text, question)
        if (start, end) != (0, stop):
            sentence = sentence._replace(text=text[start:end], bold=())
        spans = [
            span._replace(start=span.start + start, end=span.end + start)
            for span in super()._spans(sentence, question)
        ]
        if not spans:
            return spans
        if (start, end) != (0, stop) and spans[0].form == "words":
            spans[0] = spans[0]._replace(form="members")  # the rest shows that it is a member
        if start:
            spans[0] = spans[0]._replace(start=0)
        if spans[-1].end == end:
            # A list that is the whole sentence is the same answer with a full stop or without.
            is_whole = spans[0].start == 0 and spans[0].form == "members"
            spans[-1] = spans[-1]._replace(end=len(text) if is_whole else stop)
        return spans

    def _blocks(self, text: str, question: Question) -> list[Span]:
        """Also a yes or no to each member, and a sentence that another one adds to."""
        blocks: list[Span] = []
        for block in (
            *_flagged(text),
            *super()._blocks(text, question),
            *self._marked_lines(text, question),
            *self._added_to(text, question),
        ):
            if all(other.end <= block.start or block.end <= other.start for other in blocks):
                blocks.append(block)
        return sorted(blocks, key=lambda block: block.start)

    def _marked_lines(self, text: str, question: Question) -> Iterator[Span]:
        lines = [*_LINE.finditer(text, max(0, len(text) - MOST_CHARACTERS))][-_MOST_MARKED_LINES:]
        for has_marks, group in groupby(lines, lambda line: _is_marked(line[0], question)):
            run = list(group)
            start, end = run[0].start(), run[-1].end()
            if has_marks and _marked([line[0] for line in run], question):
                header = _TABLE_HEADER.search(text, max(0, start - 400), start)
                value = self._value(text[start:end], question)
                yield Span(header.start() if header else start, end, value, "members")

    def _added_to(self, text: str, question: Question) -> list[Span]:
        """As in "It covers A and B. It also covers C"."""
        if len(text) > _LONGEST_ADDED_TO or not _ADDING.search(text):
            return []
        start, end, parts, block = 0, 0, list[str](), None
        for sentence in sentences(text):
            at = text.index(sentence, end)
            said, additions = _ADDING.subn("", sentence)
            spans = self._spans(Sentence(bare(said)), question)
            is_plain = _PLAIN.issuperset(question.spoken.classes_in(bare(said)))
            if not is_plain or any(span.form == "sentence" for span in spans):
                spans = []
            members = [part for span in spans for part in span.value.parts]
            if not (additions and members and parts):
                start, parts = at, []
            end = at + len(sentence)
            parts += (part for member in members for part in member.split(" and "))
            if start < at:
                block = Span(start, end, Members(tuple(parts)), "members")
        return [block] if block else []

    def _arranged(self, parts: tuple[str, ...], question: Question) -> Any:
        return set(super()._arranged(parts, question))

    def nearest_parts(self, answer: Members, target: Members, question: Question) -> list[str]:
        """The answer's members, in the target's spelling where it has them."""
        spelt = {member_key(part, question): part for part in target.parts}
        spelt |= {letter: letter for letter in question.options}
        ways = (
            [spelt.get(member_key(part, question), part) for part in parts]
            for parts in readings(answer, question)
        )
        return max(ways, key=lambda parts: len(set(parts) & set(spelt.values())))


def _flagged(text: str) -> Iterator[Span]:
    """JSON objects that have true or false for each member."""
    for data, start, end in documents_in(text) if "{" in text else ():
        if isinstance(data, dict) and {type(flag) for flag in data.values()} == {bool}:
            yield Span(start, end, Members(tuple(filter(data.get, data)), True), "members")


def _is_marked(line: str, question: Question) -> bool:
    return len(line) < 500 and all(entry.stance for entry in entries(line, question))


def _marked(lines: list[str], question: Question) -> Members | None:
    """The chosen members of a bulleted list, or of one that says yes or no to each."""
    lines = [line for line in lines if line.strip()]
    if not all(_is_marked(line, question) or BULLET.match(line) for line in lines):
        return None
    listed = []
    for line in lines:
        on_line = entries(line[:500], question)
        listed += on_line if _is_marked(line, question) else on_line[:1]
    if len(listed) < 2:
        return None
    return chosen_of([entry._replace(member=bare(entry.member)) for entry in listed])


def _after_lead_in(text: str, start: int, question: Question) -> int:
    """Past "both", or past "It covers" where the question ends on "cover"."""
    opening = re.match(r"(?:The|This|It|They) (?:\w+ ){1,4}", text[start:])
    verb = content_words(question.ask)[-1:] if opening else []
    for word in re.finditer(r"(\w+) ", opening[0] if opening else ""):
        if [stem(word[1].lower())] == verb:
            start += word.end()
            break
    lead_in = _LEAD_IN.match(text, start)
    return lead_in.end() if lead_in else start
