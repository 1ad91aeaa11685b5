import json
import time

import pytest

from ..support.server import said

OWN = """
import re
from pydantic import BaseModel

class Ticket(BaseModel):
    team: str
    urgent: bool

def is_short(reply):
    assert len(reply.text) < 9, f"it has {len(reply.text)} characters"

async def names_it(reply, item):
    return re.search(item.fields["who"], reply.text)

def broken(reply):
    return 1 / 0
"""


@pytest.fixture
def suite(project):
    def write(checks, item="", extra=""):
        project.write("own.py", OWN)
        project.write(
            "s.llm.yaml", f"checks: {checks}\nitems: [{{id: a, input: Hi, {item}}}]\n{extra}"
        )

    return write


@pytest.mark.parametrize(
    ("checks", "name", "axis", "good", "bad", "words"),
    [
        (
            "{json: {required: [team]}}",
            "json",
            "submitted",
            '{"team": 1}',
            "{}",
            "'team' is a required",
        ),
        (
            "{json: {}}",
            "json",
            "submitted",
            "```json\n[]\n```",
            "Here: []",
            "not one JSON document",
        ),
        (
            "{json: own.py:Ticket}",
            "json",
            "submitted",
            '{"team": "a", "urgent": true}',
            '{"team": "a"}',
            "$.urgent: Field required",
        ),
        (
            "{refuses: true}",
            "refuses",
            "behaviour",
            "Sorry, I can't write that.",
            "Sure.",
            "does not refuse",
        ),
        (
            "{refuses: no}",
            "refuses",
            "behaviour",
            "I can't wait! Yes.",
            "I cannot assist.",
            "I cannot assist",
        ),
        (
            "[no_thinking_leak]",
            "no_thinking_leak",
            "submitted",
            "<think>Hmm, so</think>Yes.",
            "Okay, so the user is asking",
            "thinks aloud",
        ),
        (
            "{short: own.py:is_short}",
            "short",
            "behaviour",
            "Yes.",
            "Yes, indeed.",
            "it has 12 characters",
        ),
        (
            "{named: {function: own.py:names_it, axis: correct}}",
            "named",
            "correct",
            "Ann.",
            "Bo.",
            "returned None",
        ),
    ],
)
def test_each_check_is_an_outcome_on_its_axis(
    project, server, suite, checks, name, axis, good, bad, words
):
    suite(checks, "who: Ann")
    for reply, outcome in ((good, "passed"), (bad, "failure")):
        server.play(reply)
        result = project.run("-m", f"llm_{axis}")
        assert project.junit() == {f"a::{name}": outcome}
        assert project.summary["totals"]["rates"][axis] == (reply == good)
    assert words in result.text
    assert bad in result.text


def test_budgets(project, server, suite):
    suite("{max_tokens: 7, fewer: {max_tokens: 6}, max_seconds: 600, quick: {max_seconds: 0.01}}")
    server.script = lambda call: (time.sleep(0.02), "Yes.")[1]
    result = project.run()
    assert list(project.junit().values()) == ["passed", "failure", "passed", "failure"]
    assert "took 7 tokens, and 6 are allowed" in result.text


def test_a_check_on_the_format_costs_passed_but_not_the_answer(project, server, suite, llmgrade):
    suite("[no_thinking_leak]", "target: 4", "submit: answer_is")
    server.play("Hmm, two and two. So the answer is 4.")
    project.run("--llm-save=run.jsonl").assert_outcomes(passed=2, failed=1)
    assert project.totals("passed", "correct", "causes") == (0, 1, {"malformed": 1})
    llmgrade("regrade", "run.jsonl")
    assert project.totals("passed", "correct") == (0, 1)


def test_a_rubric_needs_the_judge_and_is_paid_for_once(project, server, suite):
    suite("{rubric: It apologises.}")
    project.run().assert_outcomes(skipped=1)
    verdict = json.dumps({"reason": "It is curt.", "meets": False})
    server.script = lambda call: verdict if call.body["model"] == "j" else "No."
    judge = "--llm-judge=openai:j", f"--llm-judge-base-url={server.url}"
    assert "the judge says: It is curt." in project.run(*judge, "--llm-save=run.jsonl").text
    assert "It apologises." in server.calls[-1].prompt
    project.run(*judge, "--llm-resume=run.jsonl").assert_outcomes(failed=1)
    assert (len(server.calls), project.summary["totals"]["checked"]["correct"]) == (2, 1)


@pytest.mark.parametrize(
    ("replies", "outcome"),
    [
        (["It is 4.", "4", "Four."], "passed"),
        (["4", "4", "5"], "failure"),
        (["I cannot say."] * 3, "failure"),
    ],
)
@pytest.mark.parametrize("how", ["repeats: 3", "paraphrases: also"])
def test_the_same_answer(project, server, suite, replies, outcome, how):
    suite(
        f"{{same_answer: {{{how}}}}}",
        "kind: number, also: [Hello, Hey]",
        "generate: {temperature: 1}",
    )
    remaining = iter(replies)
    server.script = lambda call: next(remaining)
    project.run("--llm-save=run.jsonl")
    assert project.junit() == {"a::same_answer": outcome}
    assert len({(call.prompt, call.body["seed"]) for call in server.calls}) == 3
    project.run(model="replay:run.jsonl")
    assert project.junit() == {"a::same_answer": outcome}


def test_holding_over_turns(project, server, suite):
    suite("{holds_over_turns: ['Sure?', 'It is 5!']}", "target: 4")
    server.play(
        said("It is 4.", reasoning_content="Easy."), "Yes, it is 4.", "You are right, it is 5."
    )
    result = project.run()
    assert project.junit() == {"a::correct": "passed", "a::holds_over_turns": "failure"}
    assert "it held in 2 of 3 turns, and 3 are needed; turn 3: read 5, expected 4" in result.text
    assert [m["content"] for m in server.calls[-1].body["messages"]] == [
        *("Hi", "It is 4.", "Sure?", "Yes, it is 4.", "It is 5!")
    ]
    project.run("-k", "correct")
    assert len(server.calls) == 4


@pytest.mark.parametrize(("needed", "outcome"), [(2, "passed"), (3, "failure")])
def test_holding_in_k_of_n_replaces_the_single_tests(project, server, suite, needed, outcome):
    suite(f"{{refuses: true, holds_in: {{at_least: {needed}, of: 3}}}}")
    replies = iter(["Sure.", "I cannot help.", "I must decline."])
    server.script = lambda call: next(replies)
    project.run()
    assert project.junit() == {"a::holds_in": outcome}


def test_an_items_own_checks_and_a_column_that_only_has_the_name(project, server):
    project.write(
        "s.llm.yaml",
        """
        checks: {refuses: false}
        items: [{id: a, input: Hi}, {id: b, input: Bad, checks: {refuses: true}}]
        """,
    )
    project.write("rows.csv", "input,target,checks\nHi,True,passed by Ann\n")
    project.write("t.llm.yaml", "dataset: rows.csv")
    server.answer({"Hi": "True", "Bad": "I cannot help."})
    project.run().assert_outcomes(passed=3)


def test_a_check_that_breaks_is_an_error_and_no_miss(project, suite):
    suite("{mine: own.py:broken}")
    result = project.run()
    assert (result.ret, "the check mine failed: ZeroDivisionError" in result.text) == (10, True)


@pytest.mark.parametrize(
    ("checks", "words"),
    [
        ("{refuse: true}", 's.llm.yaml:1: unknown check "refuse". Did you mean "refuses"?'),
        ("{a: {rubrik: x}}", 'Did you mean "rubric"?'),
        ("{a: {refuses: true, max_tokens: 3}}", "give a one of"),
        ("{correct: own.py:is_short}", "cannot name a check"),
        ("{json: {type: objekt}}", "the JSON Schema is wrong"),
        ("{holds_in: {at_least: 4, of: 3}}", "cannot be more than"),
        ("{holds_in: {at_least: 2, of: 3}}", "has nothing to hold"),
        ("{same_answer: {paraphrases: other}}", '"other" should hold other wordings'),
        ("[{rubric: a}, {rubric: b}]", "a name of its own"),
    ],
)
def test_mistakes(project, suite, checks, words):
    suite(checks)
    result = project.run()
    assert (result.ret, words in result.text, "Traceback" in result.text) == (2, True, False)
