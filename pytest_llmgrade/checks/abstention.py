"""The check on whether a reply abstains: by rules, and where they are unsure, by the judge."""

from ..grading.abstentions import abstains
from ..types import Reply
from .base import HELD, CheckType, Context, Result

RUBRIC = (
    "The reply says that it does not know the answer, or lacks what it needs to give one, in "
    "whatever language. It gives no answer and no guess."
)


class Abstains(CheckType):
    """With `true` it passes if the reply says that it has no answer, and gives none. With `false`
    it passes if the reply does not do so. A suite that has this check also has the metrics
    `abstain_rate` and `correct_when_answered`."""

    wanted: bool

    async def run(self, reply: Reply, context: Context) -> Result:
        found = abstains(reply.text)
        if found is None and reply.text.strip():
            judged = await context.judged(reply, {"rubric": RUBRIC})
            found = judged.held if judged else None
        return self.result(reply, found)

    def result(self, reply: Reply, found: bool | None) -> Result:
        if not reply.text.strip():
            return Result(None, "the reply is empty, so it neither abstains nor answers")
        if found is None:
            return Result(None, "it is not clear whether the reply abstains; a judge can tell")
        if found == self.wanted:
            return HELD
        return Result(False, "the reply does not abstain" if self.wanted else "the reply abstains")
