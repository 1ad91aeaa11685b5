"""An item's images reach the model, or the item is an error. They are never dropped."""

import base64
import hashlib
import json
import shutil

import pytest
from PIL import Image

from pytest_llmgrade import evaluate
from pytest_llmgrade.cli import main

from ..support.project import json_lines

COLOURS = ("red", "blue")


@pytest.fixture
def urls(project):
    (project.path / "evals/pics").mkdir(parents=True)
    found = {}
    for colour in COLOURS:
        path = project.path / f"evals/pics/{colour}.png"
        Image.new("RGB", (64, 64), colour).save(path)
        found[colour] = f"data:image/png;base64,{base64.b64encode(path.read_bytes()).decode()}"
    return found


def suite(project, extra="", **item):
    items = [{"id": "a", "input": "Colour?", "images": "pics/red.png", "target": "red"} | item]
    project.write("evals/s.llm.yaml", f"items: {json.dumps(items)}\n{extra}")


def shape(content, urls):
    """Each part's text, or its image's colour."""
    colours = {url: colour for colour, url in urls.items()}
    return [part.get("text") or colours[part["image_url"]["url"]] for part in content]


def test_the_server_gets_the_bytes_and_the_record_a_hash_and_the_path(project, urls):
    suite(project, images=["pics/red.png", "pics/blue.png"])
    project.run("--llm-save=run.jsonl")
    assert shape(project.server.calls[0].prompt, urls) == ["red", "blue", "Colour?"]
    sha256 = hashlib.sha256((project.path / "evals/pics/red.png").read_bytes()).hexdigest()
    stored = project.trials()["a"]["images"][0]
    assert stored == {"path": "pics/red.png", "sha256": sha256, "folder": "evals"}
    assert "base64" not in (project.path / "run.jsonl").read_text()


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("input,images,target\nColour?,pics/red.png | pics/blue.png,red", ""),
        ('input;Images;target\nColour?;["pics/red.png", "pics/blue.png"];red', ""),
        ("input,images,target\nColour?,pics\\red.png|pics\\blue.png,red", ""),
        ("input,a,b,target\nColour?,pics/red.png,pics/blue.png,red", "fields: {images: [a, b]}"),
        ("input,images,image,target\nColour?,pics/red.png,pics/blue.png,red", ""),
    ],
)
def test_a_table_names_them_as_people_do(project, urls, text, fields):
    project.write("evals/d.csv", text)
    project.write("evals/s.llm.yaml", f"dataset: d.csv\n{fields}")
    project.run()
    assert shape(project.server.calls[0].prompt, urls) == ["red", "blue", "Colour?"]


@pytest.mark.parametrize(
    ("column", "extra"),
    [("image", ""), ("images", "fields: {images: []}"), ("images", "prompt: '{{ images }}'")],
)
def test_a_column_of_that_name_may_hold_something_else(project, column, extra):
    project.write("d.csv", f"input,{column},target\nq,ubuntu:24.04,1")
    project.write("s.llm.yaml", f"dataset: d.csv\n{extra}")
    project.run()
    assert isinstance(project.server.calls[0].prompt, str)


@pytest.mark.parametrize(
    "asked",
    [
        "Is <image> as <image>",
        [
            {
                "role": "user",
                "content": [
                    *({"type": "text", "text": "Is "}, {"type": "image"}),
                    *({"type": "text", "text": " as "}, {"type": "image"}),
                ],
            }
        ],
    ],
)
def test_they_go_where_the_training_data_marks_them(project, urls, asked):
    suite(project, input=asked, images=["pics/red.png", "pics/blue.png"])
    project.run()
    assert shape(project.server.calls[0].prompt, urls) == ["Is ", "red", " as ", "blue"]


def test_an_image_in_the_messages_outlives_a_prompt_template(project, urls):
    parts = [{"type": "image_url", "image_url": {"url": urls["red"]}}, {"text": "Colour?"}]
    suite(
        project, "prompt: 'Q: {{ input }}'", input=[{"role": "user", "content": parts}], images=[]
    )
    project.run()
    assert shape(project.server.calls[0].prompt, urls) == ["red", "Q: Colour?"]


def test_the_image_is_part_of_the_question(project, urls):
    rows = [{"input": "Colour?", "image": f"pics/{name}.png", "target": name} for name in COLOURS]
    project.write("evals/s.llm.yaml", json.dumps({"items": rows, "fewshot": rows}))
    project.run("--llm-concurrency=1")
    assert [len(name) for name in project.trials()] == [10, 10]
    example, _, question = project.server.calls[0].body["messages"]
    assert [shape(turn["content"], urls)[0] for turn in (example, question)] == ["blue", "red"]


def test_a_reply_is_reused_for_a_moved_image_and_not_for_a_changed_one(project, urls):
    suite(project)
    project.run("--llm-save=run.jsonl")
    shutil.move(project.path / "evals", project.path / "moved")
    project.run("--llm-resume=run.jsonl")
    project.run(model="replay:run.jsonl")
    assert (len(project.server.calls), *project.totals("errors")) == (1, 0)

    shutil.copy(project.path / "moved/pics/blue.png", project.path / "moved/pics/red.png")
    result = project.run("--llm-baseline=run.jsonl", "--llm-max-drop=correct=0.5")
    assert result.ret != 0
    project.run("--llm-resume=run.jsonl")
    assert shape(project.server.calls[-1].prompt, urls)[0] == "blue"


@pytest.mark.parametrize("settings", ["api=responses", "tools=text"])
def test_the_other_protocols_carry_them(project, urls, settings):
    suite(project, "submit: {tool: submit_answer}")
    project.run(model=f"openai:m,{settings}")
    assert urls["red"] in json.dumps(project.server.calls[0].body)


@pytest.mark.parametrize(
    ("model", "said"),
    [("openai:m,api=completions", "cannot carry them"), ("py:own.py:blind", "`messages`")],
)
def test_a_model_that_cannot_be_given_them_is_not_scored(project, urls, model, said):
    project.write("own.py", "def blind(prompt): return 'red'")
    suite(project)
    result = project.run(model=model)
    assert (result.ret, said in result.text, project.server.calls) == (10, True, [])


def test_a_function_and_a_python_test_can_have_them(project, urls):
    project.write("own.py", "def sees(prompt, messages): return str(messages[0]['content'])")
    project.write(
        "evals/test_it.py",
        f"""
        def test_it(llm):
            assert "{urls["red"]}" in llm.ask("Colour?", images=["pics/red.png"]).text
            for reply in llm.converse(["Colour?", "Sure?"], images="pics/red.png"):
                assert reply.text.count("{urls["red"]}") == 1
        """,
    )
    project.run(model="py:own.py:sees").assert_outcomes(passed=1)


def test_data_cannot_name_a_file_except_under_images(project, urls):
    project.write("secret.png", (project.path / "evals/pics/red.png").read_bytes())
    part = {"type": "image", "file": str(project.path / "secret.png"), "sha256": None}
    suite(project, input=[{"role": "user", "content": [part, {"text": "q"}]}], images=[])
    project.run()
    assert "base64" not in json.dumps(project.server.calls[0].body)


@pytest.mark.parametrize(
    ("item", "said"),
    [
        ({"images": "pics/rde.png"}, "pics/rde.png does not exist"),
        ({"images": "s.llm.yaml"}, "is not a whole PNG"),
        ({"images": "torn.png"}, "is not a whole PNG"),
        ({"images": "large.png"}, "is over 20 MB"),
        ({"images": "https://example.com/a.png"}, "Save the images as files"),
        ({"images": [{"bytes": "..."}]}, "Save the images as files"),
        ({"input": "<image> or <image>"}, "marks 2 places for images, and there are 1"),
    ],
)
def test_a_bad_image_is_found_before_anything_is_spent(project, urls, item, said):
    project.write("evals/torn.png", (project.path / "evals/pics/red.png").read_bytes()[:60])
    with (project.path / "evals/large.png").open("wb") as file:
        file.truncate(21 << 20)
    suite(project, **item)
    result = project.run()
    assert (result.ret, project.server.calls) == (2, [])
    assert (said in result.text, "s.llm.yaml:" in result.text) == (True, True)


def test_the_prompt_is_shown_without_the_bytes(project, urls, capsys):
    suite(project)
    assert main(["prompt", "evals/s.llm.yaml", "--model=vllm:m"]) == 0
    shown = capsys.readouterr().out
    assert ("pics/red.png" in shown, "base64," in shown, urls["red"] in shown) == (
        True,
        True,
        False,
    )


@pytest.mark.slow
def test_a_local_model_of_text_refuses_them(project, urls, tiny_models):
    suite(project)
    result = project.run(model=f"hf:{tiny_models / 'chat'}")
    assert (result.ret, "takes only text" in result.text) == (10, True)


@pytest.mark.real_model
def test_a_real_vision_model_sees_them_and_still_reads_text(project, urls):
    import transformers

    from pytest_llmgrade.models.hf.checkpoint import find_checkpoint

    # Its own settings cut each image into 17 tiles, which takes a minute on a CPU.
    whole = find_checkpoint("HuggingFaceTB/SmolVLM-256M-Instruct", None, weights=True).base
    processor = transformers.AutoProcessor.from_pretrained(whole, do_image_splitting=False)
    processor.save_pretrained("vlm")
    for name in ("config.json", "model.safetensors"):
        (project.path / "vlm" / name).symlink_to(whole / name)
    asked = "What color is this?"
    rows = [{"input": asked, "image": f"pics/{name}.png", "target": name} for name in COLOURS]
    rows.insert(1, {"input": "What is the capital of France?", "target": "Paris"})
    project.write("evals/s.llm.yaml", json.dumps({"items": rows, "generate": {"max_tokens": 12}}))
    project.run(model="hf:vlm").assert_outcomes(passed=3)

    model = transformers.AutoModelForImageTextToText.from_pretrained("vlm", dtype="float32")
    assert evaluate("evals/s.llm.yaml", model, processor, save="2.jsonl")["correct"] == 1
    parts = [{"type": "image", "url": urls["red"]}, {"type": "text", "text": asked}]
    inputs = processor.apply_chat_template(
        [{"role": "user", "content": parts}],
        add_generation_prompt=True,
        tokenize=True,
        return_dict=True,
        return_tensors="pt",
    )
    new = model.generate(**inputs, max_new_tokens=12)[0, inputs["input_ids"].shape[1] :]
    ours = next(line for line in json_lines("2.jsonl") if line.get("target") == "red")
    assert ours["reply"]["text"] == processor.decode(new, skip_special_tokens=True).strip()
