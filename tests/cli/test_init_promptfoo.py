"""`llmgrade init promptfooconfig.yaml`, from the config to the request and the verdict."""

import json
import re
import shlex
from types import SimpleNamespace

import pytest
import yaml
from jsonschema import Draft7Validator

from pytest_llmgrade.cli import main
from pytest_llmgrade.suites.json_schema import suite_schema

from ..test_docs import blocks

SUITE = "promptfooconfig.llm.yaml"
ANY = "defaultTest: {assert: [{type: contains, value: e}]}\n"


@pytest.fixture
def init(project, capsys):
    def run(config, name="promptfooconfig.yaml"):
        project.write(name, config)
        capsys.readouterr()
        status = main(["init", name])
        text, path = "".join(capsys.readouterr()), project.path / SUITE
        suite = path.read_text() if path.exists() else None
        listed = dict(re.findall(r"^  (\S+:\d+): (.*)", text, re.MULTILINE))
        return SimpleNamespace(status=status, text=text, suite=suite, listed=listed)

    return run


def sent(project):
    project.run()
    chats = (call.body["messages"] for call in project.server.calls)
    return sorted([(turn["role"], turn["content"]) for turn in chat] for chat in chats)


def asked(project):
    return [chat[-1][1] for chat in sent(project)]


def held(project):
    trials = project.trials().items()
    return {id: all(check.get("held") for check in trial["checks"]) for id, trial in trials}


# An assertion, the replies that promptfoo passes, and those that it fails.
MEANINGS = [
    ("equals, value: Paris", ["Paris"], ["paris", "Paris."]),
    ("equals, value: 1.10", ["1.1"], ["1.10"]),
    ("equals, value: '1e5'", ["1e5"], ["100000"]),
    ("equals, value: {a: '1e5', b: 2}", ['{"b":2.0,"a":"1e5"}'], ['{"a":1e5,"b":2}']),
    ("not-equals, value: a.b", ["axb", "a.b!"], ["a.b"]),
    ("contains, value: '{{ city }}'", ["In Oslo"], ["in oslo", "{{ city }}"]),
    ("contains, value: 'own.py:f'", ["see own.py:f"], ["f"]),
    ("icontains, value: école", ["L'ÉCOLE"], ["ecole"]),
    ("not-contains, value: Sorry", ["sorry"], ["Sorry!"]),
    ("not-icontains, value: Sorry", ["fine"], ["so sorry"]),
    ("contains-any, value: [a1, 22]", ["x22"], ["A1"]),
    ("contains-any, value: '\"a, b\", c'", ["a, b", "c"], ["a"]),
    ("icontains-all, value: [a, b]", ["B A"], ["A"]),
    ("not-contains-any, value: [a, b]", ["c"], ["b"]),
    ("not-icontains-all, value: [a, b]", ["a"], ["B\nA"]),
    ("starts-with, value: 'A: '", ["A: x"], ["A:x", "So A: x"]),
    ("not-starts-with, value: I", ["So I"], ["I do"]),
    (r"regex, value: '^\d+$'", ["42"], ["٤٢", "4\n2"]),
    (r"regex, value: '(?<word>caf)\b'", ["café"], ["cafe"]),
    (r"regex, value: '^[\w-.]+$'", ["a-b.c"], ["é", "a/b"]),
    ("not-regex, value: '^b|c$'", ["a\nb"], ["a\nc"]),
    ("word-count, value: {min: 2, max: 3}", ["don't re-do", "a b\nc"], ["a-b", "a b c d"]),
    ("is-json", ["[1]"], ["```json\n[1]\n```", "It is [1]"]),
    ("is-json, value: {items: [{type: string}]}", ['["a", 1]'], ["[1]"]),
    ("assert-set, assert: [{type: contains, value: a}, {type: contains, value: b}]", ["ab"], ["a"]),
]


def test_each_assertion_keeps_its_meaning(project, init):
    cases = [(a, text, text in good) for a, good, bad in MEANINGS for text in good + bad]
    tests = "".join(
        f"- {{vars: {{n: {n}, city: Oslo}}, assert: [{{type: {assertion}}}]}}\n"
        for n, (assertion, _, _) in enumerate(cases)
    )
    made = init(f"prompts: ['{{{{n}}}}']\ntests:\n{tests}")
    assert (made.status, made.listed) == (0, {})
    Draft7Validator(suite_schema()).validate(yaml.safe_load(made.suite))
    project.server.script = lambda call: cases[int(call.prompt)][1]
    project.run("--tb=no")
    found = held(project)
    assert [(a, text, found[f"test-{n}"]) for n, (a, text, _) in enumerate(cases, 1)] == cases


@pytest.mark.parametrize(
    ("assertion", "reason", "checks"),
    [
        ("javascript, value: output.length > 1", "`javascript` is left out", 1),
        ("similar, value: x, threshold: 0.8", "`similar` is left out", 1),
        ("contains-json", "`contains-json` is left out", 1),
        ("not-is-json", "`not-is-json` is left out", 1),
        ("not-llm-rubric, value: Is rude", "`not-llm-rubric` is left out", 1),
        ("equals, value: x, transform: output.trim()", "`transform`", 1),
        ("equals, value: x, weight: 0", "never fails", 1),
        ("equals, value: 'x '", "a space at an end", 1),
        ("contains, value: '{{ missing }}'", "its value is empty", 1),
        ("contains, value: '{{ env.HOME }}'", "reads `env`", 1),
        (r"regex, value: '\Ax'", "regular expression", 1),
        ("regex, value: '(?i)x'", "regular expression", 1),
        ("regex, value: 'x{,2}'", "regular expression", 1),
        ("assert-set, threshold: 0.5, assert: [{type: equals, value: x}]", "`assert-set`", 1),
        ("equals, value: x, weight: 2", "`weight` has no equal", 2),
        ("llm-rubric, value: Is kind, threshold: 0.9", "`threshold` has no equal", 2),
        ("is-json, value: {type: string, format: email}", "`format`", 2),
    ],
)
def test_what_has_no_equal_is_listed_with_its_line(project, init, assertion, reason, checks):
    made = init(f"{ANY}tests:\n- vars: {{prompt: q}}\n  assert:\n  - {{type: {assertion}}}")
    assert made.status == 0
    assert reason in made.listed["promptfooconfig.yaml:5"]
    assert made.listed["promptfooconfig.yaml:5"] in made.suite
    assert len(project.collect()) == checks


def test_tests_that_would_mean_something_else_are_left_out_and_listed(project, init):
    made = init("""
        prompts: ['{{q}}', 'exec: ./make.sh', '{{ q | mine }}', '{{ q == 1 }}']
        extensions: [file://hooks.js:all]
        tests:
          - {vars: {q: kept}, assert: [{type: equals, value: a}], threshold: 0.5}
          - {vars: {q: b}, assert: [{type: equals, value: a}], options: {transform: output.x}}
          - {vars: {q: c}, assert: [{type: equals, value: a}], providerOutput: a}
          - {vars: {q: d}}
          - https://docs.example/sheet
    """)
    assert list(made.listed) == [f"promptfooconfig.yaml:{n}" for n in (1, 2, 4, 5, 6, 7, 8)]
    assert made.text.count("this prompt is left out") == 3
    assert asked(project) == ["kept"]


def test_prompts_of_every_form_become_variants(project, init):
    project.write("p/two.txt", "One {{q}}\n---\nTwo {{ q | upper }}\n")
    project.write("p/page.md", "# {{q}}\n")
    project.write("p/rules.txt", "Be {{tone}}.")
    project.write(
        "p/chat.yaml",
        "- {role: system, content: 'file://p/rules.txt'}\n- {role: user, content: 'Y {{q}}'}",
    )
    turns = [("user", "Hi 😀"), ("assistant", "So {{tone}}"), ("user", "J {{q}}")]
    project.write("p/shots.json", json.dumps([{"role": r, "content": c} for r, c in turns]))
    made = init(
        "prompts: [Always, file://p/two.txt, 'file://p/*.md', file://p/shots.json, "
        "{id: file://p/chat.yaml, label: with rules}]\n"
        f"{ANY}tests: [{{vars: {{q: 'a \"b\"', tone: calm}}, description: A quote}}]"
    )
    assert made.listed == {}
    assert "{{ q | upper }}" in made.suite
    assert f"{SUITE}::A-quote::contains[with-rules]" in project.collect()
    assert sent(project) == [
        [("system", "Be calm."), ("user", 'Y a "b"')],
        [("user", '# a "b"\n')],
        [("user", "Always")],
        [("user", "Hi 😀"), ("assistant", "So calm"), ("user", 'J a "b"')],
        [("user", 'One a "b"')],
        [("user", 'Two A "B"')],
    ]


@pytest.mark.parametrize(
    ("template", "values", "texts"),
    [
        ("{{a}} {{b}}", "{a: [x, y], b: [p, '{{a}}!']}", ["x p", "x x!", "y p", "y y!"]),
        ("{{a}} {{b}} {{c}}|{{d}}", "{a: true, b: [1, 2.0], c: no}", ["true 1,2 no|"]),
        ("{% if a %}full{% endif %} {{a.length}}", "{a: []}", ["full 0"]),
        ("{% for x in a %}{{loop.index}}{{x.items}}{% endfor %}", "{a: [{items: k}]}", ["1k"]),
        ("{{a | dump}} {{b | default('-')}}", "{a: {k: é}}", ['{"k":"é"} -']),
        (
            "{{target}} {{Id}} {{choices}} {{context}}",
            "{target: t, Id: i, choices: c, context: x}",
            ["t i c x"],
        ),
        ("Say {{a}}", "{a: '{{ nothing }} {% if %}'}", ["Say {{ nothing }} {% if %}"]),
        ("{{a}}", "{a: '{{b}} {{c}} {{b}}', b: x}", ["x {{c}} {{b}}"]),
        ("{{a}}.", "{a: 'file://doc*.txt'}", ["first.", "second."]),
    ],
)
def test_variables_are_filled_in_as_promptfoo_does(project, init, template, values, texts):
    project.write("doc1.txt", "first\n\n")
    project.write("doc2.txt", "second")
    made = init(f"prompts: [{json.dumps(template)}]\n{ANY}tests: [{{vars: {values}}}]")
    assert (made.listed, asked(project)) == ({}, texts)
    assert len(project.junit()) == len(texts)  # no variable became a target


def test_a_variable_is_never_run(project, init):
    made = init(f"{ANY}tests:\n- vars: {{prompt: '{{{{ 7 * 7 }}}}'}}")
    assert "stays text" in made.listed["promptfooconfig.yaml:3"]
    assert asked(project) == ["{{ 7 * 7 }}"]


def test_tests_come_from_files_scenarios_and_the_default(project, init):
    project.write(
        "t.csv",
        """
        q,__expected,__expected2,__description,__suffix
        c1,Note: yes,"icontains-any: NO,x",plain,
        c2,not-regex:yes,,denied,?
        c3,starts-with:Note,similar(0.8):yes,partly,
        """,
    )
    project.write(
        "more/t.yaml",
        """
        - description: own
          vars: {q: y}
          options: {disableDefaultAsserts: true}
          assert:
          - {type: python, value: x}
          - {type: contains, value: e}
        """,
    )
    project.write_rows("t.jsonl", [{"description": "lines", "vars": {"q": "j", "word": "No!"}}])
    made = init("""
        prompts: ['{{q}}']
        assertionTemplates: {says: {type: contains, value: '{{word}}', metric: says it}}
        defaultTest: {vars: {word: Note}, assert: [{$ref: '#/assertionTemplates/says'}]}
        tests: [file://t.csv, 'file://more/*.yaml', file://t.jsonl]
        scenarios: [{config: [{vars: {q: s1}}, {vars: {q: s2}}], tests: [{description: twice}]}]
    """)
    assert list(made.listed) == ["more/t.yaml:5", "t.csv:4"]
    project.server.play("Note: yes")
    assert asked(project) == ["c1", "c2?", "c3", "j", "s1", "s2", "y"]
    assert [id for id, passed in sorted(held(project).items()) if not passed] == ["denied", "lines"]
    assert project.summary["totals"]["metrics"]["says_it"] == pytest.approx(5 / 6)


def test_the_printed_command_has_each_providers_settings_and_no_key(project, init):
    url = project.server.url
    made = init(f"""
        env: {{OPENAI_API_KEY: secret-1}}
        providers:
          - id: openai:chat:a
            config: {{apiBaseUrl: '{url}?key=secret-2', apiKey: secret-3,
              temperature: 0.5, max_tokens: 9, seed: 3}}
          - openai:b:
              config: {{apiBaseUrl: '{url}', headers: {{X-Key: secret-4}}, max_tokens: 9, seed: 3}}
          - https://user:secret-5@chat.example/
        tests:
          - {{vars: {{prompt: q, token: secret-6}}, assert: [{{type: latency, threshold: 60000}}]}}
    """)
    assert "secret" not in made.text + made.suite
    assert list(made.listed) == [f"promptfooconfig.yaml:{n}" for n in (1, 4, 7, 8)]
    command = shlex.split(made.text.partition("Run it:")[2])
    project.run(*command[1:], model=None).assert_outcomes(passed=2)
    bodies = (call.body for call in project.server.calls)
    settings = sorted((b["model"], b["temperature"], b["max_tokens"], b["seed"]) for b in bodies)
    assert settings == [("a", 0.5, 9, 3), ("b", 0, 9, 3)]


def test_a_rubric_needs_the_judge_that_the_config_names(project, init):
    made = init("""
        providers: [ollama:chat:llama3.2:1b]
        defaultTest: {options: {provider: anthropic:messages:big}}
        tests: [{vars: {prompt: q}, assert: [{type: llm-rubric, value: 'Answers {{prompt}}'}]}]
    """)
    assert "--llm-model=ollama:llama3.2:1b --llm-judge=anthropic:big" in made.text
    assert yaml.safe_load(made.suite)["checks"] == {"llm_rubric": {"rubric": "Answers q"}}


def test_a_config_in_json_and_a_suite_that_exists(project, init):
    config = {"prompts": ["😀 {{q}}"], "tests": [{"vars": {"q": 1}}]} | yaml.safe_load(ANY)
    first = init(json.dumps(config, indent="\t"), "promptfooconfig.json")
    assert asked(project) == ["😀 1"]
    second = init(f"{ANY}tests: [{{vars: {{prompt: other}}}}]")
    assert (second.status, second.suite) == (4, first.suite)


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("- input: q", "yaml:1: this is no promptfoo config"),
        ("prompts: [a\ntests: 1", "yaml:2: this is not valid YAML"),
        (f"{ANY}prompts: [file://gone.txt]", "yaml:2: gone.txt does not exist"),
        (f"{ANY}tests: file://gone.csv", "yaml:2: gone.csv does not exist"),
        (f"{ANY}tests:\n- assert: [{{value: x}}]", "yaml:3: this assertion has no `type`"),
        (f"{ANY}tests:\n- assert: [contains]", "yaml:3: this should be a mapping"),
        ("tests:\n- assert: [{$ref: '#/nothing'}]", "yaml:2: this $ref leads nowhere"),
        ("tests: [{assert: [{$ref: '#/tests/0/assert'}]}]", "yaml:1: this assertion has no `type`"),
        ("tests: [{assert: [{type: assert-set, assert: {$ref: '#/tests/0/assert'}}]}]", "itself"),
        ("tests: [{assert: [{type: cost}]}]", "yaml:1: the assertion `cost` is left out"),
        (f"{ANY}providers:\n- {{id: openai:m, config: {{temperature: hot}}}}", "temperature"),
    ],
)
def test_a_bad_config_is_explained_and_nothing_is_written(init, config, message):
    made = init(config)
    assert (made.status, made.suite) == (4, None)
    assert message in made.text


def test_the_manuals_example(init):
    config, output = blocks("docs/promptfoo.md", "text")
    made = init(config)
    assert made.text == output
    assert yaml.safe_load(made.suite) == yaml.safe_load(*blocks("docs/promptfoo.md", "yaml"))
