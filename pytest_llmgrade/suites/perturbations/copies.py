"""Make each item's copies. One that cannot be made safely is left out."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from ..._util.nesting import strings_in
from ..._util.threads import named
from ...errors import InputError, unknown
from ...grading.kinds.registry import kind_or_text
from ...grading.languages import language_named, language_of
from ...hooks import manager
from ...models.images import with_text
from ...records.format import digest
from ...types import Item, content_text
from ..item_keys import BESIDE_THE_INPUT, DOCUMENT
from ..shuffling import shuffled
from ..variant import ItemCase, Variant
from .safety import Text, is_about_the_text

OPTIONS = "options"  # it moves the target with them, so it is no function of the text

_FEWEST_WORDS = 3  # fewer are likely to be the very thing that the task works on


def perturbations() -> dict[str, Callable[[Text, Random], Any] | None]:
    known: dict[str, Any] = {OPTIONS: None}
    for added in reversed(manager().hook.llmgrade_perturbations()):
        if not (isinstance(added, Mapping) and all(map(callable, added.values()))):
            raise InputError("llmgrade_perturbations should return {NAME: FUNCTION}.")
        for name in added:
            if not re.fullmatch(r"[a-z]\w*", str(name)) or name != name.lower() or name in known:
                raise InputError(f'llmgrade_perturbations: "{name}" is taken, or no plain word.')
        known |= added
    return known


def with_copies(
    items: list[Item], names: Sequence[str], variants: Sequence[Variant], seed: int
) -> list[Item]:
    known = perturbations()
    for name in names:
        if name.lower() not in known:
            raise InputError(unknown("perturbation", name, known))
    wanted = {name.lower(): known[name.lower()] for name in names}
    return [replace(item, copies=dict(_copies(item, wanted, variants, seed))) for item in items]


def _copies(
    item: Item, wanted: Mapping[str, Any], variants: Sequence[Variant], seed: int
) -> Iterator[tuple[str, Item]]:
    last = item.questions[-1]
    has_an_answer = item.target is not None or variants[0].every_check(item) or item.turns
    if item.is_unlabelled or last.simulation or DOCUMENT in item.fields or not has_an_answer:
        return
    texts = _texts(item, variants)
    is_english = (last.language or "en") == "en" and all(
        language_of(text, language_named("en")).code == "en" for text in texts
    )
    for name, function in wanted.items():
        copy = None
        if function is None:
            copy = shuffled(item, seed)
        elif texts and (is_english or not _is_built_in(function)):
            changed = [_changed(name, function, text, item, seed) for text in texts]
            if all(map(Text.is_kept_in, texts, changed)):
                questions = tuple(map(_reworded, item.questions, changed))
                copy = questions[0]
                if item.turns:
                    copy = replace(item, input=copy.input, turns=questions)
        if copy and all(_prompts(copy, each) != _prompts(item, each) for each in variants):
            yield name, copy


def _is_built_in(function: Any) -> bool:
    return str(getattr(function, "__module__", "")).startswith(str(__package__))


def _changed(name: str, function: Any, text: Text, item: Item, seed: int) -> str:
    try:
        changed = function(text, Random(digest([seed, item.id, name])))
    except Exception as error:  # a user's function can raise anything
        raise InputError(f"{name} failed on the item {item.id}: {named(error)}") from None
    if not isinstance(changed, str | None):
        raise InputError(f"{name} returned a {type(changed).__name__}. Return text, or None.")
    return "".join(changed if changed and changed.strip() else text)


def _texts(item: Item, variants: Sequence[Variant]) -> list[Text]:
    """What the user says in each turn. There is none if no change to it would be safe."""
    said = [question.question for question in item.questions]
    conversation = "\n".join(said)
    askings = [each.of(question).asking for each in variants for question in item.questions]
    around = [
        str(text) for it in askings for text in (it.prompt, it.system, it.instruction) if text
    ]
    around += (str(item.fields.get(key, "")) for key in BESIDE_THE_INPUT.values())
    if not isinstance(item.input, str):
        around += (content_text(m.get("content")) for m in item.input if m["role"] == "system")
    is_short = len(conversation.split()) < _FEWEST_WORDS and item.kind != "label"
    is_run = any(kind_or_text(question.kind)._is_run for question in item.questions)
    if is_short or is_run or is_about_the_text(conversation, "\n".join(around)):
        return []
    others = strings_in([item.fields, item.input])
    elsewhere = [text for text in others if not any(own[:40] in text for own in said)]
    answers = "\n".join(strings_in(list(_answers(item, variants))))
    return [Text(text, answers, conversation, "\n".join([*around, *elsewhere])) for text in said]


def _answers(item: Item, variants: Sequence[Variant]) -> Iterator[Any]:
    for question in item.questions:
        yield from (question.target, question.targets, question.choices)
        for variant in variants:
            for spec in variant.checks(question):
                yield from (spec.written, spec.check._references(ItemCase(variant, question)))
    yield from (spec.written for each in variants for spec in each.checks(item) if item.turns)


def _reworded(question: Item, text: str) -> Item:
    """A prompt may use the input under its column's own name."""
    old = question.question
    fields = {key: text if value == old else value for key, value in question.fields.items()}
    if isinstance(question.input, str):
        return replace(question, input=text, fields=fields)
    messages = list(question.input)
    last = max(at for at, message in enumerate(messages) if message["role"] == "user")
    messages[last] = with_text(messages[last], text)
    return replace(question, input=messages, fields=fields)


def _prompts(item: Item, variant: Variant) -> list[Any]:
    return [variant.of(it).prompter.turns(variant.arranged(it)) for it in item.questions]
