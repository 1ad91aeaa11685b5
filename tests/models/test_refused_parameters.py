"""A run adapts to what a server refuses, whatever its words, and says so once."""

import pytest

from ..support.server import Raw, failure, said

RIGHT = "So the answer is True."


def refusing(project, generate, *objections):
    """Each objection is a test of the body, and the response if it holds."""
    project.numbered_suite(3, f"generate: {generate}")
    project.server.script = lambda call: next(
        (response for holds, response in objections if holds(call.body)), RIGHT
    )


@pytest.mark.parametrize(
    "response",
    [
        failure(400, "`temperature` is deprecated for this model."),
        failure(400, "Nicht erlaubt.", param="temperature"),
        failure(400, "`temperature` may only be set to 1 when thinking is enabled."),
        Raw(422, {"detail": [{"loc": ["body", "temperature"], "msg": "Bad."}]}),
    ],
)
def test_the_parameter_that_is_named_is_dropped_and_no_other(project, response):
    refusing(project, "{thinking: true}", (lambda body: "temperature" in body, response))
    result = project.run("--llm-concurrency=1", model="anthropic:m")
    result.assert_outcomes(passed=6)
    assert result.text.count("the server refused temperature, so") == 1
    assert (len(project.server.calls), "thinking" in project.server.calls[-1].body) == (4, True)


def test_a_parameter_that_was_only_mentioned_is_kept(project):
    response = failure(400, "Unlike temperature, thinking is not for this model.")
    refusing(project, "{thinking: false}", (lambda body: "thinking" in body, response))
    result = project.run(model="anthropic:m")
    result.assert_outcomes(passed=6)
    assert "the server refused thinking, so" in result.text
    assert "temperature" in project.server.calls[-1].body


def test_nothing_is_learnt_from_a_request_that_never_works(project):
    response = failure(400, "Bad message: what is the temperature?")
    refusing(project, "{}", (lambda body: "<0>" in str(body), response))
    result = project.run("--llm-concurrency=1")
    result.assert_outcomes(passed=4, errors=2)
    assert ("refused" in result.text, project.server.calls[-1].body["temperature"]) == (False, 0)


def test_a_model_that_takes_only_adaptive_thinking_gets_that(project):
    budget = failure(400, '"thinking.type.enabled" is not supported for this model.')
    refusing(
        project,
        "{thinking: true}",
        (lambda body: "temperature" in body, failure(400, "`temperature` is deprecated.")),
        (lambda body: "budget_tokens" in body["thinking"], budget),
    )
    result = project.run(model="anthropic:m")
    result.assert_outcomes(passed=6)
    assert project.server.calls[-1].body["thinking"] == {"type": "adaptive"}
    assert result.text.count("refused a budget for thinking") == 1


def test_reasoning_that_cannot_be_switched_off_can_still_be_switched_on(project):
    mandatory = failure(400, "Reasoning is mandatory for this endpoint and cannot be disabled.")
    refusing(project, "{}", (lambda body: body.get("reasoning") == {"enabled": False}, mandatory))
    variants = "{quick: {generate: {thinking: false}}, slow: {generate: {thinking: true}}}"
    project.numbered_suite(3, f"variants: {variants}")
    result = project.run("--llm-concurrency=1", model="openrouter:m")
    result.assert_outcomes(passed=12)
    assert result.text.count("the server refused reasoning") == 1
    assert (
        sum(call.body.get("reasoning") == {"enabled": True} for call in project.server.calls) == 3
    )


TOO_LARGE = failure(400, "max_completion_tokens is too large: 1024.This model supports at most 512")


@pytest.mark.parametrize(("limit", "errors"), [(1024, 0), (5, 3)])
def test_a_limit_that_is_too_large_is_lifted_but_never_outgrown(project, limit, errors):
    has_limit = lambda body: body.keys() & {"max_tokens", "max_completion_tokens"}  # noqa: E731
    refusing(project, f"{{max_tokens: {limit}}}", (has_limit, TOO_LARGE))
    project.run("--llm-concurrency=1")
    assert project.totals("errors", "passed") == (errors, 3 - errors)
    assert sum("max_tokens" in call.body for call in project.server.calls) == 3


@pytest.mark.parametrize(
    "response",
    [
        Raw(body=said("", "length").body | {"usage": {"reasoning_tokens": 50}}),
        said(None, "length"),
        failure(400, "Could not finish the message because max_tokens was reached."),
    ],
)
def test_thinking_that_is_hidden_gets_the_larger_limit(project, response):
    generate = "{max_tokens: 50, thinking_max_tokens: 900}"
    refusing(project, generate, (lambda body: body["max_tokens"] == 50, response))
    project.run().assert_outcomes(passed=6)


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        ("vllm:m", {"reasoning_effort": "high"}),
        ("openrouter:m", {"reasoning": {"effort": "high"}}),
        ("openai:m,api=responses", {"reasoning": {"effort": "high"}}),
    ],
)
def test_reasoning_effort_is_a_setting_that_overrides_the_suite(project, model, expected):
    refusing(project, "{thinking: false}")
    project.run("--llm-save=run.jsonl", model=f"{model},reasoning_effort=high")
    body = project.server.calls[0].body
    assert expected.items() <= body.items()
    assert "False" not in str(body.get("chat_template_kwargs"))
    result = project.run("--llm-resume=run.jsonl", model=f"{model},reasoning_effort=low")
    assert (result.ret, "its reasoning_effort" in result.text) == (4, True)


def test_a_model_that_only_the_responses_api_serves_gets_that_remedy(project):
    words = "This model is only supported in v1/responses and not in v1/chat/completions."
    refusing(project, "{}", (bool, failure(404, words, param="model")))
    result = project.run()
    assert (result.ret, result.text.count("Add ,api=responses")) == (10, 1)


def test_reasoning_past_its_deadline_is_not_paid_for_again(project):
    details = {"reason": "reasoning_deadline_exceeded"}
    refusing(
        project, "{}", (bool, Raw(body={"status": "incomplete", "incomplete_details": details}))
    )
    project.run(model="openai:m,api=responses").assert_outcomes(errors=6)
    assert len(project.server.calls) == 3


def test_what_a_broken_call_says_is_still_read(project):
    project.write("s.llm.yaml", "submit: {tool: submit_answer}\nitems: [{input: q, target: 48}]")
    project.server.play(
        failure(400, "Failed.", code="tool_use_failed", failed_generation="It is 48.")
    )
    project.run()
    assert project.totals("submitted", "correct", "errors") == (0, 1, 0)
    assert project.summary["totals"]["causes"] == {"malformed": 1}
