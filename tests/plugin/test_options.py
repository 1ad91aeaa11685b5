"""Options, and what the plugin costs when it is not used."""

import os
import pty
import re
import time
from contextlib import suppress

import pytest


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--llm-min=corect=0.5", 'Did you mean "correct"?'),
        ("--llm-min=correct=60", "as in 0.9 or 90%"),
        ("--llm-min=0.5", "should be AXIS=RATE"),
        ("--llm-concurrency=0", "1 or more"),
        ("--llm-model=", "Is a shell variable unset?"),
        ("--llm-model=opnai:x", 'Did you mean "openai"?'),
        ("--llm-model=openai:m", "is given twice"),
        ("--llm-model=openai:x,timeot=3", 'Did you mean "timeout"?'),
        ("--llm-model=openai:x,temperature=hot", '"temperature" should be a valid number'),
        ("--llm-base-url=localhost:8000", "is not a base URL"),
        ("--llm-resume=missing.jsonl", "cannot read the run record"),
        ("--llm-resume=items.jsonl", "not a run record"),
        ("--llm-save=items.jsonl", "never overwritten"),
        ("--llm-summary=items.jsonl/s.json", "cannot write the report"),
    ],
)
def test_a_bad_option_is_a_usage_error_that_costs_nothing(project, option, message):
    project.numbered_suite(1)
    result = project.run(option)
    assert result.ret == 4
    assert message in result.text
    assert not project.server.calls


def test_models_can_come_from_the_environment_or_the_ini_file(project, monkeypatch):
    project.numbered_suite(1)
    project.write(
        "pytest.ini", f"[pytest]\nllm_model = from-ini\nllm_base_url = {project.server.url}"
    )
    project.run(model=None)
    monkeypatch.setenv("LLMGRADE_MODEL", "openai:one;qwen3:8b")
    project.run(model=None)
    assert sorted(call.body["model"] for call in project.server.calls) == [
        "from-ini",
        "one",
        "qwen3:8b",
    ]


@pytest.mark.autoload
def test_unused_the_plugin_imports_nothing_heavy(pytester):
    pytester.makepyfile(
        """
        import sys

        def test_imports(pytestconfig):
            assert pytestconfig.pluginmanager.has_plugin("pytest_llmgrade.plugin")
            heavy = {"openai", "torch", "transformers", "pydantic", "yaml", "jinja2", "rich"}
            assert not heavy & sys.modules.keys()
        """
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
        pytester.runpytest_subprocess("-p", "pytest_llmgrade.plugin").assert_outcomes(passed=1)


@pytest.mark.autoload
def test_naming_the_plugin_in_a_conftest_is_harmless(project):
    project.numbered_suite(1)
    project.write("conftest.py", 'pytest_plugins = ["pytest_llmgrade.plugin"]')
    project.run("-p", "no:cacheprovider").assert_outcomes(passed=2)


@pytest.mark.slow
@pytest.mark.parametrize(("ci", "live"), [("", True), ("true", False)])
def test_progress_is_live_on_a_terminal_and_quiet_in_ci(project, monkeypatch, ci, live):
    monkeypatch.setenv("CI", ci)
    monkeypatch.setenv("TERM", "xterm")
    project.numbered_suite(4)
    project.server.script = lambda call: (time.sleep(0.4), "So the answer is True.")[1]
    ours, theirs = pty.openpty()
    with project.start("--llm-concurrency=1", stdout=theirs) as process:
        os.close(theirs)
        output = b""
        with suppress(OSError):  # Linux ends a terminal's output with an error
            while chunk := os.read(ours, 4096):
                output += chunk
        os.close(ours)
    assert process.returncode == 0
    line = rb"\d/4 trials \| submitted 100.0% \| correct 100.0% \| 0:\d\d left"
    assert bool(re.search(line, output)) is live
