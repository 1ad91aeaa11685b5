"""Build the messages for an item. Only the suite's own text is ever treated as a template."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

import jinja2
from jinja2 import meta
from jinja2.sandbox import ImmutableSandboxedEnvironment

from .._util.validation import KeyPath
from ..errors import InputError, unknown
from ..grading.contracts.base import Contract
from ..grading.kinds.boolean import is_boolean_word, spellings
from ..grading.kinds.registry import kind_named, kind_or_text
from ..grading.languages import language_named
from ..grading.question import LETTERS, options_in
from ..models.images import with_text
from ..types import Item, Message, content_text
from .images import with_images
from .item_keys import BESIDE_THE_INPUT
from .schema import Asking

_JINJA = ImmutableSandboxedEnvironment(undefined=jinja2.StrictUndefined)


class Template:
    def __init__(self, source: str, where: str) -> None:
        self._where = where
        try:
            self.variables = meta.find_undeclared_variables(_JINJA.parse(source))
            self._template = _JINJA.from_string(source)
        except jinja2.TemplateSyntaxError as error:
            raise InputError(
                f"{where}: the template is wrong: {error.message}\n"
                "  Braces that are meant as text go between {% raw %} and {% endraw %}."
            ) from None

    def render(self, values: dict[str, Any], item: Item) -> str:
        try:
            return self._template.render(values)
        except Exception as error:  # a template can raise whatever its expressions raise
            missing = sorted(self.variables - values.keys())
            undefined = missing and isinstance(error, jinja2.UndefinedError)
            problem = (
                unknown("variable", missing[0], filter(str.isidentifier, values))
                if undefined
                else f"{error}."
            )
            raise InputError(
                f"{self._where}: for the item {item.id or '(no id)'}: {problem}"
            ) from None


@lru_cache(maxsize=256)
def _rubric(source: str) -> Template:
    return Template(source, f'"{source[:40]}"')


def filled_in(rubric: str, item: Item) -> str:
    """For a Python test, whose text may well hold braces that are no template."""
    if not re.search(r"\{\{\s*\w+", rubric):
        return rubric
    return Prompter(Asking(), None, str).for_the_judge(rubric, item)


class Prompter:
    def __init__(
        self, asking: Asking, contract: Contract | None, where: Callable[[KeyPath], str]
    ) -> None:
        self._contract, self._instruction = contract, asking.instruction
        self._prompt = Template(asking.prompt or "{{ input }}", where(("prompt",)))
        self._system = Template(asking.system, where(("system",))) if asking.system else None
        self.variables = self._prompt.variables | (
            self._system.variables if self._system else set()
        )
        if not self.variables - {"instruction"}:
            raise InputError(
                f"{where(('prompt',))}: the prompt is the same for every item.\n"
                "  Put {{ input }}, with two pairs of braces, where the question goes."
            )
        self._history, self._where = asking.history, where
        self._wants_a_cue = asking.scoring == "loglikelihood"
        self.examples: Sequence[Item] = ()

    def messages(self, item: Item) -> list[Message]:
        turns = [*self._earlier(item), *self.turns(item)]
        own_system = [turn for turn in turns[:1] if turn["role"] in ("system", "developer")]
        system = own_system
        if not own_system and (text := item.fields.get(BESIDE_THE_INPUT["system"])):
            system = [{"role": "system", "content": text}]
        if self._system:
            system = [{"role": "system", "content": self._system.render(self._values(item), item)}]
        shots: list[Message] = []
        for example in self.examples:
            if example.asked != item.asked:  # no giveaway
                shots += [turn for turn in self.turns(example) if turn["role"] != "system"]
                shots.append({"role": "assistant", "content": self._worked_reply(example)})
        return [*system, *shots, *turns[len(own_system) :]]

    def _earlier(self, item: Item) -> list[Message]:
        turns = item.fields.get(self._history) if self._history else []
        if not isinstance(turns, list) or not all(
            isinstance(t, dict) and "role" in t for t in turns
        ):
            raise InputError(
                f'{self._where(("history",))}: for the item {item.id}, "{self._history}" is not a '
                "list of chat messages."
            )
        return turns

    def for_the_judge(self, source: str, item: Item) -> str:
        """A rubric is a template too. Unlike a prompt, it may name the target."""
        values = self._values(item) | ({} if item.target is None else {"target": item.target})
        if context := item.fields.get(BESIDE_THE_INPUT["context"]):
            values.setdefault("context", context)
        return _rubric(source).render(values, item)

    def question(self, item: Item) -> str:
        """The question of an item that has no `input`, being built from other columns."""
        return self._prompt.render({**self._values(item), "instruction": ""}, item).strip()

    def turns(self, item: Item) -> list[Message]:
        """The item's own messages, with no system message or example before them."""
        text = self._prompt.render(self._values(item), item)
        if context := item.fields.get(BESIDE_THE_INPUT["context"]):
            text = f"{context}\n\n{text}"
        if "instruction" not in self.variables and (instruction := self._instruction_for(item)):
            # After a cue such as "A:", the next words must be the model's.
            ends_in_cue = text.rstrip(" ").endswith(":")
            text = f"{instruction}\n\n{text}" if ends_in_cue else f"{text}\n\n{instruction}"
        if self._wants_a_cue and item.kind != "label" and not text.endswith(":"):
            text += "\nAnswer:"
        turns: list[Message] = [{"role": "user", "content": text}]
        if not isinstance(item.input, str):
            turns = list(item.input)
            last = max(at for at, turn in enumerate(turns) if turn["role"] == "user")
            if text != content_text(turns[last]["content"]):
                turns[last] = with_text(turns[last], text)
        try:
            return with_images(turns, item.images)
        except InputError as error:
            raise InputError(f"{self._where(())}: for the item {item.id}, {error}") from None

    def _values(self, item: Item) -> dict[str, Any]:
        options = "\n".join(
            f"({key}) {text}" for key, text in zip(LETTERS, item.choices, strict=False)
        )
        question = item.question
        if item.kind == "label":  # they are listed only where the template asks for them
            options = ""
        if options and not self.variables & {"choices", "options"} and not options_in(question):
            question = f"{question}\n{options}"
        listed = {"choices": list(item.choices), "options": options} if options else {}
        labels = list(item.labels or item.choices)
        return {
            **({"labels": labels, "choices": labels} if item.kind == "label" else {}),
            **item.fields,
            **listed,
            "id": item.id,
            "input": question,
            "instruction": self._instruction_for(item),
        }

    def _instruction_for(self, item: Item) -> str:
        if isinstance(self._instruction, str):
            return self._instruction
        # Chat messages are somebody's finished prompt, often the very one that was trained on.
        by_default = isinstance(item.input, str) or "instruction" in self.variables
        wanted = by_default if self._instruction is None else self._instruction
        return self.contract_instruction(item) if wanted else ""

    def contract_instruction(self, item: Item) -> str:
        if not self._contract:
            return ""
        kind = item.kind or ("choice" if item.choices else "text")
        language = language_named(item.language or "en")
        # To ask for "a number" or "the id" would mislead where the target has a unit or is a URL.
        is_more = re.search(
            {"number": r"\d ?[^\W\de]", "id": "://|@"}.get(kind, "(?!)"), str(item.target)
        )
        kind = "text" if is_more else kind
        form = kind_named(kind)._form
        if language.forms:
            form = language.forms.get("list" if kind == "set" else kind, language.forms["any"])
        elif kind == "boolean" and is_boolean_word(str(item.target)):
            form = " or ".join(spellings(str(item.target)))
        return self._contract.instruction(form, language)

    def _worked_reply(self, example: Item) -> str:
        if reply := example.fields.get("reply"):
            return str(reply)
        if (reply := written_reply(example, self._contract)) is None:
            raise InputError(
                f"{self._where(('fewshot',))}: an example of the kind {example.kind} needs its "
                "`reply`, the whole of the model's turn. Add it."
            )
        return reply


def written_reply(item: Item, contract: Contract | None) -> str | None:
    """One that submits the target. None if the target is no answer, but a test of one."""
    if not (kind_or_text(item.kind)._in_prose or item.database):
        return None
    target = item.target
    if not isinstance(target, str):
        is_listed = item.kind != "json" and isinstance(target, Iterable)
        target = ", ".join(map(str, target)) if is_listed else json.dumps(target)
    return contract.example(target, language_named(item.language or "en")) if contract else target
