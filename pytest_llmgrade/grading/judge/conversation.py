"""A trial as a judge of open-ended replies sees it: all that the model saw, and no thinking."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...types import Reply, ToolCall, Trial, content_text
from ..retrieval import passage_text
from .evidence import MOST_CHARACTERS, for_the_judge, within

MOST_CONTEXT = 200_000  # characters


def seen_in(trial: Trial) -> str:
    """The prompt, and an agent's turns before its last."""
    turns = [*trial.request.get("messages", ())] or [
        {"role": "user", "content": trial.item.question}
    ]
    transcript = trial.reply.transcript if trial.reply else ()
    last = max((at for at, turn in enumerate(transcript) if turn["role"] == "assistant"), default=0)
    tools = [json.dumps(tool["function"]) for tool in trial.request.get("tools", ())]
    parts = ["\n".join(["[tools]", *tools])] if tools else []
    for turn in (*turns, *transcript[:last]):
        calls = (str(ToolCall.of(call)) for call in turn.get("tool_calls") or ())
        text = "\n".join(filter(None, (content_text(turn.get("content")), *calls)))
        # Its own earlier turns are another place to address the judge from.
        parts.append(
            f"[{turn['role']}]\n{for_the_judge(text) if turn['role'] == 'assistant' else text}"
        )
    return within("\n\n".join(parts), MOST_CONTEXT)


def asked_in(trial: Trial) -> str:
    """The prompt alone, with nothing that the model said."""
    return seen_in(replace(trial, reply=None))


def said_in(reply: Reply) -> str:
    calls = (str(ToolCall.of(call)) for call in reply.tool_calls)
    return "\n".join(within("\n".join([reply.text, *calls]), MOST_CHARACTERS).splitlines()).strip()


def forms_of(text: str) -> list[str]:
    """A reply without its words to the judge, and if it has any, also with them.

    The worse result counts, since taking words out could hide a fault among them.
    """
    return list(dict.fromkeys((for_the_judge(text), text)))


def context_for(trial: Trial, asked: Mapping[str, Any]) -> str:
    """What a reply must keep to: the text that its check names, or else what it retrieved."""
    if asked["grounded"] is not None:
        return str(asked["grounded"])
    return "\n\n".join(map(passage_text, trial.reply.context if trial.reply else ()))
