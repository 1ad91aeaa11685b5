"""The judge, or several that vote. Each call is paid for only once."""

import asyncio
import re
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

from .._util.threads import named, on_a_loop_of_its_own
from ..errors import FatalError, InputError, ItemError, ModelError, missing_extra
from ..grading.judge import local
from ..grading.judge.judge import Ask
from ..grading.judge.prompts import Prompt
from ..models.base import Model
from ..models.registry import create_model
from ..models.request import Generation, Request
from ..models.spec import ModelSpec, parse_specs
from ..models.thinking import settle
from ..names import TrialKey
from ..records.format import digest, judge_identity
from ..records.reader import Record
from .retries import Caller

Call = Mapping[str, Any]
T = TypeVar("T")

_MAX_TOKENS = 2048  # room for a judge that thinks
_LOCAL = ModelSpec(local.LOCAL, local.MODEL, label=local.LOCAL)


@dataclass(frozen=True)
class JudgeSettings:
    specs: Sequence[ModelSpec]
    decides_all: bool = False
    checked_share: float = 0.0  # of the trials that the rules decided, as a check on them
    prompt: Path | None = None
    seed: int = 0
    concurrency: int = 16  # for what is judged once a run is over

    @property
    def label(self) -> str:
        return "; ".join(spec.label for spec in self.specs)

    @property
    def is_local(self) -> bool:
        return _LOCAL in self.specs

    def name_of(self, spec: ModelSpec) -> str:
        return f"the judge {spec.label}" if len(self.specs) > 1 else "the judge"

    @classmethod
    def parse(
        cls,
        spec: str,
        base_url: str | None,
        scope: str | None,
        prompt: Path | None,
        seed: int,
        concurrency: int | None = None,
    ) -> "JudgeSettings":
        share = re.fullmatch(r"(0?\.\d+)|(\d{1,2}(?:\.\d+)?|100)%", scope or "")
        if scope not in (None, "undecided", "all") and not share:
            raise InputError(
                f'the judge\'s scope is "{scope}". Use undecided, all, or a share such as 10%.'
            )
        checked = float(share[1] or f"{share[2]}e-2") if share else 0.0
        if local.LOCAL in re.split(r"\s*[;,]\s*", spec.strip()):
            if (
                spec.strip() != local.LOCAL
                or prompt
                or base_url
                or scope not in (None, "undecided")
            ):
                raise InputError(
                    "the local judge only settles undecided answers, by itself and with its own "
                    "prompt.\n  Give --llm-judge=local with no other judge, setting or option of "
                    "the judge's."
                )
            specs = [_LOCAL]
        else:
            specs = parse_specs(re.split(r"\s*;\s*(?=[\w-]+:)", spec), base_url)
        return cls(specs, scope == "all", checked, prompt, seed, concurrency or cls.concurrency)


def _local_model() -> Model:
    if not (find_spec("ctranslate2") and find_spec("transformers")):
        raise InputError(missing_extra("--llm-judge=local", "local"))
    from ..models.hf.yes_or_no import YesOrNoModel

    return YesOrNoModel(local.MODEL, local.REVISION)


class _Judge:
    def __init__(
        self, spec: ModelSpec, seed: int, caller: Callable[[Model, ModelSpec], Caller]
    ) -> None:
        self._generate = Generation(**{"max_tokens": _MAX_TOKENS, **spec.sampling})
        self._is_local = spec == _LOCAL
        self._seed = seed if self._generate.temperature else None
        self.replayed = Record(Path(spec.name).expanduser()) if spec.scheme == "replay" else None
        try:
            self.model = _local_model() if self._is_local else create_model(spec)
        except InputError as error:
            remedy = str(error).replace("--llm-base-url", "--llm-judge-base-url")
            raise InputError(f"the judge: {remedy}") from None
        self.described = {"label": spec.label, "identity": self.model.identity()}
        self._identity = judge_identity(self.described)
        self._caller = caller(self.model, spec)

    def asker(self, key: TrialKey, earlier: Sequence[Call], calls: list[Call]) -> Ask:
        async def once(prompt: Prompt, *, is_needed: bool) -> str:
            message = {"role": "user", "content": prompt.text}
            request = Request([message], self._generate, self._seed, key, prompt.schema)
            call = self._stored(request, key, [*earlier, *calls])
            if call is None and self.replayed:
                if not is_needed:
                    return ""
                raise ItemError(f"{self.replayed.path} holds no verdict of a judge on this reply.")
            if (call := call or await self._called(request)) not in calls:
                calls.append(call)
            return "" if call.get("cut_off") else prompt.own_words(str(call["reply"]))

        async def ask(prompt: Prompt) -> str:
            if self._is_local and prompt.schema:
                raise FatalError(f"{local.ONLY_ANSWERS}.")
            said = await once(prompt, is_needed=True)
            return said if prompt.is_readable(said) else await once(prompt.again(), is_needed=False)

        return ask

    def _stored(self, request: Request, key: TrialKey, earlier: list[Call]) -> Call | None:
        if self.replayed is None:
            wanted = self._identity, digest(request.stored())
            return next((c for c in earlier if (c["judge"], c["request"]) == wanted), None)
        trials = (self.replayed.get(key._replace(model=label)) for label in self.replayed.models)
        stored = (call for trial in trials if trial for call in trial.judge_calls)
        return next((c for c in stored if c["prompt"] == request.messages[0]["content"]), None)

    async def _called(self, request: Request) -> Call:
        try:
            reply = settle(await self._caller.call(request))
        except FatalError as error:
            raise FatalError(
                f"the judge {self.described['label']} cannot be used: {error}"
            ) from None
        except ModelError:
            raise
        except Exception as error:  # a fault in a back end
            raise ItemError(named(error)) from None
        call: dict[str, Any] = {
            "judge": self._identity,
            "request": digest(request.stored()),
            "prompt": request.messages[0]["content"],
            "reply": reply.text,
            "tokens": (reply.prompt_tokens or 0) + (reply.completion_tokens or 0),
        }
        if reply.cost is not None:
            call["cost"] = reply.cost
        if reply.finish_reason in ("length", "content_filter"):  # any verdict in it is a draft
            call["cut_off"] = True
        return call


class Judges:
    def __init__(
        self, settings: JudgeSettings, caller: Callable[[Model, ModelSpec], Caller] = Caller
    ) -> None:
        self._judges = [_Judge(spec, settings.seed, caller) for spec in settings.specs]
        self.models = {
            settings.name_of(spec): judge.model
            for spec, judge in zip(settings.specs, self._judges, strict=True)
        }
        first, *others = (judge.described for judge in self._judges)
        together = {"fingerprint": list(map(judge_identity, (first, *others)))}
        self.described: dict[str, Any] = (
            {"label": settings.label, "identity": together} if others else first
        )
        self.replayed = None if others else self._judges[0].replayed
        stood_for = self.replayed and self.replayed.header.get("judge")
        self.identity = judge_identity(stood_for or self.described)[:12]

    async def each(
        self,
        key: TrialKey,
        earlier: Sequence[Call],
        calls: list[Call],
        question: Callable[[Ask], Awaitable[T]],
    ) -> list[T]:
        """What each judge finds. Their calls are added to `calls`. Raises ModelError."""
        return [await question(judge.asker(key, earlier, calls)) for judge in self._judges]

    def work_through(
        self, tasks: Iterable[T], work: Callable[[T], Awaitable[None]], concurrency: int
    ) -> None:
        """Outside a run: load the judges, do the work, and close them."""
        remaining = iter(tasks)

        async def worker() -> None:
            for task in remaining:
                await work(task)

        async def all_workers() -> None:
            workers = [asyncio.create_task(worker()) for _ in range(concurrency)]
            try:
                await asyncio.gather(*workers)
            finally:
                for each in workers:
                    each.cancel()
                await asyncio.gather(*workers, return_exceptions=True)
                for model in self.models.values():
                    await model.aclose()

        for model in self.models.values():
            model.load()
        on_a_loop_of_its_own(all_workers())


def majority(findings: list[T], vote: Callable[[T], Hashable]) -> T | None:
    """The first of those on which more than half of all the judges agree."""
    votes = Counter(map(vote, findings))
    return next((each for each in findings if 2 * votes[vote(each)] > len(findings)), None)
