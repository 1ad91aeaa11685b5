"""Find where a text has a target: whole, respelt, in part, or as a date at another precision."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from ..._util.patterns import regex
from ..context import Context, ask_of
from ..question import Question
from ..text.markup import plain
from ..text.tables import tables_in_words
from ..text.words import FUNCTION_WORDS, find_run
from ..values.dates import dates, same_day, whole_date
from ..values.phrases import (
    ARTICLES,
    TERM,
    has_telling_case,
    phrase_terms,
    spellings,
    term_key,
    without_noise,
)

STOPS = frozenset(".\n?!。")

_BREAKS = STOPS | {*",;:()—、", " - ", "but", "because", "although", "while"}
_TOKEN = regex(rf"{TERM.pattern}|[,;:()\n/?!—。、]|(?<![A-Z])\.(?= |$)| - ")
_BULLET = regex(r"^[ \t]*(?:\d{1,3}[.)]|[-*•])[ \t]+", re.MULTILINE)
_READ_CHARACTERS = 1500


class Mention(NamedTuple):
    start: int
    end: int
    match: str
    wanted: Sequence[str]
    missing: Sequence[str] = ()
    is_a_name: bool = False  # every word of the target has a capital


class Prose:
    """A reply as terms, each with its own spelling, its key and its class."""

    def __init__(self, text: str, question: Question) -> None:
        self.question, language = question, question.spoken
        text = tables_in_words(_BULLET.sub("", text[:_READ_CHARACTERS]))
        self.written = plain(text)
        self.text = spaced = without_noise(self.written)
        if language.unspaced:  # the words that are known show where the others end
            spaced = re.sub(language.any_of(list(language.vocabulary)), r" \g<0> ", spaced)
        self.terms: list[str] = [
            term for term in _TOKEN.findall(spaced) if term.lower() not in ARTICLES
        ]
        if spaced.rstrip(". ").endswith(" A"):  # a label, as in "vitamin A"
            self.terms.append("A")
        self.keys = list(map(term_key, self.terms))
        # "OR" and "US" are codes, and no words.
        is_shouted = spaced.isupper()
        lower = [
            t if len(t) == 2 and t.isupper() and not is_shouted else t.lower() for t in self.terms
        ]
        pairs = map(" ".join, pairwise(["", *lower]))  # as in "anything but"
        self.classes = language.classes_of(
            [pair if pair in language.classes else pair.partition(" ")[2] for pair in pairs]
        )
        self.words = [at for at, key in enumerate(self.keys) if key not in _BREAKS or key.isalpha()]
        self.given = frozenset(phrase_terms(question.text[-2000:]))
        common = language.function_words | {"answer", "not", "no"}
        self._new = {
            at
            for at, key in enumerate(self.keys)
            if key[0].isalnum()
            and (key not in self.given or _is_a_code(lower[at], question))
            and lower[at] not in common
        }

    @cached_property
    def context(self) -> Context:
        return Context([term.lower() for term in self.terms], ask_of(self.question.ask))

    def is_new(self, at: int) -> bool:
        """Whether a term says something that the question does not."""
        return at in self._new

    def is_name(self, at: int) -> bool:
        return at in self._new and not self.terms[at][0].islower()

    def around(self, mention: Mention, breaks: frozenset[str] = _BREAKS) -> tuple[int, int]:
        """The clause that holds a mention, or with STOPS, the sentence."""
        start, end = mention.start, mention.end
        while start and self.keys[start - 1] not in breaks:
            start -= 1
        while end < len(self.keys) and self.keys[end] not in breaks:
            end += 1
        return start, end


def _is_a_code(term: str, question: Question) -> bool:
    return term.isupper() and term not in question.text


def mentions(prose: Prose, targets: Sequence[str]) -> list[Mention]:
    """The first few whole ones. If they only echo the question, the two best parts too."""
    said = [prose.keys[at] for at in prose.words]
    names = {name: keys for t in targets for name in spellings(t) if (keys := phrase_terms(name))}
    whole: list[Mention] = []
    for name, wanted in sorted(names.items(), key=lambda pair: -len(pair[1])):
        places = find_run(wanted, said)
        if places and has_telling_case(name):
            places = [at for at in places if prose.terms[prose.words[at]] == name]
        for at in places[:2]:
            start, end = prose.words[at], prose.words[at + len(wanted) - 1] + 1
            if not any(each.start <= start and end <= each.end for each in whole):
                whole.append(Mention(start, end, "whole", wanted))
    if telling := [each for each in whole if any(map(prose.is_new, range(*each[:2])))]:
        return sorted(telling)[:4]
    present = {key: at for at, key in reversed(list(enumerate(prose.keys)))}
    parts = [
        _part_of(name, wanted, prose, present)
        for name, wanted in names.items()
        if not has_telling_case(name)
    ]
    partial = [*filter(None, parts), *_dates_of(targets, prose)]
    partial.sort(key=lambda each: (len(each.missing) / len(each.wanted), -len(each.wanted)))
    return [*sorted(whole)[:4], *partial[:2]]


def _part_of(name: str, wanted: list[str], prose: Prose, present: dict[str, int]) -> Mention | None:
    joined = "".join(wanted)
    for at in prose.words if joined in "".join(prose.keys) else ():
        for end in range(at + 1, at + 4):
            if "".join(prose.keys[at:end]) == joined and not joined.isdigit():
                return Mention(at, min(end, len(prose.keys)), "joined", wanted)
    needed = [key for key in wanted[:-1] if key not in FUNCTION_WORDS] + wanted[-1:]
    if len(needed) > 1 and prose.is_new(at := present.get("".join(k[0] for k in needed), -1)):
        return Mention(at, at + 1, "initials", wanted)
    near = {key: key if key in present else _nearly(key, present) for key in needed}
    places = [present[key] for key in near.values() if key]
    first = next(filter(prose.is_new, places), None)
    if first is None:
        return None
    missing = [key for key in needed if not near[key]]
    match = "part" if missing else "spread" if places == sorted(places) else "reordered"
    match = "near" if any(other not in (key, None) for key, other in near.items()) else match
    close = [at for at in places if abs(at - first) <= len(wanted) + 2]
    return Mention(min(close), max(close) + 1, match, needed, missing, name.istitle())


def _nearly(key: str, present: dict[str, int]) -> str | None:
    """Another spelling or another form of a word, or a phone number with a country's code."""
    if key.isdecimal():
        longer = (each for each in present if min(len(each), len(key)) > 8)
        return next((each for each in longer if each[-9:] == key[-9:]), None)
    alike = (each for each in present if each[0] == key[0] and min(len(each), len(key)) > 3)
    from rapidfuzz.distance import Indel  # few replies get this far

    similar = (each for each in alike if Indel.normalized_similarity(key, each) >= 0.8)
    return next(similar, None) if key.isalpha() else None


def _dates_of(targets: Sequence[str], prose: Prose) -> list[Mention]:
    found = []
    for target in targets[:5]:
        day = whole_date(target, prose.question) if re.search(r"\d", target) else None
        for _, _, said in dates(prose.text, prose.question) if day else ():
            keys = list(map(term_key, _TOKEN.findall(said.text.removeprefix("the "))))
            same = day and same_day(said, day)
            for at in find_run(keys, prose.keys)[:1] if same is not False else ():
                match = "date" if same else "rough date"
                found.append(Mention(at, at + len(keys), match, phrase_terms(target)))
    return found
