"""An adapter is wholly applied, or refused. The base model is never scored in its place."""

import json
import shutil

import peft
import pytest
import torch
import transformers
from safetensors.torch import load_file, save_file

from pytest_llmgrade import evaluate

from ..support.project import json_lines
from .test_rolling_batch import SMALL

pytestmark = pytest.mark.slow

PROMPTS = ["sky?", "is the grass red, or is it green?"]
CAUSAL = {"task_type": "CAUSAL_LM"}
LAYERS = CAUSAL | {"target_modules": ["q_proj", "v_proj"]}
VISION = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "depth": 1}
VISION |= {"num_attention_heads": 2, "num_heads": 2, "out_hidden_size": 32, "head_dim": 8}


@pytest.fixture
def tokenizer(tiny_models, project):
    suite = {"generate": {"max_tokens": 8}, "items": [{"input": p, "target": 1} for p in PROMPTS]}
    project.write("s.llm.yaml", json.dumps(suite))
    return transformers.AutoTokenizer.from_pretrained(tiny_models / "base")


def saved(family, tokenizer):
    """A random model, in the folder `base`."""
    torch.manual_seed(0)
    text = SMALL | {"vocab_size": len(tokenizer), "pad_token_id": 0}
    model_class, settings = transformers.AutoModelForCausalLM, text
    if family != "llama":
        if family.startswith("qwen"):
            text["rope_parameters"] = {"rope_type": "default", "mrope_section": [1, 1, 2]}
        if family == "qwen3_5":
            text["layer_types"] = ["full_attention"] * 2
        if family == "mistral3":
            text["model_type"] = "mistral"
        model_class = transformers.AutoModelForImageTextToText
        settings = {
            "text_config": text,
            "vision_config": dict(VISION),
            "tie_word_embeddings": False,
        }
    config = transformers.AutoConfig.for_model(family, **settings)
    model_class.from_config(config).save_pretrained("base")
    tokenizer.save_pretrained("base")
    return model_class.from_pretrained("base")


def tuned(model, config):
    """With a random adapter, in the folder `adapter`."""
    adapted = peft.get_peft_model(model, config)
    for weights in filter(lambda each: each.requires_grad, adapted.parameters()):
        torch.nn.init.normal_(weights)
    adapted.save_pretrained("adapter")
    return adapted.eval()


def generated(model, tokenizer):
    def reply(prompt):
        inputs = tokenizer(prompt, return_tensors="pt")
        ids = model.generate(**inputs, max_new_tokens=8, eos_token_id=tokenizer.eos_token_id)
        return tokenizer.decode(ids[0, inputs.input_ids.shape[1] :], skip_special_tokens=True)

    return [reply(prompt).strip() for prompt in PROMPTS]


def scored(record, *model):
    evaluate("s.llm.yaml", *model, save=record)
    trials = [line for line in json_lines(record) if line["type"] == "trial"]
    replies = (line["reply"] for line in sorted(trials, key=lambda line: len(line["input"])))
    return [reply.get("thinking", "") + reply["text"] for reply in replies]


@pytest.mark.filterwarnings("ignore::UserWarning:peft")
@pytest.mark.parametrize(
    "config",
    [
        peft.LoraConfig(**LAYERS, use_dora=True, modules_to_save=["lm_head"]),
        peft.LoraConfig(**LAYERS, alora_invocation_tokens=[ord("?") - ord("!")]),
        peft.IA3Config(**LAYERS, feedforward_modules=[]),
        peft.PrefixTuningConfig(**CAUSAL, num_virtual_tokens=6),
        peft.PromptTuningConfig(**CAUSAL, num_virtual_tokens=6),
        peft.PromptEncoderConfig(**CAUSAL, num_virtual_tokens=6, encoder_hidden_size=8),
    ],
    ids=["dora", "activated_lora", "ia3", "prefix", "prompt", "p_tuning"],
)
def test_an_adapter_of_any_type_says_what_generate_says(tokenizer, config):
    untuned = generated(model := saved("llama", tokenizer), tokenizer)
    wanted = generated(model := tuned(model, config), tokenizer)
    assert scored("1.jsonl", "hf:adapter") == scored("2.jsonl", model, tokenizer) == wanted
    assert generated(model, tokenizer) == wanted != untuned


@pytest.mark.parametrize("family", ["gemma3", "mistral3", "qwen2_5_vl", "qwen3_vl", "qwen3_5"])
def test_a_multimodal_checkpoint_and_its_adapter_load_for_text(tokenizer, family):
    untuned = generated(model := saved(family, tokenizer), tokenizer)
    assert scored("0.jsonl", "hf:base") == untuned
    wanted = generated(model := tuned(model, peft.LoraConfig(**LAYERS)), tokenizer)
    assert scored("1.jsonl", "hf:adapter") == scored("2.jsonl", model, tokenizer) == wanted
    assert wanted != untuned


@pytest.mark.parametrize(
    ("edit", "key"),
    [
        (lambda key: key.replace(".layers.", ".blocks."), "layers.0.self_attn.q_proj.lora_A"),
        (lambda key: key.replace("layers.1.mlp.up", "layers.9.mlp.up"), "layers.1.mlp.up_proj"),
    ],
)
def test_an_adapter_whose_keys_do_not_match_is_refused(project, tiny_models, edit, key):
    project.numbered_suite(1)
    path = (
        shutil.copytree(tiny_models / "adapter", project.path / "a") / "adapter_model.safetensors"
    )
    save_file({edit(name): tensor for name, tensor in load_file(path).items()}, path)
    result = project.run(model="hf:a")
    assert result.ret != 0
    assert (key in result.text, "that it was trained on" in result.text) == (True, True)
