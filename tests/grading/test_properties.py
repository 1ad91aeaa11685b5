"""What holds for every reply."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_llmgrade import grade

FRAGMENTS = [
    *("The answer is ", "Answer:", "\\boxed{", "}", "{", '"answer": ', '"', "<think>", "</think>"),
    *("<answer>", "(A)", "B", "12", "-", "1/0", "3.5", ",", " or ", "not ", "True", "no", "Paris"),
    *("\n", "\n\n", ". ", " ", "**", "$", "Q: ", "A: ", "#### ", "Wait, ", "So ", "[", "]", "?"),
    *("2021-13-45", "May 5", "None", ":", "if ", "- ", "İ", "²", "答案", "\\", "=", "%", "`"),
    *(
        " km",
        " hours ",
        "万",
        "nicht ",
        "die Antwort ist ",
        "。",
        "３",
        "^",
        "√",
        "e",
        "!",
        "€",
        " and ",
    ),
    *(
        "twenty",
        " million",
        "\\frac",
        "\ue030",
        "\ue020",
        "\ue010",
        "0",
        "—",
        "(",
        ")",
        "ไม่",
        "не ",
    ),
]
replies = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=14).map("".join)
TARGETS = {
    "boolean": ("True", "False"),
    "choice": ("A", "B"),
    "number": ("12", "3.5"),
    "date": ("2021-05-05", "2020-01-01"),
    "id": ("12", "B2"),
    "list": (["12", "B"], ["Paris"]),
    "json": ({"answer": 12}, [12]),
    "label": ("Paris", "12"),
    "month": ("May", "June"),
    "set": (["12", "B"], ["Paris"]),
    "text": ("Paris", "] }"),
}
contracts = st.sampled_from(
    [None, "exact", "answer_is", "boxed", {"pattern": "A: (.*)"}, {"json": {}}]
)


@pytest.mark.slow
@settings(max_examples=2500)
@given(replies, st.sampled_from(list(TARGETS)), contracts)
def test_a_verdict_is_coherent_and_the_reading_is_blind_to_the_target(reply, kind, submit):
    item = {
        "kind": kind,
        "submit": submit,
        "choices": ["Paris", "12"] * (kind in ("choice", "label")),
    }
    one, other = (grade(reply, target, question="Is it so?", **item) for target in TARGETS[kind])
    assert (one.submitted is None) == (submit is None)
    assert (one.cause is not None) == (one.submitted is False)
    assert one.lenient or not one.correct
    assert one.evidence or not one.correct
    if kind != "text":
        assert (one.answer, one.submitted) == (other.answer, other.submitted)
        assert kind == "date" or not (one.correct and other.correct)


@given(
    st.integers(-(10**12), 10**12),
    st.integers(1, 999),
    st.sampled_from(["{}", "{:,}", "{}.00", "**{}**"]),
)
def test_a_number_is_itself_and_no_other(number, offset, spelling):
    reply = f"So the answer is {spelling.format(number)}."
    assert grade(reply, number, submit="answer_is").passed
    assert grade(reply, number + offset).correct is False


@given(replies.filter(lambda text: "think>" not in text and "`" not in text))
def test_thinking_never_changes_a_spoken_answer(thinking):
    verdict = grade(f"<think>{thinking}</think>So the answer is 7.", 12)
    assert (verdict.answer, verdict.correct, verdict.lenient) == ("7", False, False)
