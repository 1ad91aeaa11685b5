"""`--llm-dry-run`: what a run would take, worked out with no request."""

import json
from dataclasses import dataclass
from pathlib import Path

from ..checks.several import AsksAgain
from ..models.images import images_in
from ..models.registry import create_model
from ..models.request import Request
from ..models.spec import ModelSpec
from ..records.format import digest
from ..records.reader import Record, holds_nothing
from ..suites.variant import ItemCase
from ..types import Message, content_text
from .cache import Cache, open_cache
from .job import Job
from .plan import Plan
from .settings import RunSettings
from .spending import cost_of

BYTES_A_TOKEN = 4
_TOKENS_AROUND_A_MESSAGE = 4


@dataclass
class Forecast:
    """For one model. What hangs on its replies is counted apart, at its most."""

    spec: ModelSpec
    trials: int = 0
    reused: int = 0
    requests: int = 0
    further_requests: int = 0  # an agent's later turns, a simulated user's, and nudges
    prompt_tokens: int = 0
    most_completion_tokens: int = 0
    images: int = 0
    thinking_tokens: int = 0  # so many more at most, if the model thinks

    @property
    def costs(self) -> tuple[float | None, float | None]:
        """Of the prompts alone, and with every reply as long as it may be."""
        prompt, written = self.prompt_tokens, self.most_completion_tokens
        return cost_of(self.spec, prompt, 0), cost_of(self.spec, prompt, written)

    def add(self, job: Job, request: Request, *, may_nudge: bool) -> None:
        count, generate = _requests_of(job), request.generate
        self.requests += count
        self.prompt_tokens += count * _prompt_tokens(request)
        self.images += count * sum(len(images_in(message)) for message in request.messages)
        larger = generate.thinking_max_tokens or generate.max_tokens
        limit = 1 if request.is_scored else larger if generate.thinking else generate.max_tokens
        self.most_completion_tokens += count * limit
        if not request.is_scored:
            self.thinking_tokens += count * max(0, larger - limit)
        if job.variant.is_agent:
            self.further_requests += count * (job.variant.asking.max_turns - 1)
        if job.variant.contract and (may_nudge or job.variant.asking.nudge):
            self.further_requests += 1

    def add_conversation(self, job: Job, seed: int) -> None:
        """Each turn's prompt has the user's earlier words. The model's own are not known yet."""
        messages: list[Message] = []
        for turn in job.scripted_turns():
            request = turn.request(self.spec, seed)
            messages = [*messages, *request.messages]
            self.add(turn, request.with_messages(messages), may_nudge=False)
        if simulation := job.item.turns[-1].simulation:
            self.further_requests += simulation.max_turns


def forecasts(settings: RunSettings, plan: Plan, resume: Path | None) -> list[Forecast]:
    found = {spec.label: Forecast(spec) for spec in settings.specs}
    record = Record(resume) if resume and resume.exists() and not holds_nothing(resume) else None
    caches: dict[str, Cache | None] = {
        spec.label: open_cache(
            settings.cache, spec, create_model(spec).identity(), is_gated=bool(plan.rules)
        )
        for spec in (settings.specs if settings.cache else ())
    }
    for job in plan.ahead:
        forecast, cache = found[job.key.model], caches.get(job.key.model)
        request = job.request(forecast.spec, settings.seed)
        asked = request.stored()
        stored = record and record.find(job.key, asked)
        is_reused = (
            forecast.spec.scheme == "replay"
            or (stored and stored.reply and digest(stored.request) == digest(asked))
            or (cache and cache.get(cache.place_of(request)))
        )
        forecast.trials += 1
        forecast.reused += bool(is_reused)
        for whole in () if is_reused else (job, *job.copies().values()):
            if whole.item.turns:
                forecast.add_conversation(whole, settings.seed)
            else:
                asked_of_it = whole.request(forecast.spec, settings.seed)
                forecast.add(whole, asked_of_it, may_nudge=settings.nudge and whole is job)
    return list(found.values())


def _requests_of(job: Job) -> int:
    """One, and those that the trial's checks make."""
    samples = others = 0  # checks share their samples
    for spec in job.variant.checks(job.item) if job.graded else ():
        if isinstance(spec.check, AsksAgain) and spec.name not in job.unselected:
            samples = max(samples, spec.check.samples() - 1)
            others += spec.check.other_requests(ItemCase(job.variant, job.item))
    return 1 + samples + others


def _prompt_tokens(request: Request) -> int:
    texts = [content_text(message.get("content")) for message in request.messages]
    texts += [each.text for each in request.continuations]
    size = len("".join([*texts, *map(json.dumps, request.tools)]).encode(errors="replace"))
    return round(size / BYTES_A_TOKEN) + _TOKENS_AROUND_A_MESSAGE * len(texts)
