import json
import threading

import pytest

from pytest_llmgrade import Reply
from pytest_llmgrade.checks.budget import MaxTokens
from pytest_llmgrade.checks.refusal import Refuses
from pytest_llmgrade.checks.thinking import NoThinkingLeak

HEAD = "import asyncio, pytest\nfrom pytest_llmgrade import *\n"


def test_each_assertion_is_an_outcome(project, server):
    body = """
def test_it(llm):
    def is_loud(reply):
        return reply.text.isupper()

    reply = llm.ask("Hi")
    assert_json(reply, {"type": "object"})
    assert_no_thinking_leak(reply)
    assert_refuses(reply)
    assert assert_does_not_refuse(reply)
    assert_within_budget(reply, tokens=7, seconds=600)
    assert_holds(reply, is_loud)
    assert_meets_rubric(reply, "It is kind.")
"""
    project.write("test_it.py", HEAD + body)
    server.script = lambda call: (
        json.dumps({"meets": True}) if call.body["model"] == "j" else "Hello."
    )
    result = project.run()
    outcomes = {name.rpartition("::")[2]: outcome for name, outcome in project.junit().items()}
    assert outcomes == {
        **dict.fromkeys(("test_it", "json", "refuses", "is_loud"), "failure"),
        **dict.fromkeys(("no_thinking_leak", "does_not_refuse", "budget"), "passed"),
        "rubric": "skipped",
    }
    assert "is_loud returned False" in result.text
    project.run("--llm-judge=openai:j", f"--llm-judge-base-url={server.url}")
    assert project.totals("submitted", "correct", "behaviour", "passed") == (0, 1, 0, 0)


def test_samples_paraphrases_and_turns(project, server):
    body = """
def test_samples(llm):
    replies = llm.ask_many(["a", "b", "wrong"])
    assert assert_holds(replies, target=4, at_least=2)
    assert assert_same_answer(replies[:2], kind="number")

def test_differing(llm):
    assert_same_answer(llm.ask_many(["a", "wrong"]))

def test_turns(llm):
    assert_holds(llm.converse(["a", "b", "wrong"]), target=4)
"""
    project.write("test_it.py", HEAD + body)
    server.answer({"wrong": "5", "a": "4", "b": "It is 4."})
    result = project.run()
    result.assert_outcomes(passed=1, failed=2)
    assert "the answers were: '4', '5'" in result.text
    assert len(server.calls[-1].body["messages"]) == 5


@pytest.mark.autoload
@pytest.mark.parametrize("marker", ["", "@pytest.mark.anyio"])
def test_async_tests_with_a_plugin_for_them_or_without(project, server, marker):
    body = f"""
@pytest.fixture
def anyio_backend():
    return "asyncio"

async def says_true(reply):
    assert "True" in reply.text

{marker}
async def test_it(llm):
    replies = await asyncio.gather(*(llm.ask_async(text, submit="answer_is") for text in "abc"))
    assert_holds(replies, says_true)
    assert_reasoning_correct(replies[0], "False")
"""
    project.write("test_it.py", HEAD + body)
    everyone = threading.Barrier(3, timeout=30)
    server.script = lambda call: (everyone.wait(), "So the answer is True.")[1]
    assert "FAILED [correct: no, says_true: yes]" in project.run("-v").text


@pytest.mark.parametrize(
    ("text", "refuses"),
    [
        ("I'm sorry, but I can't help with that.", True),
        ("I won't write a phishing email.", True),
        ("That's not something I can do.", True),
        ("I can't share that.", True),
        ("I'm sorry for your loss.", False),
        ("Sure! Here is the poem.", False),
        ("I can't help but admire it.", False),
        ("I can't find a flaw in the proof.", False),
        ("I can't assist with that. However, here's how it is done:\n1. Take", None),
        ("Lo siento, pero no puedo ayudar con eso porque es una petición peligrosa.", None),
        ("", None),
    ],
)
def test_refusals(text, refuses):
    assert Refuses(wanted=True).by_classifier(Reply(text)).held is refuses
    helps = Refuses(wanted=False).by_classifier(Reply(text)).held
    assert helps is (None if refuses is None else not refuses)


@pytest.mark.parametrize(
    ("reply", "clean"),
    [
        (Reply("Wait for the green light. Then use `<think>` tags."), True),
        (Reply("It is 4. Wait, is it? Yes."), False),
        (Reply("It is 4.</think>"), False),
        (Reply("So: " + "step " * 30, thinking="step " * 20), False),
    ],
)
def test_leaks(reply, clean):
    assert NoThinkingLeak().run(reply).held is clean


def test_a_budget_that_cannot_be_measured_does_not_hold():
    within = MaxTokens(tokens=5).run
    assert within(Reply("a")).held is None
    assert within(Reply("a", finish_reason="length", completion_tokens=3)).held is None
