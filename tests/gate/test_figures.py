"""The figures of a report, on made-up runs that are small enough to count by hand."""

import pytest

from pytest_llmgrade.gate.drops import detectable_drop
from pytest_llmgrade.gate.gate import Gate
from pytest_llmgrade.gate.rules import Rule
from pytest_llmgrade.names import TrialKey
from pytest_llmgrade.reports.comparisons import has_same_replies, why_refused
from pytest_llmgrade.runs.analysis import Analysis
from pytest_llmgrade.stats import figures
from pytest_llmgrade.stats.changes import change, flips, main_loss
from pytest_llmgrade.stats.comparison import compare
from pytest_llmgrade.stats.outcomes import Outcome
from pytest_llmgrade.stats.paired import PairedTable
from pytest_llmgrade.stats.pairing import Pair, suites_in
from pytest_llmgrade.stats.table import ScoreTable, rates
from pytest_llmgrade.stats.tallies import Tallies

from ..support.made_up import Row, compared, outcome, outcomes, rows_of


def keyed(trials, suite="a", variant=""):
    return ScoreTable(
        {TrialKey(suite, f"q{n}", "m", variant): each for n, each in enumerate(trials)}
    )


def test_an_item_with_too_few_tries_is_left_out_of_pass_at_k():
    found = figures.repeats(outcomes([Row("", ".w"), Row("", "we"), Row("", "we"), Row("", "..")]))
    assert found == ([1.5 / 4, 1], [1.5 / 4, 0.5], ["q0"], [1.5 / 4, 1])
    assert figures.repeats(outcomes(rows_of("..", ".w"))) is None


def labelled(targets, answers, options=0):
    return keyed(
        Outcome({"correct": target == given}, label=target.strip(), given=given, options=options)
        for target, given in zip(targets, answers, strict=True)
    )


def test_closed_labels():
    found = figures.labels(labelled("aaab", "aabb", options=4))
    recall = {name: rate.value for name, rate in found.recall.items()}
    assert (found.chance, found.majority) == (1 / 4, 3 / 4)
    assert (recall, found.given) == ({"a": 2 / 3, "b": 1}, {"a": 0.5, "b": 0.5})


@pytest.mark.parametrize(
    ("targets", "options", "chance"),
    [
        ("aaabbb", 0, 0.5),
        ("aaabb", 0, None),
        ("aaaaaa", 2, None),
        ("aaabb ", 2, None),
        ("abcdefghijklmnopqrstuvwxyz", 40, 1 / 40),
        ("abcdefghijklmnopqrstuvwxyz0", 40, None),
    ],
)
def test_labels_are_a_few_that_recur_or_are_offered(targets, options, chance):
    found = figures.labels(labelled(targets, targets, options))
    assert (found and found.chance) == pytest.approx(chance)


@pytest.mark.parametrize(
    ("targets", "answers", "only"),
    [
        ("a" * 10 + "b" * 20, "a" * 7 + "b" * 6 + "a" * 17, "a"),
        ("a" * 10 + "b" * 20, "a" * 6 + "b" * 7 + "a" * 17, None),
        ("a" * 10 + "b" * 20, "a" * 7 + "b" * 7 + "a" * 16, None),
        ("aaabbb", "bbbbbb", "b"),
        ("aabbbb", "bbbbbb", None),
    ],
)
def test_a_model_that_gives_one_label(targets, answers, only):
    assert figures.labels(labelled(targets, answers, 2)).only_label == only


def test_the_spread_over_variants_is_of_the_items_that_all_have():
    one, two = (keyed(map(outcome, row), variant=v) for v, row in (("x", "...u."), ("y", ".www")))
    shares = {"x": 0.75, "y": 0.25}
    assert figures.spreads(ScoreTable(one | two)) == {"a": (4, shares, shares, 0.25, 0.75)}
    assert list(ScoreTable(one | keyed([outcome(".")])).by("suite and variant")) == ["a[x]", "a"]
    assert figures.spreads(one) == {}
    apart = keyed([outcome("e")], variant="z") | dict([one.popitem()]) | two
    assert figures.spreads(ScoreTable(apart)) == {}


def test_accuracy_among_submitted_answers():
    axes = [(True, True), (True, False), (False, True), (True, True), (False, True)]
    trials = [Outcome({"submitted": sent, "correct": right}) for sent, right in axes]
    found = rates(keyed([*trials, Outcome({"submitted": True})]))
    counts = {name: (rate.count, rate.of) for name, rate in found.items()}
    assert counts == {"submitted": (4, 6), "correct": (4, 5), "among_submitted": (2, 3)}


def test_every_task_counts_the_same_in_their_average():
    rows = [*rows_of("...", "www", task="x"), Row(".", ".", task="y")]
    assert figures.task_average(outcomes(rows))["correct"] == 0.5


def test_a_change_and_its_flips_with_repeats():
    pairs = compared([Row("..", ".w"), Row("ww", ".."), Row(".w", "w."), Row("..", "..")]).compared
    moved = change(pairs, "correct")
    assert (moved.baseline, moved.new, moved.change.value) == (2.5 / 4, 3 / 4, 0.5 / 4)
    found = {way: [pair.item for pair in its] for way, its in flips(pairs)["correct"].items()}
    assert found == {"lost": ["q0"], "gained": ["q1"]}


@pytest.mark.parametrize(
    ("axis", "losses", "gains", "main"),
    [
        ("passed", ["format", "format", "reasoning"], [], "format"),
        ("passed", ["format", "reasoning"], [], ""),
        ("passed", ["format", "reasoning"], ["undecided"], ""),
        ("passed", [], ["format"], ""),
        ("submitted", ["reasoning", "undecided", "token_budget"], [], "format"),
        ("submitted", ["token_budget"], [], "token_budget"),
        ("behaviour", ["format"], [], ""),
    ],
)
def test_the_main_cause_of_a_drop_has_over_half_of_it(axis, losses, gains, main):
    def pair(item, *sides):
        return Pair("a", str(item), "", *([Outcome({axis: not loss}, loss)] for loss in sides))

    sides = [*(("", loss) for loss in losses), *((gain, "") for gain in gains)]
    assert main_loss(PairedTable([pair(at, *each) for at, each in enumerate(sides)]), axis) == main


def test_what_can_be_detected_is_given_for_each_gated_axis():
    comparison = compared(rows_of("." * 99, "." * 99))
    found = Analysis(
        Tallies(), gate=Gate([Rule("max_drop", a) for a in ("correct", "logic")], [])
    ).detectable(comparison)
    assert found == {"correct": detectable_drop(comparison.compared, "correct", 2)}
    assert list(Analysis(Tallies()).detectable(comparison)) == ["passed"]


def asking(questions, suite="a"):
    """A space is an item that the suite does not have."""
    trials = keyed((Outcome({"correct": True}, question=q, reply=q) for q in questions), suite)
    return {key: each for key, each in trials.items() if each.question != " "}


@pytest.mark.parametrize(
    ("before", "after", "names"),
    [
        ({"old": "abcd"}, {"new": "abcx"}, {"new": "old"}),
        ({"old": "abcd"}, {"new": "abxx"}, {}),
        ({"old": "abcd"}, {"new": "a"}, {"new": "old"}),
        ({"old": "abcd"}, {"old": "xxxx", "new": "abcd"}, {"old": "old"}),
        ({"old": "abcd"}, {"new": "abcd", "copy": "abcd"}, {}),
        ({"old": "abcd", "copy": "abcd"}, {"new": "abcd"}, {}),
    ],
)
def test_a_renamed_suite_is_known_by_its_questions(before, after, names):
    base, new = (
        {key: each for name in run for key, each in asking(run[name], name).items()}
        for run in (before, after)
    )
    assert suites_in(base, new) == names


@pytest.mark.parametrize(
    ("before", "after", "refusal"),
    [
        ("abcde", "abcxx", None),
        ("abcd", "abxx", "2 of its 4 items now ask another question"),
        ("abcde", "abc  xx", None),
        ("abcde", "abx  xx", "3 of its 5 items now ask another question"),
        ("abcd", "ab  xxxxx", "2 of its 4 items now ask another question"),
        ("ab", "abxxxxx", None),
        ("ab", "  xx", "none of its items, by id and variant, is in the baseline"),
    ],
)
def test_a_suite_is_refused_once_half_its_questions_have_changed(before, after, refusal):
    refused = compare(asking(before), asking(after), "base", "m").refusals.get("a")
    assert (refused and why_refused("a", refused).partition(", as ")[2]) == refusal


@pytest.mark.parametrize(("new", "are_same"), [("w", True), ("ww", False), ("e" * 100, False)])
def test_the_replies_are_the_same_from_99_in_100(new, are_same):
    assert has_same_replies(compared(rows_of("." * 100, new.ljust(100, ".")))) == are_same
