"""Find tool calls in generated text, by the marks of the common model families."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from .._util.patterns import regex
from ..types import Reply, ToolCall
from .call_syntax import (
    Block,
    Parser,
    WrittenCall,
    gemma_calls,
    json_calls,
    json_or_python_calls,
    name_then_json,
    python_calls,
    tagged_calls,
)
from .untyped import guessed, typed

SUBMIT_TOOL = regex(r"(?i)submit|finish|respond|(?:submit|final)[\w-]*(?:answer|sql|query)|answer")

# A model that is not stopped goes on to make up the result.
_MADE_UP_RESULT = regex(
    r"<\|?tool_response>|\[TOOL_RESULTS\]|<start_function_response>|<\|observation\|>"
    r"|<｜tool▁outputs?▁begin｜>|```tool_output"
)
# Every mark holds one of these, which are far quicker to look for.
_HINTS = ("call:", "[TOOL_", "to=", "```tool_code")
_HINTS_IN_TAGS = ("_call", "▁call", "<function=", "invoke name=", "DSML", "<arg_key>", "<|python_")
# The start of a call, even if no style can read what follows.
_MARK = regex(
    r"<[|｜]?tool[_▁]call|\[TOOL_(?:CALLS|REQUEST)\]|<function=|<start_function_call>"
    r'|<[^<>/]{0,10}(?:invoke name="|function_calls>)|<[|｜]DSML|<\|python_(?:tag|start)\|>'
    r"|to=functions\.|commentary to=|<arg_key>"
    r"|(?<!\w)call:[\w.:-]{1,100}(?:\{|\((?:\)|\w+ ?[:=]))|```tool_code"
)
_DSML_GROUP = r"[^<>/]{0,10}(?:function_|tool_)?calls>"


@dataclass(frozen=True)
class Style:
    opener: re.Pattern[str]
    closer: re.Pattern[str]  # may be missing at the end, where it often ends the turn
    parse: Parser


def _style(opener: str, closer: str, parse: Parser) -> Style:
    return Style(re.compile(opener), re.compile(closer), parse)


_MARKED_STYLES = {
    # Hermes, Qwen, GLM and Granite 4. Several of them sometimes leave out <tool_call>.
    "tagged": _style(
        r"<tool_call>|(?=<function=[\w.-]{1,100}>\s*(?:<parameter=|</function>|\{))"
        r"|(?<![^\n])(?=[\w.-]{1,100}\n?<arg_key>)",
        r"</function>(?:\s*</tool_call>)?|</tool_call>",
        tagged_calls,
    ),
    "granite-3": _style(r"<\|tool_call\|>", r"<\|/tool_call\|>", json_calls),
    "mistral": _style(
        r"\[TOOL_CALLS\]",
        "</s>",
        name_then_json(r"([\w.-]+)(?:\[CALL_ID\]\w*)?\s*(?:\[ARGS\]|(?=\{))"),
    ),
    "gemma": _style(
        r"<\|tool_call>|<start_function_call>"
        r"|(?<!\w)(?=call:[\w.:-]{1,100}(?:\{|\((?:\)|\w+ ?[:=])))",
        r"<tool_call\|>|<end_function_call>",
        gemma_calls,
    ),
    "gemma-3": _style(r"```tool_code", "```", python_calls),
    "deepseek": _style(
        r"(?:<[|｜]tool▁calls▁begin[|｜]>\s*)?<[|｜]tool▁call▁begin[|｜]>",
        r"<[|｜]tool▁call▁end[|｜]>(?:\s*<[|｜]tool▁calls▁end[|｜]>)?",
        name_then_json(
            r"function<.tool▁sep.>([\w.-]+)\s*(?:```(?:json)?)?", r"([\w.-]+)\s*<.tool▁sep.>"
        ),
    ),
    "dsml": _style(
        rf'(?:<{_DSML_GROUP}\s*)?<[^<>/]{{0,10}}invoke (?=name=")',
        rf'(?:</[^<>]{{0,10}}invoke>|(?<="/>))(?:\s*</{_DSML_GROUP})?|</{_DSML_GROUP}',
        tagged_calls,
    ),
    "gpt-oss": _style(
        r"(?:<\|channel\|>)?(?:(?:commentary|analysis)? ?to=functions\.|commentary to=)",
        r"<\|call\|>",
        # The second is what remains once a server has dropped the special tokens.
        name_then_json(
            r"([\w.-]+)[^{]{0,80}?<\|message\|>",
            r"([\w.-]{1,100}?)(?: ?commentary)?(?: ?json| code)?\s*(?=\{)",
        ),
    ),
    "kimi": _style(
        r"<\|tool_call_begin\|>",
        r"<\|tool_call_end\|>",
        name_then_json(r"functions\.([\w.-]+):\d+<\|tool_call_argument_begin\|>"),
    ),
    "python-tag": _style(
        r"<\|python_(?:tag|start)\|>", r"<\|(?:eo|python_end)\w*\|>", json_or_python_calls
    ),
}
# Those that need no mark come last, since they would match inside the others.
STYLES = {
    **_MARKED_STYLES,
    "llama": _style(
        r'<\|python_tag\|>|\A(?=\{\s{0,20}"(?:name|type)"\s{0,20}:)',
        r"<\|eo\w*\|>",
        json_or_python_calls,
    ),
    "python": _style(r"\A(?=\[[A-Za-z_]\w{0,100}\()", r"<\|eo\w*\|>", python_calls),
}


def first_mark(text: str) -> int | None:
    """Where the first call starts that has the marks of any family, be it whole or broken."""
    hints = _HINTS + _HINTS_IN_TAGS if "<" in text else _HINTS
    mark = _MARK.search(text) if any(map(text.__contains__, hints)) else None
    return mark.start() if mark else None


def split_calls(
    text: str, tools: Sequence[Mapping[str, Any]] = (), style: Style | None = None
) -> tuple[str, list[WrittenCall]]:
    """The words and the calls of a text that holds no thinking.

    Without a `style`, each call may have the marks of any family.
    """
    first_style = style or _style_of(text)
    if first_style is None:
        return text, []
    said, calls = _split(text, first_style, may_mix=style is None)
    schemas = {tool["function"]["name"]: tool["function"].get("parameters") for tool in tools}
    return "\n".join(filter(None, map(str.strip, said))), [
        WrittenCall(name, typed(arguments, schemas.get(name))) for name, arguments, _ in calls
    ]


def _split(text: str, style: Style, *, may_mix: bool) -> tuple[list[str], list[WrittenCall]]:
    before, *blocks = style.opener.split(text)
    said, calls = [before], list[WrittenCall]()
    for at, block in enumerate(blocks, start=1):
        block, *made_up = _MADE_UP_RESULT.split(block, maxsplit=1)
        inside, *after = style.closer.split(block, maxsplit=1)
        is_closed = bool(after or made_up) or at < len(blocks)
        parsed = list(style.parse(Block(inside.strip(), is_closed)))
        calls += parsed
        if parsed and not after:
            after = [parsed[-1].sequel]
        other = _style_of(after[0]) if may_mix and after else None
        if other and other is not style:
            after, further = _split(after[0], other, may_mix=True)
            calls += further
        said += after if parsed else [block]
        if made_up:
            break
    return said, calls


def submitted_arguments(text: str) -> dict[str, Any]:
    """Those of the text's last call, if it is one that gives the final answer."""
    calls = split_calls(text)[1]
    if not calls:
        return {}
    name, arguments, _ = calls[-1]
    if not isinstance(arguments, dict):
        arguments = ToolCall.of(as_tool_call(calls[-1])).arguments or {}
    submits = SUBMIT_TOOL.search(name) if "answer" in arguments else SUBMIT_TOOL.fullmatch(name)
    return arguments if submits else {}


def _style_of(text: str) -> Style | None:
    if first_mark(text) is None:
        return None
    starts = {
        style: opened.start()
        for style in _MARKED_STYLES.values()
        if (opened := style.opener.search(text))
    }
    return min(starts, key=starts.__getitem__, default=None)


def with_calls(reply: Reply, style: Style | None, tools: Sequence[Mapping[str, Any]]) -> Reply:
    """The reply with its calls moved from `text` to `tool_calls`, as a server would give it."""
    said, calls = split_calls(reply.text, tools, style)
    if not calls:
        return reply
    return replace(reply, text=said, tool_calls=tuple(map(as_tool_call, calls)), message=None)


def as_tool_call(call: WrittenCall) -> dict[str, Any]:
    """In OpenAI's form."""
    arguments = call.arguments
    if not isinstance(arguments, str):
        arguments = json.dumps(guessed(arguments), ensure_ascii=False, default=str)
    return {"type": "function", "function": {"name": call.name, "arguments": arguments}}
