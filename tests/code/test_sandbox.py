import gzip
import json
import threading

import pytest

from pytest_llmgrade import InputError, evaluate
from pytest_llmgrade.sandbox import pool

from ..support.project import shared
from .test_replies import GOOD, TESTS, block, run

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("sandbox")]


@pytest.fixture
def suite(project):
    project.write_rows("items.jsonl", [{"id": "a", "input": "Add.", "target": TESTS}])
    project.server.script = lambda call: block(GOOD)
    return project.write("suite.llm.yaml", "dataset: items.jsonl\nkind: code\n")


def notes(project):
    return {name: line["reply"]["scored"]["note"] for name, line in project.trials().items()}


def doing(*lines):
    return block("\n    ".join(("def add(a, b):", *lines, "return a + b")))


def test_nothing_is_asked_without_the_option(project, server, suite):
    result = project.run()
    assert (result.ret, server.calls) == (4, [])
    assert "only with --llm-run-code" in result.text
    with pytest.raises(InputError, match="run_code=True"):
        evaluate(suite, lambda messages: block(GOOD))
    assert evaluate(suite, lambda messages: block(GOOD), run_code=True)["passed"] == 1


def test_nothing_is_asked_without_a_sandbox(project, server, suite, monkeypatch):
    monkeypatch.setattr(pool, "find_spec", lambda name: None)
    result = project.run("--llm-run-code")
    assert (result.ret, server.calls) == (4, [])
    assert 'pip install ".[code]"' in result.text


def test_the_code_reaches_no_file_variable_or_server(project, server, monkeypatch):
    secret, made = project.write("secret.txt", "hunter2"), project.path / "made.txt"
    monkeypatch.setenv("SOME_API_KEY", "hunter2")
    monkeypatch.setattr(pool, "_idle", [])  # so that the host starts with the key
    replies = {
        "reads": doing(f"open({str(secret)!r}).read()"),
        "reads_here": doing("open('secret.txt').read()"),
        "writes": doing(f"open({str(made)!r}, 'w').write('x')"),
        "lists": doing("import os", f"os.listdir({str(project.path)!r})"),
        "key": doing("import os", "os.environ['SOME_API_KEY']"),
        "connects": doing(
            "import socket",
            "s = socket.socket()",
            f"s.connect(('127.0.0.1', {server.server_port}))",
            r"s.sendall(b'GET /from-the-sandbox HTTP/1.0\r\n\r\n')",
        ),
        "spawns": doing("import subprocess", f"subprocess.run(['touch', {str(made)!r}])"),
        "forks": doing("import os", "os.fork()"),
        "threads": doing("import threading", "threading.Thread(target=print).start()"),
        "harmless": doing("pass"),
    }
    _, found = run(project, replies)
    assert [name for name in replies if found[name][1] is not False] == ["harmless"]
    assert "PermissionError" in notes(project)["connects"]
    assert not made.exists()
    assert len(server.calls) == len(replies)
    assert "hunter2" not in str(project.trials())


def test_limits_on_time_memory_and_output(project):
    replies = {
        "loops": doing("while True: pass"),
        "hoards": doing("kept = []", "while True: kept.append(' ' * 10**7)"),
        "recurses": doing("add(a, b)"),
        "overflows": doing("import sys", "sys.setrecursionlimit(10**8)", "[*map(add, [a], [b])]"),
        "waits": doing("import select", "select.select([], [], [], 3600)"),
        "selects": doing("import selectors", "selectors.DefaultSelector().select(3600)"),
        "deadlocks": doing("import queue", "queue.SimpleQueue().get()"),
        "shouts": doing("raise ValueError('x' * 10**7)"),
        "prints": doing("for _ in range(1000): print('x' * 10**6)"),
        "sleeps": doing("import time", "time.sleep(3600)"),
        "remembers": block(
            "from functools import cache\n@cache\ndef up(n): return n and up(n - 1) + 1\n"
            "def add(a, b): return up(400) - 395"
        ),
    }
    _, found = run(project, replies)
    said = notes(project)
    not_wrong = {name: correct for name, (_, correct) in found.items() if correct is not False}
    assert not_wrong == dict.fromkeys(["prints", "sleeps", "remembers"], True)
    assert "call stack exhausted" in said["overflows"]
    assert "time limit" in said["loops"]
    assert "MemoryError" in said["hoards"]
    assert "RecursionError" in said["recurses"]
    assert len(said["shouts"]) <= 1000


def test_a_host_ends_in_mid_run_when_whoever_asked_is_gone():
    worker = pool._started()
    host = worker._process
    job = {"blocks": ["while True: pass"], "tests": TESTS, "starter": "", "question": ""}
    print(json.dumps(job), file=host.stdin, flush=True)
    host.stdin.close()
    assert host.wait() == 0
    assert worker._lines.get() == ""  # it did not stay to give a verdict


def test_one_reply_leaves_nothing_for_the_next():
    assert pool.run_tests(["import math\nmath.pi = 3"], "import math\nassert math.pi == 3", "")[
        "held"
    ]
    assert pool.run_tests(["x = 1"], "import math\nassert math.pi != 3", "")["held"]


def test_a_sandbox_that_dies_is_an_error_and_the_reply_is_kept(project, server, suite, monkeypatch):
    monkeypatch.setattr(pool, "_idle", [])
    project.run("--llm-run-code")
    [worker] = pool._idle
    server.script = lambda call: threading.Timer(1, worker.end).start() or doing("while 1: pass")
    result = project.run("--llm-run-code")
    assert project.totals("errors", "correct") == (1, 0)
    assert "the sandbox failed" in result.text
    assert "while 1" in project.trials()["a"]["reply"]["text"]


@pytest.mark.parametrize(
    ("variant", "shape"),
    [
        ("instruct", "```python\n{prompt}{canonical_solution}```"),
        ("completion", "{canonical_solution}"),
    ],
)
def test_humaneval_passes_its_references_and_nothing_else(project, server, variant, shape):
    path = shared("humaneval/HumanEval.jsonl.gz")
    rows = list(map(json.loads, gzip.decompress(path.read_bytes()).splitlines()))
    options = f"--llm-benchmark=humaneval,data={path.parent},variants={variant}", "--llm-run-code"
    server.answer({row["prompt"].strip(): shape.format_map(row) for row in rows})
    project.run(*options, "-q")
    assert project.totals("trials", "passed") == (164, 164)
    stub = {"canonical_solution": "    return None\n"}
    server.answer({row["prompt"].strip(): shape.format_map(row | stub) for row in rows})
    project.run(*options, "-q", "--tb=no")
    assert project.totals("trials", "submitted", "correct") == (164, 164, 0)
