"""Send requests to a server, and adapt to what it shows about itself."""

import asyncio
import json
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from ..._util.patterns import regex
from ..._util.redaction import remember_keys, without_keys
from ...errors import FatalError, ItemError, TransientError
from ...types import Reply
from ..base import Model
from ..likelihood import CANNOT_SCORE
from ..request import Request
from ..spec import ModelSpec
from ..text_tools import as_text
from ..thinking import lacks_opening_tag, open_tag, settle
from ..written_calls import with_calls
from . import responses
from .batches import Batches
from .echo import ECHO, check_alignment, is_refusal_to_echo, scored, with_prompt_scores
from .endpoint import find_endpoints
from .failures import ServerError, with_request_id
from .prefill import check_continuation, is_prefilled
from .refusals import Concession, Negotiation, applied, notes_on
from .replicas import Replicas
from .settings import server_settings
from .truncation import TruncationWatch
from .wire import Response, as_mapping, reply_from, request_body

if TYPE_CHECKING:
    from .connection import Connection

# Chat Completions drops these models' reasoning between tool calls, or refuses tools outright.
_OPENAI_REASONER = regex(r"(?:ft:)?(?:o\d|gpt-(?:[5-9]|[1-9]\d\b(?!-turbo))(?!.*-chat))")
_TOOLS_WITH_EFFORT = regex(r"tools.{0,40}reasoning_effort", re.I)
_MOST_NOTES = 5


class ServerModel(Model):
    def __init__(self, spec: ModelSpec) -> None:
        self._name = spec.name
        self._settings = settings = server_settings(spec)
        self._chat = settings.api != "completions"
        self._endpoints = find_endpoints(spec, settings)
        self._endpoint = self._endpoints[0]  # the others are taken to speak as it does
        self._replicas = Replicas([])
        self.batches: Batches | None = None
        self._tools_as_text = settings.tools == "text" or not self._chat
        self._tools_need_responses = self._endpoint.trusts_openai_variables and bool(
            _OPENAI_REASONER.match(spec.name)
        )
        self._concessions: list[Concession] = []
        self._truncation = TruncationWatch(spec.name, is_ollama=spec.scheme == "ollama")
        self._notes: dict[str, None] = {}
        self._probing = asyncio.Lock()
        self._is_aligned = self._continues = False
        self._has_thought = False
        self._template_opens_thinking = False

    def load(self) -> None:
        from .connection import Connection  # the openai package takes a second to import

        settings = self._settings
        seconds = settings.seconds_for_a_request, settings.stall_timeout
        self._replicas = Replicas([Connection(each, *seconds) for each in self._endpoints])
        if settings.batch:
            self.batches = Batches(self._replicas.connections[0], self._name, settings.timeout)

    def identity(self) -> dict[str, Any]:
        # A server does not tell which weights it serves, so there is little to compare.
        settings = self._settings
        fingerprint = {"name": self._name, "api": settings.api or "chat"}
        if settings.tools == "text":
            fingerprint["tools"] = "text"
        if settings.reasoning_effort:
            fingerprint["reasoning_effort"] = settings.reasoning_effort
        if settings.revision:
            fingerprint["revision"] = settings.revision
        urls = [endpoint.shown_url for endpoint in self._endpoints]
        return {"base_url": "+".join(urls), "fingerprint": fingerprint}

    def show(self, request: Request) -> str:
        remember_keys(request.generate.extra_body)
        body = self._body(as_text(request) if self._tools_as_text else request)
        shown = json.dumps(without_keys(body), indent=2, ensure_ascii=False)
        return f"POST {self._endpoint.shown_url}{_path(body)}\n{shown}"

    def notes(self) -> Iterable[str]:
        yield from dict.fromkeys(notes_on(self._concessions))
        yield from (*self._truncation.notes, *self._notes)
        yield from self.batches.notes() if self.batches else ()
        for connection in self._replicas.troubled:
            yield f"{connection.endpoint.shown_url} failed at times, and the others stood in."

    async def complete(self, request: Request) -> Reply:
        if request.is_scored:
            async with self._probing:
                if not self._is_aligned:
                    await check_alignment(partial(self._echoed, request))
                    self._is_aligned = True
            return await scored(request, partial(self._echoed, request), self._notes)
        if self._chat and is_prefilled(request):
            async with self._probing:
                if not self._continues:
                    await check_continuation(self._ask, request)
                    self._continues = True
        if request.tools and self._tools_as_text:
            return with_calls(settle(await self._ask(as_text(request))), None, request.tools)
        return await self._ask(request)

    async def _echoed(self, request: Request, text: str) -> Reply:
        """With the `likelihoods` of the text's tokens."""
        if self._settings.api in ("chat", "responses") or self.batches:
            raise FatalError(
                "log-likelihoods come only from plain completions. Drop api= and batch= from the "
                "model, or use hf: for a chat template."
            )
        body = {"model": self._name, "prompt": text, **ECHO, **request.generate.extra_body}
        try:
            return await self._post(request, body)
        except ServerError as error:
            if is_refusal_to_echo(error):
                raise FatalError(f"{error}\n  {CANNOT_SCORE}") from None
            raise error.classified(self._name) from None

    async def _ask(self, request: Request) -> Reply:
        body = self._body(request)
        try:
            reply = self._mark_open_thinking(await self._negotiated(request, body), body)
        except ServerError as error:
            if self._wants_responses(error, body):
                self._tools_need_responses = True
                return await self._ask(request)
            raise error.classified(self._name, is_chat="input" not in body) from None
        if "response_format" in body and reply.thinking and not (reply.text or reply.truncated):
            self._concede([Concession("response_format")])  # it was applied to the thinking
            return await self._ask(request)
        if settle(reply).thinking:
            self._has_thought = True
            if "stop" in body and "stop" not in self._body(request) and not settle(reply).text:
                return await self._ask(request)  # a stop string fired inside the thinking
        return reply

    def _wants_responses(self, error: ServerError, body: dict[str, Any]) -> bool:
        may_move = self._settings.api is None and "tools" in body and "messages" in body
        is_told = error.names_the_responses_api or _TOOLS_WITH_EFFORT.search(error.message)
        return bool(may_move and is_told)

    async def _negotiated(self, request: Request, body: dict[str, Any]) -> Reply:
        negotiation, refusal = Negotiation(body), None
        while True:
            try:
                reply = await self._post(request, negotiation.body)
                break
            except ServerError as error:
                refusal = error
                if self._wants_responses(error, body) or not negotiation.give_way(error):
                    raise
        if any(concession.lifts_the_limit for concession in negotiation.concessions):
            if (reply.completion_tokens or 0) > request.generate.max_tokens:
                raise ItemError(f"{refusal}\n  With no limit, the reply outgrew max_tokens.")
            if reply.truncated:
                self._notes["some replies were cut off by its context, before max_tokens."] = None
        else:
            self._concede(negotiation.concessions)
        return reply

    def _concede(self, concessions: list[Concession]) -> None:
        self._concessions += [each for each in concessions if each not in self._concessions]

    def _body(self, request: Request) -> dict[str, Any]:
        settings = self._settings
        if settings.api == "responses" or (
            settings.api is None and request.tools and self._tools_need_responses
        ):
            body = responses.request_body(self._name, request, settings.reasoning_effort)
        else:
            body = self._completions_body(request)
        if settings.stream:
            usage = {} if "input" in body else {"stream_options": {"include_usage": True}}
            body |= {"stream": True, **usage}
        return applied(self._concessions, body)

    def _completions_body(self, request: Request) -> dict[str, Any]:
        # A server would apply stop strings to the thinking too, so it gets them only when
        # there should be none. The caller applies them in any case.
        thinking, effort = request.generate.thinking, self._settings.reasoning_effort
        if self._chat:
            may_think = effort != "none" if effort else thinking is not False
        else:
            may_think = bool(thinking or open_tag(request.plain_prompt()))
        return request_body(
            self._name,
            request,
            self._endpoint.preset,
            effort,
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

    async def _post(self, request: Request, body: dict[str, Any]) -> Reply:
        """Raises ServerError only where another body might do."""
        with self._replicas.chosen() as connection:
            try:
                if self.batches:
                    response = await self.batches.generate(_path(body), body, request.trial)
                else:
                    response = await connection.generate(_path(body), body)
            except ServerError as error:
                if stand_in := error.as_reply():
                    return stand_in
                if error.is_about_the_body or self._wants_responses(error, body):
                    raise
                raise error.classified(self._name, is_chat="input" not in body) from None
            reply = _reply_in(response, body, connection)
            if body.get("echo") and request.is_scored:
                reply = with_prompt_scores(response.body, reply)
            await self._truncation.check(connection, body, response.body, reply)
        # LM Studio and llama.cpp answer to any name, with whatever model they have loaded.
        ran, asked = str(response.body.get("model") or "")[:200], self._name.lower()
        if asked not in ran.lower() and ran.lower() not in asked and len(self._notes) < _MOST_NOTES:
            self._notes[f'the server says that it ran "{ran}".'] = None
        return reply

    async def aclose(self) -> None:
        if self.batches:
            await self.batches.aclose()
        for connection in self._replicas.connections:
            await connection.aclose()


def _reply_in(response: Response, body: dict[str, Any], connection: "Connection") -> Reply:
    is_chat = "input" not in body or "choices" in as_mapping(response.body)
    try:
        limit = body.get("max_output_tokens")
        reply = reply_from(response.body) if is_chat else responses.reply_from(response.body, limit)
    except (TransientError, ItemError) as error:
        said = f"{connection.endpoint.shown_url}: {connection.endpoint.redact(str(error))[:400]}"
        raise type(error)(with_request_id(said, response.request_id)) from None
    return replace(
        reply, request_id=response.request_id, first_token_seconds=response.first_token_seconds
    )


def _path(body: dict[str, Any]) -> str:
    if "input" in body:
        return "/responses"
    return "/chat/completions" if "messages" in body else "/completions"
