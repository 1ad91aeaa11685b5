"""Few-shot examples as the chat turns that a suite's `history` takes."""

from collections.abc import Iterable

from ..types import Message


def turns(system: str, examples: Iterable[tuple[str, str]] = ()) -> list[Message]:
    found = [{"role": "system", "content": system}] if system else []
    for asked, said in examples:
        found += [{"role": "user", "content": asked}, {"role": "assistant", "content": said}]
    return found
