"""The steps of one trial: fetch, grade, nudge, judge, check, record."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, partial

from .._util.redaction import without_keys
from .._util.threads import named
from ..errors import FatalError, ModelError
from ..grading.contracts.registry import contract_for
from ..models.endings import own_ending
from ..models.presets import PRESETS
from ..models.replay import ReplayModel
from ..models.request import Request
from ..records.format import digest, trial_line
from ..records.journal import Journal
from ..sandbox.pool import why_no_code
from ..types import OUT_OF_TURNS, Trial
from .checks import Checker
from .grading import with_verdict_soon
from .job import Job, Review
from .judged_checks import JudgedChecks
from .judges import Call
from .judging import Judging
from .limits import Limits
from .retries import Caller
from .scoring import needs_scoring, with_scores
from .settings import RunSettings
from .simulation import UserModels, UserUnusableError
from .sources import Asker, LiveSource, ReplayedSource, ResumedSource, Source, is_for
from .spending import payments


class Pipeline:
    """A failure of the model or the judge becomes the trial's error. FatalError is raised."""

    def __init__(
        self,
        settings: RunSettings,
        callers: Mapping[str, Caller],
        users: UserModels,
        limits: Limits,
        judging: Judging | None,
        journal: Journal,
    ) -> None:
        self._settings, self._callers = settings, callers
        self._judging, self._journal = judging, journal
        self._has_prices = any(
            spec.prices or spec.scheme == "replay" for spec in settings.every_spec
        )
        self._servers = {spec.label for spec in settings.specs if spec.scheme in PRESETS}
        self._askers = {
            spec.label: Asker(
                callers[spec.label].call,
                partial(Job.request, spec=spec, run_seed=settings.seed),
                users,
                limits.check_budget,
                settings.seed,
                callers[spec.label].is_timed,
            )
            for spec in settings.specs
        }

    async def run(self, work: Job | Review) -> Trial:
        with payments() as paid:
            trial = await (self._trial(work) if isinstance(work, Job) else self._review(work))
        earlier = work.trial.paid if isinstance(work, Review) else None
        return replace(trial, paid=sum(paid, earlier or 0.0)) if self._has_prices else trial

    async def _trial(self, job: Job) -> Trial:
        if job.runs_code and (refusal := why_no_code(is_allowed=self._settings.run_code)):
            raise FatalError(refusal)
        asked, request = self._asked(job)
        stored = None if job.first_try or job.given else job.earlier or self._resumed(asked)
        replayed = self._replayed(asked)
        source = self._source(job, asked, request, stored, replayed)

        def keep(trial: Trial) -> None:
            """It is paid for, whatever happens next."""
            if not isinstance(source, ResumedSource):
                self._record(job, trial)

        trial = await self._made(job, asked, request, source, keep)
        copies = {}
        for name, copy in job.copies().items() if trial.error is None else ():
            asked, request = self._asked(copy)
            earlier = (whole and whole.copies.get(name) for whole in (stored, replayed))
            copies[name] = await self._made(
                copy, asked, request, self._source(copy, asked, request, *earlier), lambda _: None
            )
        if job.graded:
            self._record(job, trial := trial.with_copies(copies))
        return trial

    def _asked(self, job: Job) -> tuple[Trial, Request]:
        request = self._askers[job.key.model].request_of(job)
        return replace(job.blank(), request=request.stored()), request

    def _source(
        self, job: Job, asked: Trial, request: Request, stored: Trial | None, replayed: Trial | None
    ) -> Source:
        asker = self._askers[job.key.model]
        if stored and not (is_for(stored, asked.request) and self._is_sound(stored)):
            stored = None
        source = LiveSource(asker, job, request, stored)
        if isinstance(self._callers[job.key.model].model, ReplayModel) and not job.given:
            source = ReplayedSource(asker, job, request, replayed)
        return ResumedSource(job, stored, source) if stored and stored.reply else source

    def _is_sound(self, stored: Trial) -> bool:
        """An earlier release kept the replies that a server gave up on."""
        ending = stored.reply.finish_reason if stored.reply else "stop"
        is_own = ending == OUT_OF_TURNS or own_ending(ending) is not None
        return is_own or stored.key.model not in self._servers

    async def _made(
        self,
        job: Job,
        asked: Trial,
        request: Request,
        source: Source,
        keep: Callable[[Trial], None],
    ) -> Trial:
        """With no copies. `keep` is called if more is to be done than grading by the rules."""
        trial = await _fetched(asked, source)
        if not (job.item.turns and trial.reply):
            return await self._graded(job, trial, request, source, keep)
        jobs = job.turns([turn.item.question for turn in trial.turns])
        turns = [
            replace(own.blank(), request=said.request, reply=said.reply, paid=0.0)
            for own, said in zip(jobs, trial.turns, strict=True)
        ]
        trial = trial.with_turns(turns)
        keep_once = cache(partial(keep, trial))
        if job.item.copies:
            keep_once()
        trial = trial.with_turns(
            [
                await self._graded(own, turn, request, source, lambda _: keep_once())
                for own, turn in zip(jobs, turns, strict=True)
            ]
        )
        if job.graded and trial.error is None and job.variant.checks(job.item):
            return await self._checked(job, trial, request, source)
        return trial

    async def _graded(
        self,
        job: Job,
        trial: Trial,
        request: Request,
        source: Source,
        keep: Callable[[Trial], None],
    ) -> Trial:
        """For one reply."""
        contract = job.variant.contract
        if first := job.first_try:
            trial = replace(trial, item=first.item, submit=first.submit)
            contract = contract_for(first.submit)
        if trial.reply and needs_scoring(job):
            keep(trial)
            trial = await with_scores(job, trial)

        # For a Python test, grading only gets further calls done ahead; its assertions decide.
        is_whole = job.turn is None and not (job.is_copy or job.given)
        may_nudge = is_whole and contract and (self._settings.nudge or job.variant.asking.nudge)
        is_graded = job.graded or self._judging or may_nudge
        graded = await with_verdict_soon(trial, contract) if is_graded else trial
        to_nudge = may_nudge and graded.axes().get("submitted") is False
        to_judge = self._judging and self._judging.has_work(graded, logic=job.logic)
        to_check = job.graded and graded.error is None and job.variant.checks(job.item)
        if to_nudge or to_judge or to_check or job.item.copies or not job.graded:
            keep(trial)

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
            return await self._checked(job, graded, request, source)
        return graded

    async def _checked(self, job: Job, trial: Trial, request: Request, source: Source) -> Trial:
        earlier = source.stored
        if earlier and job.is_copy:  # the judge's calls are kept with the whole
            earlier = replace(earlier, judge_calls=self._paid_calls(trial, job.earlier))
        return await Checker(job, request, source.further, self._judging, earlier).checked(trial)

    def _paid_calls(self, trial: Trial, earlier: Trial | None) -> list[Call]:
        """The judge's, from an earlier try, the resumed run or the replayed one."""
        before = (earlier or self._resumed(trial), self._replayed(trial))
        return [call for old in before if old for call in old.judge_calls]

    def _resumed(self, trial: Trial) -> Trial | None:
        stored = self._journal.find(trial.key, trial.request)
        return stored and replace(stored, reused=True)

    def _replayed(self, trial: Trial) -> Trial | None:
        caller = self._callers.get(trial.key.model)
        if caller and isinstance(caller.model, ReplayModel):
            return caller.model.stored(trial.key, trial.request)
        return None

    async def _review(self, review: Review) -> Trial:
        assert self._judging
        trial = review.trial
        earlier = self._paid_calls(trial, review.earlier)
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
    except UserUnusableError as error:
        raise FatalError(without_keys(str(error))) from None
    except FatalError as error:
        raise FatalError(without_keys(f"{label} cannot be used: {error}")) from None
    except Exception as error:  # a fault in a back end is no wrong answer either
        problem = str(error) if isinstance(error, ModelError) else f"{label} failed: {named(error)}"
        return replace(
            trial,
            error=without_keys(problem),
            unfinished=source.transcript,
            turns=source.turns,
            further=source.simulated,
            seconds=time.monotonic() - started,
        )
    if source.turns:
        trial = replace(trial, turns=source.turns, further=source.simulated)
    if not isinstance(source, ResumedSource):
        return replace(trial, reply=reply, seconds=time.monotonic() - started)
    stored = source.stored
    # A stored nudge is paid for, wanted this time or not.
    nudge = stored.nudge if trial.submit and stored.nudge and stored.nudge.reply else None
    return replace(trial, reply=reply, nudge=nudge, seconds=stored.seconds, reused=stored.reused)
