"""Answers that are given in so many words."""

import re

import pytest

from pytest_llmgrade import grade

from .tables import CAPITAL, NO_ANSWER, PEARS, PLANETS, PRIME, UNREAD, check, table

ELEMENTS = {"choices": list("mnopqrstuv"), "target": "I"}
TICKET = {"question": "Which ticket is the oldest?", "target": "TK-7"}


@table(
    (PLANETS, "B", "B"),
    (PLANETS, "(b)", "B"),
    (PLANETS, "**B. Jupiter**", "B"),
    (PLANETS, "jupiter.", "B"),
    (PEARS, "48 pears", "48"),
    (PEARS, "Forty-eight", "48"),
    (PRIME, '"No."', "No"),
    (TICKET, "None", "None"),
    (PLANETS, "B or D", NO_ANSWER),
    (PLANETS, "A, B, C, D", NO_ANSWER),
    (PEARS, " \n", NO_ANSWER),
)
def test_whole_reply(item, reply, answer):
    check(item, reply, answer)


@table(
    (PEARS, '{"reasoning": "The answer is 14? No.", "answer": "48"}', "48"),
    (PEARS, '{"answer": 48, "why": "So the answer is 14"}', "48"),
    (PEARS, '```json\n{"why": "a "quote"\nbreaks it", "final_answer": "48"\n', "48"),
    (PEARS, "{'answer': '48'}", "48"),
    (PEARS, '{"why": "6 * 8 = 48", "answer": ""}', NO_ANSWER),
    (PEARS, '{"why": "6 * 8 = 48", "answer": "4', NO_ANSWER),
    (PEARS, '{"why": "6 * 8 = 48. Therefore it is 48.', NO_ANSWER),
    ({"target": r"\frac{1}{2}"}, r'{"answer": "\frac{1}{2}"}', r"\frac{1}{2}"),
    (
        TICKET,
        '<tool_call>{"name": "submit_answer", "arguments": {"answer": "TK-7"}}</tool_call>',
        "TK-7",
    ),
    (TICKET, "<function=submit_answer><parameter=answer>\nTK-7\n</parameter></function>", "TK-7"),
    (TICKET, '[submit_answer(answer="TK-7")]', "TK-7"),
    (TICKET, '<|tool_call>call:submit_answer{answer:<|"|>TK-7<|"|>}<tool_call|>', "TK-7"),
    (TICKET, '{"name": "find", "arguments": {"id": "TK-7"}}', NO_ANSWER),
    (
        TICKET,
        'Maybe TK-7. <tool_call>{"name": "check", "arguments": {"answer": "TK-7"}}',
        NO_ANSWER,
    ),
)
def test_fields_and_tool_calls(item, reply, answer):
    check(item, reply, answer)


@table(
    (PLANETS, "It is huge. So the answer is (B).  ", "B"),
    (PLANETS, "ANSWER: $B$", "B"),
    (PLANETS, "Answer: __D__", "D"),
    (PLANETS, "Answer: B,", "B"),
    (PLANETS, "**Final Answer**\n\nOption C", "C"),
    (PLANETS, "### Answer:\n**(B)** Jupiter", "B"),
    (PLANETS, "The correct option is therefore B.", "B"),
    (PLANETS, "The answer is the gas giant Jupiter.", "B"),
    (PLANETS, "The answer is A: Jupiter.", "B"),
    (PLANETS, r"So \(\boxed{\text{(B)}}\).", "B"),
    (PLANETS, "<answer> b </answer>", "B"),
    (PLANETS, "The answer is B. Option D comes second, and A and C are small.", "B"),
    (PLANETS, "The answer is D, not B.", "D"),
    (PLANETS, "The answer is not D but B.", "B"),
    (PLANETS, r"As $\boxed{V = C r^3}$, size wins. Answer: B", "B"),
    (PLANETS, "Answer: Going through them, I pick Mars. The answer is (A).", "A"),
    (PEARS, "Answer: 6 * 8 = 48", "48"),
    (PEARS, "The answer is [48].", "48"),
    (PEARS, "The answer is 48 pears, in 6 rows.", "48"),
    (PEARS, "6 rows.\n#### 48\nI hope that this was clear, and 100% useful.", "48"),
    (PEARS, "#### 1. Multiply\n6 by 8\nA: 48", "48"),
    (PEARS, "The answer to your question is 48. This answer is based on 6 rows.", "48"),
    (PRIME, "The answer is No, as we can check if 7 divides it.", "No"),
    (PRIME, "My answer is a definite no.", "no"),
    (PRIME, "Answer: 91 is not a prime number.", "no"),
    (CAPITAL, "I weighed Canberra and Perth. The answer is Sydney.", "Sydney"),
    (CAPITAL, "The answer is J. R. Canberra. He said so.", "J. R. Canberra"),
)
def test_stated(item, reply, answer):
    check(item, reply, answer)


@table(
    (PLANETS, "ANSWER: Cannot tell from this.", NO_ANSWER),
    (PLANETS, "Answer: Absolutely none of these fits.", NO_ANSWER),
    (PLANETS, "So Jupiter is big. The answer is (H).", NO_ANSWER),
    (ELEMENTS, "ANSWER: I have no idea.", NO_ANSWER),
    (PLANETS, "Is the answer B? Or the answer is D?", NO_ANSWER),
    (
        PLANETS,
        "If the rings do not count, the answer is B. If they do, the answer is D.",
        UNREAD,
    ),
    (PLANETS, "The answer is B if rings do not count.", UNREAD),
    (PLANETS, "I don't think the answer is B.", UNREAD),
    (PLANETS, "You might think the answer is B.", UNREAD),
    (PLANETS, "The answer is not B.", UNREAD),
    (PLANETS, "A common wrong answer is B.", UNREAD),
    (PEARS, "Please end with: The answer is <number>.", NO_ANSWER),
    (PEARS, "The answer is not 48.", UNREAD),
    (PEARS, "The answer is more than 48.", UNREAD),
)
def test_what_is_no_statement(item, reply, answer):
    check(item, reply, answer)


@table(
    (PLANETS, "ANSWER: B, D", NO_ANSWER),
    (PLANETS, "The answer is either (B) or (D).", NO_ANSWER),
    (PLANETS, "The answer is B/D.", NO_ANSWER),
    (PLANETS, "The answer is (B) Jupiter or (D) Saturn.", NO_ANSWER),
    (PLANETS, "The answer is Jupiter or Saturn.", NO_ANSWER),
    (PLANETS, "The answer is (B) Saturn.", NO_ANSWER),
    (PLANETS, "The answer is B, though it could also be D.", NO_ANSWER),
    (PLANETS, "The answer is B. Or maybe D.", NO_ANSWER),
    (PLANETS, "The answer is B, but D is equally plausible.", NO_ANSWER),
    (PLANETS, r"\boxed{D} or \boxed{B}", NO_ANSWER),
    (PLANETS, "Answer: A\nAnswer: C\nAnswer: D\nAnswer: B", NO_ANSWER),
    (PEARS, "The answer is 48 or 49.", NO_ANSWER),
    (PEARS, "The answer is 47, 48, 49.", NO_ANSWER),
    (PEARS, "The answer is between 48 and 50.", UNREAD),
    (PEARS, "The answer is 40-48.", UNREAD),
    (PRIME, "<answer>yes or no</answer>", NO_ANSWER),
    (PRIME, "Answer: No and yes.", NO_ANSWER),
    (TICKET, "The answer is TK-7 or TK-8.", NO_ANSWER),
)
def test_hedges(item, reply, answer):
    check(item, reply, answer)


@table(
    (PLANETS, "Answer: D\n\nHold on, that was with the rings.\n\nAnswer: B", "B"),
    (PLANETS, "The answer is B. No wait, D.", "D"),
    (PLANETS, "The answer is B. Actually, the answer is not B.", UNREAD),
    (PLANETS, "The answer is B. Let me double-check. Yes, it is.", "B"),
    (PLANETS, "The answer is B.\n(A) Mars: this is incorrect.\n(C) Venus: this is wrong.", "B"),
    (PEARS, "The answer is 48. Oops, I made a mistake. So it holds 14 pears.", "14"),
    (PEARS, "The answer is 14. Sorry, I meant 48.", "48"),
    (PEARS, "The answer is 48. Wait, that's wrong.", UNREAD),
    (PEARS, "The answer is 48. Actually it's 14.", "14"),
    (PRIME, "No. Wait, I was wrong. 91 is a prime number.", "yes"),
    (CAPITAL, "The answer is Canberra. No wait, Sydney.", "Sydney"),
    (CAPITAL, "Canberra. No wait, it's Sydney.", "Sydney"),
)
def test_second_thoughts(item, reply, answer):
    check(item, reply, answer)


@table(
    (PEARS, "The answer is 14.\n\nQ: And 4 rows of 12?\nA: The answer is 48.", "14"),
    (PEARS, "It holds 14 pears.<|im_end|>\nThe answer is 48.", "14"),
    (PEARS, "Q: A box has 4 rows of 12 figs. How many?\nA: The answer is 48.", NO_ANSWER),
    (PEARS, f"Q: {PEARS['question']}\nA: It holds 48 pears.", "48"),
    (PEARS, f"Question: {PEARS['question']}", NO_ANSWER),
    (PLANETS, "(A) Mars\n(B) Jupiter\n(C) Venus\n(D) Saturn", NO_ANSWER),
    (PLANETS, "(A) Mars\n(B) Jupiter\n(C) Venus\n(D) Saturn\nA: (B)", "B"),
    (PEARS, "The answer is 48. " * 500 + "The answer is", "48"),
    (PEARS, "We count 48 pears and go on. " * 500, "48"),
)
def test_restated_questions_run_ons_and_loops(item, reply, answer):
    check(item, reply, answer)


@pytest.mark.parametrize(
    "reply",
    [
        "The answer is 4. Edit: 5",
        "The answer is 4 (edit: 5).",
        "The answer is 4 (correction: 5).",
        "The answer is 4 (oops, 5).",
    ],
)
def test_a_corrected_answer_gets_no_credit(reply):
    assert grade(reply, 4).correct is not True


def test_talk_of_an_edit_is_no_correction():
    assert grade("The answer is (B). This edit swaps two letters.", "(B)").correct


@pytest.mark.parametrize("between", [" | ", "|", " vs ", " ", "\t", "\n"])
@pytest.mark.parametrize("form", ["So the answer is {}.", "\\boxed{{{}}}", "one of {}"])
@pytest.mark.parametrize(
    ("guesses", "item"),
    [
        (["12", "7"], {}),
        (["(A)", "(B)"], {"choices": ["red", "green", "blue"]}),
        (["fees", "fraud"], {"choices": ["fees", "fraud", "login"], "kind": "label"}),
        (["2020-01-02", "2021-03-04"], {}),
    ],
)
def test_guesses_side_by_side_are_never_right(guesses, item, form, between):
    reply = form.format(between.join(guesses))
    assert not any(grade(reply, guess, submit="answer_is", **item).correct for guess in guesses)


@pytest.mark.parametrize("contract", [None, "answer_is", "boxed"])
@pytest.mark.parametrize(
    "form",
    [
        "The answer is A\nB",
        "The answer is A.\nB.",
        "The answer is A. B.",
        "The answer is **A**\n\n**B**\nHope this helps!",
        "The answer is A\nor\nB",
        "The answer is:\n- A\n- B",
        "Answer:\n1. A\n2. B",
        "Answer: A\nAnswer: B",
        "The answer is A\nThe answer is B",
        "#### A\nB",
        "\\boxed{A}\n\\boxed{B}",
        "<answer>A\nB</answer>",
        "A\nB",
        "The answer is A\nor maybe B",
        "The answer is A.\nAlternatively, B.",
        "The answer is A. It might also be B.",
        "The answer is A\nB?",
        "The answer is A\n(B)",
        "The answer is A\tB",
        "The answer is A<br>B",
        "The answer is A\nB or B",
        "The answer is:\na) A\nb) B",
        "Answer:\nA\nAnswer:\nB",
        "Answer 1: A\nAnswer 2: B",
        "<answer>A</answer>\n<answer>B</answer>",
    ],
)
@pytest.mark.parametrize(
    ("kind", "one", "other"),
    [
        ("text", "Paris", "Rome"),
        ("text", "Jane Austen", "Lord of the Flies"),
        ("text", "April", "May"),
        ("text", "red wine", "orange juice"),
        ("math", "\\frac{1}{2}", "\\sqrt{3}"),
        ("math", "x = 12", "x = 15"),
        ("number", "12", "15"),
        ("id", "XY-1234", "CD-5678"),
        ("date", "2020-01-02", "2021-03-04"),
    ],
)
def test_guesses_one_below_the_other_are_never_right(kind, one, other, form, contract):
    reply = re.sub(r"\b[AB]\b", lambda place: one if place[0] == "A" else other, form)

    for guess in (one, other):
        assert not grade(reply, guess, "What is it?", kind=kind, submit=contract).correct


def test_guesses_that_all_miss_are_wrong():
    assert grade("The answer is Rome\nOslo", "Paris").correct is False


@pytest.mark.parametrize(
    ("reply", "target", "item"),
    [
        ("5 + 13\n18", 18, {}),
        ("18\n18", 18, {}),
        ("| 2020 | 18 |\nSo it is 18.", 18, {}),
        ("5\n13\nThe answer is 18.", 18, {}),
        ("5\n13\nAnswer:\n18", 18, {}),
        ("<answer>18</answer>\n<answer>18</answer>", 18, {}),
        ("<answer>5</answer>\nWait, it is more.\n<answer>18</answer>", 18, {}),
        ("Initial answer: 5\nFinal answer: 18", 18, {}),
        ("The answer is 18.\n1. Take 5.\n2. Add 13.", 18, {"submit": "answer_is"}),
        ("The answer is \\frac{1}{2}\n0.5", "1/2", {"kind": "math", "submit": "answer_is"}),
        ("y = 3\nx = 6/3\nx = 2", "2", {"kind": "math", "question": "Find x."}),
        ("The answer is \\sqrt{3}\nConfidence: 90%", "\\sqrt{3}", {"kind": "math"}),
        ("The answer is Paris\nThanks", "Paris", {}),
        ("The answer is Paris.\nGood question.", "Paris", {}),
        ("The answer is Paris.\n\n**Explanation**\nIt is the capital.", "Paris", {}),
        ("The answer is as follows:\n\nParis", "Paris", {"submit": "answer_is"}),
        (
            "The answer is B.\n\nA. red\nB. green",
            "B",
            {"choices": ["red", "green"], "submit": "answer_is"},
        ),
    ],
)
def test_working_and_what_follows_an_answer_are_no_guesses(reply, target, item):
    assert grade(reply, target, **item).correct


@pytest.mark.parametrize("form", ["{}", "So the answer is {}", "\\boxed{{{}}}"])
@pytest.mark.parametrize(
    ("said", "target", "is_right"),
    [
        ("0.333...", "1/3", True),
        ("0.333…", "0.333", True),
        ("-1.1666\\ldots", "-7/6", True),
        ("0.142857142857...", "1/7", True),
        ("0.\\overline{27}", "3/11", True),
        ("0.333...", "1/4", False),
        ("0.33...", "1/3", False),
        ("0.333...%", "1/3", False),
    ],
)
def test_a_recurring_decimal_is_its_fraction(said, target, is_right, form):
    contract = "boxed" if "boxed" in form else "answer_is"
    assert (
        bool(grade(form.format(said), target, kind="number", submit=contract).correct) is is_right
    )


def test_a_reply_that_only_echoes_the_question_is_not_called_empty():
    question = "How many pears are left?"
    assert grade(question, 3, question).rule == "no_answer"
