"""Find the sentences where an answer can stand, and every candidate in them."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import islice, pairwise
from typing import Any

from ..._util.patterns import regex
from ..context import ask_of
from ..kinds.base import Sentence, Span, longest
from ..languages import Language
from ..text.markup import BOLD, BOLD_END, BOX, BOX_END, marked
from ..text.sentences import sentence_end, sentences_before
from ..text.stance import THERE_IS_NONE
from ..text.tables import row_in_words
from .body import NOTHING, Body

VALUE = "value"  # the class of a candidate, among the tokens around it

_BLOCK, _FILL = "\ue030", "\ue031"  # stand in for a block, so that no sentence ends inside it
_MARK = regex(f"[{BOX}{BOX_END}{BOLD}{BOLD_END}]")
_BULLET = regex(r"[ \t#*]*(?:[-*•+](?: \[[ xX]\])?|\d{1,2}[.)]|Step \d+[.:]?)[ \t]+(?=\S)")
_FINAL_LINE = regex(r"#### *(?=\S)(?!\d+\. |Step)|A: ")  # how training data marks an answer
_CHANGE = regex(r"\b[Ff]rom $")  # "cut from 10 to 8" offers one value, and not two
_RANGE = regex(r"\b(?:rang(?:e|es|ed|ing)|var(?:y|ies|ied)|[Aa]ny\w+|[Ss]omewhere)\b")
_IN_A_LINK = frozenset(("or", "/", "and", ",", "(", ")", "article", "option", "maybe", "about"))

_BETWEEN_GUESSES = ("", "|", "vs", "vs.", "versus", "<br>")
_CLOSING_SENTENCES = 5
_CLOSING_WITH_CANDIDATES = 2
_MOST_CANDIDATES = 8  # in one sentence: its first two, and its last ones
_SHORT = 160  # characters. So little before the last sentence is no working, and may be the answer
_SEARCHED_CHARACTERS = 12_000


@dataclass(slots=True)
class Line:
    """A sentence as tokens, in which each candidate is one token."""

    start: int
    end: int
    sentence: Sentence
    is_bullet: bool
    lead: list[str]  # the classes of the words that lead into it from the line above
    lead_start: int
    words: list[str] = field(default_factory=list)
    classes: list[str] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)
    places: list[int] = field(default_factory=list)  # of each span, among the tokens
    keys: list[Any] = field(default_factory=list)
    is_boxed: bool = False
    from_end: int = _CLOSING_SENTENCES  # how many sentences follow, as far as they are counted

    @property
    def is_marked(self) -> bool:
        return self.is_boxed or "answer" in self.classes or "answer" in self.lead


class Sentences:
    """A body's sentences, each taken apart only when it is asked for."""

    def __init__(self, body: Body) -> None:
        self._body, self._language = body, body.question.spoken
        self._blocks = body.kind._blocks(body.text, body.question)
        self._text = _masked(body.text, self._blocks)
        self._initials = body.kind._open_ended
        self._lines: dict[int, Line | None] = {}
        self._closing: list[Line] = []
        self._backwards = self._lines_before(len(self._text))

    def ending(self) -> list[Line]:
        """The last sentence and no more, unless a list or a marked answer might disagree."""
        last = self._closing_line()
        if last is None or not last.spans or not last.lead_start:
            return []
        if not last.is_marked and (last.is_bullet or last.start < _SHORT):
            return []
        reach = 60 if last.is_marked else _SEARCHED_CHARACTERS
        before = self._text[max(0, last.lead_start - reach) : last.lead_start].lower()
        return [] if any(map(before.__contains__, _signposts(self._language)[0])) else [last]

    def window(self) -> list[Line]:
        """The last and the first sentences, and those between that have a sign of an answer."""
        while (
            len(self._closing) < _CLOSING_SENTENCES
            and (
                sum(bool(line.spans) for line in self._closing) < _CLOSING_WITH_CANDIDATES
                # A run of marked answers or of bullets is a list, which is taken in whole.
                or all(line.is_marked or line.is_bullet for line in self._closing)
            )
            and self._closing_line()
        ):
            pass
        if not self._closing:
            return []
        rest = self._closing[-1].start
        if rest and not any(line.spans and line.is_marked for line in self._closing[:2]):
            self._lines_from(0, 2)
            floor = max(0, rest - _SEARCHED_CHARACTERS)
            lower = self._text[floor:rest].lower().replace("i̇", "i")
            for signposts, count in zip(_signposts(self._language), (2, 1, 1), strict=True):
                end = len(lower)
                for _ in range(count):
                    if (at := max(lower.rfind(word, 0, end) for word in signposts)) >= 0:
                        end = max(0, self._lines_from(floor + at, count) - floor)
            self._lines_of_the_record(floor, rest)
        return sorted(filter(None, self._lines.values()), key=lambda line: line.start)

    def _lines_of_the_record(self, start: int, end: int) -> None:
        """In a long list or table, those that have the number of the record that was asked for."""
        if self._closing[0].is_bullet or "\n|" in self._text:
            for number in sorted(filter(str.isdecimal, ask_of(self._body.question.ask).subjects)):
                places = re.compile(rf"(?<![\d.,$]){number}(?![.,]?\d)").finditer(
                    self._text, start, end
                )
                for place in islice(places, 2):
                    self._lines_from(place.start(), 1)

    def _closing_line(self) -> Line | None:
        if line := next(self._backwards, None):
            line.from_end = len(self._closing)
            self._closing.append(line)
        return line

    def _lines_before(self, end: int) -> Iterator[Line]:
        places = sentences_before(self._text, end, initials=self._initials)
        return filter(None, (self._line(*place) for place in islice(places, 100)))

    def _lines_from(self, position: int, count: int) -> int:
        """Takes in the sentence at `position` and those after it. Returns where it starts."""
        text = self._text
        end = sentence_end(text, position, initials=self._initials)
        first = start = next(sentences_before(text, end, initials=self._initials), (end, end))[0]
        for _ in range(count + 6):
            count -= self._line(start, end) is not None
            start = end + text.startswith("\n", end)
            if not count or start >= self._closing[-1].start:
                break
            end = sentence_end(text, start, initials=self._initials)
        return first

    def _line(self, start: int, end: int) -> Line | None:
        if start not in self._lines:
            self._lines[start] = self._taken_apart(start, end)
        return self._lines[start]

    def _taken_apart(self, start: int, end: int) -> Line | None:
        body, language, raw = self._body, self._language, self._text[start:end]
        lead, lead_start = self._lead(start)
        starts_line = start == 0 or self._text[start - 1] == "\n"
        bullet = _BULLET.match(raw) if starts_line else None
        row = row_in_words(self._text, start, end) if "|" in raw else None
        if row is not None:
            raw = row
        elif starts_line and (final := _FINAL_LINE.match(raw)):
            raw, lead = raw[final.end() :], ["answer", ":"]
        elif bullet:
            raw = raw[bullet.end() :]
            lead = [*lead, "right"] if "x]" in bullet[0].lower() else lead
        text = marked(raw.replace(_FILL, ""), latex=body.kind.name == "math")
        if not text.strip("-*_=`. "):
            return None
        text, boxed, bold = _without_marks(body.kind._respell(text, body.question))
        sentence = Sentence(text, boxed, bold, "answer" in lead, len(self._closing) < 2)
        line = Line(start, end, sentence, bool(bullet or row), lead, lead_start)
        line.is_boxed, at = bool(sentence.boxed), 0
        for span in self._spans(line):
            line.words += language.token.findall(sentence.text[at : span.start].lower())
            line.places.append(len(line.words))
            line.words.append("\0")
            line.spans.append(span)
            line.keys.append(body.kind._key(span.value))
            line.is_boxed |= span.form == "box"
            at = span.end
        line.words += language.token.findall(sentence.text[at:].lower())
        line.classes = language.classes_of(line.words)
        for place in line.places:
            line.classes[place] = VALUE
        return line if line.words else None

    def _lead(self, start: int) -> tuple[list[str], int]:
        """A line such as "The answer is:" or "**Conclusion**" runs on into the next."""
        text = self._text
        if start and text[start - 1] != "\n":
            return [], start
        above = text[max(0, start - 200) : start].rstrip(" \t\n`$").removesuffix("\\[").rstrip()
        if not above:
            return ["answer", ":"] if self._body.cued else [], start
        last = above[above.rfind("\n") + 1 :]
        is_heading = len(last) < 30 and last.startswith(("#", "**")) and not last.endswith(".")
        if not (is_heading or last.rstrip("* ").endswith((":", "：", " is", "は", "为", "是"))):
            return [], start
        last = last.rpartition(". ")[2]
        classes = self._language.classes_in(last.strip("#* ").replace("*", ""))
        return classes, text.rfind(last, 0, start)

    def _spans(self, line: Line) -> list[Span]:
        body, sentence = self._body, line.sentence
        text, kind = sentence.text, body.kind
        spans = kind._spans(sentence, body.question) if _BLOCK not in text else []
        if _BLOCK in text:
            first = bisect_left(self._blocks, line.start, key=lambda block: block.start)
            places = [found.start() for found in re.finditer(_BLOCK, text)]
            spans = [
                block._replace(start=at, end=at + 1)
                for at, block in zip(places, self._blocks[first:], strict=False)
            ]
        if (
            not kind._closed
            and kind.name != "json"
            and ("No" in text or " no" in text or "N/A" in text)
        ):
            nothing = [
                Span(*found.span(), NOTHING, "None" if found["word"] else "no such")
                for found in THERE_IS_NONE.finditer(text)
            ]
            spans = longest([*nothing, *(s for s in spans if not nothing or s.form != "sentence")])
        if len(spans) > _MOST_CANDIDATES and kind._family != "structure":
            spans = spans[:2] + spans[2 - _MOST_CANDIDATES :]
        if body.may_be_cut_short and spans and line.end == len(self._text):
            spans = spans[:-1] if spans[-1].end == len(text) and _BLOCK not in text else spans
        return self._joined(spans, text) if len(spans) > 1 else spans

    def _joined(self, spans: list[Span], text: str) -> list[Span]:
        """Values with only "or" or "and" between them are offered together, and ranked as one."""
        kind, joined = self._body.kind, [spans[0]]
        links = [self._link(text, one, other) for one, other in pairwise(spans)]
        for at in self._closing_list(spans, text):
            links[at] = "or"
        for at, (span, link) in enumerate(zip(spans[1:], links, strict=True)):
            first = joined[-1]
            is_last = len(text) - span.end < 2
            opens_a_clause = text.startswith(",", first.end) and first.form != "several"
            if link == "and" and opens_a_clause and kind._family == "number" and not is_last:
                link = ""
            if link == ",":  # in "In 2020, 48 people left", the comma lists nothing
                goes_on = links[at + 1 : at + 2] in (["or"], ["and"], [","])
                is_list = goes_on or first.form == "several" or is_last
                link = "and" if is_list else ""
            value = None
            if link and NOTHING not in (first.value, span.value):
                value = kind._joined(first.value, span.value, link, self._body.question)
                if link in ("or", "and", "(") and kind._key(first.value) == kind._key(span.value):
                    value = first.value
            if value is None:
                joined.append(span)
            else:
                is_several = link in ("or", "and", "to") and value is not first.value
                form = (
                    "several" if is_several and not getattr(value, "restated", ()) else first.form
                )
                joined[-1] = Span(first.start, span.end, value, form)
        return joined

    def _closing_list(self, spans: list[Span], text: str) -> Iterator[int]:
        """The links of values that end a sentence side by side, as in "fees | fraud"."""
        kind = self._body.kind
        if not kind._is_one_word or text[spans[-1].end :].strip(". "):
            return
        for at in reversed(range(len(spans) - 1)):
            one, other = spans[at : at + 2]
            gap = text[one.end : other.start].strip().lower()
            is_a_gap = gap in _BETWEEN_GUESSES or (gap in "-/" and kind.name != "number")
            if not is_a_gap or (not gap and kind.name == "number" and one.form != other.form):
                return
            if kind._key(one.value) != kind._key(other.value):
                yield at

    def _link(self, text: str, one: Span, other: Span) -> str:
        gap = text[one.end : other.start].strip()
        if len(gap) > 30 or (len(gap) == 1 and gap in "+-*×÷"):
            return ""
        if not gap:  # as in "A B C", and in "Saturn (D)"
            return "and" if one.form == other.form == "letter" else "("
        if gap == "to" and _CHANGE.search(text, 0, one.start) and not _RANGE.search(text):
            return ""
        if gap in ("≈", "=", "to", ",", ";"):
            return gap.replace("≈", "=").replace(";", ",")
        classes = self._language.classes_in(gap)
        others = [name for name in classes if name not in _IN_A_LINK]
        if "or" in classes and others in ([], ["word"]) and classes[-1] != "word":
            return "or"
        if others:
            return ""
        if "and" in classes:
            return "and"
        if "/" in classes:
            return "" if self._body.kind._family == "number" else "or"
        if classes[:1] == ["("]:
            return "("
        return "," if "," in classes and "about" not in classes else ""


def _masked(text: str, blocks: list[Span]) -> str:
    if not blocks:
        return text if text.isascii() else text.replace(_BLOCK, " ")
    text, pieces, at = text.replace(_BLOCK, " "), [], 0
    for block in blocks:
        pieces += [text[at : block.start], _BLOCK, _FILL * (block.end - block.start - 1)]
        at = block.end
    return "".join([*pieces, text[at:]])


def _without_marks(text: str) -> tuple[str, list[tuple[int, int]], list[tuple[int, int]]]:
    """The text, and where its boxes and its bold type were."""
    if text.isascii():
        return text, [], []
    opened: dict[str, int] = {}
    found: dict[str, list[tuple[int, int]]] = {BOX: [], BOLD: []}
    for removed, mark in enumerate(_MARK.finditer(text)):
        opener = {BOX_END: BOX, BOLD_END: BOLD}.get(mark[0])
        if opener is None:
            opened[mark[0]] = mark.start() - removed
        elif opener in opened:
            found[opener].append((opened.pop(opener), mark.start() - removed))
    return _MARK.sub("", text), found[BOX], found[BOLD]


@cache
def _signposts(language: Language) -> tuple[list[str], ...]:
    """Words that make a sentence worth a look: markers, endorsements and conclusions."""
    if language.code == "en":
        endorsing = ["correct", "best", "most ", "✓", "✔", "✅", "[x]", "choose", "select"]
        return (
            ["answer", "boxed", "####", _BLOCK],
            endorsing,
            ["therefore", "thus", "so,", "so ", "**"],
        )
    answer, right, so = (language.entries("classes", name) for name in ("answer", "right", "so"))
    return [*answer, "answer", "boxed", _BLOCK], [*right, "✅"], [*so, "**"]
