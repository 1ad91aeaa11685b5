"""A run's dealings with its record: what is known already, and what is to be kept."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Protocol

from ..errors import InputError
from ..names import TrialKey
from ..types import Trial
from .format import Line, digest
from .reader import Record, holds_nothing
from .writer import RecordWriter


class Journal(Protocol):
    def check(self, models: list[Line]) -> None:
        """Raises InputError if these are not the models of the stored trials."""

    def start(self, header: Line) -> Line:
        """Gives the header as it is stored."""

    def find(self, key: TrialKey, request: Mapping[str, Any]) -> Trial | None: ...

    def batches(self) -> list[Line]: ...

    def write(self, line: Line) -> None: ...

    def close(self, *, complete: bool, **facts: Any) -> None: ...


class FileJournal:
    def __init__(self, save: Path, resume: Path | None = None) -> None:
        self.stored = Record(resume) if resume and not holds_nothing(resume) else None
        in_place = resume is not None and resume.resolve() == save.resolve()
        self._writer = RecordWriter(save, self.stored, in_place=in_place)
        self.header: Line | None = None

    def check(self, models: list[Line]) -> None:
        record = self.stored
        if record is None:
            return
        for model in models:
            label = model["label"]
            if label not in record.models:
                raise InputError(
                    f"{record.path} is a run of {', '.join(record.models)}, not of {label}.\n"
                    "  Resume with the same --llm-model, or start a new run without --llm-resume."
                )
            if changed := difference(record.models[label], model):
                raise InputError(
                    f"{label} has changed since {record.path} was written (its {changed}).\n  The "
                    "stored replies are another model's. Start a new run without --llm-resume."
                )

    def start(self, header: Line) -> Line:
        known = self.stored.base_urls if self.stored else {}
        others = {
            model["label"]: [
                url
                for url in known.get(model["label"], ())
                if url != model["identity"].get("base_url")
            ]
            for model in header["models"]
        }
        if any(others.values()):
            header = header | {"earlier_urls": {name: u for name, u in others.items() if u}}
        if self.stored and not self.stored.has_work_left:
            header = header | {"was_finished": True}
        self._writer.start(**header)
        self.header = header
        return header

    def reread(self) -> None:
        """From now on, what this run has written is found too."""
        if self.header:
            self.stored = Record(self._writer.path)

    def find(self, key: TrialKey, request: Mapping[str, Any]) -> Trial | None:
        return self.stored.find(key, request) if self.stored else None

    def batches(self) -> list[Line]:
        return self.stored.batches if self.stored else []

    def write(self, line: Line) -> None:
        self._writer.write(line)

    def close(self, *, complete: bool, **facts: Any) -> None:
        if self.header:
            self._writer.close(complete=complete, **facts)


def difference(model: Line, other: Line) -> str:
    """What tells two described models apart, or nothing."""
    one, two = (entry["identity"].get("fingerprint") for entry in (model, other))
    if digest(one) == digest(two):
        return ""
    if isinstance(one, dict) and isinstance(two, dict):
        return ", ".join(key for key in one | two if one.get(key) != two.get(key))
    return "fingerprint"
