"""What the tallies count of a trial, beside its outcome."""

from collections import Counter

from ..grading.contracts.registry import contract_for
from ..grading.contracts.tool import ToolContract
from ..grading.judge.judge import is_for_a_judge
from ..grading.overrules import OVERRULED
from ..grading.reading.fields import tool_call_start
from ..stats.outcomes import Outcome
from ..stats.tallies import TrialSummary
from ..types import Trial
from .outcomes import outcome_of


def summary_of(trial: Trial, outcome: Outcome | None = None) -> TrialSummary:
    reply, parts = trial.reply, trial.parts
    counts = dict.fromkeys(("prompt", "completion", "thinking"), 0)
    for each in trial.replies:
        counts["prompt"] += each.prompt_tokens or 0
        counts["completion"] += each.completion_tokens or 0
        counts["thinking"] += each.thinking_tokens or 0
    counts["judge"] = sum(call["tokens"] for call in trial.judge_calls)
    tool_errors = [call.error for call in reply.calls if call.error] if reply else []
    thinking_off = trial.request.get("generate", {}).get("thinking") is False
    return TrialSummary(
        key=list(trial.key),
        outcome=list(outcome or outcome_of(trial)),
        reused=trial.reused,
        truncated=trial.error is None
        and any(part.reply and part.reply.truncated for part in parts),
        thought_unasked=thinking_off and reply is not None and bool(reply.thinking),
        tokens={name: count for name, count in counts.items() if count},
        overruled=any(it.verdict is not None and it.verdict.rule == OVERRULED for it in parts),
        wants_a_judge=any(map(is_for_a_judge, parts)) and trial.axes().get("correct", True) is None,
        cost=_cost(trial),
        judge=list(dict.fromkeys(event for part in parts for event in _judge_events(part))),
        agent=_agent_counts(trial),
        tool_errors=dict(Counter(tool_errors)) if tool_errors else {},
        nudge=_nudge_events(trial),
    )


def _cost(trial: Trial) -> dict[str, float]:
    costs = [*(each.cost for each in trial.replies), *(c.get("cost") for c in trial.judge_calls)]
    if not (known := [cost for cost in costs if cost is not None]) and not trial.paid:
        return {}
    paid = trial.paid
    if paid is None:
        paid = 0 if trial.reused else sum(known)
    return {"paid": paid, "reused": max(0, round(sum(known) - paid, 12))}


def _agent_counts(trial: Trial) -> dict[str, int]:
    reply, verdict = trial.reply, trial.verdict
    if reply is None or not reply.transcript:
        return {}
    by_tool = isinstance(trial.submit, dict) and "tool" in trial.submit
    contract = contract_for(trial.submit) if by_tool else None
    in_text = not reply.tool_calls and (
        contract.is_called_in(reply.text)
        if isinstance(contract, ToolContract)
        else tool_call_start(reply.text) is not None
    )
    by_call = verdict is not None and verdict.submitted if by_tool else reply.calls
    return {
        "rollouts": 1,
        "turns": reply.turns,
        "tool_calls": len(reply.calls),
        "real_calls": int(bool(by_call) and not in_text),
        "calls_as_text": int(in_text),
    }


def _nudge_events(trial: Trial) -> list[str]:
    if trial.nudge is None or trial.axes().get("submitted") is not False:
        return []
    verdict = trial.nudge.verdict
    events = {
        "asked": True,
        "errors": trial.nudge.error is not None,
        "submitted": verdict is not None and verdict.submitted,
        "passed": verdict is not None and verdict.passed,
    }
    return [name for name, happened in events.items() if happened]


def _judge_events(trial: Trial) -> list[str]:
    rule = trial.verdict.rule if trial.verdict is not None else ""
    events = {
        "decided": rule == "judge",
        "unusable": rule.startswith("judge_"),
        "agreed": trial.judge_agrees is True,
        "disagreed": trial.judge_agrees is False,
    }
    return [name for name, happened in events.items() if happened]
