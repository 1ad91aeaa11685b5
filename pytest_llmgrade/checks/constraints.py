"""The checks on a reply's form: its length, layout, letter case and language."""

import re
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from .._util.validation import REQUIRED, Settings, about
from ..types import Reply
from .counting import COUNTERS
from .language import in_language, known_language
from .single import EMPTY, HELD, Result

_Number = Annotated[int, Field(ge=0)]
_Text = Annotated[str, Field(min_length=1)]

_BLANK_LINE = re.compile(r"\n\s*\n")
_FIRST_WORD = re.compile(r"""['"]*([^\s.,?!'"]*)""")


class Count(Settings):
    at_least: _Number | None = about("The smallest count that passes.")
    at_most: _Number | None = about("The largest count that passes.")
    exactly: _Number | None = about(
        "The only count that passes. It cannot go with `at_least` or `at_most`."
    )

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if (self.exactly is None) == (self.at_least is None and self.at_most is None):
            raise ValueError("give `exactly`, or else `at_least`, `at_most` or both.")
        if self.at_most is not None and (self.at_least or 0) > self.at_most:
            raise ValueError("`at_least` cannot be more than `at_most`.")
        return self

    def result(self, found: int, things: str) -> Result:
        if self.exactly not in (None, found):
            wanted = f"exactly {self.exactly:,}"
        elif found < (self.at_least or 0):
            wanted = f"at least {self.at_least:,}"
        elif self.at_most is not None and found > self.at_most:
            wanted = f"at most {self.at_most:,}"
        else:
            return HELD
        return Result(False, f"{things}: the reply has {found:,}, and should have {wanted}")


class Occurrences(Count):
    text: _Text = about("The text to count.", default=REQUIRED)


class Sections(Count):
    marker: _Text = about("The word that stands before each section's number.", default=REQUIRED)


class Paragraphs(Count):
    divider: _Text | None = about("The text that separates the paragraphs.")
    distinct: bool = about("No two paragraphs may be the same.", default=False)
    first_word: _Text | None = about(
        "The word that the first paragraph must start with, in any letter case."
    )
    nth: int = about(
        "Which paragraph must start with `first_word`, counted from 1.", default=1, gt=0
    )

    @model_validator(mode="after")
    def _can_start_so(self) -> Self:
        if self.first_word is None and "nth" in self.model_fields_set:
            raise ValueError("`nth` says which paragraph has the `first_word`. Add that.")
        if self.first_word and _first_word(self.first_word) != self.first_word:
            raise ValueError("`first_word` is one word, with no punctuation.")
        if self.nth > (self.exactly or self.at_most or self.nth):
            raise ValueError("`nth` cannot be more than the number of paragraphs.")
        return self


class Constraints(Settings):
    words: Count | None = about(
        "It passes if the reply has this many words. A word is a run of letters and digits, so "
        '"don\'t" is two.'
    )
    sentences: Count | None = about(
        "It passes if the reply has this many sentences. A line break does not end a sentence."
    )
    paragraphs: Paragraphs | None = about("It passes if the reply has this many paragraphs.")
    sections: Sections | None = about(
        'It passes if the reply has this many numbered headings, such as "Day 2".'
    )
    bullets: Count | None = about("It passes if this many lines start with `-` or a single `*`.")
    highlights: Count | None = about("It passes if this many spans are wrapped in `*` or `**`.")
    placeholders: Count | None = about("It passes if this many spans are in square brackets.")
    capital_words: Count | None = about("It passes if this many words are written all in capitals.")
    occurrences: Occurrences | None = about(
        "It passes if a text occurs this many times, even inside a word."
    )
    title: Literal[True] | None = about(
        "It passes if the reply has a title in double angle brackets."
    )
    quoted: Literal[True] | None = about(
        "It passes if the reply starts and ends with a double quotation mark."
    )
    case: Literal["upper", "lower"] | None = about(
        "It passes if all the reply's letters are in this case."
    )
    language: Annotated[str, AfterValidator(known_language)] | None = about(
        "It passes if most of the reply is in the language with this two-letter code. A reply of "
        "a word or two is often undecided."
    )


CONSTRAINTS = tuple(Constraints.model_fields)
TEXT_ARGUMENTS = ("text", "marker", "divider", "first_word")


def constraint(kind: str, wanted: Any, *, ignore_case: bool) -> Callable[[Reply], Result]:
    return partial(_result, kind, wanted, re.IGNORECASE if ignore_case else 0)


def _result(kind: str, wanted: Any, flags: int, reply: Reply) -> Result:
    if not (text := reply.text.strip()):
        return EMPTY
    if isinstance(wanted, Occurrences):
        found = re.findall(re.escape(wanted.text), text, flags)
        return wanted.result(len(found), f'occurrences of "{wanted.text}"')
    if isinstance(wanted, Sections):
        found = re.findall(rf"{re.escape(wanted.marker)}\s?\d", text, flags)
        return wanted.result(len(found), f'sections marked as in "{wanted.marker} 1"')
    if kind in COUNTERS:
        return Count.result(wanted, COUNTERS[kind](text), kind.replace("_", " "))
    return _RULES[kind](text, wanted)


def _paragraphs(text: str, wanted: Paragraphs) -> Result:
    divider = wanted.divider
    parts = [part.strip() for part in (text.split(divider) if divider else _BLANK_LINE.split(text))]
    if not all(parts[1:-1]):
        return Result(False, f'there is nothing between two of the dividers "{divider}"')
    parts = list(filter(None, parts))
    counted = wanted.result(len(parts), "paragraphs" + f' divided by "{divider}"' * bool(divider))
    if not counted.held:
        return counted
    if wanted.distinct and len(set(parts)) < len(parts):
        return Result(False, "two paragraphs are the same, and all should differ")
    found = _first_word(parts[wanted.nth - 1]) if wanted.nth <= len(parts) else ""
    if wanted.first_word and found.lower() != wanted.first_word.lower():
        said = f'paragraph {wanted.nth} starts with "{found[:60]}"'
        return Result(False, f'{said}, and not with "{wanted.first_word}"')
    return HELD


def _first_word(text: str) -> str:
    return _FIRST_WORD.findall(text[:200])[0]  # type: ignore[no-any-return]


def _title(text: str, _: bool) -> Result:
    titles = (line.partition("<<")[2].rpartition(">>")[0] for line in text.split("\n"))
    has_one = any(title.lstrip("<").rstrip(">").strip() for title in titles)
    return HELD if has_one else Result(False, "the reply has no title, as in <<Title>>")


def _quoted(text: str, _: bool) -> Result:
    if len(text) > 1 and text[0] == text[-1] == '"':
        return HELD
    ends = f"the reply starts with {text[0]!r} and ends with {text[-1]!r}"
    return Result(False, f"{ends}, and should be wrapped in '\"'")


def _case(text: str, case: str) -> Result:
    is_so = str.isupper if case == "upper" else str.islower
    if is_so(text):
        return HELD
    # A word with no letters that have a case offends neither way.
    stray = next((word for word in text.split() if word.swapcase() != word and not is_so(word)), "")
    found = f'"{stray[:60]}"' if stray else "no letter with a case"
    return Result(False, f"the reply has {found}, and should be all in {case} case")


_RULES: dict[str, Callable[[str, Any], Result]] = {
    "paragraphs": _paragraphs,
    "title": _title,
    "quoted": _quoted,
    "case": _case,
    "language": in_language,
}
