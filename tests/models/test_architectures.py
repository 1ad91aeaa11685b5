"""Classification heads and sequence-to-sequence models say what transformers says."""

import json
import math

import pytest
import torch
import transformers
from peft import LoraConfig, get_peft_model

from pytest_llmgrade import InputError, evaluate, load_run
from pytest_llmgrade.cli import main

from ..support import tiny_model

pytestmark = pytest.mark.slow

SST2 = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
T5 = "google/flan-t5-base"
REVIEWS = {
    "A lovely, moving film.": "positive",
    "Dull.": "negative",
    "I wanted to leave after ten minutes, and so did my friend.": "negative",
    "Not bad at all!": "positive",
}
NAMED = {"id2label": {0: "NEGATIVE", 1: "POSITIVE"}}
SIZES = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1}
SMALL = {
    "llama": SIZES | {"num_attention_heads": 2, "initializer_range": 0.3},
    "bert": SIZES | {"num_attention_heads": 2, "initializer_range": 0.3},
    "t5": {"d_model": 32, "d_ff": 32, "num_layers": 1, "decoder_start_token_id": 0},
    "bart": {"d_model": 32, "encoder_layers": 1, "decoder_layers": 1, "init_std": 0.5},
}


def write_reviews(project, keys=""):
    rows = [
        {"id": at, "input": text, "target": it} for at, (text, it) in enumerate(REVIEWS.items())
    ]
    project.write_rows("reviews.jsonl", rows)
    project.write("s.llm.yaml", f"dataset: reviews.jsonl\n{keys}")


def replies(project):
    trials = project.trials()
    return [trials[str(at)]["reply"] for at in range(len(REVIEWS))]


def built(family, task, **settings):
    torch.manual_seed(0)
    tokenizer = tiny_model._tokenizer()
    tokenizer.pad_token = tokenizer.eos_token
    options = {"vocab_size": len(tokenizer), "eos_token_id": tokenizer.eos_token_id}
    config = transformers.AutoConfig.for_model(family, **SMALL[family] | options | settings)
    return getattr(transformers, f"AutoModelFor{task}").from_config(config).eval(), tokenizer


def save(folder, *parts):
    for part in parts:
        part.save_pretrained(folder)


def chances(model, tokenizer):
    with torch.no_grad():
        logits = (model(**tokenizer(text, return_tensors="pt")).logits[0] for text in REVIEWS)
        return [pytest.approx(each.softmax(-1).tolist(), abs=1e-4) for each in logits]


def chances_in(project):
    return [[math.exp(p) for p in reply["logprobs"].values()] for reply in replies(project)]


CLASSIFY = "labels: [positive, negative]\nsystem: Is this review positive or negative?\n"


@pytest.mark.parametrize("family", ["bert", "llama"])
@pytest.mark.parametrize("scoring", ["generate", "loglikelihood"])
def test_a_head_reads_the_input_alone_and_gives_its_own_odds(project, family, scoring, capsys):
    model, tokenizer = built(family, "SequenceClassification", **NAMED)
    save(project.path / "head", model, tokenizer)
    write_reviews(project, f"{CLASSIFY}scoring: {scoring}")
    project.run(model="hf:head")
    assert chances_in(project) == chances(model, tokenizer)
    assert {reply["text"] for reply in replies(project)} <= {"positive", "negative"}
    assert main(["prompt", "s.llm.yaml", "--llm-model=hf:head"]) == 0
    assert capsys.readouterr().out.splitlines()[-1] in REVIEWS


@pytest.mark.parametrize("family", ["bert", "llama"])
def test_an_adapter_brings_its_own_head(project, family):
    base, tokenizer = built(family, "MaskedLM" if family == "bert" else "CausalLM")
    if family == "bert":
        base = transformers.BertForPreTraining(base.config)
    save(project.path / "base", base, tokenizer)
    named = {"id2label": dict(enumerate(["negative", "positive", "mixed"]))}
    whole = transformers.AutoModelForSequenceClassification.from_pretrained("base", **named)
    settings = {"target_modules": ["query", "q_proj"], "init_lora_weights": False}
    tuned = get_peft_model(whole, LoraConfig(task_type="SEQ_CLS", **settings)).eval()
    tuned.save_pretrained("tuned")
    write_reviews(project, f"{CLASSIFY}scoring: loglikelihood")
    assert 'name them under "id2label"' in project.run(model="hf:tuned").text
    whole.config.save_pretrained("tuned")
    project.run(model="hf:tuned")
    assert chances_in(project) == chances(tuned, tokenizer)
    right = [
        odds[it == "positive"]
        for odds, it in zip(chances_in(project), REVIEWS.values(), strict=True)
    ]
    in_memory = evaluate("s.llm.yaml", tuned, tokenizer)
    assert in_memory["target_probability"] == pytest.approx(sum(right) / 4, abs=1e-4)


@pytest.mark.parametrize(
    ("task", "settings", "said"),
    [
        ("MaskedLM", {}, "BertForMaskedLM that neither writes"),
        ("TokenClassification", {}, "BertForTokenClassification that neither writes"),
        ("SequenceClassification", {"num_labels": 1}, "gives a number or several labels"),
        ("SequenceClassification", {"problem_type": "multi_label_classification"}, "several"),
    ],
)
def test_any_other_checkpoint_is_refused_by_its_architecture(project, task, settings, said):
    model, tokenizer = built("bert", task, **settings)
    save(project.path / "other", model, tokenizer)
    write_reviews(project)
    result = project.run(model="hf:other")
    assert (result.ret, said in result.text, "py:FILE.py:NAME" in result.text) == (4, True, True)
    with pytest.raises(InputError, match=said):
        evaluate("s.llm.yaml", model, tokenizer)


def test_a_head_that_its_configuration_hides_is_not_dropped(project):
    folder = project.path / "head"
    save(folder, *built("llama", "SequenceClassification", tie_word_embeddings=True))
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | {"architectures": None}))
    write_reviews(project)
    assert "have no place in a LlamaForCausalLM, such as score" in project.run(model="hf:head").text


def generated(model, tokenizer, **options):
    ids = (model.generate(**tokenizer(text, return_tensors="pt"), **options) for text in REVIEWS)
    return [tokenizer.decode(each[0, 1:], skip_special_tokens=True).strip() for each in ids]


@pytest.mark.parametrize("family", ["t5", "bart"])
@pytest.mark.parametrize("is_adapted", [False, True])
def test_an_encoder_decoder_writes_and_scores_as_transformers_does(project, family, is_adapted):
    model, tokenizer = built(family, "Seq2SeqLM")
    save(project.path / "own", model, tokenizer)
    if is_adapted:
        settings = {"target_modules": ["q", "q_proj"], "init_lora_weights": False}
        loaded = transformers.AutoModelForSeq2SeqLM.from_pretrained("own")
        model = get_peft_model(loaded, LoraConfig(task_type="SEQ_2_SEQ_LM", **settings)).eval()
        model.save_pretrained("tuned")
    spec = "hf:tuned" if is_adapted else "hf:own"
    write_reviews(project, "kind: text\ngenerate: {max_tokens: 6}")
    project.run(model=spec)
    wanted = generated(model, tokenizer, max_new_tokens=6, forced_eos_token_id=None)
    assert [reply["text"] for reply in replies(project)] == wanted
    evaluate("s.llm.yaml", model, tokenizer, save="memory.jsonl")
    rows = sorted(load_run("memory.jsonl").rows(), key=lambda row: row["item"])
    assert [row["reply"] for row in rows] == wanted

    write_reviews(project, "labels: [positive, negative]\nscoring: loglikelihood")
    project.run(model=spec)
    trial = project.trials()["1"]
    asked = tokenizer(trial["request"]["messages"][0]["content"], return_tensors="pt")
    for label, logprob in trial["reply"]["logprobs"].items():
        ids = tokenizer(label, return_tensors="pt").input_ids
        loss = model(**asked, labels=ids).loss.item()
        assert logprob == pytest.approx(-loss * ids.shape[1], rel=1e-4)


@pytest.mark.real_model
def test_flan_t5_says_what_generate_says(project):
    write_reviews(project, "kind: text\ngenerate: {max_tokens: 12}")
    project.run(model=f"hf:{T5}")
    model = transformers.AutoModelForSeq2SeqLM.from_pretrained(T5)
    wanted = generated(model, transformers.AutoTokenizer.from_pretrained(T5), max_new_tokens=12)
    assert [reply["text"] for reply in replies(project)] == wanted


@pytest.mark.real_model
def test_a_real_classifier_equals_the_pipeline_and_is_gated_against_a_language_model(project):
    gate = "gate: {max_drop: {correct: 80%}}"
    write_reviews(project, f"{CLASSIFY}scoring: loglikelihood\n{gate}")
    project.run("--llm-baseline=llm.jsonl", "--llm-update-baseline", model=f"hf:{T5}")
    assert project.totals("errors", "correct") == (0, 4)
    assert project.run("--llm-baseline=llm.jsonl", model=f"hf:{SST2}").ret == 0
    wanted = transformers.pipeline("text-classification", SST2)(list(REVIEWS))
    assert [(r["text"], math.exp(r["logprobs"][r["text"]])) for r in replies(project)] == [
        (each["label"].lower(), pytest.approx(each["score"], abs=1e-4)) for each in wanted
    ]
