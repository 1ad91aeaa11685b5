"""A bad suite or dataset is a collection error that names the place and the remedy."""

import pyarrow.parquet  # noqa: F401 (it cannot be imported afresh in each inner run)
import pytest

ITEMS = "items: [{input: q, target: a}]\n"
BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n"
    for old, new in zip("abcdefghi", "bcdefghij", strict=True)
)

SUITES = [
    (ITEMS + "sumbit: exact", ':2: unknown key "sumbit". Did you mean "submit"?'),
    (
        ITEMS + "generate:\n  max_token: 5",
        ':3: unknown key "max_token". Did you mean "max_tokens"?',
    ),
    (
        ITEMS + "generate:\n  max_tokens: many",
        ':3: "generate.max_tokens" should be a valid integer',
    ),
    (ITEMS + "submit: answer-is", ':2: unknown contract "answer-is". Did you mean "answer_is"?'),
    (ITEMS + "submit: {pattern: '(a'}", ":2: `pattern` is not a regular expression"),
    (ITEMS + "submit: {json: {type: objekt}}", ":2: the JSON Schema is wrong at $.type"),
    (ITEMS + "kind: bool", ':2: unknown kind "bool". Did you mean "boolean"?'),
    (ITEMS + "kind: number", ':1: the target "a" is not of the kind number'),
    (ITEMS + "tolerance: a bit", ':2: the tolerance "a bit" should be like 0.01'),
    (ITEMS + "gate: {min: {corect: 1}}", ':2: gate.min: unknown axis "corect". Did you mean'),
    (ITEMS + "gate: {min: {correct: 60}}", "Write a share, as in 0.9 or 90%"),
    (ITEMS + "gate: {min: {submitted: 1}}", ":2: a floor for `submitted` needs a contract"),
    (ITEMS + "prompt: '{{ imput }}'", 'unknown variable "imput". Did you mean "input"?'),
    (ITEMS + "prompt: '{{ input '", ":2: the template is wrong"),
    (ITEMS + "prompt: {{ input }}", ':2: text that starts with "{{" needs quotes'),
    (ITEMS + "prompt: 'Q: {input}'", ":2: the prompt is the same for every item"),
    (ITEMS + "prompt: '{{ input.__class__.__mro__ }}'", "unsafe"),
    (ITEMS + "prompt: Q: {{ input }}", ":2: this is not valid YAML"),
    (ITEMS + "kind: text\nkind: id", ':3: the key "kind" is also on line 2'),
    (ITEMS + "dataset: d.csv", "give either `dataset:`"),
    (ITEMS + "fewshot:\n- {input: a}", ':3: this item has no "target"'),
    (
        "items:\n- {input: q, target: a}\n- {input: r, tagret: a}",
        ':3: unknown key "tagret". Did you mean "target"?',
    ),
    ("items:\n- {input: q, target: a}\n- input: r\n  target:", ':3: "target" is missing or empty'),
    (
        "items:\n- {id: 1, input: q, target: a}\n- {id: 1, input: r, target: a}",
        ':3: the id "1" is also at s.llm.yaml:2',
    ),
    ("items: [{input: q, choices: [x, y], target: 1}]", "target_index"),
    ("items: [{input: q, target: 01/02/2024}]", "can be 2024-01-02 or 2024-02-01"),
    ("items: []", ":1: there are no items"),
    ("dataset: nowhere.csv", ":1: nowhere.csv does not exist"),
    ("", ":1: a suite starts with"),
    ("dataset: " + "x" * 300, "cannot be read: File name too long"),
    ("a: " + "[" * 120 + "]" * 120, "nested more than 100 levels"),
    (f"a: &a {'[' * 60}{']' * 60}\nb: {'[' * 60}*a{']' * 60}", "nested more than 100 levels"),
    (f"a: &a {'x' * 200_000}\nb: [{'*a, ' * 600}]", "aliases expand to more than"),
    (BOMB, "aliases expand to more than"),
]
DATASETS = [
    (
        "d.csv",
        "id,question,Expected Answer\n1,q,a",
        "fields: {input: question, target: Expected Answer}",
    ),
    ("d.csv", "input,target\nq,a\nr,", 'd.csv:3: "target" is missing or empty'),
    ("d.csv", "input,target\nq,1,000", "d.csv:2: this row has 3 cells"),
    ("d.csv", 'input,target\nq,a\n"r,b\ns,c', "d.csv:3: this row's quotes do not pair up"),
    ("d.csv", "input;target\nq;1,500", 'd.csv:2: in a file with semicolons, "1,500" can be'),
    ("d.csv", "input,target,Target\nq,a,b", 'two columns are named "Target"'),
    ("d.csv", "input,target\né,a".encode("cp1252"), "is not UTF-8"),
    (
        "d.jsonl",
        '{"input": "q", "target": "a"}\n{"input": "q",\n',
        "d.jsonl:2: this is not valid JSON",
    ),
    ("d.jsonl", "[1, 2]", "d.jsonl:1: each row must be an object"),
    ("d.tsv", 'input\ttarget\n"Open\t1\nb\t2\nA 5"\t3', "d.tsv:2: a quote here joins 3 lines"),
    ("d.csv", "input,target\nq,#DIV/0!", 'd.csv:2: target is "#DIV/0!", which is a failed'),
    ("d.csv", "input,target,tags\nq,1,a\nTotal,1,", "looks like a row of sums"),
    ("d.jsonl", "[" * 100_000, "d.jsonl:1: nested more than 100"),
    ("d.jsonl", '{"input": "q", "target": ' + "[" * 600 + "]" * 600 + "}", "more than 100 levels"),
    (
        "d.jsonl",
        '{"messages": [{"role": "user", "content": "q"}]}',
        "d.jsonl:1: there is no `target`",
    ),
    (
        "d.json",
        '[{"input": "q", "target": "a"}, {"input": "r"}]',
        'd.json, row 2: "target" is missing',
    ),
    ("d.parquet", "not parquet", "cannot be read as Parquet"),
    ("d.jsonl.gz", "not gzip", "cannot be read"),
    ("d.xlsx", "PK", "save it as .jsonl"),
]


def check(project, message):
    result = project.run()
    result.assert_outcomes(errors=1)
    assert result.ret == 2
    assert message in result.text
    assert ".py:" not in result.text
    assert not project.server.calls


@pytest.mark.parametrize(("suite", "message"), SUITES, ids=[message for _, message in SUITES])
def test_a_bad_suite(project, suite, message):
    project.write("s.llm.yaml", suite)
    check(project, "s.llm.yaml" * message.startswith(":") + message)


@pytest.mark.parametrize(
    ("name", "content", "message"), DATASETS, ids=[case[2] for case in DATASETS]
)
def test_a_bad_dataset(project, name, content, message):
    project.write(name, content)
    project.write("s.llm.yaml", f"dataset: {name}")
    check(project, message)
