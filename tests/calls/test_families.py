"""Calls as each model family writes them, for the kind call, the submit tool and agents."""

import json

import pytest
import yaml

from pytest_llmgrade import InputError, Reply, grade
from pytest_llmgrade.models.hf.tool_template import probe_template
from pytest_llmgrade.models.written_calls import with_calls

from ..support.project import shared

QUOTE = '<|"|>'


def text_of(value, dump=json.dumps):
    return value if isinstance(value, str) else dump(value)


def qwen(name, arguments, closer="</parameter>\n"):
    tags = (f"<parameter={k}>\n{text_of(v, str)}\n{closer}" for k, v in arguments.items())
    return f"<function={name}>\n{''.join(tags)}</function>"


def glm(name, arguments, gap):
    tags = (
        f"<arg_key>{k}</arg_key>{gap}<arg_value>{text_of(v)}</arg_value>{gap}"
        for k, v in arguments.items()
    )
    return f"<tool_call>{name}{gap}{''.join(tags)}</tool_call>"


def dsml(name, arguments, group):
    tags = "".join(
        f'<｜DSML｜parameter name="{k}" string="{json.dumps(isinstance(v, str))}">{text_of(v)}'
        "</｜DSML｜parameter>\n"
        for k, v in arguments.items()
    )
    call = f'<｜DSML｜invoke name="{name}">\n{tags}</｜DSML｜invoke>'
    return f"<｜DSML｜{group}>\n{call}\n</｜DSML｜{group}>"


def deepseek(inside):
    call = f"<｜tool▁call▁begin｜>{inside}<｜tool▁call▁end｜>"
    return f"<｜tool▁calls▁begin｜>{call}<｜tool▁calls▁end｜>"


def gemma(arguments, quote, link=":"):
    return ",".join(
        f"{k}{link}{json.dumps(v).replace(chr(34), quote)}" for k, v in arguments.items()
    )


def python(name, arguments):
    return f"{name}({', '.join(f'{k}={v!r}' for k, v in arguments.items())})"


HARMONY = "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant"
FAMILIES = {
    "qwen": lambda n, a: f"<tool_call>\n{qwen(n, a)}\n</tool_call>",
    "qwen unwrapped": qwen,
    "qwen half wrapped": lambda n, a: f"One moment.\n\n{qwen(n, a)}\n</tool_call>",
    "qwen unclosed values": lambda n, a: f"<tool_call>\n{qwen(n, a, '')}",
    "glm 4.5": lambda n, a: glm(n, a, "\n"),
    "glm 4.7": lambda n, a: "<think>Hm.</think>" + glm(n, a, ""),
    "glm unwrapped": lambda n, a: glm(n, a, "\n").removeprefix("<tool_call>" if a else ""),
    "deepseek v3": lambda n, a: deepseek(
        f"function<｜tool▁sep｜>{n}\n```json\n{json.dumps(a)}\n```"
    ),
    "deepseek v3.1": lambda n, a: deepseek(f"{n}<｜tool▁sep｜>{json.dumps(a)}"),
    "deepseek v3.2": lambda n, a: dsml(n, a, "function_calls"),
    "deepseek v4": lambda n, a: dsml(n, a, "tool_calls"),
    "dsml without its token": lambda n, a: dsml(n, a, "function_calls").replace("｜DSML｜", ""),
    "function-gemma": lambda n, a: (
        f"<start_function_call>call:{n}{{{gemma(a, '<escape>')}}}<end_function_call>"
    ),
    "gemma 3": lambda n, a: f"```tool_code\n{python(n, a)}\n```",
    "gemma 3 printing": lambda n, a: f"```tool_code\nprint(default_api.{python(n, a)})\n```",
    "gemma 4": lambda n, a: f"<|tool_call>call:{n}{{{gemma(a, QUOTE)}}}<tool_call|>",
    "gemma 4 round": lambda n, a: f"<|tool_call>call:{n}({gemma(a, QUOTE, '=')})<tool_call|>",
    "gemma 4 as python": lambda n, a: f"<|tool_call>call:{python(n, a)}<tool_call|>",
    "gemma 4 without tokens": lambda n, a: f"call:{n}{{{gemma(a, '')}}}",
    "mistral list": lambda n, a: f"[TOOL_CALLS] {json.dumps([{'name': n, 'arguments': a}])}",
    "mistral": lambda n, a: f"[TOOL_CALLS]{n}[ARGS]{json.dumps(a)}</s>",
    "mistral with id": lambda n, a: f"[TOOL_CALLS]{n}[CALL_ID]a1b2c3d4e[ARGS]{json.dumps(a)}",
    "mistral without args": lambda n, a: f"[TOOL_CALLS]{n}{json.dumps(a)}",
    "llama": lambda n, a: f"<|python_tag|>{json.dumps({'name': n, 'parameters': a})}<|eom_id|>",
    "llama built-in": lambda n, a: f"<|python_tag|>{python(n + '.call', a)}<|eom_id|>",
    "llama function": lambda n, a: f"<function={n}>{json.dumps(a)}</function>",
    "llama 4": lambda n, a: f"<|python_start|>[{python(n, a)}]<|python_end|>",
    "gpt-oss": lambda n, a: (
        f"{HARMONY}<|channel|>commentary to=functions.{n} <|constrain|>json<|message|>"
        f"{json.dumps(a)}<|call|>"
    ),
    "gpt-oss recipient first": lambda n, a: (
        f"{HARMONY} to=functions.{n}<|channel|>commentary json<|message|>{json.dumps(a)}"
    ),
    "gpt-oss while thinking": lambda n, a: (
        f"{HARMONY}<|channel|>analysis to=functions.{n} code<|message|>{json.dumps(a)}<|call|>"
    ),
    "gpt-oss with a bare name": lambda n, a: (
        f"{HARMONY}<|channel|>commentary to={n} <|constrain|>json<|message|>{json.dumps(a)}"
    ),
    "gpt-oss without tokens": lambda n, a: (
        f"analysisHm.assistantcommentary to=functions.{n} json{json.dumps(a)}"
    ),
}
UNMARKED = {
    "python list": lambda n, a: f"[{python(n, a)}]",
    "python": python,
    "mistral without tokens": lambda n, a: f"{n}{json.dumps(a)}",
    "mistral without its opening": lambda n, a: f"{n}[ARGS]{json.dumps(a)}",
    "react": lambda n, a: f"Action: {n}\nAction Input: {json.dumps(a)}",
}
EVERY = FAMILIES | UNMARKED

PROPERTIES = {
    "to": {"type": "string"},
    "nights": {"type": "integer"},
    "pets": {"type": "boolean"},
    "extras": {"type": "array", "items": {"type": "string"}},
    "room": {"type": ["string", "null"]},
    "floor": {"type": ["integer", "null"], "default": 1},
}
TOOLS = [{"name": "book", "parameters": {"type": "object", "properties": PROPERTIES}}]
ARGUMENTS = {"to": "Bath, UK", "nights": 3, "pets": True, "extras": ["cot", "tv"], "room": "12"}


def correct(text, arguments, tools):
    return grade(text, {"name": "book", "arguments": arguments}, kind="call", tools=tools).correct


@pytest.mark.parametrize("tools", [TOOLS, None], ids=["tools", "no tools"])
@pytest.mark.parametrize("family", EVERY)
def test_a_call_is_read_with_its_types(family, tools):
    write = EVERY[family]
    text = write("book", ARGUMENTS)
    assert correct(text, ARGUMENTS, tools) is True
    for change in ({"to": "Bath"}, {"nights": 4}, {"pets": False}, {"extras": ["cot"]}):
        assert correct(text, ARGUMENTS | change, tools) is False
    assert correct(write("cancel", ARGUMENTS), ARGUMENTS, tools) is False
    assert correct(f"{text}\n{write('book', {'to': 'Ely'})}", ARGUMENTS, tools) is False


@pytest.mark.parametrize("family", FAMILIES)
def test_a_call_with_no_arguments_and_two_calls(family):
    write = FAMILIES[family]
    assert correct(write("book", {}), {}, None)
    calls = [{"name": "book", "arguments": {"to": to}} for to in ("Bath", "Ely")]
    first, second = (write(*call.values()) for call in calls)
    if not family.startswith("gpt-oss"):  # it makes one call in a turn
        assert grade(f"{first}\n{second}", calls, kind="call").correct


@pytest.mark.parametrize("tools", [TOOLS, None], ids=["tools", "no tools"])
@pytest.mark.parametrize("family", EVERY)
def test_a_further_call_in_other_markup_is_never_dropped(family, tools):
    right = EVERY[family]("book", {"to": "Bath"})
    passed = []
    for other, write in EVERY.items():
        further = write("book", {"to": "Ely"}).removeprefix(HARMONY)
        further = further.removeprefix("analysisHm.assistant").removeprefix("<think>Hm.</think>")
        if correct(f"{right}\n{further}", {"to": "Bath"}, tools):
            passed.append(other)
    assert not passed


@pytest.mark.parametrize("family", ["deepseek v3", "function-gemma", "gemma 3", "mistral"])
def test_calls_in_two_markups_are_both_read(family):
    calls = [{"name": "book", "arguments": {"to": "Bath"}}, {"name": "rm", "arguments": {}}]
    parts = [FAMILIES[family](*calls[0].values()), f"<tool_call>{json.dumps(calls[1])}</tool_call>"]
    for text in ("\n".join(parts), "\n".join(reversed(parts))):
        assert grade(text, calls, kind="call").correct is True
        assert grade(text, calls[0], kind="call").correct is False


def test_a_call_that_may_only_be_spoken_of_leaves_it_undecided():
    stay = {"to": "Bath", "nights": 3}
    marked, real = qwen("book", stay), [{"function": {"name": "book", "arguments": stay}}]
    assert correct(f"I will call {python('book', stay)}.\n{marked}", stay, None) is True
    assert correct(f"{marked}\nThen book(to='Ely').", stay, TOOLS) is None
    assert correct(f"{marked}\nThen book(to='Ely').", {"to": "York"}, TOOLS) is False
    assert correct(Reply(marked, tool_calls=real), stay, TOOLS) is True
    assert correct(Reply(qwen("rm", {}), tool_calls=real), stay, TOOLS) is None


@pytest.mark.parametrize("tools", [TOOLS, None], ids=["tools", "no tools"])
@pytest.mark.parametrize("family", EVERY)
def test_no_part_of_a_call_passes_as_no_call_or_with_a_shortened_value(family, tools):
    text = EVERY[family]("book", {"to": "Bathford"})
    for end in range(text.index("Bathford"), len(text) + 1):
        assert grade(text[:end], [], kind="call", tools=tools).correct is False, text[:end]
        assert correct(text[:end], {"to": "Bath"}, tools) is False, text[:end]
    assert grade(EVERY[family]("invented", {"q": "x"}), [], tools=TOOLS).correct is False


@pytest.mark.parametrize(
    ("written", "wanted", "with_tools", "without"),
    [
        ({"nights": "3"}, {"nights": "3"}, False, True),
        ({"room": "007"}, {"room": 7}, False, False),
        ({"room": "null"}, {"room": None}, True, True),
        ({"to": "None"}, {"to": "None"}, True, True),
        ({"to": "true"}, {"to": True}, False, True),
        ({"pets": "1"}, {"pets": True}, False, False),
        ({"nights": "three"}, {"nights": 3}, False, False),
        ({"room": "None"}, {}, True, True),
        ({}, {"room": None}, True, True),
        ({"nights": "null"}, {}, False, True),
        ({"floor": "null"}, {}, False, True),
        ({"invented": "null"}, {}, False, True),
    ],
)
def test_only_a_schema_settles_the_type_of_bare_text(written, wanted, with_tools, without):
    text = qwen("book", written)
    assert (correct(text, wanted, TOOLS), correct(text, wanted, None)) == (with_tools, without)


@pytest.mark.parametrize(
    "text",
    [
        f"<|tool_call>call:book{{nights:{QUOTE}3{QUOTE}}}<tool_call|>",
        dsml("book", {"nights": "3"}, "tool_calls"),
        "call:book{nights:4,nights:3}",
        "<function=book><parameter=nights>4</parameter><parameter=nights>3</parameter></function>",
        "<tool_call>book<arg_key>nights</arg_key><arg_value>3</arg_value><arg_key>to</tool_call>",
        '[TOOL_CALLS]book[ARGS]{"nights": 3}{"nights": 4}',
        glm("book", {"nights": 3}, "") + "<tool_call>and then?",
        "call:book{nights:" + "[" * 5000,
    ],
)
def test_a_call_of_another_type_or_with_a_broken_part_is_wrong(text):
    assert correct(text, {"nights": 3}, TOOLS) is False


@pytest.mark.parametrize(
    "text", ["Give us a call: we are open.", "Use sorted(key=len) or print(end='').", "Recall:f{x}"]
)
def test_words_are_still_no_call(text):
    assert grade(text, [], kind="call").correct


def test_kimis_call_without_its_tokens_does_not_pass_as_no_call():
    assert grade('functions.book:0 {"to": "Bath"}', [], tools=TOOLS).correct is False


@pytest.mark.parametrize("family", FAMILIES)
def test_the_submit_tool_in_text_is_correct_but_not_submitted(family):
    def verdict(name, answer):
        return grade(FAMILIES[family](name, {"answer": answer}), 48, submit="tool")

    right = verdict("submit_answer", "48")
    assert (right.correct, right.submitted, right.cause) == (True, False, "malformed")
    assert verdict("submit_answer", "42").correct is False
    assert grade(FAMILIES[family]("submit_ticket", {"id": "48"}), 48).correct is False


def test_an_agent_with_tools_as_text_may_write_in_its_own_way(project, server):
    project.write("shop.py", "def double(n: int) -> int:\n    return 2 * n\n")
    project.write_rows("items.jsonl", [{"input": name, "target": 8} for name in FAMILIES])
    project.write("s.llm.yaml", "dataset: items.jsonl\ntools: shop.py\nsubmit: tool\n")

    def script(call):
        write = FAMILIES[call.body["messages"][1]["content"].partition("\n")[0]]
        if "<tool_response>8<" in call.body["messages"][-1]["content"]:
            return write("submit_answer", {"answer": "8"})
        return write("double", {"n": 4})

    server.script = script
    project.run(model="openai:m,tools=text").assert_outcomes(passed=2 * len(FAMILIES))


@pytest.mark.parametrize("family", ["qwen", "glm 4.5", "deepseek v3.1", "deepseek v4", "gemma 4"])
def test_a_local_models_template_shows_its_family(family):
    class Tokenizer:
        def apply_chat_template(self, messages, tools, **_):
            calls = [call["function"] for turn in messages for call in turn.get("tool_calls", ())]
            return f"{tools}\n" + "".join(FAMILIES[family](*call.values()) for call in calls)

    style = probe_template(Tokenizer()).style
    reply = with_calls(Reply(FAMILIES[family]("book", ARGUMENTS)), style, [{"function": TOOLS[0]}])
    assert (reply.text, reply.calls[0].arguments) == ("", ARGUMENTS)


def test_tools_for_grade_come_in_any_form_and_are_checked():
    anthropic = [{"name": "book", "input_schema": TOOLS[0]["parameters"]}]
    assert grade("book('Bath', 3)", "book(to='Bath', nights=3)", tools=anthropic)
    with pytest.raises(InputError, match="a tool needs a `name`"):
        grade("No.", [], tools=["book"])


def test_the_shared_suite():
    suite = yaml.safe_load(shared("failing/calls.llm.yaml").read_text(encoding="utf-8"))
    for item in suite["items"]:
        say = item["say"]
        reply = say if isinstance(say, str) else Reply("", tool_calls=[{"function": say}])
        for tools in (suite["tools"], None):
            verdict = grade(reply, item["target"], kind="call", tools=tools)
            assert verdict.correct is item["want"], item["id"]
