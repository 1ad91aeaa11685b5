"""The rule `stated`: the last answer that the reply states and stands by."""

import re
from typing import Any

from ..kinds.base import Kind
from ..language import stance
from ..language.markup import bare, boxes, plain
from ..language.sentences import sentence_end
from ..question import Question
from .result import NOTHING, Reading
from .statements import Statement, statements

_DENIED = re.compile(r"(?:(?:\w+ly|also|therefore|thus) )?(?:not|never|neither)\b", re.IGNORECASE)
_DISBELIEF = re.compile(r"(?:\bnot|n['’]t) (?:think|believe|say|mean|true that|sure)\b", re.I)
_REMARK = re.compile(
    r"(?:(?:\w+ly|also|indeed|not) )?(?:based|derived|obtained|consistent|supported|given|found|as "
    r"(?:follows|shown|above)|provided|expected|required|calculated|determined|rounded|in the|"
    r"supposed|going|clear|to be|that of|below|above|one of|the same)\b",
    re.IGNORECASE,
)
_APPRAISAL = re.compile(r"(?:(?:\w+ly|indeed) )?(?:in)?(?:correct|right|wrong|accurate)\b", re.I)
_PLACEHOLDER = re.compile(
    r"<[a-z_ ]+>|\[(?:your |the )?answer[a-z ]*\]|\$?LETTER|\(?X\)?|\.\.\.|_+"
)
_CONDITION = re.compile(r"\b(?:only )?if\b(?! (?:you|we) )|\bunless\b|\bdepending\b", re.IGNORECASE)
_OR_BEFORE = re.compile(r"\bor,? (?:else |maybe |perhaps )?(?:the )?(?:\w+ )?answer\b", re.I)
_SECOND_GUESS = re.compile(
    r"\b(?:(?:could|might|may) (?:also |just as well |equally )?be|or (?:maybe|perhaps|possibly)"
    r"|(?:but|though) (?:maybe|perhaps|possibly))(?: it['’]s| it is)? ",
    re.IGNORECASE,
)


def last_stated(text: str, kind: Kind, question: Question, *, cut_off: bool) -> Reading | None:
    for statement in statements(text, initials=kind._open_ended):
        if cut_off and _may_be_partial(statement, text, kind):
            continue
        if reading := _read(statement, text, kind, question):
            return reading
    return None


def _may_be_partial(statement: Statement, text: str, kind: Kind) -> bool:
    """The token limit may have turned 125 into 12."""
    ends_reply = statement.end >= len(text) and statement.rule != "boxed"
    return ends_reply and not (kind._survives_cut or text.endswith((".", ">", "*")))


def _read(statement: Statement, text: str, kind: Kind, question: Question) -> Reading | None:
    evidence = text[statement.start : statement.end].strip()
    if not is_asserted(statement, evidence):
        return None
    if statement.whole:
        value = (
            None
            if kind._open_ended and len(evidence.split()) > 4
            else kind._value(statement.words, question)
        )
        values = (
            [] if value is None or text[statement.end :].strip()[:1] in tuple("-*") else [value]
        )
    else:
        values = offered(statement.words, kind, question, enclosed=statement.rule != "stated")
    if not values:
        said = plain(statement.words)
        if stance.GIVING_UP.search(said) or stance.NO_OPTION.search(said):
            return Reading("none", "gave_up", evidence, end=statement.end)
        return None
    if statement.rule == "boxed":
        values = _with_other_boxes(values, statement, kind, question)
    rule = statement.rule
    if len(values) == 1 and not _OR_BEFORE.search(statement.before):
        if _has_second_guess(values[0], text, statement, kind, question):
            return Reading("tentative", "hedged", evidence, values[0], statement.end)
        return Reading("answer", rule, evidence, values[0], statement.end)
    return hedge(evidence, kind, question, statement.end)


def is_asserted(statement: Statement, sentence: str) -> bool:
    if stance.is_question(sentence) or _PLACEHOLDER.fullmatch(statement.words.strip(".\"'* ")):
        return False
    before = statement.before
    if len(before) < 16:
        return not (before.lstrip().lower().startswith("if") or _CONDITION.search(statement.words))
    main = re.split(r"\b(?:but|so|therefore|however)\b", before, flags=re.IGNORECASE)[-1]
    return not (
        stance.SUPPOSITION.search(main)
        or _DISBELIEF.search(main)
        or _CONDITION.search(statement.words[:40] + statement.after)
    )


def offered(words: str, kind: Kind, question: Question, *, enclosed: bool = False) -> list[Any]:
    """The distinct values in the words that follow a cue."""
    said = bare(words)
    if kind.name not in ("boolean", "choice") and stance.is_nothing(said):
        return [NOTHING]
    if not enclosed and (_REMARK.match(said) or _APPRAISAL.fullmatch(said)):
        exact = None if kind._open_ended else kind._value(words, question)
        is_remark = exact is None or ("correct" not in question.text and kind.name != "choice")
        if is_remark and (kind._open_ended or not re.search(r"[\d(]", said)):
            return []
    if kind._open_ended and (stance.GIVING_UP.search(said) or _DENIED.match(said)):
        return []
    if _DENIED.match(said) and kind.name != "boolean" and kind._value(words, question) is None:
        instead = re.search(r"(?:\bbut(?: rather)?|[,;] (?:it is|it['’]s)) (.+)", words)
        return offered(instead[1], kind, question) if instead else []
    return kind._distinct(kind._stated(words, question), question)


def hedge(sentence: str, kind: Kind, question: Question, end: int = 0) -> Reading:
    """Several answers are no answer, but a clear favourite among them counts when lenient."""
    for marker in reversed(list(stance.FAVOURITE.finditer(sentence))):
        words = re.sub(r"^(?: it['’]s| it is| is)", "", sentence[marker.end() :])
        if len(favourite := offered(words.strip(), kind, question)) == 1:
            return Reading("tentative", "hedged", sentence, favourite[0], end)
    return Reading("none", "hedged", sentence, end=end)


def _with_other_boxes(
    values: list[Any], statement: Statement, kind: Kind, question: Question
) -> list[Any]:
    """Boxes side by side in one sentence are the parts of one answer, or else a hedge."""
    before = statement.before.removesuffix("\\")
    contents = [statement.words]
    for start, end, content in boxes(before):
        joint = plain(before[end:]).strip(" $")
        if content is None or not re.fullmatch(r",? ?(?:and|or|,)(?: [a-z] ?=)?", joint):
            break
        contents.insert(0, f"{content} {'or' if 'or' in joint else ','}")
        before = before[:start]
    if len(contents) == 1:
        return values
    return offered(" ".join(contents), kind, question, enclosed=True) or values


def _has_second_guess(
    value: Any, text: str, statement: Statement, kind: Kind, question: Question
) -> bool:
    """As in "The answer is B, though it could also be D"."""
    nearby = text[statement.start : sentence_end(text, min(len(text), statement.end + 1))]
    for guess in _SECOND_GUESS.finditer(nearby, len(statement.before)):
        words = nearby[guess.end() :]
        if kind._open_ended and not re.search(r"also|or |but |though ", guess[0]):
            continue
        if any(other != value for other in kind._stated(words, question)):
            return True
    return False
