"""Read a run record. Only an index is held in memory; transcripts stay on disk."""

import gzip
import json
import os
import re
import shutil
import tempfile
import weakref
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..names import TrialKey
from ..types import Preference, Trial
from .format import FORMAT, VERSION, Line, digest, key_of, preference_from, trial_from
from .selection import Selection

_OPENING = b'{"type": "run"'
_MOST_HEADER_BYTES = 64 << 20
_UNREADABLE = (OSError, EOFError, zlib.error)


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
        line = file.readline(_MOST_HEADER_BYTES)
    return _OPENING.startswith(line[: len(_OPENING)]) and not line.endswith(b"\n")


def is_compressed(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def _head(path: Path) -> bytes:
    with suppress(*_UNREADABLE):
        if path.is_file():  # reading a pipe would wait
            with gzip.open(path) if is_compressed(path) else path.open("rb") as file:
                return file.read(200)
    return b""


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
        self.started = ""  # when, in UTC, before any resume
        self.complete = False
        self.size = 0
        self.whole_bytes = 0  # the size, less a last line that a kill tore
        self._header_offset = 0
        self._owed: dict[str, int] = {}  # tests that were selected, and are not known to have run
        self._offsets: dict[TrialKey, int] = {}
        self._suites: dict[str, dict[str, None]] = {}  # whole names, by their last part
        try:
            if is_compressed(path):
                self._unpack()
            with self.plain.open("rb") as file:
                for number, raw in enumerate(file, start=1):
                    self.size += len(raw)
                    self._index(raw, number)
        except _UNREADABLE as error:
            raise InputError(
                f"{path}: cannot read the run record: {getattr(error, 'strerror', '') or error}.\n"
                "  Give the file that --llm-save wrote, or one under .llmgrade/."
            ) from None
        if not self.header:
            raise InputError(f"{path}: the run record is empty. Start the run again.")

    def _unpack(self) -> None:
        """Trials are looked up by their place in the file, which gzip is slow to reach."""
        handle, name = tempfile.mkstemp(".jsonl")
        self.plain = Path(name)
        weakref.finalize(self, self.plain.unlink, missing_ok=True)
        with os.fdopen(handle, "wb") as plain, gzip.open(self.path) as packed:
            shutil.copyfileobj(packed, plain)

    def _index(self, raw: bytes, number: int) -> None:
        try:
            if raw.strip():
                self._note(json.loads(raw), first=not self.header)
        except InputError:
            raise
        except (ValueError, KeyError, TypeError, RecursionError):
            if not self.header:
                raise InputError(f"{self.path}: this is not a run record of llmgrade.") from None
            if not raw.endswith(b"\n"):
                return
            raise InputError(
                f"{self.path}:{number}: this line of the run record is damaged.\n"
                "  Delete the line; --llm-resume then runs its trial again."
            ) from None
        self.whole_bytes += len(raw)

    def _note(self, line: Line, *, first: bool) -> None:
        if first or line["type"] == "run":
            if line["format"] != FORMAT:
                raise ValueError
            if line["version"] > VERSION:
                raise InputError(
                    f"{self.path}: the record has format version {line['version']}, and this "
                    f"release reads up to {VERSION}. Upgrade pytest-llmgrade."
                )
            self.models.update({model["label"]: model for model in line["models"]})
            for name, count in line.get("selected", {}).items():
                self._owed[name] = max(count, self._owed.get(name, 0))
            for model in line["models"]:
                if url := model["identity"].get("base_url"):
                    self.base_urls.setdefault(model["label"], {})[url] = None
            self.selection = self.selection.resumed_by(Selection.from_header(line))
            self.started = self.started or str(line.get("time", ""))
            self.header, self.end, self.complete = line, {}, False
            self._header_offset = self.whole_bytes
        elif line["type"] == "end":
            self.end = line
            if line["complete"] is True:
                self._settle_what_was_selected()
                self.complete = not self._owed and self._has_every_line()
        elif line["type"] == "preference":
            self.preferences[key_of(line)] = replace(preference_from(line), judge_calls=())
        elif line["type"] == "second_try":
            self.second_tries[key_of(line)] = trial_from(line)
        elif line["type"] == "batch":
            self.batches.append(line)
        elif line["type"] in ("trial", "reply"):
            key = trial_from(line).key
            self._offsets[key] = self.whole_bytes
            self._suites.setdefault(key.suite.rpartition("/")[2], {})[key.suite] = None

    def _has_every_line(self) -> bool:
        if "trials" in self.end:
            return bool(len(self._offsets) >= self.end["trials"])
        # An older record did not count its trials, but it has the size of each whole suite.
        header = self.header
        whole = () if header.get("limit") or "shard" in header else header.get("whole", ())
        items = Counter(f"{suite}, {model}" for suite, _, model in {k[:3] for k in self._offsets})
        return all(
            items[name] >= suite["items"]
            for suite in header.get("suites", ())
            for name in (f"{suite['name']}, {model}" for model in self.models)
            if name in whole
        )

    def _settle_what_was_selected(self) -> None:
        """To finish a part of a stopped run is not to finish that run."""
        header = self.header
        whole = header.get("whole", ()) if header.get("limit") is None else ()
        for name, count in header.get("selected", {}).items():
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
            return trial_from(json.loads(file.readline()))

    def is_old(self, key: TrialKey) -> bool:
        """Whether the trial is from before the last resume."""
        return self._offsets[key] < self._header_offset

    def keys(self) -> Iterator[TrialKey]:
        return iter(self._offsets)

    def lines(self) -> Iterator[bytes]:
        """The line that counts for each trial, as it is stored."""
        with self.plain.open("rb") as file:
            for offset in self._offsets.values():
                file.seek(offset)
                yield file.readline()

    def __iter__(self) -> Iterator[Trial]:
        return (trial_from(json.loads(raw)) for raw in self.lines())
