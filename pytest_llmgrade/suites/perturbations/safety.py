"""What a perturbation must leave alone, since the target may depend on it."""

import re
from collections.abc import Callable, Iterator
from random import Random

from ..._util.patterns import regex

_WORD = regex(r"[^\W\d_]+")
_NUMBER = regex(r"\d+")
_PROTECTED = regex(
    r"""
      (?s:```.*?(?:```|\Z)) | `[^`\n]+`
    | (?s:\$\$.{1,2000}?\$\$ | \\\[.{1,2000}?\\\] | \\\(.{1,2000}?\\\))
    | \$(?![\d\s])[^$\n]{1,300}\$ | \$\d[^$\n]{0,300}?[^\s$]\$(?!\d)
    | "[^"]{1,2000}" | “[^”]{1,2000}” | (?<!\w)['‘][^\n]{1,500}?['’](?!\w)
    | ^[ \t]*\(?[A-J][).:][ \t].*                               # an option
    | ^(?:[ ]{2,}|\t|\|).*                                      # code, or a table
    | (?<!\S)[A-Za-z](?=[ ]?[=<>+*/^])                          # a variable
    | (?<![\w'’.])[b-zB-HJ-Z](?![\w'’])
    # A figure or a name in code
    | (?<!\S)(?=\S*?(?:[\d=+^_\\/{}<>|@\#$%*~\[\]]|[a-z][A-Z]|\w\.\w))\S+
      (?:(?<=\d)[ ](?!(?i:a|an|and|are|as|at|but|by|can|did|do|for|has|he|how|i|if|in|is|it|my|not
        |of|on|or|our|per|she|so|the|to|was|we|who|why|you)\b)[^\W\d_]{1,3}
        (?=\W*(?:\s|\Z)))?                                     # and its unit
    | (?<=[a-z,][ ])(?:Turkey|China|Polish|March|May|August|Bill|Mark|Will|Nice|Reading)\b
    """,
    re.MULTILINE | re.VERBOSE,
)
# A task that is about the text itself has another answer for another text.
_TASK_ON_THE_TEXT = regex(
    r"""\b(?:
      (?:mis)?spel(?:l|t)\w* | typos? | vowels? | consonants? | syllables? | alphabet\w*
    | anagram\w* | palindrom\w* | rhym\w* | acronym\w* | capitali[sz]\w*
    | (?:upper|lower|title)[ -]?case\w*
    | punctuat\w* | grammar | grammatical\w* | proofread\w* | verbatim | word\ for\ word
    | translat\w* | revers(?:e|ed|ing) | backwards | (?:en|de)(?:code|crypt) | cipher
    | (?:how\ many|number\ of|count(?:\ the)?|length\ of(?:\ the)?)\ (?:times\ )?
      (?:\w+\ )?(?:words?|letters?|characters?|sentences?|lines?|paragraphs?|spaces|string|text)
    | (?:first|second|third|last|middle|longest|shortest|\d+\w\w)
      \ (?:words?|letters?|characters?|sentences?|lines?)
    | (?:which|what|identify\ the|detect\ the)\ (?:language|dialect)
    | (?:repeat|echo|copy|rewrite|paraphrase|correct|fix|edit|sort)
      \ (?:after|back|the|this|these|my)
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
# These are such a task in a question, but only a manner in a system message.
_QUESTION_ON_THE_TEXT = regex(
    r"\b(?:letters?|characters|abbreviat\w*|contractions?|repeat|tone|shout\w*|formal(?:ity)?"
    r"|informal|polite\w*|british|american english|layout|whitespace)\b|\bhow many \w['’]s\b",
    re.IGNORECASE,
)


def words_in(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))


def is_about_the_text(question: str, around: str) -> bool:
    """`around` is the prompt and the system message."""
    asks = _QUESTION_ON_THE_TEXT.search(question) or _TASK_ON_THE_TEXT.search(question)
    return bool(asks or _TASK_ON_THE_TEXT.search(around))


class Text(str):
    """An input that knows which of its parts must stay as they are."""

    spans: list[tuple[int, int]]
    answer_words: set[str]  # of the targets, the options and the checks
    conversation: str  # all that the user says
    elsewhere: set[str]  # the words of the prompt that no perturbation reaches
    is_copied: bool  # the answer retells the input

    def __new__(
        cls, text: str, answers: str, conversation: str = "", elsewhere: str = ""
    ) -> "Text":
        self = super().__new__(cls, text)
        self.answer_words, self.elsewhere = words_in(answers), words_in(elsewhere)
        self.conversation = conversation or text
        self.is_copied = len(words_in(text) & self.answer_words) > 8
        self.spans = [found.span() for found in _PROTECTED.finditer(text)]
        self._is_protected = bytearray(len(text))
        for start, end in self.spans:
            self._is_protected[start:end] = b"\1" * (end - start)
        for word in _WORD.finditer(text):
            if word[0].casefold() in self.answer_words and self.is_free(*word.span()):
                self.spans.append(word.span())
                self._is_protected[word.start() : word.end()] = b"\1" * len(word[0])
        self.spans.sort()
        return self

    _is_protected: bytearray

    def is_free(self, start: int, end: int) -> bool:
        return not any(self._is_protected[start:end])

    def free(self, pattern: str | re.Pattern[str]) -> Iterator[re.Match[str]]:
        return (found for found in re.finditer(pattern, self) if self.is_free(*found.span()))

    def changed(
        self,
        pattern: str | re.Pattern[str],
        change: Callable[[str], str | None],
        random: Random | None = None,
        most: int | None = None,
    ) -> str:
        """With the matches changed that may be: all of them, or `most` that are drawn."""
        matches, changes = list(self.free(pattern)), dict[tuple[int, int], str]()
        if random:
            random.shuffle(matches)
        for found in matches:
            if (new := change(found[0])) not in (None, found[0]):
                changes[found.span()] = str(new)
                if len(changes) == most:
                    break
        pieces, done = list[str](), 0
        for (start, end), new in sorted(changes.items()):
            pieces += self[done:start], new
            done = end
        return "".join([*pieces, self[done:]])

    def is_kept_in(self, copy: str) -> bool:
        """Whether the copy has every protected part in order, and no other number."""
        at = 0
        for start, end in self.spans:
            at = copy.find(self[start:end], at)
            if at < 0:
                return False
            at += end - start
        return _NUMBER.findall(copy) == _NUMBER.findall(self)
