"""Read what the judge said. Whatever is not plain is no verdict."""

import re
from typing import Any

from ..text.json_text import json_values

_WORDS = dict.fromkeys(("yes", "true", "correct"), True) | dict.fromkeys(
    ("no", "false", "incorrect"), False
)
_WORD = "|".join(_WORDS)
_LAST_LINE = re.compile(
    rf"\W*(?:(?:final )?(?:decision|verdict|answer|judge?ment|grade)\W+)?({_WORD})[^\w?]*", re.I
)
_FIRST_WORD = re.compile(rf"\W*({_WORD})\**[.,:!]\s(?!(?:or |and )?(?:{_WORD})\b)", re.IGNORECASE)


def object_with(key: str, text: str) -> dict[str, Any] | None:
    """The JSON object that has the key. Two that differ are no verdict."""
    found = [value for value, *_ in json_values(text) if isinstance(value, dict) and key in value]
    return found[-1] if found and all(each[key] == found[0][key] for each in found) else None


def as_flag(value: Any) -> bool | None:
    return value if isinstance(value, bool) else _WORDS.get(str(value).strip(" .").lower())


def yes_or_no(text: str) -> bool | None:
    """The verdict of a verifier model, which answers in a word."""
    if found := object_with("equivalent", text):
        return as_flag(found["equivalent"])
    last = _LAST_LINE.fullmatch(text.strip().rpartition("\n")[2][-200:])
    first = _FIRST_WORD.match(text)
    verdicts = {_WORDS[word[1].lower()] for word in (last, first) if word}
    return verdicts.pop() if len(verdicts) == 1 else None
