"""What counts as an agent's answer."""

import json

import pytest

from pytest_llmgrade import Reply, grade

TOOL = {"tool": "submit_answer"}
RESULT = '{"columns": ["id"], "rows": [["USR-100200"]]}'
WHO = "Which agent closed the most cases in the West region? Give the agent's id."
TARGETS = {
    "id": ("USR-100200", WHO),
    "none": ("None", WHO),
    "name": ("Greta Moreau", "Who owns the account Oakdale Power? Give the owner's full name."),
    "month": ("March", "In which month of 2025 were the most cases opened? Give the month's name."),
    "set": (["PRD-111111", "PRD-222222"], "Which products did the account order? Give their ids."),
    "number": (12, "How many cases of High priority has the account ACC-123456 opened in 2025?"),
}
KINDS = {"none": "id", "name": "text"}


def turn(text="", *calls):
    listed = [
        {
            "id": "c",
            "function": {"name": n, "arguments": a if isinstance(a, str) else json.dumps(a)},
        }
        for n, a in calls
    ]
    return {"role": "assistant", "content": text, "tool_calls": listed}


def verdict(task, *turns, finish="stop"):
    looked = turn("", ("run_sql", {"query": "SELECT 'USR-100200'"}))
    transcript = (looked, {"role": "tool", "tool_call_id": "c", "content": RESULT}, *turns)
    last = turns[-1]
    reply = Reply(
        last["content"], finish_reason=finish, tool_calls=last["tool_calls"], transcript=transcript
    )
    target, question = TARGETS[task]
    return grade(reply, target, question, kind=KINDS.get(task, task), submit=TOOL)


@pytest.mark.parametrize(
    ("task", "answer", "correct"),
    [
        ("id", "USR-100200", True),
        ("id", ["USR-100200"], True),
        ("id", "The agent is USR-100200.", True),
        ("id", "USR-100201", False),
        ("id", "USR-100200 or USR-100201", False),
        ("id", "USR-100200, USR-100201", False),
        ("id", "Not USR-100200", False),
        ("id", "None", False),
        ("none", "None", True),
        ("none", None, True),
        ("none", "There is no such agent.", True),
        ("none", "Unknown", False),
        ("none", "I could not determine the agent.", False),
        ("name", "greta moreau", True),
        ("name", "The owner is Greta Moreau.", True),
        ("name", "Greta Moreau or Hugo Walsh", False),
        ("name", "Greta Moreau, Hugo Walsh", False),
        ("month", "March 2025", True),
        ("month", "March, April", False),
        ("month", "January, February, March, April, May, June", False),
        ("month", "April", False),
        ("month", "2025-03", True),
        ("month", "2025-03-01", True),
        ("month", "Mar", True),
        ("month", "2025-01", False),
        ("month", "2025-01-03", False),
        ("set", ["PRD-222222", "PRD-111111"], True),
        ("set", "PRD-222222 and PRD-111111", True),
        ("set", "['PRD-222222', 'PRD-111111']", True),
        ("set", "PRD-222222\nPRD-111111", True),
        ("set", "PRD-111111", False),
        ("set", "PRD-111111, PRD-222222 and the Lyra Router", False),
        ("set", "All products except PRD-111111 and PRD-222222", False),
        ("set", "PRD-111111 or PRD-222222", False),
        ("id", "Agent ID", False),
        ("set", "PRD-111111, PRD-222222, PRD-333333", False),
        ("number", 12.0, True),
        ("number", "12 cases", True),
        ("number", "many", False),
    ],
)
def test_a_submission_is_the_answer_whatever_the_prose_says(task, answer, correct):
    prose = f"The answer is {TARGETS[task][0]}."
    found = verdict(task, turn(prose, ("submit_answer", {"answer": answer})))
    assert (found.submitted, found.correct is True) == (True, correct)


@pytest.mark.parametrize(
    ("task", "words"),
    [
        ("id", "The agent who closed the most cases is USR-100200."),
        ("id", "USR-100200"),
        ("id", "Agent **USR-100200** closed the most cases (41), ahead of USR-300400 (38)."),
        ("id", "I ran:\n```sql\nSELECT id FROM users WHERE id != 'USR-9'\n```\nIt is USR-100200."),
        ("none", "Based on the data, the result is **None**. Let me know if you need more."),
        ("none", "None\n\nLet me know if you need more."),
        ("none", "The agent who closed the most cases in the West region is **None**."),
        ("none", "No agent in the West region has closed any cases."),
        ("none", "There are no closed cases in the West region, so the answer is None."),
        ("name", "The account Oakdale Power is owned by Greta Moreau."),
        ("name", "The owner of the account is **Greta Moreau** (USR-100200)."),
        ("month", "The most cases were opened in March 2025, with 14 cases."),
        ("set", "The account ordered these products:\n- PRD-222222\n- PRD-111111"),
        ("set", "The account ordered PRD-111111 and PRD-222222."),
        ("set", "The ids are `PRD-111111` and `PRD-222222`. Let me know if you need more."),
        ("number", "The account ACC-123456 has opened 12 cases of High priority in 2025."),
    ],
)
def test_an_answer_in_prose_is_correct_but_not_submitted(task, words):
    found = verdict(task, turn(words))
    assert (found.correct, found.cause) == (True, "prose")


@pytest.mark.parametrize(
    ("task", "words"),
    [
        ("id", ""),
        ("id", "Done."),
        ("id", RESULT),
        ("id", f"The query gave {RESULT}"),
        ("id", "<tool_response>USR-100200</tool_response>"),
        ("id", "SELECT count(*) FROM cases WHERE owner_id = 'USR-100200'"),
        ("id", "So the query is:\n```sql\nselect * from cases where owner_id = 'USR-100200'\n```"),
        ("id", 'get_record(id="USR-100200")'),
        ("id", '<tool_call>{"name": "get_record", "arguments": {"id": "USR-100200"}}</tool_call>'),
        ("id", "Next I will look at the cases of USR-100200."),
        ("id", "I could not verify the cases of USR-100200."),
        ("id", "The agents are USR-100200, USR-300400 and USR-500600."),
        ("none", ""),
        ("none", "I could not find the agent."),
        ("none", "I'm sorry, but I couldn't find any data on the West region."),
        ("none", "There is no column named region, so the query failed."),
        ("none", "There is no such table as agents. Could you give me the schema?"),
        ("none", "No results were returned because of an error in the query."),
        ("none", "The query failed, so the result is None."),
        ("none", "If nobody matches, it is None."),
        ("none", "Her manager is None."),
        ("none", "None of my queries worked."),
        ("none", "There is no tool that gives the number of closed cases."),
        ("name", "I will look up Greta Moreau next."),
        ("month", "April had the most cases, followed by March."),
        ("set", "I'm sorry, but I can't retrieve PRD-111111 and PRD-222222."),
        ("number", "SELECT count(*) FROM cases LIMIT 12"),
    ],
)
def test_a_query_a_result_or_giving_up_is_no_answer(task, words):
    found = verdict(task, turn(words))
    assert (found.submitted, found.correct is True, found.lenient is True) == (False, False, False)


@pytest.mark.parametrize(
    "words",
    [
        'submit_answer(answer="USR-100200")',
        'submit_answer("USR-100200")',
        "submit_answer: USR-100200",
        '{"name": "submit_answer", "arguments": {"answer": "USR-100200"}}',
        '```json\n{"name": "submit_answer", "parameters": {"answer": "USR-100200"}}\n```',
        "<function=submit_answer><parameter=answer>USR-100200</parameter></function>",
        "<submit_answer>USR-100200</submit_answer>",
    ],
)
def test_a_call_written_as_text_is_malformed(words):
    for found in (verdict("id", turn(words)), grade(words, "USR-100200", submit=TOOL)):
        assert (found.correct, found.cause) == (True, "malformed")


@pytest.mark.parametrize(
    "arguments",
    [
        '{"answer": "USR-100200"',
        "USR-100200",
        {"id": "USR-100200"},
        {"answer": "USR-100200", "a": 1},
    ],
)
def test_a_broken_submission_is_read_unless_the_model_then_says_otherwise(arguments):
    broken = turn("", ("submit_answer", arguments))
    found = verdict("id", broken, turn("I have submitted it."))
    assert (found.correct, found.cause) == (True, "malformed")
    assert verdict("id", broken, turn("No, it is USR-300400.")).correct is not True


def test_an_answer_stated_while_still_at_work_counts_only_when_lenient():
    working = turn("The answer is USR-100200. Let me double-check.", ("run_sql", {"query": "x"}))
    found = verdict("id", working, finish="out_of_turns")
    assert (found.correct, found.lenient, found.cause) == (False, True, "out_of_turns")


def test_ids_in_a_set_keep_their_letter_case():
    target = ["005Wt000003NJZh", "005Wt000003NJab"]
    assert grade("005Wt000003NJab, 005Wt000003NJZh", target, kind="set").correct
    assert not grade("005Wt000003NJAB, 005Wt000003NJZh", target, kind="set").correct


@pytest.mark.parametrize(
    ("answer", "correct"), [("40.54%", True), ("40.6", False), ("0.43", False)]
)
def test_a_tolerance_is_in_the_targets_own_scale(answer, correct):
    assert bool(grade(answer, "40.5", "What percentage were won?", tolerance=0.05)) is correct


def test_a_pair_of_names_is_no_answer_in_free_text_either():
    assert grade("March, April", "March", "In which month?", kind="text").correct is not True
    assert grade("Oslo, Norway", "Oslo", "In which city is it?").correct
