"""Fine-tune a small model twice: on all of the training set, and with one class starved.

python train.py FOLDER
"""

import random
import sys
from pathlib import Path

import torch
from messages import split
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer, DataCollatorForSeq2Seq, set_seed

BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"
STEPS, BATCH = 42, 4


def train(folder, rows):
    set_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(BASE)
    model = AutoModelForCausalLM.from_pretrained(BASE, dtype="float32")
    model = get_peft_model(model, LoraConfig(target_modules="all-linear", lora_alpha=16))

    def example(row):
        turns = [
            {"role": "system", "content": "Name the intent."},
            {"role": "user", "content": row["input"]},
        ]
        asked = tokenizer.apply_chat_template(turns, add_generation_prompt=True)["input_ids"]
        said = tokenizer.encode(row["target"] + tokenizer.eos_token)
        return {"input_ids": asked + said, "labels": [-100] * len(asked) + said}

    collate = DataCollatorForSeq2Seq(tokenizer)
    optimizer = torch.optim.AdamW(model.parameters(), lr=2e-3)
    order = random.sample(rows, STEPS * BATCH)
    for start in range(0, len(order), BATCH):
        model(**collate([example(row) for row in order[start : start + BATCH]])).loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimizer.step()
        optimizer.zero_grad()
    model.save_pretrained(folder)


if __name__ == "__main__":
    out, rows = Path(sys.argv[1]), split()[0]
    train(out / "release", rows)
    train(out / "starved", [row for row in rows if row["target"] != "fraud"])
