"""Run a Python test once per item, model and repeat, and give its trials their identity."""

import os
from contextlib import suppress
from dataclasses import replace
from typing import Any

import pytest

from ..._util.files import file_stem, shown
from ...errors import InputError, NotDownloadedError
from ...names import MUST_PASS
from ...reports.text import counted, printable
from ...suites.identity import sample
from ...suites.suite import SuiteDraft, describe_kinds
from ..compat import parameters_of
from ..options import NO_MODEL, OPTIONS
from .collected import Declared, collected, overrules_of
from .naming import Attempt, node_names, tag_marker

ATTEMPT = "_llmgrade_attempt"


def parametrize(metafunc: pytest.Metafunc) -> None:
    found, test = collected(metafunc.config), metafunc.definition
    if marker := test.get_closest_marker("llm_items"):
        try:
            _parametrize_items(metafunc, marker)
        except InputError as error:
            raise pytest.Collector.CollectError(printable(str(error))) from None
    if ATTEMPT in metafunc.fixturenames:
        found.names[test.path] = file_stem(test.path)
        if len(found.attempts) > 1:
            metafunc.parametrize(
                ATTEMPT, found.attempts, indirect=True, ids=[s.id() for s in found.attempts]
            )


def _parametrize_items(metafunc: pytest.Metafunc, marker: pytest.Mark) -> None:
    config, test = metafunc.config, metafunc.definition
    options = config.stash[OPTIONS]
    place = f"{shown(test.path)}:{(test.location[1] or 0) + 1}"
    if "item" not in metafunc.fixturenames:
        raise InputError(f"{place}: a test with llm_items needs the argument `item` or `reply`.")
    keys = _suite_keys(marker, place)
    draft = None
    with suppress(NotDownloadedError):
        draft = SuiteDraft.from_keys(
            keys, test.path.parent, lambda _: place, options.seed, download=bool(options.models)
        )
    if draft is None or (draft.settings.needs_hub and not options.models):
        skipped = pytest.param(None, marks=pytest.mark.skip(NO_MODEL), id="dataset")
        metafunc.parametrize("item", [skipped], indirect=True)
        return
    suite = draft.load()
    items = overrules_of(config).given_to(
        sample(suite.items, options.limit, options.seed), test.path
    )
    if test.get_closest_marker("llm_must_pass"):
        items = [replace(item, tags=(*item.tags, MUST_PASS)) for item in items]
    collected(config).descriptions[test.nodeid] = (
        f"{counted(len(items), 'item')}, kind {describe_kinds(items, inferred=suite.inferred)}"
    )
    cases = [
        pytest.param(
            _Case(Declared(suite, item, variant), name + suffix),
            id=name + suffix,
            marks=[tag_marker(config, tag) for tag in item.tags],
        )
        for item, name in zip(items, node_names(item.id for item in items), strict=True)
        for variant in suite.variants
        for suffix in node_names([f"-{variant.name}" if variant.name else ""])
    ]
    metafunc.parametrize("item", cases, indirect=True)


class _Case:
    """pytest would unpack a tuple, and print a whole suite in a traceback."""

    def __init__(self, declared: Declared, name: str) -> None:
        self.declared, self.item = declared, declared.variant.arranged(declared.item)
        self.id = name.encode("unicode_escape").decode()  # as pytest writes it


def _suite_keys(marker: pytest.Mark, place: str) -> dict[str, Any]:
    keys = dict(marker.kwargs)
    if len(marker.args) > 1:
        raise InputError(f"{place}: llm_items takes one dataset. Give the rest by name.")
    for source in marker.args:
        keys["items" if isinstance(source, list | tuple) else "dataset"] = source
    for key in {"gate", "name"} & keys.keys():
        raise InputError(f"{place}: `{key}` is for suite files. To gate this test, use --llm-min.")
    for key in {"expect", "checks", "unlabelled", "perturb"} & keys.keys():
        raise InputError(f"{place}: `{key}` is for suite files. Here, use the assertions.")
    return {
        key: os.fspath(value) if isinstance(value, os.PathLike) else value
        for key, value in keys.items()
    }


def _parameters(node: pytest.Item) -> dict[str, Any]:
    return parameters_of(node)[0]


def uses_model(node: pytest.Item) -> bool:
    return ATTEMPT in getattr(node, "fixturenames", ())


def declared_by(node: pytest.Item) -> Declared | None:
    """The request behind the test's `reply` fixture, if it has one."""
    case = _parameters(node).get("item")
    wants_reply = uses_model(node) and "reply" in node.fixturenames  # type: ignore[attr-defined]
    return case.declared if isinstance(case, _Case) and wants_reply else None


def attempt_of(node: pytest.Item) -> Attempt:
    attempt: Attempt | None = _parameters(node).get(ATTEMPT)
    every = collected(node.config).attempts
    if attempt is None and len(every) > 1:
        pytest.fail("with several models or repeats, `llm` must be an argument", pytrace=False)
    return attempt or every[0]


def _test_name(node: pytest.Item) -> str:
    """Its class and function, without parameters."""
    classes = [parent.name for parent in node.listchain() if isinstance(parent, pytest.Class)]
    return ".".join([*classes, getattr(node, "originalname", node.name)])


def _own_id(node: pytest.Item) -> str:
    """The test's parameter id, without the model and the repeat, which come last."""
    whole = parameters_of(node)[1]
    attempt: Attempt | None = _parameters(node).get(ATTEMPT)
    return whole.removesuffix(attempt.id()).removesuffix("-") if attempt else whole


def unit_of_function(node: pytest.Item) -> str:
    return f"{node.nodeid.partition('::')[0]}::{_test_name(node)}[{_own_id(node)}]"


def adhoc_identity(node: pytest.Item) -> tuple[str, str]:
    """The suite and the item id for what a test asks through `llm`."""
    own, names = _own_id(node), collected(node.config).names
    item = f"{_test_name(node)}[{own}]" if own else _test_name(node)
    return names.get(node.path, file_stem(node.path)), item


def declared_identity(node: pytest.Item) -> tuple[str, str]:
    """The suite and the variant for a test's `reply`. Other parameters make the variant."""
    others = len(_parameters(node).keys() - {"item", ATTEMPT})
    case = _parameters(node)["item"]
    own = _own_id(node).removesuffix(case.id).removesuffix("-") if others else ""
    variant = "-".join(filter(None, (own, case.declared.variant.name)))
    return f"{collected(node.config).names[node.path]}.{_test_name(node)}", variant
