"""The page, in a real browser."""

import json
import shutil

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from ..support.server import called, said, submitted

pytestmark = pytest.mark.browser

HOSTILE = (
    "</script><script>document.title='owned'</script><img src=x onerror=\"document.title='owned'\">"
    "<!-- **bold** [red]rich[/red] \x1b[31m {{ 7 * 7 }}"
)


@pytest.fixture(scope="module")
def browser():
    path = (
        shutil.which("chromium")
        or shutil.which("chromium-browser")
        or shutil.which("google-chrome")
    )
    if path is None:
        pytest.skip("these tests need Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def open_report(browser, project):
    problems, pages = [], []

    def open_it(**options):
        page = browser.new_page(offline=True, **options)
        pages.append(page)
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", lambda message: problems.append(message.text))
        page.on("request", lambda r: r.url.startswith("http") and problems.append(r.url))
        page.goto((project.path / "report.html").as_uri())
        return page

    yield open_it
    for page in pages:
        page.close()
    assert problems == []


def test_an_image_has_a_thumbnail_only_while_its_file_is_unchanged(project, llmgrade, open_report):
    Image.new("RGB", (2000, 1000), "red").save("a.png")
    project.write("s.llm.yaml", "items: [{input: q, images: a.png, target: 1}]")
    project.run("--llm-html=report.html", "--llm-save=run.jsonl")
    expect(open_report().get_by_alt_text("a.png")).to_have_js_property("naturalWidth", 240)

    Image.new("RGB", (20, 10), "blue").save("a.png")
    llmgrade("report", "run.jsonl", "--html=report.html")
    expect(open_report().locator("figure")).to_have_text(
        "a.png (missing, or changed since the run)"
    )


def test_classes_are_shown_as_text_and_a_history_opens(project, llmgrade, open_report):
    names = ["<b>bold</b> x", "plain", "other"]
    project.write_rows("d.jsonl", [{"input": n, "target": n} for n in names])
    project.write("s.llm.yaml", "dataset: d.jsonl\nkind: label")
    project.server.play("plain")
    for run in ("1.jsonl", "2.jsonl"):
        project.run("--llm-html=report.html", f"--llm-save={run}")
    matrix = open_report().locator("table", has_text="(no answer)")
    expect(matrix.get_by_role("row").nth(1)).to_have_text(f"1. {names[0]}··1·")

    llmgrade("history", "1.jsonl", "2.jsonl", "--html=report.html")
    expect(open_report().get_by_role("img", name="macro_f1").locator("circle")).to_have_count(2)


def test_from_the_verdict_to_a_flipped_trial_by_keyboard(checkpoints, open_report):
    checkpoints.baseline("." * 230)
    checkpoints.candidate(
        "." * 200 + "f" * 28 + "wt", "--llm-max-drop=passed=0.02", "--llm-html=report.html"
    )
    page = open_report()
    expect(page.locator("#gate")).to_contain_text("mostly from the format, not the reasoning")
    expect(page.locator(".split tr", has_text="format")).to_contain_text("-12.2")
    expect(page.locator(".model").get_by_label("28 right, wrong format")).to_be_visible()
    expect(page.locator(".causes")).to_contain_text("truncated")
    expect(page.locator("#count")).to_have_text("230 of 230 trials")

    page.keyboard.press("/")
    page.keyboard.type("THE RESULT")
    expect(page.locator("#count")).to_have_text("28 of 230 trials")
    while page.evaluate("document.activeElement.id") != "list":
        page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#detail > h3")).to_have_text("q201")
    expect(page.locator(".side mark")).to_have_text(
        ["So the answer is True.", "The result is True."]
    )

    page.fill("#search", "")
    page.select_option("select[name=outcome]", label="wrong")
    expect(page.locator("#list li")).to_have_count(1)
    page.select_option("select[name=outcome]", label="any")
    page.select_option("select[name=change]", label="lost")
    expect(page.locator("#count")).to_have_text("30 of 230 trials")


def test_text_stays_text_and_thinking_and_calls_are_folded(project, server, open_report):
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
    expect(page.locator(".side > pre")).to_have_text(HOSTILE.replace("\x1b", "\\x1b"))
    thinking = page.locator("details", has_text="Thinking").locator("pre")
    expect(thinking).to_be_hidden()
    expect(page.locator("pre.failed")).to_be_hidden()
    page.get_by_text("Thinking", exact=True).press("Enter")
    expect(thinking).to_be_visible()
    assert (page.title().startswith("llmgrade"), page.locator("img").count()) == (True, 0)


def test_light_dark_and_narrow(checkpoints, open_report):
    checkpoints.baseline(".wfxtue")
    checkpoints.candidate("eutxfw.", "--llm-html=report.html")
    colours = []
    for scheme in ("light", "dark"):
        page = open_report(color_scheme=scheme, viewport={"width": 400, "height": 800})
        colours.append(page.evaluate("getComputedStyle(document.body).backgroundColor"))
        assert page.evaluate("document.documentElement.scrollWidth") <= 400
    assert colours == ["rgb(244, 245, 247)", "rgb(16, 19, 24)"]


def test_a_series_of_checkpoints_is_plotted(project, checkpoints, llmgrade, open_report):
    project.numbered_suite(4)
    for step, letters in (("100", "xxww"), ("200", "ff.w"), ("300", "....")):
        checkpoints.serve(m=letters)
        project.run(f"--llm-save=step-{step}.jsonl")
    llmgrade("report", *(f"step-{n}00.jsonl" for n in "123"), "--html=report.html")
    page = open_report()
    points = [
        title.partition(" (")[0]
        for title in page.locator("#series .correct title").all_text_contents()
    ]
    assert points == [
        f"step-{n}00: true accuracy {rate}" for n, rate in ((1, 0.0), (2, 75.0), (3, 100.0))
    ]
    expect(page.locator("#series .submitted circle")).to_have_count(3)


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
    for text in ("No idea.", "On its way.", "It helps.", "As reply B, it won: </script>"):
        expect(page.locator("#detail")).to_contain_text(text)
    assert page.title() != "owned"
