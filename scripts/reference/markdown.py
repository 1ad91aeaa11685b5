"""The one layout that every entry has: its name, an example, and then the rule."""

from collections.abc import Iterable, Sequence
from textwrap import dedent


def entry(name: str, language: str, example: str, *paragraphs: str) -> str:
    block = f"```{language}\n{dedent(example).strip()}\n```"
    return "\n\n".join((f"### `{name}`", block, *filter(None, paragraphs))) + "\n"


def facts(**values: str) -> str:
    """As in "Type: text. Default: none." An empty value is left out."""
    return " ".join(
        f"{name.capitalize().replace('_', ' ')}: {value}."
        for name, value in values.items()
        if value
    )


def table(subject: str, rows: Iterable[Sequence[str]]) -> str:
    """Each row is a name, a type, a default and a meaning. With no rows, there is no table."""
    lines = [
        "| " + " | ".join(cell.replace("|", r"\|") for cell in (f"`{name}`", *rest)) + " |"
        for name, *rest in rows
    ]
    head = [f"| {subject} | type | default | meaning |", "|---|---|---|---|"]
    return "\n".join(head + lines) + "\n" if lines else ""


def one_of(values: Iterable[object]) -> str:
    *others, last = (f"`{value}`" for value in values)
    return f"{', '.join(others)} or {last}" if others else last
