"""Values that stand one below the other are a list of guesses, which commits to none of them."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice, takewhile
from typing import Any, NamedTuple

from ..._util.patterns import regex
from ..kinds.base import Reading
from ..languages import Language
from ..text.markup import bare
from ..text.words import has_capitals
from .body import Body
from .candidates import Sentences

_LONGEST_LINE = 80
_MOST_LINES = 6  # on each side of the answer
_LONGEST_NAME = 6  # words
_IN_A_NAME = frozenset(("word", "article", "and", ",", "."))
_BULLET = r"\s*(?:(?:[-*•+>]|\d{1,2}[.)]|[a-h]\))\s+(?=\S))?"
_DOUBT = r"and|(?:it )?(?:could|might|may)(?: also)? be"
_RUNS_ON = regex(r":\s*\n(?![-*•+] |\d{1,2}[.)] )")  # as from "Answer:" to the next line
_MARKER = regex(r"boxed\{|^####|\b(?:answer|either|one of)\b", re.IGNORECASE)
_NAMED = regex(r"^[\s$*]*(\\?[A-Za-z]\w*)\s*=[^=]+$")
# Any words can be free text. These close a reply, or head its next part.
_NO_GUESS = regex(
    r"(?:thanks?|thank you|cheers|regards|done|(?:the )?end|stop|qed|q\.e\.d|ok|okay|good luck"
    r"|explanation|reason(?:ing)?|justification|rationale|analysis|steps?|sources?|references?"
    r"|notes?|summary|details|solution|assistant|user)\b",
    re.IGNORECASE,
)


class _Offer(NamedTuple):
    value: Any
    lead: str = ""  # what stands before it on its line, such as "answer:"


def unless_listed(reading: Reading, body: Body) -> Reading:
    """It is undecided, since a column of numbers may also be a sum with its result."""
    kind = body.kind
    is_passage = kind.name == "text" and reading.rule == "prose"  # the verifier weighs all of it
    if reading.status != "answer" or kind._family == "structure" or is_passage:
        return reading
    guesses = [reading.value]
    for value in _beside(reading, body):
        if not any(_are_one(value, guess, body) for guess in guesses):
            guesses.append(value)
    if len(guesses) == 1:
        return reading
    rivals = [(guess, 1 / len(guesses)) for guess in guesses]
    return Reading("unclear", "two_readings", reading.evidence, rivals=rivals, has_every_rival=True)


def _beside(reading: Reading, body: Body) -> list[Any]:
    """The values right below and above the answer."""
    words = reading.evidence if reading.rule == "boxed" else reading.evidence.rpartition("\n")[2]
    if not words or words not in body.text:
        return []
    before, _, after = body.text.rpartition(words)
    reach = _MOST_LINES * _LONGEST_LINE
    *above, opening = _RUNS_ON.sub(": ", before[-reach:]).split("\n")
    rest, *below = after[:reach].split("\n")
    if body.truncated or len(after) > reach:
        del below[-1:]  # it may be cut short
    if words.endswith(".") or rest.startswith("."):  # a sentence is as good as a line
        below.insert(0, rest.lstrip(". "))
    elif re.search(r"\w", rest):
        return []
    if opening.endswith(". ") and _unlisted(opening, body):
        above, opening = [opening[:-2].rpartition(". ")[2]], ""
    if _MARKER.search(opening + words) and not _MARKER.search("\n".join(above)):
        above = []  # bare values above a marked answer are its working
    earlier, later = (list(_offers(lines, reading, body)) for lines in (above[::-1], below))
    own = _offer(opening + words, reading, body) if earlier or later else None
    lead = own.lead if own else None
    values = [offer.value for offer in takewhile(lambda each: each.lead in ("", lead), later)]
    if lead and body.kind._closed and len(values) > 1 and reading.value in values:
        values = []  # it only goes through the options again
    for offer in earlier:
        # Another marker is another step, as "First answer" is before "Final answer".
        if offer.lead != lead and not (lead == "" and _MARKER.search(offer.lead)):
            break
        values.append(offer.value)
    return values


def _offers(lines: list[str], reading: Reading, body: Body) -> Iterator[_Offer]:
    """As far as each line is one. A line with only signs or an "or" on it is passed over."""
    worded = (line for line in lines if re.search(r"\w", _unlisted(line, body)))
    for line in islice(worded, _MOST_LINES):
        if not (offer := _offer(line, reading, body)):
            return
        yield offer


@cache
def _opening(language: Language) -> re.Pattern[str]:
    doubt = rf"{_DOUBT}|{language.pattern('or', 'maybe').pattern}"
    return re.compile(rf"{_BULLET}(?:(?!May\b)(?i:{doubt})\b[\s,:]+(?=\S)|(?i:or)\s*$){{0,4}}")


def _unlisted(line: str, body: Body) -> str:
    """Without its bullet, and without such words as "or maybe"."""
    opening = _opening(body.question.spoken).match(line)
    assert opening
    return line[opening.end() :].strip().rstrip("?,")


def _offer(line: str, reading: Reading, body: Body) -> _Offer | None:
    """A line that is one value, alone or after a marker."""
    line = _unlisted(line, body)
    if len(line) > _LONGEST_LINE:
        return None
    if marker := _MARKER.search(line):
        for last in Sentences(body.of(line)).window()[-1:]:
            if last.spans and set(last.classes[last.places[-1] + 1 :]) <= {"."}:
                lead = " ".join([marker[0], *filter(str.isalpha, last.words[: last.places[-1]])])
                return _Offer(last.spans[-1].value, lead)
        return None
    if line.count("}") > line.count("{"):  # the end of a box
        line = line.removesuffix("}")
    if re.fullmatch(r"\([^(),]+\)", line):
        line = line[1:-1]
    for parts in ([line], re.split(", | or ", line)):  # the line may hold several more
        values = [body.value(part) for part in parts if _may_be_a_guess(part, reading, body)]
        if len(values) == len(parts) and None not in values:
            return _Offer(values[-1])
    return None


def _may_be_a_guess(line: str, reading: Reading, body: Body) -> bool:
    """For the kinds that take almost any line for a value."""
    if body.kind.name == "id":
        return any(map(str.isdigit, line)) == any(map(str.isdigit, str(reading.value)))
    if body.kind.name == "math":
        names = {_NAMED.sub(r"\1", text) for text in (line, str(reading.value)) if "=" in text}
        is_a_step = "=" in line and (len(names) > 1 or not _NAMED.fullmatch(line))
        return not (is_a_step or re.fullmatch(r"[A-Za-z.]{3,}", line))
    if "=" in line or not body.kind._open_ended:
        return "=" not in line
    said = bare(line)
    if line.startswith(("#", "(", "<")) or re.search("[:!]", line) or _NO_GUESS.match(said):
        return False
    classes = body.question.spoken.classes_in(said)
    if len(classes) == 1:
        return True
    if len(classes) > _LONGEST_NAME or not _IN_A_NAME.issuperset(classes):
        return False
    return has_capitals(said) == has_capitals(_unlisted(str(reading.value), body))


def _are_one(value: Any, other: Any, body: Body) -> bool:
    kind = body.kind
    if kind._key(value) == kind._key(other):
        return True
    is_comparable = type(value) is type(other)  # "None" is of no kind
    return is_comparable and any(
        kind.same(*pair, body.question) for pair in ((value, other), (other, value))
    )
