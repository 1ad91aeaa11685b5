"""What can never be the answer, however the networks score it."""

import re

from ..._util.patterns import regex
from ..context import is_qualified
from ..text.words import FUNCTION_WORDS, has_capitals
from ..values.dates import whole_date
from .mentions import STOPS, Mention, Prose

# With one of these beside it, a name is another thing's: New Mexico, Henry II, C++.
_PREFIX = regex(r"new|north|south|east|west|upper|lower|anti|non|vice|ex|half|-")
_SUFFIX = regex(r"ii|iii|iv|jr|free|[-+#]")
_SEVERAL = regex(r"\b(?:are|were|names|list|two|three|four|five)\b")
_LINES_OF_WORDS = regex(r"[^\d:(\n]+\n[^\d:(]+")
_PLACE = regex(r"\b(?:where|city|town|place|village|country|nation|capital|state)\b|^$")


def is_denied(prose: Prose, mention: Mention) -> bool:
    """In English, a "not" far off is about something else, and one in the question is an echo."""
    (start, end), (low, high) = mention[:2], prose.around(mention)
    if prose.terms[start].islower() and is_qualified(prose.keys[low:start]):
        return True
    if prose.question.spoken.code == "en":
        low, high = max(0, min(low, start - 1), start - 4), min(high, end + 4)
    return any(
        at == start - 1 or not (prose.keys[at] in prose.given or prose.terms[at] == "No")
        for at in (*range(low, start), *range(end, high))
        if prose.classes[at] == "not"
    )


def is_one_guess(prose: Prose, mention: Mention, others: list[Mention]) -> bool:
    keys, (start, end) = prose.keys, mention[:2]
    first, last = prose.around(mention, STOPS - {"\n"})
    accepted = {at for each in others for at in range(*each[:2])}
    links = [(start - 1, start - 2), (end, end + 1)]
    if keys[end : end + 1] in ([","], ["("]):
        links.append((end + 1, end + 2))
    for link, other in links if {"known", "called", "simply", "also"}.isdisjoint(keys) else ():
        is_link = 0 <= link < len(keys) and prose.classes[link] in ("or", "/")
        # In a full sentence, "integrity or honour" is one thing said twice.
        is_rival = last - first < 9 or (is_link and keys[link] != "/" and prose.is_name(other))
        if is_link and is_rival and other not in accepted:
            return True
    ask = prose.question.ask.lower()
    if _SEVERAL.search(ask) or whole_date(prose.text.rstrip("."), prose.question):
        return False
    # A bare list: nothing but short names, with commas or line breaks between them.
    first = max([first, *(at + 1 for at in range(first, start) if keys[at] == ":")])
    rest = [key for at, key in enumerate(keys[first:last], first) if at not in accepted]
    parts = [part.split() for part in re.split(r"[,;\n、]|\band\b", " ".join(rest))]
    rivals = [part for part in parts if not prose.given.issuperset(part)]
    is_bare = all(len(part) < 4 and FUNCTION_WORDS.isdisjoint(part) for part in parts)
    is_bare |= bool(_LINES_OF_WORDS.fullmatch(prose.text)) and has_capitals(prose.text)
    if not (is_bare and rivals and len(parts) > 1):
        return False
    # "Oslo, Norway" narrows one place down, unless the question puts it somewhere else.
    is_pair = len(parts) == 2 and start == first and keys[end] == "," and _PLACE.search(ask)
    region = re.search(r"capital (?:city )?of (?:the )?(\w{4})", ask)
    return not is_pair or bool(region and not keys[last - 1].startswith(region[1]))


def is_another_thing(prose: Prose, mention: Mention) -> bool:
    keys, (start, end, match, wanted, missing, _) = prose.keys, mention
    before, after = (
        "".join(set(near) - prose.given) for near in (keys[start - 1 : start], keys[end : end + 1])
    )
    if _PREFIX.fullmatch(before) or _SUFFIX.fullmatch(after):
        return True
    # Of the question's own words put in order, and of a long target, every word counts.
    is_rearranged = len(wanted) > 2 and prose.given.issuperset(wanted)
    beside = {*keys[max(0, start - 2) : start], *keys[end : end + 2]} - FUNCTION_WORDS
    if is_rearranged and ":" not in beside and not beside.isdisjoint(prose.given):
        return True
    if match != "whole" and (len(wanted) > 5 or is_rearranged):
        return True
    if len(prose.words) > len(wanted) + 3:
        return False
    # A short answer has no other words to go by. A surname will do, but no other part of a name.
    first, last = re.escape(prose.terms[start]), re.escape(prose.terms[end - 1])
    is_bracketed = keys[end : end + 1] == ["("]
    return bool(
        match == "near"
        or (match == "spread" and end - start > len(wanted))
        or (match == "reordered" and {",", "and"}.isdisjoint(keys))
        or any(len(key) < 3 or key.isdigit() for key in missing)
        or (wanted[-1] in missing and wanted[-1] not in prose.given)
        or prose.is_new(end)  # carbon monoxide
        or (is_bracketed and prose.is_new(end + 1) and keys[end + 1].isalpha())  # Paris (Texas)
        or (keys[start - 1 : start] == ["of"] and prose.is_new(start - 2))
        or (wanted[0] in missing and prose.is_new(start - 1))
        or any(not keys[at][0].isalnum() and keys[at] not in wanted for at in prose.words)
        or re.search(rf"{last}(?:-[A-Z]|!\)|(?<![a-z]{{2}})\d)|[A-Za-z]-{first}\b", prose.text)
    )
