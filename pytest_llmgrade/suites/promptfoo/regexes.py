"""Spell a JavaScript regular expression so that Python reads it the same."""

import re
import warnings

from ..._util.patterns import regex
from .values import NoEqualError

# In JavaScript these know only ASCII.
_RANGES = {
    "d": "0-9",
    "w": "A-Za-z0-9_",
    "D": r"\x00-/:-\U0010ffff",
    "W": r"\x00-/:-@\[-^`{-\U0010ffff",
}
_OUTSIDE_A_CLASS = {
    r"\d": "[0-9]",
    r"\D": "[^0-9]",
    r"\w": f"[{_RANGES['w']}]",
    r"\W": f"[^{_RANGES['w']}]",
    r"\b": r"(?a:\b)",
    r"\B": r"(?a:\B)",
    "$": r"\Z",
    "(?<": "(?P<",
    "[^]": r"[\s\S]",
}
_TOKEN = regex(r"\\.|\[(?:\\.|[^\]\\])*\]|\(\?(?:<?[=!]|.)|[*+?}]\+|\{,|.", re.DOTALL)
# Python gives these a meaning that JavaScript does not.
_PYTHONS_OWN = regex(r"\\[aAzZNU]|\\u[dD][89abAB]|\(\?[^:=!<]|[*+?}]\+|\{,|\[\]")


def in_python(pattern: str) -> str:
    tokens = _TOKEN.findall(pattern)
    escapes = re.findall(r"\\u[dD][89abAB]|\\.", pattern)
    spelt = "".join(_OUTSIDE_A_CLASS.get(token) or _with_ranges(token) for token in tokens)
    if any(map(_PYTHONS_OWN.fullmatch, (*tokens, *escapes))) or not _compiles(spelt):
        raise NoEqualError("Python would read its regular expression otherwise")
    return spelt


def _with_ranges(token: str) -> str:
    def spelt(found: re.Match[str]) -> str:
        before, letter, after = found.groups()
        # Beside such an escape, a hyphen makes no range.
        ranges = _RANGES.get(letter, f"\\{letter}")
        return r"\-" * len(before) + ranges + r"\-" * len(after) if letter else found[0]

    is_class = token.startswith("[")
    return re.sub(r"(-?)\\([dwsDWS])(-?)|\\.", spelt, token) if is_class else token


def _compiles(pattern: str) -> bool:
    try:
        with warnings.catch_warnings(action="error"):
            re.compile(pattern)
    except (re.error, Warning, OverflowError, RecursionError):
        return False
    return True
