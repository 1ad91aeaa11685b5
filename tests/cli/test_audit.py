"""`llmgrade audit`, and the grader's accuracy on real replies, which it measures."""

import csv
import json

import pytest

from ..support.project import shared
from ..support.server import said


def test_the_figures_of_a_known_table(project, llmgrade):
    cells = [
        ("4", "yes", 20),
        ("5", "YES", 4),
        ("Es ist nicht so.", "1", 1),
        ("4", "no", 10),
        ("5", "FALSE", 15),
        ("4", "", 2),
    ]
    rows = [f"4,{reply},{label},yes" for reply, label, count in cells for _ in range(count)]
    project.write("labels.csv", "\n".join(["target,response,label,theirs", *rows]))
    result = llmgrade("audit", "labels.csv")
    figures = project.summary
    values = {
        name: figures[name]["value"]
        for name in ("agreement", "kappa", "false_accepts", "false_rejects", "undecided")
    }
    assert values == pytest.approx(
        {
            "agreement": 0.7,
            "kappa": 0.4,
            "false_accepts": 0.4,
            "false_rejects": 0.2,
            "undecided": 0.02,
        }
    )
    assert (figures["agreement"]["low"], figures["agreement"]["high"]) == pytest.approx(
        (0.5625, 0.8090), abs=1e-4
    )
    assert 0.1 < figures["kappa"]["low"] < 0.4 < figures["kappa"]["high"] < 0.7
    assert figures["disagreements"]["false_rejects"] == ["21", "22", "23", "24", "25"]
    assert "2 rows with no label" in result.text
    llmgrade("audit", "labels.csv", "--column", "theirs")
    assert project.summary["false_accepts"]["value"] == 1


def test_a_sample_goes_out_to_a_spreadsheet_and_comes_back(project, llmgrade):
    replies = [
        '=HYPERLINK("x")',
        "-7",
        "<think>a,\nb</think>So the answer is -7.",
        said("So the answer is -7", "length"),
    ]
    project.write_rows("d.jsonl", [{"input": f"<{n}>", "target": -7} for n in range(4)])
    project.write("s.llm.yaml", "dataset: d.jsonl\nsubmit: answer_is")
    project.server.answer({f"<{n}>": reply for n, reply in enumerate(replies)})
    project.run("--llm-save=run.jsonl")
    assert llmgrade("audit", "run.jsonl", "--export", "sample.csv").status == 0
    with (project.path / "sample.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert not any(cell.startswith(("=", "-", "+", "@")) for row in rows for cell in row.values())
    assert "no row has a label" in llmgrade("audit", "sample.csv").text
    with (project.path / "sample.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=";")
        writer.writeheader()
        writer.writerows(
            row | {"label": "yes" if row["question"] in ("<1>", "<2>") else "no"} for row in rows
        )
    for source in ([], ["--run", "run.jsonl"]):
        llmgrade("audit", "sample.csv", *source)
        assert (project.summary["labelled"], project.summary["agreement"]["value"]) == (4, 1)
    assert "may hold labels" in llmgrade("audit", "run.jsonl", "--export", "sample.csv").text


def test_a_judges_check_of_the_steps(project, llmgrade):
    steps = "One is 1.\nTwo is 3.\nSo the answer is 4."
    project.write_rows(
        "m.jsonl", [{"target": 4, "response": steps, "mistake_index": at} for at in (1, 0, None)]
    )
    project.server.script = lambda call: json.dumps({"reason": "", "first_bad_step": 2})
    llmgrade(
        "audit", "m.jsonl", "--logic", "--judge=openai:j", f"--judge-base-url={project.server.url}"
    )
    assert (
        project.summary["agreement"]["count"],
        project.summary["first_bad_step_found"]["value"],
    ) == (2, 0.5)


def test_a_label_that_is_neither_yes_nor_no(project, llmgrade):
    project.write("labels.csv", "target,response,label\n1,1,yes\n1,1,partly")
    assert 'labels.csv:3: label is "partly"' in llmgrade("audit", "labels.csv").text


@pytest.mark.parametrize(
    ("name", "agreement", "false_accepts", "undecided"),
    [
        ("closed", 0.96, 0.02, 0.06),
        ("traps", 0.98, 0, 0.05),
        ("mistakes", 0.995, 0.01, 0.02),
        ("gsm8k_solutions", 0.995, 0.01, 0.01),
        ("free_text", 0.91, 0.04, 0.12),  # a substring test agrees on 0.907
    ],
)
def test_accuracy_on_real_replies(project, llmgrade, name, agreement, false_accepts, undecided):
    assert llmgrade("audit", shared(f"replies/{name}.jsonl")).status == 0
    assert project.summary["agreement"]["value"] >= agreement
    assert project.summary["false_accepts"]["value"] <= false_accepts
    assert project.summary["undecided"]["value"] <= undecided
