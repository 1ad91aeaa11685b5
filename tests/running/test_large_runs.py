"""What makes a large run quick must not change what it reports."""

import re
import sys

import pytest

from ..support.project import json_lines
from ..support.server import failure

ALONE = ("--disable-plugin-autoload", "-p", "pytest_llmgrade.plugin")
# pytest names the running test in this variable, as part of the hooks that are left out.
WITNESS = """
import os
def is_unnamed(test):
    return test not in os.environ.get("PYTEST_CURRENT_TEST", "")
def pytest_runtest_logreport(report):
    if "::q" in report.nodeid and report.when == "call" and is_unnamed(report.nodeid):
        open("short", "w").close()
"""


def steady_lines(result):
    return [re.sub(r"\d{8}-\d{6}-\w+| in \d+\.\d+s.*|=", "", line) for line in result.outlines]


@pytest.fixture
def large(project, monkeypatch):
    monkeypatch.setattr("pytest_llmgrade.plugin.short_protocol.MANY_TESTS", 4)
    project.numbered_suite(5)
    project.write("conftest.py", WITNESS)
    for name in ("a_test.py", "test_z.py"):
        project.write(name, "def test_it(tmp_path): pass")
    replies = {"<1>": "True", "<2>": "So the answer is False.", "<3>": failure(400, "no")}
    project.server.answer(replies | {"<": "So the answer is True."})
    return project


@pytest.mark.parametrize("options", [(), ("-v", "--llm-min=correct=0.9"), ("-x",)])
def test_the_short_protocol_reports_what_the_usual_one_does(large, monkeypatch, options):
    def outcome():
        result = large.run(*ALONE, *options)
        return result.ret, steady_lines(result), large.junit(), large.summary["totals"]

    short = outcome()
    (large.path / "short").unlink()
    monkeypatch.setattr("pytest_llmgrade.plugin.short_protocol.MANY_TESTS", 1000)
    assert outcome() == short
    assert not (large.path / "short").exists()


@pytest.mark.parametrize("options", [("-rA",), ("-v", "--llm-min=correct=0.9")])
def test_it_also_does_with_nobody_listening_for_set_up(large, monkeypatch, options):
    def printed():
        arguments = [a for a in large.arguments(*ALONE, *options) if "junit" not in a]
        return steady_lines(large.pytester.runpytest(*arguments))

    (large.path / "conftest.py").unlink()
    short = printed()
    monkeypatch.setattr("pytest_llmgrade.plugin.short_protocol.MANY_TESTS", 1000)
    assert printed() == short


@pytest.mark.parametrize(
    "watcher",
    [
        "def pytest_runtest_setup(): pass",
        "def pytest_collection_modifyitems(items): items[3].add_marker('skip')",
    ],
)
def test_hooks_and_marks_keep_the_usual_protocol(large, watcher):
    large.write("conftest.py", WITNESS + watcher)
    large.run(*ALONE)
    assert len(large.trials()) == 5
    assert not (large.path / "short").exists()


def test_a_long_log_is_regraded_on_several_cores_to_the_same_verdicts(project):
    rows = [{"id": n, "target": n % 3, "response": f"So it is {n % 5}."} for n in range(6000)]
    project.write_rows("log.jsonl", rows)
    command = [sys.executable, "-m", "pytest_llmgrade.cli", "regrade", "log.jsonl"]
    assert project.pytester.run(*command, "--save=run.jsonl").ret == 0
    trials = [line for line in json_lines(project.path / "run.jsonl") if line["type"] == "trial"]
    assert [t["verdict"]["correct"] for t in trials] == [n % 3 == n % 5 for n in range(6000)]
