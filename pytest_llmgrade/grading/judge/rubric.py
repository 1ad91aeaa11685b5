"""Have the judge hold a reply against a rubric."""

from .judge import Ask
from .parsing import as_flag, object_with
from .prompts import rubric_prompt

UNREADABLE = "the judge's verdict could not be read"


async def judge_rubric(ask: Ask, seen: str, text: str, rubric: str) -> tuple[bool | None, str]:
    """Whether it is met, and why not."""
    found = object_with("meets", await ask(rubric_prompt(seen, text, rubric)))
    meets = as_flag(found["meets"]) if found else None
    if found is None or meets is None:
        return None, UNREADABLE
    return meets, "" if meets else f"the judge says: {found.get('reason') or 'not met'}"[:1000]
