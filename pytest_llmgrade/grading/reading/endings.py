"""Most replies end on a marker and one value, in the same few wordings. Each wording is put to
the network once, with a stand-in for the value, which makes the common case several times quicker.
"""

import re
from functools import lru_cache

from ..._util.patterns import regex
from ..kinds.base import Kind, Reading
from ..network import network
from ..question import Question
from .body import Body
from .candidates import Sentences
from .features import candidates

SURE_ENOUGH_TO_STOP = 0.9  # at this chance for the last sentence, the rest is not looked at

_LONGEST = 300
_ENDING = regex(
    r"(?P<before>(?:[A-Za-z,:*# ]{0,40}[Aa]nswer(?: is:?|\**:|\*\*(?=\s*\n))|A:|####"
    r"|(?=\W{0,4}boxed))"
    r"[\s*]*"
    r"(?:(?:\$|\\[(\[])?\s*\\boxed\{)?)"
    r"(?P<value>[^{}*\n]+?)(?P<after>[}$*. ]*(?:\s*\\[)\]]\.?)?)"
)
_MARKED = regex(r"answer(?: is|\W{0,3}:)|boxed")
_STAND_INS = {"number": "7", "math": "7", "choice": "(B)", "boolean": "Yes", "text": "Oslo"}


def read_stock_ending(body: Body) -> Reading | None:
    text, kind = body.text, body.kind
    if kind.name not in _STAND_INS or body.truncated or body.question.spoken.code != "en":
        return None
    cue = text.rfind("nswer", -_LONGEST)
    cue = cue if cue >= 0 else text.rfind("\n", -_LONGEST) + 1
    floor = max(0, cue - 60)
    stop = text.rfind(". ", floor, cue)
    start = max(stop + 2 if stop >= 0 else 0, text.rfind("\n", floor, cue) + 1, floor)
    found = _ENDING.fullmatch(text, start) if len(text) - start < _LONGEST else None
    above = text[max(0, start - 60) : start].lower()
    # Another answer just above may be the first of a list of guesses.
    if found is None or _MARKED.search(above) or 0 < start == floor:
        return None
    words = found["value"]
    if "=" in words or (kind._open_ended and re.search("[.,?!]", words)):
        return None
    if (value := body.value(words)) is None or not _is_sure(kind, found["before"], found["after"]):
        return None
    rule = "boxed" if "boxed" in found["before"] else "stated"
    return Reading("answer", rule, text[start:].strip(), value, len(text))


@lru_cache(maxsize=512)
def _is_sure(kind: Kind, before: str, after: str) -> bool:
    body = Body(f"Well.\n{before}{_STAND_INS[kind.name]}{after}", kind, Question())
    described = [c.features for c in candidates(body, Sentences(body).ending(), is_ending=True)]
    return len(described) == 1 and network("reader").chances(described)[0] >= SURE_ENOUGH_TO_STOP
