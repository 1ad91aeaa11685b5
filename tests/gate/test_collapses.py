"""A part that has lost half of what it had right blocks, whichever rule the gate has."""

import random

import pytest

from pytest_llmgrade.gate.rules import Rule, parse_rules
from pytest_llmgrade.reports.verdict import Verdict

from ..support.made_up import Row, among_right, decide, decide_on, outcomes, rows_of, verdict

ANY_RULE = [[Rule("max_drop", "correct", 0.3)], [Rule("min", "correct", 0)]]
PARTS = [
    ({"suite": "b"}, "m, b: correct"),
    ({"task": "y"}, "m, a, task y: correct"),
    ({"tags": ("legal",)}, "m, all trials tagged legal: correct"),
    ({"variant": "v"}, "m, a[v]: correct"),
    ({"label": "r"}, "recall/r"),
]


def noisy(count=600, **fields):
    """Of a model that is right four times in five, and flips on one item in ten."""
    draw = random.Random(0)
    pairs = draw.choices(["..", "ww", ".w", "w."], (75, 15, 5, 5), k=count)
    return [Row(*pair, **fields) for pair in pairs]


@pytest.mark.parametrize("rules", ANY_RULE)
@pytest.mark.parametrize(("part", "name"), PARTS)
def test_a_part_of_eight_items(rules, part, name):
    rest = noisy(task="x", label="p")
    decision = decide([*rest, *rows_of("." * 8, "w" * 8, **{"label": "p"} | part)], rules, True)
    assert (decision.status, decision.exit_status) == ("fail", 1)
    sentences = " ".join(statement.sentence for statement in Verdict(decision).statements)
    assert f"{name} fell " in sentences
    assert any(finding.keeps_baseline for finding in decision.findings)


@pytest.mark.parametrize(
    ("new", "status"),
    [
        ("wwww....", "fail"),
        ("www.....", "pass"),
        ("wwuu....", "inconclusive"),
        ("ww  ....", "inconclusive"),
        ("        ", "inconclusive"),
    ],
)
def test_half_is_a_collapse_and_what_is_unknown_may_be_one(new, status):
    rows = [*among_right("", "", 300), *rows_of("." * 8, new, tags=("legal",))]
    decision = decide(rows, ANY_RULE[0], True)
    assert (decision.status, decision.blocks) == (status, status != "pass")


@pytest.mark.parametrize(
    "rows",
    [
        rows_of(".....", "wwww."),
        [*noisy(), *rows_of(".....", "wwwww", suite="b")],
        [*among_right("", "", 300), *rows_of("." * 13 + "wwww", "." * 6 + "w" * 11, tags=("x",))],
        [*noisy(), *rows_of("." * 38 + "w" * 12, "." * 17 + "w" * 33, tags=("x",))],
    ],
    ids=["four of five", "five beside 600", "76% to 35% of 17", "the same of 50, among flips"],
)
def test_no_lack_of_items_lets_one_through(rows):
    assert decide(rows, [Rule("max_drop", "correct", 0.05)], True).exit_status == 1


def test_a_half_that_may_be_chance_is_only_named():
    decision = decide([*noisy(), *rows_of("....", "ww..", tags=("legal",))], ANY_RULE[0])
    assert decision.status == "pass"
    assert "legal, correct fell from 100% to 50% on 4 items, which may be chance." in verdict(
        decision
    )


def losing(*scores):
    """Forty trials that were right on everything, and are now wrong on just these."""
    base = outcomes(among_right("", "", label="p"), "base")
    right, wrong = (
        next(iter(base.values())),
        next(iter(outcomes([Row("", "w", label="p")]).values())),
    )
    axes = {axis: axis not in scores for axis in right.axes}
    axes["passed"] = axes["submitted"] and axes["correct"]
    trial = right._replace(
        axes=axes,
        given="" if "recall/p" in scores else "p",
        fields=wrong.fields if "field/total" in scores else right.fields,
        values=right.values | {"polite": "polite" not in scores, "brief": "brief" not in scores},
        missed_checks={name: "behaviour" for name in ("polite", "brief") if name in scores},
    )
    base = {key: old._replace(values=old.values | {"brief": True}) for key, old in base.items()}
    return base, dict.fromkeys(base, trial)


@pytest.mark.parametrize(
    ("lost", "rules", "collapsed"),
    [
        ("correct", "submitted=10%", {"correct"}),
        ("submitted", "correct=10%", {"submitted"}),
        ("submitted", "submitted=100%", set()),
        ("submitted", "passed=100%", set()),
        ("submitted correct", "submitted=100%", {"correct"}),
        ("correct recall/p field/total", "logic=10%", {"correct", "recall/p", "field/total"}),
        ("correct recall/p field/total", "correct=100%", set()),
        ("correct field/total", "field/total=100%", set()),
        ("behaviour polite", "correct=10%", {"behaviour", "polite"}),
        ("behaviour polite", "polite=100%", set()),
        ("behaviour polite brief", "polite=100%", {"brief"}),
        ("behaviour polite brief", "behaviour=100%", set()),
    ],
)
def test_a_rule_that_allows_the_drop_accepts_that_collapse_and_no_other(lost, rules, collapsed):
    decision = decide_on(*losing(*lost.split()), parse_rules("max_drop", [rules]))
    named = {finding.metric.name for finding in decision.blockers} - {"passed"}
    assert (named, decision.blocks) == (collapsed, bool(collapsed))


def test_a_rule_on_a_tag_accepts_only_that_tags_collapse():
    rows = among_right("", "", 300)
    rows += [row for tag in "xy" for row in rows_of("." * 8, "w" * 8, tags=(tag,))]
    decision = decide(rows, [Rule("max_drop", "correct", 1, tag="x")])
    assert [finding.scope.tag for finding in decision.blockers] == ["y"]


def test_a_check_that_is_capped_may_fall():
    assert decide_on(*losing("polite"), [Rule("max", "polite", 0.1)]).status == "pass"


def test_many_small_classes_of_an_unchanged_model_seldom_collapse():
    draw, alarms = random.Random(0), 0
    for _ in range(40):
        rows = [
            Row(*draw.choices(".w", (skill, 1 - skill), k=2), tags=(f"t{at}",))
            for at, skill in enumerate([0.95, 0.9, 0.8, 0.5] * 10)
            for _ in range(8)
        ]
        alarms += decide(rows, ANY_RULE[1]).blocks
    assert alarms <= 2
