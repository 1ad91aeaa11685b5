"""Have the judge hold a reply against a rubric."""

from ...types import Item, Reply
from ..question import Question
from .evidence import for_the_judge
from .judge import Ask
from .parsing import as_flag, object_with
from .prompts import rubric_prompt


async def judge_rubric(ask: Ask, item: Item, reply: Reply, rubric: str) -> tuple[bool | None, str]:
    """Whether it is met, and why not. The judge sees no thinking."""
    text = for_the_judge(
        "\n".join([reply.text, *map(str, reply.calls[-1:] * bool(reply.tool_calls))])
    )
    if not text:
        return False, "the reply is empty"
    found = object_with("meets", await ask(rubric_prompt(Question(item.question), text, rubric)))
    meets = as_flag(found["meets"]) if found else None
    if found is None or meets is None:
        return None, "the judge's verdict could not be read"
    return meets, "" if meets else f"the judge says: {found.get('reason') or 'not met'}"[:1000]
