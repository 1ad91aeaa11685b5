"""Append to a run record, so that a killed run loses nothing that it had finished."""

import json
import os
import shutil
import threading
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from ..errors import FatalError, InputError
from ..version import __version__
from .format import FORMAT, VERSION, Line
from .reader import Record


class RecordWriter:
    """Safe to call from several threads."""

    def __init__(self, path: Path, resumed: Record | None = None) -> None:
        """Refuses a taken path at once, but touches nothing until `start`."""
        self.path = path
        self._resumed = resumed
        self._in_place = resumed is not None and resumed.path.resolve() == path.resolve()
        self._has_trials = resumed is not None
        self._lock = threading.Lock()
        if path.exists() and not self._in_place:
            raise InputError(
                f"{path} exists, and a run record is never overwritten.\n"
                f"  Save under a new file name, or finish that run with --llm-resume={path}"
            )

    def start(self, **header: Any) -> None:
        try:
            self._prepare()
            self._file = self.path.open("ab", buffering=0)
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

    def _prepare(self) -> None:
        if not self._in_place:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(exist_ok=False)
            if self._resumed:
                shutil.copyfile(self._resumed.path, self.path)
        if self._resumed:
            os.truncate(self.path, self._resumed.whole_bytes)
            with self.path.open("r+b") as file:
                file.seek(-1, os.SEEK_END)
                if file.read(1) != b"\n":
                    file.write(b"\n")

    def write(self, line: Line) -> None:
        text = json.dumps(line, ensure_ascii=False, default=_plain) + "\n"
        # A lone surrogate in a reply becomes the JSON escape that stands for it.
        data = text.encode("utf-8", "backslashreplace")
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
            self._has_trials |= line["type"] not in ("run", "end")

    def close(self, *, complete: bool) -> None:
        with suppress(FatalError):  # without its last line, a record just counts as unfinished
            self.write({"type": "end", "time": _now(), "complete": complete})
        self._file.close()
        if not self._has_trials:
            self.path.unlink(missing_ok=True)  # it would only block the next try


def fresh_path(folder: Path) -> Path:
    """A name that two runs in one folder cannot share."""
    return folder / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.urandom(3).hex()}.jsonl"


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def as_json(value: Any) -> str:
    return json.dumps(value, default=_plain)


def _plain(value: Any) -> Any:
    return sorted(value, key=str) if isinstance(value, set | frozenset) else str(value)
