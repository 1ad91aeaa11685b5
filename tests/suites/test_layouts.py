"""Files as other tools keep them, from `llmgrade init` to the request and the verdict."""

import json

import pytest

from pytest_llmgrade.cli import main


@pytest.fixture
def init(project, capsys):
    def run(name, content, *options):
        (project.write if isinstance(content, str) else project.write_rows)(name, content)
        capsys.readouterr()
        status = main(["init", name, *options])
        return status, "".join(capsys.readouterr())

    return run


def answering(project, answer):
    project.server.calls.clear()
    project.server.play(f"So the answer is {answer}.")
    project.run("--llm-concurrency=1")
    return project.totals("correct")[0]


@pytest.mark.parametrize("by_init", [True, False])
def test_alpaca(project, init, by_init):
    rows = [
        {"instruction": "Double it.", "input": "4", "output": "8"},
        {"instruction": "Count a spider's legs.", "input": "", "output": "8"},
        {"instruction": "Count an octopus's arms.", "output": "8"},
    ]
    assert "input from instruction, then input" in init("d.json", json.dumps(rows))[1]
    if not by_init:
        project.write("d.llm.yaml", "dataset: d.json")
    assert answering(project, 8) == 3
    assert project.server.calls[0].prompt.startswith("Double it.\n\n4")


@pytest.mark.parametrize("name", ["ground_truth", "Gold", "reference"])
def test_an_earlier_models_answer_is_not_the_target_and_the_choice_is_said(project, init, name):
    _, said = init("d.jsonl", [{"question": "Two and two?", "answer": "5", name: "4"}])
    assert (f"target from {name}" in said, "Not used: answer" in said) == (True, True)
    assert answering(project, 4) == 1
    assert "columns not used: answer" in project.run().text


def test_two_likely_targets_are_not_chosen_between(init):
    status, said = init("d.jsonl", [{"question": "q", "gold": "5", "reference": "4"}])
    assert (status, "--target=COLUMN" in said) == (4, True)


@pytest.mark.parametrize("names", [("context", "system"), ("Passage", "system_prompt")])
def test_a_context_and_a_system_prompt_reach_the_model(project, init, names):
    row = dict(zip(names, ("Bins go out at {{ 6 }}.", "Be brief."), strict=True))
    init("d.jsonl", [row | {"question": "When?", "answer": "6"}])
    assert answering(project, 6) == 1
    system, user = project.server.calls[0].body["messages"]
    assert system == {"role": "system", "content": "Be brief."}
    assert user["content"].startswith("Bins go out at {{ 6 }}.\n\nWhen?")


@pytest.mark.parametrize("extra", ["fields: {context: []}", "prompt: 'Q: {{ input }}'"])
def test_a_context_can_be_left_out_but_not_in_silence(project, extra):
    project.write_rows("d.jsonl", [{"input": "q", "target": 1, "context": "hidden"}])
    project.write("s.llm.yaml", f"dataset: d.jsonl\n{extra}")
    assert "columns not used: context" in project.run().text
    assert "hidden" not in project.server.calls[0].prompt


def test_lists_are_asked_about(project, init):
    rows = [{"question": "Which city?", "answer": ["Mumbai", "Bombay"]}]
    status, said = init("d.jsonl", rows)
    assert (status, "--targets=answer" in said) == (4, True)
    assert init("d.jsonl", rows, "--targets=answer")[0] == 0
    assert answering(project, "Bombay") == 1


@pytest.mark.parametrize(
    "row",
    [
        {
            "prompt": [{"role": "user", "content": "q"}],
            "reward": {"style": "x", "ground_truth": "7"},
        },
        {"question": "q", "answers": {"text": ["seven", "7"], "answer_start": [0, 9]}},
        {"data": {"question": "q", "meta": {"answer": 7}}},
    ],
)
def test_nested_columns(project, init, row):
    assert init("d.jsonl", [row])[0] == 0
    assert answering(project, 7) == 1


def test_sharegpt_with_tool_turns(project, init):
    calls = [{"name": "stock", "arguments": {"part": part}} for part in ("nut", "bolt")]
    turns = [
        ("human", "How many?"),
        ("function_call", json.dumps(calls)),
        ("observation", "[3, 4]"),
    ]
    init(
        "d.jsonl", [{"conversations": [{"from": a, "value": b} for a, b in [*turns, ("gpt", "7")]]}]
    )
    assert answering(project, 7) == 1
    _, asked, *results = project.server.calls[0].body["messages"]
    assert asked["tool_calls"][1]["function"] == {"name": "stock", "arguments": '{"part": "bolt"}'}
    assert [(r["tool_call_id"], r["content"]) for r in results] == [
        (call["id"], result) for call, result in zip(asked["tool_calls"], "34", strict=True)
    ]


def test_arcs_options_whether_lettered_or_numbered(project, init):
    rows = [
        {
            "question": f"Which {key}?",
            "choices": {"text": ["2", "9", "1"], "label": labels},
            "answerKey": key,
        }
        for labels, key in ((["A", "B", "C"], "B"), (["1", "2", "3"], "2"))
    ]
    init("d.jsonl", rows)
    assert answering(project, "(B)") == 2


def test_a_target_that_selects_several_options(project, init):
    rows = [{"question": t, "choices": ["w", "x", "y"], "answer": t} for t in ("AC", "A", "ABC")]
    init("d.jsonl", rows)
    assert [answering(project, answer) for answer in ("C, A", "AC", "A", "B")] == [1, 1, 1, 0]


@pytest.mark.parametrize(
    "option", ["Both (a) and (b)", "All the above", "None above", "both a and b", "Option 2"]
)
def test_options_that_refer_to_others_are_not_shuffled(project, option):
    items = [{"input": "q", "choices": ["one", "two", option], "target": "C"}]
    project.write("s.llm.yaml", json.dumps({"shuffle": True, "items": items}))
    project.run()
    assert f"(A) one\n(B) two\n(C) {option}" in project.server.calls[0].prompt


def test_promptfoos_expectations_are_checks(project, init):
    table = "q,__expected,__expected2\na,equals: Oslo,\nb,icontains: oslo,not-contains:Oslo\nc,Oslo"
    assert init("d.csv", table, "--input=q")[0] == 0
    project.server.play("Oslo")
    project.run().assert_outcomes(passed=3, failed=1)
    status, said = init("e.csv", "question,__expected\na,similar(0.8): Oslo")
    assert (status, "e.csv:2" in said, "no check here" in said) == (4, True, True)


def test_an_accountants_brackets_are_a_minus_only_among_plain_numbers(project, init):
    init("d.csv", 'question,answer\nLoss?,"(2,500)"\nGain?,70')
    assert answering(project, "-2500") == 1
    project.write("d.csv", 'question,answer\nPoint?,"(2,500)"\nRoot?,\\sqrt{2}')
    assert answering(project, "-2500") == 0


@pytest.mark.parametrize(
    ("target", "options", "said"),
    [("nan", (), "pandas writes a missing value"), ("45382", ("--kind=date",), "2024-03-31")],
)
def test_what_a_tool_left_in_a_cell_is_named(init, target, options, said):
    status, text = init("d.csv", f"question,answer\nq,{target}", *options)
    assert (status, said in text, "d.csv:2" in text) == (4, True, True)
