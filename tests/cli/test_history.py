import re

import pytest

from ..support.bank import Bank, messages


def releases(checkpoints, project, letters):
    """Their files' names run against their dates."""
    project.numbered_suite(len(letters[0]))
    names = []
    for month, its in enumerate(letters, start=1):
        checkpoints.serve(m=its)
        names.append(name := f"v{10 - month}.jsonl")
        project.run(f"--llm-save={name}", "--tb=no")
        text = (project.path / name).read_text()
        project.write(name, re.sub(r'"time": "[\d-]+', f'"time": "2026-0{month}-01', text))
    return sorted(names)


def test_a_slide_that_no_single_gate_sees(checkpoints, project, llmgrade):
    runs = releases(checkpoints, project, ["w" * 3 * n + "." * (100 - 3 * n) for n in range(5)])
    assert llmgrade("compare", "v6.jsonl", "v5.jsonl", "--max-drop=correct=10%").status == 0
    result = llmgrade("history", *runs, "--html=history.html", "--fail-on-slide")
    assert project.summary["suites"]["suite"]["correct"] == [1, 0.97, 0.94, 0.91, 0.88]
    assert "correct fell from 100.0% in v9 to 88.0% in v5" in result.text
    assert re.search(r"v9 +2026-01-01.*\nv8 +2026-02-01", result.text)
    assert result.status == 1
    assert "v7, 2026-03-01: correct 94.0%" in (project.path / "history.html").read_text()


def test_noise_is_no_slide(checkpoints, project, llmgrade):
    runs = releases(checkpoints, project, ["ww......", "..ww....", "....www."])
    result = llmgrade("history", *runs, "--fail-on-slide")
    assert (result.status, project.summary["slides"], "No slide" in result.text) == (0, [], True)


@pytest.mark.parametrize(
    ("runs", "said"), [(["base.jsonl"], "two runs"), (["base.jsonl", "b.jsonl"], "no date")]
)
def test_it_needs_two_dated_runs(checkpoints, llmgrade, runs, said):
    checkpoints.baseline("..", "", "--llm-baseline=b.jsonl", "--llm-update-baseline")
    result = llmgrade("history", *runs)
    assert (result.status, said in result.text) == (4, True)


def test_past_its_limit_the_page_has_only_the_scores_of_old_releases(
    project, checkpoints, llmgrade, monkeypatch
):
    runs = releases(checkpoints, project, ["." * 10, "." * 10, "w" * 10])
    monkeypatch.setattr("pytest_llmgrade.cli.history.MOST_TRIALS", 25)
    llmgrade("history", *runs, "--html=history.html")
    page = (project.path / "history.html").read_text()
    assert "v9, 2026-01-01: correct 100.0%" in page
    assert set(re.findall(r'href="#view=trials&amp;model=(\w+)', page)) == {"v8", "v7"}


def test_the_largest_slide_leads_with_the_gates_own_interval(project, llmgrade):
    bank = Bank(project, messages(300), "")
    bank.release("v1")
    bank.release("v2", lambda row: row["target"] == "login" and int(row["id"][1:]) % 2)
    gated = llmgrade("compare", "v1.jsonl", "v2.jsonl", "--max-drop=correct=1%").text

    said = llmgrade("history", "v1.jsonl", "v2.jsonl", "--html=history.html").text

    slides = [line for line in said.splitlines() if line.startswith("Slide")]
    interval = re.search(r"correct fell .*?95%: (\S+ to [\d.]+)", gated)[1]
    assert "recall/login fell" in slides[0]
    assert [interval in slide for slide in slides if "correct fell" in slide] == [True]
    page = (project.path / "history.html").read_text()
    assert {"v1", "v2"} == set(re.findall(r'<text class="step".*>(.*)</text>', page))
    assert "100.0%" in re.findall(r'<text class="value".*>(.*)</text>', page)
