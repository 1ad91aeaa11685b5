"""A finished run on disk, whether a record or a compact baseline, behind one face."""

from dataclasses import replace
from pathlib import Path

from ...engine.judging import Judging
from ...engine.regrading import regrade
from ...errors import InputError, unknown
from ...records.format import grader_name
from ...records.reader import Record
from ...records.selection import Selection
from ...stats.outcomes import Outcome
from ...stats.scores import Scores, summary_of
from ...suites.files import shown
from ...types import Item, Trial, TrialKey, Verdict
from .compact import Entry, date_of, is_compact, read_compact


class StoredRun:
    def __init__(self, path: Path, model: str | None = None) -> None:
        if not path.is_file():
            raise InputError(
                f"{shown(path)} does not exist. Give a run record, or a baseline.\n"
                "  To start a baseline there, add --llm-update-baseline."
            )
        self.path = path
        self.record = None if is_compact(path) else Record(path)
        self.entries: dict[TrialKey, Entry] = {} if self.record else read_compact(path)
        self.date = self.record.started[:10] if self.record else date_of(path)
        self.complete = self.record is None or self.record.complete
        self.selection = self.record.selection if self.record else Selection()
        self._grader = grader_name(self.record.header) if self.record else ""
        self.scores = Scores()
        for key, entry in self.entries.items():
            self.scores.add(summary_of(self.trial(key), entry.outcome))
        for trial in self.record or ():
            # A reply that its test never got to grade has no outcome.
            if trial.verdict is not None or trial.error is not None:
                is_old = self.record is not None and self.record.is_old(trial.key)
                self.scores.add(summary_of(replace(trial, reused=True) if is_old else trial))
        if not self.outcomes:
            raise InputError(f"{shown(path)} has no finished trial. Run it again.")
        if model is not None:
            if model not in self.models:
                raise InputError(f"{shown(path)}: {unknown('model', model, self.models)}")
            every, self.scores = self.scores, Scores()
            self.scores.adopt(every, model, model)
            own = [key for key in self.selection.trials if key.model == model]
            self.selection = replace(self.selection, trials=own)

    @property
    def outcomes(self) -> dict[TrialKey, Outcome]:
        return self.scores.outcomes

    @property
    def models(self) -> list[str]:
        """In the order that the run was given them, not that in which replies arrived."""
        scored = dict.fromkeys(model for model, _, _ in self.scores.groups)
        given = self.record.models if self.record else {}
        return [model for model in given | scored if model in scored]

    def model_for(self, candidate: str) -> str:
        models = self.models
        if len(models) > 1 and candidate not in models:
            raise InputError(
                f"{shown(self.path)} has several models, and none is {candidate}.\n"
                f"  Say which is the baseline, as in {shown(self.path)},model={models[0]}"
            )
        return candidate if candidate in models else models[0]

    def regrade(self, judging: Judging | None) -> None:
        trials, self.scores = map(self.trial, self.outcomes), Scores()
        regrade(trials, lambda trial: self.scores.add(summary_of(trial)), judging)

    def grader(self, key: TrialKey) -> str:
        return self._grader if self.record else self.entries[key].grader

    def trial(self, key: TrialKey) -> Trial:
        """A compact baseline has only the reply, and the outcomes that no grader gives."""
        if self.record:
            trial = self.record.get(key)
            assert trial
            return trial
        outcome, _, reply, checks = self.entries[key]
        verdict = Verdict(
            correct=outcome.axes.get("correct"),
            submitted=outcome.axes.get("submitted"),
            logic_note="checked" * ("logic" in outcome.axes),
        )
        # It keeps neither the judge nor the rubric, so either may have been another.
        checks = [replace(c, judge="unknown") if c.name in outcome.judged else c for c in checks]
        return Trial(key, Item(key.item, ""), {}, reply=reply, verdict=verdict, checks=checks)
