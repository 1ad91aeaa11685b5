import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openai.types.responses import Response, ResponseInputParam, ToolParam
from pydantic import TypeAdapter

from pytest_llmgrade import Reply
from pytest_llmgrade.models.thinking import settle
from pytest_llmgrade.models.written_calls import STYLES, with_calls

from ..support.server import Raw, failure, said, submitted

REASONING = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "c2VjcmV0"}


def response(name, arguments):
    call = {"type": "function_call", "call_id": f"c_{name}", "name": name, "arguments": arguments}
    body = {"id": "r", "created_at": 0, "model": "m", "object": "response", "status": "completed"}
    body |= {"parallel_tool_calls": True, "tool_choice": "auto", "tools": []}
    body["output"] = [REASONING, call]
    Response.model_validate(body)
    return Raw(body=body)


def responses_only(call):
    if call.path.endswith("/chat/completions"):
        return failure(
            400, "Function tools with reasoning_effort are not supported. Use /v1/responses."
        )
    if "temperature" in call.body:
        return failure(
            400, "Unsupported parameter: 'temperature' is not supported with this model."
        )
    if len(call.body["input"]) == 1:
        return response("price", '{"item": "tea"}')
    return response("submit_answer", '{"answer": "8"}')


def test_a_server_that_refuses_tools_with_reasoning_gets_the_responses_api(project, server, cafe):
    cafe(tools="shop.py:price")
    server.script = responses_only
    project.run().assert_outcomes(passed=2)
    body = server.calls[-1].body
    result = {"type": "function_call_output", "call_id": "c_price", "output": '{"price":3}'}
    assert body["input"][1:] == [*response("price", '{"item": "tea"}').body["output"], result]
    assert (body["store"], body["include"]) == (False, ["reasoning.encrypted_content"])
    TypeAdapter(ResponseInputParam).validate_python(body["input"])
    TypeAdapter(list[ToolParam]).validate_python(body["tools"])


@pytest.mark.parametrize(
    ("name", "path"),
    [("gpt-5.6", "responses"), ("o4-mini", "responses"), ("gpt-4o", "chat/completions")],
)
def test_openais_reasoning_models_get_it_at_once(project, server, cafe, monkeypatch, name, path):
    cafe()
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    server.script = responses_only
    project.run(model=f"openai:{name}")
    assert server.calls[0].path == f"/v1/{path}"


def test_reasoning_that_uses_up_the_tokens_is_a_cut_off(project, server, cafe):
    cafe()
    cut = {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}
    server.script = lambda call: Raw(body={**cut, "output": [REASONING]})
    project.run("--llm-nudge", model="openai:m,api=responses")
    assert project.totals("causes") == ({"truncated": 1},)
    assert REASONING not in server.calls[1].body["input"]


def test_a_call_that_the_server_keeps_to_itself_is_malformed(project, server, cafe):
    cafe()
    server.play(said(None, "function_call_filter: MALFORMED_FUNCTION_CALL"))
    project.run()
    assert project.totals("errors", "causes") == (0, {"malformed": 1})


def test_a_server_without_tools_stops_the_run_and_names_the_way_out(project, server, cafe):
    cafe(count=5)
    server.play(failure(400, '"auto" tool choice requires --enable-auto-tool-choice'))
    assert ",tools=text" in project.run().text


@pytest.mark.parametrize("setting", ["tools=text", "api=completions"])
def test_the_text_protocol(project, server, cafe, setting):
    cafe("system: Be exact.", tools="shop.py:price")
    turns = iter(
        [
            '<tool_call>{"name": "price", "arguments": {"item": "tea"}}</tool_call>\n'
            '<tool_response>99</tool_response><tool_call>{"name": "submit_answer", "arguments": '
            '{"answer": "99"}}</tool_call>',
            '<think><tool_call>{"name": "price"}</tool_call></think>'
            '<tool_call>{"name": "submit_answer", "arguments": {"answer": "8"}}',
        ]
    )
    server.script = lambda call: next(turns)
    project.run(model=f"openai:m,{setting}").assert_outcomes(passed=2)
    sent = json.dumps(server.calls[1].body)
    assert "tools" not in server.calls[1].body
    assert "Be exact.\\n\\nYou can use these tools" in sent
    assert server.calls[1].prompt.endswith('<tool_response>{"price":3}</tool_response>')
    assert "99" not in sent


def test_a_sampled_agent_draws_anew_in_each_turn(project, server, cafe):
    cafe("generate: {temperature: 1}")
    server.play(submitted(""), submitted(8))
    project.run()
    assert len({call.body["seed"] for call in server.calls}) == 2


SCHEMA = {"properties": {"q": {"type": "string"}, "n": {"type": "integer"}}}
ARGUMENTS = '{"q": "007", "n": 2}'


def read(style, text):
    tools = [{"function": {"name": "find", "parameters": SCHEMA}}]
    return with_calls(settle(Reply(text)), STYLES[style], tools)


@pytest.mark.parametrize(
    ("style", "text"),
    [
        ("tagged", f'<tool_call>\n{{"name": "find", "arguments": {ARGUMENTS}}}\n</tool_call>'),
        ("tagged", f'<tool_call>{{"name": "find", "arguments": {json.dumps(ARGUMENTS)}}}'),
        (
            "tagged",
            "<tool_call>\n<function=find>\n<parameter=q>\n007\n</parameter>\n"
            "<parameter=n>\n2\n</parameter>\n</function>\n</tool_call>",
        ),
        ("granite-3", f'<|tool_call|>[{{"name": "find", "arguments": {ARGUMENTS}}}]'),
        ("mistral", f"[TOOL_CALLS]find[ARGS]{ARGUMENTS}"),
        ("mistral", f'[TOOL_CALLS] [{{"name": "find", "arguments": {ARGUMENTS}, "id": "a"}}]'),
        ("gemma", '<|tool_call>call:find{q:<|"|>007<|"|>,n:2}<tool_call|>'),
        ("gemma", "<start_function_call>call:find{q:<escape>007<escape>,n:2}"),
        (
            "gpt-oss",
            "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>commentary "
            f"to=functions.find <|constrain|>json<|message|>{ARGUMENTS}",
        ),
        (
            "kimi",
            f"<|tool_call_begin|>functions.find:0<|tool_call_argument_begin|>{ARGUMENTS}"
            "<|tool_call_end|>",
        ),
        ("llama", f'{{"name": "find", "parameters": {ARGUMENTS}}}'),
        ("python", "[find(q='007', n=2)]"),
    ],
)
def test_each_familys_calls(style, text):
    reply = read(style, text)
    assert [(call.name, call.arguments) for call in reply.calls] == [("find", {"q": "007", "n": 2})]
    assert reply.text == ""


def test_a_broken_call_keeps_its_name_and_its_neighbours():
    reply = read(
        "tagged",
        'First.<tool_call>{"name": "find", "arguments": {q}}</tool_call>'
        '<tool_call>{"name": "find", "arguments": {}}</tool_call>',
    )
    assert [(call.name, call.arguments) for call in reply.calls] == [("find", None), ("find", {})]
    assert reply.text == "First."


PIECES = [
    *("<tool_call>", "</tool_call>", "[TOOL_CALLS]", "[ARGS]", "<|tool_call>", "call:", '<|"|>'),
    *(
        "<function=",
        "<parameter=",
        "</parameter>",
        "to=functions.",
        "<|message|>",
        "<|python_tag|>",
    ),
    *('{"name": ', '"arguments": ', '"find"', "find", "[find(", "q=", "null", "1", "{1, 2}", "**"),
    *'{}[]()>,:"\n ',
]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_no_text_breaks_a_parser(text):
    for style in STYLES:
        for call in read(style, text).calls:
            assert isinstance(call.name, str)
            assert (
                call.arguments is None or json.loads(call.written, strict=False) == call.arguments
            )
