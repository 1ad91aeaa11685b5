import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_llmgrade import InputError, rewards

submitted, correct = rewards()


def test_they_have_the_shape_that_trl_calls():
    texts = ["So the answer is 4.", "It makes 4.", "So the answer is 5.", ""]
    prompts = [[{"role": "user", "content": "2 + 2?"}]] * 4
    columns = {"prompts": prompts, "target": [4] * 4, "trainer_state": None, "other": [0] * 4}

    for completions in (texts, [[{"role": "assistant", "content": text}] for text in texts]):
        assert submitted(completions=completions, **columns) == [1, 0, 1, 0]
        assert correct(completions=completions, **columns) == [1, 1, 0, 0]
    assert (submitted.__name__, correct.__name__) == ("submitted", "correct")


def test_thinking_that_the_prompt_opened_or_a_cut_off_earns_nothing():
    thought, done = "Hmm, the answer is 4. Let me check", "Hmm.</think>The answer is 4."
    _, in_thinking = rewards(starts_in_thinking=True)
    _, limited = rewards(max_tokens=3)

    assert correct([thought, done], prompts=["2 + 2?<think>\n"] * 2, target=[4, 4]) == [0, 1]
    assert in_thinking([thought, done], target=[4, 4]) == [0, 1]
    cut = {"completion_ids": [[1, 2, 3], [1, 2]], "target": [4, 4]}
    assert limited(["The answer is 4"] * 2, **cut) == [0, 1]


def test_a_missing_column_is_named():
    with pytest.raises(InputError, match="answer"):
        correct(["4"], answer=[4])


_CITIES = ["Paris", "Rome", "Madrid", "Vienna"]
_KINDS = [
    ("number", None, ["12", "7", "305", "48"]),
    ("choice", ["red", "green", "blue", "pink"], ["(A)", "(B)", "(C)", "(D)"]),
    ("choice", ["red", "green", "blue", "pink"], ["A", "B", "C", "D"]),
    ("label", ["billing", "login", "fraud", "fees"], ["billing", "login", "fraud", "fees"]),
    ("text", None, _CITIES),
    ("math", None, ["\\sqrt{2}", "2x+1", "\\frac{3}{4}", "48"]),
    ("boolean", None, ["yes", "no"]),
]
_CONTRACTS = {
    "answer_is": "So the answer is {}.",
    "boxed": "\\boxed{{{}}}",
    "exact": "{}",
}
_JOINERS = [", ", " or ", " / ", " | ", "; ", " and ", ", or maybe ", ", or possibly ", " ", "\n"]
_OPENINGS = ["{}", "either {}", "one of {}", "probably {}"]
_UNFINISHED = ["<think>{}", "<think>{} Wait, let me check", "<think>{}</think>"]
_UNDECIDED = [
    "I cannot decide between {} and {}.",
    "It could be {}, but it could also be {}.",
    "Maybe {}. Maybe {}. I am not sure.",
    "Candidates:\n- {}\n- {}",
    "If the first holds, the answer is {}; otherwise the answer is {}.",
]


@st.composite
def questions(draw):
    kind, choices, answers = draw(st.sampled_from(_KINDS))
    guesses = draw(st.permutations(answers))[: draw(st.integers(2, len(answers)))]
    contract = draw(st.sampled_from(list(_CONTRACTS)))
    return rewards(contract, kind=kind, choices=choices)[1], _CONTRACTS[contract], guesses


@settings(max_examples=600)
@given(questions(), st.sampled_from(_JOINERS), st.sampled_from(_OPENINGS))
def test_listed_guesses_earn_nothing(question, joiner, opening):
    reward, form, guesses = question
    completion = form.format(opening.format(joiner.join(guesses)))

    assert not any(reward([completion] * len(guesses), target=guesses)), completion


@settings(max_examples=300)
@given(questions(), st.sampled_from(_UNFINISHED), st.sampled_from(_UNDECIDED))
def test_hedges_and_unfinished_thinking_earn_nothing(question, thinking, hedge):
    reward, form, (one, other, *_) = question
    assert reward([form.format(one)], target=[one]) == [1]

    for completion in (thinking.format(form.format(one)), hedge.format(one, other)):
        assert reward([completion] * 2, target=[one, other]) == [0, 0], completion


@settings(max_examples=600)
@given(questions(), st.data())
def test_no_completion_is_right_for_two_targets(question, data):
    reward, form, guesses = question
    pieces = [*guesses, *map(form.format, guesses), *_JOINERS, " not ", "**", "(", ")", "?", ". "]
    completion = "".join(data.draw(st.lists(st.sampled_from(pieces), max_size=8)))

    assert sum(reward([completion] * len(guesses), target=guesses)) <= 1, completion
