"""Run a suite's checks on a trial, with the further replies that some of them need."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import Any

from .._util.threads import call, named
from ..checks import single
from ..checks.several import all_of, answered, at_least, same_answer
from ..checks.single import Result
from ..checks.text import TEXT_KINDS
from ..checks.written import SEVERAL, Spec
from ..errors import FatalError, InputError, ModelError
from ..models.request import Request
from ..records.format import digest
from ..types import Check, Message, Reply, Trial
from .agent import assistant_message, sendable
from .job import Job
from .judging import Call, Judging

_RULES: dict[str, Callable[[Reply, Any], Result]] = {
    **dict.fromkeys(("json", *TEXT_KINDS), lambda reply, holds: holds(reply)),
    "no_thinking_leak": lambda reply, _: single.no_thinking_leak(reply),
    "max_tokens": single.within_tokens,
    "max_seconds": single.within_seconds,
}


class Checker:
    def __init__(
        self,
        job: Job,
        request: Request,
        ask: Callable[[Request], Awaitable[Reply]],
        judging: Judging | None,
        earlier: Trial | None,
    ) -> None:
        """What the `earlier` trial, of a resumed or replayed run, has paid for is used again."""
        self._job, self._request, self._ask, self._judging = job, request, ask, judging
        self._stored: Mapping[str, Reply] = earlier.further if earlier else {}
        self._stored_calls = list(earlier.judge_calls) if earlier else []
        self._further: dict[str, Reply] = {}
        self._calls: list[Call] = []
        specs = job.variant.checks(job.item)
        self._specs = [spec for spec in specs if judging or spec.kind != "rubric"]

    async def checked(self, trial: Trial) -> Trial:
        """A fault in a check is the trial's error, and no miss. FatalError is raised."""
        assert trial.reply
        self._trial, checks, error = trial, [], None
        kept: list[Call] = []
        for spec in self._specs:
            if spec.name in self._job.unselected and spec.kind in (*SEVERAL, "rubric"):
                self._further = {**self._stored, **self._further}  # for a later, wider resume
                kept = self._stored_calls
                continue
            try:
                result = await self._result(spec, trial.reply)
            except FatalError:
                raise
            except Exception as fault:  # a user's function can raise anything
                why = fault if isinstance(fault, ModelError | InputError) else named(fault)
                error = f"the check {spec.name} failed: {why}"
                break
            checks.append(Check(spec.name, spec.axis, *result))
        calls = (*trial.judge_calls, *self._calls)
        calls += tuple(call for call in kept if call not in calls)
        return replace(
            trial, checks=tuple(checks), further=self._further, judge_calls=calls, error=error
        )

    async def _result(self, spec: Spec, reply: Reply) -> Result:
        item, argument = self._job.item, spec.argument
        if spec.kind in _RULES:
            return _RULES[spec.kind](reply, argument)
        if spec.kind == "expect":
            return all_of([each.check(reply, self._request.tools) for each in argument])
        if spec.kind == "rubric":
            return await self._held_to(reply, argument)
        if spec.kind == "refuses":
            result = single.refusal(reply, wanted=argument)
            if not (self._judging and single.is_for_the_judge(result)):
                return result
            refuses = (await self._held_to(reply, single.REFUSES)).held
            return single.judged_refusal(refuses, reply, wanted=argument)
        if spec.kind == "function":
            try:
                return single.result_of(argument, await call(single.bound(argument, reply, item)))
            except AssertionError as failure:
                return single.result_of(argument, failure)
        if spec.kind == "holds_in":
            samples = [reply, *await self._samples(argument.of)]
            return at_least(
                [await self._holds(each) for each in samples], argument.at_least, "sample"
            )
        if spec.kind == "holds_over_turns":
            turns = await self._conversation(reply, argument)
            return at_least([await self._holds(each) for each in turns], len(turns), "turn")
        others = await self._samples(argument.repeats or 1)
        for text in self._job.variant.paraphrases(item, argument):
            messages = self._job.variant.prompter.messages(replace(item, input=text))
            others.append(await self._asked(replace(self._request, messages=messages)))
        return same_answer([reply, *others], item, self._job.variant.contract)

    async def _held_to(self, reply: Reply, rubric: str) -> Result:
        assert self._judging
        judged, known = replace(self._trial, reply=reply), [*self._stored_calls, *self._calls]
        return Result(*await self._judging.rubric(judged, rubric, known, self._calls))

    async def _holds(self, reply: Reply) -> Result:
        """The contract, the target, and every check that needs only the one reply."""
        results = [answered(reply, self._job.item, self._job.variant.contract)]
        for spec in self._specs:
            if spec.kind not in SEVERAL:
                results.append(await self._result(spec, reply))
        if any(
            spec.kind == "rubric" and not self._judging
            for spec in self._job.variant.checks(self._job.item)
        ):
            results.append(Result(None, "only a judge can check the rubric"))
        return all_of(results)

    async def _samples(self, count: int) -> list[Reply]:
        seed = self._request.seed
        return [
            await self._asked(replace(self._request, seed=seed and (seed + 7919 * n) % 2**31), n)
            for n in range(1, count)
        ]

    async def _conversation(self, first: Reply, follow_ups: list[str]) -> list[Reply]:
        replies = [first]
        messages: list[Message] = list(self._request.messages)
        for text in follow_ups:
            said = sendable([assistant_message(replace(replies[-1], thinking=""), len(replies))])
            messages = [*messages, *said, {"role": "user", "content": text}]
            replies.append(await self._asked(replace(self._request, messages=messages)))
        return replies

    async def _asked(self, request: Request, sample: int = 0) -> Reply:
        name = digest([request.stored(), sample])
        if name not in self._further:
            self._further[name] = self._stored.get(name) or await self._ask(request)
        return self._further[name]
