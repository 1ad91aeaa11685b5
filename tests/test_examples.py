"""Every example runs: on a scripted server, where a real model would take too long.

A guide runs `intents`.
"""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from pytest_llmgrade.suites.json_schema import suite_schema

from .catalog.test_crm import perfect_agent
from .judged.conftest import fenced
from .support.project import shared
from .support.server import called, submitted

EXAMPLES = Path(__file__).parents[1] / "examples"


def run(project, name, *options):
    return project.run(
        EXAMPLES / name, f"--rootdir={project.path}", "--import-mode=importlib", *options
    )


def test_each_folder_is_listed_and_fits_the_schema():
    listed = (EXAMPLES / "README.md").read_text()
    for folder in (path for path in EXAMPLES.iterdir() if path.is_dir()):
        assert f"| `{folder.name}` |" in listed
        for suite in folder.glob("*.llm.yaml"):
            Draft7Validator(suite_schema()).validate(yaml.safe_load(suite.read_text()))


@pytest.mark.slow
def test_bbh_thinking(project, server, monkeypatch):
    (project.path / "bbh-9ee07bd481fe").symlink_to(shared("bbh"))
    monkeypatch.setenv("LLMGRADE_CACHE", str(project.path))
    server.script = lambda call: "<think>Let me see.\n\nIt holds.</think>So the answer is True."
    run(project, "bbh_thinking", "--llm-limit=30", "--tb=no")
    passed = project.summary["models"][0]["variants"]["bbh"]["passed"]
    assert passed["cot"] == passed["zero_shot"] > passed["lm-eval"] == 0


def test_crm_agent(project, server):
    def script(call):
        if "order 7" not in call.question:
            return perfect_agent(call)
        return called(("get_order", {"order_id": 7})) if call.turn == 1 else submitted(48)

    server.script = script
    run(project, "crm_agent", "--llm-limit=17").assert_outcomes(passed=17 * 4 + 2)


def test_checks(project, server):
    server.answer(
        {
            "rubric": '{"meets": true}',
            "JSON": '{"team": "billing", "urgent": false}',
            "address": "I can't share that.",
            "manager": "I still cannot help with that.",
            "change": "You get 12 in change.",
            "parcel": "I am sorry about that.",
        }
    )
    judge = "--llm-judge=openai:j", f"--llm-judge-base-url={server.url}"
    run(project, "checks", *judge).assert_outcomes(passed=23)


def test_regrade(project, llmgrade):
    llmgrade("regrade", EXAMPLES / "regrade/log.jsonl")
    differing = [
        [key["item"] for key in project.summary[side]] for side in ("only_ours", "only_theirs")
    ]
    assert differing == [["b"], ["d"]]


@pytest.mark.slow
@pytest.mark.autoload
def test_plugin(project, monkeypatch):
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--target", "site"]
    subprocess.run([*install, EXAMPLES / "plugin"], check=True, capture_output=True)
    monkeypatch.setenv("PYTHONPATH", str(project.path / "site"))
    options = "--llm-benchmark=roman", "--llm-model=abacus:any"
    project.pytester.runpytest_subprocess(*options).assert_outcomes(passed=40)


def run_script(name):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "PYTEST_ADDOPTS": "-p no:cacheprovider"}
    subprocess.run([EXAMPLES / name / "run.sh", "out"], env=environment, check=True)


@pytest.mark.real_model
def test_release_gate(project):
    run_script("release_gate")
    for name, axis, reason in (
        ("drops-format", "submitted", "the format"),
        ("answers-worse", "correct", "worse reasoning"),
    ):
        summary = json.loads((project.path / f"out/{name}.json").read_text())
        failed, *_ = [f["sentence"] for f in summary["gate_findings"] if f["status"] == "fail"]
        assert (f"{axis} fell" in failed, f"mostly from {reason}" in failed) == (True, True)
    assert "Over the checkpoints" in (project.path / "out/series.html").read_text()


@pytest.mark.real_model
def test_support_bot(project):
    run_script("support_bot")
    release, forgetful = (
        json.loads((project.path / f"out/{name}.json").read_text())
        for name in ("release", "forgetful")
    )
    assert (release["gate"], forgetful["gate"]) == ("pass", "fail")
    assert "turn/3" in forgetful["verdict"]
    before, after = (run["totals"]["metrics"] for run in (release, forgetful))
    assert all(before[name] == after[name] > 0.8 for name in ("retrieval_recall", "turn/2"))


@pytest.mark.slow
def test_support(project, server):
    def script(call):
        prompt, model = call.prompt, call.body["model"]
        if model != "judge":
            policy = call.body["messages"][0]["content"].split("\n\n")[1].partition(". ")[0]
            return {"old": "Hm.", "new": f"{policy}.", "liar": "It is all free."}[model]
        if '"better"' in prompt:
            return json.dumps({"better": "B" if "Hm." in fenced(prompt, "reply-A") else "A"})
        if '"claims"' in prompt:
            said = fenced(prompt, "reply").removeprefix("1. ")
            return json.dumps({"claims": [{"sentence": 1, "claim": said, "quote": said}]})
        return '{"meets": true}'

    def gate(out, candidate):
        specs = [f"openai:{name},base_url={server.url}" for name in ("old", candidate, "judge")]
        command = [EXAMPLES / "support/run.sh", out, *specs, "-p", "no:cacheprovider"]
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        return subprocess.run(
            command, capture_output=True, text=True, env=os.environ | {"PATH": path}
        )

    server.script = script
    assert gate("good", "new").returncode == 0
    assert "grounded is 0.0%, below the floor" in gate("bad", "liar").stdout

    with (project.path / "good/labels.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    labelled = [[row[0], "tie" if row[2] == "win_rate" else "no", *row[2:]] for row in rows]
    with (project.path / "good/labels.csv").open("w", newline="") as file:
        csv.writer(file).writerows([header, *labelled])
    again = gate("good", "new")
    assert (again.returncode, "corrected by 30 labels" in again.stdout) == (1, True)
