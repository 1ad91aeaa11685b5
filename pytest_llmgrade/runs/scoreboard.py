"""One run's trials, its baseline and its rules, from before the first request to the decision."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from .._util.files import shown
from ..engine.judges import JudgeSettings
from ..engine.pairs import NO_JUDGE, Preferences
from ..errors import InputError, ModelError
from ..gate.decision import Decision
from ..gate.drops import items_needed
from ..gate.exports import in_doubt, without
from ..gate.findings import Finding, Reason
from ..gate.gate import Gate
from ..gate.known_misses import is_known
from ..gate.misses import unexcused_misses
from ..gate.rules import Rule
from ..importers.label_sheet import read_labels
from ..models.spec import ModelSpec
from ..names import PAIRWISE, TrialKey
from ..records.format import Line, grader_name
from ..records.reader import Record
from ..records.selection import Selection
from ..records.writer import append
from ..stats.comparison import Comparison, compare
from ..stats.outcomes import Outcome
from ..stats.table import ScoreTable
from ..stats.tallies import Tallies
from ..types import Item, Trial
from .aligning import Baseline, baseline_for, beside_in
from .analysis import Analysis, Invocation, Origin
from .exported import exports_near
from .labels import Labels
from .old_replies import old_reply_findings
from .outcomes import outcome_of, with_absent
from .stored_run import StoredRun, with_preferences
from .summaries import summary_of
from .targets import Tries, suite_files, with_targets
from .updating import check_writable, update_baseline


@dataclass(frozen=True)
class GateSettings:
    baseline: Path | None = None
    baseline_model: str | None = None
    updates_baseline: bool = False
    accepts_drop: bool = False
    allows_inconclusive: bool = False
    judge: JudgeSettings | None = None
    labels: Path | None = None
    replays: Sequence[ModelSpec] = ()  # the pairs and the labels of their records serve too
    token_budget: int | None = None


@dataclass(frozen=True)
class Ending:
    """How a run ended, apart from its trials."""

    complete: bool = False
    failed_tests: Sequence[str] = ()
    problems: Sequence[str] = ()  # each spoils the run, as an error does
    findings: Sequence[Finding] = ()  # of the parts that it was merged from


class Scoreboard:
    def __init__(self, models: Sequence[str], settings: GateSettings | None = None) -> None:
        """Raises InputError, so that a bad baseline costs nothing."""
        self._settings = settings = settings or GateSettings()
        path, updating = settings.baseline, settings.updates_baseline
        self.gate = Gate([], models, models[0] if len(models) > 1 and not path else None, updating)
        self.tallies, self.selection = Tallies(), Selection()
        self.baseline: Baseline | None = None
        self.notes: list[str] = []
        self.problems: list[str] = []
        self.regrading_note: str | None = None
        self.header: Line = {}
        self.trial: Callable[[TrialKey], Trial] = _stopped  # only once the run is over
        self.comparisons: list[Comparison] = []
        self._stored: StoredRun | None = None
        self.preferences = Preferences(settings.judge)
        self._record: Path | None = None
        self._read_from: Path | None = None  # the record of a stored run, which is never added to
        self.labels: Labels | None = None
        self._sheet = read_labels(settings.labels) if settings.labels else None
        if path and updating:
            check_writable(path)
        if path and (path.exists() or not updating):
            self._stored = StoredRun(path).only(settings.baseline_model)
            for model in models:
                self._stored.model_for(model)

    @classmethod
    def of_stored(cls, new: StoredRun, given: list[Rule], settings: GateSettings) -> "Scoreboard":
        """For a run that is over, under the `given` rules and those of its suites."""
        board = cls(new.models, settings)
        if board._stored:
            board.baseline = baseline_for(new, board._stored, settings.judge)  # it may regrade
        board.gate.rules, board.gate.replaced, _ = new.rules_with(given)
        board.tallies, board.selection, board.trial = new.tallies, new.selection, new.trial
        if new.record:
            board._read_from = new.path
            board.header, board.preferences.stored = new.record.header, [new.record.preferences]
            for trial in new.record.second_tries.values():
                board.add_second_try(trial)
        if not new.complete:
            board.notes.append(f"{new.path} did not finish.")
        board.comparisons = board._compared()
        if board.baseline and (error := new.regrading_error or board.baseline.regrading_error):
            board.regrading_note = f"Stored replies could not be graded again: {error}"
            board.notes.append(board.regrading_note)
        return board

    def expect(
        self,
        rules: Sequence[Rule],
        replaced: Sequence[Rule],
        selection: Selection,
        *,
        has_more: bool = False,
    ) -> None:
        """Before anything is spent. With `has_more`, some trials are not known ahead."""
        self.gate.rules, self.gate.replaced = rules, replaced
        self.selection, stored = selection, self._stored
        has_baseline = stored or self.gate.reference
        if has_baseline and not self._settings.judge and any(r.metric in PAIRWISE for r in rules):
            raise InputError(
                "the gate covers the win rate, which needs a judge: give --llm-judge=SPEC."
            )
        if has_more or not selection.trials:
            return
        if stored and not self.gate.updating:
            known = {(key.item, key.variant) for key in stored.outcomes}
            if known.isdisjoint((key.item, key.variant) for key in selection.trials):
                suites = list(dict.fromkeys(key.suite for key in stored.outcomes))
                raise InputError(
                    f"{shown(stored.path)} has none of this run's items, so the two cannot be "
                    f"compared. Its suites include: {', '.join(suites[:8])}."
                )
        if not self._settings.allows_inconclusive:
            self.notes += self._too_small()

    def _too_small(self) -> Iterator[str]:
        selection = self.selection
        for rule in self.gate.rules:
            if rule.limit == "max_drop" and rule.is_on_an_axis and 0 < rule.rate < 1:
                keys = (k for k in selection.trials if rule.covers(k.suite, selection.tags_of(k)))
                items, needed = len({key[:2] for key in keys}), items_needed(rule.rate)
                if 0 < items < needed:
                    where = rule.suite or "all trials"
                    yield (
                        f"The gate on a drop of {rule.rate * 100:g}% in {rule.metric} ({where}) "
                        f"can fail, but a suite of {items:,} is too small for an unchanged model "
                        f"ever to pass. Use --llm-known-misses, or at least {needed:,} items."
                    )

    def attach(self, header: Line, path: Path) -> None:
        """The run has started, with this header, and is recorded at `path`."""
        record = cache(partial(Record, path))
        self.header, self._record = header, path
        self.trial = lambda key: (record().get(key) if path.exists() else None) or _stopped(key)
        if self._stored and not self.baseline:
            self.baseline = Baseline(self._stored, grader_name(header), self._settings.judge)

    def beside(self) -> Callable[[TrialKey], tuple[Trial, Outcome] | None]:
        """Gives the baseline's trial for one of this run's."""
        outcomes, reference = self.tallies.outcomes, self.gate.reference
        return (
            self.baseline.lookup(outcomes)
            if self.baseline
            else beside_in(outcomes, reference, self.trial)
        )

    def add(self, trial: Trial) -> None:
        self.tallies.add(summary_of(trial))

    def add_second_try(self, trial: Trial) -> None:
        self.gate.second_tries[trial.key] = outcome_of(trial)

    def wants_second_try(self, trial: Trial) -> bool:
        return self.may_be_a_new_miss(trial.key)

    def may_be_a_new_miss(self, key: TrialKey) -> bool:
        """It is asked before the runs are compared. In doubt, it is one."""
        outcome, stored = self.tallies.outcomes[key], self._stored
        rules = [rule for rule in self.gate.rules if rule.limit == "known_misses"]
        is_covered = any(rule.covers(key.suite, outcome.tags) for rule in rules)
        if self.gate.updating or not (is_covered and outcome.missed_axes):
            return False
        if stored is None:
            return self.gate.reference not in (None, key.model)
        old = key._replace(model=stored.model_for(key.model))
        is_alike = old in stored.outcomes and stored.grader(old) == grader_name(self.header)
        return not (is_alike and is_known(outcome, stored.outcomes[old]))

    def outcomes(self) -> dict[TrialKey, Outcome]:
        """Every trial that the run should have had."""
        return dict(with_absent(self.tallies.outcomes, self.selection))

    def preview(self, blanks: Mapping[TrialKey, Trial]) -> list[Comparison]:
        """The comparisons, with `blanks` for the trials to come."""
        coming = {key: outcome_of(trial) for key, trial in blanks.items()}
        for model, own in ScoreTable(coming).by("model").items():
            if self.baseline:
                self.baseline.align(model, own, blanks.__getitem__)
        return self._paired(self.outcomes() | coming)

    def compare(self) -> None:
        """Once the trials are all in. The baseline may need to be graded again."""
        try:
            self.comparisons = self._compared()
        except (InputError, ModelError) as error:
            self.problems.append(str(error))

    def _compared(self) -> list[Comparison]:
        outcomes = self.tallies.outcomes
        for model, own in ScoreTable(outcomes).by("model").items():
            if self.baseline:
                self.baseline.align(model, own, self.trial)
        if pairwise := [key for key, it in outcomes.items() if it.is_pairwise and not it.error]:
            self._judge_pairs(pairwise)
        if self._sheet:
            names = {spec.label: spec.settings["model"] for spec in self._settings.replays}
            self.labels = Labels(self._sheet, outcomes, self.trial, self.preferences.found, names)
            self.gate.corrector = self.labels.correction
        comparisons = list(map(self._with_targets, self._paired(self.outcomes())))
        for comparison in comparisons:
            outcomes |= comparison.with_agreement(outcomes)
        return comparisons

    def _with_targets(self, comparison: Comparison) -> Comparison:
        if not comparison.table.unlabelled:
            return comparison
        models = ScoreTable(self.tallies.outcomes).by("model")
        own = models.get(comparison.model, ScoreTable({}))
        if self.baseline:
            base = self.baseline.tries(comparison.model, own)
        else:
            base = Tries.of(models.get(comparison.baseline, {}), self.trial)
        new, files = Tries.of(own, self.trial), self._invocation().suites
        return with_targets(comparison, base, new, files, self.selection, self._settings.judge)

    def _judge_pairs(self, keys: list[TrialKey]) -> None:
        if not (self.baseline or self.gate.reference):
            self.notes.append("With no baseline, the replies for `pairwise` were only recorded.")
            return
        preferences, beside = self.preferences, self.beside()
        if self._record:
            paths = (
                self._record,
                *(Path(spec.name).expanduser() for spec in self._settings.replays),
            )
            preferences.stored = [Record(path).preferences for path in paths]
            preferences.record = self._record
        if budget := self._settings.token_budget:
            preferences.tokens_left = budget - self.tallies.total().spent
        olds = {key: found[0] for key in keys if (found := beside(key)) and not found[1].error}
        preferences.settle([(self.trial(key), old) for key, old in olds.items() if old.reply])
        self.tallies.outcomes |= with_preferences(
            self.tallies.outcomes, preferences.found, self.trial
        )
        self.tallies.add_judge_calls(keys[-1], preferences.calls)
        if failures := preferences.failures:
            self.problems.append(f"{len(failures):,} pairs were not compared, as {failures[0]}")
            if self._record:
                append(self._record, Record(self._record).end | {"unjudged_pairs": len(failures)})
        if any(each.reason == NO_JUDGE for each in preferences.found.values()):
            self.notes.append(
                "Only a judge can compare the replies for `pairwise`: give --llm-judge=SPEC."
            )

    def _paired(self, outcomes: Mapping[TrialKey, Outcome]) -> list[Comparison]:
        models, reference = ScoreTable(outcomes).by("model"), self.gate.reference
        if self.baseline:
            return [
                self.baseline.compare(name, own, self.selection) for name, own in models.items()
            ]
        return [
            compare(models.get(reference, {}), own, reference, name, self.selection.is_deselected)
            for name, own in models.items()
            if reference and name != reference
        ]

    def decide(self, ending: Ending) -> Analysis:
        gate, findings, caveats = self.gate, list[Finding](), list[Finding]()
        origin = Origin(shown(self._stored.path), self._stored.date) if self._stored else None
        analysis = Analysis(
            self.tallies, self.comparisons, Decision(), [*self.notes], self.labels, origin, gate
        )
        analysis.invocation, analysis.trial = self._invocation(), self.trial
        for suite in self.header.get("suites", ()):
            analysis.not_perturbed[suite["name"]] = suite.get("not_perturbed", {})
        if gate.rules and ending.complete and not self.problems:
            gate.unselected, outcomes = self.selection.unselected, self.outcomes()
            table = analysis.table if len(outcomes) == len(analysis.table) else ScoreTable(outcomes)
            try:
                findings, caveats = gate.apply(table, self.comparisons)
            except InputError as error:  # from a metric of the user's own
                self.problems.append(str(error))
            findings += [*ending.findings, *self._old_replies()]
        for problem in (*self.problems, *ending.problems):
            findings.append(Finding("inconclusive", Reason.PROBLEM, names=[problem]))
        if errors := self.tallies.total().errors:
            findings.append(Finding("inconclusive", Reason.ERRORS, counts={"trials": errors}))
        if ending.failed_tests:
            failed = Finding("fail", Reason.FAILED_TESTS, names=ending.failed_tests)
            findings.append(failed._replace(keeps_baseline=bool(gate.rules)))
        if gate.rules and not ending.complete:
            findings.append(Finding("inconclusive", Reason.UNFINISHED))
        allows = self._settings.allows_inconclusive
        decision = Decision(findings, bool(gate.rules), allows, caveats)
        if gate.rules and not decision.blocks:
            doubts = self._resting_on_exports(analysis.invocation.suites)
            decision = replace(decision, findings=[*findings, *doubts])
        analysis.decision = decision
        return analysis

    def _resting_on_exports(self, files: Mapping[str, Path]) -> Iterator[Finding]:
        """The gate must pass once more, without the results that training on them may explain."""
        try:
            exports = exports_near(files.values())
        except InputError as error:
            yield Finding("inconclusive", Reason.PROBLEM, names=[str(error)])
            return
        left_out = {each for each in exports if self.selection.is_deselected(*each[:2])}
        is_sample = self.header.get("limit") is not None
        doubted = in_doubt(exports, self.tallies.outcomes, left_out, is_sample=is_sample)
        doubted = {key: it for key, it in doubted.items() if key.model != self.gate.reference}
        if not doubted:
            return
        findings, _ = replace(self.gate, skipped=(), settled=[]).apply(
            ScoreTable(self.outcomes() | doubted),
            [without(comparison, doubted) for comparison in self.comparisons],
        )
        blockers = Decision(findings, True, self._settings.allows_inconclusive).blockers
        for model in dict.fromkeys(finding.model for finding in blockers):
            names = list(dict.fromkeys(key.item for key in doubted if key.model == model))
            yield Finding("inconclusive", Reason.EXPORTED, model, names=names, keeps_baseline=True)

    def _invocation(self) -> Invocation:
        settings, record = self._settings, self._record or self._read_from
        baseline = shown(settings.baseline) if settings.baseline else ""
        if settings.baseline_model:
            baseline += f",model={settings.baseline_model}"
        return Invocation(
            shown(record) if record else "",
            baseline,
            suite_files(self.header, record),
            can_update=not (self._stored and self._stored.record),
            judge=settings.judge.label if settings.judge else "",
            limit=self.header.get("limit"),
        )

    def decide_without_tests(self, ending: Ending) -> Analysis:
        """As pytest would, where a miss that the rules do not excuse fails its own test."""
        if self.gate.rules and not ending.failed_tests:
            missed = unexcused_misses(self.gate.rules, ScoreTable(self.tallies.outcomes))
            ending = replace(ending, failed_tests=missed)
        return self.decide(ending)

    def _old_replies(self) -> Iterator[Finding]:
        for model in self.gate.models:
            tally = self.tallies.total(model)
            yield from old_reply_findings(self.header, model, tally.reused, tally.trials)

    def conclude(self, ending: Ending) -> Analysis:
        """Decide, and make the run the baseline if that was asked for and hides nothing."""
        analysis, path = self.decide(ending), self._settings.baseline
        if not (path and self.gate.updating):
            return analysis
        outcomes = self.tallies.outcomes
        has_gaps = self.problems or any(outcome.is_missing for outcome in outcomes.values())
        has_drop = self._stored and any(f.keeps_baseline for f in analysis.decision.blockers)
        if has_gaps or not (ending.complete and outcomes):
            note = "The baseline was not updated: the run did not finish without errors."
        elif has_drop and not self._settings.accepts_drop:
            note = "The baseline was not updated. To accept this run anyway, add --llm-accept-drop."
        else:
            try:
                old = self._stored and StoredRun(path)  # with all of its models
                trials, grader = map(self.trial, outcomes), grader_name(self.header)
                timed = any(rule.metric.startswith("latency") for rule in self.gate.rules)
                count = update_baseline(path, trials, grader, old, self.selection, timed=timed)
            except InputError as error:
                return self.decide(replace(ending, problems=[*ending.problems, str(error)]))
            noun = "trial" if count == 1 else "trials"
            note = f"Baseline updated: {shown(path)} has {count:,} {noun}."
        self.notes.append(note)
        analysis.notes.append(note)
        return analysis


def _stopped(key: TrialKey) -> Trial:
    """A trial that was cut short is in no record."""
    return Trial(key, Item(key.item, ""), {}, error="the run was stopped")
