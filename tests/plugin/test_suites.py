"""A suite file as pytest tests."""

import pytest

from ..support.server import said

FOUR_CELLS = """
    submit: answer_is
    items:
      - {id: both, input: "one?", target: "True", tags: [easy]}
      - {id: wrong, input: "two?", target: "True", tags: [hard, long prompts]}
      - {id: prose, input: "three?", target: "False", tags: [hard]}
      - {id: neither, input: "four?", target: "True"}
"""


@pytest.fixture
def cells(project):
    project.write("cells.llm.yaml", FOUR_CELLS)
    project.server.answer(
        {
            "one?": "So the answer is True.",
            "two?": "So the answer is False.",
            "three?": "<think>Hmm.</think> The result is False.",
            "four?": "<think>Hmm.</think> A: False",
        }
    )
    return project


def test_format_and_correctness_are_separate_outcomes_of_one_trial(cells):
    result = cells.run()
    assert result.ret == 1
    assert len(cells.server.calls) == 4
    assert cells.junit() == {
        "both::submitted": "passed",
        "both::correct": "passed",
        "wrong::submitted": "passed",
        "wrong::correct": "failure",
        "prose::submitted": "failure",
        "prose::correct": "passed",
        "neither::submitted": "failure",
        "neither::correct": "failure",
    }
    assert cells.totals("trials", "errors", "submitted", "correct", "passed") == (4, 0, 2, 2, 1)
    [group] = cells.summary["groups"]
    assert (group["model"], group["suite"]) == ("openai:m", "cells")
    assert set(group["cells"].values()) == {1}
    assert group["tokens"] == {"prompt": 44, "completion": 28, "thinking": 0, "judge": 0}
    assert cells.summary["gate"] is None
    result.stdout.re_match_lines([r"cells +4 +50.0% +50.0% +25.0%"])
    assert "4 items, kind boolean, inferred" in result.text


def test_a_miss_explains_itself_without_a_traceback(cells):
    result = cells.run("cells.llm.yaml::neither")
    result.stdout.fnmatch_lines(
        [
            "*neither::correct*",
            "wrong answer",
            "  question: four?",
            "  read:     False",
            "  target:   True",
            "  reason:   the answer does not equal the target",
        ]
    )
    assert "reason:   the reply does not use the form asked for (submit: answer_is)" in result.text
    assert ".py" not in result.text


@pytest.mark.parametrize(
    ("selection", "tests", "asked"),
    [
        (["-k", "prose"], 2, ["three?"]),
        (["-m", "hard"], 4, ["three?", "two?"]),
        (["-m", "long_prompts and llm_correct"], 1, ["two?"]),
        (["cells.llm.yaml::both::correct"], 1, ["one?"]),
        (["cells.llm.yaml::both"], 2, ["one?"]),
        (["--deselect=cells.llm.yaml::wrong", "-m", "hard"], 2, ["three?"]),
    ],
)
def test_only_selected_items_cost_a_call(cells, selection, tests, asked):
    cells.run("--strict-markers", "-W", "error", *selection)
    assert len(cells.junit()) == tests
    assert sorted(call.prompt.split()[0] for call in cells.server.calls) == asked


def test_last_failed_reruns_only_the_misses(cells):
    cells.run()
    cells.server.calls.clear()
    cells.run("--lf").assert_outcomes(failed=4, deselected=4)
    assert len(cells.server.calls) == 3


@pytest.mark.parametrize("flag", ["--collect-only", "--setup-plan", "--setup-only"])
def test_looking_costs_nothing(cells, flag):
    assert cells.run(flag).ret == 0
    assert not cells.server.calls
    assert not (cells.path / ".llmgrade").exists()


def test_an_item_skipped_by_a_conftest_costs_nothing(cells):
    cells.write(
        "conftest.py",
        """
        import pytest

        def pytest_collection_modifyitems(items):
            for test in items:
                if test.get_closest_marker("hard"):
                    test.add_marker(pytest.mark.skip("too hard"))
        """,
    )
    cells.run().assert_outcomes(passed=2, failed=2, skipped=4)
    assert len(cells.server.calls) == 2


def test_without_a_model_the_tests_skip_and_say_why(cells):
    cells.write("hub.llm.yaml", "dataset: {hub: nobody/nothing}")
    cells.write("test_other.py", "def test_plain(): pass\ndef test_model(llm): assert False")
    result = cells.run(model=None)
    result.assert_outcomes(passed=1, skipped=10)
    assert result.ret == 0
    assert "give --llm-model" in result.text


def test_without_a_contract_there_is_no_submitted_test(project):
    project.write("s.llm.yaml", "items: [{id: a, input: x, target: 'True'}]")
    project.run()
    assert project.junit() == {"a::correct": "passed"}
    assert project.totals("submitted", "passed", "correct") == (0, 1, 1)


def test_awkward_ids_can_be_selected(project):
    ids = ["a::b", "a[0]", "dir/x y", "a_b", "größe"]
    project.write_rows("d.jsonl", [{"id": id, "input": id, "target": "True"} for id in ids])
    project.write("s.llm.yaml", "dataset: d.jsonl")
    for node, id in zip(project.collect(), ids, strict=True):
        project.run(node).assert_outcomes(passed=1)
        assert list(project.trials()) == [id]


@pytest.mark.parametrize("tag", ["skip", "xfail", "skipif", "usefixtures", "_private"])
def test_a_tag_never_changes_an_outcome(project, tag):
    project.write("s.llm.yaml", f"items: [{{input: x, target: 'False', tags: [{tag}]}}]")
    project.run("-m", f"tag_{tag}").assert_outcomes(failed=1)


def test_several_models_and_repeats_make_one_run(project):
    project.numbered_suite(2, "generate: {temperature: 0.7}")
    project.server.script = lambda call: f"So the answer is {call.body['model'] == 'm'}."
    both = ["--llm-model=openai:other", "--llm-repeat=2"]
    project.run(*both).assert_outcomes(passed=12, failed=4)
    assert [(g["model"], g["trials"], g["correct"]) for g in project.summary["groups"]] == [
        ("openai:m", 4, 4),
        ("openai:other", 4, 0),
    ]
    seeds = {
        model: {call.body["seed"] for call in project.server.calls if call.body["model"] == model}
        for model in ("m", "other")
    }
    assert seeds["m"] == seeds["other"]
    assert len(seeds["m"]) == 4
    project.run(*both, "suite.llm.yaml::q1::correct[other-r2]").assert_outcomes(failed=1)


def test_the_limit_is_a_seeded_sample_drawn_before_selection(project):
    project.numbered_suite(50)
    five = project.collect("--llm-limit=5")
    assert len(five) == 10
    assert set(five) < set(project.collect("--llm-limit=6"))
    assert five != project.collect("--llm-limit=5", "--llm-seed=1")
    assert project.collect("--llm-limit=5", "-m", "llm_correct") == five[1::2]


def test_suites_with_one_file_name_stay_apart(project):
    for folder, target in (("a", "True"), ("b", "False")):
        project.write(f"{folder}/s.llm.yaml", f"items: [{{id: x, input: q, target: '{target}'}}]")
    project.run().assert_outcomes(passed=1, failed=1)
    assert [group["suite"] for group in project.summary["groups"]] == ["a/s", "b/s"]


def test_only_the_first_misses_are_printed(project):
    project.numbered_suite(40)
    project.write("test_other.py", "def test_own(): assert 1 == 2")
    project.server.script = lambda call: "So the answer is False."
    result = project.run()
    result.assert_outcomes(passed=40, failed=41)
    assert result.text.count("  question:") == 3
    assert "37 more misses" in result.text
    assert project.run("-v").text.count("  question:") == 40
    assert "assert 1 == 2" in result.text
    assert list(project.junit().values()).count("failure") == 41


def test_many_cut_off_replies_bring_advice(project):
    project.numbered_suite(3)
    project.server.script = lambda call: said("<think>First I will", "length")
    result = project.run()
    assert project.summary["totals"]["causes"] == {"truncated": 3}
    assert "raise max_tokens" in result.text


def test_model_text_cannot_act_on_the_terminal(project):
    project.numbered_suite(1)
    project.server.script = lambda call: "\x1b[2J[red]x[/red]\n::error::boo\u202e \ud800 \x00"
    result = project.run()
    result.assert_outcomes(failed=2)
    assert "\x1b" not in result.text
    assert "\\x1b[2J[red]x[/red]" in result.text
    assert not any(line.strip().startswith("::") for line in result.outlines)
    assert "\ud800" in project.trials()["q0"]["reply"]["text"]
    assert len(project.junit()) == 2
