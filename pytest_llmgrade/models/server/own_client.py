"""`client=FILE.py:NAME`: the user's own `openai` client, with its credentials and its tracing."""

import inspect
from collections.abc import Callable
from functools import cache, partial
from operator import attrgetter
from pathlib import Path
from typing import Any

import openai

from ..._util.threads import awaited, call, named
from ..._util.user_code import load_named
from ...errors import InputError

_RESOURCES = {
    "/chat/completions": "chat.completions",
    "/completions": "completions",
    "/responses": "responses",
}
_CLIENTS = openai.AsyncOpenAI | openai.OpenAI


class OwnClient:
    """A client that a function makes is closed in the end. Any other is left as it was."""

    def __init__(self, name: str) -> None:
        found = load_named(name, Path.cwd(), "client")
        self._is_made_for_us = callable(found)
        try:
            self.client: Any = found() if callable(found) else found
        except Exception as error:  # the user's function can raise anything
            raise InputError(f"{name} gave no client: {named(error)}") from None
        if not isinstance(self.client, _CLIENTS):
            raise InputError(
                f"{name} is a {type(self.client).__name__}. Name a client of the openai package, "
                "or a function that returns one."
            )
        self.is_async = isinstance(self.client, openai.AsyncOpenAI)
        self._retries = self.client.max_retries

    def open(self) -> None:
        # A copy by `with_options` would lose what a tracer has put on the client itself.
        self.client.max_retries = 0

    async def run(self, work: Callable[[], Any]) -> Any:
        return await (work() if self.is_async else call(work))

    async def create(self, path: str, body: dict[str, Any], timeout: Any) -> Any:
        """Through the methods that tracers watch, with every argument that they know by name."""
        resource = attrgetter(_RESOURCES[path])(self.client)
        known = _parameters(_RESOURCES[path])
        arguments = {name: value for name, value in body.items() if name in known}
        rest = {name: value for name, value in body.items() if name not in known}
        return await self.run(
            partial(resource.create, **arguments, extra_body=rest or None, timeout=timeout)
        )

    async def aclose(self) -> None:
        self.client.max_retries = self._retries
        if self._is_made_for_us:
            await awaited(self.client.close())


@cache
def _parameters(resource: str) -> frozenset[str]:
    with openai.OpenAI(api_key="none") as plain:
        return frozenset(inspect.signature(attrgetter(resource)(plain).create).parameters)
