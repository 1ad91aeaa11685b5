"""One of a list of options, named by its letter or by its text."""

import re
from functools import lru_cache
from typing import Any

from ..._util.patterns import regex
from ...errors import InputError
from ..languages import language_named
from ..question import LETTERS, Question
from ..text.markup import bare
from ..text.words import FUNCTION_WORDS, LETTER, content_words
from .base import Kind, Sentence, Several, Span, longest

_LETTER = regex(
    r"(?=[(\[{<A-Z]|[a-z](?:\)|\.?$))"
    r"(?<![A-Za-z0-9À-ɏ'^_\\°])(?:[(\[{<] ?(?P<enclosed>[A-Za-z]) ?[)\]}>]"
    r"|(?P<letter>[A-Z]|(?:(?<=: )|(?<=is )|(?<=ption ))[a-z](?=\)|\.?$))"
    r"(?![A-Za-z0-9À-ɏ'_^(]|\.[A-Za-z0-9]|-[a-z0-9]))(?P<closed>\))?"
)
_WHOLE = regex(
    r"(?:(?:the )?(?:option|choice|letter)[ :]+)?[(\[{<]? ?([A-Za-z])(?![\w'’]) ?[)\]}>]?(.*)",
    re.IGNORECASE | re.DOTALL,
)
_BEFORE_ITS_TEXT = regex(r"[ .:,\-—(\"“]{0,5}")
_CYRILLIC = str.maketrans("АВСЕ", "ABCE")  # the same shapes, and Russian replies use them
_LONE_CYRILLIC = regex(r"\b[АВСЕ](?=[).]|$)")
_IN_A_WORD = regex(rf"(?![\u0e00-\uffff]){LETTER}|\d")
_ARTICLE = regex(r"^(?:an?|the) (?=\S)")
_ARTICLE_BEFORE = regex(r"\b(?:an?|the) $")
_NUMBER_WORDS = {str(value): word for word, value in language_named("en").number_words.items()}
_NUMBER_WORDS |= {word: digits for digits, word in _NUMBER_WORDS.items()}


class Choice(Kind):
    name = "choice"
    _form = "the letter of one option"
    _family = "choice"
    _closed = True

    def parse(self, text: str, question: Question) -> str | None:
        found = _WHOLE.fullmatch(text.translate(_CYRILLIC) if len(text) < 4 else text)
        if found and (letter := found[1].upper()) in (question.options or LETTERS):
            rest = found[2].lstrip(".:,-— ").strip("()")
            is_its_text = rest == question.options.get(letter, "").rstrip(".")
            if not rest or is_its_text or letter in _options_equal_to(rest, question):
                return letter
        named = _options_equal_to(text, question)
        if len(named) > 1:  # they differ in letter case alone
            named = [letter for letter in named if bare(question.options[letter]) == text]
        return named[0] if named else None

    def _target(self, target: Any, question: Question) -> Any:
        text = str(target).strip()
        if text in question.options:
            return text
        # An option that is itself a letter must not be taken for its label when given in full.
        exact = [key for key, option in question.options.items() if option.strip() == text]
        letter = self._value(text, question) if len(text) == 1 or not exact else exact[0]
        if letter is None:
            listed = ", ".join(f"({key}) {option}" for key, option in question.options.items())
            index = " If it counts options from 0, write `fields: {target_index: COLUMN}`."
            raise InputError(
                f'the target "{target}" is neither the letter nor the text of an option. '
                + (f"The options are: {listed[:300]}." if listed else "Give the item `choices`.")
                + index * text.isdigit()
            )
        return letter

    def _respell(self, sentence: str, question: Question) -> str:
        if question.spoken.code != "ru":
            return sentence
        return _LONE_CYRILLIC.sub(lambda letter: letter[0].translate(_CYRILLIC), sentence)

    def _spans(self, sentence: Sentence, question: Question) -> list[Span]:
        text = sentence.text
        letters = list(_LETTER.finditer(text))
        # Most sentences end on their letter, and then the options' texts add nothing.
        ends_on_it = len(letters) == 1 and len(text) < 32 and letters[0].end() + 2 > len(text)
        is_plain = ends_on_it and (letters[0]["enclosed"] or "\0") in question.options
        texts = {span.start: span for span in ([] if is_plain else _by_text(text, question))}
        found = [span for letter in letters if (span := _by_letter(letter, texts, question))]
        if found or texts:
            return longest([*found, *texts.values()]) if texts else found
        return _by_paraphrase(text, question) if sentence.is_closing or sentence.cued else []


def _by_letter(found: re.Match[str], texts: dict[int, Span], question: Question) -> Span | None:
    """A letter takes in the option's text that follows it."""
    text, (start, end) = found.string, found.span()
    letter = (found["enclosed"] or found["letter"]).upper()
    is_marked = bool(found["enclosed"] or found["closed"])
    if letter not in (question.options or LETTERS):
        return Span(start, end, Several(), "enclosed") if found["enclosed"] == letter else None
    gap = _BEFORE_ITS_TEXT.match(text, end)
    assert gap
    named = texts.get(gap.end()) or texts.get(gap.end() - 1)
    is_word = not is_marked and text[end : end + 1] == " " and text[end + 1 : end + 2].islower()
    agrees = named and letter in _options_equal_to(text[named.start : named.end], question)
    if letter == "A" and text.startswith(":", end) and not (is_marked or agrees):
        is_label = named or _LETTER.match(text, gap.end())  # it may stand for "Answer"
        return None if is_label else Span(start, end, letter, "label")
    if named and not (is_word and letter in "AI") and (agrees or "," not in gap[0]):
        value = letter if agrees else Several((letter, named.value))
        return Span(start, named.end, value, "letter and text")
    if is_marked:
        return Span(start, end, letter, "enclosed")
    if letter == "I" and is_word and not text.startswith((" is", " and", " or", " because"), end):
        return None
    is_article = is_word and letter in ("AI" if question.spoken.code == "en" else "AEIO")
    return Span(start, end, letter, "word" if is_article else "letter")


@lru_cache(maxsize=64)
def _spellings(options: tuple[str, ...]) -> list[tuple[str, str]]:
    """Each option's letter with its text in lower case, and with a number's other spelling."""
    found = []
    for letter, option in zip(LETTERS, options, strict=False):
        text = bare(option).lower()
        text = _ARTICLE.sub("", text) if text.startswith(("a", "the ")) else text
        found += [(letter, each) for each in (text, _NUMBER_WORDS.get(text)) if each]
    return found


def _options_equal_to(text: str, question: Question) -> list[str]:
    if len(text) > 12 + max(map(len, question.options.values()), default=0):
        return []
    said = _ARTICLE.sub("", text.lower().strip('"“”.'))
    spellings = _spellings(tuple(question.options.values()))
    return [letter for letter, option in spellings if option == said]


def _by_text(text: str, question: Question) -> list[Span]:
    lower, found = text.lower(), list[Span]()
    for letter, option in _spellings(tuple(question.options.values())):
        start = lower.find(option)
        while start >= 0 and len(found) < 60 and option not in FUNCTION_WORDS:
            end = start + len(option)
            if _stands_alone(lower, start, end) and (len(option) > 1 or not text[start].islower()):
                form = "short text" if len(option) < 5 else "text"
                article = _ARTICLE_BEFORE.search(lower, max(0, start - 4), start)
                is_own = article and question.options[letter].lower().startswith(article[0])
                found.append(
                    Span(article.start() if article and is_own else start, end, letter, form)
                )
            start = lower.find(option, end)
    return longest(found)


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Not "ant" in "plant", nor "5" in "-5", "2.5" or "5,000"."""
    before, after = text[max(0, start - 2) : start], text[end : end + 2]
    if _IN_A_WORD.match(before[-1:]) or _IN_A_WORD.match(after):
        return False
    runs_back = text[start].isdigit() and re.search(r"(?:\d[.,/:^]|(?<!\w)-)$", before)
    return not (runs_back or (text[end - 1].isdigit() and re.match(r"[.,/:^]\d", after)))


@lru_cache(maxsize=64)
def _own_words(options: tuple[str, ...]) -> tuple[frozenset[str], list[frozenset[str]]]:
    """The words that all options share, and each one's others."""
    sets = [frozenset(content_words(option)) for option in options]
    shared = frozenset.intersection(*sets) if sets else frozenset()
    return shared, [each - shared for each in sets]


def _stand_together(needed: frozenset[str], words: list[str]) -> bool:
    """Two or three words turn up in many a sentence, as "not" and "important" do."""
    reach = len(needed) + 1
    return any(needed.issubset(words[at : at + reach]) for at in range(len(words)))


def _by_paraphrase(text: str, question: Question) -> list[Span]:
    """The one option whose own words the sentence has, in any order."""
    shared, own = _own_words(tuple(question.options.values()))
    in_order = content_words(text)
    said = set(in_order)
    if len(shared & said) < 0.6 * len(shared):
        return []
    named = [
        letter
        for letter, needed in zip(LETTERS, own, strict=False)
        if len(needed) + len(shared) > 1
        and len(needed & said) > 0.79 * len(needed)
        and (len(needed) + len(shared) > 3 or _stand_together(needed, in_order))
    ]
    end = len(text.rstrip(".!? "))
    return [Span(end, end, named[0], "statement")] if len(named) == 1 else []
