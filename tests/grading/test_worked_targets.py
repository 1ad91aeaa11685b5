import pytest

from pytest_llmgrade import assert_reasoning_correct, grade


@pytest.mark.parametrize(
    "target",
    [
        "She has 12 - 3 = <<12-3=9>>9 cups.\nThey sell for 9 * 2 = $<<9*2=18>>18.\n#### 18",
        "Nine cups at $2.\n#### 18\n",
        "Nine cups are left. So the answer is 18.",
    ],
)
def test_a_worked_target_stands_for_its_answer_as_in_a_suite(target):
    assert grade("She makes $18.", target).correct is True
    assert grade("She makes $9.", target).correct is False
    assert grade("The answer is 18.", target, kind="number", submit="answer_is")
    assert_reasoning_correct("18", target)
