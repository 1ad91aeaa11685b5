import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from pytest_llmgrade.reports.figures import Table
from pytest_llmgrade.reports.markdown import _bullets, _table

GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def test_a_pull_requests_comment(project, checkpoints):
    checkpoints.baseline("." * 20)
    checkpoints.candidate(
        "f" * 10 + "." * 10, "--llm-max-drop=passed=0.1", "--llm-markdown=out/pr.md"
    )
    page = GITHUB.render((project.path / "out/pr.md").read_text()).replace("\u200b", "")
    assert f"<strong>{project.summary['verdict']}</strong>" in page
    assert page.count("<table>") == 3
    assert "Lost on submitted: &quot;&lt;0&gt;&quot; (q0), " in page


def test_a_killed_run_leaves_no_earlier_pass(project, server):
    project.numbered_suite(1)
    options = "--llm-min=correct=1", "--llm-markdown=pr.md", "--llm-html=report.html"
    project.run(*options)
    server.script = lambda call: server.stopped.wait()
    process = project.start(*options)
    server.wait_for_calls(2)
    process.kill()
    process.communicate()
    for name in ("pr.md", "report.html"):
        assert "the run did not finish" in (project.path / name).read_text()


PIECES = [*"*_`~|<>[]()!#@&\\$-+= \n:", "a", "1.", "1) ", "<b>", "&amp;", "http://a.b", "\x1b[1m"]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=10).map("".join))
def test_text_stays_text(text):
    tokens = GITHUB.parse(
        "\n\n".join([*_table(Table(["a", "b"], [[text, "c"]])), *_bullets([text])])
    )
    inline = [token.children for token in tokens if token.type == "inline"]
    assert {child.type for children in inline for child in children} <= {"text"}
    wanted = " ".join(text.split()).replace("\x1b", "\\x1b")
    said = [
        "".join(child.content for child in children).replace("\u200b", "") for children in inline
    ]
    assert said == ["a", "b", wanted, "c", *filter(None, [wanted])]


@pytest.mark.parametrize(("letters", "is_stuck"), [("..ttttttt.tt", False), ("." * 12, True)])
def test_a_model_is_stuck_only_if_most_replies_give_one_label(
    project, checkpoints, letters, is_stuck
):
    rows = [{"input": f"<{n}>", "target": str(n in (0, 1, 9))} for n in range(12)]
    project.write_rows("a.jsonl", rows)
    project.write("a.llm.yaml", "dataset: a.jsonl")
    checkpoints.serve(m=letters)

    assert ("nearly always gives" in project.run("--tb=no").text) == is_stuck


def test_ids_in_sets_are_no_classes(project, server):
    rows = [{"input": f"<{n}>", "target": [f"R-{n}", f"S-{n}"]} for n in range(12)]
    project.write_rows("a.jsonl", rows)
    project.write("a.llm.yaml", "dataset: a.jsonl\nkind: set")
    server.script = lambda call: "R-1, S-1"

    project.run("--tb=no", "--llm-html=r.html")

    assert "given wrongly" not in (project.path / "r.html").read_text()
