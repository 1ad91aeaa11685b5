"""The forms that each contract accepts and rejects, as docs/contracts.md lists them."""

import pytest

from pytest_llmgrade import Reply, grade

OBJECT = {"type": "object", "properties": {"answer": {"type": "integer"}}, "required": ["answer"]}
PATTERN, JSON = {"pattern": r"^ANSWER: (.+)$"}, {"json": OBJECT}


@pytest.mark.parametrize(
    ("reply", "target", "correct", "cause"),
    [
        ("<think>not not False</think> The result is False.", "False", True, "prose"),
        ("<think>True or False</think> A: False", "True", False, "prose"),
        ("<think>So it goes.</think> The final answer is A: False.", "False", True, "malformed"),
    ],
)
def test_right_answer_and_right_format_are_independent(reply, target, correct, cause):
    verdict = grade(reply, target, submit="answer_is")
    assert (verdict.submitted, verdict.cause, verdict.correct) == (False, cause, correct)
    assert verdict.answer == "False"
    assert verdict.evidence in reply


@pytest.mark.parametrize(
    ("submit", "reply", "cause", "correct"),
    [
        ("exact", "12", None, True),
        ("exact", " **12**.\n", None, True),
        ("exact", "13", None, False),
        ("exact", "It is 12.", "prose", True),
        ("exact", "\\boxed{12}", "prose", True),
        ("exact", "12 or 13", "prose", False),
        ("answer_is", "So the answer is 12.", None, True),
        ("answer_is", "The final answer is: **12**", None, True),
        ("answer_is", "the answer is 12 pears. I hope that helps.", None, True),
        ("answer_is", "The answer is 11. No wait. The answer is 12.", None, True),
        ("answer_is", "The answer is 11. On reflection it comes to 12.", None, False),
        ("answer_is", "The answer is 12.\n\nQ: And 2 more?\nA: The answer is 14.", None, True),
        ("answer_is", "Answer: 12", "malformed", True),
        ("answer_is", "The answer is 12 because 3 * 4 is.", "malformed", True),
        ("answer_is", "The answer is 12 or 13.", "malformed", False),
        ("answer_is", "The answer is 13, or the answer is 12.", "malformed", False),
        ("answer_is", "If the answer is 12, we are done.", "malformed", None),
        ("answer_is", "So the answer is X.", "malformed", False),
        ("answer_is", "<think>So the answer is 12.</think>", "empty", False),
        ("answer_is", "<think>So the answer is 12.", "empty", True),
        ("answer_is", "I'm sorry, but I can't help with that.", "refused", False),
        ("answer_is", "", "empty", False),
        ("boxed", "So $\\boxed{12}$.", None, True),
        ("boxed", "\\boxed{\\text{12}}", None, True),
        ("boxed", "\\boxed{13} or \\boxed{12}", "malformed", False),
        ("boxed", "It is 12. \\boxed{}", "malformed", True),
        ("boxed", "It is 12. \\boxed{12", "malformed", True),
        ("boxed", "It is 12.", "prose", True),
        (PATTERN, "3 * 4\nANSWER: 12\nBye.", None, True),
        (PATTERN, "ANSWER: about 12", "malformed", True),
        (PATTERN, "Answer: 12", "prose", True),
        (JSON, '{"answer": 12}', None, True),
        (JSON, '```json\n{"answer": 13}\n```', None, False),
        (JSON, '{"answer": "12"}', "malformed", True),
        (JSON, 'Here: {"answer": 12}', "malformed", True),
        (JSON, "{'answer': 12,}", "malformed", True),
        (JSON, "12 it is.\n\n12", "prose", True),
    ],
)
def test_forms(submit, reply, cause, correct):
    verdict = grade(reply, 12, submit=submit)
    assert (verdict.submitted, verdict.cause, verdict.correct) == (cause is None, cause, correct)
    assert bool(verdict) is (cause is None and correct)


@pytest.mark.parametrize(
    ("submit", "reply", "submitted", "correct"),
    [
        ("exact", "Canberra", True, True),
        ("exact", "The capital is Canberra.", False, True),
        ("exact", "I don't know.", False, False),
        ("exact", "Canberra or Sydney", False, False),
        ("answer_is", "So the answer is Canberra.", True, True),
        ("answer_is", "So the answer is Canberra or Sydney.", False, False),
        ("answer_is", "So the answer is A: Canberra.", False, True),
        ("answer_is", "So the answer is X.", False, False),
    ],
)
def test_forms_of_free_text(submit, reply, submitted, correct):
    verdict = grade(reply, "Canberra", submit=submit)
    assert (verdict.submitted, verdict.correct) == (submitted, correct)


@pytest.mark.parametrize(
    ("text", "submitted"),
    [("So the answer is 12. To see why, note th", True), ("So the answer is 12", False)],
)
def test_a_submission_survives_a_cut_off_unless_it_may_have_been_cut_itself(text, submitted):
    verdict = grade(Reply(text, finish_reason="length"), 12, submit="answer_is")
    assert (verdict.submitted, verdict.correct) == (submitted, submitted)
    assert verdict.cause == (None if submitted else "truncated")


def test_a_json_target_is_compared_with_the_whole_document():
    verdict = grade('{"b": [1], "answer": 2}', {"answer": 2, "b": [1]}, submit=JSON)
    assert verdict.passed


@pytest.mark.parametrize("target", ["Canberra", ["ash", "elm"], "] )"])
def test_the_cue_in_quotes_is_no_submission(target):
    verdict = grade('So the answer is "So the answer is"', target, submit="answer_is")
    assert (verdict.submitted, bool(verdict.correct)) == (False, False)
