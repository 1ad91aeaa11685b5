"""Classes: their figures, the rules on them, and a collapse that no rule covers."""

import csv
import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_llmgrade.gate.rules import parse_rules
from pytest_llmgrade.names import TrialKey
from pytest_llmgrade.reports.metrics import metric_values
from pytest_llmgrade.stats.outcomes import Outcome
from pytest_llmgrade.stats.table import ScoreTable

from ..support.made_up import decide_on, verdict
from ..support.project import shared
from ..support.server import failure

NONE = "I do not know."
TARGETS = ["balance"] * 60 + ["transfer"] * 40 + ["card_fraud"] * 12 + ["scam"] * 4


def classifier(project, targets, extra=""):
    rows = [{"id": f"q{at}", "input": f"<{at}>", "target": t} for at, t in enumerate(targets)]
    project.write_rows("items.jsonl", rows)
    project.write("s.llm.yaml", f"dataset: items.jsonl\n{extra}")


def run(project, answers, *options):
    project.server.script = lambda call: answers[int(re.search(r"<(\d+)>", call.prompt)[1])]
    return project.run("--tb=no", *options)


def losing(*classes):
    return ["balance" if target in classes else target for target in TARGETS]


@pytest.fixture
def released(project):
    classifier(project, TARGETS)
    run(project, TARGETS, "--llm-baseline=base.jsonl", "--llm-update-baseline")
    return lambda answers, *options: run(project, answers, "--llm-baseline=base.jsonl", *options)


def by_scikit_learn(targets, answers, classes):
    from sklearn.metrics import f1_score, precision_recall_fscore_support

    options = {"labels": classes, "zero_division": 0}
    each = precision_recall_fscore_support(targets, answers, **options)
    return {
        **{
            f"{by}_f1": f1_score(targets, answers, average=by, **options)
            for by in ("macro", "micro")
        },
        **{
            f"{figure}/{name}": value
            for figure, values in zip(("precision", "recall", "f1"), each, strict=False)
            for name, value, support in zip(classes, values, each[3], strict=True)
            if support or figure != "recall"
        },
    }


@pytest.mark.slow
@given(st.lists(st.tuples(st.sampled_from("pqrs"), st.sampled_from([*"pqrsz", ""])), min_size=1))
def test_the_figures_equal_scikit_learns(trials):
    outcomes = {
        TrialKey("s", str(at), "m"): Outcome({"correct": t == a}, label=t, given=a, options=5)
        for at, (t, a) in enumerate(trials)
    }
    targets, answers = zip(*trials, strict=True)
    ours = metric_values(ScoreTable(outcomes))
    del ours["correct"]
    assert ours == pytest.approx(
        by_scikit_learn(targets, answers, sorted({*targets, *answers} - {""}))
    )


@pytest.mark.slow
def test_they_do_so_on_77_real_intents_through_the_grader(project):
    with shared("banking77/test.csv").open(encoding="utf-8") as file:
        targets = [row["category"] for row in csv.DictReader(file)][::4]
    classes, draw = sorted(set(targets)), random.Random(0)
    answers = [draw.choice([t, t, t, draw.choice(classes), NONE]) for t in targets]
    classifier(project, targets, "kind: label")
    result = run(project, answers, "--llm-html=r.html", "--llm-markdown=r.md")
    wanted = by_scikit_learn(targets, answers, classes)
    assert {n: project.summary["totals"]["metrics"][n] for n in wanted} == pytest.approx(wanted)
    matrix = project.summary["groups"][0]["confusion"]
    assert (len(matrix), sum(row["no_answer"] for row in matrix.values())) == (
        77,
        answers.count(NONE),
    )
    assert "the weakest: recall/" in result.text
    assert "the weakest 10 of 77" in (project.path / "r.md").read_text()
    assert f"<span>{classes[-1]}</span>" in (project.path / "r.html").read_text()


@pytest.mark.slow
def test_several_labels_an_item(project):
    from sklearn.metrics import f1_score

    names = ["billing", "late parcel", "login"]
    targets = [names[:2], names[:1], names[1:], names[2:]]
    answers = ["Late Parcel, billing", "billing, login", "login", NONE]
    classifier(project, targets, f"labels: {names}")
    run(project, answers)
    wanted, said = (
        [[1, 1, 0], [1, 0, 0], [0, 1, 1], [0, 0, 1]],
        [[1, 1, 0], [1, 0, 1], [0, 0, 1], [0] * 3],
    )
    for by in ("micro", "macro"):
        ours = project.summary["totals"]["metrics"][f"{by}_f1"]
        assert ours == pytest.approx(f1_score(wanted, said, average=by))


def test_booleans_in_any_spelling_are_two_classes_and_no_answer_is_a_column(project):
    classifier(project, ["True", "True", "True", "False"])
    run(project, ["Yes.", "No.", NONE, "yes"])
    assert project.summary["groups"][0]["confusion"] == {
        "True": {"answers": {"True": 1, "False": 1}, "no_answer": 1},
        "False": {"answers": {"True": 1}, "no_answer": 0},
    }
    assert project.summary["totals"]["metrics"]["precision/True"] == 0.5


def test_a_perfect_score_on_four_items_has_a_wide_interval(released, project):
    interval = project.summary["groups"][0]["metric_intervals"]["recall/scam"]
    assert interval == pytest.approx(
        {"value": 1, "low": 0.3976, "high": 1, "count": 4, "of": 4}, abs=1e-4
    )


def test_a_collapse_blocks_though_no_rule_covers_it(released, project):
    result = released(losing("scam"), "--llm-max-drop=correct=10%")
    assert (result.ret, project.summary["gate"]) == (1, "fail")
    assert "recall/scam fell from 100% to 0%" in project.summary["verdict"]
    assert "new confusions: scam as balance (4)" in result.text
    [confusion] = project.summary["comparisons"][0]["suites"]["s"]["new_confusions"]
    assert confusion == {"target": "scam", "answer": "balance", "trials": 4}


def classified(answers):
    return {
        TrialKey("s", f"q{at}", "m"): Outcome(
            {"correct": target == answer}, label=target, given=answer, options=4
        )
        for at, (target, answer) in enumerate(zip(TARGETS, answers, strict=True))
    }


@pytest.mark.parametrize(
    ("limit", "rules", "lost", "status", "named"),
    [
        ("max_drop", "recall/*=10%", "card_fraud", 1, "recall/card_fraud went from 100.0% to 0.0%"),
        ("max_drop", "recall/Card Fraud=10%", "card_fraud", 1, "recall/card_fraud went"),
        ("max_drop", "recall/*=10%", "scam", 1, "recall/scam fell from 100% to 0% on 4 items"),
        ("max_drop", "recall/*=10%", "", 11, "4 items cannot rule out"),
        ("max_drop", "recall/scam=100%", "scam", 0, "Ship"),
        ("max_drop", "f1/scam=100%,correct=10%", "scam", 0, "Ship"),
        ("max_drop", "precision/*=100%", "scam", 1, "recall/scam fell"),
        ("max_drop", "recall/card_fraud=100%", "scam", 1, "No rule covers 4 of the misses"),
        ("max_drop", "macro_f1=5%", "card_fraud", 1, "macro_f1 went from 100.0%"),
        ("max_drop", "f1/*=50%,macro_f1=3%,correct=3%", "", 0, "Ship"),
        ("min", "recall/*=0.5", "scam", 1, "recall/scam is 0.0%, below the floor of 50%"),
        ("min", "precision/balance=0.9", "", 0, "which meets the floor"),
    ],
)
def test_rules(limit, rules, lost, status, named):
    decision = decide_on(classified(TARGETS), classified(losing(lost)), parse_rules(limit, [rules]))
    assert (decision.exit_status, named in verdict(decision)) == (status, True), verdict(decision)


@pytest.mark.parametrize("rule", ["recall/scam=0.5", "recall/*=0.5"])
def test_a_floor_on_a_class_of_which_no_item_was_drawn(project, llmgrade, rule):
    classifier(project, TARGETS)
    assert run(project, TARGETS, f"--llm-min={rule}", "--llm-limit=5", "--llm-save=r").ret == 11
    assert "the selection has no item for " in project.summary["verdict"]
    assert llmgrade("compare", "r", "r", f"--min={rule}").status == 11


def test_a_class_that_is_missing_or_unanswered_never_passes(released, project):
    rule = "--llm-max-drop=recall/*=10%", "--llm-allow-inconclusive"
    outage = failure(400, "maximum context length")
    assert released([outage if t == "scam" else t for t in TARGETS], *rule).ret == 10
    classifier(project, TARGETS[:-4])
    assert released(TARGETS, *rule).ret == 11
    assert "4 only in the baseline" in project.summary["verdict"]


def test_an_early_stop_skips_nothing_that_such_a_rule_needs(released, project):
    rules = "--llm-max-drop=correct=30%,recall/*=10%"
    assert released(losing("card_fraud"), rules, "--llm-early-stop").ret == 1
    assert project.totals("trials") == (len(TARGETS),)


def test_a_failed_rule_keeps_the_baseline(released, project):
    before = (project.path / "base.jsonl").read_text()
    released(losing("scam"), "--llm-max-drop=recall/*=10%", "--llm-update-baseline")
    assert (project.path / "base.jsonl").read_text() == before


def test_a_suites_gate_and_stored_runs_take_the_same_rules(project, llmgrade):
    classifier(project, TARGETS, "gate: {min: {recall/*: 0.5, macro_f1: 0.8}}")
    assert run(project, TARGETS, "--llm-save=old.jsonl").ret == 0
    assert run(project, losing("card_fraud"), "--llm-save=new.jsonl").ret == 1
    assert llmgrade("compare", "old.jsonl", "new.jsonl", "--max-drop=f1/*=0.1").status == 1
    assert llmgrade("compare", "old.jsonl", "new.jsonl", "--min=f1/scma=0.1").status == 4


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("--llm-min=recall/scma=0.5", 'Did you mean "recall/scam"'),
        ("--llm-min=macro_fl=0.5", 'Did you mean "macro_f1"'),
        ("--llm-min=recal/*=0.5", 'Did you mean "recall/*"'),
        ("--llm-min=field_f1=0.5", "unknown metric"),
        ("--llm-min=macro_f1=50", "Write a share"),
        ("--llm-max=correct=0.5", "Give it a floor"),
    ],
)
def test_a_slip_in_a_rule_costs_nothing(project, rule, said):
    classifier(project, TARGETS)
    result = run(project, TARGETS, rule)
    assert (result.ret, said in result.text, project.server.calls) == (4, True, [])


def test_a_perfect_recall_or_precision_is_as_sure_as_its_own_items_make_it(project, server):
    rows = [{"input": f"<{n}>", "target": "cat" if n < 4 else "dog"} for n in range(10)]
    project.write_rows("d.jsonl", rows)
    project.write("s.llm.yaml", "dataset: d.jsonl\nlabels: [cat, dog]")
    server.script = lambda call: "dog" if "<9>" in call.prompt else "cat"
    project.run("--tb=no")
    found = project.summary["groups"][0]["metric_intervals"]
    lows = found["recall/cat"]["low"], found["precision/dog"]["low"]
    assert lows == pytest.approx((0.025 ** (1 / 4), 0.025))
