"""Note the result of a check in the running test or, outside one, raise a miss at once."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..._util.fingerprint import fingerprint
from ...checks.base import Result
from ...engine.assertions import CheckAssertion, turns_of
from ...reports.misses import describe_assertions
from ...types import Check, Reply
from ..session import log_of
from .assertions import checked_name, current_test, settled


def check_of(name: str, axis: str, result: Result, settings: Any = None) -> Check:
    """`settings` is all else that decides the result, so that a baseline can tell a change."""
    return Check(name, axis, *result, definition=fingerprint([axis, settings]))


def note_each(
    reply: Reply | str, name: str | None, check: Callable[[Reply], Check], **facts: bool
) -> Check:
    """For every turn, if it is a whole conversation. Gives the worst."""
    __tracebackhide__ = True
    checks = [note(check(turn), turn, name, **facts) for turn in turns_of(settled(reply))]
    return min(checks, key=lambda each: (False, None, True).index(each.held))


def note(check: Check, reply: Reply, name: str | None, **facts: bool) -> Check:
    __tracebackhide__ = True
    assertion = CheckAssertion(
        replace(check, name=checked_name(name) or check.name), reply, **facts
    )
    if test := current_test():
        log_of(test).checks.append(assertion)
    elif miss := describe_assertions([assertion]):
        raise AssertionError(miss)
    return assertion.check
