"""A team's own application: what it retrieved, what it did, and replies that a test got itself."""

import json

import pytest

from pytest_llmgrade import (
    InputError,
    assert_tool_called,
    assert_tool_not_called,
    assert_tool_order,
)

from ..judged.conftest import fenced
from ..support.project import json_lines, shared

APP = """
import os
from dataclasses import dataclass

from pytest_llmgrade import Reply

@dataclass
class Document:
    page_content: str
    metadata: dict

def answer(prompt, retriever="good", model="good"):
    n = int(prompt.split()[1])
    found = n if retriever == "good" or n % 3 == 0 else n + 1000
    passage = Document(f"The code of door {found} is {found + 7}.", {"id": f"doc-{found}"})
    code = found + 7 if model == "good" or n % 3 == 0 else 1
    metadata = {"key": os.environ.get("MY_API_KEY"), "steps": {"search"}}
    return Reply(f"The code of door {found} is {code}.", context=[passage], metadata=metadata)
"""


@pytest.fixture
def app(project):
    project.write("app.py", APP)
    rows = [
        {"input": f"Door {n} has which code?", "target": n + 7, "expected_passages": f"doc-{n}"}
        for n in range(100, 130)
    ]
    project.write_rows("doors.jsonl", rows)
    project.write("doors.llm.yaml", "dataset: doors.jsonl\n")
    return "py:app.py:answer"


@pytest.mark.parametrize(
    ("worse", "recall", "when_retrieved"), [("retriever", 1 / 3, 1), ("model", 1, 1 / 3)]
)
def test_a_gate_tells_a_worse_retriever_from_a_worse_model(
    project, app, worse, recall, when_retrieved
):
    project.run("--llm-baseline=base.jsonl", "--llm-update-baseline", model=app)
    rules = "--llm-max-drop=retrieval_recall=20%,correct_when_retrieved=20%,correct=100%"
    assert project.run("--llm-baseline=base.jsonl", rules, model=f"{app},{worse}=bad").ret == 1
    metrics = project.summary["totals"]["metrics"]
    assert metrics["retrieval_recall"] == pytest.approx(recall)
    assert metrics["correct_when_retrieved"] == pytest.approx(when_retrieved)
    failed = [f["sentence"] for f in project.summary["gate_findings"] if f["status"] == "fail"]
    assert ["retrieval_recall" in sentence for sentence in failed] == [worse == "retriever"]


def test_the_record_keeps_context_and_metadata_with_no_key(project, app, monkeypatch):
    monkeypatch.setenv("MY_API_KEY", "sk-0123456789abcdef")
    project.run("--llm-limit=1", model=app)
    [trial] = project.trials().values()
    assert trial["reply"]["metadata"] == {"key": "***", "steps": ["search"]}
    assert trial["reply"]["context"][0]["page_content"].startswith("The code of door")


@pytest.mark.parametrize(
    ("expected", "context", "recall"),
    [
        (["doc-1"], [{"id": "doc-10", "text": "See doc-1."}], 0),
        (["7"], [{"id": 7, "text": "x"}], 1),
        (["refunds take five days"], ["Our policy: Refunds take  five days."], 1),
        (["refunds take five days"], ["Refunds take five daysleeps."], 0),
        (["Open at 9.", "b"], "open at 9", 0.5),
        (["a"], [], 0),
    ],
)
def test_a_passage_is_found_by_its_id_or_its_words(project, expected, context, recall):
    project.write(
        "app.py",
        f"from pytest_llmgrade import Reply\ndef f(p): return Reply('4', context={context!r})",
    )
    project.write_rows("d.jsonl", [{"input": "q", "target": 4, "expected_passages": expected}])
    project.write("s.llm.yaml", "dataset: d.jsonl\n")
    project.run(model="py:app.py:f")
    assert project.summary["totals"]["metrics"]["retrieval_recall"] == recall


@pytest.mark.parametrize("written", ["true", "context"])
def test_grounding_uses_what_each_run_retrieved(project, server, app, written):
    def judge(call):
        claim = fenced(call.prompt, "reply").removeprefix("1. ")
        quote = claim if claim in fenced(call.prompt, "context") else None
        return json.dumps({"claims": [{"sentence": 1, "claim": claim, "quote": quote}]})

    server.script = judge
    project.write("doors.llm.yaml", f"dataset: doors.jsonl\nchecks: {{grounded: {written}}}\n")
    common = f"--llm-judge=openai:j,base_url={server.url}", "--llm-baseline=base.jsonl"
    project.run(*common, "--llm-update-baseline", model=app)
    rules = "--llm-max-drop=grounded=20%,correct=100%,retrieval_recall=100%"
    assert project.run(*common, rules, model=f"{app},retriever=bad").ret == 0
    assert project.run(*common, rules, model=f"{app},model=bad").ret == 1
    assert "grounded" in project.summary["verdict"]


RECORDING = """
import asyncio, os, random
import pytest
from pytest_llmgrade import Reply, assert_reasoning_correct, assert_submitted

def app(n):
    return Reply(f"So the answer is {n + int(os.environ['OFF'])}.", context=["sums"])

async def slowly(n):
    await asyncio.sleep(random.random() / 100)
    return app(n).text

@pytest.mark.parametrize("n", range(10))
def test_sync(llm, n):
    reply = app(n)
    llm.record(f"{n} + 0?", reply, submit="answer_is", expected_passages="sums")
    assert_submitted(reply)
    assert_reasoning_correct(reply, n)

def test_async(llm):
    async def one(n):
        assert_reasoning_correct(await llm.record(f"{n} + 0?", slowly(n)), n)

    async def main():
        await asyncio.gather(*map(one, range(20)))

    asyncio.run(main())
"""


def test_recorded_replies_are_scored_paired_and_gated(project, server, monkeypatch):
    project.write("test_app.py", RECORDING)
    monkeypatch.setenv("OFF", "0")
    project.run("--llm-save=base.jsonl", model="app:v1")
    assert project.totals("trials", "correct", "submitted") == (30, 30, 10)
    assert project.summary["totals"]["metrics"]["retrieval_recall"] == 1
    gate = "--llm-baseline=base.jsonl", "--llm-max-drop=correct=20%"
    assert project.run(*gate, model="app:v2").ret == 0
    assert project.summary["comparisons"][0]["items"] == 30

    monkeypatch.setenv("OFF", "1")
    for stale in (["--llm-resume=base.jsonl", "--llm-save=again.jsonl"], []):
        assert project.run(*gate, *stale, model="app:v1" if stale else "replay:base.jsonl").ret == 1
        assert project.totals("correct") == (0,)
    assert server.calls == []


def test_a_name_alone_cannot_be_asked(project):
    project.numbered_suite(1)
    result = project.run(model="app:v1")
    assert (result.ret, "py:FILE.py:FUNCTION" in result.text) == (10, True)


def call(name, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"role": "assistant", "content": None, "tool_calls": [{"id": "1", "function": function}]}


def test_an_applications_messages_count_under_names_of_their_own(project):
    messages = [call("find", id=7), {"role": "tool", "tool_call_id": "1", "content": "paid"}]
    messages.append({"role": "assistant", "content": "It is paid."})
    project.write("app.py", f"def agent(prompt): return {messages!r}")
    body = """
    from pytest_llmgrade import *

    def test_it(llm):
        reply = llm.ask("Is order 7 paid?")
        assert_tool_called(reply, "find", {"id": 7}, name="looks_up")
        assert_tool_not_called(reply, "find", name="stays_out")
        assert_reasoning_correct(reply, "paid", name="status")
        assert_follows(reply, contains="unpaid", axis="behaviour", name="wording")
    """
    project.write("test_it.py", body)
    rules = "--llm-min=looks_up=1,stays_out=0,wording=0,status=1"
    assert project.run(rules, model="py:app.py:agent").ret == 0
    assert project.run(rules.replace("out=0", "out=1"), model="py:app.py:agent").ret == 1
    assert "stays_out" in project.summary["verdict"]


def test_a_name_that_is_taken_is_refused():
    with pytest.raises(InputError, match="cannot name"):
        assert_tool_called([call("a")], "a", name="passed")


@pytest.mark.usefixtures("outside_a_test")
def test_the_openai_packages_objects_and_the_old_form_of_a_call():
    from openai.types.chat import ChatCompletionMessage

    made = call("refund", amount=5)
    made["tool_calls"][0]["type"] = "function"
    old = {"role": "assistant", "function_call": {"name": "close", "arguments": "{}"}}
    messages = [{"role": "user", "content": "Hi"}, ChatCompletionMessage(**made), old]
    assert assert_tool_order(messages, {"refund": {"amount": 5}}, "close")
    with pytest.raises(AssertionError, match="was not called after"):
        assert_tool_order(messages, "close", "refund")


@pytest.mark.parametrize(
    "messages",
    [
        [],
        ["refund()"],
        [{"type": "function_call", "name": "refund"}],
        [{"role": "assistant", "content": [{"type": "tool_use", "name": "refund"}]}],
        [{"role": "assistant", "tool_calls": [{"name": "refund", "args": {}}]}],
    ],
)
def test_a_call_in_another_form_never_passes_as_none(messages):
    with pytest.raises(InputError):
        assert_tool_not_called(messages, "refund")


@pytest.mark.usefixtures("outside_a_test")
def test_on_real_rollouts():
    [path] = shared("logs/agents").glob("*.json*")
    rollouts = json_lines(path) if path.suffix == ".jsonl" else json.loads(path.read_text())
    seen = 0
    for messages in (rollout["traj"] for rollout in rollouts):
        made = [c["function"] for message in messages for c in message.get("tool_calls") or ()]
        calls = [{each["name"]: json.loads(each["arguments"])} for each in made]
        assert assert_tool_not_called(messages, "no_such_tool")
        if calls:
            assert assert_tool_order(messages, *calls)
            with pytest.raises(AssertionError):
                assert_tool_not_called(messages, made[-1]["name"])
            with pytest.raises(AssertionError):
                assert_tool_order(messages, *calls, calls[0])
        seen += len(calls)
    assert seen > 100
