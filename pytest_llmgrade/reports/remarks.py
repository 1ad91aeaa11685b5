"""What a model's counts call for: causes, advice and costs, for any kind of report."""

from collections.abc import Iterator

from ..stats.tallies import Tally
from .links import joined, link, sentence
from .text import counted, money
from .words import SHORT_CAUSES, TOOL_ERRORS, Event

_MANY = 0.1  # of the trials


def remarks(tally: Tally, *, with_errors: bool = True, with_causes: bool = True) -> Iterator[str]:
    """The most pressing first."""
    yield from error_remarks(tally) if with_errors else ()
    yield from undecided_remarks(tally)
    replies = tally.trials - tally.errors
    if tally.truncated and tally.truncated >= _MANY * replies:
        yield sentence(
            "{} of {} replies were cut off by the token limit: raise max_tokens under `generate:`.",
            link(tally.truncated, event=Event.CUT_OFF),
            link(replies, event="replied"),
        )
    if tally.thought_unasked:
        yield sentence(
            "Thinking was turned off, yet {} had some: the server or the template ignores the "
            "switch.",
            link(counted(tally.thought_unasked, "trial"), event=Event.THOUGHT_UNASKED),
        )
    yield from cause_remarks(tally) if with_causes else ()
    yield from agent_remarks(tally)
    yield from judge_remarks(tally)
    if tally.overruled:
        overruled = link(counted(tally.overruled, "verdict"), event=Event.OVERRULED)
        yield sentence("A person has overruled {}.", overruled)
    if cost := tally.cost:
        reused = f" The reused replies had cost {money(cost['reused'])}." if cost["reused"] else ""
        yield f"Cost: {money(cost['paid'])}.{reused}"
    if tokens := +tally.tokens:
        thinking = f" ({tokens['thinking']:,} thinking)" if "thinking" in tokens else ""
        judge = f", {tokens['judge']:,} for the judge" if "judge" in tokens else ""
        yield f"Tokens: {tokens['prompt']:,} in, {tokens['completion']:,} out{thinking}{judge}."


def error_remarks(tally: Tally) -> Iterator[str]:
    if tally.errors:
        errors = link(counted(tally.errors, "trial"), outcome="error")
        yield sentence("{} ended in an error. Errors are in no rate.", errors)


def undecided_remarks(tally: Tally) -> Iterator[str]:
    if count := tally.undecided["correct"]:
        is_for_a_judge = tally.wants_a_judge and not (tally.judge or tally.tokens.get("judge"))
        advice = " --llm-judge=local may settle them." if is_for_a_judge else ""
        undecided = link(count, correct="undecided")
        yield sentence("Undecided, and counted as not correct: {}.{}", undecided, advice)


def cause_remarks(tally: Tally) -> Iterator[str]:
    causes = ((SHORT_CAUSES[cause], count) for cause, count in tally.causes.most_common())
    if said := joined(sentence("{} {}", link(count, cause=name), name) for name, count in causes):
        yield sentence("Not submitted: {}.", said)


def agent_remarks(tally: Tally) -> Iterator[str]:
    agent, nudge = tally.agent, tally.nudge
    if agent["calls_as_text"] > agent["real_calls"]:
        yield sentence(
            "{} ended on a call written as text. If a server runs this model, the server's tool "
            "parser is the likely cause: check that it is on and fits the model, or add "
            ",tools=text after the model.",
            link(counted(agent["calls_as_text"], "trial"), event=Event.CALL_AS_TEXT),
        )
    if nudge:
        won = nudge["passed"] / max(1, tally.checked["passed"])
        asked, submitted, passed, errors = (
            link(nudge[name], nudge=name) for name in ("asked", "submitted", "passed", "errors")
        )
        yield sentence(
            "A nudge wins back {} points: of {} asked again, {} submitted and {} passed.{}",
            link(f"{won * 100:.1f}", nudge="passed"),
            asked,
            submitted,
            passed,
            sentence(" {} of them ended in an error.", errors) if nudge["errors"] else "",
        )
    if agent:
        failed = joined(
            link(f"{counted(count, 'call')} {TOOL_ERRORS[kind]}", call=TOOL_ERRORS[kind])
            for kind, count in tally.tool_errors.most_common()
        )
        yield sentence(
            "The agent took {} a trial, and made {}.{}",
            link(f"{agent['turns'] / agent['rollouts']:.1f} turns", event=Event.AGENT),
            link(counted(agent["tool_calls"], "tool call"), call="any"),
            sentence(" Tool errors: {}.", failed) if failed else "",
        )


def judge_remarks(tally: Tally) -> Iterator[str]:
    judge = tally.judge
    decided, unusable, agreed = (link(judge[n], judge=n) for n in ("decided", "unusable", "agreed"))
    if judge["decided"] or judge["unusable"]:
        yield sentence("The judge decided {}, and was unusable on {}.", decided, unusable)
    if checked := judge["agreed"] + judge["disagreed"]:
        both = link(checked, judge=["agreed", "disagreed"])
        yield sentence("The judge agreed with the rules on {} of {}.", agreed, both)
