"""Give each assertion of a Python test a JUnit case of its own, beside the test's."""

from typing import Any, Literal

import pytest

from ..compat import add_to_junit
from ..options import NO_JUDGE
from ..state import attached


def add_assertion_cases(config: pytest.Config, report: pytest.TestReport) -> None:
    path, _, test = report.nodeid.partition("::")
    name, bracket, parameters = test.partition("[")
    for axis, result, miss in attached(report)["axes"]:
        nodeid = f"{path}::{name}::{axis}{bracket}{parameters}"
        outcome: Literal["passed", "failed", "skipped"] = "failed" if miss else "passed"
        extra: dict[str, Any] = {}
        if miss and hasattr(report, "wasxfail"):
            outcome, extra = "skipped", {"wasxfail": miss.splitlines()[0]}
        details: Any = miss or None
        if result == "skipped":
            outcome, details = "skipped", (path, 0, NO_JUDGE)
        call = pytest.TestReport(nodeid, report.location, {}, outcome, details, "call", **extra)
        end = pytest.TestReport(nodeid, report.location, {}, "passed", None, "teardown")
        add_to_junit(config, [call, end])
