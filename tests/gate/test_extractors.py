"""JSON answers, field by field."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_llmgrade import grade
from pytest_llmgrade.grading.kinds.structured import same_field

INVOICE = {
    "total": 120.5,
    "due": "2024-03-31",
    "address": {"city": "Oslo", "zip": "0150"},
    "tags": ["paid", "export"],
    "lines": [{"name": "lamp", "price": 100}, {"name": "bulb", "price": 20.5}],
}


def extractor(project, answers, compare="", *options):
    rows = [{"id": at, "input": f"<{at}>", "target": INVOICE} for at in range(len(answers))]
    project.write_rows("items.jsonl", rows)
    project.write("s.llm.yaml", "dataset: items.jsonl\n" + (compare and f"compare: {compare}"))
    project.server.script = lambda call: json.dumps(answers[int(re.search(r"\d+", call.prompt)[0])])
    return project.run(*options)


def without(key):
    return {name: value for name, value in INVOICE.items() if name != key}


def test_missing_extra_and_wrong_are_told_apart_and_the_reason_has_only_those(project):
    answer = without("due") | {"total": 12050, "vat": 25, "lines": INVOICE["lines"][:1]}
    result = extractor(project, [INVOICE, answer])
    fields = project.summary["groups"][0]["fields"]
    faults = {path: {s for s, n in its.items() if n} - {"right"} for path, its in fields.items()}
    assert {path: its for path, its in faults.items() if its} == {
        "total": {"wrong"},
        "vat": {"extra"},
        **{path: {"missing"} for path in ("due", "lines.name", "lines.price")},
    }
    metrics = project.summary["totals"]["metrics"]
    assert (metrics["field/address.city"], metrics["field/total"]) == (1, 0.5)
    assert metrics["field_f1"] == pytest.approx(2 * 14 / (2 * 14 + 2 * 1 + 3 + 1))
    for line in ("total: 12050, expected 120.5", "lines[1].price: missing", "vat: extra, 25"):
        assert line in result.text
    assert "address.city:" not in result.text


@pytest.mark.parametrize(
    ("compare", "right", "wrong"),
    [
        ("{total: {tolerance: 1%}}", {"total": 121}, {"total": 125}),
        ("{total: number}", {"total": "120.50"}, {"total": "12,050"}),
        ("{due: date}", {"due": "31 March 2024"}, {"due": "30 March 2024"}),
        ("{address.city: text}", {"address": {"city": "OSLO", "zip": "0150"}}, {"address": "Oslo"}),
        ("{due: {optional: true}}", {"due": None}, {"due": "2025-01-01"}),
        ("{tags: {unordered: true}}", {"tags": ["export", "paid"]}, {"tags": ["paid", "paid"]}),
        (
            "{lines: {unordered: true}, 'lines[].price': {tolerance: 1}}",
            {"lines": [{"name": "bulb", "price": 20}, {"name": "lamp", "price": 100}]},
            {"lines": [{"name": "bulb", "price": 100}, {"name": "lamp", "price": 20.5}]},
        ),
    ],
)
def test_each_field_has_its_own_rule(project, llmgrade, compare, right, wrong):
    answers = [INVOICE | right, INVOICE | wrong]
    extractor(project, answers).assert_outcomes(failed=2)
    extractor(project, answers, compare, "--llm-save=run.jsonl")
    assert [project.trials()[at]["verdict"]["correct"] for at in "01"] == [True, False]
    llmgrade("regrade", "run.jsonl")
    assert project.totals("correct") == (1,)


def test_a_percentage_is_not_taken_for_an_amount(project):
    extractor(project, [INVOICE | {"total": "120.5%"}], "{total: number}")
    assert project.trials()["0"]["verdict"]["correct"] is False


@pytest.mark.parametrize(
    ("said", "target", "same"),
    [("15%", 0.15, True), ("150%", 1.5, True), ("15%", 15, None)],
)
def test_a_percentage_is_a_share(said, target, same):
    assert same_field(None, said, target, {"kind": "number"}) is same


@pytest.mark.parametrize(
    ("compare", "said"),
    [
        ("{totl: number}", 'Did you mean "total"'),
        ("{total: nmber}", 'Did you mean "number"'),
        ("{total: {tolerence: 1}}", 'Did you mean "tolerance"'),
        ("{address.city: date}", "is not of the kind date"),
        ("{address: text}", "a field inside it"),
        ("{due: {unordered: true}}", "is for a list"),
    ],
)
def test_a_fault_in_a_rule_is_found_at_its_line(project, compare, said):
    result = extractor(project, [INVOICE], compare)
    assert (result.ret, said in result.text, "s.llm.yaml:2" in result.text) == (2, True, True)


@pytest.mark.parametrize("keeps_fields", [True, False])
def test_totals_that_are_a_hundred_times_too_large(project, keeps_fields):
    extractor(project, [INVOICE] * 40, "", "--llm-baseline=b.jsonl", "--llm-update-baseline")
    if not keeps_fields:  # as an earlier release wrote it
        text = (project.path / "b.jsonl").read_text()
        project.write("b.jsonl", re.sub(r', "fields": \{.*?\}', "", text))
    answers = [INVOICE | {"total": 12050}] * 8 + [INVOICE] * 32
    for rule, status in (("--llm-max-drop=field/*=5%", 1), ("--llm-min=field_f1=0.9", 0)):
        result = extractor(project, answers, "", "--llm-baseline=b.jsonl", rule)
        assert result.ret == status
        assert re.search(r"field/total \w+ from 100(\.0)?% to 80", result.text)


LEAVES = st.none() | st.booleans() | st.integers(0, 2) | st.sampled_from("ab")
DOCUMENTS = st.recursive(
    LEAVES,
    lambda part: st.lists(part, max_size=2) | st.dictionaries(st.sampled_from("xy"), part),
    max_leaves=5,
)


@given(DOCUMENTS, DOCUMENTS)
def test_with_no_rule_only_an_equal_document_is_right(one, other):
    for answer, target in ((one, other), (one, one)):
        said, wanted = (json.dumps({"k": each}, sort_keys=True) for each in (answer, target))
        assert grade(said, wanted, kind="json", submit={"json": {}}).correct is (said == wanted)
