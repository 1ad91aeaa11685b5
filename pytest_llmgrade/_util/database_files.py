"""Hash a database's file, and build a database from a script. Each is done once for a version."""

import hashlib
import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from functools import lru_cache
from pathlib import Path

from ..errors import InputError

_MOST_SCRIPT_MEGABYTES = 256  # of the script, and of what it builds
_MOST_SCRIPT_SECONDS = 60
_PAGE_BYTES = 4096
_CLOCK_TICK = 2  # seconds, on the coarsest file systems

_SEMICOLON_OR_QUOTED = re.compile(r"""'[^']*'|"[^"]*"|--[^\n]*|/\*.*?\*/|;""", re.DOTALL)
_BLANKS_AND_COMMENTS = re.compile(r"(?:\s|--[^\n]*)*+")


def is_script(path: Path) -> bool:
    return path.suffix.lower() == ".sql"


def content_hash(path: Path) -> str:
    try:
        return _content_hash(path, _version(path))
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None


def built_from(script: Path) -> bytes:
    """The database that a script makes, as the bytes of its file."""
    try:
        return _built_from(script, _version(script))
    except OSError as error:
        raise InputError(f"{script} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError(f"{script} is not UTF-8 text. Save it as UTF-8.") from None


def _files(path: Path) -> list[Path]:
    """The latest rows may still be in the write-ahead log."""
    log = path.with_name(f"{path.name}-wal")
    return [path, log] if log.is_file() and log.stat().st_size else [path]


def _version(path: Path) -> object:
    """A file that has only just changed can change again with no new time, so it equals nothing."""
    stats = [file.stat() for file in _files(path)]
    if any(abs(time.time() - stat.st_mtime) < _CLOCK_TICK for stat in stats):
        return object()
    return tuple((stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size) for stat in stats)


@lru_cache(maxsize=1024)
def _content_hash(path: Path, version: object) -> str:
    sha256 = hashlib.sha256()
    for file in _files(path):
        with file.open("rb") as opened:
            hashlib.file_digest(opened, lambda: sha256)
    return sha256.hexdigest()


@lru_cache(maxsize=4)
def _built_from(script: Path, version: object) -> bytes:
    most_bytes = _MOST_SCRIPT_MEGABYTES << 20
    if script.stat().st_size > most_bytes:
        raise InputError(f"{script} is over {_MOST_SCRIPT_MEGABYTES} MB. Give an SQLite file.")
    text = script.read_text(encoding="utf-8-sig")
    if "\0" in text:
        raise InputError(f"{script} is not a script. If it is an SQLite file, end its name in .db")
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)  # so it can write no file
        connection.execute(f"PRAGMA page_size = {_PAGE_BYTES}")
        connection.execute(f"PRAGMA max_page_count = {most_bytes // _PAGE_BYTES}")
        connection.execute("PRAGMA user_version = 0")  # with no page, it cannot be serialized
        deadline = time.thread_time() + _MOST_SCRIPT_SECONDS
        connection.set_progress_handler(lambda: time.thread_time() > deadline, 10_000)
        for start, end in _statements(text):
            try:
                connection.execute(text[start:end])
            except (sqlite3.Error, ValueError) as error:
                blanks = _BLANKS_AND_COMMENTS.match(text, start)
                line = text.count("\n", 0, blanks.end() if blanks else start) + 1
                raise InputError(
                    f"{script}:{line}: SQLite cannot run this statement: {error}. Correct it, or "
                    "give an SQLite file."
                ) from None
        connection.commit()
        return connection.serialize()


def _statements(text: str) -> Iterator[tuple[int, int]]:
    """They are run one by one, so that an error has a line."""
    start = 0
    for mark in _SEMICOLON_OR_QUOTED.finditer(text):
        if mark[0] == ";" and sqlite3.complete_statement(text[start : mark.end()]):
            yield start, mark.end()
            start = mark.end()
    yield start, len(text)
