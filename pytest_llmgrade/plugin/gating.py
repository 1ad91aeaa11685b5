"""A run's baseline and gate, from before the first request to the verdict."""

from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path

from ..baselines.aligning import Baseline, compare_each
from ..baselines.stored_run import StoredRun
from ..baselines.updating import check_replaceable, update_baseline
from ..errors import InputError
from ..rates import Rule
from ..records.format import grader_name
from ..records.journal import FileJournal
from ..records.reader import Record
from ..reports.html.trials import Sources
from ..reports.text import counted
from ..running.job import Job
from ..running.judging import JudgeSettings
from ..stats.analysis import Analysis
from ..stats.gate import Gate
from ..stats.known_misses import is_known, new_misses
from ..stats.marks import Mark, by_model, mark_of
from ..stats.pairing import Comparison
from ..stats.scores import Scores
from ..suites.files import shown
from ..types import Item, Trial, TrialKey
from .options import Options
from .outline import Outline


class Gating:
    def __init__(self, options: Options, models: list[str], judge: JudgeSettings | None) -> None:
        """Raises InputError, so that a bad baseline costs nothing."""
        self._options, self.models, self._judge = options, models, judge
        self.scores = Scores()
        self.baseline: Baseline | None = None
        self._stored: StoredRun | None = None
        self._journal: FileJournal | None = None
        self._grader = ""
        self._comparisons: list[Comparison] = []
        self.notes: list[str] = []
        path = options.baseline
        if path and options.update_baseline:
            check_replaceable(path)
        if path and (path.exists() or not options.update_baseline):
            self._stored = StoredRun(path, options.baseline_model)
            for model in models:
                self._stored.model_for(model)
        self.reference = models[0] if len(models) > 1 and not path else None

    def begin(self, plan: Outline) -> None:
        options = self._options
        self.gate = Gate(
            plan.rules,
            self.models,
            options.allow_inconclusive,
            self.reference,
            options.update_baseline,
        )
        if self._stored and plan.keys and not (plan.has_undeclared or options.update_baseline):
            baseline = Baseline(self._stored, "")
            if not any(baseline.partners(model, plan.keys) for model in self.models):
                suites = ", ".join(dict.fromkeys(key.suite for key in self._stored.marks))
                raise InputError(
                    f"{shown(self._stored.path)} has none of this run's items, so the two cannot "
                    f"be compared. Its suites are: {suites}."
                )

    def attach(self, journal: FileJournal) -> None:
        assert journal.header
        self._journal, self._grader = journal, grader_name(journal.header)
        if self._stored:
            self.baseline = Baseline(self._stored, self._grader, self._judge)

    @property
    def saved_at(self) -> Path | None:
        return self._journal.saved_at if self._journal else None

    @cached_property
    def _record(self) -> Record:
        assert self.saved_at
        return Record(self.saved_at)

    def trial(self, key: TrialKey) -> Trial:
        """Only once the tests are over. A trial that was cut short is in no record."""
        found = self._record.get(key) if self.saved_at else None
        return found or Trial(key, Item(key.item, ""), {}, error="the run was stopped")

    def compare(self) -> None:
        self._comparisons = compare_each(
            self.scores.marks, self.baseline, self.reference, self.trial
        )

    def may_be_a_new_miss(self, key: TrialKey, mark: Mark) -> bool:
        """For a worker, which cannot wait for the comparison. In doubt, it is."""
        if not any(rule.covers(key.suite, mark.tags) for rule in self._snapshot_rules):
            return False
        if self._stored is None:
            return self.reference not in (None, key.model)
        stored, old = self._stored, key._replace(model=self._stored.model_for(key.model))
        is_comparable = old in stored.marks and stored.grader(old) == self._grader
        return not (is_comparable and is_known(mark, stored.marks[old]))

    @property
    def _snapshot_rules(self) -> list[Rule]:
        rules = () if self.gate.updating else self.gate.rules
        return [rule for rule in rules if rule.limit == "known_misses"]

    def try_new_misses_again(
        self, job_of: Callable[[TrialKey], Job | None], perform: Callable[[list[Job]], list[Trial]]
    ) -> None:
        each = by_model(self.scores.marks)
        keys = {
            key: None
            for rule in self._snapshot_rules
            for comparison in self._comparisons
            for key in new_misses(rule, each[comparison.model], comparison)
        }
        jobs = [job.again(self.trial(key)) for key in keys if (job := job_of(key))]
        self.gate.second_tries = {trial.key: mark_of(trial) for trial in perform(jobs)}

    def update_baseline(self, whole_suites: Iterable[str], *, complete: bool) -> None:
        path = self._options.baseline
        if not (path and self._options.update_baseline):
            return
        has_gaps = any(mark.error or mark.ungraded for mark in self.scores.marks.values())
        if has_gaps or not (complete and self._journal and self.scores.marks):
            self.notes.append(
                "The baseline was not updated: the run did not finish without errors."
            )
            return
        old = self._stored and StoredRun(path)  # with all of its models
        trials = map(self.trial, self.scores.marks)
        count = update_baseline(path, trials, self._grader, old, set(whole_suites))
        self.notes.append(f"Baseline updated: {shown(path)} has {counted(count, 'trial')}.")

    def analysis(self, *, complete: bool) -> Analysis:
        return Analysis.under(
            self.gate, self.scores, self._comparisons, self.notes, complete=complete
        )

    def sources(self) -> Sources:
        return Sources.of(self.scores.marks, self.baseline, self.reference, self.trial)
