"""The closing table, and the advice that the scores call for."""

from collections.abc import Callable, Iterator

from ..gate.analysis import Analysis
from ..gate.decision import Decision, Status
from ..stats.outcomes import by_model
from ..stats.scores import CELLS, Scores, Tally
from . import figures
from .judged import judged_sentences
from .metrics import metric_tables, shift_sentences
from .table import render_table
from .text import counted, money, percent, printable

_MOST_ROWS = 60  # with more, the tasks and tags need -v
_MANY = 0.1  # of the trials

_HEADERS = (
    "suite",
    "trials",
    "submitted\ncorrect/wrong",
    "not submitted\ncorrect/wrong",
    "rigid\nscore",
    "true\naccuracy",
    "lost to\nformat",
)

# These columns appear only when they have something to say, to fit a narrow terminal.
_EXTRAS: dict[str, tuple[Callable[[Tally], object], Callable[[Tally], object]]] = {
    "among\nsubmitted": (
        lambda total: total.agent and total.checked["submitted"],
        lambda tally: percent(tally.among_submitted),
    ),
    "with a\nnudge": (lambda total: total.nudge, lambda tally: percent(tally.passed_with_nudge)),
    "behaviour": (
        lambda total: total.checked["behaviour"],
        lambda tally: percent(tally.rate("behaviour")),
    ),
    "lenient": (
        lambda total: total.held["correct_lenient"] > total.held["correct"],
        lambda tally: percent(tally.rate("correct_lenient")),
    ),
    "logic": (lambda total: total.checked["logic"], lambda tally: percent(tally.rate("logic"))),
    "undecided": (
        lambda total: total.undecided["correct"],
        lambda tally: tally.undecided["correct"],
    ),
    "errors": (lambda total: total.errors, lambda tally: tally.errors),
}


def analysis_lines(analysis: Analysis, *, in_full: bool = False) -> Iterator[str]:
    for model, outcomes in by_model(analysis.scores.outcomes).items():
        yield from _cell_lines(analysis.scores, model)
        sentences = [
            *figures.score_sentences(outcomes),
            *figures.label_sentences(outcomes, every=in_full),
        ]
        yield from map(printable, sentences)
        yield ""
        table = figures.interval_table(outcomes, None if in_full else _MOST_ROWS)
        if table.headers[2:]:
            yield from [*render_table(*table), ""]
        for table in metric_tables(outcomes, in_full=in_full):
            yield from [*render_table(*table), ""]
        if said := list(map(printable, judged_sentences(outcomes, analysis))):
            yield from [*said, ""]
    for comparison in analysis.comparisons:
        yield printable(figures.comparison_title(comparison))
        for table in (
            figures.change_table(comparison.pairs),
            figures.split_table(comparison.pairs),
        ):
            yield from [*render_table(*table), ""] if table.rows else ()
        yield from map(printable, figures.flip_sentences(comparison.pairs))
        yield from map(printable, shift_sentences(comparison.pairs))
        yield from figures.power_sentences(analysis, comparison)
        yield from (printable(f"Warning: {w}") for w in figures.comparison_warnings(comparison))
        yield ""
    yield from map(printable, analysis.notes)


def gate_lines(gate: Decision) -> Iterator[tuple[Status, str]]:
    if gate.status is None:
        return
    yield gate.status, f"Gate: {gate.status}"
    for finding in gate.findings if len(gate.findings) > 1 else ():
        yield finding.status, printable(f"  {finding.status}: {finding.sentence}")
    yield gate.status, printable(gate.sentence)


def _cell_lines(scores: Scores, model: str) -> Iterator[str]:
    rows = {
        f"{suite}[{variant}]" if variant else suite: tally
        for (its_model, suite, variant), tally in scores.groups.items()
        if its_model == model
    }
    total = scores.total(model)
    listed = [*rows.items(), *([("all", total)] if len(rows) > 1 else [])]
    if not (total.checked or total.errors):  # its items have only metrics
        yield from (printable(f"{model}: {counted(total.trials, 'trial')}"), *remarks(total))
        return
    extras = {name: figure for name, (is_shown, figure) in _EXTRAS.items() if is_shown(total)}
    yield printable(model)
    yield from render_table(
        [*_HEADERS, *extras],
        [
            [name, *_figures(tally), *(figure(tally) for figure in extras.values())]
            for name, tally in listed
        ],
    )
    yield from remarks(total)


def _figures(tally: Tally) -> list[object]:
    cells = [tally.cells[cell] for cell in CELLS]
    lost = tally.lost_to_format
    return [
        tally.trials,
        f"{cells[0]} / {cells[1]}" if any(cells) else "-",
        f"{cells[2]} / {cells[3]}" if any(cells) else "-",
        percent(tally.rate("passed")),
        percent(tally.rate("correct")),
        "-" if lost is None or not any(cells) else f"{lost * 100:.1f} pts",
    ]


def compliance_remarks(tally: Tally) -> Iterator[str]:
    if tally.checked["submitted"]:
        causes = ", ".join(f"{count} {cause}" for cause, count in tally.causes.most_common())
        yield f"Format compliance: {percent(tally.rate('submitted'))}." + (
            f" Not submitted: {causes}." if causes else ""
        )


def remarks(tally: Tally) -> Iterator[str]:
    yield from compliance_remarks(tally)
    replies = tally.trials - tally.errors
    if tally.truncated and tally.truncated >= _MANY * replies:
        yield (
            f"{tally.truncated} of {replies} replies were cut off by the token limit: "
            "raise max_tokens under `generate:`."
        )
    if tally.thought_unasked:
        yield (
            f"Thinking was turned off, yet {counted(tally.thought_unasked, 'trial')} had some: "
            "the server or the template ignores the switch."
        )
    yield from agent_remarks(tally)
    yield from judge_remarks(tally)
    if tokens := +tally.tokens:
        thinking = f" ({tokens['thinking']:,} thinking)" * ("thinking" in tokens)
        judge = f", {tokens['judge']:,} for the judge" * ("judge" in tokens)
        yield f"Tokens: {tokens['prompt']:,} in, {tokens['completion']:,} out{thinking}{judge}."
    if cost := tally.cost:
        reused = f" The reused replies had cost {money(cost['reused'])}." * bool(cost["reused"])
        yield f"Cost: {money(cost['paid'])}.{reused}"
    if tally.overruled:
        yield f"A person has overruled {counted(tally.overruled, 'verdict')}."
    if tally.errors:
        yield f"{counted(tally.errors, 'trial')} ended in an error. Errors are in no rate."


def agent_remarks(tally: Tally) -> Iterator[str]:
    agent, nudge = tally.agent, tally.nudge
    if agent:
        errors = ", ".join(f"{count:,} {kind}" for kind, count in tally.tool_errors.most_common())
        yield (
            f"{agent['turns'] / agent['rollouts']:.1f} turns a rollout, and "
            f"{counted(agent['tool_calls'], 'tool call')}.{errors and f' Tool errors: {errors}.'}"
        )
    if agent["calls_as_text"] > agent["real_calls"]:
        yield (
            f"{counted(agent['calls_as_text'], 'rollout')} ended on a call written as text. If a "
            "server runs this model, the server's tool parser is the likely cause: check that it "
            "is on and fits the model, or add ,tools=text after the model."
        )
    if nudge:
        won = nudge["passed"] / max(1, tally.checked["passed"])
        failed = f" {nudge['errors']:,} of them ended in an error." if nudge["errors"] else ""
        yield (
            f"A nudge wins back {won * 100:.1f} points: of {nudge['asked']:,} asked again, "
            f"{nudge['submitted']:,} submitted and {nudge['passed']:,} passed.{failed}"
        )


def judge_remarks(tally: Tally) -> Iterator[str]:
    judge = tally.judge
    if judge["decided"] or judge["unusable"]:
        yield f"The judge decided {judge['decided']:,}, and was unusable on {judge['unusable']:,}."
    if checked := judge["agreed"] + judge["disagreed"]:
        yield f"The judge agreed with the rules on {judge['agreed']:,} of {checked:,}."
    if tally.undecided["correct"]:
        advice = " --llm-judge=SPEC can settle them." * bool(tally.wants_a_judge and not judge)
        yield f"Undecided trials count as not correct.{advice}"
