"""A passage holds the target. Is that its answer, or does it only mention it?"""

import re
from dataclasses import dataclass

from ..language.stance import DOUBT, NEGATION
from ..language.words import FUNCTION_WORDS, find_run
from .text_key import key_of

SHORT = 6  # words: a passage up to this long hides nothing that the rules could miss

_CLAUSE = re.compile(
    r"[,;:()]|(?<=[a-z]{3})\.\s| [-–—] |\b(?:but|because|although|though|whereas|while)\b"
)
_SET_ASIDE = re.compile(
    r"\b(?:than|instead of|unlike|except|mistaken (?:for|as)|confused with|ahead of|followed by"
    r"|considered(?! (?:to be|as|the|one))|near|next to|similar to|(?:north|south|east|west) of"
    r"|opposed to|(?:any|every)thing but|(?<!\bi )(?:think|say|believe)|thought)\b"
)
_SAME_THING = re.compile(r",? or (?:simply|just|more \w+ly)|also (?:known|called)", re.IGNORECASE)
_CONCESSION = re.compile(r"(?:although|though|while|despite)\b", re.IGNORECASE)
_TURN = re.compile(r",? ?but (?!it (?:is|was) (?:also|not)|not\b|also\b)")
_SUBORDINATE = re.compile(r"\s*(?:which|who|where|[a-z]+ed by)\b")
# With one of these beside it, a name may be another thing's: New Mexico, Henry II.
_PREFIXES = frozenset(
    "new north south east west upper lower anti non vice ex half minus".split()  # noqa: SIM905
)
_SUFFIXES = frozenset(("ii", "iii", "iv", "jr", "junior", "minus", "free"))
_PLACES = frozenset(("country", "nation", "state", "city", "capital", "town", "continent"))
_SITES = frozenset(("where", "place", "village", "island", "county", "port", "located", "born"))
_COPULAS = ("is", "was", "are", "were", "be")


@dataclass(frozen=True)
class Mention:
    passage: str
    clause: str  # the part of the passage that holds the target
    before: list[str]  # these three are the passage's words
    target: list[str]
    after: list[str]
    given: set[str]  # the question's words

    @classmethod
    def of(cls, target: list[str], passage: str, given: set[str]) -> "Mention":
        said = key_of(passage)
        start = find_run(target, said)[0]
        clauses = (part for part in _CLAUSE.split(passage) if find_run(target, key_of(part)))
        return cls(
            passage,
            next(clauses, passage),
            said[:start],
            target,
            said[start + len(target) :],
            given,
        )

    def is_new(self, text: str) -> bool:
        return any(word not in self.given and word not in FUNCTION_WORDS for word in key_of(text))


def is_put_forward(mention: Mention) -> bool | None:
    if mention.after[:1] in (["plus"], ["sharp"]) and len(mention.after) <= 2:
        return False  # C++ is not C
    if _has_an_alternative(mention) or _is_denied(mention):
        return False if len(mention.before + mention.target + mention.after) <= SHORT else None
    if _is_an_echo(mention):
        # The question's words in a row, with more of them beside, are a wrong arrangement.
        in_a_row = len(mention.target) > 2 and FUNCTION_WORDS.isdisjoint(
            mention.before + mention.after
        )
        return False if in_a_row else None
    doubts = (_is_set_aside, _is_a_side_remark, _is_part_of_a_name, _is_one_of_many)
    return None if any(doubt(mention) for doubt in doubts) else True


def _has_an_alternative(mention: Mention) -> bool:
    if _SAME_THING.search(mention.passage):
        return False
    first, last = re.escape(mention.target[0]), re.escape(mention.target[-1])
    slashed = re.search(rf"(?i)\b{last} ?/ ?\w|\w ?/ ?{first}\b", mention.passage)
    is_short = len(mention.before + mention.after) < SHORT
    return "or" in mention.before[-1:] + mention.after[:1] or bool(slashed and is_short)


def _is_denied(mention: Mention) -> bool:
    """A "not" that the question has too is an echo, unless it stands right before the target."""
    own = {*mention.target, *mention.given}
    return bool(NEGATION.search(" ".join(mention.before[-1:]))) or any(
        not own.issuperset(key_of(denial)) for denial in NEGATION.findall(mention.clause)
    )


def _is_an_echo(mention: Mention) -> bool:
    """Words that any reply might hold count only where they stand out as the answer."""
    target, before, clause = mention.target, mention.before, key_of(mention.clause)
    if set(target) - FUNCTION_WORDS - mention.given - {"yes", "no"}:
        return False
    if not before:
        is_chosen = "or" in mention.given and mention.after[0] in _COPULAS
        return not (clause == target or is_chosen)
    is_labelled = not mention.after and re.match(r"\w+ ?(?:→|->|=) ?\w", mention.clause)
    is_named = before[-1] in (*_COPULAS, "as", "called") and clause[-len(target) :] == target
    return not ((is_labelled and len(before) == 1) or is_named)


def _is_set_aside(mention: Mention) -> bool:
    lead_up = [word for word in mention.before[-4:] if word not in mention.given or word == "of"]
    return bool(_SET_ASIDE.search(" ".join(lead_up)) or DOUBT.search(mention.passage))


def _is_a_side_remark(mention: Mention) -> bool:
    """The sentence concedes the target, or tells of it on the way to another answer."""
    clause = mention.clause
    before, _, after = mention.passage.partition(clause)
    if _TURN.match(after) or (_CONCESSION.match(mention.passage) and "," not in before):
        return True
    is_subject = key_of(clause)[: len(mention.target)] == mention.target
    if is_subject and re.search(r"\bw(?:as|ere) .*\buntil\b", clause):
        return True
    follows_a_name = any(map(mention.is_new, re.findall(r"\b[A-Z]\w+", before)))
    is_subordinate = _SUBORDINATE.match(clause) or before.endswith(("though", "while", "whereas"))
    return follows_a_name and bool(is_subordinate)


def _is_part_of_a_name(mention: Mention) -> bool:
    """As in "New Mexico", "potassium chloride" and "Fleming's assistant"."""
    passage, given = mention.passage, mention.given
    if set(mention.before[-1:]) & _PREFIXES - given or set(mention.after[:1]) & _SUFFIXES - given:
        return True
    first, last = re.escape(mention.target[0]), re.escape(mention.target[-1])
    if re.search(rf"(?i:\b{last})-[A-Z]|[A-Z]\w+-(?i:{first})\b", passage):
        return True
    # A given name before a surname is the same person, but a word before a place is another place.
    modified = re.search(rf"\b([A-Z][a-z]+) (?i:{first})\b", passage)
    if modified and given & _PLACES and mention.is_new(modified[1]):
        return True
    longer = re.search(rf"(?i:\b{last})(['’]s)? ([a-z]+)(?:$|,)", passage)
    if not (longer and mention.is_new(longer[2])):
        return False
    return bool(longer[1]) or (
        passage.islower() and len(passage.split()) == len(mention.target) + 1
    )


def _are_rivals(parts: list[str], mention: Mention) -> bool:
    """ "March, April" is two answers. "Oslo, Norway" and "Paris, the capital" are one."""
    first, second = (part.split() for part in parts)
    is_alike = (
        len(first) <= 3 and len(second) <= 3 and first[0][0].isupper() == second[0][0].isupper()
    )
    describes = second[0].lower() in FUNCTION_WORDS or not second[0][0].isalpha()
    may_be_a_place = not mention.given or mention.given & (_PLACES | _SITES)
    return is_alike and not describes and not may_be_a_place and mention.is_new(parts[1])


def _is_one_of_many(mention: Mention) -> bool:
    passage, target = mention.passage.rpartition(": ")[2], mention.target
    parts = [part for part in re.split(r",|;|\band\b|\n", passage) if part.strip()]
    if len(parts) == 2:
        is_pair = "," in passage and not mention.before
        is_enumeration = (
            _are_rivals(parts, mention)
            if is_pair
            else all(len(part.split()) == 1 for part in parts)
        )
    else:
        is_enumeration = len(parts) > 2 and all(len(part.split()) <= 3 for part in parts[1:])
    # "He was born in Lyon, Rhône, France" narrows down one place, and has no "and".
    is_address = (
        not re.search(r" and |\n", passage) and len(parts[0].split()) > 3 if parts else False
    )
    is_listed = any(key_of(part)[-len(target) :] == target for part in parts)
    return is_enumeration and is_listed and not is_address
