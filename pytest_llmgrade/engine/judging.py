"""Decide which trials' answers and steps go to the judge, and what its verdict counts for."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Any

from .._util.files import open_text, shown
from ..errors import FatalError, InputError, ModelError
from ..grading.judge.judge import CustomPrompt, is_for_a_judge, judge_answer, judge_logic
from ..grading.judge.local import judge_locally
from ..models.base import Model
from ..models.spec import ModelSpec
from ..records.format import digest
from ..suites.prompts import Template
from ..types import Item, Trial, Verdict
from .judges import Call, Judges, JudgeSettings, majority
from .retries import Caller

SPLIT = "the judges have no majority"

_VARIABLES = {"question", "choices", "kind", "response", "target", "targets"}


class Judging:
    def __init__(
        self,
        settings: JudgeSettings,
        caller: Callable[[Model, ModelSpec], Caller] = Caller,
    ) -> None:
        self._settings = settings
        self._judge_answer: Callable[..., Awaitable[Verdict | None]] = judge_locally
        if not settings.is_local:
            custom = _custom_prompt(settings.prompt) if settings.prompt else None
            self._judge_answer = partial(judge_answer, custom=custom)
        self.judges = Judges(settings, caller)
        self.described: dict[str, Any] = self.judges.described | {
            "decides_all": settings.decides_all,
            "checked_share": settings.checked_share,
            "prompt": settings.prompt and digest(settings.prompt.read_bytes()),
        }

    def has_work(self, trial: Trial, *, logic: bool) -> bool:
        return trial.verdict is not None and (logic or self._wants_answer(trial, trial.verdict))

    def _wants_answer(self, trial: Trial, verdict: Verdict) -> bool:
        if not is_for_a_judge(trial):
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
        each = partial(self.judges.each, trial.key, [*trial.judge_calls, *earlier], calls)
        about: dict[str, Any] = {"item": trial.item, "reply": trial.reply}
        try:
            if self._wants_answer(trial, verdict):
                found = await each(partial(self._judge_answer, **about, by_rules=verdict))
                judged = majority(found, lambda it: it if it is None else it.correct)
                if judged is None and found[0] is not None:
                    judged = Verdict(rule="judge_split")
                verdict, agrees = self._merged(verdict, judged)
                is_lm_eval = isinstance(trial.submit, dict) and "lm-eval" in trial.submit
                if is_lm_eval and verdict.passed and not trial.verdict.passed:
                    # Right, yet that harness rejects it.
                    verdict = replace(verdict, submitted=False, cause="malformed")
            if logic:
                steps = await each(partial(judge_logic, **about, verdict=verdict))
                agreed = majority(steps, attrgetter("logic"))
                verdict = replace(verdict, logic_note=SPLIT) if agreed is None else agreed
        except FatalError:
            raise
        except (ModelError, InputError) as error:
            return replace(trial, error=f"the judge failed: {error}", judge_calls=tuple(calls))
        return replace(trial, verdict=verdict, judge_calls=tuple(calls), judge_agrees=agrees)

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
