"""One of a list of options, named by its letter or by its text."""

import re
from typing import Any

from ...errors import InputError
from ..language.markup import bare, bold, plain
from ..language.sentences import sentence_end, sentence_start
from ..language.stance import ENDORSEMENT, NEGATION, SUPPOSITION
from ..question import LETTERS, Question
from .base import Kind
from .option_text import option_equal_to, options_named
from .option_verdicts import approved_options

_NOUN = r"(?i:(?:the )?(?:option|choice|letter|statement)s?)"
_LEADING = re.compile(
    rf"[\s\"'“‘:$]*(?:(?i:\w+ly|indeed|still|therefore|thus|either"
    rf"|both),? )*(?P<noun>{_NOUN}[ :]+)?"
    r"(?:[(\[{<]\s*(?P<enclosed>[A-Za-z])\s*[)\]}>]|[(\[]?(?P<letter>[A-Za-z])(?![\w'’]|[-.]\w)\)?)"
)
_JOINER = re.compile(
    r"[\s\"'”’]*(?:[,/&]\s*(?:(?:and|or)\b)?|\(?(?:and/or|and|or)\b|(?= [A-Z]\b(?! ?\w)))"
    r"(?:\s*(?:maybe|perhaps|possibly))?",
)
_ENDS_MENTION = re.compile(r"\s*(?:$|[^\w\s]|(?:and|or|is|are|because|since|as|which|[A-Z])\b)")
_VERB = re.compile(r"\s*(?:is|are|was|were|would|could|cannot|does|do|being|has|have|isn)\b")
_MARKED = re.compile(
    rf"(?<![\w)])\(([A-Z])\)|\b(?:{_NOUN}|answer)[ :]+\(?([A-Z])\b(?!['’])|(?<![\w(])([A-Z])\)"
)
_AFTER_VERB = re.compile(
    r"\b(?:is|be|['’]s|with|choose|pick|select|say|leaves|to):? ([A-Z])(?=\s*(?:$|[.,;:!]|because))"
)
_CONTRAST = re.compile(
    r"[;]|,? \b(?:but|while|whereas|although|though|because|since|as(?= \w+ \w+ \w+)|unlike"
    r"|rather than|instead of|compared (?:to|with))\b|, (?=not\b|and\b|which\b|so\b|making\b"
    r"|with\b)"
)
_DISMISSAL = re.compile(
    r"\W*(?:so |which |it |that |this )+(?:is|was|seems)(?:n['’]t| not| \w*wrong| incorrect| less)"
)
_INITIAL = re.compile(r"\b(?!Answer|Choice|Option)(([A-Z])[a-z]+) \(\2\)")  # as in "Dan (D)"
_NEAR_MISS = re.compile(r"\b(?:is|seems|looks|sounds|comes) (?:close|tempting|second)\b")
_ANY_LETTER = re.compile(r"[A-Z](?<!\w[A-Z])\b(?<![AI](?= [a-z]))(?!['’])")
_ASIDE = re.compile(r"(?:rather than|instead of|compared (?:to|with)|unlike|ahead of)\b[^,;]*")


class Choice(Kind):
    name = "choice"
    _form = "the letter of one option"
    _closed = True

    def parse(self, text: str, question: Question) -> str | None:
        letter, rest = _leading_letter(text, question)
        if letter:
            rest = rest.lstrip(".:,-–— ").strip("()")
            if (
                not rest
                or rest == question.options.get(letter, "").rstrip(".")
                or option_equal_to(rest, question, prefer=letter) == letter
            ):
                return letter
        return option_equal_to(text, question)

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

    def _stated(self, words: str, question: Question) -> list[Any]:
        text = plain(words)
        if whole := self.parse(bare(text), question):
            return [whole]
        return _led(text, question) or _named(_pointed(words, question), question, stated=True)

    def _opened(self, sentence: str, question: Question) -> list[Any]:
        text = plain(sentence)
        if whole := self.parse(bare(text), question):
            return [whole]
        letter, rest = _leading_letter(text, question)
        if (
            letter
            and rest.startswith((",", ".", " or ", " and ", "/"))
            and not NEGATION.search(rest)
        ):
            return _led(text, question)
        is_pointed = bold(sentence) or _MARKED.search(text) or ENDORSEMENT.search(text)
        return self._claimed(sentence, question) if is_pointed else []

    def _claimed(self, sentence: str, question: Question) -> list[Any]:
        text = plain(sentence)
        if whole := self.parse(bare(text), question):
            return [whole]
        return _named(_pointed(sentence, question), question, stated=False)

    def _surveyed(self, text: str, question: Question, *, cut_off: bool) -> tuple[list[Any], str]:
        approved, evidence = approved_options(text, question)
        if approved or cut_off:
            return approved, evidence
        # Where one option alone is set in bold, that is the one being put forward.
        marked = {
            letter: part for part in bold(text[-6000:]) if (letter := self._value(part, question))
        }
        if len(marked) != 1:
            return [], ""
        [(letter, part)] = marked.items()
        at = text.rfind(f"**{part}**")
        sentence = text[sentence_start(text, at) : sentence_end(text, at + len(part) + 2)]
        return (
            ([letter], sentence.strip())
            if self._claimed(sentence, question) == [letter]
            else ([], "")
        )

    def _may_contradict(self, line: str, value: Any, question: Question) -> bool:
        named = {letter for letter in _ANY_LETTER.findall(line) if _is_option(letter, question)}
        return bool(named - {value}) or (len(line) < 5 and self._value(line, question) != value)

    def _mentioned(self, text: str, question: Question) -> bool:
        return bool(re.search(r"\w", text))


def _is_option(letter: str, question: Question) -> bool:
    return letter in (question.options or LETTERS)


def _leading_letter(text: str, question: Question) -> tuple[str | None, str]:
    """The option letter with which the text starts, and what follows it."""
    found = _LEADING.match(text)
    if not found:
        return None, text
    letter, rest = found["enclosed"] or found["letter"], text[found.end() :]
    if found["letter"] and not found["noun"] and not found[0].endswith(")"):
        if rest.lstrip()[:1] in ("=", "+", "^", "*", "<", ">", "→") or rest[:1] == "(":
            return None, text  # a formula
        if letter.islower() and rest.strip(" .\"'"):
            return None, text
        may_be_word = letter in "AI" and not _ENDS_MENTION.match(rest)
        if may_be_word and option_equal_to(rest, question, prefer=letter) != letter:
            return None, text  # the article, or the pronoun
    return (letter.upper(), rest) if _is_option(letter.upper(), question) else (None, text)


def _led(text: str, question: Question) -> list[str]:
    """The letter that opens the text, and any others that are offered with it."""
    letter, rest = _leading_letter(text, question)
    if not letter:
        return []
    if letter == "A" and rest.startswith(":") and (inner := _after_label(rest[1:], question)):
        return inner
    letters = [letter]
    while True:
        own = question.options.get(letters[-1], "").rstrip(".")
        trimmed = rest.lstrip(".:-–— ")
        if own and trimmed.lower().startswith(own.lower()):
            rest = trimmed[len(own) :]
        elif other := option_equal_to(trimmed, question, prefer=letters[-1]):
            return list(dict.fromkeys([*letters, other]))  # the letter of one, the text of another
        joiner = _JOINER.match(rest)
        letter, after = _leading_letter(rest[joiner.end() :], question) if joiner else (None, "")
        if (
            not (joiner and letter)
            or letter in letters
            or (_VERB.match(after) and "or" not in joiner[0])
        ):
            return letters
        letters.append(letter)
        rest = after


def _after_label(text: str, question: Question) -> list[str]:
    """In "A: (C)" and "A: Paris", the A may stand for "Answer"."""
    named = option_equal_to(text, question)
    return [named] if named else _led(text.strip(), question)


def _pointed(sentence: str, question: Question) -> str:
    """Plain text in which an option that was in bold stands as its letter in brackets."""
    for part in bold(sentence):
        letter = Choice()._value(part, question)
        sentence = sentence.replace(f"**{part}**", f"({letter})") if letter else sentence
    return plain(sentence)


def _named(text: str, question: Question, *, stated: bool) -> list[str]:
    """The options that a sentence puts forward, less those that it sets aside."""
    for option in question.options.values():
        # A negation inside an option's own words rejects nothing.
        if len(option) > 8 and NEGATION.search(option) and option.rstrip(".") in text:
            letter = option_equal_to(option, question)
            text = text.replace(option.rstrip("."), f"({letter})")
    clauses = [clause for clause in _CONTRAST.split(_ASIDE.sub("", text)) if clause]
    if SUPPOSITION.search(question.unquoted(clauses[0] if clauses else "")):
        clauses = clauses[1:]
    letters: list[str] = []
    for clause, following in zip(clauses, [*clauses[1:], ""], strict=False):
        clause = _INITIAL.sub(r"\1", clause)
        marks = list(_MARKED.finditer(clause)) or list(_AFTER_VERB.finditer(clause))
        set_aside = (
            NEGATION.search(clause) or _NEAR_MISS.search(clause) or _DISMISSAL.match(following)
        )
        if marks and not set_aside:
            letters += [mark[mark.lastindex or 0] for mark in marks]
            letters += _led(clause[marks[-1].start(marks[-1].lastindex or 0) :], question)[1:]
    letters = [letter for letter in dict.fromkeys(letters) if _is_option(letter, question)]
    return letters or options_named(text, clauses, question, stated=stated)
