"""The little that the plugin keeps on pytest's objects. It loads in every run, so it is light."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import pytest

from .compat import Failed
from .options import NO_MODEL

if TYPE_CHECKING:
    from ..engine.assertions import AssertionLog

LOG: pytest.StashKey[AssertionLog] = pytest.StashKey()

NO_MODEL_TO_GATE = f"its gate has {NO_MODEL}"  # a reason to skip, which xdist passes on

running_tests: list[pytest.Item] = []  # more than one only when pytest runs inside a test


class Miss(Failed, AssertionError):
    """The model missed. It is shown without a traceback, since no code is at fault."""

    def __init__(self, message: str) -> None:
        super().__init__(message, pytrace=False)


class Outage(Failed):
    """A trial ended in an error. The test is then an error too, not a failure."""

    def __init__(self, message: str, *, fatal: bool) -> None:
        super().__init__(message, pytrace=False)
        self.fatal = fatal


def attached(report: pytest.TestReport) -> dict[str, Any]:
    """The plain data that we put on a report."""
    return getattr(report, "llmgrade", None) or {}


def attach(report: pytest.TestReport, **data: Any) -> None:
    vars(report).setdefault("llmgrade", {}).update(data)
