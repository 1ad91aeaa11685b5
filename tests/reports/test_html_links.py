"""Every number in the page leads to the trials that it counts."""

import re

import pytest
from playwright.sync_api import expect

from ..support.reviewed_run import write_report

pytestmark = pytest.mark.browser

LINKS = "links => links.map(a => [a.getAttribute('href'), a.textContent.trim()])"


def listed(page, address):
    """How many trials there are at an address, and on how many items."""
    page.evaluate(
        "to => { count.textContent = ''; location.hash = to + '&open=' + Math.random() }", address
    )
    expect(page.locator("#count")).to_contain_text(" of ")
    trials, _, *items = map(int, re.findall(r"\d+", page.inner_text("#count")))
    return trials, next(iter(items), trials)


def ids(page):
    expect(page.locator("#count")).to_contain_text(" of ")
    return set(page.locator("#list li > span").all_text_contents())


@pytest.mark.parametrize("repeats", [1, 2])
def test_a_count_is_the_number_of_trials_or_items_behind_it(project, open_report, repeats):
    write_report(project, f"--llm-repeat={repeats}")
    page = open_report()
    links = page.locator("main a[href]").evaluate_all(LINKS)
    counts = {
        (to, int(found[1])) for to, text in links if (found := re.fullmatch(r"(\d+)( \w+)?", text))
    }
    assert len(counts) > 45
    assert [(to, count) for to, count in counts if count not in listed(page, to)] == []


@pytest.mark.usefixtures("reviewed_run")
def test_a_share_leads_to_the_trials_that_make_it(project, open_report):
    page, totals = open_report(), project.summary["totals"]
    tiles = page.locator(".tiles dd > a").evaluate_all(LINKS)
    for axis, (to, text) in zip(("submitted", "correct", "passed"), tiles, strict=False):
        assert (listed(page, to)[0], text) == (totals[axis], f"{totals['rates'][axis]:.1%}")
    row = page.locator("tr", has=page.locator("th", has_text="billing")).first
    size, missed, wrongly, recall, precision, f1 = (
        listed(page, to)[0] for to, _ in row.locator("a").evaluate_all(LINKS)
    )
    assert (size, missed, wrongly, recall, precision, f1) == (49, 7, 6, 42, 42, 55)


@pytest.mark.usefixtures("reviewed_run")
def test_no_figure_in_a_table_lacks_a_link(open_report):
    cells = open_report().locator("main td:not(:has(a))").all_text_contents()
    assert {cell.strip() for cell in cells} == {"", "-", "0"}


@pytest.mark.usefixtures("reviewed_run")
def test_a_regression_leads_to_what_was_lost_on_that_axis_and_to_new_errors(open_report):
    page = open_report()
    finding = page.locator("#gate :is(p, li)", has_text="openai:m: correct")
    finding.get_by_role("link", name="fell").click()
    tickets = {name for name in ids(page) if name.startswith("t")}
    assert tickets == {f"t{n}" for n in (*range(5, 25), 37, 38, 39)}
    page.go_back()
    page.locator("#gate").get_by_role("link", name="below the floor").click()
    assert ids(page) == {f"t{n}" for n in range(23, 37)}


@pytest.mark.usefixtures("reviewed_run")
def test_a_cell_of_the_matrix_leads_to_that_confusion(open_report):
    page = open_report("#view=metrics")
    page.locator(".matrix tbody tr").first.locator("td").nth(1).get_by_role("link").click()
    assert ids(page) == {f"t{n}" for n in range(6, 23, 3)}
    expect(page.locator("#chips")).to_contain_text("answer: delivery")


def test_a_new_miss_is_one_that_recurs(checkpoints, open_report):
    checkpoints.baseline("w...")
    checkpoints.candidate(["www.", "ww.."], "--llm-known-misses", "--llm-html=report.html")
    page = open_report()
    page.locator("#gate p a").click()
    assert ids(page) == {"q1"}
