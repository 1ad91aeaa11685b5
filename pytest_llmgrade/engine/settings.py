"""What a run is given, apart from its trials. It is plain data, which another process can take."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..models.spec import ModelSpec
from .judges import JudgeSettings


@dataclass(frozen=True)
class RunSettings:
    specs: Sequence[ModelSpec]
    concurrency: int | None  # None adapts to each model
    seed: int
    judge: JudgeSettings | None = None
    nudge: bool = False
    token_budget: int | None = None
    parts: int = 1  # how many processes share the limits
    max_failures: int = 0  # as pytest's --maxfail
    may_stop_early: bool = False
    cache: Path | None = None
    run_code: bool = False
    base_url: str | None = None  # for a simulated user that has none of its own

    @property
    def labels(self) -> list[str]:
        return [spec.label for spec in self.specs]

    @property
    def every_spec(self) -> list[ModelSpec]:
        return [*self.specs, *(self.judge.specs if self.judge else ())]
