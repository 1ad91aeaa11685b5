"""The database of an item of the kind sql."""

import os
from contextlib import suppress
from pathlib import Path

from .._util.database import Database
from .._util.database_files import content_hash
from ..errors import InputError, ItemError
from ..types import DatabaseFile

MAX_SECONDS, MAX_ROWS = 10.0, 100_000


def find_database(
    path: str | os.PathLike[str],
    folder: Path,
    max_seconds: float = MAX_SECONDS,
    max_rows: int = MAX_ROWS,
) -> DatabaseFile:
    """Raises InputError unless it can be read."""
    file = folder / Path(path).expanduser()
    Database(file, max_seconds)
    file = file.resolve()
    stored = file.as_posix()
    with suppress(ValueError):  # it is on another drive
        stored = Path(os.path.relpath(file)).as_posix()
    return DatabaseFile(stored, content_hash(file), max_seconds, max_rows, file)


def open_database(named: DatabaseFile) -> Database:
    """Raises ItemError unless it is there, with the content that the item was made with."""
    file = (named.file or Path(named.path)).resolve()
    try:
        database = Database(file, named.max_seconds)
        if content_hash(file) != named.sha256:
            raise InputError(f"{file} has changed since the run began. Restore it, or run again.")
    except InputError as error:
        raise ItemError(str(error)) from None
    return database
