"""An answer stands, unless what follows takes it back or concludes otherwise."""

import re
from dataclasses import replace

from ..language import stance
from ..language.words import is_foreign
from .conclusion import FIRM_RULES, conclusion
from .scene import Reading, Scene

# Nearly every reply lacks all of these, and this is much quicker than the full patterns.
_HINTS = (
    *("wait", "hold on", "actually", "hmm", "second thought", "alternatively", "let me", "let's"),
    *("let’s", "mistake", "error", "wrong", "incorrect", "right", "not correct", " back", "oops"),
    *("scratch", "correction", "sorry", "i mis", "i mean", "make that", "disagree"),
)
_LAST_CHARACTERS = 2000


def after_second_thoughts(earlier: Reading, scene: Scene) -> Reading:
    rest = scene.text[earlier.end :].strip()
    if len(rest) < 2 or not earlier.end:
        return earlier
    nearby = rest if len(rest) < _LAST_CHARACTERS else f"{rest[:500]} {rest[-1500:]}"
    lower = nearby.lower()
    retracts = doubts = False
    if any(hint in lower for hint in _HINTS):
        retracts = _retracts(nearby)
        doubts = retracts or bool(stance.SECOND_THOUGHT.search(nearby))
    if not doubts:
        return _unless_contradicted(earlier, scene, rest)
    if scene.cut_off:
        if earlier.status != "answer":
            return earlier
        if retracts:
            return Reading("none", "taken_back", earlier.evidence)
        return replace(earlier, status="tentative", rule="reconsidering")
    later = _correction(rest, scene) or conclusion(scene.part(rest))
    if later is None or later.status != "answer":
        wavers = scene.kind._closed and scene.kind._may_contradict(
            rest[-60:], earlier.value, scene.question
        )
        return Reading("unclear", "taken_back", earlier.evidence) if retracts or wavers else earlier
    if later.value == earlier.value:
        return earlier
    if retracts or earlier.status != "answer":
        return replace(later, rule="corrected")
    return Reading("unclear", "conflict", later.evidence)


def _retracts(text: str) -> bool:
    """In a review of the other options, "This is incorrect" is not about the answer."""
    return any(
        not re.search(r"\(?\b[A-Z][).:]|[Oo]ption", text[: found.start()].rpartition("\n")[2])
        or not found[0].lower().startswith(("this", "that"))
        for found in stance.RETRACTION.finditer(text)
    )


def _correction(rest: str, scene: Scene) -> Reading | None:
    """A short afterword such as "No wait, it's 14" gives the new answer right away."""
    marks = [*stance.RETRACTION.finditer(rest), *stance.SECOND_THOUGHT.finditer(rest)]
    last = max((mark.end() for mark in marks), default=0)
    words = re.sub(
        r"^\W*(?:no\W+)?(?:it(?:['’]s| is| should be| must be))?", "", rest[last:], flags=re.I
    )
    value = scene.value(words) if marks and len(words) < 60 and not words.endswith("?") else None
    if value is None or (scene.kind._open_ended and len(words.split()) > 3):
        return None
    return Reading("answer", "corrected", rest[-200:], value)


def _unless_contradicted(earlier: Reading, scene: Scene, rest: str) -> Reading:
    """With no word of doubt, only an outright different value at the very end counts."""
    last_line = rest[-400:].rpartition("\n")[2]
    if scene.kind._open_ended or not scene.kind._may_contradict(
        last_line, earlier.value, scene.question
    ):
        return earlier
    if scene.cut_off or is_foreign(last_line):
        return earlier
    later = conclusion(scene.part(rest))
    if later is None or later.status != "answer" or later.value == earlier.value:
        return earlier
    if later.rule not in FIRM_RULES or later.end < len(rest):
        return earlier
    return later if earlier.status != "answer" else Reading("unclear", "conflict", later.evidence)
