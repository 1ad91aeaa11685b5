"""What replies cost, and which trial has paid for them."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ..models.server.settings import is_batched
from ..models.spec import ModelSpec

_BATCH_SHARE = 0.5
_payments: ContextVar[list[float]] = ContextVar("payments")


def cost_of(
    spec: ModelSpec, prompt_tokens: int | None, completion_tokens: int | None
) -> float | None:
    if spec.prices is None or prompt_tokens is None or completion_tokens is None:
        return None
    cost = (prompt_tokens * spec.prices[0] + completion_tokens * spec.prices[1]) / 1_000_000
    return round(cost * (_BATCH_SHARE if is_batched(spec) else 1), 12)


@contextmanager
def payments() -> Iterator[list[float]]:
    """All that this task pays within, also for replies that are asked for again."""
    paid: list[float] = []
    token = _payments.set(paid)
    try:
        yield paid
    finally:
        _payments.reset(token)


def pay(cost: float | None) -> None:
    _payments.get([]).append(cost or 0)
