"""What every importer gives."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from ..grading.contracts.registry import contract_for
from ..grading.kinds.registry import with_kinds
from ..grading.text.markup import boxes
from ..suites.cells import without_points
from ..types import Trial, TrialKey
from .transcripts import tool_contract

_MOST_BOXES = 20


@dataclass(frozen=True, slots=True)
class Logged:
    trial: Trial
    scores: Mapping[str, float] = field(default_factory=dict)  # the log's own, its main one first
    cells: Mapping[str, Any] = field(default_factory=dict)  # a table's row
    where: str = ""


@dataclass
class Log:
    submit_tool: str | None = None  # for agents' transcripts
    target_column: str | None = None  # may be a path into nested objects, as in info.answer
    entries: list[Logged] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    models: dict[str, Any] = field(default_factory=dict)  # as our own records describe them

    def finish(self, kind: str | None, submit: Any) -> None:
        """Give each trial a key of its own and a kind, inferred once for each task."""
        if self.submit_tool:
            replies = (entry.trial.reply for entry in self.entries if entry.trial.reply)
            submit, warnings = tool_contract(self.submit_tool, replies)
            contract_for(submit)
            self.notes += warnings
        if untargeted := sum(entry.trial.item.target is None for entry in self.entries):
            self.notes.append(
                f"{untargeted:,} replies have no target, so they are in no rate of correctness. "
                "For a table, --target-column names the column that holds it."
            )
        uses: Counter[TrialKey] = Counter()
        tasks: dict[tuple[str, str], list[int]] = {}
        for at, entry in enumerate(self.entries):
            key = entry.trial.key
            uses[key] += 1
            if kind or submit or uses[key] > 1:
                trial = replace(
                    entry.trial,
                    key=key if uses[key] == 1 else key._replace(item=f"{key.item}~{uses[key]}"),
                    item=replace(entry.trial.item, kind=kind or entry.trial.item.kind),
                    submit=submit or entry.trial.submit,
                )
                self.entries[at] = replace(entry, trial=trial)
            tasks.setdefault((key.model, key.suite), []).append(at)
        if repeats := len(self.entries) - len(uses):
            self.notes.append(
                f"{repeats:,} replies repeat the model, task and id of another. All count."
            )
        for places in tasks.values():
            items = with_kinds(without_points([self.entries[at].trial.item for at in places]))
            for at, item in zip(places, items, strict=True):
                entry = self.entries[at]
                if item is not entry.trial.item:
                    self.entries[at] = replace(entry, trial=replace(entry.trial, item=item))


def final_answer(target: str) -> str:
    """Logs often give a whole worked solution as the target."""
    if marked := re.search(r"(?:^|\s)#### *(\S.*)\Z", target):
        return marked[1]
    return next(
        (content for *_, content in islice(boxes(target), _MOST_BOXES) if content), target
    ).strip()
