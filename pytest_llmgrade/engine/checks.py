"""Run a suite's checks on a trial, with the further replies that some of them need."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from .._util.threads import named
from ..checks.base import Case, Result, all_of
from ..checks.judged import JudgedCheck
from ..checks.several import answered
from ..checks.spec import Spec
from ..errors import FatalError, InputError, ModelError
from ..models.request import Request
from ..records.format import digest
from ..suites.variant import ItemCase
from ..types import Check, Reply, Trial
from .conversation import followed_up
from .job import Job
from .judged_checks import JudgedChecks
from .judges import Call
from .judging import Judging
from .scoring import scored


class Checker:
    """It is also the `Context` of the checks that need the judge or further replies."""

    def __init__(
        self,
        job: Job,
        request: Request,
        ask: Callable[[Request], Awaitable[Reply]],
        judging: Judging | None,
        earlier: Trial | None,
    ) -> None:
        """What the `earlier` trial, of a resumed or replayed run, has paid for is used again."""
        self._job, self._request, self._ask = job, request, ask
        self._stored: Mapping[str, Reply] = earlier.further if earlier else {}
        self._stored_calls = list(earlier.judge_calls) if earlier else []
        self._further: dict[str, Reply] = {}
        self._calls: list[Call] = []
        self._specs = job.variant.checks(job.item)
        self.case: Case = ItemCase(job.variant, job.item)
        self._judged = judging and JudgedChecks(judging.judges, self._stored_calls, self._calls)
        self._has_judged = False  # in the check that is being made

    async def checked(self, trial: Trial) -> Trial:
        """A fault in a check is the trial's error, and no miss. FatalError is raised."""
        assert trial.reply
        self._trial, checks, error = trial, list[Check](), None
        kept: list[Call] = []
        for spec in self._specs:
            if spec.is_judged and not self._judged:
                continue
            if spec.name in self._job.unselected and (spec.asks_again or spec.is_judged):
                self._further = {**self._stored, **self._further}  # for a later, wider resume
                kept = self._stored_calls
                continue
            try:
                checks += await self._checks(spec, trial.reply)
            except FatalError:
                raise
            except Exception as fault:  # a user's function can raise anything
                why = fault if isinstance(fault, ModelError | InputError) else named(fault)
                error = f"the check {spec.name} failed: {why}"
                break
        calls = (*trial.judge_calls, *self._calls)
        calls += tuple(call for call in kept if call not in calls)
        further = {**trial.further, **self._further}
        return replace(trial, checks=tuple(checks), further=further, judge_calls=calls, error=error)

    async def _checks(self, spec: Spec, reply: Reply) -> list[Check]:
        if self._judged and isinstance(spec.check, JudgedCheck):
            asked = spec.check.asked(self.case)
            return await self._judged.checks(self._trial, spec.name, spec.axis, asked)
        self._has_judged = False
        definition = spec.definition(self.case, self._specs)
        check = spec.outcome(await spec.result(reply, self), definition)
        if self._judged and self._has_judged:
            check = replace(check, judge=self._judged.judges.identity)
        return [check]

    async def judged(self, reply: Reply, asked: Mapping[str, Any]) -> Result | None:
        if not self._judged:
            return None
        self._has_judged = True
        whole, *_ = await self._judged.checks(replace(self._trial, reply=reply), "", "", asked)
        return Result(whole.held, whole.note)

    async def holds(self, reply: Reply) -> Result:
        results = [answered(reply, self.case.item, self.case.contract)]
        results += [await spec.result(reply, self) for spec in self._specs if not spec.asks_again]
        return all_of(results)

    async def samples(self, count: int) -> list[Reply]:
        seed = self._request.seed
        return [
            await self._asked(replace(self._request, seed=seed and (seed + 7919 * n) % 2**31), n)
            for n in range(1, count)
        ]

    async def conversation(self, first: Reply, follow_ups: Sequence[str]) -> list[Reply]:
        messages = ([{"role": "user", "content": text}] for text in follow_ups)
        requests = list(map(self._request.with_messages, messages))
        return [first, *await followed_up(self._asked, self._request, first, requests)]

    async def reworded(self, question: str) -> Reply:
        messages = self._job.variant.prompter.messages(replace(self._job.item, input=question))
        return await self._asked(self._request.with_messages(messages))

    async def _asked(self, request: Request, sample: int = 0) -> Reply:
        name = digest([request.stored(), sample])
        if name not in self._further:
            # Kept at once, since it is paid for even if it cannot be scored.
            self._further[name] = self._stored.get(name) or await self._ask(request)
            self._further[name] = await scored(self._job, self._further[name])
        return self._further[name]
