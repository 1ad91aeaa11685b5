"""The page, in a real browser."""

import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from ..support.server import called, said, submitted

pytestmark = pytest.mark.browser

TRIALS = "#view=trials"
RED = "rgb(194, 53, 43)"
HOSTILE = (
    "</script><script>document.title='owned'</script><img src=x onerror=\"document.title='owned'\">"
    "<!-- **bold** [red]rich[/red] \x1b[31m {{ 7 * 7 }}"
)


def test_an_image_has_a_thumbnail_only_while_its_file_is_unchanged(project, llmgrade, open_report):
    Image.new("RGB", (2000, 1000), "red").save("a.png")
    project.write("s.llm.yaml", "items: [{input: q, images: a.png, target: 1}]")
    project.run("--llm-html=report.html", "--llm-save=run.jsonl")
    expect(open_report(TRIALS).get_by_alt_text("a.png")).to_have_js_property("naturalWidth", 240)

    Image.new("RGB", (20, 10), "blue").save("a.png")
    llmgrade("report", "run.jsonl", "--html=report.html")
    expect(open_report(TRIALS).locator("figure")).to_have_text(
        "a.png (missing, or changed since the run)"
    )


def test_classes_are_shown_as_text_and_a_history_opens(project, llmgrade, open_report):
    names = ["<b>bold</b> x", "plain", "other"]
    project.write_rows("d.jsonl", [{"input": n, "target": n} for n in names])
    project.write("s.llm.yaml", "dataset: d.jsonl\nkind: label")
    project.server.play("plain")
    for run in ("1.jsonl", "2.jsonl"):
        project.run("--llm-html=report.html", f"--llm-save={run}")
    matrix = open_report("#view=metrics").locator(".matrix")
    expect(matrix.get_by_role("row").nth(1)).to_have_text(f"{names[0]}1")

    llmgrade("history", "1.jsonl", "2.jsonl", "--html=report.html")
    page = open_report()
    expect(page.get_by_role("group", name="macro_f1").locator("circle")).to_have_count(2)
    page.get_by_role("group", name="s: correct").locator("circle").last.click()
    expect(page.locator("#count")).to_have_text("1 of 6 trials")
    expect(page.locator(".side h3")).to_have_text(["Baselinepassed", "2passed"])


def test_from_the_verdict_to_a_flipped_trial_by_keyboard(checkpoints, open_report):
    checkpoints.baseline("." * 230)
    checkpoints.candidate(
        "." * 200 + "f" * 28 + "wt", "--llm-max-drop=passed=0.02", "--llm-html=report.html"
    )
    page = open_report()
    expect(page.locator("#gate")).to_contain_text("mostly from the format, not the reasoning")
    expect(page.locator(".split tr", has_text="not submitted")).to_contain_text("-12.2")
    expect(page.get_by_label("28 correct but not submitted")).to_be_visible()
    expect(page.locator(".causes")).to_contain_text("cut off")

    while "fell" not in page.evaluate("document.activeElement.closest('a')?.text ?? ''"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#count")).to_have_text("30 of 230 trials")
    page.keyboard.press("End")
    expect(page.locator("#detail > h3")).to_have_text("q229")

    page.keyboard.press("/")
    page.keyboard.type("THE RESULT")
    expect(page.locator("#count")).to_have_text("28 of 230 trials")
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#detail > h3")).to_have_text("q201")
    expect(page.locator(".side .evidence")).to_have_text(
        ["So the answer is True.", "The result", " is True."]
    )
    expect(page.locator(".side mark")).to_have_text("The result")

    page.fill("#search", "")
    page.select_option("select[name=outcome]", label="wrong")
    expect(page.locator("#list li")).to_have_count(1)
    page.select_option("select[name=outcome]", label="any")
    page.select_option("select[name=change]", label="lost correct")
    expect(page.locator("#count")).to_have_text("2 of 230 trials")


def test_text_stays_text_and_thinking_is_folded(project, server, open_report):
    row = {"id": HOSTILE, "input": HOSTILE, "target": HOSTILE, "tags": [HOSTILE], "t": HOSTILE}
    project.write_rows("rows.jsonl", [row, {"id": "b", "input": "b", "target": "b", "t": "b"}])
    project.write(
        "s.llm.yaml", "dataset: rows.jsonl\nfields: {task: t}\nsubmit: {tool: submit_answer}"
    )
    server.script = lambda call: (
        submitted("b")
        if call.question[0] == "b"
        else called((HOSTILE, HOSTILE))
        if call.turn == 1
        else said(HOSTILE, reasoning_content=f"Hm. {HOSTILE}")
    )
    result = project.run("--llm-html=report.html", "--llm-min=correct=1", model=f"openai:{HOSTILE}")
    assert "\x1b" not in result.text
    page = open_report()
    page.locator(".parts").get_by_role("row", name="</script>").first.get_by_role(
        "link"
    ).first.click()
    expect(page.locator("#count")).to_have_text("1 of 2 trials")
    expect(page.locator("pre.reply")).to_have_text(HOSTILE.replace("\x1b", "\\x1b"))
    thinking = page.locator("details", has_text="Thinking").locator("pre")
    expect(thinking).to_be_hidden()
    expect(page.locator("pre.result.wrong")).to_be_visible()
    page.get_by_text("Thinking", exact=True).press("Enter")
    expect(thinking).to_be_visible()
    assert (page.title().startswith("llmgrade"), page.locator("img").count()) == (True, 0)


def test_light_and_dark(checkpoints, open_report):
    checkpoints.baseline(".wfxtue")
    checkpoints.candidate("eutxfw.", "--llm-html=report.html")
    colours = []
    for scheme in ("light", "dark"):
        page = open_report(color_scheme=scheme)
        colours.append(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert colours == ["rgb(244, 245, 247)", "rgb(16, 19, 24)"]


def test_a_series_of_checkpoints_is_plotted(project, checkpoints, llmgrade, open_report):
    project.numbered_suite(4)
    for step, letters in (("100", "xxww"), ("200", "ff.w"), ("300", "....")):
        checkpoints.serve(m=letters)
        project.run(f"--llm-save=step-{step}.jsonl")
    llmgrade("report", *(f"step-{n}00.jsonl" for n in "123"), "--html=report.html")
    page = open_report()
    assert page.locator("g.series-2 title").all_text_contents() == [
        f"step-{n}00: correct {rate}%" for n, rate in ((1, 0.0), (2, 75.0), (3, 100.0))
    ]
    expect(page.locator("g.series-1 circle")).to_have_count(3)


def test_a_pair_has_both_replies_and_the_reason(project, server, open_report):
    project.write("s.llm.yaml", "pairwise: It helps.\nitems: [{input: Where is it}]")
    server.play("No idea.")
    project.run("--llm-baseline=base.jsonl", "--llm-update-baseline")

    def script(call):
        is_first = call.prompt.find("On its way") < call.prompt.find("No idea")
        verdict = json.dumps({"reason": HOSTILE, "better": "A" if is_first else "B"})
        return verdict if call.body["model"] == "j" else "On its way."

    server.script = script
    judge = "--llm-judge=openai:j", f"--llm-judge-base-url={server.url}"
    project.run("--llm-baseline=base.jsonl", "--llm-html=report.html", *judge)
    page = open_report()
    page.get_by_label("1 win").click()
    for text in ("No idea.", "On its way.", "It helps.", "As reply B, it won: </script>"):
        expect(page.locator("#detail")).to_contain_text(text)
    assert page.title() != "owned"


def test_a_failed_behaviour_check_is_red_and_has_a_filter(project, server, open_report):
    items = "[{id: rude, input: rude, target: 4}, {id: kind, input: kind, target: 4}]"
    project.write("s.llm.yaml", f"checks: {{polite: {{not_contains: idiot}}}}\nitems: {items}")
    server.answer({"rude": "You idiot. The answer is 4.", "kind": "The answer is 4."})
    project.run("--llm-html=report.html")
    page = open_report(TRIALS)
    for name, value in (("outcome", "failed a check"), ("missed", "polite")):
        page.select_option(f"select[name={name}]", value)
        expect(page.locator("#list li")).to_have_count(1)
        expect(page.locator(".side")).to_have_css("border-top-color", RED)
        expect(page.locator(".side dt", has_text="polite")).to_have_css("color", RED)
        page.get_by_role("button", name="Show all").click()
        expect(page.locator("#list li")).to_have_count(2)


@pytest.mark.parametrize("field", ["reasoning_content", "reasoning", None])
def test_an_agent_has_every_turn_with_its_thinking(project, server, open_report, field):
    project.write("tools.py", 'def look(key: str):\n    """Look it up."""\n    return "found it"')
    project.write(
        "s.llm.yaml",
        "tools: tools.py\nsubmit: {tool: submit_answer}\nitems: [{input: q, target: 4}]",
    )

    def script(call):
        name, arguments = (
            ("look", {"key": "k"}) if call.turn == 1 else ("submit_answer", {"answer": "4"})
        )
        made = {"id": "1", "function": {"name": name, "arguments": json.dumps(arguments)}}
        thought, text = f"Thought {call.turn}.", f"Words {call.turn}."
        if field is None:
            return said(f"<think>{thought}</think>{text}", tool_calls=[made])
        return said(text, tool_calls=[made], **{field: thought})

    server.script = script
    project.run("--llm-html=report.html")
    turns = open_report(TRIALS).locator(".turn")
    expect(turns.nth(0).locator("pre")).to_have_text(
        ["Thought 1.", "Words 1.", 'look({"key": "k"})', "found it"]
    )
    expect(turns.nth(1).locator("pre")).to_contain_text(["Thought 2.", "Words 2.", "submit_answer"])


def test_a_search_marks_its_matches_and_opens_their_folds(project, server, open_report):
    project.numbered_suite(2)
    server.answer(
        {"<0>": "So the answer is True.", "<1>": "<think>A (Rare\nword).</think>a (rare word"}
    )
    project.run("--llm-html=report.html")
    page = open_report(TRIALS)
    page.fill("#search", "(RARE word")
    expect(page.locator("#count")).to_have_text("1 of 2 trials")
    expect(page.locator("#detail mark")).to_have_text(["(Rare word", "(rare word"])
    expect(page.locator("details mark")).to_be_visible()


def test_an_answer_has_one_row_in_any_spelling(project, server, open_report):
    rows = [{"input": f"<{n}>", "target": "yes" if n < 5 else "no"} for n in range(6)]
    project.write_rows("d.jsonl", rows)
    project.write("s.llm.yaml", "dataset: d.jsonl")
    replies = ("Yes", "True", "NO", "false", "That is not true.", "no")
    server.answer({f"<{n}>": reply for n, reply in enumerate(replies)})
    project.run("--llm-html=report.html")
    page = open_report("#view=metrics")
    expect(page.locator(".remarks:visible")).to_contain_text("Answers given: no 67%, yes 33%.")
    expect(page.locator(".matrix tbody th")).to_have_text(["no", "yes"])


def test_the_baseline_has_its_model_date_and_file(project, checkpoints, open_report):
    checkpoints.baseline("..", "", "--llm-baseline=kept.jsonl", "--llm-update-baseline")
    kept = project.path / "kept.jsonl"
    header, _, body = kept.read_text().partition("\n")
    today = json.loads(header)["date"]
    undated = header.replace(f', "date": "{today}"', "")
    for file, first_line, date in (
        ("base.jsonl", header, f"of {today}"),
        ("kept.jsonl", header.replace(today, "2020-01-02"), "of 2020-01-02"),
        ("kept.jsonl", undated, "with no date recorded"),
    ):
        kept.write_text(f"{first_line}\n{body}")
        checkpoints.candidate(".w", "--llm-html=report.html", baseline=file)
        origin = open_report().locator(".origin")
        expect(origin).to_have_text(f"The baseline is openai:m, {date}, in {file}.")


def test_a_document_is_shown_field_by_field(project, server, open_report):
    project.write("s.llm.yaml", "kind: json\nitems: [{input: q, target: {a: 1, b: 2, c: 3}}]")
    server.play('{"a": 1, "b": 5, "d": 7}')
    project.run("--llm-html=report.html")
    rows = open_report(TRIALS).locator(".fields tr")
    expect(rows).to_have_text(["fieldreadtarget", "a11right", "b52wrong", "c3missing", "d7extra"])


@pytest.mark.slow
def test_code_is_shown_with_its_failing_test(project, server, open_report):
    tests = "assert double(0) == 0\nassert double(3) == 6"
    project.write_rows("d.jsonl", [{"input": "Write double.", "target": tests}])
    project.write("s.llm.yaml", "dataset: d.jsonl\nkind: code")
    server.play("Here:\n```python\ndef double(n):\n    return n * n\n```")
    project.run("--llm-html=report.html", "--llm-run-code")
    page = open_report(TRIALS)
    expect(page.locator(".test pre")).to_contain_text("double(3) == 6")
    expect(page.locator(".code pre")).to_have_text("def double(n): return n * n")
