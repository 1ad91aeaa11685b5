"""Training examples for the two networks that verify open text."""

from pytest_llmgrade.grading.question import Question
from pytest_llmgrade.grading.verifier.features import features
from pytest_llmgrade.grading.verifier.mentions import Prose, mentions

from .fitting import Example
from .phrases import cases, drawn
from .splits import working_part

MATCHES = {"hidden": 0, "epochs": 15, "decay": 1e-3, "rarest": 60}
MENTIONS = {"hidden": 16, "epochs": 12, "decay": 2e-4, "rarest": 12}


def _examples(cases):
    """A case is a question, the targets, a reply and its label. Its first mention stands for it."""
    found = []
    for question, targets, text, is_right in cases:
        prose = Prose(text, Question(question))
        if places := mentions(prose, targets):
            found.append(Example([features(prose, places[0])], [[is_right]]))
    return found


def _labelled():
    rows = working_part("short_answers") + working_part("free_text")
    return [(row["question"], row["targets"], row["response"], row["label"]) for row in rows]


def matches(random):
    """What the people who labelled the replies took for the same answer."""
    return _examples(_labelled())


def mere_mentions(random):
    """Real replies seldom name the target without meaning it, so those cases are our own."""
    right = [case for case in _labelled() if case[3]]
    bare = [case for case in right if case[2] in case[1]]
    found = [(question * (random.random() < 0.8), *rest) for question, *rest in right * 2]
    for _ in range(8000):
        drawn_cases = random.sample(bare, 3)
        values = {slot: case[2] for slot, case in zip("abc", drawn_cases, strict=True)}
        role = random.choice(["right", "wrong", "wrong"])
        text = drawn(cases("open_text")[role], random, **values)
        either = "Is it {a} or {b}?".format(**values)
        question = random.choices([drawn_cases[0][0], "", either], (6, 2, 2))[0]
        found.append((question, [values["a"]], text, role == "right"))
    for entry in cases("replies_text"):
        replies = entry["replies"] * 4
        found += [(entry["question"], [entry["target"]], text, label) for label, text in replies]
    return _examples(found)
