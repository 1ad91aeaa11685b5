"""Run a suite from Python, with no pytest, and get flat metrics for a tracker."""

import os
import tempfile
from pathlib import Path
from typing import Any

from ..errors import InputError, RequestError
from ..models.base import Model
from ..models.function import FunctionModel
from ..models.registry import create_model
from ..models.spec import ModelSpec, parse_specs
from ..records.journal import FileJournal
from ..running.job import Job
from ..running.run import Run, RunSettings
from ..stats.figures import by_task, grouped, rates
from ..stats.marks import Marks
from ..stats.scores import Scores, outcome_of
from ..suites.identity import sample
from ..suites.suite import named_suite
from ..types import TrialKey


def evaluate(
    suite: str | os.PathLike[str],
    model: Any,
    tokenizer: Any = None,
    *,
    limit: int | None = None,
    seed: int = 0,
    concurrency: int = 16,
    save: str | os.PathLike[str] | None = None,
) -> dict[str, float]:
    """`suite` is a file or a benchmark. `model` is a transformers model, a spec or a function.

    Errors are counted, and are in no rate. If every trial ends in one, it is raised.
    """
    name, loaded = named_suite(os.fspath(suite), seed)
    spec, built = _model(model, tokenizer)
    jobs = [
        Job(TrialKey(name, item.id, spec.label, variant.name), variant.arranged(item), variant)
        for item in sample(loaded.items, limit, seed)
        for variant in loaded.variants
    ]
    described = {"limit": limit, "repeat": 1, "suites": [{"name": name, **loaded.stored()}]}
    scores, error = Scores(), None
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(save or Path(scratch) / "run.jsonl")
        run = Run(
            RunSettings([spec], concurrency, seed), FileJournal(path), described, lambda _: built
        )
        try:
            run.scheduler.plan(jobs, lambda job, trial: False, 0)
            for job in jobs:
                trial = run.scheduler.claim(job).result()
                run.scheduler.release(job)
                scores.add(outcome_of(trial))
                error = error or trial.error
        finally:
            run.close(complete=len(scores.marks) == len(jobs))
    if scores.total().errors == len(jobs):
        raise RequestError(f"every trial ended in an error, such as: {error}")
    return _metrics(scores)


def _model(model: Any, tokenizer: Any) -> tuple[ModelSpec, Model]:
    if isinstance(model, str | os.PathLike):
        spec = parse_specs([os.fspath(model)], None)[0]
        return spec, create_model(spec)
    if callable(model) and not hasattr(model, "parameters"):
        name = getattr(model, "__name__", type(model).__name__)
        return ModelSpec("py", name, label=f"py:{name}"), FunctionModel(model, {})
    if tokenizer is None:
        raise InputError("a model in memory needs its tokenizer: evaluate(suite, model, tokenizer)")
    from ..models.hf.held import HeldModel

    model = getattr(model, "module", model)  # as DistributedDataParallel wraps it
    name = getattr(model, "name_or_path", "") or "model"
    spec = ModelSpec("hf", name, label=f"hf:{name}")
    return spec, HeldModel(spec, model, getattr(tokenizer, "tokenizer", tokenizer))


def _metrics(scores: Scores) -> dict[str, float]:
    tally, marks = scores.total(), scores.marks
    metrics: dict[str, float] = {
        "trials": tally.trials,
        "errors": tally.errors,
        "undecided": tally.undecided["correct"],
        "truncated": tally.truncated,
    }
    for axis, rate in rates(marks).items():
        assert rate.value is not None
        metrics |= {axis: rate.value, f"{axis}_low": rate.low or 0, f"{axis}_high": rate.high or 0}
    parts: dict[str, Marks] = {
        **grouped(marks, lambda key, _: filter(None, [key.variant])),
        **by_task(marks),
    }
    for part, its in parts.items():
        metrics |= {f"{part}/{axis}": rate.value or 0 for axis, rate in rates(its).items()}
    return metrics
