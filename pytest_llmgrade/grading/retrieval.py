"""Hold the passages that an application retrieved against those that it should have."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

_TEXT_KEYS = ("text", "content", "page_content")
_ID_KEYS = ("id", "doc_id", "id_", "source", "title", "url")
_FEWEST_WORDS = 4  # fewer may be an id, which another passage can mention


def passage_text(passage: Any) -> str:
    if isinstance(passage, Mapping):
        texts = (passage[key] for key in _TEXT_KEYS if isinstance(passage.get(key), str))
        return next(texts, None) or json.dumps(passage, ensure_ascii=False)
    return str(passage)


def passage_ids(passage: Any) -> list[str]:
    if not isinstance(passage, Mapping):
        return []
    own = [str(passage[key]) for key in _ID_KEYS if passage.get(key) is not None]
    return own + passage_ids(passage.get("metadata"))


def missed_passages(expected: Sequence[str], context: Sequence[Any]) -> list[str]:
    """Each is found by a passage's id, by its whole text, or by some words in a row of it."""
    texts = [_words(passage_text(passage)) for passage in context]
    ids = {name.strip() for passage in context for name in passage_ids(passage)}

    def is_found(wanted: str) -> bool:
        words = _words(wanted)
        is_a_quote = len(wanted.split()) >= _FEWEST_WORDS
        return wanted in ids or any(words in t if is_a_quote else words == t for t in texts)

    return [wanted for wanted in expected if not is_found(wanted)]


def _words(text: str) -> str:
    words = re.findall(r"[^\W_]+", text.casefold())
    return f" {' '.join(words) or text} "
