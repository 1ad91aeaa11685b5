"""The rates that a judge decided, and what a person's labels make of them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ..checks.criteria import weighed
from ..importers.label_sheet import Decided, Label, decided_in, row_id
from ..names import AXES, WIN_RATE, TrialKey, observation_of
from ..stats.correction import FEWEST_LABELS, Correction, corrected_rate
from ..stats.metrics.wins import TIE
from ..stats.outcomes import Outcome, Outcomes
from ..types import Preference, Trial
from .outcomes import outcome_of


class Labelled(NamedTuple):
    key: TrialKey
    decided: Decided
    label: float


def judged_names(outcomes: Outcomes) -> list[str]:
    """The checks and the win rate, and then the axes that hang on those checks."""
    names = [name for outcome in outcomes.values() for name in outcome.judged]
    names += [WIN_RATE for outcome in outcomes.values() if WIN_RATE in outcome.values]
    for axis in ("correct", "passed"):
        names += [axis for outcome in outcomes.values() if outcome.judged and axis in outcome.axes]
    return list(dict.fromkeys(names))


def _result(name: str, outcome: Outcome) -> float | None:
    """None if the trial is not in that rate."""
    results = outcome.axes if name in AXES else outcome.values
    if name not in results:
        return None
    if name == WIN_RATE and results[name] is None:
        return TIE
    return float(results[name] or 0)


class Labels:
    """They speak only for their own run, since another model may fool the judge in other ways."""

    def __init__(
        self,
        labels: Mapping[str, Mapping[str, Label]],
        outcomes: Outcomes,
        trial_of: Callable[[TrialKey], Trial],
        preferences: Mapping[TrialKey, Preference],
        replayed: Mapping[str, str] | None = None,
    ) -> None:
        """`replayed` has, for each model that replays a record, its name there."""
        names = replayed or {}
        ids = {key: row_id(key._replace(model=names.get(key.model, key.model))) for key in outcomes}
        ids |= {key: row_id(key) for key in outcomes if names and row_id(key) in labels}
        self._trial_of = trial_of
        self._decided = cache(lambda key: list(decided_in(trial_of(key), preferences.get(key))))
        self._scores: dict[TrialKey, dict[str, float]] = {}
        self.rows: list[Labelled] = []
        self.strays: list[str] = []  # the places of those that are about other replies
        for key in (key for key in outcomes if ids[key] in labels and not outcomes[key].error):
            given, decided = labels[ids[key]], {each.mark: each for each in self._decided(key)}
            self.strays += [given[mark].where for mark in given if mark not in decided]
            self._scores[key] = {m: given[m].score(decided[m]) for m in given if m in decided}
            self.rows += [Labelled(key, decided[m], it) for m, it in self._scores[key].items()]

    def correction(self, name: str, outcomes: Outcomes) -> Correction | None:
        """None with too few labels. Replies that stayed the same are no random sample of a run."""
        results = {k: r for k, it in outcomes.items() if (r := _result(name, it)) is not None}
        truths = {
            k: t for k in self._scores if k in results and (t := self._truth(name, k)) is not None
        }
        if self.strays or len(truths) < FEWEST_LABELS:
            return None
        errors = [truth - results[key] for key, truth in truths.items()]
        rate = sum(results.values()) / len(results)
        items = len({observation_of(key.suite, key.item, outcomes[key].group) for key in results})
        drawn_from = sum(bool(self._bearing_on(name, key)) for key in results)
        corrected = corrected_rate(rate, items, errors, drawn_from, len(results))
        return Correction(corrected, len(errors), sum(abs(error) < 1e-9 for error in errors))

    def _bearing_on(self, name: str, key: TrialKey) -> list[Decided]:
        if name in AXES:
            return [each for each in self._decided(key) if each.name != WIN_RATE]
        return [it for it in self._decided(key) if name in (it.name, it.name.partition("/")[0])]

    def _truth(self, name: str, key: TrialKey) -> float | None:
        """The trial's result with the labels in the judge's place, if it has all it needs."""
        needed, scores = self._bearing_on(name, key), self._scores[key]
        if not needed or any(each.mark not in scores for each in needed):
            return None
        if name == WIN_RATE:
            return scores[needed[0].mark]
        trial = self._trial_of(key)
        turns = [
            self._labelled(turn, [each for each in needed if each.turn == number], scores)
            for number, turn in enumerate(trial.turns)
        ]
        whole = self._labelled(trial, [each for each in needed if each.turn is None], scores)
        return _result(name, outcome_of(replace(whole, turns=turns)))

    @staticmethod
    def _labelled(trial: Trial, needed: list[Decided], scores: Mapping[str, float]) -> Trial:
        checks, verdict = list(trial.checks), trial.verdict
        for each in needed:
            held = bool(scores[each.mark])
            if each.check is not None:
                checks = [replace(c, held=held) if c == each.check else c for c in checks]
            elif verdict is not None:
                verdict = replace(verdict, correct=held, lenient=held)
        checks = [
            weighed(check, [part for part in checks if part.name.startswith(f"{check.name}/")])
            if "criteria" in (check.asked or ())
            else check
            for check in checks
        ]
        return replace(trial, checks=checks, verdict=verdict)
