"""The gate's promises, on seeded runs, for every metric that is registered."""

import os
import random
from dataclasses import replace

import pytest

from pytest_llmgrade.gate.rules import Rule
from pytest_llmgrade.names import EQUAL_LENGTH, MUST_PASS, PAIRWISE
from pytest_llmgrade.stats.metrics.registry import registered, registered_as
from pytest_llmgrade.stats.table import metrics_named

from ..support.made_up import Row, as_pairs, compared, decide, decide_on, outcomes, rows_of, verdict

# A percentile and a user's checks are metrics too, though they have no entry of their own.
METRICS = [*registered(), "recall/p", "precision/p", "latency/p90", "polite", "stars"]
DEPTH = int(os.environ.get("PROPERTY_DEPTH", "1"))  # raise it after a change to the gate
WORSE = {".": "uvwe-", "u": "we-", "v": "we-", "w": "e-"}


def rules_on(name):
    """Some that a made-up model can meet, and some that it can miss."""
    metric = registered_as(name)
    if name == "stars":
        return [Rule("min", name, 4.5), Rule("max_drop", name, 0.9)]
    if metric and not metric.higher_is_better:
        return [Rule("max", name, 0.3 if metric.is_share else 18), Rule("max_rise", name, 0.8)]
    drops = [Rule("max_drop", name, 0.2), Rule("max_drop", name, 0.4, tag="legal")]
    return [Rule("min", name, 0.6), *([] if name == EQUAL_LENGTH else drops)]


def mix(draw, labels="pppqqr"):
    tries, rows = (draw.choice((1, 1, 1, 3)), draw.choice((1, 1, 1, 2))), []
    for suite in "ab"[: draw.randint(1, 2)]:
        rate, trouble = draw.choice((1, 0.9, 0.7)), draw.choice((0, 0.05, 0.15, 0.3, 0.7))
        has_gaps = draw.random() < 0.3
        odd = ("w.ue", "www.uv-") if has_gaps else ("w.", "www.u")
        for _ in range(draw.choice((6, 15, 40))):
            usual = "." if draw.random() < rate else draw.choice("wwu")
            base, new = (
                "".join(draw.choice(odd) if draw.random() < share else usual for _ in range(count))
                for odd, share, count in zip(odd, (0.05, trouble), tries, strict=True)
            )
            if has_gaps:
                base, new = draw.choices([(base, new), (" ", new), (base, " ")], (20, 1, 1))[0]
            tags = draw.choices([(), ("legal",), (MUST_PASS,)], (60, 30, 1))[0]
            rows.append(Row(base, new, suite, draw.choice("xxxy"), tags, label=draw.choice(labels)))
    return rows


def decided(rows, rule, allows=False):
    base, new = outcomes(rows, "base"), outcomes(rows)
    return decide_on(base, as_pairs(new) if rule.metric in PAIRWISE else new, [rule], allows)


def worsened(draw, rows):
    at = draw.choice([at for at, row in enumerate(rows) if set(row.new) & set(WORSE)])
    row = rows[at]
    place = draw.choice([place for place, letter in enumerate(row.new) if letter in WORSE])
    new = row.new[:place] + draw.choice(WORSE[row.new[place]]) + row.new[place + 1 :]
    return [*rows[:at], replace(row, new=new), *rows[at + 1 :]], f"{row} -> {new!r}"


def runs_for(name, count):
    draw = random.Random(name)
    rules = rules_on(name) if name else [Rule("known_misses")]
    for at in range(count):
        yield draw, mix(draw), rules[at % len(rules)], draw.random() < 0.5


@pytest.mark.parametrize("name", METRICS)
def test_the_made_up_runs_have_the_metric(name):
    """Else the promises below would say nothing of it."""
    rows = mix(random.Random(0))
    table = as_pairs(compared(rows).with_agreement(outcomes(rows)))
    assert metrics_named(name, table.metrics)


@pytest.mark.parametrize("name", [*METRICS, ""])
def test_a_worse_reply_or_an_error_never_turns_a_block_into_a_pass(name):
    for draw, rows, rule, allows in runs_for(name, 4 * DEPTH):
        was = decided(rows, rule, allows)
        for _ in range(4):
            rows, change = worsened(draw, rows)
            now = decided(rows, rule, allows)
            assert now.blocks or not was.blocks, (rule, change, verdict(was), verdict(now))
            was = now


@pytest.mark.parametrize("name", [*METRICS, ""])
def test_leaving_out_the_lost_items_never_does(name):
    for draw, rows, rule, allows in runs_for(name, 6 * DEPTH):
        was, share = decided(rows, rule, allows), draw.choice((0.5, 1))
        kept = [
            replace(row, new=" ")
            if row.base.strip() and row.new.strip(".") and draw.random() < share
            else row
            for row in rows
        ]
        now = decided(kept, rule, allows)
        assert now.blocks or not was.blocks, (rule, verdict(was), verdict(now))


@pytest.mark.parametrize("name", METRICS)
def test_each_rule_passes_a_sound_model_and_fails_a_broken_one(name):
    """So the two promises above are not kept by blocking everything."""
    for rule in rules_on(name):
        if (name, rule.limit) == ("abstain_rate", "max_rise"):
            continue  # a share of the sound baseline's 0 allows nothing
        rows = [Row(".", ".", tags=("legal",), label="pq"[at % 2]) for at in range(60)]
        assert decided(rows, rule).status == "pass"
        broken = decided([replace(row, new="w") for row in rows], rule)
        assert "fail" in {finding.status for finding in broken.findings if finding.rule == rule}


@pytest.mark.parametrize("name", METRICS)
def test_the_order_of_trials_and_their_split_into_shards_change_nothing(name):
    def figures(decision):
        return sorted(
            repr((f.status, f.reason, f.scope, f.metric, f.waivable, _rounded([f.level, f.change])))
            for f in decision.findings
        )

    for draw, rows, rule, _ in runs_for(name, 3):
        base, new = outcomes(rows, "base"), as_pairs(outcomes(rows))
        shuffled = dict(draw.sample(list(base.items()), len(base)))
        merged = {key: new[key] for shard in (2, 0, 1) for key in list(new)[shard::3]}
        assert figures(decide_on(shuffled, merged, [rule])) == figures(decide_on(base, new, [rule]))


def _rounded(figure):
    if isinstance(figure, list | tuple):
        return list(map(_rounded, figure))
    return round(figure, 9) + 0 if isinstance(figure, float) else figure


def equals_correct(name):
    """Whether it is the mean of one score, which each made-up trial has just as `correct`."""
    table = outcomes(rows_of("...", ".uw", label="p"))
    metrics = metrics_named(name, table.metrics)
    if len(metrics) != 1 or metrics[0].value:
        return False
    [score] = metrics[0].patterns
    return all(score in row and row[score][:3] == row["correct"][:3] for row in table.rows.values())


LIKE_CORRECT = list(filter(equals_correct, METRICS))


def test_many_metrics_can_equal_correct():
    assert {"micro_f1", "recall/*", "field/*", "field_f1", "polite"} < set(LIKE_CORRECT)


@pytest.mark.parametrize("name", LIKE_CORRECT)
def test_a_metric_that_equals_correct_item_by_item_gets_the_same_status(name):
    draw, statuses = random.Random(0), set()
    for at in range(12 * DEPTH):
        rows, rule = mix(draw, labels="p"), rules_on("correct")[at % 3]
        expected, got = (decided(rows, each, True) for each in (rule, rule._replace(metric=name)))
        assert (got.status, got.blocks) == (expected.status, expected.blocks), verdict(got)
        statuses.add(got.status)
    assert len(statuses) == 3


@pytest.mark.parametrize("tries", [(1, 1), (5, 1), (1, 5)])
def test_one_model_on_both_sides_seldom_fails(tries):
    draw, rule = random.Random(0), [Rule("max_drop", "correct", 0)]

    def rows():
        letters = (["".join(draw.choices(".w", (95, 5), k=n)) for n in tries] for _ in range(50))
        return [Row(*sides) for sides in letters]

    assert sum(decide(rows(), rule).status == "fail" for _ in range(100)) <= 5
