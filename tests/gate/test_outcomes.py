"""What the statistics keep of a trial."""

from dataclasses import replace

import pytest

from pytest_llmgrade.names import TrialKey
from pytest_llmgrade.runs.outcomes import outcome_of
from pytest_llmgrade.runs.summaries import summary_of
from pytest_llmgrade.stats.tallies import Tallies
from pytest_llmgrade.types import OUT_OF_TURNS, Check, Item, Nudge, Reply, Trial, Verdict

ITEM = Item("q", "Is it?", True, kind="boolean")
TRIAL = Trial(
    TrialKey("s", "q", "m"), ITEM, {}, "answer_is", Reply("..."), Verdict(True, True, True)
)


@pytest.mark.parametrize(
    ("submitted", "correct", "answer", "finish", "loss"),
    [
        (True, True, "True", "length", ""),
        (True, False, "False", "stop", "reasoning"),
        (True, None, "hm", "length", "undecided"),
        (False, True, "True", "stop", "format"),
        (False, None, None, "stop", "undecided"),
        (False, False, None, "stop", "reasoning"),
        (False, False, None, "length", "token_budget"),
        (False, False, None, OUT_OF_TURNS, "token_budget"),
        (False, True, "True", "length", "token_budget"),
        (False, False, "False", "length", "reasoning"),
    ],
)
def test_why_a_trial_did_not_pass(submitted, correct, answer, finish, loss):
    verdict = Verdict(correct, correct, submitted, answer)
    trial = replace(TRIAL, reply=Reply("...", finish_reason=finish), verdict=verdict)
    assert outcome_of(trial).loss == loss


def test_a_trial_with_no_target_can_miss_only_the_format():
    trial = replace(
        TRIAL, item=Item("q", "Hello."), verdict=Verdict(submitted=False, cause="prose")
    )
    assert outcome_of(trial)[1:3] == ("format", "prose")
    assert outcome_of(replace(trial, verdict=Verdict(submitted=True)))[1:3] == ("", "")
    checked = replace(TRIAL, checks=[Check("json", "submitted", False)])
    assert outcome_of(checked)[1:3] == ("format", "malformed")


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        (ITEM, ("True", "said", 2)),
        (Item("q", "?", "B", choices=["x", "y", "z"], kind="choice"), ("B", "said", 3)),
        (Item("q", "?", "spam", kind="label", labels=["a", "b", "c", "spam"]), ("spam", "said", 4)),
        (Item("q", "?", "Paris", kind="text"), ("paris", "", 0)),
        (Item("q", "?", 5, kind="number"), ("", "", 0)),
        (Item("q", "?", kind="text"), ("", "", 0)),
    ],
)
def test_a_label_and_the_answer_given(item, expected):
    found = outcome_of(replace(TRIAL, item=item, verdict=Verdict(answer="said")))
    assert (found.label, found.given, found.options) == expected


def answer_key_of(item):
    return outcome_of(replace(TRIAL, item=item)).answer_key


def test_an_answer_key_changes_with_all_that_can_move_a_verdict():
    changes = {"target": False, "targets": ["x"], "kind": "text", "tolerance": "1%"}
    changes |= {"labels": ["x"], "language": "de", "input": "Is it not?"}
    keys = {name: answer_key_of(replace(ITEM, **{name: value})) for name, value in changes.items()}
    assert [name for name, key in keys.items() if key == answer_key_of(ITEM)] == ["input"]


def test_the_order_of_a_set_or_of_settings_changes_nothing():
    as_set, as_list = (answer_key_of(replace(ITEM, target=t)) for t in ({9, 10, 8}, [10, 8, 9]))
    one, other = (replace(TRIAL, request={"generate": dict.fromkeys(k, 1)}) for k in ("ab", "ba"))
    assert (as_set, outcome_of(one)) == (as_list, outcome_of(other))
    assert (outcome_of(one).sampling, outcome_of(TRIAL).sampling) == ('{"a": 1, "b": 1}', "")


def tally_of(*trials):
    scores = Tallies()
    for at, trial in enumerate(trials):
        scores.add(summary_of(replace(trial, key=trial.key._replace(item=str(at)))))
    return scores.total()


def test_every_request_of_a_trial_counts_towards_its_tokens():
    reply = Reply("", prompt_tokens=100, completion_tokens=10, thinking_tokens=1)
    further = {"again": reply, "uncounted": Reply("")}
    trial = replace(TRIAL, reply=reply, nudge=Nudge(reply), further=further)
    tally = tally_of(trial, replace(TRIAL, judge_calls=[{"tokens": 7}]))
    assert tally.tokens == {"prompt": 300, "completion": 30, "thinking": 3, "judge": 7}


def test_a_tally_counts_each_trial():
    odd = Reply("...", thinking="Hm.", finish_reason="length")
    off = {"generate": {"thinking": False}}
    trial = replace(TRIAL, reply=odd, request=off, reused=True, verdict=Verdict(None, None, False))
    failed = replace(TRIAL, reply=None, verdict=None, error="down", request=off)
    thinks, obeys = replace(TRIAL, reply=Reply("...", "Hm.")), replace(TRIAL, request=off)
    tally = tally_of(trial, trial, failed, failed, thinks, obeys)
    counts = tally.errors, tally.reused, tally.truncated, tally.thought_unasked
    assert (tally.trials, counts, +tally.undecided) == (
        6,
        (2, 2, 2, 2),
        {"correct": 2, "correct_lenient": 2},
    )
    assert tally.cells == {"submitted_correct": 2, "unsubmitted_wrong": 2}
