"""Prices, the dry run and the cache."""

import json

import pytest

from ..support.server import Server, called, failure, submitted

PRICED = "openai:m,price_in=1000,price_out=2000"  # 0.025 for a reply of the scripted server
PINNED = f"{PRICED},revision=v1"


def cost(project):
    return tuple(project.summary["totals"]["cost"].values())


def test_a_run_ends_on_its_cost_with_reused_replies_apart(project):
    project.numbered_suite(2)
    assert "Cost: 0.0500." in project.run("--llm-save=run.jsonl", model=PRICED).text
    project.numbered_suite(6)
    result = project.run("--llm-resume=run.jsonl", model=PRICED)
    assert "Cost: 0.1000. The reused replies had cost 0.0500." in result.text
    project.run(model="replay:run.jsonl")
    assert cost(project) == (0, 0.15)


def test_the_judge_is_paid_for_at_its_own_prices(project):
    project.write("s.llm.yaml", "checks: {rubric: Be polite.}\nitems: [{input: q}]")
    project.server.answer({"rubric": '{"reason": "It is.", "meets": true}', "q": "Hello."})
    judge = f"--llm-judge=openai:j,base_url={project.server.url},price_in=0,price_out=1000"
    for wanted in ((0.032, 0), (0.007, 0.025)):
        result = project.run(judge, "--llm-cache", model=PINNED)
        assert (cost(project), "its calls were not cached" in result.text) == (wanted, True)


@pytest.mark.parametrize(
    "prices", ["price_in=1", "price_in=-1,price_out=1", "price_in=$2,price_out=1"]
)
def test_a_bad_price_is_a_usage_error(project, prices):
    project.numbered_suite(1)
    result = project.run(model=f"openai:m,{prices}")
    assert (result.ret, "price_" in result.text) == (4, True)


def test_a_dry_run_spends_and_writes_nothing_and_its_count_is_the_runs(project):
    checks = "checks: {same_answer: {repeats: 3}, holds_over_turns: Sure?}"
    project.numbered_suite(5, f"generate: {{max_tokens: 50}}\n{checks}")
    options = "--llm-repeat=2", "-k", "not q4", "--llm-min=correct=1"
    result = project.run(*options, "--llm-dry-run", model=PRICED)
    result.stdout.re_match_lines([r"openai:m +8 +0 +32 +\d+ +1,600 +0\.\d+ to 3\.\d\d$"])
    assert (result.ret, project.server.calls) == (0, [])
    assert not [*project.path.glob(".llmgrade"), *project.path.glob("summary.json")]
    project.run(*options, model=PRICED)
    assert len(project.server.calls) == 32


@pytest.mark.parametrize("reuse", [("--llm-cache",), ("--llm-resume=run.jsonl",)])
def test_a_dry_run_knows_what_would_be_reused(project, reuse):
    project.numbered_suite(2)
    project.run("--llm-cache", "--llm-save=run.jsonl", model=PINNED)
    project.numbered_suite(5)
    result = project.run(*reuse, "--llm-dry-run", model=PINNED)
    result.stdout.re_match_lines([r"openai:m +5 +2 +3 "])


@pytest.mark.parametrize("model", ["openai:m", "py:own.py:model"])
def test_the_cache_refuses_weights_that_nothing_pins_down(project, model):
    project.numbered_suite(1)
    project.write("own.py", "def model(prompt): return 'True'")
    result = project.run("--llm-cache", model=model)
    assert (result.ret, "--llm-cache is refused" in result.text, project.server.calls) == (
        4,
        True,
        [],
    )


def test_only_the_same_request_to_the_same_revision_is_reused(project):
    def calls(*options, model=PINNED):
        project.server.calls.clear()
        project.run("--llm-cache", *options, model=model)
        return len(project.server.calls)

    project.numbered_suite(3, "checks: {same_answer: {repeats: 2}}")
    assert [calls(), calls(), calls("--llm-repeat=2")] == [6, 0, 6]
    assert calls(model=f"{PRICED},revision=v2") == calls(model=f"{PINNED},temperature=1") == 6
    assert calls(model=f"{PINNED},label=other,stream=true") == 0
    assert calls("--llm-cache-dir=elsewhere") == 6
    project.server.calls.clear()
    project.run(model=PINNED)
    assert len(project.server.calls) == 6


def test_the_same_revision_at_another_url_is_asked_again(project):
    project.numbered_suite(2, "gate: {min: {correct: 1}}")
    assert project.run("--llm-cache", model=PINNED).ret == 0
    other = Server()
    other.play("So the answer is False.")
    try:
        assert project.run("--llm-cache", model=f"{PINNED},base_url={other.url}").ret == 1
    finally:
        other.stop()


def test_an_entry_that_names_no_url_is_served_only_where_there_is_no_gate(project):
    project.numbered_suite(1)
    project.run("--llm-cache", model=PINNED)
    [path] = project.path.glob(".llmgrade/cache/v1/*/*.json")
    entry = json.loads(path.read_text())
    del entry["base_url"]
    path.write_text(json.dumps(entry))
    project.server.play("So the answer is False.")
    assert project.run("--llm-cache", model=PINNED).ret == 0
    assert project.run("--llm-cache", "--llm-min=correct=1", model=PINNED).ret == 1


def test_an_error_or_a_damaged_entry_is_asked_again(project):
    project.numbered_suite(4)
    project.server.answer({"<0>": failure(400, "No."), "": "So the answer is True."})
    project.run("--llm-cache", model=PINNED)
    torn, edited, nested = project.path.glob(".llmgrade/cache/v1/*/*.json")
    torn.write_text(torn.read_text()[:40])
    edited.write_text(edited.read_text().replace("True", "False"))
    nested.write_text("[" * 100_000 + "]" * 100_000)
    project.server.play("So the answer is True.")
    project.run("--llm-cache", model=PINNED).assert_outcomes(passed=8)
    assert len(project.server.calls) == 8


def test_an_agents_tools_run_again_on_cached_turns(project):
    project.write(
        "s.llm.yaml", "tools: t.py\nsubmit: {tool: submit_answer}\nitems: [{input: q, target: 1}]"
    )
    project.write("t.py", "def look() -> str: return open('fact.txt').read()")
    project.server.script = lambda c: submitted(c.results[0]) if c.results else called(("look", {}))
    for fact, status, total in (("1", 0, 2), ("1", 0, 2), ("2", 1, 3)):
        project.write("fact.txt", fact)
        assert (project.run("--llm-cache", model=PINNED).ret, len(project.server.calls)) == (
            status,
            total,
        )


@pytest.mark.slow
def test_a_local_model_is_known_by_its_weights(project, tiny_models):
    project.write("s.llm.yaml", "items: [{input: 'sky?', target: yes}]")
    for name, reused, status in (("chat", 0, 0), ("chat", 1, 0), ("adapter", 0, 1)):
        result = project.run("--llm-cache", model=f"hf:{tiny_models / name},label=m")
        assert (result.ret, f"{reused} replies came from the cache" in result.text) == (
            status,
            True,
        )
