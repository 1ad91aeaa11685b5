"""A reviewer's path through the page, in Firefox. Playwright drives only its own build of it."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

pytestmark = pytest.mark.browser


@pytest.fixture
def firefox():
    program, driver = (
        shutil.which("firefox-esr") or shutil.which("firefox"),
        shutil.which("geckodriver"),
    )
    if not (program and driver):
        pytest.skip("this test needs Firefox and geckodriver on the PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@pytest.mark.usefixtures("reviewed_run")
def test_from_a_number_to_a_trial_and_back(project, firefox):
    def find(selector):
        return firefox.find_element("css selector", selector)

    def expect(selector, text):
        script = "return document.querySelector(arguments[0])?.textContent"
        WebDriverWait(firefox, 10).until(lambda _: firefox.execute_script(script, selector) == text)

    page = (project.path / "report.html").as_uri()
    firefox.get(page)
    find('a[aria-label="12 correct but not submitted"]').click()
    expect("#count", "12 of 158 trials")
    firefox.switch_to.active_element.send_keys(Keys.ARROW_DOWN)
    expect("#detail > h3", "t26")
    find(".side:last-child summary").send_keys(Keys.ENTER)
    find("#search").send_keys("billing")
    expect("#count", "4 of 158 trials")
    expect("#detail mark", "billing")
    for go in (firefox.back, firefox.refresh):
        go()
        expect("#detail > h3", "t26")
        expect("#detail details[open] summary", "Thinking")
    firefox.back()
    WebDriverWait(firefox, 10).until(lambda _: find("#gate").is_displayed())

    # Its windows cannot be made as narrow as a phone, but a frame can.
    for view in ("summary", "metrics", "trials"):
        frame = f'<iframe width="390" height="800" src="report.html#view={view}"></iframe>'
        firefox.get(project.write(f"{view}.html", frame).as_uri())
        firefox.switch_to.frame(0)
        expect("nav [aria-current=true]", view.title())
        assert firefox.execute_script("return document.documentElement.scrollWidth") <= 390
