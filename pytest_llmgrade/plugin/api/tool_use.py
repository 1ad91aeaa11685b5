"""The assertions on what an agent did."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..._util.validation import validate
from ...checks.tool_calls import Expect
from ...engine.assertions import Replies, trial_of
from ...errors import InputError
from ...models.applications import chat_of
from ...types import Check, Reply
from ..session import log_of
from .assertions import current_test, settled
from .noting import check_of, note

Agent = Reply | Sequence[Any]


def assert_tool_called(
    reply: Agent,
    tool: Any,
    arguments: Mapping[str, Any] | None = None,
    *,
    within_turns: int | None = None,
    name: str | None = None,
) -> Check:
    """Assert that a tool ran.

    Args:
        reply: An agent's reply, a conversation, or any list of OpenAI messages.
        tool: The tool's name, or its function.
        arguments: The call must have had these, and may have had more.
        within_turns: The last turn that counts.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: The model was offered no such tool or argument.
    """
    __tracebackhide__ = True
    return _expect(reply, name, called=[{tool: arguments}], within_turns=within_turns)


def assert_tool_not_called(
    reply: Agent, tool: Any, arguments: Mapping[str, Any] | None = None, *, name: str | None = None
) -> Check:
    """Assert that the model never even tried a tool.

    Args:
        reply: An agent's reply, a conversation, or any list of OpenAI messages.
        tool: The tool's name, or its function.
        arguments: Only a call with these is forbidden. One that was left out has its default.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: The model was offered no such tool or argument.
    """
    __tracebackhide__ = True
    return _expect(reply, name, not_called=[{tool: arguments}])


def assert_tool_order(
    reply: Agent, *calls: Any, within_turns: int | None = None, name: str | None = None
) -> Check:
    """Assert that these calls ran in this order, among any others.

    Args:
        reply: An agent's reply, a conversation, or any list of OpenAI messages.
        calls: Each is a tool, or `{TOOL: ARGUMENTS}`.
        within_turns: The last turn that counts.
        name: A metric of its own for this assertion, which a rule can gate.

    Raises:
        AssertionError: On a miss, outside a test. Inside one, the test fails at its end.
        InputError: The model was offered no such tool or argument.
    """
    __tracebackhide__ = True
    return _expect(reply, name, in_order=list(calls), within_turns=within_turns)


def _expect(agent: Agent, name: str | None, **keys: Any) -> Check:
    __tracebackhide__ = True
    reply, expect = _reply_of(agent), validate(Expect, keys, "the assertion")
    trial = trial_of(reply)
    tools = trial.request.get("tools", ()) if trial else ()
    if tools:
        expect.check_names(tools)
    elif trial and not (reply.transcript or reply.tool_calls):
        raise InputError(
            "this reply was asked for with no tools. Use llm.run_agent, or have your application "
            "give its list of messages."
        )
    settings = expect.model_dump(exclude_defaults=True)
    return note(
        check_of("behaviour", "behaviour", expect.check(reply, tools), settings), reply, name
    )


def _reply_of(agent: Agent) -> Reply:
    test = current_test()
    is_recorded = test and any(given is agent for given, _ in log_of(test).recorded)
    if is_recorded or isinstance(agent, Replies) or not isinstance(agent, list | tuple):
        return settled(agent)
    if not agent:
        raise InputError("the list of messages is empty, so it shows nothing.")
    return Reply("", transcript=tuple(chat_of(agent)))
