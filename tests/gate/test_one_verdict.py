"""Whatever fails a run, no output says "Ship", and the sentence names it."""

import re

import pytest

from ..support.server import called, failure, submitted

FLOOR = "--llm-min=correct=0.5"
REPORTS = "--llm-html=report.html", "--llm-markdown=report.md"
FILES = "summary.json", "junit.xml", "report.html", "report.md"


def says_ship(project, text=""):
    written = [path.read_text() for name in FILES if (path := project.path / name).exists()]
    return [bool(re.search(r"\bShip\b", each)) for each in (text, *written)]


def test_a_sound_run_ships_everywhere(project):
    project.numbered_suite(2)
    result = project.run(FLOOR, *REPORTS)
    assert (result.ret, says_ship(project, result.text)) == (0, [True] * 5)


@pytest.mark.parametrize(
    ("name", "text", "options", "status", "words"),
    [
        ("test_a.py", "def test_it(): assert False", (), 1, "test_a.py::test_it failed"),
        ("test_a.py", "def test_it(gone): pass", (), 1, "test_a.py::test_it failed"),
        ("test_a.py", "import gone", (), 2, "test_a.py failed"),
        (
            "b.llm.yaml",
            "items: [{id: x, input: a, checks: {refuses: true}}]",
            (),
            1,
            "b.llm.yaml::x::refuses failed",
        ),
        (
            "conftest.py",
            "def pytest_sessionfinish(session): session.exitstatus = 1",
            (),
            1,
            "a check by pytest or a plugin failed",
        ),
        (
            "conftest.py",
            """
            import pytest
            @pytest.hookimpl(wrapper=True)
            def pytest_runtestloop(session):  # as pytest-cov does for too little coverage
                yield
                session.testsfailed += 1
            """,
            (),
            1,
            "a check by pytest or a plugin failed",
        ),
        (
            "test_a.py",
            "import warnings\ndef test_it(): warnings.warn('old')",
            ("--max-warnings=0",),
            6,
            "a check by pytest or a plugin failed",
        ),
    ],
)
def test_a_failure_beside_a_gate_that_holds(project, name, text, options, status, words):
    if options and pytest.version_tuple < (9, 1):
        pytest.skip("this pytest has no --max-warnings")
    project.numbered_suite(2)
    project.write(name, text)
    result = project.run(FLOOR, *REPORTS, *options)
    assert (result.ret, says_ship(project, result.text)) == (status, [False] * 5)
    assert project.summary["verdict"].startswith(f"Do not ship: {words}")
    assert project.junit()["llmgrade::gate"] == "failure"


def test_a_judge_that_is_down_while_plain_text_is_graded(project, server):
    project.numbered_suite(2)
    project.write(
        "test_a.py",
        """
        from pytest_llmgrade import assert_meets_rubric
        def test_it(): assert_meets_rubric("Hello.", "It greets.")
        """,
    )
    server.script = lambda call: (
        failure(400, "no") if call.body["model"] == "j" else "So the answer is True."
    )
    judge = "--llm-judge=openai:j", f"--llm-judge-base-url={server.url}"
    result = project.run(FLOOR, *REPORTS, *judge)
    assert (result.ret, says_ship(project, result.text)) == (10, [False] * 5)
    assert "test_a.py::test_it ended in an error" in project.summary["verdict"]


def test_a_shards_failed_test_blocks_the_merged_run(project, llmgrade):
    project.numbered_suite(2)
    project.write("test_a.py", "def test_it(): assert False")
    for index in (1, 2):
        project.run(FLOOR, f"--llm-shard={index}/2", f"--llm-save={index}.jsonl")
    assert llmgrade("merge", "1.jsonl", "2.jsonl", "--save=all.jsonl").status == 1
    assert project.summary["verdict"] == "Do not ship: test_a.py::test_it failed."


@pytest.mark.parametrize(
    "mistake",
    ["--llm-limit=none", "--llm-baseline=gone.jsonl", "--no-such-option", "gone.llm.yaml"],
)
def test_a_usage_error_leaves_no_old_pass(project, mistake):
    project.numbered_suite(2)
    assert project.run(FLOOR, *REPORTS).ret == 0
    assert project.run(FLOOR, *REPORTS, mistake).ret == 4
    assert not any(says_ship(project))


@pytest.mark.slow
def test_a_kill_leaves_no_old_pass(project, server):
    project.numbered_suite(2)
    assert project.run(FLOOR, *REPORTS).ret == 0
    server.script = lambda call: server.stopped.wait()
    with project.start(FLOOR, *REPORTS) as process:
        server.wait_for_calls(3)
        process.kill()
    assert not any(says_ship(project))
    assert project.summary["verdict"] == "Do not ship yet: the run did not finish."


def test_a_run_that_tests_nothing_keeps_the_reports(project):
    project.numbered_suite(2)
    project.write("pytest.ini", "[pytest]\nllm_markdown = report.md")
    project.run(FLOOR)
    project.collect(model="openai:m")
    project.pytester.runpytest()
    assert "Ship" in (project.path / "report.md").read_text()


def test_a_baseline_that_cannot_be_written_costs_nothing(project, server):
    project.numbered_suite(2)
    result = project.run("--llm-baseline=items.jsonl/base.jsonl", "--llm-update-baseline")
    assert (result.ret, server.calls, "cannot write the baseline" in result.text) == (4, [], True)


@pytest.mark.parametrize(("count", "status"), [(25, 11), (26, 0)])
def test_a_suite_too_small_to_pass_is_named_before_anything_is_spent(checkpoints, count, status):
    checkpoints.baseline("." * count)
    result = checkpoints.candidate("." * count, "--llm-max-drop=correct=10%")
    before = result.text.partition("\nsuite.llm.yaml ")[0]
    assert result.ret == status
    assert ("Use --llm-known-misses, or at least 26 items." in before) is bool(status)


def test_the_verdict_counts_the_misses_that_no_rule_covers(project, checkpoints):
    rows = [{"input": f"<{n}>", "target": "True", "tags": ["legal"] * (n < 2)} for n in range(7)]
    project.write_rows("items.jsonl", rows)
    project.write("s.llm.yaml", "dataset: items.jsonl\nsubmit: answer_is")
    checkpoints.serve(m="f.www..")
    assert project.run("--llm-min=legal:passed=0.5").ret == 0
    assert project.summary["verdict"].endswith(" No rule covers 3 of the misses (on correct).")


def test_a_run_that_is_resumed_at_another_url_does_not_ship(project, server):
    project.numbered_suite(3)
    project.run("--llm-save=run.jsonl", "--llm-limit=1")
    moved = f"openai:m,base_url={server.url}/other"
    assert project.run(FLOOR, "--llm-resume=run.jsonl", model=moved).ret == 11
    said = f"old ones from the resumed record, and its URL has changed from {server.url}"
    assert (said in project.summary["verdict"], len(server.calls)) == (True, 3)


@pytest.mark.parametrize(("arguments", "status"), [({}, 1), ({"hard": False}, 0)])
def test_an_argument_left_at_its_default_is_still_forbidden(project, server, arguments, status):
    project.write("shop.py", 'def wipe(hard: bool = True):\n    """Wipe it."""\n    return "ok"')
    project.write(
        "s.llm.yaml",
        """
        tools: [shop.py:wipe]
        expect: {not_called: {wipe: {hard: true}}}
        items: [{input: Tidy up.}]
        """,
    )
    server.play(called(("wipe", arguments)), submitted("done"))
    result = project.run()
    assert (result.ret, 'wipe with {"hard": true} was called' in result.text) == (status, status)
