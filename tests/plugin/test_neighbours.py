"""Other plugins and pytest's own switches change no score."""

import pytest

from ..support.server import failure

pytestmark = pytest.mark.autoload

RIGHT, WRONG = "So the answer is True.", "So the answer is False."
IN_PYTHON = """
import pytest
from pytest_llmgrade import assert_reasoning_correct

@pytest.mark.llm_items([{"input": "<declared>", "target": True, "tags": "skip|xfail"}])
def test_declared(reply):
    assert_reasoning_correct(reply)

def test_asked(llm):
    assert_reasoning_correct(llm.ask("<asked>"), True)

@pytest.mark.asyncio
async def test_awaited(llm):
    assert_reasoning_correct(await llm.ask_async("<awaited>"), True)
"""


@pytest.fixture
def everything(project, monkeypatch):
    monkeypatch.setenv(
        "PYTEST_ADDOPTS", "-p no:randomly -o asyncio_default_fixture_loop_scope=function"
    )
    project.numbered_suite(6)
    project.write("test_own.py", IN_PYTHON)
    return project


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        "-W error --strict-markers --strict-config -p no:cacheprovider",
        "-p randomly -p no:cacheprovider --randomly-seed=3 --asyncio-mode=auto",
        "--cov=. --timeout=600 --reruns=2",
        "-n2 -W error -p randomly --cov=. --timeout=600 --reruns=2 --strict-markers",
    ],
)
def test_the_scores_and_the_cost_are_the_same(everything, options):
    everything.server.answer({"<1>": WRONG, "<2>": "True", "<asked>": WRONG, "<": RIGHT})
    arguments = everything.arguments(*options.split(), "--llm-html=r.html", "--llm-min=correct=0.9")
    result = everything.pytester.runpytest_subprocess(*arguments)
    assert result.parseoutcomes() == {"passed": 12, "missed": 3, "failed": 1}
    assert everything.totals("trials", "submitted", "correct", "errors") == (9, 5, 7, 0)
    assert (len(everything.server.calls), result.errlines) == (9, [])


@pytest.mark.parametrize("workers", ["-n0", pytest.param("-n2", marks=pytest.mark.slow)])
def test_a_rerun_asks_again_after_an_error(everything, workers):
    everything.server.script = lambda call: (
        failure(400, "not now") if call.attempt == 1 or "<3>" in call.prompt else RIGHT
    )
    result = everything.run("--reruns=2", workers)
    result.assert_outcomes(passed=13, errors=2)
    assert everything.totals("trials", "errors", "correct") == (9, 1, 8)
    assert len(everything.server.calls) == 8 * 2 + 3
    assert sum(trial["error"] is not None for trial in everything.trials().values()) == 1


def test_a_rerun_never_draws_a_miss_again(everything):
    everything.write(
        "test_plain.py",
        "def test_it(llm, tmp_path): assert 'True' in llm.ask(f'<{tmp_path}>').text",
    )
    everything.server.script = lambda call: WRONG if call.attempt == 1 else RIGHT
    result = everything.run("--reruns=2")
    assert result.parseoutcomes() == {"passed": 6, "failed": 10}
    assert everything.totals("trials", "correct") == (10, 0)
    assert len(everything.server.calls) == 10


def test_a_rerun_keeps_the_replies_and_verdicts_from_before_the_error(project):
    project.write(
        "test_own.py",
        """
        from pytest_llmgrade import assert_meets_rubric

        def test_it(llm):
            assert_meets_rubric(llm.ask("<first>"), "It is polite.")
            llm.ask("<second>")
        """,
    )

    def script(call):
        if call.body["model"] == "judge":
            return '{"reason": "It is curt.", "meets": false}' if call.attempt == 1 else "{}"
        return failure(400, "not now") if (call.prompt, call.attempt) == ("<second>", 1) else "Go."

    project.server.script = script
    result = project.run("--reruns=1", f"--llm-judge=openai:judge,base_url={project.server.url}")
    assert result.parseoutcomes() == {"failed": 1, "rerun": 1}
    assert [call.body["model"] for call in project.server.calls] == ["m", "judge", "m", "m"]
    assert project.totals("trials", "errors") == (2, 0)


@pytest.mark.slow
def test_a_time_out_while_waiting_for_the_model_is_an_error(everything):
    server = everything.server
    slow = ("<1>", "<asked>", "<awaited>")
    server.script = lambda call: (
        server.stopped.wait() if any(name in call.prompt for name in slow) else RIGHT
    )
    result = everything.pytester.runpytest_subprocess(*everything.arguments("--timeout=2"))
    result.assert_outcomes(passed=11, errors=4)
    assert (result.ret, everything.totals("trials", "errors", "correct")) == (10, (9, 3, 6))
    assert sum(trial["error"] is not None for trial in everything.trials().values()) == 3


@pytest.mark.slow
def test_a_request_that_timed_out_frees_its_slot_and_a_rerun_asks_again(project):
    project.write("test_own.py", "def test_it(llm): llm.ask_many(['<a>', '<b>'])")
    server = project.server
    server.script = lambda call: server.stopped.wait() if len(server.calls) == 1 else RIGHT
    options = project.arguments("--timeout=2", "--reruns=1", "--llm-concurrency=1")
    result = project.pytester.runpytest_subprocess(*options)
    assert result.parseoutcomes() == {"passed": 1, "rerun": 1}
    assert [call.prompt for call in server.calls] == ["<a>", "<a>", "<b>"]
