"""What a reply says of the members that it lists: that one applies, does not, or only may."""

import re
from functools import cache
from typing import Literal, NamedTuple

from ..._util.patterns import regex
from ..languages import Language, language_named
from ..question import Question
from ..text.words import content_words, stem

Stance = Literal["chosen", "withdrawn", "doubtful"]

# Words that say only whether a member belongs, and nothing else about it.
_BELONGING = frozenset(
    map(
        stem,
        """apply applies applicable relevant mentioned present included selected chosen covered
        count qualify qualifies issue really case""".split(),  # noqa: SIM905
    )
)
_SIGNS: dict[str, Stance] = {
    **dict.fromkeys(("[x]", "[X]", "[✓]", *"☑☒✓✔✅👍"), "chosen"),
    **dict.fromkeys(("[ ]", "[]", "n/a", *"☐⬜✗✘✕✖❌❎🚫⛔👎"), "withdrawn"),
    **dict.fromkeys("❓❔", "doubtful"),
}
_AUXILIARIES = ("is", "are", "was", "were", "do", "does", "did")
_UNABLE = ("cannot", "can't", "couldn't")
_REASON = regex(r"[,;:.(]| [-–—] | because | since | as ")
_BULLET = regex(r"[ \t|]*(?:(?:\d{1,3}[.)]|[-*•])[ \t]+)?")
_SIGN = "|".join(re.escape(sign) for sign in _SIGNS if sign != "n/a")
# Brackets need a space before them, or int[] would be a member that is not chosen.
_SIGNED = regex(rf"({_SIGN})\ufe0f? *(\S.*)|(.*[^\s:|-])(?:[ :|-]+|(?!\[))({_SIGN})\ufe0f?")
_PICTURE = regex("[{}]".format("".join(sign for sign in _SIGNS if len(sign) == 1)))
# A remark that offers another member is no remark.
_HEADED = regex(r"(.{1,80}?)(?::\**|\?| [-–—=|]| (?=\([^()]*\)\W*$)) *+(?!\(?(?:or|and)\b)(\S.*)")
_NEXT_ENTRY = regex(rf"[,;] (?=[^,;:]{{1,40}}(?::| [-=] )|{_SIGN})")
_CONTRAST = regex(r"; (?:but )?|,? (?:but|while|whereas) |(?:,| and|, and) (?=not )")
_AFFIRMED = regex(
    r" (?:both )?(?:appl(?:y|ies)|do(?:es)?|(?:is|are) (?:both )?(?:relevant|applicable|mentioned"
    r"|present|covered))(?: here)?$"
)


class Entry(NamedTuple):
    member: str
    stance: Stance | None  # None if the remark on it, if any, takes no side


@cache
def _truth_words(language: Language) -> dict[str, str]:
    return language_named("en").table("truth") | language.table("truth")


def stance_of(remark: str, question: Question) -> Stance | None:
    """None for a remark that only describes its member, such as "cannot sign in"."""
    language = question.spoken
    said = _REASON.split(remark.strip("*_()\ufe0f ").lower().replace("’", "'"), maxsplit=1)[0]
    if said in _SIGNS:
        return _SIGNS[said]
    tokens = language.token.findall(said)
    classes = language.classes_of(tokens)
    truth_words = _truth_words(language)
    truths = {truth_words.get(token) for token in tokens}
    is_denied = bool({"not", "wrong"}.intersection(classes) or truths & {"no", "false"})
    is_on_belonging = "right" in classes or not _BELONGING.isdisjoint(map(stem, tokens))
    named = list(zip(tokens, classes, strict=True))
    own_words = {
        stem(token)
        for token, name in named
        if name == "word" and token not in language.function_words and token not in truth_words
    }
    if not own_words - _BELONGING - (question.words if is_on_belonging else set()):
        if "maybe" in classes:
            return "doubtful"
        if is_denied:
            return "withdrawn"
        return "chosen" if is_on_belonging or truths & {"yes", "true"} else None
    # "Not delivered" may be why a member was chosen, or why it was not.
    first, name = next((pair for pair in named if pair[0] not in _AUXILIARIES), ("", ""))
    opens_so = name in ("not", "maybe") and first not in _UNABLE
    has_a_number = any(map(str.isdigit, own_words))
    return "doubtful" if opens_so or (is_denied and is_on_belonging and not has_a_number) else None


def entries(line: str, question: Question) -> list[Entry]:
    """Those of a line such as "- [x] billing" or "billing: yes, login: no"."""
    line = _BULLET.sub("", line, count=1).rstrip(" \t|")
    return [_entry(part, question) for part in _NEXT_ENTRY.split(line)]


def signed(member: str) -> Entry:
    """A member without its tick or cross. Comparing words alone would lose what that says."""
    if (parts := _SIGNED.fullmatch(member)) and any(map(str.isalnum, parts[2] or parts[3])):
        return Entry(parts[2] or parts[3], _SIGNS[parts[1] or parts[4]])
    # Among words, a sign may be that of the member before it or after it.
    stances = {_SIGNS[sign] for sign in _PICTURE.findall(member)}
    is_unclear = stances - {"chosen"} and any(map(str.isalnum, member))
    return Entry(member, "doubtful" if is_unclear else None)


def _entry(text: str, question: Question) -> Entry:
    text, sign = signed(text)
    if headed := _HEADED.fullmatch(text):
        stance = sign or stance_of(headed[2], question)
        if not stance and stance_of(headed[2].rpartition(",")[2], question) == "chosen":
            stance = "chosen"  # the reason came first
        return Entry(headed[1], stance)
    return Entry(text, sign)


def claim_in(text: str, question: Question) -> tuple[int, int]:
    """Where the chosen members stand in "Both A and B apply; C does not"."""
    start, end = 0, len(text.rstrip(".! "))
    if contrast := _CONTRAST.search(text, 0, end):
        first, second = text[: contrast.start()], text[contrast.end() : end]
        if _only_denies(second, first, question):
            end = contrast.start()
        elif _only_denies(first, second, question):
            start = contrast.end()
    affirmed = _AFFIRMED.search(text, start, end)
    return start, affirmed.start() if affirmed else end


def _only_denies(clause: str, other: str, question: Question) -> bool:
    """Whether a clause rules out members of its own, and takes back nothing of the other's."""
    clause, denial = clause.lower().replace("’", "'"), question.spoken.pattern("not")
    word = denial.search(clause)
    if word is None or denial.search(other.lower()):
        return False
    subject, rest = clause[: word.start()], clause[word.end() :]
    if subject:
        is_plain = stance_of(clause[word.start() :], question) == "withdrawn"
        is_plain = is_plain and not _REASON.search(rest)
    else:
        subject, is_plain = rest, word[0] != "no" and not rest.startswith(",")
    classes = set(question.spoken.classes_in(subject))
    members = set(content_words(subject)) - _BELONGING
    is_about_members = bool(members) and classes <= {"word", "be", "and", "or", "article", ","}
    return is_plain and is_about_members and members.isdisjoint(content_words(other))
