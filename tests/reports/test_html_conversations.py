"""Conversations, perturbed copies and retrieved passages on the page."""

import pytest

from ..conversations.conftest import remembering

pytestmark = pytest.mark.browser

SUITE = """
perturb: [uppercase, format]
items:
  - id: a
    turns:
      - I placed order 4417 <b>today</b>.
      - {user: "What is my order number?", target: 4417}
"""


def opened(browser, project):
    page = browser.new_page()
    page.goto((project.path / "r.html").as_uri() + "#view=trials")
    page.wait_for_selector(".side")
    return page


@pytest.mark.parametrize("keep", ["--llm-save=b.jsonl", "compact"])
def test_each_turn_stands_beside_the_baselines(project, server, browser, keep):
    project.write("s.llm.yaml", SUITE)
    server.script = remembering()
    compact = "--llm-baseline=b.jsonl", "--llm-update-baseline"
    project.run(*compact if keep == "compact" else [keep])
    server.script = remembering(turns=1, acknowledgement="Sure.")
    project.run("--llm-baseline=b.jsonl", "--llm-html=r.html")
    page = opened(browser, project)
    first, second = (page.locator(".part", has_text=f"Turn {n}").first for n in (1, 2))
    assert "<b>today</b>" in first.inner_text()
    assert first.locator(".reply").all_inner_texts() == ["Noted.", "Sure."]
    assert second.locator(".side h3 span").all_inner_texts() == ["passed", "wrong"]
    assert second.locator(".evidence").count() == 2


def test_a_copy_that_failed_stands_beside_the_original(project, server, browser):
    project.write("s.llm.yaml", SUITE)
    server.script = lambda call: "It is 1." if "ORDER" in call.prompt else "It is 4417."
    project.run("--llm-html=r.html")
    page = opened(browser, project)
    original, copy = page.locator(".part", has_text="uppercase: missed").locator(".side").all()
    assert "What is my order number?" in original.inner_text()
    assert "WHAT IS MY ORDER NUMBER?" in copy.inner_text()
    assert not page.locator(".part", has_text="format: held").locator(".side").first.is_visible()
    page.fill("#search", "it is 1.")
    page.wait_for_selector("#detail mark")


def test_what_was_retrieved_and_what_was_not(project, browser):
    reply = "Reply('5', context=[{'id': 'b', 'text': '<i>Other.'}], metadata={'index': 'v7'})"
    project.write("app.py", f"from pytest_llmgrade import Reply\ndef f(p): return {reply}")
    project.write("s.llm.yaml", "items: [{input: q, target: 4, expected_passages: [sums]}]")
    project.run("--llm-html=r.html", model="py:app.py:f")
    page = opened(browser, project)
    for title in ("Retrieved (1)", "Metadata"):
        page.click(f"summary:has-text('{title}')")
    text = page.inner_text("#detail")
    assert all(each in text for each in ("not retrieved", "sums", "[b] <i>Other.", '"index": "v7"'))
