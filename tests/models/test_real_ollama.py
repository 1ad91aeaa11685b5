"""A real Ollama, where one is installed. It cuts long prompts, and answers as if it had not."""

import os
import shutil
import subprocess

import pytest

from ..support.processes import free_port, serving

pytestmark = [
    pytest.mark.real_model,
    pytest.mark.skipif(not shutil.which("ollama"), reason="ollama is not installed"),
]
LONG = "one two three four " * 200


@pytest.fixture(scope="module")
def ollama(tmp_path_factory):
    from huggingface_hub import snapshot_download

    folder, port = tmp_path_factory.mktemp("ollama"), free_port()
    files = ["config.json", "model.safetensors", "tokenizer*.json"]
    weights = snapshot_download("HuggingFaceTB/SmolLM2-135M-Instruct", allow_patterns=files)
    shutil.copytree(weights, folder / "weights")
    (folder / "Modelfile").write_text("FROM weights")
    env = os.environ | {"HOME": str(folder), "OLLAMA_MODELS": str(folder / "models")}
    env |= {"OLLAMA_HOST": f"127.0.0.1:{port}", "OLLAMA_CONTEXT_LENGTH": "512"}
    with serving(["ollama", "serve"], port, folder, env | {"OLLAMA_NO_CLOUD": "1"}) as url:
        subprocess.run(["ollama", "create", "small"], cwd=folder, env=env, check=True)
        yield url


@pytest.mark.parametrize("api", ["chat", "completions"])
def test_only_a_prompt_that_was_cut_is_an_error(project, ollama, api):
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
