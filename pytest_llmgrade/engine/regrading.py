"""Grade stored replies again, with no model run."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from ..grading.contracts.base import Contract
from ..grading.contracts.registry import contract_for
from ..types import Trial
from .grading import with_verdict
from .judged_checks import rejudged
from .judges import Call
from .judging import Judging

_GRADED = ("verdict", "nudge", "error", "judge_agrees", "turns", "copies")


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
        if trial.turns and trial.reply:
            trial = trial.with_turns(map(by_rules, trial.turns))
        else:
            trial = with_verdict(trial, contracts[name])
        return trial.with_copies({name: by_rules(copy) for name, copy in trial.copies.items()})

    def changes(trial: Trial) -> dict[str, Any]:
        graded = by_rules(trial)
        return {name: getattr(graded, name) for name in _GRADED}

    if judging is None and isinstance(trials, Sequence):
        from .._util.forking import mapped  # late, as a run has no use for multiprocessing

        for stored, changed in zip(trials, mapped(changes, trials), strict=True):
            done(replace(stored, **changed))
        return
    if judging is None:  # they come from disk, and must not all be in memory at once
        for stored in trials:
            done(by_rules(stored))
        return

    async def judged(trial: Trial, stored: Trial, earlier: Sequence[Call]) -> Trial:
        with_logic = logic or bool(stored.verdict is not None and stored.verdict.logic_note)
        if trial.turns and trial.reply:
            turns = zip(trial.turns, stored.turns, strict=True)
            trial = trial.with_turns([await judged(*turn, earlier) for turn in turns])
        elif judging.has_work(trial, logic=with_logic):
            trial = await judging.review(trial, logic=with_logic, earlier=earlier)
        if trial.error:
            return trial
        copies = {n: await judged(it, stored.copies[n], earlier) for n, it in trial.copies.items()}
        return (await rejudged(judging.judges, trial)).with_copies(copies)

    async def work(stored: Trial) -> None:
        done(await judged(by_rules(stored), stored, stored.judge_calls))

    judging.judges.work_through(trials, work, concurrency)
