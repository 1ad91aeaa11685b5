import random
import re
import time

import pytest

from pytest_llmgrade.stats.bets import FloorBets

EARLY = "--llm-early-stop", "--llm-concurrency=2"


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
            if all(bet.has_won(0.01) for bet in bets.broken):
                alarms += 1
                break
    assert alarms <= 4
