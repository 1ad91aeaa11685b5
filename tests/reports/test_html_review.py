"""A reviewer follows links into the page: from a slice, to one trial, and through a long agent."""

import pytest

from ..support.bank import Bank, messages
from ..support.server import called, submitted

pytestmark = pytest.mark.browser

PHONE = {"viewport": {"width": 390, "height": 700}}


def test_a_slice_opens_its_trials(project, open_report):
    rows = messages(100)
    for row in rows[::10]:
        row["input"] = f"<b> {row['input']}"
    bank = Bank(project, rows)
    bank.release()
    bank.candidate("new", lambda row: "<b>" in row["input"], "--llm-html=report.html")
    page = open_report()

    page.click(".slices a")

    page.wait_for_selector("#count:has-text('10 of 100 trials')")
    assert all("<b>" in text for text in page.locator("#list li").all_inner_texts())


def test_the_tries_that_failed_come_first(project, checkpoints, open_report):
    checkpoints.baseline("..", "", "--llm-repeat=3")
    checkpoints.candidate(["..", "..", "w."], "--llm-repeat=3", "--llm-html=report.html")

    page = open_report("#view=trials&change=lost+correct")

    page.wait_for_selector(".side")
    said = page.locator("#list li small:first-of-type").all_inner_texts()
    assert said == ["wrong · lost correct", *["passed · other tries lost correct"] * 2]


def test_a_link_to_a_trial_shows_it_or_says_why_not(project, checkpoints, open_report):
    checkpoints.baseline("w" + "." * 399, "", "--llm-html=report.html")

    absent = open_report("#view=trials&trial=q999")
    absent.wait_for_selector("#detail:has-text('no trial named q999')")
    hidden = open_report("#view=trials&outcome=wrong&trial=q5")
    hidden.click("#detail button")
    hidden.wait_for_selector("#detail > h3:text-is('q5')")

    late = open_report("#view=trials&trial=q399", **PHONE)
    assert 0 <= late.wait_for_selector("#detail > h3:text-is('q399')").bounding_box()["y"] < 700
    assert late.locator("#list li:empty").count() > 100
    late.evaluate("list.scrollTop = list.scrollHeight / 2")
    late.wait_for_selector("#list li:has-text('q200')")


def test_two_models_on_two_variants_are_one_table(project, checkpoints, open_report):
    project.numbered_suite(4, "variants: {plain: {}, terse: {system: Be brief.}}")
    checkpoints.serve(old="....", new="..ww")
    result = project.run("--llm-model=openai:new", "--llm-html=report.html", model="openai:old")

    page = open_report(viewport={"width": 1024, "height": 768})

    names = [f"suite[{v}]: openai:{m}" for v in ("plain", "terse") for m in ("old", "new")]
    assert page.locator("#models tbody th").all_inner_texts() == names
    assert page.locator(".moves .name").all_inner_texts() == ["openai:old", "openai:new"]
    assert page.evaluate("document.body.scrollHeight") < 2000
    assert page.locator(".moves").evaluate("it => it.offsetWidth <= it.parentNode.clientWidth")
    assert "openai:new [terse]" in result.text


def test_options_and_reasons_show_beside_a_compact_baseline(project, server, open_report):
    item = {"input": "Well. " * 400 + "Which?", "choices": ["oak", "elm"], "target": "A"}
    project.write_rows("a.jsonl", [item])
    project.write("a.llm.yaml", "dataset: a.jsonl")
    server.script = lambda call: "I looked, and the answer is (A)."
    project.run("--llm-baseline=b.jsonl", "--llm-update-baseline")
    server.script = lambda call: "(A) or (B)"
    project.run("--llm-baseline=b.jsonl", "--llm-html=report.html")

    page = open_report("#view=trials&search=hedges")

    page.wait_for_selector("#detail mark")
    assert page.locator("#detail dd", has_text="elm").first.is_visible()
    assert "(A)" in page.locator(".side .evidence").first.inner_text()


@pytest.mark.parametrize("options", [{}, PHONE])
def test_a_long_agent_can_be_read_and_searched(project, server, open_report, options):
    project.write(
        "tools.py",
        '''
        def look(key: int) -> str:
            """Look."""
            return "<img src=x>" + "wide" * 900 + f" needle{key}."
        ''',
    )
    keys = "tools: [tools.py:look]\nsubmit: {tool: submit_answer}\nmax_turns: 61"
    project.write("a.llm.yaml", f"{keys}\nitems: [{{input: Find it., target: 7}}]")
    server.script = lambda call: (
        called(("look", {"key": call.turn}), reasoning_content=f"thought{call.turn}.")
        if call.turn < 61
        else submitted("7")
    )
    project.run("--llm-save=base.jsonl")
    project.run("--llm-baseline=base.jsonl", "--llm-html=report.html")
    page = open_report("#view=trials", **options)

    page.wait_for_selector(".side")
    assert (page.locator(".turn").count(), page.locator("#detail img").count()) == (122, 0)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.evaluate("detail.scrollWidth <= detail.clientWidth")
    for words in ("needle47.", "thought53."):
        page.fill("#search", words)
        mark = page.wait_for_selector(f"#detail mark:text-is('{words}')")
        if not options:
            box = page.locator("#detail").bounding_box()
            assert box["y"] < mark.bounding_box()["y"] < box["y"] + box["height"]
