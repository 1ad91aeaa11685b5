"""Decide which trials go to the judge, and pay for each of its calls only once."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from .._util.threads import named
from ..errors import FatalError, InputError, ItemError, ModelError
from ..grading.judge.judge import Ask, CustomPrompt, judge_answer, judge_logic
from ..grading.judge.prompts import Prompt
from ..grading.judge.rubric import judge_rubric
from ..grading.overrules import OVERRULED
from ..models.base import Model
from ..models.registry import create_model
from ..models.request import Generation, Request
from ..models.spec import ModelSpec, parse_specs
from ..models.thinking import settle
from ..records.format import digest
from ..records.reader import Record
from ..suites.files import open_text, shown
from ..suites.prompts import Template
from ..types import Item, Trial, Verdict
from .retries import Caller

Call = Mapping[str, Any]

_VARIABLES = {"question", "choices", "kind", "response", "target", "targets"}
_MAX_TOKENS = 2048  # room for a judge that thinks


@dataclass(frozen=True)
class JudgeSettings:
    spec: ModelSpec
    decides_all: bool = False
    checked_share: float = 0.0  # of the trials that the rules decided, as a check on them
    prompt: Path | None = None
    seed: int = 0

    @classmethod
    def parse(
        cls, spec: str, base_url: str | None, scope: str | None, prompt: Path | None, seed: int
    ) -> "JudgeSettings":
        share = re.fullmatch(r"(0?\.\d+)|(\d{1,2}(?:\.\d+)?|100)%", scope or "")
        if scope not in (None, "undecided", "all") and not share:
            raise InputError(
                f'the judge\'s scope is "{scope}". Use undecided, all, or a share such as 10%.'
            )
        checked = float(share[1] or f"{share[2]}e-2") if share else 0.0
        return cls(parse_specs([spec], base_url)[0], scope == "all", checked, prompt, seed)


class Judging:
    def __init__(
        self,
        settings: JudgeSettings,
        caller: Callable[[Model, ModelSpec], Caller] = Caller,
    ) -> None:
        self._settings, spec = settings, settings.spec
        self._custom = _custom_prompt(settings.prompt) if settings.prompt else None
        self._generate = Generation(**{"max_tokens": _MAX_TOKENS, **spec.sampling})
        self._replayed = Record(Path(spec.name).expanduser()) if spec.scheme == "replay" else None
        try:
            self.model = create_model(spec)
        except InputError as error:
            remedy = str(error).replace("--llm-base-url", "--llm-judge-base-url")
            raise InputError(f"the judge: {remedy}") from None
        self.described: dict[str, Any] = {
            "label": spec.label,
            "identity": self.model.identity(),
            "decides_all": settings.decides_all,
            "checked_share": settings.checked_share,
            "prompt": settings.prompt and digest(settings.prompt.read_bytes()),
        }
        self._identity = digest([spec.label, self.described["identity"].get("fingerprint")])
        self._caller = caller(self.model, spec)

    def has_work(self, trial: Trial, *, logic: bool) -> bool:
        return trial.verdict is not None and (logic or self._wants_answer(trial, trial.verdict))

    def _wants_answer(self, trial: Trial, verdict: Verdict) -> bool:
        if trial.item.target is None or verdict.rule == OVERRULED:
            return False
        if verdict.correct is None or self._settings.decides_all:
            return True
        share = self._settings.checked_share
        return (
            share > 0 and int(digest([self._settings.seed, *trial.key[:2]])[:8], 16) < share * 16**8
        )

    async def review(self, trial: Trial, *, logic: bool, earlier: Iterable[Call] = ()) -> Trial:
        """The trial as the judge leaves it. An outage becomes its error; FatalError is raised."""
        assert trial.reply is not None
        assert trial.verdict is not None
        verdict, agrees = trial.verdict, None
        calls: list[Call] = []
        ask = self._asker(trial, [*trial.judge_calls, *earlier], calls)
        try:
            if self._wants_answer(trial, verdict):
                judged = await judge_answer(ask, trial.item, trial.reply, verdict, self._custom)
                verdict, agrees = self._merged(verdict, judged)
            if logic:
                verdict = await judge_logic(ask, trial.item, trial.reply, verdict)
        except FatalError as error:
            raise FatalError(
                f"the judge {self._settings.spec.label} cannot be used: {error}"
            ) from None
        except (ModelError, InputError) as error:
            return replace(trial, error=f"the judge failed: {error}", judge_calls=tuple(calls))
        return replace(trial, verdict=verdict, judge_calls=tuple(calls), judge_agrees=agrees)

    async def rubric(
        self, trial: Trial, rubric: str, earlier: list[Call], calls: list[Call]
    ) -> tuple[bool | None, str]:
        """Adds its call to `calls`. Raises ModelError."""
        assert trial.reply is not None
        return await judge_rubric(
            self._asker(trial, earlier, calls), trial.item, trial.reply, rubric
        )

    def _merged(self, by_rules: Verdict, judged: Verdict | None) -> tuple[Verdict, bool | None]:
        """The verdict that counts, and whether the judge agreed with the rules, if both decided."""
        if judged is None:
            return by_rules, None
        if by_rules.correct is None:
            return (
                judged if judged.correct is not None else replace(by_rules, rule=judged.rule)
            ), None
        if judged.correct is None:
            return by_rules, None
        return (
            judged if self._settings.decides_all else by_rules,
            judged.correct == by_rules.correct,
        )

    def _asker(self, trial: Trial, earlier: list[Call], calls: list[Call]) -> Ask:
        async def ask(prompt: Prompt) -> str:
            message = {"role": "user", "content": prompt.text}
            seed = self._settings.seed if self._generate.temperature else None
            request = Request([message], self._generate, seed, trial.key, prompt.schema)
            call = self._stored(request, trial, earlier) or await self._called(request)
            calls.append(call)
            return str(call["reply"])

        return ask

    def _stored(self, request: Request, trial: Trial, earlier: list[Call]) -> Call | None:
        asked = request.messages[0]["content"]
        if self._replayed is None:
            wanted = self._identity, digest(request.stored())
            return next(
                (call for call in earlier if (call["judge"], call["request"]) == wanted), None
            )
        for label in self._replayed.models:
            stored = self._replayed.get(trial.key._replace(model=label))
            for call in stored.judge_calls if stored else ():
                if call["prompt"] == asked:
                    return call
        raise ItemError(f"{self._replayed.path} holds no verdict of a judge on this reply.")

    async def _called(self, request: Request) -> Call:
        try:
            reply = settle(await self._caller.call(request))
        except ModelError:
            raise
        except Exception as error:  # a fault in a back end
            raise ItemError(named(error)) from None
        return {
            "judge": self._identity,
            "request": digest(request.stored()),
            "prompt": request.messages[0]["content"],
            "reply": reply.text,
            "tokens": (reply.prompt_tokens or 0) + (reply.completion_tokens or 0),
        } | ({} if reply.cost is None else {"cost": reply.cost})


def _custom_prompt(path: Path) -> CustomPrompt:
    with open_text(path) as file:
        template = Template(file.read(), shown(path))
    if "response" not in template.variables or not template.variables <= _VARIABLES:
        raise InputError(
            f"{shown(path)}: a judge's prompt needs {{{{ response }}}}, and may also use: "
            f"{', '.join(sorted(_VARIABLES - {'response'}))}."
        )
    sees_target = bool(template.variables & {"target", "targets"})
    return CustomPrompt(lambda values: template.render(values, Item("", "")), sees_target)
