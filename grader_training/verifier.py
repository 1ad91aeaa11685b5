"""Training examples for the two networks that verify open text."""

from pytest_llmgrade.grading.kinds.registry import kind_of
from pytest_llmgrade.grading.question import Question
from pytest_llmgrade.grading.values.phrases import phrase_terms
from pytest_llmgrade.grading.verifier.features import contenders, features, rivals
from pytest_llmgrade.grading.verifier.mentions import Prose, mentions

from . import everyday
from .fitting import Example
from .phrases import cases, drawn
from .splits import working_part

MATCHES = {"hidden": 0, "epochs": 15, "decay": 1e-3, "rarest": 60}
MENTIONS = {"hidden": 24, "epochs": 12, "decay": 3e-4, "rarest": 12}
MENTIONS |= {"dropout": lambda name: 0.2}


_UNKNOWN = object()  # a wrong reply's own answer


def _matches(question, targets, text, is_right):
    """The first mention stands for the reply."""
    prose = Prose(text, Question(question))
    places = mentions(prose, targets)
    return [Example([features(prose, first, places)], [[is_right]]) for first in places[:1]]


def _contests(question, targets, text, is_right, answer=_UNKNOWN):
    """Each mention beside its rivals. `answer` is what a wrong reply gives instead, or None."""
    prose = Prose(text, Question(question))
    places = mentions(prose, targets)
    given = set(phrase_terms(answer)) if isinstance(answer, str) else set()
    found = []
    # Of a right reply, it is not known which mention is the answer. Of a wrong one, none is.
    for mention in places[:1] if is_right else places[:2]:
        others = rivals(prose, mention, places)
        are_right = [
            not is_right and (answer is _UNKNOWN or not given.isdisjoint(prose.keys[start:end]))
            for start, end in others
        ]
        ranked = contenders(prose, mention, features(prose, mention, places), others)
        found.append(Example(ranked, [[is_right, *are_right]]))
    return found


def everyday_mentions(domain, random):
    found = []
    for row in everyday.labelled(domain):
        kind = row["kind"] or kind_of(row["target"], Question(row["question"]))
        if kind in ("text", "id", "date"):
            case = row["question"], [row["target"]], row["response"], row["label"], row["answer"]
            found += _contests(*case)
    return found * 3


def _labelled():
    rows = working_part("short_answers") + working_part("free_text")
    return [(row["question"], row["targets"], row["response"], row["label"]) for row in rows]


def matches(random):
    """What the people who labelled the replies took for the same answer."""
    return [example for case in _labelled() for example in _matches(*case)]


def mere_mentions(random):
    """Real replies seldom name the target without meaning it, so those cases are our own."""
    right = [case for case in _labelled() if case[3]]
    bare = [case for case in right if case[2] in case[1]]
    found = [("", *rest) for _, *rest in right[::3]]  # a user need not give the question
    for _ in range(5000):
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
    real = [example for case in right for example in _contests(*case)]
    return real * 2 + [example for case in found for example in _contests(*case)]
