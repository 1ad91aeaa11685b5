"""The labels that a line of a reply can start with."""

import re

from ..language.sentences import sentence_end
from .scene import Scene

_ANSWER_LABEL = re.compile(r"\**(?:A|Ans|Assistant|Response|Output|Result)\**:\**\s*(?=\S)")
OPTION_LINE = re.compile(r"\s*(?:[-*•] *)?\**(?:Option )?\(?[A-Z][).:]")
OPTION_LED = re.compile(r"Option|\([A-Z]\) is|- \[.\]")


def unlabelled(text: str, scene: Scene) -> str:
    """Without an "A:" in front, unless that is the label of option A."""
    label = _ANSWER_LABEL.match(text)
    if not label or (scene.kind.name == "choice" and scene.value(text[: sentence_end(text, 3)])):
        return text
    return text[label.end() :]
