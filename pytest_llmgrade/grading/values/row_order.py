"""Find the orders in which a target's rows may come.

Rows that tie under ORDER BY may swap. To see which do, the query is run with its ties broken one
way and then the other: a tie ends wherever both results have given the same rows so far.
"""

from collections import Counter
from collections.abc import Callable, Iterator

from ..._util.database import QueryError, Rows
from ..._util.patterns import regex
from ..text.sql_text import outer_tokens, spelling, tokens
from .rows import Row, Stretch

_LIMIT = regex(r"limit (?:(\d+) , \d+|(?:(?!offset|,).)+?(?: offset (\d+))?)")


def is_ordered(query: str) -> bool:
    """Whether the outermost query has ORDER BY."""
    return any(token[0].lower() == "order" for token in outer_tokens(query))


def stretches(query: str, result: Rows, select: Callable[[str], Rows]) -> list[Stretch]:
    """For an ordered query, and its `result`."""
    last = [token.end() for token in tokens(query) if token[0] != ";"][-1]
    cut = next((t.start() for t in outer_tokens(query) if t[0].lower() == "limit"), last)
    ordering, limit = query[:cut], query[cut:last]
    skipped = _LIMIT.fullmatch(" ".join(spelling(limit)))

    def both_ways(ending: str) -> list[list[Row]]:
        places = range(1, len(result.columns) + 1)
        keys = ("".join(f", {at} COLLATE BINARY {way}" for at in places) for way in ("ASC", "DESC"))
        return [select(f"{ordering}{key} {ending}").rows for key in keys]

    try:
        up, down = both_ways(limit)
        offset = 0
        if Counter(up) != Counter(down) and skipped:  # the limit cuts through a tie
            up, down = both_ways("")
            offset = int(skipped[1] or skipped[2] or 0)
        elif Counter(up) != Counter(down):
            return in_this_order(result.rows)
    except QueryError:  # the further sorting went past a limit
        return in_this_order(result.rows)
    if min(len(up), len(down)) < offset + len(result.rows):
        return in_this_order(result.rows)
    window = []
    for start, end in _ties(up, down):
        length = min(end, offset + len(result.rows)) - max(start, offset)
        if length > 0:
            pool = Counter(up[start:end]) | Counter(down[start:end])
            window.append(Stretch(length, list(pool.elements())))
    return window


def in_this_order(rows: list[Row]) -> list[Stretch]:
    return [Stretch(1, [row]) for row in rows]


def _ties(up: list[Row], down: list[Row]) -> Iterator[tuple[int, int]]:
    start, end, surplus = 0, 0, Counter[Row]()
    for end, pair in enumerate(zip(up, down, strict=False), start=1):
        for row, change in zip(pair, (1, -1), strict=True):
            surplus[row] += change
            if not surplus[row]:
                del surplus[row]
        if not surplus:
            yield start, end
            start = end
    if start < end:  # the most rows that are fetched end inside this one
        yield start, end
