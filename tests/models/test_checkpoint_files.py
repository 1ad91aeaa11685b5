"""Which of a checkpoint's files are fetched, and which make its fingerprint."""

import json
from types import SimpleNamespace

import pytest

from pytest_llmgrade.models.hf import checkpoint
from pytest_llmgrade.models.hf.checkpoint import find_checkpoint

SHARD = "pytorch_model-00001-of-00002.safetensors"


def index(shard):
    return {"weight_map": {"lm_head.weight": shard}}


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(json.dumps(data))


@pytest.mark.parametrize(
    ("beside", "changed", "runs_its_code", "matters"),
    [
        ({}, "model.safetensors", False, True),
        ({"model.safetensors.index.json": index(SHARD)}, SHARD, False, True),
        ({"pytorch_model.bin.index.json": index("parts/[1].pt")}, "parts/[1].pt", False, True),
        ({"config.json": {"transformers_weights": "w.safetensors"}}, "w.safetensors", False, True),
        (
            {
                "config.json": {"transformers_weights": "own.safetensors.index.json"},
                "own.safetensors.index.json": index(SHARD),
            },
            SHARD,
            False,
            True,
        ),
        ({}, "preprocessor_config.json", False, True),
        ({}, "additional_chat_templates/tool_use.jinja", False, True),
        ({}, "merges.txt", False, True),
        ({"tokenizer.json": {}}, "merges.txt", False, False),
        ({}, "modeling_own.py", True, True),
        ({}, "modeling_own.py", False, False),
        ({"model.safetensors.index.json": []}, "optimizer.pt", False, False),
    ],
)
def test_a_file_is_in_the_fingerprint_if_it_is_loaded(
    tmp_path, beside, changed, runs_its_code, matters
):
    fingerprints = []
    for content in ("before", "after"):
        write(tmp_path, {"config.json": {}, **beside, changed: content})
        found = find_checkpoint(str(tmp_path), None, weights=True)
        fingerprints.append(found.fingerprint(runs_its_code=runs_its_code))
    assert (fingerprints[0] != fingerprints[1]) is matters


def test_the_shards_that_an_index_names_are_downloaded(tmp_path, monkeypatch):
    wanted = {"config.json": {}, "model.safetensors.index.json": index(SHARD), SHARD: ""}
    on_the_hub = wanted | {"pytorch_model.bin": "", "consolidated.safetensors": ""}
    listing = SimpleNamespace(siblings=[SimpleNamespace(rfilename=name) for name in on_the_hub])

    def download(repository, name, **options):
        write(tmp_path, {name: on_the_hub[name]})
        return tmp_path / name

    monkeypatch.setattr(checkpoint, "model_info", lambda *_, **options: listing)
    monkeypatch.setattr(checkpoint, "hf_hub_download", download)
    find_checkpoint("acme/tuned", None, weights=True)
    assert {path.name for path in tmp_path.iterdir()} == wanted.keys()
