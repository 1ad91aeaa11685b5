"""What each rule makes of made-up runs, word for word."""

import re

import pytest

from pytest_llmgrade.gate.decision import Decision, Finding, listed
from pytest_llmgrade.gate.drops import UPDATE, items_needed
from pytest_llmgrade.gate.findings import Gate
from pytest_llmgrade.gate.scopes import Scope
from pytest_llmgrade.suites.rules import Rule
from pytest_llmgrade.types import MUST_PASS

from ..support.made_up import Row, compared, decide, outcome, outcomes, rows_of

DROP, FLOOR = Rule("max_drop", "correct", 0.1), Rule("min", "correct", 0.75)
KNOWN = Rule("known_misses")
NOT_COMPARED = "the items that were not compared could change the verdict"
HANGS = "the verdict hangs on undecided trials, which --llm-judge can settle"


def among_right(base, new, count=40, **fields):
    return rows_of(base.ljust(count, "."), new.ljust(count, "."), **fields)


def said(decision):
    return [(each.status, each.sentence.partition(": ")[2]) for each in decision.findings]


@pytest.mark.parametrize(
    ("base", "new", "status", "waivable", "is_drop", "ending"),
    [
        ("", "", "pass", False, False, "correct is unchanged; any drop is within the 10 allowed"),
        ("ww", "", "pass", False, False, "rose 5.0 points; any drop is within the 10 allowed"),
        ("", "w" * 5, "fail", False, True, "more than the 10 allowed, mostly from worse reasoning"),
        ("", "w" * 3, "inconclusive", True, True, "would settle it, if they went the same way"),
        ("", "w" * 4, "inconclusive", True, True, "as the drop lies right at the allowance"),
        ("", "u" * 8, "inconclusive", False, True, HANGS),
        ("uu", "vv", "inconclusive", True, True, HANGS),
        ("", "wwwuu", "inconclusive", False, True, HANGS),
        ("", "wwwu", "inconclusive", True, True, "while so many are undecided or missing"),
        ("", "ee", "inconclusive", True, False, f"{NOT_COMPARED} (2 that ended in an error)"),
        ("", " " * 8, "inconclusive", False, False, f"(8 only in the baseline); {UPDATE}"),
        ("e" * 8, "w" * 8, "inconclusive", False, False, f"did not finish); {UPDATE}"),
        ("", "e" * 40, "inconclusive", False, False, f"{NOT_COMPARED} (40 that ended in an error)"),
        ("n" * 40, "n" * 40, "fail", False, False, "no item was checked on correct in both runs"),
    ],
)
def test_a_drop(base, new, status, waivable, is_drop, ending):
    [finding] = decide(among_right(base, new), [DROP]).findings
    assert finding.sentence.endswith(ending)
    assert (finding.status, finding.waivable, finding.is_drop) == (status, waivable, is_drop)


def test_a_significant_drop_within_the_allowance_passes():
    decision = decide(among_right("", "w" * 8, 200), [DROP])
    assert decision.sentence == (
        "Ship m: correct fell 4.0 points (95%: 0.9 to 7.0); any drop is within the 10 allowed."
    )
    assert decide(among_right("", "w" * 20, 200), [DROP]).status == "inconclusive"
    assert decide(among_right("", "w" * 21, 200), [DROP]).status == "fail"


def test_a_wide_interval_around_a_gain_or_a_small_drop_does_not_hold_up_an_update():
    for base, new in (("w", "." + " " * 20), ("", "w" + " " * 20)):
        [finding] = decide(among_right(base, new, 120), [DROP._replace(rate=0.07)]).findings
        assert (finding.status, finding.is_drop) == ("inconclusive", False)


def test_tries_that_are_missing_are_named_though_the_item_was_compared():
    rows = [*[Row("..", ".e")] * 12, *[Row("..", "..")] * 28]
    assert decide(rows, [DROP]).sentence.endswith(f"{NOT_COMPARED} (12 that ended in an error).")


@pytest.mark.parametrize("allowance", [0.02, 0.05, 0.3])
def test_the_items_needed_are_the_fewest_that_pass(allowance):
    rule, count = DROP._replace(rate=allowance), items_needed(allowance)
    statuses = [decide(among_right("", "", n), [rule]).status for n in (count - 1, count)]
    assert statuses == ["inconclusive", "pass"]


@pytest.mark.parametrize(
    ("base", "new", "status"),
    [
        ("." * 20, "w" + "." * 19, "pass"),
        ("w" + "." * 9, ".www" + "." * 6, "fail"),
        ("." * 5, "w" + "." * 4, "fail"),
    ],
)
def test_the_verdict_says_about_how_many_items_would_settle_it(base, new, status):
    sentence = decide(rows_of(base, new), [DROP]).sentence
    times = 1 + int(re.search(r"about (\d+) more items", sentence)[1]) / len(base)
    fewer, enough = (
        decide(rows_of(base, new) * n, [DROP]) for n in (int(times) - 1, int(times) + 1)
    )
    assert (fewer.status, enough.status) == ("inconclusive", status)


@pytest.mark.parametrize("part", [{"suite": "b"}, {"task": "y"}])
@pytest.mark.parametrize(
    ("letters", "status", "is_named"),
    [
        ("w" * 8, "fail", True),
        ("u" * 8, "inconclusive", True),
        ("ww..", "pass", True),
        ("w...", "pass", False),
    ],
)
def test_a_small_part_is_watched(part, letters, status, is_named):
    rows = [*among_right("", "", 300, task="x"), *rows_of("." * len(letters), letters, **part)]
    decision = decide(rows, [DROP])
    name = "b" if "suite" in part else "a, task y"
    assert ("too few items" in decision.sentence) == (letters == "ww..")
    assert (decision.status, bool(re.search(f" {name}[:,]", decision.sentence))) == (
        status,
        is_named,
    )


def test_a_part_is_not_named_for_a_drop_that_is_allowed():
    rows = [*among_right("", ""), *rows_of("..", "w.", suite="b"), Row("n", "n", "c")]
    assert decide(rows, [DROP._replace(rate=0.5)]).caveats == []
    assert decide(rows, [DROP._replace(rate=0.49)]).caveats == [
        "In b, correct fell 50.0 points, on too few items to be sure (2)."
    ]


@pytest.mark.parametrize(("tasks", "status"), [(2, "fail"), (4, "pass")])
def test_the_tasks_of_a_suite_share_one_tests_false_alarms(tasks, status):
    """Seven losses have a chance of 1 in 128, against a task's half of 5% / `tasks`."""
    rows = [Row(".", ".", task=f"t{at % (tasks - 1)}") for at in range(200)]
    rows += [*[Row("w", ".", task="t0")] * 7, *[Row(".", "w", task="small")] * 7]
    assert decide(rows, [DROP]).status == status


def test_a_suites_only_task_is_not_tested_again():
    assert len(decide(among_right("", "w" * 9, task="x"), [DROP]).findings) == 1


def test_a_suite_with_a_rule_of_its_own_is_tested_once():
    rows = [*among_right("", "", 300), *rows_of("." * 8, "w" * 8, suite="b")]
    assert [status for status, _ in said(decide(rows, [DROP, DROP._replace(suite="b")]))] == [
        "pass",
        "fail",
    ]


def test_what_an_early_stop_settled_stands_though_the_rest_did_not_run():
    rows, holds = among_right("", "w" + "-" * 30), Finding("pass", "m: settled")
    for rule in (DROP, FLOOR):
        assert decide(rows, [rule], settled={"m": {Scope(rule): holds}}).findings == [holds]


def test_one_models_early_failure_leaves_the_others_to_be_checked():
    gate = Gate(
        [FLOOR, KNOWN],
        ["k", "l", "m"],
        settled={k: {Scope(FLOOR): BROKEN._replace(sentence=k)} for k in "kl"},
    )
    findings, _ = gate.apply(outcomes([Row(".", ".")]), [compared([Row(".", ".")])])
    assert [each.sentence[0] + each.status for each in findings] == [
        "kfail",
        "lfail",
        "mpass",
        "mpass",
    ]


def test_a_refused_suite_hides_no_other():
    rows = [Row(" ", ".", "b"), *among_right("", "w" * 9)]
    assert decide(rows, [DROP._replace(suite="a")]).sentence.startswith(
        "Do not ship m, a: correct fell"
    )


def test_a_suite_that_only_one_run_has():
    rows = [*among_right("", ""), Row(" ", ".", "b")]
    [finding] = decide(rows, [DROP]).findings
    assert (finding.status, finding.is_drop) == ("fail", False)
    assert finding.sentence.endswith("as the baseline does not have this suite")
    assert decide(rows, [DROP._replace(suite="a")]).status == "pass"
    decision = decide([*rows[:-1], Row(".", " ", "b")], [DROP._replace(suite="a")], True)
    assert (
        decision.sentence == f"Do not ship yet: m: the baseline has b, which did not run; {UPDATE}."
    )


@pytest.mark.parametrize(
    ("base", "new", "status", "ending"),
    [
        ("....", "...w", "pass", "correct is 75.0% (3 of 4), which meets the floor of 75%"),
        ("....", "..ww", "fail", "correct is 50.0% (2 of 4), below the floor of 75%"),
        ("....", "..uw", "inconclusive", "below the floor of 75%, but it hangs on 1 undecided"),
        ("....", "..ew", "inconclusive", "below the floor of 75%, but it hangs on 1 missing"),
        ("....", "..ue", "inconclusive", "but it hangs on 1 undecided and 1 missing"),
        ("....", "...e", "pass", "correct is 100.0% (3 of 3), which meets the floor of 75%"),
        ("....", "..nn", "pass", "correct is 100.0% (2 of 2), which meets the floor of 75%"),
        ("....", ".eww", "fail", "correct is 33.3% (1 of 3), below the floor of 75%"),
        ("...e", "..  ", "inconclusive", f"of which 2 are only in the baseline; {UPDATE}"),
        ("..nn", "..  ", "pass", "which meets the floor of 75%"),
        ("..", "ee", "inconclusive", "no trial was checked on correct"),
        ("..", "nn", "fail", "no trial was checked on correct"),
    ],
)
def test_a_floor(base, new, status, ending):
    [finding] = decide(rows_of(base, new), [FLOOR]).findings
    assert (finding.status, finding.sentence[-len(ending) :]) == (status, ending)


def test_a_floor_misses_every_try_of_a_removed_item_that_it_covers():
    rows = [Row(".", "..."), Row(".", "..."), Row(".", " "), Row(".", ".", "b"), Row(".", " ", "b")]
    assert "it hangs on 3 missing" in decide(rows, [FLOOR._replace(suite="a")]).sentence


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        (".", ("pass", "every item that must pass did")),
        ("w", ("fail", "items that must pass did not: q0")),
        *(
            (new, ("inconclusive", "items that must pass are undecided or missing: q0"))
            for new in "ue "
        ),
    ],
)
def test_an_item_that_must_pass(new, expected):
    rows, floor = [Row(".", new, tags=(MUST_PASS,)), *among_right("", " ")], FLOOR._replace(rate=0)
    assert said(decide(rows, [floor]))[1:] == [expected]
    assert len(decide([*rows, Row(".", ".", "b")], [floor._replace(suite="b")]).findings) == 1


@pytest.mark.parametrize(
    ("base", "new", "again", "status", "sentence"),
    [
        ("w.", "w.", "", "pass", "no new miss"),
        ("u.", "w.", "", "pass", "no new miss"),
        (
            "w.",
            "..",
            "",
            "pass",
            "no new miss; 1 known now pass, which --llm-update-baseline keeps",
        ),
        ("..", "w.", ".", "pass", "no new miss; q0 (correct) held on a second try"),
        ("..", "w.", "w", "fail", "new misses: q0 (correct)"),
        ("..", "w.", "n", "fail", "new misses: q0 (correct)"),
        ("..", "w.", "", "fail", "new misses: q0 (correct)"),
        (" .", "w.", "", "fail", "new misses: q0 (correct)"),
        ("..", "w.", "e", "inconclusive", "errors spoilt the second try of q0 (correct)"),
        ("..", "w.", "u", "inconclusive", "newly undecided: q0 (correct)"),
        ("..", "e.", "", "inconclusive", "there is no reply to q0"),
        ("..", " .", "", "inconclusive", f"the baseline's q0 did not run; {UPDATE}"),
    ],
)
def test_known_misses(base, new, again, status, sentence):
    rows = rows_of(base, new)
    tries = dict(zip(outcomes(rows), map(outcome, again), strict=False))
    assert said(decide(rows, [KNOWN], second_tries=tries)) == [(status, sentence)]


def test_known_misses_cover_only_their_suite():
    rows = [Row(".", "."), *rows_of("...w", "we .", suite="b")]
    decision = decide(rows, [KNOWN._replace(suite="a")])
    assert (
        decision.sentence == "Ship m, a: no new miss. No rule covers 1 of the misses (on correct)."
    )


@pytest.mark.parametrize(
    ("rule", "updating", "status", "sentence"),
    [
        (DROP, False, "fail", "there is no baseline; give --llm-baseline=RUN"),
        (KNOWN, False, "fail", "there is no baseline; give --llm-baseline=RUN"),
        (DROP, True, "inconclusive", "there was no baseline before this one"),
        (KNOWN, True, "pass", "its misses are now the known ones"),
        (DROP._replace(tag="legal"), True, "fail", "no trial was checked"),
    ],
)
def test_with_no_baseline(rule, updating, status, sentence):
    findings, _ = Gate([rule], ["m"], updating=updating).apply(outcomes([Row(".", "w")]), [])
    assert said(Decision(findings)) == [(status, sentence)]


@pytest.mark.parametrize(
    ("rule", "axes", "blocks"),
    [
        (Rule("min", "submitted"), {"submitted": True}, False),
        (Rule("min", "submitted"), {}, True),
        (Rule("min", "correct"), {"correct": True}, True),
        (Rule("min", "correct", tag="legal"), {}, False),
    ],
)
def test_an_ungraded_reply_blocks_the_rules_that_it_could_move(rule, axes, blocks):
    [key] = outcomes([Row(".", ".")])
    findings, _ = Gate([rule], ["m"]).apply({key: outcome("g")._replace(axes=axes)}, [])
    assert any("q0 went ungraded" in finding.sentence for finding in findings) == blocks


HOLDS, BROKEN = Finding("pass", "m, all trials: fine"), Finding("fail", "m: broken")
FEW, OPEN = Finding("inconclusive", "few", waivable=True), Finding("inconclusive", "open")
OUTAGE, TEST = Finding("inconclusive", "outage", "errors"), Finding("fail", "t failed", "tests")


@pytest.mark.parametrize(
    ("findings", "allows", "exit_status", "sentence"),
    [
        ([], True, 11, "Do not ship yet: nothing was checked."),
        ([HOLDS], False, 0, "Ship m: fine."),
        ([HOLDS, HOLDS], False, 0, "Ship: all 2 rules hold."),
        ([HOLDS, FEW], False, 11, "Do not ship yet: few."),
        ([HOLDS, FEW], True, 0, "Inconclusive, which is allowed: few."),
        ([FEW, OPEN], True, 11, "Do not ship yet: open (and 1 more)."),
        ([FEW, OPEN, OUTAGE], True, 10, "Do not ship yet: outage (and 2 more)."),
        ([OUTAGE, BROKEN], True, 1, "Do not ship m: broken."),
        ([HOLDS, TEST], True, 1, "Do not ship: t failed."),
        ([TEST, OUTAGE], True, 10, "Do not ship: t failed."),
    ],
)
def test_the_decision(findings, allows, exit_status, sentence):
    decision = Decision(findings, True, allows)
    assert (decision.exit_status, decision.sentence) == (exit_status, sentence)


def test_without_a_gate_only_failures_and_errors_count():
    found = [Decision(findings) for findings in ([], [TEST], [OUTAGE])]
    assert [(each.status, each.exit_status) for each in found] == [(None, 0), (None, 1), (None, 10)]


def test_a_long_list_is_cut():
    assert (listed("abab", 2), listed("abcd", 2)) == ("a, b", "a, b and 2 more")
