"""Show text from users and models without letting it act on a terminal."""

from .._util.patterns import regex
from ..stats.metrics.base import Metric

# Control characters, the marks that reorder text, and lone surrogates.
_UNSAFE = regex("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    text = text.replace("\r\n", "\n")
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def one_line(text: str, limit: int = 80) -> str:
    line = printable(" ".join(text[: limit * 4].split()))
    return line if len(line) <= limit else f"{line[: limit - 3]}..."


def shortened(text: str, limit: int) -> str:
    """The start and, since that is where answers are, more of the end."""
    if len(text) <= limit:
        return text
    head, tail = limit // 3, limit - limit // 3
    return f"{text[:head]} [... {len(text) - limit:,} characters ...] {text[-tail:]}"


def labelled(label: str, text: str, limit: int = 600) -> str:
    """A bar starts each further line, so that none can pass for ours, or for a CI command."""
    lines = printable(shortened(text.strip(), limit)).splitlines() or [""]
    return "\n".join(
        [f"  {label + ':':<10}{lines[0]}", *(f"  {'|':>8}  {line}" for line in lines[1:])]
    )


def percent(rate: float | None) -> str:
    return "-" if rate is None else f"{rate:.1%}"


def points(share: float | None) -> str:
    return f"{round((share or 0) * 100, 1) + 0:.1f}"


def shown_value(metric: Metric, value: float) -> str:
    if metric.is_share:
        return percent(value)
    return f"{value:.4g} s" if metric.name.startswith("latency") else f"{value:.4g}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def money(amount: float) -> str:
    """In the currency of the model's prices, which is not known."""
    return f"{amount:,.{2 if amount >= 1 or not amount else 4 if amount >= 0.01 else 6}f}"
