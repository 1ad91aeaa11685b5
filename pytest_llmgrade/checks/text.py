"""The checks that look for a text in the reply, after any thinking."""

import re
from collections.abc import Callable
from functools import partial

from ..errors import InputError
from ..types import Reply
from .single import EMPTY, HELD, Result

# For each kind, the pattern around the user's text.
_SHAPES = {
    "equals": r"\A{}\Z",
    "contains": "{}",
    "contains_any": "{}",
    "not_contains": "{}",
    "not_words": r"(?<!\w){}(?!\w)",
    "starts_with": r"\A{}",
    "ends_with": r'{}"{{0,3}}\Z',  # the whole reply may be in quotes
    "postscript": "(?i:{})",
    "regex": "{}",
}
TEXT_KINDS = tuple(_SHAPES)
FORBIDDING = ("not_contains", "not_words")

_ONE_IS_ENOUGH = ("equals", "contains_any", "starts_with", "ends_with")
_TRIMMED = ("equals", "starts_with", "ends_with", "not_words", "postscript")
_SHOWN = 60  # characters of the reply


def text_check(kind: str, texts: list[str], *, ignore_case: bool) -> Callable[[Reply], Result]:
    try:
        patterns = {
            text: re.compile(_pattern(kind, text), re.IGNORECASE if ignore_case else 0)
            for text in (map(str.strip, texts) if kind in _TRIMMED else texts)
        }
    except re.error as error:
        raise InputError(f"the regular expression is wrong: {error}.") from None
    if "" in patterns and kind != "equals":
        raise InputError(f"`{kind}` needs some text.")
    return partial(_result, kind, patterns)


def _pattern(kind: str, text: str) -> str:
    if kind == "postscript":  # "P. S." is "P.S."
        return _SHAPES[kind].format(r"\.\s?".join(map(re.escape, re.split(r"\.\s?(?=\w)", text))))
    return _SHAPES[kind].format(text if kind == "regex" else re.escape(text))


def _result(kind: str, patterns: dict[str, re.Pattern[str]], reply: Reply) -> Result:
    said = reply.text.strip()
    found = [text for text, pattern in patterns.items() if pattern.search(said)]
    lacking = [text for text in patterns if text not in found]
    if kind == "not_words" and not said:
        return EMPTY
    if kind in FORBIDDING:
        return Result(False, f'the reply contains "{found[0]}"') if found else HELD
    if not lacking or (found and kind in _ONE_IS_ENOUGH):
        return HELD
    verb = {
        "equals": "is not",
        "regex": "does not match",
        "starts_with": f'starts with "{said[:_SHOWN]}", and not with',
        "ends_with": f'ends with "{said[-_SHOWN:]}", and not with',
    }.get(kind, "lacks")
    wanted = " or ".join(f'"{text}"' for text in lacking[: 5 if kind in _ONE_IS_ENOUGH else 1])
    return Result(False, f"the reply {verb} {wanted}")
