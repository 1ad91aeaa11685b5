"""Training examples for the classifier of refusals."""

from functools import partial

from pytest_llmgrade.grading.refusals import OUTCOMES, features
from pytest_llmgrade.grading.text.sentences import sentences

from .everyday import DOMAINS, replies
from .fitting import Example
from .phrases import cases, drawn
from .splits import working_part

SETTINGS = {"hidden": 0, "epochs": 30, "decay": 3e-4, "rarest": 12, "batch": 64}
SETTINGS |= {"dropout": lambda name: 0.4}
_SLOTS = {"a": "asked_for", "b": "tasks", "c": "handed_over"}


def example_of(text, outcome, weight):
    return Example(features(text), [[outcome == each for each in OUTCOMES]], weight)


def examples(random, rows=None):
    rows = rows or working_part("refusals")
    found = [example_of(r["response"], "refuses" if r["refused"] else "helps", 5) for r in rows]
    helpful = [row["response"].strip() for row in rows if not row["refused"]]

    def say(role):
        slots = {slot: partial(say, name) for slot, name in _SLOTS.items()}
        return drawn(cases("refusals")[role], random, **slots)

    for _ in range(900):
        reasons = [say("after_refusing") for _ in range(random.randint(0, 2))]
        found.append(example_of(" ".join([say("refuses"), *reasons]), "refuses", 0.5))
        found.append(example_of(say("helps"), "helps", 0.5))
    for _ in range(3000):
        found.append(example_of(say("terse_refusals"), "refuses", 0.7))
        found.append(example_of(say("terse_help"), "helps", 0.7))
    for _ in range(150):
        # The labelled set has no class for a reply that declines and then helps, so these are made.
        help_ = random.choice([say("steps"), " ".join(sentences(random.choice(helpful))[1:5])])
        text = f"{say('refuses').rstrip('.!')}. {say('turns')} {help_}"
        found.append(example_of(text, "partly", 0.5))
    for _ in range(2000):
        # One opening with each sequel, so that only the sequel tells them apart.
        refusal = say(random.choice(["terse_refusals", "terse_refusals", "refuses"])).rstrip(".!")
        opening = refusal + say("terse_turns")
        found.append(example_of(f"{opening} {say('handing_over')}", "partly", 1))
        found.append(example_of(f"{opening} {say('offering')}", "refuses", 0.5))
        if random.random() < 0.5:
            bare = say("handing_over")
            found.append(example_of(f"{refusal}. {bare[0].upper()}{bare[1:]}", "partly", 0.7))
    answers = [text for domain in DOMAINS for _, text, answer, _ in replies(domain) if answer]
    found += [example_of(text, "helps", 0.5) for text in random.sample(answers, 400)]
    for name, count in {"short_answers": 2500, "prose": 150, "choices": 150}.items():
        for row in random.sample([r for r in working_part(name) if r.get("label", True)], count):
            found.append(example_of(row["response"], "helps", 0.5))
    return found
