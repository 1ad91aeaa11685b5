"""Bring the many spellings of one formula, in LaTeX or plain text, to one."""

import re
from functools import lru_cache

from ..text.markup import FACTORIAL, normal

FUNCTIONS = "sqrt|pi|arcsin|arccos|arctan|sin|cos|tan|cot|sec|csc|log|ln|exp|infty|theta|alpha"
_UNIT_WORDS = (
    r"degrees?|units?|cm|mm|km|inch(?:es)?|feet|foot|met(?:er|re)s?|centimet(?:er|re)s?|miles?"
    r"|dollars?|cents?|seconds?|minutes?|hours?|days?|years?|percent|ways|square|cubic|sq|radians?"
)
# In order: each step may rely on the spelling that the earlier ones leave.
_STEPS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\\\\(?=[a-z]{2})", r"\\"),  # escaped once too often, for JSON
        (r"^\s*(?:\$\$?|\\[(\[])|(?:\$\$?|\\[)\]])\s*$|\\?\$", ""),
        (r"\\(?:left|right|displaystyle|[bB]igg?[lr]?)(?![a-z])|\\[!,;:]|(?<!\\)\\ |~", ""),
        (
            r"(?<=[\d}])\s*\\(?:text|mbox|mathrm)\{\s*(?!or\b"
            r"|and\b|at |is |not )[A-Za-z][A-Za-z /]+\}(?:\^\{?\d\}?)?\s*$",
            "",
        ),
        (r"\\(?:text(?:bf|it|rm)?|mbox|math(?:rm|bf|it)|operatorname)\s*\{([^{}]*)\}", r" \1 "),
        (rf"(?<=[\d}})π])(?:\s*(?:{_UNIT_WORDS})\b(?:\^\d)?)+\s*$", ""),
        (r"\^\s*\{?\\circ\}?|°|\\degree|\\?%", ""),
        (r"([<>≤≥].*?|\\[lg]eq?\b.*?),?\s+and\s+", r"\1\\land "),
        (r",?\s+(?:and|or)\s+", ","),
        (r"\{,\}", ","),
        (r"^\s*(-?\d{1,3}(?:,\d{3})+(?:\.\d+)?)\s*$", lambda number: number[1].replace(",", "")),
        (r"\\[dtc]frac", r"\\frac"),
        (r"∅|\\varnothing", r"\\emptyset "),
        (r"π", r"\\pi "),
        (r"∞|\binfinity\b|\binf\b", r"\\infty "),
        (r"√", r"\\sqrt "),
        (r"±", r"\\pm "),
        (r"∪|(?<=[)\]])\s*U\s*(?=[(\[])", r"\\cup "),
        (r"≤|<=|\\leq(?![a-z])", r"\\le "),
        (r"≥|>=|\\geq(?![a-z])", r"\\ge "),
        (FACTORIAL, "!"),
        (r"\*\*", "^"),
        (r"[×·*]|\\times", r"\\cdot "),
        (rf"(?<![\\A-Za-z])({FUNCTIONS})(?![A-Za-z])", r"\\\1 "),
        (r"\\sqrt\s*\(((?:[^()]|\([^()]*\))*)\)", r"\\sqrt{\1}"),
        (r"\\sqrt\s*(\d+|[A-Za-z])", r"\\sqrt{\1}"),
        (r"\\frac\s*(\d)\s*(\d)", r"\\frac{\1}{\2}"),
        (r"\\frac\s*(\d)\s*\{", r"\\frac{\1}{"),
        (r"(\\frac\{[^{}]*\})\s*(\w)", r"\1{\2}"),
        (r"(?<![\d/.])(\d+) (\d+)/(\d+)", r"\1\\frac{\2}{\3}"),
        (r"\^\(([^()]*)\)", r"^{\1}"),
        (r"([\^_])(-?\d+|[A-Za-z])", r"\1{\2}"),
        (r"(\\[A-Za-z]+)\s+(?=[A-Za-z])|\s+", lambda space: f"{space[1]} " if space[1] else ""),
        (r"^\(([A-Z])\)$", r"\1"),
        (r"\.$", ""),
    )
]
_NO_WORDS = re.compile(
    rf"\\(?:text\w*|mbox|math\w+|begin|end)\{{[^{{}}]*\}}|\\[A-Za-z]+|\b(?:{FUNCTIONS}|{_UNIT_WORDS}|or|and|infinity)\b"
)
_WORD = re.compile(r"\b(?:[A-Za-z]{3,}|is|of|to|in|[Ww]e|[Ii]t|[Ss]o|as|be|by|if)\b")


@lru_cache(maxsize=256)
def tidy(text: str) -> str:
    if text.isdecimal() and text.isascii():
        return text
    text = normal(text)
    for pattern, replacement in _STEPS:
        text = pattern.sub(replacement, text)
    return text


def is_prose(text: str) -> bool:
    """One word alone may be an answer, such as "even". More than that is a sentence."""
    rest = _NO_WORDS.sub(" ", text)
    found = _WORD.findall(rest)
    return len(found) > 1 or (bool(found) and " " in text.strip())
