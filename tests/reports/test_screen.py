"""A run ends on one screen, and a failure reads in one order."""

import re
import shlex

import pytest

from ..support.reviewed_run import write_report
from ..support.server import failure


@pytest.fixture(autouse=True)
def _usual_terminal(project, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")


def closing(result):
    start = max(at for at, line in enumerate(result.outlines) if "= llmgrade =" in line)
    return [line for line in result.outlines[start:] if line]


def rows(lines):
    return sum(-(-len(line) // 80) for line in lines)


def tasks(project, count, size):
    items = [
        {"input": f"<{n}>", "target": "True", "part": f"task_{n // size}"}
        for n in range(count * size)
    ]
    project.write_rows("items.jsonl", items)
    project.write("s.llm.yaml", "dataset: items.jsonl\nfields: {task: part}\nsubmit: answer_is")


def test_the_verdict_the_table_the_tasks_that_moved_and_the_next_command(
    project, checkpoints, llmgrade
):
    tasks(project, 27, 10)
    checkpoints.serve(m="." * 270)
    project.run("--llm-save=the base.jsonl")
    letters = "w" * 4 + "." * 6 + "fff" + "." * 7 + "ww" + "." * 8 + "w" + "." * 239
    result = checkpoints.candidate(letters, "--llm-max-drop=correct=1%", baseline="the base.jsonl")
    lines = closing(result)
    assert rows(lines) < 24
    assert lines[1:3] == ["Gate: fail", project.summary["verdict"]]
    moved = [line.split() for line in lines if line.startswith("·")]
    assert [row[1] for row in moved] == ["task_0", "task_1", "task_2"]
    assert moved[1][3:] == ["70.0%", "(-30.0)", "100.0%", "(0.0)", "70.0%", "(-30.0)"]

    program, *arguments = shlex.split(lines[-2].partition(": ")[2])
    assert (program, llmgrade(*arguments).status) == ("llmgrade", 0)
    assert "the base.jsonl" in (project.path / "report.html").read_text()


def test_without_a_baseline_the_weakest_tasks_are_shown_and_v_has_all(project, checkpoints):
    tasks(project, 9, 2)
    checkpoints.serve(m="....ww..w." + "." * 8)
    brief, full = ("\n".join(closing(project.run("--tb=no", *more))) for more in ((), ("-v",)))
    assert re.findall(r"· (task_\d)", brief) == ["task_2", "task_4"]
    assert len(set(re.findall(r"· (task_\d)", full))) == 9


def test_a_busy_run_fits_and_says_that_it_left_warnings_out(project):
    lines = closing(write_report(project))
    assert rows(lines) < 24
    assert any(re.fullmatch(r"-v shows \d+ more warnings?\.", line) for line in lines)
    assert lines[-2].startswith("To finish this run, add --llm-resume=")


def test_v_has_every_finding_once(project):
    text = "\n".join(closing(write_report(project, "-v")))
    findings = [each["sentence"].partition(": ")[2] for each in project.summary["gate_findings"]]
    assert [text.count(sentence) for sentence in findings if sentence] == [1] * sum(
        map(bool, findings)
    )
    assert len(findings) > 3


@pytest.mark.parametrize(("suites", "models"), [(30, 1), (1, 12), (5, 3)])
def test_many_suites_or_models_fit(project, server, suites, models):
    for n in range(suites):
        item = f"{{input: q{n}, target: {n % 3}, checks: {{not_contains: So}}}}"
        project.write(
            f"a_long_name_for_a_suite_{n}.llm.yaml", f"submit: answer_is\nitems: [{item}]"
        )
    server.play("So the answer is 1.")
    others = [f"--llm-model=openai:checkpoint-{n}" for n in range(models - 1)]
    lines = closing(project.run("--tb=no", "--llm-min=correct=0.9", *others))
    assert rows(lines) < 24
    assert all(len(line) <= 80 for line in lines if line.startswith(("·", "---")))


def test_errors_are_always_on_the_screen(project, server):
    tasks(project, 9, 1)
    server.script = lambda call: (
        failure(400, "maximum context length") if "<0>" in call.prompt else "No"
    )
    assert "1 trial ended in an error. Errors are in no rate." in closing(project.run())


def test_a_failure_has_the_question_the_answer_the_target_and_the_reason(project, server):
    project.write("s.llm.yaml", "items: [{id: pears, input: What is 6 times 8?, target: 48}]")
    server.play("Let me see. It is 42.")
    project.run().stdout.fnmatch_lines(
        [
            "wrong answer",
            "  question: What is 6 times 8?",
            "  read:     42",
            "  target:   48",
            "  reason:   the answer does not equal the target",
        ],
        consecutive=True,
    )


def test_a_large_run_has_few_marks_and_they_show_its_misses(project, checkpoints):
    project.numbered_suite(1010)
    checkpoints.serve(m="." * 500 + "w" + "." * 509)
    result = project.run("--tb=no", "-p", "no:randomly")
    marks = "".join(re.findall(r"^(?:\S+yaml )?([.F]+) +\[", result.text, re.MULTILINE))
    assert (len(marks), marks.count("F")) == (2020 // 6, 1)
    result.assert_outcomes(passed=2019, failed=1)
