"""The words of an SQL query. Nothing here runs it."""

import re
from collections.abc import Iterator
from typing import Any

from ..._util.database import is_valid_syntax
from ..._util.patterns import regex

_TOKEN = regex(
    r"""(?P<comment>--[^\n]*|/\*.*?(?:\*/|\Z))"""
    r"""|(?P<quoted>(?:'[^']*')++|(?:"[^"]*")++|`[^`\n]*`|\[[^\]\n]{0,200}\])"""
    r"|\d*\.\d+|[\w$]+|[<>=!|]+|\S",
    re.DOTALL,
)
OPENING = r"\(*(?:SELECT\b|VALUES ?\(|WITH\s+(?:RECURSIVE\s+)?\S+\s*(?:\([^()]*\)\s*)?AS\b)"
_QUERY = regex(rf"(?:\s|--[^\n]*\n)*+({OPENING}).*?\b(FROM)\b", re.IGNORECASE | re.DOTALL)


def tokens(query: str, start: int = 0) -> Iterator[re.Match[str]]:
    return (token for token in _TOKEN.finditer(query, start) if not token["comment"])


def spelling(query: str) -> tuple[str, ...]:
    """What stays the same whatever the spacing, the comments and the case outside quotes."""
    words = [token["quoted"] or token[0].lower() for token in tokens(query)]
    while words and words[-1] == ";":
        words.pop()
    return tuple(words)


def outer_tokens(query: str) -> list[re.Match[str]]:
    """Those of the outermost query, and of no subquery, window or function."""
    outer, depth = [], 0
    for token in tokens(query):
        depth += token[0] == "("
        if depth == 0 and token[0] != ";":
            outer.append(token)
        depth -= token[0] == ")"
    return outer


def is_query(target: Any) -> bool:
    """Whether a target is SQL, and not a sentence such as "Select Save from the menu"."""
    query = _QUERY.match(target) if isinstance(target, str) else None
    if not query:
        return False
    return query[2].isupper() or (query[1].islower() and is_valid_syntax(target))
