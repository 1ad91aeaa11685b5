"""A table of promptfoo's means the same as a dataset and under a config's `tests`."""

import json

import pytest

from pytest_llmgrade.errors import InputError
from pytest_llmgrade.importers.promptfoo.suite import convert

from .loading import load


def table(cell):
    return f'input,__expected\nq,"{cell.replace(chr(34), chr(34) * 2)}"'


@pytest.mark.parametrize(
    ("cell", "name", "check"),
    [
        ("Oslo", "equals", {"equals": "Oslo"}),
        ("note: bring a coat", "equals", {"equals": "note: bring a coat"}),
        ("https://example.com", "equals", {"equals": "https://example.com"}),
        ("grade", "equals", {"equals": "grade"}),
        ("equals: contains: x", "equals", {"equals": "contains: x"}),
        ("contains-all: a, b", "contains", {"contains": ["a", "b"]}),
        ("contains-any: <b>,</i>", "contains_any", {"contains_any": ["<b>", "</i>"]}),
        ("not-icontains:x", "not_contains", {"not_contains": "x", "ignore_case": True}),
        ("starts-with:Dear", "starts_with", {"starts_with": "Dear"}),
        (r"regex:^\d+$", "regex", {"regex": r"^[0-9]+\Z"}),
        ("not-equals:x", "not_equals", {"regex": r"\A(?!x\Z)"}),
        ("grade: It is kind.", "llm_rubric", {"rubric": "It is kind."}),
        ("is-json", "is_json", {"json": {}, "regex": r"\A(?!```)", "axis": "submitted"}),
        ("latency(500)", "latency_limit", {"max_seconds": 0.5}),
    ],
)
def test_both_ways_give_the_same_check(tmp_path, cell, name, check):
    suite = load(tmp_path, "d.csv", table(cell))
    [spec] = suite.variants[0].checks(suite.items[0])
    assert (spec.name, {"ignore_case": False} | spec.written) == (
        name,
        {"ignore_case": False} | check,
    )
    (tmp_path / "c.yaml").write_text("prompts: ['{{input}}']\ntests: file://d.csv")
    assert list(convert(tmp_path / "c.yaml").keys["checks"].values()) == [check]


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ("javascript: output.length < 9", "a function of your own"),
        ("file://check.py", "never a template or a path"),
        ("not-contains: {{input}}", "never a template or a path"),
        ("regex:(?i)x", "Python would read"),
        ('is-json:{"format": "date"}', "has no effect"),
    ],
)
def test_a_dataset_refuses_what_would_mean_less_here(tmp_path, cell, reason):
    with pytest.raises(InputError, match=f"d.csv:2: .*{reason}"):
        load(tmp_path, "d.csv", table(cell))


def lists(count):
    return {"vars": dict.fromkeys("abcdefghi"[:count], tuple("0123456789"))}


@pytest.mark.parametrize(
    "tests",
    [
        {"tests": [lists(9)]},
        {"tests": [lists(5)] * 2},
        {"scenarios": [{"config": [lists(3)] * 11, "tests": [{"description": "x"}] * 10}]},
    ],
    ids=["one test", "two tests", "scenarios"],
)
def test_too_many_tests_are_refused_before_any_is_made(tmp_path, monkeypatch, tests):
    monkeypatch.delattr("pytest_llmgrade.importers.promptfoo.cases.checks_for")
    (tmp_path / "c.yaml").write_text(json.dumps({"prompts": ["{{a}}"], **tests}))
    with pytest.raises(InputError, match=r"c.yaml:1: .* more than 100,000 tests"):
        convert(tmp_path / "c.yaml")
