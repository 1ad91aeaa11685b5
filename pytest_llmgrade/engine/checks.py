"""Run a suite's checks on a trial, with the further replies that some of them need."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import Any

from .._util.threads import call, named
from ..checks import single
from ..checks.several import all_of, answered, at_least, same_answer
from ..checks.similarity import MEASURES, similarity
from ..checks.single import Result
from ..checks.written import JUDGED, ON_TEXT, SEVERAL, Spec
from ..errors import FatalError, InputError, ModelError
from ..models.request import Request
from ..records.format import digest
from ..suites.variant import texts_in
from ..types import Check, Message, Reply, Trial
from .agent import assistant_message, sendable
from .job import Job
from .judged_checks import JudgedChecks
from .judges import Call
from .judging import Judging
from .scoring import scored

_RULES: dict[str, Callable[[Reply, Any], Result]] = {
    **dict.fromkeys(ON_TEXT, lambda reply, holds: holds(reply)),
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
        self._job, self._request, self._ask = job, request, ask
        self._stored: Mapping[str, Reply] = earlier.further if earlier else {}
        self._stored_calls = list(earlier.judge_calls) if earlier else []
        self._further: dict[str, Reply] = {}
        self._calls: list[Call] = []
        specs = job.variant.checks(job.item)
        self._specs = [spec for spec in specs if judging or spec.kind not in JUDGED]
        self._judged = judging and JudgedChecks(judging.judges, self._stored_calls, self._calls)
        self._has_judged = False  # in the check that is being made

    async def checked(self, trial: Trial) -> Trial:
        """A fault in a check is the trial's error, and no miss. FatalError is raised."""
        assert trial.reply
        self._trial, checks, error = trial, list[Check](), None
        kept: list[Call] = []
        for spec in self._specs:
            if spec.name in self._job.unselected and spec.kind in (*SEVERAL, *JUDGED):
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
        return replace(
            trial, checks=tuple(checks), further=self._further, judge_calls=calls, error=error
        )

    async def _checks(self, spec: Spec, reply: Reply) -> list[Check]:
        if self._judged and spec.kind in JUDGED:
            asked = self._job.variant.asked_of_the_judge(self._job.item, spec)
            return await self._judged.checks(
                replace(self._trial, reply=reply), spec.name, spec.axis, asked
            )
        self._has_judged = False
        check = spec.outcome(await self._result(spec, reply))
        judge = self._judged.judges.identity if self._judged and self._has_judged else ""
        return [replace(check, judge=judge, definition=self._definition(spec))]

    def _definition(self, spec: Spec) -> str:
        references = spec.kind in MEASURES and texts_in(self._job.item, spec.argument.column)
        return digest([_as_data(spec.written), references])[:10]

    async def _result(self, spec: Spec, reply: Reply) -> Result:
        item, argument = self._job.item, spec.argument
        if spec.kind in _RULES:
            return _RULES[spec.kind](reply, argument)
        if spec.kind == "expect":
            return all_of([each.check(reply, self._request.tools) for each in argument])
        if spec.kind in JUDGED:
            self._has_judged = True
            whole, *_ = await self._checks(spec, reply)
            return Result(whole.held, whole.note)
        if spec.kind in MEASURES:
            references, least = texts_in(item, argument.column), spec.at_least or 0
            return await asyncio.to_thread(
                similarity, spec.kind, argument, reply.text, references, least
            )
        if spec.kind == "refuses":
            result = single.refusal(reply, wanted=argument)
            if not (self._judged and single.is_for_the_judge(result)):
                return result
            self._has_judged, judged = True, replace(self._trial, reply=reply)
            refuses = (await self._judged.result(judged, {"rubric": single.REFUSES})).held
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
            others.append(await self._asked(self._request.with_messages(messages)))
        return same_answer([reply, *others], item, self._job.variant.contract)

    async def _holds(self, reply: Reply) -> Result:
        """The contract, the target, and every check that needs only the one reply."""
        results = [answered(reply, self._job.item, self._job.variant.contract)]
        for spec in self._specs:
            if spec.kind not in SEVERAL:
                results.append(await self._result(spec, reply))
        if any(
            spec.kind in JUDGED and not self._judged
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
            replies.append(await self._asked(self._request.with_messages(messages)))
        return replies

    async def _asked(self, request: Request, sample: int = 0) -> Reply:
        name = digest([request.stored(), sample])
        if name not in self._further:
            # Kept at once, since it is paid for even if it cannot be scored.
            self._further[name] = self._stored.get(name) or await self._ask(request)
            self._further[name] = await scored(self._job, self._further[name])
        return self._further[name]


def _as_data(written: Any) -> Any:
    """A function stands as its name, since its address differs from run to run."""
    if isinstance(written, Mapping):
        return {str(key): _as_data(value) for key, value in written.items()}
    if isinstance(written, list | tuple):
        return list(map(_as_data, written))
    if callable(written):
        return getattr(written, "__qualname__", type(written).__name__)
    return sorted(map(str, written)) if isinstance(written, set | frozenset) else written
