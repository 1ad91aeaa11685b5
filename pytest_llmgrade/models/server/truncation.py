"""Find out whether a server has cut a prompt or dropped its images, which some do in silence."""

import json
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ...errors import ItemError, ModelError
from ...types import Message, Reply, ToolCall, content_text
from ..images import has_images, images_in, url_of
from .failures import ServerError
from .wire import as_mapping, token_count

if TYPE_CHECKING:
    from .connection import Connection

_TOKENS_AROUND_A_MESSAGE = 64
_LEAST_WORDS = 1000  # no server's context is smaller


class TruncationWatch:
    def __init__(self, model: str, *, is_ollama: bool) -> None:
        self._model, self._is_ollama = model, is_ollama
        self._abilities: dict[Connection, Any] = {}
        self._contexts: dict[Connection, int] = {}
        self.notes: dict[str, None] = {}

    async def check(
        self, connection: "Connection", body: dict[str, Any], response: Any, reply: Reply
    ) -> None:
        """Raises ItemError where that is certain, and leaves a note where it is likely."""
        is_ollama = response.get("system_fingerprint") == "fp_ollama"
        if (is_ollama or self._is_ollama) and _carries_images(body):
            await self._require_vision(connection)
        if is_ollama:
            await self._ask_ollama(connection, body, reply)
        elif reply.prompt_tokens and _has_more_words(body, max(reply.prompt_tokens, _LEAST_WORDS)):
            self.notes[
                "the server counted fewer tokens than some prompts have words, so it has "
                "probably cut them. Give it more context."
            ] = None

    async def _require_vision(self, connection: "Connection") -> None:
        if connection not in self._abilities:
            shown = None
            with suppress(ServerError, ModelError):
                shown = await connection.post("/../api/show", {"model": self._model})
            self._abilities[connection] = as_mapping(shown).get("capabilities")
        abilities = self._abilities[connection]
        if not isinstance(abilities, list):
            self.notes["Ollama did not say whether the model sees images. It may drop them."] = None
        elif "vision" not in abilities:
            raise ItemError(f"{self._model} takes only text, and Ollama dropped the item's images.")

    async def _ask_ollama(
        self, connection: "Connection", body: dict[str, Any], reply: Reply
    ) -> None:
        """It drops the oldest messages, then tokens. Only its own API can be told not to."""
        context, kept = await self._context(connection), reply.prompt_tokens or 0
        # A token has at least a byte, so the message that did not fit bounds what was left over.
        longest = max(len(json.dumps(part)) for part in body.get("messages") or [body["prompt"]])
        if kept + max(longest + _TOKENS_AROUND_A_MESSAGE, kept) >= context:
            try:
                await connection.post(*_uncut(body))
            except (ServerError, ModelError) as error:
                if isinstance(error, ServerError) and isinstance(error.classified(""), ItemError):
                    raise ItemError(
                        f"the prompt does not fit Ollama's context{_size(context)}, and was cut.\n"
                        "  Shorten the prompt, or start Ollama with a larger OLLAMA_CONTEXT_LENGTH."
                    ) from None
                self.notes[
                    "Ollama cuts long prompts without a word, and its own API did not say whether "
                    "it had. Make sure that OLLAMA_CONTEXT_LENGTH is large enough."
                ] = None
        if 0 < context < kept + (reply.completion_tokens or 0):
            raise ItemError(
                f"the reply outgrew Ollama's context{_size(context)}, so the model lost the start "
                "of its prompt.\n  Raise OLLAMA_CONTEXT_LENGTH, or lower max_tokens."
            )

    async def _context(self, connection: "Connection") -> int:
        """0 if it is not known."""
        if connection not in self._contexts:
            loaded = None
            with suppress(ServerError, ModelError):
                loaded = as_mapping(await connection.get("/../api/ps")).get("models")
            names = (self._model.lower(), f"{self._model.lower()}:latest")
            sizes = [
                token_count(model, "context_length") or 0
                for model in (loaded if isinstance(loaded, list) else ())
                if str(as_mapping(model).get("name")).lower() in names
            ]
            self._contexts[connection] = min(sizes, default=0)
        return self._contexts[connection]


def _carries_images(body: dict[str, Any]) -> bool:
    return has_images(body.get("messages") or body.get("input") or ())


def _has_more_words(body: dict[str, Any], most: int) -> bool:
    texts = [content_text(message.get("content")) for message in body.get("messages", ())]
    texts += [body["prompt"]] if "prompt" in body else []
    gaps = sum(text.count(" ") + text.count("\n") + 1 for text in texts)  # quicker than a split
    return gaps > most and sum(len(text.split()) for text in texts) > most


def _size(context: int) -> str:
    return f" of {context:,} tokens" if context else ""


def _uncut(body: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    """The same prompt for Ollama's own API, to get one token or a refusal."""
    asked: dict[str, Any] = {
        name: body[name] for name in ("model", "prompt", "tools") if name in body
    }
    asked |= {"stream": False, "truncate": False, "options": {"num_predict": 1}}
    if "prompt" in body:
        return "/../api/generate", asked
    return "/../api/chat", asked | {"messages": list(map(_native, body["messages"]))}


def _native(message: Message) -> Message:
    calls = map(ToolCall.of, message.get("tool_calls") or ())
    return {
        "role": message["role"],
        "content": content_text(message.get("content")),
        "images": [url_of(part).partition(",")[2] for part in images_in(message)],
        "thinking": content_text(message.get("reasoning")),
        "tool_calls": [{"function": {"name": c.name, "arguments": c.arguments}} for c in calls],
    }
