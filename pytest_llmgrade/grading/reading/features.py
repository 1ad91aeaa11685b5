"""Describe each candidate to the network: its place, its markup, its neighbours, its rivals."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from ..._util.patterns import regex
from ..context import Context, ask_of
from ..kinds.base import Span
from ..languages import Language
from ..text.sentences import has_closing_mark
from ..values.scales import expected_form
from .body import Body
from .candidates import Line

_CLAUSE_ENDS = frozenset((",", ";", "(", ")", "but", "because", "so", "."))
_PLAIN = frozenset(("word", "article", ",", ".", "(", ")", "and"))
_TELLING = frozenset(("wait", "undo", "wrong", "not", "maybe", "but", "check", "answer", "if", "?"))
_NEXT = _TELLING | {"right"}
# What a clause does with its value, by the classes of its words. The first that applies counts.
_STANCES = (
    ("rejected", frozenset(("not", "wrong", "aside"))),
    ("supposed", frozenset(("if", "said", "maybe", "?"))),
    ("marked", frozenset(("answer", "box"))),
    ("endorsed", frozenset(("right", "pick", "result"))),
)
_SKIPPED = frozenset(("article", "option", "("))
_JOINING = frozenset(("be", ":", "-", "=", "likely", "about", "so"))
_NAME = regex(r"(?<=\w )[A-Z][a-z]+")
_RECORD = regex(r"[A-Za-z]*-?(\d+)")
_ASKED_ABOUT = ("number", "value", "label")  # the families whose values stand in any sentence
_SIZES = (0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 6)


@dataclass(slots=True, eq=False)
class Candidate:
    line: Line
    span: Span
    place: int  # among the line's tokens
    key: Any
    stance: str
    features: list[str]


class _Ask(NamedTuple):
    stems: frozenset[str]
    counted: frozenset[str]  # as in "how many pears"
    names: frozenset[str]
    features: list[str]


def _size(count: int) -> int:
    return _SIZES[count] if count < len(_SIZES) else 7


def _stems(words: list[str], language: Language) -> list[str]:
    """Five letters are stem enough in any language. Where words are not spaced, pairs of signs."""
    common = language.function_words
    if language.unspaced:
        return [
            word[at : at + 2] for word in words if word not in common for at in range(len(word))
        ]
    return [word[:5].rstrip("s") for word in words if len(word) > 2 and word not in common]


@lru_cache(maxsize=16)
def _ask(ask: str, language: Language) -> _Ask:
    words = language.token.findall(ask.lower())
    stems = _stems(words, language)
    classes = {"not", "if", "total", "per", "bound"}.intersection(language.classes_of(words))
    counted = next((at for at, stem in enumerate(stems) if stem in ("many", "much")), -1)
    return _Ask(
        frozenset(stems),
        frozenset(stems[counted + 1 : counted + 3]),
        frozenset(name.lower() for name in _NAME.findall(ask)),
        [f"asks {name}" for name in classes] if ask else ["no question"],
    )


def candidates(body: Body, lines: list[Line], *, is_ending: bool = False) -> list[Candidate]:
    """`lines` are in order, and end with the last sentence."""
    language, family = body.question.spoken, body.kind._family
    bearing = [line for line in lines if line.spans]
    if not bearing:
        return []
    shared = ["bias", family]
    if body.truncated:
        shared.append("truncated")
    if is_ending:
        shared.append("ending")
    if language.code != "en":
        shared += ["foreign", "verb last"] if language.verb_last else ["foreign"]
    last, is_open = lines[-1], not has_closing_mark(body.text)
    if is_open and not last.spans:
        shared += [f"stops open {_size(len(last.words))}", f"stops on {last.classes[-1]}"]
    # One marked value needs no help from the question, which takes time to take apart.
    is_plain = bearing[-1].is_marked and len(bearing[-1].spans) == 1
    ask = None if is_plain else _ask(body.question.ask, language)
    shared += ask.features if ask else ()
    overlaps = {line.start: _overlap(line, ask, language) for line in bearing} if ask else {}

    found: list[Candidate] = []
    later: set[str] = set()
    rank, following = 0, None
    for line in reversed(lines):
        if line.spans:
            around = [*shared, *_of_line(line, following, later), f"{family} rank {min(rank, 3)}"]
            if is_open and line is last:
                around += [f"open {line.classes[-1]}", f"open {_size(len(line.words))}"]
            if overlaps:
                overlap = overlaps[line.start]
                around.append(f"overlap {overlap} {overlap == max(overlaps.values())}")
            for at in reversed(range(len(line.spans))):
                found.append(_candidate(body, line, at, ask))
                found[-1].features += around
            rank += 1
        elif line.is_marked:
            later.add("marker")
        later.update(_TELLING.intersection(line.classes))
        following = line
    found.reverse()
    _add_rivals(found, family)
    if ask and language.code == "en" and family in _ASKED_ABOUT:
        _add_context(found, lines, body.question.ask)
        if body.kind.name == "number" and (expected := expected_form(body.question)):
            for candidate in found:
                is_scaled = bool(getattr(candidate.span.value, "scale", None))
                candidate.features.append(f"ask for {expected} {candidate.span.form} {is_scaled}")
    return found


def _add_context(found: list[Candidate], lines: list[Line], ask: str) -> None:
    words: list[str] = []
    starts = {}
    for line in lines:
        starts[line.start] = len(words)
        words += line.words
        for span, place in zip(line.spans, line.places, strict=True):
            # A candidate may be the number of a record, and so the subject of another.
            digits = _RECORD.fullmatch(line.sentence.text, span.start, span.end)
            said = line.sentence.text[span.start : span.end].lower()
            words[starts[line.start] + place] = (
                digits[1] if digits else said if said.isalpha() else "\0"
            )
        if words[-1] not in ".?!":
            words.append("\n")
    asked = ask_of(ask)
    context = Context(words, asked)
    for candidate in found:
        at, form = starts[candidate.line.start] + candidate.place, candidate.span.form
        candidate.features += context.features(at, at + 1)
        candidate.features += [f"ask {asked.word} {form}", f"ask wants {asked.wants} {form}"]


def _add_rivals(found: list[Candidate], family: str) -> None:
    """What the rest of the reply does with the same value, and with others."""
    if len(found) == 1:
        found[0].features.append(f"{family} alone")
        return
    results = [each.key for each in found if each.features[0] == "left ="]
    stances = ("marked", "endorsed", "supposed")
    offered = [f"{name} {len({c.key for c in found if c.stance == name})}" for name in stances]
    for at, candidate in enumerate(found):
        key, own = candidate.key, candidate.features
        same = [each.key == key for each in found]
        own.append(f"{family} repeats {min(sum(same), 3)} {all(same)}")
        if key in results:
            own.append(f"result {key == results[-1]}")
        own += {
            f"{'later' if place > at else 'earlier'} {is_same} {other.stance}"
            for place, (other, is_same) in enumerate(zip(found, same, strict=True))
            if place != at
        }
        own += offered


def _overlap(line: Line, ask: _Ask, language: Language) -> int:
    """How much of the question the sentence echoes, in quarters."""
    echoed = ask.stems.intersection(_stems(line.words, language))
    return -(-4 * len(echoed) // (len(ask.stems) or 1))


def _of_line(line: Line, following: Line | None, later: set[str]) -> list[str]:
    classes = line.classes
    found = [
        f"from end {_size(line.from_end)}",
        f"opens with {classes[0]}",
        f"word first {line.words[0]}",
        f"ends with {classes[-1]}",
        f"length {_size(len(classes) // 3)}",
        *[f"later {name}" for name in later],
    ]
    if line.lead_start == 0:
        found.append("first sentence")
    if line.is_bullet:
        found.append("bullet")
    if line.lead:
        found += [f"lead {name}" for name in set(line.lead) - _PLAIN]
    if following and following.start - line.end < 8:
        found.append(f"next opens {following.classes[0]} {following.is_bullet}")
        found += [f"next {name}" for name in _NEXT.intersection(following.classes)]
    return found


def _candidate(body: Body, line: Line, at: int, ask: _Ask | None) -> Candidate:
    classes, words, sentence = line.classes, line.words, line.sentence
    span, place, family = line.spans[at], line.places[at], body.kind._family
    low, high = place, place + 1
    while low and classes[low - 1] not in _CLAUSE_ENDS:
        low -= 1
    while high < len(classes) and classes[high] not in _CLAUSE_ENDS:
        high += 1
    lead = line.lead[-6:] if low == 0 else []
    before, after = {*lead, *classes[low:place]} - _PLAIN, set(classes[place + 1 : high]) - _PLAIN
    near = [name for name in (*line.lead[-4:], *classes[:place][-6:]) if name not in _SKIPPED]
    left2, left = ["start", "start", *near][-2:]
    right, right2, *_ = *classes[place + 1 : place + 3], "end", "end"
    found = [
        f"left {left}",
        f"left {left2} {left}",
        f"right {right}",
        f"right {right} {right2}",
        f"between {left} {right}",
        f"{family} place {min(at, 2)} {min(len(line.spans) - at, 3)}",
        *[f"before {name}" for name in before],
        *[f"after {name}" for name in after],
        *[f"earlier {name}" for name in set(classes[:low]) - _PLAIN],
        *[f"then {name}" for name in set(classes[high:]) - _PLAIN],
    ]
    if low:
        found.append(f"clause {classes[low - 1]}")
    if place:
        second_left = words[place - 2] if place > 1 else ""
        found += [f"word left {words[place - 1]}", f"word left2 {second_left}"]
    if right != "end":
        found.append(f"word right {words[place + 1]}")
    said = before | after | {span.form}
    if low and classes[0] == "if" and {"so", "but"}.isdisjoint(classes[:place]):
        said.add("if")
    for name, ranges in (("box", sentence.boxed), ("bold", sentence.bold)):
        for start, end in ranges:
            if start <= span.start <= end:
                found.append(f"{name} {end - start <= span.end - span.start + 4}")
                said.add(name)
                break
        else:
            if ranges:
                found.append(f"{name} elsewhere")
    stance = next((name for name, signs in _STANCES if not signs.isdisjoint(said)), "plain")
    stance = "bold" if stance == "plain" and "bold" in said else stance
    is_cued = "box" in said or (left in _JOINING and "answer" in before) or left == "answer"
    found += [f"stance {stance}", f"{family} {stance} {is_cued}"]
    # Right after a marker, it does not matter how a value is written.
    if not is_cued or span.form in ("several", "word", "label", "sum", "sentence"):
        found += [f"form {span.form}", f"{family} form {span.form}"]
    if ask:
        found += _against_question(body, line, span, ask, (low, place, high))
    return Candidate(line, span, place, line.keys[at], stance, found)


def _against_question(
    body: Body, line: Line, span: Span, ask: _Ask, clause: tuple[int, int, int]
) -> list[str]:
    question, (low, place, high) = body.question, clause
    found = []
    if not body.kind._closed:
        said = str(span.value)
        digits = re.sub(r"^[$€£]|[.,]|(?<=\d)[^\d.,/].*", "", said)
        is_given = digits in question.numbers if digits.isdecimal() else said in question.text
        found.append(f"given {is_given}")
        nouns = [*said.lower().split()[1:], *line.words[place + 1 : place + 3]]
        stems = _stems(nouns, question.spoken)
        found.append(f"noun {not ask.counted.isdisjoint(stems)} {not ask.stems.isdisjoint(stems)}")
    if len(line.spans) > 1:
        echoed = ask.stems.intersection(_stems(line.words[low:high], question.spoken))
        found.append(f"clause echoes {min(len(echoed), 3)}")
    if ask.names:
        in_clause = not ask.names.isdisjoint(line.words[low:place])
        found.append(f"names {in_clause} {not ask.names.isdisjoint(line.words)}")
    return found
