"""A real small model: in this process, and behind a real server."""

import sys
from pathlib import Path

import pytest

from pytest_llmgrade.cli import main
from pytest_llmgrade.models.hf.checkpoint import find_checkpoint

from ..support.processes import free_port, serving
from ..support.project import shared

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
QUICKSTART = Path(__file__).parents[2] / "examples" / "quickstart"

pytestmark = pytest.mark.real_model


@pytest.mark.autoload
def test_the_quickstart_passes_its_gate(project):
    arguments = project.arguments(QUICKSTART, f"--rootdir={project.path}", model=f"hf:{MODEL}")
    assert project.pytester.runpytest_subprocess(*arguments).ret == 0
    assert project.totals("trials", "errors") == (17, 0)
    assert project.summary["gate"] == "pass"


def test_real_benchmark_items(project):
    data = shared("bbh/bbh/boolean_expressions.json")
    project.write("s.llm.yaml", f"dataset: {data}\nsubmit: answer_is\ngenerate: {{max_tokens: 24}}")
    result = project.run("--llm-limit=6", model=f"hf:{MODEL}")
    result.stdout.fnmatch_lines(["*6 items, kind boolean, inferred"])
    assert project.totals("trials", "errors") == (6, 0)


@pytest.fixture(scope="module")
def real_server(tmp_path_factory):
    port = free_port()
    command = [Path(sys.executable).with_name("transformers"), "serve", MODEL, "--dtype=float32"]
    command += ["--host=127.0.0.1", f"--port={port}"]
    with serving(command, port, tmp_path_factory.mktemp("serve")) as url:
        yield url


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
    served = f"openai:{MODEL},api={api},base_url={real_server}"
    for model in (f"hf:{MODEL},api={api}", served, f"{served},stream=true"):
        project.run(model=model)
        replies = {id: trial["reply"] for id, trial in project.trials().items()}
        said.append(
            {id: (r["text"], r["finish_reason"], r["prompt_tokens"]) for id, r in replies.items()}
        )
        assert project.trials()["france"]["verdict"]["lenient"] is not False
    assert said[0] == said[1] == said[2]


def test_a_real_server_that_lacks_the_model_stops_the_run(project, real_server):
    project.numbered_suite(50)
    result = project.run(model=f"openai:no-such-model,base_url={real_server}")
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines(["*Check the model's name*"])


def test_an_agent_on_a_model_with_its_own_tool_template(project):
    project.write(
        "shop.py",
        '''
        def get_stock(product: str) -> dict:
            """Get how many units of a product are in stock."""
            return {"product": product, "units": 417}
        ''',
    )
    project.write(
        "s.llm.yaml",
        """
        tools: shop.py
        submit: {tool: submit_answer}
        nudge: true
        expect: {called: get_stock}
        generate: {max_tokens: 80}
        items: [{id: a, input: How many units of the product Lamp are in stock?, target: 417}]
        """,
    )
    result = project.run(model="hf:ibm-granite/granite-4.0-350m")
    if "the Hugging Face hub did not give it" in result.stderr.str():
        pytest.skip("granite-4.0-350m cannot be downloaded here")
    totals = project.summary["totals"]
    assert (totals["behaviour"], totals["correct"], totals["tool_errors"]) == (1, 1, {})
    assert totals["passed"] + totals["nudge"].get("passed", 0) == 1


def test_a_model_whose_template_ignores_tools_gets_the_text_protocol(project, capsys):
    project.write("s.llm.yaml", "submit: {tool: submit_answer}\nitems: [{input: Two?, target: 2}]")
    assert main(["prompt", "s.llm.yaml", f"--llm-model=hf:{MODEL}"]) == 0
    shown = capsys.readouterr().out
    assert 'You can use these tools:\n{"name": "submit_answer"' in shown


def test_a_trainers_logs_are_not_downloaded(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    files = {path.name for path in find_checkpoint(MODEL, None, weights=False).base.iterdir()}
    assert {"config.json", "tokenizer.json", "tokenizer_config.json"} <= files
    assert not files & {"all_results.json", "trainer_state.json", "model.safetensors"}
