"""A real small model: in this process, and behind a real server."""

import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from ..support.project import shared

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
QUICKSTART = Path(__file__).parents[2] / "examples" / "quickstart"

pytestmark = pytest.mark.real_model


def run(project, *arguments, model):
    return project.pytester.runpytest_subprocess(*project.arguments(*arguments, model=model))


def test_the_quickstart_passes_its_gate(project):
    result = run(project, QUICKSTART, f"--rootdir={project.path}", model=f"hf:{MODEL}")
    assert result.ret == 0
    assert project.totals("trials", "errors") == (17, 0)
    assert project.summary["gate"] == "pass"


def test_real_benchmark_items(project):
    data = shared("bbh/bbh/boolean_expressions.json")
    project.write("s.llm.yaml", f"dataset: {data}\nsubmit: answer_is\ngenerate: {{max_tokens: 24}}")
    result = run(project, "--llm-limit=6", model=f"hf:{MODEL}")
    result.stdout.fnmatch_lines(["*6 items, kind boolean, inferred"])
    assert project.totals("trials", "errors") == (6, 0)


@pytest.fixture(scope="module")
def real_server(tmp_path_factory):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    log = tmp_path_factory.mktemp("serve") / "log"
    command = [Path(sys.executable).with_name("transformers"), "serve", MODEL, "--dtype=float32"]
    with log.open("w") as output:
        process = subprocess.Popen(
            [*command, "--host=127.0.0.1", f"--port={port}"], stdout=output, stderr=output
        )
    try:
        deadline = time.monotonic() + 600
        while True:
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            with socket.socket() as client:
                if client.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        process.kill()
        process.wait()


@pytest.mark.parametrize("api", ["chat", "completions"])
def test_a_real_server_and_the_local_model_say_the_same(project, real_server, api):
    project.write(
        "s.llm.yaml",
        """
        generate: {max_tokens: 12, thinking: false}
        items:
          - {id: france, input: "The capital of France is", target: Paris}
          - {id: long, input: "Tell me a very long story about a dragon and a", target: knight}
        """,
    )
    said = []
    for model in (f"hf:{MODEL},api={api}", f"openai:{MODEL},api={api},base_url={real_server}"):
        run(project, model=model)
        replies = {id: trial["reply"] for id, trial in project.trials().items()}
        said.append(
            {id: (r["text"], r["finish_reason"], r["prompt_tokens"]) for id, r in replies.items()}
        )
        assert project.trials()["france"]["verdict"]["lenient"] is not False
    assert said[0] == said[1]


def test_a_real_server_that_lacks_the_model_stops_the_run(project, real_server):
    project.numbered_suite(50)
    result = run(project, model=f"openai:no-such-model,base_url={real_server}")
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines(["*Check the model's name*"])
