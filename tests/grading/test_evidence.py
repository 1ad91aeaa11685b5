"""A verdict needs evidence. Without it the reply is undecided, and the verdict says why."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_llmgrade import grade
from pytest_llmgrade.reports.words import UNDECIDED

STATUS = {"question": "What is the status of bill 310?", "target": "settled"}
STATE = {"question": "Which state is the depot in? Give its code.", "target": "IN"}
RENT = {"question": "What is the rent for flat 12?", "target": 950}
LABEL = {"question": "Is the link safe?", "target": "safe", "kind": "label"}
LABEL["choices"] = ["safe", "harmful"]
STAGE = {"question": "What is the current stage of the lease?", "target": "signed", "kind": "label"}
STAGE["choices"] = ["drafted", "signed", "archived"]
RENTS = "| Flat | Rent |\n|---|---|\n| 11 | ${} |\n| 12 | ${} |\n| 14 | ${} |"


@pytest.mark.parametrize(
    ("item", "reply"),
    [
        (STATUS, "Bill 310 is yet to be settled."),
        (STATUS, "It is partly settled."),
        (STATUS, "It still has to be settled."),
        (STATUS, "Bill 310 will be settled on Friday."),
        (STATUS, "It was settled, but it is now disputed."),
        (STATUS, "Bill 310 is overdue. Bill 311 is settled."),
        (STATUS, "I searched for settled bills and found nothing."),
        (STATUS, "| Bill | Status |\n|---|---|\n| 310 | overdue |\n| 311 | settled |"),
        (STAGE, "The lease can still be signed."),
        (STAGE, "The lease has been signed. The new stage is archived."),
        ({"question": "Is the van free?", "target": "yes"}, "It is out. Reply YES to be called."),
        ({"question": "Is the van in service?", "target": "yes"}, "The van is out of service."),
        (STATE, "The depot is in OH."),
        (STATE, "Come in and ask."),
        (RENT, "It was $950, now $990."),
        (RENT, "The rent went up from $950 to $990 in May."),
        (RENT, "It went from 950 dollars to 900."),
        (RENT, "Flat 14 rents for $950. I have no figure for flat 12."),
        (RENT, RENTS.format(900, 920, 950)),
        (RENT, "The lease shows $950; the portal shows $990."),
        ({"question": "How much did he pay?", "target": 40}, "He refused to pay $40."),
        ({"question": "How many rows loaded?", "target": 40}, "It failed to load 40 rows."),
        ({"question": "Which plan did she buy?", "target": "Gold"}, "She declined to buy Gold."),
        (LABEL, "The link is far from safe."),
        ({"question": "What is tin's symbol?", "target": "Sn"}, "SN"),
        ({"question": "What was the blood pressure?", "target": "135/90"}, "120/80"),
        ({"question": "What was the blood pressure?", "target": "135/90"}, "1.5"),
        ({"question": "What were the sales?", "target": 10}, "They are in the 10-Q."),
        ({"target": "peña", "language": "es"}, "pena"),
        ({"question": "¿Cómo se dice rock en español?", "target": "peña"}, "Se dice pena."),
        ({"target": "020 7946 0321"}, "Ring 020 7946 0312."),
        ({"target": "4 to 1"}, "1:4"),
    ],
)
def test_a_value_that_is_not_the_answer_earns_nothing(item, reply):
    assert not grade(reply, **item).correct


@pytest.mark.parametrize(
    ("item", "reply"),
    [
        (STATUS, "Bill 310 is settled."),
        (STATUS, "Bill 311 is overdue. Bill 310 is settled."),
        (STATUS, "| Bill | Status |\n|---|---|\n| 310 | settled |\n| 311 | overdue |"),
        (STAGE, "The lease has been signed."),
        (STATE, "The depot is in IN."),
        (RENT, "It was $990, now $950."),
        ({"question": "How many rows failed?", "target": 40}, "It failed to load 40 rows."),
        ({"question": "Which plan did she refuse?", "target": "Gold"}, "She refused to buy Gold."),
        ({"target": 49}, "Was $35, now $49"),
        (RENT, "Flat 12 rents for $950."),
        (RENT, RENTS.format(900, 950, 920)),
        (RENT, "| Field | Value |\n|---|---|\n| Flat | 12 |\n| Rent | $950 |"),
        ({"question": "What was the blood pressure?", "target": "135/90"}, "135/90"),
        ({"target": "6/8"}, "3/4"),
        ({"question": "What does she drink it in?", "target": "café"}, "cafe"),
        ({"question": "What is the phone number?", "target": "555-014-2200"}, "(555) 014 2200"),
        ({"target": "4 to 1"}, "4:1"),
        ({"target": "cancelled"}, "Canceled"),
    ],
)
def test_the_same_value_counts_where_it_is_the_answer(item, reply):
    assert grade(reply, **item).correct is True


@pytest.mark.parametrize(
    ("reply", "item", "rule"),
    [
        ("$950 for one, $990 for the other.", RENT, "two_readings"),
        ("Bill 310 looks settled on one screen and open on another.", STATUS, "only_mentioned"),
        (
            "The customer sent the whole amount last week, so nothing remains open on the account.",
            STATUS,
            "other_words",
        ),
        ("$950 million", RENT, "scale_in_doubt"),
    ],
)
def test_an_undecided_verdict_says_why(reply, item, rule):
    verdict = grade(reply, **item)
    assert (verdict.correct, verdict.rule) == (None, rule)
    assert rule in UNDECIDED


@pytest.mark.parametrize(
    "reply", ["It went up from $900 to $920.", "$900 for one, $920 for the other."]
)
def test_a_reply_that_is_wrong_on_every_reading_is_wrong(reply):
    assert grade(reply, **RENT).correct is False


@pytest.mark.parametrize("flat", [7, 60])
def test_the_row_that_was_asked_for_is_found_in_a_long_table(flat):
    rows = "".join(f"| {number} | ${500 + number} |\n" for number in range(1, 120))
    reply, question = f"| Flat | Rent |\n|---|---|\n{rows}", f"What is the rent for flat {flat}?"
    assert grade(reply, 500 + flat, question).correct is not False
    assert grade(reply, 619, question).correct is not True


def test_of_the_questions_own_words_only_the_order_counts():
    question, target = "Sort these: fig oak ash yew elm box", "ash box elm fig oak yew"
    assert grade("The sorted list is:\nash\nbox\nelm\nfig\noak\nyew", target, question).correct
    assert (
        grade("Sorted, they are ash, elm, box, fig, oak, yew.", target, question).correct is False
    )


def test_the_failure_gives_the_reason_and_the_gate_names_the_local_judge(project):
    project.write("s.llm.yaml", "items: [{id: a, input: 'What is the rent?', target: 950}]")
    project.server.answer({"rent": "$950 million"})
    assert "only on another scale" in project.run().text
    gated = project.run("--llm-min=correct=50%")
    assert project.summary["gate"] == "inconclusive"
    assert "--llm-judge=local" in gated.text


FRAMES = st.sampled_from(
    [
        "It was ${old}, now ${new}.",
        "The rent was ${old} until June. It is now ${new}.",
        "Flat 15 is ${old} and flat 12 is ${new}.",
        "Flat 12 is ${new} and flat 15 is ${old}.",
        "It is ${new}, down from ${old}.",
    ]
)


@given(FRAMES, st.lists(st.integers(100, 999), min_size=2, max_size=2, unique=True))
def test_a_rival_is_never_credited_and_the_answer_is_never_called_wrong(frame, amounts):
    old, new = amounts
    reply = frame.format(old=old, new=new)
    assert grade(reply, old, RENT["question"]).correct is not True
    assert grade(reply, new, RENT["question"]).correct is not False
