"""One run's trials, its baseline and its rules, from before the first request to the decision."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from ..engine.judges import JudgeSettings
from ..errors import InputError, ModelError
from ..importers.label_sheet import read_labels
from ..models.spec import ModelSpec
from ..records.format import Line, grader_name
from ..records.reader import Record
from ..records.selection import Selection
from ..stats.links import link, sentence
from ..stats.outcomes import Outcome, by_model, outcome_of, with_absent
from ..stats.pairing import Comparison, compare
from ..stats.scores import Scores, summary_of
from ..suites.files import shown
from ..suites.metric_names import PAIRWISE
from ..suites.rules import Rule
from ..types import Item, Trial, TrialKey
from .analysis import Analysis, Origin
from .baselines.aligning import Baseline, baseline_for, beside_in
from .baselines.stored_run import StoredRun
from .baselines.updating import check_writable, update_baseline
from .corrections import Labels
from .decision import Decision, Finding, listed
from .drops import items_needed
from .findings import Gate
from .known_misses import is_known, missed_axes
from .preferences import NO_JUDGE, Preferences, apply_to, tie_the_baseline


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


@dataclass(frozen=True)
class Ending:
    """How a run ended, apart from its trials."""

    complete: bool = False
    failed_tests: Sequence[str] = ()
    problems: Sequence[str] = ()  # each spoils the run, as an error does


class Scoreboard:
    def __init__(self, models: Sequence[str], settings: GateSettings | None = None) -> None:
        """Raises InputError, so that a bad baseline costs nothing."""
        self._settings = settings = settings or GateSettings()
        path, updating = settings.baseline, settings.updates_baseline
        self.gate = Gate([], models, models[0] if len(models) > 1 and not path else None, updating)
        self.scores, self.selection = Scores(), Selection()
        self.baseline: Baseline | None = None
        self.notes: list[str] = []
        self.problems: list[str] = []
        self.header: Line = {}
        self.trial: Callable[[TrialKey], Trial] = _stopped  # only once the run is over
        self._comparisons: list[Comparison] = []
        self._stored: StoredRun | None = None
        self.preferences = Preferences(settings.judge)
        self._record: Path | None = None
        self._labels = read_labels(settings.labels) if settings.labels else None
        if path and updating:
            check_writable(path)
        if path and (path.exists() or not updating):
            self._stored = StoredRun(path, settings.baseline_model)
            for model in models:
                self._stored.model_for(model)

    @classmethod
    def of_stored(cls, new: StoredRun, rules: list[Rule], settings: GateSettings) -> "Scoreboard":
        """For a run that is over. Raises InputError if it has nothing in common with a baseline."""
        board = cls(new.models, settings)
        if board._stored:
            board.baseline = baseline_for(new, board._stored, settings.judge)  # it may regrade
        board.gate.rules, board.scores, board.selection = rules, new.scores, new.selection
        board.trial, board.header = new.trial, new.record.header if new.record else {}
        board.notes += [] if new.complete else [f"{new.path} did not finish."]
        board.preferences.stored = [new.record.preferences] if new.record else []
        board._comparisons = found = board._compared()
        if board.baseline and not any(comparison.pairs for comparison in found):
            reasons = [f"{suite}: {why}" for each in found for suite, why in each.refusals.items()]
            raise InputError(
                f"the runs cannot be compared. {'; '.join(reasons) or 'They share only errors'}."
            )
        return board

    def expect(self, rules: list[Rule], selection: Selection, *, has_more: bool = False) -> None:
        """Before anything is spent. With `has_more`, some trials are not known ahead."""
        self.gate.rules, self.selection, stored = rules, selection, self._stored
        has_baseline = stored or self.gate.reference
        if has_baseline and not self._settings.judge and any(r.axis in PAIRWISE for r in rules):
            raise InputError(
                "the gate covers the win rate, which needs a judge: give --llm-judge=SPEC."
            )
        if has_more or not selection.trials:
            return
        if stored and not self.gate.updating:
            known = {(key.item, key.variant) for key in stored.outcomes}
            if known.isdisjoint((key.item, key.variant) for key in selection.trials):
                raise InputError(
                    f"{shown(stored.path)} has none of this run's items, so the two cannot be "
                    f"compared. Its suites are: {listed(key.suite for key in stored.outcomes)}."
                )
        self.notes += self._too_small() if not self._settings.allows_inconclusive else ()

    def _too_small(self) -> Iterator[str]:
        selection = self.selection
        for rule in self.gate.rules:
            if rule.limit == "max_drop" and rule.is_on_an_axis and rule.rate:
                keys = (k for k in selection.trials if rule.covers(k.suite, selection.tags_of(k)))
                items, needed = len({key[:2] for key in keys}), items_needed(rule.rate)
                if 0 < items < needed:
                    yield (
                        f"The gate on a drop of {rule.rate * 100:g}% in {rule.axis} ({rule.scope}) "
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
        outcomes, reference = self.scores.outcomes, self.gate.reference
        return (
            self.baseline.lookup(outcomes)
            if self.baseline
            else beside_in(outcomes, reference, self.trial)
        )

    def add(self, trial: Trial) -> None:
        self.scores.add(summary_of(trial))

    def add_second_try(self, trial: Trial) -> None:
        self.gate.second_tries[trial.key] = outcome_of(trial)

    def wants_second_try(self, trial: Trial) -> bool:
        return self.may_be_a_new_miss(trial.key)

    def may_be_a_new_miss(self, key: TrialKey) -> bool:
        """It is asked before the runs are compared. In doubt, it is one."""
        outcome, stored = self.scores.outcomes[key], self._stored
        rules = [rule for rule in self.gate.rules if rule.limit == "known_misses"]
        is_covered = any(rule.covers(key.suite, outcome.tags) for rule in rules)
        if self.gate.updating or not (is_covered and missed_axes(outcome)):
            return False
        if stored is None:
            return self.gate.reference not in (None, key.model)
        old = key._replace(model=stored.model_for(key.model))
        is_alike = old in stored.outcomes and stored.grader(old) == grader_name(self.header)
        return not (is_alike and is_known(outcome, stored.outcomes[old]))

    def outcomes(self) -> dict[TrialKey, Outcome]:
        """Every trial that the run should have had."""
        return dict(with_absent(self.scores.outcomes, self.selection))

    def preview(self, blanks: Mapping[TrialKey, Trial]) -> list[Comparison]:
        """The comparisons, with `blanks` for the trials to come."""
        coming = {key: outcome_of(trial) for key, trial in blanks.items()}
        for model, its in by_model(coming).items():
            if self.baseline:
                self.baseline.align(model, its, blanks.__getitem__)
        return self._paired(self.outcomes() | coming)

    def compare(self) -> None:
        """Once the trials are all in. The baseline may need to be graded again."""
        try:
            self._comparisons = self._compared()
        except (InputError, ModelError) as error:
            self.problems.append(str(error))

    def _compared(self) -> list[Comparison]:
        outcomes = self.scores.outcomes
        for model, its in by_model(outcomes).items():
            if self.baseline:
                self.baseline.align(model, its, self.trial)
        if pairwise := [key for key, it in outcomes.items() if it.is_pairwise and not it.error]:
            self._judge_pairs(pairwise)
        if self._labels:
            names = {spec.label: spec.settings["model"] for spec in self._settings.replays}
            self.gate.labels = Labels(
                self._labels, outcomes, self.trial, self.preferences.found, names
            )
        comparisons = self._paired(self.outcomes())
        for comparison in comparisons:
            tie_the_baseline(comparison)
        return comparisons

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
        olds = {key: found[0] for key in keys if (found := beside(key)) and not found[1].error}
        preferences.settle([(self.trial(key), old) for key, old in olds.items() if old.reply])
        apply_to(self.scores.outcomes, preferences.found, self.trial)
        self.scores.add_judge_calls(keys[-1], preferences.calls)
        if failures := preferences.failures:
            self.problems.append(f"{len(failures):,} pairs were not compared, as {failures[0]}")
        if any(each.reason == NO_JUDGE for each in preferences.found.values()):
            self.notes.append(
                "Only a judge can compare the replies for `pairwise`: give --llm-judge=SPEC."
            )

    def _paired(self, outcomes: Mapping[TrialKey, Outcome]) -> list[Comparison]:
        each, reference = by_model(outcomes), self.gate.reference
        if self.baseline is None:
            return [
                compare(each.get(reference, {}), its, reference, model, self.selection)
                for model, its in each.items()
                if reference and model != reference
            ]
        return [self.baseline.compare(model, its, self.selection) for model, its in each.items()]

    def decide(self, ending: Ending) -> Analysis:
        gate, findings, caveats = self.gate, list[Finding](), list[str]()
        problems = [*self.problems, *ending.problems]
        if gate.rules and ending.complete and not self.problems:
            findings, caveats = gate.apply(self.outcomes(), self._comparisons)
        findings += [Finding("inconclusive", text.rstrip("."), "errors") for text in problems]
        if errors := self.scores.total().errors:
            said = sentence("errors left out {} of the trials", link(errors, outcome="error"))
            findings.append(Finding("inconclusive", said, "errors"))
        if ending.failed_tests:
            findings.append(Finding("fail", f"{listed(ending.failed_tests, 3)} failed", "tests"))
        if gate.rules and not ending.complete:
            findings.append(Finding("inconclusive", "the run did not finish"))
        moved = list(self._moved_servers())
        decision = Decision(
            findings, bool(gate.rules), self._settings.allows_inconclusive, [*caveats, *moved]
        )
        axes = [rule.axis for rule in gate.rules if rule.limit == "max_drop" and rule.is_on_an_axis]
        notes = [*self.notes, *(() if gate.rules else moved)]
        origin = Origin(shown(self._stored.path), self._stored.date) if self._stored else None
        return Analysis(
            self.scores, self._comparisons, decision, notes, axes, gate.labels, origin, gate
        )

    def _moved_servers(self) -> Iterator[str]:
        for model, urls in self.header.get("earlier_urls", {}).items():
            if (tally := self.scores.total(model)).reused:
                yield (
                    f"The URL of {model} has changed from {listed(urls)}, and {tally.reused:,} "
                    f"of its {tally.trials:,} replies are old ones from the resumed record."
                )

    def conclude(self, ending: Ending) -> Analysis:
        """Decide, and make the run the baseline if that was asked for and hides nothing."""
        analysis, path = self.decide(ending), self._settings.baseline
        if not (path and self.gate.updating):
            return analysis
        outcomes = self.scores.outcomes
        has_gaps = self.problems or any(outcome.is_missing for outcome in outcomes.values())
        has_drop = any(finding.is_drop for finding in analysis.decision.blockers)
        if has_gaps or not (ending.complete and outcomes):
            note = "The baseline was not updated: the run did not finish without errors."
        elif has_drop and not self._settings.accepts_drop:
            note = "The baseline was not updated. To accept this run anyway, add --llm-accept-drop."
        else:
            try:
                old = self._stored and StoredRun(path)  # with all of its models
                trials, grader = map(self.trial, outcomes), grader_name(self.header)
                timed = any(rule.axis.startswith("latency") for rule in self.gate.rules)
                count = update_baseline(path, trials, grader, old, self.selection, timed=timed)
            except InputError as error:
                return self.decide(replace(ending, problems=[*ending.problems, str(error)]))
            note = f"Baseline updated: {shown(path)} has {count:,} trial{'s' * (count != 1)}."
        self.notes.append(note)
        return replace(analysis, notes=[*analysis.notes, note])


def _stopped(key: TrialKey) -> Trial:
    """A trial that was cut short is in no record."""
    return Trial(key, Item(key.item, ""), {}, error="the run was stopped")
