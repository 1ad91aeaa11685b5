"""The target stands in each of these replies, but is not the answer that they give."""

import pytest

from pytest_llmgrade import grade

from .tables import CAPITAL, PEARS, PLANETS

AGES = {"question": "Ada is twice as old as Bo. How old is Ada?", "target": 18}
LAUNCH = {"question": "When did the probe land?", "target": "2021-03-23"}
REFUND = {"question": "Which order was refunded?", "target": "OR-17"}
AREA = {"question": "What is the area of the disc?", "target": r"4\pi"}
SOUND = {"question": "Is the argument valid or invalid?", "target": "invalid"}
PERSON = {"target": {"age": 3}}


@pytest.mark.parametrize(
    ("item", "reply"),
    [
        (PLANETS, "Most people pick (B), wrongly. I say (D)."),
        (PLANETS, "You said that the answer is B, and I disagree."),
        (PLANETS, "The answer is B. Hmm, the rings count too. Make that D."),
        (PLANETS, "None of these. Option B is close, though."),
        (PLANETS, "D. Saturn\n\n2. Which has a red spot?\nA. Mars\nB. Jupiter\nAnswer: B"),
        (PLANETS, "I will look it up.\nAction: search\nAction Input: Jupiter size"),
        (PLANETS, "(B) is a planet. (C) is a planet. (D) is a planet."),
        (PLANETS, "The answer is B. It is heavy.\n\nTherefore, (D) is the largest."),
        (CAPITAL, "The answer is not Canberra."),
        (CAPITAL, "Suppose the answer is Canberra."),
        (CAPITAL, "Answer: Canberra\nEdit: sorry, I meant Perth."),
        (PLANETS, "Answer: B; D"),
        (CAPITAL, "The answer is Canberra. No wait, Sydney."),
        (CAPITAL, "La capitale de ce pays, ce n'est pas Canberra."),
        (PEARS, "It cannot be 48, since one row is empty."),
        (PEARS, "Somewhat fewer than 48."),
        (PEARS, "As model 48, I can't count things in pictures."),
        (AGES, "**Bo: 18**\nAda: 36"),
        (LAUNCH, "It took off on 23 March 2021 and landed a year later."),
        (LAUNCH, "Some time before 23 March 2021."),
        (LAUNCH, '{"tool": "check", "parameters": {"date": "2021-03-23"}}'),
        (REFUND, "I opened OR-17 and it has no refund."),
        (AREA, r"The area is $2\pi$ and the rim is $4\pi$."),
        (AREA, r"Anything below $4\pi$."),
        (SOUND, "There is nothing invalid in this argument."),
        (CAPITAL, "Perth, which is far from Canberra."),
        (CAPITAL, "Canberra was the capital until Perth took over."),
        (CAPITAL, "Although Canberra is better known, Perth is the capital."),
        (CAPITAL, "Canberra's neighbour, Queanbeyan."),
        (CAPITAL, "The capital is Perth, although Canberra has the mint."),
        (CAPITAL, "Perth is the capital, supported by Canberra."),
        ({"question": "Which country?", "target": "Sudan"}, "The answer is Upper Nile Sudan."),
        ({"target": "Alsace"}, "Answer: Alsace-Lorraine"),
        ({"question": "What is the chance?", "target": 0.25}, "The answer is 0.25%."),
        (REFUND, "The refunded order is OR-18. OR-17 was delivered."),
        (CAPITAL, "Perth, Canberra"),
        (
            {"question": "Which is not a port?", "target": "Canberra"},
            "Surely not Canberra, I'd say.",
        ),
        ({"question": "How many are not red?", "target": 4}, "It can't be 4 of them."),
        ({"target": "sodium"}, "The answer is sodium chloride."),
        (PERSON, 'I get {"age": 4}. By contrast {"age": 3} would be wrong.'),
        (PERSON, '{"age": 4}\nInput: Bo is 3.\nOutput: {"age": 3}'),
        ({"target": "None"}, "The tallest is K2; there is none taller."),
    ],
)
def test_a_mention_earns_nothing(item, reply):
    verdict = grade(reply, **item)
    assert not verdict.correct, reply
    assert not verdict.lenient, verdict


@pytest.mark.parametrize(
    ("item", "reply"),
    [
        (PLANETS, "- [ ] Mars\n- [x] Jupiter\n- [ ] Venus"),
        (PLANETS, "~~D~~ B"),
        (PLANETS, "Option A is wrong. Option B is correct. Options C and D are smaller."),
        (REFUND, "The refunded order is OR-17. OR-18 was delivered."),
        ({"question": "How many pears?", "target": 105}, "It has one hundred and five pears."),
        (AREA, "So the area is **4π** square units."),
        (PERSON, "{age: 3}"),
        (CAPITAL, "Canberra, Australia"),
        (CAPITAL, "Let me think. Sydney is bigger. So it is Canberra."),
        ({"question": "How many are not red?", "target": 4}, "So 4 of them are not red."),
        (
            {"target": [4, -4], "kind": "set"},
            "They are:\n- x = -4\n- x = 4\nLet me know if it helps!",
        ),
        ({"target": "None", "kind": "math"}, "No square is below 0, so there is no solution."),
        (PEARS, "48 is the total. Check: 48 / 6 = 8."),
        (PEARS, "Since no row is empty, the crate holds 48 pears."),
        (AGES, "Bo is 9 and Ada is 18."),
        ({"target": -4}, "4 degrees below zero."),
        ({"target": 1_500_000}, "One and a half million."),
        (LAUNCH, "It took off on 1 May 2020 and it landed on 23 March 2021."),
        (REFUND, "The refunded one is [OR-17](/orders/17); OR-18 was delivered."),
        (AREA, r"A = 4π square units (≈ 12.57)."),
        ({"question": "Can ducks swim?", "target": "yes"}, "They can!"),
        ({"question": "Can rocks swim?", "target": "no"}, "Nope, they sink."),
        (CAPITAL, "Not Sydney! It is Canberra."),
        ({"target": "Rome, Oslo and Bern"}, "They are Bern, Rome and Oslo."),
        ({"target": "Orca", "targets": ["Killer whale"]}, "Orca or killer whale"),
        ({"target": "None"}, "Trick question! Nobody has done that."),
    ],
)
def test_the_same_words_count_where_they_are_the_answer(item, reply):
    assert grade(reply, **item).correct, reply


@pytest.mark.parametrize("target", "AC")
def test_one_options_letter_with_anothers_text_is_wrong_however_long(target):
    choices = [f"The {fruit} are the second-cheapest" for fruit in ("apples", "pears", "kiwis")]
    assert grade(f"(C) {choices[0]}", target, choices=choices).correct is False
