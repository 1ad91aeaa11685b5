"""Floors, and the exit status."""

import pytest

from ..support.server import failure

RIGHT, WRONG, PROSE = "So the answer is True.", "So the answer is False.", "It is True."


def script(project, *replies, gate=""):
    project.numbered_suite(len(replies), gate and f"gate: {{min: {gate}}}")
    project.server.answer({f"<{n}>": reply for n, reply in enumerate(replies)})


@pytest.mark.parametrize(
    ("floor", "status", "verdict"),
    [
        ("correct=0.75", 0, "pass"),
        ("correct=76%", 1, "fail"),
        ("passed=0.5", 0, "pass"),
        ("passed=0.6", 1, "fail"),
        ("correct=0.5,submitted=0.9", 1, "fail"),
    ],
)
def test_a_floor_sets_the_exit_status(project, floor, status, verdict):
    script(project, RIGHT, RIGHT, WRONG, PROSE)
    result = project.run(f"--llm-min={floor}", "-x")
    assert (result.ret, project.summary["gate"]) == (status, verdict)
    assert result.parseoutcomes()["missed"] == 2
    cases = project.junit()
    assert cases["q2::correct"] == cases["q3::submitted"] == "skipped"
    assert cases["llmgrade::gate"] == ("failure" if status else "passed")


def test_a_suites_gate_excuses_only_its_own_misses(project):
    script(project, RIGHT, WRONG, gate="{correct: 0.5}")
    assert project.run().ret == 0
    project.write("other.llm.yaml", "items: [{id: x, input: '<1>', target: 'True'}]")
    assert project.run().ret == 1
    assert (project.summary["gate"], project.junit()["x::correct"]) == ("fail", "failure")
    assert project.summary["verdict"].startswith("Do not ship: other.llm.yaml::x::correct failed.")


def test_another_failure_still_fails_the_run(project):
    script(project, RIGHT)
    project.write(
        "test_other.py",
        """
        from pytest_llmgrade import assert_reasoning_correct

        def test_text():
            assert_reasoning_correct("5", 4)
        """,
    )
    assert project.run("--llm-min=correct=0").ret == 1


def test_a_python_miss_is_excused_by_the_command_lines_gate(project):
    project.write(
        "test_model.py",
        """
        from pytest_llmgrade import assert_reasoning_correct

        def test_it(llm):
            assert_reasoning_correct(llm.ask("q"), False)
        """,
    )
    result = project.run("--llm-min=correct=0", "-v")
    assert result.ret == 0
    assert "MISSED [correct: no]" in result.text
    assert set(project.junit().values()) == {"skipped", "passed"}


def test_each_model_is_gated_on_its_own(project):
    project.numbered_suite(2)
    project.server.script = lambda call: RIGHT if call.body["model"] == "m" else WRONG
    result = project.run("--llm-model=openai:weak", "--llm-min=correct=0.5")
    assert result.ret == 1
    assert "Do not ship openai:weak: correct is 0.0% (0 of 2)" in result.text


def test_the_command_line_overrides_the_environment_the_ini_file_and_the_suite(
    project, monkeypatch
):
    script(project, RIGHT, WRONG, gate="{correct: 0.9}")
    assert project.run().ret == 1
    project.write("pytest.ini", "[pytest]\nllm_min = correct=0.5")
    assert project.run().ret == 0
    monkeypatch.setenv("LLMGRADE_MIN", "correct=0.9")
    assert project.run().ret == 1
    assert project.run("--llm-min=correct=0.1").ret == 0


@pytest.mark.parametrize("part", [["-k", "q1"], ["suite.llm.yaml::q1"], ["-m", "llm_correct"]])
def test_a_part_of_a_suite_by_itself_gets_no_verdict(project, part):
    script(project, RIGHT, WRONG, gate="{correct: 0.0}")
    result = project.run(*part)
    assert (result.ret, project.summary["gate"]) == (1, None)
    assert "Only part of suite was selected" in result.text


def test_an_error_never_passes_the_gate(project, quick_retries):
    script(project, RIGHT, RIGHT, failure(500, "boom"))
    result = project.run("--llm-min=correct=0.5")
    assert (result.ret, project.summary["gate"]) == (10, "inconclusive")
    assert project.summary["totals"]["rates"]["correct"] == 1


def test_a_verdict_that_hangs_on_undecided_trials_is_inconclusive(project):
    script(project, RIGHT, "Das ist nicht falsch, und es ist auch keine Frage.")
    assert project.run("--llm-min=correct=0.5").ret == 0
    assert (project.run("--llm-min=correct=0.9").ret, project.summary["gate"]) == (
        11,
        "inconclusive",
    )


@pytest.mark.parametrize("selection", [["-k", "nothing"], ["test_other.py"]])
def test_an_empty_selection_never_passes(project, selection):
    script(project, RIGHT)
    project.write("test_other.py", "def test_plain(): pass")
    assert project.run("--llm-min=correct=0", *selection).ret != 0
    assert project.summary["gate"] == "fail"


def test_a_run_stopped_early_never_passes(project):
    script(project, RIGHT)
    project.write("a_test.py", "def test_first(): assert False")
    assert project.run("--llm-min=correct=0", "-x").ret == 1
    assert (project.summary["gate"], project.junit()["llmgrade::gate"]) == ("fail", "failure")
    assert project.summary["complete"] is False


def test_a_gate_with_no_model_is_a_usage_error(project, monkeypatch):
    script(project, RIGHT)
    assert project.run("--llm-min=correct=0.5", model=None).ret == 4
    monkeypatch.setenv("LLMGRADE_MIN", "correct=0.5")
    monkeypatch.setenv("LLMGRADE_MODEL", "")
    assert project.run(model=None).ret == 4


def test_an_unsubmitted_trial_has_not_passed_even_if_its_answer_was_never_checked(project):
    script(project, RIGHT, PROSE)
    project.write(
        "test_model.py",
        """
        import pytest
        from pytest_llmgrade import assert_reasoning_correct, assert_submitted

        @pytest.mark.llm_items("items.jsonl", submit="answer_is")
        def test_it(reply):
            if assert_submitted(reply):
                assert_reasoning_correct(reply)
        """,
    )
    assert project.run("test_model.py", "--llm-min=passed=1").ret == 1


def test_last_failed_runs_a_failed_gate_again(project):
    script(project, RIGHT, WRONG, gate="{correct: 0.9}")
    project.write("test_other.py", "def test_own(): assert False\ndef test_fine(): pass")
    project.run()
    project.write("test_other.py", "def test_own(): pass\ndef test_fine(): pass")
    assert (project.run("--lf").ret, project.summary["gate"]) == (1, "fail")
    assert "test_other::test_fine" not in project.junit()
