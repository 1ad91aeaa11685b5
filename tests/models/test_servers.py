"""What goes to a server, and how what comes back is understood."""

import json

import pytest

from pytest_llmgrade.cli import main

from ..support.server import Server, failure, said

RIGHT = "So the answer is True."
KEY = "sk-secret-0123456789"


@pytest.mark.parametrize(
    "response",
    [
        said(f"<think>\nThe answer is False. No.\n</think>\n\n{RIGHT}"),
        said(f"The answer is False. No.</think>{RIGHT}"),
        said(f"[THINK]The answer is False. No.[/THINK]{RIGHT}"),
        said(RIGHT, reasoning_content="The answer is False. No."),
        said(f"\n\n{RIGHT}", reasoning="The answer is False. No.\n"),
        said(
            [
                {
                    "type": "thinking",
                    "thinking": [{"type": "text", "text": "The answer is False. No."}],
                },
                {"type": "text", "text": RIGHT},
            ]
        ),
    ],
)
def test_thinking_ends_up_the_same_however_it_arrives(project, response):
    project.numbered_suite(1)
    project.server.script = lambda call: response
    project.run().assert_outcomes(passed=2)
    reply = project.trials()["q0"]["reply"]
    assert (reply["thinking"], reply["text"]) == ("The answer is False. No.", RIGHT)


def obeying_stops(text):
    def script(call):
        cuts = [text.find(stop) for stop in call.body.get("stop", ()) if stop in text]
        return text[: min(cuts, default=None)]

    return script


@pytest.mark.parametrize("thinking", ["", ", thinking: true", ", thinking: false"])
@pytest.mark.parametrize("model", ["openai:m", "openai:m,api=completions"])
def test_stop_strings_apply_only_after_the_thinking(project, thinking, model):
    project.numbered_suite(1, f'generate: {{stop: ["\\n\\n"]{thinking}}}')
    project.server.script = obeying_stops(
        f"<think>One.\n\nTwo.</think>\n\n{RIGHT}\n\nSo the answer is False."
    )
    result = project.run(model=model)
    result.assert_outcomes(passed=2)
    assert project.trials()["q0"]["reply"]["text"] == RIGHT
    assert ("ignores the switch" in result.text) is ("false" in thinking)


def test_thinking_that_the_template_opened_never_submits_when_cut_off(project):
    project.numbered_suite(2)
    project.server.answer(
        {"<0>": f"Hmm.</think>{RIGHT}", "<1>": said(f"{RIGHT} But is it", "length")}
    )
    project.run("--llm-concurrency=1")
    assert project.totals("submitted", "correct", "correct_lenient") == (1, 1, 2)


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        (
            "vllm:m",
            {"chat_template_kwargs": {"enable_thinking": False, "thinking": False, "depth": 2}},
        ),
        ("ollama:m", {"reasoning_effort": "none"}),
        ("gemini:m", {"reasoning_effort": "none"}),
        ("anthropic:m", {"thinking": {"type": "disabled"}}),
        ("openrouter:m", {"reasoning": {"enabled": False}}),
        ("lmstudio:m,max_tokens=5", {"max_tokens": 5, "top_k": 3}),
        ("llamacpp:m", {"max_tokens": 1024, "temperature": 0}),
    ],
)
def test_each_preset_speaks_its_servers_dialect(project, model, expected):
    project.numbered_suite(
        1, "generate: {thinking: off, template_args: {depth: 2}, extra_body: {top_k: 3}}"
    )
    project.run(model=model).assert_outcomes(passed=2)
    assert expected.items() <= project.server.calls[0].body.items()


def test_openai_itself_gets_its_own_token_limit(project, monkeypatch, capsys):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    project.numbered_suite(1)
    assert main(["prompt", "suite.llm.yaml", "--llm-model=openai:gpt"]) == 0
    shown = capsys.readouterr().out
    assert "POST https://api.openai.com/v1/chat/completions" in shown
    assert json.loads(shown[shown.index("{") :])["max_completion_tokens"] == 1024
    assert KEY not in shown


def test_plain_completions(project):
    project.write(
        "s.llm.yaml",
        """
        system: Some sums.
        prompt: "Q: {{ input }}\\nA:"
        fewshot: [{input: 1+1, target: 2}]
        generate: {stop: "Q:"}
        items: [{input: 2+2, target: 4}]
        """,
    )
    project.server.script = lambda call: " 4"
    project.run(model="openai:m,api=completions").assert_outcomes(passed=1)
    [call] = project.server.calls
    assert (call.path, call.body["stop"]) == ("/v1/completions", ["Q:"])
    assert call.prompt == "Some sums.\n\nQ: 1+1\nA: 2\n\nQ: 2+2\nA:"


def test_settings_that_a_reasoning_model_refuses_are_dropped_and_named(project):
    def script(call):
        if "max_tokens" in call.body:
            return failure(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'.")
        if "temperature" in call.body:
            return failure(400, "Unsupported value: 'temperature' does not support 0")
        return RIGHT

    project.numbered_suite(8)
    project.server.script = script
    result = project.run()
    result.assert_outcomes(passed=16)
    assert "the server refused temperature" in result.text
    assert project.server.calls[-1].body["max_completion_tokens"] == 1024


def test_each_model_can_have_its_own_url_and_key(project, monkeypatch):
    monkeypatch.setenv("SECOND_KEY", KEY)
    project.numbered_suite(1)
    second = Server()
    try:
        project.run(f"--llm-model=openai:m,base_url={second.url},api_key_env=SECOND_KEY,label=new")
    finally:
        second.stop()
    assert second.calls[0].headers["authorization"] == f"Bearer {KEY}"
    assert KEY not in str(project.server.calls[0].headers)
    assert [group["model"] for group in project.summary["groups"]] == ["openai:m", "new"]


@pytest.mark.parametrize("model", ["openai:m", "vllm:m", "gemini:m", "anthropic:m"])
def test_a_providers_key_goes_to_no_other_host(project, monkeypatch, model):
    for name in (
        "OPENAI_API_KEY",
        "OPENAI_ADMIN_KEY",
        "OPENAI_ORG_ID",
        "OPENAI_PROJECT_ID",
        "GEMINI_API_KEY",
        "ANTHROPIC_API_KEY",
    ):
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Token: {KEY}\nauthorization: Bearer {KEY}")
    project.numbered_suite(1)
    project.run(model=model).assert_outcomes(passed=2)
    assert KEY not in str(project.server.calls[0].headers)


@pytest.mark.parametrize("status", [400, 401, 500])
def test_a_key_that_the_server_echoes_is_written_nowhere(
    project, monkeypatch, quick_retries, status
):
    monkeypatch.setenv("LLMGRADE_API_KEY", KEY)
    project.numbered_suite(1)
    project.server.script = lambda call: failure(status, f"No: {call.headers['authorization']}")
    result = project.run("-vv", "--showlocals")
    assert "Bearer ***" in result.text
    assert KEY not in result.text
    assert not [
        path
        for path in project.path.rglob("*")
        if path.is_file() and KEY.encode() in path.read_bytes()
    ]


def test_a_key_in_the_url_is_sent_but_not_stored(project):
    project.numbered_suite(1)
    result = project.run(f"--llm-base-url={project.server.url}?key={KEY}", "--llm-save=run.jsonl")
    assert project.server.calls[0].path == f"/v1/chat/completions?key={KEY}"
    assert KEY not in result.text + (project.path / "run.jsonl").read_text()


def test_a_hosted_model_with_no_key_names_the_variable(project):
    project.numbered_suite(1)
    result = project.run("--llm-model=anthropic:claude")
    assert result.ret == 4
    assert "Set ANTHROPIC_API_KEY" in result.text
