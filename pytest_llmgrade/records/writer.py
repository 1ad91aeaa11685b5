"""Append to a run record, so that a killed run loses nothing that it had finished."""

import json
import os
import shutil
import sys
import threading
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from .._util.files import is_compressed
from ..errors import FatalError, InputError
from ..version import __version__
from .format import FORMAT, VERSION, Line, key_of
from .reader import Record, holds_nothing


class RecordWriter:
    """Safe to call from several threads."""

    def __init__(
        self, path: Path, resumed: Record | None = None, *, in_place: bool = False
    ) -> None:
        """Refuses a taken path at once, but touches nothing until `start`."""
        self.path = path
        self._resumed, self._in_place = resumed, in_place
        self._trials = set(resumed.keys() if resumed else ())
        self._has_batches = False
        self._lock = threading.Lock()
        if is_compressed(path):
            raise InputError(
                f"{path}: a run record is written a line at a time, so it cannot be compressed.\n"
                "  Give --llm-save a name that does not end in .gz"
            )
        if path.exists() and not in_place:
            raise InputError(
                f"{path} exists, and a run record is never overwritten.\n"
                f"  Save under a new file name, or finish that run with --llm-resume={path}"
            )

    def start(self, **header: Any) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with ExitStack() as unless_ready:
                file = self.path.open("r+b" if self._in_place else "x+b", buffering=0)
                self._file = unless_ready.enter_context(file)
                self._claim()
                self._keep_the_whole_lines()
                unless_ready.pop_all()
        except OSError as error:
            raise InputError(
                f"{self.path}: cannot write the run record: {error.strerror}.\n"
                "  Choose another place with --llm-save=PATH."
            ) from None
        self.write(
            {
                "type": "run",
                "format": FORMAT,
                "version": VERSION,
                "time": _now(),
                "llmgrade": __version__,
                **header,
            }
        )

    def _claim(self) -> None:
        """Two runs that resumed one record would each cut off what the other had added."""
        if self._resumed and self._in_place:
            is_as_read = self.path.stat().st_size == self._resumed.size
        else:
            is_as_read = holds_nothing(self.path)
        if not (_locks(self._file.fileno()) and is_as_read):
            raise InputError(
                f"another run is writing to {self.path}, or has just done so.\n"
                "  Wait for it to end, or go on in a copy with --llm-save=PATH."
            )

    def _keep_the_whole_lines(self) -> None:
        file, resumed = self._file, self._resumed
        if resumed and not self._in_place:
            shutil.copyfile(resumed.plain, self.path)
        file.truncate(resumed.whole_bytes if resumed else 0)
        if resumed:
            file.seek(-1, os.SEEK_END)
            if file.read(1) != b"\n":
                file.write(b"\n")

    def write(self, line: Line) -> None:
        data = _encoded(line)
        with self._lock:
            if self._file.closed:
                raise FatalError(f"the run record {self.path} is closed")
            try:
                while data:
                    data = data[self._file.write(data) :]
            except OSError as error:
                # Nothing may follow a torn line, or it would no longer be the last.
                self._file.close()
                raise FatalError(
                    f"cannot write to the run record {self.path}: {error.strerror}.\n"
                    f"  Make room, then go on with --llm-resume={self.path}"
                ) from None
            if line["type"] in ("trial", "reply"):
                self._trials.add(key_of(line))
            self._has_batches |= line["type"] == "batch"

    def close(self, *, complete: bool, **facts: Any) -> None:
        with suppress(FatalError):  # without its last line, a record just counts as unfinished
            end = {"type": "end", "time": _now(), "complete": complete}
            self.write(end | {"trials": len(self._trials), **facts})
        self._file.close()
        if not (self._trials or self._has_batches or self._resumed):
            self.path.unlink(missing_ok=True)  # it would only block the next try


def _encoded(line: Line) -> bytes:
    text = json.dumps(line, ensure_ascii=False, default=_plain) + "\n"
    # A lone surrogate in a reply becomes the JSON escape that stands for it.
    return text.encode("utf-8", "backslashreplace")


def append(path: Path, line: Line) -> None:
    """To a record whose run is over."""
    try:
        with path.open("ab") as file:
            file.write(_encoded(line))
    except OSError as error:
        raise FatalError(f"cannot write to the run record {path}: {error.strerror}.") from None


def _locks(descriptor: int) -> bool:
    """False if another process has the lock. It ends with its process, even a killed one."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:  # some network file systems have no locks
            return not isinstance(error, BlockingIOError)
    return True


def fresh_path(folder: Path) -> Path:
    """A name that two runs in one folder cannot share."""
    return folder / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.urandom(3).hex()}.jsonl"


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def as_json(value: Any) -> str:
    return json.dumps(value, default=_plain)


def _plain(value: Any) -> Any:
    return sorted(value, key=str) if isinstance(value, set | frozenset) else str(value)
