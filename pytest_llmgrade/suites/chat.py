"""Chat messages in datasets, in OpenAI's form or ShareGPT's."""

from typing import Any

from ..errors import InputError, unknown
from ..models.thinking import split_thinking
from ..types import Message, content_text

_ROLES = ("system", "developer", "user", "assistant", "tool")
_OTHER_NAMES = {"human": "user", "gpt": "assistant", "model": "assistant"}
_TRAINING_ONLY = ("from", "value", "weight")


def chat_messages(turns: list[Any]) -> list[Message]:
    messages = [_message(turn) for turn in turns]
    if not any(message["role"] == "user" for message in messages):
        raise InputError("the messages have no turn with the role `user`. Add the question.")
    return messages


def _message(turn: Any) -> Message:
    if not isinstance(turn, dict) or not (turn.get("role") or turn.get("from")):
        raise InputError("each chat message needs a `role` and a `content`.")
    role = str(turn.get("role") or turn["from"]).lower()
    role = _OTHER_NAMES.get(role, role)
    if role not in _ROLES:
        raise InputError(unknown("role", role, _ROLES))
    content = turn.get("content", turn.get("value"))
    if content is None and not turn.get("tool_calls"):
        raise InputError(f"a message of the {role} has no `content`.")
    kept = {
        key: value for key, value in turn.items() if key not in _TRAINING_ONLY and value is not None
    }
    return {
        **kept,
        "role": role,
        "content": content if isinstance(content, list) else content_text(content),
    }


def split_off_answer(messages: list[Message]) -> tuple[list[Message], str]:
    """What comes before the last assistant turn, and what that turn says after any thinking."""
    turns = [at for at, message in enumerate(messages) if message["role"] == "assistant"]
    asked = messages[: turns[-1]] if turns else []
    answer = split_thinking(content_text(messages[turns[-1]]["content"])).text if turns else ""
    if not answer.strip() or not any(message["role"] == "user" for message in asked):
        raise InputError("there is no `target`, and no reply by the assistant to take it from.")
    return asked, answer.strip()
