"""Run a check of the user's own, and read what it returned. What is not known to pass does not."""

import ast
import inspect
import math
import re
import textwrap
from collections.abc import Callable, Collection
from contextvars import ContextVar, copy_context
from functools import partial
from numbers import Real
from pathlib import Path
from typing import Any, ClassVar

from .._util.python_syntax import parse_python
from .._util.redaction import without_keys
from .._util.threads import call
from .._util.user_code import load_named
from ..errors import InputError
from ..types import Check, Item, Reply, Verdict
from .base import HELD, CheckType, Context, Result
from .modifiers import Modifiers

# A suite's check runs beside whichever test pytest has reached, and is no part of that test.
in_a_suites_check = ContextVar("in_a_suites_check", default=False)

_REMEDY = "Return True or False, or Result(False, REASON), or use assert with a message"


class Function(CheckType):
    """Your function gets the reply, and the item too if it has a parameter named `item`. The
    check passes if the function returns True, a regex match or a number other than 0, or if it
    has only `assert` statements and none fails. It fails on a failed `assert`, or on a result of
    False, 0 or None. A returned number is also averaged into a metric. A result that is not
    plainly a pass or a fail is an error, and so is any other exception."""

    function: Any

    _takes_any_value: ClassVar[bool] = True
    _function: Callable[..., Any]

    def _prepare(self, modifiers: Modifiers, folder: Path) -> None:
        function = self.function
        if isinstance(function, str):
            function = load_named(function, folder, "function or model")
        if inspect.isclass(function) and issubclass(function, CheckType):
            raise InputError(f"{function.__name__} is a class. Return it from llmgrade_checks.")
        if not callable(function):
            raise InputError("`function` takes FILE.py:NAME.")
        self._function = function

    def _own_code(self) -> Any:
        return self._function

    async def run(self, reply: Reply, context: Context) -> Result:
        return await own_result(self._function, reply, context.case.item)


def bound(function: Callable[..., Any], reply: Reply, item: Item) -> Callable[[], Any]:
    """A user's check takes the reply, and the item too if it has a parameter of that name."""
    wants_item = "item" in inspect.signature(function).parameters
    return partial(function, reply, **{"item": item} if wants_item else {})


async def own_result(function: Callable[..., Any], reply: Reply, item: Item) -> Result:
    token = in_a_suites_check.set(True)
    try:
        outcome = await call(partial(copy_context().run, bound(function, reply, item)))
    except AssertionError as failure:
        outcome = failure
    finally:
        in_a_suites_check.reset(token)
    return result_of(function, outcome)


def result_of(function: Callable[..., Any], outcome: Any) -> Result:
    """`outcome` is what a user's check returned, or the AssertionError that it raised."""
    name = getattr(function, "__name__", "the check")
    if isinstance(owner := getattr(function, "__self__", None), CheckType):
        name = owner.name
    if isinstance(outcome, AssertionError):
        return Result(False, without_keys(str(outcome)) or f"an assertion in {name} failed")
    if isinstance(outcome, Result | Check):
        return _stated(name, outcome)
    if isinstance(outcome, Real) and not isinstance(outcome, bool):
        value = _finite(name, outcome)
        return Result(bool(value), "" if value else f"{name} returned 0", value)
    # A function that only asserts returns None. So does re.search when it finds nothing.
    if outcome is None and _returns_nothing(function):
        return HELD
    held = _truth(outcome)
    if held is None:
        raise InputError(f"{name} returned {_described(outcome)}.")
    if held:
        return HELD
    if isinstance(outcome, Verdict) and outcome.correct is None and outcome.submitted is not False:
        return Result(None, "the grader cannot tell whether the answer is right")
    return Result(False, without_keys(f"{name} returned {outcome!r}"))


def _stated(name: str, result: Result | Check) -> Result:
    if result.held not in (True, False, None):
        raise InputError(f"{name} returned a Result that starts with neither True, False nor None.")
    held = None if result.held is None else bool(result.held)
    note = without_keys(str(result.note))
    if not (held or note):
        note = f"{name} returned {held}"
    return Result(held, note, None if result.value is None else _finite(name, result.value))


def _finite(name: str, number: Any) -> float:
    if not math.isfinite(number):
        raise InputError(f"{name} returned {number}. Return a finite number.")
    return float(number)


def _truth(outcome: Any) -> bool | None:
    """None if it is true only as any object is, or as a container is whatever it holds."""
    if isinstance(outcome, str | bytes):
        return None
    if not outcome:
        return False
    if isinstance(outcome, list | set | frozenset):
        return _truth_of_all(outcome)
    defines_its_truth = hasattr(type(outcome), "__bool__") and outcome == outcome  # NaN does not
    return True if defines_its_truth or isinstance(outcome, re.Match) else None


def _truth_of_all(members: Collection[Any]) -> bool | None:
    """Of a list of results, or of what re.findall found."""
    truths: set[bool | None] = set()
    for member in members:
        parts = member if type(member) is tuple else (member,)
        if parts and all(isinstance(part, str) for part in parts):
            truths.add(True)
        elif isinstance(member, list | set | frozenset):
            truths.add(None)
        else:
            truths.add(_truth(member))
    return False if False in truths else None if None in truths else True


def _described(outcome: Any) -> str:
    """With the remedy."""
    if inspect.iscoroutine(outcome):
        outcome.close()  # or Python warns of it too
        return "a coroutine. Await it"
    if inspect.isgenerator(outcome):
        return "a generator. Put all(...) or any(...) around it"
    if callable(outcome):
        return f"{getattr(outcome, '__name__', 'a function')} without calling it. Add ()"
    what = "text" if isinstance(outcome, str) else f"a value of the type {type(outcome).__name__}"
    return f"{what}, which is neither a pass nor a fail. {_REMEDY}"


def _returns_nothing(function: Callable[..., Any]) -> bool:
    try:
        tree = parse_python(textwrap.dedent(inspect.getsource(function)))
    except (OSError, TypeError, SyntaxError):
        return False
    returns = any(isinstance(node, ast.Return) and node.value for node in ast.walk(tree))
    return not returns and function.__name__ != "<lambda>"
