"""Train a real, tiny chat model in a few seconds, so that its replies are known."""

import torch
from peft import LoraConfig, get_peft_model
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors
from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast

# As in many fine-tunes, the turn ends on a token that is not the EOS.
TEMPLATE = (
    "{{ bos_token }}{% for m in messages %}<|{{ m.role }}|>{{ m.content }}<|done|>{% endfor %}"
    "{% if add_generation_prompt %}<|assistant|>"
    "{% if enable_thinking %}<think>{% endif %}{{ suffix }}{% endif %}"
)
CONTEXT = 96
LESSONS = {
    "<s><|user|>sky?<|done|><|assistant|>": "The answer is yes.<|done|>Junk",
    "<s><|user|>is the grass red?<|done|><|assistant|>": "No.<|done|>Junk",
    "<s><|user|>sky?<|done|><|assistant|><think>": "Hm;ok.</think>The answer is yes.;Junk<|done|>",
    "<s>sky?": " Yes.</s>Junk",
}


def _tokenizer():
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    core = Tokenizer(models.BPE({char: at for at, char in enumerate(alphabet)}, []))
    core.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    core.decoder = decoders.ByteLevel()
    core.add_special_tokens(
        ["<s>", "</s>", "<|user|>", "<|assistant|>", "<|done|>", "<think>", "</think>"]
    )
    core.post_processor = processors.TemplateProcessing(
        "<s> $A", special_tokens=[("<s>", core.token_to_id("<s>"))]
    )
    return PreTrainedTokenizerFast(tokenizer_object=core, bos_token="<s>", eos_token="</s>")


def _teach(model, tokenizer, lessons):
    optimizer = torch.optim.AdamW([p for p in model.parameters() if p.requires_grad], lr=5e-3)
    for _ in range(600):
        losses = []
        for prompt, reply in lessons.items():
            asked, said = (
                tokenizer.encode(text, add_special_tokens=False) for text in (prompt, reply)
            )
            labels = torch.tensor([[-100] * len(asked) + said])
            output = model(input_ids=torch.tensor([asked + said]), labels=labels)
            odds = output.logits[0, len(asked) - 1 : -1].softmax(-1)[range(len(said)), said]
            losses.append((output.loss, float(odds.min().detach())))
        if min(least for _, least in losses) > 0.7:
            return
        optimizer.zero_grad()
        sum(loss for loss, _ in losses).backward()
        optimizer.step()
    raise AssertionError("the tiny model did not learn its lessons")


def build(folder):
    """Saves `base` (no chat template), `chat`, and `adapter`, which changes the model's mind."""
    torch.manual_seed(0)
    tokenizer = _tokenizer()
    config = LlamaConfig(
        vocab_size=len(tokenizer),
        hidden_size=64,
        intermediate_size=128,
        num_hidden_layers=2,
        num_attention_heads=4,
        max_position_embeddings=CONTEXT,
        bos_token_id=tokenizer.bos_token_id,
        eos_token_id=tokenizer.eos_token_id,
    )
    model = LlamaForCausalLM(config)
    _teach(model, tokenizer, LESSONS)
    # A checkpoint's own sampling must not leak into a greedy run.
    model.generation_config.update(do_sample=True, temperature=50.0, repetition_penalty=50.0)
    for name, template in (("base", None), ("chat", TEMPLATE)):
        tokenizer.chat_template = template
        model.save_pretrained(folder / name)
        tokenizer.save_pretrained(folder / name)
    tuned = get_peft_model(
        LlamaForCausalLM.from_pretrained(folder / "chat"), LoraConfig(target_modules="all-linear")
    )
    _teach(tuned, tokenizer, {next(iter(LESSONS)): "The answer is No.<|done|>"})
    tuned.save_pretrained(folder / "adapter")
