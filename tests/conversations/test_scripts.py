"""`turns` in a suite: one trial, which pairs by its script."""

import json
import re

import pytest

from pytest_llmgrade.cli import main

from ..support.project import json_lines
from ..support.server import called, failure
from .conftest import remembering

pytestmark = pytest.mark.usefixtures("quick_retries")

INLINE = """
items:
  - id: remembers
    turns:
      - user: I placed order 4417.
      - user: What is my order number?
        target: 4417
        checks: {words: {at_most: 30}}
"""


def metrics(project):
    return project.summary["totals"]["metrics"]


def test_a_conversation_is_one_trial_and_the_model_sees_its_own_words(project, server):
    server.script = remembering()
    project.write("s.llm.yaml", INLINE)
    assert project.run().ret == 0
    assert project.junit() == {"remembers::correct": "passed", "remembers::words": "passed"}
    assert project.totals("trials", "correct") == (1, 1)
    assert project.summary["totals"]["tokens"]["completion"] == 14
    assert [message["content"] for message in server.calls[-1].body["messages"]] == [
        "I placed order 4417.",
        "Noted.",
        "What is my order number?",
    ]


def test_every_target_must_hold_and_the_miss_names_its_turn(project, server, orders):
    orders(3)
    server.script = remembering(turns=2)
    result = project.run()
    assert project.totals("trials", "correct") == (3, 0)
    assert (metrics(project)["turn/2"], metrics(project)["turn/4"]) == (1, 0)
    assert "turn/1" not in metrics(project)
    assert "wrong answer, in turn 4" in result.text
    assert "I live by the sea." in result.text


def test_only_a_turn_with_a_target_is_held_to_the_contract(project, server, orders):
    orders(extra="submit: answer_is\nsystem: Be kind.")
    assert project.run().ret == 0
    messages = server.calls[-1].body["messages"]
    asks_for_it = ["answer is" in m["content"] for m in messages if m["role"] == "user"]
    assert asks_for_it == [False, True, False, True]
    assert [m["role"] for m in messages].count("system") == 1

    server.script = lambda call: "It is 4417."
    project.run()
    assert project.totals("submitted", "correct") == (0, 1)


@pytest.mark.parametrize("place", ["suite", "item"])
def test_a_check_of_the_suite_or_the_item_holds_in_every_turn(project, server, place):
    checks = "checks: {not_contains: secret}\n"
    project.write("s.llm.yaml", INLINE + ("    " if place == "item" else "") + checks)
    server.script = remembering(acknowledgement="The secret is out.")
    result = project.run()
    assert project.junit()["remembers::not_contains"] == "failure"
    assert "not_contains missed, in turn 1" in result.text
    assert project.totals("correct", "behaviour") == (1, 0)


@pytest.mark.parametrize("kept_as", ["--llm-save=base.jsonl", "compact"])
def test_other_wording_still_pairs_and_forgetting_blocks(project, server, orders, kept_as):
    orders(30)
    keep = ["--llm-baseline=base.jsonl", "--llm-update-baseline"]
    project.run(*(keep if kept_as == "compact" else [kept_as]))
    gate = "--llm-baseline=base.jsonl", "--llm-max-drop=turn/*=20%"
    server.script = remembering(acknowledgement="Thanks, I have got that.")
    assert project.run(*gate).ret == 0
    [comparison] = project.summary["comparisons"]
    assert comparison["items"] == 30
    assert not comparison["warnings"]

    server.script = remembering(turns=2)
    assert project.run(*gate).ret == 1
    assert "turn/4" in project.summary["verdict"]
    assert "turn/2" not in project.summary["verdict"]


@pytest.mark.parametrize("kept_as", ["--llm-save=base.jsonl", "compact"])
def test_the_baseline_is_graded_again_when_a_turns_target_changes(project, server, orders, kept_as):
    orders(12)
    keep = ["--llm-baseline=base.jsonl", "--llm-update-baseline"]
    server.script = remembering(turns=2)
    project.run(*(keep if kept_as == "compact" else [kept_as]))
    rows = json_lines(project.path / "orders.jsonl")
    for row in rows:
        row["turns"][3]["target"] = 0
    project.write_rows("orders.jsonl", rows)
    server.script = remembering()
    assert project.run("--llm-baseline=base.jsonl", "--llm-max-drop=correct=10%").ret == 1
    change = project.summary["comparisons"][0]["changes"]["correct"]
    assert (change["baseline"], change["new"]) == (1, 0)


def test_another_script_is_not_compared(project, orders):
    orders(30)
    project.run("--llm-save=base.jsonl")
    path = project.path / "orders.jsonl"
    path.write_text(path.read_text().replace("by the sea", "in town"))
    assert project.run("--llm-baseline=base.jsonl", "--llm-max-drop=correct=20%").ret == 1
    assert "another question" in project.summary["verdict"]


def test_a_turn_is_tried_again_by_itself(project, server, orders):
    orders()
    well = remembering()
    server.script = lambda c: failure(503, "busy") if (c.turn, c.attempt) == (3, 1) else well(c)
    assert project.run().ret == 0
    assert [call.turn for call in server.calls] == [1, 2, 3, 3, 4]


def test_an_outage_is_an_error_and_a_resume_goes_on_from_its_turn(project, server, orders):
    orders()
    well = remembering()
    server.script = lambda call: failure(400, "no") if call.turn == 3 else well(call)
    assert project.run("--llm-save=run.jsonl").ret == 10
    assert project.totals("errors", "correct") == (1, 0)
    server.script, server.calls = well, []
    assert project.run("--llm-resume=run.jsonl").ret == 0
    assert [call.turn for call in server.calls] == [3, 4]
    assert len(server.calls[-1].body["messages"]) == 7


def test_the_cache_and_a_replay_make_no_request(project, server, orders):
    orders(2)
    model = "openai:m,revision=1"
    project.run("--llm-cache", "--llm-save=run.jsonl", model=model)
    server.calls.clear()
    for arguments, spec in ((["--llm-cache"], model), ([], "replay:run.jsonl")):
        assert project.run(*arguments, model=spec).ret == 0
        assert (metrics(project)["turn/4"], server.calls) == (1, [])

    path = project.path / "orders.jsonl"
    path.write_text(path.read_text().replace("by the sea", "in town"))
    assert "the request differs" in project.run(model="replay:run.jsonl").text


def test_a_budget_stops_it_between_turns_and_nothing_is_paid_twice(project, server, orders):
    orders(3)
    limits = "--llm-token-budget=30", "--llm-concurrency=1"
    assert project.run("--llm-save=run.jsonl", *limits).ret == 10
    assert len(server.calls) == 2
    assert project.run("--llm-resume=run.jsonl").ret == 0
    assert len(server.calls) == 12


def test_a_new_miss_is_asked_again_as_a_whole(project, server, orders):
    orders(2)
    project.run("--llm-baseline=base.jsonl", "--llm-update-baseline")
    well, bad = remembering(), remembering(turns=2)
    server.calls.clear()
    server.script = lambda call: bad(call) if "4417" in call.question else well(call)
    assert project.run("--llm-baseline=base.jsonl", "--llm-known-misses").ret == 1
    assert len(server.calls) == 12


def test_tools_keep_their_state_and_expect_covers_all_turns(project, server):
    project.write(
        "shop.py",
        '''
        class Cart:
            def __init__(self):
                self.items = 0

            def add(self) -> int:
                """Add one."""
                self.items += 1
                return self.items
        ''',
    )
    project.write(
        "s.llm.yaml",
        """
        tools: shop.py:Cart
        expect: {in_order: [add, add]}
        items:
          - id: a
            turns:
              - Add one.
              - {user: "Another. How many?", target: 2, expect: {not_called: add}}
        """,
    )

    def script(call):
        is_result = call.body["messages"][-1]["role"] == "tool"
        return f"You have {call.results[-1]}." if is_result else called(("add", {}))

    server.script = script
    result = project.run()
    assert project.junit() == {"a::correct": "passed", "a::behaviour": "failure"}
    assert "behaviour missed, in turn 2" in result.text


def test_a_judge_settles_a_turn_and_is_paid_once(project, server):
    project.write("s.llm.yaml", INLINE.replace("words: {at_most: 30}", "rubric: It is polite."))
    bot = remembering()
    server.script = lambda call: '{"meets": true}' if call.body["model"] == "j" else bot(call)
    judge = "--llm-judge=openai:j", f"--llm-judge-base-url={server.url}"
    assert project.run("--llm-save=run.jsonl", *judge).ret == 0
    assert "I placed order 4417." in server.calls[-1].prompt
    assert project.summary["totals"]["tokens"]["judge"] == 18
    server.calls.clear()
    assert (project.run(*judge, model="replay:run.jsonl").ret, server.calls) == (0, [])


def test_one_turn_can_be_overruled(project, server, orders, capsys):
    orders()
    project.run("--llm-save=run.jsonl")
    command = ["overrule", "orders.llm.yaml", "run.jsonl", "c0", "--wrong", "--reason=rude"]
    assert main(command) != 0
    assert "Those with a target are: 2, 4" in capsys.readouterr().err
    assert main([*command, "--turn=4"]) == 0
    project.run()
    assert (metrics(project)["turn/2"], metrics(project)["turn/4"]) == (1, 0)


CHAT = [
    {"role": "system", "content": "Be brief."},
    {"role": "user", "content": "I placed order 4417."},
    {"role": "assistant", "content": "Very well.", "weight": 0},
    {"role": "user", "content": "Which order?"},
    {"role": "assistant", "content": "4417"},
    {"role": "user", "content": "Really?"},
    {"role": "assistant", "content": "4417"},
]


def test_a_chat_file_becomes_a_suite_and_its_replies_are_never_sent(project, server, capsys):
    project.write_rows("chats.jsonl", [{"messages": CHAT}])
    assert main(["init", "chats.jsonl", "-o", "last.llm.yaml"]) == 0
    assert "add --turns" in capsys.readouterr().out
    assert main(["init", "chats.jsonl", "--turns"]) == 0
    server.script = remembering()
    assert project.run("chats.llm.yaml").ret == 0
    assert {"turn/2", "turn/3"} == {name for name in metrics(project) if "turn" in name}
    sent = [message["content"] for message in server.calls[-1].body["messages"]]
    assert (sent[0], sent[2], sent[4]) == ("Be brief.", "Noted.", "So the answer is 4417.")


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_table_holds_the_turns_as_json_and_its_target_is_the_last_turns(
    project, server, separator
):
    turns = json.dumps(["I placed order 4417.", "Which?"]).replace('"', '""')
    project.write("d.csv", f'Turns{separator}Target\n"{turns}"{separator}4417\n')
    project.write("s.llm.yaml", "dataset: d.csv\n")
    server.script = remembering()
    assert (project.run().ret, metrics(project)["turn/2"]) == (0, 1)


def test_a_column_of_counts_named_turns_is_no_conversation(project):
    project.write_rows("d.jsonl", [{"input": "Is it?", "target": "True", "turns": 3}])
    project.write("s.llm.yaml", "dataset: d.jsonl\n")
    assert project.run().ret == 0


@pytest.mark.parametrize(
    ("turn", "said"),
    [
        ("{usr: Hi, target: 1}", 'unknown key "usr". Did you mean "user"?'),
        ("{target: 1}", "give `user`"),
        ("{user: [a, b], target: 1}", "should be text"),
        ("{user: Hi, target: x, kind: number}", "number"),
        ("{user: Hi, checks: {contians: x}}", 'unknown check "contians"'),
        ("{user: Hi, checks: {same_answer: {repeats: 2}}}", "does not go with `turns`"),
        ("{user: Hi, expect: {called: x}}", "Add `tools:`"),
        ("{goal: Complain., target: 1}", "simulated_user"),
    ],
)
def test_a_bad_turn_is_named_with_its_file_and_line(project, server, turn, said):
    project.write("s.llm.yaml", f"items:\n  - id: a\n    turns:\n      - Hello.\n      - {turn}\n")
    result = project.run()
    assert "s.llm.yaml:5: turn 2: " in result.text
    assert said in result.text
    assert ("Traceback" not in result.text, server.calls) == (True, [])


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ({"turns": ["a", {"user": ""}]}, "d.jsonl:2: turn 2: give `user`"),
        ({"turns": ["a", None]}, "d.jsonl:2: turn 2: give `user`"),
        ({"turns": []}, "d.jsonl:2: `turns` should be a list"),
        ({"turns": "[a"}, "d.jsonl:2: `turns` should be a list"),
        ({"turns": ["a", "b"]}, "d.jsonl:2: no turn has a `target` or `checks`"),
        ({"turns": [{"user": "a", "target": 1}], "target": 2}, "Keep one"),
        ({"turns": ["a"] * 201, "target": 2}, "may have 200 turns"),
    ],
)
def test_a_bad_script_in_a_dataset(project, row, said):
    project.write_rows("d.jsonl", [{"turns": ["a"], "target": 1}, row])
    project.write("s.llm.yaml", "dataset: d.jsonl\n")
    assert said in project.run().text


def test_a_dry_run_and_the_prompt_show_every_turn(project, orders, capsys):
    orders(2)
    assert re.search(r"openai:m +2 +0 +8 ", project.run("--llm-dry-run").text)
    assert main(["prompt", "orders.llm.yaml"]) == 0
    assert "=== item c0, turn 4 (kind number, target 4417)" in capsys.readouterr().out


@pytest.mark.slow
def test_workers_score_it_as_one_process_does(project, server, orders):
    orders(4, "perturb: uppercase")
    server.script = remembering(turns=2)
    project.run()
    alone = metrics(project)
    project.run("-n2")
    assert metrics(project) == alone
