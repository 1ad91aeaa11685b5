"""A check that was loosened since the baseline never hides a worse model."""

import re

import pytest

STRICT = "{polite: {contains: please}, solves: {contains: reboot}}"
DROP = "--llm-max-drop=correct=10%"


def suite(project, checks, reference="please reboot"):
    rows = [{"id": f"q{n}", "input": f"#{n}", "reference": reference} for n in range(40)]
    project.write_rows("items.jsonl", rows)
    project.write("s.llm.yaml", f"dataset: items.jsonl\nchecks: {checks}")


def replies(project, *texts):
    project.server.script = lambda call: texts[
        int(re.search(r"#(\d+)", call.prompt)[1]) % len(texts)
    ]


def release(project, checks, *texts):
    suite(project, checks)
    replies(project, *texts)
    project.run("--llm-baseline=base.jsonl", "--llm-update-baseline", "--llm-save=old.jsonl", "-q")


@pytest.mark.parametrize(
    ("checks", "options"),
    [
        ("{polite: {contains: o}, solves: {contains: reboot}}", ["--llm-baseline=base.jsonl"]),
        ("{solves: {contains: reboot}}", ["--llm-baseline=old.jsonl"]),
        ("{solves: {contains: reboot}}", ["--llm-baseline=base.jsonl", "--llm-early-stop"]),
    ],
)
def test_a_looser_check_passes_no_worse_model(project, checks, options):
    release(project, STRICT, "please reboot", "reboot", "reboot", "reboot")
    suite(project, checks)
    replies(project, "please reboot", "reboot", "reboot", "hold on")
    result = project.run(DROP, *options)
    assert project.summary["gate"] == "inconclusive"
    said = " ".join(result.text.split())
    assert "30 whose checks have changed" in said
    assert "or did not run: polite." in said


@pytest.mark.parametrize("options", [[], ["--llm-early-stop"]])
@pytest.mark.parametrize(
    "checks",
    [
        STRICT,
        "{polite: {contains: please}, solves: {contains: boot}}",
        "{polite: {contains: please}, solves: {contains: reboot}, max_seconds: 600}",
    ],
    ids=["the same", "one that always held", "one more"],
)
def test_other_changes_leave_the_items_compared(project, checks, options):
    release(project, STRICT, "please reboot", "reboot")
    suite(project, checks)
    assert project.run(DROP, "--llm-baseline=base.jsonl", *options).ret == 0


def test_your_own_check_is_known_by_its_code(project):
    """It is loosened twice, and only the first time is the model the same."""
    project.write("own.py", "def polite(reply): return 'please' in reply.text")
    release(project, "{polite: 'own.py:polite'}", "please", "kindly", "go")
    gate = "--llm-baseline=base.jsonl", "--llm-max-drop=polite=10%"
    project.write("own.py", "def polite(reply): return 'plea' in reply.text")
    assert project.run(*gate).ret == 0
    project.write("own.py", "def polite(reply): return reply.text in ('please', 'kindly')")
    replies(project, "please", "go", "go")
    assert project.run(*gate).ret == 11
    assert "13 whose checks have changed" in project.summary["verdict"]


def test_a_similarity_to_other_references_is_not_compared(project):
    pytest.importorskip("sacrebleu")
    release(project, "{chrf: reference}", "please reboot")
    gate = "--llm-baseline=base.jsonl", "--llm-max-drop=chrf=10%"
    assert project.run(*gate).ret == 0
    suite(project, "{chrf: reference}", reference="hold on")
    replies(project, "hold on")
    assert "40 whose checks have changed" in " ".join(project.run(*gate).text.split())
    assert project.summary["gate"] != "pass"
