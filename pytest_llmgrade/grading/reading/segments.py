"""Keep the part of a reply that is about the question that was asked."""

import re
from collections.abc import Callable

from ..._util.patterns import regex
from ..question import Question, options_in
from ..text.words import words

_END_OF_TURN = regex(
    r"<\|(?:im_end|endoftext|eot_id|end_of_text|end|return|im_start\|>user|user)\b(?:\|>)?|</s>"
    r"|<end_of_turn>|\[INST\]"
)
_NEW_TURN = regex(
    r"\n[ \t#*\[]{0,8}(?:Q|Question|QUESTION|Problem|Human|User|USER|Instruction)"
    r"(?: ?\d{1,3})?[*\]]{0,2}:\**"
    r"|\n\n\d{1,2}\. (?=[^\n]{1,300}\?\n+\(?A[).])|\nInput:(?=[^\n]{1,1000}\n+Output:)"
)
_REPLY_STARTS = regex(
    r"\n[ \t#*]{0,8}(?:A|Answer|Solution|Assistant)\**:|\n[ \t]*\n(?!\s*(?:Options|Sentence))"
)
_OPTION_LIST = regex(r"(?:Options:\s*)?\(?A[).] .*(?:\n+\(?[B-Z][).] .*){1,25}")
_MOST_TURNS = 5


def own_part(text: str, question: Question, has_answer: Callable[[str], bool]) -> str:
    """Drop a restated question, and all from where the model starts on a question of its own."""
    if ("<" in text or "[INST]" in text) and (ended := _END_OF_TURN.search(text)):
        text = text[: ended.start()]
    text = "\n" + text.strip()
    for _ in range(_MOST_TURNS):
        turn = _NEW_TURN.search(text)
        if not turn:
            break
        before = text[: turn.start()]
        reply = _REPLY_STARTS.search(text, turn.end() + 2)
        if reply is None and not before:
            reply = re.compile(r"\n|(?<=\?) |$").search(text, turn.end() + 2)
        end = reply.start() if reply else len(text)
        asked_again = text[turn.end() : end]
        restated = _restates(asked_again, question) if question.text else not before
        # Before any answer, a "Problem:" that brings no new number is a heading of the working.
        is_heading = before and "Q:" not in turn[0] and not _has_new_number(asked_again, question)
        if not (restated or is_heading) or (before and has_answer(before)):
            return before.strip()
        text = "\n" + text[end:].strip() if text[end:].strip() else before
    text = text.strip()
    asked = question.text.strip()
    if len(asked) > 8 and text.startswith(asked):
        text = text[len(asked) :].strip()
    return _without_option_list(text, question)


def _without_option_list(text: str, question: Question) -> str:
    listed = _OPTION_LIST.match(text)
    if not listed:
        return text
    echoed = options_in(listed[0])
    is_echo = len(echoed) > 1 and all(
        words(option) == words(question.options.get(letter, ""))
        for letter, option in echoed.items()
    )
    return text[listed.end() :].strip() if is_echo else text


def _has_new_number(text: str, question: Question) -> bool:
    return not question.numbers.issuperset(Question(text[:4000]).numbers)


def _restates(asked_again: str, question: Question) -> bool:
    known = set(words(" ".join([question.text, *question.choices]))) | {"options", *"abcdefghij"}
    for line in re.split(r"\n|(?<=[.?]) ", asked_again[:4000]):
        found = words(line)
        new = [word for word in found if word not in known]
        if any(word.isdigit() for word in new) or len(new) > max(1, 0.3 * len(found)):
            return False
    return True
