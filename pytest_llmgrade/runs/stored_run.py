"""A finished run on disk, whether a record or a compact baseline, behind one face."""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path

from .._util.files import shown
from .._util.forking import mapped
from ..engine.judging import Judging
from ..engine.regrading import regrade
from ..errors import InputError, unknown
from ..gate.rules import Rule, RulesInForce, rules_in_force
from ..grading.judge.conversation import said_in
from ..names import TrialKey
from ..records.format import grader_name
from ..records.reader import Record
from ..records.selection import Selection
from ..stats.outcomes import Outcome, Outcomes
from ..stats.tallies import Tallies, TrialSummary
from ..suites.gate_keys import Gate
from ..types import Item, Preference, Trial, Verdict
from . import split_choice
from .compact import Entry, is_compact, read_compact
from .outcomes import with_preference
from .summaries import summary_of


class StoredRun:
    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise InputError(
                f"{shown(path)} does not exist. Give a run record, or a baseline.\n"
                "  To start a baseline there, add --llm-update-baseline."
            )
        self.path = path
        self.record = None if is_compact(path) else Record(path)
        self.entries: dict[TrialKey, Entry] = {}
        if self.record:
            self.date = self.record.started[:10]
        else:
            self.date, self.entries = read_compact(path)
        self.complete = self.record is None or self.record.complete
        self.selection = self.record.selection if self.record else Selection()
        self._grader = grader_name(self.record.header) if self.record else ""
        self.regrading_error: str | None = None  # the first
        self.tallies = Tallies()
        for key, entry in self.entries.items():
            self.tallies.add(summary_of(self.trial(key), entry.outcome))
        if self.record:
            for summary in filter(None, mapped(self._summary, list(self.record.keys()))):
                self.tallies.add(summary)
        if not self.outcomes:
            raise InputError(f"{shown(path)} has no finished trial. Run it again.")

    def _summary(self, key: TrialKey) -> TrialSummary | None:
        """A reply that its test never got to grade has no outcome."""
        trial = self.trial(key)
        if trial.verdict is None and trial.error is None:
            return None
        assert self.record
        return summary_of(replace(trial, reused=True) if self.record.is_old(key) else trial)

    def only(self, model: str | None) -> "StoredRun":
        """With the trials of one model. With None, it is the whole."""
        if model is None:
            return self
        if model not in self.models:
            raise InputError(f"{shown(self.path)}: {unknown('model', model, self.models)}")
        part = copy(self)
        part.tallies = Tallies()
        part.tallies.adopt(self.tallies, model, model)
        own = [key for key in self.selection.trials if key.model == model]
        part.selection = replace(self.selection, trials=own)
        return part

    @property
    def outcomes(self) -> dict[TrialKey, Outcome]:
        return self.tallies.outcomes

    @property
    def models(self) -> list[str]:
        """In the order that the run was given them, not that in which replies arrived."""
        scored = dict.fromkeys(model for model, _, _ in self.tallies.groups)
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

    def rules_with(self, given: Sequence[Rule]) -> RulesInForce:
        """The `given` rules, and those of the gates that its suites had."""
        header = self.record.header if self.record else {"suites": [], "whole": []}
        ran = {key.suite for key in (*self.outcomes, *self.selection.trials)}
        gates = {
            suite["name"]: Gate.model_validate(suite["settings"]["gate"]).rules()
            for suite in header["suites"]
            if suite["name"] in ran and suite["settings"].get("gate")
        }
        whole = {name.partition(", ")[0] for name in header["whole"]}
        return rules_in_force(given, gates, self.selection.tags_in(gates.keys() - whole))

    def regrade(self, judging: Judging | None, grader: str) -> None:
        before = self.outcomes
        trials, self.tallies = map(self.trial, self.outcomes), Tallies()

        def done(trial: Trial) -> None:
            self.tallies.add(summary_of(trial))
            if not before[trial.key].error:
                self.regrading_error = self.regrading_error or trial.error

        regrade(trials, done, judging)
        self._grader = grader

    def grader(self, key: TrialKey) -> str:
        return self._grader if self.record else self.entries[key].grader

    def trial(self, key: TrialKey) -> Trial:
        """A compact baseline has only the reply, and the outcomes that no grader gives."""
        if self.record:
            trial = self.record.get(key)
            assert trial
            return trial
        entry = self.entries[key]
        return _trial_of(key, entry, entry.outcome.judged)


def stored_run(text: str) -> StoredRun:
    """From RUN, or RUN,model=LABEL."""
    path, model = split_choice(text)
    return StoredRun(Path(path).expanduser()).only(model)


def _trial_of(key: TrialKey, entry: Entry, judged: Collection[str]) -> Trial:
    axes = entry.outcome.axes
    verdict = Verdict(
        correct=axes.get("correct"),
        submitted=axes.get("submitted"),
        logic_note="checked" if "logic" in axes else "",
    )
    return Trial(
        key,
        Item(key.item, ""),
        {},
        reply=entry.reply,
        verdict=Verdict() if entry.turns else verdict,
        # It keeps neither the judge nor the rubric, so either may have been another.
        checks=[replace(c, judge="unknown") if c.name in judged else c for c in entry.checks],
        turns=[_trial_of(key, turn, judged) for turn in entry.turns],
        copies={name: _trial_of(key, copy, judged) for name, copy in entry.copies.items()},
    )


def with_preferences(
    outcomes: Outcomes,
    preferences: Mapping[TrialKey, Preference],
    trial_of: Callable[[TrialKey], Trial],
) -> dict[TrialKey, Outcome]:
    """Those of the outcomes that were compared with the baseline's replies, with how they fared."""
    return {
        key: with_preference(outcomes[key], preference, len(said_in(reply)))
        for key, preference in preferences.items()
        if key in outcomes and not outcomes[key].error and (reply := trial_of(key).reply)
    }
