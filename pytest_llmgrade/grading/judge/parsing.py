"""Read what the judge said. Whatever is not plain is no verdict."""

import re
from typing import Any, NamedTuple

from ..._util.patterns import regex
from ..text.json_text import json_values
from ..text.words import UNSPACED, content_words, words

_WORDS = dict.fromkeys(("yes", "true", "correct"), True) | dict.fromkeys(
    ("no", "false", "incorrect"), False
)
_WORD = "|".join(_WORDS)
_HEADING = r"\W*(?:(?:final )?(?:decision|verdict|answer|judge?ment|grade)\W+)?"
_LAST_LINE = regex(rf"{_HEADING}({_WORD})[^\w?]*", re.I)
_FIRST_WORD = regex(
    rf"{_HEADING}({_WORD})\**(?:[.,:!]\**\s|[ \t\r]*\n| [-–—] | \()"
    rf"(?!\s*(?:or |and )?(?:{_WORD})\b)",
    re.I,
)
_AGAINST = regex(
    r"\b(?:no|not|cannot|never|neither|false|incorrect|wrong|another|differ\w*|disagree\w*"
    r"|contradict\w*|conflict\w*|mismatch\w*|fail\w*|inaccurate|inconsistent|unrelated|unlike"
    r"|instead|rather than|omit\w*|lack\w*|miss(?:es|ed|ing)|but|however|whereas)\b|n['’]t\b",
    re.I,
)
_IN_FAVOUR = regex(r"\b(?:is (?:correct|right|equivalent)|agrees|matches|the same)\b", re.I)
_FENCE = regex(r"```(?:json)?|</?\w+>", re.I)


def object_with(key: str, text: str) -> dict[str, Any] | None:
    """The JSON object that has the key and ends the text.

    One that more words follow is a draft or a quote. So is one beside another that differs or is
    broken.
    """
    objects = [
        (value, end)
        for value, _, end in json_values(text)
        if isinstance(value, dict) and key in value
    ]
    if not objects or len(objects) != len(re.findall(rf'[{{,]\s*"{key}"\s*:', text)):
        return None
    last, end = objects[-1]
    is_unanimous = all(other[key] == last[key] for other, _ in objects)
    return last if is_unanimous and not _has_words(text[end:]) else None


def ends_on_a_quote(said: str, shown: str) -> bool:
    """Whether the verdict that ends the judge's words may be copied from what it was `shown`."""
    objects = [(value, start) for value, start, _ in json_values(said) if isinstance(value, dict)]
    if objects:
        last, start = objects[-1]
        keys = (rf"""[{{,]\s*\\?["']?{re.escape(key)}\\?["']?\s*:""" for key in last)
        return _has_words(said[:start]) and all(re.search(key, shown) for key in keys)
    before, _, last_line = said.strip().rpartition("\n")
    is_introduced = before.rstrip().endswith(":") or last_line.lstrip().startswith((">", '"', "“"))
    lines = map(words, shown.splitlines())
    return bool(before) and is_introduced and words(last_line) in lines


def _has_words(text: str) -> bool:
    return bool(re.search(r"\w", _FENCE.sub("", text)))


def as_flag(value: Any) -> bool | None:
    return value if isinstance(value, bool) else _WORDS.get(str(value).strip(" .").lower())


def preferred(text: str) -> str | None:
    """One of a, b and tie."""
    said = str((object_with("better", text) or {}).get("better")).lower()
    found = re.fullmatch(r"\W*(?:reply\W*)?(a|b|tie)(?:-[0-9a-f]{6})?\W*", said)
    return found[1] if found else None


class Claim(NamedTuple):
    sentence: int  # from 1
    text: str  # empty if the sentence claims nothing
    quote: str


def claims_in(text: str, sentences: list[str]) -> list[Claim] | None:
    """None unless every sentence is accounted for, or a claim could pass unseen."""
    listed = (object_with("claims", text) or {}).get("claims")
    numbers = {str(number): number for number in range(1, len(sentences) + 1)}
    claims = [
        Claim(numbers[str(each["sentence"])], as_words(each["claim"]), as_words(each.get("quote")))
        for each in (listed if isinstance(listed, list) else ())
        if isinstance(each, dict) and str(each.get("sentence")) in numbers and "claim" in each
    ]
    claims = [claim for claim in claims if _is_made_by(sentences[claim.sentence - 1], claim.text)]
    is_whole = len({claim.sentence for claim in claims}) == len(sentences)
    return claims if is_whole and len(claims) == len(listed or ()) else None


def _is_made_by(sentence: str, claim: str) -> bool:
    """A weak judge lists the context's facts in place of the reply's, and so backs them all."""
    said, claimed = (
        set(content_words(re.sub(f"[{UNSPACED}]", r" \g<0> ", text))) for text in (sentence, claim)
    )
    is_short = len(said) < 3  # "Yes, you can" takes its words from the question
    return is_short or 3 * len(said & claimed) >= min(len(said), len(claimed))


def as_words(value: Any) -> str:
    text = str(value or "").strip()
    return "" if text.lower() in ("null", "none") else text


def yes_or_no(text: str) -> bool | None:
    """The verdict of a verifier model, which answers in a word."""
    if verdict := object_with("equivalent", text):
        return as_flag(verdict["equivalent"])
    last = _LAST_LINE.fullmatch(text.strip().rpartition("\n")[2][-200:])
    first = _FIRST_WORD.match(text)
    verdicts = {_WORDS[word[1].lower()] for word in (last, first) if word}
    if len(verdicts) != 1:
        return None
    [agrees] = verdicts
    if first and not last and _contradicts(text[first.end() :], agrees=agrees):
        return None
    return agrees


def _contradicts(reason: str, *, agrees: bool) -> bool:
    """A first word may only open the sentence, as in "Yes, I have read both"."""
    if _AGAINST.search(reason):
        return agrees
    return not agrees and bool(_IN_FAVOUR.search(reason))
