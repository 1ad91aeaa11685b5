import re

import pytest

DROP = "--llm-max-drop=correct=10%"


@pytest.mark.parametrize(
    ("before", "after", "status", "words"),
    [
        ("." * 40, "," * 40, 0, "Ship openai:m: correct is unchanged"),
        (
            "." * 40,
            "w" * 10 + "." * 30,
            1,
            "more than the 10 allowed, mostly from worse reasoning.",
        ),
        ("." * 40, "w" * 3 + "." * 37, 11, "more items would settle it"),
        ("." * 40, "e" + "." * 39, 10, "Do not ship yet: errors left out 1"),
        ("." * 40, "e" + "w" * 20 + "." * 19, 1, "Do not ship openai"),
    ],
)
def test_the_verdict(project, checkpoints, before, after, status, words):
    checkpoints.baseline(before)
    result = checkpoints.candidate(after, DROP)
    assert (result.ret, words in project.summary["verdict"]) == (status, True), result.text
    assert project.summary["verdict"] in result.text
    assert project.junit()["llmgrade::gate"] == ("failure" if status else "passed")
    assert project.summary["verdict"] in (project.path / "junit.xml").read_text()


@pytest.mark.slow
def test_as_many_more_items_as_it_says_do_settle_it(project, checkpoints):
    checkpoints.baseline("." * 10)
    text = checkpoints.candidate("," * 10, DROP).text
    count = 10 + int(re.search(r"about (\d+) more items", text)[1])
    for items, status in ((count, 0), (count - 3, 11)):
        (project.path / "base.jsonl").unlink()
        checkpoints.baseline("." * items)
        assert checkpoints.candidate("," * items, DROP).ret == status


def test_only_a_want_of_evidence_can_be_allowed(project, checkpoints):
    checkpoints.baseline("." * 10)
    allow = DROP, "--llm-allow-inconclusive"
    assert checkpoints.candidate("w" + "." * 9, *allow).ret == 0
    assert (project.summary["gate"], project.junit()["llmgrade::gate"]) == (
        "inconclusive",
        "skipped",
    )
    assert checkpoints.candidate("e" + "." * 9, *allow).ret == 10
    assert checkpoints.candidate("." * 10, *allow, "-k", "nothing").ret != 0
    assert checkpoints.candidate("." * 10, *allow, baseline="gone.jsonl").ret == 4
    assert project.run(*allow).ret == 1
    assert "there is no baseline" in project.summary["verdict"]
    project.write("test_stop.py", "import pytest\ndef test_stop(): pytest.exit('stop', 0)")
    assert checkpoints.candidate("." * 10, *allow).ret != 0


@pytest.mark.parametrize("option", [DROP, "--llm-known-misses", "--llm-baseline=b.jsonl"])
def test_a_gate_with_no_model_is_never_green(project, option):
    project.numbered_suite(1)
    assert project.run(option, model=None).ret == 4


def tagged_suite(project, gate, count=40):
    rows = [
        {"id": f"q{n}", "input": f"<{n}>", "target": "True", "tags": ["legal"] * (n < 8)}
        | ({"must_pass": True} if n == count - 1 else {})
        for n in range(count)
    ]
    project.write_rows("items.jsonl", rows)
    project.write("suite.llm.yaml", f"dataset: items.jsonl\nsubmit: answer_is\n{gate}")


@pytest.mark.parametrize(
    ("gate", "options"),
    [
        ("gate: {tags: {legal: {max_drop: {correct: 0.5}}}}", []),
        ("gate: {tags: {legal: {min: {correct: 0.5}}}}", []),
        ("", ["--llm-max-drop=legal:correct=0.5"]),
        ("", ["--llm-min=legal:correct=0.5"]),
    ],
)
def test_rules_for_a_tag(project, checkpoints, gate, options):
    checkpoints.baseline("." * 20)
    tagged_suite(project, gate, 20)
    assert checkpoints.candidate("." * 8 + "w" * 9 + "...", *options).ret == 0
    assert checkpoints.candidate("w" * 8 + "." * 12, *options).ret == 1
    assert "tagged legal" in project.summary["verdict"]


def test_a_misspelt_tag_never_passes(project, checkpoints):
    checkpoints.serve(m="." * 10)
    tagged_suite(project, "gate:\n  tags:\n    legl: {min: {correct: 1}}", 10)
    assert 'suite.llm.yaml:5: unknown tag "legl". Did you mean "legal"?' in project.run().text
    tagged_suite(project, "gate: {tags: {legal: {mn: {correct: 1}}}}", 10)
    assert 'unknown key "mn". Did you mean "min"?' in project.run().text
    tagged_suite(project, "", 10)
    assert project.run("--llm-min=legl:correct=0").ret == 1


@pytest.mark.parametrize(("last", "status"), [(".", 0), ("w", 1), ("f", 1), ("e", 10)])
def test_an_item_that_must_pass(project, checkpoints, last, status):
    tagged_suite(project, "gate: {min: {correct: 0.5}}", 10)
    checkpoints.serve(m="w" + "." * 8 + last)
    result = project.run()
    assert result.ret == status
    assert ("items that must pass did not: q9" in result.text) == (status == 1)


def test_a_python_test_that_must_pass(project, server):
    project.write(
        "test_it.py",
        """
        import pytest
        from pytest_llmgrade import assert_reasoning_correct

        @pytest.mark.llm_must_pass
        def test_it(llm):
            assert_reasoning_correct(llm.ask("Well?"), "False")
        """,
    )
    assert project.run("--llm-min=correct=0", "--strict-markers").ret == 1
