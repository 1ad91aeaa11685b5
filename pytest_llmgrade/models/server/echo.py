"""Log-likelihoods from a server that echoes a prompt with its tokens' log-probabilities."""

import math
import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from ...errors import FatalError, ItemError
from ...types import Reply
from ..likelihood import CANNOT_SCORE, continuations_of, plain_pair, scored_reply
from ..request import Request
from .failures import ServerError
from .wire import as_mapping, first_choice

# Some servers refuse to generate nothing, and others take 0 for no limit.
ECHO = {"echo": True, "logprobs": 1, "max_tokens": 1, "temperature": 0}
_NOISE = 0.05


async def scored(
    request: Request, echoed: Callable[[str], Awaitable[Reply]], notes: dict[str, None]
) -> Reply:
    """The context is sent by itself too, since only the server can count its tokens."""
    prompt, replies, likelihoods = request.plain_prompt(), dict[str, Reply](), []
    for continuation in continuations_of(request):
        context, whole = plain_pair(prompt, continuation)
        for text in filter(None, (context, whole)):
            replies[text] = replies.get(text) or await echoed(text)
        if not context:
            notes["a server scores no first token, unless its tokenizer starts with a BOS."] = None
        start = len(replies[context].likelihoods) if context else 0
        tokens = replies[whole].likelihoods[start:] if whole else ()
        if not tokens:
            raise ItemError("a continuation has no token of its own, so it cannot be scored.")
        likelihoods.append((math.fsum(p for p, _ in tokens), all(top for _, top in tokens)))
    return scored_reply(request, likelihoods, sum(r.prompt_tokens or 0 for r in replies.values()))


async def check_alignment(echoed: Callable[[str], Awaitable[Reply]]) -> None:
    """What is likeliest at a place cannot hang on the token that stands there.

    llama-cpp-python gives each token the next one's odds, if the model has no BOS.
    """
    replies = [await echoed(f"One two three {word}") for word in ("a", "I")]
    places = (
        zip(given.get("tokens") or (), given["top_logprobs"], strict=False)
        for given in (as_mapping(reply.message) for reply in replies)
    )
    tops = next(((a[1], b[1]) for a, b in zip(*places, strict=False) if a[0] != b[0]), ())
    best = dict(max(top.items(), key=lambda each: each[1]) for top in map(as_mapping, tops) if top)
    if best and max(best.values()) - min(best.values()) > _NOISE:
        raise FatalError(
            "the server's log-probabilities are not in line with the prompt's tokens, so every "
            "score would be wrong. Use hf:, or another server."
        )


def with_prompt_scores(response: Any, reply: Reply) -> Reply:
    """`likelihoods` has each token but the first, and `message` all that the server gave."""
    given = as_mapping(first_choice(response).get("logprobs"))
    scores, tops = given.get("token_logprobs") or [], given.get("top_logprobs") or []
    end = len(scores) - (1 if reply.completion_tokens is None else reply.completion_tokens)
    is_whole = end >= max(1, (reply.prompt_tokens or 0) - 1) and len(tops) == len(scores)
    if not is_whole or not all(isinstance(score, int | float) for score in scores[1:end]):
        raise FatalError(CANNOT_SCORE)
    likelihoods = [
        (score, score >= max(as_mapping(top).values(), default=0))
        for score, top in zip(scores[1:end], tops[1:end], strict=True)
    ]
    return replace(reply, likelihoods=likelihoods, message=dict(given))


def is_refusal_to_echo(error: ServerError) -> bool:
    return re.search(r"\becho\b|logprobs", error.message, re.IGNORECASE) is not None
