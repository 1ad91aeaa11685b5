"""Call a model with retries, and notice when it is gone for good."""

import asyncio
import random
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from itertools import count

from .._util.redaction import remember_keys, without_keys
from .._util.threads import awaited
from ..errors import (
    ConnectionLostError,
    FatalError,
    ItemError,
    ModelError,
    RequestError,
    StalledError,
    TransientError,
)
from ..models.applications import with_plain_data
from ..models.base import Model
from ..models.images import has_images, with_bytes
from ..models.likelihood import CANNOT_SCORE
from ..models.replay import ReplayModel
from ..models.request import Request
from ..models.server.settings import is_batched
from ..models.spec import ModelSpec
from ..models.thinking import settle
from ..types import Reply
from . import spending
from .cache import Cache
from .spending import cost_of
from .throttle import Throttle

TRIES = 8
# Once another try has helped, faults are a matter of luck, and a long run must outlast it.
TRIES_WHEN_FLAKY = 16
FIRST_WAIT = 0.25
LONGEST_WAIT = 8.0
LONGEST_RETRY_AFTER = 120.0
# How long a server may be out of reach: before it was ever reached, and after.
FIRST_CONTACT_SECONDS = 3.0
OUTAGE_SECONDS = 10.0
SILENT_TIME_OUTS = 2.5  # how long it may accept requests and answer none
MOST_FAILURES_IN_A_ROW = 32


class Caller:
    def __init__(
        self,
        model: Model,
        spec: ModelSpec,
        throttle: Throttle | None = None,
        pay: Callable[[str, Reply], None] = lambda label, reply: None,
        cache: Cache | None = None,
    ) -> None:
        self.is_timed = not is_batched(spec)  # a batch's wait says nothing about the model
        self._spec, self._cache = spec, cache
        self.model, self._label, self._throttle, self._pay = model, spec.label, throttle, pay
        self._last_contact: float | None = None
        self._has_replied = self._is_flaky = self._thinks = False
        self._stalls: list[float] = []  # when those since the last contact were sent
        self._failures_in_a_row = 0
        self._jitter = random.Random()  # the user's tests may seed the shared generator

    async def call(self, request: Request) -> Reply:
        """Every reply of every back end comes through here, and leaves with no key in it."""
        remember_keys(request.generate.extra_body)
        if self._cache is None:
            return masked(await self._with_room_to_think(request))
        place = self._cache.place_of(request)
        if cached := self._cache.get(place):
            return masked(cached)
        reply = masked(await self._with_room_to_think(request))
        self._cache.put(place, reply)
        return reply

    async def _with_room_to_think(self, request: Request) -> Reply:
        """A model gets the larger token limit from the moment that it is seen to think."""
        generate = request.generate
        if not generate.thinking_max_tokens or isinstance(self.model, ReplayModel):
            return await self._counted(request)
        if not (generate.thinking or self._thinks):
            reply = await self._counted(request)
            # Tokens that were spent and are nowhere to be seen went into hidden thinking.
            is_hidden = reply.truncated and not (reply.text or reply.tool_calls)
            thinks = bool(reply.thinking_tokens or is_hidden or settle(reply).thinking)
            self._thinks |= thinks
            if not (thinks and reply.truncated):
                return reply
        larger = generate.model_copy(update={"max_tokens": generate.thinking_max_tokens})
        return await self._counted(replace(request, generate=larger))

    async def _counted(self, request: Request) -> Reply:
        try:
            reply = await self._with_retries(request)
        except (TransientError, RequestError) as error:
            self._count_failure(error)
            raise
        self._has_replied, self._failures_in_a_row = True, 0
        return reply

    async def _with_retries(self, request: Request) -> Reply:
        started = time.monotonic()
        if has_images(request.messages) and not isinstance(self.model, ReplayModel):
            messages = await asyncio.to_thread(with_bytes, request.messages)
            request = replace(request, messages=messages)
        for attempt in count(1):
            try:
                async with self._throttle.slot() if self._throttle else nullcontext():
                    reply = await self._once(request, started)
                self._is_flaky |= attempt > 1
                return reply
            except TransientError as error:
                asked = error.retry_after or 0.0
                if asked > LONGEST_RETRY_AFTER:
                    raise TransientError(
                        f"{error}\n  It asks for a wait of {asked:.0f} s."
                    ) from None
                if attempt >= (TRIES_WHEN_FLAKY if self._is_flaky else TRIES):
                    raise TransientError(f"{error}\n  It was tried {attempt} times.") from None
                back_off = min(LONGEST_WAIT, FIRST_WAIT * 2 ** (attempt - 1))
                await asyncio.sleep(max(asked, back_off * self._jitter.uniform(0.6, 1)))
        raise AssertionError("unreachable")

    async def _once(self, request: Request, started: float) -> Reply:
        sent = time.monotonic()
        try:
            reply = await awaited(self.model.complete(request))
        except ConnectionLostError as error:
            self._stop_if_gone(error, started)
            raise
        except StalledError as error:
            self._stop_if_hung(error, sent)
            raise
        except ModelError:
            self._last_contact, self._stalls = time.monotonic(), []
            raise
        self._last_contact, self._stalls = time.monotonic(), []
        if not isinstance(reply, Reply):
            raise FatalError(f"{self._label} returned a {type(reply).__name__}, not a Reply.")
        if request.is_scored and not (reply.logprobs or reply.likelihoods):
            raise FatalError(CANNOT_SCORE)
        if isinstance(self.model, ReplayModel):
            return reply
        if self.is_timed:
            reply = replace(reply, seconds=round(self._last_contact - sent, 3))
        if self._spec.prices:
            cost = cost_of(self._spec, reply.prompt_tokens, reply.completion_tokens)
            reply = replace(reply, cost=cost)
        spending.pay(reply.cost)
        self._pay(self._label, reply)
        if self._throttle:
            self._throttle.note(reply)
        return reply

    def _stop_if_gone(self, error: ConnectionLostError, started: float) -> None:
        now = time.monotonic()
        if self._last_contact is None:
            gone = now - started >= FIRST_CONTACT_SECONDS
        else:
            gone = error.refused and now - max(started, self._last_contact) >= OUTAGE_SECONDS
        if gone:
            raise FatalError(
                f"{error}\n  Check that the server is running, and that the base URL is right."
            ) from None

    def _stop_if_hung(self, error: StalledError, sent: float) -> None:
        """One trial's tries are not enough, since its reply may just be too long."""
        now = time.monotonic()
        self._stalls.append(sent)
        silence = now - max(self._stalls[0], self._last_contact or 0)
        if len(self._stalls) > TRIES and silence > SILENT_TIME_OUTS * (now - sent):
            raise FatalError(f"{error}\n  It has answered nothing for {silence:.0f} s.") from None

    def _count_failure(self, error: ModelError) -> None:
        # A model that refuses one request but has answered others is not broken.
        refused_alone = isinstance(error, RequestError) and self._has_replied
        if refused_alone or isinstance(error, ItemError):
            return
        self._failures_in_a_row += 1
        if self._failures_in_a_row >= MOST_FAILURES_IN_A_ROW:
            raise FatalError(
                f"{MOST_FAILURES_IN_A_ROW} trials in a row failed, the last with: {error}"
            ) from None


def masked(reply: Reply) -> Reply:
    """With no key in it, and with an application's own objects as plain data."""
    if reply.context or reply.metadata:
        reply = with_plain_data(reply)
    return replace(reply, **without_keys(vars(reply)))
