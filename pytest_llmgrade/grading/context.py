"""How the words around a value bear on the question: are they about what was asked, and now?

The reader and the verifier both give these features to their networks.
"""

from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from .._util.patterns import regex
from .languages import language_named
from .text.words import FUNCTION_WORDS

OBJECTION = "ask objection"  # a feature, which also keeps a value from being called right

_WORD = regex(r"[^\W\d_]+|\d+")
_ASKING = regex(r"\b(?:how (?:many|much|long|old)|who|whom|whose|when|where|which|what|how)\b")
_WANTS = regex(r"\b(?:year|date|day|number|id|code|version|percent|total)\b")
_RECORD = regex(r"\b([a-z]+)(?: number | no\. | #|[ -])\d+\b(?![.,]\d|%)")
_NAME = regex(r"(?<=[\w,] )[A-Z][a-z]+|\d+")
_PREPOSITIONS = frozenset(
    ("to", "from", "by", "for", "at", "in", "on", "of", "with", "as", "under")
)
_NO_TOPIC = FUNCTION_WORDS | {"many", "much", "give", "tell", "name", "please", "right", "whose"}
_STOPS = frozenset(".\n?!")
_BREAKS = _STOPS | {*",;()—", "-", " - ", "but", "and", "although", "though", "while", "because"}
_QUALIFIER = regex(
    r"\b(?:partially|partly|part|almost|nearly|half|semi|pre|non|far from|short of|yet to(?: be)?"
    r"|no longer|never"
    r"|(?:has|have|needs?|remains?|is|are|still|waiting|due|ready|about|used) to be)$"
)
_NOT_DONE = regex(r"\b((?:refus|declin|fail|neglect)(?:e|es|s|ed)?|forgot|unable) to \w")
_AHEAD = frozenset(("can", "could", "may", "might", "will"))
_AT_PRESENT = frozenset(("now", "currently", "today"))
_TIMES = ("past", "now", "future")


@cache
def _cues() -> dict[str, str]:
    return language_named("en").table("cues")


def is_qualified(before: list[str]) -> bool:
    """Whether these last words make another value of the next: "partly paid", "yet to be paid"."""
    return _QUALIFIER.search(" ".join(before[-4:])) is not None


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    """Four letters give "shipped" and "shipping" one form, and "owns" and "owner" another."""
    return word if word.isdecimal() else word[:5].rstrip("se")[:4]


class Ask(NamedTuple):
    word: str  # such as "who"
    wants: str  # such as "year"
    time: str
    preposition: str  # as in "Where is it going to?"
    looks_ahead: bool
    has_options: bool  # as in "Is it order 7 or order 9?"
    topic: frozenset[str]  # the stems that say what is asked for
    focus: frozenset[str]  # of these, the first and the last
    subjects: frozenset[str]  # the names and numbers that say of which record
    records: frozenset[str]  # the stems before those numbers, as in "order 88"
    pairs: frozenset[tuple[str, str]]  # of stems that stand side by side


@lru_cache(maxsize=64)
def ask_of(sentence: str) -> Ask:
    lower = sentence.lower()
    words, subjects = _WORD.findall(lower), {name.lower() for name in _NAME.findall(sentence)}
    asking, wants = _ASKING.search(lower), _WANTS.search(lower)
    cues = [_cues().get(word) for word in words]
    time = next((name for name in (*_TIMES, "was") if name in cues), "")
    stems = list(map(_stem, words))
    topic = [
        stem
        for word, stem, cue in zip(words, stems, cues, strict=True)
        if len(word) > 2 and word not in _NO_TOPIC and word not in subjects and cue != "now"
    ]
    return Ask(
        asking[0] if asking else "",
        wants[0] if wants else "",
        time,
        next((word for word in words[-1:] + words[:1] if word in _PREPOSITIONS), ""),
        "future" in cues or "modal" in cues,
        "or" in words,
        frozenset(topic),
        frozenset(topic[:1] + topic[-1:]),
        frozenset(subjects),
        frozenset(_stem(noun) for noun in _RECORD.findall(lower) if noun not in _NO_TOPIC),
        frozenset(pairwise(stems)),
    )


class _Clause(NamedTuple):
    start: int
    end: int
    sentence: int
    echoes: frozenset[str]
    cues: frozenset[str]


def _records(words: list[str], ask: Ask) -> dict[int, str]:
    """The places of the question's "own" names and numbers, and of "other" numbers like them."""
    sizes = {len(subject) for subject in ask.subjects if subject.isdecimal() and len(subject) > 2}
    return {
        at: "own" if word in ask.subjects else "other"
        for at, word in enumerate(words)
        if word in ask.subjects or (len(word) in sizes and word.isdecimal())
    }


def _named_records(words: list[str], stems: list[str], ask: Ask) -> dict[int, str]:
    """The same for numbers that follow the question's own noun, which leaves no doubt."""
    found = {}
    for at, stem in enumerate(stems[:-1]) if ask.records else ():
        if stem in ask.records:
            place = at + 2 if words[at + 1] in ("number", "#", "-", ":") else at + 1
            if place < len(words) and words[place].isdecimal():
                found[place] = "own" if words[place] in ask.subjects else "other"
    return found


class Context:
    """Some sentences of a reply, as words and signs in lower case."""

    def __init__(self, words: list[str], ask: Ask) -> None:
        self._words, self._ask = words, ask
        self._stems = stems = list(map(_stem, words))
        self._cues = cues = list(map(_cues().get, words))
        self._named = _named_records(words, stems, ask)
        self._records = _records(words, ask) | self._named
        self._clauses: list[_Clause] = []
        self._clause_at: list[int] = []
        start = sentence = 0
        for end in [*(at for at, word in enumerate(words) if word in _BREAKS), len(words)]:
            echoes = ask.topic.intersection(stems[start:end])
            is_elliptic = not echoes and all(map(self._says_nothing_new, range(start, end)))
            if is_elliptic and self._clauses:  # "now $49" is about what the last clause was about
                echoes = self._clauses[-1].echoes
            found = frozenset(filter(None, cues[start:end]))
            self._clause_at += [len(self._clauses)] * (end + 1 - start)
            self._clauses.append(_Clause(start, end, sentence, echoes, found))
            sentence += end < len(words) and words[end] in _STOPS
            start = end + 1

    def _says_nothing_new(self, at: int) -> bool:
        word = self._words[at]
        return len(word) < 3 or word in _NO_TOPIC or bool(self._cues[at]) or word.isdecimal()

    def _is_beside_the_point(self, start: int, end: int) -> bool:
        return (
            self._is_of_a_record(start, end)
            or self._is_superseded(start, end)
            or self._is_yet_to_happen(start)
            or self._was_not_done(start)
        )

    def _was_not_done(self, start: int) -> bool:
        """As in "she refused to buy Premium", unless the question is about what was refused."""
        low = max(self._clauses[self._clause_at[start]].start, start - 5)
        found = _NOT_DONE.search(" ".join(self._words[low:start]))
        return found is not None and _stem(found[1]) not in self._ask.topic

    def _is_yet_to_happen(self, start: int) -> bool:
        """As in "it can still be cancelled", unless the question is about what may come."""
        before = self._words[max(0, start - 3) : start]
        is_passive = before[-1:] == ["be"] and self._words[start].endswith(("ed", "paid", "sent"))
        return is_passive and not self._ask.looks_ahead and not _AHEAD.isdisjoint(before)

    def _is_of_a_record(self, start: int, end: int) -> bool:
        """Whether it is another record's value, or only repeats the number that was asked about."""
        if not self._named:
            return False
        if start in self._named:
            return self._named[start] == "own" and not self._ask.has_options
        own = self._clauses[self._clause_at[start]]
        opening = next(each.start for each in self._clauses if each.sentence == own.sentence)
        in_clause = {name for at, name in self._named.items() if own.start <= at < own.end}
        before = [name for at, name in self._named.items() if opening <= at < start]
        is_a_number_itself = not self._named.keys().isdisjoint(range(start, end))
        return (in_clause or set(before[-1:])) == {"other"} and not is_a_number_itself

    def _is_superseded(self, start: int, end: int) -> bool:
        """As in "it was 5, now 7" and "it rose from 5 to 7", unless the past is asked for."""
        if self._ask.time not in ("", "now"):
            return False
        place, words = self._clause_at[start], self._words
        own = self._clauses[place]
        if words[start - 1 : start] == ["from"] and "to" in words[end : end + 2]:
            return "change" in own.cues and self._ask.preposition != "from"
        if "now" in own.cues:
            return False
        for later in self._clauses[place + 1 : place + 4]:
            said = words[later.start : later.end]
            gives_the_latest = "now" in later.cues and "is" in said and later.echoes - own.echoes
            if self._ask.time == "now" and gives_the_latest:  # "The new status is open."
                return True
            if own.cues.isdisjoint(("was", "past")):
                continue
            new = sum(not self._says_nothing_new(at) for at in range(later.start, later.end))
            is_the_same_thing = later.echoes <= own.echoes and new <= len(later.echoes) + 1
            if is_the_same_thing and len(said) > 1 and not _AT_PRESENT.isdisjoint(said):
                return True
        return False

    def is_cue(self, at: int) -> bool:
        return self._cues[at] is not None

    def features(self, start: int, end: int) -> list[str]:
        """Of the value that these words are."""
        first, last = self._clause_at[start], self._clause_at[end - 1]
        low, high = self._clauses[first].start, self._clauses[last].end
        return [
            *self._of_neighbours(start, end, low, high),
            *self._of_cues(start, end, low, high),
            *self._of_other_clauses(first, last),
            *self._of_subject(start, end, low, high),
            OBJECTION if self._is_beside_the_point(start, end) else "ask no objection",
        ]

    def _of_neighbours(self, start: int, end: int, low: int, high: int) -> list[str]:
        ask, words, stems = self._ask, self._words, self._stems
        left = words[start - 1] if start > low else "^"
        right = words[end] if end < high else "$"
        before = [at for at in range(low, start) if stems[at] in ask.topic]
        after = [at for at in range(end, high) if stems[at] in ask.topic]
        others = [
            at
            for at in (*range(low, start), *range(end, high))
            if len(words[at]) > 2
            and words[at] not in _NO_TOPIC
            and words[at] not in ask.subjects
            and stems[at] not in ask.topic
        ]
        nearest = max(before + [at for at in others if at < start], default=None)
        follows = min(after + [at for at in others if at >= end], default=None)
        found = [
            f"ask {ask.word} {left if left in _NO_TOPIC or len(left) == 1 else 'word'}",
            f"ask gap {min(start - before[-1], 5) if before else 0}",
            f"ask gap after {min(after[0] - end + 1, 4) if after else 0}",
            f"ask focus {len(ask.focus.intersection(stems[low:high]))} of {len(ask.focus)}",
            f"ask others {min(len(others), 4)} {min(len(before) + len(after), 2)}",
            f"ask nearest {nearest and nearest in before} {follows and follows in after}",
        ]
        if left in _PREPOSITIONS:
            found.append(f"ask time {ask.time} {left}")
            if ask.preposition:
                found.append(f"ask preposition {left == ask.preposition}")
        if start > low + 1 and (stems[start - 2], stems[start - 1]) in ask.pairs:
            found.append("ask pair")
        if nearest is not None:
            found.append(f"ask after {stems[nearest] if nearest in others else '='} {left}")
            found.append(f"ask after {stems[nearest] if nearest in others else '='}")
        if follows is not None and follows in others:
            found.append(f"ask before {stems[follows]}")
        # "The billing address", where the question has "the shipping address".
        if any(at - 1 in others and stems[at] in ask.focus for at in before + after):
            found.append("ask another modifier")
        if right in _NO_TOPIC or len(right) == 1:
            found.append(f"ask {ask.word} then {right}")
        return found

    def _of_cues(self, start: int, end: int, low: int, high: int) -> list[str]:
        time, cues, stems, found = self._ask.time, self._cues, self._stems, set()
        for at in (*range(low, start), *range(end, high)):
            if cue := cues[at]:
                side = "before" if at < start else "after"
                if stems[at] in self._ask.topic:
                    found.add(f"cue asked {cue}")
                    continue
                found |= {
                    f"cue {side} {cue}",
                    f"cue {cue} for {time}",
                    f"cue word {self._words[at]}",
                }
                if at in (start - 1, start - 2, end):
                    found.add(f"cue close {side} {cue}")
        return list(found) or ["cue none"]

    def _of_other_clauses(self, first: int, last: int) -> list[str]:
        own, time, found = self._clauses[first], self._ask.time, set()
        echoes = own.echoes | self._clauses[last].echoes
        most = 0
        for at, other in enumerate(self._clauses):
            if first <= at <= last:
                continue
            side = "earlier" if at < first else "later"
            is_near = other.sentence == own.sentence
            most = max(most, len(other.echoes))
            for cue in other.cues:
                found.add(f"cue {side} {cue} {is_near}")
                if cue in _TIMES:
                    found.add(f"cue {side} {cue} for {time}")
            if other.echoes - echoes:
                found.add(f"ask echoed {side} {is_near}")
        found.add(f"ask echoes {min(len(echoes), 3)} {max(-1, min(len(echoes) - most, 1))}")
        if own.start:
            found.add(f"ask opened by {self._words[own.start - 1]}")
        if self._clauses[last].end < len(self._words):
            end = self._clauses[last].end
            found.add(f"ask closed by {self._words[end]}")
            if end + 1 < len(self._words) and self._words[end + 1] in _BREAKS:
                found.add(f"ask closed by {self._words[end + 1]}")
        return list(found)

    def _of_subject(self, start: int, end: int, low: int, high: int) -> list[str]:
        """Whether the value belongs to the record that was asked about, or to another like it."""
        if not self._ask.subjects:
            return []
        record = self._records.get
        before = max((at for at in self._records if at < start), default=None)
        after = min((at for at in self._records if at >= end), default=None)
        left = before is not None and f"{record(before)} {before >= low}"
        right = after is not None and f"{record(after)} {after < high}"
        return [f"ask record {left}", f"ask record after {right}", f"ask records {left} {right}"]
