"""A graded answer in its parts: the fields of a document, or the members of a set."""

from contextlib import suppress

from ..errors import InputError
from ..names import RIGHT
from ..types import Item, Verdict
from .documents import ABSENT, Field
from .grader import AnswerKey
from .kinds.collection import Members, Set
from .kinds.label import label_key
from .kinds.structured import Document, comparer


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
        if verdict.correct:  # a judge or a person may know better
            return [f._replace(state=RIGHT) for f in nearest if f.target is not ABSENT]
        return nearest
    return []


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
        if known := {label_key(label) for label in item.labels}:  # as for one label an item
            given = [part for part in given if label_key(part) in known]
        return [Set().nearest_parts(target, target, key.question), given]
    return []
