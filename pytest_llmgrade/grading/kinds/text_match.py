"""Compare free text with a target. What words alone cannot settle is left undecided."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from ..language.stance import DOUBT, NEGATION
from ..language.words import FUNCTION_WORDS, find_run, is_foreign, words
from ..question import Question
from .numerals import SMALL_NUMBERS

_ARTICLES = frozenset(("a", "an", "the"))
_NOISE = re.compile(r"^[ \t]*(?:\d{1,3}[.)]|[-*•])[ \t]+|\[\^?\d+\^?\]|[¹²³⁴⁵⁶⁷⁸⁹]+", re.MULTILINE)
# These signs tell one answer from another: C and C++, 4 and -4, A and A-.
_SIGNIFICANT = re.compile(
    r"(?<=\w)(?:\+\+?|#)(?!\w)|(?<![\w)] )(?<![\w)])-(?=\d)|(?<=\b[A-Z])-(?!\w)"
)
_SIGN_NAMES = {"+": " plus ", "++": " plus plus ", "#": " sharp ", "-": " minus "}
_MIDDLE_INITIAL = re.compile(r"\b([A-Z][a-z]+) [A-Z]\.(?=\s[A-Z][a-z])")
_SPELT_OUT = re.compile(r"\b[A-Z](?:(?:\. ?| )[A-Z]\b)+")  # "U.S.A." and "J K L"
_CLAUSE = re.compile(
    r"[,;:()]|(?<=[a-z]{3})\.\s| [-–—] |\b(?:but|because|although|though|whereas|while)\b"
)
_SET_ASIDE = re.compile(
    r"\b(?:than|instead of|unlike|except|mistaken (?:for|as)|confused with|ahead of|followed by"
    r"|considered(?! (?:to be|as|the|one))|near|next to|similar to|(?:north|south|east|west) of"
    r"|opposed to|think|say|believe|thought)\b",
    re.IGNORECASE,
)
_SAME_THING = re.compile(r",? or (?:simply|just|more \w+ly)|also (?:known|called)", re.IGNORECASE)
# With one of these beside it, a name may be another thing's: New Mexico, Henry II.
_PREFIXES = frozenset(
    "new north south east west upper lower anti non vice ex half minus".split()  # noqa: SIM905
)
_PLACES = frozenset(("country", "nation", "state", "city", "capital", "town", "continent"))
_SUFFIXES = frozenset(("ii", "iii", "iv", "jr", "junior", "minus", "free"))
_SHORT = 6  # words


def matches(passage: str, rest: str, target: str, question: Question) -> bool | None:
    if not _key(target):
        return _same_signs(passage, target)
    results = {_matches(passage, rest, wanted, question) for wanted in _spellings(target)}
    if True in results or _has_every_member(passage, target):
        return True
    return None if None in results else False


def _has_every_member(passage: str, target: str) -> bool:
    """A target such as "Vienna, Bratislava and Budapest" may be listed in any order."""
    members = re.split(r",? (?:and|&) |, ", target)
    if len(members) < 2 or not re.search(r" (?:and|&) ", target) or NEGATION.search(passage):
        return False
    listed = [_key(part) for part in re.split(r",? (?:and|&) |, ", passage)]
    if len(listed) != len(members) or " or " in passage:
        return False
    # Only the first may have a lead-in before it.
    rest = [key for key in map(_key, members) if key not in listed[1:]]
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
    return [key for form in dict.fromkeys(forms) if (key := _key(form))]


@lru_cache(maxsize=1024)
def _key(text: str) -> list[str]:
    text = _MIDDLE_INITIAL.sub(r"\1", _NOISE.sub("", text)).replace("&", " and ")
    text = _SPELT_OUT.sub(lambda letters: re.sub(r"\W", "", letters[0]), text).replace("Jnr", "Jr")
    found = [
        re.sub(r",(?=\d{3})", "", word) if word[0].isdigit() else str(SMALL_NUMBERS.get(word, word))
        for word in words(_SIGNIFICANT.sub(lambda sign: _SIGN_NAMES[sign[0]], text))
    ]
    # A final "a" is a label, as in "vitamin A".
    kept = [word for at, word in enumerate(found) if word not in _ARTICLES or at == len(found) - 1]
    return [_singular(word) for word in kept]


def _singular(word: str) -> str:
    is_plural = len(word) > 3 and word[-1] == "s" and word[-2] not in "su"
    return word[:-1] if is_plural and word not in FUNCTION_WORDS else word


def _matches(passage: str, rest: str, wanted: list[str], question: Question) -> bool | None:
    said = _key(passage)
    if said == wanted:
        return True
    if is_foreign(passage):
        return None
    given = set(_key(question.text[-2000:]))
    if run := _run_of(wanted, said):
        return _is_put_forward(run, passage, given)
    if sorted(said) == sorted(wanted) or (len(wanted) > 2 and given.issuperset(wanted)):
        return False  # the same words in another order, or the question's words arranged wrongly
    own = [word for word in said if word not in FUNCTION_WORDS and word not in given]
    near = find_run(wanted, _key(rest)) or _resembles(own, said, wanted)
    return None if near or len(own) > _SHORT else False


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


def _is_put_forward(wanted: list[str], passage: str, given: set[str]) -> bool | None:
    """The passage holds the target. Is that its answer, or does it only mention it?"""
    said = _key(passage)
    start = find_run(wanted, said)[0]
    before, after = said[:start], said[start + len(wanted) :]
    if after[:1] in (["plus"], ["sharp"]) and not after[2:]:
        return False
    if set(before[-1:]) & _PREFIXES - given or set(after[:1]) & _SUFFIXES - given:
        return None
    if _has_alternative(wanted, passage, before, after):
        return False if len(said) <= _SHORT else None
    clause = next(
        (part for part in _CLAUSE.split(passage) if find_run(wanted, _key(part))), passage
    )
    if any(not {*wanted, *given}.issuperset(_key(denial)) for denial in NEGATION.findall(clause)):
        return False if len(said) <= _SHORT else None
    lead_up = " ".join(word for word in before[-4:] if word not in given or word == "of")
    if (
        _SET_ASIDE.search(lead_up) and not re.search(r"\bi (think|say|believe)", lead_up)
    ) or DOUBT.search(passage):
        return None
    if _is_a_side_remark(wanted, clause, passage, given) or _is_part_of_a_phrase(
        wanted, passage, given
    ):
        return None
    if _is_ordinary(wanted, given) and not _stands_out(wanted, clause, before, after, given):
        in_a_row = len(wanted) > 2 and not FUNCTION_WORDS.intersection(before + after)
        return False if in_a_row else None
    return None if _is_one_of_many(wanted, passage) else True


def _is_a_side_remark(wanted: list[str], clause: str, passage: str, given: set[str]) -> bool:
    """The sentence concedes the target, or tells of it on the way to another answer."""
    before, _, after = passage.partition(clause)
    conceded = re.search(r"(?i)^(?:although|though|while|despite)\b", passage) and not before.strip(
        " ,"
    ).count(",")
    overtaken = re.match(r",? ?but (?!it (?:is|was) (?:also|not)|not\b|also\b)", after) or (
        _key(clause)[: len(wanted)] == wanted and re.search(r"\bw(?:as|ere) .*\buntil\b", clause)
    )
    named = [name for name in re.findall(r"\b[A-Z]\w+", before) if _is_new(name, given)]
    is_subordinate = re.match(r"\s*(?:which|who|where|(?!located|situated)[a-z]+ed by)\b", clause)
    in_an_aside = named and (is_subordinate or re.search(r"(?:though|while|whereas)$", before))
    return bool((conceded and len(before) < 12) or overtaken or in_an_aside)


def _is_new(word: str, given: set[str]) -> bool:
    return any(part not in given and part not in FUNCTION_WORDS for part in _key(word))


def _is_part_of_a_phrase(wanted: list[str], passage: str, given: set[str]) -> bool:
    """As in "potassium chloride" and "Fleming's assistant", which are other things."""
    first, last = re.escape(wanted[0]), re.escape(wanted[-1])
    if re.search(rf"(?i:\b{last})-[A-Z]|[A-Z]\w+-(?i:{first})\b", passage):
        return True
    # A given name before a surname is the same person, but a word before a place is another place.
    modified = re.search(rf"\b([A-Z][a-z]+) (?i:{first})\b", passage)
    if modified and given & _PLACES and _is_new(modified[1], given):
        return True
    longer = re.search(rf"(?i:\b{last})(['’]s)? ([a-z]+)(?:$|,)", passage)
    if not longer or _singular(longer[2]) in given or longer[2] in FUNCTION_WORDS:
        return False
    return bool(longer[1]) or (passage.islower() and len(passage.split()) == len(wanted) + 1)


def _has_alternative(wanted: list[str], passage: str, before: list[str], after: list[str]) -> bool:
    if _SAME_THING.search(passage):
        return False
    slashed = re.search(
        rf"(?i)\b{re.escape(wanted[-1])} ?/ ?\w|\w ?/ ?{re.escape(wanted[0])}\b", passage
    )
    return "or" in before[-1:] + after[:1] or bool(slashed and len(before + after) < _SHORT)


def _is_ordinary(wanted: list[str], given: set[str]) -> bool:
    """Whether a reply could hold these words without meaning them as its answer."""
    return all(word in given or word in FUNCTION_WORDS or word in ("no", "yes") for word in wanted)


def _stands_out(
    wanted: list[str], clause: str, before: list[str], after: list[str], given: set[str]
) -> bool:
    """As the opening word with reasons after it, or as what the sentence says that it is."""
    if not before:
        return _key(clause) == wanted or (
            "or" in given and after[0] in ("is", "was", "are", "were")
        )
    ends_clause = _key(clause)[-len(wanted) :] == wanted
    is_label = len(before) == 1 and not after and bool(re.match(r"\w+ ?(?:→|->|=) ?\w", clause))
    return is_label or (
        before[-1] in ("is", "was", "be", "are", "were", "as", "called") and ends_clause
    )


def _is_one_of_many(wanted: list[str], passage: str) -> bool:
    passage = passage.rpartition(": ")[2]
    parts = [part for part in re.split(r",|;|\band\b|\n", passage) if part.strip()]
    is_enumeration = len(parts) > 2 and all(len(part.split()) <= 3 for part in parts[1:])
    if len(parts) == 2 and len(passage.split()) <= 3 and " and " in passage:
        is_enumeration = True
    # "Lyon, Rhône, France" narrows down one place, and has no "and".
    is_address = (
        " and " not in passage
        and "\n" not in passage
        and len(passage.partition(",")[0].split()) > 3
    )
    return (
        is_enumeration
        and not is_address
        and any(_key(part)[-len(wanted) :] == wanted for part in parts)
    )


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
