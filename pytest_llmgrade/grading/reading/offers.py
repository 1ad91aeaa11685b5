"""Read the words that follow a cue such as "the answer is": one value, a hedge, or neither."""

import re
from typing import Any

from ..language import stance
from ..language.markup import bare
from .scene import NOTHING, Reading, Scene, distinct, means_nothing

_DENIAL = re.compile(r"(?:(?:\w+ly|also|therefore|thus) )?(?:not|never|neither) ", re.IGNORECASE)
_ALL_BUT = re.compile(r"(?:(?:any|every)thing (?:but|except|other than)|unlikely to be) ")
_INSTEAD = re.compile(r"(?:\bbut(?: rather)?|[,;:–—] ?(?:it is|it['’]s)) (.+)")
# "The answer is based on ..." talks about the answer without giving it.
_REMARK = re.compile(
    r"(?:(?:\w+ly|also|indeed|not) )?(?:(?:based|derived|obtained|consistent|supported|given|found"
    r"|provided|expected|required|calculated|determined|rounded|supposed|going|one of the|in the"
    r"|as (?:follows|shown|above)|to be)\b"
    r"|(?:(?:in)?correct|right|wrong|accurate|clear|simple|below|above|the same)$)",
    re.IGNORECASE,
)
_PLACEHOLDER = re.compile(r"<[a-z_ ]+>|\[(?:your |the )?answer[a-z ]*\]|\$?LETTER|\.\.\.|_+")


def is_placeholder(words: str, scene: Scene) -> bool:
    """Small models copy the instruction's "X", which is also a fair answer to a few questions."""
    said = words.strip(".\"'* ")
    if words.strip(". ") in ('"', "”") or said.lower().endswith("the answer is"):
        return True  # the cue itself, quoted
    if said in ("X", "(X)"):
        asks_for_letter = re.search(r"letter|numeral|symbol|chromosome", scene.question.text)
        return "X" not in scene.question.options and not asks_for_letter
    return _PLACEHOLDER.fullmatch(said) is not None


def offered(words: str, scene: Scene, *, enclosed: bool = False) -> list[Any]:
    """The distinct values that the words put forward. A box or a tag is `enclosed`."""
    kind, said = scene.kind, bare(words)
    if means_nothing(said, kind):
        return [NOTHING]
    if not enclosed and _is_remark(said, scene):
        return []
    if _ALL_BUT.match(said) or (kind._open_ended and stance.GIVING_UP.search(said)):
        return []
    if _DENIAL.match(said) and (kind._open_ended or scene.value(words) is None):
        if instead := _INSTEAD.search(words):
            return offered(instead[1], scene)
        if kind.name != "boolean":  # with two values, to deny one is to give the other
            return []
    return distinct(kind._stated(words, scene.question))


def denied(words: str, scene: Scene) -> list[Any]:
    """The values that "the answer is not ..." rules out."""
    denial = _DENIAL.match(said := bare(words))
    return scene.kind._stated(said[denial.end() :], scene.question) if denial else []


def _is_remark(said: str, scene: Scene) -> bool:
    if not _REMARK.match(said):
        return False
    is_value = scene.kind._open_ended or scene.value(said) is not None
    if is_value and " " not in said:  # "right" can be the very thing that is asked for
        return not scene.kind._open_ended and said.lower() not in scene.question.text.lower()
    return scene.kind._open_ended or not re.search(r"[\d(]", said)


def hedge(sentence: str, scene: Scene, end: int = 0) -> Reading:
    """Several answers are no answer, but a clear favourite among them counts when lenient."""
    for marker in reversed(list(stance.FAVOURITE.finditer(sentence))):
        words = re.sub(r"^(?: it['’]s| it is| is)", "", sentence[marker.end() :])
        if len(favourite := offered(words.strip(), scene)) == 1:
            return Reading("tentative", "hedged", sentence, favourite[0], end)
    return Reading("none", "hedged", sentence, end=end)
