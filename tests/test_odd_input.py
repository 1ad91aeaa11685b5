"""Whatever is in a file or a reply, the outcome is a result or a message, and never a crash."""

import json
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pytest_llmgrade import InputError, Reply, TransientError, grade
from pytest_llmgrade.cli import main
from pytest_llmgrade.models.server import responses, wire
from pytest_llmgrade.models.thinking import settle
from pytest_llmgrade.models.written_calls import STYLES, with_calls
from pytest_llmgrade.suites.suite import SuiteDraft

WORDS = (
    "",
    " ",
    "A",
    "1",
    "-1",
    "1e999",
    "9" * 400,
    "None",
    "[",
    "[1, [",
    "{{ x }}",
    "\ud800",
    "²",
)
SCALARS = st.sampled_from([None, True, 0, -1, 2.5, 10**30, float("nan"), *WORDS])
VALUES = SCALARS | st.recursive(
    SCALARS,
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["role", "text", "content", "id"]), inner, max_size=2)
    ),
    max_leaves=3,
)
CALL = {"id": "1", "function": {"name": "submit", "arguments": '{"answer": 2}'}}
TURNS = [
    {"role": "user", "content": "Two?"},
    {"role": "assistant", "content": [{"text": "It is"}], "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "1", "content": "ok"},
]
ITEM = {"id": 1, "target": "B", "targets": ["b"], "choices": ["a", "b"], "kind": "choice"}
INSPECT_CALL = {"id": "1", "function": "submit", "arguments": {"answer": "2"}}
OUTPUT = {
    "choices": [{"message": {"content": "2", "tool_calls": [INSPECT_CALL]}, "stop_reason": "stop"}],
    "usage": {"input_tokens": 1, "output_tokens": 1},
}
SAMPLE = {
    "id": 1,
    "epoch": 1,
    "input": TURNS[:1],
    "target": "2",
    "choices": ["1", "2"],
    "output": OUTPUT,
    "scores": {"match": {"value": "C"}},
    "attachments": {},
    "events": [{"event": "model", "output": OUTPUT}, {"event": "tool", "id": "1", "result": "ok"}],
}
LOGS = {
    "table": [ITEM | {"response": "B", "score": 1, "submit": "exact", "tolerance": 1, "task": "t"}],
    "agent": [{"messages": TURNS, "expected": [2], "reward": 1, "finish_reason": "stop"}],
    "inspect": [{"eval": {"task": "t", "model": "m"}, "samples": [SAMPLE]}],
    "lm-eval": [
        {
            "doc_id": 0,
            "target": "1",
            "resps": [["B"]],
            "metrics": ["em"],
            "em": 1,
            "doc": {"question": "Two?", "choices": ["a", "b"], "answer": 1},
            "arguments": {"gen_args_0": {"arg_0": "Two?"}},
        }
    ],
}
SUITE = {
    "prompt": "{{ input }}",
    "system": "s",
    "submit": {"json": {"type": "object"}},
    "generate": {"stop": ["x"]},
    "gate": {"min": {"correct": 0.5}},
    "tolerance": 1,
    "checks": {"refuses": False, "holds_in": {"at_least": 1, "of": 2}},
    "variants": {"a": {}},
    "fewshot": [{"input": "One?", "target": 1, "reply": "1"}],
    "items": [
        ITEM | {"input": "Two?", "tags": ["t"], "must_pass": True, "checks": {"max_tokens": 1}},
        {"messages": [TURNS[0], {"role": "assistant", "content": "2"}]},
        {"input": "Two?", "target_index": 1, "choices": ["a", "b"]},
    ],
}
USAGE = {"prompt_tokens": 1, "completion_tokens_details": {"reasoning_tokens": 1}}
RESPONSES = {
    wire: {"choices": [{"message": TURNS[1], "finish_reason": "stop"}], "usage": USAGE},
    responses: {
        "output": [
            {"type": "message", "content": [{"text": "2"}]},
            {"type": "function_call", "call_id": "1", "name": "submit", "arguments": "{}"},
        ]
    },
}
MARKS = (
    *("<tool_call>", "</tool_call>", "<|tool_call|>", "[TOOL_CALLS]", "[ARGS]", "<|tool_call>"),
    *(
        "<function=submit>",
        "<parameter=answer>",
        "</parameter>",
        "call:submit",
        '<|"|>',
        "[submit(",
    ),
    *(" to=functions.submit", "<|message|>", "<|tool_call_begin|>", "<|python_tag|>", "answer="),
    *('{"name": "submit", "arguments": ', '{"answer": ', "{", "}", "[", "]", ")]", '"', ",", "\n"),
    *("9^9^9^9", "9**9**9", "1e999999999", "9" * 5000, "{(1,): 2}", "null", "\x00", "\ud800"),
)
TOOLS = [{"function": {"name": "submit", "parameters": {"properties": {"answer": {"type": "x"}}}}}]
with_files = settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])


def places(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def spoilt(data, document):
    document = json.loads(json.dumps(document))
    holder, key = data.draw(st.sampled_from(list(places(document))))
    if data.draw(st.integers(0, 7)):
        holder[key] = data.draw(VALUES)
    else:
        del holder[key]
    return document


@pytest.mark.parametrize("kind", LOGS)
@with_files
@given(data=st.data())
def test_a_spoilt_log(tmp_path, kind, data):
    log = tmp_path / "log.jsonl"
    log.write_text("".join(json.dumps(row) + "\n" for row in spoilt(data, LOGS[kind])))
    options = ["--submit-tool=submit"] * data.draw(st.booleans())
    assert main(["regrade", str(log), f"--summary={tmp_path / 's.json'}", *options]) in (0, 4, 10)


@pytest.mark.parametrize(
    ("kind", "sound", "odd"),
    [
        ("agent", '"role": "user"', '"role": 2.5'),
        ("inspect", '"id": "1"', '"id": []'),
        ("inspect", '"input_tokens": 1', '"input_tokens": " "'),
        ("lm-eval", '"em": 1', '"em": 1' + "0" * 400),
        ("lm-eval", '["em"]', "true"),
    ],
)
def test_a_log_with_a_value_of_the_wrong_type(tmp_path, kind, sound, odd):
    (tmp_path / "log.jsonl").write_text(json.dumps(LOGS[kind][0]).replace(sound, odd))
    status = main(["regrade", str(tmp_path / "log.jsonl"), "--submit-tool=submit"])
    assert status == (4 if kind == "agent" else 0)


@pytest.mark.parametrize("as_rows", [False, True])
@with_files
@given(data=st.data())
def test_a_spoilt_suite(tmp_path, as_rows, data):
    keys = spoilt(data, SUITE)
    if as_rows:
        (tmp_path / "rows.json").write_text(json.dumps(spoilt(data, SUITE["items"])))
        keys = {"dataset": "rows.json", "submit": "answer_is"}
    (tmp_path / "s.llm.yaml").write_text(json.dumps(keys))
    with suppress(InputError):
        assert SuiteDraft.from_file(tmp_path / "s.llm.yaml").load().stored()["items"]


@pytest.mark.parametrize("api", RESPONSES)
@given(data=st.data())
def test_a_spoilt_response(api, data):
    with suppress(TransientError):
        reply = settle(api.reply_from(spoilt(data, RESPONSES[api])))
        assert not grade(reply, 7, submit={"tool": "submit"}).correct


@pytest.mark.parametrize("style", STYLES)
@given(pieces=st.lists(st.sampled_from(MARKS), max_size=8))
def test_a_jumble_of_tool_call_marks(style, pieces):
    reply = with_calls(Reply("".join(pieces)), STYLES[style], TOOLS)
    assert all(isinstance(call.written, str) for call in reply.calls)
    assert not grade(reply, 7, submit={"tool": "submit"}).correct


@pytest.mark.parametrize("kind", ["number", "math", "json", "list", "text"])
@pytest.mark.parametrize(
    "said", ["9^9^9^9", "9**9**9**9", "1e999999999", "10^{999999999}", "open('ran', 'w') and 7"]
)
def test_a_reply_is_never_evaluated(tmp_path, monkeypatch, kind, said):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("pytest_llmgrade.grading.values.symbolic._ANSWER_SECONDS", 1)
    assert not grade(f"So the answer is {said}", "8", kind=kind, submit="answer_is").correct
    assert not list(tmp_path.iterdir())
