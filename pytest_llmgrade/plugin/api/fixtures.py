"""The fixtures. See docs/python.md."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pytest

from ..options import NO_MODEL, OPTIONS

if TYPE_CHECKING:
    from ...types import Item, Reply
    from ..collect.naming import Attempt
    from .client import Client, Grader


@pytest.fixture
def _llmgrade_attempt(request: pytest.FixtureRequest) -> Attempt:
    """The model and the repeat that this test is for."""
    if not request.config.stash[OPTIONS].models:
        pytest.skip(NO_MODEL)
    from ..collect.python_tests import attempt_of

    return attempt_of(request.node)


@pytest.fixture
def llm(request: pytest.FixtureRequest, _llmgrade_attempt: Attempt) -> Client:
    """The model under test. Without `--llm-model`, a test that uses it is skipped."""
    from .client import Client

    return Client(request.node, _llmgrade_attempt)


@pytest.fixture
def item(request: pytest.FixtureRequest) -> Item:
    """One item of the dataset that the marker `llm_items` names."""
    if not hasattr(request, "param"):
        pytest.fail("`item` and `reply` need @pytest.mark.llm_items(DATASET)", pytrace=False)
    declared: Item = request.param.item
    return declared


@pytest.fixture
def reply(request: pytest.FixtureRequest, _llmgrade_attempt: Attempt, item: Item) -> Reply:
    """The model's reply to `item`, fetched ahead of the test."""
    from .client import declared_reply

    return declared_reply(request.node)


@pytest.fixture
def grader() -> Grader:
    """Its method `grade` grades a reply, and asserts nothing."""
    from .client import Grader

    return Grader()
