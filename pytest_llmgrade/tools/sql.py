"""A read-only SQL tool over an SQLite file."""

import json
import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import InputError, RequestError

_READING = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE)
_UNSAFE_FUNCTIONS = ("load_extension", "fts3_tokenizer")
# A single function call cannot be interrupted, so these keep each one short.
_LIMITS = {
    sqlite3.SQLITE_LIMIT_LENGTH: 1_000_000,
    sqlite3.SQLITE_LIMIT_SQL_LENGTH: 50_000,
    sqlite3.SQLITE_LIMIT_LIKE_PATTERN_LENGTH: 500,
    sqlite3.SQLITE_LIMIT_COLUMN: 500,
    sqlite3.SQLITE_LIMIT_ATTACHED: 0,
}
_STEPS_BETWEEN_CHECKS = 1000
_MOST_RESULT_CHARACTERS = 2_000_000
_BROKEN_FILE = ("SQLITE_CANTOPEN", "SQLITE_CORRUPT", "SQLITE_IOERR", "SQLITE_NOTADB", "SQLITE_BUSY")


class QueryError(ValueError):
    """The query is at fault. The message is for the model."""


class Rows(NamedTuple):
    columns: list[str]
    rows: list[list[Any]]
    more: bool


class Database:
    def __init__(self, path: Path, max_seconds: float) -> None:
        self._path, self._max_seconds = path.resolve(), max_seconds
        if not path.is_file():
            raise InputError(f"{path} does not exist. Give the path of an SQLite file.")
        try:
            with closing(self._connect()) as connection:
                listed = connection.execute(
                    "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c "
                    "WHERE t.type IN ('table', 'view') AND t.name NOT GLOB 'sqlite_*'"
                ).fetchall()
        except sqlite3.Error as error:
            raise InputError(f"{path} cannot be read as an SQLite file: {error}.") from None
        self.tables: dict[str, list[str]] = {}
        for table, column in listed:
            self.tables.setdefault(table, []).append(column)
        if not self.tables:
            raise InputError(f"{path} has no tables. Give the SQLite file that holds the data.")

    def outline(self) -> str:
        return "\n".join(f"{name}({', '.join(columns)})" for name, columns in self.tables.items())

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(f"{self._path.as_uri()}?mode=ro", uri=True, isolation_level=None)

    def select(self, query: str, most_rows: int, values: Sequence[Any] = ()) -> Rows:
        try:
            with closing(self._connect()) as connection:
                self._restrict(connection)
                return _fetch(connection.execute(query, values), most_rows)
        except (sqlite3.Error, ValueError, OverflowError) as error:
            code = getattr(error, "sqlite_errorname", "")
            if code.startswith(_BROKEN_FILE):  # no query of the model's can cause these
                raise RequestError(f"{self._path} cannot be read: {error}") from None
            if code == "SQLITE_INTERRUPT":
                raise QueryError(f"the query was stopped after {self._max_seconds:g} s") from None
            if code == "SQLITE_AUTH" or "not authorized" in str(error):
                raise QueryError("the database is read-only: only SELECT is allowed") from None
            raise QueryError(str(error)) from None

    def _restrict(self, connection: sqlite3.Connection) -> None:
        connection.text_factory = lambda data: data.decode(errors="replace")
        # The first use of a virtual table declares it, which the authorizer would take for a write.
        connection.execute("SELECT 1 FROM json_each('[]'), json_tree('[]')").fetchall()
        for limit, value in _LIMITS.items():
            connection.setlimit(limit, value)
        connection.set_authorizer(_authorize)
        # Processor time, so that a busy machine does not fail a sound query.
        deadline = time.thread_time() + self._max_seconds
        connection.set_progress_handler(
            lambda: time.thread_time() > deadline, _STEPS_BETWEEN_CHECKS
        )


def _authorize(action: int, first: str | None, second: str | None, *_: str | None) -> int:
    is_function = action == sqlite3.SQLITE_FUNCTION and second not in _UNSAFE_FUNCTIONS
    return sqlite3.SQLITE_OK if action in _READING or is_function else sqlite3.SQLITE_DENY


def _fetch(cursor: sqlite3.Cursor, most_rows: int) -> Rows:
    if cursor.description is None:
        raise QueryError("the query is empty")
    columns = [column[0] for column in cursor.description]
    rows: list[list[Any]] = []
    size = 0
    for row in cursor:
        if len(rows) == most_rows or size > _MOST_RESULT_CHARACTERS:
            return Rows(columns, rows, True)
        rows.append([f"<{len(cell)} bytes>" if isinstance(cell, bytes) else cell for cell in row])
        size += sum(len(cell) for cell in row if isinstance(cell, str))
    return Rows(columns, rows, False)


def sql_tool(
    path: str | os.PathLike[str], *, max_rows: int = 50, max_seconds: float = 5
) -> Callable[[str], str]:
    """Make the tool `run_sql`, which reads an SQLite file and can do nothing else.

    Args:
        path: The SQLite file.
        max_rows: The most rows that the model is shown.
        max_seconds: After this time a query is stopped, and the model is told so.

    Raises:
        InputError: The file is no SQLite database.
    """
    database = Database(Path(path), max_seconds)

    def run_sql(query: str) -> str:
        columns, rows, more = database.select(query, max_rows)
        note = {"note": f"only the first {len(rows)} rows are shown"} if more else {}
        return json.dumps({**note, "columns": columns, "rows": rows}, ensure_ascii=False)

    run_sql.__doc__ = (
        f"Run one SQLite SELECT query, and get up to {max_rows} rows. The tables are:\n"
        f"{database.outline()}"
    )
    return run_sql
