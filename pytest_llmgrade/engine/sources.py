"""Where one trial's replies come from: the model, a replayed record, or a resumed one."""

from collections.abc import Sequence
from dataclasses import replace

from ..errors import ItemError
from ..models.request import Request
from ..types import Message, Nudge, Reply, Trial
from .agent import Ask, Rollout, reenact
from .job import Job
from .nudging import nudge


class LiveSource:
    """Each method raises ModelError, but for `nudge`, which keeps its error."""

    stored: Trial | None = None  # what a record has paid for already

    def __init__(self, ask: Ask, job: Job, request: Request, *, is_timed: bool = True) -> None:
        self._ask, self._job, self._request = ask, job, request
        self._seconds = job.variant.asking.max_seconds if is_timed else None
        self.transcript: Sequence[Message] = ()  # an agent's, as far as it got

    async def reply(self) -> Reply:
        if not self._job.variant.is_agent:
            return await self._once(self._request)
        rollout = Rollout(self._ask, self._job, self._request)
        self.transcript = rollout.transcript
        return await rollout.run(self._seconds)

    async def nudge(self, reply: Reply) -> Nudge:
        return await nudge(self._ask, self._job, self._request, reply)

    async def further(self, request: Request) -> Reply:
        """One more reply, for a check."""
        if self._job.variant.is_agent:
            return await Rollout(self._ask, self._job, request).run(self._seconds)
        return await self._once(request)

    async def _once(self, request: Request) -> Reply:
        return replace(request.generate.settled(await self._ask(request)), message=None)


class ReplayedSource(LiveSource):
    """`ask` is the replay's, which refuses any request but the stored one."""

    def __init__(self, ask: Ask, job: Job, request: Request, stored: Trial | None) -> None:
        super().__init__(ask, job, request)
        self.stored = stored

    async def reply(self) -> Reply:
        return await _with_tools_rerun(self._job, await self._once(self._request))

    async def nudge(self, reply: Reply) -> Nudge:
        return (self.stored and self.stored.nudge) or Nudge(error="the replayed run has no nudge")

    async def further(self, request: Request) -> Reply:
        raise ItemError("the replayed run did not make this check. Run the model itself.")


class ResumedSource:
    """It has the stored reply, and goes to `rest` for whatever else is missing."""

    transcript: Sequence[Message] = ()

    def __init__(self, job: Job, stored: Trial, rest: LiveSource) -> None:
        self._job, self.stored, self._rest = job, stored, rest

    async def reply(self) -> Reply:
        assert self.stored.reply
        return await _with_tools_rerun(self._job, self.stored.reply)

    async def nudge(self, reply: Reply) -> Nudge:
        stored = self.stored.nudge
        return stored if stored and stored.reply else await self._rest.nudge(reply)

    async def further(self, request: Request) -> Reply:
        return await self._rest.further(request)


Source = LiveSource | ResumedSource


async def _with_tools_rerun(job: Job, reply: Reply) -> Reply:
    if job.variant.tools.shared:
        await reenact(job, reply)
    return reply
