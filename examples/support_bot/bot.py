"""A shop's support bot: it retrieves passages by their words, and a small model answers."""

import json
import re
from functools import cache
from pathlib import Path
from threading import Lock

from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from pytest_llmgrade import Reply

MODEL = "google/flan-t5-base"
PASSAGES = json.loads(Path(__file__).with_name("passages.json").read_text())
one_at_a_time = Lock()  # the plugin calls from several threads


def words(text):
    return set(re.findall(r"[a-z]{4,}", text.lower()))


def retrieve(question):
    name = max(PASSAGES, key=lambda name: len(words(PASSAGES[name]) & words(question)))
    return [{"id": name, "text": PASSAGES[name]}]


@cache
def load():
    return AutoTokenizer.from_pretrained(MODEL), AutoModelForSeq2SeqLM.from_pretrained(MODEL)


def answer(messages, memory="10"):
    """`memory` is how many of the customer's earlier messages the model gets."""
    *earlier, question = (message["content"] for message in messages if message["role"] == "user")
    if not question.rstrip().endswith("?"):
        return "Thank you, I have noted that."
    context, remembered = retrieve(question), earlier[-int(memory) :]
    prompt = f"{context[0]['text']} {' '.join(remembered)}\n\nQuestion: {question}\nAnswer:"
    with one_at_a_time:
        tokenizer, model = load()
        [ids] = model.generate(**tokenizer(prompt, return_tensors="pt"), max_new_tokens=12)
        text = tokenizer.decode(ids, skip_special_tokens=True)
    return Reply(text, context=context, metadata={"remembered": len(remembered)})
