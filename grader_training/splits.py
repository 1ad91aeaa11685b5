"""Split each set of replies into a part to work on and a test part, by question and by family.

Nothing is trained or tuned on a test part, and its misses are not read.
"""

import gzip
import hashlib
import json
import re
from functools import cache

from benchmarks.data import DATA, data_path

# These have no licence that allows training, so more of them can be spared for the test.
MEASURED_ONLY = ("closed", "languages", "chosen_options", "free_form", "unlabelled", "finance")
# Nothing is trained on these either: they are too small to do without as a measure.
MEASURED_ONLY += ("everyday", "hard_math")
# Every reply of these model families is in the test part, whatever its question.
TEST_FAMILIES = {
    "prose": "/(?:Mistral|Mixtral|deepseek|DeepSeek)",
    "choices": "/(?:Mixtral|mathstral|DeepSeek|jamba)",
    "short_answers": "/gpt35$",
    "free_text": "/gpt35$",
    "refusals": "^gpt4/",
    "languages": "/gemma",
    "closed": "/(?:gemma|Yi)",
    "unlabelled": "/(?:gemma|Yi)",
    "free_form": "/deepseek",
    "gsm8k_solutions": "/6b_verification$",
}


@cache
def all_rows(name):
    zipped = (DATA / f"replies/{name}.jsonl.gz").exists()
    path = data_path(f"replies/{name}.jsonl{'.gz' * zipped}")
    with (gzip.open if zipped else open)(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def place(question):
    """A number from 0 to 1 that is the same for a question in every set."""
    key = re.sub(r"\W", "", question.lower())
    return int(hashlib.sha256(key.encode()).hexdigest()[:8], 16) / 16**8


def is_new_question(name, row):
    # Translations of one question stay together, and some refusals come without their prompt.
    by_number = name in ("languages", "refusals")
    question = row["id"].rpartition("/")[2] if by_number else row["question"]
    return place(question or row["response"]) < (0.4 if name in MEASURED_ONLY else 0.2)


def is_new_family(name, row):
    return name in TEST_FAMILIES and re.search(TEST_FAMILIES[name], row["id"]) is not None


def is_test(name, row):
    return is_new_question(name, row) or is_new_family(name, row)


def working_part(name):
    return [row for row in all_rows(name) if not is_test(name, row)]


def test_part(name):
    return [row for row in all_rows(name) if is_test(name, row)]
