"""Put one finding into words."""

from collections.abc import Callable, Mapping

from ..gate.findings import Finding, Reason, Scope
from ..names import AGREEMENT, AXES, BY_PROBABILITY, MUST_PASS, PAIRWISE, suite_name
from ..stats import pairing
from ..stats.metrics.base import Metric
from ..stats.metrics.tries import OverTries, over_tries_named
from ..stats.metrics.usage import is_usage
from ..stats.metrics.wins import TIE
from ..stats.scores import is_open_to_any_item
from .comparisons import listed_gaps, why_refused
from .figures import signed
from .links import Filters, joined, link, listed, metric_link, moved_link, scope_of, sentence
from .text import counted, points, shown_value
from .words import NEW_MISS, UNCOVERED

UPDATE = "if that is meant, run the released model with --llm-update-baseline"
_JUDGE = "--llm-judge=local or a larger judge may settle what is undecided"

_STALE = (pairing.ADDED, pairing.REMOVED, pairing.REWORDED, pairing.RECHECKED, pairing.BASELINE_GAP)
_CAUSES = {
    "reasoning": "worse reasoning",
    "format": "the format, not the reasoning",
    "token_budget": "replies that the token limit cut off, not the reasoning",
    "undecided": "replies that the grader could not read",
}
_UNMEASURED = {
    "latency": "A compact baseline has times only if such a rule was in force when it was written",
    **dict.fromkeys(PAIRWISE, "It needs `pairwise:` in the suite, a baseline and a judge"),
    **dict.fromkeys(BY_PROBABILITY, "Both runs need `scoring: loglikelihood`"),
    "tokens": "The back end counts no tokens",
    "cost": "Give price_in and price_out after the model",
}
_LIMITS = {"min": "floor", "max": "cap", "max_drop": "allowed drop", "max_rise": "allowed rise"}
# In these, {} stands for the finding's names.
_PLAIN = {
    Reason.NO_BASELINE: "there is no baseline; give --llm-baseline=RUN",
    Reason.FIRST_BASELINE: "there was no baseline before this one",
    Reason.NOT_SELECTED: "the selection has no item for {}; select more",
    Reason.LOST_SUITES: f"the baseline has {{}}, which did not run; {UPDATE}",
    Reason.UNGRADED: "{} went ungraded, as their tests ended before an assertion, or a rubric had "
    "no judge",
    Reason.SPOILT_SECOND_TRY: "errors spoilt the second try of {}",
    Reason.NEWLY_UNDECIDED: f"newly undecided: {{}}; {_JUDGE}",
    Reason.GONE: f"the baseline's {{}} did not run; {UPDATE}",
    Reason.NO_REPLY: "there is no reply to {}",
    Reason.MISSES_ACCEPTED: "its misses are now the known ones",
    Reason.UNFINISHED: "the run did not finish",
}


def scope_name(scope: Scope) -> str:
    name = suite_name(scope.suite, scope.variant or "") if scope.suite else "all trials"
    if scope.tag:
        name += f" tagged {scope.tag}"
    if scope.is_labelled:
        name += ", the items with targets"
    return f"{name}, task {scope.task}" if scope.task else name


def filters_of(finding: Finding) -> Filters:
    return scope_of(finding.model, *finding.scope[:4])


def described(finding: Finding) -> str:
    """Without its model and scope."""
    if finding.reason in _PLAIN:
        return _PLAIN[finding.reason].format(listed(finding.names))
    return _WORDED[finding.reason](finding)


def _metric(finding: Finding) -> Metric:
    assert finding.metric
    return finding.metric


def bound(finding: Finding) -> str:
    """Such as "the floor of 90%", or "the 2 allowed"."""
    rule, metric = finding.rule, finding.metric
    assert rule
    is_share = rule.limit == "max_rise" or (metric is not None and metric.is_share)
    size = f"{rule.rate * 100:g}%" if is_share else f"{rule.rate:g}"
    if rule.limit in ("min", "max"):
        unit = " s" if rule.metric.startswith("latency") else ""
        return f"the {_LIMITS[rule.limit]} of {size}{unit}"
    if rule.limit == "max_rise":
        return f"the rise of {size} that is allowed"
    return f"the {size.rstrip('%')} allowed"


def _level(finding: Finding) -> str:
    metric, level, counts = _metric(finding), finding.level, finding.counts
    assert finding.rule
    assert level
    name, is_floor = metric.name, finding.rule.limit == "min"
    if level.value is None:
        said: str = f"no trial has a result on {name}"
    else:
        excess = round(level.value - finding.rule.rate, 12)
        side = f"{'below' if is_floor else 'above'} {bound(finding)}"
        if excess == 0 or (excess > 0) == is_floor:
            side = f"which meets {bound(finding)}"
        elif metric.is_share:
            side = link(side, missed=name)
        figure = metric_link(shown_value(metric, level.value), name)
        if level.of and name in AXES:
            held = metric_link(f"{level.value:.1%} ({level.count}", name)
            figure = sentence("{} of {})", held, link(str(level.of), metric=name))
        said = sentence("{} is {}, {}", name, figure, side)
    if finding.status != "inconclusive":
        return said
    if name == AGREEMENT and counts["undecided"]:
        lacked = link(counts["undecided"], undecided=name)
        return sentence("{}, but it hangs on {} that the baseline lacks; {}", said, lacked, UPDATE)
    unknown = []
    if count := counts["undecided"]:
        unknown.append(sentence("{} undecided", link(count, undecided=name)))
    if count := counts["missing"]:
        unknown.append(link(f"{count:,} missing", event="no result"))
    said = sentence("{}, but it hangs on {}", said, joined(unknown, between=" and "))
    if count := counts["removed"]:
        said = sentence("{}, of which {} are only in the baseline; {}", said, f"{count:,}", UPDATE)
    return sentence("{}; {}", said, _JUDGE) if counts["undecided"] else said


def _corrected(finding: Finding) -> str:
    name, rule, level = _metric(finding).name, finding.rule, finding.level
    assert rule
    assert level
    least = f"{(rule.rate if rule.limit == 'min' else TIE - rule.rate) * 100:g}%"
    more = finding.counts.get("more")
    ending = {
        "fail": f"below {least}",
        "pass": f"which meets {least}",
        "inconclusive": f"so about {more} more labels are needed to show that it meets {least}",
    }[finding.status]
    rate = link(
        f"{level.value:.1%} (95%: {points(level.low)} to {points(level.high)})", metric=name
    )
    labels = finding.counts["labels"]
    return sentence("{}, corrected by {} labels, is {}, {}", name, labels, rate, ending)


def _size(metric: Metric, amount: float | None) -> str:
    return points(amount) if metric.is_share else f"{amount:.3g}"


def _moved(finding: Finding) -> str:
    metric = _metric(finding)
    if finding.change is None:
        return f"no item has a result on {metric.name} in both runs"
    baseline, new, (change, low, high, *_), is_open = finding.change
    if is_open:
        moved = f"moved by between {signed(low)} and {signed(high)} points"
    elif metric.name not in AXES and baseline is not None and new is not None:
        moved = f"went from {shown_value(metric, baseline)} to {shown_value(metric, new)}"
        moved += f" (95%: a change of {_size(metric, low)} to {_size(metric, high)})"
    elif not change:
        moved = "is unchanged"
    elif change > 0:
        moved = f"rose {points(change)} points"
    else:
        moved = f"fell {points(-change)} points"
        if finding.reason is not Reason.SETTLED_EARLY:  # a stop makes the interval too narrow
            moved += f" (95%: {points(-(high or 0))} to {points(-(low or 0))})"
    return sentence("{} {}", metric.name, moved_link(moved, metric.name, change or 0))


def _more_than_allowed(finding: Finding) -> str:
    cause = f", mostly from {_CAUSES[finding.cause]}" if finding.cause else ""
    return f"more than {bound(finding)}{cause}"


def _change(finding: Finding) -> str:
    if finding.status == "fail":
        return sentence("{}, {}", _moved(finding), _more_than_allowed(finding))
    assert finding.rule
    within = ", within" if finding.rule.limit == "max_rise" else "; any drop is within"
    return sentence("{}{} {}", _moved(finding), within, bound(finding))


def _few_items(finding: Finding) -> str:
    counts, rule, change = finding.counts, finding.rule, finding.change
    assert rule
    assert change
    is_rise = rule.limit == "max_rise"
    worst = change.change.high if is_rise else -(change.change.low or 0)
    way, noun = "rise" if is_rise else "drop", "groups" if counts["groups"] else "items"
    remedy = f"more items would not settle it, as the {way} lies right at the allowance"
    if "more" in counts:
        remedy = f"about {counts['more']:,} more {noun} would settle it, if they went the same way"
        if "repeats" in counts:
            remedy += f", or {counts['repeats']} repeats, if the flips come from sampling"
    elif counts["open"]:
        remedy = "more items would not settle it while so many are undecided or missing"
        remedy += f"; {_JUDGE}"
    return sentence(
        "{}, but {} {} cannot rule out a {} of {}, against {}; {}",
        _moved(finding),
        _compared_items(finding),
        noun,
        way,
        _size(_metric(finding), worst),
        bound(finding),
        remedy,
    )


def _few_targets(finding: Finding) -> str:
    counts = finding.counts
    said = f"{counts['lacking']:,} of the {counts['differing']:,} answers that differ lack a target"
    if counts["blank"]:
        remedy = f"fill in the {counted(counts['blank'], 'blank row')}, as each counts as lost"
    elif counts.get("more"):
        remedy = (
            f"{counted(counts['targets'], 'more target')} may settle it, though a close result "
            f"takes them all and about {counts['more']:,} more prompts"
        )
    elif counts["targets"] < counts["lacking"]:
        remedy = f"about {counts['targets']:,} more targets from llmgrade label would settle it"
    else:
        remedy = f"{counted(counts['targets'], 'more target')} from llmgrade label would settle it"
    if finding.change:
        template = "{}, which may be a drop of more than {}, as {}; {}"
        return sentence(template, _moved(finding), bound(finding), said, remedy)
    doubt = "a changed answer may be a new miss"
    if finding.rule is None:
        doubt = f"correct may have collapsed on {counted(counts['items'], 'unlabelled item')}"
    return f"{doubt}, as {said}; {remedy}"


def _compared_items(finding: Finding) -> str:
    name, count = _metric(finding).name, finding.counts["items"]
    is_of_single_trials = not (finding.counts["groups"] or isinstance(finding.metric, OverTries))
    if is_open_to_any_item(name) or not is_of_single_trials:  # no filter finds just those
        return f"{count:,}"
    return (
        link(count, compared="yes") if is_usage(name) else link(count, compared="yes", metric=name)
    )


def _undecided(finding: Finding) -> str:
    return sentence("{}, but the verdict hangs on undecided trials; {}", _moved(finding), _JUDGE)


def _not_compared(gaps: Mapping[str, int]) -> str:
    remedy = f"; {UPDATE}" if any(gap in _STALE for gap in gaps) else ""
    return sentence("({}){}", listed_gaps(gaps), remedy)


def _gaps(finding: Finding) -> str:
    template = "the items that were not compared could change the verdict {}"
    said = sentence(template, _not_compared(finding.counts))
    if finding.change:
        return sentence("{}, but {}", _moved(finding), said)
    return sentence("{}{}", said, _hint(_metric(finding).name))


def _hint(name: str) -> str:
    hint = _UNMEASURED.get(name.partition("/")[0])
    if over_tries := over_tries_named(name):
        hint = f"Both runs need --llm-repeat={over_tries.tries}"
    return f". {hint}" if hint else ""


def _fall(finding: Finding) -> str:
    name, change = _metric(finding).name, finding.change
    assert change
    if change.baseline is None:
        items = counted(change.change.of or 0, "unlabelled item")
        fell = moved_link(f"fell {points(-(change.change.value or 0))} points", name, -1)
        return sentence("{} {} on {}", name, fell, items)
    fell = moved_link(f"fell from {change.baseline:.0%} to {change.new:.0%}", name, -1)
    return sentence("{} {} on {}", name, fell, counted(change.change.of or 0, "item"))


def _collapse(finding: Finding) -> str:
    if finding.status == "fail":
        return _fall(finding)
    name = _metric(finding).name
    if finding.counts:
        said = "{} may have collapsed on items that were not compared {}"
        return sentence(said, name, _not_compared(finding.counts))
    return sentence("{}, which hangs on undecided trials; {}", _fall(finding), _JUDGE)


def _settled_early(finding: Finding) -> str:
    name, has_failed = _metric(finding).name, finding.status == "fail"
    if finding.level:
        figure: str = sentence("{} {}", name, metric_link(f"is {finding.level.value:.1%}", name))
        side = f"{'below' if has_failed else 'above'} {bound(finding)}"
    else:
        figure = _moved(finding)
        side = _more_than_allowed(finding) if has_failed else f"within {bound(finding)}"
    return sentence("{} so far, which settles it as {}", figure, side)


def _not_checked(finding: Finding) -> str:
    assert finding.rule
    name = finding.rule.metric
    if not name:
        return "no trial was checked"
    both = "" if finding.rule.limit in ("min", "max") else " in both runs"
    return f"no trial was checked on {name}{both}{_hint(name)}"


def _refused(finding: Finding) -> str:
    assert finding.refusal
    return why_refused(finding.names[0], finding.refusal)


def _blind_judge(finding: Finding) -> str:
    counts = finding.counts
    said = f"the judge called a tie in {counts['tied']:,}"
    if 2 * counts["by order"] > counts["tied"]:
        said = f"the order decided {counts['by order']:,}"
    return (
        f"{said} of {counts['judged']:,} judged pairs, so this judge cannot tell the replies "
        "apart; use a better one, or labels"
    )


def _must_pass(finding: Finding) -> str:
    if finding.status == "fail":
        names = link(listed(finding.names), tag=MUST_PASS, event="missed a test")
        return sentence("items that must pass did not: {}", names)
    if finding.status == "pass":
        return "every item that must pass did"
    return f"items that must pass are undecided or missing: {listed(finding.names)}; {_JUDGE}"


def _no_new_miss(finding: Finding) -> str:
    said = "no new miss"
    if finding.names:
        said += f"; {listed(finding.names)} held on a second try"
    if mended := finding.counts["mended"]:
        said += f"; {mended} known now pass, which --llm-update-baseline keeps"
    return said


def _old_replies(finding: Finding) -> str:
    old, trials = finding.counts["old"], finding.counts["trials"]
    doubt = "nothing shows that its weights are still the same"
    if finding.names:
        doubt = f"its URL has changed from {listed(finding.names)}"
    return (
        f"{old:,} of its {trials:,} replies are old ones from the resumed record, and {doubt}; "
        "start a new run, or decide on the stored replies with --llm-model=replay:RUN"
    )


def _exported(finding: Finding) -> str:
    return (
        f"it would ship only on the strength of {counted(len(finding.names), 'item')} that went "
        f"into training data ({listed(finding.names, 3)}), or by leaving them out; they count "
        "again once the items that were held back in their place pass"
    )


def _replaced(finding: Finding) -> str:
    rule = finding.rule
    assert rule
    name = f"{_LIMITS[rule.limit]} for {rule.metric} in {scope_name(finding.scope)}"
    rate = f"{rule.rate * 100:g}%" if rule.is_on_answers else f"{rule.rate:g}"
    return f"The command line replaced the suite's own {name}, which was {rate}"


_WORDED: dict[Reason, Callable[[Finding], str]] = {
    Reason.LEVEL: _level,
    Reason.CORRECTED: _corrected,
    Reason.CHANGE: _change,
    Reason.FEW_ITEMS: _few_items,
    Reason.FEW_TARGETS: _few_targets,
    Reason.UNDECIDED: _undecided,
    Reason.GAPS: _gaps,
    Reason.COLLAPSE: _collapse,
    Reason.SETTLED_EARLY: _settled_early,
    Reason.NOT_CHECKED: _not_checked,
    Reason.REFUSED: _refused,
    Reason.BLIND_JUDGE: _blind_judge,
    Reason.MUST_PASS: _must_pass,
    Reason.NEW_MISSES: lambda f: sentence("new misses: {}", link(listed(f.names), change=NEW_MISS)),
    Reason.NO_NEW_MISS: _no_new_miss,
    Reason.PROBLEM: lambda f: f.names[0].rstrip("."),
    Reason.ERRORS: lambda f: sentence(
        "errors left out {} of the trials", link(f.counts["trials"], outcome="error")
    ),
    Reason.FAILED_TESTS: lambda f: f"{listed(f.names, 3)} failed",
    Reason.OLD_REPLIES: _old_replies,
    Reason.EXPORTED: _exported,
    Reason.UNCOVERED: lambda f: sentence(
        "No rule covers {} of the misses (on {})",
        link(f.counts["trials"], event=UNCOVERED),
        listed(f.names),
    ),
    Reason.DESELECTED: lambda f: (
        f"The selection left out {f.counts['items']:,} of the baseline's items"
    ),
    Reason.REPLACED: _replaced,
    Reason.HALVED: _fall,
}
