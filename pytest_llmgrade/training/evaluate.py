"""Run a suite from Python, with no pytest, and get flat metrics for a tracker."""

import os
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from ..engine.evaluation import Evaluation
from ..engine.plan import Plan, PlanSettings
from ..engine.settings import RunSettings
from ..errors import InputError, RequestError
from ..models.base import Model
from ..models.function import FunctionModel
from ..models.registry import create_model
from ..models.spec import ModelSpec, parse_specs
from ..records.journal import FileJournal
from ..reports.metrics import metric_values
from ..runs.analysis import Analysis
from ..runs.scoreboard import Ending, GateSettings, Scoreboard
from ..sandbox.pool import why_no_code
from ..stats.table import rates
from .data import suite_from
from .tracker_keys import with_legal_keys


def evaluate(
    suite: Any,
    model: Any,
    tokenizer: Any = None,
    *,
    limit: int | None = None,
    seed: int = 0,
    concurrency: int = 16,
    save: str | os.PathLike[str] | None = None,
    run_code: bool = False,
    baseline: str | os.PathLike[str] | None = None,
    **keys: Any,
) -> dict[str, float]:
    """Run a suite without pytest, and return its scores in a flat dictionary for a tracker.

    Args:
        suite: A suite file or a benchmark's name, or its items as a list of dictionaries, a
            pandas DataFrame or a Hugging Face Dataset.
        model: A transformers model, a spec such as "openai:NAME", or a function.
        tokenizer: The tokenizer of a transformers model. For images, give its processor.
        limit: Run only a random sample of this many items.
        seed: The seed for that sample, and for the model's own sampling.
        concurrency: The most requests that may wait for a reply at once.
        save: Where to write the run record. By default none is kept.
        run_code: Allow the code that the model writes to run in a sandbox, to test it.
        baseline: A baseline or a run record, for the suite's `gate` to compare with.
        keys: For items in memory, any keys of a suite file, such as `submit` or `fields`.

    Returns:
        Each score with its interval, also by task and variant, the counts of trials and errors,
        and metrics such as `macro_f1`. Errors are left out of every score. If the suite has a
        `gate`, `ship` is 1 where pytest would pass it, and else 0.

    Raises:
        InputError: The suite, the model or the path is at fault, or the model is sharded.
        FatalError: The model cannot be used.
        RequestError: Every trial ended in an error.
    """
    name, loaded = suite_from(suite, seed, keys)
    spec, built = _model(model, tokenizer)
    plan = Plan.of_suite(PlanSettings([spec.label], limit=limit), name, loaded, seed)
    if plan.with_code and (refusal := why_no_code(is_allowed=run_code)):
        raise InputError(refusal.replace("--llm-run-code", "run_code=True"))
    scoreboard = Scoreboard([spec.label], GateSettings(Path(baseline) if baseline else None))
    scoreboard.expect(plan.rules, plan.replaced, plan.selection)
    with tempfile.TemporaryDirectory() as scratch:
        record = Path(save or Path(scratch) / "run.jsonl")
        evaluation = Evaluation(
            RunSettings([spec], concurrency, seed, run_code=run_code),
            partial(FileJournal, record),
            plan.described(),
            scoreboard,
            built={spec.label: built},
        )
        scoreboard.attach(evaluation.header, record)
        errors = [trial.error for trial in evaluation.run_all(plan.ahead) if trial.error]
        if errors and len(errors) == len(plan.ahead):
            raise RequestError(f"every trial ended in an error, such as: {errors[0]}")
        scoreboard.compare()
        problems = [f"only a judge can check {plan.unjudged}"] if plan.unjudged else []
        return _metrics(scoreboard.decide_without_tests(Ending(True, problems=problems)))


def _model(model: Any, tokenizer: Any) -> tuple[ModelSpec, Model]:
    if isinstance(model, str | os.PathLike):
        spec = parse_specs([os.fspath(model)], None)[0]
        return spec, create_model(spec)
    if callable(model) and not hasattr(model, "parameters"):
        name = getattr(model, "__name__", type(model).__name__)
        return ModelSpec("py", name, label=f"py:{name}"), FunctionModel(model, {})
    if tokenizer is None:
        raise InputError("a model in memory needs its tokenizer: evaluate(suite, model, tokenizer)")
    from ..models.hf.in_memory import InMemoryModel

    name = getattr(getattr(model, "module", model), "name_or_path", "") or "model"
    spec = ModelSpec("hf", name, label=f"hf:{name}")
    return spec, InMemoryModel(spec, model, tokenizer)


def _metrics(analysis: Analysis) -> dict[str, float]:
    tally, table = analysis.tallies.total(), analysis.table
    metrics: dict[str, float] = {
        "trials": tally.trials,
        "errors": tally.errors,
        "undecided": tally.undecided["correct"],
        "truncated": tally.truncated,
    }
    for axis, rate in rates(table).items():
        assert rate.value is not None
        metrics |= {axis: rate.value, f"{axis}_low": rate.low or 0, f"{axis}_high": rate.high or 0}
    for name, part in (table.by("variant") | table.by("task")).items():
        if name:
            metrics |= {f"{name}/{axis}": rate.value or 0 for axis, rate in rates(part).items()}
    if analysis.decision.is_gated:
        metrics["ship"] = int(not analysis.decision.exit_status)
    return with_legal_keys(metric_values(table) | metrics)
