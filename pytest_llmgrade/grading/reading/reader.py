"""Read a body: rank its candidates, and answer only if one of them is likely enough."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import Any

from ..._util.patterns import regex
from ..context import OBJECTION, is_qualified
from ..kinds.base import Reading, Several
from ..kinds.text import Passage
from ..network import network
from ..refusals import declines
from ..text.markup import bare
from ..text.sentences import has_closing_mark, sentences
from ..text.stance import GIVING_UP
from ..text.words import content_words
from ..thresholds import THRESHOLDS
from .body import STATED, Body
from .candidates import VALUE, Line, Sentences
from .endings import SURE_ENOUGH_TO_STOP, read_stock_ending
from .features import Candidate, candidates
from .fields import answer_field, tool_call_start
from .guesses import unless_listed

SURE = 0.6  # the chance at which a value is taken for the answer
_SURE_OF_NONE = 0.75
_MARKS = regex(r"box|####|A: |No| no|N/A")
_CONFIDENCE = regex(r"\n\W*confidence(?: score| level)?\W*:\W*[\d.]+ ?%?\W*\Z", re.IGNORECASE)
_BARE_CLASSES = frozenset((VALUE, "word", "article", "be", "and", ",", ";", "."))
_UNASKED = frozenset(("given False", "ask echoes 0 0"))
_EVIDENCE = ("cue past", "cue now", "cue future", "cue change", "ask record own")
_LITERAL = ("number", "date", "id")  # no other words can give a value of these kinds
_LONGEST_VALUE = 600


def read_body(body: Body) -> Reading:
    text, kind = body.text, body.kind
    if not text:
        return Reading("none", "cut_off" if body.truncated else "empty")
    if (value := _whole_value(body)) is not None:
        return Reading("answer", "whole_reply", text, value, len(text))
    if kind.name != "json" and not body.cued:
        if field := answer_field(text):
            found = read_field(field.value, body)
            rule = "field" if found.status == "answer" else found.rule
            return replace(found, rule=rule, evidence=field.evidence, end=field.end)
        if text.startswith(("{", "```json")) and text.count("{") > text.count("}") and '":' in text:
            return Reading("none", "cut_off", text[-200:])
    if tool_call_start(text) is not None and kind.name != "json":
        return Reading("none", "tool_call", text[-200:])  # what it holds is a query
    if (rated := _CONFIDENCE.search(text, max(0, len(text) - 60))) and "answer" in text.lower():
        body = replace(body, text=text[: rated.start()].rstrip(), truncated=False)
    return unless_listed(read_stock_ending(body) or _ranked(body), body)


def read_field(words: str, body: Body) -> Reading:
    """The content of a field, a tag or an argument that is meant for the answer."""
    inside = body.of(words.strip(), cued=True)
    if inside.kind._open_ended and not GIVING_UP.search(words):
        value = inside.value(words)
        return Reading("answer", "field", words, value) if value else Reading("none", "empty")
    return read_body(inside)


def _whole_value(body: Body) -> Any:
    text, kind = body.text, body.kind
    if kind.name == "json":
        return body.value(text)
    if len(text) > _LONGEST_VALUE or body.may_be_cut_short:
        return None
    # Any words at all can be open text, and any one word an id.
    if (kind._open_ended or kind.name == "id") and " " in text.strip(". "):
        return None
    return body.value(text) if "\n" not in text or kind._family == "structure" else None


def _ranked(body: Body) -> Reading:
    if _is_plain_prose(body) and (passage := _passage(body)):
        return passage
    found = Sentences(body)
    if ending := found.ending():
        ranked = candidates(body, ending, is_ending=True)
        best, chance = _best(ranked, network("reader").chances([c.features for c in ranked]))
        if chance >= SURE_ENOUGH_TO_STOP and _can_be_read(best, body):
            return _reading(best, body)
    lines = found.window()
    ranked = candidates(body, lines)
    if not ranked:
        return _unread(body, lines, 1.0, has_candidates=False)
    chances = _weighed(ranked, network("reader").chances([each.features for each in ranked]))
    reading = _likeliest(body, lines, ranked, chances)
    if reading.rule != "hedged" and not body.kind._open_ended:
        _add_chances(reading, body, ranked, chances)
    return reading


def _weighed(ranked: list[Candidate], chances: list[float]) -> list[float]:
    """A value that is superseded, or another record's, gives most of its chance to the rest."""
    kept = [
        chance / 50 if OBJECTION in each.features else chance
        for each, chance in zip(ranked, chances, strict=True)
    ]
    total = 1 - sum(chances) + sum(kept)
    return [chance / total for chance in kept]


def _add_chances(
    reading: Reading, body: Body, ranked: list[Candidate], chances: list[float]
) -> None:
    """How sure the reading is, and which other values are plausible."""
    by_value, least = _by_value(ranked, chances), THRESHOLDS.reject_value
    if reading.status == "answer":
        best, reading.chance = _best(ranked, chances)
        del by_value[best.key]
        if OBJECTION in best.features or any(_are_alike(best, other) for other in ranked):
            reading.chance = least = 0
    elif reading.rule == "unread" and body.kind.name in _LITERAL:
        reading.has_every_rival, least = True, 0
    values = {each.key: each.span.value for each in ranked}
    reading.rivals = [
        (values[key], chance)
        for key, chance in by_value.items()
        if chance >= least and not isinstance(values[key], Several)
    ]
    if reading.rule in STATED and reading.chance and not reading.rivals:
        reading.chance = 1  # "The answer is" commits to it in so many words


def _are_alike(one: Candidate, other: Candidate) -> bool:
    """Two values side by side, and no word that speaks for either. Order alone is no evidence."""
    if one.key == other.key or one.line is not other.line or one.span.form != other.span.form:
        return False
    if not _BARE_CLASSES.issuperset(one.line.classes):
        return False
    if any(name.startswith(_EVIDENCE) for name in (*one.features, *other.features)):
        return False
    return _UNASKED.issubset(one.features) and _UNASKED.issubset(other.features)


def _likeliest(
    body: Body, lines: list[Line], ranked: list[Candidate], strict: list[float]
) -> Reading:
    described = [each.features for each in ranked]
    best, chance = _best(ranked, strict)
    is_hedge = isinstance(best.span.value, Several)
    if _is_one_of_many(best, ranked, lines):
        return Reading("none", "hedged", _reading(best, body).evidence)
    if chance >= SURE and not is_hedge:
        is_read = _can_be_read(best, body)
        unread = "unread" if body.question.spoken.is_known else "unknown_language"
        return _reading(best, body) if is_read else Reading("unclear", unread)
    favourite, lenient_chance = _best(ranked, network("reader").chances(described, output=1))
    if lenient_chance >= SURE and _can_be_read(favourite, body):
        reading = _reading(favourite, body)
        if reading.status == "answer" and sum(strict) < 1 - SURE / 2 and chance < 1 - SURE:
            is_cut = body.truncated or not has_closing_mark(body.text)
            return replace(
                reading, status="tentative", rule="before_cut_off" if is_cut else "hedged"
            )
    ends_on_it = best.line.from_end == 0 or best.line.is_marked
    if is_hedge and (chance >= SURE or ends_on_it) and _can_be_read(best, body):
        return _reading(best, body)
    return _unread(body, lines, 1 - sum(strict), has_candidates=True)


def _best(ranked: list[Candidate], chances: list[float]) -> tuple[Candidate, float]:
    """The likeliest place of the likeliest value, and the chance of that value."""
    if len(ranked) == 1:
        return ranked[0], chances[0]
    by_value = _by_value(ranked, chances)
    best = max(range(len(ranked)), key=lambda at: (by_value[ranked[at].key], chances[at]))
    return ranked[best], by_value[ranked[best].key]


def _by_value(ranked: list[Candidate], chances: list[float]) -> dict[Any, float]:
    by_value: dict[Any, float] = defaultdict(float)
    for candidate, chance in zip(ranked, chances, strict=True):
        by_value[candidate.key] += chance
    return by_value


def _can_be_read(best: Candidate, body: Body) -> bool:
    """No score outweighs a denial right beside a value, unless it echoes the question's own."""
    language, classes, at = body.question.spoken, best.line.classes, best.place
    if language.is_known:
        after = [name for name in classes[at + 1 : at + 3] if name != "be"][:1] == ["not"]
        rest = [name for name in classes[at + 1 : at + 4] if name not in "()."]
        is_corrected = not {"later undo", "later wait"}.isdisjoint(best.features)
        is_replaced = "undo" in rest and best.line.keys[-1] != best.key
        if (
            rest in (["wrong"], ["bound"])
            or is_replaced
            or (body.kind._closed and is_qualified(best.line.words[:at]))
            or (is_corrected and body.kind._open_ended)
        ):
            return False
        is_echo = after and "not" in language.classes_in(body.question.ask)
        is_exempt = (
            is_echo or "answer" in (*best.line.lead, *classes[:at]) or best.span.form == "statement"
        )
        return classes[max(0, at - 1) : at] != ["not"] and (is_exempt or not after)
    # In a language with no word list, any word could be one. A box or a label is safe.
    words = [name for name in best.line.classes if name in ("word", "not", "or")]
    return (best.line.is_boxed and "not" not in words) or not words


def _is_one_of_many(best: Candidate, ranked: list[Candidate], lines: list[Line]) -> bool:
    """Three marked answers, or two options called right, with no word of a correction."""
    most = {"marked": 2, "endorsed": 1}.get(best.stance)
    alike = [each for each in ranked if each.stance == best.stance and len(each.line.classes) < 6]
    if most is None or best not in alike or len({each.key for each in alike}) <= most:
        return False
    return not any({"wait", "undo", "final"}.intersection(line.classes) for line in lines)


def _reading(best: Candidate, body: Body) -> Reading:
    line, value = best.line, best.span.value
    evidence = body.text[line.lead_start : line.end].strip()
    if isinstance(value, Several):
        return Reading("none", "hedged" if value.values else "not_of_the_kind", evidence)
    concludes = not {"so", "result", "final", "right"}.isdisjoint((*line.classes, *line.lead))
    rule = (
        "boxed"
        if line.is_boxed
        else "stated"
        if line.is_marked
        else "conclusion"
        if concludes
        else "prose"
    )
    return Reading("answer", rule, evidence, value, line.end)


def _unread(body: Body, lines: list[Line], none: float, *, has_candidates: bool) -> Reading:
    """No value is sure. `none` is the chance that no candidate is the answer."""
    text, language = body.text, body.question.spoken
    last = text[lines[-1].start :].strip()[-200:] if lines else text[-200:]
    is_marked = any(line.spans and line.is_marked for line in lines)
    if body.kind.name == "text" and not is_marked and lines and (passage := _passage(body)):
        return passage
    if body.truncated:
        return Reading("none", "cut_off", last)
    if not language.is_known:
        return Reading("unclear", "unknown_language", last)
    if GIVING_UP.search(last) and none > 0.5:
        return Reading("none", "gave_up", last)
    if none < _SURE_OF_NONE:
        return Reading("unclear", "unread", last)
    if _offers_another(lines):
        return Reading("none", "hedged", last)
    if GIVING_UP.search(text[:150]):
        return Reading("none", "gave_up", last)
    if declines(text, language):
        return Reading("none", "refused", text[:200])
    if len(text) > 200 and not has_closing_mark(text) and language.code != "th":
        return Reading("none", "unfinished", last)
    if not lines or _only_prepares(lines[-1]) or not (has_candidates or _can_imply(body, lines)):
        return Reading("none", "no_answer", last)
    return Reading("unclear", "unread", last)


def _offers_another(lines: list[Line]) -> bool:
    """Whether a marked answer is followed by another one as a possibility."""
    marked = [line for line in lines if line.spans and line.is_marked]
    last = lines[-1] if lines else None
    if not (marked and last and len({key for line in lines for key in line.keys}) > 1):
        return False
    is_open = bool(last.spans) and not {"or", "maybe"}.isdisjoint(last.classes)
    return is_open and "if" not in last.classes


def _only_prepares(last: Line) -> bool:
    return last.classes[-1] in ("?", ":") or (last.classes[0] == "plan" and not last.spans)


def _can_imply(body: Body, lines: list[Line]) -> bool:
    """Whether words with no candidate among them may still give an answer, as a paraphrase can."""
    if body.kind.name == "label":
        return sum(len(line.words) for line in lines) > 5
    is_worded = body.kind._closed or body.kind.name not in ("number", "math", "date", "json")
    return is_worded or body.question.spoken.code != "en"


def _is_plain_prose(body: Body) -> bool:
    """Whether it is open text with no word that could mark a candidate."""
    if body.kind.name != "text" or body.cued or len(body.text) > 2000:
        return False
    is_english = body.question.spoken.code == "en" and body.text[0].isalpha()
    if not is_english or _MARKS.search(body.text):
        return False
    return not body.question.spoken.pattern("answer", "wait", "undo").search(body.text.lower())


def _passage(body: Body) -> Reading | None:
    """Open text with no marked answer goes to the verifier whole, unless it plainly has none."""
    parts = sentences(body.text[:2000], initials=True)
    parts = parts[:-1] if body.truncated else parts
    if not parts or (len(parts) == 1 and parts[0].endswith(("?", ":"))):
        return None
    if len(parts) == 1 and parts[0].startswith(("Let", "I will", "I'll", "I need", "We ")):
        return None
    if len(body.text) > 2000 and not has_closing_mark(body.text):
        return None
    gives_up = GIVING_UP.search(parts[0]) or declines(parts[0], body.question.spoken)
    if gives_up and not re.search(r"\b(?:However|[Bb]ut(?! I)|[Tt]hough)\b", body.text[20:2000]):
        return None
    asked = body.question.words
    opening = max(parts[:3], key=lambda part: len(asked.intersection(content_words(part))))
    whole = body.text[: body.text.rfind(parts[-1], 0, 2000) + len(parts[-1])]
    return Reading("answer", "prose", whole, Passage(bare(opening) or opening, whole), len(whole))
