"""What every back end shares in scoring text by its log-likelihood."""

from collections.abc import Sequence

from ..types import Reply
from .request import Continuation, Request

CANNOT_SCORE = (
    "scoring by log-likelihood needs an hf: model, or a server whose /completions returns the "
    "prompt's log-probabilities, as vLLM's does."
)


def continuations_of(request: Request) -> Sequence[Continuation]:
    return request.continuations or [Continuation(label, " ") for label in request.labels]


def plain_pair(prompt: str, continuation: Continuation) -> tuple[str, str]:
    """The context, and the whole text. A space between the two is scored, as lm-eval scores it."""
    context = "" if continuation.lead is None else prompt + continuation.lead
    return context.rstrip(), context + continuation.joint + continuation.text


def scored_reply(request: Request, likelihoods: list[tuple[float, bool]], tokens: int) -> Reply:
    if not request.labels:
        return Reply("", prompt_tokens=tokens, likelihoods=likelihoods)
    logprobs = {label: its[0] for label, its in zip(request.labels, likelihoods, strict=True)}
    best = max(logprobs, key=logprobs.__getitem__)
    return Reply(f"({best})", prompt_tokens=tokens, logprobs=logprobs)
