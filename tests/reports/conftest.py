import pytest

from ..support.reviewed_run import write_report


@pytest.fixture(scope="session")
def reviewed_files():
    return {}


@pytest.fixture
def reviewed_run(project, reviewed_files):
    """The page and the summary of `write_report`, which runs only for the first test that asks."""
    if not reviewed_files:
        write_report(project)
        for name in ("report.html", "summary.json"):
            reviewed_files[name] = (project.path / name).read_bytes()
    for name, content in reviewed_files.items():
        project.write(name, content)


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
