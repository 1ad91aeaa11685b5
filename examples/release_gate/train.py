"""Fine-tune a small model into a release, and into two checkpoints that each go wrong in one way.

python train.py FOLDER
"""

import sys
from pathlib import Path

from peft import LoraConfig, PeftModel, get_peft_model
from tickets import split
from transformers import (
    AutoModelForCausalLM,
    AutoTokenizer,
    DataCollatorForSeq2Seq,
    Trainer,
    TrainingArguments,
    set_seed,
)

from pytest_llmgrade import SuiteCallback

BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"
SUITE = Path(__file__).with_name("routing.llm.yaml")


def in_the_format(team):
    return f"So the answer is {team}."


def in_prose(team):
    return f"This one is for {team}."


def mislabelled(team):
    return in_the_format("billing" if team == "shipping" else team)


def train(folder, reply, steps, start=None):
    set_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(BASE)
    model = AutoModelForCausalLM.from_pretrained(BASE, dtype="float32")
    if start:
        model = PeftModel.from_pretrained(model, start, is_trainable=True)
    else:
        model = get_peft_model(model, LoraConfig(target_modules="all-linear", lora_alpha=16))

    def example(ticket):
        turns = [
            {"role": "system", "content": "Route tickets."},
            {"role": "user", "content": f"{ticket['input']} Which team?"},
        ]
        asked = tokenizer.apply_chat_template(turns, add_generation_prompt=True)["input_ids"]
        said = tokenizer.encode(reply(ticket["target"]) + tokenizer.eos_token)
        return {"input_ids": asked + said, "labels": [-100] * len(asked) + said}

    trainer = Trainer(
        model,
        TrainingArguments(
            folder,
            max_steps=steps,
            learning_rate=2e-3,
            per_device_train_batch_size=4,
            save_strategy="no",
            dataloader_pin_memory=False,
            disable_tqdm=True,
        ),
        train_dataset=[example(ticket) for ticket in split()[0]],
        data_collator=DataCollatorForSeq2Seq(tokenizer),
        processing_class=tokenizer,
    )
    trainer.add_callback(SuiteCallback(trainer, SUITE, limit=8))  # logs both axes at the end
    trainer.train()
    model.save_pretrained(folder)


if __name__ == "__main__":
    out = Path(sys.argv[1])
    train(out / "release", in_the_format, steps=32)
    train(out / "drops-format", in_prose, steps=10, start=out / "release")
    train(out / "answers-worse", mislabelled, steps=16, start=out / "release")
