"""The turn on which a conversation ends is its target, and no model sees it."""

import json

import pytest

from pytest_llmgrade.errors import InputError

from .loading import load

ASKED = [{"role": "user", "content": "Which city?"}]
ANSWER = {"role": "assistant", "content": "Oslo"}
CHAT = [*ASKED, ANSWER]
SHAREGPT = [{"from": "human", "value": "Which city?"}, {"from": "gpt", "value": "Oslo"}]
CALL = {"id": "c", "type": "function", "function": {"name": "find", "arguments": '{"n": 1}'}}
CALLING = {"role": "assistant", "content": "", "tool_calls": [CALL]}
TOOLS = [{"name": "find", "parameters": {"type": "object", "properties": {"n": {}}}}]
CHECKS = {"checks": {"not_contains": "sorry"}}


def table(column, cell):
    return f'{column}\n"{cell.replace(chr(34), chr(34) * 2)}"'


LAYOUTS = {
    "messages": ("d.jsonl", [{"messages": CHAT}], {}),
    "sharegpt": ("d.jsonl", [{"conversations": SHAREGPT}], {}),
    "conversation": ("d.jsonl", [{"Conversation": CHAT}], {}),
    "input": ("d.jsonl", [{"input": CHAT}], {}),
    "named": ("d.jsonl", [{"chosen": CHAT}], {"input": "chosen"}),
    "own checks": ("d.jsonl", [{"messages": CHAT, "c": {"contains": "O"}}], {"checks": "c"}),
    "promptfoo": ("d.jsonl", [{"messages": CHAT, "__expected": "contains: O"}], {}),
    "target beside": ("d.jsonl", [{"messages": CHAT, "target": "Oslo"}], {}),
    "targets beside": ("d.jsonl", [{"messages": CHAT, "targets": ["Oslo"]}], {}),
    "two turns": ("d.jsonl", [{"messages": [*ASKED, ANSWER | {"content": "Oslo?"}, ANSWER]}], {}),
    "system last": ("d.jsonl", [{"messages": [*CHAT, {"role": "system", "content": "End."}]}], {}),
    "json in a table": ("d.csv", table("messages", json.dumps(CHAT)), {}),
    "pandas": ("d.csv", table("input", repr(SHAREGPT)), {}),
}


@pytest.mark.parametrize("keys", [{}, CHECKS, {"pairwise": "It helps."}], ids=str)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_last_turn_is_the_target_and_is_not_sent(tmp_path, layout, keys):
    name, content, fields = LAYOUTS[layout]
    suite = load(tmp_path, name, content, fields=fields, **keys)
    [item] = suite.items
    assert (item.target, suite.variants[0].prompter.messages(item)) == ("Oslo", ASKED)


def test_a_model_that_is_always_wrong_fails_beside_a_check(project):
    project.write_rows("d.jsonl", [{"messages": CHAT}])
    project.write("s.llm.yaml", json.dumps({"dataset": "d.jsonl", **CHECKS}))
    project.server.play("Rome")
    project.run().assert_outcomes(passed=1, failed=1)
    assert project.server.calls[0].body["messages"] == ASKED


def test_calls_are_the_target_beside_a_check(tmp_path):
    rows = [{"messages": [*ASKED, CALLING], "tools": TOOLS}]
    [item], [plain] = (
        load(tmp_path, "d.jsonl", rows, kind="call", **k).items for k in (CHECKS, {})
    )
    assert (item.input, item.target) == (ASKED, plain.target)
    assert "find" in str(item.target)
    result = {"role": "tool", "content": "Oslo", "tool_call_id": "c"}
    row = {"messages": [*ASKED, CALLING, result, ANSWER], "tools": TOOLS, "target": item.target}
    assert load(tmp_path, "e.jsonl", [row], kind="call").items[0].input == ASKED
    with pytest.raises(InputError, match=r"d.jsonl:1: .* a tool call. .* `kind: call`"):
        load(tmp_path, "d.jsonl", rows, **CHECKS)


@pytest.mark.parametrize(
    ("turns", "sent"),
    [
        (ASKED, 1),
        ([*CHAT, {"role": "user", "content": "Sure?"}], 3),
        ([*ASKED, CALLING, {"role": "tool", "content": "1", "tool_call_id": "c"}], 3),
        ([*ASKED, ANSWER | {"content": ""}], 1),
    ],
)
def test_a_conversation_that_awaits_its_answer_is_tested_by_its_checks(tmp_path, turns, sent):
    [item] = load(tmp_path, "d.jsonl", [{"messages": turns}], **CHECKS).items
    assert (item.target, item.input) == (None, turns[:sent])


def test_a_prompt_can_quote_a_conversation_as_text(tmp_path):
    content = table("input", json.dumps(CHAT))
    [item] = load(tmp_path, "d.csv", content, prompt="Sum up: {{ input }}", **CHECKS).items
    assert (item.target, item.input) == (None, json.dumps(CHAT))


def test_checks_do_not_hide_a_misspelt_target_column(tmp_path):
    with pytest.raises(InputError, match=r'unknown column "anser". Did you mean "answer"'):
        load(tmp_path, "d.csv", "input,answer\nq,1", fields={"target": "anser"}, **CHECKS)
