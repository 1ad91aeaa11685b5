"""The models, the judge, the record and the scheduler of one run, put together."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ..grading import GRADER_VERSION
from ..models.base import Model
from ..models.registry import create_model
from ..models.server.endpoint import refuse_to_share_a_key
from ..models.server.model import ServerModel
from ..models.spec import ModelSpec
from ..records.format import Line
from ..records.journal import Journal
from .cache import Cache, open_cache, why_not_cached
from .judging import Judging
from .limits import Limits
from .pipeline import Pipeline
from .retries import Caller
from .scheduler import Listener, Scheduler
from .settings import RunSettings
from .simulation import UserModels

OpenJournal = Callable[[], Journal]


class Runner:
    def __init__(
        self,
        settings: RunSettings,
        open_journal: OpenJournal,
        description: Line,
        listener: Listener,
        built: Mapping[str, Model] | None = None,
    ) -> None:
        """Raises InputError before anything is spent. `built` are models that exist already."""
        self._journal = journal = open_journal()
        refuse_to_share_a_key(settings.every_spec)
        models = dict(built or {spec.label: create_model(spec) for spec in settings.specs})
        described: list[Line] = [
            {
                "label": spec.label,
                "scheme": spec.scheme,
                "name": spec.name,
                "sampling": dict(spec.sampling),
                "identity": models[spec.label].identity(),
            }
            for spec in settings.specs
        ]
        journal.check(described)
        limits = Limits(settings)
        self._cache_folder, self._caches = settings.cache, dict[str, Cache]()
        self._is_gated = bool(description["rules"])
        self._notes: list[str] = []
        callers = {
            spec.label: limits.caller(
                models[spec.label], spec, self._cache(spec.label, spec, about["identity"])
            )
            for spec, about in zip(settings.specs, described, strict=True)
        }

        def helpers_caller(name: str, model: Model, spec: ModelSpec) -> Caller:
            identity = model.identity() if settings.cache else {}
            if settings.cache and spec.scheme != "replay" and why_not_cached(spec, identity):
                self._notes.append(f"{name}: it has no revision, so its calls were not cached.")
                return limits.caller(model, spec, None)
            return limits.caller(model, spec, self._cache(name, spec, identity))

        def judges_caller(model: Model, spec: ModelSpec) -> Caller:
            assert settings.judge
            return helpers_caller(settings.judge.name_of(spec), model, spec)

        self._users = UserModels(settings, models, helpers_caller)
        judging = Judging(settings.judge, judges_caller) if settings.judge else None
        self._models = models | (judging.judges.models if judging else {})
        for model in self._models.values():
            model.load()
        self.header = journal.start(
            {
                "grader": GRADER_VERSION,
                "judge": judging and judging.described,
                "seed": settings.seed,
                "concurrency": settings.concurrency,
                "models": described,
                **description,
            }
        )
        for name, model in self._models.items():
            if isinstance(model, ServerModel) and model.batches:
                model.batches.attach(
                    [line for line in journal.batches() if line["model"] == name],
                    partial(_write_batch, journal, name),
                    listener.on_status,
                )
        pipeline = Pipeline(settings, callers, self._users, limits, judging, journal)
        self.record = pipeline.record
        self.scheduler = Scheduler(
            pipeline.run,
            limits.concurrency,
            listener,
            max_failures=settings.max_failures,
            may_stop_early=settings.may_stop_early,
        )
        limits.when_spent = self.scheduler.wind_down

    def _cache(self, name: str, spec: ModelSpec, identity: dict[str, Any]) -> Cache | None:
        if cache := open_cache(self._cache_folder, spec, identity, is_gated=self._is_gated):
            cache.check_writable()
            self._caches[name] = cache
        return cache

    def close(self, end: Mapping[str, Any]) -> list[str]:
        """`end` goes into the record's last line. Gives what the models have to tell the user."""

        async def close_models() -> None:
            self._models |= self._users.models
            for model in self._models.values():
                await model.aclose()

        try:
            self.scheduler.close(close_models)
        finally:
            self._journal.close(**end)
        notes = [f"{name}: {note}" for name, it in self._models.items() for note in it.notes()]
        return [*notes, *self._notes, *(f"{n}: {it.note()}" for n, it in self._caches.items())]


def _write_batch(journal: Journal, model: str, line: Line) -> None:
    journal.write({"type": "batch", "model": model, **line})
