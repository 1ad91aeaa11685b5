"""An SQLite database on which a model's queries can read, within limits, and do nothing else."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import InputError, ItemError
from .database_files import built_from, is_script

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
_MOST_RESULT_SIZE = 20_000_000  # characters and bytes, and a few for each cell
_CELL_SIZE = 8
# The file or the machine is at fault, and not the query.
_OUTAGES = tuple(
    f"SQLITE_{name}"
    for name in ("CANTOPEN", "CORRUPT", "IOERR", "NOTADB", "BUSY", "LOCKED", "FULL", "READONLY_")
)


class QueryError(ValueError):
    """The query is at fault. The message is for the model."""


class Rows(NamedTuple):
    columns: list[str]
    rows: list[tuple[Any, ...]]
    more: bool  # a limit has left some out
    reads_a_table: bool


class Database:
    """An SQLite file, or the script that builds one."""

    def __init__(self, path: Path, max_seconds: float) -> None:
        self._path, self._max_seconds = path.resolve(), max_seconds
        if not path.is_file():
            raise InputError(f"{path} does not exist. Give the path of an SQLite file.")
        self._image = built_from(self._path) if is_script(path) else None
        try:
            with closing(self._connect()) as connection:
                listed = connection.execute(
                    "SELECT t.name, t.sql, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
                    " WHERE t.type IN ('table', 'view') AND t.name NOT GLOB 'sqlite_*'"
                ).fetchall()
        except sqlite3.Error as error:
            raise InputError(f"{path} cannot be read as an SQLite file: {error}.") from None
        self.tables: dict[str, list[str]] = {}
        for table, _, column in listed:
            self.tables.setdefault(table, []).append(column)
        if not self.tables:
            raise InputError(f"{path} has no tables. Give the SQLite file that holds the data.")
        self.schema = "\n".join(dict.fromkeys(f"{statement};" for _, statement, _ in listed))

    def outline(self) -> str:
        return "\n".join(f"{name}({', '.join(columns)})" for name, columns in self.tables.items())

    def _connect(self) -> sqlite3.Connection:
        if self._image is None:
            return sqlite3.connect(f"{self._path.as_uri()}?mode=ro", uri=True, isolation_level=None)
        connection = sqlite3.connect(":memory:", isolation_level=None)
        connection.deserialize(self._image)
        return connection

    def select(self, query: str, most_rows: int, values: Sequence[Any] = ()) -> Rows:
        """Raises QueryError, or ItemError if the database cannot be read."""
        tables_read: set[str | None] = set()
        try:
            with closing(self._connect()) as connection:
                self._restrict(connection, tables_read)
                cursor = connection.execute(query, values)
                return _fetch(cursor, most_rows, reads_a_table=bool(tables_read))
        except (sqlite3.Error, ValueError, OverflowError) as error:
            code = getattr(error, "sqlite_errorname", "")
            if code.startswith(_OUTAGES):
                raise ItemError(f"{self._path} cannot be read: {error}") from None
            if code == "SQLITE_INTERRUPT":
                raise QueryError(f"the query was stopped after {self._max_seconds:g} s") from None
            if code == "SQLITE_AUTH" or "not authorized" in str(error):
                raise QueryError("the database is read-only: only SELECT is allowed") from None
            raise QueryError(str(error)) from None

    def _restrict(self, connection: sqlite3.Connection, tables_read: set[str | None]) -> None:
        connection.text_factory = lambda data: data.decode(errors="backslashreplace")
        # The first use of a virtual table declares it, which the authorizer would take for a write.
        connection.execute("SELECT 1 FROM json_each('[]'), json_tree('[]')").fetchall()
        for limit, value in _LIMITS.items():
            connection.setlimit(limit, value)
        connection.set_authorizer(partial(_authorize, tables_read))
        # Processor time, so that a busy machine does not fail a sound query.
        deadline = time.thread_time() + self._max_seconds
        connection.set_progress_handler(
            lambda: time.thread_time() > deadline, _STEPS_BETWEEN_CHECKS
        )


def _authorize(
    tables_read: set[str | None], action: int, first: str | None, second: str | None, *_: str | None
) -> int:
    if action == sqlite3.SQLITE_READ:
        tables_read.add(first)
    is_function = action == sqlite3.SQLITE_FUNCTION and second not in _UNSAFE_FUNCTIONS
    return sqlite3.SQLITE_OK if action in _READING or is_function else sqlite3.SQLITE_DENY


def _fetch(cursor: sqlite3.Cursor, most_rows: int, *, reads_a_table: bool) -> Rows:
    if cursor.description is None:
        raise QueryError("the query is empty")
    columns = [column[0] for column in cursor.description]
    rows: list[tuple[Any, ...]] = []
    size = 0
    for row in cursor:
        if len(rows) == most_rows or size > _MOST_RESULT_SIZE:
            return Rows(columns, rows, True, reads_a_table)
        rows.append(row)
        size += _CELL_SIZE * len(row) + sum(len(c) for c in row if isinstance(c, str | bytes))
    return Rows(columns, rows, False, reads_a_table)


def is_valid_syntax(query: str) -> bool:
    """It is compiled against no tables, and never run."""
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.execute(f"EXPLAIN {query}")
        except (sqlite3.Error, ValueError) as error:
            return str(error).startswith("no such")
    return True
