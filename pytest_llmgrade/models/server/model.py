"""Send requests to a server, and adapt to what it shows about itself."""

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal

from pydantic import Field

from ..._util.validation import Settings, validate
from ...errors import FatalError, RequestError, TransientError
from ...types import Reply
from ..base import Model
from ..request import Request
from ..spec import ModelSpec
from ..text_tools import TEXT_STYLE, as_text
from ..thinking import lacks_opening_tag, open_tag, settle
from ..written_calls import with_calls
from . import responses
from .endpoint import find_endpoints
from .refusals import Refusals, leaves_no_room
from .replicas import Replicas
from .transport import Transport
from .truncation import TruncationWatch
from .wire import as_mapping, reply_from, request_body

# Chat Completions drops these models' reasoning between tool calls, or refuses tools outright.
_OPENAI_REASONER = re.compile(r"(?:ft:)?(?:o\d|gpt-(?:[5-9]|[1-9]\d\b(?!-turbo))(?!.*-chat))")
_WANTS_RESPONSES = re.compile(r"/responses\b|Responses API|tools.{0,40}reasoning_effort", re.I)
_MOST_NOTES = 5


class _ServerSettings(Settings):
    api: Literal["chat", "completions", "responses"] | None = None  # None: chat, where it serves
    tools: Literal["native", "text"] = "native"
    api_key_env: str | None = None
    timeout: float = Field(default=600, gt=0)


class ServerModel(Model):
    def __init__(self, spec: ModelSpec) -> None:
        self._name = spec.name
        self._settings = validate(_ServerSettings, spec.settings, f"the model {spec.label}")
        self._chat = self._settings.api != "completions"
        endpoints = find_endpoints(spec, self._settings.api_key_env)
        self._endpoint = endpoints[0]  # the others are taken to speak as it does
        self._replicas = Replicas(
            [Transport(endpoint, spec.name, self._settings.timeout) for endpoint in endpoints]
        )
        self._tools_as_text = self._settings.tools == "text" or not self._chat
        self._tools_need_responses = self._endpoint.trusts_openai_variables and bool(
            _OPENAI_REASONER.match(spec.name)
        )
        self._refusals, self._truncation = Refusals(), TruncationWatch(spec.name)
        self._notes: dict[str, None] = {}
        self._has_thought = False
        self._template_opens_thinking = False

    def identity(self) -> dict[str, Any]:
        # A server does not tell which weights it serves, so there is little to compare.
        fingerprint = {"name": self._name, "api": self._settings.api or "chat"}
        if self._settings.tools == "text":
            fingerprint["tools"] = "text"
        urls = [transport.endpoint.shown_url for transport in self._replicas.transports]
        return {"base_url": "+".join(urls), "fingerprint": fingerprint}

    def show(self, request: Request) -> str:
        body = self._body(as_text(request) if self._tools_as_text else request)
        shown = json.dumps(body, indent=2, ensure_ascii=False)
        return f"POST {self._endpoint.shown_url}{_path(body)}\n{shown}"

    def notes(self) -> Iterable[str]:
        yield from (*self._refusals.notes(), *self._truncation.notes, *self._notes)
        for transport in self._replicas.troubled:
            yield f"{transport.endpoint.shown_url} failed at times, and the others stood in."

    async def complete(self, request: Request) -> Reply:
        if request.labels:
            raise FatalError("scoring by log-likelihood needs an hf: model.")
        if request.tools and self._tools_as_text:
            return with_calls(settle(await self._ask(as_text(request))), TEXT_STYLE, request.tools)
        return await self._ask(request)

    async def _ask(self, request: Request) -> Reply:
        body = self._body(request)
        try:
            reply = self._mark_open_thinking(await self._post(body), body)
        except RequestError as error:
            if "messages" in body and leaves_no_room(str(error)):
                return await self._with_the_room_left(body)
            if "tools" in body and "messages" in body and _WANTS_RESPONSES.search(str(error)):
                self._tools_need_responses = True
            else:
                self._refusals.learn(str(error), body)
            if self._body(request) == body:
                raise
            return await self._ask(request)
        if "response_format" in body and reply.thinking and not (reply.text or reply.truncated):
            self._refusals.names.add("response_format")  # it was applied to the thinking
            return await self._ask(request)
        if settle(reply).thinking:
            self._has_thought = True
            if self._body(request) != body and not settle(reply).text:
                return await self._ask(request)  # a stop string fired inside the thinking
        return reply

    async def _with_the_room_left(self, body: dict[str, Any]) -> Reply:
        """With no limit, a reply ends where the context does, which is before our limit."""
        limits = ("max_tokens", "max_completion_tokens")
        reply = await self._post({key: value for key, value in body.items() if key not in limits})
        if reply.truncated:
            self._notes["some replies were cut off by its context, before max_tokens."] = None
        return self._mark_open_thinking(reply, body)

    def _body(self, request: Request) -> dict[str, Any]:
        api = self._settings.api
        if api == "responses" or (api is None and request.tools and self._tools_need_responses):
            body = responses.request_body(self._name, request)
        else:
            body = self._completions_body(request)
        return self._refusals.applied(body)

    def _completions_body(self, request: Request) -> dict[str, Any]:
        # A server would apply stop strings to the thinking too, so it gets them only when
        # there should be none. The caller applies them in any case.
        thinking = request.generate.thinking
        if self._chat:
            may_think = thinking is not False
        else:
            may_think = bool(thinking or open_tag(request.plain_prompt()))
        return request_body(
            self._name,
            request,
            self._endpoint.preset,
            chat=self._chat,
            with_stop=bool(request.generate.verbatim) or not (may_think or self._has_thought),
        )

    def _mark_open_thinking(self, reply: Reply, body: dict[str, Any]) -> Reply:
        """Thinking that the prompt opened and the token limit cut off has no tag at all."""
        if not self._chat:
            return replace(reply, text=open_tag(body["prompt"]) + reply.text)
        if lacks_opening_tag(reply.text):
            self._template_opens_thinking = True
        elif self._template_opens_thinking and reply.truncated and not settle(reply).thinking:
            return replace(reply, text=f"<think>{reply.text}")
        return reply

    async def _post(self, body: dict[str, Any]) -> Reply:
        with self._replicas.chosen() as transport:
            response, endpoint = await transport.send(_path(body), body), transport.endpoint
            is_chat = "input" not in body or "choices" in as_mapping(response)
            try:
                reply = (reply_from if is_chat else responses.reply_from)(response)
            except TransientError as error:
                said = endpoint.redact(str(error))[:400]
                raise TransientError(f"{endpoint.shown_url}: {said}") from None
            await self._truncation.check(transport, body, response, reply)
        # LM Studio and llama.cpp answer to any name, with whatever model they have loaded.
        ran, asked = str(response.get("model") or "")[:200], self._name.lower()
        if asked not in ran.lower() and ran.lower() not in asked and len(self._notes) < _MOST_NOTES:
            self._notes[f'the server says that it ran "{ran}".'] = None
        return reply

    async def aclose(self) -> None:
        for transport in self._replicas.transports:
            await transport.aclose()


def _path(body: dict[str, Any]) -> str:
    if "input" in body:
        return "/responses"
    return "/chat/completions" if "messages" in body else "/completions"
