"""Give a trial its verdict by the rules. A fault in grading is the trial's error, not a miss."""

import asyncio
from dataclasses import replace

from .._util.threads import named
from ..grading.contracts.base import Contract
from ..grading.grader import AnswerKey
from ..grading.kinds.registry import kind_named
from ..grading.overrules import overruled
from ..types import Trial


def with_verdict(trial: Trial, contract: Contract | None) -> Trial:
    if trial.reply is None or trial.error is not None:
        return trial
    try:
        key, nudge = AnswerKey.of(trial.item), trial.nudge
        if nudge and nudge.reply:
            nudge = replace(nudge, verdict=key.grade(nudge.reply, contract))
        verdict = overruled(key.grade(trial.reply, contract), trial.item, trial.reply)
        return replace(trial, verdict=verdict, nudge=nudge)
    except Exception as error:  # a user's own kind can raise anything
        return replace(trial, error=f"grading failed: {named(error)}")


async def with_verdict_soon(trial: Trial, contract: Contract | None) -> Trial:
    """The same, but a slow comparison does not hold up the requests in flight."""
    if trial.item.kind and kind_named(trial.item.kind)._slow:
        return await asyncio.to_thread(with_verdict, trial, contract)
    return with_verdict(trial, contract)
