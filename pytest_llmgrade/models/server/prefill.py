"""Have a chat server continue a reply that the prompt has begun, or stop the run if it will not."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from ...errors import FatalError
from ...types import Reply
from ..request import Request

# vLLM and SGLang need these. llama.cpp, Ollama and Anthropic continue unasked.
CONTINUE = {"continue_final_message": True, "add_generation_prompt": False}


def is_prefilled(request: Request) -> bool:
    return bool(request.messages) and request.messages[-1]["role"] == "assistant"


async def check_continuation(ask: Callable[[Request], Awaitable[Reply]], request: Request) -> None:
    """A server that ends the begun turn and opens another counts a whole turn's tokens for it."""
    turns = [{"role": role, "content": "a"} for role in ("user", "assistant", "user")]
    generate = request.generate.model_copy(update={"max_tokens": 1})
    counts = []
    for length in (1, 2, 3):
        reply = await ask(replace(request, messages=turns[:length], generate=generate, tools=()))
        counts.append(reply.prompt_tokens or 0)
    begun, two_turns = counts[1] - counts[0], counts[2] - counts[0]
    if not all(counts) or (begun > 1 and 2 * begun >= two_turns - 1):
        raise FatalError(
            "the prompt begins the reply, and this server does not show that it continues one.\n"
            "  Add ,api=completions after the model, or run it with hf:."
        )
