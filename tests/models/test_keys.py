"""No key reaches a record, the cache, a baseline or a report."""

import html
import json
import secrets
from urllib.parse import quote, quote_plus

import pytest

from pytest_llmgrade._util.redaction import stored_generation, without_keys
from pytest_llmgrade.cli import main

from ..support.server import Raw, failure, said

OUTPUTS = ("--llm-html=r.html", "--llm-markdown=r.md", "--llm-save=run.jsonl", "--llm-cache")
BASELINE = ("--llm-baseline=base.jsonl", "--llm-update-baseline")


@pytest.fixture
def key():
    """A new one for each test, since the process remembers those that it has sent."""
    return f"sk-{secrets.token_hex(8)}/+={secrets.token_hex(120)}"


def leaks(project, key, shown, but=()):
    files = [path for path in project.path.rglob("*") if path.is_file() and path.name not in but]
    texts = {"the terminal": shown} | {path.name: path.read_text("latin-1") for path in files}
    return [name for name, text in texts.items() if key[:19] in text]


@pytest.mark.parametrize(
    "spelt",
    [
        str,
        quote,
        quote_plus,
        lambda key: quote_plus(quote_plus(key)),
        lambda key: quote_plus(key).lower(),
        lambda key: key.replace("/", r"\/").replace("=", r"\u003d"),
        lambda key: html.escape(key).replace("/", "&#x2F;").replace("+", "&#43;"),
    ],
)
def test_a_key_is_masked_in_any_spelling_and_at_any_depth(key, spelt):
    data = {"calls": ({"said": [f"?k={spelt(key)}&n=1"], spelt(key): 1},)}
    assert without_keys(data, [key]) == {"calls": ({"said": ["?k=***&n=1"], "***": 1},)}


@pytest.mark.parametrize(
    ("name", "value", "stored"),
    [
        ("api_key", "0123456789abcdef", "***"),
        ("apiKey", "0123456789abcdef", "***"),
        ("Authorization", "Bearer 0123456789abcdef", "Bearer ***"),
        ("source", [{"login": {"key": "0123456789abcdef"}}], [{"login": {"key": "***"}}]),
        ("note", "in-the-environment", "***"),
        ("prompt_cache_key", "customer-support", "customer-support"),
        ("eos_token", "<|end_of_text|>", "<|end_of_text|>"),
        ("guided_regex", "(true|false)+", "(true|false)+"),
    ],
)
def test_a_key_in_extra_body_is_known_by_its_name_or_its_value(monkeypatch, name, value, stored):
    monkeypatch.setenv("OTHER_API_KEY", "in-the-environment")
    assert stored_generation({"extra_body": {name: value}}) == {"extra_body": {name: stored}}


@pytest.mark.parametrize("place", ["extra_body", "variable"])
def test_a_key_is_sent_but_written_nowhere(project, monkeypatch, capsys, key, place):
    if place == "variable":
        monkeypatch.setenv("GATEWAY", key)
    field = "api_key" if place == "extra_body" else "note"
    project.numbered_suite(2, f"generate: {{extra_body: {{{field}: '{key}'}}}}")
    model = "openai:m,revision=1" + (",api_key_env=GATEWAY" if place == "variable" else "")
    echo, headers = f"You sent {quote_plus(key)}.", {"x-request-id": key}
    reply = Raw(body=said(echo, reasoning=echo).body, headers=headers)
    project.server.play(reply)
    shown = project.run(*OUTPUTS, *BASELINE, model=model).text
    assert project.server.calls[0].body[field] == key
    assert (project.path / "base.jsonl").exists()

    project.server.play(failure(400, echo, headers))
    shown += project.run("--llm-html=errors.html", model=model).text
    main(["prompt", "suite.llm.yaml", f"--llm-model={model},base_url={project.server.url}"])
    shown += capsys.readouterr().out
    assert f'"{field}": "***"' in shown
    assert leaks(project, key, shown, but=["suite.llm.yaml"]) == []


def test_files_that_hold_a_key_from_an_earlier_release_match_and_do_not_show_it(project, key):
    project.numbered_suite(1, f"generate: {{extra_body: {{api_key: '{key}'}}}}")
    project.run("--llm-save=run.jsonl", *BASELINE)
    for name in ("run.jsonl", "base.jsonl"):
        project.write(name, (project.path / name).read_text().replace("***", key))
    result = project.run("--llm-baseline=base.jsonl", model="replay:run.jsonl")
    result.assert_outcomes(passed=2)
    assert "the sampling differs" not in result.text


def test_every_part_of_a_functions_reply_is_masked(project, monkeypatch, key):
    monkeypatch.setenv("OTHER_API_KEY", key)
    project.numbered_suite(1)
    project.write(
        "own.py",
        """
        import os
        from pytest_llmgrade import Reply

        def model(prompt):
            key = os.environ["OTHER_API_KEY"]
            return Reply("Hm.", thinking=key, request_id=key, tool_calls=[{"id": key}])
        """,
    )
    shown = project.run("--llm-save=run.jsonl", model="py:own.py:model").text
    assert json.dumps(project.trials()["q0"]["reply"]).count("***") == 3
    assert leaks(project, key, shown) == []
