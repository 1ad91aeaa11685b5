"""The contract `json`: the reply is one JSON document that fits a schema."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator, SchemaError
from jsonschema.validators import validator_for
from referencing import Registry

from ...errors import InputError
from ..languages import Language
from ..reading.body import Body
from ..reading.fields import as_text
from ..text.json_text import strict_json, unfenced
from .base import Attempt, Contract


class JsonContract(Contract):
    def __init__(self, schema: Any) -> None:
        self.written = {"json": schema}
        if not isinstance(schema, dict):
            raise InputError("`json` needs a JSON Schema, as in {json: {type: object}}.")
        validator = validator_for(schema, default=Draft202012Validator)
        try:
            validator.check_schema(schema)
        except SchemaError as error:
            raise InputError(
                f"the JSON Schema is wrong at {error.json_path}: {error.message}"
            ) from None
        self._schema = schema
        self._validator = validator(schema, registry=Registry())  # a $ref is never fetched

    def attempts(self, body: Body) -> Iterator[Attempt]:
        text = body.text
        source = unfenced(text)
        try:
            document = strict_json(source)
            fits = self._validator.is_valid(document) and not body.after_echo
        except (ValueError, RecursionError):
            if "{" in text or text.startswith(("[", "```")):
                yield Attempt(None, text[:200])
            return
        if body.kind.name == "json" or not fits:
            yield Attempt(source if fits else None, source)
            return
        if isinstance(document, dict):
            key = "answer" if "answer" in document or len(document) != 1 else next(iter(document))
            key = self._answer_key() if key not in document else key
            if key not in document:
                yield Attempt(None, source)
                return
            document = document[key]
        yield Attempt(as_text(document), source)

    def problems(self, source: str) -> list[str]:
        errors = self._validator.iter_errors(strict_json(source))
        return [f"{error.json_path}: {error.message[:200]}" for error in islice(errors, 5)]

    def _answer_key(self) -> str:
        """Where no field is named "answer", the last one: the reasoning comes before it."""
        return str(next(reversed(self._schema.get("properties") or {"answer": None})))

    def instruction(self, form: str, language: Language) -> str:
        if not self._schema:
            return language.contracts["json"]
        return language.contracts["schema"].replace("{}", json.dumps(self._schema))

    def example(self, answer: str, language: Language) -> str:
        if answer.startswith(("{", "[")) or "properties" not in self._schema:
            return answer
        key = "answer" if "answer" in self._schema["properties"] else self._answer_key()
        is_text = self._schema["properties"][key].get("type", "string") == "string"
        return f"{{{json.dumps(key)}: {json.dumps(answer) if is_text else answer.lower()}}}"
