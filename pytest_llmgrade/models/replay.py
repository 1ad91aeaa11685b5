"""`replay:RUN` answers from a run record, at no cost."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .._util.validation import REQUIRED, Settings, about, validate
from ..errors import ItemError
from ..names import TrialKey
from ..records.format import digest
from ..records.reader import Record
from ..types import Reply, Trial
from .base import Model
from .request import Request
from .spec import ModelSpec


class ReplaySettings(Settings):
    model: str = about(
        "Replay only the model with this label, from a record that has several.", default=REQUIRED
    )


class ReplayModel(Model):
    def __init__(self, spec: ModelSpec) -> None:
        self._label = validate(ReplaySettings, spec.settings, f"the model {spec.label}").model
        self._record = Record(Path(spec.name).expanduser())

    def identity(self) -> dict[str, Any]:
        identity = self._record.models[self._label]["identity"]
        return {"replied": self._record.started, **identity, "replay_of": self._label}

    def stored(self, key: TrialKey, request: Mapping[str, Any]) -> Trial | None:
        return self._record.find(key._replace(model=self._label), request)

    async def complete(self, request: Request) -> Reply:
        path, asked = self._record.path, request.stored()
        stored = request.trial and self.stored(request.trial, asked)
        if not stored:
            raise ItemError(f"{path} has no reply for this trial. Run it on the model itself.")
        if stored.reply is None:
            raise ItemError(f"in {path} this trial ended in an error: {stored.error}")
        changed = [
            part
            for part in {**asked, **stored.request}
            if digest(asked.get(part)) != digest(stored.request.get(part))
        ]
        if changed:
            raise ItemError(
                f"the request differs from the one in {path} (in: {', '.join(changed)}), so the "
                "stored reply is not its answer. Undo the change, or run the model itself."
            )
        return stored.reply
