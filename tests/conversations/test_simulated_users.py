"""A second model plays the user."""

import json

import pytest

from ..support.server import failure, said
from .conftest import remembering

pytestmark = pytest.mark.usefixtures("quick_retries")

SUITE = """
simulated_user: openai:user
checks: {not_contains: secret}
items:
  - id: a
    turns:
      - goal: Have the number of your order read back.
        max_turns: 3
        target: 4417
        targets: [HIDDEN-1]
        kind: text
"""
TEST = """
from pytest_llmgrade import assert_follows, assert_reasoning_correct

def test_it(llm):
    replies = llm.simulate(user="openai:user", goal="Have it read back.", max_turns=3)
    assert_reasoning_correct(replies[-1], 4417)
    assert_follows(replies, not_contains="secret")
"""


@pytest.fixture(params=[("s.llm.yaml", SUITE), ("test_it.py", TEST)], ids=["suite", "python"])
def play(request, project, server):
    project.write(*request.param)

    def set_up(*messages, bot=None):
        def script(call):
            if call.body["model"] == "user":
                return messages[min(call.turn, len(messages)) - 1]
            return (bot or remembering())(call)

        server.script = script
        server.calls.clear()

    return set_up


def calls_to(server, model):
    return [call for call in server.calls if call.body["model"] == model]


def test_the_user_speaks_until_it_is_done_and_never_sees_a_target(project, server, play):
    play("I placed order 4417.", "Which was it?", "Thanks! [DONE]")
    assert project.run().ret == 0
    assert project.totals("trials", "correct") == (1, 1)
    users, bots = calls_to(server, "user"), calls_to(server, "m")
    assert (len(users), len(bots)) == (3, 2)
    assert "4417" not in json.dumps(users[0].body)
    assert "HIDDEN" not in json.dumps([call.body for call in server.calls])
    assert "read back" not in json.dumps([call.body for call in bots])
    assert [m["role"] for m in users[1].body["messages"][2:]] == ["assistant", "user"]
    assert project.summary["totals"]["tokens"]["completion"] == 5 * 7


def test_it_stops_at_max_turns_and_a_check_holds_in_every_turn(project, server, play):
    play("I placed order 4417.", "Which?", bot=remembering(acknowledgement="A secret."))
    assert project.run().ret == 1
    assert len(calls_to(server, "m")) == 3
    assert project.totals("correct", "behaviour") == (1, 0)


@pytest.mark.parametrize(
    "fault",
    [failure(500, "down"), failure(401, "bad key"), "", "[DONE]", said("I pla", "length")],
    ids=["outage", "key", "empty", "done at once", "cut off"],
)
def test_its_failure_is_an_error_and_no_miss(project, play, fault):
    play(fault)
    result = project.run()
    assert result.ret == 10
    assert "the simulated user openai:user" in result.text
    assert "openai:m cannot be used" not in result.text
    assert project.summary["totals"]["checked"]["correct"] == 0


def test_runs_pair_however_the_conversation_went(project, server, play):
    play("I placed order 4417.", "Which?", "[DONE]")
    project.run("--llm-baseline=base.jsonl", "--llm-update-baseline")
    play("Hello there.", "It is about order 4417.", "What number was that?")
    assert project.run("--llm-baseline=base.jsonl", "--llm-known-misses").ret == 0
    assert project.summary["comparisons"][0]["items"] == 1
    play("I placed order 4417.", "Which?", "[DONE]", bot=remembering(turns=1))
    assert project.run("--llm-baseline=base.jsonl", "--llm-known-misses").ret == 1


def test_a_resume_goes_on_and_a_replay_needs_no_user(project, server, play):
    play("I placed order 4417.", failure(400, "no"))
    assert project.run("--llm-save=run.jsonl").ret == 10
    play("unused", "Which?", "[DONE]")
    assert project.run("--llm-resume=run.jsonl", "--llm-save=run.jsonl").ret == 0
    assert [call.turn for call in calls_to(server, "m")] == [2]
    server.calls.clear()
    assert (project.run(model="replay:run.jsonl").ret, server.calls) == (0, [])


def test_no_secret_of_its_address_is_kept(project, server):
    address = f"{server.url}?key=hunter2hunter2"
    project.write("s.llm.yaml", SUITE.replace("openai:user", f"openai:user,base_url={address}"))
    project.run("--llm-save=run.jsonl")
    assert "hunter2" not in (project.path / "run.jsonl").read_text()
