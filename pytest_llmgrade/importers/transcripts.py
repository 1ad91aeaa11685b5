"""An agent's transcript in OpenAI's message form, as a reply that can be graded."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ..models.applications import current_form
from ..models.thinking import settle
from ..suites.cells import as_json
from ..suites.values import as_data
from ..types import OUT_OF_TURNS, Message, Reply, content_text

COLUMNS = ("messages", "traj", "trajectory", "transcript", "conversation")


def messages_in(cell: Any) -> list[Message]:
    cell = as_data(as_json(cell, "messages"))
    return list(map(current_form, cell if isinstance(cell, list) else [None]))


def question_in(messages: list[Message]) -> str:
    return next((content_text(m.get("content")) for m in messages if m["role"] == "user"), "")


def agent_reply(messages: list[Message], submit_tool: str | None, finish: str) -> Reply | None:
    """None if the model never spoke."""
    turns = [at for at, message in enumerate(messages) if message["role"] == "assistant"]
    if not turns:
        return None
    last = messages[turns[-1]]
    results = [message for message in messages[turns[-1] :] if message["role"] == "tool"]
    reply = Reply(
        content_text(last.get("content")),
        content_text(last.get("reasoning_content") or last.get("reasoning")),
        finish_reason=finish,
        tool_calls=tuple(last.get("tool_calls", ())),
        transcript=(*messages[turns[0] : turns[-1] + 1], *results),
    )
    names = [call["function"].get("name") for call in reply.tool_calls]
    if names and submit_tool not in names and not reply.truncated:
        reply = replace(reply, finish_reason=OUT_OF_TURNS)  # the log ends with it still at work
    return settle(reply)


def tool_contract(name: str, replies: Iterable[Reply]) -> tuple[dict[str, Any], list[str]]:
    """The contract for a log's submit tool, whatever it calls its argument, and any warning."""
    calls = [call for reply in replies for call in reply.calls]
    given = Counter(tuple(call.arguments or ()) for call in calls if call.name == name)
    if not given:
        seen = ", ".join(dict.fromkeys(call.name for call in calls)) or "none"
        return {"tool": name}, [f"No transcript calls {name}. The tools that are called: {seen}."]
    alone = [names[0] for names, _ in given.most_common() if len(names) == 1]
    if alone and not any("answer" in names for names in given):
        return {"tool": {"name": name, "argument": alone[0]}}, []
    usual = given.most_common(1)[0][0]
    warning = f"{name} is mostly given {', '.join(usual)}, and only `answer` alone is well formed."
    return {"tool": name}, [warning] if len(usual) > 1 else []
