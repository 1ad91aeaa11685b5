import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_llmgrade.stats.changes import change, split
from pytest_llmgrade.stats.outcomes import LOSSES, Outcome
from pytest_llmgrade.stats.paired import PairedTable
from pytest_llmgrade.stats.pairing import Pair

from ..support.project import json_lines


def test_the_gap_is_split_by_its_causes(project, checkpoints):
    checkpoints.baseline("........" + "wf" + "wwf" + "." * 7)
    result = checkpoints.candidate("wwxffftu" + ".." + "tfw" + "," * 7, "-v")
    assert checkpoints.split == {
        "reasoning": -0.1,
        "format": -0.1,
        "token_budget": -0.05,
        "undecided": -0.05,
    }
    assert checkpoints.comparison["changes"]["passed"]["value"] == -0.3
    lost = [pair["item"] for pair in checkpoints.comparison["flips"]["submitted"]["lost"]]
    assert lost == ["q2", "q3", "q4", "q5", "q6", "q7", "q10", "q11"]
    assert 'Gained on correct: "<8>" (q8), "<11>" (q11).' in result.text


def test_a_checkpoint_that_is_only_wordier_is_no_worse_at_reasoning(checkpoints):
    checkpoints.baseline("." * 14 + "w" * 6)
    result = checkpoints.candidate("t" * 10 + "...." + "tttwww", "--llm-max-drop=passed=0.05")
    assert checkpoints.split == {"reasoning": 0, "format": 0, "token_budget": -0.5, "undecided": 0}
    assert "mostly from replies that the token limit cut off" in result.text


def test_submitting_only_the_easy_items_does_not_flatter(project, checkpoints):
    checkpoints.baseline("....wwww")
    checkpoints.candidate("....xxxx")
    assert project.summary["totals"]["rates"]["among_submitted"] == 1
    both = checkpoints.comparison["changes"]["both_submitted"]
    assert (both["baseline"], both["new"], both["of"]) == (1, 1, 4)


OUTCOMES = st.lists(st.sampled_from(["", *LOSSES]), min_size=1, max_size=4).map(
    lambda losses: [Outcome({"passed": not loss}, loss) for loss in losses]
)


@given(st.lists(st.tuples(st.sampled_from("abcd"), OUTCOMES, OUTCOMES), min_size=1, max_size=12))
def test_the_parts_add_up_exactly(units):
    pairs = PairedTable(
        [Pair("s", item, str(at), *sides) for at, (item, *sides) in enumerate(units)]
    )
    moved = change(pairs, "passed")
    assert sum(part.value for part in split(pairs).values()) == pytest.approx(
        moved.change.value, abs=1e-9
    )
    assert moved.change.low <= moved.change.value <= moved.change.high
    assert moved.change.value == pytest.approx(moved.new - moved.baseline, abs=1e-9)


def test_equal_replies_are_suspect(checkpoints):
    checkpoints.baseline("..wf")
    assert "adapter was probably never applied" in checkpoints.candidate("..wf").text
    assert "adapter" not in checkpoints.candidate(".,wf").text


def test_each_other_difference_is_named(project, checkpoints):
    checkpoints.baseline("." * 6)
    rows = json_lines(project.path / "items.jsonl")[1:]
    rows[0]["input"] += " really?"
    project.write_rows("items.jsonl", [*rows, {"id": "new", "input": "<0>", "target": "True"}])
    project.write(
        "suite.llm.yaml",
        "dataset: items.jsonl\nsubmit: answer_is\nsystem: Hi.\ngenerate: {max_tokens: 9}",
    )
    checkpoints.candidate("..e,,,")
    assert checkpoints.comparison["warnings"] == [
        "suite: the items differ. Left out: 1 only in this run, 1 only in the baseline, 1 whose "
        "question has changed, 1 that ended in an error.",
        "suite: the prompt or the tools differ for 3 of 3 items.",
        "suite: the sampling differs: max_tokens was 1024, and is 9.",
    ]


@pytest.mark.parametrize(
    ("file", "old", "new", "why"),
    [
        ("items.jsonl", ">", ">?", "4 of its 4 items now ask another question"),
        ("suite.llm.yaml", "answer_is", "boxed", 'its contract is "boxed", and was "answer_is"'),
    ],
)
def test_what_is_not_comparable_is_refused(project, checkpoints, llmgrade, file, old, new, why):
    checkpoints.baseline("....")
    project.write(file, (project.path / file).read_text().replace(old, new))
    options = "--llm-max-drop=correct=0.99", "--llm-allow-inconclusive", "--llm-save=new.jsonl"
    result = checkpoints.candidate("....", *options)
    assert (result.ret, why in result.text) == (1, True)
    result = llmgrade("compare", "base.jsonl", "new.jsonl")
    assert (result.status, why in result.text) == (4, True)


def test_a_baseline_of_other_items_is_refused_before_anything_is_spent(
    project, server, checkpoints
):
    checkpoints.baseline("..")
    project.write("suite.llm.yaml", "items: [{input: a, target: b}]")
    result = checkpoints.candidate("..")
    assert (result.ret, server.calls, "none of this run's items" in result.text) == (4, [], True)


def make_the_grader_older(path):
    """As if the grader of its day had got every reply wrong."""
    text = path.read_text().replace('"correct": true', '"correct": false')
    path.write_text(
        text.replace('"grader": "rules ', '"grader": "rules 0').replace(
            '"grader": ', '"grader": -', "llmgrade-run" in text
        )
    )


@pytest.mark.parametrize("baseline", ["base.jsonl", "compact.jsonl"])
def test_the_baseline_is_regraded_when_the_grader_differs(
    project, server, checkpoints, llmgrade, baseline
):
    checkpoints.baseline("..fw", "", "--llm-baseline=compact.jsonl", "--llm-update-baseline")
    make_the_grader_older(project.path / baseline)
    before = (project.path / baseline).read_bytes()
    result = checkpoints.candidate(",,fw", "--llm-save=new.jsonl", baseline=baseline)
    assert "4 of the baseline's replies were graded again, as the grader was" in result.text
    assert (checkpoints.comparison["changes"]["correct"]["baseline"], len(server.calls)) == (
        0.75,
        4,
    )
    llmgrade("compare", "new.jsonl", "base.jsonl")
    assert checkpoints.comparison["changes"]["correct"]["value"] == 0
    llmgrade("compare", baseline, "new.jsonl")
    assert checkpoints.comparison["changes"]["correct"]["value"] == 0
    assert (project.path / baseline).read_bytes() == before


def test_a_corrected_target_moves_both_runs(project, checkpoints):
    checkpoints.baseline("w..")
    text = (project.path / "items.jsonl").read_text()
    project.write("items.jsonl", text.replace("True", "False", 1))
    assert "as targets or kinds have changed" in checkpoints.candidate("w,,").text
    assert checkpoints.comparison["changes"]["correct"]["baseline"] == 1


def test_a_new_judge_reads_the_baseline_too(project, server, checkpoints):
    checkpoints.baseline("u..")
    server.script = lambda call: (
        "Correct" if call.body["model"] == "j" else "So the answer is True."
    )
    project.write("judge.txt", "{{ response }} {{ target }}")
    judge = (
        "--llm-judge=openai:j",
        f"--llm-judge-base-url={server.url}",
        "--llm-judge-prompt=judge.txt",
    )
    project.run("--llm-baseline=base.jsonl", *judge)
    assert checkpoints.comparison["changes"]["correct"]["baseline"] == 1


def test_of_several_models_the_first_is_the_baseline(project, checkpoints):
    project.numbered_suite(20)
    checkpoints.serve(m="." * 20, n="f" * 20)
    result = project.run(
        "--llm-model=openai:n", "--llm-max-drop=passed=0.1", "--llm-save=two.jsonl"
    )
    assert (result.ret, checkpoints.split["format"]) == (1, -1)
    assert "Do not ship openai:n: passed fell 100.0 points" in result.text
    result = project.run("--llm-baseline=two.jsonl", model="openai:other")
    assert (result.ret, "two.jsonl,model=openai:m" in result.text) == (4, True)
    project.run("--llm-baseline=two.jsonl,model=openai:n")
    assert checkpoints.split["format"] == 1


def test_the_command_gates_too(project, checkpoints, llmgrade):
    checkpoints.baseline("." * 20)
    checkpoints.candidate("f" * 8 + "." * 12, "--llm-save=new.jsonl")
    statuses = [
        llmgrade("compare", "base.jsonl", "new.jsonl", *options).status
        for options in (
            [],
            ["--max-drop=submitted=0.1"],
            ["--max-drop=correct=0.2", "--min=correct=1"],
            ["--max-drop=correct=0.01"],
            ["--max-drop=correct=0.01", "--allow-inconclusive"],
            ["--max-drop=corect=0.01"],
        )
    ]
    assert statuses == [0, 1, 0, 11, 0, 4]
    project.write(
        "new.jsonl", "".join((project.path / "new.jsonl").read_text().splitlines(True)[:-1])
    )
    result = llmgrade(
        "compare", "base.jsonl", "new.jsonl", "--min=correct=0", "--allow-inconclusive"
    )
    assert (result.status, "did not finish" in result.text) == (11, True)


def test_a_stored_runs_models_keep_their_order_however_the_replies_arrived(project):
    project.numbered_suite(1)
    project.run("--llm-model=openai:n", "--llm-save=two.jsonl")
    header, *trials, end = (project.path / "two.jsonl").read_text().splitlines(keepends=True)
    trials.sort(key=lambda line: '"openai:m"' in line)
    project.write("two.jsonl", "".join([header, *trials, end]))
    result = project.run("--llm-baseline=two.jsonl", model="openai:other")
    assert "two.jsonl,model=openai:m" in result.text
