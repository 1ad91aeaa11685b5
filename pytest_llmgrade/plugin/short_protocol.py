"""Report a large run's suite tests without pytest's set-up, call and teardown hooks.

Those hooks capture output and logs for each phase, which costs more than the request and its
grading together. They are left out only where nothing would notice.
"""

from collections.abc import Callable
from typing import Literal

import pytest

from ..models.presets import PRESETS
from ..running.run import RunSettings
from .garbage import MANY_TESTS
from .outcomes import LEDGER
from .reporting import complete_report
from .suite_nodes import AxisTest

_HOOKS = ("protocol", "setup", "call", "teardown", "makereport")
_OPTIONS = ("usepdb", "setupshow", "setuponly")
_MARKS = ("skip", "skipif", "xfail")


class ShortProtocol:
    def __init__(self, settings: RunSettings) -> None:
        self._is_silent = all(spec.scheme in (*PRESETS, "replay") for spec in settings.every_spec)
        self._applies = self._tells_all = False

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        config = session.config
        # Only these have any use for a set-up or a teardown that passed.
        self._tells_all = bool(
            config.getoption("xmlpath", None) or _has_others(config, "pytest_runtest_logreport")
        )
        tests = [test for test in session.items if isinstance(test, AxisTest)]
        self._applies = (
            self._is_silent
            and len(tests) >= MANY_TESTS
            and not _is_watched(config)
            and all(map(_is_plain, tests))
        )

    def pytest_runtest_protocol(
        self, item: pytest.Item, nextitem: pytest.Item | None
    ) -> bool | None:
        # A file's last test goes the usual way, which tears down what earlier tests have set up.
        is_inside_a_file = nextitem is not None and nextitem.path == item.path
        if not (self._applies and is_inside_a_file and isinstance(item, AxisTest)):
            return None
        hook = item.ihook
        keywords: dict[str, Literal[1]] = dict.fromkeys(item.keywords, 1)

        def passes(when: Literal["setup", "call", "teardown"], work: Callable[[], None]) -> bool:
            call = pytest.CallInfo.from_call(work, when, (KeyboardInterrupt, pytest.exit.Exception))
            if not (call.excinfo or when == "call" or self._tells_all):
                return True
            if call.excinfo:
                report = pytest.TestReport.from_item_and_call(item, call)
            else:
                report = pytest.TestReport(
                    item.nodeid, item.location, keywords, "passed", None, when
                )
                report.start, report.stop, report.duration = call.start, call.stop, call.duration
                report.user_properties += item.user_properties
            complete_report(item, report, call.excinfo.value if call.excinfo else None)
            hook.pytest_runtest_logreport(report=report)
            return report.passed

        hook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
        if passes("setup", item.setup):
            passes("call", item.runtest)
        if self._tells_all:
            passes("teardown", item.teardown)
        elif LEDGER in item.stash:
            del item.stash[LEDGER]
        hook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)
        return True


def _is_watched(config: pytest.Config) -> bool:
    """By a debugger, another plugin or a conftest file."""
    names = [*(f"pytest_runtest_{name}" for name in _HOOKS), "pytest_exception_interact"]
    return any(config.getoption(name, False) for name in _OPTIONS) or _has_others(config, *names)


def _has_others(config: pytest.Config, *hooks: str) -> bool:
    return any(
        not found.function.__module__.startswith(("_pytest.", f"{__package__}."))
        for name in hooks
        for found in getattr(config.hook, name).get_hookimpls()
    )


def _is_plain(test: AxisTest) -> bool:
    """It has no mark to act on, and runs no code of the user's, which might print."""
    _, item, variant = test.declared
    has_code = variant.tool_schemas or variant.checks(item)
    return not (has_code or any(mark.name in _MARKS for mark in test.iter_markers()))
