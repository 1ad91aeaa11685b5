"""The steps of one trial: fetch, grade, nudge, judge, check, record."""

import time
from collections.abc import Mapping
from dataclasses import replace

from .._util.redaction import without_keys
from .._util.threads import named
from ..errors import FatalError, ModelError
from ..grading.contracts.registry import contract_for
from ..models.replay import ReplayModel
from ..models.request import Request
from ..models.spec import ModelSpec
from ..records.format import digest, trial_line
from ..records.journal import Journal
from ..sandbox.pool import why_no_code
from ..types import Trial
from .checks import Checker
from .grading import with_verdict_soon
from .job import Job, Review
from .judged_checks import JudgedChecks
from .judging import Judging
from .retries import Caller
from .scoring import needs_scoring, with_scores
from .settings import RunSettings
from .sources import LiveSource, ReplayedSource, ResumedSource, Source
from .spending import payments


class Pipeline:
    """A failure of the model or the judge becomes the trial's error. FatalError is raised."""

    def __init__(
        self,
        settings: RunSettings,
        callers: Mapping[str, Caller],
        judging: Judging | None,
        journal: Journal,
    ) -> None:
        self._settings, self._callers = settings, callers
        self._judging, self._journal = judging, journal
        self._has_prices = any(
            spec.prices or spec.scheme == "replay" for spec in settings.every_spec
        )
        self._specs: dict[str, ModelSpec] = {spec.label: spec for spec in settings.specs}

    async def run(self, work: Job | Review) -> Trial:
        with payments() as paid:
            trial = await (self._trial(work) if isinstance(work, Job) else self._review(work))
        earlier = work.trial.paid if isinstance(work, Review) else None
        return replace(trial, paid=sum(paid, earlier or 0.0)) if self._has_prices else trial

    async def _trial(self, job: Job) -> Trial:
        if job.runs_code and (refusal := why_no_code(is_allowed=self._settings.run_code)):
            raise FatalError(refusal)
        request = job.request(self._specs[job.key.model], self._settings.seed)
        asked, contract = replace(job.blank(), request=request.stored()), job.variant.contract
        if first := job.first_try:
            asked = replace(asked, item=first.item, submit=first.submit)
            contract = contract_for(first.submit)
        source = self._source(job, asked, request)
        trial = await _fetched(asked, source)
        if trial.reply and needs_scoring(job):
            if not isinstance(source, ResumedSource):
                self._record(job, trial)
            trial = await with_scores(job, trial)

        # For a Python test, grading only gets further calls done ahead; its assertions decide.
        may_nudge = contract is not None and (self._settings.nudge or job.variant.asking.nudge)
        is_graded = job.graded or self._judging or may_nudge
        graded = await with_verdict_soon(trial, contract) if is_graded else trial
        to_nudge = may_nudge and graded.axes().get("submitted") is False
        to_judge = self._judging and self._judging.has_work(graded, logic=job.logic)
        to_check = job.graded and graded.error is None and job.variant.checks(job.item)
        if not isinstance(source, ResumedSource) and (
            to_nudge or to_judge or to_check or not job.graded
        ):
            self._record(job, trial)  # it is paid for, whatever happens next

        if to_nudge:
            assert trial.reply
            trial = replace(trial, nudge=await source.nudge(trial.reply))
            trial = await with_scores(job, trial)
            graded = await with_verdict_soon(trial, contract)
        if to_judge:
            graded = await self._review(Review(graded, job.logic, earlier=job.earlier))
        if not job.graded:
            return replace(trial, judge_calls=graded.judge_calls)
        if to_check and graded.error is None:
            checker = Checker(job, request, source.further, self._judging, source.stored)
            graded = await checker.checked(graded)
        self._record(job, graded)
        return graded

    def _source(self, job: Job, trial: Trial, request: Request) -> Source:
        caller = self._callers[job.key.model]
        source = LiveSource(caller.call, job, request, is_timed=caller.is_timed)
        if isinstance(caller.model, ReplayModel):
            source = ReplayedSource(caller.call, job, request, self._replayed(trial))
        stored = None if job.first_try else job.earlier or self._resumed(trial)
        if stored and stored.reply and digest(stored.request) == digest(trial.request):
            return ResumedSource(job, stored, source)
        return source

    def _resumed(self, trial: Trial) -> Trial | None:
        stored = self._journal.find(trial.key, trial.request)
        return stored and replace(stored, reused=True)

    def _replayed(self, trial: Trial) -> Trial | None:
        caller = self._callers.get(trial.key.model)
        if caller and isinstance(caller.model, ReplayModel):
            return caller.model.stored(trial.key, trial.request)
        return None

    async def _review(self, review: Review) -> Trial:
        """Calls that an earlier try, the resumed run or the replayed one made are used again."""
        assert self._judging
        trial = review.trial
        before = (review.earlier or self._resumed(trial), self._replayed(trial))
        earlier = [call for old in before if old for call in old.judge_calls]
        if review.asked is None:
            if not self._judging.has_work(trial, logic=review.logic):
                return trial
            return await self._judging.review(trial, logic=review.logic, earlier=earlier)
        judged = JudgedChecks(self._judging.judges, earlier, [])
        try:
            checks = await judged.checks(trial, next(iter(review.asked)), "correct", review.asked)
        except FatalError:
            raise
        except ModelError as error:
            return replace(trial, error=f"the judge failed: {error}")
        return replace(trial, checks=checks, judge_calls=judged.calls)

    def _record(self, job: Job, trial: Trial) -> None:
        if job.first_try:
            self._journal.write(trial_line(trial, attempt=2))
        else:
            self.record(trial)

    def record(self, trial: Trial) -> None:
        """Write the trial, unless the resumed record has it just so."""
        line, stored = trial_line(trial), self._resumed(trial)
        if stored is None or digest(trial_line(stored)) != digest(line):
            self._journal.write(line)


async def _fetched(trial: Trial, source: Source) -> Trial:
    label, started = trial.key.model, time.monotonic()
    try:
        reply = await source.reply()
    except FatalError as error:
        raise FatalError(without_keys(f"{label} cannot be used: {error}")) from None
    except Exception as error:  # a fault in a back end is no wrong answer either
        problem = str(error) if isinstance(error, ModelError) else f"{label} failed: {named(error)}"
        seconds = time.monotonic() - started
        return replace(
            trial, error=without_keys(problem), unfinished=source.transcript, seconds=seconds
        )
    if not isinstance(source, ResumedSource):
        return replace(trial, reply=reply, seconds=time.monotonic() - started)
    stored = source.stored
    # A stored nudge is paid for, wanted this time or not.
    nudge = stored.nudge if trial.submit and stored.nudge and stored.nudge.reply else None
    return replace(trial, reply=reply, nudge=nudge, seconds=stored.seconds, reused=stored.reused)
