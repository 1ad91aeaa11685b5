"""Azure, the user's own client, and the provider's request id."""

import base64

import pytest

from pytest_llmgrade import evaluate

from ..support.batch_api import BatchApi
from ..support.server import Raw, Stream, failure, said

RIGHT = "So the answer is True."
KEY = "sk-secret-0123456789"

pytestmark = pytest.mark.usefixtures("quick_retries")


@pytest.fixture
def host(project, monkeypatch):
    project.numbered_suite(1)
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-openai-alone")
    return project.server.url.removesuffix("/v1")


DATED = "/openai/deployments/tuned/chat/completions?api-version=2024-10-21"


@pytest.mark.parametrize(
    ("endpoint", "settings", "path"),
    [
        ("/", "", "/openai/v1/chat/completions"),
        ("/openai/v1/", "", "/openai/v1/chat/completions"),
        ("", ",api_version=2024-10-21", DATED),
        (DATED, "", DATED),
    ],
)
def test_azure_is_reached_however_its_endpoint_is_written(
    project, host, monkeypatch, endpoint, settings, path
):
    monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", host + endpoint)
    project.run(f"--llm-model=azure:tuned{settings}", model=None).assert_outcomes(passed=2)
    [call] = project.server.calls
    assert (call.path, call.body["model"], call.headers["api-key"]) == (path, "tuned", KEY)
    assert "authorization" not in call.headers


def test_azures_key_goes_only_to_its_endpoint(project, host, monkeypatch):
    monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", host.replace("127.0.0.1", "localhost"))
    project.run(model="azure:tuned").assert_outcomes(passed=2)
    assert "sk-" not in str(project.server.calls[0].headers)


def test_azure_with_no_url_names_the_variable(project, host):
    result = project.run("--llm-model=azure:tuned", model=None)
    assert (result.ret, "Set AZURE_OPENAI_ENDPOINT" in result.text) == (4, True)


def test_openais_variables_go_to_its_own_host(project, host, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", project.server.url)
    monkeypatch.setenv("OPENAI_ORG_ID", "org-1")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: search")
    project.run()
    sent = [project.server.calls[0].headers[h] for h in ("openai-organization", "x-team")]
    assert sent == ["org-1", "search"]


def test_a_password_in_the_url_is_sent_as_basic_authentication(project, host):
    project.run(f"--llm-base-url={project.server.url.replace('//', '//me:p%40ss@')}")
    expected = base64.b64encode(b"me:p@ss").decode()
    assert project.server.calls[0].headers["authorization"] == f"Basic {expected}"


def test_no_key_reaches_the_libraries_logs(project, monkeypatch):
    monkeypatch.setenv("LLMGRADE_API_KEY", KEY)
    project.numbered_suite(1)
    url = f"--llm-base-url={project.server.url}?key={KEY}"
    project.run(url, "--log-file=all.log", "--log-file-level=DEBUG")
    logged = (project.path / "all.log").read_text()
    assert ("/chat/completions" in logged, KEY in logged) == (True, False)


@pytest.fixture
def clients(project):
    project.numbered_suite(2)
    project.write(
        "own.py",
        f"""
        import itertools, pathlib, openai

        URL, numbers = "{project.server.url}", itertools.count()

        async def token():
            return f"fresh-secret-token-{{next(numbers)}}"

        async def no_token():
            raise RuntimeError("not logged in")

        refreshing = openai.AsyncOpenAI(base_url=URL, api_key=token, default_headers={{"X-A": "b"}})
        locked_out = openai.AsyncOpenAI(base_url=URL, api_key=no_token)
        blocking = openai.OpenAI(base_url=URL, api_key="none")

        def traced():
            client = openai.AsyncOpenAI(base_url=URL, api_key="none")
            create = client.chat.completions.create

            async def watched(**arguments):
                pathlib.Path("trace.txt").write_text(f"temperature {{arguments['temperature']}}")
                return await create(**arguments)

            client.chat.completions.create = watched
            return client
        """,
    )
    return project


def test_credentials_are_fresh_for_each_request_and_written_nowhere(clients):
    clients.server.script = lambda call: (
        RIGHT if "<0>" in call.prompt else failure(400, f"No: {call.headers['authorization']}")
    )
    result = clients.run("--llm-save=run.jsonl", model="openai:m,client=own.py:refreshing")
    result.assert_outcomes(passed=2, errors=2)
    sent = {
        (call.headers["authorization"][-7:], call.headers["x-a"]) for call in clients.server.calls
    }
    assert sent == {("token-0", "b"), ("token-1", "b")}
    assert "fresh-secret" not in result.text + (clients.path / "run.jsonl").read_text()


@pytest.mark.parametrize("name", ["refreshing", "blocking", "traced"])
def test_retries_stay_ours_and_replies_are_read_alike(clients, name):
    clients.numbered_suite(2, "generate: {extra_body: {top_k: 3}}")
    good = Raw(200, said(RIGHT, reasoning_content="Hmm.").body, {"x-request-id": "req_1"})
    clients.server.script = lambda call: good if "<0>" in call.prompt else failure(500, "boom")
    clients.run(model=f"m,client=own.py:{name}").assert_outcomes(passed=2, errors=2)
    assert [call.body["top_k"] for call in clients.server.calls] == [3] * (1 + 8)
    reply = clients.trials()["q0"]["reply"]
    assert (reply["thinking"], reply["request_id"]) == ("Hmm.", "req_1")


def test_a_tracer_on_the_client_sees_the_calls_streamed_or_not(clients):
    piece = {"choices": [{"delta": {"content": RIGHT}, "finish_reason": "stop"}]}
    clients.server.script = lambda call: Stream([piece]) if call.body.get("stream") else RIGHT
    for stream in ("true", "false"):
        clients.run(model=f"m,client=own.py:traced,stream={stream}").assert_outcomes(passed=4)
        assert (clients.path / "trace.txt").read_text() == "temperature 0.0"
        (clients.path / "trace.txt").unlink()


def test_one_client_serves_several_evaluations(clients):
    for _ in range(2):
        assert evaluate("suite.llm.yaml", "openai:m,client=own.py:refreshing")["passed"] == 1


@pytest.mark.slow
@pytest.mark.parametrize("name", ["refreshing", "blocking"])
def test_a_batch_goes_through_it_too(clients, name):
    api = BatchApi(clients.server)
    clients.run(model=f"m,client=own.py:{name},batch=true").assert_outcomes(passed=4)
    assert api.sizes == [2]


@pytest.mark.parametrize(
    ("settings", "status", "said"),
    [
        ("client=own.py:locked_out", 10, "not logged in"),
        ("client=own.py:URL", 4, "Name a client of the openai package"),
        ("client=own.py:tracd", 4, 'Did you mean "traced"'),
        ("client=own.py:blocking,stream=true", 4, "AsyncOpenAI"),
        ("client=own.py:blocking,base_url=http://127.0.0.1:1", 4, "Drop base_url"),
    ],
)
def test_a_fault_in_it_is_named(clients, settings, status, said):
    result = clients.run(model=f"openai:m,{settings}")
    assert (result.ret, said in result.text, "Traceback" in result.text) == (status, True, False)


@pytest.mark.parametrize("header", ["x-request-id", "request-id", "apim-request-id"])
def test_the_request_id_is_in_the_record_and_in_errors(project, header):
    project.numbered_suite(3)
    project.server.answer(
        {
            "<0>": Raw(200, said(RIGHT).body, {header: "req_0"}),
            "<1>": failure(400, "No.", {header: "req_1"}),
            "<2>": Raw(200, {"choices": []}, {header: "req_2"}),
        }
    )
    result, trials = project.run(), project.trials()
    assert trials["q0"]["reply"]["request_id"] == "req_0"
    for number in (1, 2):
        assert f"(request id req_{number})" in trials[f"q{number}"]["error"]
        assert f"req_{number}" in result.text
