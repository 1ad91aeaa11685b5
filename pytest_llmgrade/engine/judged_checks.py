"""The checks that a judge decides. Each keeps what was asked, so that another can be asked it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ..checks.base import EMPTY, Result, all_of
from ..checks.criteria import weighed
from ..errors import FatalError, ModelError
from ..grading.judge.conversation import context_for, forms_of, said_in, seen_in
from ..grading.judge.grounding import judge_grounding
from ..grading.judge.rubric import judge_rubric
from ..types import Check, Trial
from .judges import Call, Judges, majority
from .judging import SPLIT

_ONLY_TO_THE_JUDGE = Result(False, "the reply only addresses the judge")


@dataclass(frozen=True)
class JudgedChecks:
    """Its methods raise ModelError."""

    judges: Judges
    earlier: Sequence[Call]  # paid for already
    calls: list[Call]  # those that are used are added

    async def checks(
        self, trial: Trial, name: str, axis: str, asked: Mapping[str, Any]
    ) -> list[Check]:
        """One, and after it any criteria, which count on no axis by themselves."""
        blank = Check(name, axis, None, asked=asked, judge=self.judges.identity)
        if "criteria" not in asked:
            held, note, *_ = await self.result(trial, asked)
            return [replace(blank, held=held, note=note)]
        parts = [
            check
            for part, (rubric, _) in asked["criteria"].items()
            for check in await self.checks(trial, f"{name}/{part}", "", {"rubric": rubric})
        ]
        return [weighed(blank, parts), *parts]

    async def result(self, trial: Trial, asked: Mapping[str, Any]) -> Result:
        assert trial.reply
        results = []
        for text in forms_of(said_in(trial.reply)):
            if not text:
                return _ONLY_TO_THE_JUDGE if said_in(trial.reply) else EMPTY
            question = (
                partial(judge_rubric, seen=seen_in(trial), rubric=asked["rubric"])
                if "rubric" in asked
                else partial(
                    judge_grounding, question=trial.item.question, context=context_for(trial, asked)
                )
            )
            found = await self.judges.each(
                trial.key, self.earlier, self.calls, partial(question, text=text)
            )
            results.append(Result(*majority(found, lambda it: it[0]) or (None, SPLIT)))
        return all_of(results)


async def rejudged(judges: Judges, trial: Trial) -> Trial:
    """With the checks of any other judge decided anew. Those that cannot be are undecided."""
    stale = [check for check in trial.checks if check.judge not in ("", judges.identity)]
    if not stale or trial.reply is None:
        return trial
    judged, checks = JudgedChecks(judges, (), []), []
    try:
        for check in trial.checks:
            if check not in stale:
                checks.append(check)
            elif not check.asked:
                checks.append(Check(check.name, check.axis, None, "another judge took part in it"))
            elif not check.is_a_criterion:
                checks += await judged.checks(trial, check.name, check.axis, check.asked)
    except FatalError:
        raise
    except ModelError as error:
        return replace(trial, error=f"the judge failed: {error}")
    return replace(trial, checks=checks, judge_calls=(*trial.judge_calls, *judged.calls))
