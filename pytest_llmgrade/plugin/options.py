"""The options. Each is read from the command line, else the environment, else the ini file."""

import os
import re
from pathlib import Path
from typing import Any, Literal, NamedTuple

import pytest

_HELP = {
    "model": (
        "SPEC",
        "The model to test, as in hf:NAME_OR_DIR, openai:NAME or replay:RUN. Repeatable.",
    ),
    "base_url": ("URL", "The OpenAI-compatible server, as in http://localhost:8000/v1."),
    "concurrency": ("N", "The most requests in flight (default: 16)."),
    "judge": ("SPEC", "A model that settles what the rules leave undecided, and checks logic."),
    "judge_base_url": ("URL", "The judge's server."),
    "judge_scope": (
        "SCOPE",
        "undecided (default), all, or a share such as 10%% to check the rules.",
    ),
    "judge_prompt": ("FILE", "A Jinja template to use instead of the built-in prompts."),
    "benchmark": ("NAME", "Run a built-in benchmark, with no suite file. Repeatable."),
    "nudge": ("", "After a non-submission, ask once more, and report what that would win."),
    "limit": ("N", "Run a seeded sample of N items from each suite."),
    "repeat": ("K", "Run each item K times."),
    "seed": ("S", "The seed for --llm-limit and for sampling (default: 0)."),
    "save": ("RUN", "Where to write the run record (default: under .llmgrade/)."),
    "resume": ("RUN", "Finish this run, paying for no finished trial again."),
    "min": ("AXIS=RATE", "Gate the run on a floor, as in correct=0.8. Repeatable."),
    "summary": ("FILE", "Write the scores as JSON."),
}
# In the environment, these take several values with the given separators.
_REPEATABLE = {"model": r"[;\n]", "min": r"[;,\n]", "benchmark": r"[;,\n]"}

_SWITCH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}

NO_MODEL = "no model to test: give --llm-model=SPEC"

NO_JUDGE = "only a judge can check the logic: give --llm-judge=SPEC"


class Options(NamedTuple):
    models: list[str]
    base_url: str | None
    concurrency: int
    judge: str | None
    judge_base_url: str | None
    judge_scope: str | None
    judge_prompt: Path | None
    benchmarks: list[str]
    nudge: bool
    limit: int | None
    repeat: int
    seed: int
    save: Path | None
    resume: Path | None
    floors: dict[str, float]
    summary: Path | None


OPTIONS = pytest.StashKey[Options]()


def add_options(parser: pytest.Parser) -> None:
    group = parser.getgroup("llmgrade", "model tests")
    for name, (metavar, text) in _HELP.items():
        takes: dict[str, Any] = {"action": "append", "metavar": metavar}
        if not metavar:  # a switch
            takes = {"action": "append_const", "const": "true"}
        group.addoption(_flag(name), dest=f"llm_{name}", help=text, **takes)
        kind: Literal["linelist", "string"] = "linelist" if name in _REPEATABLE else "string"
        parser.addini(f"llm_{name}", f"Default for {_flag(name)}.", kind)


def _flag(name: str) -> str:
    return "--llm-" + name.replace("_", "-")


class _Given(NamedTuple):
    values: list[str]
    source: str  # as the user would recognise it
    in_ini: bool = False


def read_options(config: pytest.Config) -> Options:
    def text(name: str) -> str | None:
        return next(reversed(_given(config, name).values), None)

    def path(name: str) -> Path | None:
        given = _given(config, name)
        base = config.rootpath if given.in_ini else config.invocation_params.dir
        return base / Path(given.values[-1]).expanduser() if given.values else None

    def number(name: str, least: int) -> int | None:
        given = _given(config, name)
        if given.values and not (given.values[-1].isdecimal() and int(given.values[-1]) >= least):
            raise pytest.UsageError(
                f'{given.source} is "{given.values[-1]}". Give a whole number, {least} or more.'
            )
        return int(given.values[-1]) if given.values else None

    def switch(name: str) -> bool:
        word = (text(name) or "false").lower()
        if word not in _SWITCH:
            raise pytest.UsageError(
                f'{_given(config, name).source} is "{word}". Give true or false.'
            )
        return _SWITCH[word]

    models, floors = _given(config, "model").values, _given(config, "min")
    for needy in (floors, _given(config, "resume")):
        if needy.values and not needy.in_ini and not models:
            raise pytest.UsageError(f"{needy.source} is given, but there is {NO_MODEL}.")
    return Options(
        models=models,
        base_url=text("base_url"),
        judge=text("judge"),
        judge_base_url=text("judge_base_url"),
        judge_scope=text("judge_scope"),
        judge_prompt=path("judge_prompt"),
        concurrency=number("concurrency", 1) or 16,
        benchmarks=re.findall(r"[^,\s]+", ",".join(_given(config, "benchmark").values)),
        nudge=switch("nudge"),
        limit=number("limit", 1),
        repeat=number("repeat", 1) or 1,
        seed=number("seed", 0) or 0,
        save=path("save"),
        resume=path("resume"),
        floors=_floors(floors),
        summary=path("summary"),
    )


def _given(config: pytest.Config, name: str) -> _Given:
    if typed := config.getoption(f"llm_{name}"):
        if not all(value.strip() for value in typed):
            raise pytest.UsageError(f"{_flag(name)} is empty. Is a shell variable unset?")
        return _Given([value.strip() for value in typed], _flag(name))
    variable = f"LLMGRADE_{name.upper()}"
    if text := os.environ.get(variable, "").strip():
        parts = re.split(_REPEATABLE[name], text) if name in _REPEATABLE else [text]
        return _Given([part.strip() for part in parts if part.strip()], variable)
    try:
        stored = config.getini(f"llm_{name}")
    except TypeError as error:
        raise pytest.UsageError(str(error)) from None
    values = stored if isinstance(stored, list) else [stored] if stored else []
    return _Given(list(map(str, values)), f"the ini key llm_{name}", in_ini=True)


def _floors(given: _Given) -> dict[str, float]:
    if not given.values:
        return {}
    from ..errors import InputError
    from ..rates import parse_floor

    floors = {}
    for text in ",".join(given.values).split(","):
        axis, equals, rate = (part.strip() for part in text.partition("="))
        try:
            if not equals:
                raise InputError(f'"{text}" should be AXIS=RATE, as in correct=0.8.')
            floors[axis] = parse_floor(axis, rate)
        except InputError as error:
            raise pytest.UsageError(f"{given.source}: {error}") from None
    return floors
