"""Images in messages. A request names files by their hash, and gets their bytes as it is sent."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from .._util.image_files import data_url, read_image
from ..errors import InputError, ItemError
from ..types import Message

Part = dict[str, Any]


def is_image(part: Any) -> bool:
    return isinstance(part, dict) and part.get("type") in ("image", "image_url", "input_image")


def images_in(message: Message) -> list[Part]:
    content = message.get("content")
    return list(filter(is_image, content)) if isinstance(content, list) else []


def has_images(messages: Sequence[Message]) -> bool:
    return any(map(images_in, messages))


def with_text(message: Message, text: str) -> Message:
    """The same turn with other words, and with its images."""
    images = images_in(message)
    return {**message, "content": [*images, {"type": "text", "text": text}] if images else text}


def url_of(part: Part) -> str:
    given = part.get("image_url") or part.get("url") or ""
    return str(given.get("url") if isinstance(given, dict) else given)


def without_files(messages: Sequence[Message]) -> list[Message]:
    """For a record: an image that has only moved is the same image."""
    return _mapped(messages, lambda part: {"type": "image", "sha256": part["sha256"]})


def with_bytes(messages: Sequence[Message]) -> list[Message]:
    """In OpenAI's form."""

    def inlined(part: Part) -> Part:
        try:
            url = data_url(read_image(part["file"], part["sha256"])[0])
        except InputError as fault:
            raise ItemError(f"the image {part['file']} {fault}.") from None
        return {"type": "image_url", "image_url": {"url": url}}

    return _mapped(messages, inlined)


def _mapped(messages: Sequence[Message], change: Callable[[Part], Part]) -> list[Message]:
    def changed(part: Any) -> Any:
        # Data holds no Path, so only a file that the suite's loader has checked is ever read.
        return change(part) if is_image(part) and isinstance(part.get("file"), Path) else part

    return [
        {**message, "content": list(map(changed, message["content"]))}
        if images_in(message)
        else message
        for message in messages
    ]
