"""A run: its models, its record, and the steps of one trial."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ..errors import FatalError, ItemError, ModelError
from ..grading import GRADER_VERSION
from ..grading.contracts.registry import contract_for
from ..models.base import Model
from ..models.registry import create_model
from ..models.replay import ReplayModel
from ..models.request import Request
from ..models.server.endpoint import refuse_to_share_a_key
from ..models.spec import ModelSpec
from ..records.format import digest, trial_line
from ..records.journal import Journal
from ..redaction import without_keys
from ..threads import named
from ..types import Check, Nudge, Reply, Trial, TrialKey
from .agent import Ask, Rollout, reenact
from .checking import Checker
from .grading import with_verdict_soon
from .job import Job
from .judging import Call, JudgeSettings, Judging
from .limits import Limits
from .nudging import nudge
from .scheduler import Scheduler


@dataclass(frozen=True)
class RunSettings:
    specs: Sequence[ModelSpec]
    concurrency: int | None  # None adapts to each model
    seed: int
    judge: JudgeSettings | None = None
    nudge: bool = False
    token_budget: int | None = None
    parts: int = 1  # how many processes share the limits

    @property
    def every_spec(self) -> list[ModelSpec]:
        return [*self.specs, *([self.judge.spec] if self.judge else [])]


class Run:
    def __init__(
        self,
        settings: RunSettings,
        journal: Journal,
        description: dict[str, Any],
        create: Callable[[ModelSpec], Model] = create_model,
    ) -> None:
        """Raises InputError before anything is spent. `description` goes into the record."""
        self._settings, self._journal = settings, journal
        refuse_to_share_a_key(settings.every_spec)
        self._specs = {spec.label: spec for spec in settings.specs}
        self._models = {spec.label: create(spec) for spec in settings.specs}
        described = [self._described(spec) for spec in settings.specs]
        journal.check(described)
        limits = Limits(settings.concurrency, settings.token_budget, settings.parts)
        self.judging = Judging(settings.judge, limits.caller) if settings.judge else None
        self._loaded = [*self._models.values(), *([self.judging.model] if self.judging else [])]
        for model in self._loaded:
            model.load()
        journal.start(
            {
                "grader": GRADER_VERSION,
                "judge": self.judging and self.judging.described,
                "seed": settings.seed,
                "concurrency": settings.concurrency,
                "models": described,
                **description,
            }
        )
        self._callers = {
            label: limits.caller(model, self._specs[label]) for label, model in self._models.items()
        }
        self.fetched = 0  # trials that a model was asked for
        self.reused = 0
        # The running test's trials. If it is run again, only their errors are asked for anew.
        self.held: dict[TrialKey, Trial] = {}
        self.scheduler = Scheduler(self._perform, limits.concurrency)
        limits.when_spent = self.scheduler.wind_down

    def _described(self, spec: ModelSpec) -> dict[str, Any]:
        return {
            "label": spec.label,
            "scheme": spec.scheme,
            "name": spec.name,
            "sampling": dict(spec.sampling),
            "identity": self._models[spec.label].identity(),
        }

    def notes(self) -> list[str]:
        models = self._models | ({"the judge": self.judging.model} if self.judging else {})
        return [f"{label}: {note}" for label, model in models.items() for note in model.notes()]

    def record(self, trial: Trial) -> None:
        """Write the trial, unless the resumed record has it just so."""
        line = trial_line(trial)
        stored = self._journal.find(trial.key, trial.request)
        if stored is None or digest(trial_line(stored)) != digest(line):
            self._journal.write(line)

    def _record_second_try(self, trial: Trial) -> None:
        self._journal.write(trial_line(trial) | {"type": "second_try"})

    def can_try_again(self, job: Job) -> bool:
        """A replay would only repeat itself, and a test's own tools are no longer fresh."""
        has_used_tools = job.variant.tools.shared and job.variant.tools.signatures
        return not (has_used_tools or isinstance(self._models[job.key.model], ReplayModel))

    async def _perform(self, job: Job) -> Trial:
        contract = job.variant.contract
        request = job.request(self._specs[job.key.model], self._settings.seed)
        trial = Trial(job.key, job.item, request.stored(), contract and contract.written)
        stored = self._stored(trial)
        record = self.record
        if first := job.first_try:
            contract, stored, record = contract_for(first.submit), None, self._record_second_try
            trial = replace(trial, item=first.item, submit=first.submit)
        if not (stored and stored.reply and digest(stored.request) == digest(trial.request)):
            stored = None
        if stored and stored.nudge and stored.nudge.reply and contract:
            trial = replace(trial, nudge=stored.nudge)  # it is paid for, wanted this time or not
        trial = await self._asked(job, trial, request, stored)
        self.reused += stored is not None and job.key not in self.held
        self.fetched += stored is None
        may_nudge = contract is not None and (self._settings.nudge or job.variant.asking.nudge)
        # For a Python test this only gets further calls done ahead; its assertions decide.
        is_graded = job.graded or self.judging or may_nudge
        graded = await with_verdict_soon(trial, contract) if is_graded else trial
        to_nudge = may_nudge and graded.outcomes().get("submitted") is False
        to_judge = self.judging and self.judging.has_work(graded, logic=job.logic)
        if not stored and (to_judge or to_nudge or not job.graded):
            record(trial)  # it is paid for, whatever happens next
        if to_nudge:
            trial = replace(trial, nudge=await self._nudge(job, trial, request, stored))
            graded = await with_verdict_soon(trial, contract)
        if to_judge:
            graded = await self.judged(graded, logic=job.logic)
        if not job.graded:
            return replace(trial, judge_calls=graded.judge_calls)
        if graded.error is None and job.variant.checks(job.item):
            earlier = stored or (None if job.first_try else self._replayed(trial))
            if not stored and not to_judge:
                record(trial)
            checker = Checker(job, request, partial(self._further, job), self.judging, earlier)
            graded = await checker.checked(graded)
        record(graded)
        return graded

    async def _nudge(self, job: Job, trial: Trial, request: Request, stored: Trial | None) -> Nudge:
        assert trial.reply
        label = job.key.model
        if isinstance(self._models[label], ReplayModel):
            replayed = self._replayed(trial)
            return (replayed and replayed.nudge) or Nudge(error="the replayed run has no nudge")
        if stored and stored.nudge and stored.nudge.reply:
            return stored.nudge
        return await nudge(self._callers[label].call, job, request, trial.reply)

    async def judged(self, trial: Trial, *, logic: bool) -> Trial:
        """Calls that the resumed or the replayed run made are not paid for again."""
        assert self.judging
        return await self.judging.review(trial, logic=logic, earlier=self._earlier_calls(trial))

    async def held_to(self, trial: Trial, rubric: str) -> Trial:
        """The trial with one check, by the judge, or with the error that took its place."""
        assert self.judging
        calls: list[Call] = []
        try:
            result = await self.judging.rubric(trial, rubric, self._earlier_calls(trial), calls)
        except FatalError:
            raise
        except ModelError as error:
            return replace(trial, error=f"the judge failed: {error}")
        return replace(trial, checks=[Check("rubric", "correct", *result)], judge_calls=calls)

    def _earlier_calls(self, trial: Trial) -> list[Call]:
        resumed = self._stored(trial)
        return [call for old in (resumed, self._replayed(trial)) if old for call in old.judge_calls]

    def _stored(self, trial: Trial) -> Trial | None:
        return self.held.get(trial.key) or self._journal.find(trial.key, trial.request)

    def _replayed(self, trial: Trial) -> Trial | None:
        model = self._models.get(trial.key.model)
        return model.stored(trial.key, trial.request) if isinstance(model, ReplayModel) else None

    async def _further(self, job: Job, request: Request) -> Reply:
        """One more reply for a check."""
        if isinstance(self._models[job.key.model], ReplayModel):
            raise ItemError("the replayed run did not make this check. Run the model itself.")
        ask = self._callers[job.key.model].call
        return await (Rollout(ask, job, request).run() if request.tools else _once(ask, request))

    async def _asked(self, job: Job, trial: Trial, request: Request, stored: Trial | None) -> Trial:
        label, started = trial.key.model, time.monotonic()
        ask = self._callers[label].call
        rollout = Rollout(ask, job, request)
        try:
            if request.tools and not stored and not isinstance(self._models[label], ReplayModel):
                reply = await rollout.run()
            else:
                reply = stored.reply if stored and stored.reply else await _once(ask, request)
                if job.variant.tools.shared:
                    await reenact(job, reply)
            seconds = stored.seconds if stored else time.monotonic() - started
            return replace(trial, reply=reply, seconds=seconds)
        except FatalError as error:
            raise FatalError(without_keys(f"{label} cannot be used: {error}")) from None
        except ModelError as error:
            problem = str(error)
        except Exception as error:  # a fault in a back end is no wrong answer either
            problem = f"{label} failed: {named(error)}"
        problem, seconds = without_keys(problem), time.monotonic() - started
        return replace(trial, error=problem, unfinished=rollout.transcript, seconds=seconds)

    def close(self, *, complete: bool) -> None:
        async def close_models() -> None:
            for model in self._loaded:
                await model.aclose()

        try:
            self.scheduler.close(close_models)
        finally:
            self._journal.close(complete=complete)


async def _once(ask: Ask, request: Request) -> Reply:
    return replace(request.generate.settled(await ask(request)), message=None)
