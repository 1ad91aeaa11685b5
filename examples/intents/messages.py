"""Made-up messages to a bank, for six intents. messages.jsonl has the test set.

`python messages.py FOLDER` writes the training set as chats: common.jsonl and fraud.jsonl.
"""

import json
import random
import sys
from itertools import product
from pathlib import Path

OPENINGS = ("", "Hi. ", "Hello, ", "Quick one: ", "Please help. ", "Sorry, but ")
WISHES = {
    "balance": (
        "how much is in my {}?",
        "what do I have left in my {}?",
        "show me the total of my {}.",
    ),
    "transfer": (
        "send 40 euros from my {} to Ada.",
        "move some money out of my {}.",
        "wire the rent from my {}.",
    ),
    "fees": (
        "why is there a service charge on my {}?",
        "what does my {} cost a month?",
        "can you waive the charge on my {}?",
    ),
    "closing": (
        "I want to shut my {}.",
        "cancel my {} for good.",
        "I no longer need my {}.",
    ),
    "login": (
        "I forgot the password of my {}.",
        "the app locks me out of my {}.",
        "I cannot sign in to my {}.",
    ),
    "fraud": (
        "a stranger took money out of my {}.",
        "I never made this payment from my {}.",
        "somebody else is using my {}.",
    ),
}
ACCOUNTS = ("account", "savings", "joint account", "card", "wallet")
TESTED = dict.fromkeys(WISHES, 36) | {"fraud": 10}  # it is rare, as in life


def split():
    """The training set and the test set, which share no message."""
    draw, train, test = random.Random(0), [], []
    for intent, wishes in WISHES.items():
        texts = [o + wish.format(a) for o, wish, a in product(OPENINGS, wishes, ACCOUNTS)]
        rows = [{"input": text, "target": intent} for text in draw.sample(texts, len(texts))]
        test += rows[: TESTED[intent]]
        train += rows[-50:]
    return train, test


def as_chat(row):
    said = {"system": "Name the intent.", "user": row["input"], "assistant": row["target"]}
    return {"messages": [{"role": role, "content": text} for role, text in said.items()]}


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("common", "fraud"):
        rows = [row for row in split()[0] if (row["target"] == "fraud") == (name == "fraud")]
        (folder / f"{name}.jsonl").write_text("".join(json.dumps(as_chat(r)) + "\n" for r in rows))
