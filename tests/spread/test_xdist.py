import sys
import time
from collections import Counter

import pytest

from ..support.project import json_lines
from ..support.server import failure

PYTHON_TESTS = """
    import pytest
    from pytest_llmgrade import assert_reasoning_correct

    @pytest.mark.llm_items("items.jsonl", submit="boxed")
    def test_declared(item, reply):
        assert_reasoning_correct(reply, item.target)

    def test_asked(llm):
        assert_reasoning_correct(llm.ask("<1> again"), "True")

    @pytest.mark.parametrize("n", range(9))
    def test_plain(n):
        assert n < 9
"""


def paid(project):
    return Counter(Counter(call.prompt for call in project.server.calls).values())


def test_workers_give_what_one_process_gives(mixed):
    mixed.write("test_model.py", PYTHON_TESTS)
    mixed.run("--llm-save=base.jsonl")
    gate = "--llm-baseline=base.jsonl", "--llm-max-drop=correct=0.2", "--llm-min=correct=0.7"
    serial = mixed.run(*gate)
    wanted, cases = mixed.summary, mixed.junit()
    mixed.server.calls.clear()

    spread = mixed.run("-n2", *gate)

    assert (spread.ret, spread.parseoutcomes()) == (1, serial.parseoutcomes())
    assert mixed.summary | {"record": ""} == wanted | {"record": ""}
    assert mixed.junit() == cases
    assert paid(mixed) == {1: 121}
    kinds = Counter(line["type"] for line in json_lines(mixed.summary["record"]))
    assert (kinds["run"], kinds["trial"], kinds["end"]) == (1, 121, 1)


@pytest.mark.slow
@pytest.mark.parametrize("limit", [1, 8])
def test_the_limit_holds_for_the_whole_run_and_is_reached(project, limit):
    project.numbered_suite(12 * limit)
    project.server.script = lambda call: time.sleep(0.1) or "So the answer is True."
    project.run("-n2", f"--llm-concurrency={limit}").assert_outcomes(passed=24 * limit)
    assert project.server.most_in_flight == limit


CRASH = """
    import os, pathlib, time

    def pytest_runtest_call(item):
        crashes = pathlib.Path("crashes")
        if item.nodeid.endswith("q1::correct") and len(crashes.read_text()) < {times}:
            crashes.write_text(crashes.read_text() + "x")
            while pathlib.Path("run.jsonl").read_text().count('"type": "trial"') < 20:
                time.sleep(0.05)
            os._exit(1)
"""


@pytest.mark.slow
@pytest.mark.parametrize(("times", "status"), [(1, 0), (2, 1)])
def test_a_crash_loses_no_trial_and_a_second_one_fails_the_run(project, times, status):
    project.numbered_suite(20)
    project.write("crashes", "")
    project.write("conftest.py", CRASH.format(times=times))
    result = project.run("-n2", "--llm-save=run.jsonl", "--llm-min=correct=1")
    assert "replacing crashed worker" in result.text
    assert (result.ret, project.summary["complete"]) == (status, not status)
    assert project.totals("trials") == (20,)
    assert paid(project) == {1: 20}


@pytest.mark.slow
def test_a_remote_worker_resumes_from_the_controllers_record(mixed):
    mixed.run("--llm-limit=25", "--llm-save=run.jsonl")
    remote = f"--tx=popen//python={sys.executable}//env:PLACE=far"
    result = mixed.run("--dist=load", remote, remote, "--llm-resume=run.jsonl")
    assert "25 trials reused, 35 run" in result.text
    assert paid(mixed) == {1: 60}


LOCAL = """
    import os, pathlib
    from pytest_llmgrade import Model, Reply

    class Heavy(Model):
        def load(self):
            pathlib.Path(f"loaded-{os.getpid()}").touch()

        async def complete(self, request):
            return Reply("So the answer is True.")

    def llmgrade_model(spec):
        return Heavy()
"""


@pytest.mark.slow
@pytest.mark.parametrize(("flags", "loads"), [((), 1), (("--llm-copies=2",), 2)])
def test_one_worker_loads_a_local_model_unless_asked(project, flags, loads):
    project.numbered_suite(10)
    project.write("conftest.py", LOCAL)
    project.run("-n2", *flags, model="hf:heavy").assert_outcomes(passed=20)
    assert len(list(project.path.glob("loaded-*"))) == loads


@pytest.mark.slow
def test_a_refused_key_is_an_error_and_no_interruption(project):
    project.numbered_suite(30)
    project.server.script = lambda call: failure(401, "no")
    result = project.run("-n2", "--llm-min=correct=0")
    assert (result.ret, project.summary["complete"]) == (10, False)


@pytest.mark.slow
def test_the_first_failure_stops_the_other_workers_queues(project):
    project.numbered_suite(400)
    project.server.script = lambda call: (
        time.sleep(0.05) or f"So the answer is {'<0>' not in call.prompt}."
    )
    assert project.run("-n2", "-x", "--llm-concurrency=2").ret == 1
    assert len(project.server.calls) < 150


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        (("--dist=each",), 4, "leave --dist out"),
        (("--llm-early-stop", "--llm-min=correct=1"), 4, "an early stop needs the whole run"),
        (("--llm-model=openai:n,timeout=soon",), 4, "timeout"),
        (("suite.llm.yaml", "bad.llm.yaml"), 2, "bad.llm.yaml:1"),
    ],
)
def test_what_cannot_work_costs_nothing(mixed, flags, status, words):
    if status == 2:
        mixed.write("bad.llm.yaml", "itemz: []")
    result = mixed.run("-n2", *flags)
    assert (result.ret, mixed.server.calls) == (status, [])
    assert words in result.text
    assert not list(mixed.path.glob(".llmgrade/*.jsonl"))
