"""Fetching ahead, and stopping it."""

import signal
import threading
import time

import psutil
import pytest

RIGHT = "So the answer is True."


def test_the_concurrency_limit_is_reached_and_kept(project):
    project.numbered_suite(24)
    together = threading.Barrier(8, timeout=30)
    project.server.script = lambda call: (together.wait(), time.sleep(0.02), RIGHT)[2]
    project.run("--llm-concurrency=8", "--llm-model=openai:other").assert_outcomes(passed=96)
    assert project.server.most_in_flight == 8


def test_the_look_ahead_passes_a_slow_reply_but_is_bounded(project, monkeypatch):
    monkeypatch.setattr("pytest_llmgrade.engine.scheduler.LEAST_LOOK_AHEAD", 1)
    project.numbered_suite(100)
    server, seen = project.server, []

    def script(call):
        if "<0>" in call.prompt:
            server.wait_for_calls(65)  # 32 for each of the two slots, and the awaited one
            time.sleep(0.3)
            seen.append(len(server.calls))
        return RIGHT

    server.script = script
    project.run("--llm-concurrency=2").assert_outcomes(passed=200)
    assert seen == [65]


def test_exit_first_stops_the_spending_even_before_pytest_reaches_the_miss(project):
    project.numbered_suite(200)

    def script(call):
        if "<0>" in call.prompt:
            project.server.wait_for_calls(3)
            time.sleep(1)
        return "So the answer is False." if "<2>" in call.prompt else RIGHT

    project.server.script = script
    project.run("-x", "--llm-concurrency=2").assert_outcomes(passed=5, failed=1)
    assert len(project.server.calls) == 3


def test_an_expected_miss_does_not_stall_exit_first(project):
    project.numbered_suite(6)
    project.write(
        "conftest.py",
        """
        import pytest

        def pytest_collection_modifyitems(items):
            for test in items:
                test.add_marker(pytest.mark.xfail)
        """,
    )
    project.server.script = lambda call: "No idea."
    project.run("-x", "--llm-concurrency=1").assert_outcomes(xfailed=12)
    assert len(project.server.calls) == 6


@pytest.mark.slow
@pytest.mark.parametrize("gate", [[], ["--llm-min=correct=0"]])
def test_ctrl_c_stops_at_once_and_keeps_what_was_paid_for(project, gate):
    project.numbered_suite(200)
    server = project.server

    def script(call):
        if not any(f"<{n}>" in call.prompt for n in range(5)):
            server.stopped.wait()  # these never return, so the run must not wait for them
        return RIGHT

    server.script = script
    with project.start("--llm-concurrency=3", *gate) as process:
        server.wait_for_calls(8)
        # Until it is idle: on Python 3.11, pytest crashes on a Ctrl-C that lands between two lines.
        while psutil.Process(process.pid).cpu_percent(0.2) > 10:
            pass
        process.send_signal(signal.SIGINT)
        output, _ = process.communicate(timeout=30)
    assert process.returncode == 2, output
    assert len(server.calls) == 8
    assert len(project.trials()) == 5
    assert project.summary["complete"] is False
    assert project.summary["gate"] == ("inconclusive" if gate else None)
    assert "Traceback" not in output
