import pytest
import yaml

from pytest_llmgrade.cli import main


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
