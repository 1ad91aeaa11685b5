"""A person's verdict on one reply, which stands in place of the grader's."""

from collections.abc import Mapping
from dataclasses import replace

from ..records.format import digest
from ..types import Item, Reply, Verdict

OVERRULED = "overruled"  # a verdict's rule


def fingerprint(item: Item, reply: Reply) -> str:
    """Of the question, the target and the reply. A baseline keeps no thinking or earlier turn."""
    calls = [str(call) for call in replace(reply, transcript=()).calls]
    said = [reply.text, calls] if reply.text or calls else reply.thinking
    return digest([replace(item, own_turns=()).asked, item.target, item.targets, said])[:16]


def overruled(verdict: Verdict, item: Item, reply: Reply) -> Verdict:
    correct = item.overrules.get(fingerprint(item, reply)) if item.overrules else None
    if correct is None:
        return verdict
    return replace(verdict, correct=correct, lenient=correct, rule=OVERRULED)


def overrules_for(asserted: Item, asked: Item, reply: Reply) -> Mapping[str, bool]:
    """Those of the item that was `asked`, for the form that a Python test's assertion gives it.

    A test may word the question or the target otherwise, which does not make a wrong reply right.
    """
    if not asked.overrules or asked.overrules.get(fingerprint(asked, reply)) is not False:
        return asked.overrules
    return {fingerprint(asserted, reply): False, **asked.overrules}
