"""Training examples for the reader."""

import re

from pytest_llmgrade.grading.kinds.base import Several
from pytest_llmgrade.grading.kinds.builtin import KINDS
from pytest_llmgrade.grading.kinds.label import label_key
from pytest_llmgrade.grading.kinds.registry import kind_of
from pytest_llmgrade.grading.question import Question
from pytest_llmgrade.grading.reading.body import Body
from pytest_llmgrade.grading.reading.candidates import Sentences
from pytest_llmgrade.grading.reading.features import candidates

from . import everyday, real_replies
from .fitting import Example
from .own_replies import (
    HEDGE,
    Made,
    foreign_reply,
    invented_topic,
    made_reply,
    nothing_reply,
    statement_reply,
    topic_of,
)
from .splits import working_part
from .written_replies import written_replies

SETTINGS = {"hidden": 32, "epochs": 10, "decay": 4e-5, "rarest": 25}
# The classes must be enough, since other replies will have other words.
SETTINGS |= {"dropout": lambda name: 0.4 * name.startswith("word ")}

_ENGLISH_ONLY = re.compile(r"\b(?:gives|plan|check|said|part|trouble)\b")
_WORD_ORDER = ("left", "right", "between", "opens", "ends", "clause", "noun")


def _is_answer(candidate, answer, body):
    value = candidate.span.value
    if answer is HEDGE or isinstance(value, Several):
        return answer is HEDGE and isinstance(value, Several)
    wanted = body.value(answer) if answer else None
    if body.kind.name == "text" and answer and answer != "None":
        return answer.lower() in str(value).lower()  # the verifier does the rest
    if body.kind.name == "set" and hasattr(wanted, "parts"):
        return hasattr(value, "parts") and body.kind.same(value, wanted, body.question) is True
    if body.kind.name == "number" and hasattr(wanted, "unit") and hasattr(value, "unit"):
        # "$7 million" is the answer 7, where millions were asked for.
        return candidate.key == wanted.value or body.kind.same(value, wanted, body.question) is True
    return wanted is not None and candidate.key == body.kind._key(wanted)


def examples_of(made, weight=1.0):
    """One for each view that the reader may take. None where the answer is no candidate."""
    body = Body(made.text, KINDS[made.kind], made.question, made.truncated)
    sentences = Sentences(body)
    ending = candidates(body, sentences.ending(), is_ending=True)
    whole = candidates(body, sentences.window())
    if made.strict not in (None, HEDGE) and not any(
        _is_answer(c, made.strict, body) for c in whole
    ):
        return []
    # An open span takes in the words that would show it to be no answer, and then nothing can.
    if body.kind._open_ended and not made.strict and any(c.span.form == "sentence" for c in whole):
        return []
    return [
        Example(
            [each.features for each in view],
            [[_is_answer(c, answer, body) for c in view] for answer in (made.strict, made.lenient)],
            weight,
        )
        for view in (ending, whole)
        if view
    ]


def _as_foreign(example, random):
    """The same with no English word, and for half, with no word order."""
    verb_last = random.random() < 0.4
    dropped = ("word ", "ask ", "cue ", *_WORD_ORDER * verb_last)
    added = ["foreign", *["verb last"] * verb_last]

    def translated(features):
        kept = (name for name in features if not name.startswith(dropped))
        return [*(_ENGLISH_ONLY.sub("word", name) for name in kept), *added]

    return example._replace(candidates=list(map(translated, example.candidates)))


def _from_prose(known, random):
    text, answer = known.text, known.answer
    kind = "number" if re.fullmatch(r"-?\d+", answer) and random.random() < 0.4 else known.kind
    digits = answer.strip("$%").replace(",", "")
    at = text.replace(",", "").find(digits)
    if at < 0 and digits.isdecimal() and int(digits) > 20:  # the working never gets there
        yield Made(kind, known.question, text, None, None), 0.2
    elif digits in text[-160:].replace(",", ""):
        shown = text.removesuffix(".") if random.random() < 0.25 else text
        yield Made(kind, known.question, shown, answer, answer), 1.0
        last = real_replies.last_sentence(shown).strip()
        if digits in last.replace(",", "") and random.random() < 0.4:  # as a reply by itself
            asked = known.question if random.random() < 0.7 else Question()
            yield Made(kind, asked, last, answer, answer), 1.0
    if at > 120 and random.random() < 0.2:
        yield _cut_short(known, kind, at, random), 1.0


def _cut_short(known, kind, before, random):
    """A reply that stops in mid-sentence, before it has its answer."""
    text = known.text[: random.randint(60, before - 30)].rpartition(" ")[0].rstrip(".\n ")
    # Without a finish reason, words that end on a value or its noun are not known to be cut.
    truncated = random.random() < 0.4 or re.search(r"\d\S*(?: \S+){0,2}$", text) is not None
    return Made(kind, known.question, text, None, None, truncated)


def _from_stated(known, random):
    yield Made(known.kind, known.question, known.text, known.answer, known.answer), 0.3
    # Without its last sentence, a reply that names its answer just before gives it in prose.
    last = real_replies.last_sentence(known.working)
    ending = Made(known.kind, known.question, last, known.answer, known.answer)
    if any(any(each.right[0]) for each in examples_of(ending)):
        yield ending._replace(text=known.working), 1.0
    if len(known.working) > 250 and random.random() < 0.3:
        yield _cut_short(known, known.kind, len(known.working) * 2 // 3, random), 1.0


def everyday_examples(domain, random):
    found = []
    for entry, text, answer, decoys in everyday.replies(domain):
        question = Question(entry["question"], labels=tuple(entry.get("labels", ())))
        kind = entry["kind"]
        if kind in ("text", "id") and (values := [answer] if answer else decoys):
            kind = kind_of(values[0], question)
        if kind == "text":  # the verifier reads these, but they show how a label is meant too
            labels = {
                each for _, one, others in entry["replies"] for each in (one, *others) if each
            }
            named = {label_key(label): label for label in sorted(labels)}
            as_labels = Question(entry["question"], labels=tuple(named.values()))
            found += examples_of(Made("label", as_labels, text, answer, answer)) * 3
        if kind in ("number", "date", "id", "label", "boolean"):
            made = Made(kind, question, text, answer, answer)
            found += examples_of(made) * 6
            # With no question, most of these cannot be told apart, and it must learn that too.
            found += examples_of(made._replace(question=Question(labels=question.labels))) * 2
    return found


def examples(random):
    prose, stated = list(real_replies.prose()), [*real_replies.choices(), *real_replies.bbh()]
    real = [each for known in prose for each in _from_prose(known, random)]
    real += [each for known in stated for each in _from_stated(known, random)]
    by_kind = {
        kind: [k for k in (*prose, *stated) if k.kind == kind and re.fullmatch(r"\w+", k.answer)]
        for kind in ("number", "math", "choice", "boolean")
    }
    kinds = random.choices(list(by_kind), weights=(4, 1, 6, 2), k=24_000)
    topics = [topic_of(random.choice(by_kind[kind]), random) for kind in kinds]
    topics += [invented_topic(random) for _ in range(26_000)]
    own = [made_reply(topic, random) for topic in topics]
    own += [make(random) for make in (nothing_reply, statement_reply) for _ in range(1200)]
    own += written_replies(random)
    # Open text with no marker is for the verifier, whatever looks like a correction in it.
    unmarked = [r for r in working_part("short_answers") if "answer" not in r["response"].lower()]
    own += [Made("text", Question(r["question"]), r["response"], None, None) for r in unmarked[::3]]
    english = [
        e for made, weight in (*real, *((m, 1.0) for m in own)) for e in examples_of(made, weight)
    ]
    foreign = [e for _ in range(12_000) for e in examples_of(foreign_reply(random))]
    return (
        english
        + foreign
        + [
            _as_foreign(e, random)
            for e in english
            if random.random() < 0.25 and "foreign" not in e.candidates[0]
        ]
    )
