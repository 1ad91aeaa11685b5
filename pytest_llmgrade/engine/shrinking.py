"""Cut an item down for as long as one model still gets it right and another wrong.

It is delta debugging (Zeller and Hildebrandt, 2002): drop large pieces first, then smaller ones.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, pairwise
from typing import NamedTuple, TypeVar

from ..models.images import with_text
from ..suites.item_keys import BESIDE_THE_INPUT
from ..types import Item, Message, content_text

_Piece = TypeVar("_Piece")

# Each keeps the white space after it: lines, sentences, and words.
_PIECES = (
    r"[^\n]*\n+|[^\n]+",
    r".+?(?:[.!?]\s+|[。！？]|\Z)",
    r"(?:[\u3040-\u9fff]|[^\s\u3040-\u9fff]+)\s*",
)


class Text(NamedTuple):
    """A part of an item that can be cut."""

    now: str
    put: Callable[[str], Item]  # gives the item with another text there
    may_go: bool = False


def shrunk(item: Item, columns: Sequence[str], is_lost: Callable[[Item], bool]) -> Item:
    """Until no one piece can go. `columns` are those that the prompt's template shows."""
    while True:
        before = item
        item = _with_fewer_turns(item, is_lost)
        for at in range(len(list(texts_of(item, columns)))):
            for pattern in _PIECES:
                item = _cut(list(texts_of(item, columns))[at], pattern, is_lost)
        if item == before:
            return item


def _cut(text: Text, pattern: str, is_lost: Callable[[Item], bool]) -> Item:
    def holds(pieces: list[str]) -> bool:
        left = "".join(pieces).strip()
        return bool(left or text.may_go) and is_lost(text.put(left))

    pieces = re.findall(pattern, text.now, re.DOTALL)
    left = _fewest(pieces, holds)
    return text.put(text.now if left == pieces else "".join(left).strip())


def _fewest(pieces: list[_Piece], holds: Callable[[list[_Piece]], bool]) -> list[_Piece]:
    size = max(1, len(pieces) // 2)
    while pieces:
        start = 0
        while start < len(pieces):
            rest = pieces[:start] + pieces[start + size :]
            if holds(rest):
                pieces = rest
            else:
                start += size
        if size == 1:
            break
        size = max(1, min(size, len(pieces)) // 2)
    return pieces


def _with_fewer_turns(item: Item, is_lost: Callable[[Item], bool]) -> Item:
    if item.turns:
        turns = _fewest(
            list(item.turns), lambda left: bool(left) and is_lost(replace(item, turns=tuple(left)))
        )
        return replace(item, turns=tuple(turns))
    if isinstance(item.input, str):
        return item
    # Whole exchanges go, as many chat templates need the roles to alternate.
    starts = [at for at, message in enumerate(item.input) if message["role"] == "user"]
    head, last = item.input[: starts[0]], item.input[starts[-1] :]
    exchanges = [item.input[start:end] for start, end in pairwise(starts)]

    def keeping(left: list[Sequence[Message]]) -> Item:
        return replace(item, input=[*head, *chain.from_iterable(left), *last])

    return keeping(_fewest(exchanges, lambda left: is_lost(keeping(left))))


def texts_of(item: Item, columns: Sequence[str]) -> Iterator[Text]:
    for at, turn in enumerate(item.turns):
        for text in texts_of(turn, columns):
            yield text._replace(put=partial(_with_turn, item, at, text))
    if item.turns:
        return
    for column in (*columns, *BESIDE_THE_INPUT.values()):
        if column != "input" and isinstance(item.fields.get(column), str):
            put = partial(_with_column, item, column)
            yield Text(item.fields[column], put, may_go=column not in columns)
    if "input" not in columns:
        return
    if isinstance(item.input, str):
        yield Text(item.input, lambda text: replace(item, input=text))
        return
    for at, message in enumerate(item.input):
        if message["role"] in ("user", "system"):
            yield Text(content_text(message["content"]), partial(_with_message, item, at))


def _with_turn(item: Item, at: int, own: Text, text: str) -> Item:
    return replace(item, turns=(*item.turns[:at], own.put(text), *item.turns[at + 1 :]))


def _with_column(item: Item, column: str, text: str) -> Item:
    return replace(item, fields={**item.fields, column: text})


def _with_message(item: Item, at: int, text: str) -> Item:
    assert not isinstance(item.input, str)
    message = item.input[at]
    if text != content_text(message["content"]):
        message = with_text(message, text)
    return replace(item, input=[*item.input[:at], message, *item.input[at + 1 :]])
