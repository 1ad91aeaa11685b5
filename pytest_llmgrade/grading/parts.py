"""A graded answer in its parts: the fields of a document, or the members of a set."""

from contextlib import suppress

from ..errors import InputError
from ..names import RIGHT, UNDECIDED, WRONG
from ..types import Item, Verdict
from .documents import ABSENT, Field, verdict_of
from .grader import AnswerKey
from .kinds.collection import Members
from .kinds.label import label_key
from .kinds.sets import Set
from .kinds.structured import Document, comparer
from .overrules import OVERRULED


def fields_of(item: Item, verdict: Verdict) -> list[Field]:
    """Against the accepted document that is nearest. With no answer, every field is missing."""
    if item.kind != "json" or item.target is None:
        return []
    with suppress(InputError):  # then the trial is an error
        key = AnswerKey.of(item)
        read = key.kind.parse(verdict.answer, key.question) if verdict.answer else None
        targets = [each.data for each in key.accepted if isinstance(each, Document)]
        compared = (
            comparer(key.question).fields(read.data if read else ABSENT, t) for t in targets
        )
        nearest = min(compared, key=lambda its: sum(f.state != RIGHT for f in its), default=[])
        return _in_line_with(verdict, nearest)
    return []


def _in_line_with(verdict: Verdict, fields: list[Field]) -> list[Field]:
    """A judge or a person may know better, but does not say which field they mean."""
    if verdict.correct:
        return [field._replace(state=RIGHT) for field in fields if field.target is not ABSENT]
    by_fields = verdict_of(fields)
    if verdict.rule == OVERRULED or by_fields:
        suspects = {RIGHT, UNDECIDED}
    elif by_fields is None:
        suspects = {UNDECIDED}
    else:
        return fields
    state = UNDECIDED if verdict.correct is None else WRONG
    return [field._replace(state=state) if field.state in suspects else field for field in fields]


def members_of(item: Item, verdict: Verdict) -> list[list[str]]:
    """For the kind set: the target's members, and the answer's."""
    if item.kind != "set" or item.target is None:
        return []
    with suppress(InputError):
        key = AnswerKey.of(item)
        target = key.accepted[0] if isinstance(key.accepted[0], Members) else Members(())
        said = target if verdict.correct else Set()._value(verdict.answer or "", key.question)
        is_nothing = not isinstance(said, Members) or verdict.answer == "None"
        given = [] if is_nothing else Set().nearest_parts(said, target, key.question)
        wanted = Set().nearest_parts(target, target, key.question)
        # Whoever called it wrong does not say which member they mean.
        if not verdict.correct and (verdict.rule == OVERRULED or set(given) == set(wanted)):
            given = []
        if known := {label_key(label) for label in item.labels}:  # as for one label an item
            given = [part for part in given if label_key(part) in known]
        return [wanted, given]
    return []
