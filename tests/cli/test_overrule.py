import json

import pytest
import yaml

from pytest_llmgrade import Item, Verdict, evaluate
from pytest_llmgrade.cli import main
from pytest_llmgrade.grading.parts import fields_of, members_of


@pytest.fixture
def overrule(project):
    project.numbered_suite(3)
    project.server.answer({"<2>": "So the answer is True.", "": "So the answer is False."})
    project.run("--llm-save=run.jsonl", "--llm-baseline=base.jsonl", "--llm-update-baseline")
    return lambda *rest: main(
        ["overrule", "suite.llm.yaml", "run.jsonl", *rest, "--reason=I: say so"]
    )


def test_it_holds_for_that_reply_to_that_item_and_is_counted(project, overrule, llmgrade):
    assert (overrule("q0", "--correct"), overrule("q2", "--wrong")) == (0, 0)
    entry = yaml.safe_load((project.path / "suite.overrules.yaml").read_text())[0]
    assert (entry["reason"], entry["reply"]) == ("I: say so", "So the answer is False.")
    judge = f"--llm-judge=openai:j,base_url={project.server.url}", "--llm-judge-scope=all"
    result = project.run("--llm-save=new.jsonl", *judge)
    verdicts = [trial["verdict"]["correct"] for _, trial in sorted(project.trials().items())]
    assert (verdicts, project.totals("overruled")) == ([True, False, False], (2,))
    assert "A person has overruled 2 verdicts" in result.text
    llmgrade("regrade", "new.jsonl")
    assert project.totals("correct", "overruled") == (1, 2)

    project.server.play("Hm. So the answer is False.")
    project.run()
    assert project.totals("correct", "overruled") == (0, 0)


@pytest.mark.parametrize("baseline", ["base.jsonl", "run.jsonl"])
def test_the_baseline_is_overruled_alike(project, overrule, baseline):
    overrule("q0", "--correct")
    project.run(f"--llm-baseline={baseline}")
    assert project.summary["comparisons"][0]["changes"]["correct"]["value"] == 0


def test_a_new_target_voids_it(project, overrule):
    overrule("q0", "--correct")
    project.write_rows("items.jsonl", [{"id": "q0", "input": "<0>", "target": "yes"}])
    project.run()
    assert project.totals("correct", "overruled") == (0, 0)


def test_a_slip_or_a_second_verdict_changes_nothing(project, overrule, capsys):
    overrule("q0", "--correct")
    before = (project.path / "suite.overrules.yaml").read_text()
    assert (overrule("q0", "--wrong"), overrule("q00", "--wrong")) == (4, 4)
    assert 'Did you mean "q0"' in capsys.readouterr().err
    assert (project.path / "suite.overrules.yaml").read_text() == before
    project.write("suite.overrules.yaml", before.replace("true", "maybe"))
    assert "suite.overrules.yaml:1" in project.run().text


PYTHON_TESTS = """
    import pytest
    from pytest_llmgrade import assert_reasoning_correct

    @pytest.mark.llm_items("../items.jsonl")
    def test_rows(item, reply):
        if item.id == "q2":
            assert_reasoning_correct(reply, True, question="In other words?")

    def test_asked(llm):
        assert_reasoning_correct(llm.ask("<2>"), "True")
"""


def test_a_wrong_reply_is_wrong_in_python_tests_too(project, overrule):
    overrule("q2", "--wrong")
    project.write("python/test_it.py", PYTHON_TESTS)
    result = project.run("python")
    result.assert_outcomes(passed=2, failed=2)
    assert result.text.count("a person has overruled the grader") >= 2


def test_a_wrong_reply_does_not_hold_for_its_target(project, overrule):
    overrule("q2", "--wrong")
    project.write(
        "test_it.py",
        """
        import pytest
        from pytest_llmgrade import assert_holds

        @pytest.mark.llm_items("items.jsonl")
        def test_it(item, reply):
            assert_holds(reply, target=item.target)
        """,
    )
    project.run("test_it.py", "-k", "q2").assert_outcomes(failed=1)


def test_python_tests_have_a_file_of_their_own(project):
    project.numbered_suite(3)
    project.write("python/test_it.py", PYTHON_TESTS)
    project.server.play("So the answer is False.")
    project.run("python", "--llm-save=run.jsonl").assert_outcomes(passed=2, failed=2)
    for item in ("q2", "test_asked"):
        command = "overrule", "python/test_it.py", "run.jsonl", item, "--correct", "--reason=So."
        assert main(list(command)) == 0
    project.run("python").assert_outcomes(passed=4)


@pytest.mark.parametrize(
    ("suite", "prefix", "reported"),
    [
        ("moved/renamed.llm.yaml", "q", "suite.overrules.yaml: no suite has this name"),
        ("suite.llm.yaml", "new", "overrules unused, as the item is gone: q0\n"),
    ],
)
def test_after_a_renaming_wrong_stays_wrong_and_correct_is_reported_as_unused(
    project, overrule, suite, prefix, reported
):
    assert (overrule("q0", "--correct"), overrule("q2", "--wrong")) == (0, 0)
    (project.path / "suite.llm.yaml").unlink()
    rows = [{"id": f"{prefix}{n}", "input": f"<{n}>", "target": "True"} for n in range(3)]
    project.write(suite, json.dumps({"items": rows}))
    result = project.run("--llm-min=correct=0.3")
    assert (result.ret, project.totals("correct", "overruled")) == (1, (0, 1))
    assert reported in result.text


def test_evaluate_applies_them(project, overrule):
    overrule("q2", "--wrong")
    scores = evaluate("suite.llm.yaml", f"openai:m,base_url={project.server.url}")
    assert [value for name, value in scores.items() if name.endswith("correct")] == [0]


@pytest.mark.parametrize(
    ("answer", "correct", "rule", "states"),
    [
        ('{"n": 1, "who": "Isaac Newton"}', False, "overruled", "ww"),
        ('{"n": 1, "who": "Isaac Newton"}', False, "judge", "ww"),
        ('{"n": 1, "who": "Isaac Newton"}', None, "judge_void", "??"),
        ('{"n": 1, "who": "Isaac"}', False, "judge", "rw"),
        ('{"n": 1, "who": "Isaac"}', False, "overruled", "ww"),
        ('{"n": 2, "who": "Isaac Newton"}', False, "judge", "wr"),
        ('{"n": 2, "who": "Isaac Newton"}', True, "overruled", "rr"),
    ],
)
def test_the_fields_follow_a_persons_or_a_judges_verdict(answer, correct, rule, states):
    target, rules = {"n": 1, "who": "Isaac Newton"}, {"who": {"kind": "text"}}
    item = Item("q", "Who?", target, kind="json", compare=rules)
    fields = fields_of(item, Verdict(correct, answer=answer, rule=rule))
    assert "".join(field.state for field in fields) == states


@pytest.mark.parametrize(
    ("answer", "rule", "count"),
    [("billing, login", "overruled", 0), ("billing, login", "judge", 0), ("login", "judge", 1)],
)
def test_a_set_that_was_called_wrong_does_not_have_all_its_members(answer, rule, count):
    item = Item("q", "Which?", ["billing", "login"], kind="set")
    wanted, given = members_of(item, Verdict(False, answer=answer, rule=rule))
    assert (len(wanted), len(given)) == (2, count)
