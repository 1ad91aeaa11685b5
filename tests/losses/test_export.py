import csv
import json

import pytest

from pytest_llmgrade.gate.exports import Export, in_doubt
from pytest_llmgrade.names import TrialKey
from pytest_llmgrade.stats.outcomes import Outcome

from ..support.bank import Bank, messages
from ..support.project import json_lines
from ..support.server import called, submitted

LOST = ("export", "new.jsonl", "--baseline=base.jsonl", "--lost")


def is_lost(row):
    return int(row["id"][1:]) % 5 == 0


@pytest.fixture
def bank(project):
    """A gate that has failed, on 24 of 120 items."""
    bank = Bank(project, messages(120), "gate: {max_drop: {correct: 8%}}")
    bank.release()
    assert bank.candidate("new", is_lost).ret == 1
    return bank


def trained_on(project, command, *options):
    assert command(*LOST, "--format=chat", "-o", "train.jsonl", *options).status == 0
    return {row["messages"][0]["content"] for row in json_lines(project.path / "train.jsonl")}


def test_a_table_has_every_lost_trial_and_marks_nothing(project, bank, command):
    assert command(*LOST, "-o", "lost.csv").status == 0

    with (project.path / "lost.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert {row["item"] for row in rows} == {row["id"] for row in bank.rows if is_lost(row)}
    assert {(row["correct"], row["baseline_correct"]) for row in rows} == {("False", "True")}
    assert all(row["baseline_reply"] == row["target"] != row["reply"] for row in rows)
    assert not (project.path / "llmgrade-exported.json").exists()


def test_text_stays_text_in_a_spreadsheet(project, server, command):
    project.write_rows("a.jsonl", [{"id": "-1", "input": '=cmd()\n,"x"', "target": "@a"}])
    project.write("a.llm.yaml", "dataset: a.jsonl")
    server.script = lambda call: "+1"
    project.run("--llm-save=run.jsonl")

    [row] = csv.DictReader(command("export", "run.jsonl").out.splitlines(keepends=True))

    assert [row[name] for name in ("item", "input", "target", "reply")] == [
        *("'-1", '\'=cmd()\n,"x"', "'@a", "'+1")
    ]


def test_pairs_have_the_baselines_reply_against_the_new_one(bank, command):
    result = command(*LOST, "--format=preference")

    targets = {row["input"]: row["target"] for row in bank.rows if is_lost(row)}
    pairs = list(map(json.loads, result.out.splitlines()))
    assert "Exported 12 rows, and held back 12 items" in result.err
    for pair in pairs:
        target = targets[pair["prompt"][0]["content"]]
        assert pair["chosen"] == [{"role": "assistant", "content": target}] != pair["rejected"]
    assert command(*LOST, "--format=preference").out == result.out  # no twin is ever exported


def test_with_no_baseline_a_wrong_reply_is_never_taught(project, checkpoints, command):
    checkpoints.baseline(".,wfue")

    chat = command("export", "base.jsonl", "--format=chat", "--all").out.splitlines()
    pairs = command("export", "base.jsonl", "--format=preference", "--all").out.splitlines()

    assert len(chat) == 5  # an error is left out
    assert all("answer is True" in json.loads(row)["messages"][-1]["content"] for row in chat)
    rejected = [json.loads(row)["rejected"][0]["content"] for row in pairs]
    assert rejected[:2] == ["So the answer is False.", "The result is True."]


def test_a_model_that_learnt_the_rows_by_heart_does_not_ship(project, bank, command):
    learnt = trained_on(project, command)

    def misses(row):
        return is_lost(row) and row["input"] not in learnt

    # With so wide an allowance, the half that it has mended would be enough.
    result = bank.candidate("heart", misses, "--llm-max-drop=correct=17%")

    assert result.ret == 11
    assert "only on the strength of 12 items that went into training data" in result.text
    allowing = "--llm-max-drop=correct=17%", "--llm-allow-inconclusive"
    assert bank.candidate("allowed", misses, *allowing).ret == 11
    assert bank.candidate("early", misses, allowing[0], "--llm-early-stop").ret == 11
    stored = command("compare", "base.jsonl", "heart.jsonl", "--max-drop=correct=17%")
    assert stored.status == 11
    (project.path / "llmgrade-exported.json").unlink()
    assert bank.candidate("unnoted", misses, allowing[0]).ret == 0


@pytest.mark.parametrize("way", ["exported", "all the lost", "other ids"])
def test_changing_the_suite_and_its_baseline_does_not_ship_it_either(project, bank, command, way):
    learnt, rows = trained_on(project, command), bank.rows
    lost = {row["input"] for row in rows if is_lost(row)}
    if way == "other ids":
        bank.write([row | {"id": f"x{row['id']}"} for row in rows])
    else:
        bank.write([r for r in rows if r["input"] not in (learnt if way == "exported" else lost)])
    bank.release("again")

    allowed = "--llm-max-drop=correct=19%"
    result = bank.candidate("b", lambda r: r["input"] in lost - learnt, allowed, baseline="again")

    assert result.ret == 11
    assert "went into training data" in result.text


def test_a_model_that_has_mended_the_twins_too_ships(project, bank, command):
    trained_on(project, command)

    assert bank.candidate("mended", lambda row: False).ret == 0
    assert bank.candidate("same", is_lost).ret == 1


def test_with_nothing_held_back_the_items_never_count_again(project, bank, command):
    assert len(trained_on(project, command, "--all")) == 24

    assert bank.candidate("mended", lambda row: False).ret == 11


def test_a_group_goes_to_one_side(project, command):
    rows = [row | {"case": n // 4} for n, row in enumerate(messages(40))]
    Bank(project, rows, "fields: {group: case}").release()

    out = command("export", "base.jsonl", "--format=chat").out

    exported = [row["case"] for row in rows if json.dumps(row["input"]) in out]
    assert (len(exported), len(set(exported))) == (20, 5)


def test_a_conversation_and_an_agent_are_exported_whole(project, server, command):
    project.write("tools.py", 'def look(key: str) -> str:\n    """Look."""\n    return "7"')
    project.write(
        "agent.llm.yaml",
        """
        tools: [tools.py:look]
        submit: {tool: submit_answer}
        items: [{input: Find it., target: 7}]
        """,
    )
    project.write("talk.llm.yaml", "items: [{turns: [Keep 7., {user: Which one, target: 7}]}]")

    def script(call):
        if "tools" in call.body:
            return called(("look", {"key": "a"})) if call.turn == 1 else submitted("7")
        return "Kept." if call.turn == 1 else {"old": "7", "new": "8"}[call.body["model"]]

    server.script = script
    project.run("--llm-baseline=base.jsonl", "--llm-update-baseline", model="openai:old")
    project.run("--llm-save=new.jsonl", model="openai:new")

    [pair] = map(json.loads, command(*LOST, "--format=preference", "--all").out.splitlines())
    chat = command("export", "new.jsonl", "--format=chat", "--all")

    assert [message["content"] for message in pair["prompt"]] == ["Keep 7.", "Kept.", "Which one"]
    assert (pair["chosen"][0]["content"], pair["rejected"][0]["content"]) == ("7", "8")
    [agent] = map(json.loads, chat.out.splitlines())
    assert [m["role"] for m in agent["messages"]] == ["user", "assistant", "tool", "assistant"]
    assert agent["messages"][1]["tool_calls"][0]["function"]["arguments"] == {"key": "a"}
    assert len(agent["tools"]) == 2
    assert "Left out 1 item" in chat.err


def test_bad_input_is_refused_and_nothing_is_lost(project, bank, command):
    kept = project.write("kept.jsonl", "mine")

    for arguments, message in [
        ((*LOST, "--format=chat", "-o", kept), "exists"),
        (("export", "new.jsonl", "--lost"), "--baseline=BASE"),
        (("export", "base.jsonl", "--baseline=base.jsonl", "--lost"), "no item was lost"),
        (("export", "base.jsonl", "--format=preference"), "a right and a wrong reply"),
    ]:
        result = command(*arguments)
        assert (result.status, message in result.err) == (4, True)
    assert kept.read_text() == "mine"
    assert not (project.path / "llmgrade-exported.json").exists()

    project.write("llmgrade-exported.json", "<<<<<<< HEAD")
    result = bank.candidate("mended", lambda row: False)
    assert result.ret != 0
    assert "llmgrade-exported.json is damaged" in result.text


def test_an_item_is_in_doubt_in_every_order_of_its_options():
    def outcome(question, *, is_right):
        return Outcome({"correct": is_right}, question=question)

    outcomes = {
        TrialKey("s", "taught", "m", "plain"): outcome("a", is_right=True),
        TrialKey("s", "taught", "m", "shuffled"): outcome("b", is_right=True),
        TrialKey("s", "twin", "m", "plain"): outcome("c", is_right=True),
        TrialKey("s", "twin", "m", "shuffled"): outcome("d", is_right=False),
    }

    doubted = in_doubt([Export("s", "taught", "a", "c")], outcomes, (), is_sample=False)

    assert list(doubted) == [TrialKey("s", "taught", "m", "shuffled")]
