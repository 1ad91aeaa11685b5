"""The closing table, and the advice that the scores call for."""

from collections.abc import Iterator

from ..stats.scores import CELLS, Scores, Tally
from .table import render_table
from .text import counted, percent, printable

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


def score_lines(scores: Scores) -> Iterator[str]:
    for model in dict.fromkeys(model for model, _, _ in scores.groups):
        rows = {
            f"{suite}[{variant}]" if variant else suite: tally
            for (its_model, suite, variant), tally in scores.groups.items()
            if its_model == model
        }
        total = scores.total(model)
        listed = [*rows.items(), *([("all", total)] if len(rows) > 1 else [])]
        # These columns appear only when they have something to say, to fit a narrow terminal.
        extras = {
            "lenient": [percent(tally.rate("correct_lenient")) for _, tally in listed]
            if total.held["correct_lenient"] > total.held["correct"]
            else None,
            "undecided": [tally.undecided["correct"] for _, tally in listed]
            if total.undecided["correct"]
            else None,
            "errors": [tally.errors for _, tally in listed] if total.errors else None,
        }
        shown = {header: column for header, column in extras.items() if column}
        yield printable(model)
        yield from render_table(
            [*_HEADERS, *shown],
            [
                [name, *_figures(tally), *(column[at] for column in shown.values())]
                for at, (name, tally) in enumerate(listed)
            ],
        )
        yield from _remarks(total)
        yield ""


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


def _remarks(tally: Tally) -> Iterator[str]:
    if tally.checked["submitted"]:
        causes = ", ".join(f"{count} {cause}" for cause, count in tally.causes.most_common())
        yield f"Format compliance: {percent(tally.rate('submitted'))}." + (
            f" Not submitted: {causes}." if causes else ""
        )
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
    if tally.undecided["correct"]:
        yield "Undecided trials count as not correct, and stand among the wrong ones."
    if tally.errors:
        yield f"{counted(tally.errors, 'trial')} ended in an error. Errors are in no rate."
