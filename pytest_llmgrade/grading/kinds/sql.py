"""An SQL query. It is right if it gives the same rows as the target's, on the item's database."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from ..._util.database import QueryError, Rows
from ...errors import InputError, ItemError
from ...types import Reply, Scored
from ..databases import open_database
from ..question import Question
from ..text.sql_text import spelling
from ..values.row_order import in_this_order, is_ordered, stretches
from ..values.rows import Stretch, Table, first_difference, fits
from .base import Kind, Reading
from .sql_reader import Queries, read_queries, read_text

Select = Callable[[str], Rows]

_MOST_QUERIES = 5


class Sql(Kind):
    name = "sql"
    _form = "the SQLite query"
    _slow = True
    _in_prose = False
    _contracts: ClassVar[Mapping[str, str]] = {
        "sql": "sql_block",
        "exact": "bare_query",
        **dict.fromkeys(("json", "pattern", "tool"), "submission"),
    }
    _malformed = ("open_block", "field", "tool_call")
    _only_words = "no_query"

    def parse(self, text: str, question: Question) -> Queries | None:
        reading = read_text(text.strip())
        return reading.value if reading and reading.rule in self._contracts.values() else None

    def _value(self, raw: str, question: Question) -> Queries | None:
        return self.parse(raw, question)  # its * and _ are no markup

    def _target(self, target: Any, question: Question) -> str:
        reading = read_text(target.strip()) if isinstance(target, str) else None
        if not (reading and reading.value and len(reading.value.texts) == 1):
            raise InputError(f'the target "{str(target)[:80]}" is not one SQL query. Correct it.')
        return str(reading.value)

    def _try_target(self, target: str, question: Question) -> None:
        try:
            _target_rows(target, _select_on(question))
        except ItemError as error:
            raise InputError(str(error)) from None

    def _read(self, reply: Reply, question: Question) -> Reading:
        return read_queries(reply)

    def _run(self, answer: Queries, targets: Sequence[str], question: Question) -> Scored:
        select = _select_on(question)
        wanted = {target: _target_rows(target, select) for target in targets}
        if len(answer.texts) > _MOST_QUERIES:
            return Scored(held=False, note=f"the reply offers over {_MOST_QUERIES} queries")
        results = [_result(query, wanted, select, question) for query in answer.texts]
        if len({result["held"] for result in results}) > 1:
            return Scored(held=None, note="the reply offers several queries, and not all are right")
        if answer.is_among_words and "syntax error" in results[-1].get("note", ""):
            return Scored(held=None, note="the grader cannot tell where the query ends")
        if answer.may_be_withdrawn and results[-1]["held"]:
            return Scored(held=None, note="the query is right, but the reply may take it back")
        return results[-1]


def repeats_a_query(text: str, targets: Sequence[Any], *, is_cut_off: bool) -> bool | None:
    """With no database, only the very same query is known to be right."""
    reading = read_text(text.strip(), is_cut_off=is_cut_off)
    if not (reading and reading.value):
        return False
    is_same = set(map(spelling, reading.value.texts)) <= {spelling(str(t)) for t in targets}
    return None if is_same and reading.value.may_be_withdrawn else is_same


def _select_on(question: Question) -> Select:
    if question.database is None:
        raise InputError(
            "the kind sql needs `database`: an SQLite file, or a .sql script. Give it."
        )
    return partial(open_database(question.database).select, most_rows=question.database.max_rows)


def _target_rows(target: str, select: Select) -> Rows:
    try:
        result = select(target)
    except QueryError as error:
        remedy = "Raise `max_seconds` under `database`" if "stopped" in str(error) else "Correct it"
        raise InputError(f"the target fails: {str(error).rstrip('.')}. {remedy}.") from None
    if result.more:
        raise InputError(
            f"the target's result is past the limit after {len(result.rows):,} rows. Narrow it, or "
            "raise `max_rows` under `database`."
        )
    return result


def _result(query: str, wanted: dict[str, Rows], select: Select, question: Question) -> Scored:
    """By the target that is kindest to the query."""
    try:
        given = select(query)
    except QueryError as error:
        return Scored(held=False, note=f"the query fails: {error}")
    if spelling(query) in map(spelling, wanted):
        return Scored(held=True)
    results = []
    for target, rows in wanted.items():
        if difference := _difference(given, target, rows, select, question.tolerance):
            results.append(Scored(held=False, note=difference))
        elif len(rows.rows) <= 1 and not any(cell for row in rows.rows for cell in row):
            note = "both queries find nothing, as a wrong one would. Add rows that the target finds"
            results.append(Scored(held=None, note=note))
        else:
            return Scored(held=True)
    return min(results, key=lambda result: result["held"] is False)


def _difference(
    given: Rows, target: str, wanted: Rows, select: Select, tolerance: str | None
) -> str | None:
    if wanted.reads_a_table and not given.reads_a_table:
        return "the query reads no table"
    if len(given.columns) != len(wanted.columns):
        return f"{_counted(len(given.columns), 'column')}, expected {len(wanted.columns)}"
    if given.more or len(given.rows) != len(wanted.rows):
        count = ("over " if given.more else "") + _counted(len(given.rows), "row")
        return (
            f"{count}, expected {len(wanted.rows):,}: {first_difference(given.rows, wanted.rows)}"
        )

    def has(rows: list[Stretch]) -> bool:
        return fits(Table(given.columns, given.rows), wanted.columns, rows, tolerance)

    if not wanted.rows:
        return None
    if is_ordered(target) and (
        has(in_this_order(wanted.rows)) or has(stretches(target, wanted, select))
    ):
        return None
    if not has([Stretch(len(wanted.rows), wanted.rows)]):
        return f"other rows: {first_difference(given.rows, wanted.rows)}"
    return "the right rows, in the wrong order" if is_ordered(target) else None


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
