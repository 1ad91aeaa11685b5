"""Where one trial's replies come from: the model, a test, a replayed record, or a resumed one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..errors import ItemError
from ..models.request import Request
from ..records.format import digest
from ..types import Item, Message, Nudge, Reply, Trial
from .agent import reenact, tools_for
from .conversation import Ask, Conversation, Exchange, Policy, Script, added_up, said_in
from .job import Job
from .nudging import nudge
from .simulation import SimulatedUser, UserModels


@dataclass(frozen=True)
class Asker:
    """How one model of the run is reached."""

    ask: Ask
    request_of: Callable[[Job], Request]
    users: UserModels
    check_budget: Callable[[], None]
    seed: int
    is_timed: bool


class LiveSource:
    """Each method raises ModelError, but for `nudge`, which keeps its error."""

    stored: Trial | None = None  # what a record has paid for already

    def __init__(
        self, asker: Asker, job: Job, request: Request, unfinished: Trial | None = None
    ) -> None:
        """The turns of an `unfinished` conversation are not asked again."""
        self._asker, self._job, self._request = asker, job, request
        # These three are as far as it got.
        self.transcript: Sequence[Message] = ()  # an agent's
        self.turns: Sequence[Trial] = ()  # with only what was said
        self.simulated: Mapping[str, Reply] = {}
        if unfinished and not job.variant.is_agent:  # its tools' state is gone
            self.turns, self.simulated = unfinished.turns, unfinished.further

    async def reply(self) -> Reply:
        if self._job.given:
            return self._job.given
        if self._job.is_copy:
            self._asker.check_budget()
        if self._job.item.turns:
            return await self._conversation()
        return await self.further(self._request)

    async def nudge(self, reply: Reply) -> Nudge:
        return await nudge(self._asker.ask, self._job, self._request, reply)

    async def further(self, request: Request) -> Reply:
        """One more reply, for a check."""
        if not self._job.variant.is_agent:
            return await self._once(request)
        conversation = Conversation(self._asker.ask)
        await self._run(conversation, Script([request]))
        return conversation.exchanges[0].reply

    async def _once(self, request: Request) -> Reply:
        return replace(request.generate.settled(await self._asker.ask(request)), message=None)

    async def _run(self, conversation: Conversation, *users: Policy) -> None:
        variant = self._job.variant
        if not variant.is_agent:
            return await conversation.run(*users)
        seconds = variant.asking.max_seconds if self._asker.is_timed else None
        try:
            async with tools_for(self._job, seconds) as tools:
                await conversation.run(tools, *users)
        finally:
            self.transcript = [m for each in conversation.exchanges for m in each.transcript]

    async def _conversation(self) -> Reply:
        asker, job = self._asker, self._job

        async def ask(request: Request) -> Reply:
            if len(conversation.exchanges) > 1 and not job.variant.is_agent:
                asker.check_budget()
            return await asker.ask(request)

        conversation = Conversation(ask, list(map(self._exchange_of, self.turns)))
        script = Script([asker.request_of(turn) for turn in job.scripted_turns()])
        user = SimulatedUser(job, asker.users, asker.request_of, asker.seed)
        try:
            await self._run(conversation, script, *([user] if job.is_simulated else []))
        finally:
            self.simulated = {**self.simulated, **user.replies}
            self.turns = [self._turn_of(each) for each in conversation.exchanges if each.steps]
        return _whole(conversation.exchanges)

    def _exchange_of(self, turn: Trial) -> Exchange:
        assert turn.reply
        opening = self._request.messages  # only there do images still have their files
        messages = turn.request["messages"]
        if self._job.item.images:
            messages = [*opening, *messages[len(opening) :]]
        return Exchange(turn.item.question, self._request.with_messages(messages), [turn.reply])

    def _turn_of(self, exchange: Exchange) -> Trial:
        item = Item(self._job.item.id, exchange.question)
        return Trial(self._job.key, item, exchange.request.stored(), reply=exchange.reply)


def _whole(exchanges: Sequence[Exchange]) -> Reply:
    """The last reply. If any turn has a transcript, it has that of them all."""
    replies, transcript = [exchange.reply for exchange in exchanges], list[Message]()
    if any(reply.transcript for reply in replies):
        for exchange, reply in zip(exchanges, replies, strict=True):
            transcript += [{"role": "user", "content": exchange.question}, *said_in(reply)]
    return replace(added_up(replies), transcript=tuple(transcript[1:]))


class ReplayedSource(LiveSource):
    """Its asker is the replay's, which refuses any request but the stored one."""

    def __init__(self, asker: Asker, job: Job, request: Request, stored: Trial | None) -> None:
        super().__init__(asker, job, request)
        self.stored = stored

    async def reply(self) -> Reply:
        job, stored = self._job, self.stored
        if job.is_copy:
            if not (stored and stored.reply and is_for(stored, self._request.stored())):
                raise ItemError("the replayed run did not ask this copy. Run the model itself.")
            reply = stored.reply
        else:
            reply = await self._once(self._request)
        if stored and stored.turns:
            self.turns, self.simulated = stored.turns, stored.further
        return await _with_tools_rerun(job, reply)

    async def nudge(self, reply: Reply) -> Nudge:
        return (self.stored and self.stored.nudge) or Nudge(error="the replayed run has no nudge")

    async def further(self, request: Request) -> Reply:
        raise ItemError("the replayed run did not make this check. Run the model itself.")


class ResumedSource:
    """It has the stored reply, and goes to `rest` for whatever else is missing."""

    transcript: Sequence[Message] = ()

    def __init__(self, job: Job, stored: Trial, rest: LiveSource) -> None:
        self._job, self.stored, self._rest = job, stored, rest
        self.turns, self.simulated = stored.turns, stored.further if stored.turns else {}

    async def reply(self) -> Reply:
        assert self.stored.reply
        return await _with_tools_rerun(self._job, self.stored.reply)

    async def nudge(self, reply: Reply) -> Nudge:
        stored = self.stored.nudge
        return stored if stored and stored.reply else await self._rest.nudge(reply)

    async def further(self, request: Request) -> Reply:
        return await self._rest.further(request)


Source = LiveSource | ResumedSource


def is_for(stored: Trial, request: Mapping[str, Any]) -> bool:
    return digest(stored.request) == digest(request)


async def _with_tools_rerun(job: Job, reply: Reply) -> Reply:
    if job.variant.tools.shared:
        await reenact(job, reply)
    return reply
