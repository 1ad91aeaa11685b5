"""The reference is up to date and complete, and its examples work."""

import argparse
import inspect
import json
import re
import shlex
import sqlite3
from contextlib import closing

import pytest
import yaml
from PIL import Image

import pytest_llmgrade
from pytest_llmgrade import hooks, plugin
from pytest_llmgrade.checks.modifiers import Modifiers
from pytest_llmgrade.checks.registry import check_types
from pytest_llmgrade.cli import make_parser
from pytest_llmgrade.models.hf.settings import LocalSettings
from pytest_llmgrade.models.replay import ReplaySettings
from pytest_llmgrade.models.server.settings import ServerSettings
from pytest_llmgrade.models.spec import SAMPLING_KEYS, Prices, _parse
from pytest_llmgrade.plugin.api.client import Client
from pytest_llmgrade.plugin.option_help import HELP
from pytest_llmgrade.plugin.options import OPTIONS, flag_of
from pytest_llmgrade.suites.benchmark import BUILT_IN, Choice
from pytest_llmgrade.suites.json_schema import suite_schema
from pytest_llmgrade.suites.lm_eval.keys import Wanted
from pytest_llmgrade.suites.schema import Source
from scripts import reference

from .support.server import called


def read(page):
    return (reference.FOLDER / f"{page}.md").read_text(encoding="utf-8")


def blocks(text, language=r"\w+"):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def entries(page):
    return dict(re.findall(r"^### `(.+?)`\n(.*?)(?=^##|\Z)", read(page), re.DOTALL | re.MULTILINE))


def rows(text):
    """The names in each table row's first cell."""
    return [cell.split("`, `") for cell in re.findall(r"^\| `([^|]+)` \|", text, re.MULTILINE)]


def tabled(text):
    return {name for names in rows(text) for name in names}


def commands(page, program):
    """The arguments of each example that runs the program."""
    lines = [line for block in blocks(read(page), "sh") for line in block.splitlines()]
    words = [shlex.split(line.partition(" > ")[0]) for line in lines]
    return [each[each.index(program) + 1 :] for each in words]


def keys_in(schema):
    """Every key that a JSON Schema describes, at any depth."""
    if isinstance(schema, list):
        return {key for part in schema for key in keys_in(part)}
    if not isinstance(schema, dict):
        return set()
    own = {key for key, value in schema.get("properties", {}).items() if "description" in value}
    return own | keys_in(list(schema.values()))


PAGES = ("options", "commands", "suite-keys", "checks", "python")


def test_the_pages_are_up_to_date():
    stored = {path: path.read_text(encoding="utf-8") for path in reference.FOLDER.iterdir()}
    stale = [path.name for path, text in reference.pages().items() if stored.pop(path, "") != text]
    assert not [*stale, *stored], "run: python -m scripts.reference"


@pytest.mark.parametrize("page", PAGES)
def test_every_entry_opens_with_an_example_that_uses_it_and_then_has_a_sentence(page):
    for name, text in entries(page).items():
        example, _, rule = text.partition("\n```\n")
        assert example.startswith("\n```"), name
        assert name in example or name in ("Check", "ToolCall", "Verdict", "Request"), name
        assert re.search(r"^[A-Z].*\.$", rule, re.MULTILINE), name
        if page in ("options", "suite-keys", "checks"):
            assert re.search(r"^Type: .+\. (Default|Counts in): .+\.$", rule, re.MULTILINE), name


@pytest.mark.parametrize("page", PAGES)
def test_every_row_of_a_table_has_a_type_a_default_and_a_meaning(page):
    lines = re.findall(r"^\| `.*", read(page), re.MULTILINE)
    assert lines
    for line in lines:
        assert [bool(cell.strip()) for cell in re.split(r"(?<!\\)\|", line)[1:-1]] == [True] * 4, (
            line
        )


@pytest.mark.parametrize("page", PAGES[:-1])
def test_every_row_of_a_table_is_in_an_example(page):
    words = set(re.findall(r"[\w-]+", "".join(blocks(read(page)))))
    is_positional = str.isupper  # the parser refuses an example that lacks one
    named = [names for names in rows(read(page)) if not is_positional(names[0])]
    assert [names for names in named if words.isdisjoint(names)] == []


def test_every_option_and_model_setting_is_listed():
    assert set(entries("options")) == set(map(flag_of, HELP))
    models = (LocalSettings, ServerSettings, ReplaySettings, Prices)
    settings = {*SAMPLING_KEYS, *(name for model in models for name in model.model_fields)}
    assert settings <= tabled(read("options"))


def test_every_command_and_argument_is_listed():
    [chooser] = (action for action in make_parser()._actions if action.nargs == argparse.PARSER)
    listed = entries("commands")
    assert set(listed) == {f"llmgrade {name}" for name in chooser.choices}
    shared = tabled(read("commands").partition("## Shared options")[2])
    for name, parser in chooser.choices.items():
        taken = {word for each in parser._actions for word in each.option_strings or [each.metavar]}
        assert taken - tabled(listed[f"llmgrade {name}"]) - shared == {"-h", "--help"}, name


def test_every_suite_key_is_listed():
    keys, listed = suite_schema()["properties"], entries("suite-keys")
    assert set(listed) == set(keys)
    for name in keys.keys() - {"variants", "fewshot"}:  # these two repeat other keys
        elsewhere = keys_in(keys["expect"]) if name == "items" else set()
        assert keys_in(keys[name]) - elsewhere <= tabled(listed[name]), name


def test_every_check_is_listed():
    assert set(entries("checks")) == {*check_types(), *Modifiers.model_fields}
    schemas = [check_type.model_json_schema() for check_type in check_types().values()]
    assert keys_in(schemas) <= tabled(read("checks"))


def test_every_public_name_is_listed():
    exported = {*pytest_llmgrade.__all__, "SuiteCallback"} - {"__version__"}
    fixtures = {name for name in plugin.__all__ if name[0] != "_"}
    methods = {f"llm.{n}" for n, it in vars(Client).items() if callable(it) and n[0] != "_"}
    markers = {re.match(r"\w+", line)[0] for line in plugin.MARKERS}
    hook_names = {name for name in vars(hooks._Specs) if name[0] != "_"}
    results = {"Check", "ToolCall"}
    assert set(entries("python")) == exported | fixtures | methods | markers | hook_names | results


def test_every_parameter_and_attribute_is_listed():
    for name in set(pytest_llmgrade.__all__) & set(listed := entries("python")):
        value = getattr(pytest_llmgrade, name)
        if inspect.isfunction(value) or hasattr(value, "__dataclass_fields__"):
            shown = {each.lstrip("*") for each in tabled(listed[name])}
            assert set(inspect.signature(value).parameters) <= shown, name


def test_the_examples_of_options_parse(pytester):
    settings = {"hf": LocalSettings, "replay": ReplaySettings}
    for arguments in commands("options", "pytest") + commands("python", "pytest"):
        # Only parsed, because configuring pytest would set the example's model up.
        config = pytester.parseconfig(*arguments)
        options = plugin.read_options(config)
        for text in filter(None, (*options.models, options.judge)):
            spec = _parse(text, options.base_url)
            if spec.settings:
                settings.get(spec.scheme, ServerSettings).model_validate(spec.settings)
        assert set(options.benchmarks) <= set(BUILT_IN)


def test_the_three_ways_to_give_an_option_are_the_same(pytester, monkeypatch):
    flag, variable, ini = map(shlex.split, blocks(read("options"), "sh")[0].splitlines())
    found = [pytester.parseconfigure(*words[1:]).stash[OPTIONS] for words in (flag, ini)]
    monkeypatch.setenv(*variable[0].split("="))
    found.append(pytester.parseconfigure().stash[OPTIONS])
    assert [options.base_url for options in found] == ["http://localhost:8000/v1"] * 3


def test_the_examples_of_commands_parse():
    version, *others = commands("commands", "llmgrade")
    with pytest.raises(SystemExit, match=r"^0$"):
        make_parser().parse_args(version)
    assert all(callable(make_parser().parse_args(arguments).run) for arguments in others)


@pytest.fixture
def files(project):
    """Everything that the examples name."""
    question = {"input": "What is 6 times 8?", "target": 48}
    columns = {"policy": "Be kind.", "reference": "48", "tags": "legal"}
    project.write_rows("questions.jsonl", [question | columns])
    project.write_rows("solved.jsonl", [{"input": "What is 2 times 3?", "target": 6}])
    turns = [{"role": "user", "content": "Hi."}, {"role": "assistant", "content": "Hello."}]
    project.write_rows("chats.jsonl", [question | {"earlier": turns}])
    exam = {"number": 1, "stem": "Fruit?", "a": "leek", "b": "pear", "right": 1}
    project.write_rows("exam.jsonl", [exam | {"topic": "food", "subject": "plants"}])
    photo = {"ask": "Colour?", "gold": "red", "photo": "red.png", "passage": "A.", "persona": "B."}
    project.write_rows("photos.jsonl", [photo | {"rules": {"contains": "red"}}])
    invoice = {"total": 100, "due": "2026-01-31", "note": "x", "lines": [1, 2]}
    project.write_rows("invoices.jsonl", [{"input": "An invoice.", "target": invoice}])
    project.write("own.py", "def has_no_shouting(reply): return not reply.text.isupper()")
    tools = ("get_order", "find_customer", "cancel_order")
    project.write(
        "shop.py", "".join(f'def {n}(order_id: int):\n    """A tool."""\n' for n in tools)
    )
    Image.new("RGB", (4, 4), "red").save(project.path / "red.png")
    with closing(sqlite3.connect(project.path / "shop.db")) as database:
        database.execute("CREATE TABLE orders (total)")


def needs_a_download(keys):
    source = keys.get("dataset")
    return (
        "benchmark" in keys or "lm_eval" in keys or (isinstance(source, dict) and "hub" in source)
    )


@pytest.mark.parametrize("page", ["suite-keys", "checks"])
@pytest.mark.usefixtures("files")
def test_the_examples_of_suites_load(project, page):
    names = set()
    for at, suite in enumerate(blocks(read(page), "yaml")):
        if not needs_a_download(keys := yaml.safe_load(suite)):
            source = "" if keys.keys() & {"items", "dataset"} else "dataset: questions.jsonl\n"
            names.add(project.write(f"s{at}.llm.yaml", source + suite).name)
    assert {test.partition("::")[0] for test in project.collect()} == names


def test_the_examples_of_suites_that_need_a_download_validate():
    suites = list(filter(needs_a_download, map(yaml.safe_load, blocks(read("suite-keys"), "yaml"))))
    assert suites
    for keys in suites:
        if "benchmark" in keys:
            assert Choice.model_validate(keys).benchmark in BUILT_IN
        elif "lm_eval" in keys:
            assert Wanted.model_validate(keys["lm_eval"]).task
        else:
            assert Source.model_validate(keys["dataset"]).hub


def python_examples():
    """As one module, with the imports that the page leaves out."""
    imports = "import re\nimport pytest\nfrom pytest_llmgrade import *\n"
    return "\n".join((imports, *blocks(read("python"), "python")))


@pytest.mark.usefixtures("files")
def test_the_python_examples_pass(project):
    def script(call):
        if call.body["model"] == "judge":
            claim = {"sentence": 1, "claim": "48 pears fill it", "quote": "A crate holds 48 pears"}
            return json.dumps({"meets": True, "claims": [claim]})
        offered = [tool["function"]["name"] for tool in call.body.get("tools", ())]
        if not offered or call.turn > 1:
            return "So the answer is 48."
        if offered == ["run_sql"]:
            return called(("run_sql", {"query": "SELECT count(*) FROM orders"}))
        return called(*(("get_order", {"order_id": number}) for number in (7, 8)))

    project.server.script = script
    project.write("sums.llm.yaml", "dataset: questions.jsonl")
    project.write("test_examples.py", module := python_examples())
    judge = "--llm-judge=openai:judge", f"--llm-judge-base-url={project.server.url}"
    result = project.run("test_examples.py", *judge)
    result.assert_outcomes(passed=module.count("def test_"))


@pytest.mark.usefixtures("files")
def test_the_examples_of_hooks_take_effect(project):
    project.write("sums.llm.yaml", "dataset: questions.jsonl")
    project.write("conftest.py", python_examples())
    project.write(
        "v.llm.yaml", "kind: version\nsubmit: answer_is\nitems: [{input: q, target: v48}]"
    )
    result = project.run("v.llm.yaml", "--llm-benchmark=products", model="parrot:polly")
    result.assert_outcomes(passed=3)
