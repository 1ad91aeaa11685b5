"""OpenAI's Responses API, to and from the chat messages that the rest of the program uses."""

from collections.abc import Iterator
from typing import Any

from ...errors import ItemError, TransientError
from ...types import Message, Reply, ToolCall, content_text
from ..images import images_in, is_image, url_of
from ..request import Request
from .wire import OUT_OF_TIME, as_mapping, token_count

ITEMS = "response_items"  # on an assistant message: the turn as the server gave it
_ENDINGS = {"max_output_tokens": "length", "content_filter": "content_filter"}


def request_body(name: str, request: Request, effort: str | None) -> dict[str, Any]:
    generate = request.generate
    body: dict[str, Any] = {
        "model": name,
        "input": [item for message in request.messages for item in _items(message)],
        "max_output_tokens": generate.max_tokens,
        "temperature": generate.temperature,
        # Nothing is kept on the server, so the reasoning travels with each request.
        "store": False,
        "include": ["reasoning.encrypted_content"],
    }
    if generate.top_p is not None:
        body["top_p"] = generate.top_p
    if effort or generate.thinking is not None:
        body["reasoning"] = {"effort": effort or ("medium" if generate.thinking else "none")}
    if request.tools:
        # Strict mode, the default here, would make every optional argument a required one.
        body["tools"] = [
            {"type": "function", **tool["function"], "strict": False} for tool in request.tools
        ]
    if request.force_tool:
        body["tool_choice"] = "required"
    return {**body, **generate.extra_body}


def _items(message: Message) -> Iterator[dict[str, Any]]:
    text = content_text(message.get("content"))
    if ITEMS in message:
        # Reasoning that was cut off before it led to anything is refused.
        if any(item.get("type") != "reasoning" for item in message[ITEMS]):
            yield from message[ITEMS]
    elif message["role"] == "tool":
        yield {"type": "function_call_output", "call_id": message["tool_call_id"], "output": text}
    elif images_in(message):
        yield {"role": message["role"], "content": list(map(_input_part, message["content"]))}
    else:
        if text or not message.get("tool_calls"):
            yield {"role": message["role"], "content": text}
        for call in message.get("tool_calls") or ():
            read = ToolCall.of(call)
            yield {
                "type": "function_call",
                "call_id": call["id"],
                "name": read.name,
                "arguments": read.written,
            }


def _input_part(part: Any) -> dict[str, Any]:
    if is_image(part):
        detail = as_mapping(part.get("image_url")).get("detail", "auto")
        return {"type": "input_image", "image_url": url_of(part), "detail": detail}
    return {"type": "input_text", "text": content_text([part])}


def reply_from(response: Any, limit: int | None = None) -> Reply:
    """Raises TransientError unless the response holds something that the model did."""
    whole = as_mapping(response)
    items = list(map(as_mapping, _listed(whole.get("output"))))
    reason = str(as_mapping(whole.get("incomplete_details")).get("reason"))
    if reason == OUT_OF_TIME:
        raise ItemError(f'the server gave up on the reply, with the reason "{reason}"')
    finish = _ENDINGS.get(reason)
    if not finish and (not items or whole.get("status", "completed") != "completed"):
        raise TransientError(f"the response holds no reply: {' '.join(str(response).split())}")

    def parts(kind: str, *keys: str) -> list[dict[str, Any]]:
        return [
            as_mapping(part)
            for item in items
            if item.get("type") == kind
            for key in keys
            for part in _listed(item.get(key))
        ]

    said = parts("message", "content")
    refusal = "".join(str(part.get("refusal") or "") for part in said)
    text = "\n".join(filter(None, (content_text([part]) for part in said))) or refusal
    calls = [
        {
            "id": item.get("call_id"),
            "type": "function",
            "function": {"name": item.get("name"), "arguments": item.get("arguments")},
        }
        for item in items
        if item.get("type") == "function_call"
    ]
    usage = as_mapping(whole.get("usage"))
    written = token_count(usage, "output_tokens")
    if limit and (written or 0) >= limit:  # Ollama and llama.cpp call such a reply completed
        finish = finish or "length"
    return Reply(
        text=text,
        thinking=content_text(parts("reasoning", "content", "summary")),
        finish_reason=finish or ("content_filter" if refusal else "stop"),
        tool_calls=tuple(calls),
        prompt_tokens=token_count(usage, "input_tokens"),
        completion_tokens=written,
        thinking_tokens=token_count(usage.get("output_tokens_details"), "reasoning_tokens"),
        message={"role": "assistant", "content": text, ITEMS: items},
    )


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []
