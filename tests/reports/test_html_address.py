"""Back, reload and a pasted link, on a desk and on a phone."""

import pytest
from playwright.sync_api import expect

from ..support.reviewed_run import LONG

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("reviewed_run")]

PHONE = {"viewport": {"width": 390, "height": 800}, "is_mobile": True, "has_touch": True}
PLACE = "[scrollY, list.scrollTop, detail.scrollTop].map(Math.round)"


def expect_the_open_trial(page):
    expect(page.locator("#count")).to_have_text("119 of 158 trials")
    expect(page.locator("select[name=outcome]")).to_have_value("passed")
    expect(page.locator("#list [aria-selected] > span")).to_have_text("t120")
    expect(page.locator("#detail > h3")).to_have_text("t120")
    expect(page.locator("#detail details[open] summary")).to_have_text(["Thinking"])


def test_back_reload_and_a_pasted_link_give_the_same_view(open_report):
    page = open_report("#view=trials")
    page.select_option("select[name=outcome]", "passed")
    page.locator("#list li", has_text="t120").click()
    page.locator(".side").last.get_by_text("Thinking").click()
    page.evaluate("detail.scrollTop = 150")
    expect_the_open_trial(page)
    place = page.evaluate(PLACE)
    assert min(place[1:]) > 100

    page.select_option("select[name=outcome]", "wrong")
    expect(page.locator("#list li")).to_have_count(21)
    for go in (page.go_back, page.reload):
        go()
        expect_the_open_trial(page)
        page.wait_for_function(f"() => String({PLACE}) === String({place})")
    expect_the_open_trial(open_report("#" + page.url.partition("#")[2]))


def test_back_returns_to_the_number_that_was_clicked(open_report):
    page = open_report()
    figure = page.locator(".parts a").last
    figure.scroll_into_view_if_needed()
    top = page.evaluate("scrollY")
    figure.click()
    expect(page.locator("#list")).to_be_focused()
    page.go_back()
    expect(figure).to_be_in_viewport()
    assert page.evaluate("scrollY") == top > 0
    page.go_forward()
    expect(page.locator("#list")).to_be_visible()


def test_one_step_back_undoes_a_search(open_report):
    page = open_report("#view=trials&suite=tickets")
    page.locator("#search").press_sequentially("I'd say")
    expect(page.locator("#count")).to_have_text("12 of 158 trials")
    page.go_back()
    expect(page.locator("#count")).to_have_text("150 of 158 trials")
    expect(page.locator("#search")).to_have_value("")


@pytest.mark.parametrize(
    "address", ["#view=nothing", "#%", "#view=trials&constructor=1&trial=x&sort=0.9"]
)
def test_a_mistyped_address_does_no_harm(open_report, address):
    page = open_report(address)
    expect(page.locator("[data-view]:visible")).to_have_count(1)
    page.get_by_role("link", name="Trials").first.click()
    expect(page.locator("#count")).to_have_text("158 of 158 trials")


def test_tasks_have_their_whole_names_and_sort(open_report):
    page = open_report()
    names = page.locator(".parts tbody th")
    expect(names).to_have_text(["orders", "tickets", LONG, "b", "tag urgent"])
    assert names.nth(2).evaluate("cell => cell.scrollWidth <= cell.clientWidth")
    for _ in range(2):
        page.locator(".parts").get_by_role("button", name="items").press("Enter")
    by_size = ["tickets", LONG, "b", "tag urgent", "orders"]
    expect(names).to_have_text(by_size)
    page.reload()
    expect(names).to_have_text(by_size)
    page.locator(".parts").get_by_role("button", name="items").click()
    expect(names).to_have_text(["orders", "tickets", "tag urgent", LONG, "b"])


def test_on_a_phone_no_view_scrolls_sideways(open_report):
    page = open_report(**PHONE)
    for view in ("Summary", "Metrics", "Trials"):
        page.get_by_role("navigation").get_by_text(view).tap()
        expect(page.locator(f"[data-view={view.lower()}]")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.locator("#list li").nth(1).tap()
    expect(page.locator(".side").first).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
