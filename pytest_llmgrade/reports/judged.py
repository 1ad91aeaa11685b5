"""What a reader must know of the rates that a judge decided."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from ..names import WIN_RATE
from ..runs.analysis import Analysis
from ..runs.labels import Labels, judged_names
from ..stats.correction import FEWEST_LABELS, Correction
from ..stats.table import ScoreTable
from ..stats.tallies import Tally
from .figures import scope_of_suite, with_interval
from .links import link, listed, sentence, within
from .text import counted
from .words import Event

RESULTS = {1: "win", 0.5: "tie", 0: "loss", None: "undecided"}


def _pairs(scores: ScoreTable) -> Counter[str]:
    compared = [each for each in scores.values() if WIN_RATE in each.values]
    counts = Counter(RESULTS[each.values[WIN_RATE]] for each in compared)
    orders = [each.by_order for each in compared if each.by_order is not None]
    return counts + Counter(judged=len(orders), decided_by_order=sum(orders))


def _corrections(
    scores: ScoreTable, labels: Labels | None, tally: Tally
) -> dict[str, Correction | None]:
    names = judged_names(scores)
    if tally.judge["decided"]:
        names.append("correct")
    return {name: labels.correction(name, scores) if labels else None for name in names}


def _pair_sentence(suite: str, pairs: Counter[str]) -> str:
    won, tied, lost, undecided = (link(pairs[name], pair=name) for name in RESULTS.values())
    order = sentence(
        " The order decided {} of {}, and those count as ties.",
        link(pairs["decided_by_order"], event=Event.BY_ORDER),
        link(counted(pairs["judged"], "judged pair"), event=Event.JUDGED_PAIR),
    )
    return sentence(
        "{}, against the baseline: {} won, {} tied and {} lost{}.{}",
        suite,
        won,
        tied,
        lost,
        sentence("; {} undecided are in no rate", undecided) if pairs["undecided"] else "",
        order if pairs["judged"] else "",
    )


def judged_sentences(scores: ScoreTable, analysis: Analysis) -> Iterator[str]:
    labels, raw = analysis.labels, []
    for suite, part in scores.by("suite and variant").items():
        if pairs := _pairs(part):
            yield within(_pair_sentence(suite, pairs), scope_of_suite(part))
        key = next(iter(part))
        found = _corrections(
            part, labels, analysis.tallies.groups[key.model, key.suite, key.variant]
        )
        if not any("submitted" in each.axes for each in part.values()):
            found.pop("passed", None)  # it is the same as correct
        raw += [name for name, correction in found.items() if not correction]
        for name, correction in found.items():
            if correction:
                rate = with_interval(correction.corrected).replace(" ", "% ", 1)
                yield sentence(
                    "{}: corrected for the judge's errors, {} is {}. {}",
                    suite,
                    name,
                    link(rate, **scope_of_suite(part), metric=name),
                    f"The judge agrees with {correction.agreed} of {correction.labels} labels.",
                )
    if raw:
        yield f"Uncorrected for the judge's errors: {listed(raw)}. {_why_uncorrected(labels)}"


def _why_uncorrected(labels: Labels | None) -> str:
    if labels is None:
        return "To label a sample, run: llmgrade audit RUN --export labels.csv"
    if labels.strays:
        return f"The labels are of other replies than this run's, as at {labels.strays[0]}."
    return f"Each needs {FEWEST_LABELS} labels on this run's replies."


def judged_summary(scores: ScoreTable, analysis: Analysis, tally: Tally) -> dict[str, Any]:
    pairs, names = _pairs(scores), (*RESULTS.values(), "judged", "decided_by_order")
    return {
        "pairwise": {name: pairs[name] for name in names} if pairs else None,
        "corrected": {
            name: it
            and dict(zip(("value", "low", "high"), it.corrected, strict=False))
            | {"labels": it.labels, "agreed": it.agreed}
            for name, it in _corrections(scores, analysis.labels, tally).items()
        },
    }
