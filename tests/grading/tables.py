"""Check a table of replies against what they should be read as."""

import pytest

from pytest_llmgrade import grade

PLANETS = {
    "question": "Which planet is the largest?",
    "choices": ["Mars", "Jupiter", "Venus", "Saturn"],
    "target": "B",
}
PEARS = {"question": "A crate has 6 rows of 8 pears. How many pears does it hold?", "target": "48"}
PRIME = {"question": "Is 91 a prime number?", "target": "no"}
CAPITAL = {"question": "What is the capital of Australia?", "target": "Canberra"}

NO_ANSWER, UNDECIDED = "(no answer)", "(undecided)"
UNREAD = "(either)"  # a reply whose only wrong reading is to take a value from it


def table(*rows):
    return pytest.mark.parametrize(
        ("item", "reply", "answer"), rows, ids=[row[1][:70] for row in rows]
    )


def check(item, reply, answer):
    verdict = grade(reply, **item)
    read = verdict.answer or (UNDECIDED if verdict.correct is None else NO_ANSWER)
    assert read in ((NO_ANSWER, UNDECIDED) if answer == UNREAD else (answer,)), (
        f"{reply!r}: {read}, not {answer}"
    )
    assert verdict.evidence in reply
    assert verdict.evidence or not verdict.answer
