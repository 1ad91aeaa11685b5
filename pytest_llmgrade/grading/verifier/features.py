"""Describe a mention to the networks: how it matches, where it stands, and what is around it."""

from collections.abc import Sequence
from functools import lru_cache

from ..._util.patterns import regex
from ..context import ask_of
from ..text.words import FUNCTION_WORDS
from ..values.phrases import phrase_terms
from .mentions import STOPS, Mention, Prose

_ASKING = regex(r"how many|how much|who|when|where|year|which|what|why|how")
_SEARCHED_WORDS, _MOST_RIVALS = 60, 3
_TELLING = frozenset(("not", "but", "wait", "undo", "wrong", "answer", "maybe", "if", "so"))


def features(prose: Prose, mention: Mention, every: Sequence[Mention]) -> list[str]:
    """`every` has this mention, and those of the other accepted answers."""
    start, end, match, wanted, missing, is_a_name = mention
    keys, classes = prose.keys, prose.classes
    (low, high), (first, last) = prose.around(mention), prose.around(mention, STOPS)
    size, sentence = min(len(wanted), 5), min(sum(key in STOPS for key in keys[:start]), 3)
    asking = _ASKING.search(prose.question.ask.lower())
    shape = "digits" if any(key.isdigit() for key in wanted) else "words"
    new = sum(map(prose.is_new, range(start, end)))
    beside = [test(at) for test in (prose.is_name, prose.is_new) for at in (start - 1, end)]
    names_before = sum(map(prose.is_name, range(1, start)))
    asked = set(phrase_terms(prose.question.ask)) - FUNCTION_WORDS
    is_whole = match == "whole"
    covered = {at for other in every for at in range(*other[:2]) if prose.is_new(at)}
    found = [
        "bias",
        f"at {start.bit_length()} {is_whole}",
        f"after new {min(sum(map(prose.is_new, range(start))), 16).bit_length()} {is_whole}",
        f"mentions {min(len(every), 3)} {match}",
        f"covered {min(len(covered), 4)} {is_whole}",
        f"offered {' or ' in prose.question.ask} {new > 0}",
        f"letters {min(sum(map(len, wanted)), 16) // 2}",
        f"first word {len(keys[start]) // 2} {prose.terms[start][0].isupper()} {match}",
        f"match {match}",
        f"match {match} {size} {min(len(missing), 3)}",
        f"match {match} {shape}",
        f"share {4 * len(missing) // len(wanted)} {len(wanted) > 4}",
        f"asks {asking and asking[0]} {shape} {bool(missing)}",
        f"sentence {sentence}",
        f"whole {is_whole} {sentence} {min(names_before, 2)} {min(new, 1)}",
        f"new {min(new, 3)} {size > 1}",
        f"length {min(len(prose.words).bit_length(), 7)}",
        f"extra {min(sum(map(prose.is_new, prose.words)) - new, 64).bit_length()}",
        f"names after {min(sum(map(prose.is_name, range(end, last))), 4)}",
        f"beside {beside} {bool(missing)}",
        f"capital {prose.terms[start][0].isupper()} {start == first} {end == last}",
        f"on topic {4 * len(asked.intersection(keys[first:last])) // (len(asked) or 1)}",
        f"commas {min(keys[first:last].count(','), 3)}",
        *(f"before {name}" for name in set(classes[low:start])),
        *(f"after {name}" for name in set(classes[end:high])),
        *(f"sentence has {name}" for name in {*classes[first:low], *classes[high:last]}),
        *(f"earlier {name}" for name in _TELLING.intersection(classes[:first])),
        *(f"later {name}" for name in _TELLING.intersection(classes[last:])),
    ]
    for side, at in enumerate((start - 2, start - 1, end, end + 1)):
        if 0 <= at < len(keys):
            found.append(f"near {side} {'name' if prose.is_name(at) else keys[at]}")
    if missing:
        found += [
            f"lacks {wanted[0] in missing} {wanted[-1] in missing} {size > 2}",
            f"lacks of a name {is_a_name} {wanted[-1] in missing} {beside[:2]}",
            f"lacks beside {min(new, 3)} {min(len(missing), 3)}",
            f"lacks given {prose.given.issuperset(missing)} {any(map(str.isdigit, missing))}",
        ]
    if shape == "digits":
        rivals = [at for at in range(last) if keys[at].isdigit() and keys[at] not in wanted]
        found.append(f"rivals {min(sum(map(prose.is_new, rivals)), 3)} {bool(missing)}")
    return found


def rivals(prose: Prose, mention: Mention, others: Sequence[Mention]) -> list[tuple[int, int]]:
    """Other words of the mention's own shape that could be the answer, the nearest first."""
    if prose.question.spoken.code != "en":
        return []
    shape, taken = _shape(prose, mention.start), {at for m in others for at in range(*m[:2])}
    runs: list[tuple[int, int]] = []
    for at in prose.words[:_SEARCHED_WORDS]:
        if at not in taken and prose.is_new(at) and not prose.context.is_cue(at):
            is_next = runs and runs[-1][1] == at and _shape(prose, at) == _shape(prose, at - 1)
            runs.append((runs.pop()[0] if is_next else at, at + 1))

    def could_be(start: int, end: int) -> bool:
        opens = start == 0 or prose.keys[start - 1] in STOPS  # then a capital shows nothing
        if _shape(prose, start) != shape and not (
            opens and "digits" not in (shape, _shape(prose, start))
        ):
            return False
        if shape != "word":
            return True
        # Any word can be a status, but only as what its clause says of something.
        ends_clause = end == len(prose.keys) or not prose.keys[end].isalnum()
        return (
            ends_clause
            or "be" in prose.classes[max(0, start - 2) : start]
            or prose.keys[end - 1].endswith("ed")
        )

    # In "York, England", the second name only says where the first is.
    narrows = mention.end + 1 if prose.keys[mention.end : mention.end + 1] == [","] else None
    alike = [
        (start, end)
        for start, end in runs
        if could_be(start, end)
        and not (start == narrows and prose.keys[end : end + 1] in ([], ["."]))
    ]
    return sorted(alike, key=lambda run: abs(run[0] - mention.start))[:_MOST_RIVALS]


def _shape(prose: Prose, at: int) -> str:
    term = prose.terms[at]
    if term[0].isdigit():
        return "digits"
    return "code" if term.isupper() else "name" if term[0].isupper() else "word"


@lru_cache(maxsize=16)
def _of_question(ask: str) -> list[str]:
    """A reply about a record often has several values. One about the world seldom has a rival."""
    words, asked = ask.lower().split(), ask_of(ask)
    return [
        f"question {min(len(words), 24) // 3}",
        f"question {asked.word} {asked.time}",
        f"question record {bool(asked.records)}",
        f"question names {min(sum(map(str.isalpha, asked.subjects)), 3)}",
        *(f"question has {word}" for word in FUNCTION_WORDS.intersection(words)),
    ]


def contenders(
    prose: Prose, mention: Mention, described: list[str], others: list[tuple[int, int]]
) -> list[list[str]]:
    """The mention and then its rivals, for the network that tells an answer from a mere mention."""
    if prose.question.spoken.code != "en":
        return [[*described, "foreign"]]
    shape, places = _shape(prose, mention.start), [mention[:2], *others]
    found = []
    for start, end in places:
        left, right = (
            prose.classes[start - 1] if start else "^",
            "".join(prose.classes[end : end + 1]),
        )
        before = sum(other < start for other, _ in places)
        found.append(
            [
                *prose.context.features(start, end),
                f"shape {shape} {_shape(prose, start)} {min(end - start, 3)} {start == 0}",
                f"place {min(before, 2)} {min(len(places) - before, 3)}",
                f"between {left} {right}",
                f"word left {prose.keys[start - 1] if start else ''}",
                f"word right {''.join(prose.keys[end : end + 1])}",
            ]
        )
    found[0] += [*described, *_of_question(prose.question.ask)]
    return found
