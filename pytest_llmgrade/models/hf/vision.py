"""A request with images. It runs alone, on what the checkpoint's own processor makes of it."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

import transformers

from ...errors import ItemError
from ...types import content_text
from ..images import is_image, url_of
from ..request import Request
from .codec import Codec
from .row import Row

_PROCESSOR_FILES = ("preprocessor_config.json", "processor_config.json")


def load_processor(folders: list[Path], *, trust_remote_code: bool) -> Any:
    """From the first folder that has one. None for a model of text alone."""
    for folder in folders:
        if any((folder / name).is_file() for name in _PROCESSOR_FILES):
            found = transformers.AutoProcessor.from_pretrained(
                folder, trust_remote_code=trust_remote_code
            )
            return found if isinstance(found, transformers.ProcessorMixin) else None
    return None


def share_template(tokenizer: Any, processor: Any) -> None:
    """A checkpoint may keep its chat template with either of them."""
    if processor is not None:
        processor.chat_template = processor.chat_template or tokenizer.chat_template
        tokenizer.chat_template = tokenizer.chat_template or processor.chat_template


def processed(request: Request, codec: Codec, processor: Any) -> Any:
    options = {"tokenize": True, "return_dict": True, "return_tensors": "pt"}
    # Some processors fail when told to keep control tokens as text, so only where there are any.
    texts = [content_text(message.get("content")) for message in request.messages]
    added = [token for token in codec.tokenizer.get_added_vocab() if token.strip()]
    options["sanitize_control_tokens"] = any(token in text for text in texts for token in added)
    try:
        return codec.templated(codec.with_readable_tools(request), processor, _parts, **options)
    except OSError as error:
        raise ItemError(f"an image cannot be decoded: {error}") from None


class ImageRow(Row):
    def __init__(
        self, request: Request, codec: Codec, ends: Collection[int], processor: Any, context: int
    ) -> None:
        # The processor's tensors are all of one length, so the reply cannot be begun for it.
        super().__init__(replace(request, force_tool=False, schema=None), [], 0, codec, ends)
        self._processor, self._context = processor, context

    def inputs(self, model: Any) -> dict[str, Any]:
        """Made when the row's turn has come, since an image's tensors are large."""
        made = processed(self.request, self._codec, self._processor)
        self.prompt = made["input_ids"][0].tolist()
        if len(self.prompt) >= self._context:
            raise ItemError(
                f"with its images the prompt has {len(self.prompt)} tokens, and the context holds "
                f"{self._context}. Use fewer or smaller images."
            )
        self.budget = min(self.request.generate.max_tokens, self._context - len(self.prompt))
        self._opener = self._codec.opened_thinking(self.prompt)
        return dict(made.to(model.device, dtype=model.dtype))


def _parts(content: Any) -> list[dict[str, Any]]:
    parts = content if isinstance(content, list) else [{"type": "text", "text": content or ""}]
    if not all(url_of(part).startswith("data:image/") for part in parts if is_image(part)):
        raise ItemError("an image in the messages is not there. Give its file under `images`.")
    return [
        {"type": "image", "url": url_of(part)}
        if is_image(part)
        else {"type": "text", "text": str(part.get("text") or "")}
        for part in parts
    ]
