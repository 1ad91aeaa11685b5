"""Every use of pytest's private parts. Look here first when a new pytest breaks the plugin."""

from collections.abc import Iterable
from typing import Any

import pytest
from _pytest.junitxml import xml_key
from _pytest.outcomes import Failed as Failed  # pytest.fail.Exception, fit to be subclassed


def add_to_junit(config: pytest.Config, reports: Iterable[pytest.TestReport]) -> None:
    """To JUnit alone, so that no other output counts them as tests."""
    if writer := config.stash.get(xml_key, None):
        for report in reports:
            writer.pytest_runtest_logreport(report)


def replace_last_junit_case(config: pytest.Config, reports: Iterable[pytest.TestReport]) -> None:
    """After the file has been written. The case must be one that passed or was skipped."""
    if writer := config.stash.get(xml_key, None):
        case = writer.node_reporters_ordered.pop().to_xml()
        writer.stats["passed" if case.find("skipped") is None else "skipped"] -= 1
        add_to_junit(config, reports)
        writer.pytest_sessionfinish()


def add_to_last_failed(config: pytest.Config, tests: Iterable[str]) -> None:
    last_failed: Any = config.pluginmanager.get_plugin("lfplugin")
    if last_failed:
        last_failed.lastfailed |= dict.fromkeys(tests, True)


def has_too_many_warnings(terminal: pytest.TerminalReporter) -> bool:
    """pytest itself applies --max-warnings only after the closing lines."""
    most = getattr(terminal, "_get_max_warnings", lambda: None)()
    return most is not None and len(terminal.stats.get("warnings", ())) > most


def typed_so_far(config: pytest.Config) -> Any:
    """The options, before the conftest files have added theirs."""
    return config.known_args_namespace


def spare_from_rewriting(config: pytest.Config) -> None:
    """pytest would rewrite the asserts in our modules, which takes a second in a fresh CI job."""
    marked: set[str] = getattr(config.pluginmanager.rewrite_hook, "_must_rewrite", set())
    marked -= {name for name in marked if name.partition(".")[0] == "pytest_llmgrade"}


def parameters_of(test: pytest.Item) -> tuple[dict[str, Any], str]:
    """With their id."""
    return (test.callspec.params, test.callspec.id) if hasattr(test, "callspec") else ({}, "")
