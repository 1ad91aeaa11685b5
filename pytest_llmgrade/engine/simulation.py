"""A second model plays the user. It sees its goal and what was said, and never a target."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import replace

from .._util.patterns import regex
from .._util.threads import named
from ..errors import FatalError, InputError, ItemError, ModelError
from ..models.base import Model
from ..models.registry import create_model
from ..models.request import Generation, Request
from ..models.server.endpoint import refuse_to_share_a_key
from ..models.server.settings import is_batched
from ..models.spec import ModelSpec, parse_specs
from ..records.format import digest
from ..types import Message, Reply, Simulation
from .conversation import Conversation
from .job import Job
from .retries import Caller
from .settings import RunSettings

_DONE = regex(r"\[DONE\]|\A\W*DONE\W*\Z", re.IGNORECASE)
_MAX_TOKENS = 2048  # room for a model that thinks
_ROLE = (
    "You are playing a person who writes to an assistant. Write only that person's next message, "
    "in a sentence or two. Never answer for the assistant. Once your goal is reached, or plainly "
    "cannot be, write only [DONE].\n\nYour goal: "
)
_START = "(The assistant is waiting for your first message.)"


class UserModels:
    """The models that play users. A Python test names its own, so each is loaded on first use."""

    def __init__(
        self,
        settings: RunSettings,
        tested: dict[str, Model],
        caller: Callable[[str, Model, ModelSpec], Caller],
    ) -> None:
        self._settings, self._tested, self._caller = settings, tested, caller
        self._known: dict[str, tuple[ModelSpec, Caller]] = {}
        self._loading = asyncio.Lock()
        self.models: dict[str, Model] = {}  # by the name under which their notes are shown

    async def of(self, simulation: Simulation) -> tuple[ModelSpec, Caller]:
        """Raises FatalError."""
        async with self._loading:
            if simulation.spec not in self._known:
                try:
                    self._known[simulation.spec] = await asyncio.to_thread(self._load, simulation)
                except (InputError, ModelError) as error:
                    raise _unusable(simulation, error) from None
        return self._known[simulation.spec]

    def _load(self, simulation: Simulation) -> tuple[ModelSpec, Caller]:
        [spec] = parse_specs([simulation.spec], self._settings.base_url)
        refuse_to_share_a_key([*self._settings.every_spec, spec])
        name = f"the simulated user {spec.label}"
        if is_batched(spec) or spec.scheme == "replay":
            raise InputError("it must answer turn by turn. Give a model with no batch= or replay:.")
        if spec in self._settings.specs:  # it need not be in memory twice
            return spec, self._caller(name, self._tested[spec.label], spec)
        model = create_model(spec)
        model.load()
        self.models[name] = model
        return spec, self._caller(name, model, spec)


class UserUnusableError(FatalError):
    """It stops the run, and says nothing about the model under test."""


def _unusable(simulation: Simulation, cause: Exception) -> FatalError:
    return UserUnusableError(f"the simulated user {simulation.label} cannot be used: {cause}")


class SimulatedUser:
    """The policy for a conversation's last turn, if that has a goal."""

    def __init__(
        self, job: Job, models: UserModels, request_of: Callable[[Job], Request], seed: int
    ) -> None:
        self._job, self._models, self._request_of, self._seed = job, models, request_of, seed
        self._turn = job.item.turns[-1]
        self.replies: dict[str, Reply] = {}  # its own, which are paid for too

    async def next_request(self, conversation: Conversation) -> Request | None:
        simulation, done = self._turn.simulation, len(conversation.exchanges)
        assert simulation
        written = done - (len(self._job.item.turns) - 1)
        if written >= simulation.max_turns:
            return None
        reply = await self._asked(simulation, self._messages(conversation))
        self.replies[f"simulated user {done + 1}"] = reply
        if written and _DONE.search(reply.text):
            return None
        text = _DONE.sub("", reply.text).strip()
        if not text or reply.finish_reason in ("length", "content_filter"):
            what = "was cut off" if text or reply.truncated else "wrote no message"
            raise ItemError(f"the simulated user {simulation.label} {what}, in turn {done + 1}.")
        return conversation.open(self._request_of(self._job.simulated_turn(done, text)))

    def _messages(self, conversation: Conversation) -> list[Message]:
        """With the roles turned round."""
        messages = [
            {"role": "system", "content": _ROLE + self._turn.question},
            {"role": "user", "content": _START},
        ]
        for exchange in conversation.exchanges:
            messages.append({"role": "assistant", "content": exchange.question})
            messages.append({"role": "user", "content": exchange.reply.text or "(no reply)"})
        return messages

    async def _asked(self, simulation: Simulation, messages: list[Message]) -> Reply:
        spec, caller = await self._models.of(simulation)
        generate, key = Generation(**{"max_tokens": _MAX_TOKENS, **spec.sampling}), self._job.key
        seed = int(digest([self._seed, key.item, key.variant, key.repeat]), 16) % 2**31
        try:
            request = Request(messages, generate, seed if generate.temperature else None, key)
            return replace(generate.settled(await caller.call(request)), message=None)
        except FatalError as error:
            raise _unusable(simulation, error) from None
        except Exception as error:  # a fault in a back end too
            why = error if isinstance(error, ModelError) else named(error)
            raise ItemError(f"the simulated user {simulation.label} failed: {why}") from None
