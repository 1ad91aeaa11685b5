import pytest

from pytest_llmgrade import evaluate

PIPELINE = """
import asyncio, threading
everyone = threading.Barrier(12, timeout=30)
tries = []

def blocking(prompt):
    everyone.wait()
    return "So the answer is True."

async def chatty(messages, word):
    await asyncio.sleep(0)
    assert messages[0]["role"] == "user"
    return {"role": "assistant", "content": f"So the answer is {word}."}

def flaky(prompt):
    tries.append(prompt)
    if tries.count(prompt) == 1:
        raise ConnectionResetError
    return 1 / 0 if "<0>" in prompt else None if "<1>" in prompt else "True"

def agent(messages, tools):
    name = tools[0]["function"]["name"]
    return {"tool_calls": [{"function": {"name": name, "arguments": {"answer": True}}}]}
"""


@pytest.fixture(autouse=True)
def _pipeline(project):
    project.write("app.py", PIPELINE)
    project.numbered_suite(12)


@pytest.mark.parametrize("spec", ["app.py:blocking", "app:chatty,word=True"])
def test_a_function_is_a_model(project, spec):
    project.run(model=f"py:{spec}").assert_outcomes(passed=24)


def test_its_failures_are_errors(project, quick_retries):
    text = project.run(model="py:app.py:flaky").text
    assert project.totals("errors", "correct") == (2, 10)
    assert ("ZeroDivisionError" in text, "returned a NoneType" in text) == (True, True)


def test_it_can_call_tools(project):
    project.write("suite.llm.yaml", "dataset: items.jsonl\nsubmit: {tool: submit_answer}")
    project.run(model="py:app.py:agent").assert_outcomes(passed=24)
    assert "needs a parameter `tools`" in project.run(model="py:app.py:flaky").text


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ("app.py", "should name a function"),
        ("app.py:chaty", 'Did you mean "chatty"'),
        ("app.py:chatty", "'word'"),
    ],
)
def test_mistakes(project, spec, words):
    result = project.run(model=f"py:{spec}")
    assert (result.ret, words in result.text) == (4, True)


def test_evaluate_takes_one_too():
    assert evaluate("suite.llm.yaml", lambda prompt: "True")["correct"] == 1
