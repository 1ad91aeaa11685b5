"""The built-in perturbations of English text, added through the hook that a third party uses."""

import re
from collections.abc import Callable, Mapping
from random import Random

from .misspelling import misspelt, slips_of_a_scanner, slips_of_the_hand
from .names import renamed
from .safety import Text, words_in
from .words import AMERICAN_AND_BRITISH

_WORDS_ON_A_LINE = 4
_WORD = r"[A-Za-z]+(?:['’][A-Za-z]+)?"
# None has a number, a name, a feeling or a request.
_DISTRACTORS = (
    "The curtains in the hallway are made of linen.",
    "There is a bench beside the footpath.",
    "Some clouds are drifting over the hills.",
    "The kettle stands next to the window.",
    "Moss is growing on the garden wall.",
    "A neighbour is sweeping the pavement.",
    "The bookshelf was painted in the spring.",
    "Pebbles lie along the edge of the pond.",
    "The doormat has a striped pattern.",
    "Somebody is humming in the stairwell.",
)
_SHORTER = {
    **{f"{verb} not": f"{verb}n't" for verb in ("do", "does", "did", "is", "are", "was", "were")},
    **{f"{verb} not": f"{verb}n't" for verb in ("has", "have", "could", "would", "should")},
    **{f"{word} is": f"{word}'s" for word in ("what", "where", "who", "it", "that", "there")},
    **{f"{word} are": f"{word}'re" for word in ("you", "we", "they")},
    "cannot": "can't",
    "will not": "won't",
    "i am": "I'm",
    "i will": "I'll",
}
_LONGER = {short.lower(): long for long, short in _SHORTER.items() if not short.endswith("'s")}
_TEXTING = {
    "you": "u",
    "your": "ur",
    "are": "r",
    "please": "pls",
    "thanks": "thx",
    "about": "abt",
    "because": "bc",
    "people": "ppl",
    "message": "msg",
    "information": "info",
    "tomorrow": "tmrw",
    "really": "rly",
    "what": "wat",
    "want to": "wanna",
}
_BRITISH = dict(pair.split(":") for pair in AMERICAN_AND_BRITISH.split())


def typos(text: Text, random: Random) -> str:
    return misspelt(text, random, slips_of_the_hand)


def ocr(text: Text, random: Random) -> str:
    return misspelt(text, random, slips_of_a_scanner)


def uppercase(text: Text, random: Random) -> str:
    return text.changed(_WORD, str.upper)


def lowercase(text: Text, random: Random) -> str:
    """An abbreviation such as US may be another word in lower case."""
    return text.changed(_WORD, lambda word: word if word[1:].isupper() else word.lower())


def titlecase(text: Text, random: Random) -> str:
    return text.changed(_WORD, lambda word: word[0].upper() + word[1:])


def punctuation(text: Text, random: Random) -> str:
    """Only the last mark goes, since any other may hold a sentence's meaning."""
    return text.changed(r"[.?!]+\Z", lambda _: "")


def contractions(text: Text, random: Random) -> str:
    # "Isn't it" has no long form in the same order, and "what it is" no short one.
    return _by_table(text, _SHORTER | _LONGER, r"(?= (?!(?:i|you|it|he|she|we|they|there)\b)\w)")


def abbreviations(text: Text, random: Random) -> str:
    return _by_table(text, _TEXTING)


def spelling(text: Text, random: Random) -> str:
    return _by_table(text, _BRITISH | {british: word for word, british in _BRITISH.items()})


def _by_table(text: Text, table: Mapping[str, str], before: str = "") -> str:
    def other(words: str) -> str:
        new = table[words.lower()]
        return new[0].upper() + new[1:] if words[0].isupper() else new

    # A capital within a sentence is a name's.
    start = r"(?<![\w'’-])(?!(?<=[\w,] )(?-i:[A-Z][a-z]))"
    return text.changed(rf"(?ai){start}(?:{'|'.join(table)})(?![\w'’-]){before}", other)


def distractor(text: Text, random: Random) -> str | None:
    near = words_in(text.conversation) | text.answer_words | text.elsewhere
    near = {word.removesuffix("s") for word in near if len(word) > 3} - {"there", "next", "some"}
    unrelated = [
        sentence
        for sentence in _DISTRACTORS
        if near.isdisjoint(word.removesuffix("s") for word in words_in(sentence))
    ]
    if text.is_copied or not unrelated:
        return None
    sentence = unrelated[(random.randrange(len(unrelated)) + len(text)) % len(unrelated)]
    return sentence + (" " if text.is_free(0, 1) else "\n") + text


def layout(text: Text, random: Random) -> str | None:
    """A paragraph for each sentence or, if there is only one, short lines."""
    if text.is_copied:
        return None
    by_sentence = text.changed(r"(?<=[^\sA-Z]{3}[.?!]) (?=[A-Z])", lambda _: "\n\n")
    if by_sentence != text:
        return by_sentence
    spaces = iter(range(1, len(text) + 1))
    between_words = re.compile(r"(?<=[A-Za-z,]) (?=[A-Za-z])")
    return text.changed(between_words, lambda _: None if next(spaces) % _WORDS_ON_A_LINE else "\n")


def llmgrade_perturbations() -> dict[str, Callable[[Text, Random], str | None]]:
    by_name = (typos, ocr, uppercase, lowercase, titlecase, punctuation, contractions)
    return {
        **{function.__name__: function for function in (*by_name, abbreviations, spelling)},
        "names": renamed,
        "distractor": distractor,
        "format": layout,
    }
