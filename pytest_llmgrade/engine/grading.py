"""Give a trial its verdict by the rules. A fault in grading is the trial's error, not a miss."""

import asyncio
from dataclasses import replace

from .._util.threads import named
from ..grading.contracts.base import Contract
from ..grading.grader import AnswerKey
from ..grading.kinds.registry import kind_named
from ..grading.overrules import overruled
from ..types import Item, Reply, Trial, Verdict


def verdict_on(item: Item, reply: Reply, contract: Contract | None) -> Verdict:
    """For a suite's trial and a Python test's assertion alike."""
    return overruled(AnswerKey.of(item).grade(reply, contract), item, reply)


def with_verdict(trial: Trial, contract: Contract | None) -> Trial:
    if trial.reply is None or trial.error is not None:
        return trial
    try:
        nudge = trial.nudge
        if nudge and nudge.reply:
            nudge = replace(nudge, verdict=verdict_on(trial.item, nudge.reply, contract))
        return replace(trial, verdict=verdict_on(trial.item, trial.reply, contract), nudge=nudge)
    except Exception as error:  # a user's own kind can raise anything
        return replace(trial, error=f"grading failed: {named(error)}")


async def with_verdict_soon(trial: Trial, contract: Contract | None) -> Trial:
    """The same, but a slow comparison does not hold up the requests in flight."""
    if trial.item.kind and kind_named(trial.item.kind)._slow:
        return await asyncio.to_thread(with_verdict, trial, contract)
    return with_verdict(trial, contract)
