"""What particular servers send, by their docs and their users' reports."""

import pytest

from pytest_llmgrade import Reply
from pytest_llmgrade.cli import main

from ..support.server import Raw, Server, failure, said

RIGHT = "So the answer is True."
KEY = "sk-secret-0123456789"

pytestmark = pytest.mark.usefixtures("quick_retries")


def gemini_quota(quota, delay="0s"):
    details = [{"violations": [{"quotaId": quota}]}, {"retryDelay": delay}]
    error = {"code": 429, "message": "You exceeded your current quota.", "details": details}
    return Raw(429, [{"error": error}])


def answer(message, finish="stop", **response):
    return Raw(body={"choices": [{"message": message, "finish_reason": finish}], **response})


@pytest.mark.parametrize(
    ("response", "outcome"),
    [
        (gemini_quota("GenerateRequestsPerMinutePerProjectPerModel"), "retried"),
        (failure(500, "Context size has been exceeded."), "retried"),
        (failure(402, "Wait", metadata={"reason": "in_flight_budget_exhausted"}), "retried"),
        (failure(500, "crashed after: your credit balance, an invalid api key"), "retried"),
        (gemini_quota("GenerateRequestsPerDayPerProjectPerModel-FreeTier"), "stopped"),
        (failure(429, "Your prepayment credits are depleted."), "stopped"),
        (failure(400, "Limit reached", code="billing_hard_limit_reached"), "stopped"),
        (Raw(body={"error": "Unexpected endpoint or method. (POST /completions)"}), "stopped"),
        (failure(429, "Request too large for gpt-4o on tokens per min (TPM): Limit 3"), "error"),
        (failure(400, "The input token count (9) exceeds the maximum number of tokens"), "error"),
        (Raw(body='{"choices": [{"message": ' + "[" * 300 + "]" * 300 + "}]}"), "error"),
        (failure(500, "error parsing tool call: raw='{\"credit balance'"), "malformed"),
        (failure(500, "prediction aborted, token repeat limit reached"), "truncated"),
        (failure(400, "Could not finish the message because max_tokens was reached."), "truncated"),
        (answer(None, "content_filter: PROHIBITED_CONTENT"), "refused"),
        (failure(400, "The response was filtered.", code="content_filter"), "refused"),
        (failure(400, "Your prompt was flagged.", code="invalid_prompt"), "refused"),
        (failure(400, "Missing required parameter.", code="invalid_prompt"), "error"),
        (failure(403, "No.", metadata={"reasons": ["hate"], "flagged_input": "<0>"}), "refused"),
        (failure(503, "The filter is down.", code="content_filter"), "retried"),
        (failure(400, "Failed to call a function.", code="tool_use_failed"), "malformed"),
        (failure(504, "Out of time.", code="reasoning_deadline_exceeded"), "error"),
        (failure(500, "It will not work.", {"x-should-retry": "false"}), "error"),
        (Raw(body={"error": {"code": "invalid_image", "message": "Unreadable."}}), "error"),
    ],
)
def test_each_failure_has_its_outcome(project, response, outcome):
    project.numbered_suite(2)
    project.server.script = lambda call: (
        response if "<0>" in call.prompt and call.attempt == 1 else RIGHT
    )
    result = project.run("--llm-concurrency=1")
    calls, errors = {"retried": (3, 0), "stopped": (1, 1), "error": (2, 1)}.get(outcome, (2, 0))
    assert (len(project.server.calls), *project.totals("errors")) == (calls, errors), result.text
    is_a_miss = outcome not in ("retried", "stopped", "error")
    assert project.summary["totals"]["causes"] == ({outcome: 1} if is_a_miss else {})


@pytest.mark.slow
def test_a_wait_that_is_asked_for_in_the_body_is_obeyed(project):
    project.numbered_suite(1)
    project.server.script = lambda call: RIGHT if call.attempt > 1 else gemini_quota("Minute", "1s")
    project.run().assert_outcomes(passed=2)
    assert project.server.calls[1].time - project.server.calls[0].time >= 1


def test_thinking_that_shows_only_in_the_total_counts_and_gets_the_larger_limit(project):
    project.numbered_suite(1, "generate: {max_tokens: 50, thinking_max_tokens: 900}")
    usage = {"prompt_tokens": 20, "completion_tokens": 5, "total_tokens": 70}
    project.server.script = lambda call: (
        answer({"content": "So"}, "length", usage=usage)
        if call.body["max_tokens"] == 50
        else answer({"content": RIGHT}, usage=usage)
    )
    project.run().assert_outcomes(passed=2)
    tokens = project.summary["totals"]["tokens"]
    assert (tokens["prompt"], tokens["completion"], tokens["thinking"]) == (20, 50, 45)


@pytest.mark.parametrize("usage", [None, {}, "n/a", {"prompt_tokens": None, "total_tokens": 9}])
def test_missing_usage_costs_no_reply(project, usage):
    project.numbered_suite(1)
    project.server.play(answer({"content": RIGHT}, None, usage=usage))
    project.run().assert_outcomes(passed=2)
    assert not any(project.summary["totals"]["tokens"].values())


@pytest.mark.parametrize(
    ("scheme", "switch", "words"),
    [
        ("ollama", "reasoning_effort", '"m" does not support thinking'),
        (
            "lmstudio",
            "reasoning_effort",
            "Unrecognized request argument supplied: reasoning_effort",
        ),
        ("vllm", "chat_template_kwargs", "chat_template is not supported for Mistral tokenizers."),
    ],
)
def test_a_thinking_switch_that_is_refused_is_dropped_and_named(project, scheme, switch, words):
    project.numbered_suite(3, "generate: {thinking: true}")
    project.server.script = lambda call: failure(400, words) if switch in call.body else RIGHT
    result = project.run(model=f"{scheme}:m")
    result.assert_outcomes(passed=6)
    assert f"the server refused {switch}" in result.text
    assert any(switch in note for note in project.summary["notes"])


def test_a_token_limit_that_the_context_cannot_hold_gives_way(project):
    project.numbered_suite(2)
    words = "This model's maximum context length is 1024 tokens (30 in the messages, 1024 in the "
    project.server.script = lambda call: (
        failure(400, words + "completion).")
        if "max_tokens" in call.body or "<1>" in call.prompt
        else said("So the", "length")
    )
    result = project.run()
    assert project.totals("errors", "truncated") == (1, 1)
    assert "cut off by its context" in result.text


def test_a_judge_whose_schema_lands_on_its_thinking_is_asked_without_one(project):
    project.write("s.llm.yaml", "checks: {rubric: Be polite.}\nitems: [{input: q}]")
    verdict = '{"reason": "It is.", "meets": true}'
    project.server.script = lambda call: (
        said("", reasoning_content=verdict)
        if "response_format" in call.body
        else verdict
        if call.body["model"] == "j"
        else "Hello."
    )
    project.run(f"--llm-judge=lmstudio:j,base_url={project.server.url}").assert_outcomes(passed=1)


@pytest.mark.parametrize(("ran", "is_named"), [("old-release", True), ("Tuned-2026-01", False)])
def test_a_server_that_ran_another_model_is_quoted(project, ran, is_named):
    project.numbered_suite(1)
    project.server.play(answer({"content": RIGHT}, model=ran))
    assert (f'it ran "{ran}"' in project.run(model="lmstudio:tuned").text) is is_named


@pytest.fixture
def long_prompts(project):
    rows = [{"id": n, "input": "word " * n, "target": True} for n in (10, 900, 3000)]
    project.write_rows("items.jsonl", rows)
    project.write("s.llm.yaml", "dataset: items.jsonl")
    return project


@pytest.mark.parametrize("has_own_api", [True, False])
def test_a_prompt_that_ollama_has_cut_is_an_error(long_prompts, has_own_api):
    def script(call):
        if call.path.startswith("/api/") and not has_own_api:
            return Raw(404, {"error": "no such route"})
        if call.path == "/api/ps":
            return Raw(body={"models": [{"name": "m:latest", "context_length": 2048}]})
        tokens = len(call.prompt.split())
        if call.path == "/api/chat" and call.body["truncate"] is False:
            refusal = Raw(400, {"error": "the input length exceeds the context length"})
            return refusal if tokens > 2048 else Raw(body={"done": True})
        usage = {"prompt_tokens": min(tokens, 2048), "completion_tokens": 0}
        return answer({"content": RIGHT}, system_fingerprint="fp_ollama", usage=usage)

    long_prompts.server.script = script
    result = long_prompts.run("--llm-concurrency=1")
    result.assert_outcomes(passed=3 - has_own_api, errors=int(has_own_api))
    assert "OLLAMA_CONTEXT_LENGTH" in result.text
    probes = [call for call in long_prompts.server.calls if call.path == "/api/chat"]
    assert len(probes) == (2 if has_own_api else 3)


def test_a_reply_that_outgrew_ollamas_context_is_an_error(project):
    loaded = Raw(body={"models": [{"name": "m:latest", "context_length": 2048}]})
    usage = {"prompt_tokens": 100, "completion_tokens": 2000}
    lost = answer({"content": "What was it?"}, system_fingerprint="fp_ollama", usage=usage)
    project.server.script = lambda call: loaded if call.path == "/api/ps" else lost
    project.numbered_suite(1)
    result = project.run()
    assert (result.ret, "outgrew Ollama's context" in result.text) == (10, True)


@pytest.mark.parametrize("context", [2048, 4096])
def test_any_other_server_that_counts_too_few_tokens_brings_a_warning(long_prompts, context):
    long_prompts.server.script = lambda call: answer(
        {"content": RIGHT}, usage={"prompt_tokens": min(len(call.prompt.split()), context)}
    )
    assert ("probably cut them" in long_prompts.run().text) is (context == 2048)


def test_openrouter_is_told_not_to_cut_under_any_scheme(project, capsys):
    project.numbered_suite(1)
    main(["prompt", "suite.llm.yaml", "--model=openai:m,base_url=https://openrouter.ai/api/v1"])
    assert "context-compression" in capsys.readouterr().out


def test_a_redirect_is_followed_only_on_the_same_server(project, monkeypatch):
    monkeypatch.setenv("LLMGRADE_API_KEY", KEY)
    project.numbered_suite(1)
    other = Server()
    try:
        for place, status in (("/moved", 0), (f"{other.url}/moved", 10)):
            project.server.script = lambda call, place=place: (
                RIGHT if call.path == "/moved" else Raw(307, "", {"Location": place})
            )
            result = project.run()
            assert result.ret == status
    finally:
        other.stop()
    assert ("redirects to" in result.text, other.calls) == (True, [])


def test_our_own_key_is_not_shared_between_hosts(project, monkeypatch):
    monkeypatch.setenv("LLMGRADE_API_KEY", KEY)
    project.numbered_suite(1)
    elsewhere = project.server.url.replace("127.0.0.1", "localhost")
    result = project.run(f"--llm-judge=openai:j,base_url={elsewhere}")
    assert (result.ret, project.server.calls) == (4, [])
    assert "LLMGRADE_API_KEY would go to 127.0.0.1 and to localhost" in result.text


@pytest.mark.parametrize(
    "model", ["openai:m,api_key_env=GATEWAY", "py:own.py:model", "py:own.py:echo"]
)
def test_a_key_that_a_reply_a_tool_or_an_exception_quotes_is_written_nowhere(
    project, monkeypatch, model
):
    monkeypatch.setenv("GATEWAY" if "GATEWAY" in model else "OTHER_API_KEY", KEY)
    project.write(
        "own.py",
        """
        import os
        def settings() -> str: return os.environ.get("GATEWAY") or os.environ["OTHER_API_KEY"]
        def model(prompt, tools): raise RuntimeError(settings())
        def echo(prompt, tools): return settings()
        def check(reply): assert False, settings()
        """,
    )
    project.write(
        "s.llm.yaml",
        "tools: own.py:settings\nchecks: {own: 'own.py:check'}\nitems: [{input: q, target: 1}]",
    )
    call = {"id": "1", "function": {"name": "settings"}}
    project.server.play(said(None, tool_calls=[call]), f"You sent {KEY}")
    result = project.run("--llm-html=r.html", "--llm-markdown=r.md", "-l", model=model)
    assert "***" in result.text
    files = [path.read_bytes() for path in project.path.rglob("*") if path.is_file()]
    assert KEY.encode() not in b"".join([result.text.encode(), *files])


@pytest.mark.parametrize(
    ("finish", "causes"),
    [
        *((name, {}) for name in ("stop", "eos", "eos_token", "stop_sequence", "end_turn", "STOP")),
        *((name, {"truncated": 1}) for name in ("MAX_TOKENS", "model_context_window_exceeded")),
        *((name, {"refused": 1}) for name in ("refusal", "SAFETY", "content_filter: RECITATION")),
    ],
)
def test_each_servers_ordinary_endings_are_replies(project, finish, causes):
    project.numbered_suite(1)
    project.server.play(answer({"content": "" if causes else RIGHT}, finish))
    project.run()
    assert (len(project.server.calls), project.summary["totals"]["causes"]) == (1, causes)


@pytest.mark.parametrize(
    "broken",
    [
        *(said("So", name) for name in ("cancelled", "network_error", "timeout", "OTHER", "new")),
        answer({"content": ""}, None),
    ],
)
def test_any_other_ending_is_asked_again_and_never_cached(project, broken):
    project.numbered_suite(1)
    project.server.play(broken)
    options = {"model": "openai:m,revision=1"}
    project.run("--llm-cache", **options).assert_outcomes(errors=2)
    assert len(project.server.calls) > 1
    project.server.play(RIGHT)
    project.run("--llm-cache", **options).assert_outcomes(passed=2)


@pytest.mark.parametrize("stored", [Reply("So", finish_reason="cancelled"), Reply("")])
def test_an_outage_that_is_already_in_the_cache_is_not_reused(project, monkeypatch, stored):
    project.numbered_suite(1)
    with monkeypatch.context() as patch:
        patch.setattr("pytest_llmgrade.models.server.model.reply_from", lambda _: stored)
        project.run("--llm-cache", model="openai:m,revision=1").assert_outcomes(failed=2)
    project.run("--llm-cache", model="openai:m,revision=1").assert_outcomes(passed=2)


def test_a_model_that_does_not_reason_is_not_asked_for_encrypted_reasoning(project):
    project.numbered_suite(2)
    message = {"type": "message", "content": [{"type": "output_text", "text": RIGHT}]}
    project.server.script = lambda call: (
        failure(400, "Encrypted content is not supported with this model.", param="include")
        if "include" in call.body
        else Raw(body={"output": [message]})
    )
    project.run("--llm-concurrency=1", model="openai:m,api=responses").assert_outcomes(passed=4)
    assert len(project.server.calls) == 3


@pytest.mark.parametrize(("limit", "sent"), [(200, 1224), (1024, 2048), (4000, 4000)])
def test_anthropic_gets_a_limit_above_the_budget_for_thinking(project, limit, sent):
    project.numbered_suite(1, f"generate: {{thinking: true, max_tokens: {limit}}}")
    project.run(model="anthropic:m").assert_outcomes(passed=2)
    (call,) = project.server.calls
    assert call.body["thinking"]["budget_tokens"] < call.body["max_tokens"] == sent


PREFILLED = """
def test_it(llm):
    llm.chat([{"role": "user", "content": "2 + 2?"}, {"role": "assistant", "content": "It is"}])
"""


@pytest.mark.parametrize("way", ["if asked", "unasked", "unasked, and refuses to be", "never"])
def test_a_begun_reply_is_continued_or_the_run_stops(project, server, way):
    def script(call):
        is_asked = call.body.get("continue_final_message") and not call.body.get(
            "add_generation_prompt", True
        )
        if "refuses" in way and (keys := [key for key in call.body if "_final_" in key]):
            return failure(400, f"Unknown parameter: {keys[0]}")
        continues = call.body["messages"][-1]["role"] == "assistant" and (
            way.startswith("unasked") or (way == "if asked" and is_asked)
        )
        response = said(" 4")
        tokens = 6 * len(call.body["messages"]) + (-2 if continues else 3)
        response.body["usage"] = {"prompt_tokens": tokens, "completion_tokens": 1}
        return response

    server.script = script
    project.write("test_it.py", PREFILLED)
    result = project.run()
    was_sent = any(call.question == "2 + 2?" for call in server.calls)
    assert (result.ret == 0, was_sent) == (way != "never", way != "never")
    assert ("api=completions" in result.text) == (way == "never")


def test_an_outage_that_an_earlier_release_recorded_is_asked_again_on_resume(project):
    project.numbered_suite(1)
    project.server.play("So")
    project.run("--llm-save=run.jsonl")
    record = (project.path / "run.jsonl").read_text()
    project.write("run.jsonl", record.replace('reason": "stop"', 'reason": "cancelled"'))
    project.server.play(RIGHT)
    project.run("--llm-resume=run.jsonl").assert_outcomes(passed=2)
