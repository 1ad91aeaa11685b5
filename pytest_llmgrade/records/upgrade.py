"""Give what earlier releases stored today's shape, so that no other code need know of theirs.

Each step fills in only what is missing. tests/records/ has files that each release wrote.
"""

from collections import Counter
from collections.abc import Collection

from ..names import TrialKey
from .format import TRIES, Line
from .selection import Selection


def upgraded_header(header: Line) -> Line:
    # The first records lack the last two, and those of `llmgrade regrade` lack them all.
    unplanned: Line = {
        "seed": None,
        "limit": None,
        "repeat": None,
        "suites": [],
        "selected": {},
        "whole": [],
    }
    header = unplanned | header
    if "selection" not in header:
        header["selection"] = _selection_of(header).stored()
    header["selection"] = {"unselected": {}} | header["selection"]
    if header["judge"]:
        header["judge"] = {"prompt": None} | header["judge"]
    if "shard" in header:
        header["shard"] = {"requests": None} | header["shard"]
    return header


def _selection_of(header: Line) -> Selection:
    """It listed no trials, and said only which suites were whole."""
    whole = header["whole"] if header["limit"] is None else ()
    parts = (name for name in header["selected"] if name not in whole)
    return Selection(partial={name.partition(", ")[0] for name in parts})


def upgraded_baseline_header(header: Line) -> Line:
    return {"date": ""} | header


def upgraded_trial(line: Line) -> Line:
    return {"try": TRIES[line["type"]]} | line


def upgraded_end(end: Line, header: Line, trials: Collection[TrialKey]) -> Line:
    """`trials` are those that the record has up to this line."""
    end = {"failed_tests": [], "other_failures": [], "unjudged_pairs": 0} | end
    if "trials" not in end:
        end["trials"] = len(trials) + _absent_items(header, trials)
    return end


def _absent_items(header: Line, trials: Collection[TrialKey]) -> int:
    """It did not count its trials, but it has the size of each whole suite."""
    if header["limit"] or "shard" in header:
        return 0
    present = Counter((suite, model) for suite, _, model in {key[:3] for key in trials})
    return sum(
        max(0, suite["items"] - present[suite["name"], model["label"]])
        for suite in header["suites"]
        for model in header["models"]
        if f"{suite['name']}, {model['label']}" in header["whole"]
    )
