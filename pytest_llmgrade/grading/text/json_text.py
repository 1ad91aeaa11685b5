"""Find JSON inside a reply."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any

from ..._util.patterns import regex
from ..._util.python_syntax import python_literal

_OPENING = regex(r"\{\s*[\"}]|\[\s*[-\"{\[\]\dtfn]")
_FENCE = regex(r"```(?:json)?[ \t]*+\n?(.*)```", re.DOTALL | re.IGNORECASE)
_MOST_TRIES = 50

_LOOSE_OPENING = regex(
    r"""\{\s*(?:["'“}#]|/[/*]|[\w$-]+ ?:)"""
    r"""|\[\s*(?:[-"'“{\[\]\d]|/[/*]|# |(?i:true|false|null|none)\b)"""
)
# A string is one token, so that nothing inside it is mended. One left open runs to its end.
_TOKEN = regex(
    r"""(?P<string>"(?:[^"\\]|\\.)*+"?|(?<!\w)'(?:[^'\\\n]|\\.)*+'?|“[^”\n]*+”?)"""
    r"|(?P<comment>(?<!:)//[^\n]*|#[^\n]*|/\*.*?(?:\*/|\Z))"
    r"|(?P<prose>```|\n(?:\n(?=[A-Za-z*#])|(?=[A-Z][\w']*[ ,])))"
    r"|(?P<key>[^\W\d][\w-]*+(?= ?:))|[\d.]+[eE][-+]\d+|[\w.]+|\S",
    re.DOTALL,
)
_IN_PYTHON = {"true": "True", "false": "False", "null": "None"}
_LONGEST_MENDED = 20_000

CUT_OFF: Any = object()  # in place of a document that is never closed


def _refuse(constant: str) -> None:
    raise ValueError(f"{constant} is not JSON")


_LENIENT = json.JSONDecoder(strict=False, parse_constant=_refuse)  # allows raw line breaks


def strict_json(text: str) -> Any:
    """Raises ValueError unless the whole text is one JSON value."""
    try:
        return json.loads(text, parse_constant=_refuse)
    except RecursionError:
        raise ValueError("nested too deeply") from None


def unfenced(text: str) -> str:
    """The inside of a code fence, if the text is nothing else."""
    text = text.strip()
    fenced = _FENCE.fullmatch(text) if text.startswith("```") and text.endswith("```") else None
    return fenced[1].rstrip() if fenced else text


def json_values(text: str) -> Iterator[tuple[Any, int, int]]:
    """Each outermost object or array that parses, with its start and end."""
    position = 0
    for _ in range(_MOST_TRIES):
        opening = _OPENING.search(text, position)
        if not opening:
            return
        try:
            value, position = _LENIENT.raw_decode(text, opening.start())
        except json.JSONDecodeError as error:
            # What lies inside a broken value is only a part of it.
            position = max(error.pos, opening.start() + 1)
        except (ValueError, RecursionError):
            return
        else:
            yield value, opening.start(), position


def documents_in(text: str) -> Iterator[tuple[Any, int, int]]:
    """As `json_values`, but also those that break the format and leave their meaning plain.

    These have comments, trailing commas, bare keys, or Python's quotes and constants. Nothing is
    ever closed or filled in, and no part of a broken document is taken for a whole one.
    """
    end = 0
    for _ in range(_MOST_TRIES):
        opening = _LOOSE_OPENING.search(text, end)
        if not opening:
            return
        start = opening.start()
        try:
            value, end = _LENIENT.raw_decode(text, start)
        except (ValueError, RecursionError):
            tokens, is_closed = _tokens(text, start)
            end = tokens[-1].end()
            value = _mended(tokens) if is_closed else CUT_OFF
        if value is not None:
            yield value, start, end


def _tokens(text: str, start: int) -> tuple[list[re.Match[str]], bool]:
    """Those of the document that opens at `start`, and whether it is closed."""
    tokens, depth = [], 0
    for token in _TOKEN.finditer(text, start):
        if token["prose"]:
            break
        if not token["comment"]:
            tokens.append(token)
        depth += (token[0] in ("{", "[")) - (token[0] in ("}", "]"))
        if not depth:
            break
    return tokens, not depth


def _mended(tokens: list[re.Match[str]]) -> dict[str, Any] | list[Any] | None:
    if tokens[-1].end() - tokens[0].start() > _LONGEST_MENDED:
        return None
    # Python would join two strings that lack their comma, and read "..." as a value.
    if any((a["string"] and b["string"]) or b[0] == "..." for a, b in pairwise(tokens)):
        return None
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        value = python_literal(" ".join(map(_as_python, tokens)))
        if isinstance(value, dict | list):
            return value
    return None


def _as_python(token: re.Match[str]) -> str:
    said = token[0]
    if token["key"]:
        return repr(said)
    if said.startswith("“"):
        return repr(said[1:-1])
    if said.startswith('"'):
        with suppress(ValueError):  # an escape that JSON lacks is left as it stands
            return repr(_LENIENT.decode(said))
    return _IN_PYTHON.get(said, said)
