"""A log's own scores beside ours, with the replies on which they differ."""

from collections import Counter
from collections.abc import Iterator, Mapping
from statistics import fmean
from typing import Any

from ..importers.own_scores import SHARE, described, kept_check
from ..runs.summaries import summary_of
from ..stats.tallies import Tallies, Tally
from ..types import Trial
from .links import listed
from .misses import describe_reading
from .remarks import agent_remarks, cause_remarks, judge_remarks, undecided_remarks
from .table import render_table
from .text import counted, one_line, percent, printable
from .words import legend

_DIRECTIONS = {
    True: "Correct, but scored as wrong in the log",
    False: "Scored as right in the log, but not correct",
}


def _means(scores: Mapping[str, list[float]]) -> str:
    return ", ".join(
        f"{name} {fmean(each):{'.1%' if 0 <= min(each) <= max(each) <= 1 else '.4g'}}"
        for name, each in scores.items()
    )


def _kept_line(meaning: str, trials: list[Trial]) -> str:
    scores: dict[str, list[float]] = {}
    for check in (check for trial in trials for check in trial.checks):
        scores.setdefault(check.name, []).append(check.value or 0)
    tasks = listed(trial.key.suite for trial in trials)
    line = f"Not graded again: {tasks}. There, {meaning}. Means: {_means(scores)}."
    if count := sum(trial.checks[0].held is None for trial in trials):
        line += (
            f" Undecided, and not rounded: {counted(count, 'score')}. To gate on the mean, name "
            f"{trials[0].checks[0].name} in a rule of compare."
        )
    return line


class Comparison:
    def __init__(self, examples: int) -> None:
        self.tallies = Tallies()
        self._examples = examples
        self._theirs: dict[tuple[str, str, str], dict[str, list[float]]] = {}
        self._differing: dict[bool, list[dict[str, Any]]] = {True: [], False: []}
        self._shown: dict[bool, dict[str, list[Trial]]] = {True: {}, False: {}}
        self._errors: list[str] = []
        self._kept: dict[tuple[str, str], list[Trial]] = {}  # by model, and what `correct` is

    def add(self, trial: Trial, theirs: Mapping[str, float]) -> None:
        key = trial.key
        self.tallies.add(summary_of(trial))
        if trial.error is not None:
            self._errors.append(f"{key.suite}, item {key.item}: {one_line(trial.error, 200)}")
        kept = kept_check(trial)
        if kept is not None:
            self._kept.setdefault((key.model, described(kept)), []).append(trial)
            theirs = {kept.name: kept.value or 0} if kept.note == SHARE else {}
        for name, score in theirs.items():
            self._theirs.setdefault((key.model, key.suite, key.variant), {}).setdefault(
                name, []
            ).append(score)
        if not theirs or kept is not None or "correct" not in (outcomes := trial.axes()):
            return
        correct = outcomes["correct"] is True
        if correct != (next(iter(theirs.values())) >= 1):
            self._differing[correct].append(key._asdict())
            of_task = self._shown[correct].setdefault(key.suite, [])
            if len(of_task) < self._examples:
                of_task.append(trial)

    def _original(self, model: str | None = None, suite: str | None = None) -> float | None:
        scores = [
            score
            for (its_model, its_suite, _), by_name in self._theirs.items()
            if model in (None, its_model) and suite in (None, its_suite)
            for score in next(iter(by_name.values()))
        ]
        return fmean(scores) if scores else None

    def add_to_summary(self, summary: dict[str, Any]) -> dict[str, Any]:
        summary["totals"]["original"] = self._original()
        for group in summary["groups"]:
            group["original"] = self._original(group["model"], group["suite"])
        return summary | {"only_ours": self._differing[True], "only_theirs": self._differing[False]}

    def lines(self) -> Iterator[str]:
        for correct, title in _DIRECTIONS.items():
            if self._differing[correct] and self._examples:
                yield f"=== {title}: {len(self._differing[correct]):,}"
                yield from self._example_lines(correct)
                yield ""
        for model in dict.fromkeys(model for model, _, _ in self.tallies.groups):
            yield from self._model_lines(model)
        kept = sum(map(len, self._kept.values()))
        if self._theirs and self.tallies.total().checked["correct"] > kept:
            for correct, title in _DIRECTIONS.items():
                yield f"{title}: {len(self._differing[correct]):,}."
        lost = Counter(key["suite"] for key in self._differing[False])
        if tasks := [t for t in lost if lost[t] > self.tallies.total(None, t).held["correct"]]:
            yield printable(
                f"Most of the log's right answers are lost in {listed(tasks)}. If the targets "
                "there are not answers, as in tasks on code or instructions, use --keep-scores."
            )
        if self._errors:
            errors = counted(len(self._errors), "error")
            yield printable(f"Left out of our rates: {errors}, such as {self._errors[0]}")

    def _example_lines(self, correct: bool) -> Iterator[str]:
        """One from each task in turn, so that the first task does not fill the screen."""
        ranked = [
            (rank, trial)
            for task in self._shown[correct].values()
            for rank, trial in enumerate(task)
        ]
        for _, trial in sorted(ranked, key=lambda pair: pair[0])[: self._examples]:
            yield describe_reading(trial)

    def _model_lines(self, model: str) -> Iterator[str]:
        suites = list(dict.fromkeys(suite for its, suite, _ in self.tallies.groups if its == model))
        total = self.tallies.total(model)
        rows = [
            [suite, *self._figures(self.tallies.total(model, suite), model, suite)]
            for suite in suites
        ]
        if len(rows) > 1:
            rows.append(["all", *self._figures(total, model, None)])
        headers = [
            "task",
            "replies",
            "original",
            "correct",
            "correct_lenient",
            "undecided",
            "errors",
            "submitted",
        ]
        width = len(headers) if total.checked["submitted"] else len(headers) - 1
        yield printable(model)
        yield from render_table(headers[:width], [row[:width] for row in rows])
        yield f"original: the log's own score; {legend(headers[:width])}"
        for (its_model, suite, _), by_name in self._theirs.items():
            if its_model == model and len(by_name) > 1:
                yield printable(
                    f"{suite} has several scores, of which the first is shown: {_means(by_name)}."
                )
        for (its_model, meaning), trials in self._kept.items():
            if its_model == model:
                yield printable(_kept_line(meaning, trials))
        if total.agent:
            yield from cause_remarks(total)
            yield from agent_remarks(total)
        kept = [t for (its, _), trials in self._kept.items() if its == model for t in trials]
        if total.checked["correct"] > len(kept):  # no judge is asked about a kept score
            yield from undecided_remarks(total)
            yield from judge_remarks(total)
        yield ""

    def _figures(self, tally: Tally, model: str, suite: str | None) -> list[object]:
        original = self._original(model, suite)
        return [
            tally.trials,
            f"{original:.2%}" if original and original < 0.01 else percent(original),
            percent(tally.rate("correct")),
            percent(tally.rate("correct_lenient")),
            tally.undecided["correct"],
            tally.errors,
            percent(tally.rate("submitted")),
        ]
