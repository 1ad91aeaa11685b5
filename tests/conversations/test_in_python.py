"""Conversations in Python tests."""

import pytest

from .conftest import remembering

HEAD = "import pytest\nfrom pytest_llmgrade import *\n\n"
EACH = "@pytest.mark.parametrize('n', range(30))\ndef test_it(llm, n):\n"
GATE = "--llm-baseline=base.jsonl", "--llm-max-drop=correct=20%"

WAYS = {
    "converse": """
    _, last = llm.converse([f"I placed order {n + 1}.", "Which?"])
    assert_reasoning_correct(last, n + 1)
""",
    "chat with the reply": """
    first = llm.ask(said := f"I placed order {n + 1}.")
    turns = zip(("user", "assistant", "user"), (said, first, "Which?"))
    assert_reasoning_correct(llm.chat([{"role": r, "content": c} for r, c in turns]), n + 1)
""",
}
WAYS["chat with its text"] = WAYS["chat with the reply"].replace("first, ", "first.text, ")


@pytest.mark.parametrize("way", WAYS)
def test_it_pairs_by_its_script(project, server, way):
    project.write("test_it.py", HEAD + EACH + WAYS[way])
    server.script = remembering()
    project.run("--llm-baseline=base.jsonl", "--llm-update-baseline")
    assert project.totals("trials", "correct") == (30 if way == "converse" else 60, 30)

    server.script = remembering(acknowledgement="Thanks, I have got that.")
    assert project.run(*GATE).ret == 0
    assert not project.summary["comparisons"][0]["warnings"]
    server.script = remembering(turns=1, acknowledgement="Right.")
    assert project.run(*GATE).ret == 1
    assert "correct" in project.summary["verdict"]


def test_each_turn_has_its_own_assertions_and_can_be_replayed(project, server):
    body = """
def test_it(llm):
    replies = llm.converse(["I placed order 7.", "Which?", "Sure?"], submit="answer_is")
    assert_reasoning_correct(replies[1], 7)
    assert_reasoning_correct(replies[2], 7)
    assert_follows(replies, not_contains="Noted", name="terse")
    assert [m["role"] for m in replies.messages] == ["user", "assistant"] * 3
"""
    project.write("test_it.py", HEAD + body)
    server.script = lambda call: ["Noted.", "So the answer is 7.", "So the answer is 8."][
        call.turn - 1
    ]
    for arguments, model in ((["--llm-save=run.jsonl"], "openai:m"), ([], "replay:run.jsonl")):
        project.run(*arguments, model=model)
        metrics = project.summary["totals"]["metrics"]
        assert [metrics[n] for n in ("turn/2", "turn/3", "terse", "correct")] == [1, 0, 0, 0]
    assert len(server.calls) == 3


def test_the_reply_to_a_scripted_item_is_held_to_every_target(project, server, orders):
    orders(2)
    body = """
@pytest.mark.llm_items("orders.jsonl", submit="answer_is")
def test_it(item, reply):
    assert_submitted(reply)
    assert_reasoning_correct(reply, item.target)
"""
    project.write("test_it.py", HEAD + body)
    assert project.run("test_it.py").ret == 0
    well = remembering()
    server.script = lambda call: "So the answer is 1." if call.turn == 2 else well(call)
    assert project.run("test_it.py").ret == 1
    assert project.totals("submitted", "correct") == (2, 0)
