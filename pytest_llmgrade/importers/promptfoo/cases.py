"""A config's tests, from wherever it keeps them, as one case for each choice of variables."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from math import prod
from mimetypes import guess_type
from pathlib import Path
from typing import Any

from ..._util.files import read_text
from ...errors import InputError
from ...suites.promptfoo.cells import assertion_in, expectation_columns
from ...suites.promptfoo.checks import Check
from ...suites.promptfoo.values import NoEqualError, printed
from ...suites.rows import Row, read_rows
from .assertions import checks_for
from .config import STRUCTURED, LeftOut, Part, is_file
from .nunjucks import Values, dumped

_KEYS = ("description", "vars", "assert", "options", "threshold")
_OPTIONS = ("prefix", "suffix", "provider", "disableVarExpansion", "disableDefaultAsserts")
# With one of these, the assertions would be held against another text than in promptfoo.
_OTHER_REPLY = ("provider", "providers", "providerOutput", "prompts")
_OTHER_TEXT = ("transform", "postprocess", "transformVars")
_NOT_TEXT = (".js", ".cjs", ".mjs", ".ts", ".cts", ".mts", ".py", ".pdf", ".webp")
_REFERENCE = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_MOST_CASES = 100_000
_MOST_CHARACTERS = 10_000_000


@dataclass(frozen=True)
class Case:
    id: str
    values: Values
    checks: dict[str, Check]
    prefix: str
    suffix: str
    judges: list[Part]


def read_cases(config: Part, left: LeftOut) -> list[Case]:
    tests, size = [], 0
    for layers in _layered_tests(config, left):
        tests.append(layers)
        size += _size(layers)
        if size > _MOST_CASES:
            raise InputError(
                f"{layers[-1].where}: with this test, the lists of `vars` and the scenarios "
                f"multiply to more than {_MOST_CASES:,} tests. Cut some."
            )
    cases: dict[str, Case] = {}
    for number, layers in enumerate(tests, start=1):
        with left.trying(layers[-1], "this test"):
            for at, case in enumerate(list(_cases(layers, number, left)), start=1):
                name = case.id if case.id not in cases else f"{case.id}-{number}.{at}"
                cases[name] = replace(case, id=name)
    return list(cases.values())


def _layered_tests(config: Part, left: LeftOut) -> Iterator[list[Part]]:
    """A test is a list of layers, of which a later one overrides the earlier."""
    default = config["defaultTest"].followed()
    if not (config["tests"] or config["scenarios"]):
        yield [default]
    yield from ([default, test] for test in _tests(config["tests"], left))
    for scenario in (each for part in config["scenarios"].listed() for each in _tests(part, left)):
        own = list(_tests(scenario["tests"], left)) or [scenario["tests"]]
        yield from ([default, *pair] for pair in product(_tests(scenario["config"], left), own))


def _size(layers: list[Part]) -> int:
    with suppress(NoEqualError):  # it is reported when the test is read
        return prod(map(len, _alternatives(layers, _variables(layers))))
    return 1


def _tests(part: Part, left: LeftOut) -> Iterator[Part]:
    for entry in part.listed():
        if isinstance(entry.written, str):
            with left.trying(entry, "this source of tests"):
                if not is_file(entry.written) and "://" in entry.written:
                    raise NoEqualError("nothing is downloaded. Save it as a CSV file")
                for file in entry.files():
                    yield from _in_file(file, entry)
        elif entry["path"]:
            yield from _tests(entry["path"], left)
        else:
            yield entry.followed()


def _in_file(file: Path, entry: Part) -> Iterator[Part]:
    if file.suffix in STRUCTURED:
        yield from (test.followed() for test in Part.of_file(file, entry.folder).listed())
    elif file.suffix in (".csv", ".jsonl"):
        for row in read_rows(file, ["__expected"]):
            test = _from_cells(row) if file.suffix == ".csv" else row.values
            yield replace(entry, written=test, place=row.where)
    else:
        raise NoEqualError("only YAML, JSON, JSON Lines and CSV are read")


def _from_cells(row: Row) -> dict[str, Any]:
    test: dict[str, Any] = {"vars": {}, "assert": [], "options": {}}
    expected = expectation_columns(row.values)
    for column, cell in row.values.items():
        if column in expected:
            if cell:
                metric = row.values.get("__metric")
                test["assert"].append(assertion_in(cell)._asdict() | {"metric": metric})
        elif column in ("__prefix", "__suffix"):
            test["options"][column[2:]] = cell
        elif column != "__metric":
            (test if column.startswith("__") else test["vars"])[column.removeprefix("__")] = cell
    return test


def _cases(layers: list[Part], number: int, left: LeftOut) -> Iterator[Case]:
    keys = {key: part for layer in layers for key, part in layer.entries().items() if part}
    options = _options(layers)
    for found, names in ((keys, _OTHER_REPLY), (options, _OTHER_TEXT)):
        for name in (name for name in names if name in found):
            raise NoEqualError(f"all its assertions depend on `{name}`, at {found[name].where}")
    for layer in layers:
        left.add_other_keys(layer, _KEYS)
        left.add_other_keys(layer["options"], _OPTIONS)
    if "threshold" in keys:
        left.add(keys["threshold"], "`threshold` has no equal here, so every check must hold.")
    chosen = {key: part.value for key, part in options.items()}
    own = layers[1:] if chosen.get("disableDefaultAsserts") is True else layers
    assertions = [part for layer in own for part in layer["assert"].listed()]
    named = [part["provider"] for part in assertions if isinstance(part.written, dict)]
    judges = [part for part in (*named, options.get("provider")) if part]
    title = re.sub(r"\W+", "-", printed(layers[-1]["description"].value)).strip("-")[:60]
    for values in _choices(layers, left):
        if not (checks := checks_for(assertions, values, left)):
            raise NoEqualError("it has no assertion that can be carried over")
        around = (printed(chosen.get(key)) for key in ("prefix", "suffix"))
        yield Case(title or f"test-{number}", values, checks, next(around), next(around), judges)


def _options(layers: list[Part]) -> dict[str, Part]:
    return {k: part for layer in layers for k, part in layer["options"].entries().items() if part}


def _variables(layers: list[Part]) -> dict[str, Part]:
    variables: dict[str, Part] = {}
    for part in (part for layer in layers for part in layer["vars"].listed()):
        files = part.files() if isinstance(part.written, str) else []
        for each in [Part.of_file(file, part.folder) for file in files] or [part.followed()]:
            variables |= each.entries()
    return variables


def _alternatives(layers: list[Part], variables: dict[str, Part]) -> Iterator[list[Any]]:
    """For each variable. A list of texts, or a pattern of files, gives a case for each."""
    disabled = _options(layers).get("disableVarExpansion")
    expands = not (disabled and disabled.value)
    for part in variables.values():
        is_several = expands and part and isinstance(part.listed()[0].value, str)
        yield [value for each in (part.listed() if is_several else [part]) for value in _of(each)]


def _choices(layers: list[Part], left: LeftOut) -> Iterator[Values]:
    variables = _variables(layers)
    for chosen in product(*_alternatives(layers, variables)):
        values = dict(zip(variables, chosen, strict=True))
        yield {name: _filled_in(name, values, variables[name], left) for name in values}


def _of(variable: Part) -> Iterator[Any]:
    if not is_file(variable.written):
        yield (
            variable.value.removesuffix("\n") if isinstance(variable.value, str) else variable.value
        )
        return
    for file in variable.files():
        if file.suffix in _NOT_TEXT or str(guess_type(file)[0]).startswith(
            ("image", "audio", "video")
        ):
            raise NoEqualError(f"the variable at {variable.where} comes from code or from media")
        is_yaml = file.suffix in (".yaml", ".yml")
        yield (
            dumped(Part.of_file(file, variable.folder).value)
            if is_yaml
            else read_text(file).strip()
        )


def _filled_in(name: str, values: Values, part: Part, left: LeftOut) -> Any:
    """A variable may name others. Anything else in it stays text."""
    text = values[name]
    if not isinstance(text, str):
        return text
    for _ in range(5):  # as deep as promptfoo goes
        unknown = (it.start() for it in _REFERENCE.finditer(text) if it[1] not in values)
        end = next(unknown, len(text))
        text = _REFERENCE.sub(lambda it: printed(values[it[1]]), text[:end]) + text[end:]
        if len(text) > _MOST_CHARACTERS:
            raise InputError(f"{part.where}: `{name}` refers to itself. Write it out.")
    # Where one name is of no variable, promptfoo too leaves the whole text alone.
    if re.search(r"\{\{.*\}\}|\{%.*%\}|\{#.*#\}", text, re.DOTALL) and not _REFERENCE.search(text):
        left.add(part, f"the variable `{name}` stays text, where promptfoo runs it as a template.")
    return text
