"""Names for nodes and markers."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pytest

from ...models.spec import ModelSpec

# A tag is data, so it must not become a marker that changes how a test runs.
_ACTIVE_MARKERS = re.compile(
    r"skip|skipif|xfail|parametrize|usefixtures|filterwarnings|tryfirst|trylast|timeout|flaky"
    r"|asyncio|anyio|trio|xdist_group|order|repeat|forked|no_cover|benchmark|django_db|llm_.*|_.*"
)
_TAG_MARKERS = pytest.StashKey[dict[str, pytest.MarkDecorator]]()


class Attempt(NamedTuple):
    """One model's one attempt at each item."""

    model: str
    repeat: int
    model_id: str = ""  # these two are for node names, and empty unless they vary in this run
    repeat_id: str = ""

    def id(self, variant: str = "") -> str:
        return "-".join(filter(None, (self.model_id, variant, self.repeat_id)))


def attempts(specs: Sequence[ModelSpec], repeats: int) -> list[Attempt]:
    """With no model there is still one, so that the tests are still collected, and skip."""
    short = [spec.label.removeprefix(f"{spec.scheme}:") for spec in specs]
    if len(set(short)) < len(short):
        short = [spec.label for spec in specs]
    return [
        Attempt(label, repeat, name if len(specs) > 1 else "", f"r{repeat}" if repeats > 1 else "")
        for label, name in zip(
            [spec.label for spec in specs] or [""],
            node_names(name.encode("ascii", "replace").decode() for name in short or [""]),
            strict=True,
        )
        for repeat in range(1, repeats + 1)
    ]


def node_names(ids: Iterable[str]) -> list[str]:
    """Ids made fit to be selected: a node id gives "::" and brackets a meaning of their own."""
    names, uses = [], Counter[str]()
    for text in ids:
        name = re.sub(r"::+|^:|:$|[\[\]\\\x00-\x1f\x7f-\x9f\ud800-\udfff]", "_", text)
        uses[name] += 1
        names.append(name if uses[name] == 1 else f"{name}~{uses[name]}")
    return names


def tag_marker(config: pytest.Config, tag: str) -> pytest.MarkDecorator:
    markers = config.stash.setdefault(_TAG_MARKERS, {})
    if tag not in markers:
        name = re.sub(r"[^\w.+/-]+", "_", tag)
        if _ACTIVE_MARKERS.fullmatch(name) or name in ("and", "or", "not", ""):
            name = f"tag_{name}"
        config.addinivalue_line("markers", f"{name}: a tag of some model tests")
        markers[tag] = getattr(pytest.mark, name)
    return markers[tag]
