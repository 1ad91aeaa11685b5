"""No option for speed skips a rule: a fault that blocks a plain run blocks under each of them."""

import json
import random

import pytest

COUNT, SMALL = 60, 9
RULES = "--llm-max-drop=correct=40%", "--llm-min=legal:submitted=0.9"
FAULTS = ("suite", "task", "tag", "must pass", "check", "test", "contract", "removed", "undecided")


def write_project(project, places, faults=()):
    """`places` has the numbers of the items that matter, among many that do not."""
    rows = [
        {
            "id": f"q{n}",
            "input": f"<{n}>",
            "target": "True",
            "task": "rare" if n in places["task"] else "usual",
            "tags": ["legal"] * (n in places["tag"]) + ["must_pass"] * (n in places["must pass"]),
        }
        | ({"checks": {"refuses": "check" in faults}} if n in places["check"] else {})
        for n in range(COUNT + SMALL)
    ]
    large, small = rows[:COUNT], rows[COUNT:]
    if "removed" in faults:
        large = [row for row in large if row["task"] == "usual"]
    contract = "exact" if "contract" in faults else "answer_is"
    for name, submit, its in (("large", "answer_is", large), ("small", contract, small)):
        keys = {"submit": submit, "fields": {"task": "task"}, "items": its}
        project.write(f"{name}.llm.yaml", json.dumps(keys))
    project.write("test_z.py", f"def test_z(): assert {'test' not in faults}")


def letters(places, faults):
    found = {}
    for fault in faults:
        found |= dict.fromkeys(
            places.get(fault, ()), {"tag": "f", "undecided": "u"}.get(fault, "w")
        )
    return "".join(found.get(n, ".") for n in range(COUNT + SMALL))


def early(project, llmgrade, options, seed):
    return project.run(*options, "--llm-early-stop", f"--llm-seed={seed}").ret


def sharded(project, llmgrade, options, seed):
    names = [f"{seed}-{index}.jsonl" for index in (1, 2)]
    for index, name in enumerate(names, 1):
        project.run(*options, f"--llm-shard={index}/2", f"--llm-save={name}")
    return llmgrade("merge", *names, f"--save={seed}.jsonl", "--baseline=base.jsonl").status


def resumed(project, llmgrade, options, seed):
    record = f"--llm-save={seed}.jsonl", f"--llm-resume={seed}.jsonl"
    assert project.run(*options, *record, "--llm-token-budget=300").ret
    return project.run(*options, *record).ret


def on_workers(project, llmgrade, options, seed):
    return project.run(*options, "-n2").ret


@pytest.mark.parametrize(
    "run",
    [early, *(pytest.param(r, marks=pytest.mark.slow) for r in (sharded, resumed, on_workers))],
)
def test_every_fault_blocks(project, checkpoints, llmgrade, run):
    draw = random.Random(run.__name__)
    numbers, small = draw.sample(range(COUNT), 16), range(COUNT, COUNT + SMALL)
    places = {"task": numbers[:10], "tag": numbers[10:14], "must pass": numbers[14:15]}
    places |= {"check": numbers[15:], "suite": small, "undecided": small}
    write_project(project, places)
    checkpoints.serve(m=letters(places, ()))
    assert project.run("--llm-save=base.jsonl").ret == 0
    options = *RULES, "--llm-baseline=base.jsonl", "--tb=no"
    for seed, faults in enumerate([[], *([fault] for fault in FAULTS), draw.sample(FAULTS, 3)]):
        write_project(project, places, faults)
        checkpoints.serve(m=letters(places, faults))
        status = run(project, llmgrade, options, seed)
        ships = project.summary["verdict"].startswith("Ship")
        assert (status == 0, ships) == (not faults, not faults), (
            faults,
            project.summary["verdict"],
        )
