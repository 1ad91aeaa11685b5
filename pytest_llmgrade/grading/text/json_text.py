"""Find JSON inside a reply."""

import json
import re
from collections.abc import Iterator
from typing import Any

_OPENING = re.compile(r"\{\s*[\"}]|\[\s*[-\"{\[\]\dtfn]")
_FENCE = re.compile(r"```(?:json)?[ \t]*+\n?(.*)```", re.DOTALL | re.IGNORECASE)
_MOST_TRIES = 50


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
