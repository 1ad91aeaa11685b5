"""A run's limits on requests in flight and on tokens, which all of its models share."""

from collections.abc import Callable

from ..errors import FatalError, InputError, ItemError
from ..models.base import Model
from ..models.presets import PRESETS
from ..models.server.batches import MOST_REQUESTS
from ..models.server.settings import is_batched
from ..models.spec import ModelSpec
from ..types import Reply
from .cache import Cache
from .retries import Caller
from .settings import RunSettings
from .throttle import Throttle

FIRST_CONCURRENCY = 16
MOST_CONCURRENCY = 256
LOCAL_CONCURRENCY = 64


class Limits:
    def __init__(self, settings: RunSettings) -> None:
        self._concurrency, self._parts = settings.concurrency, settings.parts
        self._budget = settings.token_budget
        self._has_batches = any(map(is_batched, settings.every_spec))
        if self._has_batches and (self._budget or settings.may_stop_early):
            raise InputError(
                "batch=true sends the whole run at once, so neither a token budget nor an early "
                "stop can cut it short.\n  Drop that option, or use --llm-limit."
            )
        self._throttles: list[Throttle] = []
        self._spent = 0
        self.when_spent: Callable[[FatalError], None] = lambda reason: None

    def caller(self, model: Model, spec: ModelSpec, cache: Cache | None) -> Caller:
        return Caller(model, spec, self._throttle_for(spec), self._pay, cache)

    def _throttle_for(self, spec: ModelSpec) -> Throttle | None:
        if is_batched(spec):
            return None
        if most := self._concurrency:  # the scheduler keeps to it, unless it has a batch to fill
            return Throttle(most, most) if self._has_batches else None
        first = LOCAL_CONCURRENCY if spec.scheme == "hf" else self._share(FIRST_CONCURRENCY)
        most = self._share(MOST_CONCURRENCY) if spec.scheme in PRESETS else first
        self._throttles.append(Throttle(first, most))
        return self._throttles[-1]

    def concurrency(self) -> int:
        if self._has_batches:
            return MOST_REQUESTS
        if self._concurrency:
            return self._share(self._concurrency)
        return max(throttle.limit for throttle in self._throttles)

    def _share(self, limit: int) -> int:
        return max(1, limit // self._parts)

    def check_budget(self) -> None:
        """Before a further turn or copy, which a resume can ask for as well."""
        if self._budget is not None and self._spent >= self._share(self._budget):
            raise ItemError(f"the budget of {self._budget:,} tokens is spent.")

    def _pay(self, label: str, reply: Reply) -> None:
        if self._budget is None:
            return
        self._spent += (reply.prompt_tokens or 0) + (reply.completion_tokens or 0)
        if reply.text and reply.prompt_tokens is None and reply.completion_tokens is None:
            self.when_spent(FatalError(f"{label} counts no tokens, so no budget can be kept."))
        elif self._spent >= self._share(self._budget):
            self.when_spent(FatalError(f"the budget of {self._budget:,} tokens is spent."))
