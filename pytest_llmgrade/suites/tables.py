"""Read CSV and TSV as spreadsheets save them: any separator, a title on top, empty rows."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from .._util.files import read_text, shown
from .._util.patterns import regex
from ..errors import InputError

_SEPARATORS = ",\t;|"
_FORMULA_ERRORS = {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!"}
_SUM = regex(r"(?:grand )?totals?:?", re.IGNORECASE)
_MOST_TITLE_ROWS = 20
_MOST_CELL_CHARACTERS = 64_000_000


@lru_cache(maxsize=1024)
def column_key(name: str) -> str:
    """What is left of a column's name when letter case and spacing do not count."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


def read_table(path: Path, columns: Collection[str]) -> Iterator[tuple[str, dict[str, str], str]]:
    """Each row's FILE:LINE, cells and separator. The header is the row with most of `columns`."""
    return rows_in(read_text(path), shown(path), columns)


def header_in(text: str, columns: Collection[str]) -> tuple[list[str], str]:
    """Its cells, and their separator."""
    separator, skipped = _find_header(text[:200_000], set(map(column_key, columns)))
    return next(islice(_reader(text, separator), skipped, None), []), separator


def _reader(text: str, separator: str, *, strict: bool = False) -> Any:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def rows_in(
    text: str, name: str, columns: Collection[str]
) -> Iterator[tuple[str, dict[str, str], str]]:
    csv.field_size_limit(max(csv.field_size_limit(), _MOST_CELL_CHARACTERS))
    wanted = set(map(column_key, columns))
    separator, skipped = _find_header(text[:200_000], wanted)
    reader = _reader(text, separator, strict=True)
    header: list[str] = []
    line = 1
    try:
        for index, cells in enumerate(reader):
            cells = [cell.strip() for cell in cells]
            if index == skipped:
                header = _checked_header(cells, f"{name}:{line}")
            elif index > skipped and any(cells) and cells != header:
                _check_row(cells, header, separator, f"{name}:{line}")
                padded = cells + [""] * (len(header) - len(cells))
                values = {key: cell for key, cell in zip(header, padded, strict=False) if key}
                _check_values(values, wanted, f"{name}:{line}")
                yield f"{name}:{line}", values, separator
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{name}:{line}: this row's quotes do not pair up ({error}).\n"
            '  Put quotes around the whole cell, and write each quote inside it twice: ""'
        ) from None


def _find_header(text: str, wanted: set[str]) -> tuple[str, int]:
    best, found = (-1, False, 0, 0), (",", 0)
    for separator in _SEPARATORS:
        for index, cells in enumerate(islice(_reader(text, separator), _MOST_TITLE_ROWS + 1)):
            names = [column_key(cell) for cell in cells if cell.strip()]
            rank = (len(wanted.intersection(names)), len(names) > 1, -index, len(names))
            if names and rank > best:
                best, found = rank, (separator, index)
    return found


def _checked_header(cells: list[str], where: str) -> list[str]:
    seen: set[str] = set()
    for cell in filter(None, cells):
        if column_key(cell) in seen:
            raise InputError(f'{where}: two columns are named "{cell}". Rename one.')
        seen.add(column_key(cell))
    return cells


def _check_row(cells: list[str], header: list[str], separator: str, where: str) -> None:
    lines = separator.join(cells).split("\n") if separator == "\t" else []
    if len(lines) > 1 < len(header) and all(line.count("\t") == len(header) - 1 for line in lines):
        raise InputError(
            f"{where}: a quote here joins {len(lines)} lines that each look like a row.\n"
            '  If the quote is text, put quotes around that cell, and write it twice: ""'
        )
    if any(cells[len(header) :]):
        raise InputError(
            f"{where}: this row has {len(cells)} cells, and the header has {len(header)}.\n"
            f"  Put quotes around any cell that holds {separator!r}."
        )


def _check_values(values: dict[str, str], wanted: set[str], where: str) -> None:
    """What a spreadsheet has added would be graded as an answer."""
    cells = list(values.values())
    if cells and _SUM.fullmatch(cells[0]) and "" in cells:
        raise InputError(
            f'{where}: "{cells[0]}" looks like a row of sums. Delete it, or fill it in.'
        )
    for column, cell in values.items():
        if cell in _FORMULA_ERRORS and column_key(column) in wanted:
            raise InputError(
                f'{where}: {column} is "{cell}", which is a failed formula. Restore the value.\n'
                "  If that text is meant, use a .jsonl file."
            )


def as_cell(text: str) -> str:
    """A spreadsheet would run a cell that starts with one of these as a formula."""
    return f"'{text}" if re.match(r"'*[=+\-@\t\r]", text) else text
