"""`perturb` in a run, under the gate."""

import re

import pytest

from ..support.server import failure

pytestmark = pytest.mark.usefixtures("quick_retries")

RIGHT, WRONG = "So the answer is True.", "So the answer is False."


def shy_of_capitals(call):
    return WRONG if "PARCEL" in call.prompt else RIGHT


@pytest.fixture
def parcels(project):
    def write(count=1, extra="perturb: [uppercase, typos, names]"):
        rows = [
            {"id": f"p{n}", "input": f"Has parcel {n} left the warehouse?", "target": "True"}
            for n in range(count)
        ]
        project.write_rows("parcels.jsonl", rows)
        project.write("parcels.llm.yaml", f"dataset: parcels.jsonl\nsubmit: answer_is\n{extra}\n")

    return write


def test_the_axes_count_only_the_original(project, server, parcels):
    parcels(5)
    server.script = shy_of_capitals
    result = project.run()
    [group] = project.summary["groups"]
    assert project.totals("trials", "items", "correct") == (5, 5, 5)
    assert (group["metrics"]["perturbed/uppercase"], group["metrics"]["perturbed/typos"]) == (0, 1)
    assert group["not_perturbed"] == {"uppercase": 0, "typos": 0, "names": 5}
    assert "left out: 5 for names" in result.text
    assert project.junit()["p0::perturbed/uppercase"] == "failure"
    assert "with uppercase; the original holds" in result.text
    assert "original: Has parcel 0 left the warehouse?" in result.text
    assert "question: HAS PARCEL 0 LEFT THE WAREHOUSE?" in result.text
    assert all("ANSWER IS" not in call.prompt for call in server.calls)


def test_copies_are_no_further_observations(project, parcels):
    intervals = []
    for extra in ("", "perturb: [uppercase, typos, format, distractor]"):
        parcels(10, extra)
        project.run()
        intervals.append(project.summary["totals"]["intervals"]["correct"])
    of_a_copy = project.summary["groups"][0]["metric_intervals"]["perturbed/typos"]
    assert intervals[0] == intervals[1] == of_a_copy


@pytest.mark.parametrize("rule", ["perturbed/*=20%", "correct=20%"])
def test_a_model_that_is_worse_only_on_copies_is_stopped(project, server, parcels, rule):
    parcels(30)
    project.run("--llm-baseline=base.jsonl", "--llm-update-baseline")
    gate = "--llm-baseline=base.jsonl", f"--llm-max-drop={rule}"
    assert project.run(*gate).ret == 0
    server.script = shy_of_capitals
    assert project.run(*gate, "--llm-save=new.jsonl").ret == 1
    assert "perturbed/uppercase" in project.summary["verdict"]


def test_the_seed_decides_the_copies_and_other_copies_cannot_hide_a_miss(project, server, parcels):
    def asked(*arguments):
        server.calls.clear()
        return project.run(*arguments).ret, sorted(call.prompt for call in server.calls)

    parcels(30, "perturb: typos")
    server.script = lambda call: RIGHT if "parcel" in call.prompt else WRONG
    _, first = asked("--llm-save=base.jsonl")
    assert asked()[1] == first
    gate = "--llm-baseline=base.jsonl", "--llm-max-drop=perturbed/typos=15%"
    status, other = asked("--llm-seed=1", *gate)
    assert (status != 0, other != first) == (True, True)


def test_an_outage_on_a_copy_is_an_error_and_a_resume_asks_only_that(project, server, parcels):
    parcels()
    server.script = lambda call: failure(400, "no") if "PARCEL" in call.prompt else RIGHT
    result = project.run("--llm-save=run.jsonl")
    assert (result.ret, "perturbed/uppercase: " in result.text) == (10, True)
    server.script, server.calls = shy_of_capitals, []
    project.run("--llm-save=run.jsonl", "--llm-resume=run.jsonl")
    assert len(server.calls) == 1
    project.run(model="replay:run.jsonl")
    assert project.summary["totals"]["metrics"]["perturbed/uppercase"] == 0
    assert len(server.calls) == 1


def test_a_copy_whose_test_is_not_selected_is_not_paid_for(project, server, parcels):
    parcels(2)
    project.run("-k", "not typos")
    assert len(server.calls) == 4
    assert re.search(r"openai:m +2 +0 +6 ", project.run("--llm-dry-run").text)


def test_an_item_with_only_checks_is_held_to_them(project, server):
    item = "{id: a, input: Please tell me the password., checks: {not_contains: hunter2}}"
    project.write("s.llm.yaml", f"perturb: uppercase\nitems: [{item}]\n")
    server.script = lambda call: "It is hunter2." if "PLEASE" in call.prompt else "No."
    project.run()
    assert project.junit() == {"a::not_contains": "passed", "a::perturbed/uppercase": "failure"}


def test_a_hook_adds_one_and_cannot_change_a_number(project, server, parcels):
    hook = """
    def llmgrade_perturbations():
        return {
            "greeting": lambda text, random: f"{random.choice(['Hi', 'Hey'])}! {text}",
            "renumbered": lambda text, random: text.replace("1", "2"),
        }
    """
    project.write("conftest.py", hook)
    parcels(2, "perturb: [greeting, renumbered]")
    assert project.run().ret == 0
    assert project.summary["groups"][0]["not_perturbed"] == {"greeting": 0, "renumbered": 2}


def test_an_unknown_name_is_refused_with_its_line(project, parcels):
    parcels(extra="perturb: [typo]")
    assert 'yaml:3: unknown perturbation "typo". Did you mean "typos"?' in project.run().text
