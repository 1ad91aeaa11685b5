import random
import re
import time

import pytest

from pytest_llmgrade.gate.findings import Finding, Reason
from pytest_llmgrade.gate.rules import Rule
from pytest_llmgrade.gate.watches import Watch
from pytest_llmgrade.reports.findings import described
from pytest_llmgrade.stats.bets import FloorBets
from pytest_llmgrade.stats.paired import PairedTable

from ..support.made_up import Row, compared, rows_of

EARLY = "--llm-early-stop", "--llm-concurrency=2"
DROP, FLOOR = Rule("max_drop", "correct", 0.3), Rule("min", "correct", 0.5)


def test_a_large_drop_ends_the_run_early(project, server, checkpoints):
    checkpoints.baseline("." * 200)
    result = checkpoints.candidate("." * 100 + "w" * 100, *EARLY, "--llm-max-drop=correct=0.02")
    [ran] = project.totals("trials")
    assert (result.ret, ran < 60, len(server.calls) <= ran + 8) == (1, True, True)
    assert f"Stopped early, after {ran} of 200 items" in result.text
    assert "mostly from worse reasoning" in project.summary["verdict"]


def test_the_order_is_the_seeds_and_not_that_in_which_replies_arrive(project, server, checkpoints):
    project.numbered_suite(120)
    ran = []
    for seed, delay in ((0, 0), (0, 0.02), (1, 0)):
        checkpoints.serve(m=".w" * 60)
        script = server.script
        server.script = lambda call, s=script, d=delay: (
            r := s(call),
            time.sleep(d * ("True" in r)),
        )[0]
        project.run("--llm-early-stop", "--llm-min=correct=0.9", f"--llm-seed={seed}", "--tb=no")
        ran.append(list(project.junit()))
    assert ran[0] == ran[1] != ran[2]
    assert len(ran[0]) < 200


def test_an_early_pass_skips_no_other_test_and_no_item_that_must_pass(project, checkpoints):
    checkpoints.baseline("." * 200)
    text = (project.path / "items.jsonl").read_text()
    project.write("items.jsonl", text.replace('"q199", ', '"q199", "tags": "must-pass", '))
    project.write("test_z.py", "def test_z(): pass")
    options = *EARLY, "--llm-max-drop=correct=0.2", "--llm-min=submitted=0.7"
    assert checkpoints.candidate("," * 200, *options).ret == 0
    assert project.totals("trials")[0] < 100
    assert {"test_z::test_z", "q199::correct"} <= project.junit().keys()
    assert checkpoints.candidate("," * 199 + "f", *options).ret == 1


@pytest.mark.parametrize(("letters", "status"), [("." * 20, 11), ("e." * 10, 10)])
def test_an_open_verdict_runs_to_the_end(project, checkpoints, letters, status):
    checkpoints.baseline("." * 20)
    result = checkpoints.candidate(letters, *EARLY, "--llm-max-drop=correct=0.02")
    assert (result.ret, project.totals("trials")) == (status, (20,))


def test_two_models_in_one_run(project, checkpoints):
    project.numbered_suite(100)
    checkpoints.serve(m="." * 100, n="f" * 100)
    result = project.run("--llm-model=openai:n", *EARLY, "--llm-max-drop=submitted=0.02")
    assert (result.ret, int(re.search(r"after (\d+) of", result.text)[1]) < 30) == (1, True)


def test_it_needs_a_gate(project):
    project.numbered_suite(2)
    assert project.run("--llm-early-stop").ret == 4


def test_a_floor_that_is_just_met_is_hardly_ever_called_broken():
    draw, alarms = random.Random(0), 0
    results = [at < 160 for at in range(200)]
    for _ in range(200):
        bets = FloorBets(0.8, 1)
        for done, result in enumerate(draw.sample(results, 199)):
            bets.add([result], 200 - done)
            if bets.broken.has_won(0.01):
                alarms += 1
                break
    assert alarms <= 4


def watched(rule, rows, undrawn=0, weight=1.0):
    """What a watch finds, and after how many items. It cannot know the drawn items' results."""
    pairs = compared(rows).table.pairs
    blank = [row if row.new == " " else Row(row.base, "n" * len(row.new)) for row in rows]
    expected = pairs[:undrawn] + compared(blank).table.pairs[undrawn:]
    about = Finding("pass", Reason.SETTLED_EARLY, "m", rule=rule)
    watch = Watch(about, expected, {pair[:2] for pair in pairs[undrawn:]}, weight)
    for count, pair in enumerate(pairs[undrawn:], 1):
        watch.add(pair[:2], PairedTable([pair]), 0.01)
        if watch.finding:
            return described(watch.finding).removeprefix("correct "), count
    return None, None


@pytest.mark.parametrize(
    ("rule", "base", "new", "figure", "bound"),
    [
        (
            DROP,
            ".",
            "w",
            "fell 100.0 points",
            "more than the 30 allowed, mostly from worse reasoning",
        ),
        (DROP, "w", ".", "rose 100.0 points", "within the 30 allowed"),
        (DROP, ".", ".", "is unchanged", "within the 30 allowed"),
        (FLOOR, ".", "w", "is 0.0%", "below the floor of 50%"),
        (FLOOR, ".", ".", "is 100.0%", "above the floor of 50%"),
    ],
)
def test_what_a_watch_settles(rule, base, new, figure, bound):
    sentence, count = watched(rule, rows_of("n" + base * 99, "n" + new * 99))
    assert (sentence, count < 25) == (f"{figure} so far, which settles it as {bound}", True)


@pytest.mark.parametrize("rule", [DROP, FLOOR])
@pytest.mark.parametrize("undrawn", [0, 1])
@pytest.mark.parametrize("gap", "eg")
def test_a_gap_rules_out_an_early_pass_but_not_an_early_failure(rule, undrawn, gap):
    assert watched(rule, rows_of("." * 60, gap + "." * 59), undrawn) == (None, None)
    assert watched(rule, rows_of("." * 60, gap + "w" * 59), undrawn)[0]


@pytest.mark.parametrize("rule", [DROP, FLOOR])
def test_undecided_replies_settle_nothing(rule):
    assert watched(rule, rows_of("." * 60, "u" * 60)) == (None, None)


@pytest.mark.parametrize(
    ("rule", "first", "passes"),
    [(DROP, "w", False), (DROP, "u", False), (DROP, ".", True), (FLOOR, "w" * 61, False)],
)
def test_what_was_lost_before_the_draw_still_counts(rule, first, passes):
    rows = rows_of("." * (len(first) + 60), first + "." * 60)
    assert ("which settles it as within" in str(watched(rule, rows, len(first)))) == passes
    assert "above the floor" not in str(watched(rule, rows, len(first)))


def test_a_check_that_only_one_run_has_rules_out_an_early_pass():
    assert watched(DROP, rows_of("." * 60, "n" + "." * 59)) == (None, None)


def test_a_watch_with_less_weight_needs_more_evidence():
    rows = rows_of("." * 60, "w" * 60)
    assert watched(DROP, rows)[1] < watched(DROP, rows, weight=0.1)[1]


def test_the_last_item_is_left_to_the_test_at_the_end():
    rows = rows_of("." * 60, "w" * 60)
    assert watched(DROP, rows[: watched(DROP, rows)[1]]) == (None, None)


def test_the_verdict_names_the_small_suite_that_ran_on_after_the_whole_was_settled(
    project, checkpoints
):
    small = [{"input": f"<{n}>", "target": "True"} for n in range(200, 212)]
    project.write_rows("small.jsonl", small)
    project.write("small.llm.yaml", "dataset: small.jsonl")
    project.numbered_suite(200)
    checkpoints.serve(m="." * 212)
    project.run("--llm-save=base.jsonl")
    result = checkpoints.candidate("," * 200 + "w" * 12, *EARLY, "--llm-max-drop=correct=0.2")
    assert (result.ret, project.totals("trials")[0] < 100) == (1, True)
    assert project.summary["verdict"].startswith("Do not ship openai:m, small: correct fell 100.0")


@pytest.mark.parametrize("rule", ["--llm-min=correct=0.6", "--llm-max-drop=correct=0.3"])
def test_items_that_are_gone_rule_out_an_early_pass(project, checkpoints, rule):
    checkpoints.baseline("." * 100)
    project.numbered_suite(50)
    assert checkpoints.candidate("," * 50, *EARLY, rule).ret == 11
    assert project.totals("trials") == (50,)


def test_the_baseline_is_regraded_before_an_early_stop_relies_on_it(project, checkpoints):
    checkpoints.baseline("w" * 50)
    project.write(
        "items.jsonl", (project.path / "items.jsonl").read_text().replace("True", "False")
    )
    assert checkpoints.candidate("." * 50, *EARLY, "--llm-max-drop=correct=0.3").ret == 1


def test_an_early_stop_takes_its_share_of_the_false_alarms(project, checkpoints):
    """Five losses and no gain have a chance of 3.1%, and the end is left 2.5%."""
    checkpoints.baseline("." * 13)
    options = "." * 8 + "w" * 5, "--llm-max-drop=correct=0.3"
    statuses = [checkpoints.candidate(*options, *early).ret for early in ((), EARLY)]
    assert statuses == [1, 11]


def test_more_rules_need_more_evidence_to_stop(project, checkpoints):
    project.numbered_suite(60)
    checkpoints.serve(m="w" * 60)
    ran = []
    for more in ("", ",passed=0.5,correct_lenient=0.5"):
        project.run(*EARLY, f"--llm-min=correct=0.5{more}", "--tb=no")
        ran += project.totals("trials")
    assert ran[0] < ran[1] < 60


def test_an_early_pass_skips_no_small_part_that_has_collapsed(project, checkpoints):
    checkpoints.baseline("." * 150)
    text = (project.path / "items.jsonl").read_text()
    project.write("items.jsonl", re.sub(r'("q\d", )', r'\1"tags": "legal", ', text))
    options = *EARLY, "--llm-max-drop=correct=0.3"
    assert checkpoints.candidate("w" * 10 + "," * 140, *options).ret == 1
    assert "tagged legal: correct fell from 100% to 0% on 10 items" in str(project.summary)
    assert project.totals("trials")[0] < 100


def test_a_suite_with_no_gate_or_with_known_misses_runs_whole(project, checkpoints):
    checkpoints.baseline("." * 60, "gate: {min: {correct: 0.3}}")
    for name, gate in (("open", ""), ("known", "gate: {known_misses: true, min: {correct: 0.3}}")):
        project.write(f"{name}.llm.yaml", f"dataset: items.jsonl\n{gate}")
    project.run("--llm-baseline=all.jsonl", "--llm-update-baseline")
    assert checkpoints.candidate("," * 60, *EARLY, baseline="all.jsonl").ret == 0
    ran = {group["suite"]: group["trials"] for group in project.summary["groups"]}
    assert (ran["open"], ran["known"], ran["suite"] < 30) == (60, 60, True)
