"""Text that knows which trials its figures count. To the terminal and Markdown it is plain text.

The filters are those of html/facets.py. A trial must match each, in any one of its values.
"""

from collections.abc import Iterable, Mapping, Sequence
from string import Formatter

from ..names import AXES, PERTURBED, TURN
from ..stats.metrics.tries import over_tries_named
from ..stats.metrics.usage import is_usage

Filters = Mapping[str, str | Sequence[str]]
Part = tuple[str, Filters | None]

NO_VARIANT = "-"
NEW_ERROR = "new error"

_SHARES_OF_TRIALS = ("recall", "precision", "field", TURN, PERTURBED)


class Linked(str):
    parts: list[Part]


def from_parts(parts: Iterable[Part]) -> Linked:
    every: list[Part] = []
    for words, filters in parts:
        is_plain = every and every[-1][1] is filters is None
        every.append((every.pop()[0] + words if is_plain else words, filters))
    text = Linked("".join(words for words, _ in every))
    text.parts = every
    return text


def parts_of(text: object) -> list[Part]:
    return text.parts if isinstance(text, Linked) else [(str(text), None)]


def link(figure: str | int, **filters: str | Sequence[str]) -> Linked:
    """A count of nothing leads nowhere."""
    words = f"{figure:,}" if isinstance(figure, int) else figure
    return from_parts([(words, filters if figure else None)])


def sentence(template: str, *values: object) -> Linked:
    """As `str.format`. The template is ours, and whatever a user wrote goes among the values."""
    remaining, parts = iter(values), list[Part]()
    for words, field, _, _ in Formatter().parse(template):
        parts += [(words, None), *(() if field is None else parts_of(next(remaining)))]
    return from_parts(parts)


def joined(texts: Iterable[str], most: int | None = None, between: str = ", ") -> Linked:
    every = list(texts)
    parts = [part for text in every[:most] for part in ((between, None), *parts_of(text))][1:]
    if rest := len(every) - len(every[:most]):
        parts.append((f" and {rest:,} more", None))
    return from_parts(parts)


def listed(names: Iterable[str], most: int = 8) -> str:
    return joined(dict.fromkeys(names), most)


def within(text: str, scope: Filters) -> Linked:
    """The same text, with each figure narrowed to the scope."""
    return from_parts(
        (words, None if own is None else {**scope, **own}) for words, own in parts_of(text)
    )


def scope_of(
    model: str,
    suite: str | None,
    tag: str | None = None,
    task: str = "",
    variant: str | None = None,
) -> Filters:
    named = {"model": model, "suite": suite, "tag": tag, "task": task}
    if variant is not None:
        named["variant"] = variant or NO_VARIANT
    return {name: value for name, value in named.items() if value}


def suite_scope(suite: str, variant: str) -> Filters:
    return {"suite": suite, "variant": variant or NO_VARIANT}


def moved_link(figure: str, name: str, change: float) -> Linked:
    """A fall leads to what was lost, and to the errors that may hide more. A rise, to the gains."""
    if is_usage(name):
        return link(figure, compared="yes")
    name = "passed" if over_tries_named(name) else name
    if not change:
        return link(figure, change=[f"lost {name}", f"gained {name}"])
    return link(figure, change=[f"lost {name}", NEW_ERROR] if change < 0 else f"gained {name}")


def metric_link(figure: str, name: str) -> str:
    """A share of trials leads to those that it counts, and any other figure to all behind it."""
    if is_usage(name):
        return link(figure, event="replied")
    if over_tries_named(name):
        return link(figure, metric="passed")
    is_of_trials = name in AXES or name.partition("/")[0] in _SHARES_OF_TRIALS
    return link(figure, held=name) if is_of_trials else link(figure, metric=name)
