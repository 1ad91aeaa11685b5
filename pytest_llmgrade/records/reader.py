"""Read a run record. Only an index is held in memory; transcripts stay on disk."""

import gzip
import json
import os
import re
import tempfile
import weakref
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

from .._util.files import is_compressed
from ..errors import InputError
from ..names import TrialKey
from ..types import Preference, Trial
from .format import (
    FORMAT,
    TRIES,
    VERSION,
    Line,
    digest,
    key_of,
    preference_from,
    trial_from,
    type_of,
)
from .selection import Selection
from .upgrade import upgraded_end, upgraded_header, upgraded_trial

MOST_LINE_BYTES = 256_000_000

_OPENING = b'{"type": "run"'
_UNREADABLE = (OSError, EOFError, zlib.error)
_REMEDY = "Restore the file, or delete the line; --llm-resume then runs its trial again."


def is_record(path: Path) -> bool:
    return _has_format(path, FORMAT)


def is_stored_run(path: Path) -> bool:
    """A record or a compact baseline."""
    return _has_format(path, r"llmgrade-\w+")


def _has_format(path: Path, name: str) -> bool:
    return re.search(rf'"format": ?"{name}"'.encode(), _head(path)) is not None


def holds_nothing(path: Path) -> bool:
    """Whether it is a record that a kill or a full disk stopped within its first line."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        line = file.readline(MOST_LINE_BYTES)
    return _OPENING.startswith(line[: len(_OPENING)]) and not line.endswith(b"\n")


def _head(path: Path) -> bytes:
    with suppress(*_UNREADABLE):
        if path.is_file():  # reading a pipe would wait
            with gzip.open(path) if is_compressed(path) else path.open("rb") as file:
                return file.read(200)
    return b""


def _bounded_lines(file: IO[bytes] | gzip.GzipFile) -> Iterator[bytes]:
    return iter(lambda: file.readline(MOST_LINE_BYTES + 1), b"")


class Record:
    """Of several lines for one trial, the last counts."""

    def __init__(self, path: Path) -> None:
        self.path = self.plain = path
        self.models: dict[str, Line] = {}
        self.header: Line = {}  # the last one
        self.end: Line = {}  # the last header's, if it has one
        self.selection = Selection()
        self.base_urls: dict[str, dict[str, None]] = {}  # each model's, over all resumes
        self.batches: list[Line] = []  # what was handed to a provider's Batch API
        self.preferences: dict[TrialKey, Preference] = {}
        self.second_tries: dict[TrialKey, Trial] = {}
        self._errors: set[TrialKey] = set()
        self.started = ""  # when, in UTC, before any resume
        self.complete = False
        self.size = 0
        self.whole_bytes = 0  # the size, less a last line that a kill tore
        self._header_offset = 0
        self._owed: dict[str, int] = {}  # tests that were selected, and are not known to have run
        self._offsets: dict[TrialKey, int] = {}
        self._suites: dict[str, dict[str, None]] = {}  # whole names, by their last part
        try:
            for number, raw in enumerate(self._raw_lines(), start=1):
                self.size += len(raw)
                self._index(raw, number)
        except _UNREADABLE as error:
            raise InputError(
                f"{path}: cannot read the run record: {getattr(error, 'strerror', '') or error}.\n"
                "  Give the file that --llm-save wrote, or one under .llmgrade/."
            ) from None
        if not self.header:
            raise InputError(f"{path}: the run record is empty. Start the run again.")

    def _raw_lines(self) -> Iterator[bytes]:
        if not is_compressed(self.path):
            with self.path.open("rb") as file:
                yield from _bounded_lines(file)
            return
        # Trials are looked up by their place in the file, which gzip is slow to reach.
        handle, name = tempfile.mkstemp(".jsonl")
        self.plain = Path(name)
        weakref.finalize(self, self.plain.unlink, missing_ok=True)
        with os.fdopen(handle, "wb") as plain, gzip.open(self.path) as packed:
            for raw in _bounded_lines(packed):
                yield raw
                plain.write(raw)

    def _index(self, raw: bytes, number: int) -> None:
        where = f"{self.path}:{number}"
        if len(raw) > MOST_LINE_BYTES:
            raise InputError(
                f"{where}: a line of a run record may hold at most {MOST_LINE_BYTES:,} bytes.\n"
                f"  {_REMEDY}"
            )
        line = None
        try:
            if raw.strip():
                line = json.loads(raw)
                self._note(line)
        except InputError:
            raise
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            is_ours = self.header or (isinstance(line, dict) and line.get("format") == FORMAT)
            if not is_ours:
                raise InputError(f"{self.path}: this is not a run record of llmgrade.") from None
            if line is None and not raw.endswith(b"\n"):
                return  # a kill tore it
            raise InputError(
                f"{where}: this line of the run record is damaged, or does not hold what its "
                f"`type` says.\n  {_REMEDY}"
            ) from None
        self.whole_bytes += len(raw)

    def _note(self, line: Line) -> None:
        """Raises ValueError or KeyError for a line that is not of its type."""
        if line["type"] == "run":
            self._note_header(line)
        elif not self.header:
            raise ValueError
        elif line["type"] in TRIES:
            self._note_trial(upgraded_trial(line))
        elif line["type"] == "end":
            self._note_end(upgraded_end(line, self.header, self._offsets))
        elif line["type"] == "preference":
            self.preferences[key_of(line)] = replace(preference_from(line), judge_calls=())
        elif line["type"] == "batch" and "file" in line:
            self.batches.append(line)
        else:
            raise ValueError

    def _note_header(self, line: Line) -> None:
        if line["format"] != FORMAT:
            raise ValueError
        if line["version"] > VERSION:
            raise InputError(
                f"{self.path}: the record has format version {line['version']}, and this "
                f"release reads up to {VERSION}. Upgrade pytest-llmgrade."
            )
        header = upgraded_header(line)
        self.second_tries.clear()  # a resume makes its own
        self.models.update({model["label"]: model for model in header["models"]})
        for name, count in header["selected"].items():
            self._owed[name] = max(count, self._owed.get(name, 0))
        for model in header["models"]:
            if url := model["identity"].get("base_url"):
                self.base_urls.setdefault(model["label"], {})[url] = None
        self.selection = self.selection.resumed_by(Selection.from_stored(header["selection"]))
        self.started = self.started or str(header["time"])
        self.header, self.end, self.complete = header, {}, False
        self._header_offset = self.whole_bytes

    def _note_trial(self, line: Line) -> None:
        trial = trial_from(line)
        key = trial.key
        if line["type"] != type_of(trial, line["try"]):
            raise ValueError
        if line["type"] == "second_try":
            if key not in self._offsets:
                raise ValueError
            self.second_tries[key] = trial
        else:
            self._offsets[key] = self.whole_bytes
            if trial.error is None:
                self._errors.discard(key)
            else:
                self._errors.add(key)
            self._suites.setdefault(key.suite.rpartition("/")[2], {})[key.suite] = None

    def _note_end(self, end: Line) -> None:
        self.end = end
        if end["complete"] is True:
            self._settle_what_was_selected()
            self.complete = not self._owed and len(self._offsets) >= end["trials"]

    def _settle_what_was_selected(self) -> None:
        """To finish a part of a stopped run is not to finish that run."""
        header = self.header
        whole = header["whole"] if header["limit"] is None else ()
        for name, count in header["selected"].items():
            if name in whole or count >= self._owed.get(name, 0):
                self._owed.pop(name, None)

    def find(self, key: TrialKey, request: Mapping[str, Any]) -> Trial | None:
        """The trial, or that with the same request under a name with other folders.

        A suite's name gains a folder once another file of the project has it too.
        """
        if key in self._offsets:
            return self.get(key)
        name = key.suite.rpartition("/")[2]
        renamed = (self.get(key._replace(suite=suite)) for suite in self._suites.get(name, ()))
        return next(
            (trial for trial in renamed if trial and digest(trial.request) == digest(request)), None
        )

    def get(self, key: TrialKey) -> Trial | None:
        if key not in self._offsets:
            return None
        with self.plain.open("rb") as file:
            file.seek(self._offsets[key])
            return trial_from(upgraded_trial(json.loads(file.readline())))

    @property
    def has_work_left(self) -> bool:
        """Whether a resume would finish this run, and not just repeat it."""
        return bool(not self.complete or self._errors or self.end["unjudged_pairs"])

    def is_old(self, key: TrialKey) -> bool:
        """Whether the trial is from before the last resume."""
        return self._offsets[key] < self._header_offset

    def keys(self) -> Iterator[TrialKey]:
        return iter(self._offsets)

    def lines(self) -> Iterator[Line]:
        """The line that counts for each trial."""
        with self.plain.open("rb") as file:
            for offset in self._offsets.values():
                file.seek(offset)
                yield upgraded_trial(json.loads(file.readline()))

    def __iter__(self) -> Iterator[Trial]:
        return map(trial_from, self.lines())
