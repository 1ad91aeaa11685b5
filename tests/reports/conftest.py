import shutil

import pytest
from playwright.sync_api import sync_playwright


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

    def open_it(address="", **options):
        page = browser.new_page(offline=True, **options)
        pages.append(page)
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", lambda message: problems.append(message.text))
        page.on("request", lambda r: r.url.startswith("http") and problems.append(r.url))
        page.goto((project.path / "report.html").as_uri() + address)
        return page

    yield open_it
    for page in pages:
        page.close()
    assert problems == []
