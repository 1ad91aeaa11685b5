"""Put an item's options in another order, to show whether a model favours a position."""

import re
from dataclasses import replace

from .._util.patterns import regex
from ..grading.grader import AnswerKey
from ..grading.question import LETTERS, options_in
from ..records.format import digest
from ..types import Item

# Such an option means something else in another place.
_POSITIONAL = regex(
    r"(?i:\b(?:the (?:above|below|preceding|previous|former|latter)|all (?:of )?these)\b"
    r"|\b(?:all|both|none|neither|either) (?:\w+ )?(?:above|below)\b"
    r"|\([a-e]\)(?:,| and| or| nor| &)+ \([a-e]\)"
    r"|\b(?:both|neither|either) [a-e] (?:and|n?or) [a-e]\b"
    r"|\b(?:options?|choices?|same as) \(?[a-e1-5]\b\)?(?! \w{4}))"
    r"|\b[A-E]\)?,? (?:and|or|nor|&) \(?[A-E]\b"
)


def shuffled(item: Item, *seed: int) -> Item:
    """The order follows from the item's id and any seed, so every model gets the same one."""
    if item.kind != "choice" or item.target is None:
        return item
    key = AnswerKey.of(item)
    options = key.question.options
    if len(options) < 2 or any(map(_POSITIONAL.search, options.values())):
        return item
    order = sorted(options, key=lambda letter: digest([item.id, letter, *seed]))
    if order == list(options):
        order = [*order[1:], order[0]]
    moved = {old: f"({new})" for old, new in zip(order, LETTERS, strict=False)}
    asked = item.input
    if options_in(item.question):
        texts = dict(zip(options, (options[letter] for letter in order), strict=True))
        asked = _rewritten(asked, options, texts) if isinstance(asked, str) else ""
        if options_in(asked) != texts:  # the options do not each have a line of their own
            return item
    target, *others = (moved[letter] for letter in key.accepted)
    choices = tuple(options[letter] for letter in order) if item.choices else ()
    return replace(item, input=asked, choices=choices, target=target, targets=tuple(others))


def _rewritten(question: str, options: dict[str, str], texts: dict[str, str]) -> str:
    lines, waiting = question.split("\n"), list(options)
    for at in reversed(range(len(lines))):
        letter = waiting[-1] if waiting else ""
        label = letter and re.match(rf"[ \t]*\(?{letter}[).:][ \t]+", lines[at])
        if label and lines[at][label.end() :].strip() == options[letter]:
            lines[at] = label[0] + texts[waiting.pop()]
    return "\n".join(lines)
