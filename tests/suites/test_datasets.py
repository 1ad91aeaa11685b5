"""Every source of items gives the same items."""

import gzip
import json

import pyarrow
import pyarrow.parquet
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_llmgrade.suites.suite import SuiteDraft

ROWS = [
    {"id": "a", "input": "Größe, in cm?\nRound it.", "target": 3},
    {"id": "b", "input": "Half of 5?", "target": 2.5},
]
LINES = "".join(json.dumps(row) + "\n" for row in ROWS)
CSV = 'id,input,target\na,"Größe, in cm?\nRound it.",3\nb,Half of 5?,2.5\n'
FILES = {
    "plain.jsonl": LINES,
    "windows.jsonl": "\ufeff" + LINES.replace("\n", "\r\n\r\n"),
    "list.json": json.dumps(ROWS, indent=2),
    "wrapped.json": json.dumps({"canary": "x", "examples": ROWS}),
    "lines.json": LINES,
    "packed.jsonl.gz": gzip.compress(LINES.encode()),
    "plain.csv": CSV,
    "EXCEL.CSV": "\ufeff" + CSV.replace("\n", "\r\n"),
    "titled.csv": "My questions, March,\n\n"
    + CSV.replace("id,input,target", " ID ,Input,TARGET")
    + ",,\n",
    "semicolons.csv": 'sep=;\nid;input;target\na;"Größe, in cm?\n'
    'Round it.";3,0\nb;Half of 5?;2,5\n',
    "tabs.tsv": 'id\tinput\ttarget\na\t"Größe, in cm?\nRound it."\t3\nb\tHalf of 5?\t2.5\n',
}


def check_items(project):
    project.server.answer({"Größe": "3", "Half": "2.5"})
    project.run().assert_outcomes(passed=2)
    assert {id: (t["input"], t["kind"]) for id, t in project.trials().items()} == {
        row["id"]: (row["input"], "number") for row in ROWS
    }


@pytest.mark.parametrize("name", FILES)
def test_text_files(project, name):
    content = FILES[name]
    project.write(f"evals/{name}", content if isinstance(content, bytes) else content.encode())
    project.write("evals/s.llm.yaml", f"dataset: {name}")
    check_items(project)


def test_parquet(project):
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(ROWS), project.path / "d.parquet")
    project.write("s.llm.yaml", "dataset: d.parquet")
    check_items(project)


@pytest.mark.slow
def test_a_hugging_face_dataset_with_class_labels(project, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_DATASETS_CACHE", str(project.path / "cache"))
    project.write_rows("reviews/validation.jsonl", [{"text": "Superb.", "label": 1}])
    project.write(
        "reviews/README.md",
        """
        ---
        dataset_info:
          features:
          - {name: text, dtype: string}
          - {name: label, dtype: {class_label: {names: [negative, positive]}}}
        ---
        """,
    )
    project.write(
        "s.llm.yaml",
        "dataset: {hub: reviews, split: validation}\nfields: {input: text, target: label}",
    )
    project.server.script = lambda call: "Positive"
    project.pytester.runpytest_subprocess(*project.arguments()).assert_outcomes(passed=1)


def test_chat_training_data_is_sent_as_it_is_and_its_last_turn_is_the_target(project):
    asked = [
        {"role": "system", "content": "Add."},
        {"role": "user", "content": "1+1"},
        {"role": "assistant", "content": "So the answer is 2."},
        {"role": "user", "content": "2+2"},
    ]
    worked = {"role": "assistant", "content": "<think>5? No.</think>Twice 2. So the answer is 4."}
    shared_gpt = [{"from": "human", "value": "3+3"}, {"from": "gpt", "value": "3 and 3.\n#### 6"}]
    project.write_rows(
        "train.jsonl", [{"messages": [*asked, worked]}, {"conversations": shared_gpt}]
    )
    project.write("s.llm.yaml", "dataset: train.jsonl\nsubmit: answer_is")
    project.server.answer({"2+2": "So the answer is 4.", "3+3": "So the answer is 6."})
    project.run().assert_outcomes(passed=4)
    assert asked in [call.body["messages"] for call in project.server.calls]
    assert {trial["target"] for trial in project.trials().values()} == {"4", "6"}


@pytest.mark.parametrize(
    ("table", "fields"),
    [
        ("input,choices,target\nBig?,Mars|Jupiter,B", "{}"),
        ("input,choices,target\nBig?,\"['Mars', 'Jupiter']\",jupiter", "{}"),
        ("Q,A,B,C,Key\nBig?,Mars,Jupiter,,1", "{input: q, choices: [A, B, C], target_index: key}"),
    ],
)
def test_choices_in_a_table(project, table, fields):
    project.write("d.csv", table)
    project.write("s.llm.yaml", f"dataset: d.csv\nfields: {fields}")
    project.server.script = lambda call: "(B)"
    project.run().assert_outcomes(passed=1)
    assert project.server.calls[0].prompt == "Big?\n(A) Mars\n(B) Jupiter"


@pytest.mark.parametrize(
    ("typed", "retyped"),
    [
        ("no", "yes"),
        ("007", "7"),
        ("1.10", "1.2"),
        ("1:30", "90"),
        ("2024-01-05", "2024-05-01"),
        ("0x1F", "31"),
        ("on", "True"),
        ("010", "8"),
    ],
)
def test_a_target_means_what_was_typed(project, typed, retyped):
    project.write(
        "s.llm.yaml",
        f"items:\n- {{id: {typed}, input: a, target: {typed}}}\n-"
        f" {{id: b, input: b, target: {typed}}}",
    )
    project.server.answer({"a": f"The answer is {typed}.", "b": f"The answer is {retyped}."})
    project.run()
    assert project.trials()[typed]["target"] == typed
    assert [
        trial["verdict"]["correct"]
        for _, trial in sorted(project.trials().items(), key=lambda pair: pair[0] == "b")
    ] == [True, False]


def test_structured_targets_and_shared_keys(project):
    project.write(
        "s.llm.yaml",
        """
        items:
          - &first {id: json, input: a, target: {zip: 007, price: 1.10, paid: true, state: no}}
          - {<<: *first, id: set, input: b, target: [1.10, no], kind: set}
          - {id: alternatives, input: c, targets: [NYC, New York]}
        """,
    )
    project.server.answer(
        {
            "a": '{"zip": "007", "price": 1.1, "paid": true, "state": "no"}',
            "b": "no, 1.10",
            "c": "New York",
        }
    )
    project.run().assert_outcomes(passed=3)


@given(st.data(), st.lists(st.tuples(st.sampled_from("abcd"), st.sampled_from("xy")), min_size=1))
def test_made_up_ids_are_unique_and_survive_reordering(tmp_path_factory, data, pairs):
    def ids(pairs):
        rows = [{"input": asked, "target": target} for asked, target in pairs]
        suite = SuiteDraft.from_keys({"items": rows}, tmp_path_factory.getbasetemp(), str).load()
        return {item.id: (item.input, item.target) for item in suite.items}

    assert len(ids(pairs)) == len(pairs)
    assert ids(data.draw(st.permutations(pairs))) == ids(pairs)


@pytest.mark.parametrize(
    ("keys", "turn", "reply"),
    [
        ("submit: {json: {type: object}}", '```json\n{"a": 1, "b": 2}\n```', '{"b": 2, "a": 1}'),
        ("submit: {json: {type: object}}", '{"why": "x", "answer": 12}', '{"answer": 12.0}'),
        ("", "3 * 4 = 12. So the answer is 12.", "It comes to 12."),
        ("kind: number", "Thrice 4.\n\\boxed{12}", "Twelve"),
    ],
)
def test_a_worked_turn_stands_for_its_answer(project, keys, turn, reply):
    messages = [{"role": "user", "content": "q"}, {"role": "assistant", "content": turn}]
    project.write_rows("train.jsonl", [{"messages": messages}])
    project.write("s.llm.yaml", f"dataset: train.jsonl\n{keys}")
    project.server.script = lambda call: reply
    assert project.run().ret == 0


@pytest.mark.parametrize(
    ("keys", "rows", "reply"),
    [
        ("kind: id", "7.0;q;;3.0", "3"),
        ("kind: boolean", "7.0;q;;1.0", "yes"),
        ("kind: text", "7.0;q;;3.0", "3.0"),
        ("", "7.0;q;2|3;3.0", "(B)"),
        ("", "7.0;q;2.0|3.0;3.0", "(B)"),
        ("", "7;q;;1\u00a0234,5", "1234.5"),
    ],
)
def test_numbers_as_a_spreadsheet_stores_them(project, keys, rows, reply):
    project.write("d.csv", f"id;input;choices;target\n{rows}")
    project.write("S.LLM.YAML", f"dataset: d.csv\n{keys}")
    project.server.play(reply)
    project.run("S.LLM.YAML::7").assert_outcomes(passed=1)


def test_a_file_past_the_limit_is_refused(project, monkeypatch):
    monkeypatch.setattr("pytest_llmgrade.suites.yaml_file._MOST_CHARACTERS", 10)
    project.numbered_suite(1)
    assert "suite.llm.yaml has more than 10 characters" in project.run().text
