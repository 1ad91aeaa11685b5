import gzip
import ssl
import threading
import time

import pytest
import trustme

from ..support.server import Raw, Server, failure

RIGHT = "So the answer is True."


@pytest.mark.slow
def test_with_no_limit_given_it_grows_while_the_server_keeps_up(project):
    project.numbered_suite(150)
    project.server.script = lambda call: time.sleep(0.5) or RIGHT
    project.run().assert_outcomes(passed=300)
    assert project.server.most_in_flight > 16


@pytest.mark.slow
def test_it_stops_growing_once_requests_only_queue(project):
    project.numbered_suite(300)
    slots = threading.Semaphore(4)

    def script(call):
        with slots:
            time.sleep(0.05)
        return RIGHT

    project.server.script = script
    project.run().assert_outcomes(passed=600)
    assert project.server.most_in_flight <= 64


@pytest.mark.slow
@pytest.mark.parametrize("status", [429, 503])
def test_it_backs_off_from_a_server_that_refuses_more(project, quick_retries, status):
    project.numbered_suite(120)
    server = project.server
    server.script = lambda call: (
        failure(status, "busy") if server.in_flight > 4 else time.sleep(0.05) or RIGHT
    )
    project.run().assert_outcomes(passed=240)
    assert len(server.calls) < 120 + 60


@pytest.fixture
def second():
    server = Server()
    yield server
    server.stop()


def test_several_urls_share_the_load_by_their_speed(project, second):
    project.numbered_suite(60)
    project.server.script = lambda call: time.sleep(0.5) or RIGHT
    both = f"--llm-base-url={project.server.url}+{second.url}"
    result = project.run(both, "--llm-concurrency=4")
    result.assert_outcomes(passed=120)
    slow, fast = len(project.server.calls), len(second.calls)
    assert (slow + fast, 0 < slow < fast) == (60, True)


def test_a_url_that_fails_is_rested_and_costs_no_trial(project, second):
    project.numbered_suite(60)
    second.script = lambda call: failure(500, "down")
    model = f"openai:m,base_url={second.url}+{project.server.url}"
    result = project.run("--llm-concurrency=4", model=model)
    result.assert_outcomes(passed=120)
    assert f"{second.url} failed at times" in result.text
    assert 0 < len(second.calls) < 20


def test_a_token_budget_stops_the_run_and_wastes_no_reply(project):
    project.numbered_suite(40)
    flags = "--llm-concurrency=4", "--llm-min=correct=0"
    result = project.run(*flags, "--llm-token-budget=180", "--llm-save=run.jsonl")  # 18 a reply
    assert (result.ret, project.summary["gate"]) == (10, "inconclusive")
    assert "budget of 180 tokens is spent" in result.text
    assert "--llm-resume=run.jsonl" in result.text
    assert 10 <= len(project.server.calls) == len(project.trials()) <= 13

    result = project.run(*flags, "--llm-resume=run.jsonl")
    assert (result.ret, len(project.server.calls)) == (0, 40)
    assert "Tokens: 440 in, 280 out." in result.text


def test_a_budget_is_not_ignored_when_the_server_counts_no_tokens(project):
    project.numbered_suite(40)
    project.server.script = lambda call: Raw(body={"choices": [{"message": {"content": RIGHT}}]})
    result = project.run("--llm-concurrency=1", "--llm-token-budget=1000")
    assert (result.ret, len(project.server.calls)) == (10, 1)
    assert "counts no tokens" in result.text


@pytest.mark.parametrize(
    "response",
    [
        "and " * 300_000,
        failure(400, "and " * 300_000),
        Raw(200, gzip.compress(b" " * 2_000_000), {"Content-Encoding": "gzip"}),
    ],
    ids=["reply", "error", "packed"],
)
def test_an_endless_reply_is_refused(project, monkeypatch, response):
    monkeypatch.setattr("pytest_llmgrade.models.server.clients.MOST_MEGABYTES", 1)
    project.numbered_suite(1)
    project.server.script = lambda call: response
    result = project.run()
    assert (result.ret, "more than 1 MB" in result.text) == (10, True)


@pytest.mark.parametrize("left_out", ["", "http://"])
def test_the_proxy_of_the_environment_is_used(project, second, monkeypatch, left_out):
    monkeypatch.setenv("http_proxy", second.url.removesuffix("/v1").removeprefix(left_out))
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    project.numbered_suite(1)
    project.run().assert_outcomes(passed=2)
    assert [call.path for call in second.calls] == [f"{project.server.url}/chat/completions"]


@pytest.mark.slow
@pytest.mark.parametrize(("is_trusted", "status"), [(True, 0), (False, 10)])
def test_a_certificate_is_checked(project, monkeypatch, is_trusted, status):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    server = Server(context)
    if is_trusted:
        authority.cert_pem.write_to_path(project.path / "authority.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(project.path / "authority.pem"))
    project.numbered_suite(1)
    result = project.run(f"--llm-base-url={server.url}")
    server.stop()
    assert (result.ret, len(server.calls)) == (status, is_trusted)
    assert is_trusted or "CERTIFICATE_VERIFY_FAILED" in result.text
