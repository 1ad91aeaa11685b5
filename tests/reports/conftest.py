import pytest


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
