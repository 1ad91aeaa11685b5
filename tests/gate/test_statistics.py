"""Each method against its definition: worked by hand, by scipy, or by going through every case."""

import math
from collections import Counter
from itertools import permutations, product
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import beta, binom, binomtest, norm, t

from pytest_llmgrade.gate.drops import ALPHA, detectable_drop
from pytest_llmgrade.records.selection import Selection
from pytest_llmgrade.stats.agreement import agreement
from pytest_llmgrade.stats.bets import STAKES, Bet, DropBets, FloorBets
from pytest_llmgrade.stats.changes import change, split
from pytest_llmgrade.stats.drops import Drops
from pytest_llmgrade.stats.intervals import Differences, clustered_rate
from pytest_llmgrade.stats.metrics.base import Metric
from pytest_llmgrade.stats.significance import holm, p_value

from ..support.made_up import Row, compared, rows_of

Z = norm.ppf(0.975)


@pytest.mark.parametrize("even", [True, False])
@pytest.mark.parametrize(("lost", "gained"), [(1, 0), (5, 0), (7, 1), (30, 18), (3, 3), (0, 0)])
def test_single_trials_get_mcnemars_exact_test(lost, gained, even):
    exact = binom.sf(lost - 1, lost + gained, 0.5) if lost > gained else 1
    assert p_value([1] * lost + [-1] * gained + [0] * 50, even=even) == pytest.approx(exact)


@given(st.lists(st.integers(-4, 4), max_size=8).filter(lambda quarters: sum(quarters) > 0))
def test_repeats_get_the_chance_of_so_large_a_loss_under_random_signs(quarters):
    totals = [sum(signed) for signed in product(*((size, -size) for size in quarters))]
    exact = fmean(total >= sum(quarters) for total in totals)
    assert p_value([size / 4 for size in quarters]) == pytest.approx(exact)


def test_unequal_repeats_count_as_the_single_tries_that_they_add_up_to():
    assert p_value([0.2] * 25 + [-0.5] * 2, even=False) == pytest.approx(binom.sf(4, 6, 0.5))


@pytest.mark.parametrize(
    ("p_values", "weights", "significant"),
    [
        ([0.04, 0.01, 0.024], [1, 1, 1], [True, True, True]),
        ([0.04, 0.01, 0.03], [1, 1, 1], [False, True, False]),
        ([0.025, 0.05], [1, 1], [True, True]),
        ([0.024, 0.02, 0.9], [1, 0.5, 0.5], [True, True, False]),
        ([0.9, 0.02, 0.9], [1, 0.5, 0.5], [False, False, False]),
    ],
)
def test_holm(p_values, weights, significant):
    assert holm(p_values, weights, 0.05) == significant


@pytest.mark.parametrize(("up", "down", "same"), [(0, 0, 10), (9, 2, 30), (1, 6, 100)])
def test_a_changes_interval_is_bonett_and_prices(up, down, same):
    items = up + down + same
    rose, fell = (up + 1) / (items + 2), (down + 1) / (items + 2)
    reach = Z * math.sqrt((rose + fell - (rose - fell) ** 2) / (items + 2))
    found = Differences.of([1] * up + [-1] * down + [0] * same).estimate()
    expected = (up - down) / items, rose - fell - reach, rose - fell + reach
    assert (found[:3], found.of) == (pytest.approx(expected), items)


def test_a_changes_interval_stays_within_what_is_possible():
    assert (Differences.of([1]).estimate().high, Differences.of([-1]).estimate().low) == (1, -1)
    assert Differences.of([1] * 30).error == pytest.approx(math.sqrt(32 - 900 / 32) / 32)
    assert Differences.of([]).estimate() == (None, None, None, None, 0)


@pytest.mark.parametrize(("held", "items"), [(0, 1), (1, 1), (0, 9), (1, 2), (1, 9), (9, 9)])
def test_a_rate_of_single_trials_has_clopper_and_pearsons_interval(held, items):
    found = clustered_rate(+Counter({(1, 1): held, (0, 1): items - held}))
    exact = binomtest(held, items).proportion_ci()
    assert found == pytest.approx((held / items, *exact, held, items))


@pytest.mark.parametrize(
    ("held", "worth"),
    [
        ([4, 4, 3, 2, 4, 1, 4, 3, 0, 4, 3, 4], None),
        ([0] * 11 + [1], None),
        ([2] * 6, 24),  # never more than the trials
        ([2, 2], 8),
        ([4, 0] * 3, 6),  # never fewer than the items
        ([4] * 5, 5),
        ([0] * 5, 5),
        ([2], 1),
    ],
)
def test_a_rate_with_repeats_has_korn_and_graubards_interval(held, worth):
    rate, items = fmean(held) / 4, len(held)
    if worth is None:
        variance = np.var(np.array(held) / 4, ddof=1) / items
        worth = rate * (1 - rate) / variance * (Z / t.ppf(0.975, items - 1)) ** 2
    hits, misses = rate * worth, (1 - rate) * worth
    low = beta.ppf(0.025, hits, misses + 1) if hits else 0
    high = beta.ppf(0.975, hits + 1, misses) if misses else 1
    found = clustered_rate(Counter((count, 4) for count in held))
    assert found == pytest.approx((rate, low, high, sum(held), 4 * items))


def test_nothing_has_no_rate():
    assert clustered_rate(Counter()) == (None, None, None, 0, 0)
    assert agreement([])["agreement"] == (None, None, None, 0, 0)


def drops_of(*rows):
    return Drops(compared(rows).table, Metric("correct"))


def bet_on(bets, row):
    drops = drops_of(row)
    bets.add(drops.kindest.loss, drops.harshest.loss)


@pytest.mark.parametrize(
    ("base", "new", "counted", "least", "most"),
    [
        (".", "w", 1, 1, 1),
        ("w", ".", -1, -1, -1),
        (".", "u", 1, 0, 1),
        ("u", ".", -1, -1, 0),
        ("u", "w", 0, 0, 1),
        ("w", "u", 0, -1, 0),
        ("u", "u", 0, 0, 0),
        ("u", "v", 0, -1, 1),
        ("uu", "uw", 0, 0, 0.5),
        ("uu..", "uu.w", 0.25, 0.25, 0.25),
        ("uw", ".w", -0.5, -0.5, 0),
        ("uu", ".v", -0.5, -1, 0.5),
        ("..", "w.", 0.5, 0.5, 0.5),
        ("....", ".wee", 0.5, 0.5, 0.75),
        ("....", ".uee", 0.5, 0, 0.75),
        (".wee", "....", -0.5, -0.5, -0.25),
    ],
)
def test_what_an_item_may_have_lost(base, new, counted, least, most):
    found = drops_of(Row(base, new))
    losses = [reading.loss for reading in (found.counted, found.kindest, found.harshest)]
    assert losses == pytest.approx([counted, least, most])


@pytest.mark.parametrize(
    ("base", "new", "loss", "gap"),
    [
        (".", "e", 1, "that ended in an error"),
        (".", "-", 1, "that did not run"),
        (".", " ", 1, "only in the baseline"),
        ("u", " ", 1, "only in the baseline"),
        ("w", " ", 0, "only in the baseline"),
        ("e", "w", 1, "that the baseline did not finish"),
        ("e", ".", 0, "that the baseline did not finish"),
        ("e", "e", 1, "that ended in an error"),
        (".", "g", 1, "not checked in both runs"),
        (".", "n", 1, "not checked in both runs"),
        ("n", "w", 1, "not checked in both runs"),
        (" ", "w", 1, "only in this run"),
        (" ", "e", 1, "only in this run"),
        (" ", ".", 0, "only in this run"),
        ("n", "n", 0, None),
        ("n", "e", 0, None),
        ("e", "n", 0, None),
    ],
)
def test_an_item_that_is_not_compared_adds_its_loss_and_no_evidence(base, new, loss, gap):
    found = drops_of(*rows_of("...", "..."), Row(base, new))
    assert found.harshest.differences[:2] == pytest.approx((3, loss))
    assert found.kindest.loss == 0
    assert found.gaps == ({gap: 1} if gap else {})


def test_what_is_deselected_or_not_checked_hides_nothing_after_it():
    rows = [*rows_of("n....", "nn w "), Row(" ", "w"), Row(".", " ", "b"), Row(".", " ", "c")]
    comparison = compared(
        rows, Selection(deselected={"a": {"q1", "q2"}, "c": {"q7"}}).is_deselected
    )
    found = Drops(comparison.table, Metric("correct"))
    assert (found.counted.loss, found.harshest.differences.total, comparison.deselected) == (
        1,
        4,
        2,
    )
    assert comparison.lost_suites == ["b"]


def test_an_items_variants_are_one_observation():
    rows = [Row("..", "ww"), Row("..", ".w", item="q0", variant="other"), Row("..", "..")]
    pairs = compared(rows).compared
    assert Drops(pairs, Metric("correct")).counted.differences[:3] == (2, 0.75, 0.75**2)
    assert (change(pairs, "correct").change.value, split(pairs)["reasoning"].value) == (
        -0.375,
        -0.375,
    )


@pytest.mark.parametrize(("added", "loss"), [("..ww", 1), ("...w", 0), ("wwww", 3), ("w", 1)])
def test_new_items_are_held_to_the_baselines_rate_at_its_best(added, loss):
    found = drops_of(*rows_of(".uew" + " " * len(added), ".u.w" + added))
    assert found.harshest.differences.total == pytest.approx(loss)


@pytest.mark.parametrize(
    ("base", "new", "is_equal"),
    [("..", "ww", True), ("..", "w", False), ("..", "we", False), (".", "we", False)],
)
def test_one_item_with_unequal_tries_rules_out_random_signs(base, new, is_equal):
    assert drops_of(Row(base, new), Row("..", "..")).has_equal_tries == is_equal


@pytest.mark.parametrize(("flips", "tests"), [(0, 1), (20, 1), (20, 5), (60, 1)])
def test_the_drop_that_can_be_detected_is_caught_about_nine_times_in_ten(flips, tests):
    rest = "." * (1000 - 2 * flips)
    pairs = compared(rows_of(".w" * flips + rest, "w." * flips + rest)).compared
    drop, count = detectable_drop(pairs, "correct", tests), np.arange(400)
    lost, gained = count[:, None], count[None, :]
    chance = binom.pmf(lost, 1000, flips / 1000 + drop) * binom.pmf(gained, 1000, flips / 1000)
    power = chance[binom.sf(lost - 1, lost + gained, 0.5) <= ALPHA / tests].sum()
    assert 0.9 <= power <= (0.94 if flips else 0.995)


def test_a_real_drop_is_no_noise():
    def detectable(base, new):
        return detectable_drop(compared(rows_of(base, new)).compared, "correct")

    same = detectable(".w" * 5 + "." * 190, "w." * 5 + "." * 190)
    assert detectable(".w" * 5 + "." * 190, "w." * 5 + "w" * 20 + "." * 170) == same
    assert detectable(".w" * 5 + "." * 190, "w." * 5 + "w" * 5 + "." * 185) > same
    assert (detectable("..", ".."), detectable("n", "n")) == (1, None)


def test_a_bet_is_won_when_the_mean_of_its_stakes_has_grown_to_one_over_alpha():
    bet = Bet()
    for gain in (1, -1, 0.5, 1):
        bet.add(gain)
    wealth = fmean((1 + stake) ** 2 * (1 - stake) * (1 + stake / 2) for stake in STAKES)
    assert (bet.has_won(1.001 / wealth), bet.has_won(0.999 / wealth)) == (True, False)


def test_at_the_allowance_no_bet_on_a_drop_is_expected_to_gain():
    wealth = []
    for rows in product(rows_of("...w", "ww.."), repeat=2):  # a drop of a quarter
        bets = DropBets(0.25)
        for row in rows:
            bet_on(bets, row)
        wealth.append([bet.wealth for bet in (bets.broken, bets.kept)])
    assert np.mean(wealth, axis=0) == pytest.approx(1)


@pytest.mark.parametrize(
    ("base", "new", "broken", "kept"),
    [(".", "w", 0.6, -1), ("w", ".", -1, 1.25 / 0.75), (".", "u", -0.2, -1)],
)
def test_a_bet_on_a_drop_stakes_all_that_it_can_lose(base, new, broken, kept):
    bets = DropBets(0.25)
    bet_on(bets, Row(base, new))
    gains = [(bet.wealth - 1) / fmean(STAKES) for bet in (bets.broken, bets.kept)]
    assert gains == pytest.approx([broken, kept])


@pytest.mark.parametrize(("miss", "side"), [(False, "kept"), (False, "broken"), (None, "kept")])
def test_at_the_floor_no_bet_is_expected_to_gain(miss, side):
    wealth = []
    for items in permutations([[True, True], [True, miss], [miss], [True]]):
        bets = FloorBets(0.6, 2)
        bets.count([True, True, miss, miss])
        for done, results in enumerate(items[:3]):
            bets.add(results, 4 - done)
        wealth.append(getattr(bets, side).wealth)
    assert (fmean(wealth), min(wealth) > 0) == (pytest.approx(1), True)


@pytest.mark.parametrize(
    ("floor", "results", "broken", "kept"),
    [
        (0.75, [False, False], 1, -1),
        (0.25, [True, True], -1, 1),
        (0.75, [None, None], -1 / 3, -1),
    ],
)
def test_a_bet_on_a_floor_stakes_all_that_it_can_lose(floor, results, broken, kept):
    bets = FloorBets(floor, 2)
    bets.add(results, 10)
    gains = [(bet.wealth - 1) / fmean(STAKES) for bet in (bets.broken, bets.kept)]
    assert gains == pytest.approx([broken, kept])


def test_a_floor_is_not_broken_by_earlier_undecided_trials():
    wealth = []
    for earlier in (True, None):
        bets = FloorBets(0.5, 1)
        bets.count([earlier] * 2)
        bets.count([earlier] * 2)
        bets.add([False], 4)
        wealth.append(bets.broken.wealth)
    assert wealth == pytest.approx([1, 1])  # the rest could all miss, and the floor be met


def test_agreement_with_labels():
    cells = {(True, True): 20, (True, False): 3, (True, None): 2, (False, True): 10}
    found = agreement(Counter(cells | {(False, False): 15}).elements())
    values = {name: (each.count, each.of) for name, each in found.items() if name != "kappa"}
    assert values == {
        "agreement": (35, 50),
        "false_accepts": (10, 25),
        "false_rejects": (5, 25),
        "undecided": (2, 50),
    }
    assert found["agreement"][:3] == pytest.approx((0.7, 0.5625, 0.809), abs=0.001)  # Wilson's
    assert found["kappa"].value == pytest.approx((0.7 - 0.5) / (1 - 0.5))
    assert found["kappa"][1:3] == pytest.approx((0.4 - Z * 0.127, 0.4 + Z * 0.127), abs=0.02)


@pytest.mark.parametrize("label", [True, False])
def test_kappa_is_undefined_for_one_class(label):
    assert agreement([(label, label)] * 3)["kappa"].value is None
    assert agreement([(label, not label)] * 3)["kappa"].value == 0
