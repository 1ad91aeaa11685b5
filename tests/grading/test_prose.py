"""Replies that never say "the answer is", and the lenient reading."""

import pytest

from pytest_llmgrade import Reply, grade

from .tables import CAPITAL, NO_ANSWER, PEARS, PLANETS, PRIME, UNREAD, check, table

LIAR = {"question": "Ada lies. Bo says Ada lies. Does Bo tell the truth?", "target": "yes"}
SOUND = {
    "question": "All A are B. So all B are A. Is the argument valid or invalid?",
    "target": "invalid",
}
BOOKS = {
    "question": "Who sits where?\n(A) Ada is second from the left\n(B) Bo is second from the left",
    "target": "(B)",
}
TICKET = {"question": "Which ticket mentions a refund?", "target": "None", "kind": "id"}
WORKING = "We look at each of the rows in turn, and take note of what it holds. " * 4


@table(
    (PLANETS, "B. It outweighs Saturn (D) and all the rest.", "B"),
    (PLANETS, "The largest is **Jupiter**. Saturn comes second.", "B"),
    (PLANETS, "Option (A) is the largest planet.\n\nOption (B) is smaller.", "A"),
    (PRIME, "No, because 7 * 13 = 91. It has divisors, yes.", "No"),
    (PRIME, "No. I read yesterday that it has divisors.", "No"),
    (PRIME, "91 is not a prime number. It is 7 times 13.", "no"),
    (SOUND, "The argument is **not deductively valid**. A valid one would differ.", "not valid"),
    (PEARS, "It holds **48** pears. Each of the 6 rows has 8.", "48"),
    (PLANETS, "A planet's size is hard to judge, and I will not pick one.", NO_ANSWER),
    (PLANETS, "Option A is a rocky world. Option B is a gas giant. Option C is hot.", UNREAD),
    (PRIME, "No divisor comes to mind.", UNREAD),
    (PRIME, "Yes and no.", NO_ANSWER),
)
def test_opening(item, reply, answer):
    check(item, reply, answer)


@table(
    (PLANETS, "Saturn has rings. Therefore, Jupiter is the largest. Hope this helps!", "B"),
    (PLANETS, "They differ a lot. I would choose (B), rather than (D).", "B"),
    (PLANETS, "They differ a lot. So it is not Saturn, but Jupiter.", "B"),
    (BOOKS, "Ada is first. Thus the one second from the left is Bo.", "B"),
    (LIAR, "Ada lies, as Bo says. Therefore, Bo tells the truth.", "yes"),
    (LIAR, "Ada is honest. So Bo is lying.", "no"),
    (PRIME, "Try 7. Hence 91 is composite.", "no"),
    ({"target": "False"}, "Work it out. True and False is False.", "False"),
    (PEARS, "6 * 8 = 48.\nSo the 6 rows hold 48 pears in total.", "48"),
    (PEARS, "Multiply the rows.\n\n6 * 8 = 48", "48"),
    (PEARS, "That makes 48 pears, all told (6 rows of 8).", "48"),
    (PEARS, "The crate holds 480 pears.", "480"),
    (PEARS, "I divide and multiply by 48, which gives 8", "8"),
    (
        {"question": "If Ed buys 3 at $4, what does he pay?", "target": 12},
        "So if Ed buys 3, he pays $12.",
        "$12",
    ),
    (PLANETS, "They differ a lot. So Jupiter is not the largest.", UNREAD),
    (PLANETS, "They differ a lot. So it is Jupiter or Saturn.", NO_ANSWER),
    (LIAR, "Think of it. So Ada tells the truth.", UNREAD),
    (LIAR, "Think of it. If Ada lies, then Bo tells the truth.", UNREAD),
    (LIAR, "Think of it. So we cannot determine whether Bo tells the truth.", NO_ANSWER),
    (PEARS, "So there are 48 pears and 12 plums.", "48"),
    (PEARS, "So we saw 48, then 12 and later 5.", UNREAD),
    (PEARS, "Let's solve this step by step.", NO_ANSWER),
    (PEARS, "Maybe it holds 48 pears.", UNREAD),
)
def test_conclusion(item, reply, answer):
    check(item, reply, answer)


@table(
    (
        PLANETS,
        "Each in turn:\n(A) Mars: incorrect.\n(B) Jupiter: correct.\n(C) Venus: not correct.",
        "B",
    ),
    (PLANETS, "Each in turn:\n- A) small ❌\n- B) huge ✅\n- C) hot ❌", "B"),
    (
        PLANETS,
        "Each in turn:\n(A) Mars: correct.\n(B) Jupiter: correct.\n(C) Venus: wrong.",
        UNREAD,
    ),
    (CAPITAL, "Canberra is the capital. Sydney is bigger.", "Canberra is the capital"),
)
def test_layout(item, reply, answer):
    check(item, reply, answer)


@table(
    (TICKET, "There is no such ticket.", "None"),
    (TICKET, "No ticket matches that.", "None"),
    (TICKET, "I could not find any such ticket.", NO_ANSWER),
    (TICKET, "I don't know.", NO_ANSWER),
    (CAPITAL, "I could not determine it.\n\nSources:\n1. Walks in Canberra\n2. Sydney", NO_ANSWER),
    (CAPITAL, "I'm sorry, but I can't help with Canberra.", NO_ANSWER),
)
def test_giving_up_is_not_the_answer_none(item, reply, answer):
    check(item, reply, answer)


@table(
    (PLANETS, "La respuesta no es (B), sino la otra.", UNREAD),
    (PRIME, "No hay duda de que es un número primo.", UNREAD),
    (PEARS, "Ответ не 48.", UNREAD),
    (PEARS, "Es sind nicht 48 Birnen.", UNREAD),
    (PEARS, "Det är inte 48 päron.", UNREAD),
    (PEARS, "Nie ma tam wcale 48 gruszek.", UNREAD),
    (PEARS, r"所以是 \boxed{48}。", "48"),
    (CAPITAL, "Los Angeles", "Los Angeles"),
    ({"target": "東京"}, "東京", "東京"),
)
def test_a_denial_in_another_language_is_no_answer(item, reply, answer):
    check(item, reply, answer)


@pytest.mark.parametrize(
    ("reply", "strict", "lenient"),
    [
        ("<think>So the answer is 48.</think>", False, True),
        ("<think>So the answer is 48.", True, True),
        ("<think>So the answer is 48. But let me check the", False, True),
        ("<think>So the answer is 48.</think>It is 14.", False, False),
        ("<think>So the answer is 48. Wait, that's wrong. Let me", False, False),
        ("<think>It could be 48, or 14. Let me count the", False, False),
        ("<think>One row has 8, and 48 is a nice number.</think>", False, False),
        (f"{WORKING} So it holds 48 pears. Next, we look at what is in the", False, True),
        (f"{WORKING} The answer is 48. Wait, let me count them all again from the", False, True),
        ("The answer is 48 or 49, but most likely 48.", False, True),
        ("The answer is 48, but it might be 49.", False, True),
        ("The answer is 47, 48 or 49.", False, False),
        ("I think the answer is probably 48.", True, True),
    ],
)
def test_strict_and_lenient(reply, strict, lenient):
    verdict = grade(reply, **PEARS)
    assert (verdict.correct, verdict.lenient) == (strict, lenient), verdict


def test_a_number_at_a_known_cut_off_may_be_the_start_of_another():
    assert grade(Reply("The answer is 48", finish_reason="length"), **PEARS).lenient is False
