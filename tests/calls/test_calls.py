import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_llmgrade import Reply, grade

from ..support.server import called, failure, said

WEATHER = {
    "name": "get_weather",
    "description": "Today's weather.",
    "parameters": {
        "type": "object",
        "properties": {
            "city": {"type": "string"},
            "days": {"type": "integer"},
            "unit": {"type": "string", "default": "celsius"},
        },
        "required": ["city"],
    },
}
TIME = {"name": "get_time", "parameters": {"type": "object", "properties": {"city": {}}}}
ARGUMENTS = {"city": "Paris", "days": 2}
TARGET = {"name": "get_weather", "arguments": ARGUMENTS}
AS_JSON = json.dumps(TARGET)


def weather(**changes):
    return "get_weather", ARGUMENTS | changes


def run(project, replies, target=TARGET, *arguments):
    project.write("tools.json", json.dumps([WEATHER, TIME]))
    rows = [{"id": name, "input": f"<{name}>", "target": target} for name in replies]
    project.write_rows("items.jsonl", rows)
    project.write("suite.llm.yaml", "dataset: items.jsonl\ntools: tools.json\n")
    project.server.answer({f"<{name}>": reply for name, (reply, *_) in replies.items()})
    result = project.run(*arguments)
    found = {
        name: (line["verdict"]["submitted"], line["verdict"]["correct"])
        for name, line in project.trials().items()
    }
    assert found == {name: tuple(wanted) for name, (_, *wanted) in replies.items()}
    return result


def test_a_real_call_is_submitted_right_or_wrong(project, server):
    run(
        project,
        {
            "right": (called(weather()), True, True),
            "any_case": (called(weather(city=" paris", days=2.0)), True, True),
            "its_default": (called(weather(unit="celsius")), True, True),
            "not_its_default": (called(weather(unit="kelvin")), True, False),
            "value": (called(weather(city="Rome")), True, False),
            "type": (called(weather(days="2")), True, False),
            "invented": (called(weather(fast=True)), True, False),
            "missing": (called(("get_weather", {"city": "Paris"})), True, False),
            "tool": (called(("get_time", ARGUMENTS)), True, False),
            "twice": (called(weather(), weather()), True, False),
            "words_differ": (called(weather(city="Rome"), text=AS_JSON), True, False),
            "nearly_json": (called(("get_weather", "{'city': 'Paris', 'days': 2,}")), False, True),
            "broken": (called(("get_weather", '{"city": "Par')), False, False),
        },
    )
    assert (
        'reason:   get_weather: city is "Rome", expected "Paris"'
        in project.path.joinpath("junit.xml").read_text()
    )
    assert len(server.calls) == 13
    assert server.calls[0].body["tools"][0] == {"type": "function", "function": WEATHER}


WRITTEN = [
    AS_JSON,
    f"I will call:\n```json\n{AS_JSON}\n```",
    f"<tool_call>\n{AS_JSON}\n</tool_call>",
    f"[TOOL_CALLS][{AS_JSON}]",
    str(TARGET),
    json.dumps({"tool_calls": [{"function": TARGET | {"arguments": json.dumps(ARGUMENTS)}}]}),
    json.dumps({"tool": "get_weather", "parameters": ARGUMENTS}),
    json.dumps({"function": "get_weather", **ARGUMENTS}),
    json.dumps({"get_weather": ARGUMENTS}),
    f"Action: get_weather\nAction Input: {json.dumps(ARGUMENTS)}",
    f"Call `get_weather` with the arguments {json.dumps(ARGUMENTS)}.",
    f"<function=get_weather>{json.dumps(ARGUMENTS)}</function>",
    '[get_weather(city="Paris", days=2)]',
    "Run `get_weather('Paris', 2)` (it is quick).",
    f"functions.get_weather({json.dumps(ARGUMENTS)})",
    '```python\ncity = "Paris"\nprint(get_weather(city, days=2))\n```',
    f"get_weather(city, days) does it. So: get_weather('Paris', 2), that is {AS_JSON}",
    "Don't use get_time(city='Paris'). Use get_weather(city='Paris', days=2).",
    f"<think>get_time('Rome')?</think>{AS_JSON}",
]
NO_CALL = [
    "None of the tools can do that.",
    "The tool get_weather() needs a city.",
    "<p>As 1 < 2, get_weather is of no use here.</p>",
    "get_weather(city: str, days: int) gives the weather.",
    "I cannot call get_weather('Paris', 2) for this.",
    "def get_weather(city, days):\n    return 1\n\nget_weather('Paris', 2)",
    f"I have this tool: {json.dumps(WEATHER)}",
    f"<think>{AS_JSON}</think>It is sunny.",
    json.dumps({"name": "Ann", "city": "Paris"}),
]


def test_a_call_in_text_is_correct_but_not_submitted(project):
    replies = {f"right{at}": (text, False, True) for at, text in enumerate(WRITTEN)}
    wrong = [text.replace("Paris", "Rome") for text in WRITTEN]
    wrong += [
        *NO_CALL,
        "get_weather('Paris', 2) or get_weather('Paris', 3)",
        "get_weather('Paris', 2, 'celsius', 4)",
    ]
    run(project, replies | {f"wrong{at}": (text, False, False) for at, text in enumerate(wrong)})


def test_where_no_tool_fits_any_call_is_wrong(project):
    replies = {f"words{at}": (text, True, True) for at, text in enumerate(NO_CALL)}
    replies |= {f"written{at}": (text, False, False) for at, text in enumerate(WRITTEN)}
    replies |= {
        "real": (called(weather()), True, False),
        "empty": ("", False, False),
        "cut_off": (said("Let me see which", "length"), False, False),
        "begun": (AS_JSON[:-9], False, False),
        "unknown_tags": ("<function=get_weather>\n<parameter=city>Paris", False, False),
        "attribute": ('<x:invoke name="get_weather">\n<x:p name="city">Paris', False, False),
        "braces": ("call:get_weather{city:Paris,days:2}", False, False),
        "begun_in_tags": ("<tool_call>get it", False, False),
        "invented": ('{"name": "search", "arguments": {"q": "x"}}', False, False),
    }
    run(project, replies, [])


def test_several_calls_pair_off_in_any_order(project):
    either = {"name": "get_weather", "arguments": {"city": {"any_of": ["Paris", "Rome"]}}}
    paris, rome = (("get_weather", {"city": city}) for city in ("Paris", "Rome"))
    replies = {
        "one_way": (called(paris, rome), True, True),
        "the_other": (called(rome, paris), True, True),
        "twice": (called(rome, rome), True, False),
        "half": (called(paris), True, False),
        "written": ("[get_weather('Paris'), get_weather('Rome')]", False, True),
    }
    run(project, replies, [either, {"name": "get_weather", "arguments": {"city": "Paris"}}])


@pytest.mark.parametrize(
    ("wanted", "arguments", "is_right"),
    [
        ({"a": {"any_of": [1, 2], "optional": True}}, {}, True),
        ({"a": {"any_of": [1, 2]}}, {}, False),
        ({"a": {"any": True}}, {"a": [3]}, True),
        ({"a": {"any": True}}, {}, False),
        ({"a": 1}, {"a": True}, False),
        ({"a": False}, {"a": 0}, False),
        ({"a": None}, {"a": None}, True),
        ({"a": [1, 2]}, {"a": [2, 1]}, False),
        ({"a": [{"b": {"any_of": ["x", "y"]}}]}, {"a": [{"b": "Y"}]}, True),
        ({"a": {"b": 1}}, {"a": {"b": 1, "c": 2}}, False),
        ({"a": "1.5"}, {"a": "15"}, False),
    ],
)
def test_arguments(wanted, arguments, is_right):
    reply = Reply("", tool_calls=[{"function": {"name": "f", "arguments": json.dumps(arguments)}}])
    assert grade(reply, {"name": "f", "arguments": wanted}, kind="call").correct is is_right


@given(st.lists(st.sampled_from([*WRITTEN, *NO_CALL, *"{}[]()'\"", "get_weather"]), max_size=6))
def test_no_text_is_right_for_a_city_that_it_does_not_name(parts):
    target = {"name": "get_weather", "arguments": ARGUMENTS | {"city": "Oslo"}}
    assert grade("".join(parts), target, kind="call").correct is False


def test_each_item_has_its_own_tools_in_a_table(project, server):
    tools = json.dumps(
        [{"name": "zip", "input_schema": {"properties": {"code": {"type": "string"}}}}]
    )
    cell = tools.replace('"', '""')
    project.write(
        "items.csv", f'Input,Tools,Target\nWhere?,"{cell}",zip(code=90210)\nHi,"{cell}",None\n'
    )
    project.write("suite.llm.yaml", "dataset: items.csv\nkind: call\n")
    server.answer({"Where?": called(("zip", {"code": "90210"})), "Hi": "Hello."})
    assert project.run().ret == 0
    assert project.totals("trials", "passed") == (2, 2)


def test_training_rows_give_the_target(project, server):
    call = {"type": "function", "function": TARGET | {"arguments": json.dumps(ARGUMENTS)}}
    turns = [
        {"role": "user", "content": "Paris?"},
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "content": "Sun"},
        {"role": "assistant", "content": "Sunny."},
    ]
    chat = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello."}]
    tools = [{"type": "function", "function": WEATHER}]
    project.write_rows(
        "items.jsonl", [{"messages": each, "tools": tools} for each in (turns, chat)]
    )
    project.write("suite.llm.yaml", "dataset: items.jsonl\nkind: call\n")
    server.script = lambda call: called(weather())
    project.run()
    assert project.totals("submitted", "correct") == (2, 1)
    assert {len(call.body["messages"]) for call in server.calls} == {1}


@pytest.mark.parametrize(
    ("keys", "target", "message"),
    [
        ("tools: tools.json", "get_wether(city='x')", 'Did you mean "get_weather"?'),
        ("tools: tools.json", "get_weather(cty='x')", 'Did you mean "city"?'),
        ("tools: tools.json", "get_weather(days=1)", "requires city"),
        ("tools: tools.json", "sunny", "is no call"),
        ("tools: tools.json\nkind: text", "sunny", "go with the kind call"),
        ("tools: tools.json\nsubmit: boxed", "None", "write `submit: call`"),
        ("tools: broken.json", "None", "broken.json:2: this is not valid JSON"),
        ("kind: call", "None", "needs `tools`"),
        ("tools: [{name: a.b}]", "None", "cannot name a tool"),
        ("tools: [{name: a, parameters: {city: string}}]", "None", "should be a JSON Schema"),
        ("tools: [{name: a}, {name: a}]", "None", "two tools are named a"),
        ("tools: [{name: a}, mine.py]", "None", "all as JSON Schemas"),
    ],
)
def test_faults_are_found_before_any_request(project, server, keys, target, message):
    project.write("tools.json", json.dumps({"tools": [WEATHER]}))
    project.write("broken.json", '[\n{"name": "a",}]')
    project.write("suite.llm.yaml", f'items: [{{input: Hi, target: "{target}"}}]\n{keys}\n')
    result = project.run()
    assert message in result.text
    assert "suite.llm.yaml:" in result.text
    assert not server.calls


def test_a_record_keeps_the_tools_for_a_regrade(project, server, llmgrade):
    replies = {"text": ("get_weather('Paris', 2)", False, True)}
    run(project, replies, TARGET, "--llm-save=run.jsonl")
    llmgrade("regrade", "run.jsonl")
    assert project.totals("submitted", "correct") == (0, 1)
    server.script = lambda call: called(weather()) if "real tool call" in call.prompt else AS_JSON
    assert "A nudge wins back 100.0 points" in project.run("--llm-nudge").text
    server.script = lambda call: failure(400, "The prompt is too long.")
    project.run()
    assert project.totals("errors", "correct") == (1, 0)


def test_in_a_python_test(project, server):
    project.write(
        "test_it.py",
        f"""
        from pytest_llmgrade import assert_reasoning_correct, assert_submitted

        def test_weather(llm):
            reply = llm.ask("Paris?", tools=[{WEATHER}])
            assert_submitted(reply)
            assert_reasoning_correct(reply, "get_weather(city='Paris', days=2)")
        """,
    )
    server.script = lambda call: "get_weather('Paris', 2)"
    project.run()
    assert project.totals("submitted", "correct") == (0, 1)


def test_a_users_own_kind_of_that_name_still_wins(project, server):
    project.write(
        "conftest.py",
        """
        from pytest_llmgrade import Kind

        class Own(Kind):
            name = "code"

            def parse(self, text, question):
                return text.upper()

        def llmgrade_kinds():
            return [Own()]
        """,
    )
    project.write(
        "suite.llm.yaml", "items: [{input: Which?, target: ab}]\nkind: code\nsubmit: exact"
    )
    server.script = lambda call: "AB"
    assert project.run().ret == 0
