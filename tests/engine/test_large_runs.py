"""What makes a large run quick must not change what it reports."""

import gc
import os
import re
import signal
import sys

import psutil
import pytest

from ..support.project import json_lines
from ..support.server import failure

RIGHT = "So the answer is True."


def engines(parent=None):
    children = psutil.Process(parent).children()
    return [c for c in children if c.status() != "zombie" and "serve()" in " ".join(c.cmdline())]


@pytest.fixture
def large(project, monkeypatch):
    """`large.apart` says, for each request, whether the engine had a process of its own."""
    monkeypatch.setattr("pytest_llmgrade.plugin.large_runs.MANY_TESTS", 4)
    project.numbered_suite(5)
    project.write("test_z.py", "def test_it(tmp_path): pass")
    replies = {"<1>": "True", "<2>": "So the answer is False.", "<3>": failure(400, "no")}
    project.apart = []

    def script(call):
        project.apart.append(bool(engines()))
        return next((reply for key, reply in replies.items() if key in call.prompt), RIGHT)

    project.server.script = script
    return project


def test_a_slow_reply_holds_no_other_test_up_and_each_runs_once(large):
    large.numbered_suite(150)
    large.write(
        "conftest.py",
        """
        def pytest_runtest_logfinish(nodeid):
            with open("order.txt", "a") as file:
                print(nodeid, file=file)
        """,
    )
    order = large.write("order.txt", "")

    def script(call):
        while "<3>" in call.prompt and "q20::" not in order.read_text():
            large.server.stopped.wait(0.02)
        return RIGHT

    large.server.script = script
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("pytest_llmgrade.engine.evaluation._PATIENCE_SECONDS", 30)
        large.run("-p", "pytest_timeout", "--timeout=60").assert_outcomes(passed=301)
    ran = order.read_text().split()
    assert len(ran) == len(set(ran)) == 301
    assert ran.index("suite.llm.yaml::q3::submitted") > ran.index("suite.llm.yaml::q20::submitted")


@pytest.mark.parametrize("options", [("-v", "--llm-min=correct=0.9"), ("-x",)])
def test_the_engines_process_changes_no_output(large, monkeypatch, options):
    def outcome():
        large.apart.clear()
        result = large.run(*options, "--llm-concurrency=1")
        lines = [re.sub(r"\d{8}-\d{6}-\w+| in \d+\.\d+s.*|=", "", it) for it in result.outlines]
        return result.ret, lines, large.junit(), large.summary["totals"]

    apart = outcome()
    assert (set(large.apart), engines()) == ({True}, [])
    monkeypatch.setattr("pytest_llmgrade.plugin.large_runs.MANY_TESTS", 1000)
    assert (outcome(), set(large.apart)) == (apart, {False})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("conftest.py", "def llmgrade_kinds(): return []"),
        ("test_own.py", "def test_it(llm): llm.ask('<0>')"),
        ("z.llm.yaml", "items: [{input: '<0>', checks: {own: 'own.py:check'}}]"),
    ],
)
def test_a_users_code_keeps_the_engine_in_pytests_process(large, name, text):
    large.write("own.py", "def check(reply): return True")
    large.write(name, text)
    assert (large.run().ret, set(large.apart)) == (10, {False})


def test_pytests_idle_plugins_are_passed_over_unless_a_conftest_file_may_print(large):
    watch = """
        def pytest_sessionfinish(session):
            hooks = session.items[0].ihook.pytest_runtest_call.get_hookimpls()
            print("captures:", "capturemanager" in [each.plugin_name for each in hooks])
        """
    large.write("conftest.py", watch)
    assert "captures: False" in large.run().text

    large.write("conftest.py", f"{watch}def pytest_runtest_teardown(): print('noise')")
    said = large.run("--show-capture=no").text
    assert ("captures: True" in said, "noise" in said, set(large.apart)) == (True, False, {True})


def test_a_key_that_a_test_module_sets_reaches_the_engines_process(large, server, monkeypatch):
    monkeypatch.setenv("OWN_KEY", "early")
    large.write("test_z.py", "import os\nos.environ['OWN_KEY'] = 'late'")
    large.run(model="openai:m,api_key_env=OWN_KEY")
    assert {call.headers["authorization"] for call in server.calls} == {"Bearer late"}
    assert set(large.apart) == {True}


def test_a_usage_error_comes_back_from_the_engines_process(large):
    large.write("run.jsonl", "taken")
    result = large.run("--llm-save=run.jsonl")
    assert (result.ret, "is never overwritten" in result.text, engines()) == (4, True, [])


def test_an_engine_that_dies_is_an_error_and_can_be_resumed(large, server):
    def script(call):
        if "<2>" in call.prompt:
            engines()[0].kill()
        return RIGHT

    server.script = script
    options = "--llm-min=correct=0.5", "--llm-concurrency=1", "--llm-save=r", "--llm-resume=r"
    result = large.run(*options)
    assert (result.ret, "the engine's process ended" in result.text) == (10, True)
    server.play(RIGHT)
    assert (large.run(*options).ret, len(server.calls)) == (0, 6)


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_the_engine_ends_with_pytest(project, server, stop):
    project.numbered_suite(1000)
    server.script = lambda call: RIGHT if len(server.calls) < 5 else server.stopped.wait()
    with project.start("--llm-save=run.jsonl", "--llm-concurrency=1") as process:
        server.wait_for_calls(5)
        [engine] = engines(process.pid)
        process.send_signal(stop)
        process.communicate(timeout=60)  # the engine holds the same pipe
    assert not engine.is_running() or engine.status() == "zombie" or engine.wait(10) is None
    *_, last, end = json_lines(project.path / "run.jsonl")
    assert (last["item"], end["complete"]) == ("q3", False)


def test_the_garbage_collector_is_frozen_only_while_pytest_ends(large):
    large.write(
        "conftest.py",
        "import gc\ndef pytest_unconfigure(): print('frozen:', gc.get_freeze_count() > 0)",
    )
    gc.unfreeze()  # what our own conftest file froze
    assert "frozen: True" in large.run().text
    assert gc.get_freeze_count() == 0


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux" or os.cpu_count() < 2, reason="it would not fork")
def test_a_long_log_is_regraded_on_several_cores_to_the_same_verdicts(project):
    project.write(
        "conftest.py",
        "import os\nos.register_at_fork(after_in_child=lambda: open('forked', 'w').close())"
        "\ndef llmgrade_kinds(): return []",
    )
    rows = [{"id": n, "target": n % 3, "response": f"So it is {n % 5}."} for n in range(6000)]
    project.write_rows("log.jsonl", rows)
    command = [sys.executable, "-m", "pytest_llmgrade.cli", "regrade", "log.jsonl"]
    assert project.pytester.run(*command, "--save=run.jsonl").ret == 0
    assert (project.path / "forked").exists()
    trials = [line for line in json_lines(project.path / "run.jsonl") if line["type"] == "trial"]
    assert [t["verdict"]["correct"] for t in trials] == [n % 3 == n % 5 for n in range(6000)]
