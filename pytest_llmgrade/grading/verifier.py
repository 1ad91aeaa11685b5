"""Does open text give the target as its answer? Unlike the reader, this sees the target."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz.distance import Indel

from .network import network
from .question import Question
from .text.markup import plain
from .text.words import FUNCTION_WORDS, find_run
from .values.dates import dates, same_day, time_of_day, times_in, whole_date
from .values.phrases import (
    ARTICLES,
    TERM,
    measures,
    phrase_terms,
    same_measures,
    same_phrase,
    spellings,
    term_key,
    without_noise,
)

SAME, MEANT, SURE_NOT = 0.94, 0.4, 0.1  # in between, the verdict is undecided

_READ_CHARACTERS = 1500
_MOST_MENTIONS = 4
_TOKEN = re.compile(rf"{TERM.pattern}|[,;:()\n/?!—。、]|(?<![A-Z])\.(?= |$)| - ")
_BULLET = re.compile(r"^[ \t]*(?:\d{1,3}[.)]|[-*•])[ \t]+", re.MULTILINE)
_STOPS = frozenset(".\n?!。")
_BREAKS = _STOPS | {
    ",",
    ";",
    ":",
    "(",
    ")",
    "—",
    " - ",
    "、",
    "but",
    "because",
    "although",
    "while",
}
# With one of these beside it, a name is another thing's: New Mexico, Henry II, C++.
_PREFIXES = frozenset(
    "new north south east west upper lower anti non vice ex half - nord sud süd".split()  # noqa: SIM905
)
_SUFFIXES = frozenset(("ii", "iii", "iv", "jr", "+", "#", "-", "free"))
_RUN_IN = frozenset(("", "the", "by", "is", "was", "are", "and", "for", "of", "with", "from"))
_ASKING = re.compile(r"how many|how much|who|when|where|year|which|what|why|how")


class Mention(NamedTuple):
    """A place where the text has a target, or a part of one."""

    start: int
    end: int
    match: str
    wanted: Sequence[str]
    missing: Sequence[str] = ()
    is_a_name: bool = False  # every word of the target has a capital


class Prose:
    """A reply as terms, each with its own spelling and its class."""

    def __init__(self, text: str, question: Question) -> None:
        self.question, language = question, question.spoken
        self.text = without_noise(plain(_BULLET.sub("", text[:_READ_CHARACTERS])))
        spaced = self.text
        if language.unspaced:  # the words that are known show where the others end
            spaced = re.sub(language.any_of(list(language.vocabulary)), r" \g<0> ", spaced)
        self.terms = [term for term in _TOKEN.findall(spaced) if term.lower() not in ARTICLES]
        if spaced.rstrip(". ").endswith(" A"):
            self.terms.insert(len(self.terms) - spaced.endswith("."), "A")
        self.keys = list(map(term_key, self.terms))
        self.classes = language.classes_of([term.lower() for term in self.terms])
        self.words = [
            at for at, term in enumerate(self.terms) if term not in _BREAKS or term.isalpha()
        ]
        self._common = language.function_words | {"answer", "not", "no"}
        self.given = frozenset(phrase_terms(question.text[-2000:]))

    def is_new(self, at: int) -> bool:
        """Whether a term says something that the question does not."""
        if not 0 <= at < len(self.keys):
            return False
        key = self.keys[at]
        is_known = key in self.given or self.terms[at].lower() in self._common
        return key[0].isalnum() and not is_known

    def is_name(self, at: int) -> bool:
        return self.is_new(at) and not self.terms[at][0].islower()

    def clause(self, mention: Mention, breaks: frozenset[str] = _BREAKS) -> tuple[int, int]:
        start, end = mention.start, mention.end
        while start and self.keys[start - 1] not in breaks:
            start -= 1
        while end < len(self.keys) and self.keys[end] not in breaks:
            end += 1
        return start, end


def verify(text: str, targets: Sequence[str], question: Question) -> bool | None:
    equal = [same_phrase(text, target, question) for target in targets]
    if True in equal or None not in equal:
        return True in equal
    if not any(re.search(r"[^\W_]", target) for target in targets):
        return _has_the_signs(text, targets[0], question)
    if not question.spoken.is_known:
        return None
    if time_of_day(targets[0]) and len(times := times_in(text)) == 1 and _is_plain(text, question):
        return same_phrase(times[0], targets[0], question)
    by_value = _by_measures(text, targets[0], question)
    if by_value or (by_value is False and len(targets) == 1):
        return by_value
    prose = Prose(text, question)
    found = mentions(prose, targets)
    if not found:  # a long answer may say the same in other words
        return False if sum(map(prose.is_new, prose.words)) <= 6 else None
    results = []
    for mention in found:
        described = [features(prose, mention)]
        # One network knows what people accept as the same thing, the other what is a mere mention.
        [is_same], [is_meant] = (network(n).chances(described) for n in ("matches", "mentions"))
        why_not = doubt(prose, mention, found)
        if is_same >= SAME and is_meant >= MEANT and not why_not:
            return True
        is_plain = why_not in ("denied", "guessed") and len(prose.words) <= 8
        results.append(False if is_plain or min(is_same, is_meant) < SURE_NOT else None)
    return None if None in results else False


def _has_the_signs(text: str, target: str, question: Question) -> bool:
    said, wanted = (re.findall(r"[^\w\s,.:'\"`*]", each) for each in (text, target))
    return bool(wanted) and said == wanted and "not" not in question.spoken.classes_in(text)


def _by_measures(text: str, target: str, question: Question) -> bool | None:
    """A target that is mostly quantities is met by the same quantities, with any labels."""
    if len(text) > 300 or len(re.findall(r"\d[^\d.,]", f"{target} ")) < 2:
        return None
    wanted, others = measures(target, question)
    if others > 2 * len(wanted) or not any(each.unit for each in wanted):
        return None
    return _is_plain(text, question) and same_measures(
        measures(text, question)[0], wanted, question
    )


def _is_plain(text: str, question: Question) -> bool:
    doubting = {"not", "or", "maybe", "if", "bound", "wrong", "?"}
    return doubting.isdisjoint(question.spoken.classes_in(text[:_READ_CHARACTERS]))


def mentions(prose: Prose, targets: Sequence[str]) -> list[Mention]:
    """The best few places, whole matches first."""
    said = [prose.keys[at] for at in prose.words]
    present = {key: at for at, key in reversed(list(enumerate(prose.keys)))}
    written = [name for target in targets for name in spellings(target)]
    names = list(map(phrase_terms, written))
    found: dict[int, Mention] = {}
    for wanted in sorted(filter(None, names), key=len, reverse=True):
        for at in find_run(wanted, said)[:2]:
            start, end = prose.words[at], prose.words[at + len(wanted) - 1] + 1
            if not any(each.start <= start and end <= each.end for each in found.values()):
                found[start] = Mention(start, end, "whole", wanted)
    whole = sorted(found.values())[:_MOST_MENTIONS]
    if telling := [m for m in found.values() if any(map(prose.is_new, range(m.start, m.end)))]:
        return sorted(telling)[:_MOST_MENTIONS]
    partial = [
        each._replace(is_a_name=name.istitle())
        for name, wanted in zip(written, names, strict=True)
        if wanted and (each := _part_of(wanted, prose, present, said))
    ]
    partial += _dates_of(targets, prose)
    partial.sort(key=lambda each: (len(each.missing) / len(each.wanted), -len(each.wanted)))
    return [*whole, *partial][: len(whole) + 2]


def _part_of(
    wanted: list[str], prose: Prose, present: dict[str, int], said: list[str]
) -> Mention | None:
    joined = "".join(wanted)
    initials = "".join(key[0] for key in wanted if key not in FUNCTION_WORDS)
    for key, match in ((joined, "joined"), (initials, "initials")):
        if len(wanted) > 1 and len(key) > 1 and key in present and prose.is_new(present[key]):
            return Mention(present[key], present[key] + 1, match, wanted)
    if len(joined) > 3 and (respaced := _respaced(joined, said)):
        first, last = respaced
        return Mention(prose.words[first], prose.words[last] + 1, "joined", wanted)
    needed = [key for key in wanted[:-1] if key not in FUNCTION_WORDS] + wanted[-1:]
    places, missing, match = [], [], "part"
    for key in needed:
        near = key if key in present else _nearly(key, present)
        if near is None:
            missing.append(key)
        else:
            places.append(present[near])
            match = match if near == key else "near"
    new = [at for at in places if prose.is_new(at)]
    if not new:
        return None
    close = [at for at in places if abs(at - new[0]) <= len(wanted) + 2]
    if not missing and match == "part":
        match = "reordered" if places != sorted(places) else "spread"
    return Mention(min(close), max(close) + 1, match, needed, missing)


def _respaced(joined: str, said: list[str]) -> tuple[int, int] | None:
    """The first and last term that spell the target, with a space too many or too few."""
    at = "".join(said).find(joined)
    if at < 0:
        return None
    ends = list(accumulate(map(len, said)))
    first, last = bisect_right(ends, at), bisect_left(ends, at + len(joined))
    before = said[first][: len(said[first]) - (ends[first] - at)]
    after = said[last][len(said[last]) - (ends[last] - at - len(joined)) :]
    # Only a small word may have run into it, and not the "in" of "invalid".
    is_clean = {before, after.removeprefix("s")} <= _RUN_IN and not joined[-1].isdigit()
    return (first, last) if is_clean else None


def _nearly(key: str, present: dict[str, int]) -> str | None:
    """Another spelling or another form of a word."""
    if len(key) < 4 or not key.isalpha():
        return None
    for other in present:
        if other[0] == key[0] and len(other) > 3 and Indel.normalized_similarity(key, other) >= 0.8:
            return other
    return None


def _dates_of(targets: Sequence[str], prose: Prose) -> list[Mention]:
    """The target's date in another order, or at another precision."""
    found = []
    for target in targets[:5]:
        day = whole_date(target, prose.question) if re.search(r"\d", target) else None
        for _, _, said in dates(prose.text, prose.question) if day else ():
            first = term_key(TERM.findall(said.text.removeprefix("the "))[0])
            same = day and same_day(said, day)
            if same is not False and first in prose.keys:
                at, wanted = prose.keys.index(first), phrase_terms(target)
                end = min(len(prose.keys), at + len(_TOKEN.findall(said.text)))
                found.append(Mention(at, end, "date" if same else "rough date", wanted))
    return found


def features(prose: Prose, mention: Mention) -> list[str]:
    start, end, match, wanted, missing, is_a_name = mention
    keys, classes = prose.keys, prose.classes
    low, high = prose.clause(mention)
    first, last = prose.clause(mention, _STOPS)
    size, sentence = min(len(wanted), 5), min(sum(key in _STOPS for key in keys[:start]), 3)
    asking = _ASKING.search(prose.question.ask.lower())
    shape = "digits" if any(key.isdigit() for key in wanted) else "words"
    new = sum(map(prose.is_new, range(start, end)))
    beside = [
        prose.is_name(start - 1),
        prose.is_name(end),
        prose.is_new(start - 1),
        prose.is_new(end),
    ]
    names_before = sum(prose.is_name(at) for at in range(1, start))
    asked = set(phrase_terms(prose.question.ask)) - FUNCTION_WORDS
    found = [
        "bias",
        f"match {match}",
        f"match {match} {size} {min(len(missing), 3)}",
        f"match {match} {shape}",
        f"share {4 * len(missing) // len(wanted)} {len(wanted) > 4}",
        f"asks {asking and asking[0]} {shape}",
        f"asks {asking and asking[0]} {bool(missing)}",
        f"sentence {sentence}",
        f"whole {match == 'whole'} {sentence} {min(names_before, 2)} {min(new, 1)}",
        f"new {min(new, 3)} {size > 1}",
        f"length {min(len(prose.words).bit_length(), 7)}",
        f"extra {min(sum(map(prose.is_new, prose.words)) - new, 64).bit_length()}",
        f"names before {min(names_before, 4)} {sentence > 0}",
        f"names after {min(sum(prose.is_name(at) for at in range(end, last)), 4)}",
        f"beside {beside} {bool(missing)}",
        f"capital {prose.terms[start][0].isupper()} {start == first} {end == last}",
        f"on topic {4 * len(asked.intersection(keys[first:last])) // (len(asked) or 1)}",
        f"commas {min(keys[first:last].count(','), 3)}",
        *(f"before {name}" for name in set(classes[low:start])),
        *(f"after {name}" for name in set(classes[end:high])),
        *(f"sentence has {name}" for name in {*classes[first:low], *classes[high:last]}),
        *(f"earlier {name}" for name in set(classes[:first]) & _TELLING),
        *(f"later {name}" for name in set(classes[last:]) & _TELLING),
    ]
    for side, at in (
        ("left2", start - 2),
        ("left", start - 1),
        ("right", end),
        ("right2", end + 1),
    ):
        if 0 <= at < len(keys):
            found.append(f"{side} {'name' if prose.is_name(at) else keys[at]}")
    if missing:
        found += [
            f"lacks {wanted[0] in missing} {wanted[-1] in missing} {size > 2}",
            f"lacks of a name {is_a_name} {wanted[-1] in missing} {beside[0]} {beside[1]}",
            f"lacks beside {min(new, 3)} {min(len(missing), 3)}",
            f"lacks given {prose.given.issuperset(missing)}",
            f"lacks digits {any(key.isdigit() for key in missing)}",
            f"lacks short {all(len(key) < 3 for key in missing)}",
        ]
    if shape == "digits":
        rivals = [at for at in range(last) if keys[at].isdigit() and keys[at] not in wanted]
        found.append(f"rivals {min(sum(map(prose.is_new, rivals)), 3)} {bool(missing)}")
    return found


_TELLING = frozenset(("not", "but", "wait", "undo", "wrong", "answer", "maybe", "if", "so"))


def doubt(prose: Prose, mention: Mention, others: list[Mention]) -> str:
    """Why a mention can never be the answer, however the network scores it."""
    start, end = mention.start, mention.end
    keys, classes = prose.keys, prose.classes
    low, high = prose.clause(mention)
    denials = [at for at in (*range(low, start), *range(end, high)) if classes[at] == "not"]
    denials = [at for at in denials if prose.terms[at] != "No" or at == start - 1]  # "No. 1"
    # In a long English clause, a "not" far off is about something else, or echoes the question.
    reach = 4 if prose.question.spoken.code == "en" else len(keys)
    if any(
        at == start - 1 or (start - reach <= at < end + reach and keys[at] not in prose.given)
        for at in denials
    ):
        return "denied"
    if _is_one_guess(prose, mention, others):
        return "guessed"
    before, after = keys[start - 1 : start], keys[end : end + 1]
    if set(before) & _PREFIXES - prose.given or set(after) & _SUFFIXES - prose.given:
        return "guessed" if set(after) & {"+", "#"} else "another name"
    replaces = (mention.wanted[0] in mention.missing and prose.is_new(start - 1)) or (
        mention.wanted[-1] in mention.missing and prose.is_new(end)
    )
    has_signs = any(not key[0].isalnum() and key not in mention.wanted for key in keys[low:high])
    is_short = len(prose.words) <= len(mention.wanted) + 3
    is_altered = mention.match in ("near", "reordered", "spread") or replaces or has_signs
    first, last = re.escape(prose.terms[start]), re.escape(prose.terms[end - 1])
    is_joined = re.search(rf"{last}(?:-[A-Z]|(?<![a-z]{{2}})\d)|[A-Za-z]-{first}\b", prose.text)
    # A surname may stand for a name, but a first name or a place with a word before it may not.
    is_first_part = (
        is_short and mention.wanted[-1] in mention.missing and mention.wanted[-1] not in prose.given
    )
    is_other_place = prose.is_name(start - 1) and re.search(_REGION, prose.question.ask)
    if is_short and (
        is_altered or is_joined or is_other_place or is_first_part or _lacks_a_label(mention)
    ):
        return "another name"
    # A long target is a sentence or a list, whose every word counts.
    is_rearranged = len(mention.wanted) > 2 and prose.given.issuperset(mention.wanted)
    if mention.match != "whole" and (len(mention.wanted) > 5 or is_rearranged):
        return "in part"
    beside = [*keys[max(0, start - 2) : start], *keys[end : end + 2]]
    goes_on = ":" not in before and any(
        k in prose.given and k not in FUNCTION_WORDS for k in beside
    )
    return "guessed" if is_rearranged and goes_on else ""


def _lacks_a_label(mention: Mention) -> bool:
    """The "A" of "vitamin A" and the "II" of "Henry II" are all that tells it from its kin."""
    return any(len(key) < 3 or key.isdigit() for key in mention.missing)


def _is_one_guess(prose: Prose, mention: Mention, others: list[Mention]) -> bool:
    keys, (start, end) = prose.keys, mention[:2]
    first, last = prose.clause(mention, _STOPS - {"\n"})
    accepted = {at for each in others for at in range(each.start, each.end)}
    is_synonym = not {"known", "called", "simply", "also"}.isdisjoint(keys[first:last])
    for link, other in ((start - 1, start - 2), (end, end + 1), (end + 1, end + 2)):
        is_link = 0 <= link < len(keys) and (prose.classes[link] == "or" or keys[link] == "/")
        if is_link and (link != end + 1 or keys[end] in ",(") and other not in accepted:
            # In a full sentence, "integrity or honour" is one thing said twice.
            are_names = keys[link] != "/" and (prose.is_name(other) or "either" in keys[first:last])
            if not is_synonym and (are_names or last - first < 9):
                return True
    if _PLURAL.search(prose.question.ask.lower()):
        return False
    # A bare list: nothing but short names, with commas or line breaks between them.
    if ":" in keys[first:start]:
        first = start - keys[first:start][::-1].index(":")
    parts = re.split(r" ?(?:[,;\n、]|\band\b) ?", " ".join(keys[first:last]))
    rivals = [part for part in parts if part.strip() and not prose.given.issuperset(part.split())]
    if whole_date(prose.text.rstrip("."), prose.question):
        return False
    is_bare = all(len(part.split()) <= max(3, len(mention.wanted)) for part in rivals)
    is_worded = not FUNCTION_WORDS.isdisjoint(set(keys[first:last]) - {"and", *mention.wanted})
    named = len(rivals) - keys[start:end].count(",") - keys[start:end].count("and")
    if is_worded or not is_bare or named - (len(others) - 1) < 2:
        return False
    # "Oslo, Norway" narrows one place down, unless the question puts it somewhere else.
    is_pair = named == 2 and start == first and "and" not in keys[first:last]
    return not (is_pair and _may_locate(prose, keys[last - 1]))


def _may_locate(prose: Prose, place: str) -> bool:
    ask = prose.question.ask
    named = re.findall(r"(?<=\w )[A-Z]\w+", ask)
    if any(name.lower()[:4] == place[:4] for name in named):
        return True
    is_elsewhere = re.search(r"\b(?:of|in) [A-Z]\w+\W*$", ask) and "capital" in ask
    return not is_elsewhere and (not ask or re.search(_PLACE, ask.lower()) is not None)


_REGION = r"\b(?:[Ww]hich|[Ww]hat) (?:\w+ )?(?:country|nation|state|city|town|continent)\b"
_PLURAL = re.compile(r"\b(?:are|were|names|list|two|three|four|five|members|cast)\b")
_PLACE = r"\b(?:where|city|town|place|village|island|county|port|capital|located|born|state)\b"
