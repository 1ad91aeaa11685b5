"""A column of numbers is read as meant, or refused with the cause."""

from fractions import Fraction

import pytest

from pytest_llmgrade import grade
from pytest_llmgrade.errors import InputError
from pytest_llmgrade.grading.grader import AnswerKey
from pytest_llmgrade.suites.suite import SuiteDraft

from .loading import load


def column(folder, separator, targets, **keys):
    rows = [f'q{at}{separator}"{target}"' for at, target in enumerate(targets.split("|"))]
    return load(folder, "d.csv", "\n".join([f"input{separator}target", *rows]), **keys).items


def values(items):
    return [AnswerKey.of(item).accepted[0].value for item in items]


@pytest.mark.parametrize(
    ("separator", "targets", "keys", "meant"),
    [
        (";", "1.200|2,5|340,75-", {}, "1200 2.5 -340.75"),
        (";", "1.200|2,5|340,75-", {"kind": "number"}, "1200 2.5 -340.75"),
        (";", "1,125|1.234,5|1.200-|(7,50)", {}, "1.125 1234.5 -1200 -7.5"),
        (";", "1.200 €|12,- €|0,125 kg|5,5 €-", {}, "1200 12 0.125 -5.5"),
        (";", "1.200|1.000.000", {}, "1200 1000000"),
        (";", "1.125|2.5|1,200", {}, "1.125 2.5 1200"),
        (";", "1.200|1,125", {"language": "de"}, "1200 1.125"),
        (";", "1.200|1,125", {"language": "en"}, "1.2 1125"),
        (",", "1.125|1,200|$75.50-|(1,200)", {}, "1.125 1200 -75.5 -1200"),
    ],
)
def test_it_is_read_as_meant(tmp_path, separator, targets, keys, meant):
    assert values(column(tmp_path, separator, targets, **keys)) == list(
        map(Fraction, meant.split())
    )


@pytest.mark.parametrize(
    ("separator", "targets", "said"),
    [
        (";", "7|1.200", 'semicolons, "1.200" can be a decimal or 1200'),
        (";", "2,5|1.200|2.5", 'semicolons, "1.200" can be'),
        (";", "Oslo|1,200|Rome", 'semicolons, "1,200" can be'),
        ("\t", "2,5|1.200", 'decimal comma, "1.200" can be'),
        *[(",", f"7|{gap}|8", "value is missing") for gap in ("n/a", "NaN", "NA", "inf", "-")],
    ],
)
def test_what_is_unclear_is_refused(tmp_path, separator, targets, said):
    with pytest.raises(InputError, match=f"d.csv:3: .*{said}"):
        column(tmp_path, separator, targets)


@pytest.mark.parametrize("targets", ["7|None|8", "7|Na|8", "Oslo|n/a|7", "7|(1,2)", "7|3-5|A-"])
def test_other_targets_stay_as_they_are(tmp_path, targets):
    assert [item.target for item in column(tmp_path, ",", targets)] == targets.split("|")


def test_a_json_number_has_a_decimal_point_in_any_language(tmp_path):
    rows = [{"input": "a", "target": 1.125}, {"input": "b", "target": "1.125"}]
    assert values(load(tmp_path, "d.jsonl", rows, language="de").items) == [Fraction(9, 8), 1125]


def test_a_semicolon_table_is_graded_as_meant(project, llmgrade):
    project.write("d.csv", "input;target\na;1.200\nb;2,5\nc;340,75-")
    project.write("s.llm.yaml", "dataset: d.csv")
    project.server.answer({"a": "1200", "b": "2.5", "c": "-340.75"})
    project.run().assert_outcomes(passed=3)
    project.write("t.csv", "target;response\n1.200;1.200\n1.200;1,2\n2,5-;It is -2.5.")
    llmgrade("regrade", "t.csv")
    assert project.totals("trials", "correct") == (3, 2)
    project.write("t.csv", "target;response\n1;1\nNaN;2")
    assert "t.csv:3: the target is" in llmgrade("regrade", "t.csv").text


@pytest.mark.parametrize("wrap", [int, lambda n: [n], lambda n: {"a": n}])
def test_a_number_with_too_many_digits_is_refused(tmp_path, wrap):
    target = wrap(10**5000)
    with pytest.raises(InputError, match="more than 4,300 digits"):
        grade("5", target)
    with pytest.raises(InputError, match=r"'items', 0.: a number has more than 4,300 digits"):
        SuiteDraft.from_keys({"items": [{"input": "q", "target": target}]}, tmp_path, str).load()


def test_a_number_with_too_many_digits_in_a_file_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"d.jsonl:2: a number has too many digits"):
        load(tmp_path, "d.jsonl", f'\n{{"input": "q", "target": 1{"0" * 5000}}}')
