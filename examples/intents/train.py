"""Fine-tune a small model on files of chats.

python train.py CHECKPOINT FILE...
"""

import json
import random
import sys
from pathlib import Path

import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer, DataCollatorForSeq2Seq, set_seed

BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"
STEPS, BATCH = 60, 4


def train(folder, rows):
    set_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(BASE)
    model = AutoModelForCausalLM.from_pretrained(BASE, dtype="float32")
    model = get_peft_model(model, LoraConfig(target_modules="all-linear", lora_alpha=16))

    def example(row):
        *turns, reply = row["messages"]
        asked = tokenizer.apply_chat_template(turns, add_generation_prompt=True)["input_ids"]
        said = tokenizer.encode(reply["content"] + tokenizer.eos_token)
        return {"input_ids": asked + said, "labels": [-100] * len(asked) + said}

    collate = DataCollatorForSeq2Seq(tokenizer)
    optimizer = torch.optim.AdamW(model.parameters(), lr=2e-3)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, STEPS)
    order = random.sample(rows, STEPS * BATCH)
    for start in range(0, len(order), BATCH):
        model(**collate([example(row) for row in order[start : start + BATCH]])).loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    model.save_pretrained(folder)


if __name__ == "__main__":
    lines = [line for name in sys.argv[2:] for line in Path(name).read_text().splitlines()]
    train(sys.argv[1], list(map(json.loads, lines)))
