"""Ask once more after a non-submission, to show what a one-line change to a harness would win."""

from dataclasses import replace

from ..errors import FatalError, ModelError
from ..models.request import Request
from ..types import Nudge, Reply
from .conversation import Ask, followed_up
from .job import Job


async def nudge(ask: Ask, job: Job, request: Request, reply: Reply) -> Nudge:
    variant = job.variant
    assert variant.contract
    reminder = f"{variant.contract.reminder} {variant.prompter.contract_instruction(job.item)}"
    again = request.with_messages([{"role": "user", "content": reminder}])
    if variant.submit_tool:
        # Offered alone and required, which is the way of forcing that most servers know.
        again = replace(again, tools=[variant.submit_tool.schema], force_tool=True)
    try:
        [answer] = await followed_up(ask, request, reply, [again])
    except FatalError:
        raise
    except ModelError as error:
        return Nudge(error=str(error))
    return Nudge(answer)
