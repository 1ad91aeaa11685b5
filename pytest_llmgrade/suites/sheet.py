"""NAME.targets.csv, in which a person gives targets to a suite's unlabelled items."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from .._util.files import file_stem, shown
from .._util.patterns import regex
from .._util.replacing import replace_file
from ..errors import InputError, closest
from ..grading.grader import AnswerKey
from ..grading.kinds.registry import kind_of, question_of
from ..records.format import digest
from ..types import Item
from .cells import as_target
from .draws import Draws
from .numbers import with_plain_numbers
from .tables import as_cell, column_key, header_in, rows_in
from .variant import blaming

COLUMNS = ("item", "input", "target")
MOST_BYTES = 100_000_000
_LONGEST_CELL = 32_000  # Excel holds no more
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_ANOTHER_SCRIPT = regex(r"[^\x00-\x7f]{3}")  # as it looks when it is read as Western
_SKIPPED = regex(
    r"[?\-–—. ]+|n/a|tbd|todo|skip(?:ped)?|unsure|unclear|idk|not sure|(?:i )?don['’]?t know",
    re.IGNORECASE,
)
# A spreadsheet would turn such an id into a number, a date or a truth value.
_REWRITTEN = regex(
    r"(?![1-9]\d{0,10}$|0$)(?=.*\d)[\d\s.,:/%$€£()e+-]+(?:[ap]m?)?|true|false|'.*"
    r"|[\d\s.,/-]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\d\s.,/-]*",
    re.IGNORECASE,
)


class _Row(NamedTuple):
    where: str
    item: str
    target: str


def with_target(item: Item, target: Any) -> Item:
    kind = item.kind or kind_of(target, question_of(item))
    return replace(item, target=target, kind=kind, is_unlabelled=False)


class Sheet:
    def __init__(self, suite_file: Path) -> None:
        self.path = suite_file.with_name(f"{file_stem(suite_file)}.targets.csv")
        self.draws = Draws(suite_file.with_name(f"{file_stem(suite_file)}.draws.json"))
        self._text, self._is_unicode = "", True
        self._header, self._separator = list(COLUMNS), ","
        self._rows: list[_Row] = []
        if self.path.exists():
            self._read()
            if self.draws.path.exists():
                self.draws.read()

    def _read(self) -> None:
        from charset_normalizer import from_bytes

        name = shown(self.path)
        try:
            with self.path.open("rb") as file:
                data = file.read(MOST_BYTES + 1)
        except OSError as error:
            raise InputError(f"{name} cannot be read: {error.strerror}.") from None
        if len(data) > MOST_BYTES:
            raise InputError(f"{name} has over {MOST_BYTES:,} bytes. Move rows to the `dataset`.")
        decoded = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100).best()
        if decoded is None:
            raise InputError(f'{name} is not text. In a spreadsheet, save it as "CSV UTF-8".')
        self._text = io.StringIO(str(decoded), newline=None).read()
        self._is_unicode = decoded.encoding != "cp1252"
        if not self._text.strip():
            return
        self._header, self._separator = header_in(self._text, COLUMNS)
        if not {"item", "target"} <= set(map(column_key, self._header)):
            raise InputError(
                f"{name}:1: the columns `item` and `target` are needed. Restore its header, which "
                f"is {','.join(COLUMNS)}."
            )
        for where, values, _ in rows_in(self._text, name, ("item", "target")):
            cells = {column_key(column): cell for column, cell in values.items()}
            self._rows.append(_Row(where, cells["item"], cells["target"]))

    def targets(
        self, ids: Collection[str], item_of: Callable[[str], Item | None]
    ) -> dict[str, Any]:
        """By item. `ids` are all that the suite has, though `item_of` may give only some."""
        items, places = [], []
        for row in self._rows:
            with blaming(row.where):
                item = item_of(_id_in(row.item, ids))
                if item and not _is_blank(row.target, item):
                    self._check(row, item)
                    items.append(replace(item, target=as_target(_unescaped(row.target))))
                    places.append(row.where)
        first: dict[str, tuple[Item, str]] = {}
        for item, place in zip(
            with_plain_numbers(items, places, self._separator), places, strict=True
        ):
            with blaming(place):
                _check_target(item, *first.setdefault(item.id, (item, place)))
                if not item.is_unlabelled and (own := item_of(item.id)) and own.target is not None:
                    _check_target(item, own, "the dataset")
        return {name: item.target for name, (item, _) in first.items() if item.is_unlabelled}

    def _check(self, row: _Row, item: Item) -> None:
        if self.draws.questions.get(item.id, _question(item)) != _question(item):
            raise InputError(
                f'the item "{item.id}" asks another question than when this row was added. '
                "Delete the row."
            )
        if not self._is_unicode and _ANOTHER_SCRIPT.search(row.target):
            raise InputError(
                f'the target reads "{row.target[:40]}", so its encoding is unclear. In a '
                'spreadsheet, save the file as "CSV UTF-8".'
            )

    def add(
        self, items: Iterable[Item], ids: Collection[str], shown_as: Callable[[Item], str]
    ) -> int:
        """Give a row to each that has none, and leave every cell that is there. Gives how many."""
        listed, rows = {_id_in(row.item, ids) for row in self._rows}, []
        for item in (item for item in items if item.id not in listed):
            self.draws.questions[item.id] = _question(item)
            name = f"'{item.id}" if _REWRITTEN.fullmatch(item.id) else as_cell(item.id)
            cells = {"item": name, "input": as_cell(shown_as(item)[-_LONGEST_CELL:])}
            rows.append([cells.get(column_key(column), "") for column in self._header])
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self._separator, lineterminator="\n")
        if self._text.strip():
            text.write(self._text.removesuffix("\n") + "\n")
        else:
            writer.writerow(self._header)
        writer.writerows(
            [cell.replace("\r\n", "\n").replace("\r", "\n") for cell in row] for row in rows
        )
        try:
            self.draws.write()  # first, so that no row of a sample can pass for an earlier one
            if rows:  # the byte-order mark is what makes Excel read it as UTF-8
                replace_file(self.path, text.getvalue().encode("utf-8-sig", "replace"))
        except OSError as error:
            raise InputError(
                f"{shown(self.path)} cannot be written: {error.strerror}. If it is open, close it."
            ) from None
        return len(rows)


def _question(item: Item) -> str:
    return digest(item.asked)[:10]


def _id_in(cell: str, ids: Collection[str]) -> str:
    """Some spreadsheets keep the apostrophe that marks a cell as text, and some take it off."""
    for name in (cell.removeprefix("'"), cell, cell.removesuffix(".0")):
        if name in ids:
            return name
    if not cell:
        raise InputError("this row names no item. Restore that cell, or delete the row.")
    guess = closest(cell, ids) if len(ids) < 10_000 else None
    remedy = f'Did you mean "{guess}"? If' if guess else "Restore that cell. If"
    raise InputError(
        f'the suite has no item "{cell[:80]}". {remedy} the item is gone, delete the row.'
    )


def _unescaped(cell: str) -> str:
    return cell[1:] if re.match(r"'[^']*$", cell) else cell


def _is_blank(cell: str, item: Item) -> bool:
    """As a target, "?" would make both answers wrong, and so hide a loss."""
    offered = (name.casefold() for name in (*item.labels, *item.choices))
    return not cell or (bool(_SKIPPED.fullmatch(cell)) and cell.casefold() not in offered)


def _check_target(item: Item, other: Item, others_place: str) -> None:
    """`other` is the same item, with the target that it was given first."""
    key, earlier = (AnswerKey.of(with_target(it, it.target)) for it in (item, other))
    key.check()
    if item.tools:
        key.check_tools(item.tools)
    if key.accepted[0] != earlier.accepted[0]:
        raise InputError(
            f'the item "{item.id}" has the target "{item.target}" here, and "{other.target}" in '
            f"{others_place}. Keep one of them."
        )
