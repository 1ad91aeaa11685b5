"""The options. Each is read from the command line, else the environment, else the ini file."""

import os
import re
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import pytest

from ..runs import split_choice
from .option_help import HELP

if TYPE_CHECKING:
    from ..gate.rules import Rule

# In the environment, these take several values with the given separators.
REPEATABLE = {
    "model": r"[;\n]",
    **dict.fromkeys(("min", "max_drop", "max", "max_rise"), r"[;,\n]"),
    "benchmark": r"[;\n]",
}
_VARIABLES = {"cache": "LLMGRADE_CACHE_REPLIES"}  # LLMGRADE_CACHE is the benchmarks' folder

_NEED_A_MODEL = (
    *("min", "max_drop", "max", "max_rise", "known_misses"),
    *("baseline", "update_baseline", "resume", "dry_run"),
)
_RUN_NO_TEST = (
    "help",
    "version",
    "collectonly",
    "markers",
    "showfixtures",
    "setuponly",
    "llm_dry_run",
)
_SWITCH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}

NO_MODEL = "no model to test: give --llm-model=SPEC"

NO_JUDGE = "only a judge can check logic, a rubric or grounding: give --llm-judge=SPEC"


class Options(NamedTuple):
    models: list[str]
    base_url: str | None
    concurrency: int | None
    token_budget: int | None
    shard: tuple[int, int] | None
    copies: int
    judge: str | None
    judge_base_url: str | None
    judge_scope: str | None
    judge_prompt: Path | None
    labels: Path | None
    benchmarks: list[str]
    nudge: bool
    run_code: bool
    limit: int | None
    repeat: int
    seed: int
    save: Path | None
    resume: Path | None
    cache: Path | None
    dry_run: bool
    baseline: Path | None
    baseline_model: str | None
    update_baseline: bool
    accept_drop: bool
    rules: list["Rule"]
    allow_inconclusive: bool
    early_stop: bool
    summary: Path | None
    html: Path | None
    markdown: Path | None


OPTIONS = pytest.StashKey[Options]()


def is_spread(config: pytest.Config) -> bool:
    """Whether xdist's workers are to run the tests."""
    return bool(config.getoption("dist", "no") != "no" and config.getoption("tx", None))


def add_options(parser: pytest.Parser) -> None:
    group = parser.getgroup("llmgrade", "model tests")
    for name, (metavar, text, default) in HELP.items():
        if name in REPEATABLE:
            text += " It can be repeated."
        if default:
            text += f" Default: {default}."
        text = text.replace("`", "").replace("%", "%%")  # argparse formats it
        takes: dict[str, Any] = {"action": "append", "metavar": metavar}
        if not metavar:  # a switch
            takes = {"action": "append_const", "const": "true"}
        group.addoption(flag_of(name), dest=f"llm_{name}", help=text, **takes)
        kind: Literal["linelist", "string"] = "linelist" if name in REPEATABLE else "string"
        parser.addini(f"llm_{name}", f"Default for {flag_of(name)}.", kind)


def flag_of(name: str) -> str:
    return "--llm-" + name.replace("_", "-")


def variable_of(name: str) -> str:
    return _VARIABLES.get(name, f"LLMGRADE_{name.upper()}")


class _Given(NamedTuple):
    values: list[str]
    source: str  # as the user would recognise it
    in_ini: bool = False


def read_options(config: pytest.Config) -> Options:
    def text(name: str) -> str | None:
        return next(reversed(_given(config, name).values), None)

    def path(name: str) -> Path | None:
        return _path(config, _given(config, name))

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

    models = _given(config, "model").values
    for needy in (_given(config, name) for name in _NEED_A_MODEL):
        if needy.values and not needy.in_ini and not models:
            raise pytest.UsageError(f"{needy.source} is given, but there is {NO_MODEL}.")
    if models and switch("update_baseline") and (switch("early_stop") or not text("baseline")):
        raise pytest.UsageError(
            "--llm-update-baseline needs --llm-baseline=FILE, and a whole run with no early stop."
        )
    if switch("accept_drop") and not switch("update_baseline"):
        raise pytest.UsageError("--llm-accept-drop goes with --llm-update-baseline.")
    shard = _shard(_given(config, "shard"))
    if shard and switch("update_baseline"):
        raise pytest.UsageError("a shard is no baseline. Use the record that llmgrade merge saves.")
    return Options(
        models=models,
        base_url=text("base_url"),
        judge=text("judge"),
        judge_base_url=text("judge_base_url"),
        judge_scope=text("judge_scope"),
        judge_prompt=path("judge_prompt"),
        labels=path("labels") if models and not shard else None,
        concurrency=number("concurrency", 1),
        token_budget=number("token_budget", 1),
        shard=shard,
        copies=number("copies", 1) or 1,
        benchmarks=[
            spec
            for text in _given(config, "benchmark").values
            for spec in re.split(r",\s*(?=[\w-]+(?:,|$))", text)
        ],
        nudge=switch("nudge"),
        run_code=switch("run_code"),
        limit=number("limit", 1),
        repeat=number("repeat", 1) or 1,
        seed=number("seed", 0) or 0,
        save=path("save"),
        resume=path("resume"),
        cache=(path("cache_dir") or config.rootpath / ".llmgrade/cache")
        if switch("cache")
        else None,
        dry_run=switch("dry_run"),
        baseline=path("baseline") if models and not shard else None,
        baseline_model=split_choice(text("baseline") or "")[1],
        update_baseline=switch("update_baseline"),
        accept_drop=switch("accept_drop"),
        rules=_rules(config, known_misses=switch("known_misses")) if models else [],
        allow_inconclusive=switch("allow_inconclusive"),
        early_stop=switch("early_stop"),
        summary=path("summary"),
        html=path("html"),
        markdown=path("markdown"),
    )


def discard_old_reports(config: pytest.Config, parsed: Namespace) -> None:
    """Before anything can go wrong, so that no earlier "Ship" outlives a run that does."""
    if any(getattr(parsed, name, False) for name in _RUN_NO_TEST):
        return
    junit = getattr(parsed, "xmlpath", None)
    paths = [junit and Path(junit).expanduser()]
    for name in ("summary", "markdown", "html"):
        with suppress(pytest.UsageError):  # it is raised when the options are read
            given = _given(config, name, parsed)
            if not given.in_ini or parsed.llm_model or _given(config, "model", parsed).values:
                paths.append(_path(config, given))
    for path in filter(Path.exists, filter(None, paths)):
        from ..reports.files import discard_report

        discard_report(path)


def _path(config: pytest.Config, given: _Given) -> Path | None:
    base = config.rootpath if given.in_ini else config.invocation_params.dir
    written = split_choice(given.values[-1])[0] if given.values else None
    return base / Path(written).expanduser() if written else None


def _given(config: pytest.Config, name: str, parsed: Namespace | None = None) -> _Given:
    if typed := getattr(parsed or config.option, f"llm_{name}", None):
        if not all(value.strip() for value in typed):
            raise pytest.UsageError(f"{flag_of(name)} is empty. Is a shell variable unset?")
        return _Given([value.strip() for value in typed], flag_of(name))
    variable = variable_of(name)
    if text := os.environ.get(variable, "").strip():
        parts = re.split(REPEATABLE[name], text) if name in REPEATABLE else [text]
        return _Given([part.strip() for part in parts if part.strip()], variable)
    try:
        stored = config.getini(f"llm_{name}")
    except TypeError as error:
        raise pytest.UsageError(str(error)) from None
    values = stored if isinstance(stored, list) else [stored] if stored else []
    return _Given(list(map(str, values)), f"the ini key llm_{name}", in_ini=True)


def _shard(given: _Given) -> tuple[int, int] | None:
    if not given.values:
        return None
    found = re.fullmatch(r"(\d{1,6}) ?/ ?(\d{1,6})", given.values[-1])
    if not (found and 1 <= int(found[1]) <= int(found[2])):
        raise pytest.UsageError(
            f'{given.source} is "{given.values[-1]}". Give I/N, counting from 1, as in 2/4.'
        )
    return int(found[1]), int(found[2])


def _rules(config: pytest.Config, *, known_misses: bool) -> list["Rule"]:
    from ..errors import InputError
    from ..gate.rules import LIMITS, Rule, parse_rules

    rules = [Rule("known_misses")] if known_misses else []
    for limit in LIMITS:
        given = _given(config, limit)
        try:
            rules += parse_rules(limit, given.values)
        except InputError as error:
            raise pytest.UsageError(f"{given.source}: {error}") from None
    return rules
