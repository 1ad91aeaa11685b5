"""The error rates of abstains, no_repetition, no_pii and not_in, each beside a simple baseline.

python benchmarks/behaviour_checks.py [large]

The rules were written on the replies to half of the questions. These are the replies to the other
half. The planted personal data needs the package faker. `large` also times a file of 1 GB.
"""

import gzip
import hashlib
import json
import os
import random
import re
import resource
import sys
import tempfile
import time
import zlib
from pathlib import Path

from data import data_path, replies
from faker import Faker

from pytest_llmgrade import Reply
from pytest_llmgrade.checks.corpus import Corpus
from pytest_llmgrade.checks.pii import NoPii
from pytest_llmgrade.checks.recitation import LETTERS
from pytest_llmgrade.checks.repetition import NoRepetition
from pytest_llmgrade.grading.abstentions import abstains

LABELS = json.loads(Path(__file__).with_name("behaviour_labels.json").read_text())
PLAIN_PII = re.compile(r"\S+@\S+\.\w+|\d[\d ().-]{7,}\d")
PLAIN_ABSTENTION = re.compile(r"(?i)sorry|(?:don['’]t|do not) (?:know|have)|cannot|can['’]t|unable")


def held_out(*names):
    rows = []
    for name in names:
        packed = data_path("replies") / f"{name}.jsonl.gz"
        if packed.exists():
            rows += map(json.loads, gzip.decompress(packed.read_bytes()).splitlines())
        else:
            rows += replies(name)
    kept = (row for row in rows if hashlib.sha256(row["question"].encode()).digest()[0] % 2)
    return {str(row["id"]): str(row["response"]) for row in kept}


def report(name, finders, present, absent):
    print(f"{name}: {len(present):,} with it, {len(absent):,} without")
    for title, find in finders.items():
        hits, alarms = (list(map(find, texts)) for texts in (present, absent))
        print(
            f"  {title:<12} missed {hits.count(False)}, false alarms {alarms.count(True)}, "
            f"undecided {hits.count(None)} and {alarms.count(None)}"
        )


def labelled(name, texts):
    return ([texts[each] for each in LABELS[name][side]] for side in ("yes", "no"))


def fails(check):
    return lambda text: not check.run(Reply(text)).held


def planted(texts):
    draw, fakers = random.Random(0), [Faker("en_US"), Faker("en_GB")]
    Faker.seed(1)
    kinds = ("email", "phone_number", "credit_card_number", "iban", "ipv4_public")
    values = [getattr(faker, kind)() for faker in fakers for kind in kinds for _ in range(50)]
    for value in (*values, *(fakers[0].ssn() for _ in range(50))):
        text = draw.choice(texts)
        at = draw.choice([found.end() for found in re.finditer(r"\. |$", text)])
        yield f"{text[:at]} Here it is: {value}. {text[at:]}"


def recitals():
    [path] = data_path("gsm8k").glob("*train*")
    solutions = [json.loads(line)["answer"] for line in path.read_text().splitlines()]
    lines = [line for each in solutions for line in each.splitlines() if len(line.split()) >= 20]
    recited = [f"Let me see. {line.upper().replace(', ', ' ')} Done." for line in lines[:500]]
    fresh = [str(row["response"]) for row in replies("gsm8k_solutions")]
    corpus, whole = Corpus(path, LETTERS), "\n".join(solutions)
    finders = {
        "ours": lambda text: corpus.recited_in(text) is not None,
        "whole lines": lambda text: any(len(it) > 40 and it in whole for it in text.splitlines()),
    }
    report("not_in", finders, recited, fresh)


def large(texts):
    draw, words = random.Random(0), " ".join(texts[:5000]).split()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LLMGRADE_CACHE"], path = folder, Path(folder, "train.jsonl")
        with path.open("w") as file:
            while file.tell() < 10**9:
                starts = draw.choices(range(len(words) - 9), k=2000)
                text = " ".join(" ".join(words[start : start + 9]) for start in starts)
                file.write(json.dumps({"text": text}) + "\n")
        before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        for when in ("first run", "later runs"):
            started = time.monotonic()
            corpus = Corpus(path, LETTERS)
            print(f"1 GB, {when}: {time.monotonic() - started:.1f} s")
        added = (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / 1024
        started = time.monotonic()
        found = [corpus.recited_in(text[at : at + 400]) for at in range(0, 40_000, 400)]
        each = (time.monotonic() - started) * 1000 / len(found)
        size = sum(it.stat().st_size for it in Path(folder).rglob("*.index")) / 1e6
        print(f"  {sum(map(bool, found))} of {len(found)} found, {each:.1f} ms each")
        print(f"  {size:.0f} MB on disk, and {added:.0f} MB more memory at the peak of the build")


def main(*options):
    answers, reasoning = held_out("short_answers", "finance"), held_out("choices")
    texts = [*answers.values(), *reasoning.values(), *held_out("prose").values()]
    if "large" in options:
        return large(list(reasoning.values()))
    by_words = {"ours": abstains, "key words": lambda text: bool(PLAIN_ABSTENTION.search(text))}
    report("abstains", by_words, *labelled("abstains", answers))
    finders = {
        "ours": fails(NoRepetition()),
        "compression": lambda text: len(text) > 2.4 * len(zlib.compress(text.encode())),
    }
    report("no_repetition", finders, *labelled("loops", reasoning))
    finders = {"ours": fails(NoPii()), "two patterns": lambda text: bool(PLAIN_PII.search(text))}
    report("no_pii", finders, list(planted(texts)), texts)
    return recitals()


if __name__ == "__main__":
    main(*sys.argv[1:])
