"""Compare a run with a baseline, after grading both alike."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from .._util.files import shown
from ..engine.judges import JudgeSettings
from ..engine.judging import Judging
from ..engine.regrading import regrade
from ..errors import InputError
from ..grading import GRADER_VERSION
from ..names import PERTURBED, TrialKey
from ..records.format import grader_name
from ..records.selection import Selection
from ..stats.comparison import Comparison, compare
from ..stats.outcomes import Outcome, Outcomes
from ..stats.pairing import Unit, suites_in, unit_of
from ..stats.table import ScoreTable
from ..types import Trial
from .outcomes import HELPED, marks_of, outcome_of, short_digest, with_absent
from .stored_run import StoredRun
from .targets import Tries, suite_files, with_targets


class Baseline:
    def __init__(self, run: StoredRun, grader: str, judge: JudgeSettings | None = None) -> None:
        """`grader` names how the new run is graded, with `judge` if it has one."""
        self.run, self._grader, self._judge = run, grader, judge
        self._outcomes = ScoreTable(run.outcomes).by("model")
        self._regraded: dict[TrialKey, Outcome] = {}
        self._reasons: dict[TrialKey, str] = {}
        self.regrading_error: str | None = None  # the first

    def partners(self, model: str, new: Outcomes) -> dict[Unit, list[TrialKey]]:
        """The baseline's trials for each of the new run's items."""
        base = self._outcomes[self.run.model_for(model)]
        names = suites_in(base, new)
        old: dict[Unit, list[TrialKey]] = {}
        for key in base:
            old.setdefault(unit_of(key), []).append(key)
        found = {unit: old.get((names.get(unit[0], ""), *unit[1:])) for unit in map(unit_of, new)}
        return {unit: keys for unit, keys in found.items() if keys}

    def tries(self, model: str, new: Outcomes) -> Tries:
        return Tries(self.partners(model, new), self.run.trial)

    def outcome(self, key: TrialKey) -> Outcome:
        return self._regraded.get(key) or self.run.outcomes[key]

    def lookup(self, new: Outcomes) -> Callable[[TrialKey], tuple[Trial, Outcome] | None]:
        """Gives the baseline's trial that a new one is best shown beside."""
        partners = {
            model: self.partners(model, own) for model, own in ScoreTable(new).by("model").items()
        }

        def beside(key: TrialKey) -> tuple[Trial, Outcome] | None:
            keys = partners[key.model].get(unit_of(key), ())
            old = min(keys, key=lambda old: abs(old.repeat - key.repeat), default=None)
            if old is None or self.outcome(old).question != new[key].question:
                return None
            return self.run.trial(old), self.outcome(old)

        return beside

    def align(self, model: str, new: Outcomes, trial_of: Callable[[TrialKey], Trial]) -> None:
        """Grade the stored replies again, where the grader or the answer key has changed since."""
        partners, stale = self.partners(model, new), {}
        for key, now in new.items():
            for old in partners.get(unit_of(key), ()):
                then = self.outcome(old)
                is_same_task = (then.question, then.contract) == (now.question, now.contract)
                if is_same_task and not then.error and (reason := self._reason(old, then, now)):
                    stale[old] = key
                    self._reasons[old] = reason
        if stale:
            self._regrade(stale, trial_of)

    def _reason(self, old: TrialKey, then: Outcome, now: Outcome) -> str | None:
        if self.run.grader(old) != self._grader and old not in self._regraded:
            return f"the grader was {self.run.grader(old)}, and is {self._grader}"
        changed = now.judged.items() - then.judged.items()
        if self._judge and any(name in then.judged or mark[0] != HELPED for name, mark in changed):
            return "the judge or a rubric has changed"
        if (now.fields and not then.fields) or (now.members and not then.members):
            return None if old in self._regraded else "the baseline has no figures for their parts"
        is_changed = then.answer_key != now.answer_key and not now.error
        return "targets or kinds have changed" if is_changed else None

    def _regrade(
        self, stale: Mapping[TrialKey, TrialKey], trial_of: Callable[[TrialKey], Trial]
    ) -> None:
        def asked_anew(old: TrialKey) -> Trial:
            current = trial_of(stale[old])
            is_compact = current.item.target is None and not current.item.input
            if is_compact and "correct" in self.run.outcomes[old].axes:
                raise InputError(
                    "the runs have different targets, and a compact baseline has none to grade by. "
                    "Give a run record as the new run."
                )
            trial = asked_alike(self.run.trial(old), self.run.outcomes[old], current)
            return _to_be_judged_alike(trial, current) if self._judge else trial

        def done(trial: Trial) -> None:
            now = outcome_of(trial)
            self.regrading_error = self.regrading_error or trial.error
            then = self.run.outcomes[trial.key]
            # A compact baseline has the probability of the target that it had, and of no other.
            kept = then.probabilities if then.answer_key == now.answer_key else ()
            self._regraded[trial.key] = then._replace(
                axes=now.axes,
                loss=now.loss,
                cause=now.cause,
                error=now.error,
                answer_key=now.answer_key,
                label=now.label,
                given=now.given,
                options=now.options,
                members=now.members,
                fields=now.fields,
                missed_checks=now.missed_checks,
                values=now.values,
                judged=now.judged if self._judge else then.judged,
                is_unlabelled=now.is_unlabelled,
                answer=now.answer,
                probabilities=now.probabilities or kept,
            )

        judging, concurrency = (
            (Judging(self._judge), self._judge.concurrency) if self._judge else (None, 1)
        )
        regrade(map(asked_anew, stale), done, judging, concurrency=concurrency)

    def compare(self, model: str, new: Outcomes, selection: Selection) -> Comparison:
        """A reply that `align` has not brought to the new run's grader counts as undecided."""
        label, run = self.run.model_for(model), self.run
        known = {key: self.outcome(key) for key in self._outcomes[label]}
        for key in known.keys() - self._regraded.keys():
            if run.grader(key) != self._grader:
                known[key] = known[key]._replace(axes=dict.fromkeys(known[key].axes), answer="")
        base = ScoreTable(with_absent(known, run.selection)).by("model")[label]
        comparison = compare(
            base, new, label, model, selection.is_deselected, base_is_complete=run.complete
        )
        return replace(comparison, regraded=Counter(self._reasons.values()))


def asked_alike(old: Trial, outcome: Outcome, current: Trial) -> Trial:
    """The baseline's replies with the new run's targets. A copy in other words is dropped."""
    same = {}
    for name, copy in current.copies.items():
        definition, _ = outcome.definitions.get(f"{PERTURBED}/{name}", ("", False))
        if name in old.copies and definition == short_digest(copy.item.asked):
            same[name] = _with_items(old.copies[name], copy)
    return replace(_with_items(old, current), copies=same)


def _with_items(old: Trial, current: Trial) -> Trial:
    turns = [_with_items(then, now) if now else then for then, now in _matched_turns(old, current)]
    return replace(old, item=current.item, submit=current.submit, turns=turns)


def _matched_turns(old: Trial, current: Trial) -> Iterator[tuple[Trial, Trial | None]]:
    """With a simulated user they may differ in number, and it is the last that has the target."""
    earlier = current.turns[:-1] if current.reply else ()
    for at, turn in enumerate(old.turns[:-1]):
        yield turn, earlier[min(at, len(earlier) - 1)] if earlier else None
    for turn in old.turns[-1:]:
        yield turn, current.turns[-1] if current.reply and current.turns else None


def _to_be_judged_alike(old: Trial, current: Trial) -> Trial:
    """With the new run's judged checks, marked as another judge's where they are not the same."""
    turns = [_to_be_judged_alike(a, b) if b else a for a, b in _matched_turns(old, current)]
    copies = {
        name: _to_be_judged_alike(it, current.copies[name]) for name, it in old.copies.items()
    }
    before, after = marks_of(old.checks), marks_of(current.checks)
    changed = {name.partition("/")[0] for name in after if before.get(name) != after[name]}
    asked = [c for c in current.checks if c.asked and c.name.partition("/")[0] in changed]
    kept = [c for c in old.checks if c.name.partition("/")[0] not in {c.name for c in asked}]
    checks = [*kept, *(replace(check, judge="none yet") for check in asked)]
    request = old.request or current.request
    return replace(old, checks=checks, request=request, turns=turns, copies=copies)


def beside_in(
    outcomes: Outcomes, reference: str | None, trial_of: Callable[[TrialKey], Trial]
) -> Callable[[TrialKey], tuple[Trial, Outcome] | None]:
    """As `Baseline.lookup`, where one model of a run is the others' baseline."""

    def beside(key: TrialKey) -> tuple[Trial, Outcome] | None:
        other = key._replace(model=reference or "")
        return (trial_of(other), outcomes[other]) if other != key and other in outcomes else None

    return beside


def baseline_for(new: StoredRun, base: StoredRun, judge: JudgeSettings | None) -> Baseline:
    """For two stored runs. If they were not graded alike, today's grader does both again."""
    theirs = {new.grader(key) for key in new.outcomes}
    if not judge and len(theirs | {base.grader(key) for key in base.outcomes}) == 1:
        return Baseline(base, theirs.pop())
    if new.record is None:
        raise InputError(
            f"{shown(new.path)} was graded otherwise than the baseline, and has no questions to "
            "grade both by. Give a run record as the new run."
        )
    judging = Judging(judge) if judge else None
    grader = grader_name({"grader": GRADER_VERSION, "judge": judging and judging.described})
    if theirs != {grader}:
        new.regrade(judging, grader)
    return Baseline(base, grader, judge)


def compare_stored(base: StoredRun, run: StoredRun, model: str) -> Comparison:
    """One model of a run, as `llmgrade compare` would with no judge."""
    baseline = baseline_for(run, base, None)
    own = ScoreTable(run.outcomes).by("model")[model]
    baseline.align(model, own, run.trial)
    expected = ScoreTable(with_absent(run.outcomes, run.selection)).by("model")[model]
    comparison = baseline.compare(model, expected, run.selection)
    if not (comparison.table.unlabelled and run.record):
        return comparison
    sides = baseline.tries(model, own), Tries.of(own, run.trial)
    return with_targets(
        comparison, *sides, suite_files(run.record.header, run.path), run.selection, None
    )
