"""Training examples for the verifier of open text."""

from pytest_llmgrade.grading.question import Question
from pytest_llmgrade.grading.verifier import Prose, features, mentions

from .fitting import Example
from .phrases import cases, drawn
from .splits import working_part

SETTINGS = {"hidden": 12, "epochs": 12, "decay": 2e-4, "rarest": 10}


def example_of(question, targets, text, is_right):
    prose = Prose(text, Question(question))
    found = [features(prose, mention) for mention in mentions(prose, targets)]
    # To call a wrong answer right is the worse fault.
    return Example(found, [[is_right] * len(found)], 1.0 if is_right else 1.5) if found else None


def examples(random):
    rows = working_part("short_answers") + working_part("free_text")
    found = [example_of(r["question"], r["targets"], r["response"], r["label"]) for r in rows]
    # Many suites' questions share no word with their replies, and some have none.
    found += [example_of("", r["targets"], r["response"], r["label"]) for r in rows[::4]]
    bare = [r for r in rows if r["label"] and r["response"] in r["targets"]]
    for _ in range(9000):
        row, *others = random.sample(bare, 3)
        values = dict(zip("abc", (each["response"] for each in (row, *others)), strict=True))
        role = random.choice(["right", "wrong"])
        text = drawn(cases("open_text")[role], random, **values)
        found.append(example_of(row["question"] * (random.random() < 0.75), [values["a"]], text, role == "right"))
    for entry in cases("replies_text"):
        for is_right, text in entry["replies"] * 4:
            found.append(example_of(entry["question"], [entry["target"]], text, is_right))
    return list(filter(None, found))
