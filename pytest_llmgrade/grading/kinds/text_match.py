"""Compare free text with a target. What words alone cannot settle is left undecided."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from ..language.stance import NEGATION
from ..language.words import FUNCTION_WORDS, find_run, is_foreign
from ..question import Question
from .text_key import key_of
from .text_mention import SHORT, Mention, is_put_forward

_OPERATOR = re.compile(
    r"(?<![-=<>])[<>]=?|[!=]=|=(?!>)|&&|\|\|?|[/%^≤≥≠×÷]|!(?=\))"
    r"|(?<=[\w)])[*+](?=[\w(])|(?<=[\w)] )[*+](?= [\w(])"
)
_PLAIN_SIGNS = {"≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "÷": "/"}
_OFTEN_LEFT_OUT = frozenset("/%")  # as in "AC/DC"


def matches(passage: str, rest: str, target: str, question: Question) -> bool | None:
    if not key_of(target):
        return _same_signs(passage, target)
    results = {_matches(passage, rest, wanted, question) for wanted in _spellings(target)}
    if True in results or _has_every_member(passage, target):
        return _same_operators(passage, target)
    return None if None in results else False


def _same_operators(passage: str, target: str) -> bool | None:
    """The words agree, but in code or a formula the signs between them are the answer."""
    said, wanted = (
        [_PLAIN_SIGNS.get(sign, sign) for sign in _OPERATOR.findall(text)]
        for text in (passage, target)
    )
    is_bare = key_of(passage) == key_of(target)
    if said == wanted or (not is_bare and (not wanted or find_run(wanted, said))):
        return True
    if not (said and wanted):
        return True if _OFTEN_LEFT_OUT.issuperset(said + wanted) else None
    return False if is_bare and len(said) == len(wanted) else None


def _has_every_member(passage: str, target: str) -> bool:
    """A target such as "Vienna, Bratislava and Budapest" may be listed in any order."""
    members = re.split(r",? (?:and|&) |, ", target)
    if len(members) < 2 or not re.search(r" (?:and|&) ", target) or NEGATION.search(passage):
        return False
    listed = [key_of(part) for part in re.split(r",? (?:and|&) |, ", passage)]
    if len(listed) != len(members) or " or " in passage:
        return False
    # Only the first may have a lead-in before it.
    rest = [key for key in map(key_of, members) if key not in listed[1:]]
    return len(rest) == 1 and bool(rest[0]) and listed[0][-len(rest[0]) :] == rest[0]


def _same_signs(passage: str, target: str) -> bool:
    said, wanted = (re.findall(r"[^\w\s,.:'\"`]", text) for text in (passage, target))
    return said == wanted and not NEGATION.search(passage) if wanted else passage == target


@lru_cache(maxsize=4096)
def _spellings(target: str) -> list[list[str]]:
    """Words in brackets are optional, and a name may be filed as "Curie, Marie"."""
    forms = [target, re.sub(r"(?:^| )\([^()]*\)", "", target)]
    if filed := re.fullmatch(r"([A-Z]\w+), ([A-Z]\w+)", target):
        forms.append(f"{filed[2]} {filed[1]}")
    return [key for form in dict.fromkeys(forms) if (key := key_of(form))]


def _matches(passage: str, rest: str, wanted: list[str], question: Question) -> bool | None:
    said = key_of(passage)
    if said == wanted:
        return True
    if is_foreign(passage):
        return None
    given = set(key_of(question.text[-2000:]))
    if run := _run_of(wanted, said):
        return is_put_forward(Mention.of(run, passage, given))
    if sorted(said) == sorted(wanted) or (len(wanted) > 2 and given.issuperset(wanted)):
        return False  # the same words in another order, or the question's words arranged wrongly
    own = [word for word in said if word not in FUNCTION_WORDS and word not in given]
    near = find_run(wanted, key_of(rest)) or _resembles(own, said, wanted)
    return None if near or len(own) > SHORT else False


def _run_of(wanted: list[str], said: list[str]) -> list[str]:
    """The target as the passage spells it, which may be with more or fewer spaces."""
    if find_run(wanted, said):
        return wanted
    joined = "".join(wanted)
    if len(joined) > 5 and joined.isalpha() and joined in "".join(said):
        for start in range(len(said)):
            for end in range(start + 1, min(len(said), start + 4) + 1):
                if "".join(said[start:end]) == joined:
                    return said[start:end]
    return []


def _resembles(own: list[str], said: list[str], wanted: list[str]) -> bool:
    """Whether this may be another spelling, a short form or a part of the target."""
    initials = ["".join(word[0] for word in phrase) for phrase in (said, wanted) if len(phrase) > 1]
    if set(own) & set(wanted) or set(initials) & {*own, *wanted}:
        return True
    return any(
        word[0] == other[0]
        and not word.isdigit()
        and SequenceMatcher(None, word, other).ratio() >= 0.75
        for word in own[:50]
        for other in wanted[:20]
    )
