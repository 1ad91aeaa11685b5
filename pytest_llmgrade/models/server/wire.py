"""The JSON that goes to a server, and the JSON that comes back."""

from typing import Any, NamedTuple

from ...errors import ItemError, TransientError
from ...types import MALFORMED_CALL, Reply, content_text
from ..endings import is_blank, own_ending
from ..presets import Preset
from ..request import Generation, Request
from .prefill import CONTINUE, is_prefilled

_MOST_STOP_STRINGS = 4  # OpenAI's limit; the caller applies the rest
_LEAST_THINKING_BUDGET = 1024  # Anthropic's
_COUNTS = ("prompt", "completion", "total")
OUT_OF_TIME = "reasoning_deadline_exceeded"  # another try would take as long, and cost as much


class Response(NamedTuple):
    body: Any
    request_id: str | None = None
    first_token_seconds: float | None = None


def request_body(
    name: str, request: Request, preset: Preset, effort: str | None, *, chat: bool, with_stop: bool
) -> dict[str, Any]:
    generate = request.generate
    body: dict[str, Any] = {"model": name}
    if chat:
        body["messages"] = list(request.messages)
    else:
        body["prompt"] = request.plain_prompt()
    body[preset.token_limit if chat else "max_tokens"] = generate.max_tokens
    body["temperature"] = generate.temperature
    if generate.top_p is not None:
        body["top_p"] = generate.top_p
    if request.seed is not None and preset.takes_seed:
        body["seed"] = request.seed
    if with_stop and generate.stop:
        body["stop"] = list(generate.stop[:_MOST_STOP_STRINGS])
    if chat and request.schema:
        constraint = {"name": "verdict", "schema": request.schema, "strict": True}
        body["response_format"] = {"type": "json_schema", "json_schema": constraint}
    if request.tools:
        body["tools"] = list(request.tools)
    if request.force_tool:
        body["tool_choice"] = "required"  # more servers take this than a choice by name
    if chat:
        body |= _thinking_switch(generate, preset, effort)
    if chat and is_prefilled(request):
        body |= CONTINUE
    return {**body, **preset.body, **generate.extra_body}


def _thinking_switch(generate: Generation, preset: Preset, effort: str | None) -> dict[str, Any]:
    if effort and generate.thinking is not None:  # the model's setting overrides the suite's
        generate = generate.model_copy(update={"thinking": effort != "none"})
    on, style = generate.thinking, preset.thinking_switch
    arguments = generate.template_arguments() if style == "template" else generate.template_args
    switch: dict[str, Any] = {"chat_template_kwargs": arguments} if arguments else {}
    if effort:
        nested = {"reasoning": {"effort": effort}}
        return switch | (nested if style == "reasoning" else {"reasoning_effort": effort})
    if on is None:
        return switch
    if style == "effort":
        switch["reasoning_effort"] = "medium" if on else "none"
    elif style == "reasoning":
        switch["reasoning"] = {"enabled": on}
    elif style == "budget":
        budget = max(_LEAST_THINKING_BUDGET, generate.max_tokens * 3 // 4)
        switch["thinking"] = (
            {"type": "enabled", "budget_tokens": budget} if on else {"type": "disabled"}
        )
        if on and generate.max_tokens <= budget:  # Anthropic refuses that
            switch[preset.token_limit] = budget + generate.max_tokens
    return switch


def embedded_error(response: Any) -> Any:
    """Some servers report a failure inside a response with status 200."""
    if not isinstance(response, dict):
        return None
    return response.get("error") or first_choice(response).get("error")


def reply_from(response: Any) -> Reply:
    """Raises TransientError unless the response holds something that the model did."""
    choice = first_choice(response) if isinstance(response, dict) else {}
    if not choice:
        raise TransientError(f"the response holds no reply: {' '.join(str(response).split())}")
    reason = str(choice.get("finish_reason") or "")
    if (finish := own_ending(reason or "stop")) is None:
        said = f'the server gave up on the reply, with the reason "{reason}"'
        raise (ItemError if reason == OUT_OF_TIME else TransientError)(said)

    message = as_mapping(choice.get("message"))
    content = message.get("content", choice.get("text"))
    thinking = message.get("reasoning_content") or message.get("reasoning") or ""
    if isinstance(content, list):
        thinking = thinking or "".join(
            content_text(as_mapping(part).get("thinking")) for part in content
        )
    if content is None and message.get("refusal"):
        content, finish = message["refusal"], "content_filter"
    calls = message.get("tool_calls")
    calls = tuple(calls) if isinstance(calls, list) else ()
    is_explained = finish in ("length", "content_filter", MALFORMED_CALL)
    if content is None and not (thinking or calls or is_explained):
        raise TransientError("the response has a null message and no reason for it")

    usage = as_mapping(response.get("usage"))
    prompt, written, total = (token_count(usage, f"{part}_tokens") for part in _COUNTS)
    thought = token_count(usage.get("completion_tokens_details"), "reasoning_tokens")
    thought = thought or token_count(usage, "reasoning_tokens") or thought  # where SGLang has it
    if prompt is not None and (hidden := (total or 0) - prompt - (written or 0)) > 0:
        # Gemini's thinking shows only in the total, though it is billed and fills the limit.
        written, thought = (written or 0) + hidden, thought or hidden
    reply = Reply(
        text=content_text(content),
        thinking=content_text(thinking),
        finish_reason=finish,
        tool_calls=calls,
        prompt_tokens=prompt,
        completion_tokens=written,
        thinking_tokens=thought,
        message=message or None,
    )
    if not reason and is_blank(reply):
        raise TransientError("the response has no tokens and no reason for it")
    return reply


def first_choice(response: dict[str, Any]) -> dict[str, Any]:
    choices = response.get("choices")
    return as_mapping(choices[0]) if isinstance(choices, list) and choices else {}


def as_mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def token_count(usage: Any, key: str) -> int | None:
    value = as_mapping(usage).get(key)
    return value if isinstance(value, int) and 0 <= value < 2**40 else None
