"""Replies put together from our own sentences and real working, so that their answer is known."""

import json
import re
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from pytest_llmgrade.grading.languages import language_named
from pytest_llmgrade.grading.question import Question
from pytest_llmgrade.grading.text.sentences import sentences
from pytest_llmgrade.grading.values.dates import MONTHS

from .phrases import cases, drawn
from .real_replies import choices

HEDGE = object()  # the label of a reply that offers several answers

_LABELS = (
    ("positive", "negative", "neutral"),
    ("refund", "partial_refund", "billing", "shipping", "card_not_working"),
    ("spam", "ham", "phishing"),
    ("sports", "politics", "science and technology", "business"),
    ("toxic", "non-toxic", "needs review"),
)
_NAMES = ("Oslo", "Marie Curie", "iron", "Lake Tana", "the liver", "Hamlet", "tin", "Peru", "oak")
_FORMULAS = (
    r"\frac{3}{4}",
    r"2\sqrt{5}",
    r"4\pi",
    "x^2 - 1",
    "(3, 4)",
    "[1, 5)",
    "3 + 2i",
    "1 < x < 5",
)
_CLAIMS = (("57", "a square number"), ("Ines", "telling the truth"), ("the plan", "legal"))
_TRUTHS = (("yes", "no"), ("Yes", "No"), ("True", "False"), ("true", "false"), ("valid", "invalid"))
_FAMILIES = {"math": "number", "date": "value", "id": "value", "month": "value"}
_FAMILIES |= dict.fromkeys(("set", "list", "json"), "structure")


class Made(NamedTuple):
    kind: str
    question: Question
    text: str
    strict: Any  # the answer as text, HEDGE, or None
    lenient: Any
    truncated: bool = False


@dataclass
class Topic:
    """A question, the answer that a reply is to give, two others, and working that leads there."""

    kind: str
    question: Question
    values: list[str]
    working: str = ""


@cache
def _some_sentences():
    """Real sentences of explanation that name no option and no number."""
    found = {each for known in choices() for each in sentences(known.working)}
    is_plain = re.compile(r"[A-Z][a-z ,'-]{30,200}\.").fullmatch
    return sorted(each for each in found if is_plain(each) and "answer" not in each)


def topic_of(known, random):
    answer, question = known.answer, known.question
    if known.kind == "choice":
        others = [letter for letter in question.options if letter != answer]
    elif known.kind == "boolean":
        pair = next(pair for pair in _TRUTHS if answer in pair or answer.lower() in pair)
        others = [word for word in pair if word.lower() != answer.lower()]
    else:
        others = sorted(
            {*re.findall(r"(?<![\d.,])\d+(?![\d.,])", known.text), "7", "30"} - {answer}
        )
    values = [answer, *random.sample(others * 2 if len(others) < 2 else others, 2)]
    return Topic(known.kind, question, values, known.working)


def invented_topic(random):
    kind = random.choice(
        [
            *["label", "number", "text"] * 3,
            *["id", "date", "set", "json", "math", "boolean"] * 2,
            "month",
        ]
    )
    asked = random.choice(["", "Which one is it?", "What is the right one here?"])
    question = Question(asked)
    if kind == "label":
        question = Question(asked, labels=random.choice(_LABELS))
    elif kind == "set" and random.random() < 0.4:
        question = Question("Select all that apply.", _NAMES[:6])
    elif kind == "number":
        question = Question(random.choice([asked, "A box has 6 rows of 8. How many are there?"]))
    values = []
    while len(values) < 3:
        value = _invented_value(kind, question, random)
        values += [value] * (value not in values)
    if kind == "number" and random.random() < 0.15:  # the answer may be a number that was given
        question = Question(f"Is it {values[0]} or {values[1]}?")
    if kind == "boolean":
        values = random.sample(random.choice(_TRUTHS), 2)
    return Topic(kind, question, [*values, values[1]][:3])


def _invented_value(kind, question, random):
    number, pick = random.randint(9, 999), random.choice
    if kind == "number":
        spelt = pick(["twelve", "forty-one", "three", "one", "two hundred", "4.5e-7", "2 million"])
        return pick([*[str(number)] * 4, f"{number / 8}", f"-{number}", f"{number}/1009", spelt])
    if kind == "set":
        pool = question.options or pick(
            [_NAMES, ("TK-104", "TK-277", "TK-310", "TK-459", "TK-560")]
        )
        return ", ".join(sorted(random.sample(list(pool), random.randint(2, 3))))
    day, month = random.randint(13, 28), pick(MONTHS)
    return {
        "label": pick(question.labels or [""]),
        "text": pick([*_NAMES, " ".join(random.sample(_NAMES, 6)).lower(), ") ] >"]),
        "math": pick(_FORMULAS),
        "month": month,
        "date": pick([f"{day} {month} 2021", f"{month} {day}, 1998", f"2024-03-{day}"]),
        "id": pick([f"TK-{number}", f"005Wt{number}NJ", f"ord_{number}"]),
        "json": json.dumps({"name": pick(_NAMES), "count": number}),
    }.get(kind, str(number))


def written(value, topic, random, *, plainly=False):
    """A value in one of the ways in which models write it."""
    pick, forms = random.choice, [value]
    if topic.kind == "choice":
        text = topic.question.options[value].rstrip(".")
        forms = [value, f"({value})", f"({value})", f"option {value}", f"Option ({value})"]
        forms += [f"({value}) {text}", f"{value}. {text}", f"{value}) {text}", f"{value}: {text}"]
        forms += [text] * (4 < len(text) < 60) * 2
    elif topic.kind == "number" and value.isdigit():
        forms += [value, value, f"${value}", f"{value} items", f"{value} km", f"{value}%"]
    elif topic.kind == "math":
        forms += [f"${value}$", f"${value}$", f"\\({value}\\)", f"$x = {value}$"]
    elif topic.kind == "label":
        forms += [value.replace("_", " "), value.title(), f'"{value}"', f"`{value}`"]
    elif topic.kind == "set":
        forms += [" and ".join(value.rsplit(", ", 1))]
    elif topic.kind == "json":
        return value
    if plainly:
        return pick(forms[:2] if topic.kind == "choice" else forms[:1])
    text = pick(forms)
    return f"**{text}**" if random.random() < 0.2 and "\n" not in text else text


class Writer:
    def __init__(self, topic, random):
        self.topic, self.random = topic, random
        self._own = cases("en").get(_FAMILIES.get(topic.kind, topic.kind), {})

    def say(self, role, order=(0, 1, 2)):
        own = self._own.get(role, [])
        templates = own if own and self.random.random() < 0.5 else cases("en")[role]
        values = {
            slot: lambda at=at: written(
                self.topic.values[at], self.topic, self.random, plainly=role == "boxed"
            )
            for slot, at in zip("abc", order, strict=True)
        }
        text = drawn(templates, self.random, **values).replace("****", "**")
        if self.topic.kind in ("set", "json") and self.random.random() < 0.5:
            text = self._with_a_block(text)
        text = text.strip()
        return text[0].upper() + text[1:] if self.topic.kind not in ("id", "math") else text

    def _with_a_block(self, text):
        """A list or a document that follows a colon may have lines of its own."""
        for value in self.topic.values:
            lead, colon, _ = re.sub(r"\s+", " ", text).partition(f": {value}")
            bullets = "\n".join(f"- {part}" for part in value.split(", "))
            if colon and text.rstrip(".").endswith(value):
                block = bullets if self.topic.kind == "set" else f"```json\n{value}\n```"
                return f"{lead}:\n{block}"
        return text

    def answer(self, order=(0, 1, 2), *, marked=False):
        roles = ["plain"] * 2 + ["stated"] * 3 + ["boxed"] * (self.topic.kind != "json")
        return self.say(
            self.random.choice(roles + ["concluded"] * 5 * (self._can_conclude and not marked)),
            order,
        )

    @property
    def _can_conclude(self):
        return self.topic.kind != "text"  # open text with no marker goes to the verifier

    def some(self, role, most):
        return [self.say(role) for _ in range(self.random.randint(0, most))]

    def working(self, share=1.0):
        parts = sentences(self.topic.working)
        if parts and self.random.random() < 0.6:
            return [
                self.topic.working if share == 1 else " ".join(parts[: int(len(parts) * share)])
            ]
        return self.some("filler", 2)

    def explanation(self):
        """Real sentences that follow an answer, with the other values mentioned here and there."""
        pick, found = self.random.choice, []
        own = sentences(self.topic.working)
        for _ in range(pick([1, 2, 3, 5, 9])):
            words = pick(own if own and self.random.random() < 0.5 else _some_sentences()).split()
            value = written(
                pick([*self.topic.values, self.topic.values[1]]), self.topic, self.random
            )
            rest = " ".join(words[min(2, len(words) - 1) :])
            if self.topic.kind in ("choice", "label") and self.random.random() < 0.5:
                form = drawn(cases("en")["mentioned"], self.random, a=value, b=rest.rstrip("."))
                found.append(form[0].upper() + form[1:])
            else:
                found.append(" ".join(words))
        return found + self.some("aside", 2)

    def cut_off(self):
        """Working that goes on, and stops in mid-sentence."""
        words = self.random.choice(sentences(self.topic.working) or _some_sentences()).split()
        words = words[: self.random.randint(2, max(2, len(words) - 1))]
        return " ".join([*words, self.random.choice(["the", "and", "of", "is", "which"])])

    def survey(self, approved):
        """The options one by one, each marked right or wrong."""
        form = self.random.choice(
            ["({}) {}: ", "- **{}. {}** - ", "- {}) {} - ", "{}. {} → ", "**Option {}** ({}): "]
        )
        return "\n".join(
            form.format(letter, text[:80])
            + self.random.choice(["", "", "225 days. ", "That is a small one. "])
            + self.random.choice(self._own["approving" if letter in approved else "rejecting"])
            for letter, text in self.topic.question.options.items()
        )

    def parts(self):
        """The sentences of a reply, and its strict and its lenient answer."""
        a, b, _ = self.topic.values
        say, some, draw = self.say, self.some, self.random.random()
        is_choice = self.topic.kind == "choice"
        if draw < 0.12:
            return [self.answer()], a, a
        if draw < 0.135:  # a small model may say it again and again, until it is cut off
            said = self.answer(marked=True).rstrip(".") + "."
            return [*self.working(), *[said] * 6, " ".join(said.split()[:2])], a, a
        if draw < 0.3:
            after = some("aside", 2 * (draw < 0.22)) + some("closing", 1)
            return [*self.working(), *some("aside", 1), self.answer(), *after], a, a
        if draw < 0.46:
            role = "opened" if draw < 0.38 and self._can_conclude else None
            first = (
                [say(role)] if role else [*self.working()[: draw > 0.43], self.answer(marked=True)]
            )
            return [*first, *self.explanation(), *[self.cut_off()] * (draw % 0.01 < 0.002)], a, a
        if draw < 0.55 and is_choice:
            approved = self.random.choice([[a], [a], [], [a, b]])
            ending = [self.answer()] * (draw < 0.48)
            answer = a if ending or approved == [a] else None
            return [*some("filler", 1), self.survey(approved), *ending], answer, answer
        if draw < (0.6 if self.topic.kind == "text" else 0.7):
            return [*self.working(0.3), say("no_answer"), *some("closing", draw < 0.55)], None, None
        if draw < 0.77 and self.topic.kind not in ("text", "set", "math"):
            return [*self.working(), say("hedged")], HEDGE, HEDGE
        if draw < 0.8 and self.topic.kind != "text":
            return [*self.working(), say("favoured")], None, a
        first = self.answer((1, 0, 2))
        if draw < 0.88:
            doubt = self.random.choice([[say("retraction")], [say("rethinking") + " rest."], []])
            is_brief = draw < (0.87 if self.topic.kind == "text" else 0.83)
            doubt = [] if is_brief and self.random.random() < 0.5 else doubt
            again = say("corrected") if is_brief else self.answer() if doubt else say("stated")
            return [*self.working(0.5), first, *doubt, again], a, a
        if draw < 0.91:
            return [*self.working(), first, say("retraction")], None, None
        if draw < 0.92:  # two answers, and no word of which one stands
            return (
                [say("stated", (1, 0, 2)), say("filler"), "Therefore, it is " + a + "."],
                None,
                None,
            )
        if draw < 0.96:
            return [*self.working(), self.answer(), say("rethinking")], None, a
        ending = say("concluded" if self._can_conclude else "stated")
        if not self.topic.working or draw < 0.975:
            tail = say("going_on")
        else:  # a step of the working that only sounds like a conclusion
            return [self.topic.working, ending, *self.explanation()[:3], self.cut_off()], None, None
        return [*self.working(), ending, tail], None if self._can_conclude else a, a


def made_reply(topic, random):
    parts, strict, lenient = Writer(topic, random).parts()
    text = ""
    for part in filter(None, parts):
        is_closed = text.endswith((".", "!", "?")) and not part.startswith(("#", "A: "))
        text += (random.choice([" ", " ", "\n", "\n\n"]) if is_closed else "\n\n") + part
    text = text.strip()
    is_cut = strict != lenient and not text.endswith(".")
    if random.random() < 0.1 and not is_cut:
        text = text.removesuffix(".")
    if strict and strict is not HEDGE and len(text) > 150 and random.random() < 0.08:
        text, is_cut = f"{text}\n\nThis is because the first of the things that we", True
    return Made(topic.kind, topic.question, text, strict, lenient, is_cut and random.random() < 0.5)


def statement_reply(random):
    """A yes or a no that is given by echoing the question."""
    name, claim = random.choice(_CLAIMS)
    holds, doubted = random.random() < 0.5, random.random() < 0.3
    statement = f"{name} is {'not ' * (not holds)}{claim}"
    text = drawn(
        cases("en")["statement"]["no_answer" if doubted else "concluded"], random, a=statement
    )
    answer = None if doubted else "yes" if holds else "no"
    return Made(
        "boolean", Question(f"Is {name} {claim}?"), text[0].upper() + text[1:], answer, answer
    )


def nothing_reply(random):
    """The answer "there is no such thing", and failures that sound like it."""
    role = random.choice(["concluded", "no_answer"])
    text = drawn(cases("en")["nothing"][role], random) + random.choice(
        ["", " Let me know.", "\n\nLet me know if you need more."]
    )
    answer = "None" if role == "concluded" else None
    question = Question(random.choice(["", "Which agent closed the most cases in the region?"]))
    return Made(
        random.choice(["id", "text", "math", "set", "number"]), question, text, answer, answer
    )


def foreign_reply(random):
    code, own = random.choice(sorted(cases("other_languages").items()))
    kind = random.choice(["number", "number", "choice", "choice", "boolean", "label", "text"])
    language, numbers = language_named(code), random.sample(range(2, 400), 3)
    values = list(map(str, numbers))
    question = Question(own["question"].replace("{b}", values[1]))
    if kind == "choice":
        question, values = Question(question.text, _NAMES[:4]), random.sample("ABCD", 3)
    elif kind in ("label", "text"):
        question = Question(question.text, labels=_LABELS[0] if kind == "label" else ())
        values = random.sample(question.labels or _NAMES[:4], 3)
    elif kind == "boolean":
        pair = random.choice([("yes", "no"), ("true", "false")])
        values = [language.entries("truth", sense)[0] for sense in random.sample(pair, 2)] * 2
    question = replace(question, text="") if random.random() < 0.2 else question
    topic = Topic(kind, question.spoken_in(language), values)

    def say(role):
        forms = [written(value, topic, random) for value in values]
        forms = [re.sub(r" items|[Oo]ption ", "", form) for form in forms]
        return drawn(own[role], random, **dict(zip("abc", forms, strict=False)))

    roles = [
        "stated",
        "no_answer",
        *["concluded"] * (kind != "text"),
        *["counted"] * 2 * (kind == "number"),
    ]
    role = random.choice(roles)
    parts = [say(role)]
    if kind == "number" and role != "no_answer" and random.random() < 0.6:
        parts.insert(0, f"{values[1]} * {values[2]} = {values[0]}")
    elif kind == "boolean" and role == "concluded":
        parts = [f"{values[0]}{random.choice(',.，')} {own['question'].replace('{b}', '3')[:-1]}."]
    elif role != "no_answer" and random.random() < 0.3:
        parts.insert(random.randint(0, 1), drawn(own["no_answer"][:2], random, b=values[1]))
    answer = None if role == "no_answer" else values[0]
    return Made(kind, topic.question, "\n\n".join(parts), answer, answer)
