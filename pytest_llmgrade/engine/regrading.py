"""Grade stored replies again, with no model run."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from ..grading.contracts.base import Contract
from ..grading.contracts.registry import contract_for
from ..types import Trial
from .grading import with_verdict
from .judged_checks import rejudged
from .judging import Judging

_GRADED = ("verdict", "nudge", "error", "judge_agrees")


def regrade(
    trials: Iterable[Trial],
    done: Callable[[Trial], None],
    judging: Judging | None = None,
    *,
    concurrency: int = 16,
    logic: bool = False,
) -> None:
    """Calls `done` with each trial as it is finished, which with a judge is in no fixed order."""
    contracts: dict[str, Contract | None] = {}

    def by_rules(trial: Trial) -> Trial:
        name = repr(trial.submit)
        if name not in contracts:
            contracts[name] = contract_for(trial.submit)
        # An earlier grader's or judge's failure says nothing about the reply. A check's stands,
        # since checks are not run again.
        error = (
            trial.error
            if trial.reply is None or str(trial.error).startswith("the check ")
            else None
        )
        if trial.verdict is not None or trial.error != error:
            trial = replace(trial, verdict=None, error=error, judge_agrees=None)
        return with_verdict(trial, contracts[name])

    def changes(trial: Trial) -> dict[str, Any]:
        graded = by_rules(trial)
        return {name: getattr(graded, name) for name in _GRADED}

    if judging is None and isinstance(trials, Sequence):
        from .forking import mapped  # late, as a run has no use for multiprocessing

        for stored, changed in zip(trials, mapped(changes, trials), strict=True):
            done(replace(stored, **changed))
        return
    if judging is None:  # they come from disk, and must not all be in memory at once
        for stored in trials:
            done(by_rules(stored))
        return

    async def work(stored: Trial) -> None:
        trial = by_rules(stored)
        with_logic = logic or bool(stored.verdict is not None and stored.verdict.logic_note)
        if judging.has_work(trial, logic=with_logic):
            trial = await judging.review(trial, logic=with_logic)
        done(trial if trial.error else await rejudged(judging.judges, trial))

    judging.judges.work_through(trials, work, concurrency)
