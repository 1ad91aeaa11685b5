"""The manual's site, built afresh and read in a real browser."""

import re
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

DOCS = Path(__file__).parents[1] / "docs"

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    command = [sys.executable, "-m", "sphinx", "--quiet", "--fail-on-warning", DOCS, folder]
    built = subprocess.run(command, capture_output=True, text=True)
    assert built.returncode == 0, built.stdout + built.stderr
    return folder


@pytest.fixture(scope="module")
def address(site):
    handler = partial(SimpleHTTPRequestHandler, directory=site)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture
def page(browser, address):
    """A request to any other host is stopped, and fails the test."""
    page, problems = browser.new_page(viewport={"width": 1400, "height": 900}), []

    def stop(route):
        problems.append(route.request.url)
        route.abort()

    page.route(lambda url: not url.startswith((address, "file:")), stop)
    page.on("pageerror", lambda error: problems.append(str(error)))
    yield page
    page.close()
    assert set(problems) <= {"Failed to fetch"}  # without a server, results have no excerpts


def search(page, words):
    page.get_by_placeholder("Search").fill(words)
    page.keyboard.press("Enter")
    return page.locator("#search-results li > a")


@pytest.mark.parametrize(
    ("name", "home"),
    [
        ("--llm-max-drop", "options"),
        ("llmgrade overrule", "commands"),
        ("max_tool_output", "suite-keys"),
        ("holds_over_turns", "checks"),
        ("assert_tool_order", "python"),
    ],
)
def test_a_search_for_a_name_leads_to_its_entry(page, address, name, home):
    page.goto(address)
    search(page, name).first.click()
    expect(page).to_have_url(re.compile(f"/reference/{home}.html#"))
    expect(page.locator(":target > h3")).to_contain_text(name)


def test_search_works_from_a_folder_with_no_server(page, site):
    page.goto((site / "index.html").as_uri())
    expect(search(page, "WebAssembly").filter(has_text="Code")).to_have_count(1)


def test_the_navigation_has_every_page(page, address):
    page.goto(address)
    links = page.locator(".sidebar-tree a").evaluate_all("all => all.map(link => link.href)")
    pages = {path.relative_to(DOCS).with_suffix(".html").as_posix() for path in DOCS.rglob("*.md")}
    assert {link.removeprefix(address) for link in links} == pages - {"index.html"}


def test_a_link_out_of_the_manual_becomes_a_path(page, address):
    page.goto(f"{address}ci.html")
    expect(page.locator("article")).to_contain_text("examples/workflow.yml")
    expect(page.locator("article a", has_text="examples/workflow.yml")).to_have_count(0)


def test_no_page_loads_a_file_from_another_host(site):
    loads = re.compile(r"""(?:\bsrc=|<link [^>]*href=|url\(|@import )["']?(?:https?:)?//""")
    files = [*site.rglob("*.html"), *site.rglob("*.css")]
    assert files
    assert [path.name for path in files if loads.search(path.read_text(encoding="utf-8"))] == []
