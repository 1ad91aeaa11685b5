"""A config's tests, from wherever it keeps them, as one case for each choice of variables."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from mimetypes import guess_type
from pathlib import Path
from typing import Any

from ...errors import InputError
from ...suites.files import read_text
from ...suites.rows import Row, read_rows
from .assertions import Check, checks_for
from .config import STRUCTURED, LeftOut, NoEqualError, Part, is_file
from .nunjucks import Values, dumped, printed

_KEYS = ("description", "vars", "assert", "options", "threshold")
_OPTIONS = ("prefix", "suffix", "provider", "disableVarExpansion", "disableDefaultAsserts")
# With one of these, the assertions would be held against another text than in promptfoo.
_OTHER_REPLY = ("provider", "providers", "providerOutput", "prompts")
_OTHER_TEXT = ("transform", "postprocess", "transformVars")
_NOT_TEXT = (".js", ".cjs", ".mjs", ".ts", ".cts", ".mts", ".py", ".pdf", ".webp")
_REFERENCE = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_MOST_CASES = 100_000  # of one test
_MOST_CHARACTERS = 10_000_000
# Any other text in a cell is what the reply must equal.
_CELL = re.compile(
    r"(?P<type>(?:not-)?(?:i?contains(?:-all|-any)?|(?:contains|is)-(?:html|json|sql|xml)|equals"
    r"|regex|starts-with|word-count|is-refusal|is-valid-[a-z-]+|(?:agent|llm|search)-rubric|grade"
    r"|model-graded-[a-z]+|(?:answer|conversation)-relevance|context-(?:faithfulness|re[a-z]+)"
    r"|[bg]leu|meteor|rouge-[a-z]|levenshtein|similar(?::(?:cosine|dot|euclidean))?|classifier|cost"
    r"|factuality|finish-reason|g-eval|guardrails|latency|moderation|perplexity(?:-score)?|pi"
    r"|tool-call-f1|skill-used|(?:trajectory:|trace-)[a-z-]+|webhook|javascript|python|ruby"
    r"|(?:fn|eval|file)(?=:)))(?:\((?P<threshold>\d+(?:\.\d+)?)\))?(?::(?P<value>.*))?",
    re.DOTALL,
)
_CELL_NAMES = {"grade": "llm-rubric", "fn": "javascript", "eval": "javascript"}


@dataclass(frozen=True)
class Case:
    id: str
    values: Values
    checks: dict[str, Check]
    prefix: str
    suffix: str
    judges: list[Part]


def read_cases(config: Part, left: LeftOut) -> list[Case]:
    """A test is a list of layers, of which a later one overrides the earlier."""
    default = config["defaultTest"].followed()
    tests = [[default, test] for test in _tests(config["tests"], left)]
    for scenario in (each for part in config["scenarios"].listed() for each in _tests(part, left)):
        own = list(_tests(scenario["tests"], left)) or [scenario["tests"]]
        tests += [[default, *pair] for pair in product(_tests(scenario["config"], left), own)]
    cases: dict[str, Case] = {}
    for number, layers in enumerate(tests if tests or config["tests"] else [[default]], start=1):
        with left.trying(layers[-1], "this test"):
            for at, case in enumerate(list(_cases(layers, number, left)), start=1):
                name = case.id if case.id not in cases else f"{case.id}-{number}.{at}"
                cases[name] = replace(case, id=name)
    return list(cases.values())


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
    for column, cell in row.values.items():
        if column.startswith("__expected"):
            test["assert"] += [_from_cell(cell) | {"metric": row.values.get("__metric")}] * bool(
                cell
            )
        elif column in ("__prefix", "__suffix"):
            test["options"][column[2:]] = cell
        elif column != "__metric":
            (test if column.startswith("__") else test["vars"])[column.removeprefix("__")] = cell
    return test


def _from_cell(cell: str) -> dict[str, Any]:
    found = _CELL.fullmatch(cell)
    if not found or found["type"] == "file":
        return {"type": "equals", "value": cell}
    kind, limit = _CELL_NAMES.get(found["type"], found["type"]), found["threshold"]
    value = found["value"] and found["value"].strip()
    return {"type": kind, "value": value, "threshold": limit and float(limit)}


def _cases(layers: list[Part], number: int, left: LeftOut) -> Iterator[Case]:
    keys = {key: part for layer in layers for key, part in layer.entries().items() if part}
    options = {
        k: part for layer in layers for k, part in layer["options"].entries().items() if part
    }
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
    for values in _choices(layers, left, expand=not chosen.get("disableVarExpansion")):
        if not (checks := checks_for(assertions, values, left)):
            raise NoEqualError("it has no assertion that can be carried over")
        around = (printed(chosen.get(key)) for key in ("prefix", "suffix"))
        yield Case(title or f"test-{number}", values, checks, next(around), next(around), judges)


def _choices(layers: list[Part], left: LeftOut, *, expand: bool) -> Iterator[Values]:
    """A list of texts, or a pattern of files, gives a case for each."""
    variables: dict[str, Part] = {}
    for part in (part for layer in layers for part in layer["vars"].listed()):
        files = part.files() if isinstance(part.written, str) else []
        for each in [Part.of_file(file, part.folder) for file in files] or [part.followed()]:
            variables |= each.entries()
    options = []
    for part in variables.values():
        is_several = expand and part and isinstance(part.listed()[0].value, str)
        options.append([v for each in (part.listed() if is_several else [part]) for v in _of(each)])
    for count, chosen in enumerate(product(*options)):
        if count == _MOST_CASES:
            raise InputError(
                f"{layers[-1].where}: these lists give over {count:,} tests. Cut some."
            )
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
