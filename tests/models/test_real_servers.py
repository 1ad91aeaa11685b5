"""A real Ollama and a real llama.cpp server, where they are installed."""

import os
import shutil
import subprocess
import time

import httpx2
import pytest
from PIL import Image

from pytest_llmgrade.models.hf.checkpoint import find_checkpoint

from ..support.processes import free_port, serving

pytestmark = [
    pytest.mark.real_model,
    pytest.mark.usefixtures("quick_retries"),
    pytest.mark.skipif(not shutil.which("ollama"), reason="ollama is not installed"),
]
MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
LONG = "one two three four " * 200


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("ollama")


@pytest.fixture(scope="module")
def ollama(folder):
    port, checkpoint = free_port(), find_checkpoint(MODEL, None, weights=True)
    shutil.copytree(checkpoint.base, folder / "weights")
    # One thread, since threads that wait for each other crawl while another test has a core.
    (folder / "Modelfile").write_text("FROM weights\nPARAMETER num_thread 1")
    env = os.environ | {"HOME": str(folder), "OLLAMA_MODELS": str(folder / "models")}
    env |= {"OLLAMA_HOST": f"127.0.0.1:{port}", "OLLAMA_CONTEXT_LENGTH": "512"}
    with serving(["ollama", "serve"], port, folder, env | {"OLLAMA_NO_CLOUD": "1"}) as url:
        subprocess.run(["ollama", "create", "small"], cwd=folder, env=env, check=True)
        yield url


@pytest.fixture(scope="module")
def llamacpp(ollama, folder, tmp_path_factory):
    """On the file that Ollama has converted."""
    if not shutil.which("llama-server"):
        pytest.skip("llama-server is not installed")
    weights = max((folder / "models/blobs").iterdir(), key=lambda path: path.stat().st_size)
    port = free_port()
    command = ["llama-server", "-m", weights, "-c", "512", "-np", "1", "--threads", "1"]
    command += ["--host", "127.0.0.1", "--port", str(port)]
    with serving(command, port, tmp_path_factory.mktemp("llama")) as url:
        while httpx2.get(f"{url}/health").status_code == 503:
            time.sleep(0.1)
        yield url


@pytest.mark.parametrize("api", ["chat", "completions", "responses"])
@pytest.mark.parametrize("scheme", ["ollama", "llamacpp"])
def test_a_streamed_reply_is_the_same_as_a_whole_one(project, request, scheme, api):
    asked = {
        "short": "The capital of France is",
        "long": "Write a long story. Once upon a time, in a land far",
    }
    project.write_rows("d.jsonl", [{"id": k, "input": v, "target": 1} for k, v in asked.items()])
    project.write("s.llm.yaml", "dataset: d.jsonl\ngenerate: {max_tokens: 16}")
    model, said = f"{scheme}:small,api={api},base_url={request.getfixturevalue(scheme)}", []
    for stream in (False, True):
        result = project.run("--llm-concurrency=1", model=f"{model},stream={stream}")
        assert project.totals("errors") == (0,), result.text
        replies = {id: trial["reply"] for id, trial in project.trials().items()}
        assert ("first_token_seconds" in replies["long"]) is stream
        parts = ("text", "finish_reason", "completion_tokens")
        said.append({id: [reply[part] for part in parts] for id, reply in replies.items()})
    assert said[0] == said[1]
    assert said[0]["long"][1:] == ["length", 16]


@pytest.mark.parametrize("stream", [False, True])
def test_llamacpp_refuses_a_long_prompt_and_an_image_as_that_items_error(project, llamacpp, stream):
    Image.new("RGB", (8, 8)).save("a.png")
    rows = [{"id": "long", "input": LONG}, {"id": "image", "input": "What?", "image": "a.png"}]
    project.write_rows("d.jsonl", [row | {"target": 1} for row in [*rows, {"input": "Hi."}]])
    project.write("s.llm.yaml", "dataset: d.jsonl\ngenerate: {max_tokens: 4}")
    result = project.run(model=f"llamacpp:small,base_url={llamacpp},stream={stream}")
    assert {id for id, trial in project.trials().items() if trial["error"]} == {"long", "image"}
    assert "give the server more context" in result.text


@pytest.mark.parametrize("model", ["openai:small", "ollama:small,api=responses"])
def test_ollama_scores_no_image_on_a_model_of_text(project, ollama, model):
    Image.new("RGB", (8, 8)).save("a.png")
    project.write("s.llm.yaml", "items: [{input: 'What?', image: a.png, target: 1}]")
    project.run(model=f"{model},base_url={ollama},max_tokens=4").assert_outcomes(errors=1)


@pytest.mark.parametrize("api", ["chat", "completions"])
def test_only_a_prompt_that_ollama_has_cut_is_an_error(project, ollama, api):
    earlier = [{"role": "user", "content": LONG}, {"role": "assistant", "content": "Noted."}]
    prompts = {
        "short": "Hello.",
        "fits": LONG[:1500],
        "long": LONG,
        "history": [*earlier, {"role": "user", "content": "Hello."}],
    }
    project.write_rows("d.jsonl", [{"id": k, "input": v, "target": 1} for k, v in prompts.items()])
    project.write("s.llm.yaml", "dataset: d.jsonl\ngenerate: {max_tokens: 4, thinking: true}")
    result = project.run(model=f"ollama:small,api={api},base_url={ollama}")
    assert {id for id, trial in project.trials().items() if trial["error"]} == {"long", "history"}
    assert "does not fit Ollama's context of 512 tokens" in result.text
