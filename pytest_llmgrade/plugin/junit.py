"""Give each assertion of a Python test a JUnit case of its own, beside the test's."""

from typing import Any, Literal

import pytest
from _pytest.junitxml import xml_key  # no public way leads to the JUnit writer alone

from .options import NO_JUDGE
from .outcomes import attached


def add_axis_cases(config: pytest.Config, report: pytest.TestReport) -> None:
    writer = config.stash.get(xml_key, None)
    if writer is None:
        return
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
        for part in (
            pytest.TestReport(nodeid, report.location, {}, outcome, details, "call", **extra),
            pytest.TestReport(nodeid, report.location, {}, "passed", None, "teardown"),
        ):
            writer.pytest_runtest_logreport(part)
