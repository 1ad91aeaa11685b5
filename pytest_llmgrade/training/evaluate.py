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
from ..gate.scoreboard import Scoreboard
from ..models.base import Model
from ..models.function import FunctionModel
from ..models.registry import create_model
from ..models.spec import ModelSpec, parse_specs
from ..records.journal import FileJournal
from ..sandbox.pool import why_no_code
from ..stats.confusions import has_parts
from ..stats.figures import by_task, grouped, rates
from ..stats.metrics import metric_values
from ..stats.outcomes import Outcomes
from ..stats.scores import Scores
from ..suites.suite import named_suite


def evaluate(
    suite: str | os.PathLike[str],
    model: Any,
    tokenizer: Any = None,
    *,
    limit: int | None = None,
    seed: int = 0,
    concurrency: int = 16,
    save: str | os.PathLike[str] | None = None,
    run_code: bool = False,
) -> dict[str, float]:
    """Run a suite without pytest, and return its scores in a flat dictionary for a tracker.

    Args:
        suite: A suite file, or a benchmark's name.
        model: A transformers model, a spec such as "openai:NAME", or a function.
        tokenizer: The tokenizer of a transformers model. For images, give its processor.
        limit: Run only a random sample of this many items.
        seed: The seed for that sample, and for the model's own sampling.
        concurrency: The most requests that may wait for a reply at once.
        save: Where to write the run record. By default none is kept.
        run_code: Allow the code that the model writes to run in a sandbox, to test it.

    Returns:
        Each score with its interval, also by task and variant, the counts of trials and errors,
        and metrics such as `macro_f1`. Errors are left out of every score.

    Raises:
        InputError: The suite, the model or the path is at fault, or FSDP has sharded the model.
        FatalError: The model cannot be used.
        RequestError: Every trial ended in an error.
    """
    name, loaded = named_suite(os.fspath(suite), seed)
    spec, built = _model(model, tokenizer)
    plan = Plan.of_suite(PlanSettings([spec.label], limit=limit), name, loaded, seed)
    if plan.with_code and (refusal := why_no_code(is_allowed=run_code)):
        raise InputError(refusal.replace("--llm-run-code", "run_code=True"))
    scoreboard = Scoreboard([spec.label])
    with tempfile.TemporaryDirectory() as scratch:
        evaluation = Evaluation(
            RunSettings([spec], concurrency, seed, run_code=run_code),
            partial(FileJournal, Path(save or Path(scratch) / "run.jsonl")),
            plan.described(),
            scoreboard,
            built={spec.label: built},
        )
        errors = [trial.error for trial in evaluation.run_all(plan.ahead) if trial.error]
    if errors and len(errors) == len(plan.ahead):
        raise RequestError(f"every trial ended in an error, such as: {errors[0]}")
    return _metrics(scoreboard.scores)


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


def _metrics(scores: Scores) -> dict[str, float]:
    tally, outcomes = scores.total(), scores.outcomes
    metrics: dict[str, float] = {
        "trials": tally.trials,
        "errors": tally.errors,
        "undecided": tally.undecided["correct"],
        "truncated": tally.truncated,
    }
    for axis, rate in rates(outcomes).items():
        assert rate.value is not None
        metrics |= {axis: rate.value, f"{axis}_low": rate.low or 0, f"{axis}_high": rate.high or 0}
    parts: dict[str, Outcomes] = {
        **grouped(outcomes, lambda key, _: filter(None, [key.variant])),
        **by_task(outcomes),
    }
    for part, its in parts.items():
        metrics |= {f"{part}/{axis}": rate.value or 0 for axis, rate in rates(its).items()}
    if has_parts(outcomes.values()):
        metrics = metric_values(outcomes) | metrics
    return metrics
