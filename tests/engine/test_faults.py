"""An outage is never a wrong answer."""

import random
import socket
import time
from email.utils import formatdate

import pytest

from ..support.server import DROP, RESET, Raw, failure, said

RIGHT = "So the answer is True."
PASSING_FAULTS = {
    "429": failure(429, "slow down"),
    "500": failure(500, "boom"),
    "408": failure(408, "too slow"),
    "dropped": DROP,
    "reset": RESET,
    "half a body": Raw(200, '{"choices": [', {"Content-Length": "500"}),
    "broken JSON": Raw(200, '{"choices": ['),
    "a proxy's page": Raw(200, "<html>Wait</html>", {"Content-Type": "text/html"}),
    "a proxy's 502": Raw(502, "<html>Bad gateway</html>", {"Content-Type": "text/html"}),
    "no choices": Raw(200, {"choices": []}),
    "null message": Raw(200, {"choices": [{"message": None}]}),
    "null content": said(None),
    "an error inside a 200": Raw(200, {"error": {"code": 502, "message": "provider down"}}),
    "an aborted reply": said("So the", "insufficient_system_resource"),
}

pytestmark = pytest.mark.usefixtures("quick_retries")


@pytest.mark.parametrize("fault", PASSING_FAULTS.values(), ids=PASSING_FAULTS)
def test_a_fault_is_retried_and_then_an_error(project, fault):
    project.numbered_suite(2)
    project.server.script = lambda call: (
        RIGHT if "<0>" in call.prompt and call.attempt > 2 else fault
    )
    result = project.run("--llm-concurrency=1")
    result.assert_outcomes(passed=2, errors=2)
    assert result.ret == 10
    assert project.totals("trials", "errors", "correct", "undecided") == (2, 1, 1, 0)
    assert project.summary["totals"]["rates"]["correct"] == 1
    assert len(project.server.calls) == 3 + 16
    assert ".py" not in result.text


def test_a_fault_that_no_try_has_ever_helped_gets_fewer_tries(project):
    project.numbered_suite(1)
    project.server.play(failure(500, "boom"))
    assert "It was tried 8 times" in project.run().text


@pytest.mark.slow
def test_a_server_that_fails_three_requests_in_ten_gives_the_same_scores(project):
    project.numbered_suite(300)
    server, draw = project.server, random.Random(0)
    faults = [*PASSING_FAULTS.values(), "stall"]

    def clean(call):
        return (RIGHT, "True", "So the answer is False.")[sum(call.prompt.encode()) % 3]

    def faulty(call):
        fault = draw.choice(faults) if draw.random() < 0.3 else None
        return server.stopped.wait() if fault == "stall" else fault or clean(call)

    outcomes = []
    for server.script in (clean, faulty):
        result = project.run("--tb=no", model="openai:m,timeout=1")
        outcomes.append((result.ret, project.junit(), project.summary["groups"]))
    assert outcomes[0] == outcomes[1]
    assert len(server.calls) > 600 + 100


@pytest.mark.parametrize("status", [403, 404])
def test_a_proxys_page_is_outlasted_once_the_server_has_answered(project, status):
    project.numbered_suite(2)
    page = Raw(status, "<html>No server</html>", {"Content-Type": "text/html"})
    project.server.script = lambda call: (
        page if "<1>" in call.prompt and call.attempt < 3 else RIGHT
    )
    project.run("--llm-concurrency=1").assert_outcomes(passed=4)


def test_a_server_that_hangs_stops_the_run(project):
    project.numbered_suite(300)
    project.server.script = lambda call: project.server.stopped.wait()
    result = project.run(model="openai:m,timeout=0.3")
    result.assert_outcomes(errors=1)
    assert "It has answered nothing for" in result.text


def test_a_stalled_request_times_out_and_is_retried(project):
    project.numbered_suite(1)
    server = project.server
    server.script = lambda call: RIGHT if call.attempt > 1 else server.stopped.wait()
    project.run(model="openai:m,timeout=1").assert_outcomes(passed=2)


@pytest.mark.parametrize("form", ["seconds", "milliseconds", "date"])
def test_retry_after_is_obeyed(project, form):
    def script(call):
        headers = {
            "seconds": {"Retry-After": "1"},
            "milliseconds": {"retry-after-ms": "1000"},
            "date": {"Retry-After": formatdate(time.time() + 2.5, usegmt=True)},
        }[form]
        return RIGHT if call.attempt > 1 else failure(429, "slow down", headers)

    project.numbered_suite(1)
    project.server.script = script
    project.run().assert_outcomes(passed=2)
    first, second = project.server.calls
    assert second.time - first.time >= 1


@pytest.mark.parametrize(
    ("response", "remedy"),
    [
        (failure(401, "Incorrect API key"), "No key was sent. Set LLMGRADE_API_KEY"),
        (Raw(400, [{"error": {"message": "bad", "status": "API_KEY_INVALID"}}]), "No key was sent"),
        (failure(404, "The model `m` does not exist"), "Check the model's name"),
        (failure(400, "model 'm' not found"), "Check the model's name"),
        (failure(429, "You exceeded your quota", type="insufficient_quota"), "no credit left"),
        (failure(402, "Payment required"), "no credit left"),
    ],
)
def test_a_hopeless_run_stops_with_one_message(project, response, remedy):
    project.numbered_suite(300)
    project.server.script = lambda call: response
    result = project.run("--llm-concurrency=4")
    result.assert_outcomes(errors=1)
    assert result.ret == 10
    assert result.text.count(remedy) == 1
    assert len(project.server.calls) <= 4
    assert not list(project.path.glob(".llmgrade/*"))


@pytest.mark.slow
def test_a_dead_server_stops_the_run(project, monkeypatch):
    monkeypatch.setattr("pytest_llmgrade.engine.retries.FIRST_WAIT", 0.25)
    monkeypatch.setattr("pytest_llmgrade.engine.retries.LONGEST_WAIT", 8)
    project.numbered_suite(300)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        result = project.run(f"--llm-base-url=http://127.0.0.1:{closed.getsockname()[1]}/v1")
    result.assert_outcomes(errors=1)
    assert result.text.count("Check that the server is running") == 1


def test_a_server_that_dies_midway_stops_the_run_and_the_record_is_kept(project, monkeypatch):
    monkeypatch.setattr("pytest_llmgrade.engine.retries.OUTAGE_SECONDS", 0.02)
    project.numbered_suite(100)
    server = project.server
    server.script = lambda call: (server.stop() or RIGHT) if "<3>" in call.prompt else RIGHT
    result = project.run("--llm-concurrency=1")
    result.assert_outcomes(passed=8, errors=1)
    assert len(project.trials()) == 4
    assert "--llm-resume=" in result.text


def test_a_server_that_only_ever_fails_stops_the_run(project):
    project.numbered_suite(500)
    project.server.script = lambda call: failure(400, "System role not supported")
    result = project.run()
    assert "32 trials in a row failed" in result.text
    assert len(project.server.calls) < 60


def test_a_prompt_that_is_too_long_is_that_items_error_alone(project):
    project.numbered_suite(41)
    too_long = failure(400, "This model's maximum context length is 8 tokens")
    project.server.script = lambda call: RIGHT if "<40>" in call.prompt else too_long
    result = project.run("--llm-concurrency=1")
    result.assert_outcomes(passed=2, errors=80)
    assert len(project.server.calls) == 41
    assert result.text.count("Shorten the prompt") == 3


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (said(None, "length"), "truncated"),
        (said(None, reasoning_content="Hmm."), "empty"),
        (said(None, refusal="Sorry, no."), "refused"),
        (said(None, "tool_calls", tool_calls=[{"id": "1"}]), "prose"),
        (said(""), "empty"),
    ],
)
def test_null_content_with_a_reason_is_a_reply(project, response, cause):
    project.numbered_suite(1)
    project.server.script = lambda call: response
    project.run().assert_outcomes(failed=2)
    assert project.summary["totals"]["causes"] == {cause: 1}
    assert len(project.server.calls) == 1
