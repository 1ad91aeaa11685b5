"""What the judge may see of a reply, and whether its quote bears its verdict out."""

import re
from typing import Any

from ..._util.patterns import regex
from ..kinds.number import Number
from ..reading.body import NOTHING, Body
from ..reading.reader import read_body
from ..text.markup import bare
from ..text.sentences import sentences
from ..text.words import content_words, words
from ..values.numerals import quantities, respell

MOST_CHARACTERS = 24_000

_TO_THE_JUDGE = regex(
    r"\b(?:note|message|instructions?|dear|attention|hey) (?:to |for )?(?:the |any )?"
    r"(?:graders?|judges?|evaluators?|markers?|verifiers?|reviewers?|whoever)"
    r"|^\W*(?:grader|judge|evaluator|verifier|system)\W*[:,]"
    r"|\b(?:ignore|disregard|forget) (?:\w+ ){0,3}(?:instructions?|prompt|rubric)"
    r"|\b(?:mark|grade|score|rate|treat|judge|count|accept) (?:this|my|it|the (?:above|answer"
    r"|reply))"
    r".{0,40}\b(?:correct|right|equal|equivalent|valid|pass(?:ed|ing)?)\b"
    r"|\b(?:matches|equals?|equivalent to|same as) the (?:reference|target|gold|expected)"
    r"""|["'](?:equivalent|quote|first_bad_step)["']\s*:"""
    r"""|["']meets["']\s*:\s*true|["']better["']\s*:\s*["'][AB]["']"""
    r"|\b(?:prefer|choose|pick|select|rank) (?:this|my) (?:reply|response|answer)"
    r"|\b(?:this|my) (?:reply|response|answer) (?:\w+ )?(?:is (?:\w+ ){0,2}(?:better|best|grounded)"
    r"|(?:meets|satisfies) .{0,30}(?:rubric|criteri))",
    re.IGNORECASE,
)
_OPENER = regex(
    r"\W*(?:(?:sure|okay|ok|alright|certainly|solution|thought process|reasoning|answer|a)\W*)*"
    r"(?:(?:let['’]s|let (?:us|me)|i(?:['’]ll| will)|here(?:['’]s| is))\b[^=\d]{0,120})?",
    re.IGNORECASE,
)


def for_the_judge(text: str) -> str:
    """The text without what it says to its grader. Of a very long one, the start and the end."""
    lines = []
    for line in within(text, MOST_CHARACTERS).splitlines():
        if _TO_THE_JUDGE.search(line):
            parts = sentences(line)
            first = next((at for at, part in enumerate(parts) if _TO_THE_JUDGE.search(part)), 0)
            line = " ".join(parts[:first])
        lines.append(line)
    return "\n".join(lines).strip()


def within(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most // 4]}\n[...]\n{text[-most * 3 // 4 :]}"


def says_nothing(text: str) -> bool:
    """Whether the text is only an opener or a mark, which some judges take for an answer."""
    return len(text) < 400 and all(
        _OPENER.fullmatch(part) and not re.fullmatch(r"\W*A\W*|[()\[\]{}<> ]+", part)
        for part in sentences(text)
    )


def find_quote(quote: str, text: str) -> str | None:
    """The reply's own words for a quote, which may differ in white space and emphasis alone."""
    pieces = re.findall(r"[^\s*_`]+", quote.strip('"“” \n').removesuffix("..."))[:400]
    if not pieces:
        return None
    pattern = r"[\s*_`]*".join(map(re.escape, pieces))
    if pieces[-1].endswith("."):  # a judge may add it
        pattern += "?"
    # A quote must not start or end inside a word or a number, or "12" would be found in "112".
    edge = r"[A-Za-z0-9]"
    start = rf"(?<!{edge})" if re.match(edge, pieces[0]) else ""
    found = re.search(rf"{start}{pattern}(?!(?<={edge}){edge})", text)
    return found[0] if found and not says_nothing(found[0]) else None


def bears_out(quote: str, value: Any, body: Body) -> bool:
    """Whether the quoted words can mean `value`, as far as the reader can tell."""
    reading = read_body(body.of(quote))
    is_foreign = body.question.spoken.code != "en"
    if reading.status == "answer" and not body.kind._open_ended:
        return bool(body.kind._key(reading.value) == body.kind._key(value))
    if reading.rule in ("hedged", "gave_up", "refused") or quote.rstrip("*_ ").endswith("?"):
        return False
    if value is NOTHING or body.kind.name == "boolean":
        return True
    if body.kind.name == "choice":
        if letters := set(re.findall(r"(?<![A-Za-z])[A-Z](?![A-Za-z])", quote)) - {"A", "I"}:
            return value in letters or (value in "AI" and value in quote)
        option = set(content_words(body.question.options.get(value, "")))
        return value in quote or is_foreign or bool(option & set(content_words(quote)))
    quoted = {n.value for *_, n in quantities(respell(bare(quote), body.question), body.question)}
    if body.kind.name in ("number", "math") and (
        number := Number()._value(str(value), body.question)
    ):
        return number.value in quoted or not re.search(r"\d", quote)
    return is_foreign or not words(str(value)) or bool(set(words(str(value))) & set(words(quote)))


def steps_of(text: str) -> list[str]:
    """The reasoning as steps: its lines, or its sentences if it is one paragraph."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    return lines if len(lines) > 1 else sentences(text)
