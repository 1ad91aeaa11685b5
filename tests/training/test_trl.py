"""TRL's own trainers take the exports and the rewards as they are."""

import pytest

from pytest_llmgrade import rewards
from pytest_llmgrade.cli import main

from ..support.bank import Bank, messages

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
QUICK = {"use_cpu": True, "bf16": False, "report_to": [], "save_strategy": "no", "logging_steps": 1}

pytestmark = pytest.mark.real_model


@pytest.mark.parametrize(("form", "method"), [("chat", "SFT"), ("preference", "DPO")])
def test_a_trainer_loads_an_export_unchanged(project, form, method):
    import datasets
    import peft
    import trl

    bank = Bank(project, messages(8))
    bank.release()
    bank.candidate("new", lambda row: True)
    options = "--baseline=base.jsonl", "--lost", f"--format={form}", "--output=data.jsonl"
    assert main(["export", "new.jsonl", *options]) == 0

    trainer = getattr(trl, f"{method}Trainer")(
        MODEL,
        args=getattr(trl, f"{method}Config")("out", max_steps=1, **QUICK),
        train_dataset=datasets.load_dataset("json", data_files="data.jsonl", split="train"),
        peft_config=peft.LoraConfig(),
    )

    assert trainer.train().training_loss > 0
    assert len(trainer.train_dataset) == 4


def test_grpo_takes_steps_on_both_rewards(project):
    import datasets
    import peft
    import trl

    rows = [
        {"prompt": [{"role": "user", "content": f"What is {n} + 1?"}], "target": n + 1}
        for n in range(2)
    ]
    sizes = {"num_generations": 4, "per_device_train_batch_size": 8, "max_completion_length": 16}
    trainer = trl.GRPOTrainer(
        MODEL,
        reward_funcs=list(rewards("answer_is", max_tokens=16)),
        args=trl.GRPOConfig("out", max_steps=3, **sizes, **QUICK),
        train_dataset=datasets.Dataset.from_list(rows),
        peft_config=peft.LoraConfig(),
    )

    trainer.train()

    steps = trainer.state.log_history[:3]
    assert all(0 <= step["rewards/submitted/mean"] <= 1 for step in steps)
    assert any(0 < step["rewards/correct/mean"] < 1 and step["grad_norm"] > 0 for step in steps)
