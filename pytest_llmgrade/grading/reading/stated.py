"""The last answer that a reply states in so many words, and stands by."""

import re
from itertools import islice
from typing import Any

from ..language import stance
from ..language.markup import boxes, plain
from ..language.sentences import sentence_end
from .assertion import is_asserted
from .offers import denied, hedge, is_placeholder, offered
from .scene import Reading, Scene
from .statements import Statement, statements

_OR_BEFORE = re.compile(r"\bor,? (?:else |maybe |perhaps )?(?:the )?(?:\w+ )?answer\b", re.I)
_SECOND_GUESS = re.compile(
    r"\b(?:(?:could|might|may) (?:also |just as well |equally )?be|or (?:maybe|perhaps|possibly)"
    r"|(?:but|though) (?:maybe|perhaps|possibly))(?: it['’]s| it is)? |(?<=[.!] )Or,? ",
    re.IGNORECASE,
)
_ALSO_POSSIBLE = re.compile(
    r"(?:\b(?:but|though|although|and|however,)|[.;]) ([^,;.]{1,40}) (?:is|would be|seems) "
    r"(?:also|equally|just as) (?:possible|plausible|likely|correct|valid|right)",
    re.IGNORECASE,
)
_LOOKS_LIKE_A_VALUE = re.compile(r"\(?[A-Z]\)?(?:\W.*)?|\(?None\)?\W*|[$-]*\d.{0,30}")
_LISTED_IN_A_ROW = 3
_MOST_STATEMENTS = 30


def last_stated(scene: Scene) -> Reading | None:
    """The last statement wins, because models correct themselves."""
    ruled_out: list[Any] = []
    found = (each for each in statements(scene) if _counts(each, scene))
    for statement in islice(found, _MOST_STATEMENTS):
        reading = _read(statement, scene)
        if reading is None:
            ruled_out += denied(statement.words, scene)
        elif reading.status == "answer" and reading.value in ruled_out:
            return Reading("none", "taken_back", reading.evidence, end=len(scene.text))
        elif reading.status == "answer" and _ends_a_list(reading, statement, scene):
            return Reading("none", "hedged", reading.evidence, end=reading.end)
        else:
            return reading
    return None


def _counts(statement: Statement, scene: Scene) -> bool:
    text = scene.text
    # The token limit may have turned 125 into 12.
    at_the_cut = scene.truncated and statement.end >= len(text) and statement.rule != "boxed"
    if at_the_cut and not (scene.kind._closed or text.endswith((".", ">", "*"))):
        return False
    return not is_placeholder(statement.words, scene) and is_asserted(
        statement.before, statement.words + statement.after, scene
    )


def _read(statement: Statement, scene: Scene) -> Reading | None:
    evidence, end = scene.text[statement.start : statement.end].strip(), statement.end
    values = _values(statement, scene)
    if not values:
        return None if statement.whole else _without_a_value(statement, evidence, scene)
    if len(values) > 1 or _OR_BEFORE.search(statement.before):
        return hedge(evidence, scene, end)
    if _has_second_guess(values[0], statement, scene):
        return Reading("tentative", "hedged", evidence, values[0], end)
    return Reading("answer", statement.rule, evidence, values[0], end)


def _values(statement: Statement, scene: Scene) -> list[Any]:
    if statement.whole:
        # "####" also starts a Markdown heading, and "A:" an explanation.
        is_last = not scene.text[statement.end :].strip(". \n")
        value = scene.value(statement.words) if is_last or not scene.kind._open_ended else None
        return [] if value is None else [value]
    values = offered(statement.words, scene, enclosed=statement.rule != "stated")
    if values and statement.rule == "boxed":
        return _with_boxes_beside(statement, scene) or values
    return values


def _without_a_value(statement: Statement, evidence: str, scene: Scene) -> Reading | None:
    """An answer that is no value still overrules whatever was said before it."""
    said = plain(statement.words)
    if stance.GIVING_UP.search(said) or stance.NO_OPTION.search(said):
        return Reading("none", "gave_up", evidence, end=statement.end)
    is_last = not scene.text[statement.end :].strip()
    if is_last and not scene.cut_off and _LOOKS_LIKE_A_VALUE.fullmatch(said):
        is_letter = scene.kind.name == "choice" and not re.search(r"\d", said)
        return Reading("none" if is_letter else "unclear", "not_of_the_kind", evidence)
    return None


def _with_boxes_beside(statement: Statement, scene: Scene) -> list[Any]:
    """Boxes side by side in one sentence are the parts of one answer, or else a hedge."""
    before = statement.before.removesuffix("\\")
    contents = [statement.words]
    for start, end, content in boxes(before):
        joint = plain(before[end:]).strip(" $")
        if content is None or not re.fullmatch(r",? ?(?:and|or|,)(?: [a-z] ?=)?", joint):
            break
        contents.insert(0, f"{content} {'or' if 'or' in joint else ','}")
        before = before[:start]
    return offered(" ".join(contents), scene, enclosed=True) if len(contents) > 1 else []


def _has_second_guess(value: Any, statement: Statement, scene: Scene) -> bool:
    """As in "The answer is B, though it could also be D"."""
    text, kind = scene.text, scene.kind
    if statement.end >= len(text) and len(statement.words) + len(statement.after) < 8:
        return False
    stop = sentence_end(text, statement.end + 1) if statement.end < len(text) else len(text)
    nearby = scene.question.unquoted(text[statement.start + len(statement.before) : stop])
    guesses = [guess[1] for guess in _ALSO_POSSIBLE.finditer(nearby)] + [
        nearby[guess.end() :]
        for guess in _SECOND_GUESS.finditer(nearby)
        if not kind._open_ended or re.search(r"(?i)also|or |but |though ", guess[0])
    ]
    return any(other != value for words in guesses for other in kind._stated(words, scene.question))


def _ends_a_list(last: Reading, statement: Statement, scene: Scene) -> bool:
    """One different answer after another, with no word between them, is a list of guesses."""
    values, start = [last.value], statement.start
    above = scene.text[max(0, start - 300) : start]
    nearest = above[-120:].lower()
    if nearest.count("answer") + nearest.count("boxed") < _LISTED_IN_A_ROW - 1:
        return False
    for earlier in statements(scene.part(above)):
        if above[earlier.end :].strip():
            break
        values += [value for value in _values(earlier, scene) if value not in values]
        above = above[: earlier.start]
    return len(values) >= _LISTED_IN_A_ROW
