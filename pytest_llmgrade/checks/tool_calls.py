"""Check what an agent did: which tools it called, with what, in which order and how soon."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BeforeValidator, model_validator

from .._util.validation import Settings, about
from ..errors import InputError, unknown
from ..grading.reading.fields import as_text
from ..types import Reply, ToolCall
from .base import CheckType, Context, Result, all_of

# The tool never ran, so the call did nothing that was wanted of it.
_REJECTED = ("unknown_tool", "bad_json", "bad_arguments")


class Wanted(NamedTuple):
    tool: str
    arguments: dict[str, Any]

    def matches(self, call: ToolCall) -> bool:
        given = call.arguments or {}
        return call.name == self.tool and all(
            key in given and _same(given[key], value) for key, value in self.arguments.items()
        )

    def __str__(self) -> str:
        shown = json.dumps(self.arguments, ensure_ascii=False, default=repr)
        return f"{self.tool} with {shown}" if self.arguments else self.tool


def _same(given: Any, wanted: Any) -> bool:
    """A tool gets the same value from 7 and "7", so they are the same argument."""
    if isinstance(given, bool) != isinstance(wanted, bool) and str not in map(
        type, (given, wanted)
    ):
        return False
    plain = isinstance(wanted, str | int | float) and isinstance(given, str | int | float)
    return bool(wanted == given) or (plain and as_text(wanted) == as_text(given))


def _with_defaults(call: ToolCall, parameters: Mapping[str, Any]) -> ToolCall:
    """The call as its tool received it."""
    if call.arguments is None:
        return call
    described = parameters.get("properties", {}).items()
    defaults = {name: schema["default"] for name, schema in described if "default" in schema}
    return replace(call, arguments=defaults | call.arguments)


def _as_wanted(written: Any) -> list[Wanted]:
    listed = []
    for entry in written if isinstance(written, list | tuple) else [written]:
        pairs = list(entry.items()) if isinstance(entry, Mapping) else [(entry, {})]
        if len(pairs) != 1 or not isinstance(pairs[0][1], Mapping | None):
            raise ValueError("write each call as NAME, or as {NAME: {ARGUMENT: VALUE}}.")
        tool, arguments = pairs[0]
        listed.append(Wanted(str(getattr(tool, "__name__", tool)), dict(arguments or {})))
    return listed


_Calls = Annotated[list[Wanted], BeforeValidator(_as_wanted)]


class Expect(Settings):
    """A suite's or an item's `expect:`."""

    called: _Calls = about(
        "The test passes if each of these calls ran. A call is a tool's name, or its name with "
        "the arguments that matter.",
        default_factory=list,
    )
    in_order: _Calls = about(
        "The test passes if these calls ran in this order. Other calls may come between them.",
        default_factory=list,
    )
    not_called: _Calls = about(
        "The test fails if the model even tried one of these calls.", default_factory=list
    )
    within_turns: int | None = about(
        "The expected calls must come by this turn. If no call is expected, the model must "
        "finish by then.",
        gt=0,
    )

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if not (self.called or self.in_order or self.not_called or self.within_turns):
            raise ValueError("give one of: called, in_order, not_called, within_turns.")
        return self

    def check_names(self, tools: Sequence[Mapping[str, Any]]) -> None:
        """A misspelt name would make `not_called` hold for ever."""
        offered = {tool["function"]["name"]: tool["function"]["parameters"] for tool in tools}
        for wanted in (*self.called, *self.in_order, *self.not_called):
            if wanted.tool not in offered:
                raise InputError(unknown("tool", wanted.tool, offered))
            known = offered[wanted.tool]["properties"]
            for name in wanted.arguments.keys() - known.keys():
                raise InputError(f"{wanted.tool}: {unknown('argument', name, known)}")

    def check(self, reply: Reply, tools: Sequence[Mapping[str, Any]]) -> Result:
        offered = {tool["function"]["name"]: tool["function"]["parameters"] for tool in tools}
        calls = [_with_defaults(call, offered.get(call.name, {})) for call in reply.calls]
        problems = "; ".join(self._problems(reply, calls))
        return Result(not problems, problems)

    def _problems(self, reply: Reply, calls: list[ToolCall]) -> Iterator[str]:
        last = self.within_turns or reply.turns
        soon = f" by turn {last}" if self.within_turns else ""
        ran = [call for call in calls if call.error not in _REJECTED and call.turn <= last]
        for wanted in self.called:
            if not any(map(wanted.matches, ran)):
                yield f"{wanted} was not called{soon}"
        remaining = iter(ran)
        for at, wanted in enumerate(self.in_order):
            if not any(map(wanted.matches, remaining)):
                after = f" after {self.in_order[at - 1]}" if at else ""
                yield f"{wanted} was not called{after}{soon}"
                break
        for wanted in self.not_called:
            if call := next(filter(wanted.matches, calls), None):
                yield f"{wanted} was called, in turn {call.turn}"
        if not (self.called or self.in_order) and reply.turns > last:
            yield f"the agent took {reply.turns} turns, and {last} are allowed"


class ExpectedCalls(CheckType):
    """The suite's `expect` and the item's, as one check. No suite names it under `checks`."""

    expectations: list[Expect]

    name = "expect"

    async def run(self, reply: Reply, context: Context) -> Result:
        return all_of([expect.check(reply, context.case.tools) for expect in self.expectations])
