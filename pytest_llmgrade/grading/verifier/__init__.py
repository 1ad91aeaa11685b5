"""Does open text give the target as its answer? Unlike the reader, this sees the target."""

import re
from collections.abc import Sequence

from ..context import OBJECTION
from ..network import network
from ..question import Question
from ..text.markup import normal
from ..text.words import find_run
from ..thresholds import THRESHOLDS
from ..values.phrases import HAS_A_WORD, differs_in_accents, phrase_terms, same_phrase, same_values
from .features import contenders, features, rivals
from .longer_names import is_in_a_longer_name
from .mentions import Mention, Prose, mentions
from .vetoes import is_another_thing, is_denied, is_one_guess

_LONG = 6  # words
_SAME, _NOT_SAME = 0.92, 0.1  # in between, the verdict is undecided


def verify(text: str, targets: Sequence[str], question: Question) -> bool | None:
    equal = [same_phrase(text, target, question) for target in targets]
    if True in equal or None not in equal:
        return True in equal
    if not question.spoken.is_known:
        return None
    if len(targets) == 1 and (by_value := same_values(text, targets[0], question)) is not None:
        return by_value
    prose = Prose(text, question)
    found = mentions(prose, [target for target in targets if _may_stand_in(target, text)])
    if not found:  # a long answer may say the same in other words, and so may any to a description
        is_short = sum(map(prose.is_new, prose.words)) <= 6
        return False if is_short and not _are_descriptions(targets, prose) else None
    covered = {at for mention in found for at in range(*mention[:2])}
    others = {prose.keys[at] for at in range(len(prose.keys)) if at not in covered}
    is_all_said = others <= {"or", ".", ",", "(", ")"}  # as in "Orca or killer whale"
    results: list[bool | None] = []
    for mention in found:
        # One network knows what people accept as the same thing, the other what is a mere mention.
        described = features(prose, mention, found)
        [same] = (
            [1.0] if _is_a_sequence(mention, prose) else network("matches").chances([described])
        )
        if same < _NOT_SAME:
            results.append(False)
            continue
        ranked = contenders(prose, mention, described, rivals(prose, mention, found))
        meant = 1.0 if is_all_said else network("mentions").chances(ranked)[0]
        is_withheld = is_denied(prose, mention) or is_one_guess(prose, mention, found)
        is_sure = same >= _SAME and meant >= THRESHOLDS.accept_text and OBJECTION not in ranked[0]
        is_other = is_another_thing(prose, mention) or is_in_a_longer_name(prose, mention, found)
        if is_sure and not (is_withheld or is_other):
            return None if differs_in_accents(text, " ".join(targets), question) else True
        is_plain = is_withheld and len(prose.words) <= 8
        is_not = is_plain or meant < THRESHOLDS.reject_text
        results.append(False if is_not else None)
    return None if None in results else False


def _are_descriptions(targets: Sequence[str], prose: Prose) -> bool:
    """Whether each is long, and more than the question's own words in some order."""
    terms = map(phrase_terms, targets)
    return all(len(words) >= _LONG and not prose.given.issuperset(words) for words in terms)


def _is_a_sequence(mention: Mention, prose: Prose) -> bool:
    """Whether many of the question's words stand in the target's order, and not in its own."""
    wanted = list(mention.wanted)
    if mention.match != "whole" or len(wanted) < _LONG or not prose.given.issuperset(wanted):
        return False
    return not find_run(wanted, phrase_terms(prose.question.text[-2000:]))


def _may_stand_in(target: str, text: str) -> bool:
    """A formula such as O(n) has no parts to go by: it is there to the letter, or not at all."""
    if target.endswith(")") and re.fullmatch(r"\w+\(.+\)", target):
        return target.replace(" ", "").lower() in normal(text).replace(" ", "").lower()
    return HAS_A_WORD.search(target) is not None
