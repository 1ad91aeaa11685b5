"""`py:FILE.py:NAME`: any callable as the model, such as a whole pipeline or agent."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from .._util.threads import call, causes, named
from ..errors import FatalError, InputError, ModelError, RequestError, TransientError
from ..records.format import digest
from ..types import Reply, content_text
from .applications import as_reply
from .base import Model
from .images import has_images
from .request import Request

_BY_NAME = ("messages", "tools", "request")


class FunctionModel(Model):
    """Its first parameter gets the prompt as text, unless it has one of the names above."""

    def __init__(self, function: Callable[..., Any], settings: Mapping[str, str]) -> None:
        if not callable(function):
            raise InputError(f"a {type(function).__name__} cannot be the model. Give a function.")
        self._function, self._settings = function, dict(settings)
        signature = inspect.signature(function)
        self._named = [name for name in _BY_NAME if name in signature.parameters]
        self._takes_prompt = next(iter(signature.parameters), None) not in _BY_NAME
        prompt = [""] if self._takes_prompt else []
        try:
            signature.bind(*prompt, **dict.fromkeys([*self._named, *settings]))
        except TypeError as error:
            raise InputError(
                f"the model's function cannot be called: {error}.\n"
                "  It takes the prompt, or `messages`, and any settings that follow its name."
            ) from None

    def identity(self) -> dict[str, Any]:
        source = getattr(inspect.getmodule(self._function), "__file__", None)
        code = digest(Path(source).read_bytes()) if source and Path(source).is_file() else None
        return {"fingerprint": {"code": code, "settings": digest(self._settings)}}

    async def complete(self, request: Request) -> Reply:
        if request.tools and not {"tools", "request"} & set(self._named):
            raise FatalError("the suite has tools, so the function needs a parameter `tools`.")
        given = {
            "messages": list(request.messages),
            "tools": list(request.tools),
            "request": request,
        }
        prompt = [self._prompt(request)] if self._takes_prompt else []
        keywords = {name: given[name] for name in self._named} | self._settings
        try:
            said = await call(partial(self._function, *prompt, **keywords))
        except ModelError:
            raise
        except Exception as error:
            is_outage = any(isinstance(c, ConnectionError | TimeoutError) for c in causes(error))
            raise (TransientError if is_outage else RequestError)(named(error)) from None
        try:
            return as_reply(said)
        except InputError as error:
            raise RequestError(f"the function returned a {type(said).__name__}: {error}") from None

    def _prompt(self, request: Request) -> str:
        if not has_images(request.messages):
            return request.plain_prompt()
        if not {"messages", "request"} & set(self._named):
            raise FatalError("the suite has images, so the function needs a parameter `messages`.")
        texts = [
            {**turn, "content": content_text(turn.get("content"))} for turn in request.messages
        ]
        return replace(request, messages=texts).plain_prompt()
