"""Submissions are compared strictly, and a label is one of a closed set."""

import pytest

from pytest_llmgrade import InputError, Reply, grade

LABELS = ["refund", "partial_refund", "card_not_working", "virtual_card_not_working"]


@pytest.mark.parametrize(
    ("said", "target"),
    [
        ("partial_refund", "refund"),
        ("very positive", "positive"),
        ("non-toxic", "toxic"),
        ("New York", "York"),
        ("Sir Isaac Newton", "Newton"),
        ("Williams", "William"),
        ("£5", "$5"),
        ("m³", "m²"),
    ],
)
def test_a_submission_never_passes_by_containing_the_target(said, target):
    call = {"id": "c", "function": {"name": "submit_answer", "arguments": {"answer": said}}}
    for reply, submit in (
        (said, "exact"),
        (f"So the answer is {said}.", "answer_is"),
        (rf"\boxed{{{said}}}", "boxed"),
        (f'{{"answer": "{said}"}}', {"json": {}}),
        (Reply("", tool_calls=[call]), {"tool": "submit_answer"}),
    ):
        verdict = grade(reply, target, submit=submit)
        assert (verdict.submitted, bool(verdict.lenient)) == (True, False), submit


@pytest.mark.parametrize("said", ["Card not working.", " CARD_NOT_WORKING\n", "`card_not_working`"])
def test_letter_case_spacing_and_end_punctuation_do_not_matter(said):
    for item in ({}, {"kind": "label", "choices": LABELS}):
        assert grade(said, "card_not_working", submit="exact", **item).passed


@pytest.mark.parametrize(
    ("reply", "submitted", "correct", "answer"),
    [
        ("refund", True, True, "refund"),
        ("partial_refund", True, False, "partial_refund"),
        ("full_refund", False, False, None),
        ("complaint", False, False, None),
        ("This is a refund request.", False, True, "refund"),
        ("They want a partial refund.", False, False, "partial_refund"),
        ("refund or partial_refund", False, False, None),
    ],
)
def test_a_label(reply, submitted, correct, answer):
    verdict = grade(reply, "refund", kind="label", choices=LABELS, submit="exact")
    assert (verdict.submitted, verdict.correct, verdict.answer) == (submitted, correct, answer)


def test_a_label_that_is_denied_or_qualified_is_not_given():
    item = {"target": "positive", "kind": "label", "choices": ["positive", "negative"]}
    assert not any(grade(text, **item).lenient for text in ("not positive", "very positive"))


@pytest.mark.parametrize(("choices", "said"), [(None, "needs its set"), (LABELS, "Did you mean")])
def test_the_target_must_be_in_the_set(choices, said):
    with pytest.raises(InputError, match=said):
        grade("refund", "refunds", kind="label", choices=choices)
