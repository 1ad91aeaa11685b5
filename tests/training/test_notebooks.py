import asyncio
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_llmgrade import InputError, evaluate, load_run
from pytest_llmgrade.training.tracker_keys import with_legal_keys

ROWS = [
    {"question": "2 + 2?", "answer": 4, "level": "easy", "idx": None},
    {"question": "3 + 4?", "answer": 7, "level": "easy", "idx": 2},
]
KEYS = {"fields": {"input": "question", "target": "answer"}, "submit": "answer_is"}


def model(messages):
    return "So the answer is 4."


def as_frame(rows):
    import pandas

    return pandas.DataFrame(rows)


def as_dataset(rows):
    import datasets

    return datasets.Dataset.from_list(rows)


@pytest.mark.parametrize("make", [list, as_frame, as_dataset])
def test_rows_in_memory_are_scored_and_come_back_as_a_frame(project, make):
    scores = evaluate(make(ROWS), model, save="run.jsonl", **KEYS)

    frame = as_frame(load_run("run.jsonl").rows()).sort_values("input")
    assert (scores["submitted"], scores["correct"]) == (1, 0.5)
    assert frame[["input", "target", "answer", "correct", "level"]].to_numpy().tolist() == [
        ["2 + 2?", "4", "4", True, "easy"],
        ["3 + 4?", "7", "4", False, "easy"],
    ]
    assert not frame.map(lambda cell: isinstance(cell, list | tuple | dict)).to_numpy().any()


def test_an_error_is_no_miss_in_the_rows(project, checkpoints):
    checkpoints.baseline(".we")

    frame = as_frame(load_run(project.path / "base.jsonl").rows())

    assert (frame["correct"].mean(), frame["error"].count()) == (0.5, 1)


def test_it_works_inside_a_running_event_loop(project):
    async def asynchronous(messages):
        await asyncio.sleep(0)
        return model(messages)

    async def cell():
        return [evaluate(ROWS, each, **KEYS)["correct"] for each in (model, asynchronous)]

    assert asyncio.run(cell()) == [0.5, 0.5]


@pytest.mark.parametrize(
    ("data", "keys", "message"),
    [
        (ROWS, {}, "(?s)row 1 has no column.*input: question"),
        ([], {}, "no items"),
        (["a"], {}, "row 1"),
        ({"test": ROWS}, {}, "choose a split"),
        (ROWS, KEYS | {"submit": "nothing"}, "the argument submit"),
        ("a.llm.yaml", KEYS, "for rows in memory"),
    ],
)
def test_bad_data_gets_a_message(project, data, keys, message):
    with pytest.raises(InputError, match=message):
        evaluate(data, model, **keys)


def test_a_class_with_a_question_mark_has_a_legal_key(project):
    labels = ["reverted_card_payment?", "top-up", "other"]
    rows = [{"input": label, "target": label} for label in labels]

    scores = evaluate(rows, lambda messages: "top-up", labels=labels)

    assert (scores["recall/reverted_card_payment_"], scores["recall/top_up"]) == (0, 1)


@given(st.dictionaries(st.text(min_size=1) | st.text("aA ?/.-1", min_size=1), st.floats(0, 1)))
def test_any_keys_become_legal_and_stay_apart(metrics):
    legal = with_legal_keys(metrics)

    assert len({key.casefold() for key in legal}) == len(metrics)
    assert all(re.fullmatch(r"(?!\d)\w+(/\w+)?", key) and len(key) < 250 for key in legal)
